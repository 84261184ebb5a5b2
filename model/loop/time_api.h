#pragma once

#include "model/js/builtin.h"
#include "model/loop/clock.h"

/// Where the symbolic clock meets the snippet's values.
namespace tickorder::loop {

extern const js::Builtin kPerformance;
/// process.hrtime, with its `bigint`.
extern const js::Builtin kHrtime;
/// The code of process.uptime.
js::Result<js::Value> uptime(js::Vm& vm, const js::Call& call);
/// performance.now(): an unknown number. Also the time stamp of an event or a frame.
js::Value performance_now(js::Vm& vm);

/// A timer's delay in whole milliseconds, and when it ends. A known one has `least == most`.
struct Delay {
  Time deadline;
  int64_t least;
  int64_t most;
};
/// For a timer that starts at `start` with an unknown number as its delay. The delay is truncated, and is `shortest`
/// if it is less. Later tests of the number agree with when the timer fired. May fork the run, or refuse.
/// Call it again for each round of an interval.
Delay unknown_delay(js::Vm& vm, Time start, js::Value delay, int64_t shortest);

}  // namespace tickorder::loop
