// The machine is not known, so nearly all that `os` reports is an unknown value.

#include "model/loop/host_support.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/paths.h"
#include "model/node/node_run.h"

namespace tickorder::node {

using namespace js;
using loop::exported;

namespace {

constexpr double kMostProcessors = 1024;
constexpr double kLargestAmount = 0x1p48;

/// What stays the same through a run is one value, so that it equals itself.
template <Value (*Make)(Vm&)>
struct Fact final : Cell {
  explicit Fact(Vm& vm) : value(Make(vm)) {}
  static Result<Value> get(Vm& vm, const Call&) { return NodeRun::of(vm).state<Fact>().value; }
  void trace(Tracer& tracer) const override { tracer.visit(value); }
  bool traces_all_state() const override { return true; }

  Value value;
};

template <Literal Label>
Value line(Vm& vm) {
  return from_symbolic_text(vm, loop::line_hole(Label.text));
}

Value temporary_directory(Vm& vm) { return from_symbolic_text(vm, temporary_directory_path()); }
Value processor_count(Vm& vm) { return unknown_number(vm, "number of processors", 1, kMostProcessors, true); }
Value total_memory(Vm& vm) { return unknown_number(vm, "total memory", 1, kLargestAmount, true); }
Value processors(Vm& vm) { return unknown_json(vm, "processors"); }
Result<Value> free_memory(Vm& vm, const Call&) { return unknown_number(vm, "free memory", 0, kLargestAmount, true); }
Result<Value> uptime(Vm& vm, const Call&) { return unknown_number(vm, "uptime", 0, kLargestAmount, false); }

constexpr Member kExports[] = {
    text("EOL", "\n", kEnumerable | kConfigurable),
    exported("arch", 0, Fact<line<"architecture">>::get, kPure),
    exported("availableParallelism", 0, Fact<processor_count>::get, kPure),
    exported("cpus", 0, Fact<processors>::get, kPure),
    exported("freemem", 0, free_memory, kPure),
    exported("homedir", 0, Fact<line<"home directory">>::get, kPure),
    exported("hostname", 0, Fact<line<"host name">>::get, kPure),
    exported("platform", 0, Fact<line<"platform">>::get, kPure),
    exported("release", 0, Fact<line<"release of the system">>::get, kPure),
    exported("tmpdir", 0, Fact<temporary_directory>::get, kPure),
    exported("totalmem", 0, Fact<total_memory>::get, kPure),
    exported("type", 0, Fact<line<"name of the system">>::get, kPure),
    exported("uptime", 0, uptime, kPure),
};

}  // namespace

constinit const Builtin kOsModule{.path = "os:", .members = kExports};

}  // namespace tickorder::node
