#include "model/js/builtins/locale.h"

#include <double-conversion/double-conversion.h>
#include <fmt/core.h>

#include <cmath>

#include "model/js/builtins/natives.h"

namespace tickorder::js {
namespace {

constexpr size_t kMostDecimals = 3;
constexpr std::u16string_view kCollationOrder =
    u"\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

bool is_capital(char16_t unit) { return unit >= u'A' && unit <= u'Z'; }

/// Each character's place in the order, whatever its case.
std::u16string primary_weights(Vm& vm, std::u16string_view text) {
  vm.spend(text.size());
  std::u16string weights;
  for (char16_t unit : text) {
    size_t place = kCollationOrder.find(is_capital(unit) ? static_cast<char16_t>(unit | 0x20) : unit);
    if (place == std::u16string_view::npos) vm.refuse("localeCompare of text that is not printable ASCII");
    weights += static_cast<char16_t>(place);
  }
  return weights;
}

/// ICU rounds the shortest digits that identify the number, half up, and drops the zeros that end the fraction.
std::string rounded_decimals(double magnitude) {
  using Converter = double_conversion::DoubleToStringConverter;
  char shortest[Converter::kBase10MaximalLength + 1];
  bool is_negative = false;
  int length = 0;
  int point = 0;
  Converter::DoubleToAscii(magnitude, Converter::SHORTEST, 0, shortest, sizeof shortest, &is_negative, &length, &point);
  // The zero in front takes a carry.
  std::string digits = std::string(1 + std::max(0, -point), '0') + shortest;
  size_t whole = 1 + std::max(0, point);
  digits.resize(whole + kMostDecimals + 1, '0');
  bool carries = digits.back() >= '5';
  digits.pop_back();
  for (auto digit = digits.rbegin(); carries; ++digit) {
    carries = *digit == '9';
    *digit = carries ? '0' : static_cast<char>(*digit + 1);
  }
  digits.insert(whole, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits.substr(whole > 1 && digits[0] == '0' ? 1 : 0);
}

}  // namespace

void require_plain_locale(Vm& vm, const Call& call, size_t index) {
  Value locale = call[index];
  bool is_english =
      locale.is_undefined() ||
      (locale.is_string() && (locale.as_string()->view() == u"en" || locale.as_string()->view() == u"en-US"));
  if (is_english && call[index + 1].is_undefined()) return;
  vm.refuse(fmt::format("{} with options, or a locale other than en-US", method_name(call)));
}

Value group_thousands(Vm& vm, const Call& call, std::string_view number) {
  require_plain_locale(vm, call, 0);
  size_t point = std::min(number.find('.'), number.size());
  std::string grouped;
  for (size_t i = 0; i < number.size(); ++i) {
    if (i > 0 && i < point && (point - i) % 3 == 0 && number[i - 1] != '-') grouped += ',';
    grouped += number[i];
  }
  return vm.string(grouped);
}

Value number_in_locale(Vm& vm, const Call& call, double number) {
  require_plain_locale(vm, call, 0);
  // The versions differ on it.
  if (number == 0 && std::signbit(number)) vm.refuse("toLocaleString of -0");
  std::string sign = std::signbit(number) ? "-" : "";
  if (!std::isfinite(number)) return vm.string(std::isnan(number) ? "NaN" : sign + "∞");
  return group_thousands(vm, call, sign + rounded_decimals(std::abs(number)));
}

int collate(Vm& vm, std::u16string_view left, std::u16string_view right) {
  if (left == right) return 0;
  int order = primary_weights(vm, left).compare(primary_weights(vm, right));
  // Texts that differ only in case put small letters first, the reverse of their codes.
  if (order == 0) order = right.compare(left);
  return order < 0 ? -1 : 1;
}

}  // namespace tickorder::js
