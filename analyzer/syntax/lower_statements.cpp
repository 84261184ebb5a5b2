#include <utility>

#include "analyzer/syntax/lowering.h"
#include "analyzer/syntax/outline.h"

namespace tickorder::analyzer {

List<Node> Lowering::statements(const Syntax& parent, Place place) {
  return map(parent, [&](const Syntax& child) { return statement(child, place); });
}

Node* Lowering::statement(const Syntax& syntax, Place place) {
  switch (syntax.rule) {
    case "expression_statement"_r: return expression_statement(syntax, place);
    case "statement_block"_r: return block(syntax);
    case "empty_statement"_r: return empty_statement(syntax);
    case "debugger_statement"_r: return make<Empty>(syntax);
    case "variable_declaration"_r:
    case "lexical_declaration"_r: return variables(syntax, place);
    case "function_declaration"_r:
    case "generator_function_declaration"_r: return function_declaration(syntax, place);
    case "class_declaration"_r:
      if (!allows_declarations(place)) unexpected(syntax.first);
      return class_declaration(syntax);
    case "if_statement"_r: return if_statement(syntax);
    case "switch_statement"_r: return switch_statement(syntax);
    case "for_statement"_r: return for_statement(syntax);
    case "for_in_statement"_r: return for_each_statement(syntax);
    case "while_statement"_r: return while_statement(syntax);
    case "do_statement"_r: return do_statement(syntax);
    case "try_statement"_r: return try_statement(syntax);
    case "with_statement"_r: return with_statement(syntax);
    case "break_statement"_r: return break_statement(syntax);
    case "continue_statement"_r: return continue_statement(syntax);
    case "return_statement"_r: return return_statement(syntax);
    case "throw_statement"_r: return throw_statement(syntax);
    case "labeled_statement"_r: return labelled(syntax, place);
    case "import_statement"_r: require_module_item(syntax, place); return import_statement(syntax);
    case "export_statement"_r: require_module_item(syntax, place); return export_statement(syntax);
    default: unexpected(syntax.first);
  }
}

/// An inserted semicolon is never a statement, unless it only shows the grammar that a `{` opens a block.
Node* Lowering::empty_statement(const Syntax& syntax) {
  if (!m_tokens[syntax.first].is(";"_t, "{"_t)) unexpected(syntax.first + 1);
  return make<Empty>(syntax);
}

bool Lowering::starts_with_definition(const Syntax& syntax) const {
  const Token& first = m_tokens[syntax.first];
  const Token& second = m_tokens[syntax.first + 1];
  return first.is("function"_t, "class"_t) ||
         (first.is("async"_t) && second.is("function"_t) && !second.newline_before);
}

Node* Lowering::expression_statement(const Syntax& syntax, Place place) {
  const Token& first = m_tokens[syntax.first];
  const Token& second = m_tokens[syntax.first + 1];
  if (first.is("{"_t)) repair(syntax.first, &Token::semicolon_after);
  bool starts_binding = second.is("["_t) || (allows_declarations(place) && (second.is_name() || second.is("{"_t)));
  if (first.is("let"_t) && starts_binding) unexpected(syntax.first + 2);
  if (starts_with_definition(syntax)) {
    const Syntax* definition = &syntax;
    while (definition->child_count > 0 && definition->child().first == syntax.first) definition = &definition->child();
    if (definition->child_count == 0) unexpected(syntax.first + 1);
    if (definition->child().is("identifier"_r)) repair(definition->last, &Token::semicolon_after);
    if (first.is("class"_t)) unexpected(syntax.first + 1);
    fail(first.span, "Function statements require a function name");
  }
  auto* node = make<ExpressionStatement>(syntax);
  node->expression = expression(syntax.child());
  return node;
}

Block* Lowering::block(const Syntax& syntax) {
  auto* node = make<Block>(syntax);
  m_scopes.enter(ScopeKind::Block);
  node->body = statements(syntax);
  node->scope = m_scopes.leave();
  return node;
}

VariableDeclaration* Lowering::variables(const Syntax& syntax, Place place) {
  auto* node = make<VariableDeclaration>(syntax);
  BindingKind kind = declared_kind(syntax.first, *node);
  bool is_using = m_tokens[syntax.first].shown_as_const;
  bool allows_using = place == Place::List || (place == Place::ModuleItem && m_goal != Goal::Script);
  if (is_using && (!allows_using || m_context.in_export)) unexpected(syntax.first + 1);
  if (kind != BindingKind::Var && !allows_declarations(place)) {
    if (kind == BindingKind::Const) unexpected(syntax.first);
    if (m_tokens[syntax.first + 1].newline_before) repair(syntax.first, &Token::shown_as_name);
    fail(m_tokens[syntax.first].span, "Lexical declaration cannot appear in a single-statement context");
  }
  node->declarators = map(syntax, [&](const Syntax& child) {
    auto* declarator = m_tree.arena.make<Declarator>();
    declarator->span = span(child);
    declarator->target = target(child.child(), {kind, declarator->span.end});
    check_resource(*node, *declarator->target);
    if (child.child_count == 2) {
      declarator->value = expression(child.child(1));
    } else if (!declarator->target->is<Identifier>()) {
      fail(child, "Missing initializer in destructuring declaration");
    } else if (kind == BindingKind::Const) {
      fail(child, is_using ? "Missing initializer in using declaration" : "Missing initializer in const declaration");
    }
    return declarator;
  });
  return node;
}

BindingKind Lowering::declared_kind(uint32_t keyword, VariableDeclaration& declaration) {
  using Keyword = VariableDeclaration::Keyword;
  if (m_tokens[keyword].shown_as_const) {
    note(Feature::UsingDeclaration, m_tokens[keyword].span);
    declaration.keyword = is_await_using(m_tokens, keyword) ? Keyword::AwaitUsing : Keyword::Using;
    if (declaration.keyword == Keyword::AwaitUsing) require_await_allowed(keyword - 1);
    return BindingKind::Const;
  }
  switch (m_tokens[keyword].kind) {
    case "let"_t: declaration.keyword = Keyword::Let; return BindingKind::Let;
    case "const"_t: declaration.keyword = Keyword::Const; return BindingKind::Const;
    default: declaration.keyword = Keyword::Var; return BindingKind::Var;
  }
}

void Lowering::check_resource(const VariableDeclaration& declaration, const Node& target) {
  if (declaration.keyword < VariableDeclaration::Keyword::Using) return;
  if (!target.is<Identifier>()) fail(target.span, "Missing initializer in using declaration");
  target.as<Identifier>().binding->is_resource = true;
}

Node* Lowering::if_statement(const Syntax& syntax) {
  auto* node = make<If>(syntax);
  node->test = expression(syntax.child().child());
  node->consequent = branch(syntax.child(1));
  if (syntax.child_count == 3) node->alternate = branch(syntax.child(2).child());
  return node;
}

/// Annex B: a function as a whole branch is as if in a block.
Node* Lowering::branch(const Syntax& syntax) {
  if (!syntax.is("function_declaration"_r)) return statement(syntax, Place::Branch);
  auto* node = make<Block>(syntax);
  m_scopes.enter(ScopeKind::Block);
  node->body = list<Node>({statement(syntax, Place::Branch)});
  node->scope = m_scopes.leave();
  return node;
}

Node* Lowering::switch_statement(const Syntax& syntax) {
  auto* node = make<Switch>(syntax);
  node->discriminant = expression(syntax.child().child());
  m_scopes.enter(ScopeKind::Switch);
  bool was_in_switch = std::exchange(m_context.in_switch, true);
  bool has_default = false;
  node->cases = map(syntax.child(1), [&](const Syntax& clause) {
    auto* result = m_tree.arena.make<SwitchCase>();
    if (!clause.is("switch_case"_r) && std::exchange(has_default, true)) {
      fail(m_tokens[clause.first].span, "More than one default clause in switch statement");
    }
    std::vector<Node*> body;
    for (const Syntax& child : clause) {
      if (clause.is("switch_case"_r) && !result->test) {
        result->test = expression(child);
      } else {
        body.push_back(statement(child, Place::Case));
      }
    }
    result->body = list(body);
    return result;
  });
  m_context.in_switch = was_in_switch;
  node->scope = m_scopes.leave();
  return node;
}

Node* Lowering::try_statement(const Syntax& syntax) {
  auto* node = make<Try>(syntax);
  node->block = block(syntax.child());
  if (syntax.child_count == 1) fail(m_tokens[syntax.last].span, "Missing catch or finally after try");
  if (const Syntax& clause = syntax.child(1); clause.is("catch_clause"_r)) {
    m_scopes.enter(ScopeKind::Catch);
    if (const Syntax& parameter = clause.child(); clause.child_count == 2) {
      uint32_t ready = parameter.is("identifier"_r) ? 0 : span(parameter).end;
      node->parameter = target(parameter, {BindingKind::CatchParameter, ready});
    }
    node->handler = block(clause.last_child());
    node->scope = m_scopes.leave();
  }
  if (const Syntax& clause = syntax.last_child(); !clause.is("catch_clause"_r)) node->finalizer = block(clause.child());
  return node;
}

Node* Lowering::with_statement(const Syntax& syntax) {
  Span keyword = m_tokens[syntax.first].span;
  if (m_context.is_strict) fail(keyword, "Strict mode code may not include a with statement");
  auto* node = make<With>(syntax);
  node->object = expression(syntax.child().child());
  m_scopes.enter(ScopeKind::With);
  m_scopes.declare_hidden(ScopeBuilder::kWithObject, BindingKind::WithObject, keyword);
  node->body = statement(syntax.child(1), Place::Body);
  node->scope = m_scopes.leave();
  return node;
}

Node* Lowering::return_statement(const Syntax& syntax) {
  FunctionKind kind = m_context.function->function_kind;
  if (kind == FunctionKind::StaticBlock || (kind == FunctionKind::TopLevel && m_goal != Goal::CommonJs)) {
    fail(m_tokens[syntax.first].span, "Illegal return statement");
  }
  auto* node = make<Return>(syntax);
  if (syntax.child_count == 0) return node;
  if (m_tokens[syntax.first + 1].newline_before) repair(syntax.first, &Token::semicolon_after);
  node->argument = expression(syntax.child());
  return node;
}

Node* Lowering::throw_statement(const Syntax& syntax) {
  if (m_tokens[syntax.first + 1].newline_before) fail(m_tokens[syntax.first].span, "Illegal newline after throw");
  auto* node = make<Throw>(syntax);
  node->argument = expression(syntax.child());
  return node;
}

}  // namespace tickorder::analyzer
