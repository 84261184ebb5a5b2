#include "analyzer/syntax/lowering.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {

Node* Lowering::target(const Syntax& syntax, const Binder& binder) {
  if (syntax.is("array_pattern"_r)) return array_pattern(syntax, binder);
  if (syntax.is("object_pattern"_r)) return object_pattern(syntax, binder);
  if (syntax.is("rest_pattern"_r)) unexpected(syntax.first);
  if (!binder.kind) return simple_target(syntax, "Invalid destructuring assignment target");
  if (syntax.child_count > 0) fail(syntax, "Illegal property in declaration context");
  return bound_name(syntax, binder);
}

Identifier* Lowering::bound_name(const Syntax& syntax, const Binder& binder) {
  Identifier* node = identifier(syntax);
  check_assignable(node->name, node->span);
  BindingKind kind = binder.kind.value_or(BindingKind::Var);
  bool is_lexical = binder.ready != 0 && kind != BindingKind::Var && kind != BindingKind::Parameter;
  if (is_lexical && node->name == u"let") {
    fail(syntax, "let is disallowed as a lexically bound name");
  }
  m_scopes.declare(*node, kind, binder.ready);
  // A `var` is assigned like any variable: a `with` object or a catch parameter may come between.
  if (kind == BindingKind::Var) m_scopes.use(*node, ScopeBuilder::Use::Write);
  if (m_context.in_export) add_export(node->name, node->span);
  return node;
}

Node* Lowering::simple_target(const Syntax& syntax, const char* complaint) {
  if (syntax.is("identifier"_r, "shorthand_property_identifier_pattern"_r)) {
    return reference(syntax, ScopeBuilder::Use::Write);
  }
  if (syntax.is("parenthesized_expression"_r)) {
    Node* node = simple_target(syntax.child(), complaint);
    node->parenthesized = true;
    return node;
  }
  Node* node = expression(syntax);
  if (node->is<Call>()) throw assignment_to_call(site(syntax));
  if (!node->is<Member>()) fail(syntax, complaint);
  return node;
}

Node* Lowering::pattern_element(const Syntax& syntax, const Binder& binder) {
  if (!syntax.is("assignment_pattern"_r, "object_assignment_pattern"_r)) return target(syntax, binder);
  auto* node = make<Defaulted>(syntax);
  node->target = target(syntax.child(), binder);
  node->value = expression(syntax.child(1));
  return node;
}

Node* Lowering::rest_target(const Syntax& syntax, const Binder& binder, const char* complaint) {
  if (m_tokens[syntax.last + 1].is(","_t)) fail(syntax, complaint);
  return target(syntax.child(), binder);
}

Node* Lowering::array_pattern(const Syntax& syntax, const Binder& binder) {
  auto* node = make<ArrayPattern>(syntax);
  std::vector<Node*> elements;
  for (const Syntax* child : elements_with_holes(syntax)) {
    if (child && child->is("rest_pattern"_r)) {
      node->rest = rest_target(*child, binder, "Rest element must be last element");
    } else {
      elements.push_back(child ? pattern_element(*child, binder) : nullptr);
    }
  }
  node->elements = list(elements);
  return node;
}

Node* Lowering::object_pattern(const Syntax& syntax, const Binder& binder) {
  reject_stray_commas(syntax);
  auto* node = make<ObjectPattern>(syntax);
  std::vector<Property*> properties;
  for (const Syntax& child : syntax) {
    if (child.is("rest_pattern"_r)) {
      if (child.child().is("array_pattern"_r, "object_pattern"_r)) unexpected(child.first + 1);
      node->rest = rest_target(child, binder, "Rest element must be last element");
      continue;
    }
    Property* property = properties.emplace_back(m_tree.arena.make<Property>());
    property->span = span(child);
    property->key = public_key(child.child_count > 0 ? child.child() : child);
    property->value = pattern_element(child.is("pair_pattern"_r) ? child.child(1) : child, binder);
  }
  node->properties = list(properties);
  return node;
}

}  // namespace tickorder::analyzer
