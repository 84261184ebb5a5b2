#include "model/node/modules/fs/forms.h"

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/node/modules/fs/plans.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

Result<Operation*> plan_operation(Vm& vm, Form form, Operation::Plan plan, Arguments arguments) {
  auto* operation = vm.make<Operation>(form, plan, arguments);
  TRY(operation->prepare(vm));
  return operation;
}

/// The error for a call whose signal had fired before it, or null.
Object* early_abort(Vm& vm, const Operation& operation) {
  return operation.signal && operation.signal->is_aborted() ? abort_error(vm, operation.signal->reason()) : nullptr;
}

/// A call that is made of others passes a bad argument's error up through as many awaits as its version has.
Promise* reject_after_some_turns(Vm& vm, Value error) {
  static constexpr loop::Origin kTurn{loop::JobKind::Microtask, "fs.promises", "file-round-trips",
                                      "passes the error on"};
  Promise* promise = Promise::create(vm);
  auto reject = [promise, error](Vm& vm, const Call&) -> Result<Value> {
    if (vm.has_microtasks()) vm.refuse("an fs promise that rejects a bad argument among other promise jobs");
    promise->reject(vm, error);
    return Value();
  };
  loop::Run::of(vm).queue_microtask(kTurn, vm.function("", 0, reject));
  return promise;
}

}  // namespace

Result<Value> run_sync(Vm& vm, const Call& call, Operation::Plan plan) {
  return TRY(plan_operation(vm, Form::Sync, plan, call.arguments))->finish_now(vm);
}

Result<Value> run_with_callback(Vm& vm, const Call& call, Operation::Plan plan, const loop::Origin& origin) {
  // The first argument is never the callback.
  Arguments rest = call.from(1);
  auto found = std::find_if(rest.begin(), rest.end(), is_callable);
  if (found == rest.end()) {
    if (plan == plans::exists || plan == plans::write || plan == plans::read)
      vm.refuse(std::string(origin.api) + " without a callback");
    bool needs_two = plan == plans::write_file || plan == plans::append_file || plan == plans::rename ||
                     plan == plans::copy_file || plan == plans::chmod;
    TRY(validate_callback(vm, rest.size() > (needs_two ? 1 : 0) ? rest.back() : Value(), "cb"));
  }
  Operation* operation = TRY(plan_operation(vm, Form::Callback, plan, call.arguments.first(found - rest.begin() + 1)));
  if (Object* error = early_abort(vm, *operation)) {
    TRY(vm.call(*found, {}, {error}));
  } else {
    operation->submit(vm, origin, *found);
  }
  return Value();
}

Value run_with_promise(Vm& vm, const Call& call, Operation::Plan plan, const loop::Origin& origin) {
  Result<Operation*> planned = plan_operation(vm, Form::Promise, plan, call.arguments);
  if (planned.threw()) {
    bool opens =
        plan == plans::read_file || plan == plans::write_file || plan == plans::append_file || plan == plans::truncate;
    if (opens && !vm.has(differences::kWholeFilesTakeOneTrip)) return reject_after_some_turns(vm, vm.take_exception());
    return loop::rejected_promise(vm, vm.take_exception());
  }
  Operation* operation = planned.value();
  if (Object* error = early_abort(vm, *operation)) return loop::rejected_promise(vm, error);
  Promise* promise = Promise::create(vm);
  operation->submit(vm, origin, promise);
  return promise;
}

}  // namespace tickorder::node
