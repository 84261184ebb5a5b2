#include <sys/wait.h>

#include "analyzer/diagnostic.h"
#include "cli/io/work_ahead.h"
#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

constexpr int kRight = 0;
constexpr int kWrong = 1;
constexpr int kUnclaimed = 2;
constexpr int kUndecided = 3;

Ran audit(const std::string& text, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"check", "-"});
  return tickorder(options, text);
}

int result_of(const std::string& text) { return audit(text).status; }
std::string fence(const std::string& label, const std::string& text) { return "```" + label + "\n" + text + "```\n\n"; }
std::string question(const std::string& comments) { return kQuestion + comments; }

const char* const kOutput = "start\nend\npromise\ntimeout\n";
const char* const kSwapped = "start\nend\ntimeout\npromise\n";

TEST_CASE("a closing comment is a claim") {
  CHECK(result_of(question("// Output:\n// start\n// end\n// promise\n// timeout\n")) == kRight);
  CHECK(result_of(question("// Output:\n// start\n// end\n// timeout\n// promise\n")) == kWrong);
  CHECK(result_of(question("// start end promise timeout")) == kRight);
  CHECK(result_of(question("// start promise end timeout")) == kWrong);
  CHECK(result_of(question("/* 输出:\n * start\n * end\n * promise\n * timeout\n */")) == kRight);
  CHECK(result_of(question("// Output: start, end, promise")) == kWrong);
  for (const char* claim : {"// Output: 2, 3", "// 2 3", "// 2\n// 3", "/* 2, 3 */"}) {
    CHECK(result_of(std::string("console.log(1 + 1);\nconsole.log(1 + 2);\n") + claim) == kRight);
  }
}

TEST_CASE("remarks are no part of a claim") {
  CHECK(result_of(question("// Output:\n// start (sync)\n// end\n// promise ← a microtask\n// timeout\n")) == kRight);
  CHECK(result_of(question("// Output:\n// start\n// end\n// now the stack is empty\n// promise\n// timeout\n")) ==
        kRight);
  CHECK(result_of(question("// Try to work out the order before you run it")) == kUnclaimed);
  CHECK(result_of(question("// Output:\n// start\n// end\n// promise\n// timeout\n// done\n")) == kWrong);
  CHECK(result_of(question("// Output:\n// start\n// end\n// microtasks\n// promise\n// timeout\n")) == kUndecided);
  CHECK(result_of(question("// TODO")) == kUnclaimed);
}

TEST_CASE("a comment on each printing line gives its text") {
  CHECK(
      result_of("console.log(1 + 1); // 2\nconsole.log([1].concat(2)); // => [1, 2]\nconsole.log(String([])) // ''") ==
      kRight);
  Ran wrong = audit("console.log(1 + 1); // 2\nconsole.log(typeof null); // 'null'\n");
  CHECK(wrong.status == kWrong);
  CHECK(wrong.out.starts_with("<stdin>:2: wrong text"));
  CHECK(result_of("Promise.resolve(7).then(console.log); // 7") == kRight);
  CHECK(result_of("const say = (x) => console.log(x * 2);\nsay(1); // => 2\nsay(2); // => 4") == kRight);
  CHECK(result_of("console.log(1 + 1); // adds the two numbers up") == kUnclaimed);
}

TEST_CASE("a comment on each printing line gives its rank") {
  auto ranked = [](const std::string& first, const std::string& second) {
    return result_of("setTimeout(() => console.log('b')); // " + first + "\nconsole.log('a'); // " + second);
  };
  CHECK(ranked("2", "1") == kRight);
  CHECK(ranked("2nd", "1st") == kRight);
  CHECK(ranked("2. b", "1. a") == kRight);
  CHECK(ranked("1st", "2nd") == kWrong);
  CHECK(ranked("(1)", "(2)") == kUndecided);
}

TEST_CASE("each way to write a rank passes the right order, and fails another") {
  const std::vector<std::array<std::string, 3>> forms = {
      {"1: a", "2: b", "3: c"},          {"a (1)", "b (2)", "c (3)"},
      {"'a' - 1", "'b' - 2", "'c' - 3"}, {"[1] a", "[2] b", "[3] c"},
      {"first", "second", "third"},      {"prints first", "prints second", "prints last"},
      {"Step 1", "Step 2", "Step 3"},    {"①", "②", "③"},
      {"1️⃣", "2️⃣", "3️⃣"}, {"1 - sync", "2 - a microtask", "3 - a timer"}};
  for (const auto& ranks : forms) {
    CAPTURE(ranks[0]);
    auto ranked = [&](const char* timer, const char* job) {
      return result_of(
          fmt::format("{}(() => console.log('c')); // {}\nconsole.log('a'); // {}\n"
                      "{}(() => console.log('b')); // {}\n",
                      timer, ranks[2], ranks[0], job, ranks[1]));
    };
    CHECK(ranked("setTimeout", "queueMicrotask") == kRight);
    CHECK(ranked("queueMicrotask", "setTimeout") == kWrong);
  }
  CHECK(result_of("setTimeout(() => console.log('b')); // first timer\nconsole.log('a'); // second statement") ==
        kUnclaimed);
}

TEST_CASE("each way to write a claim passes the right order, and fails another") {
  const std::string block = fence("js", kQuestion);
  for (const std::string& form :
       {question("// Output:\n// 1. start (sync)\n// 2. end (sync)\n// 3. A (a queue)\n// 4. B (another)\n"),
        question("// Output:\n// start - sync\n// end - sync\n// A -> microtask\n// B -> macrotask\n"),
        "// Output: start, end, A, B\n" + question(""), block + "This prints `start`, `end`, `A` and then `B`.\n",
        block + "Output:\n\n> start\n> end\n> A\n> B\n", block + "Output:\n\n<pre>\nstart\nend\nA\nB\n</pre>\n",
        block + "If you run this, the output is:\n\n" + fence("", "start\nend\nA\nB\n"),
        block + "### Explanation\n\nIt prints:\n\n" + fence("", "start\nend\nA\nB\n"),
        block + fence("js", "// Output:\n// start\n// end\n// A\n// B\n"),
        block + fence("powershell", "PS C:\\app> node .\\a.js\nstart\nend\nA\nB\n")}) {
    CAPTURE(form);
    auto filled = [&](const char* third, const char* fourth) {
      std::string text = form;
      return text.replace(text.find('A'), 1, third).replace(text.find('B'), 1, fourth);
    };
    CHECK(result_of(filled("promise", "timeout")) == kRight);
    CHECK(result_of(filled("timeout", "promise")) == kWrong);
  }
}

TEST_CASE("a line that repeats may be listed or counted") {
  std::string loop = "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));";
  for (const char* claim :
       {" // 3 3 3", "\n// Output: 3 (x3)", "\n// prints 3 three times", "\n// Output:\n// 3 × 3"}) {
    CHECK_MESSAGE(result_of(loop + claim) == kRight, std::string(claim));
  }
  for (const char* claim : {" // 0 1 2", "\n// 0 1 2", "\n// Output: 3 (x2)", "\n// Output: 3 twice"}) {
    CHECK_MESSAGE(result_of(loop + claim) == kWrong, std::string(claim));
  }
}

TEST_CASE("a claim may say when each line comes") {
  std::string code = "setTimeout(() => console.log('a'), 1000);\nconsole.log('b');\n// Output:\n";
  for (std::string late : {"// 1s later\n// a\n", "// a after 1 second\n", "// After 1s: a\n"}) {
    CAPTURE(late);
    CHECK(result_of(fmt::format("{}// b\n{}", code, late)) == kRight);
    CHECK(result_of(fmt::format("{}{}// b\n", code, late)) == kWrong);
  }
}

TEST_CASE("a comment is held against the call that it is about") {
  CHECK(result_of("// 2\nconsole.log(1 + 1);\n// 3\nconsole.log(1 + 2);") == kRight);
  CHECK(result_of("// 1\nconsole.log(1 + 4);\n// 2\nconsole.log(1 + 5);") == kUnclaimed);
  CHECK(result_of("// prints 2\nconsole.log(1 + 1);\n// prints 4\nconsole.log(1 + 2);") == kWrong);
  CHECK(result_of("console.log(1 + 1);\n// 3\nconsole.log(1 + 2);\n// 3") == kWrong);
  CHECK(result_of("setTimeout(() => console.log(1));\nconsole.log(1 + 1); // Output: 2, 1") == kRight);
  CHECK(result_of("console.log('x is', 2 + 3); // x is 6") == kWrong);
  CHECK(result_of("setTimeout(() => console.log('a' + 'b'), delay = 1000); // 1000") == kUndecided);
}

TEST_CASE("a line of the code that is never printed is no remark") {
  std::string code = "clearTimeout(setTimeout(() => console.log('timer'))); console.log('a'); console.log('b');\n";
  CHECK(result_of(code + "// Output: a -> b -> timer") == kWrong);
}

TEST_CASE("the fence after a block is a claim") {
  CHECK(result_of(fence("js", kQuestion) + "It prints:\n\n" + fence("", kOutput)) == kRight);
  Ran wrong = audit("# Title\n\n" + fence("js", kQuestion) + fence("output", kSwapped));
  CHECK(wrong.status == kWrong);
  CHECK(wrong.out.starts_with("<stdin>:11: wrong order"));
  CHECK(wrong.out.ends_with("0 right, 1 wrong, 0 undecided, 0 unclaimed\n"));
  CHECK(result_of(fence("js", kQuestion) + "## Installing\n\n" + fence("", "npm install\n")) == kUnclaimed);
}

TEST_CASE("two blocks and then two outputs are paired in order") {
  std::string blocks = fence("js", kQuestion) + fence("js", "console.log('other')\n");
  CHECK(audit(blocks + fence("", kOutput) + fence("", "other\n")).out.starts_with("2 right, 0 wrong"));
  CHECK(audit(blocks + fence("", kSwapped) + fence("", "other\n"))
            .out.ends_with("1 right, 1 wrong, 0 undecided, 0 unclaimed\n"));
  CHECK(result_of(blocks + fence("", kOutput)) == kUndecided);
}

TEST_CASE("a transcript may show several runs") {
  std::string both = "$ node race.js\ntimeout\nimmediate\n\n$ node race.js\nimmediate\ntimeout\n";
  CHECK(audit(fence("js", kRace) + fence("sh", both), {"--unique"}).status == kRight);
  CHECK(audit(fence("js", kRace) + fence("sh", "$ node race.js\ntimeout\nimmediate\n"), {"--unique"}).status == kWrong);
  CHECK(result_of(fence("js", kRace) + fence("sh", both + "$ node race.js\ntimeout\ntimeout\n")) == kWrong);
  CHECK(result_of(fence("js", kRace) +
                  fence("text", "timeout\nimmediate\n// and on another run:\nimmediate\ntimeout\n")) == kRight);
}

TEST_CASE("a claim that has another fair reading is undecided") {
  CHECK(result_of(fence("js", kQuestion) + "You might think that the output is:\n\n" + fence("", kSwapped)) ==
        kUndecided);
  CHECK(result_of(fence("js", kTwoTimers) + "On Node 10 it prints:\n\n" + fence("", "a\nb\np\n")) == kUndecided);
  CHECK(result_of(fence("js", kTwoTimers) + "It prints:\n\n" + fence("", "a\nb\np\n")) == kWrong);
  CHECK(result_of("console.log({ b: 1, a: 2 });\n// Output: {a: 2, b: 1}") == kUndecided);
  CHECK(result_of("console.log({ b: 1, a: 2 });\n// Output: {b: 1, a: 3}") == kWrong);
  Ran fragment = audit("console.log(helper(1)); // 2");
  CHECK(fragment.status == kUndecided);
  CHECK(has(fragment.err, "helper is not defined"));
}

TEST_CASE("a claim is graded on the runtime that it was written for") {
  std::string global = "var a = 2;\n(function () { console.log(this.a) })();\nconsole.log(a + 1);\n";
  CHECK(has(audit(global + "// Output: 2, 3").err, "wrong on Node 26 but right in the browser"));
  CHECK(audit(global + "// Output: 2, 3", {"--runtime", "browser"}).status == kRight);
  CHECK(audit(global + "// Output: 2, 3", {"--runtime", "node"}).status == kWrong);
  CHECK(has(audit(global + "// Output: 2, 4").out, R"(output line 2 is "3", not "4" [the browser])"));
  CHECK(result_of(fence("js", kQuestion) + fence("sh", "$ deno run a.js\n" + std::string(kSwapped))) == kUndecided);
  CHECK(result_of(fence("js", kQuestion) + fence("sh", "$ node a.js\n" + std::string(kSwapped))) == kWrong);
}

TEST_CASE("an error may be pasted from a browser's console") {
  std::string page = fence("html", "<script>console.log('a'); missing()</script>\n");
  CHECK(result_of(page + fence("", "a\nUncaught ReferenceError: missing is not defined\n\tat index.html:1\n")) ==
        kRight);
  CHECK(result_of(page + fence("", "a\nUncaught TypeError: missing is not a function\n")) == kUndecided);
}

TEST_CASE("a line that only another order prints is no remark") {
  std::string coin =
      "if (Math.random() < 0.5) console.log('the coin fell on', 'heads');\n"
      "else console.log('nothing but', 'tails to be seen');\nconsole.log('end');\n";
  std::string runs =
      "$ node a.js\nthe coin fell on heads (luck)\nend\n$ node a.js\nnothing but tails to be seen (none)\nend\n";
  CHECK(result_of(fence("js", coin) + fence("sh", runs)) == kRight);
}

TEST_CASE("the results that an exercise aims for are not held against its blank") {
  CHECK(result_of("function twice(x) {\n  // your code\n}\nconsole.log(twice(2)); // 4") == kUndecided);
  CHECK(result_of("function twice(x) {\n  2 * x;\n}\nconsole.log(twice(2)); // 4") == kWrong);
}

TEST_CASE("directives steer the audit") {
  std::string right = fence("js", kQuestion) + fence("", kOutput);
  CHECK(result_of("<!-- tickorder: skip -->\n" + fence("js", kQuestion) + fence("", kSwapped) + right) == kRight);
  CHECK(result_of(fence("js", kQuestion) + "You might think:\n\n<!-- tickorder: expect -->\n" + fence("", kSwapped)) ==
        kWrong);
  CHECK(result_of("<!-- tickorder: runtime=node10 -->\n" + fence("js", kTwoTimers) + fence("", "a\nb\np\n")) == kRight);
  CHECK(result_of("<!-- tickorder: module=esm -->\n" + fence("js", "console.log(this) // undefined\n")) == kRight);
  std::string helper = fence("js", "const twice = (x) => 2 * x;\nconsole.log('not again');\n");
  CHECK(result_of(helper + "<!-- tickorder: continues -->\n" + fence("js", "console.log(twice(2))\n// Output: 4\n")) ==
        kRight);
  CHECK(has(audit("<!-- tickorder: skp -->\n" + right).err, "unknown directive 'skp'"));
}

TEST_CASE("a block that claims nothing is counted, and its errors are ignored") {
  std::string document = fence("js", "app.get(...\n") + "## Next\n\n" + fence("js", kQuestion) + fence("", kOutput);
  Ran ran = audit(document);
  CHECK(ran.status == kRight);
  CHECK(ran.out == "1 right, 0 wrong, 0 undecided, 1 unclaimed\n");
  CHECK(ran.err.empty());
  CHECK(audit(document, {"--require-claims"}).status == kWrong);
}

TEST_CASE("a wrong claim outweighs an undecided one") {
  std::string refused = fence("js", "console.log(new Intl.Collator().compare('a', 'b')) // -1\n");
  Ran undecided = audit(refused);
  CHECK(undecided.status == kUndecided);
  CHECK(undecided.err.starts_with("<stdin>:2: undecided: not modelled: Intl"));
  CHECK(result_of(refused + "## Next\n\n" + fence("js", kQuestion) + fence("", kSwapped)) == kWrong);
}

TEST_CASE("a long document is reported as its blocks are one by one") {
  const std::string blocks[] = {fence("js", kQuestion) + fence("", kOutput),
                                fence("js", kQuestion) + fence("", kSwapped),
                                fence("js", "console.log(helper()) // 1\n"), fence("js", "f()\n"),
                                "<!-- tickorder: skp -->\n" + fence("js", "f()\n")};
  constexpr int kCount = 50;
  std::string document;
  for (int i = 0; i < kCount; ++i) document += "# Next\n\n" + blocks[i % std::size(blocks)];
  Ran expected{};
  for (int i = 1; i <= kCount; ++i) {
    Ran one = audit(document, {"--block", std::to_string(i)});
    if (one.status == kWrong) expected.out += one.out.substr(0, one.out.rfind("0 right"));
    if (!has(one.err, "nothing to check")) expected.err += one.err;
  }
  Ran whole = audit(document);
  CHECK(whole.out == expected.out + "10 right, 10 wrong, 10 undecided, 10 unclaimed\n");
  CHECK(whole.err == expected.err);
}

TEST_CASE("work that is done ahead comes from the end of the list, and a task that fails is left undone") {
  auto task = [](size_t index) { return index == 8 ? throw Diagnostic{} : std::to_string(index * index); };
  WorkAhead ahead(10, task, 1);
  CHECK(ahead.take(2).value_or("4") == "4");
  siginfo_t ended{};
  REQUIRE(waitid(P_ALL, 0, &ended, WEXITED | WNOWAIT) == 0);
  CHECK(ahead.take(3) == "9");
  CHECK_FALSE(ahead.take(8));
  CHECK(ahead.take(9) == "81");
}

}  // namespace
}  // namespace tickorder::cli::testing
