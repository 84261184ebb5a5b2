#include "analyzer/syntax/lowering.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {
namespace {

bool is_link(const Syntax& syntax) {
  return syntax.is("member_expression"_r, "subscript_expression"_r, "call_expression"_r);
}

}  // namespace

Node* Lowering::expression(const Syntax& syntax) {
  switch (syntax.rule) {
    case "identifier"_r: return reference(syntax, ScopeBuilder::Use::Read);
    case "this"_r: return this_expression(syntax);
    case "null"_r: return make<Null>(syntax);
    case "true"_r:
    case "false"_r: {
      auto* node = make<Boolean>(syntax);
      node->value = syntax.is("true"_r);
      return node;
    }
    case "number"_r: return number(syntax);
    case "string"_r: return string(syntax);
    case "regex"_r: return regexp(syntax);
    case "template_string"_r: return template_literal(syntax, false);
    case "array"_r: return array(syntax);
    case "object"_r: return object(syntax);
    case "meta_property"_r: return meta_property(syntax);
    case "function_expression"_r:
    case "generator_function"_r: return function(syntax, ScopeBuilder::Naming::Expression);
    case "arrow_function"_r: return arrow(syntax);
    case "class"_r: return class_definition(syntax);
    case "parenthesized_expression"_r: {
      Node* node = expression(syntax.child());
      node->parenthesized = true;
      return node;
    }
    case "sequence_expression"_r: {
      auto* node = make<Sequence>(syntax);
      node->expressions = map(syntax, [&](const Syntax& child) { return expression(child); });
      return node;
    }
    case "member_expression"_r:
    case "subscript_expression"_r:
    case "call_expression"_r: return chain(syntax);
    case "new_expression"_r: return new_expression(syntax);
    case "unary_expression"_r: return unary(syntax);
    case "update_expression"_r: return update(syntax);
    case "binary_expression"_r: return binary(syntax);
    case "ternary_expression"_r: return conditional(syntax);
    case "assignment_expression"_r:
    case "augmented_assignment_expression"_r: return assignment(syntax);
    case "await_expression"_r: return await(syntax);
    case "yield_expression"_r: return yield(syntax);
    case "super"_r: fail(syntax, "'super' keyword unexpected here");
    default: throw diagnose_offending_token(m_tokens, syntax.first, Language::JavaScript);  // JSX.
  }
}

Node* Lowering::element(const Syntax& syntax) {
  if (!syntax.is("spread_element"_r)) return expression(syntax);
  auto* node = make<Spread>(syntax);
  node->argument = expression(syntax.child());
  return node;
}

List<Node> Lowering::arguments(const Syntax& syntax) {
  reject_stray_commas(syntax);
  return map(syntax, [&](const Syntax& child) { return element(child); });
}

Node* Lowering::this_expression(const Syntax& syntax) {
  auto* node = make<This>(syntax);
  node->binding = m_scopes.use_implicit(BindingKind::This);
  return node;
}

Node* Lowering::meta_property(const Syntax& syntax) {
  if (m_tokens[syntax.first].is("import"_t)) {
    if (m_goal != Goal::Module) fail(syntax, "Cannot use 'import.meta' outside a module");
    note(Feature::ModuleSyntax, span(syntax));
    return make<ImportMeta>(syntax);
  }
  if (!m_context.allows_new_target) fail(syntax, "new.target expression is not allowed here");
  auto* node = make<NewTarget>(syntax);
  node->binding = m_scopes.use_implicit(BindingKind::NewTarget);
  return node;
}

Node* Lowering::chain(const Syntax& syntax) {
  bool is_optional = false;
  Node* last_link = link(syntax, is_optional);
  if (!is_optional) return last_link;
  auto* node = make<Chain>(syntax);
  node->expression = last_link;
  return node;
}

/// `is_optional` is set if this link or one before it has a `?.`.
Node* Lowering::link(const Syntax& syntax, bool& is_optional) {
  return syntax.is("call_expression"_r) ? call(syntax, is_optional) : member(syntax, is_optional);
}

/// The object or the callee of a link.
Node* Lowering::link_base(const Syntax& syntax, bool& is_optional) {
  const Syntax& base = syntax.child();
  const Token& next = m_tokens[base.last + 1];
  if (base.is("super"_r) && next.is("("_t, "["_t, "."_t)) return super(base, next.is("("_t));
  Node* node = is_link(base) ? link(base, is_optional) : left_hand_side(base);
  if (next.is("?."_t)) {
    if (base.is("new_expression"_r) && base.child_count == 1)
      fail(next.span, "Invalid optional chain from new expression");
    note(Feature::OptionalChaining, next.span);
    is_optional = true;
  }
  return node;
}

Node* Lowering::member(const Syntax& syntax, bool& is_optional) {
  const Syntax& name = syntax.last_child();
  auto* node = make<Member>(syntax);
  node->object = link_base(syntax, is_optional);
  node->optional = m_tokens[syntax.child().last + 1].is("?."_t);
  node->property = syntax.is("subscript_expression"_r) ? Key{expression(name), true} : key(name);
  if (node->object->is<Super>() && node->property.node->is<PrivateName>()) fail(name, "Unexpected private field");
  return node;
}

Node* Lowering::call(const Syntax& syntax, bool& is_optional) {
  if (syntax.child().is("import"_r)) return import_call(syntax);
  Node* callee = link_base(syntax, is_optional);
  const Syntax& operands = syntax.last_child();
  if (operands.is("template_string"_r)) {
    if (is_optional) fail(operands, "Invalid tagged template on optional chain");
    auto* node = make<TaggedTemplate>(syntax);
    node->tag = callee;
    node->quasi = template_literal(operands, true);
    return node;
  }
  auto* node = make<Call>(syntax);
  node->callee = callee;
  node->optional = m_tokens[operands.first - 1].is("?."_t);
  node->arguments = arguments(operands);
  if (!node->optional && callee->is<Identifier>() && callee->as<Identifier>().name == u"eval") {
    m_scopes.use_as_eval(callee->as<Identifier>());
  }
  return node;
}

Node* Lowering::super(const Syntax& syntax, bool is_call) {
  if (is_call ? !m_context.allows_super_call : !m_context.allows_super_property) {
    fail(syntax, "'super' keyword unexpected here");
  }
  auto* node = make<Super>(syntax);
  node->this_value = m_scopes.use_implicit(BindingKind::This);
  if (is_call) {
    node->callee = m_scopes.use_implicit(BindingKind::Callee);
    node->new_target = m_scopes.use_implicit(BindingKind::NewTarget);
  } else {
    node->home_object = m_scopes.use_implicit(BindingKind::HomeObject);
  }
  return node;
}

Node* Lowering::import_call(const Syntax& syntax) {
  const Syntax& operands = syntax.last_child();
  if (operands.child_count == 0) fail(syntax, "import() requires a specifier");
  if (operands.child_count > 2) unexpected(operands.child(2).first);
  reject_stray_commas(operands);
  note(Feature::DynamicImport, span(syntax));
  if (m_tokens[operands.child().last + 1].is(","_t)) note(Feature::ImportAttributes, span(syntax));
  auto* node = make<ImportCall>(syntax);
  node->specifier = expression(operands.child());
  if (operands.child_count == 2) node->options = expression(operands.child(1));
  return node;
}

Node* Lowering::new_expression(const Syntax& syntax) {
  const Syntax& callee = syntax.child();
  auto* node = make<New>(syntax);
  node->callee = left_hand_side(callee);
  for (const Syntax* part = &callee; is_link(*part); part = &part->child()) {
    const Token& next = m_tokens[part->child().last + 1];
    if (next.is("?."_t)) fail(next.span, "Invalid optional chain from new expression");
    if (part->child().is("import"_r)) fail(*part, "Cannot use new with import");
    if (next.is("("_t)) refuse(syntax, "this form of new expression");
  }
  if (syntax.child_count == 2) node->arguments = arguments(syntax.child(1));
  return node;
}

}  // namespace tickorder::analyzer
