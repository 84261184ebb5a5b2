#include "model/loop/web/abort.h"

#include "model/js/iteration.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/dom_exception.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {

using namespace js;

namespace {

constexpr Origin kWatcher{JobKind::Listener, "signal", "listeners-run-inside-emit"};
constexpr Origin kTimeout{JobKind::Timer, "AbortSignal.timeout", "abort-timeout-is-a-timer", "aborts the signal"};

class AbortController final : public Object, public Printable {
 public:
  AbortController(Object* prototype, AbortSignal* signal) : Object(prototype), m_signal(signal) {}

  AbortSignal* signal() const { return m_signal; }
  Result<Value> printed_form(Vm& vm) override {
    Object* fields = vm.object();
    fields->put(vm, "signal"_key, m_signal);
    return printed_with_fields(vm, this, fields);
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_signal);
  }
  bool traces_all_state() const override { return true; }

 private:
  AbortSignal* m_signal;
};

Result<Value> get_aborted(Vm& vm, const Call& call) {
  return Value::boolean(TRY(self_as<AbortSignal>(vm, call))->is_aborted());
}

Result<Value> get_reason(Vm& vm, const Call& call) { return TRY(self_as<AbortSignal>(vm, call))->reason(); }

Result<Value> throw_if_aborted(Vm& vm, const Call& call) {
  AbortSignal* signal = TRY(self_as<AbortSignal>(vm, call));
  if (signal->is_aborted()) return vm.raise(signal->reason());
  return Value();
}

Result<Value> aborted_signal(Vm& vm, const Call& call) {
  auto* signal = vm.make<AbortSignal>(vm);
  signal->abort(vm, call[0]);
  return signal;
}

Result<Value> timeout_signal(Vm& vm, const Call& call) {
  Value delay = call[0].is_number() ? Value::number(call[0].as_number()) : Value();
  if (!delay.is_int() || delay.as_int() < 0) vm.refuse("AbortSignal.timeout of anything but a whole number from 0 up");
  auto* signal = vm.make<AbortSignal>(vm);
  auto expire = [signal](Vm& vm, const Call&) -> Result<Value> {
    bool is_terse = vm.has(differences::kWebErrorsAreChromiums);
    signal->abort(vm, dom_exception(vm, "TimeoutError",
                                    is_terse ? "signal timed out" : "The operation was aborted due to timeout"));
    return Value();
  };
  Run::of(vm).start_background_timer(kTimeout, vm.function("", 0, expire), delay.as_int());
  return signal;
}

Result<Value> any_signal(Vm& vm, const Call& call) {
  if (!call[0].is_object()) vm.refuse("AbortSignal.any without a list");
  auto* signal = vm.make<AbortSignal>(vm);
  for (Value item : TRY(iterable_to_list(vm, call[0]))) {
    auto* source = as<AbortSignal>(item);
    if (!source) vm.refuse("AbortSignal.any of something that is not an AbortSignal");
    if (source->is_aborted()) signal->abort(vm, source->reason());
    signal->follow(source);
  }
  return signal;
}

Result<Value> construct_signal(Vm& vm, const Call&) { vm.refuse("calling AbortSignal"); }

constexpr Member kSignalStatics[] = {
    method("abort", 0, aborted_signal, kTakesUnknowns),
    method("timeout", 1, timeout_signal),
    method("any", 1, any_signal),
};
constexpr Member kSignalMembers[] = {
    object("constructor", kAbortSignal),
    attribute("aborted", get_aborted),
    attribute("reason", get_reason),
    exported("throwIfAborted", 0, throw_if_aborted),
    attribute("onabort", get_event_handler<"abort">, set_event_handler<"abort">),
    to_string_tag("AbortSignal"),
};
constinit const Builtin kSignalPrototype{
    .path = "AbortSignal.prototype", .inherits = &kEventTargetPrototype, .members = kSignalMembers};

Result<Value> get_signal(Vm& vm, const Call& call) { return TRY(self_as<AbortController>(vm, call))->signal(); }

Result<Value> controller_abort(Vm& vm, const Call& call) {
  auto* controller = as<AbortController>(call.self);
  if (!controller) vm.refuse("abort called on something that is not an AbortController");
  controller->signal()->abort(vm, call[0]);
  return Value();
}

constexpr Member kControllerMembers[] = {
    object("constructor", kAbortController),
    attribute("signal", get_signal),
    exported("abort", 0, controller_abort),
    to_string_tag("AbortController"),
};
constinit const Builtin kControllerPrototype{.path = "AbortController.prototype", .members = kControllerMembers};

Result<Value> construct_controller(Vm& vm, const Call& call) {
  if (!call.new_target) vm.refuse("AbortController called without `new`");
  Object* prototype = TRY(prototype_for(vm, call.new_target, kControllerPrototype));
  return vm.make<AbortController>(prototype, vm.make<AbortSignal>(vm));
}

}  // namespace

constinit const Builtin kAbortSignal{.path = "AbortSignal",
                                     .inherits = &kEventTarget,
                                     .members = kSignalStatics,
                                     .code = construct_signal,
                                     .prototype = &kSignalPrototype};
constinit const Builtin kAbortController{
    .path = "AbortController", .code = construct_controller, .prototype = &kControllerPrototype};

AbortSignal::AbortSignal(Vm& vm) : EventTarget(vm.builtin(kSignalPrototype)) {
  if (vm.has(differences::kSignalsHaveNoListenerLimit)) set_listener_limit(0);
}

bool AbortSignal::mark_aborted(Value reason) {
  if (m_is_aborted) return false;
  m_is_aborted = true;
  m_reason = reason;
  return true;
}

void AbortSignal::announce(Vm& vm) {
  for (Value watcher : std::exchange(m_watchers, {})) {
    if (vm.call(watcher).threw()) Run::of(vm).report_exception(vm.take_exception());
  }
  m_event = WebEvent::trusted(vm, kEventPrototype, "abort"_key);
  dispatch(vm, m_event);
  m_event = nullptr;
}

void AbortSignal::abort(Vm& vm, Value reason) {
  if (m_is_aborted) return;
  if (reason.is_undefined()) {
    bool is_terse = vm.has(differences::kWebErrorsAreChromiums);
    reason =
        dom_exception(vm, "AbortError", is_terse ? "signal is aborted without reason" : "This operation was aborted");
    if (vm.has(differences::kAbortReasonHasNoFrames)) {
      reason.as_object()->put(vm, "stack"_key, vm.string("AbortError: This operation was aborted"), kHidden);
    }
  }
  mark_aborted(reason);
  bool marks_first = !m_followers.empty() && vm.has(differences::kFollowersAbortBeforeListenersRun);
  if (marks_first) std::erase_if(m_followers, [&](AbortSignal* follower) { return !follower->mark_aborted(reason); });
  announce(vm);
  for (AbortSignal* follower : m_followers) {
    if (marks_first || follower->mark_aborted(reason)) follower->announce(vm);
  }
}

void AbortSignal::follow(AbortSignal* source) {
  // A signal that itself follows others is passed over, in favour of those.
  for (AbortSignal* root : source->m_sources.empty() ? std::vector{source} : source->m_sources) {
    if (root->m_is_aborted || (!root->m_followers.empty() && root->m_followers.back() == this)) continue;
    root->m_followers.push_back(this);
    m_sources.push_back(root);
  }
}

void AbortSignal::watch(Vm& vm, Value callback) {
  if (vm.has(differences::kEventsFollowTheDom)) return m_watchers.push_back(callback);
  add_listener(vm, kWatcher, "abort"_key, callback, {.once = true, .is_internal = true});
}

void AbortSignal::unwatch(Vm& vm, Value callback) {
  std::erase(m_watchers, callback);
  remove_listener(vm, "abort"_key, callback);
}

Result<Value> AbortSignal::printed_form(Vm& vm) {
  Object* fields = vm.object();
  fields->put(vm, "aborted"_key, Value::boolean(m_is_aborted));
  return printed_with_fields(vm, this, fields);
}

void AbortSignal::trace(Tracer& tracer) const {
  EventTarget::trace(tracer);
  tracer.visit(m_is_aborted ? m_reason : Value::empty());
  tracer.visit_all(m_watchers);
  tracer.visit_all(m_sources);
  tracer.visit_all(m_followers);
  tracer.visit(m_event);
}

}  // namespace tickorder::loop
