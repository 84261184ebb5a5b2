#include "model/js/interpreter/series.h"

#include <algorithm>
#include <cmath>

namespace tickorder::js {
namespace {

__extension__ using Wide = __int128;

/// Past this, the roundings take too long to repeat themselves.
constexpr double kLargestSum = 0x1p72;

class Series {
 public:
  Series(double sum, uint64_t first, uint64_t step, uint64_t count)
      : m_sum(sum), m_term(first), m_step(step), m_left(count) {}

  std::optional<double> total() {
    while (m_left > 0) {
      if (m_sum >= kLargestSum) return std::nullopt;
      cross_binade();
    }
    return m_sum;
  }

 private:
  /// Between two powers of two, sums round to multiples of one spacing. How a term rounds depends only on it and the
  /// sum modulo two spacings, so after a lead-in every period of four spacings errs by the same amount.
  void cross_binade() {
    int exponent = m_sum < 0x1p53 ? 53 : std::ilogb(m_sum) + 1;
    uint64_t period = uint64_t{4} << (exponent - 53);
    Wide ceiling = Wide{1} << exponent;
    add_one_by_one(period);
    Wide expected = static_cast<Wide>(m_sum) + exact_sum(period);
    add_one_by_one(period);
    Wide error = static_cast<Wide>(m_sum) - expected;
    auto after = [&](uint64_t periods) {
      return static_cast<Wide>(m_sum) + exact_sum(periods * period) + periods * error;
    };

    uint64_t periods = 0;
    for (uint64_t stride = uint64_t{1} << 53; stride > 0; stride /= 2) {
      if (periods + stride <= m_left / period && after(periods + stride) < ceiling) periods += stride;
    }
    m_sum = static_cast<double>(after(periods));
    m_term += periods * period * m_step;
    m_left -= periods * period;
  }

  Wide exact_sum(uint64_t count) const { return Wide{m_term} * count + Wide{m_step} * count * (Wide{count} - 1) / 2; }

  void add_one_by_one(uint64_t most) {
    for (uint64_t done = 0; done < most && m_left > 0; ++done, --m_left, m_term += m_step) {
      m_sum += static_cast<double>(m_term);
    }
  }

  double m_sum;
  uint64_t m_term;
  uint64_t m_step;
  uint64_t m_left;
};

}  // namespace

std::optional<double> add_series(double sum, uint64_t first, uint64_t step, uint64_t count) {
  return Series(sum, first, step, count).total();
}

}  // namespace tickorder::js
