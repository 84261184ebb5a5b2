#pragma once

#include <string>
#include <string_view>

#include "model/js/vm.h"

/// What Object, Function and Reflect share with each other and with error messages.
namespace tickorder::js {

/// What Object.prototype.toString calls it when it has no Symbol.toStringTag.
std::string_view builtin_tag(Object* object);
/// A closure's source, or else "function name() { [native code] }".
std::string function_source(Object* function);
/// The test that Function.prototype.apply and Reflect.apply make first.
Result<> require_applicable(Vm& vm, Value function);
/// An object, or null for null.
Result<Object*> to_prototype(Vm& vm, Value value);
inline Value object_or_null(Object* object) { return object ? object : Value::null(); }
/// Sets it, or throws the TypeError that says why not.
Result<> set_prototype_or_throw(Vm& vm, Object* object, Object* prototype);
/// What Object.getOwnPropertyDescriptor gives.
Result<Value> own_descriptor_object(Vm& vm, Object* object, Key key);
Array* keys_to_array(Vm& vm, std::span<const Key> keys);

}  // namespace tickorder::js
