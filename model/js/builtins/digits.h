#pragma once

#include <string_view>

#include "model/js/operations.h"

/// What the readers and writers of numbers share.
namespace tickorder::js {

inline constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";

/// 0 to 35 for a digit or a letter, and 36 for anything else.
constexpr int digit_value(char32_t unit) {
  if (unit >= '0' && unit <= '9') return static_cast<int>(unit - '0');
  char32_t lower = unit | 0x20;
  return lower >= 'a' && lower <= 'z' ? static_cast<int>(lower - 'a') + 10 : 36;
}

/// How many digits of this radix the text begins with.
constexpr size_t count_digits(std::u16string_view text, int radix) {
  size_t count = 0;
  while (count < text.size() && digit_value(text[count]) < radix) ++count;
  return count;
}

/// The number that the text's first `count` units spell in hexadecimal, or -1 if they do not.
constexpr int read_hex(std::u16string_view text, size_t count) {
  if (count_digits(text.substr(0, count), 16) < count) return -1;
  int number = 0;
  for (char16_t digit : text.substr(0, count)) number = number * 16 + digit_value(digit);
  return number;
}

/// 16, 8 or 2 after 0x, 0o or 0b, and otherwise 10.
constexpr int radix_of_prefix(std::u16string_view text) {
  int letter = text.size() >= 2 && text[0] == u'0' ? text[1] | 0x20 : 0;
  return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
}

inline std::u16string_view trim_start(std::u16string_view text) {
  while (!text.empty() && is_whitespace(text.front())) text.remove_prefix(1);
  return text;
}

inline std::u16string_view trim_end(std::u16string_view text) {
  while (!text.empty() && is_whitespace(text.back())) text.remove_suffix(1);
  return text;
}

inline std::u16string_view trim(std::u16string_view text) { return trim_end(trim_start(text)); }

}  // namespace tickorder::js
