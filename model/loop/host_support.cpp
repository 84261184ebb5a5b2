#include "model/loop/host_support.h"

#include <fmt/core.h>

#include "model/loop/run.h"

namespace tickorder::loop {

using namespace js;

Symbol* internal_symbol(std::u16string_view description) {
  return Symbol::intern(Symbol::Kind::Unique, String::intern(description), UINT32_MAX);
}

bool is_text(Value value) { return value.is_string() || (value.is_unknown() && !is_unknown_number(value)); }

Result<std::string> text_with_holes(Vm& vm, Value value) { return symbolic_text(vm, TRY(to_text(vm, value))); }

std::string line_hole(std::string_view label) {
  return encode({.kind = Hole::Kind::Line, .label = std::string(label)});
}

Result<Value> option(Vm& vm, Value options, Key key) {
  if (!options.is_object()) return Value();
  return options.as_object()->get(vm, key);
}

Result<bool> flag(Vm& vm, Value options, Key key) { return to_boolean(vm, TRY(option(vm, options, key))); }

Result<> refuse_option(Vm& vm, Value options, Key key, std::string_view api) {
  if (TRY(flag(vm, options, key))) vm.refuse(fmt::format("the option {} of {}", key.utf8(), api));
  return {};
}

Promise* resolved_promise(Vm& vm, Value value) {
  Promise* promise = Promise::create(vm);
  promise->resolve(vm, value);
  return promise;
}

Promise* rejected_promise(Vm& vm, Value reason) {
  Promise* promise = Promise::create(vm);
  promise->reject(vm, reason);
  return promise;
}

Value promise_or_rejection(Vm& vm, Result<Value> result) {
  return result.threw() ? rejected_promise(vm, vm.take_exception()) : result.value();
}

void settle_after(Vm& vm, const Origin& origin, int turns, Promise* promise, Value result, bool rejected) {
  if (turns == 0) return rejected ? promise->reject(vm, result) : promise->resolve(vm, result);
  auto turn = [origin = &origin, turns, promise, result, rejected](Vm& vm, const Call&) -> Result<Value> {
    settle_after(vm, *origin, turns - 1, promise, result, rejected);
    return Value();
  };
  Run::of(vm).queue_microtask(origin, vm.function("", 0, turn, kHarmless));
}

Result<> catch_rejection(Vm& vm, Value result, Value on_rejected) {
  Value then = TRY(get(vm, result, "then"_key));
  if (is_callable(then)) TRY(vm.call(then, result, {Value(), on_rejected}));
  return {};
}

JobId record_listener(Vm& vm, const Origin& origin, Object* emitter, std::string event, Value function) {
  Recorder* recorder = Run::of(vm).recorder();
  if (!recorder || !is_callable(function)) return 0;
  JobId job = facts_of(function.as_object()).site ? recorder->schedule(origin, function) : 0;
  if (job) recorder->listen(job, emitter, std::move(event));
  return job;
}

void record_removal(Vm& vm, JobId job) {
  Recorder* recorder = Run::of(vm).recorder();
  if (job && recorder->job(job).state != Job::State::Ran) recorder->cancel(job);
}

}  // namespace tickorder::loop
