#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "model/js/bigint.h"
#include "model/js/builtins/merge_sort.h"
#include "model/js/builtins/ordered_table.h"
#include "model/js/tests/evaluate.h"

namespace tickorder::js {
namespace {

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

TEST_CASE("strings that share their units keep their own contents through collections") {
  BareHost host(kNewestNode, {.collect_always = true});
  Vm& vm = host.vm();
  std::mt19937 random(5);
  Array* strings = vm.array({vm.string(u"the first string is long enough to be shared")});
  host.keep(strings);
  std::vector<std::u16string> expected{std::u16string(strings->elements()[0].as_string()->view())};
  for (int step = 0; step < 1500; ++step) {
    size_t from = random() % expected.size();
    String* made = strings->elements()[from].as_string();
    std::u16string text = expected[from];
    if (random() % 3 == 0 || text.size() > 2000) {
      size_t start = random() % (text.size() / 2 + 1);
      size_t length = text.size() - start - random() % 2 * (text.size() / 8);
      made = vm.substring(made, made->view().substr(start, length));
      text = text.substr(start, length);
    } else {
      std::u16string added = random() % 9 == 0 ? text : to_utf16(std::to_string(step));
      made = vm.concat(made, added == text ? made : vm.string(added)).value();
      text += added;
    }
    size_t to = random() % 8;
    to < expected.size() ? void(strings->elements()[to] = made) : strings->push(vm, made);
    (to < expected.size() ? expected[to] : expected.emplace_back()) = text;
    vm.collect_if_due();
    size_t read = random() % expected.size();
    REQUIRE(to_utf8(strings->elements()[read].as_string()->view()) == to_utf8(expected[read]));
  }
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
