#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

TEST_CASE("compare groups equal outcomes, and names the rule between them") {
  Ran ran =
      tickorder({"compare", "-e", kTwoTimers, "--module", "commonjs", "--runtime", "node26,node18,node12,node10"});
  CHECK(ran.status == 0);
  CHECK(has(ran.out, "<eval> · 2 outcomes\n\nNode 12, 18 and 26, as CommonJS:"));
  CHECK(has(ran.out, "\nNode 10, as CommonJS:"));
  CHECK(has(ran.out, "[drain-between-callbacks]"));
}

TEST_CASE("compare names the difference that matters, and not the first that was consulted") {
  std::string code = "try { null.x } catch (error) { error.message }\n" + std::string(kTwoTimers);
  Ran ran =
      tickorder({"compare", "-e", code, "--module", "commonjs", "--runtime", "node26,node10", "--format", "json"});
  CHECK(has(ran.out, R"("from":{"runtime":"node26","module":"commonjs"},"rule":"drain-between-callbacks")"));
}

TEST_CASE("compare says when nothing differs") {
  Ran ran = tickorder({"compare", "-e", kQuestion});
  CHECK(ran.status == 0);
  CHECK(
      ran.out.starts_with("<eval> · the same everywhere\n\nNode 10 to 26 and the browser, as either kind of module:"));
}

TEST_CASE("a syntax error in one setting is an outcome, and in all of them an error") {
  Ran ran = tickorder({"compare", "-e", "console.log(await 1)", "--runtime", "node26"});
  CHECK(ran.status == 0);
  CHECK(has(ran.out, "Node 26, as CommonJS: syntax error"));
  CHECK(tickorder({"compare", "-e", "console.log("}).status == 2);
}

TEST_CASE("the default view says when another maintained Node or the other module kind differs") {
  const char* ticks = "process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('job'))";
  CHECK(has(tickorder({"-e", ticks, "--runtime", "node24"}).out, "the output differs as an ES module;"));
  CHECK(has(tickorder({"-e", ticks, "--module", "esm"}).out, "the output differs on Node 22 and 24;"));
  CHECK_FALSE(has(tickorder({"-e", kQuestion}).out, "differs"));
  CHECK_FALSE(has(tickorder({"-e", kTwoTimers}).out, "differs"));
}

}  // namespace
}  // namespace tickorder::cli::testing
