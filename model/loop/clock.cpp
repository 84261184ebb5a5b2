#include "model/loop/clock.h"

#include <algorithm>
#include <cmath>

#include "model/js/cell.h"
#include "model/loop/constraints.h"
#include "model/loop/timeline.h"

namespace tickorder::loop {
namespace {

/// The most that can have passed since a clock last ticked.
constexpr double kWithinTick = 0.999;
/// For ranking: what ordinary costs allow is never given less than this, and what needs a stall always is.
constexpr double kUnlikely = 0.03;

/// The least that the second reading must exceed the first by.
int64_t needed_gap(const Claim& claim) { return claim.first.offset - claim.second.offset; }

}  // namespace

struct Clock::State {
  explicit State(int64_t jitter) : stall_left(jitter), unlimited(jitter == kUnlimitedJitter) {}

  Gap gap(Time from, Time to) const {
    int64_t offsets = to.offset - from.offset;
    return decisions.gap(reading_of(from), reading_of(to)) + Gap{offsets, offsets};
  }
  /// The most that `to - from` can be within the jitter.
  int64_t most(Time from, Time to) const {
    Gap bound = gap(from, to);
    return unlimited ? bound.ever : std::min(bound.ever, bound.ordinarily + stall_left);
  }
  /// For a new stretch, whose own bounds must leave stalls out: those are added to each gap that spans them.
  double most_without_stalls(Time from, Time to) const {
    int64_t ordinarily = timeline.gap_without_stalls(reading_of(from), reading_of(to)) + to.offset - from.offset;
    return static_cast<double>(std::min(ordinarily, gap(from, to).ordinarily));
  }
  double usual(Time time) const { return timeline.usual(time.point) + static_cast<double>(time.offset); }
  void wait_until(Time deadline, const Cost& lateness, bool even_if_passed);

  Timeline timeline;
  Constraints decisions{timeline};
  int64_t stall_left;
  bool unlimited;
  bool relied_on_costs = false;
  ClockObserver* observer = nullptr;
};

Clock::Clock(int64_t jitter) : m_state(std::make_unique<State>(jitter)) {}
Clock::~Clock() = default;

void Clock::observe(ClockObserver& observer) { m_state->observer = &observer; }

void Clock::pass(const Cost& cost) {
  m_state->timeline.pass({m_state->unlimited ? 0 : cost.least, cost.usual, cost.most});
}

Time Clock::now() {
  Time reading{m_state->timeline.mark()};
  if (m_state->observer) m_state->observer->read(reading);
  return reading;
}

Time Clock::sometime_after(Time start, int64_t least, int64_t most) {
  if (m_state->observer) m_state->observer->drew_delay();
  return {m_state->timeline.mark_ahead(start, least, most), start.wall};
}

void Clock::wait_until(Time deadline, const Cost& lateness) { m_state->wait_until(deadline, lateness, false); }

void Clock::State::wait_until(Time deadline, const Cost& lateness, bool even_if_passed) {
  if (observer) observer->waited_until(deadline);
  Time present{timeline.mark(), deadline.wall};
  int64_t most_left = gap(present, deadline).ever;
  if (!even_if_passed && most_left <= 0) return;

  // The deadline may have passed already. Of two bounds on by how much, the second does not round up, so a long list
  // of timers that are all nearly due does not seem to take a millisecond each.
  double overdue = std::min(most_without_stalls(deadline, present) + kWithinTick,
                            most_without_stalls(deadline, timeline.stretch_start()) +
                                timeline.most_since_stretch_start() + (timeline.stretch_start().wall != deadline.wall));
  // Poll sleeps for whole milliseconds, so it wakes as far into one as it was. A busy-wait sees the tick at once.
  double late = lateness.most + (deadline.wall ? 0 : kWithinTick);
  timeline.begin_stretch(deadline, static_cast<double>(std::max<int64_t>(0, -most_left)), std::max(overdue, late),
                         std::max(usual(present), usual(deadline) + lateness.usual));
}

void Clock::wait_for(Time start, const Cost& cost) {
  double least = m_state->unlimited ? 0 : std::floor(cost.least);
  m_state->wait_until(start + static_cast<int64_t>(least), {0, cost.usual - least, cost.most - least}, true);
}

Alternative Clock::odds(const Claim& claim) {
  State& state = *m_state;
  if (state.timeline.is_evident(claim)) return {};
  if (!claim.is_soft && state.timeline.is_evident(claim.negated())) return {kNever, 0};
  // Decisions only tighten a gap, so they need not be asked about one that the costs already rule out.
  int64_t offsets = -needed_gap(claim);
  Gap gap = state.timeline.gap(reading_of(claim.first), reading_of(claim.second)) + Gap{offsets, offsets};
  if (claim.is_soft || state.unlimited || -gap.ordinarily <= state.stall_left)
    gap = state.gap(claim.first, claim.second);
  if (gap.ever < 0 && !claim.is_soft) {
    state.relied_on_costs = true;
    return {kNever, 0};
  }
  if (gap.ordinarily < 0 && !state.unlimited)
    return {-gap.ordinarily, kUnlikely / static_cast<double>(1 - gap.ordinarily)};
  // The clock's ticks fall anywhere, so a usual gap of 0.3 ms spans one in three runs out of ten.
  return {0, std::clamp(usual(claim.second) - usual(claim.first) + 1, kUnlikely, 1 - kUnlikely)};
}

bool Clock::affords(int64_t stall) {
  if (stall <= m_state->stall_left) return true;
  m_state->relied_on_costs |= stall < kNever;
  return false;
}

bool Clock::assume(const Claim& claim) {
  State& state = *m_state;
  int64_t stall = odds(claim).stall;
  if (stall >= kNever) return false;
  spend_stall(stall);
  if (state.observer) state.observer->assumed(claim);
  if (claim.is_soft && (stall > 0 || state.unlimited)) return true;
  Gap back = state.gap(claim.second, claim.first);
  if ((claim.is_soft ? back.ordinarily : back.ever) <= 0) return true;
  if (stall > 0) {
    state.timeline.stall(stall);
    state.decisions.stall(stall);
  }
  int64_t most = -needed_gap(claim);
  return state.decisions.limit(reading_of(claim.second), reading_of(claim.first),
                               {claim.is_soft ? kNever : most, most});
}

void Clock::spend_stall(int64_t stall) {
  if (!m_state->unlimited) m_state->stall_left = std::max<int64_t>(0, m_state->stall_left - stall);
}

Range Clock::difference(Time from, Time to) {
  m_state->relied_on_costs = true;
  return {-m_state->most(to, from), m_state->most(from, to)};
}

int64_t Clock::ordinary_gap(Time from, Time to) const { return m_state->gap(from, to).ordinarily; }

double Clock::usual(Time time) const { return m_state->usual(time); }

double Clock::spread() const { return 2 * m_state->timeline.widest() + static_cast<double>(m_state->stall_left) + 2; }

uint64_t Clock::take_work() { return m_state->decisions.take_work(); }

size_t Clock::readings() const { return m_state->timeline.size(); }

Cost Clock::elapsed() const { return m_state->timeline.elapsed(); }

bool Clock::relied_on_costs() const { return m_state->relied_on_costs; }

void Clock::rely_on_costs() { m_state->relied_on_costs = true; }

void Clock::trace(std::span<const Time> times, js::Tracer& tracer) {
  State& state = *m_state;
  tracer.scalar(state.stall_left);
  if (times.empty()) return;
  auto trace_fraction = [&](double milliseconds) { tracer.scalar(std::llround(milliseconds * 1000)); };
  std::vector<Time> all(times.begin(), times.end());
  all.push_back(now());
  std::vector<Reading> readings(all.size());
  std::ranges::transform(all, readings.begin(), reading_of);
  std::vector<Gap> gaps = state.decisions.gaps_among(readings);
  for (size_t index = 0; index < gaps.size(); ++index) {
    int64_t offsets = all[index % all.size()].offset - all[index / all.size()].offset;
    Gap gap = gaps[index] + Gap{offsets, offsets};
    tracer.scalar(gap.ever);
    if (!state.unlimited) tracer.scalar(gap.ordinarily);
  }
  for (Time time : times) {
    if (state.unlimited) continue;
    Cost since = state.timeline.since(time.point);
    trace_fraction(since.least);
    trace_fraction(since.most);
  }
  if (!state.unlimited) trace_fraction(state.timeline.most_since_stretch_start());
}

}  // namespace tickorder::loop
