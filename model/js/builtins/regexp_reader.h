#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/js/builtins/character_set.h"

namespace tickorder::js {

/// Thrown while a pattern is read.
struct PatternFault {
  /// Otherwise the pattern may be valid, and is refused.
  bool is_syntax_error;
  /// V8's words for the error, or what is not modelled.
  std::string message;
};

/// Reads the parts of a pattern that stand for characters: escapes, classes and names.
class PatternReader {
 protected:
  static constexpr char32_t kEnd = 0xFFFFFFFF;

  PatternReader(std::u16string_view source, std::u16string_view flags);

  [[noreturn]] static void fail(std::string message) { throw PatternFault{true, std::move(message)}; }
  [[noreturn]] static void refuse(std::string construct) { throw PatternFault{false, std::move(construct)}; }

  char32_t peek() const { return m_rest.empty() ? kEnd : m_rest[0]; }
  bool eat(std::u16string_view text);
  /// One code unit, or with the `u` flag one code point.
  char32_t take();
  /// A decimal number, capped well above what PCRE2 accepts.
  std::optional<size_t> take_number();

  /// These three follow the backslash. The first reads `d`, `w`, `s`, `p` and their capitals.
  std::optional<CharacterSet> take_class_escape();
  char32_t take_character_escape(bool in_class);
  /// Follows the `[` and any `^`.
  CharacterSet take_class();
  /// Follows the `<`.
  std::u16string take_group_name();
  CharacterSet word_characters() const;

  std::u16string_view m_rest;
  bool m_is_unicode;
  bool m_ignores_case;
  bool m_has_named_groups = false;
  bool m_uses_properties = false;

 private:
  /// Adds one character or one class escape to `set`. Returns the character, or kEnd.
  char32_t take_class_atom(CharacterSet& set);
  std::optional<char32_t> take_hex(size_t count);
  std::optional<char32_t> take_unicode_escape(bool is_unicode);
  char32_t take_octal();
  CharacterSet take_property(char letter);

  bool m_has_set_notation;
};

}  // namespace tickorder::js
