#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "model/js/cell.h"

namespace tickorder::js {

/// UTF-16 text. A concatenation is joined when its contents are first read.
class String final : public Cell {
 public:
  uint32_t length() const;
  /// Valid for as long as the string lives.
  std::u16string_view view() const;
  std::string utf8() const;
};

class Symbol final : public Cell {
 public:
  /// Null if there is none.
  String* description() const;
  /// A class's #name: never listed, and invisible to proxies.
  bool is_private() const;
};

/// Lone surrogates and invalid bytes become U+FFFD.
std::string to_utf8(std::u16string_view text);
std::u16string to_utf16(std::string_view text);

/// A property key: an array index, an interned string or a symbol. Equal keys have equal bits.
class Key {
 public:
  constexpr Key() = default;
  Key(Symbol* symbol) : m_value(symbol) {}
  /// An index past 2^32 - 2 becomes a string.
  static Key index(uint64_t index);
  /// Interned strings last as long as the process. Text that spells an array index gives that index.
  static Key from(std::u16string_view text);
  static Key from(String* string);
  /// UTF-8. "@@iterator" and its kin name the well-known symbols, and "@@for:x" names Symbol.for("x").
  static Key named(std::string_view name);

  bool is_index() const { return m_value.is_int(); }
  bool is_symbol() const { return m_value.is_symbol(); }
  bool is_string() const { return m_value.is_string(); }
  uint32_t as_index() const { return static_cast<uint32_t>(m_value.as_int()); }
  Symbol* as_symbol() const { return m_value.as_symbol(); }
  String* as_string() const { return m_value.as_string(); }
  /// For messages: `0`, `name` or `Symbol(x)`.
  std::string utf8() const;
  void trace(Tracer& tracer) const { tracer.visit(m_value); }

  uint64_t bits() const { return m_value.bits(); }
  bool operator==(const Key&) const = default;

 private:
  Value m_value;
};

template <size_t N>
struct Literal {
  constexpr Literal(const char (&literal)[N]) { std::copy_n(literal, N, text); }
  char text[N]{};
};

/// `"then"_key`, `"@@iterator"_key`: interned on first use, so a name that no run touches costs nothing.
template <Literal Name>
Key operator""_key() {
  static Key key;
  if (key == Key()) key = Key::named({Name.text, sizeof Name.text - 1});
  return key;
}

}  // namespace tickorder::js
