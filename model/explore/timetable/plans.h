#pragma once

#include "model/explore/timetable/itinerary.h"

namespace tickorder::explore {

/// The pool needs a moment to work at some stop from `from` to `by`.
struct Pause {
  StopId from;
  StopId by;
  const loop::Decision* reason;
};

/// Adds the shifts that keep each request from finishing too soon. Gives the pauses that let each finish in time.
std::vector<Pause> plan_pool(Itinerary& itinerary);
/// Adds the waits that make the run's claims about the clock true. Throws a Diagnostic if none can.
void plan_waits(Itinerary& itinerary);

}  // namespace tickorder::explore
