#include "analyzer/syntax/lowering.h"

#include <algorithm>
#include <utility>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {
namespace {

bool is_reserved_in_strict_code(Text name) {
  constexpr Text kWords[] = {u"implements", u"interface", u"let",    u"package", u"private",
                             u"protected",  u"public",    u"static", u"yield"};
  return std::find(std::begin(kWords), std::end(kWords), name) != std::end(kWords);
}

}  // namespace

void Lowering::top_level(const Syntax& root, Goal goal, Function*& result) {
  m_goal = goal;
  if (goal == Goal::Module && m_tokens.html_comment != Span{}) {
    fail(m_tokens.html_comment, "HTML comments are not allowed in modules");
  }
  Function& top = *(result = make_function(root, FunctionKind::TopLevel));
  top.is_strict = goal == Goal::Module || strict_directive(root);
  m_context = {.function = &top,
               .is_strict = top.is_strict,
               .await_is_keyword = goal == Goal::Module,
               .allows_new_target = goal == Goal::CommonJs};
  m_scopes.enter_function(top, ScopeBuilder::Naming::None);
  if (goal == Goal::CommonJs) wrapper_parameters(top);
  m_scopes.enter_body(top, goal == Goal::Script && &top == m_tree.main);
  top.body = statements(root, Place::ModuleItem);
  m_scopes.leave_function(top);
}

void Lowering::fail(Span span, std::string message, std::string hint) const {
  throw Diagnostic{Diagnostic::Kind::Syntax, std::move(message), {m_tokens.source, span}, std::move(hint)};
}

void Lowering::fail(const Syntax& syntax, std::string message, std::string hint) const {
  fail(span(syntax), std::move(message), std::move(hint));
}

void Lowering::unexpected(uint32_t token) const { throw unexpected_token(m_tokens, token); }

void Lowering::refuse(const Syntax& syntax, std::string construct) const {
  throw Diagnostic{Diagnostic::Kind::Unmodelled, std::move(construct), site(syntax)};
}

void Lowering::repair(uint32_t token, bool Token::*repair) {
  if (std::exchange(m_tokens[token].*repair, true)) unexpected(token);
  throw Misread{};
}

void Lowering::note(Feature feature, Span span) {
  auto is_same = [&](const FeatureUse& use) { return use.feature == feature; };
  if (std::none_of(m_tree.features.begin(), m_tree.features.end(), is_same)) {
    m_tree.features.push_back({feature, {m_tokens.source, span}});
  }
}

/// The grammar allows holes in every list, as in `f(a,,b)`.
void Lowering::reject_stray_commas(const Syntax& list) const {
  if (m_tokens[list.first + 1].is(","_t)) unexpected(list.first + 1);
  for (const Syntax& item : list) {
    if (m_tokens[item.last + 1].is(","_t) && m_tokens[item.last + 2].is(","_t)) unexpected(item.last + 2);
  }
}

Text Lowering::word(uint32_t token) { return cook(m_tree.arena, m_tokens.text(token)).text; }

/// The name of a variable or a label. The grammar takes any keyword for a name where the keyword would not fit.
Text Lowering::checked_name(uint32_t token) {
  const Token& written = m_tokens[token];
  if (!written.is_name()) unexpected(token);
  Text name = word(token);
  if (name.size() != m_tokens.text(token).size() && kind_of_word(to_utf8(name)) >= kFirstReservedWord) {
    fail(written.span, "Keyword must not contain escaped characters");
  }
  if (m_context.is_strict && is_reserved_in_strict_code(name))
    fail(written.span, "Unexpected strict mode reserved word");
  if (m_context.await_is_keyword && name == u"await") fail(written.span, "Unexpected reserved word");
  if (m_context.yield_is_keyword && name == u"yield") unexpected(token);
  return name;
}

void Lowering::check_assignable(Text name, Span span) const {
  if (m_context.is_strict && (name == u"eval" || name == u"arguments")) {
    fail(span, "Unexpected eval or arguments in strict mode");
  }
}

Identifier* Lowering::identifier(const Syntax& syntax) {
  auto* node = make<Identifier>(syntax);
  node->name = checked_name(syntax.first);
  return node;
}

Identifier* Lowering::reference(const Syntax& syntax, ScopeBuilder::Use use) {
  Identifier* node = identifier(syntax);
  if (!m_context.allows_arguments && node->name == u"arguments") {
    fail(syntax, "'arguments' is not allowed in class field initializer or static initialization block");
  }
  if (use == ScopeBuilder::Use::Write) check_assignable(node->name, node->span);
  m_scopes.use(*node, use);
  return node;
}

}  // namespace tickorder::analyzer
