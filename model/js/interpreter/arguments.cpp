#include "model/js/interpreter/arguments.h"

#include <algorithm>
#include <vector>

#include "model/js/builtins/array_iterator.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js {
namespace {

Result<Value> forbid_access(Vm& vm, const Call&) {
  return vm.type_error(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
      "objects for calls to them");
}

constinit const Builtin kForbiddenCallee{.code = forbid_access};

/// In sloppy code its first elements are the parameters themselves. Most are only ever asked for their elements and
/// their length, so the elements wait in its tail until more is needed.
/// https://tc39.es/ecma262/#sec-arguments-exotic-objects
class ArgumentsObject final : public Object {
 public:
  ArgumentsObject(Object* prototype, Closure& callee, Arguments arguments)
      : Object(prototype, ObjectKind::Arguments),
        m_callee(callee),
        m_count(arguments.size()),
        m_elements(tail_of<Value>(this)) {
    std::uninitialized_copy(arguments.begin(), arguments.end(), m_elements);
    defer_properties();
    set_flag(kHasIndices);
  }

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
    if (const Value* mapped = parameter(key)) return *mapped;
    if (has(kDeferred) && key.is_index() && key.as_index() < m_count) return m_elements[key.as_index()];
    if (has(kDeferred) && key == "length"_key) return length();
    return Object::get_for(vm, key, receiver);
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
    tracer.visit(&m_callee);
    if (has(kDeferred)) tracer.visit_all(Arguments(m_elements, m_count));
    tracer.visit(m_environment);
    for (int32_t slot : m_slots) tracer.scalar(slot);
  }
  bool traces_all_state() const override { return true; }

 private:
  static constexpr int32_t kUnmapped = -1;

  void add_deferred_properties(Vm& vm) override {
    for (size_t i = 0; i < m_count; ++i) put(vm, Key::index(i), m_elements[i]);
    put(vm, "length"_key, length(), kHidden);
    if (m_callee.code().maps_arguments) {
      put(vm, "callee"_key, &m_callee, kHidden);
    } else {
      Object* thrower = vm.builtin(kForbiddenCallee);
      put_accessor(vm, "callee"_key, thrower, thrower, kFrozen);
    }
    put(vm, "@@iterator"_key, vm.builtin(kArrayValues), kHidden);
  }

  Value length() const { return Value::integer(static_cast<int32_t>(m_count)); }

  Value* parameter(Key key) const {
    bool is_mapped = key.is_index() && key.as_index() < m_slots.size() && m_slots[key.as_index()] != kUnmapped;
    return is_mapped ? m_environment->slots() + m_slots[key.as_index()] : nullptr;
  }

  Closure& m_callee;
  size_t m_count;
  Value* m_elements;
  Environment* m_environment = nullptr;
  std::vector<int32_t> m_slots;
};

}  // namespace

Object* make_arguments(Vm& vm, Closure& callee, Arguments arguments) {
  return vm.make_with_tail<ArgumentsObject>(arguments.size_bytes(), vm.builtin(kObjectPrototype), callee, arguments);
}

Result<> ops::map_arguments(Vm&, Frame& frame) {
  static_cast<ArgumentsObject*>(frame.a().as_object())->map(frame.environment_b(), frame.code().parameter_slots);
  return {};
}

}  // namespace tickorder::js
