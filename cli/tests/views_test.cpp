#include <algorithm>

#include "cli/io/text.h"
#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

std::string at_width(size_t width, const std::vector<std::string>& arguments) {
  Io io;
  io.out.width = width;
  execute(arguments, io);
  return io.out.text();
}

std::string explained(const std::string& code, const std::string& runtime = "node26") {
  return tickorder({"-e", code, "--runtime", runtime}).out;
}

/// The row of the table that shows `output`.
std::string row_of(const std::string& view, const std::string& output) {
  for (std::string_view line : split_lines(view)) {
    if (has(line.substr(0, output.size() + 7), "  " + output + " ")) return std::string(line);
  }
  return "no row for " + output + " in " + view;
}

TEST_CASE("columns line up beside wide characters") {
  std::string view = explained("for (const s of ['ab', '日本語', '🦖 x', 'e\\u0301', '❤️']) console.log(s)");
  std::vector<size_t> columns;
  for (std::string_view line : split_lines(view)) {
    if (has(line, "main script")) columns.push_back(display_width(line.substr(0, line.find("main script"))));
  }
  // The number, the widest output (three characters of two columns) and the line, each with its gap.
  CHECK(columns == std::vector<size_t>(5, 5 + 8 + 6));
}

TEST_CASE("every view fits the terminal") {
  std::string code = std::string(kQuestion) + kRace +
                     "console.log('長い'.repeat(70)); clearTimeout(setTimeout(() => console.log('x'), 5));";
  std::vector<std::vector<std::string>> commands = {
      {"-e", code}, {"orders", "-e", code}, {"trace", "-e", code}, {"why", "-e", code, "start", "promise"}, {"rules"}};
  for (size_t width : {40, 57, 80, 120}) {
    for (const auto& command : commands) {
      std::string view = at_width(width, command);
      REQUIRE_FALSE(view.empty());
      for (std::string_view line : split_lines(view)) CHECK_MESSAGE(display_width(line) <= width, std::string(line));
    }
  }
}

TEST_CASE("control characters reach the terminal only through run") {
  Folder folder;
  std::string file = folder.add("a\x1b[2J.js", R"(const bad = '\x1b[31m\r\x07\x9b\u202e';
const emitter = new (require('events'))();
emitter.on(bad, () => {});
const named = { async [bad]() { console.log('one' + bad); return bad; } };
named[bad]().then(() => console.log('two' + bad));
new Promise((resolve) => { resolve(); resolve(bad); });
require('fs').stat(bad, () => console.log('three' + bad));
setImmediate(() => console.log('four' + bad)); // )"
                                               "\x1b[0m\n");
  CHECK(has(tickorder({"run", file}).out, "one\x1b[31m\r"));
  for (const char* command : {"explain", "orders", "trace", "why"}) {
    for (const char* format : {"text", "markdown", "json", "html"}) {
      std::vector<std::string> arguments = {command, file, "--format", format};
      if (arguments[0] == "why") arguments.insert(arguments.end(), {"one", "two"});
      if (arguments[0] == "why" && arguments[3] == "html") continue;
      Ran ran = tickorder(arguments);
      INFO(arguments[0], " as ", arguments[3], ": ", ran.err);
      CHECK(ran.status == 0);
      for (const char* control : {"\x1b", "\r", "\x07", "\u009b", "\u202e"}) CHECK_FALSE(has(ran.out, control));
    }
  }
}

TEST_CASE("Markdown keeps the snippet's text out of its own syntax") {
  std::string view = tickorder({"-e", "console.log('a|b ```<i>'); console.log('*c*')", "--format", "markdown"}).out;
  CHECK(has(view, "````js\n1  console.log("));
  CHECK(has(view, "| 1 | ````a\\|b ```<i>```` | 1 |"));
  CHECK(has(view, R"(straight after "a\|b \`\`\`\<i\>")"));
}

TEST_CASE("independent races are shown apart") {
  std::string view = explained(std::string(kRace) + R"(setTimeout(() => {
  console.log('between');
  console.log(Math.random() < 0.5 ? 'heads' : 'tails');
}, 100);)");
  CHECK(has(view, "Race: outputs 1 and 2 can come in 2 orders"));
  CHECK(has(view, "Race: output 4 can take 2 forms"));
  CHECK(has(view, "4 orders are possible on an ordinary machine, from 2 independent races"));
  CHECK(has(view, " 3   between"));
  CHECK(has(row_of(view, "heads"), "in this order Math.random() on line 5 is below 0.5"));
}

TEST_CASE("racing reads come in any order, and are not listed") {
  auto reads = [](int count) {
    return "for (let i = 0; i < " + std::to_string(count) + "; i++) require('fs').readFile('f', () => console.log(i))";
  };
  CHECK(has(explained(reads(4)), "outputs 1 to 4, set off by fs.readFile on line 1, come in any order. That makes 24"));
  CHECK(has(explained("for (const n of 'abc') setTimeout(() => console.log(n), Math.random() * 99)"), "in any order"));
  // With four threads, each of the first nine places has four candidates.
  CHECK(has(explained(reads(12)),
            "come in any order, except that none comes more than 3 places earlier than shown. That makes 1,572,864"));
}

TEST_CASE("an endless interval is not upset by where its output is cut") {
  std::string view =
      explained("setInterval(() => console.log('beat'), 1000); setTimeout(() => console.log('x'), 2500)");
  CHECK(has(view, "It never ends"));
  CHECK_FALSE(has(view, "A stall of 0 ms"));
}

TEST_CASE("a throw in an async function is said not to stop its caller") {
  CHECK(has(row_of(explained("async function f() { throw 1; }\nf().catch(() => {}); console.log('on')"), "on"),
            "the async function of line 1 threw, but that only rejects its promise"));
}

TEST_CASE("a second call of an executor is not blamed on the resolve of the first") {
  std::string view = explained(R"(const make = (name) => new Promise((resolve) => { console.log(name); resolve(); });
make('a');
make('b');)");
  CHECK(has(row_of(view, "b"), "line 3 calls make(), whose new Promise on line 1 runs its executor at once"));
}

TEST_CASE("a link is placed on the line where it is written") {
  std::string view = explained("const p = Promise.reject(1);\np\n  .then(() => {})\n  .catch(console.log);");
  CHECK(has(row_of(view, "1"),
            "4  microtask turn 2  .catch on line 4 waited until the rejection from line 1 had "
            "skipped .then on line 3"));
}

TEST_CASE("what never ran is traced back to its first cause") {
  std::string view = explained(R"(async function load() { await new Promise(() => {}); }
load().then(() => console.log('loaded'));
const a = Promise.resolve().then(() => b), b = Promise.resolve().then(() => a);
a.then(() => console.log('ring'));)");
  CHECK(has(view, "the promise of line 1 never settles: nothing calls its resolve or reject"));
  CHECK(has(view, "the promise of load() never settles: it is stuck at the await on line 1"));
  CHECK(has(view, "it waits, through other promises, for itself"));
}

TEST_CASE("a listener that is removed during its emit still counts as having run") {
  std::string view = explained(R"(const bus = new (require('events'))(), second = () => console.log('second');
bus.on('x', () => bus.off('x', second)).on('x', second).emit('x');)");
  CHECK(has(row_of(view, "second"), "it was removed on line 2, but emit works from a copy of the list"));
  CHECK_FALSE(has(view, "Never ran"));
}

Ran why(const std::string& code, const std::string& a, const std::string& b) {
  return tickorder({"why", "-e", code, a, b});
}

TEST_CASE("why takes whole text, part of a line, or a position") {
  std::string expected = why(kQuestion, "promise", "timeout").out;
  CHECK(has(expected, "\"promise\" (output 3) comes before \"timeout\" (output 4)"));
  CHECK(why(kQuestion, "prom", "4").out == expected);
  CHECK(why(kQuestion, "#3", "#4").out == expected);
  std::string numbers = "console.log(2); console.log(1); console.log('x')";
  CHECK(has(why(numbers, "1", "x").out, "\"1\" (output 2)"));
  CHECK(has(why(numbers, "#1", "x").out, "\"2\" (output 1)"));
}

TEST_CASE("why says when the question has it backwards, and when the lines race") {
  CHECK(has(why(kQuestion, "timeout", "promise").out, "The other way round: \"promise\""));
  CHECK(has(why(kRace, "timeout", "immediate").out, "They race: "));
  CHECK(has(why(kRace, "timeout", "immediate").out, "due when the loop starts"));
  CHECK_FALSE(has(why(std::string(kRace) + "console.log('first')", "first", "timeout").out, "They race"));
}

TEST_CASE("why names the one rule that decides") {
  CHECK(has(why(kTwoTimers, "p", "b").out, "(drain-between-callbacks)"));
  std::string sleeps = "for (const ms of [200, 100]) new Promise((r) => setTimeout(r, ms)).then(() => console.log(ms))";
  CHECK(has(why(sleeps, "100", "200").out, "(timer-waits-its-delay)"));
}

TEST_CASE("why tells apart two callbacks from one line") {
  CHECK(has(why("for (const name of 'ab') setImmediate(() => console.log(name))", "a", "b").out,
            "the immediate of line 1 that leads to \"a\" was set before the one that leads to \"b\""));
}

TEST_CASE("why shortens a long chain, and counts its silent jobs") {
  std::string view = why(R"(let p = Promise.resolve();
for (let i = 0; i < 100; i++) p = p.then(() => {});
p.then(() => console.log('late'));
queueMicrotask(() => console.log('early'));)",
                         "early", "late")
                         .out;
  CHECK(has(view, "only on turn 101, after 100 silent jobs"));
  CHECK(has(view, "89 more jobs"));
}

TEST_CASE("why looks in the other orders for a line") {
  std::string toss = "console.log(Math.random() < 0.5 ? 'heads' : 'tails'); console.log('end')";
  CHECK(has(why(toss, "tails", "end").out, "Order 2 of 2: if Math.random() on line 1 is at least 0.5"));
  CHECK(has(why(toss, "heads", "tails").err, "no order prints both"));
}

TEST_CASE("why rejects what names no line, or several") {
  std::string code = "console.log('a1'); console.log('a2');\nclearTimeout(setTimeout(() => console.log('gone'), 5))";
  for (auto [operand, message] : {std::pair("a", "give a position: #1 \"a1\", #2 \"a2\""),
                                  {"a1", "both name line 1"},
                                  {"#3", "there is no position #3: the output has 2 lines"},
                                  {"b", "no line of the output holds \"b\""},
                                  {"gone", "the 5 ms timer of line 2 never ran: cleared on line 2"}}) {
    Ran ran = why(code, "a1", operand);
    CHECK(ran.status == 2);
    CHECK_MESSAGE(has(ran.err, message), ran.err);
  }
}

TEST_CASE("why answers for the lines before a refusal, and still exits 3") {
  Ran ran = why("console.log('a'); console.log('b'); require('vm').runInNewContext('1')", "a", "b");
  CHECK(ran.status == 3);
  CHECK(has(ran.out, "comes before"));
  CHECK(has(ran.out, "Cannot tell"));
}

TEST_CASE("trace shows silent jobs and what waits") {
  std::string view = tickorder({"trace", "-e", "setTimeout(() => {}, 5);\n(async () => Promise.resolve())()"}).out;
  for (const char* part : {"2  the hidden adoption job of line 2", "3  the hidden pass-on job of line 2",
                           "waiting in timers: the 5 ms timer of line 1", "timers, iteration 2"}) {
    CHECK_MESSAGE(has(view, part), part);
  }
}

TEST_CASE("trace folds a long repeat, of steps and within a step") {
  std::string view =
      tickorder({"trace", "-e", "for (let i = 0; i < 1000; i++) setImmediate(() => console.log(i))"}).out;
  CHECK(has(view, "… 997 more actions like the last"));
  CHECK(has(view, "… 997 more steps like the last"));
  CHECK(has(view, "prints \"999\""));
  CHECK(split_lines(view).size() < 40);
}

TEST_CASE("--order picks the order that is traced") {
  std::string first = tickorder({"trace", "-e", kRace}).out;
  std::string second = tickorder({"trace", "-e", kRace, "--order", "2"}).out;
  auto timer_leads = [](const std::string& view) { return view.find("prints \"t") < view.find("prints \"i"); };
  CHECK(timer_leads(first) != timer_leads(second));
  CHECK(has(tickorder({"trace", "-e", kRace, "--order", "3"}).err, "there is no order 3"));
}

}  // namespace
}  // namespace tickorder::cli::testing
