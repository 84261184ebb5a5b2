#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "model/js/cell.h"

namespace tickorder::js {

/// UTF-16 text. A concatenation is joined when its contents are first read, and a long part of a string shares the
/// units of the whole. So building a string while reading it, or eating it from the front, takes linear time.
class String final : public Cell {
 public:
  /// V8's limit.
  static constexpr uint32_t kMaxLength = (1 << 29) - 24;
  static constexpr size_t kSharingTail = sizeof(void*);

  /// Copies `text` into its tail. Use Vm::string.
  explicit String(std::u16string_view text);
  /// These two need a tail of kSharingTail bytes. Use Vm::concat and Vm::substring.
  String(String* left, String* right);
  String(const String* whole, std::u16string_view part);
  /// The one immortal string with this text.
  static String* intern(std::u16string_view text);

  uint32_t length() const { return m_length; }
  /// Valid for as long as the string lives.
  std::u16string_view view() const { return {m_units ? m_units : flatten(), m_length}; }
  std::string utf8() const;
  /// Of the contents. Computed once.
  size_t hash() const;
  bool equals(const String* other) const {
    if (this == other) return true;
    return m_length == other->m_length && !(is_immortal() && other->is_immortal()) && view() == other->view();
  }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  friend class Key;
  struct Halves {
    String* left;
    String* right;
  };
  /// What has been worked out about the contents, or zero.
  struct Memo {
    uint64_t key;
    size_t hash;
  };

  const char16_t* flatten() const;
  void write_backwards(char16_t* end, const char16_t* stop) const;
  /// The cell that holds the units, while they are shared.
  const Cell*& holder() const;

  mutable bool m_shares_units = false;
  uint32_t m_length;
  /// Null while it is a concatenation of two halves.
  mutable const char16_t* m_units;
  union {
    mutable Halves m_halves;
    mutable Memo m_memo;
  };
};

/// Immortal, so that shared shapes can hold it. A later run gets the same cell for the symbol that it makes in turn.
class Symbol final : public Cell {
 public:
  enum class Kind : uint8_t { Unique, Private, WellKnown, Registered };

  /// The symbol of this kind and description that a run makes after `serial` others. Use Vm::symbol or Key::named.
  static Symbol* intern(Kind kind, const String* description, uint32_t serial = 0);

  Kind kind() const { return m_kind; }
  /// Null if there is none.
  String* description() const { return m_description; }
  /// A class's #name: never listed, and invisible to proxies.
  bool is_private() const { return m_kind == Kind::Private; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  Symbol(Kind kind, String* description);

  Kind m_kind;
  String* m_description;
};

/// The array index that the text spells in the usual way, if any.
std::optional<uint32_t> array_index(std::u16string_view text);
/// Lone surrogates and invalid bytes become U+FFFD.
std::string to_utf8(std::u16string_view text);
std::u16string to_utf16(std::string_view text);

/// A property key: an array index, an interned string or a symbol. Equal keys have equal bits.
class Key {
 public:
  static constexpr std::string_view kWellKnownPrefix = "@@";
  static constexpr std::string_view kRegisteredPrefix = "@@for:";

  constexpr Key() = default;
  Key(Symbol* symbol) : m_value(symbol) {}
  /// An index past 2^32 - 2 becomes a string.
  static Key index(uint64_t index) {
    return index < UINT32_MAX ? Key(Value::integer(static_cast<int32_t>(index))) : named(std::to_string(index));
  }
  /// Interned strings last as long as the process. Text that spells an array index gives that index.
  static Key from(std::u16string_view text);
  static Key from(String* string) {
    return string->m_units && string->m_memo.key ? Key(Value::from_bits(string->m_memo.key)) : memoize(string);
  }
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
  explicit Key(Value value) : m_value(value) {}
  static Key memoize(String* string);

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
