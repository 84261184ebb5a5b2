#include "model/browser/dom/selectors.h"

#include "model/browser/interface.h"

namespace tickorder::browser {

using namespace js;

class SelectorReader {
 public:
  explicit SelectorReader(std::string_view text) : m_rest(text) {}

  std::optional<Selector> read() {
    Selector selector;
    selector.m_hash = std::hash<std::string_view>()(m_rest);
    do {
      if (!read_chain(selector.m_chains.emplace_back())) return std::nullopt;
    } while (take(","));
    return selector;
  }

 private:
  using Kind = Selector::Test::Kind;
  /// Matching recurs once for each part.
  static constexpr size_t kLongestChain = 32;

  bool take(std::string_view text) {
    if (!m_rest.starts_with(text)) return false;
    m_rest.remove_prefix(text.size());
    return true;
  }
  std::string take_before(size_t end) {
    std::string_view taken = m_rest.substr(0, end);
    m_rest.remove_prefix(taken.size());
    return std::string(taken);
  }
  bool skip_spaces() { return !take_before(m_rest.find_first_not_of(kHtmlSpaces)).empty(); }

  /// Empty if there is none.
  std::string name() {
    auto is_digit = [](unsigned char letter) { return std::isdigit(letter) != 0; };
    auto is_part = [](unsigned char letter) {
      return std::isalnum(letter) || letter == '-' || letter == '_' || letter > 127;
    };
    std::string_view start = m_rest.substr(m_rest.starts_with('-') ? 1 : 0);
    if (start.empty() || is_digit(start.front())) return {};
    return take_before(std::ranges::find_if_not(m_rest, is_part) - m_rest.begin());
  }

  std::optional<Selector::Test> attribute_test() {
    Selector::Test test{Kind::HasAttribute, in_lower_case(name())};
    if (take("=")) {
      test.kind = Kind::Attribute;
      std::string quote = take("'") ? "'" : take("\"") ? "\"" : "";
      test.value = quote.empty() ? name() : take_before(m_rest.find_first_of(quote + "\\\n"));
      if (quote.empty() ? test.value.empty() : !take(quote)) return std::nullopt;
    }
    return take("]") ? std::optional(test) : std::nullopt;
  }

  std::optional<Selector::Test> next_test() {
    if (take("#")) {
      std::string id = name();
      return Selector::Test{Kind::Attribute, id.empty() ? "" : "id", id};
    }
    if (take(".")) return Selector::Test{Kind::Class, name()};
    if (take("[")) return attribute_test();
    if (take(":first-child")) return Selector::Test{Kind::NthChild, "1"};
    if (take(":last-child")) return Selector::Test{Kind::LastChild, "last"};
    if (!take(":nth-child(")) return std::nullopt;
    std::string place = take_before(m_rest.find_first_not_of("0123456789"));
    return !place.starts_with('0') && take(")") ? std::optional(Selector::Test{Kind::NthChild, place}) : std::nullopt;
  }

  bool read_compound(Selector::Compound& compound) {
    bool is_any = take("*");
    if (std::string tag = is_any ? "" : name(); !tag.empty()) compound.tests.push_back({Kind::Tag, in_lower_case(tag)});
    while (m_rest.find_first_of("#.[:") == 0) {
      std::optional<Selector::Test> test = next_test();
      if (!test || test->name.empty()) return false;
      compound.tests.push_back(std::move(*test));
    }
    return is_any || !compound.tests.empty();
  }

  bool read_chain(Selector::Chain& chain) {
    for (bool is_child = false; chain.size() < kLongestChain;) {
      skip_spaces();
      if (!read_compound(chain.emplace_back(Selector::Compound{.is_child = is_child}))) return false;
      bool has_space = skip_spaces();
      if (m_rest.empty() || m_rest.starts_with(',')) return true;
      is_child = take(">");
      if (!is_child && !has_space) return false;
    }
    return false;
  }

  std::string_view m_rest;
};

std::optional<Selector> Selector::parse(std::string_view text) { return SelectorReader(text).read(); }

Result<Selector> Selector::argument(Vm& vm, const Call& call) {
  TRY(require_arguments(vm, call, 1));
  std::string text = TRY(to_utf8(vm, call[0]));
  vm.spend(text.size());
  std::optional<Selector> selector = parse(text);
  if (!selector) vm.refuse(fmt::format("the selector '{}'", text), std::string(kHint));
  return std::move(*selector);
}

Selector Selector::of_tag(const std::string& tag) {
  Selector selector;
  selector.m_hash = std::hash<std::string>()("<" + tag);
  Compound& compound = selector.m_chains.emplace_back().emplace_back();
  if (tag != "*") compound.tests.push_back({Test::Kind::Tag, in_lower_case(tag)});
  return selector;
}

Selector Selector::of_classes(std::string_view names) {
  Selector selector;
  selector.m_hash = std::hash<std::string_view>()(names);
  Compound compound;
  for (std::string_view name : words_of(names)) compound.tests.push_back({Test::Kind::Class, std::string(name)});
  if (!compound.tests.empty()) selector.m_chains.push_back({std::move(compound)});
  return selector;
}

bool Selector::passes(Vm& vm, const Test& test, const Node& element) {
  auto elements_towards = [&](Node* Node::*side) {
    size_t count = 0;
    for (const Node* sibling = element.*side; sibling; sibling = sibling->*side) {
      vm.spend(1);
      count += sibling->is_element() ? 1 : 0;
    }
    return count;
  };
  switch (test.kind) {
    case Test::Kind::Tag: return element.is(test.name);
    case Test::Kind::Class: return is_among(test.name, known_attribute(vm, element, "class"));
    case Test::Kind::HasAttribute: return element.attribute(test.name) != nullptr;
    case Test::Kind::NthChild: return std::to_string(elements_towards(&Node::previous) + 1) == test.name;
    case Test::Kind::LastChild: return elements_towards(&Node::next) == 0;
    case Test::Kind::Attribute: break;
  }
  return element.attribute(test.name) && known_attribute(vm, element, test.name) == test.value;
}

bool Selector::matches_chain(Vm& vm, std::span<const Compound> chain, const Node& node) {
  const Compound& last = chain.back();
  vm.spend(1 + last.tests.size());
  auto holds = [&](const Test& test) { return passes(vm, test, node); };
  if (!node.is_element() || !std::ranges::all_of(last.tests, holds)) return false;
  if (chain.size() == 1) return true;
  for (const Node* above = node.parent; above; above = last.is_child ? nullptr : above->parent) {
    if (matches_chain(vm, chain.first(chain.size() - 1), *above)) return true;
  }
  return false;
}

bool Selector::matches(Vm& vm, const Node& node) const {
  return std::ranges::any_of(m_chains, [&](const Chain& chain) { return matches_chain(vm, chain, node); });
}

Node* Selector::first_in(Vm& vm, const Node& root) const {
  return find_descendant(vm, root, [&](const Node& node) { return matches(vm, node); });
}

std::vector<Node*> Selector::all_in(Vm& vm, const Node& root) const {
  std::vector<Node*> found;
  find_descendant(vm, root, [&](Node& node) {
    if (matches(vm, node)) found.push_back(&node);
    return false;
  });
  return found;
}

}  // namespace tickorder::browser
