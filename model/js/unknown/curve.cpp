#include "model/js/unknown/curve.h"

#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "model/js/cell.h"

namespace tickorder::js {
namespace {

using Op = Curve::Op;

constexpr double kLargestFixed = 1e21;

bool is_whole(double number) { return number == std::floor(number); }

/// Math.round: a half goes up.
double round_half_up(double x) {
  double up = std::ceil(x);
  return up - 0.5 > x ? up - 1 : up;
}

double apply_step(Curve::Step step, double x) {
  switch (step.op) {
    case Op::Add: return x + step.operand;
    case Op::SubtractFrom: return step.operand - x;
    case Op::Multiply:
      return std::isinf(x) && step.operand == 0 ? std::copysign(1, x) * step.operand : x * step.operand;
    case Op::Divide: return x / step.operand;
    case Op::Floor: return std::floor(x);
    case Op::Ceil: return std::ceil(x);
    case Op::Round: return round_half_up(x);
    case Op::Trunc: return std::trunc(x);
    case Op::AtLeast: return std::max(x, step.operand);
    case Op::AtMost:
      return std::min(x, step.operand);
      // A bound may lie below zero, though the value does not.
    case Op::Sqrt: return x < 0 ? 0 : std::sqrt(x);
    case Op::ToFixed: break;
  }
  if (std::abs(x) >= kLargestFixed) return x;
  return std::strtod(fixed_text(x + 0.0, static_cast<int>(step.operand)).c_str(), nullptr);
}

Curve::Spacing space_step(Curve::Step step, Curve::Spacing spacing) {
  double size = std::abs(step.operand);
  switch (step.op) {
    case Op::Add:
    case Op::SubtractFrom: return {spacing.gap, is_whole(size) ? spacing.stride : 0};
    case Op::Multiply: return {spacing.gap * size, is_whole(size) ? spacing.stride * size : 0};
    case Op::Divide: return {spacing.gap / size, 0};
    case Op::Sqrt: return {std::sqrt(spacing.gap), 0};
    case Op::AtLeast:
    case Op::AtMost: return {spacing.gap, is_whole(size) ? std::min(spacing.stride, 1.0) : 0};
    case Op::ToFixed:
      if (size > 0) return {spacing.gap + std::pow(10, -size), spacing.stride};
      break;
    default: break;
  }
  return {std::max(1.0, std::ceil(spacing.gap)), std::max(1.0, spacing.stride)};
}

}  // namespace

Curve Curve::then(Step step) const {
  Curve longer = *this;
  longer.m_steps.push_back(step);
  return longer;
}

double Curve::at(double x) const {
  for (Step step : m_steps) x = apply_step(step, x);
  return x;
}

Interval Curve::over(Interval domain) const {
  double first = at(domain.least);
  double last = at(domain.most);
  return last < first ? Interval{last, first} : Interval{first, last};
}

Curve::Spacing Curve::spacing(bool of_whole_numbers) const {
  Spacing spacing = of_whole_numbers ? Spacing{1, 1} : Spacing{};
  for (Step step : m_steps) spacing = space_step(step, spacing);
  return spacing;
}

std::optional<Curve::Line> Curve::as_line() const {
  Line line;
  for (Step step : m_steps) {
    if (step.op > Op::Divide) return std::nullopt;
    line.offset = apply_step(step, line.offset);
    if (step.op == Op::SubtractFrom) line.multiplier = -line.multiplier;
    if (step.op == Op::Multiply) line.multiplier *= step.operand;
    if (step.op == Op::Divide) line.divisor *= step.operand;
  }
  return line;
}

std::optional<Curve> Curve::before_rounding() const {
  if (m_steps.empty() || m_steps.back().op < Op::Floor || m_steps.back().op > Op::Round) return std::nullopt;
  Curve shorter = *this;
  shorter.m_steps.pop_back();
  return shorter;
}

void Curve::trace(Tracer& tracer) const {
  tracer.scalar(m_steps.size());
  for (Step step : m_steps) {
    tracer.scalar(static_cast<uint64_t>(step.op));
    tracer.scalar(std::bit_cast<uint64_t>(step.operand));
  }
}

std::string fixed_text(double number, int decimals) {
  using Converter = double_conversion::DoubleToStringConverter;
  std::array<char, Converter::kMaxFixedDigitsBeforePoint + Converter::kMaxFixedDigitsAfterPoint + 3> buffer{};
  double_conversion::StringBuilder builder(buffer.data(), buffer.size());
  Converter(Converter::NO_FLAGS, "Infinity", "NaN", 'e', 0, 0, 0, 0).ToFixed(number, decimals, &builder);
  return builder.Finalize();
}

int64_t to_ordinal(double number, bool is_whole) {
  if (is_whole) return static_cast<int64_t>(std::clamp(number, -0x1p62, 0x1p62));
  auto magnitude = std::bit_cast<int64_t>(std::abs(number));
  return number < 0 ? -magnitude : magnitude;
}

double from_ordinal(int64_t ordinal, bool is_whole) {
  if (is_whole) return static_cast<double>(ordinal);
  return ordinal < 0 ? -std::bit_cast<double>(-ordinal) : std::bit_cast<double>(ordinal);
}

}  // namespace tickorder::js
