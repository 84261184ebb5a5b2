#include "cli/input/layout.h"

#include <algorithm>
#include <cctype>

#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

bool is_name_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || c == '$' || c & 0x80; }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }

class Scanner {
 public:
  explicit Scanner(std::string_view text) : m_text(text) { m_layout.code = text; }

  /// Passes over what is not JavaScript.
  void skip_to(size_t end) {
    m_end = end;
    while (m_at < m_end) blank(LineEnd::InMarkup);
  }

  void scan_to(size_t end) {
    m_end = end;
    m_previous = ";";
    while (m_at < m_end) scan_token();
  }

  Layout finish(LineEnd last) {
    m_layout.line_ends.push_back(last);
    return std::move(m_layout);
  }

 private:
  bool sees(std::string_view text) const { return m_text.substr(m_at, m_end - m_at).starts_with(text); }
  bool is_within_line() const { return m_at < m_end && !is_line_end(m_text[m_at]); }

  void advance(LineEnd where) {
    if (is_line_end(m_text[m_at]) && !sees("\r\n")) {
      m_layout.line_ends.push_back(where);
      m_line_has_code = false;
    }
    ++m_at;
  }

  void blank(LineEnd where = LineEnd::InText) {
    if (!is_line_end(m_text[m_at])) m_layout.code[m_at] = ' ';
    advance(where);
  }

  /// One character of a literal, or an escape.
  void blank_character() {
    size_t length = sees("\\\r\n") ? 3 : sees("\\") ? 2 : 1;
    for (; length > 0 && m_at < m_end; --length) blank();
  }

  void scan_token() {
    char c = m_text[m_at];
    if (c == ' ' || c == '\t' || is_line_end(c)) return advance(LineEnd::InCode);
    if (c == '/' && (sees("//") || sees("/*"))) return scan_comment();
    size_t begin = m_at++;
    if (is_name_part(c)) {
      while (m_at < m_end && is_name_part(m_text[m_at])) ++m_at;
    } else if (c == '"' || c == '\'' || (c == '/' && expects_operand())) {
      scan_quoted(c);
    } else if (c == '`' || (c == '}' && m_open.ends_with('$'))) {
      if (c == '}') m_open.pop_back();
      scan_template();
    } else {
      scan_punctuation(c);
    }
    m_previous = m_text.substr(begin, m_at - begin);
    m_line_has_code = true;
  }

  void scan_punctuation(char c) {
    if (c == '(' || c == '{') m_open += c == '(' && is_among(m_previous, "if while for with") ? 'h' : c;
    if ((c == ')' || c == '}') && !m_open.empty()) {
      m_closed_head = m_open.ends_with('h');
      m_open.pop_back();
    }
    if ((c == '+' || c == '-') && sees({&c, 1})) ++m_at;
  }

  /// Whether a slash here begins a regular expression.
  bool expects_operand() const {
    if (m_previous == ")") return m_closed_head;
    if (m_previous.ends_with("${")) return true;
    if (m_previous.size() == 1 && !is_name_part(m_previous[0])) return m_previous != "]";
    return is_among(m_previous, "return typeof case do else in of instanceof new delete void throw yield await");
  }

  void scan_quoted(char delimiter) {
    bool is_in_class = false;
    while (is_within_line() && (m_text[m_at] != delimiter || is_in_class)) {
      if (delimiter == '/' && (sees("[") || sees("]"))) is_in_class = sees("[");
      blank_character();
    }
    if (is_within_line()) ++m_at;
  }

  void scan_template() {
    while (m_at < m_end && !sees("`") && !sees("${")) blank_character();
    if (sees("${")) {
      m_open += '$';
      ++m_at;
    }
    if (m_at < m_end) ++m_at;
  }

  void scan_comment() {
    auto line = static_cast<uint32_t>(m_layout.line_ends.size());
    Comment comment{{static_cast<uint32_t>(m_at)}, line, sees("/*"), m_line_has_code};
    if (comment.is_block) {
      size_t end = std::min(m_text.substr(0, m_end).find("*/", m_at + 2), m_end - 2) + 2;
      while (m_at < end) blank();
    } else {
      while (is_within_line()) blank();
    }
    comment.span.end = m_at;
    m_layout.comments.push_back(comment);
  }

  std::string_view m_text;
  Layout m_layout;
  size_t m_at = 0;
  size_t m_end = 0;
  /// What is open: '(', '{', '$' for a template's substitution, and 'h' for the head of an `if` or a loop.
  std::string m_open;
  std::string_view m_previous;
  bool m_closed_head = false;
  bool m_line_has_code = false;
};

}  // namespace

Layout lay_out(std::string_view text, loop::Language language) {
  Scanner scanner(text);
  if (language != loop::Language::Html) {
    scanner.scan_to(text.size());
    return scanner.finish(LineEnd::InCode);
  }
  std::string lower = ascii_lower(text);
  for (size_t at = 0; (at = lower.find('>', lower.find("<script", at))) != std::string::npos;) {
    scanner.skip_to(at + 1);
    scanner.scan_to(at = std::min(lower.find("</script", at), text.size()));
  }
  scanner.skip_to(text.size());
  return scanner.finish(LineEnd::InMarkup);
}

size_t find_printing_call(std::string_view code) {
  constexpr std::string_view kPrinters =
      "console.log console.error console.warn console.info console.debug console.table console.dir alert "
      "window.alert process.stdout.write process.stderr.write";
  for (size_t at = 0; at < code.size(); ++at) {
    size_t begin = at;
    while (at < code.size() && (is_name_part(code[at]) || code[at] == '.')) ++at;
    bool is_used = at > begin && at < code.size() && (code[at] == '(' || code[at] == ')' || code[at] == ',');
    if (is_used && is_among(code.substr(begin, at - begin), kPrinters)) return begin;
  }
  return std::string_view::npos;
}

}  // namespace tickorder::cli
