#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

#include "analyzer/source.h"
#include "analyzer/syntax/vocabulary.h"

namespace tickorder::analyzer {

// clang-format off
inline constexpr std::string_view kTokenSpellings[] = {
    // Tokens whose text varies.
    "<end>", "<illegal>", "<name>", "<private>", "<number>", "<string>", "<regexp>",
    "<template>", "<template head>", "<template middle>", "<template tail>",
    // Punctuators: the commonest first, and each before its prefixes.
    "(", ")", ";", ",", "{", "}", "[", "]", ":", "~", "...", ".", "=>", "===", "==", "=", "++", "+=", "+", "--", "-=", "-",
    "!==", "!=", "!", "<<=", "<<", "<=", "<", ">>>=", ">>>", ">>=", ">>", ">=", ">", "&&=", "&&", "&=", "&", "||=", "||",
    "|=", "|", "?\?=", "??", "?.", "?", "**=", "**", "*=", "*", "/=", "/", "%=", "%", "^=", "^",
    // Words that are names in some places.
    "as", "async", "await", "from", "get", "let", "of", "set", "static", "yield",
    // Reserved words.
    "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete", "do", "else", "enum", "export",
    "extends", "false", "finally", "for", "function", "if", "import", "in", "instanceof", "new", "null", "return", "super",
    "switch", "this", "throw", "true", "try", "typeof", "var", "void", "while", "with",
};
// clang-format on

/// An index into kTokenSpellings.
using TokenKind = uint8_t;

template <Spelling Word>
constexpr TokenKind operator""_t() {
  constexpr TokenKind kKind = index_in(kTokenSpellings, Word.view());
  static_assert(kKind < std::size(kTokenSpellings));
  return kKind;
}

inline constexpr TokenKind kFirstPunctuator = "("_t;
inline constexpr TokenKind kFirstContextualWord = "as"_t;
inline constexpr TokenKind kFirstReservedWord = "break"_t;

/// The kind of a keyword, or else of a name.
inline TokenKind kind_of_word(std::string_view word) {
  TokenKind kind = index_in(kTokenSpellings, word, kFirstContextualWord);
  return kind < std::size(kTokenSpellings) ? kind : "<name>"_t;
}

struct Token {
  Span span;
  /// The index of the bracket that it closes or lies within; 0 at the top level.
  uint32_t opener = 0;
  TokenKind kind = "<end>"_t;
  bool newline_before = false;
  /// An operator can follow it, so a `/` after it divides.
  bool ends_operand = false;
  /// It starts with a `/` that the tokens before it did not settle as division or a regular expression.
  bool is_guess = false;

  /// Repairs: how the outline shows this token, so that the grammar reads it as the language does.
  bool shown_as_name = false;
  bool shown_as_const = false;
  bool joined_to_previous_line = false;
  bool semicolon_after = false;

  template <typename... Kinds>
  bool is(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }
  bool is_contextual_word() const { return kind >= kFirstContextualWord && kind < kFirstReservedWord; }
  bool is_reserved_word() const { return kind >= kFirstReservedWord; }
  bool is_name() const { return kind == "<name>"_t || is_contextual_word(); }
  bool is_word() const { return is_name() || is_reserved_word(); }
  bool starts_template() const { return is("<template>"_t, "<template head>"_t); }
};

/// A source's tokens between two "<end>" tokens, so that each has neighbours. They stop after an "<illegal>" one.
struct Tokens {
  const Source* source = nullptr;
  std::vector<Token> list;
  /// The first `<!--` or `-->` comment; empty if there is none.
  Span html_comment;
  /// What is wrong with the "<illegal>" token.
  std::string_view illegal_reason;

  Token& operator[](uint32_t index) { return list[index]; }
  const Token& operator[](uint32_t index) const { return list[index]; }
  uint32_t end_index() const { return static_cast<uint32_t>(list.size()) - 1; }
  Site site(uint32_t index) const { return {source, list[index].span}; }
  std::string_view text(uint32_t index) const { return source->text(list[index].span); }
};

/// Splits `text`, which is the text of `source` or a copy with its types blanked. Throws only at a limit.
Tokens tokenize(const Source& source, std::string_view text);

}  // namespace tickorder::analyzer
