#include <algorithm>
#include <bit>
#include <cmath>

#include "model/js/unknown/cells.h"

namespace tickorder::js {
namespace {

using Op = Curve::Op;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// Past these sizes only bounds are kept, so that a long computation takes linear time.
constexpr size_t kLongestCurve = 32;
constexpr int kLargestCombination = 16;

enum class Combine : uint8_t { Add, Subtract, Multiply, Divide, Remainder, Min, Max };

Interval range(Vm& vm, Value number, Extent extent = Extent::Possible) {
  auto* unknown = as_unknown<UnknownNumber>(number);
  return unknown ? unknown->range(vm, extent) : Interval{number.as_number(), number.as_number()};
}

bool is_whole(Value number) {
  auto* unknown = as_unknown<UnknownNumber>(number);
  return unknown ? unknown->is_whole() : number.as_number() == std::floor(number.as_number());
}

double evaluate(Combine op, double a, double b) {
  switch (op) {
    case Combine::Add: return a + b;
    case Combine::Subtract: return a - b;
    case Combine::Multiply: return a * b;
    case Combine::Divide: return a / b;
    case Combine::Remainder: return std::fmod(a, b);
    case Combine::Min: return std::min(a, b);
    case Combine::Max: break;
  }
  return std::max(a, b);
}

Interval bound(Combine op, Interval a, Interval b, bool is_whole) {
  if (op == Combine::Remainder) {
    double largest = std::max(std::abs(b.least), std::abs(b.most)) - (is_whole ? 1 : 0);
    return {std::max(std::min(a.least, 0.0), -largest), std::min(std::max(a.most, 0.0), largest)};
  }
  Interval result{kInfinity, -kInfinity};
  for (double x : {a.least, a.most}) {
    for (double y : {b.least, b.most}) {
      // Two missing bounds, or one and zero, give NaN. The other corners then cover all that is possible.
      double corner = evaluate(op, x, y);
      if (std::isnan(corner) && op != Combine::Multiply) continue;
      if (std::isnan(corner)) corner = 0;
      result = {std::min(result.least, corner), std::max(result.most, corner)};
    }
  }
  return result;
}

/// The result of an operation that is not monotone in one quantity.
class Combination final : public Quantity {
 public:
  Combination(Combine op, Value left, Value right)
      : m_op(op), m_left(left), m_right(right), m_size(size_of(left) + size_of(right) + 1) {}

  Interval range(Vm& vm, Extent extent) override {
    return bound(m_op, js::range(vm, m_left, extent), js::range(vm, m_right, extent), is_whole());
  }
  bool is_whole() const override { return m_op != Combine::Divide && js::is_whole(m_left) && js::is_whole(m_right); }
  std::string_view label() const override {
    return as_unknown<UnknownNumber>(m_left.is_unknown() ? m_left : m_right)->quantity->label();
  }
  std::optional<double> resolve(Vm& vm) override {
    std::optional<double> left = js::resolve(vm, m_left);
    std::optional<double> right = left ? js::resolve(vm, m_right) : std::nullopt;
    if (!left || !right) return std::nullopt;
    return evaluate(m_op, *left, *right);
  }
  void trace(Tracer& tracer) const override {
    tracer.scalar(static_cast<uint64_t>(m_op));
    tracer.visit(m_left);
    tracer.visit(m_right);
  }
  int size() const { return m_size; }

 private:
  static int size_of(Value operand) {
    auto* number = as_unknown<UnknownNumber>(operand);
    auto* combination = number ? dynamic_cast<Combination*>(number->quantity) : nullptr;
    return combination ? combination->m_size : 0;
  }

  Combine m_op;
  Value m_left;
  Value m_right;
  int m_size;
};

Quantity* bounds_of(Vm& vm, const UnknownNumber& number) {
  return vm.make<Bounded>(number.quantity->label(), number.range(vm), number.range(vm, Extent::Printed),
                          number.is_whole());
}

Value combine(Vm& vm, Combine op, Value left, Value right) {
  auto* combination = vm.make<Combination>(op, left, right);
  auto* result = vm.make<UnknownNumber>(combination);
  return combination->size() > kLargestCombination ? vm.make<UnknownNumber>(bounds_of(vm, *result)) : result;
}

Value compute_known(Vm& vm, Operator op, Value left, Value right) {
  return apply(vm, op, concretize(vm, left, "this arithmetic on"), concretize(vm, right, "this arithmetic on")).value();
}

/// Two clock readings that were rounded alike are as far apart as they were before, rounded one way or the other.
std::optional<Value> rounded_difference(Vm& vm, const UnknownNumber& a, const UnknownNumber& b) {
  std::optional<Curve> line = a.curve == b.curve ? a.curve.before_rounding() : std::nullopt;
  if (!line) return std::nullopt;
  std::optional<Value> gap =
      exact_difference(vm, *vm.make<UnknownNumber>(a.quantity, *line), *vm.make<UnknownNumber>(b.quantity, *line));
  if (!gap) return std::nullopt;
  auto rounded = [&](Extent extent) {
    Interval values = range(vm, *gap, extent);
    return Interval{std::floor(values.least), std::ceil(values.most)};
  };
  return vm.make<UnknownNumber>(vm.make<Bounded>("", rounded(Extent::Possible), rounded(Extent::Printed), true));
}

Value subtract(Vm& vm, Value left, Value right) {
  auto* a = as_unknown<UnknownNumber>(left);
  auto* b = as_unknown<UnknownNumber>(right);
  if (!b) return extend(vm, *a, {Op::Add, -right.as_number()});
  if (!a) return extend(vm, *b, {Op::SubtractFrom, left.as_number()});
  std::optional<Value> difference = exact_difference(vm, *a, *b);
  if (!difference) difference = rounded_difference(vm, *a, *b);
  return difference ? *difference : combine(vm, Combine::Subtract, left, right);
}

/// Division by zero would not give a finite number.
bool excludes_zero(Vm& vm, Value divisor) {
  if (numbers_equal(vm, divisor, Value::integer(0))) return false;
  Interval divisors = range(vm, divisor);
  return divisors.least > 0 || divisors.most < 0;
}

Value divide(Vm& vm, Value left, Value right) {
  if (!excludes_zero(vm, right)) {
    if (!numbers_equal(vm, right, Value::integer(0))) return compute_known(vm, Operator::Divide, left, right);
    double sign = compare(vm, Operator::Less, left, Value::integer(0)) ? -1 : numbers_equal(vm, left, right) ? 0 : 1;
    return compute_known(vm, Operator::Divide, Value::number(sign), right);
  }
  if (right.is_unknown()) return combine(vm, Combine::Divide, left, right);
  return extend(vm, *as_unknown<UnknownNumber>(left), {Op::Divide, right.as_number()});
}

Value remainder(Vm& vm, Value left, Value right) {
  if (!excludes_zero(vm, right)) return compute_known(vm, Operator::Remainder, left, right);
  Interval dividends = range(vm, left);
  if (!right.is_unknown() && is_whole(right) && dividends.least >= 0) {
    double divisor = std::abs(right.as_number());
    double times = std::floor(dividends.least / divisor);
    if (times == std::floor(dividends.most / divisor)) return subtract(vm, left, Value::number(times * divisor));
    if (std::optional<Value> free = free_remainder(vm, *as_unknown<UnknownNumber>(left), divisor)) return *free;
  }
  return combine(vm, Combine::Remainder, left, right);
}

/// `x | 0`, `x >>> 0` and `~x` are how snippets truncate.
Value bitwise(Vm& vm, Operator op, Value left, Value right) {
  Interval operands = range(vm, left);
  bool fits = operands.least > (op == Operator::ShiftRightUnsigned ? -1.0 : INT32_MIN) && operands.most < INT32_MAX;
  bool is_identity = right == Value::integer(0) && op != Operator::BitAnd;
  bool is_complement = right == Value::integer(-1) && op == Operator::BitXor;
  if (!fits || !(is_identity || is_complement)) return compute_known(vm, op, left, right);
  Value whole = unknown_round(vm, left, Rounding::Trunc);
  if (is_complement) return apply(vm, Operator::Subtract, right, whole).value();
  return apply(vm, Operator::Add, whole, right).value();
}

Value extremum(Vm& vm, Combine op, Value a, Value b) {
  if (!a.is_unknown()) std::swap(a, b);
  if (!a.is_unknown()) return Value::number(evaluate(op, a.as_number(), b.as_number()));
  Interval first = range(vm, a, Extent::Printed);
  Interval second = range(vm, b, Extent::Printed);
  if (std::isnan(second.least)) return b;
  if (first.most <= second.least) return op == Combine::Min ? a : b;
  if (second.most <= first.least) return op == Combine::Min ? b : a;
  if (b.is_unknown()) return combine(vm, op, a, b);
  return extend(vm, *as_unknown<UnknownNumber>(a), {op == Combine::Min ? Op::AtMost : Op::AtLeast, b.as_number()});
}

UnknownNumber& plain_number(Vm& vm, Value value) {
  auto* number = as_unknown<UnknownNumber>(value);
  if (!number || number->is_bigint) refuse_unknown(vm, "this arithmetic on", value);
  return *number;
}

}  // namespace

std::optional<double> UnknownNumber::only_value(Vm& vm) const {
  Interval values = range(vm);
  if (std::bit_cast<uint64_t>(values.least) != std::bit_cast<uint64_t>(values.most)) return std::nullopt;
  return values.least;
}

Value bounded_number(Vm& vm, std::string_view label, Interval range, bool is_whole) {
  if (range.least == range.most) return Value::number(range.least);
  return vm.make<UnknownNumber>(vm.make<Bounded>(label, range, range, is_whole));
}

Value extend(Vm& vm, const UnknownNumber& number, Curve::Step step) {
  auto* result = number.curve.size() < kLongestCurve
                     ? vm.make<UnknownNumber>(number.quantity, number.curve.then(step))
                     : vm.make<UnknownNumber>(bounds_of(vm, number), Curve().then(step));
  bool may_flatten = step.op > Op::Divide || step.operand == 0;
  std::optional<double> value = may_flatten ? result->only_value(vm) : std::nullopt;
  return value ? Value::number(*value) : Value(result);
}

std::optional<Value> exact_difference(Vm& vm, const UnknownNumber& a, const UnknownNumber& b) {
  bool is_same = a.quantity == b.quantity;
  if (is_same && a.curve == b.curve) return Value::integer(0);
  std::optional<Curve::Line> first = a.curve.as_line();
  std::optional<Curve::Line> second = b.curve.as_line();
  if (!first || !second || first->multiplier != second->multiplier || first->divisor != second->divisor) {
    return std::nullopt;
  }
  double offset = first->offset - second->offset;
  if (is_same) return a.is_whole() && b.is_whole() ? std::optional(Value::number(offset)) : std::nullopt;
  std::optional<Quantity::Gap> gap = a.quantity->minus(vm, *b.quantity);
  if (!gap) return std::nullopt;
  Curve curve;
  if (first->multiplier != 1) curve = curve.then({Op::Multiply, first->multiplier});
  if (first->divisor != 1) curve = curve.then({Op::Divide, first->divisor});
  if (gap->is_reversed || offset != 0) curve = curve.then({gap->is_reversed ? Op::SubtractFrom : Op::Add, offset});
  return vm.make<UnknownNumber>(gap->elapsed, std::move(curve));
}

Value compute(Vm& vm, Operator op, Value left, Value right) {
  auto* a = as_unknown<UnknownNumber>(left);
  auto* b = as_unknown<UnknownNumber>(right);
  if (!a && !b) return compute_known(vm, op, left, right);
  double known = !a ? left.as_number() : !b ? right.as_number() : 0;
  if (std::isnan(known) && op <= Operator::Remainder) return Value::real(known);
  if (std::isinf(known) && op <= Operator::Subtract) return Value::real(op == Operator::Subtract && a ? -known : known);
  if (std::isinf(known)) return compute_known(vm, op, left, right);
  switch (op) {
    case Operator::Add:
      return a && b ? combine(vm, Combine::Add, left, right) : extend(vm, a ? *a : *b, {Op::Add, known});
    case Operator::Multiply:
      return a && b ? combine(vm, Combine::Multiply, left, right) : extend(vm, a ? *a : *b, {Op::Multiply, known});
    case Operator::Subtract: return subtract(vm, left, right);
    case Operator::Divide: return divide(vm, left, right);
    case Operator::Remainder: return remainder(vm, left, right);
    case Operator::Exponent:
      if (right == Value::integer(2) && range(vm, left).least >= 0) return combine(vm, Combine::Multiply, left, left);
      return compute_known(vm, op, left, right);
    default: return bitwise(vm, op, left, right);
  }
}

NumberRange range_of(Vm& vm, Value number) {
  if (number.is_unknown()) plain_number(vm, number);
  Interval values = range(vm, number);
  return {values.least, values.most, is_whole(number)};
}

Value unknown_round(Vm& vm, Value number, Rounding rounding) {
  static constexpr Op kSteps[] = {Op::Floor, Op::Ceil, Op::Round, Op::Trunc};
  return extend(vm, plain_number(vm, number), {kSteps[static_cast<size_t>(rounding)]});
}

Value unknown_negate(Vm& vm, Value number) { return extend(vm, plain_number(vm, number), {Op::Multiply, -1}); }

Value unknown_sqrt(Vm& vm, Value number) {
  UnknownNumber& operand = plain_number(vm, number);
  if (compare(vm, Operator::Less, number, Value::integer(0))) return Value::real(NAN);
  return extend(vm, operand, {Op::Sqrt});
}

Value unknown_abs(Vm& vm, Value number) {
  UnknownNumber& operand = plain_number(vm, number);
  Interval values = operand.range(vm, Extent::Printed);
  if (values.least > 0) return number;
  if (values.least == 0) return extend(vm, operand, {Op::Add, 0});
  // Folding at zero is not monotone. A fork on a draw's sign keeps later tests exact. A duration has few enough values
  // to be tested one by one.
  if (dynamic_cast<Draw*>(operand.quantity) && operand.quantity->can_fork()) {
    bool is_negative = compare(vm, Operator::Less, number, Value::integer(0));
    return extend(vm, operand, {is_negative ? Op::SubtractFrom : Op::Add, 0});
  }
  Value larger = unknown_max(vm, number, unknown_negate(vm, number));
  return unknown_max(vm, larger, Value::integer(0));
}

Value unknown_min(Vm& vm, Value a, Value b) { return extremum(vm, Combine::Min, a, b); }
Value unknown_max(Vm& vm, Value a, Value b) { return extremum(vm, Combine::Max, a, b); }

bool unknown_is_integer(Vm& vm, Value number) {
  auto* unknown = as_unknown<UnknownNumber>(number);
  if (!unknown || unknown->is_bigint) return false;
  if (unknown->is_whole()) return true;
  double value = concretize(vm, number, "Number.isInteger of").as_number();
  return value == std::floor(value);
}

}  // namespace tickorder::js
