#include "model/explore/timetable/timetable.h"

#include <algorithm>

#include "model/explore/timetable/plans.h"

namespace tickorder::explore {
namespace {

/// Time is short before a timer that must not yet be due, so a pause is shared, and made before the timer is set.
void add_pause(std::vector<Stop>& stops, const Pause& pause) {
  auto pauses = [](const Stop& stop) {
    return std::ranges::any_of(stop.shifts, [](const Shift& shift) { return shift.kind == Shift::Kind::YieldToPool; });
  };
  if (std::ranges::any_of(std::span(stops).subspan(pause.from, pause.by - pause.from + 1), pauses)) return;
  auto aligns = [](const Stop& stop) { return std::ranges::count(stop.shifts, Shift::Kind::Align, &Shift::kind) > 0; };
  auto first = stops.begin() + static_cast<ptrdiff_t>(pause.from);
  std::find_if(first, stops.begin() + static_cast<ptrdiff_t>(pause.by), aligns)
      ->shifts.push_back({.kind = Shift::Kind::YieldToPool, .purpose = pause.reason->condition});
}

}  // namespace

Timetable plan_timetable(const loop::RunSettings& settings, loop::Path path) {
  Itinerary itinerary(settings, std::move(path));
  std::vector<Pause> pauses = plan_pool(itinerary);
  plan_waits(itinerary);
  Timetable& timetable = itinerary.timetable;
  for (const Pause& pause : pauses) add_pause(timetable.stops, pause);
  if ((timetable.times_pool || timetable.has_deadlines) && timetable.stops.size() > 1) {
    timetable.stops[1].shifts.push_back({.kind = Shift::Kind::SetUp});
  }
  std::erase_if(timetable.stops, [](const Stop& stop) { return stop.shifts.empty(); });
  for (Stop& stop : timetable.stops) std::ranges::stable_sort(stop.shifts, {}, &Shift::kind);
  return std::move(timetable);
}

}  // namespace tickorder::explore
