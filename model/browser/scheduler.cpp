// https://wicg.github.io/scheduling-apis/

#include "model/browser/browser_run.h"
#include "model/browser/interface.h"
#include "model/browser/scheduling.h"
#include "model/loop/web/abort.h"

namespace tickorder::browser {

using namespace js;
using loop::AbortSignal;

namespace {

constexpr Origin posted_as(std::string_view purpose) {
  return {JobKind::Callback, "scheduler.postTask", "scheduler-priorities", purpose};
}
constexpr Origin kUserBlocking = posted_as("queued it as user-blocking, the highest priority");
constexpr Origin kUserVisible = posted_as("queued it as user-visible, the priority of an ordinary task");
constexpr Origin kBackground = posted_as("queued it as background, so it waits until no other task is ready");
constexpr Origin kYield{JobKind::Callback, "scheduler.yield", "scheduler-priorities",
                        "queued a task that resolves its promise, ahead of others of its priority"};

/// What a task was posted with, and hands on to its calls of yield().
struct Context {
  Priority priority = Priority::Normal;
  AbortSignal* signal = nullptr;
};

/// The `self` of a scheduler task.
struct Posted final : Cell {
  Posted(Context context, Promise* promise) : context(context), promise(promise) {}
  void trace(Tracer& tracer) const override {
    tracer.scalar(static_cast<uint64_t>(context.priority));
    tracer.visit(static_cast<const Cell*>(context.signal));
    tracer.visit(static_cast<const Cell*>(promise));
  }
  bool traces_all_state() const override { return true; }

  Context context;
  Promise* promise;
  Ticket ticket = 0;
};

/// Whether any task has run with a priority or a signal, which an `await` in it would carry into later microtasks.
struct ContextsInUse final : Cell {
  explicit ContextsInUse(Vm&) {}
  void trace(Tracer& tracer) const override { tracer.scalar(any ? 1 : 0); }
  bool traces_all_state() const override { return true; }
  bool any = false;
};

Posted& posted_of(const Waiting& task) { return *static_cast<Posted*>(task.task.self.as_cell()); }
bool is_continuation(const Waiting& task) { return task.task.callback.is_undefined(); }

void run_posted(BrowserRun& run, const Waiting& self) {
  Vm& vm = run.vm();
  const Posted& posted = posted_of(self);
  run.state<ContextsInUse>().any |= posted.context.priority != Priority::Normal || posted.context.signal;
  if (is_continuation(self)) {
    run.start(self.task.job);
    return posted.promise->resolve(vm, {});
  }
  Result<Value> result = run.call_nested({.callback = self.task.callback, .job = self.task.job});
  result.threw() ? posted.promise->reject(vm, vm.take_exception()) : posted.promise->resolve(vm, result.value());
}

Promise* post(Vm& vm, const Origin& origin, Value callback, Context context, Value delay) {
  if (context.signal && context.signal->is_aborted()) return loop::rejected_promise(vm, context.signal->reason());
  BrowserRun& run = BrowserRun::of(vm);
  auto* posted = vm.make<Posted>(context, Promise::create(vm));
  Waiting waiting{{}, run.task(origin, callback, Value::internal(posted)), run_posted};
  // Each priority is followed by that of its continuations.
  waiting.priority = static_cast<Priority>(static_cast<int>(context.priority) + (is_continuation(waiting) ? 1 : 0));
  waiting.lane = {TaskSource::Scheduler, static_cast<int64_t>(waiting.priority)};
  posted->ticket = delay == Value::integer(0) ? run.queues().add(waiting) : run.queues().add_after(waiting, delay);
  if (context.signal) {
    context.signal->watch(vm, vm.function("", 0, [posted](Vm& vm, const Call&) -> Result<Value> {
      BrowserRun::of(vm).cancel(posted->ticket);
      if (posted->promise->claims() == 0) posted->promise->reject(vm, posted->context.signal->reason());
      return Value();
    }));
  }
  return posted->promise;
}

Result<Priority> read_priority(Vm& vm, Value options) {
  Value given = TRY(loop::option(vm, options, "priority"_key));
  std::string name = given.is_undefined() ? "user-visible" : TRY(to_utf8(vm, given));
  if (name == "user-blocking") return Priority::UserBlocking;
  if (name == "background") return Priority::Background;
  if (name != "user-visible") vm.refuse(fmt::format("the priority '{}'", name));
  return Priority::Normal;
}

Result<Value> post_task(Vm& vm, const Call& call) {
  if (!is_callable(call[0])) vm.refuse("scheduler.postTask of something that is not a function");
  Value delay = TRY(loop::option(vm, call[1], "delay"_key));
  if (!delay.is_unknown()) {
    double milliseconds = delay.is_undefined() ? 0 : TRY(to_number(vm, delay));
    if (!(milliseconds >= 0 && milliseconds <= INT32_MAX)) vm.refuse("scheduler.postTask with a delay out of range");
    delay = Value::integer(static_cast<int32_t>(milliseconds));
  }
  Priority priority = TRY(read_priority(vm, call[1]));
  Value signal = TRY(loop::option(vm, call[1], "signal"_key));
  if (!signal.is_undefined() && !as<AbortSignal>(signal)) vm.refuse("a signal that is not an AbortSignal");
  const Origin& origin = priority == Priority::Normal  ? kUserVisible
                         : priority < Priority::Normal ? kBackground
                                                       : kUserBlocking;
  return post(vm, origin, call[0], {priority, as<AbortSignal>(signal)}, delay);
}

/// A context follows promise reactions from where they were attached. Only the plain cases are worked out here.
Context inherited_context(BrowserRun& run) {
  const Waiting& task = run.current();
  bool is_posted = task.lane.source == TaskSource::Scheduler;
  if (is_posted && (!run.is_in_microtask() || is_continuation(task))) return posted_of(task).context;
  bool is_idle = task.lane.source == TaskSource::Idle;
  if (run.is_in_microtask() && (is_idle || run.state<ContextsInUse>().any)) {
    run.vm().refuse("scheduler.yield after an await, where it may inherit a priority or a signal");
  }
  return {is_idle ? Priority::Background : Priority::Normal};
}

Result<Value> yield(Vm& vm, const Call&) {
  return post(vm, kYield, {}, inherited_context(BrowserRun::of(vm)), Value::integer(0));
}

constexpr Member kSchedulerMembers[] = {exported("postTask", 1, post_task), exported("yield", 0, yield)};
constinit const Interface kScheduler = interface<kScheduler>("Scheduler.prototype", {}, kSchedulerMembers);

constexpr Member kGlobals[] = {
    computed("scheduler", [](Vm& vm) -> Value { return vm.object(vm.builtin(kScheduler.prototype)); }),
    object("Scheduler", kScheduler.constructor),
};

}  // namespace

std::span<const Member> scheduler_globals() { return kGlobals; }

}  // namespace tickorder::browser
