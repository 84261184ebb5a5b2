#pragma once

#include "model/browser/departures.h"
#include "model/browser/task_queues.h"
#include "model/loop/web/event_target.h"

namespace tickorder::browser {

using loop::JobId;
using loop::JobKind;
using loop::Origin;
using loop::Task;

/// One run in a browser: one visible page. It picks a task, runs it, and runs microtasks whenever the stack empties.
/// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
class BrowserRun final : public loop::Run, public loop::EventHost {
 public:
  explicit BrowserRun(const loop::RunSettings& settings) : Run(settings), m_queues(*this) {}

  static BrowserRun& of(js::Vm& vm) { return static_cast<BrowserRun&>(vm.host()); }

  TaskQueues& queues() { return m_queues; }
  /// Takes a task out of the queues, and records that it was cancelled.
  void cancel(Ticket ticket);
  /// The task that is running. Before the first, a blank.
  const Waiting& current() const { return m_current; }
  bool is_in_microtask() const { return m_entered_by == Entry::Microtasks; }
  /// Whether this run takes Chromium's side. Ask only where it makes a difference: the first question forks.
  bool departs(const Departure& departure);

  // These four are for the loop's own code. The collector may run in them.

  /// Records that `job` begins.
  void start(JobId job);
  /// Calls the snippet, reports a throw, and runs the microtasks.
  void call_back(const Task& task);
  /// The same for the top level of a script or module.
  void run_script(const analyzer::Program& program, JobId job);
  /// Dispatches one of the browser's own events as `job`, with the microtasks run after each listener.
  bool fire(loop::EventTarget& target, loop::WebEvent* event, JobId job);

  /// Calls the task as part of something larger, which leaves the microtasks for later.
  js::Result<js::Value> call_nested(const Task& task);
  /// Runs text that the snippet made at `site` as a classic script, as part of something larger.
  js::Result<js::Value> run_text(const std::string& code, const Site& site);
  /// Runs the microtasks, unless the snippet's code is on the stack.
  void checkpoint_microtasks();
  /// Tells the `error` listeners, and the console unless they cancel it.
  void report_error(js::Value error, Site site);

  loop::EventTarget& window() override;
  void before_listener(loop::WebEvent* event) override;
  void after_listener() override;
  js::Result<> call_handler(js::Value handler, loop::WebEvent* event) override;
  /// `window.event`.
  js::Value current_event() const { return m_events.empty() ? js::Value() : m_events.back(); }

  std::span<const std::span<const js::Member>> globals() const override;
  void promise_rejected_unhandled(js::Promise& promise) override;
  void rejection_handled_late(js::Promise& promise) override;
  void microtask_threw(js::Value error) override { report_error(error, vm().throw_site()); }
  js::Result<js::Object*> import_module(std::string_view specifier) override;
  js::Value import_dynamically(std::string_view specifier) override;
  js::Object* import_meta() override;
  void write_from_console(loop::Stream stream, std::string_view text) override;
  void report_exception(js::Value error) override;
  void start_background_timer(const Origin& origin, js::Value callback, double milliseconds) override;
  void start_external_request(const Origin& origin, js::Value callback, const loop::Cost& cost) override;
  void trace(js::Tracer& tracer) const override;

 private:
  /// How the outermost of the snippet's code was entered.
  enum class Entry : uint8_t { None, Script, Callback, Microtasks };

  int run_to_exit() override;
  void run_next_task();
  void enter_snippet(Entry entry);
  void leave_snippet();
  void note_held_microtasks();

  TaskQueues m_queues;
  Waiting m_current;
  /// Why the task that is starting went before a rival.
  std::optional<loop::Remark> m_lead;
  Entry m_entered_by = Entry::None;
  uint32_t m_depth = 0;
  /// While recording: how many microtasks were queued when each running listener was called.
  std::vector<size_t> m_microtasks_before;
  /// Events and errors that have to outlive a checkpoint.
  js::Values m_held;
  /// Those whose listeners are running, the innermost last.
  js::Values m_events;
  std::array<std::optional<bool>, departures::kCount> m_departures;
  bool m_is_reporting_error = false;
};

}  // namespace tickorder::browser
