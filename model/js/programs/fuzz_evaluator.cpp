// Any script ends, throws or gets a Diagnostic, with the collector running at every safe point or at none.

#include "analyzer/analyzer.h"
#include "analyzer/programs/script_mutator.h"
#include "model/js/tests/bare_host.h"

using namespace tickorder;

namespace {

/// Enough of a host that snippets written for Node get past their first line.
constexpr const char* kStandIns = R"(
  globalThis.console = { log: print, error: print };
  globalThis.setTimeout = globalThis.setImmediate = globalThis.queueMicrotask = (f) => void Promise.resolve().then(f);
  globalThis.process = { nextTick: setTimeout, on() {} };
)";

void run(js::BareHost& host, const analyzer::Program& program) {
  js::Vm& vm = host.vm();
  if (vm.evaluate(program, vm.global()).threw()) js::describe(vm, vm.take_exception());
  vm.run_microtasks();
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return analyzer::ScriptMutator::mutate(data, size, room, seed, 10);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const Source kPrelude("stand-ins", kStandIns);
  static const auto kPreludeProgram = analyzer::analyze(kPrelude, {analyzer::Goal::Script});
  Source source("input", {data, data + size});
  try {
    auto program = analyzer::analyze(source, {analyzer::Goal::Script});
    bool collects = size % 2 == 0;
    js::BareHost host(kNewestNode,
                      {.steps = collects ? 1'000U : 20'000U, .heap_bytes = 16 << 20, .collect_always = collects});
    run(host, *kPreludeProgram);
    run(host, *program);
  } catch (const Diagnostic&) {
    // A refusal or a syntax error is an answer.
  }
  return 0;
}
