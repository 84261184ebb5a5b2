// https://tc39.es/ecma262/#sec-properties-of-the-object-prototype-object
#include "model/js/builtins/date.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/object_builtins.h"
#include "model/js/builtins/regexp.h"

namespace tickorder::js {
namespace {

Result<Value> has_own(Vm& vm, const Call& call) {
  Key key = TRY(to_key(vm, call[0]));
  return Value::boolean(TRY(has_own_property(vm, TRY(to_object(vm, call.self)), key)));
}

Result<Value> is_prototype_of(Vm& vm, const Call& call) {
  if (!is_object(vm, call[0])) return Value::boolean(false);
  return Value::boolean(TRY(has_in_prototype_chain(vm, call[0].as_object(), TRY(to_object(vm, call.self)))));
}

Result<Value> property_is_enumerable(Vm& vm, const Call& call) {
  Key key = TRY(to_key(vm, call[0]));
  std::optional<PropertyDescriptor> property = TRY(TRY(to_object(vm, call.self))->get_own_property(vm, key));
  return Value::boolean(property && property->enumerable == true);
}

Result<Value> to_locale_string(Vm& vm, const Call& call) {
  TRY(require_receiver(vm, call, "Object"));
  return invoke(vm, call.self, "toString"_key);
}

Result<Value> value_of(Vm& vm, const Call& call) { return TRY(to_object(vm, call.self)); }

Result<Value> get_proto(Vm& vm, const Call& call) {
  return object_or_null(TRY(TRY(to_object(vm, call.self))->get_prototype_of(vm)));
}

Result<Value> set_proto(Vm& vm, const Call& call) {
  if (call.self.is_nullish()) return vm.type_error("set Object.prototype.__proto__ called on null or undefined");
  if (call.self.is_object() && (call[0].is_object() || call[0].is_null())) {
    TRY(set_prototype_or_throw(vm, call.self.as_object(), TRY(to_prototype(vm, call[0]))));
  }
  return Value();
}

template <Value PropertyDescriptor::*Half>
Result<Value> define_half(Vm& vm, const Call& call) {
  Object* object = TRY(to_object(vm, call.self));
  if (!is_callable(call[1])) return vm.type_error(qualified_name(call) + ": Expecting function");
  PropertyDescriptor descriptor{.enumerable = true, .configurable = true};
  descriptor.*Half = call[1];
  TRY(define_or_throw(vm, object, TRY(to_key(vm, call[0])), descriptor));
  return Value();
}

template <Value PropertyDescriptor::*Half>
Result<Value> look_up_half(Vm& vm, const Call& call) {
  Object* object = TRY(to_object(vm, call.self));
  Key key = TRY(to_key(vm, call[0]));
  for (; object; object = TRY(object->get_prototype_of(vm))) {
    vm.spend(1);
    std::optional<PropertyDescriptor> property = TRY(object->get_own_property(vm, key));
    if (property) return property->is_accessor() ? (*property).*Half : Value();
  }
  return Value();
}

constexpr Member kMethods[] = {
    object("constructor", kObject),
    method("hasOwnProperty", 1, has_own, kPure),
    method("isPrototypeOf", 1, is_prototype_of, kReads),
    method("propertyIsEnumerable", 1, property_is_enumerable, kPure),
    method("toLocaleString", 0, to_locale_string, kPure),
    method("toString", 0, object_to_string, kReads),
    method("valueOf", 0, value_of, kPure),
    accessor("__proto__", get_proto, set_proto, kConfigurable, kPure),
    method("__defineGetter__", 2, define_half<&PropertyDescriptor::getter>),
    method("__defineSetter__", 2, define_half<&PropertyDescriptor::setter>),
    method("__lookupGetter__", 1, look_up_half<&PropertyDescriptor::getter>, kPure),
    method("__lookupSetter__", 1, look_up_half<&PropertyDescriptor::setter>, kPure),
};

std::string_view primitive_tag(Value primitive) {
  std::string_view type = type_of(primitive);
  return type == "string" ? "String" : type == "number" ? "Number" : type == "boolean" ? "Boolean" : "Object";
}

}  // namespace

std::string_view builtin_tag(Object* object) {
  if (object->is_callable()) return "Function";
  if (object->kind() == ObjectKind::Array) return "Array";
  if (object->kind() == ObjectKind::Error) return "Error";
  if (object->kind() == ObjectKind::Arguments) return "Arguments";
  if (auto* wrapper = as<PrimitiveObject>(object)) return primitive_tag(wrapper->primitive());
  return as<Date>(object) ? "Date" : as<RegExpObject>(object) ? "RegExp" : "Object";
}

Result<Value> object_to_string(Vm& vm, const Call& call) {
  Value self = call.self;
  if (self.is_nullish()) return vm.string(self.is_null() ? "[object Null]" : "[object Undefined]");
  std::string_view fallback = TRY(is_array(vm, self)) ? "Array"
                              : self.is_object()      ? builtin_tag(self.as_object())
                                                      : primitive_tag(self);
  Object* holder = self.is_object() ? self.as_object() : prototype_of_primitive(vm, self);
  Value tag = TRY(holder->get_for(vm, "@@toStringTag"_key, self));
  if (type_of(tag) != "string") return vm.string("[object " + std::string(fallback) + "]");
  return vm.string(u"[object " + std::u16string(TRY(to_string(vm, tag))->view()) + u"]");
}

constinit const Builtin kObjectPrototype{.path = "Object.prototype", .members = kMethods};

}  // namespace tickorder::js
