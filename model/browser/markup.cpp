#include "model/browser/markup.h"

#include <fmt/core.h>
#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

#include "analyzer/diagnostic.h"

namespace tickorder::browser {
namespace {

/// Parsing can take time quadratic in the number of tags.
constexpr ptrdiff_t kMostTags = 5000;
/// Chromium flattens a tree that is a little deeper.
constexpr uint32_t kDeepest = 500;

template <class T>
std::span<T* const> items_of(const GumboVector& vector) {
  return {reinterpret_cast<T* const*>(vector.data), vector.length};
}

std::string tag_of(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  GumboStringPiece name = element.original_tag;
  gumbo_tag_from_original_text(&name);
  return in_lower_case({name.data, name.length});
}

class Flattener {
 public:
  Flattener(std::string_view markup, const Site& site) : m_markup(markup), m_site(site) {}

  void add_children(const GumboVector& children, uint32_t depth) {
    if (depth > kDeepest) refuse(Diagnostic::Kind::Limit, fmt::format("the limit of {} nested elements", kDeepest));
    for (const GumboNode* child : items_of<GumboNode>(children)) {
      if (child->type == GUMBO_NODE_ELEMENT || child->type == GUMBO_NODE_TEMPLATE) {
        add_element(child->v.element, depth);
      } else {
        NodeType type = child->type == GUMBO_NODE_COMMENT ? NodeType::Comment : NodeType::Text;
        nodes.push_back({{.type = type, .text = child->v.text.text}, depth, span_of(child->v.text.original_text)});
      }
    }
  }

  [[noreturn]] void refuse(Diagnostic::Kind kind, std::string what) const {
    throw Diagnostic{kind, std::move(what), m_site};
  }

  std::vector<ParsedNode> nodes;

 private:
  Span span_of(GumboStringPiece piece) const {
    if (piece.length == 0) return {};
    auto begin = static_cast<uint32_t>(piece.data - m_markup.data());
    return {begin, begin + static_cast<uint32_t>(piece.length)};
  }

  void add_element(const GumboElement& element, uint32_t depth) {
    ParsedNode node{{.tag = tag_of(element)}, depth, span_of(element.original_tag)};
    if (is_among(node.data.tag, "svg math template iframe frameset object embed noscript")) {
      if (!m_site.span.end) m_site.span = node.span;
      refuse(Diagnostic::Kind::Unmodelled, fmt::format("the <{}> element", node.data.tag));
    }
    for (const GumboAttribute* attribute : items_of<GumboAttribute>(element.attributes)) {
      node.data.attributes.push_back({attribute->name, attribute->value});
      node.attribute_offsets.push_back(span_of(attribute->original_value).begin);
    }
    nodes.push_back(std::move(node));
    add_children(element.children, depth + 1);
  }

  std::string_view m_markup;
  Site m_site;
};

std::string with_letters_moved(std::string text, char from, char to) {
  for (char& letter : text) {
    if (letter >= from && letter <= from + ('z' - 'a')) letter = static_cast<char>(letter - from + to);
  }
  return text;
}

}  // namespace

const std::string* NodeData::attribute(std::string_view name) const {
  auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found == attributes.end() ? nullptr : &found->value;
}

std::vector<ParsedNode> parse_markup(std::string_view markup, const Site& site, std::string_view context) {
  Flattener flattener(markup, site);
  if (std::ranges::count(markup, '<') > kMostTags) {
    flattener.refuse(Diagnostic::Kind::Limit, fmt::format("the limit of {} tags", kMostTags));
  }
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  if (!context.empty()) options.fragment_context = gumbo_tagn_enum(context.data(), context.size());
  auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, markup.data(), markup.size()), destroy);

  const GumboDocument& document = output->document->v.document;
  flattener.add_children(context.empty() ? document.children : output->root->v.element.children, 0);
  std::vector<ParsedNode>& nodes = flattener.nodes;
  if (context.empty() && document.has_doctype) {
    size_t offset = in_lower_case(std::string(markup)).find("<!doctype");
    auto follows = [&](const ParsedNode& node) { return node.data.is("html") || node.span.begin > offset; };
    nodes.insert(std::ranges::find_if(nodes, follows), {{.type = NodeType::Doctype}});
  }
  return std::move(nodes);
}

std::string in_lower_case(std::string text) { return with_letters_moved(std::move(text), 'A', 'a'); }
std::string in_upper_case(std::string text) { return with_letters_moved(std::move(text), 'a', 'A'); }

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (size_t begin = 0; (begin = text.find_first_not_of(kHtmlSpaces, begin)) != std::string_view::npos;) {
    words.push_back(text.substr(begin, text.find_first_of(kHtmlSpaces, begin) - begin));
    begin += words.back().size();
  }
  return words;
}

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty() || word.find_first_of(kHtmlSpaces) != std::string_view::npos) return false;
  auto is_gap = [&](size_t at) { return at >= words.size() || kHtmlSpaces.find(words[at]) != std::string_view::npos; };
  for (size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + word.size())) {
    if ((at == 0 || is_gap(at - 1)) && is_gap(at + word.size())) return true;
  }
  return false;
}

}  // namespace tickorder::browser
