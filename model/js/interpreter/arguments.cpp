#include "model/js/interpreter/arguments.h"

#include <algorithm>
#include <vector>

#include "model/js/builtins/array_iterator.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js {
namespace {

/// Sloppy code's `arguments`, whose first elements are the parameters themselves.
/// https://tc39.es/ecma262/#sec-arguments-exotic-objects
class ArgumentsObject final : public Object {
 public:
  ArgumentsObject(Object* prototype, size_t count) : Object(prototype, ObjectKind::Arguments), m_count(count) {}

  void map(Environment* environment, const std::vector<int32_t>& slots) {
    m_environment = environment;
    m_slots.assign(slots.begin(), slots.begin() + static_cast<ptrdiff_t>(std::min(slots.size(), m_count)));
  }

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override {
    std::optional<PropertyDescriptor> descriptor = TRY(Object::get_own_property(vm, key));
    if (const Value* mapped = parameter(key); mapped && descriptor) descriptor->value = *mapped;
    return descriptor;
  }

  Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) override {
    Value* mapped = parameter(key);
    if (mapped) *find_own(vm, key).slot = *mapped;
    if (!TRY(Object::define_own_property(vm, key, descriptor))) return false;
    if (!mapped) return true;
    if (!descriptor.value.is_empty()) *mapped = descriptor.value;
    if (descriptor.is_accessor() || descriptor.writable == false) m_slots[key.as_index()] = kUnmapped;
    return true;
  }

  Result<Value> get_for(Vm& vm, Key key, Value receiver) override {
    const Value* mapped = parameter(key);
    return mapped ? *mapped : Object::get_for(vm, key, receiver);
  }

  Result<bool> set_for(Vm& vm, Key key, Value value, Value receiver) override {
    if (Value* mapped = parameter(key); mapped && receiver == Value(this)) *mapped = value;
    return Object::set_for(vm, key, value, receiver);
  }

  Result<bool> delete_property(Vm& vm, Key key) override {
    if (!TRY(Object::delete_property(vm, key))) return false;
    if (parameter(key)) m_slots[key.as_index()] = kUnmapped;
    return true;
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_environment);
    for (int32_t slot : m_slots) tracer.scalar(slot);
  }
  bool traces_all_state() const override { return true; }

 private:
  static constexpr int32_t kUnmapped = -1;

  Value* parameter(Key key) const {
    bool is_mapped = key.is_index() && key.as_index() < m_slots.size() && m_slots[key.as_index()] != kUnmapped;
    return is_mapped ? m_environment->slots() + m_slots[key.as_index()] : nullptr;
  }

  size_t m_count;
  Environment* m_environment = nullptr;
  std::vector<int32_t> m_slots;
};

Result<Value> forbid_access(Vm& vm, const Call&) {
  return vm.type_error(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
      "objects for calls to them");
}

constinit const Builtin kForbiddenCallee{.code = forbid_access};

}  // namespace

Object* make_arguments(Vm& vm, Closure& callee, Arguments arguments) {
  Object* object = vm.make<ArgumentsObject>(vm.builtin(kObjectPrototype), arguments.size());
  for (size_t i = 0; i < arguments.size(); ++i) object->put(vm, Key::index(i), arguments[i]);
  object->put(vm, "length"_key, Value::integer(static_cast<int32_t>(arguments.size())), kHidden);
  if (callee.code().maps_arguments) {
    object->put(vm, "callee"_key, &callee, kHidden);
  } else {
    Object* thrower = vm.builtin(kForbiddenCallee);
    object->put_accessor(vm, "callee"_key, thrower, thrower, kFrozen);
  }
  object->put(vm, "@@iterator"_key, vm.builtin(kArrayValues), kHidden);
  return object;
}

Result<> ops::map_arguments(Vm&, Frame& frame) {
  static_cast<ArgumentsObject*>(frame.a().as_object())->map(frame.environment_b(), frame.code().parameter_slots);
  return {};
}

}  // namespace tickorder::js
