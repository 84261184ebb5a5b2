#include "model/node/node_run.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/js/operations.h"
#include "model/loop/console/console.h"
#include "model/loop/costs.h"
#include "model/loop/time/busy_waits.h"
#include "model/loop/time_api.h"
#include "model/loop/web/globals.h"
#include "model/node/entry.h"
#include "model/node/immediates.h"
#include "model/node/imports.h"
#include "model/node/modules/registry.h"
#include "model/node/poller.h"
#include "model/node/process.h"
#include "model/node/rejections.h"
#include "model/node/requests.h"
#include "model/node/standard_streams.h"
#include "model/node/timers.h"
#include "model/node/timers_api.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using js::Value;
using loop::Phase;

namespace {

/// How often libuv serves the pending queue again after poll, if it refills.
constexpr int kPendingRoundsAfterPoll = 8;

constexpr Origin kRethrow{loop::JobKind::Tick, "dispatchEvent", "uncaught-exception",
                          "throws again what an event listener threw"};

constexpr js::Member kGlobals[] = {
    js::object("console", loop::kConsole),
    js::object("process", kProcess),
    js::object("performance", loop::kPerformance, js::kPlain),
    js::computed(
        "global", [](js::Vm& vm) -> Value { return vm.global(); }, js::kPlain),
    js::to_string_tag("global"),
};

/// Whether the loop goes on to poll and check after the timers have left nothing to keep it alive.
bool finishes_iteration(NodeRun& run, size_t round) {
  if (run.immediates().size() == 0 && run.timers().empty()) return false;
  if (!run.dialect().has(differences::kTimersEndIteration)) return run.immediates().size() > 0;
  // libuv runs the timers once before its first iteration, which then happens in any case. A lone timer is simply slept
  // for, so one that ran in the second round may have been among those.
  return round < 2 && run.timers().were_due_as_loop_began();
}

/// Far fewer than it takes to fill V8's young generation.
constexpr uint64_t kStepsBeforeCollection = 20'000;

/// What a handled throw left undrained waits for the next callback, and a task of V8's collector counts as one.
void let_collector_drain(NodeRun& run) {
  if (!run.has_work_to_drain()) return;
  if (!run.state<loop::BusyWaits>().has_any && run.vm().steps() < kStepsBeforeCollection) return;
  constexpr std::array<loop::Alternative, 2> kEither{{{0, 0.6}, {0, 0.4}}};
  size_t outcome = run.choose(loop::ChoiceKind::TaskSource, kEither, [](loop::Decision& decision) {
    decision.condition = decision.outcome == 0 ? "V8 runs no task of its collector in poll"
                                               : "V8 runs a task of its collector in poll, and a drain follows it";
  });
  if (outcome == 1) run.drain();
}

}  // namespace

struct NodeRun::Parts {
  explicit Parts(NodeRun& run)
      : timers(run), immediates(run), requests(run), poller(run), rejections(run), process(run) {}

  Timers timers;
  Immediates immediates;
  Requests requests;
  Poller poller;
  Rejections rejections;
  Process process;
};

NodeRun::NodeRun(const loop::RunSettings& settings) : Run(settings), m_parts(std::make_unique<Parts>(*this)) {}
NodeRun::~NodeRun() = default;

Timers& NodeRun::timers() { return m_parts->timers; }
Immediates& NodeRun::immediates() { return m_parts->immediates; }
Requests& NodeRun::requests() { return m_parts->requests; }
Poller& NodeRun::poller() { return m_parts->poller; }
Rejections& NodeRun::rejections() { return m_parts->rejections; }
Process& NodeRun::process() { return m_parts->process; }

// The loop

int NodeRun::run_to_exit() {
  run_entry_point(*this);
  clock().pass(loop::costs::kLoopStart);
  if (!timers().empty() && has_work_besides_timers()) {
    if (dialect().has(differences::kLoopStartsLate)) clock().pass(loop::costs::kLateLoopStart);
    if (dialect().has(differences::kLoopStartsVeryLate)) clock().pass(loop::costs::kVeryLateLoopStart);
  }
  do {
    run_loop();
    if (is_abandoned()) return 0;
    process().emit_before_exit();
  } while (is_alive());
  return process().exit_naturally();
}

/// uv_run. An iteration is counted from its timers, whether libuv runs those first or at the end of the one before.
void NodeRun::run_loop() {
  if (!is_alive()) return;
  timers().begin_loop();
  for (size_t round = 0;; ++round) {
    next_iteration();
    timers().run_phase();
    if (!is_alive() && !finishes_iteration(*this, round)) return;
    run_pending();
    if (!checkpoint()) return;
    poll();
    for (int round = 0; round < kPendingRoundsAfterPoll && !m_pending.empty(); ++round) {
      if (dialect().has(differences::kPendingFollowsPoll)) run_pending();
    }
    immediates().run_phase();
    run_closing();
    clock().pass(loop::costs::kIteration);
    if (!is_alive() && (timers().empty() || !dialect().has(differences::kTimersEndIteration))) return;
  }
}

bool NodeRun::is_alive() const {
  return m_parts->timers.keeps_loop_alive() || m_parts->immediates.keeps_loop_alive() || !m_parts->requests.empty() ||
         !m_pending.empty() || !m_closing.empty() || !m_open_handles.empty();
}

bool NodeRun::has_work_besides_timers_and_requests() const {
  return m_parts->immediates.size() > 0 || !m_pending.empty() || !m_closing.empty() || m_parts->poller.has_events() ||
         !m_ready_ports.empty() || has_work_to_drain();
}

bool NodeRun::has_work_besides_timers() const {
  return !m_parts->requests.empty() || has_work_besides_timers_and_requests();
}

void NodeRun::run_pending() {
  m_taken.assign(m_pending.rbegin(), m_pending.rend());
  m_pending.clear();
  run_taken(Phase::Pending);
}

void NodeRun::run_closing() {
  m_taken.swap(m_closing);
  run_taken(Phase::Close);
}

void NodeRun::run_taken(Phase phase) {
  while (!m_taken.empty()) {
    Task task = m_taken.back();
    m_taken.pop_back();
    enter(phase);
    make_callback(task);
  }
}

void NodeRun::poll() {
  enter(Phase::Poll);
  let_collector_drain(*this);
  requests().begin_poll();
  bool expects_shared = !requests().empty() || !m_ready_ports.empty();
  bool has_work = poller().look(expects_shared) || immediates().keeps_loop_alive() || !m_pending.empty() ||
                  !m_closing.empty() || !m_ready_ports.empty();
  if (!has_work && is_alive()) {
    m_ports_passed = 0;
    sleep();
    return serve_ports();
  }
  if (expects_shared) {
    poller().serve(poller().choose_place_of_shared());
    m_ports_passed = 0;
    requests().deliver_finished();
    serve_ports();
  }
  poller().serve();
}

void NodeRun::sleep() {
  if (recorder()) recorder()->sleep();
  if (!requests().empty()) return requests().wait();
  if (!timers().empty()) return timers().sleep();
  const OpenHandle& open = m_open_handles.front();
  finish(loop::End::Idle, 0, fmt::format("{} keeps the loop alive, so it waits in poll for ever", open.what),
         open.site);
}

void NodeRun::serve_ports() {
  while (!m_ready_ports.empty() && *m_ports_passed < m_ports.size()) {
    spend(1);
    auto ready = m_ready_ports.extract(m_ports[(*m_ports_passed)++]);
    if (!ready) continue;
    poller().note_shared_served();
    m_serving = ready.mapped();
    m_serving->on_ready(vm());
    m_serving = nullptr;
  }
  m_ports_passed.reset();
}

// Callbacks and the drain

bool NodeRun::call_guarded(const Task& task) {
  if (!call(task).threw()) return true;
  uncaught(vm().take_exception());
  return false;
}

bool NodeRun::make_callback(const Task& task) { return call_guarded(task) && drain(); }

bool NodeRun::has_work_to_drain() const {
  return !m_ticks.empty() || vm().has_microtasks() || m_parts->rejections.has_reports();
}

bool NodeRun::drains_between_callbacks() {
  return !has_work_to_drain() || dialect().has(differences::kDrainsBetweenCallbacks);
}

bool NodeRun::drain() {
  if (!has_work_to_drain()) return true;
  loop::RepetitionWatch watch;
  do {
    for (enter(loop::Queue::NextTick); !m_ticks.empty();) {
      continue_drain(watch, "process.nextTick callback");
      Task task = m_ticks.front();
      m_ticks.pop_front();
      if (call_guarded(task)) continue;
      enter(loop::Queue::None);
      return false;
    }
    run_microtasks();
  } while (!m_ticks.empty() || rejections().report());
  return true;
}

void NodeRun::next_tick(const Task& task) {
  if (process().is_exiting())
    return remark(task.job, "exit-events", "process.nextTick is ignored once the process is exiting");
  vm().account(sizeof task);
  m_ticks.push_back(task);
  if (recorder()) recorder()->enqueue(task.job);
}

void NodeRun::submit(const Request& request, const Task& task) {
  requests().submit(request, task);
  poller().wake_shared(false);
}

uint32_t NodeRun::add_port() {
  auto id = static_cast<uint32_t>(m_ports.size());
  m_ports.insert(m_ports.begin() + static_cast<ptrdiff_t>(m_ports_passed ? (*m_ports_passed)++ : m_ports.size()), id);
  return id;
}

void NodeRun::mark_ready(PollSource* port, uint32_t id) {
  m_ready_ports.emplace(id, port);
  poller().wake_shared(true);
}

void NodeRun::queue_pending(const Task& task) { m_pending.push_back(task); }
void NodeRun::queue_closing(const Task& task) { m_closing.push_back(task); }

void NodeRun::retain(const void* handle, std::string_view what, Site site) {
  if (std::ranges::find(m_open_handles, handle, &OpenHandle::handle) != m_open_handles.end()) return;
  m_open_handles.push_back({handle, what, site ? site : vm().current_site()});
}

void NodeRun::release(const void* handle) {
  std::erase_if(m_open_handles, [&](const OpenHandle& open) { return open.handle == handle; });
}

// What the language and the shared APIs ask of a host

void NodeRun::uncaught(Value error, bool from_promise) { process().uncaught(error, from_promise, vm().throw_site()); }

void NodeRun::warn(std::string_view name, std::string_view message, std::string_view code) {
  process().warn(name, message, code, vm().current_site());
}

std::span<const std::span<const js::Member>> NodeRun::globals() const {
  static const std::array<std::span<const js::Member>, 4> kTables = {kGlobals, timer_globals(), module_globals(),
                                                                     loop::web_globals()};
  return kTables;
}

void NodeRun::promise_rejected_unhandled(js::Promise& promise) { rejections().note_unhandled(promise); }
void NodeRun::rejection_handled_late(js::Promise& promise) { rejections().note_handled(promise); }
js::Result<js::Object*> NodeRun::import_module(std::string_view specifier) {
  return import_statically(vm(), specifier);
}
Value NodeRun::import_dynamically(std::string_view specifier) { return node::import_dynamically(vm(), specifier); }
js::Object* NodeRun::import_meta() { return vm().builtin(kImportMeta); }
void NodeRun::write_from_console(loop::Stream stream, std::string_view text) {
  node::write_from_console(vm(), stream, text);
}

void NodeRun::report_exception(Value error) {
  Site site = vm().throw_site();
  next_tick(task(kRethrow, vm().function("", 0, [error, site](js::Vm& vm, const js::Call&) -> js::Result<Value> {
    return vm.raise_from(error, site);
  })));
}

void NodeRun::start_background_timer(const Origin& origin, Value callback, double milliseconds) {
  set_ref(vm(), start_timer(vm(), origin, callback, Value::number(milliseconds)).value(), false);
}

void NodeRun::start_external_request(const Origin& origin, Value callback, const loop::Cost& cost) {
  // Even the nearest server takes a poll to connect to, and another to hear from.
  submit({.trips = 2, .cost = cost, .uses_pool = false}, task(origin, callback));
}

void NodeRun::trace(js::Tracer& tracer) const {
  Run::trace(tracer);
  m_parts->timers.trace(tracer);
  m_parts->immediates.trace(tracer);
  m_parts->requests.trace(tracer);
  m_parts->rejections.trace(tracer);
  m_parts->process.trace(tracer);
  auto trace_tasks = [&](const auto& tasks) {
    tracer.scalar(tasks.size());
    for (const Task& task : tasks) task.trace(tracer);
  };
  trace_tasks(m_ticks);
  trace_tasks(m_pending);
  trace_tasks(m_closing);
  trace_tasks(m_taken);
  m_parts->poller.trace(tracer);
  for (const auto& [id, port] : m_ready_ports) tracer.visit(port);
  for (uint32_t id : m_ports) tracer.scalar(id);
  tracer.visit(m_serving);
  tracer.scalar(m_open_handles.size());
}

}  // namespace tickorder::node
