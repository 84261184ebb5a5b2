#include "model/node/modules/events_waiting.h"

#include <deque>

#include "model/js/intrinsics.h"
#include "model/js/iteration.h"
#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/signals.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

/// The listeners that one wait has added to an emitter or an EventTarget, and to its signal.
class Subscriptions final : public Cell {
 public:
  Subscriptions(Value source, loop::AbortSignal* signal) : m_source(source), m_signal(signal) {}

  Result<bool> is_emitter(Vm& vm) const { return is_callable(TRY(get(vm, m_source, "on"_key))); }

  Result<> add(Vm& vm, Value event, Value listener, bool once) {
    if (TRY(is_emitter(vm))) {
      TRY(invoke(vm, m_source, once ? "once"_key : "on"_key, {event, listener}));
    } else if (as<loop::EventTarget>(m_source)) {
      TRY(invoke(vm, m_source, "addEventListener"_key, {event, listener}));
    } else {
      return invalid_argument_type(vm, "emitter", "an instance of EventEmitter", m_source);
    }
    m_events_and_listeners.insert(m_events_and_listeners.end(), {event, listener});
    return {};
  }

  /// Also listens for 'error' and for the signal, either of which calls `fail`.
  Result<> add_with_failures(Vm& vm, Value event, Value listener, Value fail, bool once) {
    TRY(add(vm, event, listener, once));
    bool waits_for_error = TRY(to_key(vm, event)) == "error"_key;
    if (!waits_for_error && TRY(is_emitter(vm))) TRY(add(vm, vm.string("error"), fail, once));
    if (!m_signal) return {};
    m_on_abort = vm.function("abortListener", 0, [fail, signal = m_signal](Vm& vm, const Call&) {
      return vm.call(fail, {}, {abort_error(vm, signal->reason())});
    });
    m_signal->watch(vm, m_on_abort);
    return {};
  }

  Result<> remove_all(Vm& vm) {
    if (m_signal) m_signal->unwatch(vm, m_on_abort);
    Key remover = TRY(is_emitter(vm)) ? "removeListener"_key : "removeEventListener"_key;
    Values added = std::exchange(m_events_and_listeners, {});
    for (size_t i = added.size(); i > 0; i -= 2) TRY(invoke(vm, m_source, remover, {added[i - 2], added[i - 1]}));
    return {};
  }

  void trace(Tracer& tracer) const override {
    tracer.visit(m_source);
    tracer.visit(m_signal);
    tracer.visit(m_on_abort);
    tracer.visit_all(m_events_and_listeners);
  }
  bool traces_all_state() const override { return true; }

 private:
  Value m_source;
  loop::AbortSignal* m_signal;
  Value m_on_abort;
  Values m_events_and_listeners;
};

Result<> wait_once(Vm& vm, Subscriptions* subscriptions, Value event, Promise* promise) {
  auto succeed = [subscriptions, promise](Vm& vm, const Call& call) -> Result<Value> {
    TRY(subscriptions->remove_all(vm));
    promise->resolve(vm, vm.array(call.arguments));
    return Value();
  };
  auto fail = [subscriptions, promise](Vm& vm, const Call& call) -> Result<Value> {
    TRY(subscriptions->remove_all(vm));
    promise->reject(vm, call[0]);
    return Value();
  };
  return subscriptions->add_with_failures(vm, event, vm.function("resolver", 0, succeed),
                                          vm.function("errorListener", 1, fail), true);
}

Result<Value> start_once(Vm& vm, const Call& call) {
  bool is_async = vm.has(differences::kEventsOnceIsAsync);
  loop::AbortSignal* signal = is_async ? TRY(live_signal_option(vm, call[2])) : nullptr;
  Promise* promise = Promise::create(vm);
  if (wait_once(vm, vm.make<Subscriptions>(call[0], signal), call[1], promise).threw()) {
    promise->reject(vm, vm.take_exception());
  }
  return is_async ? loop::resolved_promise(vm, promise) : promise;
}

/// What events.on returns. Events wait for a `next`, or calls of `next` wait for events.
class EventIterator final : public Object {
 public:
  EventIterator(Object* prototype, Subscriptions* subscriptions) : Object(prototype), m_subscriptions(subscriptions) {}

  Result<Value> next(Vm& vm) {
    if (!m_events.empty()) return loop::resolved_promise(vm, iterator_result(vm, take(m_events), false));
    if (to_boolean(vm, m_error)) return loop::rejected_promise(vm, std::exchange(m_error, Value()));
    if (m_is_finished) return close(vm);
    return m_requests.emplace_back(Promise::create(vm));
  }

  Result<Value> push(Vm& vm, Value arguments) {
    if (m_requests.empty()) {
      m_events.push_back(arguments);
    } else {
      take(m_requests)->resolve(vm, iterator_result(vm, arguments, false));
    }
    return Value();
  }

  Result<Value> fail(Vm& vm, Value error) {
    if (m_requests.empty()) {
      m_error = error;
    } else {
      take(m_requests)->reject(vm, error);
    }
    TRY(close(vm));
    return Value();
  }

  Result<Value> close(Vm& vm) {
    TRY(m_subscriptions->remove_all(vm));
    m_is_finished = true;
    Object* done = iterator_result(vm, Value(), true);
    while (!m_requests.empty()) take(m_requests)->resolve(vm, done);
    return loop::resolved_promise(vm, done);
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_subscriptions);
    tracer.visit_all(m_events);
    tracer.visit_all(m_requests);
    tracer.visit(m_error);
    tracer.scalar(m_is_finished ? 1 : 0);
  }
  bool traces_all_state() const override { return true; }

 private:
  template <class T>
  static T take(std::deque<T>& queue) {
    T first = queue.front();
    queue.pop_front();
    return first;
  }

  Subscriptions* m_subscriptions;
  std::deque<Value> m_events;
  std::deque<Promise*> m_requests;
  Value m_error;
  bool m_is_finished = false;
};

}  // namespace

Result<Value> events_once(Vm& vm, const Call& call) { return loop::promise_or_rejection(vm, start_once(vm, call)); }

Result<Value> events_on(Vm& vm, const Call& call) {
  for (Key key : {"highWaterMark"_key, "highWatermark"_key}) TRY(loop::refuse_option(vm, call[2], key, "events.on"));
  auto* subscriptions = vm.make<Subscriptions>(call[0], TRY(live_signal_option(vm, call[2])));
  auto* iterator = vm.make<EventIterator>(vm.builtin(kAsyncIteratorPrototype), subscriptions);
  Value close = vm.function("return", 0, [iterator](Vm& vm, const Call&) { return iterator->close(vm); });
  Value fail = vm.function("throw", 1, [iterator](Vm& vm, const Call& call) { return iterator->fail(vm, call[0]); });
  Value push =
      vm.function("", 0, [iterator](Vm& vm, const Call& call) { return iterator->push(vm, vm.array(call.arguments)); });
  iterator->put(vm, "next"_key, vm.function("next", 0, [iterator](Vm& vm, const Call&) { return iterator->next(vm); }));
  iterator->put(vm, "return"_key, close);
  iterator->put(vm, "throw"_key, fail);
  TRY(subscriptions->add_with_failures(vm, call[1], push, fail, false));

  Value closers = TRY(loop::option(vm, call[2], "close"_key));
  if (closers.is_object() && vm.has(differences::kEventsOnTakesCloseEvents)) {
    for (Value event : TRY(list_from_array_like(vm, closers))) TRY(subscriptions->add(vm, event, close, false));
  }
  return iterator;
}

}  // namespace tickorder::node
