#include <set>

#include "cli/commands/commands.h"
#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

std::set<std::string> options_named_in(std::string_view text) {
  std::set<std::string> names;
  for (size_t at = 0; (at = text.find("--", at)) != std::string_view::npos;) {
    std::string_view name = text.substr(at, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at) - at);
    if (!name.ends_with('-')) names.emplace(name);
    at += name.size();
  }
  return names;
}

TEST_CASE("bad usage is status 2, and names its cause") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{}, "no file was given"},
      {{"chekc", "a.js"}, "unknown command 'chekc'"},
      {{"a.js", "--runtme", "node"}, "unknown option --runtme"},
      {{"a.js", "--runtime", "node8"}, "unknown runtime 'node8'"},
      {{"a.js", "--runtime", "node10,node12"}, "explain takes one runtime"},
      {{"a.js", "--jitter", "-1"}, "--jitter takes whole milliseconds or inf, not '-1'"},
      {{"a.js", "--max-orders", "0"}, "--max-orders takes a whole number from 1"},
      {{"a.js", "--file", "a.txt"}, "--file takes PATH=TEXT"},
      {{"a.js", "--module"}, "--module"},
      {{"a.js", "b.js"}, "unexpected argument 'b.js'"},
      {{"why", "a.js", "x"}, "too few arguments"},
      {{"run", "a.js", "--format", "json"}, "run has no json format"},
      {{"run", "a.js", "--unique"}, "run does not take --unique"},
      {{"check", "a.js", "--answer", "a", "--answers", "f"}, "give only one of"},
      {{"check", "-", "--answer-file", "-"}, "standard input can be read only once"},
      {{"annotate", "a.js", "--write", "--check"}, "give only one of"},
  };
  for (const auto& [arguments, cause] : cases) {
    Ran ran = tickorder(arguments);
    CHECK(ran.status == 2);
    CHECK(ran.out == "");
    CHECK_MESSAGE(has(ran.err, cause), ran.err);
  }
}

TEST_CASE("a value may look like an option, or like a list") {
  CHECK(tickorder({"check", "-e", "console.log(-1)", "--answer", "-1"}).status == 0);
  CHECK(tickorder({"check", "-e", "console.log('--exact')", "--answer", "--exact"}).status == 0);
  CHECK(tickorder({"check", "-e", "console.log([1, 2])", "--answer=[1, 2]"}).status == 0);
  CHECK(tickorder({"check", "-e", "console.log([])", "--answer", "[]"}).status == 0);
  CHECK(tickorder({"run", "-e", "[1, 2].map((x) => console.log(x))[0]"}).out == "1\n2\n");
}

TEST_CASE("the options reach the model") {
  const char* reads =
      "try { console.log(require('fs').readFileSync('a.txt', 'utf8')) } catch (e) { console.log(e.code) }";
  CHECK(tickorder({"run", "-e", reads, "--file", "a.txt=x=1"}).out == "x=1\n");
  CHECK(tickorder({"run", "-e", reads, "--missing", "*.txt"}).out == "ENOENT\n");
  CHECK(tickorder({"run", "-e", "say(1)", "--prelude", "-"}, "const say = (x) => console.log(x + 1)").out == "2\n");
  CHECK(tickorder({"run", "-e", "for (let i = 0; i < 500; i++) console.log(i)", "--max-steps", "100"}).status == 3);
  const char* timers = "setTimeout(() => console.log('late'), 20); setImmediate(() => console.log('soon'))";
  CHECK(tickorder({"check", "-e", timers, "--answer", "late soon", "--jitter", "inf"}).status == 0);
  CHECK(has(tickorder({"-e", kQuestion, "--color", "always"}).out, "\x1b["));
}

TEST_CASE("each command's help has its own options and an example") {
  for (const Command& command : all_commands()) {
    std::string help = tickorder({std::string(command.name), "--help"}).out;
    CHECK_MESSAGE(has(help, "\n  tickorder " + std::string(command.name) + " "), command.name);
    CHECK(has(help, "--answer ") == (command.name == "check"));
  }
}

TEST_CASE("the manuals have every command, option and runtime, and no other option") {
  std::set<std::string> options;
  for (const OptionHelp& option : options_of(nullptr)) options.emplace(option.syntax.name);
  for (std::string path : {"docs/commands.md", "man/tickorder.1"}) {
    CAPTURE(path);
    std::string text = contents_of(path);
    std::erase(text, '\\');
    CHECK(options_named_in(text) == options);
    for (const Command& command : all_commands()) {
      CHECK_MESSAGE(has(text, "tickorder " + std::string(command.name)), command.name);
    }
    for (Runtime runtime : kAllRuntimes) CHECK_MESSAGE(has(text, runtime_id(runtime)), runtime_id(runtime));
  }
}

}  // namespace
}  // namespace tickorder::cli::testing
