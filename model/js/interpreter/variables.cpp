// Environments, globals, and the values that a function is called with.

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/syntax/scope.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/messages.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js::ops {
namespace {

using analyzer::BindingKind;

bool is_lexical(const analyzer::Binding& binding) {
  return binding.kind == BindingKind::Let || binding.kind == BindingKind::Const;
}

Result<> check_declarable(Vm& vm, const analyzer::Binding& binding) {
  Key name = Key::from(binding.name);
  bool is_taken = vm.interpreter().find_global(name) != nullptr;
  if (!is_taken && binding.kind != BindingKind::Var) {
    Property existing = vm.global()->find_own(vm, name);
    bool is_fixed = existing && !(existing.attributes & kConfigurable);
    is_taken = is_fixed && (is_lexical(binding) || existing.attributes != (kWritable | kEnumerable));
  }
  if (!is_taken) return {};
  return vm.raise(kSyntaxError, fmt::format("Identifier '{}' has already been declared", name.utf8()));
}

}  // namespace

Result<> new_environment(Vm& vm, Frame& frame) {
  frame.a() = Value::internal(Environment::create(vm, frame.environment_b(), frame.pc->c));
  return {};
}

Result<> copy_environment(Vm& vm, Frame& frame) {
  Environment* last = Environment::in(frame.a());
  Environment* next = Environment::create(vm, last->parent(), last->size());
  std::copy_n(last->slots(), last->size(), next->slots());
  frame.a() = Value::internal(next);
  return {};
}

Result<> empty_slots(Vm&, Frame& frame) {
  std::fill_n(Environment::in(frame.a())->slots(), frame.pc->c, Value::empty());
  return {};
}

Result<> uninitialized(Vm& vm, Frame& frame) {
  const analyzer::Node* variable = frame.subject();
  if (!variable) return this_not_initialized(vm);
  return not_initialized(vm, to_utf8(variable->as<analyzer::Identifier>().name));
}

/// https://tc39.es/ecma262/#sec-globaldeclarationinstantiation
Result<> declare_globals(Vm& vm, Frame& frame) {
  for (const analyzer::Binding* binding : frame.code().globals->bindings) TRY(check_declarable(vm, *binding));
  for (const analyzer::Binding* binding : frame.code().globals->bindings) {
    Key name = Key::from(binding->name);
    if (is_lexical(*binding)) {
      vm.interpreter().declare_global(name, binding->kind == BindingKind::Const);
    } else if (binding->kind == BindingKind::Function || !vm.global()->find_own(vm, name)) {
      TRY(define_or_throw(vm, vm.global(), name, PropertyDescriptor::data({}, kWritable | kEnumerable)));
    }
  }
  return {};
}

Result<> initialize_global(Vm& vm, Frame& frame) {
  Key name = frame.name().key;
  if (GlobalVariable* variable = vm.interpreter().find_global(name)) {
    variable->value = frame.a();
  } else {
    TRY(vm.global()->set_for(vm, name, frame.a(), vm.global()));
  }
  return {};
}

Result<> get_global(Vm& vm, Frame& frame) {
  NameCache& cache = frame.name();
  if ((cache.global = vm.interpreter().find_global(cache.key))) {
    if (cache.global->value.is_empty()) return not_initialized(vm, cache.key.utf8());
    frame.a() = cache.global->value;
    return {};
  }
  const Value* found = cache.read.find(vm, vm.global(), cache.key);
  bool is_declared = found ? !ReadCache::is_absent(found) : TRY(vm.global()->has_property(vm, cache.key));
  if (!is_declared && !frame.flag()) return not_defined(vm, cache.key.utf8());
  frame.a() = TRY(cache.read.get(vm, vm.global(), cache.key));
  return {};
}

Result<> set_global(Vm& vm, Frame& frame) {
  NameCache& cache = frame.name();
  if (GlobalVariable* variable = vm.interpreter().find_global(cache.key)) {
    if (variable->value.is_empty()) return not_initialized(vm, cache.key.utf8());
    if (variable->is_constant) return assigns_to_constant(vm);
    (cache.global = variable)->value = frame.a();
    return {};
  }
  bool is_strict = frame.code().is_strict;
  if (is_strict && !TRY(vm.global()->has_property(vm, cache.key))) return not_defined(vm, cache.key.utf8());
  if (!TRY(cache.write.set(vm, vm.global(), cache.key, frame.a())) && is_strict) {
    return assignment_failed(vm, vm.global(), cache.key);
  }
  return {};
}

Result<> delete_global(Vm& vm, Frame& frame) {
  Key name = frame.name().key;
  frame.a() = Value::boolean(!vm.interpreter().find_global(name) && TRY(vm.global()->delete_property(vm, name)));
  return {};
}

Result<> search_with(Vm& vm, Frame& frame) {
  Object* object = frame.b().as_object();
  Key name = frame.name().key;
  if (!TRY(object->has_property(vm, name))) return {};
  Value hidden = TRY(object->get(vm, "@@unscopables"_key));
  if (!hidden.is_object() || !to_boolean(vm, TRY(hidden.as_object()->get(vm, name)))) frame.a() = object;
  return {};
}

Result<> coerce_this(Vm& vm, Frame& frame) {
  Value& self = frame.registers[analyzer::kThisRegister];
  if (!self.is_object()) self = self.is_nullish() ? vm.global() : TRY(to_object(vm, self));
  return {};
}

Result<> get_new_target(Vm&, Frame& frame) {
  frame.a() = frame.new_target ? frame.new_target : Value();
  return {};
}

Result<> new_closure(Vm& vm, Frame& frame) {
  frame.a() = Closure::create(vm, frame.linked->sibling(frame.pc->c), frame.environment_b());
  return {};
}

}  // namespace tickorder::js::ops
