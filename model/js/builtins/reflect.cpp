// https://tc39.es/ecma262/#sec-reflect-object
#include "model/js/builtins/natives.h"
#include "model/js/builtins/object_builtins.h"
#include "model/js/rooted_call.h"

namespace tickorder::js {
namespace {

template <Result<Value> (*Body)(Vm&, Object*, const Call&)>
Result<Value> on_target(Vm& vm, const Call& call) {
  return Body(vm, TRY(require_object(vm, call, call[0])), call);
}

template <Result<Value> (*Body)(Vm&, Object*, Key, const Call&)>
Result<Value> on_property(Vm& vm, const Call& call) {
  Object* target = TRY(require_object(vm, call, call[0]));
  return Body(vm, target, TRY(to_key(vm, call[1])), call);
}

Result<Value> answer(Result<bool> succeeded) { return Value::boolean(TRY(succeeded)); }

Result<Value> apply(Vm& vm, const Call& call) {
  TRY(require_applicable(vm, call[0]));
  Values arguments = TRY(list_from_array_like(vm, call[2]));
  return RootedCall(vm, call).call(call[0], call[1], arguments);
}

Result<Value> construct(Vm& vm, const Call& call) {
  Value new_target = call.size() > 2 ? call[2] : call[0];
  for (Value constructor : {call[0], new_target}) {
    if (!is_constructor(constructor)) return vm.type_error(describe(vm, constructor) + " is not a constructor");
  }
  return TRY(vm.construct(call[0], TRY(list_from_array_like(vm, call[1])), new_target.as_object()));
}

Result<Value> define_property(Vm& vm, Object* target, Key key, const Call& call) {
  return answer(target->define_own_property(vm, key, TRY(to_descriptor(vm, call[2]))));
}

Result<Value> delete_property(Vm& vm, Object* target, Key key, const Call&) {
  return answer(target->delete_property(vm, key));
}

Result<Value> get_property(Vm& vm, Object* target, Key key, const Call& call) {
  return target->get_for(vm, key, call.size() > 2 ? call[2] : call[0]);
}

Result<Value> get_descriptor(Vm& vm, Object* target, Key key, const Call&) {
  return own_descriptor_object(vm, target, key);
}

Result<Value> has(Vm& vm, Object* target, Key key, const Call&) { return answer(target->has_property(vm, key)); }

Result<Value> set(Vm& vm, Object* target, Key key, const Call& call) {
  return answer(target->set_for(vm, key, call[2], call.size() > 3 ? call[3] : call[0]));
}

Result<Value> get_prototype_of(Vm& vm, Object* target, const Call&) {
  return object_or_null(TRY(target->get_prototype_of(vm)));
}

Result<Value> set_prototype_of(Vm& vm, Object* target, const Call& call) {
  return answer(target->set_prototype_of(vm, TRY(to_prototype(vm, call[1]))));
}

Result<Value> is_extensible(Vm& vm, Object* target, const Call&) { return answer(target->is_extensible(vm)); }
Result<Value> prevent_extensions(Vm& vm, Object* target, const Call&) { return answer(target->prevent_extensions(vm)); }
Result<Value> own_keys(Vm& vm, Object* target, const Call&) { return keys_to_array(vm, TRY(target->own_keys(vm))); }

constexpr Member kFunctions[] = {
    method("apply", 3, apply, kReads),
    method("construct", 2, construct, kPure),
    method("defineProperty", 3, on_property<define_property>),
    method("deleteProperty", 2, on_property<delete_property>),
    method("get", 2, on_property<get_property>, kPure),
    method("getOwnPropertyDescriptor", 2, on_property<get_descriptor>, kPure),
    method("getPrototypeOf", 1, on_target<get_prototype_of>, kPure),
    method("has", 2, on_property<has>, kPure),
    method("isExtensible", 1, on_target<is_extensible>, kPure),
    method("ownKeys", 1, on_target<own_keys>, kPure),
    method("preventExtensions", 1, on_target<prevent_extensions>),
    method("set", 3, on_property<set>, kTakesUnknowns),
    method("setPrototypeOf", 2, on_target<set_prototype_of>),
    to_string_tag("Reflect"),
};

}  // namespace

constinit const Builtin kReflect{.path = "Reflect", .members = kFunctions};

}  // namespace tickorder::js
