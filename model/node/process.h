#pragma once

#include <optional>

#include "model/js/vm.h"
#include "model/loop/record.h"

namespace tickorder::node {

class NodeRun;

extern const js::Builtin kProcess;

/// The life of the process: its events, its warnings, and the ways in which it ends.
class Process {
 public:
  explicit Process(NodeRun& run) : m_run(run) {}

  /// Emits an event of `process` as a job of its own, which is `about` some place. Returns whether there was a
  /// listener. A listener's throw is an uncaught exception.
  bool emit_as_job(const loop::Origin& origin, Site about, js::Key event, std::initializer_list<js::Value> arguments);
  /// Emits 'uncaughtException', or ends the run.
  void uncaught(js::Value error, bool from_promise, Site site);
  /// `message` may have holes.
  void warn(std::string_view name, std::string_view message, std::string_view code, Site about);
  /// Queues the tick that emits 'warning'.
  void emit_warning(js::Value warning, Site about);

  /// The loop has emptied.
  void emit_before_exit();
  /// Emits 'exit' when nothing is left to do, and returns the status.
  int exit_naturally();
  /// process.exit. Returns only if a listener throws.
  js::Thrown exit_now();
  bool is_exiting() const { return m_is_exiting; }

  void trace(js::Tracer& tracer) const;

  /// `process`, once the snippet has touched it.
  js::Object* object = nullptr;
  /// process.exitCode: a number, or undefined.
  js::Value exit_code;
  /// The promise of a module with top-level await.
  js::Value top_level;

 private:
  bool has_listener(js::Key event) const;
  js::Result<bool> try_emit(const loop::Origin& origin, Site about, js::Key event, js::Arguments arguments);
  int status_or(int fallback) const;
  [[noreturn]] void crash(js::Value error, bool from_promise, Site site, int status);

  NodeRun& m_run;
  bool m_is_exiting = false;
};

/// The listener that Node itself has on 'warning', which prints it.
js::Object* make_warning_printer(js::Vm& vm);

}  // namespace tickorder::node
