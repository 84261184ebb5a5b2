#include "model/loop/clock.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace tickorder::loop {
namespace {

constexpr Cost kBrief{0.01, 0.1, 0.3};

TEST_CASE("a short timer may or may not be due, and a long one needs a stall") {
  Clock clock(3);
  Time set = clock.now();
  clock.pass(kBrief);
  Time checked = clock.now();
  CHECK(clock.odds(not_after(set + 1, checked)).stall == 0);
  CHECK(clock.odds(before(checked, set + 1)).stall == 0);
  CHECK(clock.odds(not_after(set + 3, checked)).stall == 2);
  CHECK_FALSE(clock.is_possible(not_after(set + 1000, checked)));
  CHECK(clock.relied_on_costs());
}

TEST_CASE("a decision binds the later ones") {
  Clock clock(3);
  Time set = clock.now();
  clock.pass(kBrief);
  REQUIRE(clock.assume(not_after(set + 1, clock.now())));
  clock.pass(kBrief);
  CHECK(clock.is_sure(not_after(set + 1, clock.now())));
  CHECK_FALSE(clock.assume(before(clock.now(), set + 1)));
}

TEST_CASE("stalls come out of one budget") {
  Clock clock(3);
  auto takes_three = [&] {
    Time start = clock.now();
    clock.pass(kBrief);
    return not_after(start + 3, clock.now());
  };
  REQUIRE(clock.assume(takes_three()));
  CHECK_FALSE(clock.is_possible(takes_three()));
}

TEST_CASE("waiting for what finished long ago keeps the time that has passed") {
  Clock clock(3);
  Time submitted = clock.now();
  clock.wait_until(submitted + 50, kBrief);
  clock.wait_for(submitted, kBrief);
  CHECK(clock.difference(submitted, clock.now()).least == 50);
}

TEST_CASE("whatever a real clock does within the costs needs no stall") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    auto between = [&](double least, double most) { return std::uniform_real_distribution(least, most)(random); };
    Clock clock(0);
    double real = between(0, 0.99);
    std::vector<std::pair<Time, int64_t>> readings;
    for (int step = 0; step < 40; ++step) {
      Cost cost{between(0, 0.5), 0.5, between(0.5, 2)};
      clock.pass(cost);
      real += between(cost.least, cost.most);
      readings.emplace_back(clock.now(), std::floor(real));

      auto [time, value] = readings[random() % readings.size()];
      auto delay = static_cast<int64_t>(random() % 8);
      if (random() % 4 == 0) {
        clock.wait_until(time + delay, kBrief);
        auto deadline = static_cast<double>(value + delay);
        if (deadline > real) real = deadline + between(0, kBrief.most);
        continue;
      }
      auto [other, other_value] = readings[random() % readings.size()];
      Claim claim = not_after(time + delay, other);
      if (value + delay > other_value) claim = claim.negated();
      REQUIRE(clock.odds(claim).stall == 0);
      REQUIRE(clock.assume(claim));
    }
  }
}

}  // namespace
}  // namespace tickorder::loop
