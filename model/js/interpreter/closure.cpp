#include "model/js/interpreter/closure.h"

#include <algorithm>

#include "model/js/intrinsics.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {

void Environment::trace(Tracer& tracer) const {
  tracer.visit(m_parent);
  tracer.visit_all(Arguments(tail_of<const Value>(const_cast<Environment*>(this)), m_size));
}

void LinkedCode::make_tables() {
  names.resize(code->names.size());
  literals.resize(code->literals.size(), Value::empty());
  has_tables = true;
  enters_quickly = !code->has_slow_entry;
}

void ClassElements::trace(Tracer& tracer) const {
  for (const std::vector<Element>* list : {&methods, &fields}) {
    tracer.scalar(list->size());
    for (const Element& element : *list) {
      element.key.trace(tracer);
      tracer.visit(element.function);
      tracer.scalar(element.definition);
    }
  }
}

Closure* Closure::create(Vm& vm, LinkedCode* linked, Environment* environment) {
  const analyzer::Code& code = *linked->code;
  const Builtin& prototype = code.is_generator
                                 ? (code.is_async ? kAsyncGeneratorFunctionPrototype : kGeneratorFunctionPrototype)
                                 : (code.is_async ? kAsyncFunctionPrototype : kFunctionPrototype);
  return vm.make<Closure>(vm.builtin(prototype), linked, environment);
}

Closure::Closure(Object* prototype, LinkedCode* linked, Environment* environment)
    : Object(prototype, kKind), m_linked(linked), m_environment(environment) {
  make_callable(linked->code->is_constructor);
  defer_properties();
}

void Closure::add_deferred_properties(Vm& vm) {
  put(vm, "length"_key, Value::integer(static_cast<int32_t>(code().length)), kConfigurable);
  put(vm, "name"_key, vm.string(std::u16string(code().name_prefix).append(code().name)), kConfigurable);
  if (code().is_generator) {
    Object* inherited = vm.builtin(code().is_async ? kAsyncGeneratorPrototype : kGeneratorPrototype);
    put(vm, "prototype"_key, vm.object(inherited), kWritable);
  } else if (code().is_constructor && !code().is_class) {
    Object* prototype = vm.object();
    prototype->put(vm, "constructor"_key, this, kHidden);
    put(vm, "prototype"_key, prototype, kWritable);
  }
}

bool Closure::owns_caller(Vm& vm) const {
  return is_constructor() && !code().is_strict && vm.has(differences::kFunctionsOwnCaller);
}

bool Closure::is_unstored(Vm& vm, Key key) const {
  return (key == "arguments"_key || key == "caller"_key) && owns_caller(vm);
}

Result<std::optional<PropertyDescriptor>> Closure::get_own_property(Vm& vm, Key key) {
  if (!is_unstored(vm, key)) return Object::get_own_property(vm, key);
  auto is_this = [this](const StackEntry& entry) { return entry.function == this; };
  if (std::ranges::any_of(vm.stack(SIZE_MAX), is_this)) vm.refuse("a running function's " + key.utf8() + " property");
  return PropertyDescriptor::data(Value::null(), kFrozen);
}

Result<bool> Closure::define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  if (!is_unstored(vm, key)) return Object::define_own_property(vm, key, descriptor);
  return is_compatible(vm, descriptor, *TRY(get_own_property(vm, key)));
}

Result<std::vector<Key>> Closure::own_keys(Vm& vm) {
  if (code().is_class && vm.has(differences::kClassNameComesLast)) vm.refuse("listing all the keys of a class");
  std::vector<Key> keys = stored_keys(vm);
  if (owns_caller(vm)) keys.insert(std::ranges::find(keys, "prototype"_key), {"arguments"_key, "caller"_key});
  return keys;
}

void Closure::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.scalar(reinterpret_cast<uintptr_t>(m_linked->code));
  tracer.visit(m_environment);
  tracer.visit(home_object);
  tracer.visit(elements);
}

FunctionFacts facts_of(Object* function) {
  while (auto* bound = as<BoundFunction>(function)) function = bound->target();
  if (auto* native = as<NativeFunction>(function)) return {.name = std::string(native->name())};
  auto* closure = as<Closure>(function);
  if (!closure) return {};
  const analyzer::Code& code = closure->code();
  return {code.site, to_utf8(code.name), code.is_async, code.is_generator, code.is_class};
}

}  // namespace tickorder::js
