// Loops that only pass time. analyzer/bytecode/idle_loops.h finds them.

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/series.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/unknown.h"

namespace tickorder::js::ops {
namespace {

using analyzer::CountedLoop;
using Test = CountedLoop::Test;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// A shorter loop takes no time worth telling the host of.
constexpr double kFewestSkipped = 1000;

/// Whether whole numbers up to it, and their differences, are exact.
bool is_safe(double number) { return std::fabs(number) <= 0x1p53 - 1 && std::trunc(number) == number; }

/// How many more times the test passes, if that can be told. `value` is what it will see next.
std::optional<double> rounds_left(Test test, double value, double step, double bound) {
  if (test == Test::NotEqual) {
    bool is_reached = is_safe(bound) && is_safe(bound - value) && std::fmod(bound - value, step) == 0;
    return is_reached && (bound - value) / step >= 0 ? std::optional((bound - value) / step) : std::nullopt;
  }
  if (test == Test::Greater || test == Test::GreaterEqual) {
    return rounds_left(test == Test::Greater ? Test::Less : Test::LessEqual, -value, -step, -bound);
  }
  double last = test == Test::Less ? std::ceil(bound) - 1 : std::floor(bound);
  if (!(value <= last)) return 0;
  // Adding 1 to 2^53 leaves it as it is.
  if (step <= 0 || bound == kInfinity || (step == 1 && bound > 0x1p53)) return kInfinity;
  if (!is_safe(last) || !is_safe(last - value)) return std::nullopt;
  return (last - value - std::fmod(last - value, step)) / step + 1;
}

std::optional<double> counter_after(double rounds, const CountedLoop& loop, size_t index, const Value* counters) {
  const CountedLoop::Counter& counter = loop.counters[index];
  double value = counters[index].as_number();
  if (!counter.sums) {
    double change = counter.step * rounds;
    return is_safe(value) && is_safe(change) && is_safe(value + change) ? std::optional(value + change) : std::nullopt;
  }
  double first = counters[0].as_number() + counter.offset;
  double step = loop.counters[0].step;
  if (value < 0 || std::trunc(value) != value || first < 0 || step < 0) return std::nullopt;
  return add_series(value, static_cast<uint64_t>(first), static_cast<uint64_t>(step), static_cast<uint64_t>(rounds));
}

}  // namespace

Result<> watch_loop(Vm& vm, Frame& frame) {
  frame.a() = Value::real(static_cast<double>(vm.interpreter().activity()));
  return {};
}

Result<> test_quiet(Vm& vm, Frame& frame) {
  frame.a() = Value::boolean(frame.b().as_real() == static_cast<double>(vm.interpreter().activity()));
  return {};
}

Result<> hang(Vm& vm, Frame&) {
  vm.host().hang();
  return {};
}

/// Leaves the last round to run as usual, so that all else that the loop assigns gets its final value.
Result<> skip_rounds(Vm& vm, Frame& frame) {
  const CountedLoop& loop = frame.code().counted_loops[frame.pc->c];
  Value* counters = &frame.a() + 1;
  bool are_numbers = std::all_of(&frame.a(), counters + loop.counters.size(), [](Value v) { return v.is_number(); });
  if (!are_numbers || !is_safe(counters[0].as_number())) return {};
  std::optional<double> rounds =
      rounds_left(loop.test, counters[0].as_number() + loop.test_offset, loop.counters[0].step, frame.a().as_number());
  if (!rounds || *rounds <= kFewestSkipped) return {};
  if (*rounds == kInfinity) vm.host().hang();

  Values finals;
  for (size_t i = 0; i < loop.counters.size(); ++i) {
    std::optional<double> value = counter_after(*rounds - 1, loop, i, counters);
    if (!value) return {};
    finals.push_back(Value::number(*value));
  }
  std::copy(finals.begin(), finals.end(), counters);
  vm.host().spin(*rounds - 1);
  return {};
}

Result<> count_waits(Vm& vm, Frame& frame) {
  frame.a() = Value::integer(vm.interpreter().waits());
  return {};
}

Result<> blur(Vm& vm, Frame& frame) {
  Value& value = frame.a();
  if (!value.is_number() && !(value.is_unknown() && is_unknown_number(value))) {
    vm.refuse("a value other than a number that builds up during a busy-wait");
  }
  if (frame.flag() && value.is_int()) {
    value = unknown_number(vm, "count", value.as_int(), kInfinity, true);
  } else if (frame.flag()) {
    value = TRY(apply(vm, Operator::Add, value, unknown_number(vm, "count", 0, kInfinity, true)));
  } else {
    value = unknown_number(vm, "total", -kInfinity, kInfinity, false);
  }
  return {};
}

}  // namespace tickorder::js::ops
