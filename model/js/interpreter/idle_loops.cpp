// Loops that only pass time. analyzer/bytecode/idle_loops.h finds them.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "model/js/builtins/sizes.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/series.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/unknown/cells.h"

namespace tickorder::js::ops {
namespace {

using analyzer::Blurring;
using analyzer::CountedLoop;
using Test = CountedLoop::Test;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// A shorter loop is quicker to run than to skip.
constexpr double kFewestSkipped = 50;
/// Up to this many, a sum of unknown numbers is followed round by round, which keeps its bounds.
constexpr double kMostUnknownTerms = 20'000;

/// What a loop worked out in rounds that were skipped. It can be passed on, and any use of it is refused.
class Uncomputed final : public Quantity {
 public:
  explicit Uncomputed(uint32_t line) : m_line(line) {}

  Interval range(Vm& vm, Extent) override {
    reach_limit(vm, fmt::format("the number that the loop on line {} computes takes more than {} steps to find", m_line,
                                vm.limits().steps));
  }
  bool is_whole() const override { return false; }
  std::string_view label() const override { return "total"; }
  void trace(Tracer& tracer) const override { tracer.scalar(m_line); }

 private:
  uint32_t m_line;
};

bool is_any_number(Value value) { return value.is_number() || as_unknown<UnknownNumber>(value); }

/// Whether whole numbers up to it, and their differences, are exact.
bool is_safe(double number) { return std::fabs(number) <= 0x1p53 - 1 && std::trunc(number) == number; }

/// How many more times the test passes, if that can be told. `value` is what it will see next.
std::optional<double> rounds_left(Test test, double value, double step, double bound) {
  if (test == Test::NotMultiple) {
    bool is_reached = step == 1 && value >= 0 && bound >= 1 && is_safe(bound);
    return is_reached ? std::optional(std::fmod(bound - std::fmod(value, bound), bound)) : std::nullopt;
  }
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

/// Whether skipping rounds loses nothing that running them could find within the limit.
bool may_lose(Vm& vm, Value irregular, double rounds, const CountedLoop& loop) {
  if (!is_any_number(irregular) || is_unknown_bigint(irregular)) return false;
  if (irregular.is_unknown()) return rounds > kMostUnknownTerms;
  // Two rounds have been run, and one is left to be.
  return (rounds + 3) * (1 + loop.calls) >= static_cast<double>(vm.limits().steps);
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
  Value bound = std::exchange(frame.a(), Value::boolean(false));
  if (!bound.is_number() || !counters[0].is_number() || !is_safe(counters[0].as_number())) return {};
  std::optional<double> rounds =
      rounds_left(loop.test, counters[0].as_number() + loop.test_offset, loop.counters[0].step, bound.as_number());
  if (!rounds || *rounds <= kFewestSkipped) return {};
  for (size_t i = 0; i < loop.counters.size(); ++i) {
    if (!(loop.counters[i].is_irregular ? may_lose(vm, counters[i], *rounds, loop) : counters[i].is_number()))
      return {};
  }
  if (*rounds == kInfinity) vm.host().hang();

  Values finals(counters, counters + loop.counters.size());
  for (size_t i = 0; i < loop.counters.size(); ++i) {
    if (loop.counters[i].is_irregular) continue;
    std::optional<double> value = counter_after(*rounds - 1, loop, i, counters);
    if (!value) return {};
    finals[i] = Value::number(*value);
  }
  std::copy(finals.begin(), finals.end(), counters);
  vm.host().spin({*rounds - 1, frame.linked->skipped_rounds, loop.calls > 0 || loop.has_irregular_counter()});
  frame.linked->skipped_rounds += *rounds - 1;
  frame.a() = Value::boolean(true);
  return {};
}

Result<> count_waits(Vm& vm, Frame& frame) {
  frame.a() = Value::integer(vm.interpreter().waits());
  return {};
}

Result<> blur(Vm& vm, Frame& frame) {
  Value& value = frame.a();
  auto blurring = static_cast<Blurring>(frame.flag());
  if (!is_any_number(value)) vm.refuse("a value other than a number that builds up during a busy-wait");
  if (blurring == Blurring::Uncomputed && value.is_number()) {
    value = vm.make<UnknownNumber>(vm.make<Uncomputed>(vm.current_site().line()));
  } else if (blurring == Blurring::Count && value.is_int()) {
    value = unknown_number(vm, "count", value.as_int(), kInfinity, true);
  } else if (blurring == Blurring::Count) {
    value = TRY(apply(vm, Operator::Add, value, unknown_number(vm, "count", 0, kInfinity, true)));
  } else {
    value = bounded_number(vm, "total", {-kInfinity, kInfinity}, false);
  }
  return {};
}

}  // namespace tickorder::js::ops
