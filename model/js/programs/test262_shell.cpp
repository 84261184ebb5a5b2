// Runs the language alone, with `print` and `$262` and no event loop.
//
//   test262_shell FILE...   runs the scripts in turn, in one realm
//   test262_shell           serves scripts/test262
//
// A request is a line of fields between tabs: `sloppy`, `strict` or `module`, the harness files, then the test. The
// reply is a line too: the outcome, a tab, and what was thrown, refused or last printed.
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "analyzer/analyzer.h"
#include "model/js/builtins/typed_array.h"
#include "model/js/operations.h"
#include "model/js/promise.h"
#include "model/js/tests/bare_host.h"

namespace tickorder::js {
namespace {

constexpr unsigned kSecondsPerTest = 30;

struct Script {
  Script(const std::string& path, std::string_view mode)
      : source(path, (mode == "strict" ? "'use strict';" : "") + read(path)),
        program(
            analyzer::analyze(source, {.goal = mode == "module" ? analyzer::Goal::Module : analyzer::Goal::Script})) {}

  static std::string read(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Diagnostic{Diagnostic::Kind::Usage, "cannot read " + path};
    return {std::istreambuf_iterator<char>(file), {}};
  }

  Source source;
  std::shared_ptr<const analyzer::Program> program;
};

Result<Value> detach(Vm& vm, const Call& call) {
  TRY(self_as<ArrayBuffer>(vm, {.self = call[0], .callee = call.callee}))->detach();
  return Value();
}

void install_test_hooks(Vm& vm) {
  Object* hooks = vm.object();
  hooks->put(vm, "global"_key, vm.global());
  hooks->put(vm, "detachArrayBuffer"_key, vm.make<NativeFunction>(vm, "detachArrayBuffer", 1, detach, kNoTraits));
  for (const char* name : {"createRealm", "evalScript", "gc", "agent", "AbstractModuleSource"}) {
    auto refuse = [name](Vm& vm, const Call&) -> Result<Value> { vm.refuse(fmt::format("$262.{}", name)); };
    hooks->put_accessor(vm, Key::named(name), vm.function(name, 0, refuse), {});
  }
  vm.global()->put(vm, "$262"_key, hooks, kHidden);
  // Node's name for it, which some tests declare.
  vm.global()->put(vm, "global"_key, vm.global());
}

struct Outcome {
  std::string_view kind;
  std::string detail;
};

Outcome describe_throw(Vm& vm, Value error) {
  Result<std::string> text = to_utf8(vm, error);
  return {"threw",
          fmt::format("{} (line {})", text.threw() ? describe(vm, error) : text.value(), vm.throw_site().line())};
}

Outcome run(BareHost& host, const std::vector<const Script*>& scripts, bool ends_with_module) {
  Vm& vm = host.vm();
  install_test_hooks(vm);
  for (const Script* script : scripts) {
    // Where it finds this method, the harness repeats every test on resizable buffers, which are refused.
    bool needs_resizing = scripts.back()->source.text().find("resizable-arraybuffer") != std::string_view::npos;
    if (script->source.name().ends_with("testTypedArray.js") && !needs_resizing) {
      vm.builtin(kArrayBufferPrototype)->put(vm, "resize"_key, Value(), kHidden);
    }
    bool is_module = ends_with_module && script == scripts.back();
    Result<Value> completion = vm.evaluate(*script->program, is_module ? Value() : vm.global());
    if (completion.threw()) return describe_throw(vm, vm.take_exception());
    host.keep(completion.value());
    vm.run_microtasks();
    auto* promise = is_module ? as<Promise>(completion.value()) : nullptr;
    if (promise && promise->state() == Promise::State::Rejected) return describe_throw(vm, promise->result());
  }
  return {"ended", host.output()};
}

template <class Body>
Outcome catching(const Body& body) {
  try {
    return body();
  } catch (const Diagnostic& diagnostic) {
    bool is_syntax = diagnostic.kind == Diagnostic::Kind::Syntax;
    return {diagnostic.is_refusal() ? "refused" : is_syntax ? "syntax" : "unreadable", diagnostic.message};
  }
}

void reply(Outcome outcome) {
  std::replace(outcome.detail.begin(), outcome.detail.end(), '\n', ' ');
  std::cout << outcome.kind << '\t' << outcome.detail << std::endl;
}

/// Each test runs in a child, so that a crash fails that test alone. The harness is compiled once, in the parent.
void serve() {
  std::map<std::string, Script> harness;
  for (std::string line; std::getline(std::cin, line);) {
    std::vector<std::string> fields;
    std::istringstream request(line);
    for (std::string field; std::getline(request, field, '\t');) fields.push_back(field);
    std::vector<const Script*> scripts;
    Outcome loaded = catching([&] {
      for (size_t i = 1; i + 1 < fields.size(); ++i)
        scripts.push_back(&harness.try_emplace(fields[i], fields[i], "sloppy").first->second);
      return Outcome{};
    });
    if (!loaded.kind.empty()) {
      reply(loaded);
    } else if (fork() == 0) {
      alarm(kSecondsPerTest);
      reply(catching([&] {
        Script test(fields.back(), fields.front());
        scripts.push_back(&test);
        BareHost host;
        return run(host, scripts, fields.front() == "module");
      }));
      _exit(0);
    } else if (int status = 0; wait(&status) < 0 || status != 0) {
      reply({"crashed", fmt::format("signal {}", WTERMSIG(status))});
    }
  }
}

int run_files(std::span<char*> paths) {
  std::deque<Script> scripts;
  BareHost host;
  Outcome outcome = catching([&] {
    std::vector<const Script*> order;
    for (const char* path : paths) order.push_back(&scripts.emplace_back(path, "sloppy"));
    return run(host, order, false);
  });
  std::cout << host.output();
  if (outcome.kind != "ended") reply(outcome);
  return outcome.kind == "ended" ? 0 : 1;
}

}  // namespace
}  // namespace tickorder::js

int main(int count, char** arguments) {
  if (count > 1) return tickorder::js::run_files({arguments + 1, arguments + count});
  tickorder::js::serve();
}
