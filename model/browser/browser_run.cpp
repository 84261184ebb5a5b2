#include "model/browser/browser_run.h"

#include <fmt/core.h>

#include "analyzer/program.h"
#include "model/browser/costs.h"
#include "model/browser/errors.h"
#include "model/browser/input.h"
#include "model/browser/loading.h"
#include "model/browser/window.h"
#include "model/js/promise.h"

namespace tickorder::browser {

using js::Result;
using js::Value;
using loop::Phase;

namespace {

constexpr Origin kModuleFailure{JobKind::Microtask, "module", "browser-errors", "reports what its body threw"};

constexpr Origin kNextListener{JobKind::Callback, "event", "microtasks-between-listeners",
                               "the same event goes on, now that the last listener's microtasks have run"};

Phase phase_of(const Waiting& task) {
  switch (task.lane.source) {
    case TaskSource::Frame: return Phase::Render;
    case TaskSource::Idle: return Phase::Idle;
    default: return Phase::Task;
  }
}

/// For the runtime's own functions, which do not count as code on the stack.
void call_unseen(BrowserRun& run, const Waiting& self) {
  run.start(self.task.job);
  if (run.vm().call(self.task.callback).threw()) run.report_exception(run.vm().take_exception());
}

constinit const js::Builtin kImportMeta{.path = "import.meta"};

}  // namespace

// The loop

int BrowserRun::run_to_exit() {
  open_window(vm());
  state<Loading>().begin();
  clock().pass(costs::kLoadingWork);
  while (!m_queues.empty() && checkpoint()) run_next_task();
  return 0;
}

void BrowserRun::run_next_task() {
  clock().pass(costs::kTurn);
  m_current = m_queues.take_next(m_lead);
  next_iteration();
  enter(phase_of(m_current));
  if (m_current.perform) {
    m_current.perform(*this, m_current);
  } else {
    call_back(m_current.task);
  }
  checkpoint_microtasks();
  m_current = {};
  m_lead.reset();
  if (!snippet().surroundings.clicks.empty()) click_if_quiet(*this);
}

void BrowserRun::cancel(Ticket ticket) {
  std::optional<Waiting> removed = m_queues.remove(ticket);
  if (removed && recorder()) recorder()->cancel(removed->task.job);
}

bool BrowserRun::departs(const Departure& departure) {
  std::optional<bool>& departs = m_departures[departure.index];
  if (!departs) {
    constexpr std::array<loop::Alternative, 2> kSides{{{0, 1}, {0, 1e-5, true}}};
    departs = choose(loop::ChoiceKind::TaskSource, kSides, [&](loop::Decision& decision) {
                decision.condition =
                    decision.outcome == 0
                        ? fmt::format("{}, where Chromium departs from the standard", departure.in_chromium)
                        : fmt::format("{}, as the standard says", departure.in_standard);
              }) == 0;
  }
  return *departs;
}

// Calls into the snippet

void BrowserRun::enter_snippet(Entry entry) {
  if (m_depth++ == 0) m_entered_by = entry;
}

void BrowserRun::leave_snippet() {
  if (--m_depth == 0) m_entered_by = Entry::None;
}

void BrowserRun::start(JobId job) {
  if (!recorder()) return;
  if (std::optional<loop::Remark> lead = std::exchange(m_lead, {})) remark(job, lead->rule, std::move(lead->text));
  enter(moment().queue);
  recorder()->start(job);
}

Result<Value> BrowserRun::call_nested(const Task& task) {
  if (std::optional<loop::Remark> lead = std::exchange(m_lead, {})) remark(task.job, lead->rule, std::move(lead->text));
  enter_snippet(Entry::Callback);
  Result<Value> result = call(task);
  leave_snippet();
  return result;
}

void BrowserRun::call_back(const Task& task) {
  if (call_nested(task).threw()) {
    enter_snippet(Entry::Callback);
    report_exception(vm().take_exception());
    leave_snippet();
  }
  checkpoint_microtasks();
}

void BrowserRun::run_script(const analyzer::Program& program, JobId job) {
  bool is_module = program.goal == analyzer::Goal::Module;
  enter(Phase::Main);
  start(job);
  enter_snippet(Entry::Script);
  make_room_for_globals(vm(), program);
  Result<Value> result = vm().evaluate(program, is_module ? Value() : vm().global());
  if (result.threw() && is_module) {
    // A module's evaluation is a promise, and its rejection is what gets reported.
    auto rethrow = [error = vm().take_exception(), site = vm().throw_site()](js::Vm& vm, const js::Call&) {
      return Result<Value>(vm.raise_from(error, site));
    };
    queue_microtask(kModuleFailure, vm().function("", 0, rethrow));
  } else if (result.threw()) {
    report_exception(vm().take_exception());
  } else if (auto* promise = is_module ? js::as<js::Promise>(result.value()) : nullptr) {
    promise->then(vm(), {}, vm().function("", 1, [](js::Vm& vm, const js::Call& call) -> Result<Value> {
      of(vm).report_error(call[0], vm.throw_site());
      return Value();
    }));
  }
  leave_snippet();
  checkpoint_microtasks();
}

Result<Value> BrowserRun::run_text(const std::string& code, const Site& site) {
  const analyzer::Program& program = page_of(snippet()).compile_text(vm(), code, site.position());
  make_room_for_globals(vm(), program);
  return vm().evaluate(program, vm().global());
}

/// https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
void BrowserRun::checkpoint_microtasks() {
  if (m_depth > 0) return;
  if (vm().has_microtasks()) {
    enter_snippet(Entry::Microtasks);
    run_microtasks();
    leave_snippet();
  }
  state<Rejections>().queue_reports(*this);
}

// Events

loop::EventTarget& BrowserRun::window() { return window_target(vm()); }

bool BrowserRun::fire(loop::EventTarget& target, loop::WebEvent* event, JobId job) {
  if (job && recorder()->job(job).origin.api == "event") recorder()->job(job).subject = event->type.utf8();
  start(job);
  m_held.push_back(event);
  bool is_wanted = target.dispatch(vm(), event);
  m_held.pop_back();
  return is_wanted;
}

void BrowserRun::before_listener(loop::WebEvent* event) {
  if (m_depth == 0 && recorder() && recorder()->job(recorder()->running()).is_microtask()) {
    JobId job = schedule(kNextListener, {});
    recorder()->job(job).subject = event->type.utf8();
    recorder()->job(job).scheduled_by = recorder()->job(recorder()->running()).drain_of;
    if (event->phase == loop::WebEvent::Phase::Bubbling) remark(job, {}, "it has bubbled up from its target");
    start(job);
  }
  if (recorder()) m_microtasks_before.push_back(vm().microtasks().size());
  m_events.emplace_back(event);
  enter_snippet(Entry::Callback);
}

void BrowserRun::after_listener() {
  leave_snippet();
  if (recorder()) note_held_microtasks();
  checkpoint_microtasks();
  m_events.pop_back();
}

/// The listener has returned to the snippet's own code, so what it queued cannot run yet.
void BrowserRun::note_held_microtasks() {
  size_t first = m_microtasks_before.back();
  m_microtasks_before.pop_back();
  Site caller = vm().current_site();
  for (size_t index = first; m_depth > 0 && caller && index < vm().microtasks().size(); ++index) {
    JobId job = vm().microtasks()[index].job;
    if (job == 0 || !recorder()->job(job).remarks.empty()) continue;
    remark(job, "microtasks-between-listeners",
           fmt::format("it could not run after its listener, as the call on line {} was still on the stack",
                       caller.line()));
  }
}

/// https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm
Result<> BrowserRun::call_handler(Value handler, loop::WebEvent* event) {
  js::Array* fields = event->current_target == &window() ? fields_of_error_event(vm(), event) : nullptr;
  Value self = event->current_target->as_value();
  Value result = TRY(fields ? vm().call(handler, self, fields->elements()) : vm().call(handler, self, {event}));
  // The window's onerror alone cancels by returning true.
  if (result == Value::boolean(fields != nullptr) && event->cancelable) event->is_cancelled = true;
  return {};
}

// Errors

void BrowserRun::report_exception(Value error) {
  Site site = vm().throw_site();
  bool empties_stack = m_depth == 1 && m_entered_by == Entry::Callback;
  if (!empties_stack || !vm().has_microtasks() || departs(departures::kErrorBeforeMicrotasks)) {
    return report_error(error, site);
  }
  JobId job = recorder() ? recorder()->running() : 0;
  m_held.push_back(error);
  leave_snippet();
  checkpoint_microtasks();
  if (recorder()) start(recorder()->schedule_again(job));
  report_error(error, site);
  enter_snippet(Entry::Callback);
  m_held.pop_back();
}

void BrowserRun::report_error(Value error, Site site) {
  bool is_for_console = true;
  m_held.push_back(error);
  // What an error listener throws goes straight to the console.
  if (!std::exchange(m_is_reporting_error, true)) {
    is_for_console = dispatch_error(vm(), error);
    m_is_reporting_error = false;
  }
  if (is_for_console) print_uncaught(*this, error, site, false);
  m_held.pop_back();
}

void BrowserRun::promise_rejected_unhandled(js::Promise& promise) { state<Rejections>().note_unhandled(vm(), promise); }
void BrowserRun::rejection_handled_late(js::Promise& promise) { state<Rejections>().note_handled(*this, promise); }

// The rest of what the language and the shared APIs ask of a host

std::span<const std::span<const js::Member>> BrowserRun::globals() const { return window_globals(); }

Result<js::Object*> BrowserRun::import_module(std::string_view specifier) {
  vm().refuse(fmt::format("importing '{}' in the browser", specifier));
}

Value BrowserRun::import_dynamically(std::string_view specifier) { return import_module(specifier).value(); }

js::Object* BrowserRun::import_meta() { return vm().builtin(kImportMeta); }

void BrowserRun::write_from_console(loop::Stream stream, std::string_view text) {
  write(stream, text);
  if (!pay_once(costs::kFirstPrint)) clock().pass(costs::kPrint);
}

void BrowserRun::start_background_timer(const Origin& origin, Value callback, double milliseconds) {
  Task timer = task(origin, callback);
  if (recorder() && timer.job) recorder()->job(timer.job).timer = {fmt::format("{}", milliseconds)};
  m_queues.add_after({{TaskSource::Timeout}, timer, call_unseen}, Value::number(milliseconds));
}

void BrowserRun::start_external_request(const Origin& origin, Value callback, const loop::Cost& cost) {
  Waiting request{m_queues.new_lane(TaskSource::Network), task(origin, callback), call_unseen};
  m_queues.add_sometime(request, clock().now(), cost);
}

void BrowserRun::trace(js::Tracer& tracer) const {
  Run::trace(tracer);
  m_queues.trace(tracer);
  m_current.task.trace(tracer);
  tracer.visit_all(m_held);
  tracer.visit_all(m_events);
  for (std::optional<bool> departs : m_departures) tracer.scalar(departs ? 1 + static_cast<int>(*departs) : 0);
}

}  // namespace tickorder::browser
