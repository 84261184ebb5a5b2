// https://w3c.github.io/requestidlecallback/

#include "model/browser/costs.h"
#include "model/browser/handles.h"
#include "model/browser/interface.h"
#include "model/browser/scheduling.h"

namespace tickorder::browser {

using namespace js;

namespace {

constexpr Origin kIdle{JobKind::Callback, "requestIdleCallback", "idle-comes-last", "waited until no task was ready"};
constexpr Origin kOverdue{JobKind::Callback, "requestIdleCallback", "idle-comes-last",
                          "has reached its timeout with no idle period, so it runs as a task"};
constexpr double kLongestIdlePeriod = 50;

class IdleDeadline final : public Object {
 public:
  IdleDeadline(Object* prototype, bool did_time_out) : Object(prototype), did_time_out(did_time_out) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.scalar(did_time_out ? 1 : 0);
  }
  bool traces_all_state() const override { return true; }

  bool did_time_out;
};

Result<Value> did_timeout(Vm& vm, const Call& call) {
  return Value::boolean(TRY(receiver<IdleDeadline>(vm, call))->did_time_out);
}

Result<Value> time_remaining(Vm& vm, const Call& call) {
  if (TRY(receiver<IdleDeadline>(vm, call))->did_time_out) return Value::integer(0);
  return unknown_number(vm, "time remaining", 0, kLongestIdlePeriod, false);
}

constexpr Member kDeadlineMembers[] = {attribute("didTimeout", did_timeout),
                                       exported("timeRemaining", 0, time_remaining)};
constinit const Interface kIdleDeadline = interface<kIdleDeadline>("IdleDeadline.prototype", {}, kDeadlineMembers);

/// A request waits in the queues twice if it has a timeout. Each task's `self` is the handle.
struct Request {
  Ticket when_idle = 0;
  Ticket when_overdue = 0;
  void trace(Tracer&) const {}
};

class IdleCallbacks final : public Cell {
 public:
  explicit IdleCallbacks(Vm& vm) : m_run(BrowserRun::of(vm)) {}

  int32_t request(Value callback, int32_t timeout) {
    int32_t handle = m_requests.add({});
    Request& request = *m_requests.find(handle);
    TaskQueues& queues = m_run.queues();
    Waiting waiting{{TaskSource::Idle}, m_run.task(kIdle, callback, Value::integer(handle)), call};
    bool is_nested = m_run.current().lane.source == TaskSource::Idle;
    request.when_idle =
        queues.add_sometime(waiting, m_run.clock().now(), is_nested ? costs::kFollowingIdlePeriod : costs::kIdlePeriod);
    waiting.lane = {TaskSource::Timeout};
    waiting.name = "the timeout of the idle callback";
    if (timeout > 0) request.when_overdue = queues.add_after(waiting, Value::integer(timeout));
    return handle;
  }

  void cancel(int32_t handle) {
    const Request* request = m_requests.find(handle);
    if (!request) return;
    m_run.cancel(request->when_idle);
    m_run.queues().remove(request->when_overdue);
    m_requests.erase(handle);
  }

  void trace(Tracer& tracer) const override { m_requests.trace(m_run, tracer); }
  bool traces_all_state() const override { return true; }

 private:
  static void call(BrowserRun& run, const Waiting& self) {
    Vm& vm = run.vm();
    Request request = run.state<IdleCallbacks>().m_requests.items().extract(self.task.self.as_int()).mapped();
    run.queues().remove(request.when_idle);
    run.queues().remove(request.when_overdue);
    bool is_overdue = self.lane.source != TaskSource::Idle;
    if (is_overdue && run.recorder()) run.recorder()->job(self.task.job).origin = kOverdue;
    if (!is_overdue && !self.is_in_idle_period) run.queues().begin_idle_period();
    auto* deadline = vm.make<IdleDeadline>(vm.builtin(kIdleDeadline.prototype), is_overdue);
    run.call_back({self.task.callback, {}, vm.array({deadline}), self.task.job});
  }

  BrowserRun& m_run;
  Handles<Request> m_requests;
};

Result<Value> request_idle_callback(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  Value callback = TRY(callback_argument(vm, call));
  if (!call[1].is_nullish() && !call[1].is_object()) vm.refuse("requestIdleCallback with options that are no object");
  int32_t timeout = TRY(to_int32(vm, TRY(loop::option(vm, call[1], "timeout"_key))));
  return Value::integer(BrowserRun::of(vm).state<IdleCallbacks>().request(callback, timeout));
}

Result<Value> cancel_idle_callback(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  TRY(require_arguments(vm, call, 1));
  BrowserRun::of(vm).state<IdleCallbacks>().cancel(TRY(to_int32(vm, call[0])));
  return Value();
}

constexpr Member kGlobals[] = {
    exported("requestIdleCallback", 1, request_idle_callback),
    exported("cancelIdleCallback", 1, cancel_idle_callback, kNoTraits),
    object("IdleDeadline", kIdleDeadline.constructor),
};

}  // namespace

std::span<const Member> idle_globals() { return kGlobals; }

}  // namespace tickorder::browser
