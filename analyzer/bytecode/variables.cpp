#include "analyzer/bytecode/compiler.h"

namespace tickorder::analyzer {
namespace {

bool is_global(const Binding* binding) { return !binding || binding->scope->kind == ScopeKind::Script; }

bool is_constant(const Binding& binding) {
  return binding.kind == BindingKind::Const || binding.kind == BindingKind::Import ||
         binding.kind == BindingKind::Callee;
}

}  // namespace

Compiler::Entered::Entered(Compiler& compiler, const Scope* scope)
    : m_compiler(compiler),
      m_registers(compiler),
      m_environment(compiler.m_environment),
      m_first_temporary(compiler.m_first_temporary) {
  if (!scope) return;
  compiler.open_scope(*scope);
  // A function's own come after its parameters, which they replace.
  if (scope->kind != ScopeKind::Function) compiler.hoist_functions(scope);
}

Compiler::Entered::~Entered() {
  m_compiler.m_environment = m_environment;
  m_compiler.m_first_temporary = m_first_temporary;
}

void Compiler::open_scope(const Scope& scope) {
  if (scope.kind == ScopeKind::Script) {
    m_code.globals = &scope;
    m_code.has_effects = true;
    return emit(Op::DeclareGlobals);
  }
  // The slots that start uninitialised come first.
  int32_t empty_slots = 0;
  for (const Binding* binding : scope.bindings) {
    if (binding->captured && binding->needs_tdz_check) m_compilation.locations[binding->id] = empty_slots++;
  }
  int32_t slots = empty_slots;
  for (const Binding* binding : scope.bindings) {
    int32_t& location = m_compilation.locations[binding->id];
    if (binding->captured) {
      if (!binding->needs_tdz_check) location = slots++;
    } else if (scope.kind != ScopeKind::Function || location == kNoRegister) {
      location = allocate();
      if (binding->needs_tdz_check) emit(Op::LoadEmpty, location);
      // A frame starts as undefined, but the parameters' defaults have used these registers since.
      if (scope.kind == ScopeKind::Body && binding->kind == BindingKind::Var) emit(Op::LoadUndefined, location);
    }
  }
  if (slots > 0) {
    Register environment = allocate();
    emit(Op::NewEnvironment, environment, m_environment, slots);
    if (empty_slots > 0) emit(Op::EmptySlots, environment, 0, empty_slots);
    m_environment = m_compilation.environments[scope.id] = environment;
  }
  m_first_temporary = live_registers();

  for (const Binding* binding : scope.bindings) {
    if (!binding->initial) continue;
    Temporaries temporaries(*this);
    Register value = allocate();
    load_binding(*binding->initial, value);
    store_binding(*binding, value);
  }
}

void Compiler::hoist_functions(const Scope* scope) {
  for (const FunctionDeclaration* declaration : scope->functions) m_compilation.clock_readers.learn(*declaration);
  for (const FunctionDeclaration* declaration : scope->functions) {
    Temporaries temporaries(*this);
    Register value = allocate();
    closure(*declaration->function, {declaration->name->name}, value);
    store_binding(*declaration->name->binding, value);
  }
}

Register Compiler::register_of(const Binding* binding) const {
  return is_global(binding) || binding->captured ? kNoRegister : m_compilation.locations[binding->id];
}

/// The register that already holds the value of `node`, if it is a variable that can be read without a check.
Register Compiler::register_of(const Node& node) const {
  if (node.is<This>()) return m_code.is_derived ? kNoRegister : register_of(node.as<This>().binding);
  if (!node.is<Identifier>()) return kNoRegister;
  const auto& name = node.as<Identifier>();
  return name.needs_tdz_check || !name.with_objects.empty() ? kNoRegister : register_of(name.binding);
}

Register Compiler::writable_register(const Node& target, Store store) const {
  if (!target.is<Identifier>()) return kNoRegister;
  const Binding* binding = target.as<Identifier>().binding;
  if (store == Store::Initialize) return register_of(binding);
  return binding && !is_constant(*binding) ? register_of(target) : kNoRegister;
}

void Compiler::access_slot(const Binding& binding, Op own, Op outer, Register value, bool unchecked) {
  int32_t slot = m_compilation.locations[binding.id];
  if (binding.scope->function == &m_function) {
    return emit_flagged(own, unchecked, value, m_compilation.environments[binding.scope->id], slot);
  }
  int32_t steps = 0;
  for (const Scope* scope = m_function.scope->parent; scope != binding.scope; scope = scope->parent) {
    if (m_compilation.environments[scope->id] != kNoRegister) ++steps;
  }
  emit_flagged(outer, unchecked, value, steps, slot);
}

void Compiler::load_binding(const Binding& binding, Register to, bool unchecked) {
  if (is_global(&binding)) return emit(Op::GetGlobal, to, 0, add_name(binding.name));
  if (!binding.captured) return move(to, register_of(&binding));
  access_slot(binding, Op::GetSlot, Op::GetOuter, to, unchecked);
}

void Compiler::store_binding(const Binding& binding, Register value) {
  if (is_global(&binding)) return emit(Op::InitializeGlobal, value, 0, add_name(binding.name));
  if (!binding.captured) return move(register_of(&binding), value);
  bool is_own = binding.scope->function == &m_function;
  if (!is_own || ((m_code.is_async || m_code.is_generator) && (binding.assigned || binding.needs_tdz_check))) {
    m_code.has_effects = true;
  }
  access_slot(binding, Op::SetSlot, Op::SetOuter, value);
}

void Compiler::load_this(const Binding& binding, Span span, Register to) {
  mark(span);
  if (m_code.is_derived && !binding.captured) emit(Op::CheckInitialized, register_of(&binding));
  load_binding(binding, to);
}

/// Gives a register that holds the `with` object that has `name`, or undefined. None outside a `with`.
Register Compiler::search_with_objects(const Identifier& name) {
  if (name.with_objects.empty()) return kNoRegister;
  Register found = allocate();
  Temporaries temporaries(*this);
  Register candidate = allocate();
  Label end;
  mark(name.span, &name);
  emit(Op::LoadUndefined, found);
  for (const Binding* object : name.with_objects) {
    load_binding(*object, candidate);
    emit(Op::SearchWith, found, candidate, add_name(name.name));
    jump_if(Op::JumpUndefined, false, end, found);
  }
  bind(end);
  return found;
}

void Compiler::load_variable(const Identifier& name, Register with_object, Register to, bool may_be_undeclared) {
  Label end;
  mark(name.span, &name);
  if (with_object != kNoRegister) {
    Label declared;
    jump_if(Op::JumpUndefined, true, declared, with_object);
    emit(Op::GetNamed, to, with_object, add_name(name.name));
    jump(end);
    bind(declared);
  }
  if (!name.binding && name.name == u"undefined") {
    emit(Op::LoadUndefined, to);
  } else if (is_global(name.binding)) {
    emit_flagged(Op::GetGlobal, may_be_undeclared, to, 0, add_name(name.name));
  } else {
    if (name.needs_tdz_check && !name.binding->captured) emit(Op::CheckInitialized, register_of(name.binding));
    load_binding(*name.binding, to);
  }
  bind(end);
}

void Compiler::store_variable(const Identifier& name, Register with_object, Register value, Store store) {
  if (store == Store::Initialize) return store_binding(*name.binding, value);
  Label end;
  mark(name.span, &name);
  if (with_object != kNoRegister) {
    Label declared;
    jump_if(Op::JumpUndefined, true, declared, with_object);
    emit_flagged(Op::SetNamed, true, value, with_object, add_name(name.name));
    jump(end);
    bind(declared);
  }
  if (with_object != kNoRegister || is_global(name.binding)) m_code.has_effects = true;
  if (is_global(name.binding)) {
    emit(Op::SetGlobal, value, 0, add_name(name.name));
  } else {
    assign_declared(name, value);
  }
  bind(end);
}

void Compiler::assign_declared(const Identifier& name, Register value) {
  const Binding& binding = *name.binding;
  if (name.needs_tdz_check) {
    Temporaries temporaries(*this);
    load_variable(name, kNoRegister, allocate());
  }
  if (!is_constant(binding)) return store_binding(binding, value);
  if (binding.kind == BindingKind::Callee && !m_code.is_strict) return;
  emit_flagged(Op::Fail, binding.is_resource ? Failure::ResourceAssignment : Failure::ConstAssignment);
}

}  // namespace tickorder::analyzer
