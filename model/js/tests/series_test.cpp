#include "model/js/interpreter/series.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace tickorder::js {
namespace {

TEST_CASE("the sum of the first billion numbers rounds as it does in Node") {
  CHECK(add_series(0, 0, 1, 1'000'000'000) == 499999999067109000.0);
}

TEST_CASE("a series in one step equals its terms added one by one") {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    double start = static_cast<double>(random() >> (5 + random() % 30));
    uint64_t first = random() >> (20 + random() % 40);
    uint64_t step = random() % 1000;
    uint64_t count = random() % 20'000;
    double expected = start;
    for (uint64_t i = 0; i < count; ++i) expected += static_cast<double>(first + i * step);
    CAPTURE(trial);
    CHECK(add_series(start, first, step, count) == expected);
  }
}

TEST_CASE("a sum too large to follow is left to the loop") { CHECK_FALSE(add_series(0, 0, 1, uint64_t{1} << 52)); }

}  // namespace
}  // namespace tickorder::js
