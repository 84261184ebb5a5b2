#include "model/loop/time/readings.h"
#include "model/loop/time/busy_waits.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cmath>

namespace tickorder::loop {
namespace {

using js::Extent;
using js::Interval;
using js::Vm;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// The dates that have thirteen digits: from 2001 to 2286.
constexpr Interval kThirteenDigits{1e12, 1e13 - 1};
/// The start of 2025. What is printed may be older, since an answer may come from a run of long ago.
constexpr double kEarliestPresent = 1'735'689'600'000;
/// One nanosecond, the step of the monotonic clock.
constexpr double kTick = 1e-6;

/// A busy-wait, from one numbered reading to another.
struct Wait {
  ClockKind kind;
  uint64_t from;
  uint64_t to;
  double least;
};
constexpr size_t kWaitsKept = 16;

/// Counts the readings, to tell which of two came first and which is the latest.
struct Readings final : js::Cell {
  explicit Readings(Vm&) {}
  bool traces_all_state() const override { return true; }

  /// How long the waits between two readings took at least. The loop's clock knows that only to within a millisecond.
  double waited_between(const ClockReading& from, const ClockReading& to) const {
    double total = 0;
    uint64_t end = to.serial;
    for (auto wait = latest_waits.rbegin(); wait != latest_waits.rend(); ++wait) {
      if (wait->kind != to.kind || wait->to > end || wait->from < from.serial) continue;
      total += wait->least;
      end = wait->from;
    }
    return total;
  }

  uint64_t count = 0;
  std::vector<Wait> latest_waits;
};

}  // namespace

/// The clock knows the whole milliseconds between two readings. A monotonic gap is within one of that.
class Elapsed final : public js::Quantity {
 public:
  Elapsed(ClockReading& from, ClockReading& to) : m_from(from), m_to(to) {}

  const ClockReading& from() const { return m_from; }
  bool is_whole() const override { return m_to.is_whole(); }
  std::string_view label() const override { return {}; }
  bool can_fork() const override { return true; }

  Interval range(Vm&, Extent extent) override {
    Range whole = m_to.run.clock().difference(m_from.time, m_to.time);
    double blur = is_whole() ? 0 : 1 - kTick;
    double least = std::max(static_cast<double>(whole.least) - blur, m_tested.least);
    if (m_to.serial >= m_from.proved_from) least = std::max(least, m_from.proved_gap);
    least = std::max(least, m_to.run.state<Readings>().waited_between(m_from, m_to));
    double most = whole.most >= kUnlimitedJitter / 2 ? kInfinity : static_cast<double>(whole.most) + blur;
    most = std::max(least, std::min(most, m_tested.most));
    return {least, extent == Extent::Printed ? std::max(least, m_tested.most) : most};
  }

  bool reaches(Vm&, double threshold) override {
    double just_below = is_whole() ? threshold - 1 : std::min(threshold - kTick, std::nextafter(threshold, 0));
    std::string name = fmt::format("the time from line {} to line {}", m_from.site.line(), m_to.site.line());
    js::Branch branch{fmt::format("{} is at least {:.6g} ms", name, threshold),
                      fmt::format("{} is below {:.6g} ms", name, threshold)};
    bool is_reached = choose_claim(m_to.run, not_after(after(std::floor(threshold)), m_to.time),
                                   not_after(m_to.time, after(std::ceil(just_below))), branch);
    if (is_reached) {
      note_reached(threshold);
    } else {
      m_tested.most = just_below;
    }
    return is_reached;
  }

  bool is_awaited(Vm&) const override { return m_to.is_being_polled(); }

  void wait_for(Vm& vm, double threshold) override {
    constexpr double kLongestWait = 1e15;
    if (threshold > kLongestWait) m_to.run.hang();
    // The monotonic clock's start lay somewhere within its millisecond, and so does the end of the wait.
    double fraction = threshold - std::floor(threshold);
    Cost lateness = is_whole() ? kNoticingTick : Cost{fraction, fraction + 0.5, fraction + 1};
    m_to.run.clock().wait_until(after(std::floor(threshold)), lateness);
    m_to.take_again();
    m_tested.most = kInfinity;
    note_reached(threshold);
    std::vector<Wait>& waits = m_to.run.state<Readings>().latest_waits;
    if (waits.size() == kWaitsKept) waits.erase(waits.begin());
    waits.push_back({m_to.kind, m_from.serial, m_to.serial, threshold});
    vm.note_waited();
    m_to.run.state<BusyWaits>().has_any = true;
    if (m_to.run.recorder()) m_to.run.recorder()->busy();
  }

  void trace(js::Tracer& tracer) const override {
    tracer.visit(&m_from);
    tracer.visit(&m_to);
    js::trace_interval(tracer, m_tested);
  }

 private:
  Time after(double milliseconds) const { return m_from.time + static_cast<int64_t>(milliseconds); }

  void note_reached(double threshold) {
    m_tested.least = std::max(m_tested.least, threshold + (is_whole() ? 0 : kTick));
    if (m_tested.least <= m_from.proved_gap) return;
    m_from.proved_gap = m_tested.least;
    m_from.proved_from = m_to.serial;
  }

  ClockReading& m_from;
  ClockReading& m_to;
  Interval m_tested{0, kInfinity};
};

ClockReading::ClockReading(Run& run, ClockKind kind)
    : run(run), kind(kind), serial(++run.state<Readings>().count), site(run.vm().current_site()) {
  take_again();
}

void ClockReading::take_again() {
  time = run.clock().now();
  time.wall = is_whole();
}

bool ClockReading::is_being_polled() const { return run.vm().in_busy_wait() && serial == run.state<Readings>().count; }

Interval ClockReading::range(Vm&, Extent extent) {
  if (!is_whole()) return {kTick, kInfinity};
  return {extent == Extent::Printed ? kThirteenDigits.least : kEarliestPresent, kThirteenDigits.most};
}

std::optional<js::Quantity::Gap> ClockReading::minus(Vm& vm, Quantity& other) {
  auto* reading = dynamic_cast<ClockReading*>(&other);
  if (!reading || reading->kind != kind) return std::nullopt;
  bool is_reversed = reading->serial > serial;
  ClockReading& from = is_reversed ? *this : *reading;
  ClockReading& to = is_reversed ? *reading : *this;
  vm.spend(to.gaps.size());
  for (Elapsed* gap : to.gaps) {
    if (&gap->from() == &from) return Gap{gap, is_reversed};
  }
  return Gap{to.gaps.emplace_back(vm.make<Elapsed>(from, to)), is_reversed};
}

void ClockReading::trace(js::Tracer& tracer) const {
  for (const Elapsed* gap : gaps) tracer.visit(gap);
  tracer.visit_all(date_fields);
  if (!tracer.wants_scalars()) return;
  run.trace_time(time);
  tracer.scalar(static_cast<uint64_t>(kind));
  tracer.scalar(std::bit_cast<uint64_t>(proved_gap));
}

js::UnknownNumber* read_clock(Vm& vm, ClockKind kind) {
  return vm.make<js::UnknownNumber>(vm.make<ClockReading>(Run::of(vm), kind));
}

js::UnknownNumber* reading_behind(Vm& vm, js::Value value) {
  auto* number = js::as_unknown<js::UnknownNumber>(value);
  auto* reading = number ? dynamic_cast<ClockReading*>(number->quantity) : nullptr;
  return reading && reading->kind == ClockKind::Monotonic ? vm.make<js::UnknownNumber>(reading) : nullptr;
}

bool choose_claim(Run& run, const Claim& first, const Claim& second, const js::Branch& branch) {
  std::array alternatives{run.clock().odds(first), run.clock().odds(second)};
  size_t outcome = run.choose(ChoiceKind::Branch, alternatives, [&](Decision& decision) {
    decision.condition = decision.outcome == 0 ? branch.holds : branch.fails;
  });
  run.assume(outcome == 0 ? first : second);
  return outcome == 0;
}

js::Value Run::wall_clock() { return read_clock(m_vm, ClockKind::Wall); }

}  // namespace tickorder::loop
