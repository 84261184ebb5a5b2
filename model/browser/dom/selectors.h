#pragma once

#include "model/browser/dom/node.h"

namespace tickorder::browser {

/// A list of simple CSS selectors.
class Selector {
 public:
  static constexpr std::string_view kHint =
      "A selector may use tags, #id, .class, [name], [name=value], :first-child, :last-child, :nth-child(2), spaces, > "
      "and commas.";

  /// Nothing if it is malformed, or uses more than kHint lists.
  static std::optional<Selector> parse(std::string_view text);
  /// The first argument of a call. Refuses what parse() does not take.
  static js::Result<Selector> argument(js::Vm& vm, const js::Call& call);
  static Selector of_tag(const std::string& tag);
  static Selector of_classes(std::string_view names);

  bool matches(js::Vm& vm, const Node& node) const;
  Node* first_in(js::Vm& vm, const Node& root) const;
  std::vector<Node*> all_in(js::Vm& vm, const Node& root) const;
  /// Equal for selectors that were made from the same text in the same way.
  uint64_t hash() const { return m_hash; }

 private:
  friend class SelectorReader;

  struct Test {
    enum class Kind : uint8_t { Tag, Class, HasAttribute, Attribute, NthChild, LastChild };
    Kind kind;
    std::string name;
    std::string value;
  };
  struct Compound {
    std::vector<Test> tests;
    /// It follows a `>`.
    bool is_child = false;
  };
  using Chain = std::vector<Compound>;

  static bool passes(js::Vm& vm, const Test& test, const Node& element);
  static bool matches_chain(js::Vm& vm, std::span<const Compound> chain, const Node& node);

  std::vector<Chain> m_chains;
  uint64_t m_hash = 0;
};

}  // namespace tickorder::browser
