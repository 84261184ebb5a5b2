#include "model/loop/console/console.h"

#include <fmt/core.h>

#include <map>

#include "model/js/unknown/cells.h"
#include "model/loop/console/format.h"
#include "model/loop/console/table.h"
#include "model/loop/console/text.h"
#include "model/loop/run.h"
#include "model/loop/time_api.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Call;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

struct ConsoleState final : js::Cell {
  explicit ConsoleState(Vm&) {}

  void trace(js::Tracer& tracer) const override {
    tracer.scalar(indentation);
    for (const auto* labelled : {&counts, &starts}) {
      tracer.scalar(labelled->size());
      for (const auto& [label, value] : *labelled) {
        js::trace_text(tracer, label);
        tracer.visit(value);
      }
    }
  }
  bool traces_all_state() const override { return true; }

  size_t indentation = 0;
  std::map<std::string, Value> counts;
  std::map<std::string, Value> starts;
};

ConsoleState& state_of(Vm& vm) { return Run::of(vm).state<ConsoleState>(); }

Result<Value> write_line(Vm& vm, Stream stream, std::string text) {
  if (size_t indentation = state_of(vm).indentation)
    text = std::string(indentation, ' ') + indent_lines(text, indentation);
  text += '\n';
  Run::of(vm).write_from_console(stream, text);
  return Value();
}

template <Stream kStream>
Result<Value> log(Vm& vm, const Call& call) {
  return write_line(vm, kStream, TRY(format(vm, call.arguments)));
}

/// Node's other methods print by calling these, so a snippet that has replaced console.log sees their lines too.
Result<Value> call_method(Vm& vm, js::Key name, js::Arguments arguments) {
  js::Object* console = vm.builtin(kConsole);
  Value method = TRY(console->get(vm, name));
  if (!js::as<js::NativeFunction>(method) && vm.has(differences::kDevToolsConsole)) {
    return write_line(vm, name == "log"_key ? Stream::Stdout : Stream::Stderr, TRY(format(vm, arguments)));
  }
  TRY(vm.call(method, console, arguments));
  return Value();
}

Result<Value> log_text(Vm& vm, js::Key name, std::string_view text) {
  return call_method(vm, name, js::Values{js::from_symbolic_text(vm, text)});
}

Result<Value> warn_of_misuse(Vm& vm, const std::string& in_node, const std::string& in_browser) {
  if (vm.has(differences::kDevToolsConsole)) return write_line(vm, Stream::Stderr, in_browser);
  TRY(js::invoke(vm, TRY(vm.global()->get(vm, "process"_key)), "emitWarning"_key, {vm.string(in_node)}));
  return Value();
}

Result<std::string> label_of(Vm& vm, const Call& call) {
  return call[0].is_undefined() ? std::string("default") : TRY(js::to_utf8(vm, call[0]));
}

Result<Value> dir(Vm& vm, const Call& call) {
  InspectOptions options = TRY(read_inspect_options(vm, call[1], {.custom_inspect = false}));
  return write_line(vm, Stream::Stdout, TRY(inspect(vm, call[0], options)));
}

Result<Value> trace(Vm& vm, const Call& call) {
  std::string message = TRY(format(vm, call.arguments));
  std::string frames = js::unknown_frames();
  if (vm.has(differences::kDevToolsConsole)) {
    return write_line(vm, Stream::Stdout, (message.empty() ? "console.trace" : message) + frames);
  }
  return log_text(vm, "error"_key, (message.empty() ? "Trace" : "Trace: " + message) + frames);
}

Result<Value> assert_that(Vm& vm, const Call& call) {
  if (js::to_boolean(vm, call[0])) return Value();
  js::Values arguments(call.from(1).begin(), call.from(1).end());
  if (js::is_any_string(call[1]) || (!arguments.empty() && vm.has(differences::kAssertJoinsMessage))) {
    arguments[0] =
        js::from_symbolic_text(vm, "Assertion failed: " + js::symbolic_text(vm, TRY(js::to_text(vm, call[1]))));
  } else {
    arguments.insert(arguments.begin(), vm.string("Assertion failed"));
  }
  return call_method(vm, "warn"_key, arguments);
}

Result<Value> table(Vm& vm, const Call& call) {
  if (!call[1].is_undefined() && !TRY(js::is_array(vm, call[1])))
    vm.refuse("console.table with columns that are not an array");
  if (js::is_unknown_json(call[0])) js::refuse_unknown(vm, "console.table of", call[0]);
  if (!call[0].is_object() || js::is_callable(call[0])) return call_method(vm, "log"_key, js::Values{call[0]});
  return log_text(vm, "log"_key, TRY(format_table(vm, call[0].as_object(), call[1])));
}

Result<Value> group(Vm& vm, const Call& call) {
  if (call.size() > 0) TRY(call_method(vm, "log"_key, call.arguments));
  state_of(vm).indentation += 2;
  return Value();
}

Result<Value> group_end(Vm& vm, const Call&) {
  size_t& indentation = state_of(vm).indentation;
  indentation -= std::min<size_t>(indentation, 2);
  return Value();
}

Result<Value> count(Vm& vm, const Call& call) {
  std::string label = TRY(label_of(vm, call));
  Value& count = state_of(vm).counts[label];
  count = Value::integer(count.is_int() ? count.as_int() + 1 : 1);
  return log_text(vm, "log"_key, fmt::format("{}: {}", label, count.as_int()));
}

Result<Value> count_reset(Vm& vm, const Call& call) {
  std::string label = TRY(label_of(vm, call));
  if (state_of(vm).counts.erase(label) > 0) return Value();
  std::string warning = fmt::format("Count for '{}' does not exist", label);
  return warn_of_misuse(vm, warning, warning);
}

Result<Value> time(Vm& vm, const Call& call) {
  std::string label = TRY(label_of(vm, call));
  std::map<std::string, Value>& starts = state_of(vm).starts;
  if (starts.contains(label) && !vm.has(differences::kOldestPrinting)) {
    return warn_of_misuse(vm, fmt::format("Label '{}' already exists for console.time()", label),
                          fmt::format("Timer '{}' already exists", label));
  }
  starts[label] = performance_now(vm);
  return Value();
}

template <bool kEnds>
Result<Value> log_time(Vm& vm, const Call& call) {
  std::string label = TRY(label_of(vm, call));
  std::map<std::string, Value>& starts = state_of(vm).starts;
  auto start = starts.find(label);
  if (start == starts.end()) {
    return warn_of_misuse(vm, fmt::format("No such label '{}' for console.{}()", label, kEnds ? "timeEnd" : "timeLog"),
                          fmt::format("Timer '{}' does not exist", label));
  }
  Value elapsed = js::compute(vm, js::Operator::Subtract, performance_now(vm), start->second);
  if (kEnds) starts.erase(start);
  js::Hole duration{js::Hole::Kind::Duration, "", js::range_of(vm, elapsed).least};
  js::Values arguments{vm.string("%s: %s"), vm.string(label), js::from_symbolic_text(vm, js::encode(duration))};
  if (!kEnds) arguments.insert(arguments.end(), call.from(1).begin(), call.from(1).end());
  return call_method(vm, "log"_key, arguments);
}

/// Without a terminal there is nothing to clear.
Result<Value> clear(Vm&, const Call&) { return Value(); }

constexpr js::Member console_method(std::string_view name, js::NativeCode code) {
  return js::method(name, 0, code, js::kTakesUnknowns, js::kPlain);
}

constexpr js::Member kConsoleMembers[] = {
    console_method("log", log<Stream::Stdout>),
    console_method("info", log<Stream::Stdout>),
    console_method("debug", log<Stream::Stdout>),
    console_method("warn", log<Stream::Stderr>),
    console_method("error", log<Stream::Stderr>),
    console_method("dir", dir),
    console_method("time", time),
    console_method("timeEnd", log_time<true>),
    console_method("timeLog", log_time<false>),
    console_method("trace", trace),
    console_method("assert", assert_that),
    console_method("clear", clear),
    console_method("count", count),
    console_method("countReset", count_reset),
    console_method("group", group),
    console_method("groupCollapsed", group),
    console_method("groupEnd", group_end),
    console_method("table", table),
    console_method("dirxml", log<Stream::Stdout>),
    js::to_string_tag("console"),
};

}  // namespace

constinit const js::Builtin kConsole{.path = "console", .members = kConsoleMembers};

}  // namespace tickorder::loop
