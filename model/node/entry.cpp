#include "model/node/entry.h"

#include <fmt/core.h>

#include "analyzer/program.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown.h"
#include "model/loop/costs.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/registry.h"
#include "model/node/process.h"
#include "model/node/requests.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {
namespace {

using analyzer::Feature;
using analyzer::Goal;
using analyzer::Program;
using js::Call;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;
using loop::JobKind;

constexpr Origin kScript{JobKind::Script, "main script", "main-script-first"};
constexpr Origin kSynchronousModule{JobKind::Script, "module", "module-entry"};
constexpr Origin kModuleInMicrotask{JobKind::Script, "module", "module-entry",
                                    "the loader runs the module's body from a microtask"};
constexpr Origin kModuleRead{JobKind::Callback, "module loader", "module-entry", "has read the module's source"};
constexpr Origin kLoaderTurn{JobKind::Microtask, "module loader", "module-entry", "passes the module's error on"};

extern const js::Builtin kModule;

Result<Value> require_module(Vm& vm, const Call& call) {
  TRY(validate_string(vm, call[0], "id"));
  return require(vm, TRY(js::to_utf8(vm, call[0])));
}

Result<Value> unmodelled_member(Vm& vm, const Call&) { vm.refuse("the module loader's own state"); }

constexpr js::Member kRequireMembers[] = {
    js::object("main", kModule, js::kPlain),
    js::accessor("resolve", unmodelled_member, unmodelled_member),
    js::accessor("cache", unmodelled_member, unmodelled_member),
    js::accessor("extensions", unmodelled_member, unmodelled_member),
};

constexpr js::Member kModuleMembers[] = {
    js::text("id", ".", js::kPlain),
    js::computed("path", script_dirname, js::kPlain),
    js::computed(
        "exports", [](Vm& vm) -> Value { return vm.object(); }, js::kPlain),
    js::computed("filename", script_filename, js::kPlain),
    js::computed("parent", [](Vm&) { return Value::null(); }),
    js::computed(
        "paths", [](Vm& vm) -> Value { vm.refuse("the module loader's own state"); }, js::kPlain),
    js::accessor("loaded", unmodelled_member, unmodelled_member),
    js::accessor("children", unmodelled_member, unmodelled_member),
    js::object("require", kRequire),
};
constinit const js::Builtin kModule{.path = "module", .members = kModuleMembers};

/// The difference that a runtime must have to read `feature`.
const Difference& needed_for(Feature feature, Goal asked) {
  switch (feature) {
    case Feature::ModuleSyntax: return asked == Goal::Module ? differences::kHasModules : differences::kDetectsModules;
    case Feature::TopLevelAwait:
      return asked == Goal::Module ? differences::kReadsES2022Syntax : differences::kDetectsModules;
    case Feature::NumericSeparator:
    case Feature::ClassField: return differences::kReadsES2019Syntax;
    case Feature::RegExpSetsFlag: return differences::kReadsRegExpSets;
    case Feature::UsingDeclaration: return differences::kReadsUsing;
    case Feature::TypeAnnotations: return differences::kStripsTypes;
    default: return differences::kReadsES2022Syntax;
  }
}

/// Newer syntax is no error in the snippet, so on an older Node the answer is the crash that it gets there.
void reject_newer_syntax(NodeRun& run, const Program& program, Goal asked) {
  for (const analyzer::FeatureUse& use : program.features) {
    if (use.feature == Feature::DynamicImport || run.dialect().has(needed_for(use.feature, asked))) continue;
    std::string cause =
        fmt::format("{} cannot read {}", runtime_title(run.dialect().runtime()), analyzer::feature_name(use.feature));
    run.report(fmt::format("SyntaxError: {}\n", js::encode({js::Hole::Kind::Line, "message"})), use.site,
               {"api-availability", cause});
    run.finish(loop::End::Crash, 1, cause, use.site);
  }
}

Result<Value> evaluate(NodeRun& run, const Program& program, JobId job) {
  Vm& vm = run.vm();
  if (run.recorder()) run.recorder()->start(job);
  if (program.goal == Goal::Module) return vm.evaluate(program);
  js::Object* module = vm.builtin(kModule);
  Value exports = TRY(module->get(vm, "exports"_key));
  std::array<Value, 5> wrapper = {exports, vm.builtin(kRequire), module, script_filename(vm), script_dirname(vm)};
  return vm.evaluate(program, exports, wrapper);
}

/// The error travels through the loader's promises, so other microtasks get that many turns first.
void report_after_turns(NodeRun& run, Value error, Site site, int turns) {
  if (turns < 0) return run.process().uncaught(error, true, site);
  run.queue_microtask(kLoaderTurn, run.vm().function("", 0, [=](Vm& vm, const Call&) -> Result<Value> {
    report_after_turns(NodeRun::of(vm), error, site, turns == 1 ? -1 : turns - 1);
    return Value();
  }));
}

int turns_to_report(NodeRun& run) {
  return 2 + run.dialect().has(differences::kModuleThrowTakesThreeTurns) +
         run.dialect().has(differences::kModuleThrowTakesFourTurns);
}

void run_module_body(NodeRun& run, const Program& program) {
  Vm& vm = run.vm();
  Result<Value> result = evaluate(run, program, run.schedule(kModuleInMicrotask, {}));
  if (result.threw()) return report_after_turns(run, vm.take_exception(), vm.throw_site(), turns_to_report(run));
  auto* promise = js::as<js::Promise>(result.value());
  if (!promise) return;
  run.process().top_level = promise;
  promise->then(vm, {}, vm.function("", 1, [](Vm& vm, const Call& call) -> Result<Value> {
    report_after_turns(NodeRun::of(vm), call[0], vm.throw_site(), turns_to_report(NodeRun::of(vm)));
    return Value();
  }));
}

void queue_module_body(NodeRun& run, const Program* program) {
  run.vm().queue_microtask(run.vm().function("", 0,
                                             [program](Vm& vm, const Call&) -> Result<Value> {
                                               run_module_body(NodeRun::of(vm), *program);
                                               return Value();
                                             }),
                           0);
}

constexpr js::Member kImportMetaMembers[] = {
    js::computed("dirname", script_dirname, js::kPlain),
    js::computed("filename", script_filename, js::kPlain),
    js::computed(
        "main", [](Vm&) { return Value::boolean(true); }, js::kPlain),
    js::computed("url", script_url, js::kPlain),
};

}  // namespace

constinit const js::Builtin kRequire{
    .path = "require", .members = kRequireMembers, .code = require_module, .length = 1};
constinit const js::Builtin kImportMeta{.path = "import.meta", .members = kImportMetaMembers};

void run_entry_point(NodeRun& run) {
  Dialect& dialect = run.dialect();
  Goal asked = run.settings().goal;
  if (asked == Goal::Module && !dialect.has(differences::kHasModules)) asked = Goal::Detect;
  const Program& program = run.snippet().program(asked);
  run.enter(loop::Phase::Main);
  reject_newer_syntax(run, program, asked);

  bool is_module = program.goal == Goal::Module;
  if (!is_module ||
      (asked == Goal::Module && !program.has_top_level_await && dialect.has(differences::kRunsModuleSynchronously))) {
    if (evaluate(run, program, run.schedule(is_module ? kSynchronousModule : kScript, {})).threw()) {
      run.uncaught(run.vm().take_exception());
      if (dialect.has(differences::kScriptThrowSkipsDrain)) return;
    }
  } else if (dialect.has(differences::kLoadsModuleInPoll)) {
    run.submit(
        {.cost = loop::costs::kFileTrip},
        run.task(kModuleRead, run.vm().function("", 0, [program = &program](Vm& vm, const Call&) -> Result<Value> {
          queue_module_body(NodeRun::of(vm), program);
          return Value();
        })));
  } else {
    queue_module_body(run, &program);
  }
  run.drain();
}

}  // namespace tickorder::node
