#pragma once

#include <string>
#include <vector>

#include "model/loop/run.h"

namespace tickorder::explore {

/// One thing that a witness does to the timing.
struct Shift {
  /// In the order in which one stop makes them.
  enum class Kind : uint8_t {
    SetUp,        ///< Gets the slow first uses over.
    MarkArrival,  ///< Notes the time, as `mark`.
    ReleasePool,  ///< Ends the oldest hold.
    HoldPool,     ///< Keeps the thread pool from the requests that follow.
    YieldToPool,  ///< Gives the pool a moment.
    Align,        ///< Waits for the clock's next tick.
    Wait,         ///< Until `ticks` after `mark`.
    MarkDeparture,
  };
  Kind kind;
  int64_t ticks = 0;
  size_t mark = 0;
  /// What it is for, as a clause: "the 1 ms timer of line 1 is already due when the loop starts".
  std::string purpose;
};

/// A place in the run: just before or after one execution of a call in the snippet.
struct Stop {
  Site call;
  /// The whole call, with its receiver.
  Span text;
  /// Which execution of that call, from 1, and how many the run has.
  size_t execution = 1;
  size_t executions = 1;
  bool is_after = false;
  std::vector<Shift> shifts;
};

/// How to make a real runtime take one path: one run's symbolic times, solved.
struct Timetable {
  /// In the order of the run. Each has a shift.
  std::vector<Stop> stops;
  /// Something has to be done before a timer falls due.
  bool has_deadlines = false;
  bool times_pool = false;
  /// The pool delivers its requests in the order that one thread would.
  bool wants_one_thread = true;
  /// What no wait can bring about, so that it takes a lucky run.
  std::vector<std::string> left_to_chance;
};

/// Throws a Diagnostic if the path depends on something other than timing, or has no call to wait at.
Timetable plan_timetable(const loop::RunSettings& settings, loop::Path path);

}  // namespace tickorder::explore
