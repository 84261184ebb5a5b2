#include <utility>

#include "analyzer/syntax/lowering.h"

namespace tickorder::analyzer {
namespace {

bool are_simple(const Syntax& parameters) {
  for (const Syntax& parameter : parameters) {
    if (!parameter.is("identifier"_r)) return false;
  }
  return true;
}

}  // namespace

Function* Lowering::make_function(const Syntax& syntax, FunctionKind kind) {
  auto* function = make<Function>(syntax);
  function->function_kind = kind;
  function->source = m_tokens.source;
  return function;
}

Lowering::Context Lowering::context_inside(Function& function) const {
  FunctionKind kind = function.function_kind;
  bool is_arrow = kind == FunctionKind::Arrow;
  bool is_initializer = kind == FunctionKind::FieldInitializer || kind == FunctionKind::StaticBlock;
  return {
      .function = &function,
      .is_strict = function.is_strict,
      .await_is_keyword = function.is_async || m_goal == Goal::Module || kind == FunctionKind::StaticBlock,
      .yield_is_keyword = function.is_generator,
      .allows_super_call = is_arrow ? m_context.allows_super_call : kind == FunctionKind::DerivedConstructor,
      .allows_super_property = is_arrow ? m_context.allows_super_property : kind != FunctionKind::Normal,
      .allows_new_target = !is_arrow || m_context.allows_new_target,
      .allows_arguments = is_arrow ? m_context.allows_arguments : !is_initializer,
      .first_label = m_labels.size(),
  };
}

const Syntax* Lowering::strict_directive(const Syntax& body) const {
  if (!body.is("statement_block"_r)) return nullptr;
  for (const Syntax& statement : body) {
    if (statement.is("empty_statement"_r) && statement.first == body.first) continue;  // A repair put it there.
    if (!statement.is("expression_statement"_r) || !statement.child().is("string"_r)) break;
    std::string_view text = m_tokens.text(statement.first);
    if (text == "'use strict'" || text == "\"use strict\"") return &statement;
  }
  return nullptr;
}

/// `parameters` is a list, an arrow's lone name, or null.
void Lowering::function_parts(Function& function, const Syntax* parameters, const Syntax& body,
                              ScopeBuilder::Naming naming) {
  const Syntax* directive = strict_directive(body);
  function.is_strict = m_context.is_strict || directive;
  function.has_simple_parameters = !parameters || are_simple(*parameters);
  if (directive && !function.has_simple_parameters) {
    fail(*directive, "Illegal 'use strict' directive in function with non-simple parameter list");
  }
  Context inner = context_inside(function);
  Context outer = std::exchange(m_context, inner);
  m_scopes.enter_function(function, naming);
  if (parameters) {
    m_context.in_parameters = true;
    if (function.function_kind == FunctionKind::Arrow) {
      m_context.await_is_keyword |= outer.await_is_keyword;
      m_context.yield_is_keyword = outer.yield_is_keyword;
    }
    lower_parameters(function, *parameters);
    m_context = inner;
  }
  m_scopes.enter_body(function);
  if (body.is("statement_block"_r)) {
    function.body = statements(body);
  } else {
    function.expression = expression(body);
  }
  m_scopes.leave_function(function);
  m_context = outer;
}

void Lowering::lower_parameters(Function& function, const Syntax& parameters) {
  std::vector<Node*> lowered;
  if (parameters.is("identifier"_r)) lowered.push_back(bound_name(parameters, {BindingKind::Parameter}));
  for (const Syntax& parameter : parameters) {
    Binder binder{BindingKind::Parameter, function.has_simple_parameters ? 0 : span(parameter).end};
    if (parameter.is("rest_pattern"_r)) {
      function.rest = rest_target(parameter, binder, "Rest parameter must be last formal parameter");
    } else {
      lowered.push_back(pattern_element(parameter, binder));
    }
  }
  function.parameters = list(lowered);
  bool allows_duplicates =
      function.function_kind == FunctionKind::Normal && !function.is_strict && function.has_simple_parameters;
  if (const Identifier* duplicate = m_scopes.duplicate_parameter(); duplicate && !allows_duplicates) {
    fail(duplicate->span, "Duplicate parameter name not allowed in this context");
  }
}

void Lowering::wrapper_parameters(Function& function) {
  std::vector<Node*> parameters;
  for (Text name : {u"exports", u"require", u"module", u"__filename", u"__dirname"}) {
    auto* parameter = make<Identifier>(Syntax{});
    parameter->name = name;
    m_scopes.declare(*parameter, BindingKind::Parameter);
    parameters.push_back(parameter);
  }
  function.parameters = list(parameters);
}

Function* Lowering::function(const Syntax& syntax, ScopeBuilder::Naming naming) {
  Function* node = make_function(syntax, FunctionKind::Normal);
  node->is_async = m_tokens[syntax.first].is("async"_t);
  node->is_generator = syntax.is("generator_function"_r, "generator_function_declaration"_r);
  if (node->is_async && m_tokens[syntax.first + 1].newline_before) repair(syntax.first, &Token::shown_as_name);
  const Syntax& body = syntax.last_child();
  if (syntax.child_count == 3) {
    // The name obeys the function's own strictness and, in an expression, its own `await` and `yield`.
    Context outer = m_context;
    if (naming == ScopeBuilder::Naming::Expression) m_context = context_inside(*node);
    m_context.is_strict = outer.is_strict || strict_directive(body);
    node->name = checked_name(syntax.child().first);
    check_assignable(node->name, span(syntax.child()));
    m_context = outer;
  }
  function_parts(*node, &syntax.child(syntax.child_count - 2), body, naming);
  return node;
}

Node* Lowering::function_declaration(const Syntax& syntax, Place place) {
  if (!allows_declarations(place)) {
    const char* kind = m_tokens[syntax.first].is("async"_t) ? "Async functions" : "Generators";
    if (!m_tokens[syntax.first].is("function"_t) || syntax.is("generator_function_declaration"_r)) {
      fail(syntax, std::string(kind) + " can only be declared at the top level or inside a block");
    }
    if (m_context.is_strict)
      fail(syntax, "In strict mode code, functions can only be declared at top level or inside a block");
    if (place == Place::Body) {
      fail(syntax,
           "In non-strict mode code, functions can only be declared at top level, inside a block, or as the body of an "
           "if statement");
    }
  }
  auto* node = make<FunctionDeclaration>(syntax);
  node->name = identifier(syntax.child());
  node->function = function(syntax, ScopeBuilder::Naming::Declaration);
  m_scopes.declare_function(*node);
  if (m_context.in_export) add_export(node->name->name, node->name->span);
  return node;
}

Node* Lowering::arrow(const Syntax& syntax) {
  const Syntax& parameters = syntax.child();
  const Syntax& body = syntax.child(1);
  Function* node = make_function(syntax, FunctionKind::Arrow);
  node->is_async = parameters.first != syntax.first;
  if (node->is_async && m_tokens[parameters.first].newline_before) repair(syntax.first, &Token::shown_as_name);
  if (m_tokens[parameters.last + 1].newline_before) unexpected(parameters.last + 1);
  if (m_tokens[body.first].is("{"_t) && !body.is("statement_block"_r)) repair(body.first, &Token::semicolon_after);
  function_parts(*node, &parameters, body, ScopeBuilder::Naming::None);
  return node;
}

/// `get` or `set` among the modifiers overrides `kind`.
Function* Lowering::method(const Syntax& syntax, uint32_t first_modifier, FunctionKind kind) {
  Function* node = make_function(syntax, kind);
  node->span.begin = m_tokens[first_modifier].span.begin;
  for (uint32_t token = first_modifier; token < syntax.child().first; ++token) {
    const Token& modifier = m_tokens[token];
    if (modifier.is("async"_t)) {
      if (m_tokens[token + 1].newline_before) repair(token, &Token::shown_as_name);
      node->is_async = true;
    } else if (modifier.is("*"_t)) {
      node->is_generator = true;
    } else if (modifier.is("get"_t, "set"_t) && !node->is_async) {
      node->function_kind = modifier.is("get"_t) ? FunctionKind::Getter : FunctionKind::Setter;
    } else {
      unexpected(token + 1);
    }
  }
  const Syntax& parameters = syntax.child(1);
  if (node->function_kind == FunctionKind::Getter && parameters.child_count != 0) {
    fail(parameters, "Getter must not have any formal parameters");
  }
  if (node->function_kind == FunctionKind::Setter) {
    if (parameters.child_count != 1) fail(parameters, "Setter must have exactly one formal parameter");
    if (parameters.child().is("rest_pattern"_r))
      fail(parameters, "Setter function argument must not be a rest parameter");
  }
  function_parts(*node, &parameters, syntax.child(2), ScopeBuilder::Naming::None);
  return node;
}

}  // namespace tickorder::analyzer
