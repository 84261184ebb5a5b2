// The equalities, and the binary operators on operands of any type.
#include <cmath>
#include <compare>

#include "model/js/bigint.h"
#include "model/js/builtins/math.h"
#include "model/js/operations.h"
#include "model/js/property_cache.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

bool is_nan(Value value) { return value.is_real() && std::isnan(value.as_real()); }

void spend_on_comparison(Vm& vm, const String* a, const String* b) {
  constexpr uint32_t kUnitsPerStep = 32;
  if (a != b) vm.spend(std::min(a->length(), b->length()) / kUnitsPerStep);
}

/// Of two primitives, of which one at least is a BigInt and neither is unknown.
Result<std::partial_ordering> compare_with_bigint(Vm& vm, Value left, Value right) {
  if (!left.is_bigint()) return 0 <=> TRY(compare_with_bigint(vm, right, left));
  if (right.is_bigint()) return left.as_bigint()->compare(*right.as_bigint());
  if (right.is_string()) return left.as_bigint()->compare(vm, right.as_string()->view());
  return left.as_bigint()->compare(TRY(to_number(vm, right)));
}

Result<std::partial_ordering> compare(Vm& vm, Value left, Value right) {
  if (left.is_string() && right.is_string()) {
    spend_on_comparison(vm, left.as_string(), right.as_string());
    return left.as_string()->view() <=> right.as_string()->view();
  }
  if (left.is_bigint() || right.is_bigint()) return compare_with_bigint(vm, left, right);
  double first = TRY(to_number(vm, left));
  return first <=> TRY(to_number(vm, right));
}

bool holds(Operator op, std::partial_ordering order) {
  switch (op) {
    case Operator::Less: return std::is_lt(order);
    case Operator::LessOrEqual: return std::is_lteq(order);
    case Operator::Greater: return std::is_gt(order);
    default: return std::is_gteq(order);
  }
}

double calculate(Operator op, double left, double right) {
  switch (op) {
    case Operator::Add: return left + right;
    case Operator::Subtract: return left - right;
    case Operator::Multiply: return left * right;
    case Operator::Divide: return left / right;
    case Operator::Remainder: return std::fmod(left, right);
    default: break;
  }
  int32_t a = wrap_to_int32(left);
  int32_t b = wrap_to_int32(right);
  switch (op) {
    case Operator::BitAnd: return a & b;
    case Operator::BitOr: return a | b;
    case Operator::BitXor: return a ^ b;
    case Operator::ShiftLeft: return a << (b & 31);
    case Operator::ShiftRight: return a >> (b & 31);
    default: return static_cast<uint32_t>(a) >> (b & 31);
  }
}

Result<Value> apply_to_numerics(Vm& vm, Operator op, Value left, Value right) {
  if (is_unknown_bigint(left) || is_unknown_bigint(right)) {
    left = TRY(to_primitive(vm, left, Hint::Number));
    return apply_to_unknown(vm, op, left, TRY(to_primitive(vm, right, Hint::Number)));
  }
  left = TRY(to_numeric(vm, left));
  right = TRY(to_numeric(vm, right));
  if (left.is_bigint() != right.is_bigint()) {
    return vm.type_error("Cannot mix BigInt and other types, use explicit conversions");
  }
  if (left.is_bigint()) return left.as_bigint()->apply(vm, op, *right.as_bigint());
  if (left.is_unknown() || right.is_unknown()) return apply_to_unknown(vm, op, left, right);
  if (op == Operator::Exponent) return power(vm, left.as_number(), right.as_number());
  return Value::number(calculate(op, left.as_number(), right.as_number()));
}

/// `a` is unknown, and `b` is a primitive.
Result<bool> loosely_equals_unknown(Vm& vm, Value a, Value b) {
  bool is_same_type = type_of(a) == type_of(b);
  if (is_same_type) return unknown_equals(vm, a, b);
  if (b.is_nullish() || b.is_symbol()) return false;
  if (b.is_bigint()) return loosely_equal(vm, concretize(vm, a, "a comparison with a BigInt"), b);
  Value number = TRY(to_numeric(vm, a));
  return strictly_equal(vm, number, TRY(to_numeric(vm, b)));
}

}  // namespace

bool strictly_equal(Vm& vm, Value a, Value b) {
  if (a.is_number() && b.is_number()) return a.as_number() == b.as_number();
  if (a.is_string() && b.is_string()) {
    if (a.as_string()->length() == b.as_string()->length()) spend_on_comparison(vm, a.as_string(), b.as_string());
    return a.as_string()->equals(b.as_string());
  }
  if (a.is_unknown() || b.is_unknown()) return unknown_equals(vm, a, b);
  if (a.is_bigint() && b.is_bigint()) return std::is_eq(a.as_bigint()->compare(*b.as_bigint()));
  return a == b;
}

bool same_value_zero(Vm& vm, Value a, Value b) {
  return a == b || (is_nan(a) && is_nan(b)) || strictly_equal(vm, a, b);
}

bool same_value(Vm& vm, Value a, Value b) {
  bool differs_in_sign = a.is_number() && b.is_number() && std::signbit(a.as_number()) != std::signbit(b.as_number());
  return !differs_in_sign && same_value_zero(vm, a, b);
}

Result<bool> loosely_equal(Vm& vm, Value a, Value b) {
  if (a.is_object() && b.is_object()) return a == b;
  if (!a.is_unknown() && !b.is_unknown() && (a.is_nullish() || b.is_nullish())) return a.is_nullish() && b.is_nullish();
  if (a.is_object()) return loosely_equal(vm, TRY(to_primitive(vm, a)), b);
  if (b.is_object()) return loosely_equal(vm, a, TRY(to_primitive(vm, b)));
  if (a.is_unknown()) return loosely_equals_unknown(vm, a, b);
  if (b.is_unknown()) return loosely_equals_unknown(vm, b, a);
  if (a.is_symbol() || b.is_symbol()) return a == b;
  return std::is_eq(TRY(compare(vm, a, b)));
}

Result<Value> apply(Vm& vm, Operator op, Value left, Value right) {
  if (op == Operator::Add && left.is_string() && (right.is_string() || right.is_number())) {
    return TRY(vm.concat(left.as_string(), to_text(vm, right).value().as_string()));
  }
  if (op != Operator::Add && op < Operator::Less) return apply_to_numerics(vm, op, left, right);
  Hint hint = op == Operator::Add ? Hint::Default : Hint::Number;
  left = TRY(to_primitive(vm, left, hint));
  right = TRY(to_primitive(vm, right, hint));
  if (left.is_unknown() || right.is_unknown()) return apply_to_unknown(vm, op, left, right);
  if (op != Operator::Add) return Value::boolean(holds(op, TRY(compare(vm, left, right))));
  if (!left.is_string() && !right.is_string()) return apply_to_numerics(vm, op, left, right);
  String* first = TRY(to_string(vm, left));
  return TRY(vm.concat(first, TRY(to_string(vm, right))));
}

Result<bool> has_in_prototype_chain(Vm& vm, Object* object, Object* prototype) {
  while ((object = TRY(object->get_prototype_of(vm)))) {
    if (object == prototype) return true;
    vm.spend(1);
  }
  return false;
}

Result<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value) {
  if (!is_callable(constructor)) return false;
  if (auto* bound = as<BoundFunction>(constructor)) {
    TRY(vm.check_stack());
    return instance_of(vm, value, bound->target());
  }
  if (!is_object(vm, value)) return false;
  static constinit ReadCache cache;
  Value prototype = TRY(cache.get(vm, constructor.as_object(), "prototype"_key));
  if (!prototype.is_object()) {
    return vm.type_error("Function has non-object prototype '" + describe(vm, prototype) + "' in instanceof check");
  }
  return has_in_prototype_chain(vm, value.as_object(), prototype.as_object());
}

Result<Value> function_has_instance(Vm& vm, const Call& call) {
  return Value::boolean(TRY(ordinary_has_instance(vm, call.self, call[0])));
}

Result<bool> instance_of(Vm& vm, Value value, Value constructor) {
  if (!is_object(vm, constructor)) return vm.type_error("Right-hand side of 'instanceof' is not an object");
  static constinit ReadCache cache;
  Value method = TRY(cache.get(vm, constructor.as_object(), "@@hasInstance"_key));
  if (method.is_nullish() && !is_callable(constructor)) {
    return vm.type_error("Right-hand side of 'instanceof' is not callable");
  }
  if (method.is_nullish() || is_native(method, function_has_instance)) {
    return ordinary_has_instance(vm, constructor, value);
  }
  TRY(require_callable(vm, method));
  return to_boolean(vm, TRY(vm.call(method, constructor, {value})));
}

}  // namespace tickorder::js
