#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "model/js/unknown/cells.h"

/// `n % 2 === 0` forks in two, however many values `n` has.
namespace tickorder::js {

Remainder::Remainder(Vm& vm, Draw& source, Curve dividend, double divisor)
    : Draw(source.label(), fmt::format("the number from {}, modulo {},", source.name(), divisor), {0, divisor - 1},
           true),
      m_vm(vm),
      m_source(source),
      m_dividend(std::move(dividend)),
      m_divisor(divisor) {}

bool Remainder::is_free_within(Interval part) const {
  Interval values = m_dividend.over(part);
  return values.most - values.least + 1 >= m_divisor;
}

bool Remainder::can_fork() const {
  return is_bound() || (m_source.can_fork() && is_free_within(m_source.range(m_vm, Extent::Possible)));
}

std::optional<double> Remainder::resolve(Vm& vm) {
  std::optional<double> dividend = js::resolve(vm, vm.make<UnknownNumber>(&m_source, m_dividend));
  return dividend ? std::optional(std::fmod(*dividend, m_divisor)) : std::nullopt;
}

void Remainder::trace(Tracer& tracer) const {
  Draw::trace(tracer);
  tracer.visit(&m_source);
  m_dividend.trace(tracer);
  tracer.scalar(std::bit_cast<uint64_t>(m_divisor));
}

std::optional<Value> free_remainder(Vm& vm, UnknownNumber& dividend, double divisor) {
  constexpr double kMillisecondsPerSecond = 1000;
  if (divisor < 2 || dividend.spacing().gap != 1 || !dividend.is_whole()) return std::nullopt;
  Quantity* quantity = dividend.quantity;
  // Of a clock reading, only the millisecond matters.
  if (dividend.curve.size() == 0 && std::fmod(kMillisecondsPerSecond, divisor) == 0) {
    if (Quantity* millisecond = quantity->date_field(vm, calendar::kMillisecond)) quantity = millisecond;
  }
  auto* draw = dynamic_cast<Draw*>(quantity);
  if (!draw) return std::nullopt;
  if (draw->remainder && draw->remainder->is_of(dividend.curve, divisor))
    return vm.make<UnknownNumber>(draw->remainder);
  Interval values = dividend.curve.over(draw->range(vm, Extent::Possible));
  if (draw->remainder || values.most - values.least < std::max<double>(kMostValues, divisor)) return std::nullopt;
  draw->remainder = vm.make<Remainder>(vm, *draw, dividend.curve, divisor);
  return vm.make<UnknownNumber>(draw->remainder);
}

}  // namespace tickorder::js
