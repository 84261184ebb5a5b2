#pragma once

#include <cstdint>
#include <string_view>

namespace tickorder::analyzer {

struct Character {
  char32_t value = 0;
  /// In bytes.
  uint32_t size = 0;
};

/// The first character of `text`, which is not empty. A byte that is not UTF-8 is U+FFFD, as it is for Node.
Character first_character(std::string_view text);

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr bool is_line_end(char32_t c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }

/// 36 for anything but a digit or a letter.
constexpr int digit_value(char32_t c) {
  if (is_digit(c)) return static_cast<int>(c - '0');
  return is_ascii_letter(c) ? static_cast<int>((c | 0x20) - 'a') + 10 : 36;
}

/// The base that a letter after `0` selects, or 10.
constexpr int radix_of_prefix(char letter) {
  return letter == 'x' || letter == 'X'   ? 16
         : letter == 'o' || letter == 'O' ? 8
         : letter == 'b' || letter == 'B' ? 2
                                          : 10;
}

/// White space within a line.
bool is_blank(char32_t c);
bool is_name_start(char32_t c);
bool is_name_part(char32_t c);
/// Whether the Unicode tables here know it. A runtime with newer tables may take it as part of a name.
bool is_assigned(char32_t c);

/// Reads the `\u0041` or `\u{41}` that `text` starts with. The size is 0 if it is malformed.
Character unicode_escape(std::string_view text);

}  // namespace tickorder::analyzer
