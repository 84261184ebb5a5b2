// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
#include "model/js/object.h"

#include "model/js/builtin_table.h"
#include "model/js/builtins/sizes.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"

namespace tickorder::js {
namespace {

int attributes_after(const PropertyDescriptor& change, int before) {
  auto bit = [&](std::optional<bool> field, int mask) { return field.value_or(before & mask) ? mask : 0; };
  return bit(change.writable, kWritable) | bit(change.enumerable, kEnumerable) |
         bit(change.configurable, kConfigurable);
}

Result<bool> call_setter(Vm& vm, Value setter, Value receiver, Value value) {
  if (setter.is_undefined()) return false;
  TRY(vm.call(setter, receiver, {value}));
  return true;
}

/// The end of an assignment that found a writable property, or none.
Result<bool> assign_to_receiver(Vm& vm, Value receiver, Key key, Value value) {
  if (!receiver.is_object()) return false;
  Object* object = receiver.as_object();
  std::optional<PropertyDescriptor> existing = TRY(object->get_own_property(vm, key));
  if (!existing) return object->define_own_property(vm, key, PropertyDescriptor::data(value));
  if (existing->writable != true) return false;
  return object->define_own_property(vm, key, {.value = value});
}

}  // namespace

PropertyDescriptor PropertyDescriptor::data(Value value, int attributes) {
  return {.value = value,
          .writable = (attributes & kWritable) != 0,
          .enumerable = (attributes & kEnumerable) != 0,
          .configurable = (attributes & kConfigurable) != 0};
}

PropertyDescriptor Property::descriptor() const {
  if (!(attributes & kAccessor)) return PropertyDescriptor::data(*slot, attributes);
  return {.getter = Accessor::in(*slot)->getter,
          .setter = Accessor::in(*slot)->setter,
          .enumerable = (attributes & kEnumerable) != 0,
          .configurable = (attributes & kConfigurable) != 0};
}

Result<Value> Accessor::get(Vm& vm, Value receiver) const {
  return getter.is_undefined() ? Value() : vm.call(getter, receiver);
}

void Accessor::trace(Tracer& tracer) const {
  tracer.visit(getter);
  tracer.visit(setter);
}

bool is_compatible(Vm& vm, const PropertyDescriptor& change, const PropertyDescriptor& current) {
  if (current.configurable == true) return true;
  if (change.configurable == true || (change.enumerable && change.enumerable != current.enumerable)) return false;
  auto keeps = [&](Value changed, Value now) { return changed.is_empty() || same_value(vm, changed, now); };
  if (current.is_accessor()) {
    return !change.is_data() && keeps(change.getter, current.getter) && keeps(change.setter, current.setter);
  }
  if (change.is_accessor()) return false;
  return current.writable == true || (change.writable != true && keeps(change.value, current.value));
}

Result<Object*> Object::get_prototype_of(Vm&) { return m_prototype; }

Result<bool> Object::set_prototype_of(Vm& vm, Object* prototype) {
  if (prototype == m_prototype) return true;
  if (has(kNotExtensible) || this == vm.builtin(kObjectPrototype)) return false;
  for (Object* above = prototype; above && above->m_kind != ObjectKind::Proxy; above = above->m_prototype) {
    if (above == this) return false;
    vm.spend(1);
  }
  m_prototype = prototype;
  notify_watchers();
  return true;
}

Result<bool> Object::is_extensible(Vm&) { return !has(kNotExtensible); }

Result<bool> Object::prevent_extensions(Vm& vm) {
  undefer(vm);
  dictionary(vm);  // No cache adds a property to a dictionary.
  set_flag(kNotExtensible);
  return true;
}

Result<std::optional<PropertyDescriptor>> Object::get_own_property(Vm& vm, Key key) {
  Property property = find_own(vm, key);
  return property ? std::optional(property.descriptor()) : std::nullopt;
}

Result<bool> Object::define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  Property current = find_own(vm, key);
  if (current ? !is_compatible(vm, descriptor, current.descriptor()) : has(kNotExtensible)) return false;
  int attributes = attributes_after(descriptor, current.attributes);
  bool was_accessor = (current.attributes & kAccessor) != 0;
  if (descriptor.is_accessor() || (was_accessor && !descriptor.is_data())) {
    put_accessor(vm, key, descriptor.getter, descriptor.setter, attributes);
  } else {
    Value kept = current && !was_accessor ? *current.slot : Value();
    store_property(vm, key, descriptor.value.is_empty() ? kept : descriptor.value, attributes);
  }
  return true;
}

Result<bool> Object::has_property(Vm& vm, Key key) {
  ChainMeter meter(vm);
  for (Object* object = this; object; object = meter.above(object)) {
    if (object != this && object->is_exotic()) {
      TRY(vm.check_stack());
      return object->has_property(vm, key);
    }
    if (object->has_stored(key) || (object->table() && object->table()->has_real_name(vm, key))) return true;
    if (object->stores(key) ? object->find_own(vm, key).slot != nullptr : TRY(has_own_property(vm, object, key)))
      return true;
  }
  return false;
}

Result<Value> Object::get_for(Vm& vm, Key key, Value receiver) {
  ChainMeter meter(vm);
  for (Object* object = this; object; object = meter.above(object)) {
    if (object->stores(key)) {
      Property property = object->find_own(vm, key);
      if (!property) continue;
      return property.attributes & kAccessor ? Accessor::in(*property.slot)->get(vm, receiver) : *property.slot;
    }
    if (object != this && object->is_exotic()) {
      TRY(vm.check_stack());
      return object->get_for(vm, key, receiver);
    }
    if (std::optional<PropertyDescriptor> found = TRY(object->get_own_property(vm, key))) {
      return found->is_accessor() ? Accessor(found->getter, Value()).get(vm, receiver) : found->value;
    }
  }
  return Value();
}

Result<bool> Object::set_for(Vm& vm, Key key, Value value, Value receiver) {
  bool is_plain = receiver == Value(this) && stores(key);
  ChainMeter meter(vm);
  for (Object* object = this; object; object = meter.above(object)) {
    if (object->stores(key)) {
      Property property = object->find_own(vm, key);
      if (!property) continue;
      if (property.attributes & kAccessor)
        return call_setter(vm, Accessor::in(*property.slot)->setter, receiver, value);
      if (!(property.attributes & kWritable)) return false;
      if (object != this || !is_plain) break;
      *property.slot = value;
      return true;
    }
    if (object != this && object->is_exotic()) {
      TRY(vm.check_stack());
      return object->set_for(vm, key, value, receiver);
    }
    if (std::optional<PropertyDescriptor> found = TRY(object->get_own_property(vm, key))) {
      if (found->is_accessor()) return call_setter(vm, found->setter, receiver, value);
      if (found->writable == false) return false;
      break;
    }
  }
  if (!is_plain) return assign_to_receiver(vm, receiver, key, value);
  if (has(kNotExtensible)) return false;
  add_property(vm, key, value, kPlain);
  return true;
}

Result<bool> Object::delete_property(Vm& vm, Key key) {
  Property property = find_own(vm, key);
  if (!property) return true;
  if (!(property.attributes & kConfigurable)) return false;
  remove_property(vm, key);
  return true;
}

Result<std::vector<Key>> Object::own_keys(Vm& vm) { return stored_keys(vm); }

Result<std::vector<Key>> Object::own_keys_to_enumerate(Vm& vm) {
  if (m_kind == ObjectKind::Closure || (table() && !may_have_indices())) return stored_keys(vm, true);
  return own_keys(vm);
}

Result<Value> Object::call(Vm& vm, const Call&) { return not_a_function(vm, this); }

Result<> Object::set(Vm& vm, Key key, Value value) {
  if (TRY(set_for(vm, key, value, this))) return {};
  return assignment_failed(vm, this, key);
}

}  // namespace tickorder::js
