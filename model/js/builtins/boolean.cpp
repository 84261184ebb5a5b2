// https://tc39.es/ecma262/#sec-boolean-objects
#include "model/js/builtins/natives.h"

namespace tickorder::js {
namespace {

Result<Value> construct(Vm& vm, const Call& call) {
  return wrap_if_constructed(vm, call, Value::boolean(to_boolean(vm, call[0])), kBooleanPrototype);
}

Result<Value> value_of(Vm& vm, const Call& call) { return self_primitive(vm, call, "boolean", "Boolean"); }
Result<Value> boolean_to_string(Vm& vm, const Call& call) { return to_text(vm, TRY(value_of(vm, call))); }

Object* make_prototype(Vm& vm, Object* inherits) {
  return PrimitiveObject::create(vm, Value::boolean(false), inherits);
}

constexpr Member kMethods[] = {
    object("constructor", kBoolean),
    method("toString", 0, boolean_to_string, kPure),
    method("valueOf", 0, value_of, kPure),
};

}  // namespace

constinit const Builtin kBoolean{
    .path = "Boolean", .code = construct, .length = 1, .traits = kReads, .prototype = &kBooleanPrototype};
constinit const Builtin kBooleanPrototype{.path = "Boolean.prototype", .members = kMethods, .make = make_prototype};

}  // namespace tickorder::js
