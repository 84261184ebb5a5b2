#include "model/node/process.h"

#include <fmt/core.h>

#include "model/js/error.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown.h"
#include "model/loop/console/inspect.h"
#include "model/loop/hints.h"
#include "model/node/modules/events.h"
#include "model/node/node_run.h"
#include "model/node/timers_api.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using js::Call;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;
using loop::JobKind;

namespace {

constexpr int kUncaughtStatus = 1;
constexpr int kHandlerThrewStatus = 7;
constexpr int kUnsettledAwaitStatus = 13;

constexpr Origin kUncaught{JobKind::Callback, "process 'uncaughtException'", "uncaught-exception",
                           "nothing caught the error{}, so Node emits 'uncaughtException' at once"};
constexpr Origin kAfterUncaught{JobKind::Immediate, "setImmediate", "handled-throw-skips-drain",
                                "keeps the loop going after an uncaught exception was handled"};
constexpr Origin kBeforeExit{JobKind::Callback, "process 'beforeExit'", "exit-events",
                             "the loop has nothing left to do, so Node emits 'beforeExit'{}"};
constexpr Origin kExit{JobKind::Callback, "process 'exit'", "exit-events", "Node emits 'exit' as the process ends{}"};
constexpr Origin kWarning{JobKind::Tick, "process.emitWarning", "process-warning", "emits the process's 'warning'"};

/// What the warning being emitted is about, and whether one has been printed.
struct Warnings final : js::Cell {
  explicit Warnings(Vm&) {}
  void trace(js::Tracer& tracer) const override { tracer.scalar(has_printed); }
  bool traces_all_state() const override { return true; }

  Site about;
  bool has_printed = false;
};

Result<Value> print_warning(Vm& vm, const Call& call) {
  if (!js::as<js::Error>(call[0])) return Value();
  NodeRun& run = NodeRun::of(vm);
  Value code = TRY(js::get(vm, call[0], "code"_key));
  Value name = TRY(js::get(vm, call[0], "name"_key));
  std::string text = fmt::format("(node:{}) {}{}\n", js::encode({js::Hole::Kind::Integer, "pid", 1}),
                                 code.is_string() ? fmt::format("[{}] ", code.as_string()->utf8()) : "",
                                 js::symbolic_text(vm, TRY(js::to_text(vm, call[0]))));
  auto& warnings = run.state<Warnings>();
  if (!std::exchange(warnings.has_printed, true) && vm.has(differences::kWarningsSuggestTracing)) {
    bool is_deprecation = name.is_string() && name.as_string()->view() == u"DeprecationWarning";
    text += fmt::format("(Use `node --trace-{} ...` to show where the warning was created)\n",
                        is_deprecation ? "deprecation" : "warnings");
  }
  run.report(text, warnings.about,
             {"process-warning", fmt::format("Node warns about line {}, from a tick", warnings.about.line())});
  return Value();
}

}  // namespace

js::Object* make_warning_printer(Vm& vm) { return vm.function("onWarning", 1, &print_warning); }

bool Process::has_listener(js::Key event) const { return object && listener_count(m_run.vm(), object, event) > 0; }

Result<bool> Process::try_emit(const Origin& origin, Site about, js::Key event, js::Arguments arguments) {
  if (!has_listener(event)) return false;
  if (loop::Recorder* recorder = m_run.recorder()) {
    JobId job = recorder->schedule(origin, {});
    recorder->job(job).site = about;
    recorder->start(job);
  }
  return emit(m_run.vm(), object, event, arguments);
}

bool Process::emit_as_job(const Origin& origin, Site about, js::Key event, std::initializer_list<Value> arguments) {
  Result<bool> emitted = try_emit(origin, about, event, {arguments.begin(), arguments.size()});
  if (emitted.threw()) m_run.uncaught(m_run.vm().take_exception());
  return emitted.threw() || emitted.value();
}

void Process::uncaught(Value error, bool from_promise, Site site) {
  Vm& vm = m_run.vm();
  if (has_listener("uncaughtException"_key) || has_listener("uncaughtExceptionMonitor"_key)) {
    bool has_origin = vm.has(differences::kUncaughtHasOrigin);
    std::array<Value, 2> both = {error, vm.string(from_promise ? "unhandledRejection" : "uncaughtException")};
    js::Arguments arguments = std::span(both).first(has_origin ? 2 : 1);
    Result<bool> handled = has_origin ? try_emit(kUncaught, site, "uncaughtExceptionMonitor"_key, arguments) : false;
    if (!handled.threw()) handled = try_emit(kUncaught, site, "uncaughtException"_key, arguments);
    if (handled.threw()) crash(vm.take_exception(), false, vm.throw_site(), kHandlerThrewStatus);
    if (handled.value()) {
      start_immediate(vm, kAfterUncaught, vm.function("noop", 0, &js::return_self));
      return;
    }
  }
  if (!std::exchange(m_is_exiting, true)) {
    exit_code = Value::integer(kUncaughtStatus);
    std::array arguments = {exit_code};
    if (try_emit(kExit, site, "exit"_key, arguments).threw()) vm.take_exception();
  }
  crash(error, from_promise, site, status_or(kUncaughtStatus));
}

void Process::crash(Value error, bool from_promise, Site site, int status) {
  Vm& vm = m_run.vm();
  std::string cause = from_promise ? "a promise was rejected and had no handler when both queues were empty"
                                   : "an error was thrown and nothing caught it";
  Result<std::string> text = error.is_string() ? error.as_string()->utf8() : loop::inspect(vm, error);
  std::string_view rule = from_promise ? "unhandled-rejection" : "uncaught-exception";
  std::string where = site ? fmt::format(" on line {}", site.line()) : "";
  std::string why =
      from_promise
          ? fmt::format("the promise rejected{} had no handler when both queues were empty, so Node exits", where)
          : fmt::format("nothing catches the error thrown{}, so Node exits", where);
  m_run.report((text.threw() ? js::describe(vm, error) : text.value()) + "\n", site, {rule, std::move(why)});
  loop::hint_at_missing_name(m_run, error);
  m_run.finish(loop::End::Crash, status, std::move(cause), site);
}

void Process::warn(std::string_view name, std::string_view message, std::string_view code, Site about) {
  Vm& vm = m_run.vm();
  js::Object* warning = vm.make<js::Error>(vm, vm.builtin(js::kErrorPrototype), js::from_symbolic_text(vm, message));
  warning->put(vm, "name"_key, vm.string(name));
  if (!code.empty()) warning->put(vm, "code"_key, vm.string(code));
  emit_warning(warning, about);
}

void Process::emit_warning(Value warning, Site about) {
  m_run.next_tick(m_run.task(
      kWarning, m_run.vm().function("doEmitWarning", 0, [warning, about](Vm& vm, const Call&) -> Result<Value> {
        NodeRun::of(vm).state<Warnings>().about = about;
        TRY(emit(vm, vm.builtin(kProcess), "warning"_key, {warning}));
        return Value();
      })));
}

int Process::status_or(int fallback) const {
  return exit_code.is_number() ? js::wrap_to_int32(exit_code.as_number()) & 0xFF : fallback;
}

void Process::emit_before_exit() {
  m_run.enter(loop::Phase::Exit);
  std::array arguments = {exit_code.is_nullish() ? Value::integer(0) : exit_code};
  if (try_emit(kBeforeExit, {}, "beforeExit"_key, arguments).threw())
    return m_run.uncaught(m_run.vm().take_exception());
  m_run.drain();
}

int Process::exit_naturally() {
  Vm& vm = m_run.vm();
  m_run.enter(loop::Phase::Exit);
  m_is_exiting = true;
  auto* module = js::as<js::Promise>(top_level);
  bool is_unsettled = module && module->state() == js::Promise::State::Pending && exit_code.is_nullish();
  bool reports_unsettled = is_unsettled && vm.has(differences::kReportsUnsettledAwait);
  if (reports_unsettled) {
    m_run.report(
        fmt::format("Warning: Detected unsettled top-level await at {}\n", js::encode({js::Hole::Kind::Line, "place"})),
        {}, {"module-entry", "the loop has emptied while the module still waits at a top-level await"});
  }
  std::array arguments = {exit_code.is_nullish() ? Value::integer(reports_unsettled ? kUnsettledAwaitStatus : 0)
                                                 : exit_code};
  if (try_emit(kExit, {}, "exit"_key, arguments).threw()) {
    m_run.uncaught(vm.take_exception());
  } else {
    m_run.drain();
  }
  return status_or(is_unsettled ? kUnsettledAwaitStatus : 0);
}

js::Thrown Process::exit_now() {
  Site site = m_run.vm().current_site();
  if (!std::exchange(m_is_exiting, true)) {
    if (emit(m_run.vm(), object, "exit"_key, {exit_code.is_nullish() ? Value::integer(0) : exit_code}).threw())
      return {};
  }
  m_run.finish(loop::End::Exit, status_or(0), "process.exit() ended the process at once", site);
}

void Process::trace(js::Tracer& tracer) const {
  tracer.visit(exit_code);
  tracer.visit(top_level);
}

}  // namespace tickorder::node
