#pragma once

#include "model/js/unknown/cells.h"
#include "model/loop/run.h"

/// Clock readings as unknown numbers.
namespace tickorder::loop {

/// Date's clock counts whole milliseconds since 1970. The monotonic one counts fractions since the process began.
enum class ClockKind : uint8_t { Wall, Monotonic };

/// The present, in milliseconds.
js::UnknownNumber* read_clock(js::Vm& vm, ClockKind kind);
/// The monotonic reading that `value` was computed from, in milliseconds, or null.
js::UnknownNumber* reading_behind(js::Vm& vm, js::Value value);

/// Forks between two claims, of which one at least holds, and assumes the one taken. True for the first.
bool choose_claim(Run& run, const Claim& first, const Claim& second, const js::Branch& branch);

}  // namespace tickorder::loop
