#include <fmt/core.h>

#include <algorithm>

#include "model/explore/timetable/plans.h"

namespace tickorder::explore {
namespace {

using loop::Decision;

struct PoolRequest {
  int trips = 1;
  /// The iteration by whose poll it has to be done.
  uint32_t last_poll = 0;
  /// The decisions that it is not yet done, and that it is.
  const Decision* held_for = nullptr;
  const Decision* finishes = nullptr;
  /// Poll sleeps until it is done.
  bool is_awaited = false;
  bool overtakes = false;
};

std::map<loop::JobId, PoolRequest> pool_requests(Itinerary& itinerary) {
  const loop::Record& record = itinerary.record;
  std::map<loop::JobId, PoolRequest> requests;
  for (const auto& [id, trips] : itinerary.trips) {
    if (record.jobs[id].started_at) requests[id] = {.trips = trips, .last_poll = record.jobs[id].started.iteration};
  }
  for (loop::EventId event : itinerary.decisions) {
    const Decision& decision = *itinerary.decision_at(event);
    if (decision.kind != loop::ChoiceKind::Completion) continue;
    auto subject = requests.find(decision.subject);
    if (subject != requests.end()) {
      subject->second.finishes = &decision;
      subject->second.is_awaited = record.events[event - 1].kind == loop::Event::Kind::Slept;
    } else if (decision.subject != 0) {
      itinerary.leave_to_chance(decision);
      continue;
    }
    for (auto& [id, request] : requests) {
      bool is_pending = record.jobs[id].scheduled_at < event && event < record.jobs[id].started_at;
      if (!is_pending || (decision.subject != 0 && id >= decision.subject)) continue;
      if (decision.subject == 0) {
        request.held_for = &decision;
        continue;
      }
      request.last_poll = std::min(request.last_poll, subject->second.last_poll);
      subject->second.overtakes = true;
      // One with more trips falls behind by itself. Nothing can slow down any other once it has a thread.
      if (request.trips > subject->second.trips) continue;
      itinerary.timetable.wants_one_thread = false;
      itinerary.leave_to_chance(decision);
    }
  }
  return requests;
}

}  // namespace

std::vector<Pause> plan_pool(Itinerary& itinerary) {
  std::vector<Stop>& stops = itinerary.timetable.stops;
  std::vector<Pause> pauses;
  for (const auto& [id, request] : pool_requests(itinerary)) {
    itinerary.timetable.times_pool |= request.held_for || request.finishes;
    const loop::Job& job = itinerary.record.jobs[id];
    // A poll that sleeps lets all the trips be made. Otherwise each needs an iteration.
    bool is_hurried = request.finishes && !request.is_awaited;
    uint32_t first_poll = request.last_poll + 1 - std::min<uint32_t>(is_hurried ? request.trips : 1, request.last_poll);
    StopId free_from = itinerary.stop_after(job.scheduled_at);
    StopId release = itinerary.stop_before_poll(first_poll);
    if (request.held_for && !request.overtakes && itinerary.has_stops(job) && release > free_from) {
      stops[free_from - 1].shifts.push_back({.kind = Shift::Kind::HoldPool, .purpose = request.held_for->condition});
      stops[release].shifts.push_back(
          {.kind = Shift::Kind::ReleasePool,
           .purpose = fmt::format("{} on line {} goes ahead", job.origin.api, job.site.line())});
      free_from = release;
    }
    for (uint32_t poll = first_poll; is_hurried && poll <= request.last_poll; ++poll) {
      StopId stop = itinerary.stop_before_poll(poll);
      if (stop >= std::max<StopId>(free_from, 1)) pauses.push_back({free_from, stop, request.finishes});
      free_from = std::max(free_from, stop + 1);
    }
  }
  return pauses;
}

}  // namespace tickorder::explore
