#include <fmt/core.h>

#include <string>
#include <utility>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/characters.h"
#include "analyzer/syntax/limits.h"
#include "analyzer/syntax/token.h"

namespace tickorder::analyzer {
namespace {

constexpr std::string_view kInvalidToken = "Invalid or unexpected token";

class Tokenizer {
 public:
  Tokenizer(const Source& source, std::string_view text) : m_text(text) { m_tokens.source = &source; }

  Tokens run() {
    m_tokens.list.reserve(m_text.size() / 3 + 2);
    m_tokens.list.emplace_back();
    if (rest().starts_with("\xEF\xBB\xBF")) m_at = 3;
    if (rest().starts_with("#!")) skip_line();
    do {
      m_token = {.opener = m_opener};
      skip_gap();
      m_token.span.begin = m_at;
      m_token.kind = at_end() || previous().is("<illegal>"_t) ? "<end>"_t : scan();
      m_token.span.end = m_at;
      m_token.ends_operand = ends_operand();
      track_brackets();
      if (m_tokens.list.size() > kMaxTokens + m_token.is("<end>"_t))
        exceed_limit(fmt::format("the source has more than {} tokens", kMaxTokens));
      m_tokens.list.push_back(m_token);
    } while (!m_token.is("<end>"_t));
    // An error at the end of the input is shown after the last token, not on a blank line.
    uint32_t last_end = m_tokens[m_tokens.end_index() - 1].span.end;
    m_tokens.list.back().span = {last_end, last_end};
    return std::move(m_tokens);
  }

 private:
  bool at_end() const { return m_at >= m_text.size(); }
  std::string_view rest() const { return m_text.substr(m_at); }
  char peek(uint32_t ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
  Character character() const { return at_end() ? Character{} : first_character(rest()); }
  const Token& previous() const { return m_tokens.list.back(); }

  bool take(char c) {
    if (peek() != c) return false;
    ++m_at;
    return true;
  }

  TokenKind illegal(std::string_view reason) {
    m_tokens.illegal_reason = reason;
    return "<illegal>"_t;
  }

  [[noreturn]] void exceed_limit(std::string message) const {
    throw Diagnostic{Diagnostic::Kind::Limit, std::move(message), {m_tokens.source, m_token.span}};
  }

  void skip_line() {
    for (Character c = character(); !at_end() && !is_line_end(c.value); c = character()) m_at += c.size;
  }

  bool skip_block_comment() {
    size_t end = m_text.find("*/", m_at + 2);
    if (end == std::string_view::npos) return false;
    for (Character c = character(); m_at < end && !m_token.newline_before; m_at += c.size, c = character()) {
      m_token.newline_before = is_line_end(c.value);
    }
    m_at = static_cast<uint32_t>(end) + 2;
    return true;
  }

  bool at_html_comment() const {
    if (peek() == '<') return rest().starts_with("<!--");
    return peek() == '-' && (m_token.newline_before || m_tokens.list.size() == 1) && rest().starts_with("-->");
  }

  void skip_gap() {
    while (!at_end()) {
      if (take(' ')) continue;
      Character c = character();
      if (is_line_end(c.value) || is_blank(c.value)) {
        m_token.newline_before |= is_line_end(c.value);
        m_at += c.size;
      } else if (c.value == '/' && peek(1) == '/') {
        skip_line();
      } else if (at_html_comment()) {
        if (m_tokens.html_comment == Span{}) m_tokens.html_comment = {m_at, m_at + 3};
        skip_line();
      } else if (c.value != '/' || peek(1) != '*' || !skip_block_comment()) {
        return;
      }
    }
  }

  TokenKind scan() {
    Character c = character();
    if (is_name_start(c.value) || c.value == '\\') return scan_word();
    if (is_digit(c.value) || (c.value == '.' && is_digit(peek(1)))) return scan_number();
    if (c.value == '"' || c.value == '\'') return scan_string();
    if (c.value == '`') return scan_template("<template head>"_t, "<template>"_t);
    if (c.value == '}' && m_tokens[m_opener].is("<template head>"_t)) {
      return scan_template("<template middle>"_t, "<template tail>"_t);
    }
    if (c.value == '/') return scan_slash();
    if (take('#')) return scan_word() == "<illegal>"_t ? "<illegal>"_t : "<private>"_t;
    return scan_punctuator();
  }

  TokenKind scan_word() {
    uint32_t begin = m_at;
    while (!at_end()) {
      bool is_escape = peek() == '\\';
      Character c = is_escape ? unicode_escape(rest()) : character();
      if (m_at == begin ? is_name_start(c.value) : is_name_part(c.value)) {
        m_at += c.size;
        continue;
      }
      if (c.value >= 0x80 && !is_assigned(c.value)) refuse_character(c);
      if (!is_escape) break;
      ++m_at;
      return illegal(peek() == 'u' ? "Invalid Unicode escape sequence" : kInvalidToken);
    }
    if (m_at == begin) return illegal(kInvalidToken);
    return previous().is("."_t, "?."_t) ? "<name>"_t : kind_of_word(m_text.substr(begin, m_at - begin));
  }

  [[noreturn]] void refuse_character(Character c) const {
    throw Diagnostic{Diagnostic::Kind::Unmodelled,
                     fmt::format("the character U+{:04X} in a name", static_cast<uint32_t>(c.value)),
                     {m_tokens.source, {m_at, m_at + c.size}}};
  }

  /// False unless there is a digit. A separator must stand between two.
  bool skip_digits(int radix) {
    uint32_t begin = m_at;
    while (digit_value(peek()) < radix || (peek() == '_' && m_at > begin && digit_value(peek(1)) < radix)) ++m_at;
    return m_at > begin;
  }

  bool skip_fraction_and_exponent() {
    if (take('.')) skip_digits(10);
    if (!take('e') && !take('E')) return true;
    if (!take('+')) take('-');
    return skip_digits(10);
  }

  bool skip_number() {
    if (peek() == '0' && (is_digit(peek(1)) || peek(1) == '_')) {
      bool is_octal = true;
      for (; is_digit(peek()); ++m_at) is_octal &= peek() < '8';
      return is_octal || skip_fraction_and_exponent();
    }
    int radix = peek() == '0' ? radix_of_prefix(peek(1)) : 10;
    if (radix != 10) m_at += 2;
    bool has_digits = skip_digits(radix);
    if (has_digits && take('n')) return true;
    return radix == 10 ? skip_fraction_and_exponent() : has_digits;
  }

  TokenKind scan_number() {
    bool is_valid = skip_number();
    if (peek() == '_') return illegal("Numeric separators are only allowed between two digits");
    bool runs_on = is_name_start(character().value) || is_digit(peek()) || peek() == '\\';
    return is_valid && !runs_on ? "<number>"_t : illegal(kInvalidToken);
  }

  /// Steps over a byte of a string or a template, or over a backslash and what it escapes.
  void skip_literal_byte() {
    if (take('\\') && rest().starts_with("\r\n")) ++m_at;
    if (!at_end()) ++m_at;
  }

  TokenKind scan_string() {
    char quote = m_text[m_at++];
    while (!take(quote)) {
      if (at_end() || peek() == '\n' || peek() == '\r') return illegal(kInvalidToken);
      skip_literal_byte();
    }
    return "<string>"_t;
  }

  TokenKind scan_template(TokenKind open_kind, TokenKind closed_kind) {
    for (++m_at; !at_end(); skip_literal_byte()) {
      if (take('`')) return closed_kind;
      if (peek() == '$' && peek(1) == '{') {
        m_at += 2;
        return open_kind;
      }
    }
    return illegal("Unexpected end of input");
  }

  TokenKind scan_slash() {
    uint32_t begin = m_at;
    if (peek(1) == '*') {
      m_at += 2;
      return illegal(kInvalidToken);
    }
    bool divides = previous().ends_operand && !(previous().is("}"_t) && m_token.newline_before);
    m_token.is_guess = previous().is("}"_t, "await"_t, "yield"_t, "of"_t) || (divides && m_token.newline_before);
    if (!divides) {
      if (skip_regexp()) return peek() == '\\' ? illegal("Invalid regular expression flags") : "<regexp>"_t;
      if (!m_token.is_guess) return illegal("Invalid regular expression: missing /");
      m_at = begin;
    }
    return scan_punctuator();
  }

  bool skip_regexp() {
    bool in_class = false;
    for (++m_at; in_class || !take('/');) {
      bool is_escaped = take('\\');
      Character c = character();
      if (at_end() || is_line_end(c.value)) return false;
      if (!is_escaped && (c.value == '[' || c.value == ']')) in_class = c.value == '[';
      m_at += c.size;
    }
    for (Character c = character(); is_name_part(c.value); c = character()) m_at += c.size;
    return true;
  }

  TokenKind scan_punctuator() {
    char first = peek();
    for (TokenKind kind = kFirstPunctuator; kind < kFirstContextualWord; ++kind) {
      std::string_view spelling = kTokenSpellings[kind];
      if (spelling[0] != first || !rest().starts_with(spelling) || (kind == "?."_t && is_digit(peek(2)))) continue;
      m_at += spelling.size();
      return kind;
    }
    Character c = character();
    if (!is_assigned(c.value)) refuse_character(c);
    m_at += c.size;
    return illegal(kInvalidToken);
  }

  bool ends_operand() const {
    const Token& before_opener = m_tokens[m_opener ? m_opener - 1 : 0];
    switch (m_token.kind) {
      case ")"_t:
        if (before_opener.is("await"_t)) return !m_tokens[m_opener - 2].is("for"_t);
        return !before_opener.is("if"_t, "while"_t, "for"_t, "with"_t);
      case "}"_t:  // Only an object is taken to be an operand.
        return !before_opener.ends_operand &&
               !before_opener.is("<end>"_t, ")"_t, ";"_t, "{"_t, "}"_t, "=>"_t, "else"_t, "try"_t, "finally"_t);
      case "++"_t:
      case "--"_t:
      case "!"_t:  // TypeScript's `x!`.
        return previous().ends_operand && !m_token.newline_before;
      case "await"_t:
      case "yield"_t:
      case "of"_t: return false;
      default:
        return m_token.is_name() || m_token.is("<private>"_t, "<number>"_t, "<string>"_t, "<regexp>"_t, "<template>"_t,
                                               "<template tail>"_t, "]"_t, "this"_t, "null"_t, "true"_t, "false"_t);
    }
  }

  void track_brackets() {
    if (m_token.is("("_t, "["_t, "{"_t, "<template head>"_t)) {
      m_opener = static_cast<uint32_t>(m_tokens.list.size());
      if (++m_depth > kMaxBrackets) exceed_limit(fmt::format("brackets are nested more than {} deep", kMaxBrackets));
    } else if (m_depth > 0 && m_token.is(")"_t, "]"_t, "}"_t, "<template tail>"_t)) {
      m_opener = m_tokens[m_opener].opener;
      --m_depth;
    }
  }

  std::string_view m_text;
  Tokens m_tokens;
  Token m_token;
  uint32_t m_at = 0;
  uint32_t m_opener = 0;
  uint32_t m_depth = 0;
};

}  // namespace

Tokens tokenize(const Source& source, std::string_view text) { return Tokenizer(source, text).run(); }

}  // namespace tickorder::analyzer
