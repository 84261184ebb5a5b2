#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "analyzer/analyzer.h"
#include "analyzer/bytecode/code.h"
#include "analyzer/program.h"

namespace tickorder::analyzer {
namespace {

struct Compiled {
  explicit Compiled(std::string text) : source("test.js", std::move(text)), program(analyze(source, {})) {}

  bool has(Op op) const {
    const std::vector<Instruction>& all = program->entry->instructions;
    return std::any_of(all.begin(), all.end(), [&](const Instruction& instruction) { return instruction.op == op; });
  }

  Source source;
  std::shared_ptr<const Program> program;
};

std::string kind_of_loop(const std::string& loop) {
  Compiled compiled("let i, n, sum, end, done, now, list, f; const clock = () => Date.now();" + loop);
  if (!compiled.program->entry->busy_ranges.empty()) return "busy-wait";
  return compiled.has(Op::Hang) ? "endless" : compiled.has(Op::SkipRounds) ? "counted" : "ordinary";
}

void check_loops(const std::string& kind, const std::vector<std::string>& loops) {
  for (const std::string& loop : loops) {
    CAPTURE(loop);
    CHECK(kind_of_loop(loop) == kind);
  }
}

TEST_CASE("loops that only count are recognised") {
  check_loops("counted", {"for (let j = 0; j < 2e9; j++);", "while (i < 1e9) i++;", "while (n--);",
                          "do i += 2; while (end >= i);", "for (i = 0; i < list.length; i++) { n++; sum += i; }",
                          "for (i = 0; i < n * 2; i = i + 1) { const root = Math.sqrt(i); }",
                          "for (i = 0; i < n; i++) sum += i * i;", "do i++; while (i % 1e6 != 0);"});
}

TEST_CASE("loops that cannot end themselves are recognised") {
  check_loops("endless", {"while (true) {}", "for (;;);", "while (!done);", "while (!list.done) n++;",
                          "while (true) { if (done) break; }"});
}

TEST_CASE("busy-waits are recognised") {
  check_loops("busy-wait",
              {"while (Date.now() < end);", "while (new Date().getTime() - now < 5) {}", "while (+new Date < end) n++;",
               "while (performance.now() < end) sum += Math.sqrt(n++);", "do now = clock(); while (now < end);",
               "while (true) { if (Date.now() > end) { f(); break; } }", "while (!done && clock() < end) continue;",
               "const late = (limit) => clock() > limit; while (!late(end));",
               "function idle() {} while (clock() < end) idle();",
               "while (!done) { if (Date.now() > end) { done = true; f(); } }",
               "for (;;) { const t = process.hrtime.bigint(); if (t < end) continue; break; }"});
}

TEST_CASE("any other loop runs round by round") {
  check_loops(
      "ordinary",
      {"while (i < n) f(i++);", "for (i = 0; i < n; i++) list[i] = 0;", "for (i = 0; i < n; i++) list[i].x;",
       "for (i = 0; i < n; i++) n--;", "for (i = 0; i < n; i++) { sum += i * i; end = sum; }",
       "for (i = 0; i < n; i++) { sum = end; end = i; }", "while (Math.random() < 0.5);", "while (true) sum += 'x';",
       "while (Date.now() < end && n < 10) n++;", "while (Date.now() < end && Date.now() < now);",
       "while (Date.now() < end) f();", "const tick = () => n++; while (clock() < end) tick();",
       "const again = () => again(); while (clock() < end) again();", "while (!done) if (clock() < end) done = false;",
       "while (Date.now() < end) if (done) n++;"});
}

TEST_CASE("a call's site begins at its dotted names, or else at its last name") {
  Compiled compiled("fs.promises.readFile('a')\n  .then(() => console.log(1));\nsetTimeout(f);\nfs.statSync('a');");
  std::vector<std::string> found;
  for (const CallSite& call : compiled.program->call_sites) {
    found.push_back(call.callee + (call.kind == CallSite::Kind::Prints ? " prints: " : ": ") +
                    std::string(call.site.text()));
  }
  CHECK(found == std::vector<std::string>{"fs.promises.readFile: fs.promises.readFile('a')",
                                          "then: then(() => console.log(1))", "console.log prints: console.log(1)",
                                          "setTimeout: setTimeout(f)"});
}

TEST_CASE("a function has effects only if it assigns to what other code can see") {
  auto has_effects = [](const std::string& function) {
    return Compiled("let outer; (" + function + ")").program->functions[1]->has_effects;
  };
  CHECK_FALSE(has_effects("(x) => { let y = x + outer; y++; return { y }; }"));
  CHECK_FALSE(has_effects("async (x) => { const y = await x; return () => y; }"));
  CHECK(has_effects("() => { outer = 1; }"));
  CHECK(has_effects("(x) => { x.y = 1; }"));
  CHECK(has_effects("(x) => delete x.y"));
  CHECK(has_effects("async (x) => { let y; x(() => y); await 0; y = 1; }"));
}

TEST_CASE("a long chain of calls takes no more registers than a short one") {
  std::string chain = "p";
  for (int link = 0; link < 500; ++link) chain += ".then(f)";
  CHECK(Compiled(chain).program->entry->register_count == Compiled("p.then(f).then(f)").program->entry->register_count);
}

}  // namespace
}  // namespace tickorder::analyzer
