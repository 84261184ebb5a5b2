#include "analyzer/syntax/scope_builder.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {
namespace {

bool is_plain(const Function& function) { return !function.is_async && !function.is_generator; }

}  // namespace

void ScopeBuilder::enter(ScopeKind kind) {
  Scope* scope = m_tree.arena.make<Scope>();
  *scope = {kind, m_tree.scope_count++, m_scope, m_scope ? m_scope->function : nullptr};
  m_details.push_back({.scope = scope});
  m_scope = scope;
}

Scope* ScopeBuilder::leave() {
  Scope* scope = m_scope;
  m_scope = scope->parent;
  Details& details = m_details[scope->id];
  details.is_ignored = details.binding_count == 0 && scope->kind != ScopeKind::Class;
  return details.is_ignored ? nullptr : scope;
}

void ScopeBuilder::enter_function(Function& function, Naming naming) {
  enter(ScopeKind::Function);
  m_scope->function = &function;
  m_details.back().naming = naming;
  function.scope = m_scope;
}

void ScopeBuilder::enter_body(Function& function, bool is_script) {
  if (is_script || !function.has_simple_parameters) enter(is_script ? ScopeKind::Script : ScopeKind::Body);
  function.body_scope = m_scope;
}

void ScopeBuilder::leave_function(Function& function) {
  size_t first = m_block_functions.size();
  while (first > 0 && m_block_functions[first - 1].scope->function == &function) --first;
  for (size_t i = first; i < m_block_functions.size(); ++i) hoist_block_function(m_block_functions[i]);
  m_block_functions.resize(first);
  m_scope = function.scope->parent;
}

Binding* ScopeBuilder::add_binding(Scope& scope, Text name, BindingKind kind, Span span, uint32_t ready) {
  Binding* binding = m_tree.arena.make<Binding>();
  *binding = {name, kind, &scope, m_details[scope.id].binding_count++, m_tree.binding_count++, span};
  m_bindings.push_back(binding);
  m_ready_offsets.push_back(ready);
  m_names[{&scope, name}] = binding;
  return binding;
}

Binding* ScopeBuilder::declare_hidden(Text name, BindingKind kind, Span span, uint32_t ready) {
  return add_binding(*m_scope, name, kind, span, ready);
}

Binding* ScopeBuilder::find(const Scope& scope, Text name) const {
  if (m_details[scope.id].binding_count == 0) return nullptr;
  auto entry = m_names.find({&scope, name});
  return entry != m_names.end() && entry->second->scope == &scope ? entry->second : nullptr;
}

bool ScopeBuilder::is_lexical(const Binding& binding) const {
  const Function& owner = *binding.scope->function;
  if (binding.kind == BindingKind::Function) {
    return binding.scope != owner.body_scope || (&owner == m_tree.main && m_tree.goal == Goal::Module);
  }
  return binding.kind == BindingKind::Let || binding.kind == BindingKind::Const || binding.kind == BindingKind::Import;
}

/// `catch (e) { var e }` is allowed, but not with a pattern, which is the case that has a dead zone.
bool ScopeBuilder::blocks_var(const Binding& binding) const {
  return is_lexical(binding) || (binding.kind == BindingKind::CatchParameter && m_ready_offsets[binding.id] != 0);
}

void ScopeBuilder::redeclared(Text name, Span span) const {
  throw redeclaration(name, {m_scope->function->source, span});
}

void ScopeBuilder::declare(Identifier& name, BindingKind kind, uint32_t ready) {
  if (kind == BindingKind::Var) {
    declare_var(name.name, name.span);
  } else if (Binding* earlier = kind == BindingKind::Parameter ? find(*m_scope, name.name) : nullptr) {
    name.binding = earlier;
    if (!duplicate_parameter()) m_details[m_scope->id].duplicate_parameter = &name;
  } else {
    name.binding = declare_lexical(name, kind, ready);
  }
}

Binding* ScopeBuilder::declare_lexical(const Identifier& name, BindingKind kind, uint32_t ready) {
  // A body may not redeclare its function's parameters, nor a handler those of its `catch`.
  Scope* parent = m_scope->parent;
  bool is_body =
      m_scope->kind == ScopeKind::Body || (m_scope->kind == ScopeKind::Block && parent->kind == ScopeKind::Catch);
  auto earlier = m_names.find({m_scope, name.name});
  bool clashes = earlier != m_names.end();
  if (clashes && m_scope->function == m_tree.prelude && earlier->second->kind == BindingKind::Parameter)
    clashes = false;
  if (clashes || (is_body && find(*parent, name.name))) redeclared(name.name, name.span);
  return add_binding(*m_scope, name.name, kind, name.span, ready);
}

Binding* ScopeBuilder::function_level_var(Text name, Span span, Function& function) {
  Binding* binding = find(*function.body_scope, name);
  if (!binding) return add_binding(*function.body_scope, name, BindingKind::Var, span);
  if (is_lexical(*binding)) redeclared(name, span);
  return binding;
}

Binding* ScopeBuilder::declare_var(Text name, Span span) {
  Function& function = *m_scope->function;
  Binding* binding = function_level_var(name, span, function);
  for (Scope* scope = m_scope; scope != function.body_scope; scope = scope->parent) {
    const Binding* earlier = m_names.try_emplace({scope, name}, binding).first->second;
    if (blocks_var(*earlier)) redeclared(name, span);
  }
  return binding;
}

void ScopeBuilder::declare_function(FunctionDeclaration& declaration) {
  Identifier& name = *declaration.name;
  Function& owner = *m_scope->function;
  std::vector<FunctionDeclaration*>& siblings = m_details[m_scope->id].functions;
  Binding* earlier = find(*m_scope, name.name);
  bool is_sloppy_plain = !owner.is_strict && is_plain(*declaration.function);
  if (m_scope == owner.body_scope && !(&owner == m_tree.main && m_tree.goal == Goal::Module)) {
    name.binding = declare_var(name.name, name.span);
    if (name.binding->kind == BindingKind::Var) name.binding->kind = BindingKind::Function;
  } else if (earlier && is_sloppy_plain && m_sloppy_functions.contains(earlier)) {
    name.binding = earlier;
  } else {
    name.binding = declare_lexical(name, BindingKind::Function, 0);
  }
  name.binding->assigned |= earlier != nullptr;
  siblings.push_back(&declaration);
  if (m_scope != owner.body_scope && is_sloppy_plain) {
    m_sloppy_functions.insert(name.binding);
    m_block_functions.push_back({&declaration, m_scope});
  }
}

/// Annex B: a function in a block is also a `var`, unless that would clash. Unlike the specification, V8 does not count
/// another such function in an outer block as a clash.
void ScopeBuilder::hoist_block_function(const BlockFunction& candidate) {
  const Identifier& name = *candidate.declaration->name;
  Function& function = *candidate.scope->function;
  for (const Scope* scope = candidate.scope; scope != function.scope->parent; scope = scope->parent) {
    const Binding* other = find(*scope, name.name);
    if (!other || m_sloppy_functions.contains(other)) continue;
    if (blocks_var(*other) || other->kind == BindingKind::Parameter) return;
  }
  candidate.declaration->var_alias = function_level_var(name.name, name.span, function);
  candidate.declaration->var_alias->assigned = true;
}

}  // namespace tickorder::analyzer
