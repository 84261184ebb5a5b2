#include "cli/input/markdown.h"

#include <cmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <memory>
#include <optional>
#include <utility>

#include "analyzer/diagnostic.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

std::string_view literal_of(cmark_node* node) { return cmark_node_get_literal(node); }

bool opens_fence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

/// "js" from `js run`, `JS`, `js{1,3}`, `{.js}`, `js:title.js` or `language-js`. A title can name the module kind.
std::string label_of(std::string_view info) {
  std::string word = ascii_lower(info.substr(0, info.find_first_of(" \t")));
  if (word.ends_with(".mjs") || word.ends_with(".cjs")) return word.substr(word.size() - 3);
  word.erase(0, word.starts_with("language-") ? word.find('-') + 1 : word.find_first_not_of("{."));
  return {word.begin(), std::ranges::find_if(word, [](unsigned char c) { return std::ispunct(c) != 0; })};
}

std::optional<std::string_view> directive_in(std::string_view comment) {
  constexpr std::string_view kPrefix = "tickorder:";
  if (!comment.starts_with("<!--")) return std::nullopt;
  std::string_view body = trim(comment.substr(4, comment.find("-->", 4) - 4));
  if (!body.starts_with(kPrefix)) return std::nullopt;
  return trim(body.substr(kPrefix.size()));
}

std::string without_tags(std::string_view html) {
  std::string text;
  for (size_t open = 0; (open = html.find('<')) != std::string_view::npos;) {
    text += html.substr(0, open);
    std::string_view closer = html.substr(open).starts_with("<!--") ? "-->" : ">";
    size_t close = html.find(closer, open);
    html.remove_prefix(close == std::string_view::npos ? html.size() : close + closer.size());
  }
  return text += html;
}

class Reader {
 public:
  /// `text` begins after `lines_before` lines of its document, and `indent` columns were cut from each of its own.
  Reader(std::vector<Element>& elements, std::string_view text, uint32_t lines_before, uint32_t indent)
      : m_elements(elements),
        m_text(text),
        m_lines(split_lines(text)),
        m_lines_before(lines_before),
        m_indent(indent) {}

  void read() {
    std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
        cmark_parse_document(m_text.data(), m_text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root.get()), cmark_iter_free);
    for (cmark_event_type event; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
      if (event == CMARK_EVENT_ENTER) enter(cmark_iter_get_node(walk.get()));
    }
  }

 private:
  void enter(cmark_node* node) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING: return begin_prose(Element::Kind::Heading, node);
      case CMARK_NODE_PARAGRAPH: return begin_prose(Element::Kind::Prose, node);
      case CMARK_NODE_THEMATIC_BREAK: return add(Element::Kind::Rule, node, "");
      case CMARK_NODE_CODE_BLOCK: return add_code(node);
      case CMARK_NODE_HTML_BLOCK: return add_html(node);
      case CMARK_NODE_TEXT: return append(literal_of(node));
      case CMARK_NODE_CODE: return append("`" + std::string(literal_of(node)) + "`");
      case CMARK_NODE_SOFTBREAK:
      case CMARK_NODE_LINEBREAK: return append("\n");
      case CMARK_NODE_HTML_INLINE:
        if (auto directive = directive_in(literal_of(node))) add(Element::Kind::Directive, node, *directive);
        return append(literal_of(node).starts_with("<br") ? "\n" : "");
      default: return;
    }
  }

  void add(Element::Kind kind, cmark_node* node, std::string_view text) {
    m_elements.push_back({kind, std::string(text), m_lines_before + cmark_node_get_start_line(node)});
  }

  void begin_prose(Element::Kind kind, cmark_node* node) {
    m_prose = m_elements.size();
    add(kind, node, "");
    m_elements.back().is_list_item =
        !cmark_node_previous(node) && cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM;
  }

  void append(std::string_view text) { m_elements[m_prose].text += text; }

  void add_html(cmark_node* node) {
    std::string_view html = trim(literal_of(node));
    if (auto directive = directive_in(html)) return add(Element::Kind::Directive, node, *directive);
    std::string text = without_tags(html);
    if (!trim(text).empty()) add(Element::Kind::Prose, node, trim(text));
  }

  void add_code(cmark_node* node) {
    std::string_view code = literal_of(node);
    std::string_view info = cmark_node_get_fence_info(node);
    uint32_t line = cmark_node_get_start_line(node);
    uint32_t column = cmark_node_get_start_column(node) - 1;
    std::string_view first = trim(m_lines[line - 1].substr(std::min<size_t>(column, m_lines[line - 1].size())));
    bool is_fenced = !info.empty() || (opens_fence(first) && first != trim(code.substr(0, code.find('\n'))));
    // A fence that is indented too far is not one to CommonMark, but its author meant it as one.
    if (!is_fenced && opens_fence(first) && m_indent == 0) {
      return Reader(m_elements, code, line - 1, std::max(column, 1u)).read();
    }
    m_elements.push_back(
        {Element::Kind::Code, std::string(code), m_lines_before + line + is_fenced, label_of(info), m_indent + column});
  }

  std::vector<Element>& m_elements;
  std::string_view m_text;
  std::vector<std::string_view> m_lines;
  uint32_t m_lines_before;
  uint32_t m_indent;
  /// The element that inline text goes to.
  size_t m_prose = 0;
};

}  // namespace

std::vector<Element> read_markdown(std::string_view text, std::string_view name) {
  auto is_mark = [](char c) { return std::string_view("\r\n>-+*_[`<&\\.)").find(c) != std::string_view::npos; };
  if (text.size() > kMaxMarkdownMarks && std::cmp_greater(std::ranges::count_if(text, is_mark), kMaxMarkdownMarks)) {
    throw Diagnostic{Diagnostic::Kind::Limit,
                     fmt::format("{} has more than {} line ends and marks of Markdown", name, kMaxMarkdownMarks),
                     {},
                     "split it into several files"};
  }
  std::vector<Element> elements;
  Reader(elements, text, 0, 0).read();
  return elements;
}

}  // namespace tickorder::cli
