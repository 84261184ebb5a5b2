#include "model/node/modules/promisify.h"

#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/promised_timers.h"
#include "model/node/node_run.h"
#include "model/node/timers_api.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

constexpr Origin kCallbackified{loop::JobKind::Tick, "util.callbackify", "promisify-adds-no-delay",
                                "calls back, once the promise had settled"};

Key custom_key() { return "@@for:nodejs.util.promisify.custom"_key; }
Key result_names_key() { return loop::internal_symbol(u"customPromisifyArgs"); }

Result<> copy_own_properties(Vm& vm, Object* from, Object* to) {
  for (Key key : TRY(from->own_keys(vm))) {
    if (auto descriptor = TRY(from->get_own_property(vm, key))) TRY(to->define_own_property(vm, key, *descriptor));
  }
  return {};
}

/// The callback that settles `promise`, error first.
Value settler_of(Vm& vm, Promise* promise, Array* names) {
  auto settle = [promise, names](Vm& vm, const Call& call) -> Result<Value> {
    if (to_boolean(vm, call[0])) {
      promise->reject(vm, call[0]);
    } else if (names && call.size() > 2) {
      Object* results = vm.object();
      for (uint32_t i = 0; i < names->length(); ++i) {
        results->put(vm, Key::from(names->elements()[i].as_string()), call[i + 1]);
      }
      promise->resolve(vm, results);
    } else {
      promise->resolve(vm, call[1]);
    }
    return Value();
  };
  return vm.function("", 1, settle, loop::kHarmless);
}

Result<Value> promisify(Vm& vm, const Call& call) {
  TRY(validate_function(vm, call[0], "original"));
  Object* original = call[0].as_object();
  // Before timers/promises, the timers had nameless forms, which Node 10 keeps under a symbol of its own.
  for (auto [timer, form] :
       {std::pair(&kSetTimeout, &kPromisedTimeout), std::pair(&kSetImmediate, &kPromisedImmediate)}) {
    if (is_native(original, timer->code) && !vm.has(differences::kPromisedTimersTakeOptions)) {
      return vm.make<NativeFunction>(vm, "", form->length, form->code, form->traits);
    }
  }
  if (Value custom = TRY(original->get(vm, custom_key())); to_boolean(vm, custom)) {
    TRY(validate_function(vm, custom, "util.promisify.custom"));
    TRY(define_or_throw(vm, custom.as_object(), custom_key(), PropertyDescriptor::data(custom, kConfigurable)));
    return custom;
  }
  auto* names = as<Array>(TRY(original->get(vm, result_names_key())));
  auto body = [original, names](Vm& vm, const Call& call) -> Result<Value> {
    Promise* promise = Promise::create(vm);
    Values arguments(call.arguments.begin(), call.arguments.end());
    arguments.push_back(settler_of(vm, promise, names));
    Result<Value> result = vm.call(original, call.self, arguments);
    if (result.threw()) {
      promise->reject(vm, vm.take_exception());
    } else if (as<Promise>(result.value()) && vm.has(differences::kPromisifyWarnsOfPromises)) {
      NodeRun::of(vm).warn("DeprecationWarning",
                           "Calling promisify on a function that returns a Promise is likely a mistake.", "DEP0174");
    }
    return promise;
  };
  Object* promisified = vm.function("fn", 0, body);
  TRY(promisified->set_prototype_of(vm, TRY(original->get_prototype_of(vm))));
  promisified->put(vm, custom_key(), promisified, kConfigurable);
  TRY(copy_own_properties(vm, original, promisified));
  return promisified;
}

Value falsy_rejection(Vm& vm, Value reason) {
  Object* error = coded_error(vm, kError, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value");
  error->put(vm, "reason"_key, reason);
  return error;
}

Result<Value> call_back_when_settled(Vm& vm, Object* original, const Call& call) {
  Value callback = call[call.size() - 1];
  TRY(validate_function(vm, callback, "last argument"));
  auto handler = [&](bool is_rejection) {
    return vm.function("", 1, [callback, self = call.self, is_rejection](Vm& vm, const Call& call) -> Result<Value> {
      Values arguments{Value::null(), call[0]};
      if (is_rejection) arguments = {to_boolean(vm, call[0]) ? call[0] : falsy_rejection(vm, call[0])};
      NodeRun& run = NodeRun::of(vm);
      run.next_tick(run.task(kCallbackified, callback, self, arguments));
      return Value();
    });
  };
  Value promise = TRY(vm.call(original, call.self, call.arguments.first(call.size() - 1)));
  if (!is_callable(TRY(loop::option(vm, promise, "then"_key)))) {
    vm.refuse("util.callbackify of a function that returns no promise");
  }
  TRY(invoke(vm, promise, "then"_key, {handler(false), handler(true)}));
  return Value();
}

Value custom_symbol(Vm& vm) { return to_value(vm, custom_key()); }

constexpr Member kPromisifyMembers[] = {computed("custom", custom_symbol, kPlain)};

}  // namespace

constinit const Builtin kPromisify{
    .path = "util:promisify", .members = kPromisifyMembers, .code = promisify, .length = 1};

Result<Value> callbackify(Vm& vm, const Call& call) {
  TRY(validate_function(vm, call[0], "original"));
  Object* original = call[0].as_object();
  Object* result =
      vm.function("", 0, [original](Vm& vm, const Call& call) { return call_back_when_settled(vm, original, call); });
  TRY(copy_own_properties(vm, original, result));
  if (!vm.has(differences::kCallbackifyRenames)) return result;
  Value length = TRY(original->get(vm, "length"_key));
  Value name = TRY(original->get(vm, "name"_key));
  if (length.is_number()) result->put(vm, "length"_key, Value::number(length.as_number() + 1), kConfigurable);
  if (name.is_string())
    result->put(vm, "name"_key, vm.string(name.as_string()->utf8() + "Callbackified"), kConfigurable);
  return result;
}

void set_promise_form(Vm& vm, Object* function, std::string_view name, NativeCode code) {
  function->put(vm, custom_key(), vm.make<NativeFunction>(vm, name, 1, code, kTakesUnknowns), kFrozen);
}

Value name_results(Vm& vm, Object* function, std::string_view first, std::string_view second) {
  function->put(vm, result_names_key(), vm.array({vm.string(first), vm.string(second)}), kFrozen);
  return function;
}

}  // namespace tickorder::node
