// The hours, minutes and seconds of clock readings. Those of the first are free, and later ones must agree with them.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/loop/time/readings.h"

namespace tickorder::loop {
namespace {

using js::Extent;
using js::Interval;
using js::Quantity;
using js::Vm;
using js::calendar::Field;
using js::calendar::kFieldFacts;

constexpr int64_t kSecondLength = 1000;
/// Readings that are further apart are not assumed to lie in one minute.
constexpr int64_t kHalfMinute = 30 * kSecondLength;
constexpr Interval kPresentYears{2025, 2286};
constexpr Interval kPrintedYears{2001, 2286};

struct Calendar final : js::Cell {
  explicit Calendar(Vm& vm) : run(Run::of(vm)) {}

  void trace(js::Tracer& tracer) const override {
    tracer.visit(first);
    tracer.visit(counted_from);
    tracer.visit_all(tested_seconds);
    tracer.scalar(is_millisecond_tested ? 1 : 0);
    if (counted_from && tracer.wants_scalars()) run.trace_time(next_second);
  }
  bool traces_all_state() const override { return true; }

  Run& run;
  /// The first reading that was asked for a field.
  ClockReading* first = nullptr;
  /// The one reading from which seconds are counted, and when its second ends.
  ClockReading* counted_from = nullptr;
  Time next_second;
  /// The seconds that a test has narrowed. Each is a Second.
  std::vector<Quantity*> tested_seconds;
  bool is_millisecond_tested = false;
};

double in_seconds(int64_t milliseconds) { return static_cast<double>(milliseconds) / kSecondLength; }

std::string name_of(const js::calendar::FieldFacts& facts, const ClockReading& reading) {
  return fmt::format("the {} on line {}", facts.label, reading.site.line());
}

/// Whether they are close enough to be taken to lie in one minute. If so, the answer says that it does.
bool assume_same_minute(const ClockReading& a, const ClockReading& b) {
  const Clock& clock = a.run.clock();
  if (std::max(clock.ordinary_gap(a.time, b.time), clock.ordinary_gap(b.time, a.time)) > kHalfMinute) return false;
  a.run.add_assumption("the clock does not pass into a new minute while the snippet runs");
  return true;
}

/// How many new seconds began between the reading that they are counted from and a later one.
class SecondsPassed final : public Quantity {
 public:
  SecondsPassed(const Calendar& calendar, ClockReading& to) : m_calendar(calendar), m_to(to) {}

  bool is_whole() const override { return true; }
  std::string_view label() const override { return {}; }
  bool can_fork() const override { return true; }
  bool is_awaited(Vm&) const override { return m_to.is_being_polled(); }

  Interval range(Vm&, Extent extent) override {
    Range past = m_to.run.clock().difference(m_calendar.next_second, m_to.time);
    auto seconds = [](int64_t milliseconds) {
      return std::clamp(std::floor(in_seconds(milliseconds)) + 1, 0.0, kMost);
    };
    return {seconds(past.least), extent == Extent::Printed ? kMost : seconds(past.most)};
  }

  bool reaches(Vm&, double threshold) override {
    std::string change = fmt::format("getSeconds() goes up from line {} to line {}",
                                     m_calendar.counted_from->site.line(), m_to.site.line());
    Claim claim = not_after(start_of(threshold), m_to.time);
    return choose_claim(
        m_to.run, claim, claim.negated(),
        {fmt::format("{} by at least {}", change, threshold), fmt::format("{} by less than {}", change, threshold)});
  }

  void wait_for(Vm& vm, double threshold) override {
    if (threshold * kSecondLength > kHalfMinute) vm.refuse("a wait on getSeconds() of more than half a minute");
    m_to.run.clock().wait_until(start_of(threshold), kNoticingTick);
    m_to.take_again();
    vm.note_waited();
  }

  void trace(js::Tracer& tracer) const override { tracer.visit(&m_to); }

 private:
  static constexpr double kMost = kFieldFacts[Field::kSecond].most;

  Time start_of(double second) const {
    return m_calendar.next_second + (static_cast<int64_t>(second) - 1) * kSecondLength;
  }

  const Calendar& m_calendar;
  ClockReading& m_to;
};

/// A run may test either the values of seconds, or how far they are from one reading's. The two are not related.
class Second final : public js::Draw {
 public:
  Second(ClockReading& reading, const js::calendar::FieldFacts& facts)
      : Draw(facts.label, name_of(facts, reading), {facts.least, facts.most}, true), m_reading(reading) {}

  bool can_fork() const override {
    const Calendar& calendar = m_reading.run.state<Calendar>();
    if (calendar.counted_from || m_reading.is_being_polled()) return false;
    return (calendar.first == &m_reading || !calendar.is_millisecond_tested) && allowed_by_others();
  }

  Interval range(Vm& vm, Extent extent) override {
    std::optional<Interval> allowed = extent == Extent::Possible ? allowed_by_others() : std::nullopt;
    return allowed.value_or(Draw::range(vm, extent));
  }

  bool reaches(Vm& vm, double threshold) override {
    narrow_to(range(vm, Extent::Possible));
    std::vector<Quantity*>& tested = m_reading.run.state<Calendar>().tested_seconds;
    if (std::ranges::find(tested, this) == tested.end()) tested.push_back(this);
    return Draw::reaches(vm, threshold);
  }

  std::optional<Gap> minus(Vm& vm, Quantity& other) override {
    auto* second = dynamic_cast<Second*>(&other);
    if (!second) return std::nullopt;
    bool is_reversed = second->m_reading.serial > m_reading.serial;
    ClockReading& from = is_reversed ? m_reading : second->m_reading;
    ClockReading& to = is_reversed ? second->m_reading : m_reading;
    Calendar& calendar = from.run.state<Calendar>();
    auto is_start = [&](Quantity* tested) { return &static_cast<Second*>(tested)->m_reading == &from; };
    if (calendar.is_millisecond_tested || !std::ranges::all_of(calendar.tested_seconds, is_start)) return std::nullopt;
    if ((calendar.counted_from && calendar.counted_from != &from) || !assume_same_minute(from, to)) return std::nullopt;
    if (!calendar.counted_from) calendar.next_second = from.run.clock().sometime_after(from.time, 1, kSecondLength);
    calendar.counted_from = &from;
    return Gap{vm.make<SecondsPassed>(calendar, to), is_reversed};
  }

  void trace(js::Tracer& tracer) const override {
    Draw::trace(tracer);
    tracer.visit(&m_reading);
  }

 private:
  /// The values that agree with the tests of the other seconds. Empty if they need not lie in one minute.
  std::optional<Interval> allowed_by_others() const {
    Vm& vm = m_reading.run.vm();
    Interval allowed = tested_range();
    for (Quantity* tested : m_reading.run.state<Calendar>().tested_seconds) {
      const auto& other = *static_cast<Second*>(tested);
      if (&other == this) continue;
      vm.spend(1);
      if (!assume_same_minute(other.m_reading, m_reading)) return std::nullopt;
      Range gap = m_reading.run.clock().difference(other.m_reading.time, m_reading.time);
      allowed.least = std::max(allowed.least, other.tested_range().least + std::floor(in_seconds(gap.least)));
      allowed.most = std::min(allowed.most, other.tested_range().most + std::ceil(in_seconds(gap.most)));
    }
    return allowed.least <= allowed.most ? std::optional(allowed) : std::nullopt;
  }

  ClockReading& m_reading;
};

/// That of the first reading. It is free unless the run depends on when a new second begins.
class Millisecond final : public js::Draw {
 public:
  Millisecond(Calendar& calendar, const js::calendar::FieldFacts& facts)
      : Draw(facts.label, name_of(facts, *calendar.first), {facts.least, facts.most}, true), m_calendar(calendar) {}

  bool can_fork() const override {
    return !m_calendar.counted_from && m_calendar.tested_seconds.size() <= 1 && !m_calendar.first->is_being_polled();
  }

  bool reaches(Vm& vm, double threshold) override {
    m_calendar.is_millisecond_tested = true;
    return Draw::reaches(vm, threshold);
  }

 private:
  Calendar& m_calendar;
};

Quantity* make_field(Vm& vm, ClockReading& reading, Field field) {
  Calendar& calendar = reading.run.state<Calendar>();
  if (!calendar.first) calendar.first = &reading;
  const js::calendar::FieldFacts& facts = kFieldFacts[field];
  Interval values{facts.least, facts.most};
  if (field == Field::kSecond) return vm.make<Second>(reading, facts);
  if (field == Field::kMillisecond && calendar.first == &reading) return vm.make<Millisecond>(calendar, facts);
  if (field == Field::kYear) return vm.make<js::Bounded>(facts.label, kPresentYears, kPrintedYears, true);

  // Which days there are depends on the month, and a later millisecond on every wait.
  bool is_free = field != Field::kDay && field != Field::kMillisecond;
  if (is_free && calendar.first == &reading) {
    return vm.make<js::Draw>(facts.label, name_of(facts, reading), values, true);
  }
  if (is_free && assume_same_minute(*calendar.first, reading)) return calendar.first->date_field(vm, field);
  return vm.make<js::Bounded>(facts.label, values, values, true);
}

}  // namespace

Quantity* ClockReading::date_field(Vm& vm, Field field) {
  if (kind != ClockKind::Wall) return nullptr;
  date_fields.resize(kFieldFacts.size());
  if (!date_fields[field]) date_fields[field] = make_field(vm, *this, field);
  return date_fields[field];
}

}  // namespace tickorder::loop
