// https://tc39.es/ecma262/#sec-operations-on-objects
#include "model/js/operations.h"

#include <algorithm>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/sizes.h"
#include "model/js/intrinsics.h"
#include "model/js/property_cache.h"
#include "model/js/proxy.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

/// No caller can pass on more: a call takes far fewer arguments, and a proxy's keys must fit in memory.
constexpr uint64_t kLongestList = 1 << 24;

Result<std::optional<bool>> enumerability(Vm& vm, Object* object, Key key) {
  vm.spend(2);
  if (object->kind() == ObjectKind::Ordinary) {
    Property stored = object->find_own(vm, key);
    return stored ? std::optional((stored.attributes & kEnumerable) != 0) : std::nullopt;
  }
  std::optional<PropertyDescriptor> property = TRY(object->get_own_property(vm, key));
  return property ? property->enumerable : std::nullopt;
}

/// Whether a nearer object in the chain hides `key`, which `holder` has.
Result<bool> is_shadowed(Vm& vm, Object* object, const Object* holder, Key key) {
  for (; object && object != holder; object = TRY(object->get_prototype_of(vm))) {
    vm.spend(1);
    if (TRY(has_own_property(vm, object, key))) return true;
  }
  return false;
}

}  // namespace

bool is_object(Vm& vm, Value value) {
  if (value.is_unknown() && is_unknown_json(value)) vm.refuse("a test of the type of " + name_of_unknown(vm, value));
  return value.is_object();
}

std::string_view type_of(Value value) {
  if (value.is_object()) return value.as_object()->is_callable() ? "function" : "object";
  if (value.is_unknown()) return is_unknown_bigint(value) ? "bigint" : is_unknown_number(value) ? "number" : "string";
  if (value.is_number()) return "number";
  if (value.is_string()) return "string";
  if (value.is_boolean()) return "boolean";
  if (value.is_symbol()) return "symbol";
  if (value.is_bigint()) return "bigint";
  return value.is_null() ? "object" : "undefined";
}

Result<Value> get(Vm& vm, Value base, Key key) {
  if (base.is_object()) return base.as_object()->get(vm, key);
  if (base.is_unknown()) return unknown_get(vm, base.as_unknown(), key);
  if (base.is_nullish()) return cannot_read(vm, base, to_value(vm, key));
  if (base.is_string()) {
    String* string = base.as_string();
    if (key == "length"_key) return Value::number(string->length());
    if (key.is_index() && key.as_index() < string->length()) return vm.string(string->view().substr(key.as_index(), 1));
  }
  return prototype_of_primitive(vm, base)->get_for(vm, key, base);
}

Result<Value> get_method(Vm& vm, Value base, Key key) {
  Value method = TRY(get(vm, base, key));
  if (method.is_nullish()) return Value();
  if (!is_callable(method)) return call_failed(vm, method);
  return method;
}

Result<Value> invoke(Vm& vm, Value base, Key key, std::initializer_list<Value> arguments) {
  return vm.call(TRY(get(vm, base, key)), base, arguments);
}

Result<> require_callable(Vm& vm, Value value) {
  if (is_callable(value)) return {};
  return not_a_function(vm, value);
}

Result<> create_data_property(Vm& vm, Object* object, Key key, Value value) {
  return define_or_throw(vm, object, key, PropertyDescriptor::data(value));
}

Result<> define_or_throw(Vm& vm, Object* object, Key key, const PropertyDescriptor& descriptor) {
  if (TRY(object->define_own_property(vm, key, descriptor))) return {};
  return definition_failed(vm, object, key);
}

Result<> delete_or_throw(Vm& vm, Object* object, Key key) {
  if (TRY(object->delete_property(vm, key))) return {};
  if (object->kind() == ObjectKind::Proxy) return trap_failed(vm, "deleteProperty", key);
  return vm.type_error("Cannot delete property '" + key.utf8() + "' of " + describe(vm, object));
}

Result<bool> has_own_property(Vm& vm, Object* object, Key key) {
  if (object->kind() == ObjectKind::Ordinary) return static_cast<bool>(object->find_own(vm, key));
  return TRY(object->get_own_property(vm, key)).has_value();
}

Result<uint64_t> length_of(Vm& vm, Object* array_like) {
  if (auto* array = as<Array>(array_like)) return array->length();
  return to_length(vm, TRY(array_like->get(vm, "length"_key)));
}

Result<Values> list_from_array_like(Vm& vm, Value array_like) {
  if (!is_object(vm, array_like)) return vm.type_error("CreateListFromArrayLike called on non-object");
  uint64_t length = TRY(length_of(vm, array_like.as_object()));
  if (length > kLongestList) return vm.range_error("Invalid array length");
  vm.spend(length);
  auto* array = as<Array>(array_like);
  Values list(length);
  for (uint32_t i = 0; i < length; ++i) {
    const Value* element = array ? array->element(i) : nullptr;
    list[i] = element ? *element : TRY(array_like.as_object()->get(vm, Key::index(i)));
  }
  return list;
}

Result<std::vector<Key>> enumerable_keys(Vm& vm, Object* object) {
  std::vector<Key> keys = TRY(object->own_keys_to_enumerate(vm));
  size_t kept = 0;
  for (Key key : keys) {
    if (!key.is_symbol() && TRY(enumerability(vm, object, key)) == true) keys[kept++] = key;
  }
  keys.resize(kept);
  return keys;
}

Result<std::vector<Key>> for_in_keys(Vm& vm, Object* object) {
  std::vector<Key> keys = TRY(enumerable_keys(vm, object));
  for (Object* holder = object; (holder = TRY(holder->get_prototype_of(vm)));) {
    vm.spend(1);
    for (Key key : TRY(enumerable_keys(vm, holder))) {
      if (!TRY(is_shadowed(vm, object, holder, key))) keys.push_back(key);
    }
  }
  return keys;
}

Result<> copy_data_properties(Vm& vm, Object* target, Value source, std::span<const Key> excluded) {
  if (source.is_nullish()) return {};
  Object* from = TRY(to_object(vm, source));
  for (Key key : TRY(from->own_keys_to_enumerate(vm))) {
    if (std::count(excluded.begin(), excluded.end(), key) != 0 || TRY(enumerability(vm, from, key)) != true) continue;
    target->put(vm, key, TRY(from->get(vm, key)));
  }
  return {};
}

Result<bool> set_integrity_level(Vm& vm, Object* object, bool frozen) {
  if (!TRY(object->prevent_extensions(vm))) return false;
  for (Key key : TRY(object->own_keys(vm))) {
    vm.spend(4);
    PropertyDescriptor change{.configurable = false};
    if (frozen) {
      std::optional<PropertyDescriptor> current = TRY(object->get_own_property(vm, key));
      if (!current) continue;
      if (current->is_data()) change.writable = false;
    }
    TRY(define_or_throw(vm, object, key, change));
  }
  return true;
}

Result<bool> is_array(Vm& vm, Value value) {
  if (!is_object(vm, value)) return false;
  while (auto* proxy = as<Proxy>(value)) {
    if (!proxy->target()) return vm.type_error("Cannot perform 'IsArray' on a proxy that has been revoked");
    vm.spend(1);
    value = proxy->target();
  }
  return value.as_object()->kind() == ObjectKind::Array;
}

Result<Object*> prototype_for(Vm& vm, Object* new_target, const Builtin& fallback) {
  static constinit ReadCache cache;
  Value prototype = new_target ? TRY(cache.get(vm, new_target, "prototype"_key)) : Value();
  return prototype.is_object() ? prototype.as_object() : vm.builtin(fallback);
}

Result<Value> species_constructor(Vm& vm, Object* object, const Builtin& fallback) {
  Value constructor = TRY(object->get(vm, "constructor"_key));
  if (constructor.is_undefined()) return vm.builtin(fallback);
  if (!constructor.is_object()) return vm.type_error("The .constructor property is not an object");
  Value species = TRY(constructor.as_object()->get(vm, "@@species"_key));
  if (species.is_nullish()) return vm.builtin(fallback);
  if (!is_constructor(species)) return vm.type_error("object.constructor[Symbol.species] is not a constructor");
  return species;
}

Result<Value> return_self(Vm&, const Call& call) { return call.self; }

Result<PropertyDescriptor> to_descriptor(Vm& vm, Value value) {
  if (!is_object(vm, value)) return vm.type_error("Property description must be an object: " + describe(vm, value));
  Object* object = value.as_object();
  auto field = [&](Key key) -> Result<Value> {
    return TRY(object->has_property(vm, key)) ? object->get(vm, key) : Value::empty();
  };
  auto flag = [&](Value given) { return given.is_empty() ? std::nullopt : std::optional(to_boolean(vm, given)); };
  auto function = [&](Key key, std::string_view role) -> Result<Value> {
    Value given = TRY(field(key));
    if (given.is_empty() || given.is_undefined() || is_callable(given)) return given;
    return vm.type_error(std::string(role) + " must be a function: " + describe(vm, given));
  };
  PropertyDescriptor descriptor;
  descriptor.enumerable = flag(TRY(field("enumerable"_key)));
  descriptor.configurable = flag(TRY(field("configurable"_key)));
  descriptor.value = TRY(field("value"_key));
  descriptor.writable = flag(TRY(field("writable"_key)));
  descriptor.getter = TRY(function("get"_key, "Getter"));
  descriptor.setter = TRY(function("set"_key, "Setter"));
  if (!descriptor.is_accessor() || !descriptor.is_data()) return descriptor;
  return vm.type_error(
      "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, " +
      describe(vm, value));
}

Object* from_descriptor(Vm& vm, const PropertyDescriptor& descriptor) {
  Object* object = vm.object(vm.builtin(kObjectPrototype), 4);
  if (!descriptor.value.is_empty()) object->put(vm, "value"_key, descriptor.value);
  if (descriptor.writable) object->put(vm, "writable"_key, Value::boolean(*descriptor.writable));
  if (!descriptor.getter.is_empty()) object->put(vm, "get"_key, descriptor.getter);
  if (!descriptor.setter.is_empty()) object->put(vm, "set"_key, descriptor.setter);
  if (descriptor.enumerable) object->put(vm, "enumerable"_key, Value::boolean(*descriptor.enumerable));
  if (descriptor.configurable) object->put(vm, "configurable"_key, Value::boolean(*descriptor.configurable));
  return object;
}

Value peek(Vm& vm, Object* object, Key key) {
  for (ChainMeter meter(vm); object && object->kind() != ObjectKind::Proxy; object = meter.above(object)) {
    if (Property property = object->find_own(vm, key))
      return property.attributes & kAccessor ? Value() : *property.slot;
  }
  return {};
}

}  // namespace tickorder::js
