#include <algorithm>
#include <optional>

#include "model/explore/timetable/plans.h"

namespace tickorder::explore {
namespace {

/// Each pass settles at least one more wait, and a witness with this many would teach nobody.
constexpr int kMostPasses = 200;
/// With more claims than this, the first plan that works is good enough.
constexpr size_t kMostClaimsToEase = 40;

/// The reading `late` must be at least `gap` after the reading `early`, which may well come later in the run.
struct Need {
  uint32_t early = 0;
  uint32_t late = 0;
  int64_t gap = 0;
  const loop::Decision* decision = nullptr;
};

/// When things happen, in whole milliseconds, if only waits and sleeps take time.
struct Schedule {
  /// For each stop, the time that it waits for, and the need that set it.
  std::vector<int64_t> targets;
  std::vector<size_t> causes;
  /// The times at which each stop is reached and left, and that of each reading.
  std::vector<int64_t> arrivals;
  std::vector<int64_t> departures;
  std::vector<int64_t> readings;
};

class WaitPlanner {
 public:
  explicit WaitPlanner(Itinerary& itinerary);
  void plan();

 private:
  bool is_deadline(const Need& need) const { return m_stop_of[need.early] >= m_stop_of[need.late]; }
  void simulate(Schedule& schedule) const;
  std::optional<Schedule> solve() const;
  void ease(Need& deadline);
  void add_wait(StopId stop, int64_t until, uint32_t counted_from, const loop::Decision* decision);
  void add_waits();

  Itinerary& m_itinerary;
  std::vector<Stop>& m_stops;
  /// For each reading, the last stop before it.
  std::vector<StopId> m_stop_of;
  std::vector<Need> m_needs;
  /// The stops that wait for the clock's next tick.
  std::vector<bool> m_aligns;
  Schedule m_schedule;
};

WaitPlanner::WaitPlanner(Itinerary& itinerary)
    : m_itinerary(itinerary), m_stops(itinerary.timetable.stops), m_stop_of(1), m_aligns(m_stops.size()) {
  for (const Itinerary::Step& step : itinerary.steps) {
    if (step.is_sleep) continue;
    m_stop_of.resize(step.time.point + 1, m_stop_of.back());
    m_stop_of.back() = itinerary.stop_before(step);
  }
  for (const auto& [claim, event] : itinerary.assumptions) {
    if (claim.is_soft) continue;
    m_needs.push_back({claim.first.point, claim.second.point, claim.first.offset - claim.second.offset,
                       itinerary.decision_at(event)});
    m_stop_of.resize(std::max<size_t>({m_stop_of.size(), claim.first.point + 1, claim.second.point + 1}),
                     m_stop_of.back());
  }
}

void WaitPlanner::simulate(Schedule& schedule) const {
  int64_t now = 0;
  StopId passed = 0;
  auto pass_through = [&](StopId stop) {
    while (passed < stop) {
      schedule.arrivals[++passed] = now;
      now = std::max(now + (m_aligns[passed] ? 1 : 0), schedule.targets[passed]);
      schedule.departures[passed] = now;
    }
  };
  for (const Itinerary::Step& step : m_itinerary.steps) {
    pass_through(m_itinerary.stop_before(step));
    if (step.is_sleep) {
      now = std::max(now, schedule.readings[step.time.point] + step.time.offset);
    } else {
      schedule.readings[step.time.point] = now;
    }
  }
  pass_through(m_stops.size() - 1);
}

/// Finds the earliest times that meet every need, as Bellman-Ford does: each pass delays what came too early.
std::optional<Schedule> WaitPlanner::solve() const {
  std::vector<int64_t> zeroes(m_stops.size());
  Schedule schedule{zeroes, std::vector(m_stops.size(), m_needs.size()), zeroes, zeroes,
                    std::vector<int64_t>(m_stop_of.size())};
  for (int pass = 0; pass < kMostPasses; ++pass) {
    simulate(schedule);
    bool is_met = true;
    for (size_t index = 0; index < m_needs.size(); ++index) {
      const Need& need = m_needs[index];
      int64_t earliest = schedule.readings[need.early] + need.gap;
      if (schedule.readings[need.late] >= earliest) continue;
      StopId stop = m_stop_of[need.late];
      if (stop == 0) return std::nullopt;
      is_met = false;
      if (earliest <= schedule.targets[stop]) continue;
      schedule.targets[stop] = earliest;
      schedule.causes[stop] = index;
    }
    if (is_met) return schedule;
  }
  return std::nullopt;
}

/// Real code takes time, so a deadline gets a millisecond to spare or, failing that, the whole of its last one.
void WaitPlanner::ease(Need& deadline) {
  auto still_works = [&] {
    std::optional<Schedule> schedule = solve();
    if (schedule) m_schedule = std::move(*schedule);
    return schedule.has_value();
  };
  ++deadline.gap;
  if (still_works()) return;
  --deadline.gap;
  StopId stop = m_stop_of[deadline.late];
  if (stop == 0 || m_aligns[stop] || m_schedule.departures[stop] > m_schedule.arrivals[stop]) return;
  m_aligns[stop] = true;
  m_aligns[stop] = still_works();
}

/// A wait counts from a mark beside the reading that it is about, so that what real code costs does not add to it.
void WaitPlanner::add_wait(StopId stop, int64_t until, uint32_t counted_from, const loop::Decision* decision) {
  StopId before = m_stop_of[counted_from];
  bool is_on_arrival = before == 0 || m_schedule.arrivals[before + 1] == m_schedule.readings[counted_from];
  StopId marked = is_on_arrival ? before + 1 : before;
  size_t mark = 2 * marked + (is_on_arrival ? 0 : 1);
  int64_t ticks = until - (is_on_arrival ? m_schedule.arrivals : m_schedule.departures)[marked];
  auto has = [&](StopId at, Shift::Kind kind, int64_t least) {
    return std::ranges::any_of(m_stops[at].shifts, [&](const Shift& shift) {
      return shift.kind == kind && shift.mark == mark && shift.ticks >= least;
    });
  };
  if (ticks <= 0 || has(stop, Shift::Kind::Wait, ticks)) return;
  m_stops[stop].shifts.push_back(
      {Shift::Kind::Wait, ticks, mark, decision ? decision->condition : "the timers keep their order"});
  Shift::Kind kind = is_on_arrival ? Shift::Kind::MarkArrival : Shift::Kind::MarkDeparture;
  if (!has(marked, kind, 0)) m_stops[marked].shifts.push_back({.kind = kind, .mark = mark});
}

void WaitPlanner::add_waits() {
  for (const Need& need : m_needs) {
    StopId stop = m_stop_of[need.late];
    int64_t until = m_schedule.readings[need.early] + need.gap;
    if (!is_deadline(need) && need.decision && until <= m_schedule.departures[stop]) {
      add_wait(stop, until, need.early, need.decision);
    }
  }
  for (StopId stop = 1; stop < m_stops.size(); ++stop) {
    if (m_aligns[stop])
      m_stops[stop].shifts.push_back({Shift::Kind::Align, 0, 0, "what follows has a whole millisecond"});
    if (m_schedule.targets[stop] <= m_schedule.arrivals[stop]) continue;
    const Need& cause = m_needs[m_schedule.causes[stop]];
    // To meet a deadline, its start is put off. The nearest earlier reading is the best thing to count from.
    uint32_t from = cause.early;
    while (from > 0 && m_stop_of[from] >= stop) --from;
    add_wait(stop, m_schedule.targets[stop], from, cause.decision);
  }
}

void WaitPlanner::plan() {
  std::optional<Schedule> schedule = solve();
  if (!schedule) refuse_witness("an order that needs a wait at a moment when the snippet makes no call");
  m_schedule = std::move(*schedule);
  for (Need& need : m_needs) {
    if (!is_deadline(need) || need.early <= need.late) continue;
    m_itinerary.timetable.has_deadlines |= need.decision != nullptr;
    if (need.decision && m_needs.size() <= kMostClaimsToEase) ease(need);
  }
  add_waits();
}

}  // namespace

void plan_waits(Itinerary& itinerary) { WaitPlanner(itinerary).plan(); }

}  // namespace tickorder::explore
