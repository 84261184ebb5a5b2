#include <cmath>

#include "model/loop/time/readings.h"
#include "model/loop/time_api.h"

namespace tickorder::loop {
namespace {

/// Past this, Node and browsers each do something else with a delay.
constexpr double kLongestDelay = INT32_MAX;

/// The most values of one delay that are tried in turn. Few of them print differently.
constexpr size_t kMostDelays = 2048;

/// A draw decided a timer's delay, so a test of the draw is also a claim about the timer's deadline.
class TimerTie final : public js::Tie {
 public:
  TimerTie(Run& run, js::Curve delay, Time start, Time deadline)
      : m_run(run), m_delay(std::move(delay)), m_start(start), m_deadline(deadline) {}

  bool choose(js::Vm&, js::Interval below, js::Interval above, const js::Branch& branch) override {
    bool is_rising = m_delay.at(below.least) < m_delay.at(above.most);
    return choose_claim(m_run, claim(above.least, is_rising), claim(below.most, !is_rising), branch);
  }

  void trace(js::Tracer& tracer) const override {
    if (!tracer.wants_scalars()) return;
    m_delay.trace(tracer);
    m_run.trace_time(m_start);
    m_run.trace_time(m_deadline);
  }
  bool traces_all_state() const override { return true; }

 private:
  /// The delay is at least, or at most, what this value of the draw gives.
  Claim claim(double draw, bool is_at_least) const {
    Time bound = m_start + static_cast<int64_t>(m_delay.at(draw));
    return is_at_least ? not_after(bound, m_deadline) : not_after(m_deadline, bound);
  }

  Run& m_run;
  js::Curve m_delay;
  Time m_start;
  Time m_deadline;
};

}  // namespace

Delay unknown_delay(js::Vm& vm, Time start, js::Value delay, int64_t shortest) {
  js::Value whole = js::unknown_round(vm, js::unknown_to_number(vm, delay.as_unknown()), js::Rounding::Trunc);
  whole = js::unknown_max(vm, whole, js::Value::number(static_cast<double>(shortest)));
  js::NumberRange range = js::range_of(vm, whole);
  if (range.most > kLongestDelay) js::refuse_unknown(vm, "a timer whose delay is", delay);

  // The clock can hold a delay only as a plain range that depends on nothing else. Any other is forked over.
  auto* number = js::as_unknown<js::UnknownNumber>(whole);
  auto* draw = number ? dynamic_cast<js::Draw*>(number->quantity) : nullptr;
  if (!draw || !draw->can_fork() || draw->tie || number->spacing().gap > 1) {
    std::optional<double> value = js::resolve(vm, whole, kMostDelays);
    if (!value)
      js::refuse_unknown(vm, draw && draw->tie ? "a second timer whose delay is the same" : "a timer whose delay is",
                         delay);
    auto milliseconds = static_cast<int64_t>(*value);
    return {start + milliseconds, milliseconds, milliseconds};
  }
  Run& run = Run::of(vm);
  auto least = static_cast<int64_t>(range.least);
  auto most = static_cast<int64_t>(range.most);
  Time deadline = run.clock().sometime_after(start, least, most);
  draw->tie = vm.make<TimerTie>(run, number->curve, start, deadline);
  return {deadline, least, most};
}

}  // namespace tickorder::loop
