#include "analyzer/bytecode/queries.h"

#include <algorithm>

namespace tickorder::analyzer {
namespace {

bool may_assign_within(const Node* node, int& budget) {
  if (!node) return false;
  if (--budget < 0) return true;
  auto any = [&](std::initializer_list<const Node*> nodes, List<Node> more = {}) {
    auto assigns = [&](const Node* child) { return may_assign_within(child, budget); };
    return std::any_of(nodes.begin(), nodes.end(), assigns) || std::any_of(more.begin(), more.end(), assigns);
  };
  switch (node->kind) {
    case NodeKind::Identifier:
    case NodeKind::PrivateName:
    case NodeKind::This:
    case NodeKind::Null:
    case NodeKind::Boolean:
    case NodeKind::Number:
    case NodeKind::BigInt:
    case NodeKind::String:
    case NodeKind::Function: return false;
    case NodeKind::Unary: return any({node->as<Unary>().operand});
    case NodeKind::Await: return any({node->as<Await>().argument});
    case NodeKind::Binary: return any({node->as<Binary>().left, node->as<Binary>().right});
    case NodeKind::Logical: return any({node->as<Logical>().left, node->as<Logical>().right});
    case NodeKind::Member: return any({node->as<Member>().object, node->as<Member>().property.node});
    case NodeKind::Call: return any({node->as<Call>().callee}, node->as<Call>().arguments);
    case NodeKind::Conditional: {
      const auto& choice = node->as<Conditional>();
      return any({choice.test, choice.consequent, choice.alternate});
    }
    default: return true;
  }
}

bool is_dotted_names(const Node* node) {
  while (node->is<Member>() && !node->as<Member>().property.computed) node = node->as<Member>().object;
  return node->is<Identifier>() || node->is<This>() || node->is<Super>();
}

}  // namespace

bool is_anonymous_function(const Node& node) {
  return (node.is<Function>() && node.as<Function>().name.empty()) ||
         (node.is<Class>() && node.as<Class>().name.empty());
}

bool may_assign(const Node* node) {
  int budget = 32;
  return may_assign_within(node, budget);
}

Text property_name(const Node& node) {
  if (!node.is<Member>()) return {};
  const Key& key = node.as<Member>().property;
  return !key.computed && key.node->is<String>() ? key.node->as<String>().value : Text();
}

bool is_global_name(const Node& node, Text name) {
  return node.is<Identifier>() && !node.as<Identifier>().binding && node.as<Identifier>().with_objects.empty() &&
         node.as<Identifier>().name == name;
}

bool spells(const Node& node, Text path) {
  size_t dot = path.rfind(u'.');
  if (dot == Text::npos) return node.is<Identifier>() && node.as<Identifier>().name == path;
  return property_name(node) == path.substr(dot + 1) && spells(*node.as<Member>().object, path.substr(0, dot));
}

Span call_span(const Node& callee, Span whole) {
  bool ends_in_name = callee.is<Member>() && !callee.as<Member>().property.computed;
  if (!ends_in_name) return whole;
  uint32_t name = callee.as<Member>().property.node->span.begin;
  // A `.then` that continues on a line of its own is looked for on that line.
  uint32_t gap = name - callee.as<Member>().object->span.end;
  bool is_set_apart = gap > (callee.as<Member>().optional ? 2 : 1);
  return is_dotted_names(&callee) && !is_set_apart ? whole : Span{name, whole.end};
}

}  // namespace tickorder::analyzer
