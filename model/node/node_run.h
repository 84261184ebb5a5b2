#pragma once

#include <deque>

#include "model/js/promise.h"
#include "model/loop/run.h"

namespace tickorder::node {

using loop::JobId;
using loop::Origin;
using loop::Task;

class Immediates;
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
};

/// Something that poll serves: a socket, or a message port.
class PollSource : public js::Cell {
 public:
  /// Called once in the poll after NodeRun::mark_ready. It calls back through NodeRun::make_callback, so the collector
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
  /// Sockets are served in the order in which they became ready, in the next poll to begin.
  void mark_ready(PollSource* socket);
  /// Ports are served after the pool's completions, in order of `rank`. One marked during that pass is served in the
  /// same pass if it has not yet been passed.
  void mark_ready(PollSource* port, uint32_t rank);
  /// For the pending phase, first in first out.
  void queue_pending(const Task& task);
  /// For the close phase, last in first out.
  void queue_closing(const Task& task);
  /// Counts an open handle that keeps the loop alive. `what` names it for an idle end: "the server".
  void retain(const void* handle, std::string_view what);
  void release(const void* handle);

  /// A call from the loop into JavaScript: the task, an uncaught exception if it throws, then the drain.
  void make_callback(const Task& task);
  /// Emits 'uncaughtException', or ends the run.
  void uncaught(js::Value error, bool from_promise = false);
  /// process.emitWarning: printed from a tick.
  void warn(std::string_view name, std::string_view message, std::string_view code = {});

  Timers& timers();
  Immediates& immediates();
};

}  // namespace tickorder::node
