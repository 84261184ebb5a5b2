#include "model/node/modules/promised_timers.h"

#include <deque>

#include "model/js/intrinsics.h"
#include "model/js/iteration.h"
#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/signals.h"
#include "model/node/node_run.h"
#include "model/node/timers_api.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using loop::JobKind;

namespace {

constexpr Origin kTimeout{JobKind::Timer, "setTimeout", "promised-timers"};
constexpr Origin kImmediate{JobKind::Immediate, "setImmediate", "promised-timers"};
constexpr Origin kInterval{JobKind::Timer, "setInterval", "promised-timers"};
constexpr Origin kWait{JobKind::Timer, "scheduler.wait", "promised-timers"};
constexpr Origin kYield{JobKind::Immediate, "scheduler.yield", "promised-timers"};
constexpr Origin kSignalTurn{JobKind::Microtask, "timers/promises", "promised-timers",
                             "passes the timer's outcome on, which with a signal takes five turns"};
constexpr int kTurnsWithSignal = 5;

struct TimerOptions {
  loop::AbortSignal* signal = nullptr;
  bool has_ref = true;
};

/// Throws for a signal that has already fired.
Result<TimerOptions> read_options(Vm& vm, Value delay, Value given) {
  bool is_number = delay.is_number() || (delay.is_unknown() && is_unknown_number(delay));
  if (!is_number && !delay.is_undefined() && vm.has(differences::kPromisedDelayIsChecked)) {
    return invalid_argument_type(vm, "delay", "of type number", delay);
  }
  if (given.is_undefined() || !vm.has(differences::kPromisedTimersTakeOptions)) return TimerOptions();
  TRY(validate_object(vm, given, "options"));
  Value ref = TRY(loop::option(vm, given, "ref"_key));
  if (!ref.is_undefined()) TRY(validate_boolean(vm, ref, "options.ref"));
  return TimerOptions{TRY(live_signal_option(vm, given)), ref != Value::boolean(false)};
}

/// One promise that a timeout or an immediate settles, unless a signal does so first.
struct Wait final : Cell {
  void settle(Vm& vm, Value result, bool rejected) const {
    if (signal) signal->unwatch(vm, on_abort);
    loop::settle_after(vm, kSignalTurn, signal ? kTurnsWithSignal : 0, promise, result, rejected);
  }
  void trace(Tracer& tracer) const override {
    tracer.visit(promise);
    tracer.visit(signal);
    tracer.visit(on_abort);
  }
  bool traces_all_state() const override { return true; }

  Promise* promise = nullptr;
  loop::AbortSignal* signal = nullptr;
  Value on_abort;
};

Result<Value> start_wait(Vm& vm, const Origin& origin, Value delay, Value value, Value given) {
  TimerOptions options = TRY(read_options(vm, delay, given));
  if (options.signal && value.is_object() && is_callable(peek(vm, value.as_object(), "then"_key))) {
    vm.refuse("a promised timer with both a signal and a promise as its value");
  }
  auto* wait = vm.make<Wait>();
  wait->promise = Promise::create(vm);
  wait->signal = options.signal;
  auto fulfil = [wait, value](Vm& vm, const Call&) -> Result<Value> {
    wait->settle(vm, value, false);
    return Value();
  };
  Value callback = vm.function("", 0, fulfil, options.signal ? kTakesUnknowns : loop::kHarmless);
  Object* handle = origin.kind == JobKind::Timer ? TRY(start_timer(vm, origin, callback, delay))
                                                 : start_immediate(vm, origin, callback);
  if (!options.has_ref) set_ref(vm, handle, false);
  if (options.signal) {
    wait->on_abort = vm.function("", 0, [wait, handle](Vm& vm, const Call&) -> Result<Value> {
      clear(vm, handle);
      wait->settle(vm, abort_error(vm, wait->signal->reason()), true);
      return Value();
    });
    options.signal->watch(vm, wait->on_abort);
  }
  return wait->promise;
}

Result<Value> promised_timeout(Vm& vm, const Call& call) {
  return loop::promise_or_rejection(vm, start_wait(vm, kTimeout, call[0], call[1], call[2]));
}

Result<Value> promised_immediate(Vm& vm, const Call& call) {
  return loop::promise_or_rejection(vm, start_wait(vm, kImmediate, {}, call[0], call[1]));
}

Result<Value> scheduler_wait(Vm& vm, const Call& call) {
  return loop::promise_or_rejection(vm, start_wait(vm, kWait, call[0], {}, call[1]));
}

Result<Value> scheduler_yield(Vm& vm, const Call&) { return start_wait(vm, kYield, {}, {}, {}); }

enum class Ask : uint8_t { Next, Return, Throw };

/// What setInterval returns. It takes the turns of an async generator, and starts its timer at the first `next`.
class IntervalIterator final : public Object {
 public:
  IntervalIterator(Object* prototype, const Call& call)
      : Object(prototype), m_delay(call[0]), m_value(call[1]), m_options(call[2]) {}

  Promise* ask(Vm& vm, Ask kind, Value argument) {
    Promise* promise = Promise::create(vm);
    m_questions.push_back({kind, argument, promise});
    if (m_questions.size() == 1) serve(vm);
    return promise;
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit_all(std::array{m_delay, m_value, m_options, m_on_abort});
    tracer.visit(m_timer);
    tracer.visit(m_signal);
    tracer.visit(m_next_round);
    tracer.scalar(m_rounds_owed * 2 + (m_is_done ? 1 : 0));
    for (const Question& question : m_questions) {
      tracer.scalar(static_cast<uint64_t>(question.kind));
      tracer.visit(question.argument);
      tracer.visit(question.promise);
    }
  }
  bool traces_all_state() const override { return true; }

 private:
  struct Question {
    Ask kind;
    Value argument;
    Promise* promise;
  };
  using Step = void (IntervalIterator::*)(Vm&, Value);

  void serve(Vm& vm) {
    const Question& question = m_questions.front();
    if (question.kind == Ask::Return) return after_await<&IntervalIterator::finish>(vm, question.argument);
    if (question.kind == Ask::Throw) return fail(vm, question.argument);
    if (m_is_done) return finish(vm, {});
    if (!m_timer && start(vm).threw()) return fail(vm, vm.take_exception());
    if (m_rounds_owed > 0) return take_round(vm, {});
    if (m_signal && m_signal->is_aborted()) return fail(vm, abort_error(vm, m_signal->reason()));
    m_next_round = Promise::create(vm);
    after_await<&IntervalIterator::take_round>(vm, m_next_round);
  }

  Result<> start(Vm& vm) {
    TimerOptions options = TRY(read_options(vm, m_delay, m_options));
    Value on_round = vm.function("", 0, [this](Vm& vm, const Call&) -> Result<Value> {
      ++m_rounds_owed;
      if (m_next_round) std::exchange(m_next_round, nullptr)->resolve(vm, {});
      return Value();
    });
    m_timer = TRY(start_timer(vm, kInterval, on_round, m_delay, {}, true));
    if (!options.has_ref) set_ref(vm, m_timer, false);
    m_signal = options.signal;
    if (!m_signal) return {};
    m_on_abort = vm.function("", 0, [this](Vm& vm, const Call&) -> Result<Value> {
      clear(vm, m_timer);
      if (Promise* waiting = std::exchange(m_next_round, nullptr)) {
        waiting->resolve(vm, loop::rejected_promise(vm, abort_error(vm, m_signal->reason())));
      }
      return Value();
    });
    m_signal->watch(vm, m_on_abort);
    return {};
  }

  template <Step Next>
  Value continuation(Vm& vm) {
    return vm.function("setInterval", 1, [this](Vm& vm, const Call& call) -> Result<Value> {
      (this->*Next)(vm, call[0]);
      return Value();
    });
  }
  template <Step Next>
  void after_await(Vm& vm, Value awaited) {
    if (await_value(vm, awaited, continuation<Next>(vm), continuation<&IntervalIterator::fail>(vm)).threw()) {
      fail(vm, vm.take_exception());
    }
  }

  void take_round(Vm& vm, Value /*unused*/) {
    --m_rounds_owed;
    after_await<&IntervalIterator::yield>(vm, m_value);
  }
  void yield(Vm& vm, Value value) { answer(vm, iterator_result(vm, value, false), false); }
  void finish(Vm& vm, Value value) {
    stop(vm);
    answer(vm, iterator_result(vm, value, true), false);
  }
  void fail(Vm& vm, Value error) {
    stop(vm);
    answer(vm, error, true);
  }
  void stop(Vm& vm) {
    m_is_done = true;
    if (m_timer) clear(vm, m_timer);
    if (m_signal) m_signal->unwatch(vm, m_on_abort);
  }
  void answer(Vm& vm, Value result, bool rejected) {
    if (vm.check_stack().threw()) vm.refuse("this many waiting calls on the iterator of setInterval");
    Promise* promise = m_questions.front().promise;
    m_questions.pop_front();
    rejected ? promise->reject(vm, result) : promise->resolve(vm, result);
    if (!m_questions.empty()) serve(vm);
  }

  Value m_delay;
  Value m_value;
  Value m_options;
  Value m_on_abort;
  Object* m_timer = nullptr;
  loop::AbortSignal* m_signal = nullptr;
  /// Set while a `next` waits for the timer.
  Promise* m_next_round = nullptr;
  /// Rounds of the timer that have not been yielded.
  uint64_t m_rounds_owed = 0;
  bool m_is_done = false;
  /// The first is being served.
  std::deque<Question> m_questions;
};

template <Ask Kind>
Result<Value> ask_iterator(Vm& vm, const Call& call) {
  return TRY(self_as<IntervalIterator>(vm, call))->ask(vm, Kind, call[0]);
}

constexpr Member kIteratorMembers[] = {
    method("next", 1, ask_iterator<Ask::Next>, kTakesUnknowns),
    method("return", 1, ask_iterator<Ask::Return>, kTakesUnknowns),
    method("throw", 1, ask_iterator<Ask::Throw>, kTakesUnknowns),
};
constinit const Builtin kIntervalPrototype{.path = "timers/promises:setInterval.prototype",
                                           .inherits = &kAsyncGeneratorPrototype,
                                           .members = kIteratorMembers};

Result<Value> promised_interval(Vm& vm, const Call& call) {
  return vm.make<IntervalIterator>(vm.builtin(kIntervalPrototype), call);
}

constexpr Member kSchedulerMembers[] = {
    method("wait", 2, scheduler_wait, kTakesUnknowns),
    method("yield", 0, scheduler_yield),
};
constinit const Builtin kScheduler{.path = "timers/promises:scheduler", .members = kSchedulerMembers};

constexpr Member kExports[] = {
    object("setTimeout", kPromisedTimeout, kPlain),
    object("setImmediate", kPromisedImmediate, kPlain),
    loop::exported("setInterval", 2, promised_interval),
    object("scheduler", kScheduler, kPlain),
};

}  // namespace

constinit const Builtin kPromisedTimeout{
    .path = "timers/promises:setTimeout", .code = promised_timeout, .length = 2, .traits = kTakesUnknowns};
constinit const Builtin kPromisedImmediate{
    .path = "timers/promises:setImmediate", .code = promised_immediate, .length = 1, .traits = kTakesUnknowns};
constinit const Builtin kTimersPromisesModule{.path = "timers/promises:", .members = kExports};

}  // namespace tickorder::node
