// scripts/tests/test_real_node.py runs witnesses on real Node.
#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

TEST_CASE("a witness is the snippet, with a commented wait around a whole call") {
  Ran ran = tickorder({"witness", "-e", "globalThis.setTimeout(console.log, 5, 't');\nsetImmediate(console.log, 'i');",
                       "--jitter", "10", "--order", "2"});
  CHECK(ran.status == 0);
  CHECK(ran.out.starts_with("witness1(globalThis.setTimeout(console.log, 5, 't'));\n"));
  CHECK(has(ran.out, "+ 5); // so that the 5 ms timer of line 1 is already due when the loop starts"));
}

TEST_CASE("a witness keeps clear of the snippet's names") {
  Ran ran = tickorder({"witness", "-e", std::string("let witness1;") + kRace, "--order", "2"});
  CHECK(has(ran.out, "function witness_1("));
  CHECK_FALSE(has(ran.out, "function witness1("));
}

TEST_CASE("an order that no wait can bring about has no witness") {
  Ran random = tickorder({"witness", "-e", "console.log(Math.random() < 0.5 ? 'a' : 'b')", "--order", "2"});
  CHECK(random.status == 3);
  CHECK(has(random.err, "no wait can bring that about"));
  CHECK(tickorder({"witness", "-e", "console.log(1)", "--runtime", "browser"}).status == 3);
  CHECK(tickorder({"witness", "-e", kRace, "--order", "3"}).status == 2);
}

}  // namespace
}  // namespace tickorder::cli::testing
