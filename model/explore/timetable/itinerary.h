#pragma once

#include <map>
#include <vector>

#include "model/explore/timetable/timetable.h"

namespace tickorder::explore {

using StopId = size_t;

/// One run, replayed, with the stops that it passes and all that it asked of the clock and the thread pool.
class Itinerary final : private loop::ClockObserver {
 public:
  /// A reading of the clock, or a sleep until `time`.
  struct Step {
    loop::Time time;
    bool is_sleep = false;
    /// The latest event of the record, and the call of the snippet's that was being made.
    loop::EventId event = 0;
    Site site;
  };
  struct Assumption {
    loop::Claim claim;
    loop::EventId event = 0;
  };

  /// Throws a Diagnostic if the path depends on something other than timing.
  Itinerary(const loop::RunSettings& settings, loop::Path path);

  /// The stop after the last call up to `event`. Stop 0 stands before all calls, where there is nothing to wait at.
  StopId stop_after(loop::EventId event) const;
  /// The last stop before `step`.
  StopId stop_before(const Step& step) const;
  StopId stop_before_poll(uint32_t iteration) const;
  /// Whether the call that scheduled `job` has stops.
  bool has_stops(const loop::Job& job) const;
  /// Null unless `event` is a decision. A claim is assumed straight after the decision that it comes from.
  const loop::Decision* decision_at(loop::EventId event) const;
  void leave_to_chance(const loop::Decision& decision);

  loop::Record record;
  std::vector<Step> steps;
  std::vector<Assumption> assumptions;
  std::vector<loop::EventId> decisions;
  /// Of each request that went to the thread pool.
  std::map<loop::JobId, int> trips;
  /// Being filled in. It has two stops for each call, before and after, with or without shifts.
  Timetable timetable;

 private:
  void read(loop::Time reading) override { add_step(reading, false); }
  void waited_until(loop::Time deadline) override { add_step(deadline, true); }
  void assumed(const loop::Claim& claim) override;
  void drew_delay() override;
  void add_step(loop::Time time, bool is_sleep);
  void find_stops(const analyzer::Program& program);
  void check_decisions();

  /// Only during the replay.
  loop::Run* m_run = nullptr;
  std::vector<loop::EventId> m_calls;
  std::vector<loop::JobId> m_started;
};

[[noreturn]] void refuse_witness(std::string_view what, Site site = {});

}  // namespace tickorder::explore
