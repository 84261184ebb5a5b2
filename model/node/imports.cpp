#include "model/node/imports.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/node/modules/registry.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {
namespace {

using js::Value;
using js::Vm;

constexpr Origin kLoaderTurn{loop::JobKind::Microtask, "import()", "module-entry",
                             "takes the module loader one step further"};
/// Older loaders take at least this long, and how much longer depends on what else they are loading.
constexpr int kLeastTurnsOfOldLoader = 8;

/// One module in the loader's cache.
struct Load final : js::Cell {
  explicit Load(js::Object* names) : names(names) {}
  void trace(js::Tracer& tracer) const override {
    tracer.visit(names);
    tracer.visit_all(waiting);
    tracer.scalar(is_done);
  }
  bool traces_all_state() const override { return true; }

  js::Object* names;
  /// The promises of later imports that have caught up with the first.
  std::vector<js::Promise*> waiting;
  bool is_done = false;
};

struct Loader final : js::Cell {
  explicit Loader(Vm&) {}
  void trace(js::Tracer& tracer) const override { tracer.visit_all(loads); }
  bool traces_all_state() const override { return true; }

  std::vector<Load*> loads;
};

struct Import {
  Load* load;
  bool is_first;
  js::Promise* promise = nullptr;
  bool has_exact_turns = true;
};

Import begin_import(Vm& vm, js::Object* names) {
  std::vector<Load*>& loads = NodeRun::of(vm).state<Loader>().loads;
  auto known = std::ranges::find(loads, names, &Load::names);
  if (known != loads.end()) return {*known, false};
  return {loads.emplace_back(vm.make<Load>(names)), true};
}

void finish_import(Vm& vm, const Import& import) {
  if (!import.has_exact_turns && vm.has_microtasks()) vm.refuse("import() among other promise jobs, before Node 20");
  Load& load = *import.load;
  load.waiting.insert(import.is_first ? load.waiting.begin() : load.waiting.end(), import.promise);
  load.is_done |= import.is_first;
  if (!load.is_done) return;
  for (js::Promise* promise : std::exchange(load.waiting, {})) promise->resolve(vm, load.names);
}

void take_turns(Vm& vm, const Import& import, int turns) {
  if (turns == 0) return finish_import(vm, import);
  auto next_turn = [import, turns](Vm& vm, const js::Call&) -> js::Result<Value> {
    take_turns(vm, import, turns - 1);
    return Value();
  };
  NodeRun::of(vm).queue_microtask(kLoaderTurn, vm.function("", 0, next_turn));
}

}  // namespace

js::Result<js::Object*> import_statically(Vm& vm, std::string_view specifier) {
  js::Object* names = TRY(module_namespace(vm, specifier));
  begin_import(vm, names).load->is_done = true;
  return names;
}

Value import_dynamically(Vm& vm, std::string_view specifier) {
  if (vm.has(differences::kImportIsUnsupported))
    return loop::rejected_promise(vm, vm.error(js::kError, "Not supported"));
  js::Result<js::Object*> names = module_namespace(vm, specifier);
  if (names.threw()) vm.refuse(fmt::format("import() of '{}', which this Node lacks", specifier));
  Import import = begin_import(vm, names.value());
  import.promise = js::Promise::create(vm);

  auto applies = [&](const differences::ImportTurns& turns) { return vm.has(turns.difference); };
  const auto* measured = std::ranges::find_if(differences::kImportTurns, applies);
  import.has_exact_turns = measured != std::end(differences::kImportTurns);
  int turns = kLeastTurnsOfOldLoader;
  if (import.has_exact_turns) turns = import.is_first ? measured->first : measured->again;
  // The handler's own turn is the last of them.
  take_turns(vm, import, turns - 1);
  return import.promise;
}

}  // namespace tickorder::node
