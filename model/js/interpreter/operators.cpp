#include <fmt/core.h>

#include "model/js/bigint.h"
#include "model/js/builtins/math.h"
#include "model/js/interpreter/arithmetic.h"
#include "model/js/interpreter/messages.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js::ops {

Result<> exponent(Vm& vm, Frame& frame) {
  bool are_numbers = frame.b().is_number() && frame.c().is_number();
  frame.a() = are_numbers ? power(vm, frame.b().as_number(), frame.c().as_number())
                          : TRY(apply(vm, Operator::Exponent, frame.b(), frame.c()));
  return {};
}

Result<> is_instance(Vm& vm, Frame& frame) {
  frame.a() = Value::boolean(TRY(instance_of(vm, frame.b(), frame.c())));
  return {};
}

Result<> increment(Vm& vm, Frame& frame) {
  Value number = TRY(to_numeric(vm, frame.b()));
  Value step = number.is_bigint() ? BigInt::from_int64(vm, frame.pc->c) : Value::integer(frame.pc->c);
  frame.a() = TRY(apply(vm, Operator::Add, number, step));
  return {};
}

Result<> convert_to_numeric(Vm& vm, Frame& frame) {
  frame.a() = TRY(to_numeric(vm, frame.b()));
  return {};
}

Result<> unary_plus(Vm& vm, Frame& frame) {
  Value number = TRY(to_numeric(vm, frame.b()));
  if (number.is_bigint()) TRY(to_number(vm, number));
  frame.a() = number;
  return {};
}

Result<> negate(Vm& vm, Frame& frame) {
  if (frame.b().is_number()) {
    frame.a() = Value::number(-frame.b().as_number());
    return {};
  }
  Value number = TRY(to_numeric(vm, frame.b()));
  frame.a() = number.is_bigint() ? number.as_bigint()->negate(vm)
                                 : TRY(apply(vm, Operator::Multiply, number, Value::integer(-1)));
  return {};
}

Result<> bit_not(Vm& vm, Frame& frame) {
  if (frame.b().is_number()) {
    frame.a() = Value::integer(~low_32_bits(frame.b().as_number()));
    return {};
  }
  Value number = TRY(to_numeric(vm, frame.b()));
  frame.a() = number.is_bigint() ? number.as_bigint()->complement(vm)
                                 : TRY(apply(vm, Operator::BitXor, number, Value::integer(-1)));
  return {};
}

Result<> type_name(Vm&, Frame& frame) {
  // Interned, so that comparing it with a literal compares two pointers.
  Value value = frame.b();
  Key name = is_callable(value)                     ? "function"_key
             : value.is_object() || value.is_null() ? "object"_key
             : value.is_string()                    ? "string"_key
             : value.is_number()                    ? "number"_key
             : value.is_undefined()                 ? "undefined"_key
             : value.is_boolean()                   ? "boolean"_key
                                                    : Key::named(type_of(value));
  frame.a() = name.as_string();
  return {};
}

Result<> convert_to_key(Vm& vm, Frame& frame) {
  frame.a() = to_value(vm, TRY(to_key(vm, frame.b())));
  return {};
}

Result<> convert_to_object(Vm& vm, Frame& frame) {
  frame.a() = TRY(to_object(vm, frame.b()));
  return {};
}

Result<> append_text(Vm& vm, Frame& frame) {
  frame.a() = TRY(apply(vm, Operator::Add, frame.a(), TRY(to_text(vm, frame.b()))));
  return {};
}

Result<> throw_value(Vm& vm, Frame& frame) {
  return frame.flag() ? vm.raise_from(frame.a(), vm.throw_site()) : vm.raise(frame.a());
}

Result<> fail(Vm& vm, Frame& frame) {
  switch (static_cast<analyzer::Failure>(frame.flag())) {
    case analyzer::Failure::ConstAssignment: return assigns_to_constant(vm);
    case analyzer::Failure::ResourceAssignment: return vm.type_error("Assignment to using variable.");
    case analyzer::Failure::DeleteSuper: return vm.raise(kReferenceError, "Unsupported reference to 'super'");
    default: return vm.type_error("The iterator does not provide a 'throw' method.");
  }
}

}  // namespace tickorder::js::ops
