// https://tc39.es/ecma262/#sec-createdynamicfunction
#include "model/js/builtins/dynamic_function.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <string>

#include "analyzer/bytecode/code.h"
#include "analyzer/program.h"
#include "model/js/builtins/code_points.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

constexpr std::string_view kName = "anonymous";
/// These also bound the memory that compiled texts keep.
constexpr uint64_t kStepsPerText = 20'000;
constexpr uint64_t kStepsPerByte = 400;

[[noreturn]] void refuse_text(Vm& vm, std::string_view problem) {
  vm.refuse(fmt::format("a function made from text that {}", problem), "write the code as a function");
}

/// A script that stores one function in `this.made`.
struct Compiled {
  explicit Compiled(std::string_view function)
      : source(std::string(kName), fmt::format("this.made = {}", function)),
        program(analyzer::analyze(source, {.goal = analyzer::Goal::Script})) {}

  Source source;
  std::shared_ptr<const analyzer::Program> program;
};

/// Null for a syntax error. Like the snippet's own program, it outlives the run, whose record may point into it.
const analyzer::Program* compile(Vm& vm, const std::string& function) {
  static auto& compiled = *new std::map<std::string, Compiled>;
  vm.spend(kStepsPerText + function.size() * kStepsPerByte);
  try {
    return compiled.try_emplace(function, function).first->second.program.get();
  } catch (const Diagnostic& diagnostic) {
    if (diagnostic.is_refusal()) refuse_text(vm, "holds " + diagnostic.message);
    return nullptr;
  }
}

/// Whether it compiles as one function, and not for instance as two with a comma between them.
bool is_one_function(const analyzer::Program* program, std::string_view text) {
  auto is_whole = [&](const auto& code) { return code->site.text() == text; };
  return program && std::any_of(program->functions.begin(), program->functions.end(), is_whole);
}

Result<std::string> read_part(Vm& vm, Value part) {
  String* text = TRY(to_string(vm, part));
  vm.spend(text->length());
  if (!is_well_formed(text->view())) refuse_text(vm, "holds a lone surrogate");
  // The function has this name, but unlike a function expression cannot see it.
  if (text->utf8().find(kName) != std::string::npos) refuse_text(vm, fmt::format("mentions `{}`", kName));
  return text->utf8();
}

}  // namespace

Result<Value> create_dynamic_function(Vm& vm, const Call& call, std::string_view keyword, const Builtin& prototype) {
  std::string parameters;
  for (size_t i = 0; i + 1 < call.size(); ++i) parameters += (i > 0 ? "," : "") + TRY(read_part(vm, call[i]));
  std::string body = call.size() == 0 ? "" : TRY(read_part(vm, call[call.size() - 1]));
  std::string head = fmt::format("{} {}({}\n) {{\n", keyword, kName, parameters);
  std::string text = head + body + "\n}";

  // The parameters must stand by themselves, so that a comment cannot begin in them and end in the body.
  const analyzer::Program* program = compile(vm, text);
  if (!is_one_function(program, text) || !is_one_function(compile(vm, head + "}"), head + "}")) {
    return vm.raise(kSyntaxError, encode({Hole::Kind::Line, "message"}));
  }
  // An explanation has no line of the snippet to give for these.
  if (!program->call_sites.empty()) refuse_text(vm, "calls " + program->call_sites.front().callee);
  if (!program->features.empty() && !vm.has(differences::kReadsRegExpSets)) refuse_text(vm, "uses newer syntax");

  Object* holder = vm.object(nullptr);
  TRY(vm.evaluate(*program, holder));
  Object* function = TRY(holder->get(vm, "made"_key)).as_object();
  TRY(function->set_prototype_of(vm, TRY(prototype_for(vm, call.new_target, prototype))));
  return function;
}

}  // namespace tickorder::js
