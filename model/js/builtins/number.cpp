#include <double-conversion/double-conversion.h>
#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "model/js/bigint.h"
#include "model/js/builtins/digits.h"
#include "model/js/builtins/global_functions.h"
#include "model/js/builtins/locale.h"
#include "model/js/builtins/natives.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

using Converter = double_conversion::DoubleToStringConverter;
using Double = std::numeric_limits<double>;

constexpr int kMostDigits = 100;
/// From here on, toFixed writes an exponent.
constexpr double kLeastUnfixed = 1e21;

Result<Value> construct(Vm& vm, const Call& call) {
  Value number = call.size() == 0 ? Value::integer(0) : call[0];
  number = number.is_unknown() ? unknown_to_number(vm, number.as_unknown()) : TRY(to_numeric(vm, number));
  if (number.is_bigint()) number = Value::number(number.as_bigint()->to_double());
  return wrap_if_constructed(vm, call, number, kNumberPrototype);
}

Result<Value> number_is_nan(Vm&, const Call& call) { return Value::boolean(is_nan(call[0])); }

Result<Value> number_is_finite(Vm&, const Call& call) {
  return Value::boolean(type_of(call[0]) == "number" && is_finite(call[0]));
}

Result<Value> is_integer(Vm& vm, const Call& call) {
  if (call[0].is_unknown()) return Value::boolean(is_unknown_number(call[0]) && unknown_is_integer(vm, call[0]));
  return Value::boolean(call[0].is_number() && is_whole(call[0].as_number()));
}

Result<Value> is_safe_integer(Vm&, const Call& call) {
  double number = call[0].is_number() ? call[0].as_number() : NAN;
  return Value::boolean(is_whole(number) && std::abs(number) <= kMaxSafeInteger);
}

Result<Value> value_of(Vm& vm, const Call& call) { return self_primitive(vm, call, "number", "Number"); }

/// The fewest digits that tell `number` from its neighbours. Rounding up may carry into `whole`.
std::string fraction_digits(double number, int radix, double& whole) {
  double fraction = number - whole;
  double tolerance = std::max((std::nextafter(number, INFINITY) - number) / 2, Double::denorm_min());
  std::string digits;
  while (fraction >= tolerance) {
    tolerance *= radix;
    double digit = 0;
    fraction = std::modf(fraction * radix, &digit);
    digits += kDigits[static_cast<size_t>(digit)];
    bool is_nearer_next = fraction > 0.5 || (fraction == 0.5 && std::fmod(digit, 2) == 1);
    if (!is_nearer_next || fraction + tolerance <= 1) continue;
    digits.erase(digits.find_last_not_of(kDigits[radix - 1]) + 1);
    if (digits.empty()) {
      ++whole;
    } else {
      digits.back() = kDigits[digit_value(digits.back()) + 1];
    }
    break;
  }
  return digits;
}

std::string in_radix(double number, int radix) {
  if (number < 0) return "-" + in_radix(-number, radix);
  if (is_whole(number) && number <= kMaxSafeInteger) {
    char digits[64];
    return {digits, std::to_chars(digits, std::end(digits), static_cast<uint64_t>(number), radix).ptr};
  }
  double whole = std::floor(number);
  std::string fraction = fraction_digits(number, radix, whole);
  // V8 writes 0 for the digits that are finer than a double.
  std::string text;
  for (; whole / radix > kMaxSafeInteger; whole /= radix) text += '0';
  do {
    double digit = std::fmod(whole, radix);
    text.insert(text.begin(), kDigits[static_cast<size_t>(digit)]);
    whole = (whole - digit) / radix;
  } while (whole > 0);
  return fraction.empty() ? text : text + '.' + fraction;
}

Result<Value> number_to_text(Vm& vm, const Call& call) {
  Value self = TRY(value_of(vm, call));
  int radix = TRY(to_radix(vm, call[0]));
  if (radix == 10) return to_text(vm, self);
  double number = TRY(to_number(vm, self));
  return vm.string(std::isfinite(number) ? in_radix(number, radix) : number_to_string(number));
}

Result<int> check_digits(Vm& vm, double digits, int least, std::string_view argument) {
  if (digits >= least && digits <= kMostDigits) return static_cast<int>(digits);
  return vm.range_error(fmt::format("{} must be between {} and {}", argument, least, kMostDigits));
}

Value convert(Vm& vm, bool (Converter::*style)(double, int, double_conversion::StringBuilder*) const, double number,
              int digits) {
  char buffer[2 * kMostDigits];
  double_conversion::StringBuilder text(buffer, sizeof buffer);
  (Converter::EcmaScriptConverter().*style)(number, digits, &text);
  return vm.string(text.Finalize());
}

Result<Value> to_fixed(Vm& vm, const Call& call) {
  Value self = TRY(value_of(vm, call));
  int digits = TRY(check_digits(vm, TRY(to_integer(vm, call[0])), 0, "toFixed() digits argument"));
  if (self.is_unknown()) return unknown_to_fixed(vm, self, digits);
  if (!(std::abs(self.as_number()) < kLeastUnfixed)) return to_text(vm, self);
  return convert(vm, &Converter::ToFixed, self.as_number(), digits);
}

Result<Value> to_exponential(Vm& vm, const Call& call) {
  Value self = TRY(value_of(vm, call));
  double wanted = TRY(to_integer(vm, call[0]));
  if (!std::isfinite(self.as_number())) return to_text(vm, self);
  int digits = TRY(check_digits(vm, wanted, 0, "toExponential() argument"));
  return convert(vm, &Converter::ToExponential, self.as_number(), call[0].is_undefined() ? -1 : digits);
}

Result<Value> to_precision(Vm& vm, const Call& call) {
  Value self = TRY(value_of(vm, call));
  double wanted = TRY(to_integer(vm, call[0]));
  if (call[0].is_undefined() || !std::isfinite(self.as_number())) return to_text(vm, self);
  return convert(vm, &Converter::ToPrecision, self.as_number(),
                 TRY(check_digits(vm, wanted, 1, "toPrecision() argument")));
}

Result<Value> to_locale_string(Vm& vm, const Call& call) {
  return number_in_locale(vm, call, TRY(value_of(vm, call)).as_number());
}

Object* make_prototype(Vm& vm, Object* inherits) { return PrimitiveObject::create(vm, Value::integer(0), inherits); }

constexpr Member kStatics[] = {
    method("isFinite", 1, number_is_finite, kReads),
    method("isInteger", 1, is_integer, kReads),
    method("isNaN", 1, number_is_nan, kReads),
    method("isSafeInteger", 1, is_safe_integer, kPure),
    object("parseFloat", kParseFloat),
    object("parseInt", kParseInt),
    constant("MAX_VALUE", Double::max()),
    constant("MIN_VALUE", Double::denorm_min()),
    constant("NaN", Double::quiet_NaN()),
    constant("NEGATIVE_INFINITY", -Double::infinity()),
    constant("POSITIVE_INFINITY", Double::infinity()),
    constant("MAX_SAFE_INTEGER", kMaxSafeInteger),
    constant("MIN_SAFE_INTEGER", -kMaxSafeInteger),
    constant("EPSILON", Double::epsilon()),
};

constexpr Member kMethods[] = {
    object("constructor", kNumber),
    method("toExponential", 1, to_exponential, kPure),
    method("toFixed", 1, to_fixed, kReads),
    method("toPrecision", 1, to_precision, kPure),
    method("toString", 1, number_to_text, kReads),
    method("valueOf", 0, value_of, kReads),
    method("toLocaleString", 0, to_locale_string, kPure),
};

}  // namespace

constinit const Builtin kNumberPrototype{.path = "Number.prototype", .members = kMethods, .make = make_prototype};
constinit const Builtin kNumber{.path = "Number",
                                .members = kStatics,
                                .code = construct,
                                .length = 1,
                                .traits = kReads,
                                .prototype = &kNumberPrototype};

}  // namespace tickorder::js
