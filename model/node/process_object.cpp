#include <fmt/core.h>

#include "model/js/error.h"
#include "model/js/unknown.h"
#include "model/loop/console/inspect.h"
#include "model/loop/time_api.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/modules/registry.h"
#include "model/node/node_run.h"
#include "model/node/process.h"
#include "model/node/requests.h"
#include "model/node/standard_streams.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {
namespace {

using js::Call;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

constexpr Origin kNextTick{loop::JobKind::Tick, "process.nextTick", "ticks-before-promises"};

Result<Value> next_tick(Vm& vm, const Call& call) {
  TRY(validate_callback(vm, call[0]));
  NodeRun& run = NodeRun::of(vm);
  run.next_tick(run.task(kNextTick, call[0], {}, call.from(1)));
  return Value();
}

Result<Value> exit_code(Vm& vm, const Call&) { return NodeRun::of(vm).process().exit_code; }

Result<Value> set_exit_code(Vm& vm, const Call& call) {
  Value code = call[0];
  if (!code.is_nullish() && !code.is_int()) {
    if (code.is_string() || !vm.has(differences::kExitCodeIsChecked)) vm.refuse("an exit code that is not an integer");
    code = Value::number(
        static_cast<double>(TRY(validate_integer(vm, code, "code", -(int64_t{1} << 53) + 1, (int64_t{1} << 53) - 1))));
  }
  NodeRun::of(vm).process().exit_code = code.is_null() ? Value() : code;
  return Value();
}

Result<Value> exit(Vm& vm, const Call& call) {
  if (!call[0].is_undefined()) TRY(set_exit_code(vm, call));
  return NodeRun::of(vm).process().exit_now();
}

Result<Value> emit_warning(Vm& vm, const Call& call) {
  Process& process = NodeRun::of(vm).process();
  if (js::as<js::Error>(call[0])) {
    process.emit_warning(call[0], vm.current_site());
    return Value();
  }
  auto is_optional_text = [](Value value) { return value.is_undefined() || value.is_string(); };
  if (!call[0].is_string() || !is_optional_text(call[1]) || !is_optional_text(call[2]))
    vm.refuse("process.emitWarning with options");
  auto text_or = [](Value value, const char* absent) { return value.is_string() ? value.as_string()->utf8() : absent; };
  process.warn(text_or(call[1], "Warning"), text_or(call[0], ""), text_or(call[2], ""), vm.current_site());
  return Value();
}

Result<Value> cwd(Vm& vm, const Call&) { return working_directory(vm); }

Value version(Vm& vm) { return vm.string(fmt::format("v{}", runtime_release(NodeRun::of(vm).dialect().identify()))); }

Value pid(Vm& vm) { return js::unknown_number(vm, "pid", 1, 1 << 22, true); }

Value argv(Vm& vm) { return vm.array({js::unknown_text(vm, "path of node"), script_filename(vm)}); }

/// The snippet is taken to run with none of the variables that it looks at.
class Environment final : public js::Object {
 public:
  explicit Environment(js::Object* prototype) : Object(prototype, js::ObjectKind::Exotic) {}

  Result<Value> get_for(Vm& vm, js::Key key, Value receiver) override {
    Value value = TRY(Object::get_for(vm, key, receiver));
    if (!value.is_undefined() || !key.is_string()) return value;
    std::string name = key.utf8();
    for (std::string_view usual : {"PATH", "HOME", "USER", "PWD", "SHELL", "LANG", "TERM"}) {
      if (name == usual) vm.refuse("process.env." + name);
    }
    NodeRun::of(vm).add_assumption(fmt::format("The environment variable {} is not set", name));
    return value;
  }
  Result<bool> set_for(Vm& vm, js::Key key, Value value, Value) override {
    if (key == "TZ"_key) vm.refuse("setting process.env.TZ");
    Value text = TRY(js::to_text(vm, value));
    if (key == "UV_THREADPOOL_SIZE"_key) {
      constexpr double kMostThreads = 128;
      double count = TRY(js::to_number(vm, text));
      if (!(count >= 1 && count <= kMostThreads)) vm.refuse("a thread pool of fewer than 1 or more than 128 threads");
      NodeRun::of(vm).requests().set_threads(static_cast<int>(count));
    }
    put(vm, key, text);
    return true;
  }
  Result<std::vector<js::Key>> own_keys(Vm& vm) override { vm.refuse("listing process.env"); }
  bool traces_all_state() const override { return true; }
};

Value environment(Vm& vm) { return vm.make<Environment>(vm.object()->prototype()); }

js::Object* make_process(Vm& vm, js::Object* inherits) {
  return NodeRun::of(vm).process().object = vm.object(inherits);
}

/// The emitter's fields are made when first read, since most snippets want only nextTick.
Value listeners(Vm& vm) {
  js::Object* events = vm.object(nullptr);
  events->put(vm, "warning"_key, make_warning_printer(vm));
  return events;
}

Result<Value> memory_usage(Vm& vm, const Call&) {
  constexpr double kMostBytes = 0x1p40;
  js::Object* usage = vm.object();
  for (std::string_view name : {"rss", "heapTotal", "heapUsed", "external", "arrayBuffers"}) {
    if (name == "arrayBuffers" && !vm.has(differences::kMemoryUsageCountsBuffers)) continue;
    usage->put(vm, js::Key::named(name), js::unknown_number(vm, "bytes", 0, kMostBytes, true));
  }
  return usage;
}

constinit const js::Builtin kMemoryUsage{.path = "process.memoryUsage", .code = memory_usage, .traits = js::kPure};

constexpr js::Member kProcessMembers[] = {
    js::method("nextTick", 1, next_tick, js::kTakesUnknowns, js::kPlain),
    js::computed("_events", listeners, js::kPlain),
    js::constant("_eventsCount", 1, js::kPlain),
    js::computed(
        "_maxListeners", [](Vm&) { return Value(); }, js::kPlain),
    js::accessor("exitCode", exit_code, set_exit_code, js::kEnumerable),
    js::method("exit", 1, exit, js::kNoTraits, js::kPlain),
    js::method("emitWarning", 4, emit_warning, js::kNoTraits, js::kPlain),
    js::object("stdout", kStdout, js::kPlain),
    js::object("stderr", kStderr, js::kPlain),
    js::object("hrtime", loop::kHrtime, js::kPlain),
    js::method("uptime", 0, loop::uptime, js::kNoTraits, js::kPlain),
    js::object("memoryUsage", kMemoryUsage, js::kPlain),
    js::method("cwd", 0, cwd, js::kPure, js::kPlain),
    js::computed("version", version, js::kEnumerable),
    js::computed(
        "platform", [](Vm& vm) { return js::unknown_text(vm, "platform"); }, js::kEnumerable),
    js::computed("pid", pid, js::kEnumerable),
    js::computed("argv", argv, js::kPlain),
    js::computed("env", environment, js::kPlain),
    js::text("@@toStringTag", "process", js::kWritable),
};

}  // namespace

constinit const js::Builtin kProcess{
    .path = "process", .inherits = &kEventEmitterPrototype, .members = kProcessMembers, .make = make_process};

}  // namespace tickorder::node
