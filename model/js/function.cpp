#include "model/js/function.h"

#include <algorithm>

#include "model/js/intrinsics.h"
#include "model/js/rooted_call.h"
#include "model/js/unknown.h"

namespace tickorder::js {

NativeFunction::NativeFunction(Vm& vm, std::string_view name, int length, NativeCode code, int traits)
    : NativeFunction(vm.builtin(kFunctionPrototype), name, length, code, traits) {}

Result<Value> NativeFunction::call(Vm& vm, const Call& call) {
  TRY(vm.check_stack());
  if (!(m_traits & kPure)) vm.note_effect();
  auto is_unknown = [](Value value) { return value.is_unknown(); };
  if (m_traits & kTakesUnknowns ||
      (!call.self.is_unknown() && std::none_of(call.arguments.begin(), call.arguments.end(), is_unknown))) {
    return m_code(vm, call);
  }
  return call_concretized(vm, call);
}

Result<Value> NativeFunction::call_concretized(Vm& vm, const Call& call) const {
  std::string use = std::string(m_name.empty() ? "a built-in function" : m_name) + "() of";
  Value self = concretize(vm, call.self, use);
  Values arguments;
  for (Value argument : call.arguments) arguments.push_back(concretize(vm, argument, use));
  return m_code(vm, {self, arguments, call.callee, call.new_target});
}

std::string NativeFunction::full_name() const {
  std::string prefix = m_role == Role::Getter ? "get " : m_role == Role::Setter ? "set " : "";
  if (!m_name.starts_with(Key::kWellKnownPrefix)) return prefix.append(m_name);
  return prefix + "[" + Key::named(m_name).as_symbol()->description()->utf8() + "]";
}

void NativeFunction::add_deferred_properties(Vm& vm) {
  put(vm, "length"_key, Value::integer(m_length), kConfigurable);
  put(vm, "name"_key, vm.string(full_name()), kConfigurable);
}

void NativeFunction::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.scalar(reinterpret_cast<uintptr_t>(m_code));
  tracer.scalar(reinterpret_cast<uintptr_t>(m_name.data()));
}

bool NativeFunction::traces_all_state() const { return typeid(*this) == typeid(NativeFunction); }

BoundFunction::BoundFunction(Object* prototype, Object* target, Value self, Arguments arguments)
    : Object(prototype, kKind), m_target(target), m_self(self), m_arguments(arguments.begin(), arguments.end()) {
  make_callable(target->is_constructor());
}

Result<Value> BoundFunction::call(Vm& vm, const Call& call) {
  TRY(vm.check_stack());
  Arguments arguments = m_arguments.empty() ? call.arguments : m_arguments;
  Values joined;
  if (!m_arguments.empty() && !call.arguments.empty()) {
    vm.spend(m_arguments.size() / 4);
    joined = m_arguments;
    joined.insert(joined.end(), call.arguments.begin(), call.arguments.end());
    arguments = joined;
  }
  if (!call.new_target) return RootedCall(vm, call).call(m_target, m_self, arguments);
  return TRY(vm.construct(m_target, arguments, call.new_target == this ? m_target : call.new_target));
}

void BoundFunction::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_target);
  tracer.visit(m_self);
  tracer.visit_all(m_arguments);
}

}  // namespace tickorder::js
