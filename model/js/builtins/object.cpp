// https://tc39.es/ecma262/#sec-properties-of-the-object-constructor
#include "model/js/builtins/collections.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/object_builtins.h"
#include "model/js/builtins/typed_array.h"
#include "model/js/error.h"
#include "model/js/iteration.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

Result<Value> construct(Vm& vm, const Call& call) {
  if (call.new_target && call.new_target != call.callee) {
    return vm.object(TRY(prototype_for(vm, call.new_target, kObjectPrototype)));
  }
  return call[0].is_nullish() ? vm.object() : TRY(to_object(vm, call[0]));
}

/// Calls `body(Key, Value) -> Result<>` for each enumerable own property, as it is when its turn comes.
template <class Body>
Result<> for_each_enumerable(Vm& vm, Value value, bool with_symbols, const Body& body) {
  Object* object = TRY(to_object(vm, value));
  for (Key key : TRY(object->own_keys_to_enumerate(vm))) {
    vm.spend(4);
    if (key.is_symbol() && !with_symbols) continue;
    std::optional<PropertyDescriptor> property = TRY(object->get_own_property(vm, key));
    if (property && property->enumerable == true) TRY(body(key, TRY(object->get(vm, key))));
  }
  return {};
}

Result<Value> assign(Vm& vm, const Call& call) {
  Object* target = TRY(to_object(vm, call[0]));
  for (Value source : call.from(1)) {
    if (source.is_nullish()) continue;
    TRY(for_each_enumerable(vm, source, true, [&](Key key, Value value) { return target->set(vm, key, value); }));
  }
  return target;
}

Result<Value> keys(Vm& vm, const Call& call) {
  return keys_to_array(vm, TRY(enumerable_keys(vm, TRY(to_object(vm, call[0])))));
}

template <bool WithKeys>
Result<Value> values(Vm& vm, const Call& call) {
  Array* list = vm.array();
  TRY(for_each_enumerable(vm, call[0], false, [&](Key key, Value value) -> Result<> {
    list->push(vm, WithKeys ? vm.array({to_value(vm, key), value}) : value);
    return {};
  }));
  return list;
}

Result<Value> from_entries(Vm& vm, const Call& call) {
  if (call[0].is_nullish()) return vm.type_error("undefined is not iterable");
  Object* object = vm.object();
  TRY(for_each_item(vm, call[0], [&](Value entry) -> Result<> {
    if (!is_object(vm, entry))
      return vm.type_error("Iterator value " + describe(vm, entry) + " is not an entry object");
    Value key = TRY(get(vm, entry, Key::index(0)));
    Value value = TRY(get(vm, entry, Key::index(1)));
    object->put(vm, TRY(to_key(vm, key)), value);
    return {};
  }));
  return object;
}

Result<Value> define_all(Vm& vm, Object* object, Value properties) {
  std::vector<std::pair<Key, PropertyDescriptor>> definitions;
  TRY(for_each_enumerable(vm, properties, true, [&](Key key, Value value) -> Result<> {
    definitions.emplace_back(key, TRY(to_descriptor(vm, value)));
    return {};
  }));
  for (const auto& definition : definitions) TRY(define_or_throw(vm, object, definition.first, definition.second));
  return object;
}

Result<Value> create(Vm& vm, const Call& call) {
  Object* object = vm.object(TRY(to_prototype(vm, call[0])));
  return call[1].is_undefined() ? object : define_all(vm, object, call[1]);
}

Result<Value> define_properties(Vm& vm, const Call& call) {
  return define_all(vm, TRY(require_object(vm, call, call[0])), call[1]);
}

Result<Value> define_property(Vm& vm, const Call& call) {
  Object* object = TRY(require_object(vm, call, call[0]));
  Key key = TRY(to_key(vm, call[1]));
  TRY(define_or_throw(vm, object, key, TRY(to_descriptor(vm, call[2]))));
  return object;
}

Result<Value> get_own_property_descriptor(Vm& vm, const Call& call) {
  Object* object = TRY(to_object(vm, call[0]));
  return own_descriptor_object(vm, object, TRY(to_key(vm, call[1])));
}

Result<Value> get_own_property_descriptors(Vm& vm, const Call& call) {
  Object* object = TRY(to_object(vm, call[0]));
  Object* descriptors = vm.object();
  for (Key key : TRY(object->own_keys(vm))) {
    Value descriptor = TRY(own_descriptor_object(vm, object, key));
    if (!descriptor.is_undefined()) descriptors->put(vm, key, descriptor);
  }
  return descriptors;
}

template <bool Symbols>
Result<Value> own_keys(Vm& vm, const Call& call) {
  std::vector<Key> keys = TRY(TRY(to_object(vm, call[0]))->own_keys(vm));
  std::erase_if(keys, [](Key key) { return key.is_symbol() != Symbols; });
  return keys_to_array(vm, keys);
}

Result<Value> has_own(Vm& vm, const Call& call) {
  Object* object = TRY(to_object(vm, call[0]));
  return Value::boolean(TRY(has_own_property(vm, object, TRY(to_key(vm, call[1])))));
}

Result<Value> is(Vm& vm, const Call& call) { return Value::boolean(same_value(vm, call[0], call[1])); }

Result<Value> get_prototype_of(Vm& vm, const Call& call) {
  return object_or_null(TRY(TRY(to_object(vm, call[0]))->get_prototype_of(vm)));
}

Result<Value> set_prototype_of(Vm& vm, const Call& call) {
  if (call[0].is_nullish()) return vm.type_error("Object.setPrototypeOf called on null or undefined");
  Object* prototype = TRY(to_prototype(vm, call[1]));
  if (call[0].is_object()) TRY(set_prototype_or_throw(vm, call[0].as_object(), prototype));
  return call[0];
}

Thrown still_extensible(Vm& vm) { return vm.type_error("'preventExtensions' on proxy: trap returned falsish"); }

Result<Value> prevent_extensions(Vm& vm, const Call& call) {
  if (call[0].is_object() && !TRY(call[0].as_object()->prevent_extensions(vm))) return still_extensible(vm);
  return call[0];
}

template <bool Frozen>
Result<Value> restrict(Vm& vm, const Call& call) {
  if (auto* view = as<TypedArray>(call[0]); view && view->length() > 0) {
    if (!Frozen) vm.refuse("Object.seal of a typed array");
    TRY(view->prevent_extensions(vm));
    return vm.type_error("Cannot freeze array buffer views with elements");
  }
  if (call[0].is_object() && !TRY(set_integrity_level(vm, call[0].as_object(), Frozen))) return still_extensible(vm);
  return call[0];
}

Result<Value> is_extensible(Vm& vm, const Call& call) {
  return Value::boolean(is_object(vm, call[0]) && TRY(call[0].as_object()->is_extensible(vm)));
}

template <bool Frozen>
Result<Value> is_restricted(Vm& vm, const Call& call) {
  if (!is_object(vm, call[0])) return Value::boolean(true);
  Object* object = call[0].as_object();
  if (TRY(object->is_extensible(vm))) return Value::boolean(false);
  for (Key key : TRY(object->own_keys(vm))) {
    std::optional<PropertyDescriptor> property = TRY(object->get_own_property(vm, key));
    if (property && (property->configurable == true || (Frozen && property->writable == true))) {
      return Value::boolean(false);
    }
  }
  return Value::boolean(true);
}

constexpr Member kStatics[] = {
    method("assign", 2, assign),
    method("create", 2, create, kPure),
    method("defineProperties", 2, define_properties),
    method("defineProperty", 3, define_property),
    method("entries", 1, values<true>, kPure),
    method("freeze", 1, restrict<true>, kTakesUnknowns),
    method("fromEntries", 1, from_entries),
    method("getOwnPropertyDescriptor", 2, get_own_property_descriptor, kPure),
    method("getOwnPropertyDescriptors", 1, get_own_property_descriptors, kPure),
    method("getOwnPropertyNames", 1, own_keys<false>, kPure),
    method("getOwnPropertySymbols", 1, own_keys<true>, kPure),
    method("getPrototypeOf", 1, get_prototype_of, kPure),
    method("groupBy", 2, object_group_by),
    method("hasOwn", 2, has_own, kPure),
    method("is", 2, is, kReads),
    method("isExtensible", 1, is_extensible, kReads),
    method("isFrozen", 1, is_restricted<true>, kReads),
    method("isSealed", 1, is_restricted<false>, kReads),
    method("keys", 1, keys, kPure),
    method("preventExtensions", 1, prevent_extensions, kTakesUnknowns),
    method("seal", 1, restrict<false>, kTakesUnknowns),
    method("setPrototypeOf", 2, set_prototype_of),
    method("values", 1, values<false>, kPure),
};

}  // namespace

Array* keys_to_array(Vm& vm, std::span<const Key> keys) {
  vm.spend(keys.size());
  Array* array = vm.array();
  array->reserve(vm, keys.size());
  for (Key key : keys) array->push(vm, to_value(vm, key));
  return array;
}

Result<Value> own_descriptor_object(Vm& vm, Object* object, Key key) {
  std::optional<PropertyDescriptor> found = TRY(object->get_own_property(vm, key));
  if (!found) return Value();
  if (is_stack_accessor(*found) && !vm.has(differences::kStackIsAccessor)) {
    return from_descriptor(vm, {.value = TRY(object->get(vm, key)),
                                .writable = true,
                                .enumerable = found->enumerable,
                                .configurable = found->configurable});
  }
  return from_descriptor(vm, *found);
}

Result<Object*> to_prototype(Vm& vm, Value value) {
  if (is_object(vm, value)) return value.as_object();
  if (value.is_null()) return nullptr;
  return vm.type_error("Object prototype may only be an Object or null: " + describe(vm, value));
}

Result<> set_prototype_or_throw(Vm& vm, Object* object, Object* prototype) {
  if (TRY(object->set_prototype_of(vm, prototype))) return {};
  if (object->kind() == ObjectKind::Proxy) {
    return vm.type_error("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'");
  }
  if (object == vm.builtin(kObjectPrototype)) {
    std::string name = vm.has(differences::kNamesObjectPrototype) ? "Object.prototype" : "#<Object>";
    return vm.type_error("Immutable prototype object '" + name + "' cannot have their prototype set");
  }
  if (TRY(object->is_extensible(vm))) return vm.type_error("Cyclic __proto__ value");
  return vm.type_error(describe(vm, object) + " is not extensible");
}

constinit const Builtin kObject{.path = "Object",
                                .members = kStatics,
                                .code = construct,
                                .length = 1,
                                .traits = kPure,
                                .prototype = &kObjectPrototype};

}  // namespace tickorder::js
