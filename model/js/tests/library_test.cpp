#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "analyzer/analyzer.h"
#include "model/js/bigint.h"
#include "model/js/builtins/merge_sort.h"
#include "model/js/builtins/ordered_table.h"
#include "model/js/tests/bare_host.h"

namespace tickorder::js {
namespace {

/// The expression as text, the error that it throws, or the refusal.
std::string evaluate(const std::string& expression, Runtime runtime = kNewestNode) {
  Source source("test.js", fmt::format("try {{ print({}) }} catch (error) {{ print(error) }}", expression));
  auto program = analyzer::analyze(source, {.goal = analyzer::Goal::Script});
  BareHost host(runtime, {.steps = 40'000'000});
  try {
    bool threw = host.vm().evaluate(*program).threw();
    REQUIRE_FALSE(threw);
  } catch (const Diagnostic& diagnostic) {
    return (diagnostic.kind == Diagnostic::Kind::Limit ? "limit: " : "refused: ") + diagnostic.message;
  }
  return host.output().substr(0, host.output().size() - 1);
}

TEST_CASE("merge_sort agrees with std::stable_sort in every style") {
  std::mt19937 random(1);
  auto less = [](Value a, Value b) { return a.as_int() / 1000 < b.as_int() / 1000; };
  for (int round = 0; round < 120; ++round) {
    Values items(random() % 600);
    int period = 1 + static_cast<int>(random() % 200);
    for (int i = 0; i < static_cast<int>(items.size()); ++i) {
      items[i] = Value::integer((round % 2 ? i % period : static_cast<int>(random() % period)) * 1000 + i);
    }
    Values expected = items;
    std::stable_sort(expected.begin(), expected.end(), less);
    REQUIRE_FALSE(
        merge_sort(items, less, {.looks_for_runs = round % 5 > 0, .merges_by_power = round % 3 == 0}).threw());
    REQUIRE(items == expected);
  }
}

TEST_CASE("merge_sort keeps every item when the comparator contradicts itself") {
  std::mt19937 random(2);
  for (int round = 0; round < 100; ++round) {
    Values items(random() % 500);
    for (size_t i = 0; i < items.size(); ++i) items[i] = Value::integer(static_cast<int>(i));
    Values original = items;
    auto coin = [&](Value, Value) { return static_cast<int>(random() % 100) < round; };
    REQUIRE_FALSE(merge_sort(items, coin, {.merges_by_power = round % 2 == 0}).threw());
    std::sort(items.begin(), items.end(), [](Value a, Value b) { return a.as_int() < b.as_int(); });
    REQUIRE(items == original);
  }
}

TEST_CASE("an OrderedTable and its cursor behave as a list with tombstones does") {
  BareHost host;
  std::mt19937 random(3);
  OrderedTable table;
  OrderedTable::Cursor cursor;
  std::vector<int> list;
  size_t visited = 0;
  for (int step = 0; step < 6000; ++step) {
    int key = static_cast<int>(random() % 100);
    auto found = std::find(list.begin(), list.end(), key);
    bool is_growing = step / 500 % 2 == 0;
    if (random() % 10 < (is_growing ? 8 : 1)) {
      table.add(host.vm(), Value::real(key));
      if (found == list.end()) list.push_back(key);
    } else {
      REQUIRE(table.remove(host.vm(), Value::integer(key)) == (found != list.end()));
      if (found != list.end()) *found = -1;
    }
    if (step % 9 != 0) continue;
    while (visited < list.size() && list[visited] < 0) ++visited;
    std::optional<OrderedTable::Entry> entry = table.next(cursor);
    REQUIRE((entry ? entry->key.as_int() : -1) == (visited < list.size() ? list[visited++] : -1));
  }
}

TEST_CASE("a BigInt survives text in any radix, and rounds as a double does") {
  BareHost host;
  std::mt19937_64 random(4);
  for (int round = 0; round < 500; ++round) {
    uint64_t bits = random() >> random() % 64;
    int shift = static_cast<int>(random() % 300);
    int radix = 2 + round % 35;
    Vm& vm = host.vm();
    BigInt* big = BigInt::from_uint64(vm, bits)
                      ->apply(vm, Operator::ShiftLeft, *BigInt::from_int64(vm, shift))
                      .value()
                      .as_bigint();
    REQUIRE(big->to_double() == std::ldexp(static_cast<double>(bits), shift));
    REQUIRE(std::is_eq(BigInt::from_digits(vm, to_utf16(big->to_string(vm, radix)), radix)->compare(*big)));
  }
}

TEST_CASE("what would be too large ends quickly") {
  CHECK(evaluate("new Array(2 ** 32 - 1).join()") == "RangeError: Invalid string length");
  CHECK(evaluate("'x'.repeat(1e9)") == "RangeError: Invalid string length");
  CHECK(evaluate("'x'.repeat(1e9)", Runtime::Node12) == "limit: a string of more than 67108864 characters");
  CHECK(evaluate("'x'.repeat(2 ** 26).length") == "67108864");
  CHECK(evaluate("''.padEnd(2 ** 26 + 1)") == "limit: a string of more than 67108864 characters");
  CHECK(evaluate("new Array(2 ** 24 + 1).toReversed()") == "limit: a list of more than 16777216 items");
  CHECK(evaluate("[].indexOf.call({length: 2 ** 53 - 1}, 0, 2 ** 40)").starts_with("limit"));
  CHECK(evaluate("new ArrayBuffer(2 ** 28 + 1)") == "limit: an ArrayBuffer of more than 268435456 bytes");
  CHECK(evaluate("1n << 1048575n > 0") == "true");
  CHECK(evaluate("1n << 1048576n") == "limit: a BigInt of more than 1048576 bits");
  CHECK(evaluate("2n ** 2n ** 40n") == "RangeError: Maximum BigInt size exceeded");
  CHECK(evaluate("JSON.parse('['.repeat(1001) + ']'.repeat(1001)).length") == "1");
  CHECK(evaluate("JSON.parse('['.repeat(1002))") == "limit: data nested more than 1000 deep");
  CHECK(evaluate("/^(a+)+$/.test('a'.repeat(50) + 'b')") == "limit: a regular expression that backtracks too much");
}

TEST_CASE("a pattern is refused only where PCRE2 may differ from V8") {
  CHECK(evaluate("/(?:(a)|b)+/.test('ab')") == "true");
  CHECK(evaluate("/(?:(a)|b)+/.exec('x')") == "null");
  CHECK(evaluate("/(?:(a)|b)+/.exec('ab')") ==
        "refused: a regular expression with an optional capture inside a repeated group");
  CHECK(evaluate("/(a*)*/.exec('b')") ==
        "refused: a regular expression with a repeated or optional group that can match nothing");
  CHECK(evaluate("/(?<=a+)b/.source") == "(?<=a+)b");
  CHECK(evaluate("/(?<=a+)b/.test('ab')") == "refused: a regular expression with a lookbehind of varying length");
  CHECK(evaluate("/./u.test('\\ud800')") ==
        "refused: a regular expression with the u flag, on text with a lone surrogate");
  CHECK(evaluate("/[a--b]/v") == "refused: a regular expression with set notation");
}

TEST_CASE("a digit that depends on V8's own arithmetic is never printed") {
  CHECK(evaluate("Math.sin(Math.PI / 2)") == "1");
  CHECK(evaluate("Math.sinh(1)") == "‹≈1.1752011936438›");
  CHECK(evaluate("10 ** -5") == "0.00001");
  CHECK(evaluate("10 ** -5", Runtime::Node22) == "‹≈1e-05›");
}

TEST_CASE("what needs Intl's data is refused") {
  CHECK(evaluate("'é'.localeCompare('f')") == "refused: localeCompare of text that is not printable ASCII");
  CHECK(evaluate("(1).toLocaleString('de')") == "refused: toLocaleString with options, or a locale other than en-US");
}

}  // namespace
}  // namespace tickorder::js
