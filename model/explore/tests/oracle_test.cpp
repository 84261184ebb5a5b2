#include "model/explore/oracle.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace tickorder::explore {
namespace {

using Texts = std::vector<std::string>;

std::string text_of(const loop::Outcome& outcome) {
  std::string text = outcome.text(loop::Stream::Stdout);
  std::erase(text, '\n');
  return text;
}

/// In the snippet, `log` prints a line.
struct Asked {
  explicit Asked(const std::string& code, const Options& options = {})
      : snippet(Source("test.js", "const log = console.log;\n" + code), loop::Language::JavaScript),
        oracle(snippet, options),
        answer(oracle.explore()) {}

  /// Each order's lines run together, sorted.
  Texts texts() const {
    Texts texts;
    for (const Order& order : answer.orders) texts.push_back(text_of(order.outcome));
    std::ranges::sort(texts);
    return texts;
  }
  Verdict verdict() const { return oracle.stability(answer).verdict; }
  const loop::Outcome& first() const { return answer.orders.front().outcome; }

  loop::Snippet snippet;
  Oracle oracle;
  Answer answer;
};

/// For lines of one letter.
class Letters final : public Expectation {
 public:
  explicit Letters(std::string letters) : m_letters(std::move(letters)) {}
  void restart() override { m_read = 0; }
  bool read(const loop::Line& line) override {
    if (m_read == m_letters.size() || line.text[0] != m_letters[m_read]) return false;
    ++m_read;
    return true;
  }
  bool is_met() override { return m_read == m_letters.size(); }
  size_t progress() const override { return m_read; }
  uint64_t state() const override { return m_read; }

 private:
  std::string m_letters;
  size_t m_read = 0;
};

std::string nested_calls(std::mt19937& random, char& letter, char last) {
  constexpr std::array kCalls = {"setTimeout(() => {{ {} }}, 0);",  "setTimeout(() => {{ {} }}, 2);",
                                 "setImmediate(() => {{ {} }});",   "process.nextTick(() => {{ {} }});",
                                 "queueMicrotask(() => {{ {} }});", "require('fs').stat('.', () => {{ {} }});"};
  std::string code;
  while (letter <= last && (code.empty() || random() % 3 != 0)) {
    std::string body = fmt::format("log('{}');", letter++);
    if (random() % 2 == 0) body += nested_calls(random, letter, last);
    code += fmt::format(fmt::runtime(kCalls[random() % kCalls.size()]), body);
  }
  return code;
}

std::string random_snippet(unsigned seed) {
  std::mt19937 random(seed);
  char letter = 'a';
  return nested_calls(random, letter, 'e');
}

TEST_CASE("the three verdicts") {
  std::string pair = "setTimeout(log, 0, 't'); setImmediate(log, 'i');";
  CHECK(Asked(pair).texts() == Texts{"it", "ti"});
  CHECK(Asked(pair).verdict() == Verdict::Racy);
  CHECK(Asked("require('fs').stat('.', () => { " + pair + " });").verdict() == Verdict::Fixed);

  Asked distant("setTimeout(log, 1000, 't'); setImmediate(log, 'i');");
  Stability stability = distant.oracle.stability(distant.answer);
  CHECK(stability.verdict == Verdict::Stable);
  REQUIRE(stability.upset);
  CHECK(text_of(stability.upset->outcome) == "ti");
  CHECK(stability.upset->stall >= 990);
  CHECK(stability.upset->stall < 1000);
}

TEST_CASE("the jitter widens the set of orders") {
  std::string code = "setTimeout(log, 10, 't'); setImmediate(log, 'i');";
  CHECK(Asked(code).texts() == Texts{"it"});
  CHECK(Asked(code, {.jitter = 10}).texts() == Texts{"it", "ti"});
  CHECK(Asked(code, {.jitter = std::nullopt}).texts() == Texts{"it", "ti"});
}

TEST_CASE("choices that cannot change the output make one order") {
  CHECK(Asked("(function next(n) { n ? setTimeout(next, 0, n - 1) : log('done'); })(1000);").texts() == Texts{"done"});
  CHECK(Asked("const { readFile } = require('fs/promises');"
              "Promise.all(Array.from({ length: 50 }, (_, i) => readFile('f' + i))).then((all) => log(all.length));")
            .texts() == Texts{"50"});
}

TEST_CASE("independent races are counted and shown apart") {
  Asked asked(
      "for (let i = 1; i <= 8; i++) setTimeout(() => setImmediate(() => {"
      "  setTimeout(log, 0, 't'); setImmediate(log, 'i'); }), i * 100);");
  CHECK(asked.answer.count == 256);
  CHECK(asked.answer.is_counted);
  CHECK_FALSE(asked.answer.complete);
  CHECK(asked.answer.races.size() == 8);
}

TEST_CASE("a search that stops early claims nothing of the lines that it did not vary") {
  Asked asked("log('start'); for (let i = 0; i < 10; i++) setTimeout(log, Math.random() * 1000, i);");
  CHECK_FALSE(asked.answer.is_counted);
  REQUIRE(asked.answer.races.size() == 1);
  CHECK(asked.answer.races[0].is_partial);
  CHECK(asked.answer.races[0].begin == 1);
  CHECK(asked.answer.races[0].end == 11);
}

TEST_CASE("a program that never ends is answered with its output so far") {
  for (const char* forever : {"while (true) {}", "(function again() { process.nextTick(again); })();",
                              "(function again() { Promise.resolve().then(again); })();"}) {
    CAPTURE(forever);
    Asked asked(std::string("log('a'); setTimeout(log, 0, 'starved');") + forever);
    CHECK(asked.first().end == loop::End::Endless);
    CHECK(text_of(asked.first()) == "a");
  }
}

TEST_CASE("an endless output that is cut at another round is no other order") {
  Asked asked("setInterval(log, 1000, 'b'); setTimeout(log, 2500, 'o');");
  CHECK(asked.first().end == loop::End::Endless);
  std::optional<Order> upset = asked.oracle.stability(asked.answer).upset;
  REQUIRE(upset);
  CHECK(upset->stall > 400);
}

TEST_CASE("each listed order replays, and the search for one answer agrees with the list") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::string code = random_snippet(seed);
    CAPTURE(code);
    Asked asked(code, {.max_orders = 200});
    REQUIRE(asked.answer.complete);
    for (const Order& order : asked.answer.orders) {
      CHECK(asked.oracle.explain(order.path).outcome.lines == order.outcome.lines);
    }
    Texts listed = asked.texts();
    std::mt19937 random(seed);
    for (int attempt = 0; attempt < 6; ++attempt) {
      std::string guess = listed[random() % listed.size()];
      std::swap(guess[random() % guess.size()], guess[random() % guess.size()]);
      Letters letters(guess);
      CHECK_MESSAGE(asked.oracle.find(letters).found == std::ranges::binary_search(listed, guess), guess);
    }
  }
}

TEST_CASE("more jitter loses no order, and `fixed` holds under any") {
  for (unsigned seed = 100; seed < 160; ++seed) {
    std::string code = random_snippet(seed);
    CAPTURE(code);
    Asked usual(code, {.max_orders = 200});
    Texts unlimited = Asked(code, {.jitter = std::nullopt, .max_orders = 200}).texts();
    CHECK(std::ranges::includes(usual.texts(), Asked(code, {.jitter = 0, .max_orders = 200}).texts()));
    CHECK(std::ranges::includes(unlimited, usual.texts()));
    if (usual.verdict() == Verdict::Fixed) CHECK(unlimited.size() == 1);
  }
}

}  // namespace
}  // namespace tickorder::explore
