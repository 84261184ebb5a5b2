#include <fmt/core.h>

#include <utility>

#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/lowering.h"

namespace tickorder::analyzer {

Node* Lowering::loop_body(const Syntax& syntax) {
  bool was_in_loop = std::exchange(m_context.in_loop, true);
  Node* body = statement(syntax, Place::Body);
  m_context.in_loop = was_in_loop;
  return body;
}

Node* Lowering::while_statement(const Syntax& syntax) {
  auto* node = make<While>(syntax);
  node->test = expression(syntax.child().child());
  node->body = loop_body(syntax.child(1));
  return node;
}

Node* Lowering::do_statement(const Syntax& syntax) {
  auto* node = make<DoWhile>(syntax);
  node->body = loop_body(syntax.child());
  node->test = expression(syntax.child(1).child());
  return node;
}

Node* Lowering::for_statement(const Syntax& syntax) {
  auto* node = make<For>(syntax);
  m_scopes.enter(ScopeKind::Loop);
  reject_in_operator(syntax.child());
  node->init = for_clause(syntax.child());
  node->test = for_clause(syntax.child(1));
  if (syntax.child_count == 4) node->update = expression(syntax.child(2));
  node->body = loop_body(syntax.last_child());
  node->scope = m_scopes.leave();
  return node;
}

/// One of the first two, whose semicolons must be written.
Node* Lowering::for_clause(const Syntax& syntax) {
  bool is_declaration = syntax.is("variable_declaration"_r, "lexical_declaration"_r);
  bool is_empty = syntax.is("empty_statement"_r);
  if (!m_tokens[is_declaration || is_empty ? syntax.last : syntax.last + 1].is(";"_t)) unexpected(syntax.last + 1);
  if (is_empty) return nullptr;
  return is_declaration ? variables(syntax, Place::List) : expression(syntax);
}

/// In a loop's first clause, `in` needs brackets around it, or `?` and `:`.
void Lowering::reject_in_operator(const Syntax& initializer) const {
  int open_conditionals = 0;
  for (uint32_t index = initializer.first; index <= initializer.last; ++index) {
    const Token& token = m_tokens[index];
    if (token.opener != initializer.first - 1) continue;
    open_conditionals += token.is("?"_t) - token.is(":"_t);
    if (token.is("in"_t) && open_conditionals == 0) fail(token.span, "Invalid left-hand side in for-loop");
  }
}

Node* Lowering::for_each_statement(const Syntax& syntax) {
  const Syntax& right = syntax.child(syntax.child_count - 2);
  auto* node = make<ForEach>(syntax);
  node->form = m_tokens[right.first - 1].is("in"_t) ? ForEach::Form::In : ForEach::Form::Of;
  if (m_tokens[syntax.first + 1].is("await"_t)) {
    require_await_allowed(syntax.first + 1);
    if (node->form == ForEach::Form::In) unexpected(right.first - 1);
    node->form = ForEach::Form::AwaitOf;
  }
  if (node->form != ForEach::Form::In && right.is("sequence_expression"_r)) unexpected(right.child().last + 1);
  m_scopes.enter(ScopeKind::Loop);
  node->left = for_each_left(syntax, node->form);
  node->right = expression(right);
  node->body = loop_body(syntax.last_child());
  node->scope = m_scopes.leave();
  return node;
}

Node* Lowering::for_each_left(const Syntax& syntax, ForEach::Form form) {
  const Syntax& left = syntax.child();
  bool is_in = form == ForEach::Form::In;
  if (syntax.child_count == 4) {
    if (is_in && !m_context.is_strict && left.is("identifier"_r)) refuse(left, "a for-in variable with an initializer");
    fail(left, fmt::format("for-{} loop variable declaration may not have an initializer", is_in ? "in" : "of"));
  }
  if (m_tokens[left.first - 1].is("("_t)) {
    const Token& first = m_tokens[left.first];
    if (!is_in && first.is("let"_t)) fail(first.span, "The left-hand side of a for-of loop may not be 'let'");
    if (form == ForEach::Form::Of && first.is("async"_t) && left.first == left.last) {
      fail(first.span, "The left-hand side of a for-of loop may not be 'async'");
    }
    if (first.is("let"_t) && m_tokens[left.first + 1].is("["_t)) unexpected(left.first + 2);
    bool destructures = left.is("array_pattern"_r, "object_pattern"_r);
    return destructures ? target(left, {}) : simple_target(left, "Invalid left-hand side in for-loop");
  }
  auto* declaration = make<VariableDeclaration>(left);
  declaration->span.begin = m_tokens[left.first - 1].span.begin;
  auto* declarator = m_tree.arena.make<Declarator>();
  *declarator = {span(left),
                 target(left, {declared_kind(left.first - 1, *declaration), span(syntax.last_child()).begin})};
  if (is_in && m_tokens[left.first - 1].shown_as_const) fail(left, "Invalid 'using' in for-in loop");
  check_resource(*declaration, *declarator->target);
  declaration->declarators = list<Declarator>({declarator});
  return declaration;
}

Node* Lowering::labelled(const Syntax& syntax, Place place) {
  auto* node = make<Labelled>(syntax);
  node->label = checked_name(syntax.first);
  if (find_label(node->label))
    fail(syntax.child(), fmt::format("Label '{}' has already been declared", to_utf8(node->label)));
  const Syntax* inner = &syntax;
  while (inner->is("labeled_statement"_r)) inner = &inner->child(1);
  m_labels.push_back(
      {node->label, inner->is("for_statement"_r, "for_in_statement"_r, "while_statement"_r, "do_statement"_r)});
  node->body =
      statement(syntax.child(1), place == Place::Branch || place == Place::Body ? Place::Body : Place::LabelInList);
  m_labels.pop_back();
  return node;
}

const Lowering::Label* Lowering::find_label(Text name) const {
  for (size_t i = m_context.first_label; i < m_labels.size(); ++i) {
    if (m_labels[i].name == name) return &m_labels[i];
  }
  return nullptr;
}

/// Null if the `break` or `continue` has none.
const Lowering::Label* Lowering::jump_label(const Syntax& jump) {
  if (jump.child_count == 0) return nullptr;
  if (m_tokens[jump.first + 1].newline_before) repair(jump.first, &Token::semicolon_after);
  Text name = checked_name(jump.first + 1);
  const Label* label = find_label(name);
  if (!label) fail(jump.child(), fmt::format("Undefined label '{}'", to_utf8(name)));
  return label;
}

Node* Lowering::break_statement(const Syntax& syntax) {
  const Label* label = jump_label(syntax);
  if (!label && !m_context.in_loop && !m_context.in_switch) fail(syntax, "Illegal break statement");
  auto* node = make<Break>(syntax);
  if (label) node->label = label->name;
  return node;
}

Node* Lowering::continue_statement(const Syntax& syntax) {
  const Label* label = jump_label(syntax);
  if (label && !label->names_loop) {
    fail(syntax.child(),
         fmt::format("Illegal continue statement: '{}' does not denote an iteration statement", to_utf8(label->name)));
  }
  if (!m_context.in_loop) fail(syntax, "Illegal continue statement: no surrounding iteration statement");
  auto* node = make<Continue>(syntax);
  if (label) node->label = label->name;
  return node;
}

}  // namespace tickorder::analyzer
