#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tickorder::js {

class Tracer;

/// Both ends are included. An infinite end means that there is no bound.
struct Interval {
  double least;
  double most;
};

/// The smallest value in `domain` for which `holds` is true, given that it is false for the least and changes once.
template <class Predicate>
double first_where(Interval domain, bool is_whole, const Predicate& holds);

/// A monotone function: the operations that a snippet has applied to one quantity. It repeats them in floating point,
/// so that its values are exactly those of the runtime.
class Curve {
 public:
  enum class Op : uint8_t {
    Add,
    SubtractFrom,
    Multiply,
    Divide,
    Floor,
    Ceil,
    Round,
    Trunc,
    ToFixed,
    AtLeast,
    AtMost,
    Sqrt
  };
  struct Step {
    Op op;
    double operand = 0;
    bool operator==(const Step&) const = default;
  };

  /// How its values are spread.
  struct Spacing {
    /// Neighbouring values are at most this far apart. Zero if they are continuous.
    double gap = 0;
    /// All values are whole, and differ by multiples of this. Zero if they need not be whole.
    double stride = 0;
  };

  /// x * multiplier / divisor + offset.
  struct Line {
    double multiplier = 1;
    double divisor = 1;
    double offset = 0;
  };

  Curve then(Step step) const;
  size_t size() const { return m_steps.size(); }
  double at(double x) const;
  Interval over(Interval domain) const;
  Spacing spacing(bool of_whole_numbers) const;
  /// Empty if it rounds or clamps.
  std::optional<Line> as_line() const;

  /// Without its last step, if that is floor, ceil or round.
  std::optional<Curve> before_rounding() const;

  void trace(Tracer& tracer) const;
  bool operator==(const Curve&) const = default;

 private:
  std::vector<Step> m_steps;
};

/// Number.prototype.toFixed, except that -0 keeps its sign, as the small negative numbers that round to it do.
std::string fixed_text(double number, int decimals);

/// Numbers the doubles, or the whole numbers, in their order.
int64_t to_ordinal(double number, bool is_whole);
double from_ordinal(int64_t ordinal, bool is_whole);

template <class Predicate>
double first_where(Interval domain, bool is_whole, const Predicate& holds) {
  int64_t low = to_ordinal(domain.least, is_whole);
  int64_t high = to_ordinal(domain.most, is_whole);
  while (low + 1 < high) {
    int64_t middle = (low >> 1) + (high >> 1) + (low & high & 1);
    (holds(from_ordinal(middle, is_whole)) ? high : low) = middle;
  }
  return from_ordinal(high, is_whole);
}

}  // namespace tickorder::js
