#include <fmt/core.h>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/scope_builder.h"

namespace tickorder::analyzer {
namespace {

constexpr Text kArguments = u"arguments";

struct ImplicitBinding {
  Binding* Function::*slot;
  /// No variable can have this name.
  Text name;
};

ImplicitBinding implicit_binding(BindingKind kind) {
  switch (kind) {
    case BindingKind::This: return {&Function::this_value, u"this"};
    case BindingKind::NewTarget: return {&Function::new_target, u"new.target"};
    case BindingKind::HomeObject: return {&Function::home_object, u"super"};
    default: return {&Function::callee, u"function"};
  }
}

bool has_own_arguments(const Function& function) {
  // Only the CommonJS wrapper has parameters at the top level.
  if (function.function_kind == FunctionKind::TopLevel) return !function.parameters.empty();
  return function.function_kind != FunctionKind::Arrow;
}

}  // namespace

void ScopeBuilder::use(Identifier& name, Use use) { m_uses.push_back({&name, m_scope, use}); }

Binding* ScopeBuilder::use_implicit(BindingKind kind) {
  Function* owner = m_scope->function;
  while (owner->function_kind == FunctionKind::Arrow) owner = owner->scope->parent->function;
  ImplicitBinding implicit = implicit_binding(kind);
  Binding*& binding = owner->*implicit.slot;
  if (!binding) binding = add_binding(*owner->scope, implicit.name, kind, owner->span);
  binding->captured |= owner != m_scope->function;
  if (kind == BindingKind::This && owner->function_kind == FunctionKind::DerivedConstructor) {
    binding->needs_tdz_check = binding->assigned = true;
  }
  return binding;
}

void ScopeBuilder::resolve() {
  for (size_t id = 0, count = m_bindings.size(); id < count; ++id) {
    Binding& binding = *m_bindings[id];
    Function& owner = *binding.scope->function;
    if (binding.kind != BindingKind::Var) continue;
    if (binding.scope->kind == ScopeKind::Body) {
      binding.initial = find(*owner.scope, binding.name);
      if (!binding.initial && binding.name == kArguments && has_own_arguments(owner))
        binding.initial = arguments_of(owner);
    } else if (binding.name == kArguments && has_own_arguments(owner)) {
      arguments_of(owner);
    }
  }
  for (const NameUse& use : m_uses) resolve(use);
  for (const PrivateUse& use : m_private_uses) resolve(use);
  for (auto [callee, source] : m_evals) {
    if (!callee->binding) throw Diagnostic{Diagnostic::Kind::Unmodelled, "eval", {source, callee->span}};
  }
  publish_scopes();
}

Binding* ScopeBuilder::arguments_of(Function& function) {
  Binding* declared = find(*function.scope, kArguments);
  function.arguments =
      declared ? declared : add_binding(*function.scope, kArguments, BindingKind::Arguments, function.span);
  function.arguments->kind = BindingKind::Arguments;
  if (function.has_mapped_arguments()) {
    for (Node* parameter : function.parameters) {
      Binding& binding = *parameter->as<Identifier>().binding;
      binding.captured = binding.assigned = true;
    }
  }
  return function.arguments;
}

Binding* ScopeBuilder::lookup_in(Scope& scope, Text name, const Function& user) {
  Function& owner = *scope.function;
  Binding* binding = find(scope, name);
  if (&owner == m_tree.prelude && user.source != owner.source) {
    bool is_wrappers = binding && (binding->kind == BindingKind::Parameter || binding->kind == BindingKind::Arguments);
    return is_wrappers ? nullptr : binding;
  }
  if (binding || scope.kind != ScopeKind::Function) return binding;
  if (name == kArguments && has_own_arguments(owner)) return arguments_of(owner);
  if (name != owner.name || m_details[scope.id].naming != Naming::Expression) return nullptr;
  return owner.callee = add_binding(scope, name, BindingKind::Callee, owner.span);
}

void ScopeBuilder::resolve(const NameUse& use) {
  Identifier& name = *use.name;
  const Function& user = *use.scope->function;
  std::vector<Binding*> with_objects;
  for (Scope* scope = use.scope; scope && !name.binding; scope = scope->parent) {
    if (scope->kind == ScopeKind::With) {
      Binding* object = with_objects.emplace_back(find(*scope, kWithObject));
      object->captured |= scope->function != &user;
    }
    name.binding = lookup_in(*scope, name.name, user);
  }
  if (!with_objects.empty()) name.with_objects = m_tree.arena.copy(with_objects.data(), with_objects.size());
  if (!name.binding) return note_free_name(use);

  Binding& binding = *name.binding;
  binding.captured |= binding.scope->function != &user;
  binding.assigned |= use.use == Use::Write;
  name.needs_tdz_check = may_run_before_declaration(use, binding);
  binding.needs_tdz_check |= name.needs_tdz_check;
}

bool ScopeBuilder::may_run_before_declaration(const NameUse& use, const Binding& binding) const {
  uint32_t ready = m_ready_offsets[binding.id];
  const Function* owner = binding.scope->function;
  if (ready == 0 || use.scope->function->source != owner->source) return false;
  if (use.name->span.begin < ready || binding.scope->kind == ScopeKind::Switch) return true;
  // Further down the text, only a function hoisted above the declaration can run early.
  const Function* user = use.scope->function;
  if (user == owner) return false;
  while (user->scope->parent->function != owner) user = user->scope->parent->function;
  return m_details[user->scope->id].naming == Naming::Declaration && user->scope->parent == binding.scope;
}

void ScopeBuilder::note_free_name(const NameUse& use) {
  Text name = use.name->name;
  Site site{use.scope->function->source, use.name->span};
  if (use.use == Use::Export) {
    throw Diagnostic{Diagnostic::Kind::Syntax, fmt::format("Export '{}' is not defined in module", to_utf8(name)),
                     site};
  }
  auto [entry, is_new] = m_free_name_indices.try_emplace(name, m_tree.free_names.size());
  if (is_new) m_tree.free_names.push_back({name, site, true});
  m_tree.free_names[entry->second].only_in_typeof &= use.use == Use::Typeof;
}

void ScopeBuilder::resolve(const PrivateUse& use) {
  PrivateName& name = *use.name;
  for (Scope* scope = use.scope; scope && !name.binding; scope = scope->parent) {
    // A class's heritage is inside its scope, but cannot see its private names: they are ready from its body on.
    Binding* binding = find(*scope, name.name);
    if (binding && name.span.begin >= m_ready_offsets[binding->id]) name.binding = binding;
  }
  if (!name.binding) {
    throw Diagnostic{Diagnostic::Kind::Syntax,
                     fmt::format("Private field '{}' must be declared in an enclosing class", to_utf8(name.name)),
                     {use.scope->function->source, name.span}};
  }
  name.binding->captured |= name.binding->scope->function != use.scope->function;
}

void ScopeBuilder::publish_scopes() {
  std::vector<std::span<Binding*>> lists;
  lists.reserve(m_details.size());
  for (const Details& details : m_details) {
    Scope& scope = *details.scope;
    // Parents come first, so theirs are already settled.
    if (scope.parent && m_details[scope.parent->id].is_ignored) scope.parent = scope.parent->parent;
    scope.bindings = lists.emplace_back(m_tree.arena.make_array<Binding*>(details.binding_count));
    scope.functions = m_tree.arena.copy(details.functions.data(), details.functions.size());
  }
  for (Binding* binding : m_bindings) lists[binding->scope->id][binding->index] = binding;
}

}  // namespace tickorder::analyzer
