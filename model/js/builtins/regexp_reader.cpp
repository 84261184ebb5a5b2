#include "model/js/builtins/regexp_reader.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/digits.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

constexpr size_t kLargestNumber = INT32_MAX;
constexpr std::u32string_view kSpaces =
    U"\t\r  \u00A0\u00A0\u1680\u1680\u2000\u200A\u2028\u2029\u202F\u202F\u205F\u205F"
    U"\u3000\u3000\uFEFF\uFEFF";

/// The names that mean the same to PCRE2, which would also accept misspellings of them.
constexpr std::string_view kSharedProperties =
    " L Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Co Cn Any ASCII"
    " ASCII_Hex_Digit Alphabetic Case_Ignorable Cased Dash Diacritic Emoji Emoji_Component Emoji_Modifier"
    " Emoji_Modifier_Base Emoji_Presentation Hex_Digit ID_Continue ID_Start Ideographic Lowercase Math"
    " Quotation_Mark Regional_Indicator Unified_Ideograph Uppercase White_Space Extended_Pictographic ";
constexpr std::string_view kScripts =
    " Arabic Armenian Bengali Cyrillic Devanagari Georgian Greek Han Hangul Hebrew"
    " Hiragana Katakana Latin Tamil Thai ";
constexpr std::pair<std::string_view, std::string_view> kLongCategories[] = {
    {"Letter", "L"}, {"Uppercase_Letter", "Lu"}, {"Lowercase_Letter", "Ll"}, {"Mark", "M"},   {"Nonspacing_Mark", "Mn"},
    {"Number", "N"}, {"Decimal_Number", "Nd"},   {"Punctuation", "P"},       {"Symbol", "S"}, {"Currency_Symbol", "Sc"},
};

bool is_listed(std::string_view list, std::string_view name) {
  return name.find(' ') == std::string_view::npos && list.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

/// PCRE2's name for a property, or "".
std::string property_name(std::string_view name) {
  for (std::string_view prefix : {"Script=", "sc="}) {
    if (name.starts_with(prefix) && is_listed(kScripts, name.substr(prefix.size()))) {
      return fmt::format("sc:{}", name.substr(prefix.size()));
    }
  }
  for (auto [long_name, short_name] : kLongCategories) {
    if (name == long_name) return std::string(short_name);
  }
  return std::string(is_listed(kSharedProperties, name) ? name : "");
}

bool is_among(std::u32string_view set, char32_t point) { return set.find(point) != std::u32string_view::npos; }

bool is_name_character(char32_t point, bool is_first) {
  utf8proc_category_t category = utf8proc_category(static_cast<int32_t>(point));
  bool is_letter =
      (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_NL;
  bool only_continues = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
                        category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_PC ||
                        is_among(U"\u200C\u200D", point);
  return is_letter || is_among(U"$_", point) || (only_continues && !is_first);
}

}  // namespace

PatternReader::PatternReader(Text source, Text flags)
    : m_rest(source),
      m_is_unicode(flags.find_first_of(u"uv") != Text::npos),
      m_ignores_case(flags.find(u'i') != Text::npos),
      m_has_set_notation(flags.find(u'v') != Text::npos) {}

bool PatternReader::eat(Text text) {
  if (!m_rest.starts_with(text)) return false;
  m_rest.remove_prefix(text.size());
  return true;
}

char32_t PatternReader::take() {
  char32_t point = m_is_unicode ? code_point_at(m_rest, 0) : m_rest[0];
  m_rest.remove_prefix(units_in(point));
  return point;
}

std::optional<size_t> PatternReader::take_number() {
  std::optional<size_t> number;
  while (digit_value(peek()) < 10) number = std::min(number.value_or(0) * 10 + digit_value(take()), kLargestNumber);
  return number;
}

std::optional<char32_t> PatternReader::take_hex(size_t count) {
  int number = read_hex(m_rest, count);
  if (number < 0) return std::nullopt;
  m_rest.remove_prefix(count);
  return number;
}

std::optional<char32_t> PatternReader::take_unicode_escape(bool is_unicode) {
  if (is_unicode && eat(u"{")) {
    if (digit_value(peek()) >= 16) return std::nullopt;
    char32_t point = 0;
    while (digit_value(peek()) < 16 && point <= kLastCodePoint) point = point * 16 + digit_value(take());
    return point <= kLastCodePoint && eat(u"}") ? std::optional(point) : std::nullopt;
  }
  std::optional<char32_t> unit = take_hex(4);
  if (!is_unicode || !unit || !is_lead_surrogate(*unit) || !m_rest.starts_with(u"\\u")) return unit;
  int trail = read_hex(m_rest.substr(2), 4);
  if (!is_trail_surrogate(trail)) return unit;
  m_rest.remove_prefix(6);
  return join_surrogates(*unit, trail);
}

char32_t PatternReader::take_octal() {
  char32_t point = 0;
  for (int count = 0; count < 3 && point < 32 && digit_value(peek()) < 8; ++count)
    point = point * 8 + digit_value(take());
  return point;
}

char32_t PatternReader::take_character_escape(bool in_class) {
  if (m_rest.empty()) fail("\\ at end of pattern");
  if (digit_value(peek()) < 8) {
    bool is_null = peek() == '0' && count_digits(m_rest.substr(0, 2), 10) == 1;
    if (m_is_unicode && !is_null) fail(in_class || peek() == '0' ? "Invalid decimal escape" : "Invalid escape");
    return take_octal();
  }
  if (peek() == 'c') {
    char32_t letter = m_rest.size() > 1 ? m_rest[1] : 0;
    bool is_legacy = in_class && !m_is_unicode && (digit_value(letter) < 10 || letter == '_');
    if (is_legacy || (digit_value(letter) >= 10 && digit_value(letter) < 36))
      return m_rest.remove_prefix(2), letter % 32;
    if (m_is_unicode) fail("Invalid Unicode escape");
    return '\\';
  }
  char32_t letter = take();
  if (size_t which = std::u32string_view(U"btnvfr").find(letter); which != Text::npos) return '\b' + which;
  if (letter == 'x' || letter == 'u') {
    if (std::optional<char32_t> point = letter == 'x' ? take_hex(2) : take_unicode_escape(m_is_unicode)) return *point;
    if (m_is_unicode && letter == 'u') fail("Invalid Unicode escape");
  }
  if (in_class && m_has_set_notation && is_among(U"q&!#%,:;<=>@`~", letter)) refuse("set notation");
  bool is_allowed = m_is_unicode ? is_among(U"^$\\.*+?()[]{}|/", letter) || (in_class && letter == '-')
                                 : letter != 'k' || !m_has_named_groups;
  if (!is_allowed) fail("Invalid escape");
  return letter;
}

CharacterSet PatternReader::word_characters() const {
  CharacterSet word(U"09AZ__az");
  if (m_is_unicode && m_ignores_case) word.close_over_case(true);
  return word;
}

CharacterSet PatternReader::take_property(char letter) {
  size_t end = m_rest.find(u'}');
  if (!eat(u"{") || end == Text::npos) fail("Invalid property name");
  std::string written = to_utf8(m_rest.substr(0, end - 1));
  m_rest.remove_prefix(end);
  std::string name = property_name(written);
  if (name.empty()) refuse(fmt::format("\\{}{{{}}}", letter, written));
  m_uses_properties = true;
  CharacterSet set;
  set.add_property(fmt::format("\\{}{{{}}}", letter, name));
  return set;
}

std::optional<CharacterSet> PatternReader::take_class_escape() {
  if (m_is_unicode && is_among(U"pP", peek())) return take_property(static_cast<char>(take()));
  if (!is_among(U"dDsSwW", peek())) return std::nullopt;
  char32_t letter = take();
  CharacterSet set =
      is_among(U"wW", letter) ? word_characters() : CharacterSet(is_among(U"dD", letter) ? U"09" : kSpaces);
  return letter >= 'a' ? set : set.inverse();
}

char32_t PatternReader::take_class_atom(CharacterSet& set) {
  if (m_has_set_notation && !m_rest.empty()) {
    bool is_doubled = m_rest.size() > 1 && m_rest[0] == m_rest[1] && digit_value(peek()) == 36 && peek() != '\\';
    if (is_doubled || is_among(U"()[{}/-|", peek())) refuse("set notation");
  }
  bool is_escape = eat(u"\\");
  if (std::optional<CharacterSet> escaped = is_escape ? take_class_escape() : std::nullopt) {
    set.add(*escaped);
    return kEnd;
  }
  char32_t point = is_escape ? take_character_escape(true) : take();
  set.add(point, point);
  return point;
}

CharacterSet PatternReader::take_class() {
  CharacterSet set;
  while (!eat(u"]")) {
    if (m_rest.empty()) fail("Unterminated character class");
    char32_t first = take_class_atom(set);
    if (m_rest.size() < 2 || m_rest[1] == u']' || !eat(u"-")) continue;
    char32_t last = take_class_atom(set);
    if (first == kEnd || last == kEnd) {
      if (m_is_unicode) fail("Invalid character class");
      first = last = '-';
    }
    if (first > last) fail("Range out of order in character class");
    set.add(first, last);
  }
  return set;
}

std::u16string PatternReader::take_group_name() {
  std::u16string name;
  while (name.empty() || !eat(u">")) {
    std::optional<char32_t> point;
    if (eat(u"\\u")) {
      point = take_unicode_escape(true);
      if (!point) fail("Invalid Unicode escape");
    } else if (!m_rest.empty()) {
      point = code_point_at(m_rest, 0);
      m_rest.remove_prefix(units_in(*point));
    }
    if (!point || !is_name_character(*point, name.empty())) fail("Invalid capture group name");
    append_code_point(name, *point);
  }
  return name;
}

}  // namespace tickorder::js
