// https://tc39.es/ecma262/#sec-promise-constructor
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/promise_capability.h"
#include "model/js/rooted_call.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

Result<Value> construct(Vm& vm, const Call& call) {
  if (!call.new_target) {
    return vm.type_error(vm.has(differences::kOldErrorMessages)
                             ? "undefined is not a promise"
                             : "Promise constructor cannot be invoked without 'new'");
  }
  if (!is_callable(call[0])) return vm.type_error("Promise resolver " + describe(vm, call[0]) + " is not a function");
  Object* subclass = call.new_target == call.callee ? nullptr : call.new_target;
  Promise* promise = Promise::create(vm, TRY(prototype_for(vm, subclass, kPromisePrototype)));
  Value resolve = resolving_function(vm, promise, 0, false);
  Value reject = resolving_function(vm, promise, 0, true);
  if (RootedCall(vm, call, {promise}).call(call[0], {}, {resolve, reject}).threw())
    promise->reject(vm, vm.take_exception());
  return promise;
}

Result<Value> reject(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return vm.type_error("PromiseReject called on non-object");
  Capability* capability = TRY(Capability::create(vm, call.self));
  TRY(capability->settle(vm, call[0], true));
  return capability->promise();
}

Result<Value> try_call(Vm& vm, const Call& call) {
  Capability* capability = TRY(Capability::create(vm, TRY(require_object(vm, call, call.self))));
  Result<Value> result = vm.call(call[0], {}, call.from(1));
  if (result.threw()) return capability->reject_with_exception(vm);
  TRY(capability->settle(vm, result.value(), false));
  return capability->promise();
}

Result<Value> with_resolvers(Vm& vm, const Call& call) {
  Capability* capability = TRY(Capability::create(vm, TRY(require_object(vm, call, call.self))));
  Object* result = vm.object();
  result->put(vm, "promise"_key, capability->promise());
  result->put(vm, "resolve"_key, capability->function(vm, false));
  result->put(vm, "reject"_key, capability->function(vm, true));
  return result;
}

Result<Value> invoke_then(Vm& vm, Value self, std::initializer_list<Value> handlers) {
  Value then = TRY(get_then(vm, self));
  Call call{self, {handlers.begin(), handlers.size()}};
  if (auto* promise = as<Promise>(self); promise && is_native(then, promise_then) && has_plain_species(vm, *promise)) {
    return promise->then(vm, call[0], call[1]);
  }
  return vm.call(then, self, call.arguments);
}

Result<Value> catch_rejection(Vm& vm, const Call& call) { return invoke_then(vm, call.self, {Value(), call[0]}); }

/// Calls `on_finally`, waits for its result, and then passes on the outcome that it was given.
template <bool IsRejection>
Value finally_handler(Vm& vm, Object* constructor, Value on_finally) {
  auto handler = [constructor, on_finally](Vm& vm, const Call& call) -> Result<Value> {
    Value result = TRY(RootedCall(vm, call).call(on_finally));
    Value waited = TRY(promise_resolve(vm, constructor, result));
    auto pass_on = [outcome = call[0]](Vm& vm, const Call&) -> Result<Value> {
      if (IsRejection) return vm.raise(outcome);
      return outcome;
    };
    return invoke_then(vm, waited, {vm.function("", 0, pass_on, kPromiseTraits)});
  };
  return vm.function("", 1, handler, kPromiseTraits);
}

Result<Value> finally(Vm& vm, const Call& call) {
  Object* constructor = TRY(species_constructor(vm, TRY(require_object(vm, call, call.self)), kPromise)).as_object();
  if (!is_callable(call[0])) return invoke_then(vm, call.self, {call[0], call[0]});
  return invoke_then(
      vm, call.self,
      {finally_handler<false>(vm, constructor, call[0]), finally_handler<true>(vm, constructor, call[0])});
}

constexpr Member kStatics[] = {
    method("resolve", 1, promise_static_resolve, kPromiseTraits),
    method("reject", 1, reject, kPromiseTraits),
    method("all", 1, promise_all, kPromiseTraits),
    method("allSettled", 1, promise_all_settled, kPromiseTraits),
    method("any", 1, promise_any, kPromiseTraits),
    method("race", 1, promise_race, kPromiseTraits),
    method("try", 1, try_call, kPromiseTraits),
    method("withResolvers", 0, with_resolvers, kPromiseTraits),
    accessor("@@species", return_self, nullptr, kConfigurable, kPromiseTraits),
};

constexpr Member kMethods[] = {
    object("constructor", kPromise),
    method("then", 2, promise_then, kPromiseTraits),
    method("catch", 1, catch_rejection, kPromiseTraits),
    method("finally", 1, finally, kPromiseTraits),
    to_string_tag("Promise"),
};

}  // namespace

Result<Value> promise_static_resolve(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return vm.type_error("PromiseResolve called on non-object");
  return promise_resolve(vm, call.self.as_object(), call[0]);
}

Result<Value> promise_then(Vm& vm, const Call& call) {
  Promise* promise = TRY(self_as<Promise>(vm, call));
  if (has_plain_species(vm, *promise)) return promise->then(vm, call[0], call[1]);
  Capability* result = TRY(Capability::create(vm, TRY(species_constructor(vm, promise, kPromise))));
  promise->then(vm, call[0], call[1], *result);
  return result->promise();
}

constinit const Builtin kPromise{.path = "Promise",
                                 .members = kStatics,
                                 .code = construct,
                                 .length = 1,
                                 .traits = kPromiseTraits,
                                 .prototype = &kPromisePrototype};
constinit const Builtin kPromisePrototype{.path = "Promise.prototype", .members = kMethods};

}  // namespace tickorder::js
