#include <algorithm>
#include <random>

#include "cli/check/answer_matcher.h"
#include "cli/io/text.h"
#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

int status_of(const std::string& code, const std::string& answer, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"check", "-e", code, "--answer", answer});
  return tickorder(options).status;
}

bool accepts(const std::string& answer, const std::vector<std::string>& printed) {
  std::vector<loop::Line> lines;
  lines.reserve(printed.size());
  for (const std::string& text : printed) lines.push_back({text + "\n"});
  return AnswerMatcher(answer, AnswerMatcher::Strictness::Typed).accepts(lines);
}

std::vector<std::string> random_words(std::mt19937& random) {
  const std::vector<std::string> words = {"a", "ab", "b", "1", "12", "2", "3", "then1", "é", "开始", "-1", "x.y"};
  std::vector<std::string> chosen(1 + random() % 7);
  for (std::string& word : chosen) word = words[random() % words.size()];
  return chosen;
}

TEST_CASE("an answer is read as people type it") {
  for (const char* answer :
       {"start, end, promise, timeout", "start end promise timeout", "start\r\nend\r\npromise\r\ntimeout\r\n",
        "start -> end -> promise -> timeout", "start=>end=>promise=>timeout", "start → end → promise → timeout",
        "startendpromisetimeout", R"('start', "end", `promise`, “timeout”)", "start，end、promise；timeout。",
        "1. start\n2. end\n3. promise\n4. timeout", "['start', 'end', 'promise', 'timeout']",
        "- start\n- end\n- promise\n- timeout", "  start,end,promise,timeout.  "}) {
    CAPTURE(answer);
    CHECK(status_of(kQuestion, answer) == 0);
  }
}

TEST_CASE("a separator never falls inside a printed word") {
  CHECK(accepts("123", {"1", "2", "3"}));
  CHECK_FALSE(accepts("12 3", {"1", "2", "3"}));
  CHECK_FALSE(accepts("1 2 3", {"12", "3"}));
  CHECK_FALSE(accepts("1, -2", {"1", "2"}));
  CHECK(accepts("a, b, c", {"a, b", "c"}));
  CHECK_FALSE(accepts("a, c, b", {"a, b", "c"}));
}

TEST_CASE("what looks the same is the same") {
  CHECK(accepts("cafe\u0301, b", {"café", "b"}));
  CHECK(accepts("café", {"cafe\u0301"}));
  CHECK_FALSE(accepts("cafe", {"café"}));
  CHECK(accepts("n \x1b[33m1\x1b[39m", {"n 1"}));
  CHECK(accepts("red, b", {"\x1b[1;31mred\x1b[0m", "b"}));
  CHECK(accepts("a" + std::string(20'000, ',') + "b", {"a", "b"}));
}

TEST_CASE("values may be spelt as DevTools shows them") {
  CHECK(accepts("(3) [1, 2, 3]", {"[ 1, 2, 3 ]"}));
  CHECK(accepts(R"({a: "x", f: ƒ})", {"{ a: 'x', f: [Function: f] }"}));
  CHECK(accepts("Promise {<fulfilled>: 1}", {"Promise { 1 }"}));
  CHECK(accepts("ƒ go() {}", {"[Function: go]"}));
  CHECK(accepts("[1, empty × 2]", {"[ 1, <2 empty items> ]"}));
  CHECK(accepts("function go(a) { return a }", {"[Function: go]"}));
  CHECK(accepts("Number {1}, String {'a'}", {"[Number: 1]", "[String: 'a']"}));
  CHECK(accepts(R"(Map(1) {"a" => 1}, Promise {<pending>})", {"Map(1) { 'a' => 1 }", "Promise { <pending> }"}));
  CHECK_FALSE(accepts("Number {2}", {"[Number: 1]"}));
  CHECK_FALSE(accepts("['1', 2]", {"[ 1, 2 ]"}));
  CHECK_FALSE(accepts("[1, 2]", {"[ '1', 2 ]"}));
}

TEST_CASE("any separator and quoting of the printed words is accepted") {
  const std::vector<std::string> separators = {", ", ",", " ", "\n", "\r\n", " -> ", " => ", " → ", "; ", " | "};
  const std::vector<std::string> quotes = {"", "'", "\""};
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    std::vector<std::string> printed = random_words(random);
    std::vector<std::string> typed = printed;
    for (std::string& word : typed) {
      const std::string& quote = quotes[random() % quotes.size()];
      word.insert(0, quote).append(quote);
    }
    std::string answer = join(typed, separators[random() % separators.size()]);
    CAPTURE(answer);
    REQUIRE(accepts(answer, printed));
  }
}

TEST_CASE("words that are reordered, dropped or added are rejected") {
  std::mt19937 random(2);
  for (int round = 0; round < 1000; ++round) {
    std::vector<std::string> printed = random_words(random);
    std::vector<std::string> typed = printed;
    if (round % 3 == 0) std::ranges::shuffle(typed, random);
    if (round % 3 == 1) typed.erase(typed.begin() + static_cast<ptrdiff_t>(random() % typed.size()));
    if (round % 3 == 2) typed.push_back(typed[random() % typed.size()]);
    std::string answer = join(typed, round % 2 == 0 ? ", " : "\n");
    CAPTURE(answer);
    REQUIRE(accepts(answer, printed) == (typed == printed));
  }
}

TEST_CASE("each kind of mistake is told apart") {
  auto finding = [](const char* answer) { return tickorder({"check", "-e", kQuestion, "--answer", answer}); };
  CHECK(finding("").status == 1);
  CHECK(has(finding("").out, "the answer is empty"));
  CHECK(has(finding("start end").out, R"(stops after 2 of 4 lines; "promise" comes next)"));
  CHECK(has(finding("start end promise timeout done").out, R"(goes on with "done")"));
  CHECK(has(finding("start, ned, promise, timeout").out, R"(wrong text: output line 2 is "end", not "ned")"));
  CHECK(has(finding("start ned promise timeout").out, R"(is "end", not "ned")"));
  CHECK(has(finding("start end promise time out").out, R"(is "timeout", not "time out")"));
  Ran swapped = finding("start end timeout promise");
  CHECK(swapped.status == 1);
  CHECK(has(swapped.out, R"(wrong order: output line 3 is "promise", not "timeout")"));
  CHECK(has(swapped.out, "\n  why: "));
  CHECK(has(swapped.out, "(tickorder rules "));
}

TEST_CASE("a wrong answer is told where it would be right") {
  CHECK(has(tickorder({"check", "-e", kTwoTimers, "--answer", "a b p"}).out, "it would be right on Node 10\n"));
  const char* timers = "setTimeout(() => console.log('late'), 20); setImmediate(() => console.log('soon'))";
  CHECK(has(tickorder({"check", "-e", timers, "--answer", "late soon"}).out, "if the machine stalls for"));
  const char* ticks = "process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('job'))";
  CHECK(has(tickorder({"check", "-e", ticks, "--answer", "job tick"}).out, "as an ES module"));
}

TEST_CASE("a list of runtimes passes if one of them agrees") {
  CHECK(status_of(kTwoTimers, "a b p") == 1);
  CHECK(status_of(kTwoTimers, "a b p", {"--runtime", "node24,node10"}) == 0);
  CHECK(status_of(kTwoTimers, "a b p", {"--runtime", "any"}) == 0);
  CHECK(status_of(kTwoTimers, "p a b", {"--runtime", "any"}) == 1);
}

TEST_CASE("a race has several right answers, unless --unique is given") {
  CHECK(has(tickorder({"check", "-e", kRace, "--answer", "timeout immediate"}).out, "possible, 1 of 2"));
  CHECK(status_of(kRace, "immediate timeout") == 0);
  CHECK(status_of(kRace, "immediate timeout", {"--unique"}) == 1);
  CHECK(status_of(kRace, "immediate timeout", {"--unique", "-q"}) == 1);
  CHECK(status_of(kRace, "immediate timeout or timeout immediate", {"--unique"}) == 0);
  CHECK(status_of(kRace, "immediate timeout or immediate timeout", {"--unique"}) == 1);
  CHECK(status_of(kQuestion, "start end promise timeout", {"--unique"}) == 0);
}

TEST_CASE("--exact compares bytes") {
  CHECK(status_of(kQuestion, "start\nend\npromise\ntimeout\n", {"--exact"}) == 0);
  CHECK(status_of(kQuestion, "start end promise timeout", {"--exact"}) == 1);
  Ran unended = tickorder({"check", "-e", "console.log('a')", "--exact", "--answer", "a"});
  CHECK(unended.status == 1);
  CHECK(has(unended.out, "ends it differently"));
  CHECK(status_of("console.error('a')", "", {"--exact"}) == 0);
}

TEST_CASE("lines on stderr may be given or left out") {
  const char* code = "console.log('a'); console.error('oops'); console.log('b'); null.x";
  CHECK(status_of(code, "a b") == 0);
  CHECK(status_of(code, "a oops b TypeError") == 0);
  CHECK(status_of(code, "oops a b") == 1);
  CHECK(status_of(code, "a b RangeError") == 1);
}

TEST_CASE("an unknown matches what it could stand for") {
  const char* elapsed = "const t = Date.now(); setTimeout(() => console.log(Date.now() - t, 'ms'), 300)";
  CHECK(status_of(elapsed, "302 ms") == 0);
  CHECK(status_of(elapsed, "20 ms") == 1);
  const char* error = "console.log(new Error('no')); console.log('next')";
  CHECK(status_of(error, "Error: no, next") == 0);
  CHECK(status_of(error, "Error: no\n    at f (a.js:1:2)\n    at main\nnext") == 0);
  CHECK(status_of(error, "Error: no\nother\nnext") == 1);
}

TEST_CASE("an answer that agrees until a refusal is undecided, and one that fails before it is wrong") {
  const char* code = "console.log('a'); new Intl.Collator()";
  Ran ran = tickorder({"check", "-e", code, "--answer", "a b"});
  CHECK(ran.status == 3);
  CHECK(ran.err.starts_with("<eval>:1:"));
  CHECK(status_of(code, "b") == 1);
}

TEST_CASE("--answers grades each line") {
  std::string answers = "start end promise timeout\r\n\r\nstart end timeout promise\r\n";
  Ran text = tickorder({"check", "-e", kQuestion, "--answers", "-"}, answers);
  CHECK(text.status == 1);
  CHECK(text.out.starts_with("<stdin>:1: right: 4 lines [Node 26, CommonJS]\n<stdin>:3: wrong order"));
  CHECK(text.out.ends_with("\n1 right, 1 wrong, 0 undecided\n"));
  Ran json = tickorder({"check", "-e", kQuestion, "--answers", "-", "--format", "json"}, answers);
  CHECK(has(json.out, R"("result":"right","matched":4,"total":4,"first_wrong":null)"));
  CHECK(has(json.out, R"("result":"wrong","matched":2,"total":4,"first_wrong":3,"mistake":"order")"));
  CHECK(tickorder({"check", "-e", kQuestion, "--answers", "-", "-q"}, answers).out.empty());
  CHECK(tickorder({"check", "-e", kQuestion, "--answers", "-"}, "\n").status == 2);
}

}  // namespace
}  // namespace tickorder::cli::testing
