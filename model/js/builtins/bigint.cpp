#include "model/js/bigint.h"

#include <fmt/core.h>

#include <cmath>

#include "model/js/builtins/locale.h"
#include "model/js/builtins/natives.h"

namespace tickorder::js {
namespace {

Result<Value> construct(Vm& vm, const Call& call) {
  if (call.new_target) return vm.type_error("BigInt is not a constructor");
  Value primitive = TRY(to_primitive(vm, call[0], Hint::Number));
  if (type_of(primitive) != "number") return TRY(to_bigint(vm, primitive));
  double number = TRY(to_number(vm, primitive));
  if (is_whole(number)) return BigInt::from_double(vm, number);
  return vm.range_error(fmt::format("The number {} cannot be converted to a BigInt because it is not an integer",
                                    number_to_string(number)));
}

template <bool IsSigned>
Result<Value> wrap(Vm& vm, const Call& call) {
  uint64_t width = TRY(to_index(vm, call[0], "Invalid value: not (convertible to) a safe integer"));
  return TRY(to_bigint(vm, call[1]))->wrap(vm, width, IsSigned);
}

Result<Value> value_of(Vm& vm, const Call& call) { return self_primitive(vm, call, "bigint", "BigInt"); }

Result<Value> bigint_to_string(Vm& vm, const Call& call) {
  BigInt* self = TRY(value_of(vm, call)).as_bigint();
  int radix = TRY(to_radix(vm, call[0]));
  return vm.string(self->to_string(vm, radix));
}

Result<Value> to_locale_string(Vm& vm, const Call& call) {
  return group_thousands(vm, call, TRY(value_of(vm, call)).as_bigint()->to_string(vm));
}

constexpr Member kStatics[] = {method("asUintN", 2, wrap<false>, kPure), method("asIntN", 2, wrap<true>, kPure)};

constexpr Member kMethods[] = {
    object("constructor", kBigInt),
    method("toLocaleString", 0, to_locale_string, kPure),
    method("toString", 0, bigint_to_string, kPure),
    method("valueOf", 0, value_of, kPure),
    to_string_tag("BigInt"),
};

}  // namespace

constinit const Builtin kBigIntPrototype{.path = "BigInt.prototype", .members = kMethods};
constinit const Builtin kBigInt{.path = "BigInt",
                                .members = kStatics,
                                .code = construct,
                                .length = 1,
                                .traits = kPure,
                                .prototype = &kBigIntPrototype};

}  // namespace tickorder::js
