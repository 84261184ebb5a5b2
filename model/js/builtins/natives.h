#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "model/js/intrinsics.h"
#include "model/js/operations.h"

/// What the tables and methods of the standard library have in common.
namespace tickorder::js {

/// The traits of a method that passes unknown values on, and changes nothing.
inline constexpr uint8_t kReads = kTakesUnknowns | kPure;
inline constexpr double kMaxSafeInteger = 9007199254740991;

inline std::string_view method_name(const Call& call) { return static_cast<NativeFunction*>(call.callee)->name(); }
inline bool is_whole(double number) { return std::isfinite(number) && std::trunc(number) == number; }
inline Value index_value(uint64_t index) { return Value::number(static_cast<double>(index)); }

/// A built-in function that is the value of several properties.
constexpr Builtin shared_function(std::string_view path, uint8_t length, NativeCode code, uint8_t traits) {
  return {.path = path, .code = code, .length = length, .traits = traits};
}

/// RequireObjectCoercible, for a method of `owner`'s prototype.
Result<> require_receiver(Vm& vm, const Call& call, std::string_view owner);
/// For a rare mistake that V8 words after the calling code, or differently in each version: the message is unknown.
Thrown unworded_type_error(Vm& vm);
/// Of a value that V8 calls without testing it first.
Thrown call_failed(Vm& vm, Value callee);
/// ToNumber, which leaves an unknown number unknown.
inline Result<Value> to_number_value(Vm& vm, Value value) {
  if (value.is_number()) return value;
  Value numeric = TRY(to_numeric(vm, value));
  if (numeric.is_bigint()) TRY(to_number(vm, numeric));
  return numeric;
}
/// Of a number. An unknown one is always finite.
inline bool is_nan(Value number) { return number.is_real() && std::isnan(number.as_real()); }
inline bool is_finite(Value number) { return !number.is_real() || std::isfinite(number.as_real()); }
/// ToIndex. The RangeError says `problem`.
Result<uint64_t> to_index(Vm& vm, Value value, std::string_view problem);
/// An argument clamped to 0..length. Undefined gives `absent`.
Result<size_t> to_position(Vm& vm, Value value, size_t length, size_t absent);
/// The argument of toString.
Result<int> to_radix(Vm& vm, Value value);
/// The argument of `at` and `with` as an index, which may be out of range.
Result<double> to_index_from_either_end(Vm& vm, Value value, uint64_t length);
/// thisNumberValue and its kin, for the type that `typeof` calls `type` and whose constructor is `owner`.
Result<Value> self_primitive(Vm& vm, const Call& call, std::string_view type, std::string_view owner);
/// What `new Number(x)` and `new String(x)` give, or without `new` the primitive itself.
Result<Value> wrap_if_constructed(Vm& vm, const Call& call, Value primitive, const Builtin& prototype);
/// The name that V8 gives an object's class in messages.
std::string constructor_name(Vm& vm, Object* object);

}  // namespace tickorder::js
