#include "model/js/unknown/curve.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace tickorder::js {
namespace {

using Op = Curve::Op;

Curve random_curve(std::mt19937& random) {
  Curve curve;
  for (unsigned steps = random() % 6; steps > 0; --steps) {
    auto op = static_cast<Op>(random() % (static_cast<unsigned>(Op::AtMost) + 1));
    double operand =
        op == Op::ToFixed ? static_cast<double>(random() % 3) : static_cast<double>(random() % 41) / 2 - 10;
    curve = curve.then({op, op == Op::Divide && operand == 0 ? 3 : operand});
  }
  return curve;
}

TEST_CASE("a curve rounds as JavaScript does") {
  Curve round = Curve().then({Op::Round});
  CHECK(round.at(2.5) == 3);
  CHECK(round.at(-2.5) == -2);
  CHECK(round.at(0.49999999999999994) == 0);
  CHECK(Curve().then({Op::ToFixed, 2}).at(1.005) == 1);
  CHECK(fixed_text(0.5, 0) == "1");
}

TEST_CASE("every value of a curve lies within its bounds and on its stride") {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    Curve curve = random_curve(random);
    Interval values = curve.over({-20, 20});
    Curve::Spacing spacing = curve.spacing(true);
    double x = static_cast<double>(random() % 40) - 20;
    CHECK(curve.at(x) >= values.least);
    CHECK(curve.at(x) <= values.most);
    CHECK(std::abs(curve.at(x + 1) - curve.at(x)) <= spacing.gap + 1e-6);
    if (spacing.stride != 0) CHECK(std::fmod(curve.at(x) - values.least, spacing.stride) == 0);
  }
}

TEST_CASE("a threshold is the very first value that passes") {
  std::mt19937 random(2);
  for (int round = 0; round < 500; ++round) {
    Curve curve = random_curve(random);
    bool is_whole = round % 2 == 0;
    auto has_moved = [&](double x) { return curve.at(x) != curve.at(-20); };
    if (!has_moved(20)) continue;
    double threshold = first_where({-20, 20}, is_whole, has_moved);
    CHECK(has_moved(threshold));
    CHECK_FALSE(has_moved(is_whole ? threshold - 1 : std::nextafter(threshold, -20)));
  }
}

}  // namespace
}  // namespace tickorder::js
