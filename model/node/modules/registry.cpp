#include "model/node/modules/registry.h"

#include <fmt/core.h>

#include <map>

#include "model/js/intrinsics.h"
#include "model/loop/console/console.h"
#include "model/loop/costs.h"
#include "model/loop/host_support.h"
#include "model/loop/time_api.h"
#include "model/node/entry.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/modules/fetch.h"
#include "model/node/modules/fs/fs.h"
#include "model/node/modules/http/client.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/net/server.h"
#include "model/node/modules/promised_timers.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/node_run.h"
#include "model/node/process.h"
#include "model/node/timers.h"
#include "model/node/timers_api.h"
#include "model/runtimes/differences.h"
#include "model/runtimes/names.h"

namespace tickorder::node {

using namespace js;

namespace {

constexpr std::string_view kScheme = "node:";

// scripts/calibrate measures these. Each range covers all versions.
constexpr loop::Cost kAlreadyLoaded{0.005, 0.1, 0.4};
constexpr loop::Cost kSmallLoad{0.08, 0.2, 0.8};
constexpr loop::Cost kMediumLoad{0.3, 0.8, 3};
constexpr loop::Cost kLargeLoad{1.6, 3.2, 6};
constexpr loop::Cost kVaryingLoad{0.3, 2.3, 6};
/// Some versions have loaded it at start-up.
constexpr loop::Cost kStreamLoad{0.02, 0.1, 2.5};
constexpr loop::Cost kFsPromisesLoad{0, 0.6, 1.4};
constexpr loop::Cost kLateFsPromisesLoad{0.8, 0.8, 0.8};

struct Module {
  std::string_view name;
  const Builtin* exports;
  /// What the first `require` of it takes.
  loop::Cost load = kAlreadyLoaded;
};

constexpr Member kPerfHooksExports[] = {object("performance", loop::kPerformance, kPlain)};
constinit const Builtin kPerfHooksModule{.path = "perf_hooks:", .members = kPerfHooksExports};

Result<Value> create_require(Vm& vm, const Call&) { return vm.builtin(kRequire); }

constexpr Member kLoaderExports[] = {loop::exported("createRequire", 1, create_require, loop::kHarmless)};
constinit const Builtin kLoaderModule{.path = "module:", .members = kLoaderExports};

constexpr Module kModules[] = {
    {"assert", &kAssert, kVaryingLoad},
    {"assert/strict", &kStrictAssert, kVaryingLoad},
    {"buffer", &kBufferModule},
    {"console", &loop::kConsole},
    {"crypto", &kCryptoModule, kLargeLoad},
    {"dns", &kDnsModule, kMediumLoad},
    {"dns/promises", &kDnsPromisesModule, kMediumLoad},
    {"events", &kEventEmitter},
    {"fs", &kFsModule},
    {"fs/promises", &kFsPromisesModule},
    {"module", &kLoaderModule},
    {"http", &streams::kHttpModule, streams::costs::kLoadHttp},
    {"net", &streams::kNetModule, loop::costs::kLoadModule},
    {"os", &kOsModule, kSmallLoad},
    {"path", &kPathModule},
    {"path/posix", &kPathModule},
    {"perf_hooks", &kPerfHooksModule, kMediumLoad},
    {"process", &kProcess},
    {"stream", &streams::kStream, kStreamLoad},
    {"stream/promises", &streams::kStreamPromises, kStreamLoad},
    {"timers", &kTimersModule},
    {"timers/promises", &kTimersPromisesModule, kSmallLoad},
    {"url", &kUrlModule},
    {"util", &kUtilModule},
    {"util/types", &kUtilTypes},
    {"worker_threads", &kWorkerThreadsModule, kMediumLoad},
    {"zlib", &kZlibModule, kVaryingLoad},
};

const Module* find_module(std::string_view specifier) {
  if (specifier.starts_with(kScheme)) specifier.remove_prefix(kScheme.size());
  const auto* found = std::find_if(std::begin(kModules), std::end(kModules),
                                   [&](const Module& module) { return module.name == specifier; });
  return found == std::end(kModules) ? nullptr : found;
}

/// Null for a built-in module that this version lacks.
const Module* load(Vm& vm, std::string_view specifier) {
  RuntimeSet runtimes = runtimes_with_module(specifier);
  if (runtimes == RuntimeSet()) {
    vm.refuse(fmt::format("loading '{}', which is not one of Node's own modules", specifier),
              "paste its code into the snippet, or define what it exports with --prelude");
  }
  if (!vm.has({runtimes, "api-availability", "the module that the snippet loads exists"})) return nullptr;
  const Module* module = find_module(specifier);
  if (!module) vm.refuse(fmt::format("the module '{}'", specifier));
  pay_for_loading(vm, module->name);
  if (module->name == "http" || module->name == "net") note_server_module(vm);
  return module;
}

/// Reads through to the module's exports, which are made only when they are used.
class Namespace final : public Object {
 public:
  explicit Namespace(Object* exports) : Object(nullptr, ObjectKind::Exotic), m_exports(exports) {}

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override {
    if (key == "@@toStringTag"_key) return std::optional(PropertyDescriptor::data(vm.string("Module"), kFrozen));
    Value value = m_exports;
    if (key != "default"_key) {
      if (key.is_symbol() || !TRY(has_own_property(vm, m_exports, key))) return std::optional<PropertyDescriptor>();
      value = TRY(m_exports->get(vm, key));
    }
    return std::optional(PropertyDescriptor::data(value, kWritable | kEnumerable));
  }
  Result<bool> define_own_property(Vm&, Key, const PropertyDescriptor&) override { return false; }
  Result<bool> is_extensible(Vm&) override { return false; }
  Result<std::vector<Key>> own_keys(Vm& vm) override { vm.refuse("listing the exports of one of Node's modules"); }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_exports);
  }
  bool traces_all_state() const override { return true; }

 private:
  Object* m_exports;
};

struct Namespaces final : Cell {
  explicit Namespaces(Vm&) {}
  void trace(Tracer& tracer) const override {
    for (const auto& [module, object] : made) tracer.visit(object);
  }
  bool traces_all_state() const override { return true; }

  std::map<const Module*, Object*> made;
};

constexpr Member kGlobals[] = {
    object("Buffer", kBuffer),
    object("crypto", kWebCrypto),
    loop::exported("fetch", 1, fetch, loop::kHarmless),
    object("MessageChannel", kMessageChannel),
    object("MessagePort", kMessagePort),
};

}  // namespace

Result<Value> require(Vm& vm, std::string_view specifier) {
  if (const Module* module = load(vm, specifier)) return vm.builtin(*module->exports);
  bool lists_callers = vm.has(differences::kRequireListsCallers);
  std::string callers = lists_callers ? "\nRequire stack:\n- " + symbolic_text(vm, script_filename(vm)) : "";
  Object* error = vm.error(kError, fmt::format("Cannot find module '{}'{}", specifier, callers));
  error->put(vm, "code"_key, vm.string("MODULE_NOT_FOUND"));
  if (lists_callers) error->put(vm, "requireStack"_key, vm.array({script_filename(vm)}));
  return vm.raise(error);
}

Result<Object*> module_namespace(Vm& vm, std::string_view specifier) {
  // Node 12 takes the scheme in an import, though not in a require.
  bool has_scheme = specifier.starts_with(kScheme) && find_module(specifier);
  const Module* module = load(vm, specifier.substr(has_scheme ? kScheme.size() : 0));
  if (!module) vm.refuse(fmt::format("importing '{}' on a version that lacks it", specifier));
  Object*& made = NodeRun::of(vm).state<Namespaces>().made[module];
  if (!made) made = vm.make<Namespace>(vm.builtin(*module->exports));
  return made;
}

void pay_for_loading(Vm& vm, std::string_view name) {
  NodeRun& run = NodeRun::of(vm);
  run.pay_once(find_module(name)->load);
  // Asking which version this is makes the versions differ, so it is only asked where a timer can tell.
  if (name == "fs/promises" && run.pay_once(kFsPromisesLoad) && !run.timers().empty() &&
      vm.has(differences::kFsPromisesLoadLate)) {
    run.clock().pass(kLateFsPromisesLoad);
  }
}

bool is_modelled_module(std::string_view name) { return find_module(name) != nullptr; }

std::span<const Member> module_globals() { return kGlobals; }

}  // namespace tickorder::node
