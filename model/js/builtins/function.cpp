// https://tc39.es/ecma262/#sec-function-objects
#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtins/dynamic_function.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/object_builtins.h"
#include "model/js/interpreter/closure.h"
#include "model/js/rooted_call.h"

namespace tickorder::js {
namespace {

Result<Value> construct(Vm& vm, const Call& call) {
  return create_dynamic_function(vm, call, "function", kFunctionPrototype);
}

Result<Value> call_with_arguments(Vm& vm, const Call& call) {
  if (!is_callable(call.self)) return unworded_type_error(vm);
  return RootedCall(vm, call).call(call.self, call[0], call.from(1));
}

Result<Value> apply(Vm& vm, const Call& call) {
  if (!is_callable(call.self)) return unworded_type_error(vm);
  Values arguments = call[1].is_nullish() ? Values() : TRY(list_from_array_like(vm, call[1]));
  return RootedCall(vm, call).call(call.self, call[0], arguments);
}

Result<Value> bound_length(Vm& vm, Object* target, size_t bound_count) {
  Value length = TRY(has_own_property(vm, target, "length"_key)) ? TRY(target->get(vm, "length"_key)) : Value();
  if (type_of(length) != "number") return Value::integer(0);
  return Value::number(std::max(0.0, TRY(to_integer(vm, length)) - static_cast<double>(bound_count)));
}

Result<Value> bind(Vm& vm, const Call& call) {
  if (!is_callable(call.self)) return vm.type_error("Bind must be called on a function");
  Object* target = call.self.as_object();
  vm.account(call.size() * sizeof(Value));
  auto* bound = vm.make<BoundFunction>(TRY(target->get_prototype_of(vm)), target, call[0], call.from(1));
  bound->put(vm, "length"_key, TRY(bound_length(vm, target, call.from(1).size())), kConfigurable);
  Value name = TRY(target->get(vm, "name"_key));
  if (type_of(name) != "string") name = ""_key.as_string();
  bound->put(vm, "name"_key, TRY(js::apply(vm, Operator::Add, "bound "_key.as_string(), name)), kConfigurable);
  return bound;
}

/// Node writes much of its own API in JavaScript, whose source the model does not have.
bool belongs_to_host(const NativeFunction& function) {
  std::string_view path = function.home() ? function.home()->path : function.name();
  if (path == kGlobal.path) path = function.name();
  std::string_view root = path.substr(0, path.find('.'));
  auto is_root = [&](const Member& member) { return member.name == root; };
  return !root.empty() && std::none_of(kGlobal.members.begin(), kGlobal.members.end(), is_root);
}

Result<Value> to_string(Vm& vm, const Call& call) {
  if (!is_callable(call.self)) return vm.type_error("Function.prototype.toString requires that 'this' be a Function");
  if (auto* native = as<NativeFunction>(call.self); native && belongs_to_host(*native)) {
    vm.refuse("the source text of " + native->full_name());
  }
  return vm.string(function_source(call.self.as_object()));
}

/// Only these have a `caller` and `arguments` that can be read.
bool is_old_style(Value function) {
  auto* closure = as<Closure>(function);
  return closure && closure->is_constructor() && !closure->code().is_strict;
}

Result<Value> restricted(Vm& vm, const Call& call) {
  if (is_old_style(call.self)) {
    vm.refuse(fmt::format("a function's {} property", method_name(call)));
  }
  return vm.type_error(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
      "objects for calls to them");
}

/// The function that made the newest call of this one. V8 hides a strict one.
Result<Value> get_caller(Vm& vm, const Call& call) {
  if (!is_old_style(call.self)) return restricted(vm, call);
  std::vector<StackEntry> stack = vm.stack(SIZE_MAX);
  vm.spend(stack.size());
  auto entry = std::ranges::find(stack, call.self.as_object(), &StackEntry::function);
  if (entry == stack.end()) return Value::null();
  Closure* caller = ++entry != stack.end() && entry->function ? as<Closure>(entry->function) : nullptr;
  if (caller && caller->code().is_strict) return Value::null();
  // What V8 sees of the runtime's own frames is not modelled.
  return caller && is_old_style(caller) ? caller : restricted(vm, call);
}

Object* make_prototype(Vm& vm, Object* inherits) {
  NativeCode nothing = [](Vm&, const Call&) -> Result<Value> { return Value(); };
  return vm.make<NativeFunction>(inherits, "", 0, nothing, kReads);
}

constexpr Member kMethods[] = {
    object("constructor", kFunction),
    method("apply", 2, apply, kReads),
    method("bind", 1, bind, kReads),
    method("call", 1, call_with_arguments, kReads),
    method("toString", 0, to_string, kPure),
    method("@@hasInstance", 1, function_has_instance, kReads, kFrozen),
    accessor("arguments", restricted, restricted),
    accessor("caller", get_caller, restricted),
};

}  // namespace

Result<> require_applicable(Vm& vm, Value function) {
  if (is_callable(function)) return {};
  std::string type = function.is_nullish()  ? describe(vm, function)
                     : function.is_object() ? "an object"
                                            : "a " + std::string(type_of(function));
  return vm.type_error(fmt::format("Function.prototype.apply was called on {}, which is {} and not a function",
                                   describe(vm, function), type));
}

std::string function_source(Object* function) {
  if (const auto* closure = as<Closure>(function)) return std::string(closure->code().text);
  const auto* native = as<NativeFunction>(function);
  return fmt::format("function {}() {{ [native code] }}", native ? native->full_name() : "");
}

constinit const Builtin kFunction{.path = "Function", .code = construct, .length = 1, .prototype = &kFunctionPrototype};
constinit const Builtin kFunctionPrototype{.path = "Function.prototype", .members = kMethods, .make = make_prototype};

}  // namespace tickorder::js
