// https://tc39.es/ecma262/#sec-type-conversion
#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "model/js/bigint.h"
#include "model/js/builtins/sizes.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

Thrown no_primitive(Vm& vm) { return vm.type_error("Cannot convert object to primitive value"); }

String* integer_to_string(Vm& vm, int32_t number) {
  std::array<char, 11> digits;
  std::array<char16_t, 11> units;
  char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
  return vm.string(std::u16string_view(units.begin(), std::copy(digits.begin(), end, units.begin())));
}

/// The digits after 0x, 0o or 0b. They are respelt in hexadecimal, so that a long number is rounded only once.
double parse_with_prefix(std::u16string_view digits, int bits_per_digit) {
  std::string hex = "0x0";
  int pending_bits = static_cast<int>((4 - digits.size() * bits_per_digit % 4) % 4);
  int pending = 0;
  for (char16_t unit : digits) {
    char digit = unit < 0x80 ? static_cast<char>(unit) : '?';
    int value = 0;
    if (std::from_chars(&digit, &digit + 1, value, 1 << bits_per_digit).ec != std::errc()) return kNan;
    pending = pending << bits_per_digit | value;
    pending_bits += bits_per_digit;
    if (pending_bits < 4) continue;
    pending_bits -= 4;
    hex += "0123456789abcdef"[pending >> pending_bits];
    pending &= (1 << pending_bits) - 1;
  }
  return std::strtod(hex.c_str(), nullptr);
}

}  // namespace

bool is_whitespace(char16_t unit) {
  if (unit < 0x80) return unit == u' ' || (unit >= u'\t' && unit <= u'\r');
  constexpr std::u16string_view kOthers = u"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  return (unit >= 0x2000 && unit <= 0x200A) || kOthers.find(unit) != std::u16string_view::npos;
}

double string_to_number(std::u16string_view text) {
  while (!text.empty() && is_whitespace(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_whitespace(text.back())) text.remove_suffix(1);
  if (text.size() > 2 && text[0] == u'0') {
    switch (text[1] | 0x20) {
      case u'x': return parse_with_prefix(text.substr(2), 4);
      case u'o': return parse_with_prefix(text.substr(2), 3);
      case u'b': return parse_with_prefix(text.substr(2), 1);
      default: break;
    }
  }
  if (std::optional<uint32_t> whole = array_index(text)) return *whole;
  using Converter = double_conversion::StringToDoubleConverter;
  int read = 0;
  return Converter(Converter::NO_FLAGS, 0, kNan, "Infinity", nullptr)
      .StringToDouble(reinterpret_cast<const uint16_t*>(text.data()), static_cast<int>(text.size()), &read);
}

std::string number_to_string(double number) {
  if (Value exact = Value::number(number); exact.is_int()) return std::to_string(exact.as_int());
  char text[32];
  double_conversion::StringBuilder builder(text, sizeof text);
  double_conversion::DoubleToStringConverter::EcmaScriptConverter().ToShortest(number, &builder);
  return builder.Finalize();
}

int32_t wrap_to_int32(double number) {
  if (std::abs(number) < 0x1p63) return static_cast<int32_t>(static_cast<int64_t>(number));
  return std::isfinite(number) ? wrap_to_int32(std::fmod(number, 0x1p32)) : 0;
}

bool to_boolean(Vm& vm, Value value) {
  if (value.is_boolean()) return value.as_boolean();
  if (value.is_number()) return std::abs(value.as_number()) > 0;
  if (value.is_string()) return value.as_string()->length() > 0;
  if (value.is_bigint()) return !value.as_bigint()->is_zero();
  if (value.is_unknown()) return unknown_is_truthy(vm, value.as_unknown());
  return value.is_cell();
}

Result<Value> ordinary_to_primitive(Vm& vm, Object* object, Hint hint) {
  bool prefers_string = hint == Hint::String;
  for (bool is_string : {prefers_string, !prefers_string}) {
    Value method = TRY(object->get(vm, is_string ? "toString"_key : "valueOf"_key));
    if (!is_callable(method)) continue;
    Value result = TRY(vm.call(method, object));
    if (!result.is_object()) return result;
  }
  return no_primitive(vm);
}

Result<Value> to_primitive(Vm& vm, Value value, Hint hint) {
  if (!value.is_object()) return value;
  Value method = TRY(get_method(vm, value, "@@toPrimitive"_key));
  if (method.is_undefined()) return ordinary_to_primitive(vm, value.as_object(), hint);
  Key name = hint == Hint::String ? "string"_key : hint == Hint::Number ? "number"_key : "default"_key;
  Value result = TRY(vm.call(method, value, {name.as_string()}));
  if (result.is_object()) return no_primitive(vm);
  return result;
}

Result<Value> to_numeric(Vm& vm, Value value) {
  if (value.is_number()) return value;
  value = TRY(to_primitive(vm, value, Hint::Number));
  if (value.is_number() || value.is_bigint()) return value;
  if (is_unknown_bigint(value)) return concretize(vm, value, "this use of the BigInt");
  if (value.is_unknown()) return unknown_to_number(vm, value.as_unknown());
  if (value.is_string()) {
    spend_on_scan(vm, value.as_string()->length());
    return Value::number(string_to_number(value.as_string()->view()));
  }
  if (value.is_symbol()) return vm.type_error("Cannot convert a Symbol value to a number");
  return value.is_undefined() ? Value::real(kNan) : Value::integer(value == Value::boolean(true) ? 1 : 0);
}

Result<double> to_number(Vm& vm, Value value) {
  if (value.is_number()) return value.as_number();
  Value numeric = TRY(to_numeric(vm, value));
  if (numeric.is_bigint()) return vm.type_error("Cannot convert a BigInt value to a number");
  return (numeric.is_unknown() ? concretize(vm, numeric, "an exact number") : numeric).as_number();
}

Result<double> to_integer(Vm& vm, Value value) {
  if (value.is_int()) return value.as_int();
  double number = TRY(to_number(vm, value));
  return std::isnan(number) ? 0 : std::trunc(number) + 0.0;  // The sum turns -0 into 0.
}

Result<int32_t> to_int32(Vm& vm, Value value) {
  return value.is_int() ? value.as_int() : wrap_to_int32(TRY(to_number(vm, value)));
}

Result<uint64_t> to_length(Vm& vm, Value value) {
  return static_cast<uint64_t>(std::clamp(TRY(to_integer(vm, value)), 0.0, 0x1p53 - 1));
}

Result<uint64_t> to_relative_index(Vm& vm, Value value, uint64_t length, uint64_t absent) {
  if (value.is_undefined()) return absent;
  double index = TRY(to_integer(vm, value));
  auto end = static_cast<double>(length);
  return static_cast<uint64_t>(std::clamp(index < 0 ? end + index : index, 0.0, end));
}

Result<Value> to_text(Vm& vm, Value value) {
  if (value.is_object()) value = TRY(to_primitive(vm, value, Hint::String));
  if (value.is_string()) return value;
  if (value.is_int()) return integer_to_string(vm, value.as_int());
  if (value.is_number()) return vm.string(number_to_string(value.as_number()));
  if (value.is_unknown()) return unknown_to_text(vm, value.as_unknown());
  if (value.is_bigint()) return vm.string(value.as_bigint()->to_string(vm));
  if (value.is_symbol()) return vm.type_error("Cannot convert a Symbol value to a string");
  if (value.is_boolean()) return (value.as_boolean() ? "true"_key : "false"_key).as_string();
  return (value.is_null() ? "null"_key : "undefined"_key).as_string();
}

Result<String*> to_string(Vm& vm, Value value) {
  if (value.is_string()) return value.as_string();
  value = TRY(to_primitive(vm, value, Hint::String));
  if (value.is_unknown()) value = concretize(vm, value, "exact text");
  return TRY(to_text(vm, value)).as_string();
}

Result<std::string> to_utf8(Vm& vm, Value value) { return TRY(to_string(vm, value))->utf8(); }

Object* prototype_of_primitive(Vm& vm, Value primitive) {
  if (primitive.is_unknown()) return vm.builtin(is_unknown_number(primitive) ? kNumberPrototype : kStringPrototype);
  if (primitive.is_string()) return vm.builtin(kStringPrototype);
  if (primitive.is_number()) return vm.builtin(kNumberPrototype);
  if (primitive.is_symbol()) return vm.builtin(kSymbolPrototype);
  return vm.builtin(primitive.is_bigint() ? kBigIntPrototype : kBooleanPrototype);
}

Result<Object*> to_object(Vm& vm, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_nullish()) return vm.type_error("Cannot convert undefined or null to object");
  return PrimitiveObject::create(vm, value);
}

Result<Key> to_key(Vm& vm, Value value) {
  if (value.is_int() && value.as_int() >= 0) return Key::index(value.as_int());
  if (value.is_string()) return Key::from(value.as_string());
  value = TRY(to_primitive(vm, value, Hint::String));
  if (value.is_unknown()) value = concretize(vm, value, "a property key");
  return value.is_symbol() ? value.as_symbol() : Key::from(TRY(to_string(vm, value)));
}

Value to_value(Vm& vm, Key key) {
  return key.is_index() ? vm.string(std::to_string(key.as_index())) : Value::from_bits(key.bits());
}

}  // namespace tickorder::js
