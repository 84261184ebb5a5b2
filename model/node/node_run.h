#pragma once

#include <deque>
#include <map>

#include "model/js/promise.h"
#include "model/loop/run.h"

namespace tickorder::node {

using loop::JobId;
using loop::Origin;
using loop::Task;

class Immediates;
class Poller;
class Process;
class Rejections;
class Requests;
class Timers;

/// Work that finishes in the background and calls back in poll.
struct Request {
  /// Round trips between the loop and the worker. Each needs a poll of its own.
  int trips = 1;
  /// Of all the trips together.
  loop::Cost cost;
  /// Whether it takes one of the pool's four threads.
  bool uses_pool = true;
  /// Lookups of names may hold only two of those threads at a time.
  bool is_lookup = false;
};

/// Something that poll serves: a socket, or a message port.
class PollSource : public js::Cell {
 public:
  /// Called once by a poll that finds it ready. It calls back through NodeRun::make_callback, so the collector
  /// may run: the source itself stays alive.
  virtual void on_ready(js::Vm& vm) = 0;
};

/// One run on Node: libuv's loop, and the drain that follows each callback. Node's modules are written against this.
class NodeRun final : public loop::Run {
 public:
  explicit NodeRun(const loop::RunSettings& settings);
  ~NodeRun() override;

  static NodeRun& of(js::Vm& vm) { return static_cast<NodeRun&>(vm.host()); }

  /// process.nextTick, for the snippet and for Node's own code.
  void next_tick(const Task& task);
  /// `task` is called in poll when `request` is done.
  void submit(const Request& request, const Task& task);
  /// Gives a new port its place in the pass that follows the pool's completions, and an id. One that is made during a
  /// pass goes behind what has been served so far, and waits for the next.
  uint32_t add_port();
  /// One that is marked during a pass is served in it, unless it has been passed.
  void mark_ready(PollSource* port, uint32_t id);
  /// For the pending phase, first in first out.
  void queue_pending(const Task& task);
  /// For the close phase, last in first out.
  void queue_closing(const Task& task);
  /// Counts an open handle that keeps the loop alive. `what` names it for an idle end: "the server".
  void retain(const void* handle, std::string_view what, Site site = {});
  void release(const void* handle);

  /// A call from the loop into JavaScript: the task, an uncaught exception if it throws, then the drain.
  /// Returns false if it, or a tick, threw.
  bool make_callback(const Task& task);
  /// Emits 'uncaughtException', or ends the run.
  void uncaught(js::Value error, bool from_promise = false);
  /// process.emitWarning: printed from a tick.
  void warn(std::string_view name, std::string_view message, std::string_view code = {});

  Timers& timers();
  Immediates& immediates();
  Requests& requests();
  Poller& poller();
  Rejections& rejections();
  Process& process();

  // For the phases

  /// Calls the task, and reports a throw as uncaught. Returns whether it returned.
  bool call_guarded(const Task& task);
  /// Ticks, microtasks and rejections, until there are none or a tick throws. Returns false in that case.
  bool drain();
  bool has_work_to_drain() const;
  /// Whether a drain is due between two timers of a list, or two immediates.
  bool drains_between_callbacks();
  /// Whether the next iteration may call anything that is not a timer, or not a request's callback.
  bool has_work_besides_timers() const;
  bool has_work_besides_timers_and_requests() const;

  std::span<const std::span<const js::Member>> globals() const override;
  void promise_rejected_unhandled(js::Promise& promise) override;
  void rejection_handled_late(js::Promise& promise) override;
  void microtask_threw(js::Value error) override { uncaught(error); }
  js::Result<js::Object*> import_module(std::string_view specifier) override;
  js::Value import_dynamically(std::string_view specifier) override;
  js::Object* import_meta() override;
  void write_from_console(loop::Stream stream, std::string_view text) override;
  void report_exception(js::Value error) override;
  void start_background_timer(const Origin& origin, js::Value callback, double milliseconds) override;
  void start_external_request(const Origin& origin, js::Value callback, const loop::Cost& cost) override;
  void trace(js::Tracer& tracer) const override;

 private:
  struct Parts;

  int run_to_exit() override;
  void run_loop();
  bool is_alive() const;
  void run_pending();
  void poll();
  void sleep();
  void serve_ports();
  void run_closing();
  void run_taken(loop::Phase phase);

  std::unique_ptr<Parts> m_parts;
  std::deque<Task> m_ticks;
  std::vector<Task> m_pending;
  std::vector<Task> m_closing;
  /// What the pending or close phase has taken and not yet called, the next last.
  std::vector<Task> m_taken;
  std::map<uint32_t, PollSource*> m_ready_ports;
  /// The ids of all ports in their order, and where a new one goes if a pass is under way.
  std::vector<uint32_t> m_ports;
  std::optional<size_t> m_ports_passed;
  PollSource* m_serving = nullptr;
  struct OpenHandle {
    const void* handle;
    std::string_view what;
    Site site;
  };
  std::vector<OpenHandle> m_open_handles;
};

}  // namespace tickorder::node
