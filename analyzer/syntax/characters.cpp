#include "analyzer/syntax/characters.h"

#include <utf8proc.h>

namespace tickorder::analyzer {
namespace {

constexpr char32_t kLastCodePoint = 0x10FFFF;

utf8proc_category_t category(char32_t c) { return utf8proc_category(static_cast<utf8proc_int32_t>(c)); }

/// Unicode's Other_ID_Start.
bool is_other_name_start(char32_t c) {
  return c == 0x1885 || c == 0x1886 || c == 0x2118 || c == 0x212E || c == 0x309B || c == 0x309C;
}

/// Unicode's Other_ID_Continue.
bool is_other_name_part(char32_t c) {
  return c == 0xB7 || c == 0x387 || (c >= 0x1369 && c <= 0x1371) || c == 0x19DA || c == 0x200C || c == 0x200D ||
         c == 0x30FB || c == 0xFF65;
}

}  // namespace

Character first_character(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return {static_cast<char32_t>(text[0]), 1};
  utf8proc_int32_t value = 0;
  auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &value);
  return size > 0 ? Character{static_cast<char32_t>(value), static_cast<uint32_t>(size)} : Character{0xFFFD, 1};
}

bool is_blank(char32_t c) {
  if (c < 0x80) return c == ' ' || c == '\t' || c == '\v' || c == '\f';
  return c == 0xFEFF || category(c) == UTF8PROC_CATEGORY_ZS;
}

bool is_name_start(char32_t c) {
  if (c < 0x80) return is_ascii_letter(c) || c == '_' || c == '$';
  constexpr char32_t kVerticalTilde = 0x2E2F;  // The one letter that is Pattern_Syntax.
  utf8proc_category_t kind = category(c);
  bool is_letter = kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO && c != kVerticalTilde;
  return is_letter || kind == UTF8PROC_CATEGORY_NL || is_other_name_start(c);
}

bool is_name_part(char32_t c) {
  if (is_name_start(c) || is_digit(c)) return true;
  if (c < 0x80) return false;
  utf8proc_category_t kind = category(c);
  return kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC || kind == UTF8PROC_CATEGORY_ND ||
         kind == UTF8PROC_CATEGORY_PC || is_other_name_part(c);
}

bool is_assigned(char32_t c) { return category(c) != UTF8PROC_CATEGORY_CN; }

Character unicode_escape(std::string_view text) {
  if (!text.starts_with("\\u")) return {};
  bool braced = text.substr(2).starts_with('{');
  uint32_t first = braced ? 3 : 2;
  uint32_t end = first;
  char32_t value = 0;
  for (; end < text.size() && (braced || end < first + 4) && digit_value(text[end]) < 16; ++end) {
    value = value * 16 + digit_value(text[end]);
    if (value > kLastCodePoint) return {};
  }
  if (!braced) return end == first + 4 ? Character{value, end} : Character{};
  return end > first && text.substr(end).starts_with('}') ? Character{value, end + 1} : Character{};
}

}  // namespace tickorder::analyzer
