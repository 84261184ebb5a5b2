#pragma once

#include <string>
#include <string_view>

/// UTF-16 as JavaScript reads it: a lone surrogate is a code point of its own.
namespace tickorder::js {

inline constexpr char32_t kLastCodePoint = 0x10FFFF;

constexpr bool is_surrogate(char32_t point) { return point >= 0xD800 && point <= 0xDFFF; }
constexpr bool is_lead_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
constexpr bool is_trail_surrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }
constexpr size_t units_in(char32_t point) { return point > 0xFFFF ? 2 : 1; }
constexpr char32_t join_surrogates(char32_t lead, char32_t trail) {
  return 0x10000 + ((lead - 0xD800) << 10) + (trail - 0xDC00);
}

constexpr char32_t code_point_at(std::u16string_view text, size_t index) {
  bool is_pair = is_lead_surrogate(text[index]) && index + 1 < text.size() && is_trail_surrogate(text[index + 1]);
  return is_pair ? join_surrogates(text[index], text[index + 1]) : text[index];
}

/// The code point at `index`, which moves past it.
constexpr char32_t take_code_point(std::u16string_view text, size_t& index) {
  char32_t point = code_point_at(text, index);
  index += units_in(point);
  return point;
}

constexpr bool is_well_formed(std::u16string_view text) {
  for (size_t index = 0; index < text.size();) {
    if (is_surrogate(take_code_point(text, index))) return false;
  }
  return true;
}

constexpr bool is_ascii(std::u16string_view text) {
  char16_t all = 0;
  for (char16_t unit : text) all |= unit;
  return all < 0x80;
}

inline void append_code_point(std::u16string& text, char32_t point) {
  if (point > 0xFFFF) {
    text += static_cast<char16_t>(0xD800 + ((point - 0x10000) >> 10));
    point = 0xDC00 + (point & 0x3FF);
  }
  text += static_cast<char16_t>(point);
}

}  // namespace tickorder::js
