// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
#include "model/js/proxy.h"

#include <fmt/core.h>

#include <unordered_set>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/object_builtins.h"
#include "model/js/operations.h"

namespace tickorder::js {

/// One operation's view of the proxy, which the trap itself may revoke.
struct Proxy::Trap {
  Vm* vm;
  Key name;
  Object* target;
  Object* handler;
  Value function;

  explicit operator bool() const { return !function.is_undefined(); }
  template <class... Rest>
  Result<Value> call(Rest... rest) const {
    return vm->call(function, handler, {target, rest...});
  }
  template <class... Rest>
  Result<bool> ask(Rest... rest) const {
    return to_boolean(*vm, TRY(call(rest...)));
  }
  /// The trap broke an invariant. A `{}` in `problem` stands for the key.
  Thrown fail(std::string_view problem, Key key = Key::index(0)) const {
    return vm->type_error(
        fmt::format("'{}' on proxy: {}", name.utf8(), fmt::format(fmt::runtime(problem), key.utf8())));
  }
};

namespace {

using Descriptor = std::optional<PropertyDescriptor>;

bool is_fixed(const Descriptor& property) { return property && property->configurable == false; }

void complete(PropertyDescriptor& descriptor) {
  auto fill = [](Value& field) { field = field.is_empty() ? Value() : field; };
  if (descriptor.is_accessor()) {
    fill(descriptor.getter);
    fill(descriptor.setter);
  } else {
    fill(descriptor.value);
    descriptor.writable = descriptor.writable.value_or(false);
  }
  descriptor.enumerable = descriptor.enumerable.value_or(false);
  descriptor.configurable = descriptor.configurable.value_or(false);
}

}  // namespace

Proxy::Proxy(Object* target, Object* handler) : Object(nullptr, kKind), m_target(target), m_handler(handler) {
  if (target->is_callable()) make_callable(target->is_constructor());
}

Result<Proxy::Trap> Proxy::find_trap(Vm& vm, Key name) const {
  TRY(vm.check_stack());
  vm.spend(1);
  if (!m_handler) return vm.type_error("Cannot perform '" + name.utf8() + "' on a proxy that has been revoked");
  Trap trap{&vm, name, m_target, m_handler, {}};
  Value function = TRY(trap.handler->get(vm, name));
  if (!function.is_nullish() && !js::is_callable(function)) return unworded_type_error(vm);
  trap.function = function.is_null() ? Value() : function;
  return trap;
}

Result<Object*> Proxy::get_prototype_of(Vm& vm) {
  Trap trap = TRY(find_trap(vm, "getPrototypeOf"_key));
  if (!trap) return trap.target->get_prototype_of(vm);
  Value result = TRY(trap.call());
  if (!result.is_object() && !result.is_null()) return trap.fail("trap returned neither object nor null");
  Object* prototype = result.is_null() ? nullptr : result.as_object();
  if (TRY(trap.target->is_extensible(vm)) || prototype == TRY(trap.target->get_prototype_of(vm))) return prototype;
  return trap.fail("proxy target is non-extensible but the trap did not return its actual prototype");
}

Result<bool> Proxy::set_prototype_of(Vm& vm, Object* prototype) {
  Trap trap = TRY(find_trap(vm, "setPrototypeOf"_key));
  if (!trap) return trap.target->set_prototype_of(vm, prototype);
  if (!TRY(trap.ask(object_or_null(prototype)))) return false;
  if (TRY(trap.target->is_extensible(vm)) || prototype == TRY(trap.target->get_prototype_of(vm))) return true;
  return trap.fail("trap returned truish for setting a new prototype on the non-extensible proxy target");
}

Result<bool> Proxy::is_extensible(Vm& vm) {
  Trap trap = TRY(find_trap(vm, "isExtensible"_key));
  if (!trap) return trap.target->is_extensible(vm);
  bool answer = TRY(trap.ask());
  if (answer == TRY(trap.target->is_extensible(vm))) return answer;
  return trap.fail(fmt::format("trap result does not reflect extensibility of proxy target (which is '{}')", !answer));
}

Result<bool> Proxy::prevent_extensions(Vm& vm) {
  Trap trap = TRY(find_trap(vm, "preventExtensions"_key));
  if (!trap) return trap.target->prevent_extensions(vm);
  if (!TRY(trap.ask())) return false;
  if (TRY(trap.target->is_extensible(vm))) return trap.fail("trap returned truish but the proxy target is extensible");
  return true;
}

Result<Descriptor> Proxy::get_own_property(Vm& vm, Key key) {
  Trap trap = TRY(find_trap(vm, "getOwnPropertyDescriptor"_key));
  if (!trap) return trap.target->get_own_property(vm, key);
  Value result = TRY(trap.call(to_value(vm, key)));
  if (!result.is_object() && !result.is_undefined()) {
    return trap.fail("trap returned neither object nor undefined for property '{}'", key);
  }
  Descriptor actual = TRY(trap.target->get_own_property(vm, key));
  if (result.is_undefined()) {
    if (is_fixed(actual)) {
      return trap.fail("trap returned undefined for property '{}' which is non-configurable in the proxy target", key);
    }
    if (!actual || TRY(trap.target->is_extensible(vm))) return Descriptor();
    return trap.fail("trap returned undefined for property '{}' which exists in the non-extensible proxy target", key);
  }
  bool is_extensible = TRY(trap.target->is_extensible(vm));
  PropertyDescriptor claimed = TRY(to_descriptor(vm, result));
  complete(claimed);
  if (actual ? !is_compatible(vm, claimed, *actual) : !is_extensible) {
    return trap.fail(
        "trap returned descriptor for property '{}' that is incompatible with the existing property in the proxy "
        "target",
        key);
  }
  if (claimed.configurable == true) return claimed;
  if (!actual || !is_fixed(actual)) {
    return trap.fail(
        "trap reported non-configurability for property '{}' which is either non-existent or configurable in the proxy "
        "target",
        key);
  }
  if (claimed.writable != false || actual->writable != true) return claimed;
  return trap.fail(
      "trap reported non-configurable and writable for property '{}' which is non-configurable, non-writable in the "
      "proxy target",
      key);
}

Result<bool> Proxy::define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  Trap trap = TRY(find_trap(vm, "defineProperty"_key));
  if (!trap) return trap.target->define_own_property(vm, key, descriptor);
  if (!TRY(trap.ask(to_value(vm, key), from_descriptor(vm, descriptor)))) return false;
  Descriptor actual = TRY(trap.target->get_own_property(vm, key));
  if (!TRY(trap.target->is_extensible(vm)) && !actual) {
    return trap.fail("trap returned truish for adding property '{}'  to the non-extensible proxy target", key);
  }
  if (actual && !is_compatible(vm, descriptor, *actual)) {
    return trap.fail(
        "trap returned truish for adding property '{}'  that is incompatible with the existing property in the proxy "
        "target",
        key);
  }
  if (descriptor.configurable == false && !is_fixed(actual)) {
    return trap.fail(
        "trap returned truish for defining non-configurable property '{}' which is either non-existent or configurable "
        "in the proxy target",
        key);
  }
  if (!actual || !is_fixed(actual) || actual->writable != true || descriptor.writable != false) return true;
  return trap.fail(
      "trap returned truish for defining non-configurable property '{}' which cannot be non-writable, unless there "
      "exists a corresponding non-configurable, non-writable own property of the target object.",
      key);
}

Result<bool> Proxy::has_property(Vm& vm, Key key) {
  Trap trap = TRY(find_trap(vm, "has"_key));
  if (!trap) return trap.target->has_property(vm, key);
  if (TRY(trap.ask(to_value(vm, key)))) return true;
  Descriptor actual = TRY(trap.target->get_own_property(vm, key));
  if (is_fixed(actual)) {
    return trap.fail("trap returned falsish for property '{}' which exists in the proxy target as non-configurable",
                     key);
  }
  if (!actual || TRY(trap.target->is_extensible(vm))) return false;
  return trap.fail("trap returned falsish for property '{}' but the proxy target is not extensible", key);
}

Result<Value> Proxy::get_for(Vm& vm, Key key, Value receiver) {
  Trap trap = TRY(find_trap(vm, "get"_key));
  if (!trap) return trap.target->get_for(vm, key, receiver);
  Value result = TRY(trap.call(to_value(vm, key), receiver));
  Descriptor actual = TRY(trap.target->get_own_property(vm, key));
  if (!actual || !is_fixed(actual)) return result;
  if (actual->writable == false && !same_value(vm, result, actual->value)) {
    return vm.type_error(fmt::format(
        "'get' on proxy: property '{}' is a read-only and non-configurable data property on the proxy target but the "
        "proxy did not return its actual value (expected '{}' but got '{}')",
        key.utf8(), describe(vm, actual->value), describe(vm, result)));
  }
  if (!actual->getter.is_undefined() || result.is_undefined()) return result;
  return vm.type_error(fmt::format(
      "'get' on proxy: property '{}' is a non-configurable accessor property on the proxy target and does not have a "
      "getter function, but the trap did not return 'undefined' (got '{}')",
      key.utf8(), describe(vm, result)));
}

Result<bool> Proxy::set_for(Vm& vm, Key key, Value value, Value receiver) {
  Trap trap = TRY(find_trap(vm, "set"_key));
  if (!trap) return trap.target->set_for(vm, key, value, receiver);
  if (!TRY(trap.ask(to_value(vm, key), value, receiver))) return false;
  Descriptor actual = TRY(trap.target->get_own_property(vm, key));
  if (!actual || !is_fixed(actual)) return true;
  if (actual->writable == false && !same_value(vm, value, actual->value)) {
    return trap.fail(
        "trap returned truish for property '{}' which exists in the proxy target as a non-configurable and "
        "non-writable "
        "data property with a different value",
        key);
  }
  if (!actual->setter.is_undefined()) return true;
  return trap.fail(
      "trap returned truish for property '{}' which exists in the proxy target as a non-configurable and non-writable "
      "accessor property without a setter",
      key);
}

Result<bool> Proxy::delete_property(Vm& vm, Key key) {
  Trap trap = TRY(find_trap(vm, "deleteProperty"_key));
  if (!trap) return trap.target->delete_property(vm, key);
  if (!TRY(trap.ask(to_value(vm, key)))) return false;
  Descriptor actual = TRY(trap.target->get_own_property(vm, key));
  if (is_fixed(actual)) {
    return trap.fail("trap returned truish for property '{}' which is non-configurable in the proxy target", key);
  }
  if (!actual || TRY(trap.target->is_extensible(vm))) return true;
  return trap.fail("trap returned truish for property '{}' but the proxy target is non-extensible", key);
}

Result<std::vector<Key>> Proxy::own_keys(Vm& vm) {
  Trap trap = TRY(find_trap(vm, "ownKeys"_key));
  if (!trap) return trap.target->own_keys(vm);
  std::vector<Key> keys;
  for (Value name : TRY(list_from_array_like(vm, TRY(trap.call())))) {
    if (type_of(name) != "string" && !name.is_symbol()) {
      return vm.type_error(describe(vm, name) + " is not a valid property name");
    }
    keys.push_back(TRY(to_key(vm, name)));
  }
  std::unordered_set<uint64_t> unmatched;
  for (Key key : keys) {
    if (!unmatched.insert(key.bits()).second) return trap.fail("trap returned duplicate entries: '{}'", key);
  }
  bool is_extensible = TRY(trap.target->is_extensible(vm));
  for (Key key : TRY(trap.target->own_keys(vm))) {
    bool is_required = is_fixed(TRY(trap.target->get_own_property(vm, key))) || !is_extensible;
    if (unmatched.erase(key.bits()) == 0 && is_required) return trap.fail("trap result did not include '{}'", key);
  }
  if (is_extensible || unmatched.empty()) return keys;
  return trap.fail("trap returned extra keys but proxy target is non-extensible");
}

Result<Value> Proxy::call(Vm& vm, const Call& call) {
  Trap trap = TRY(find_trap(vm, call.new_target ? "construct"_key : "apply"_key));
  if (!call.new_target) {
    return trap ? trap.call(call.self, vm.array(call.arguments)) : vm.call(trap.target, call.self, call.arguments);
  }
  if (!trap) return TRY(vm.construct(trap.target, call.arguments, call.new_target));
  Value result = TRY(trap.call(vm.array(call.arguments), call.new_target));
  if (result.is_object()) return result;
  return vm.type_error(fmt::format("'construct' on proxy: trap returned non-object ('{}')", describe(vm, result)));
}

void Proxy::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_target);
  tracer.visit(m_handler);
}

}  // namespace tickorder::js
