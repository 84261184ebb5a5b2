#include "model/js/unknown/quantity.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <functional>

namespace tickorder::js {

namespace {

/// How often a size or a count, which has no upper bound, is taken to reach what it is compared with.
constexpr double kLikelihoodOfUnbounded = 0.9;

}  // namespace

bool Spent::choose(Vm& vm, Interval, Interval, const Branch& branch) {
  vm.refuse(fmt::format("a further test of {}, after {}", branch.topic, m_how));
}

Draw::Draw(std::string_view label, std::string name, Interval range, bool is_whole)
    : m_label(label), m_name(std::move(name)), m_whole_range(range), m_range(range), m_is_whole(is_whole) {}

std::string Draw::clause(Interval part) const {
  auto shown = [&](double bound) { return m_is_whole ? fmt::format("{}", bound) : fmt::format("{:.4g}", bound); };
  if (part.least == part.most) return fmt::format("{} is {}", m_name, shown(part.least));
  if (part.most == m_whole_range.most) return fmt::format("{} is at least {}", m_name, shown(part.least));
  if (part.least == m_whole_range.least)
    return fmt::format("{} is below {}", m_name, shown(part.most + (m_is_whole ? 1 : 0)));
  return fmt::format("{} is from {} to {}", m_name, shown(part.least), shown(part.most));
}

bool Draw::reaches(Vm& vm, double threshold) {
  Interval below{m_range.least, std::max(m_range.least, threshold - (m_is_whole ? 1 : kNegligible))};
  if (below.most == threshold) below.most = std::nextafter(threshold, below.least);
  Interval above{std::min(m_range.most, threshold + (m_is_whole ? 0 : kNegligible)), m_range.most};

  if (remainder && remainder->is_bound() && !(remainder->is_free_within(below) && remainder->is_free_within(above))) {
    vm.refuse(fmt::format("so close a test of {}, after a test of its remainder", m_name));
  }

  double ends = m_is_whole ? 1 : 0;
  double share = (above.most - above.least + ends) / (m_range.most - m_range.least + ends);
  Branch branch{clause(above), clause(below), std::isfinite(share) ? share : kLikelihoodOfUnbounded, m_name};

  bool is_above = tie ? tie->choose(vm, below, above, branch) : vm.host().fork(branch);
  m_range = is_above ? above : below;
  return is_above;
}

void Draw::trace(Tracer& tracer) const {
  tracer.visit(tie);
  tracer.visit(remainder);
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
