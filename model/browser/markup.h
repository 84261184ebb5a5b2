#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/source.h"

/// HTML text as a list of nodes, in document order.
namespace tickorder::browser {

/// As `nodeType` numbers them.
enum class NodeType : uint8_t { Element = 1, Text = 3, Comment = 8, Document = 9, Doctype = 10, Fragment = 11 };

struct Attribute {
  std::string name;
  /// UTF-8 with holes.
  std::string value;
};

/// What a node holds, apart from its place in a tree.
struct NodeData {
  NodeType type = NodeType::Element;
  /// An element's tag, in lower case.
  std::string tag;
  /// Of a text or a comment: UTF-8 with holes.
  std::string text;
  std::vector<Attribute> attributes;

  const std::string* attribute(std::string_view name) const;
  bool is(std::string_view element) const { return tag == element; }
};

struct ParsedNode {
  NodeData data;
  /// Zero for a child of the root.
  uint32_t depth = 0;
  /// Where it begins in the markup, and where the value of each attribute does. Empty for what is only implied.
  Span span;
  std::vector<uint32_t> attribute_offsets;
};

/// With `context`, it is read as that element's innerHTML. Refuses what the DOM here cannot hold, as from `site`.
std::vector<ParsedNode> parse_markup(std::string_view markup, const Site& site, std::string_view context = {});

inline constexpr std::string_view kHtmlSpaces = " \t\n\f\r";
std::string in_lower_case(std::string text);
std::string in_upper_case(std::string text);
std::vector<std::string_view> words_of(std::string_view text);
/// Whether `word` is one of the space-separated `words`.
bool is_among(std::string_view word, std::string_view words);

}  // namespace tickorder::browser
