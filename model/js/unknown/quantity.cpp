#include "model/js/unknown/quantity.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <functional>

namespace tickorder::js {

Draw::Draw(std::string_view label, std::string_view name, Site site, Interval range, bool is_whole)
    : m_label(label), m_name(name), m_site(site), m_range(range), m_is_whole(is_whole) {}

bool Draw::reaches(Vm& vm, double threshold) {
  Interval below{m_range.least, std::max(m_range.least, threshold - (m_is_whole ? 1 : kNegligible))};
  if (below.most == threshold) below.most = std::nextafter(threshold, below.least);
  Interval above{std::min(m_range.most, threshold + (m_is_whole ? 0 : kNegligible)), m_range.most};

  std::string name = m_site ? fmt::format("{} on line {}", m_name, m_site.line()) : m_name;
  std::string bound = m_is_whole ? fmt::format("{}", threshold) : fmt::format("{:.4g}", threshold);
  double share =
      (m_range.most - threshold + (m_is_whole ? 1 : 0)) / (m_range.most - m_range.least + (m_is_whole ? 1 : 0));
  Branch branch{fmt::format("{} is at least {}", name, bound), fmt::format("{} is below {}", name, bound),
                std::isfinite(share) ? share : 0.9};

  bool is_above = tie ? tie->choose(vm, below, above, branch) : vm.host().fork(branch.holds);
  m_range = is_above ? above : below;
  return is_above;
}

void Draw::trace(Tracer& tracer) const {
  tracer.visit(tie);
  trace_text(tracer, m_label);
  trace_interval(tracer, m_range);
  tracer.scalar(m_is_whole ? 1 : 0);
}

void Bounded::trace(Tracer& tracer) const {
  trace_text(tracer, m_label);
  trace_interval(tracer, m_possible);
  trace_interval(tracer, m_printed);
  tracer.scalar(m_is_whole ? 1 : 0);
}

void trace_interval(Tracer& tracer, Interval interval) {
  tracer.scalar(std::bit_cast<uint64_t>(interval.least));
  tracer.scalar(std::bit_cast<uint64_t>(interval.most));
}

void trace_text(Tracer& tracer, std::string_view text) {
  if (tracer.wants_scalars()) tracer.scalar(std::hash<std::string_view>()(text));
}

}  // namespace tickorder::js
