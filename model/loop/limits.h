#pragma once

#include <cstddef>
#include <cstdint>

/// What one run may do. Together with js::Limits these keep any snippet within 5 s and 1 GiB.
namespace tickorder::loop {

inline constexpr size_t kMaxOutputLines = 500'000;
inline constexpr size_t kMaxOutputBytes = size_t{64} << 20;
inline constexpr size_t kMaxChoices = 200'000;
inline constexpr size_t kMaxClockReadings = 4'000'000;

/// What the loop's own work counts for in steps, in proportion to the time that it takes us.
inline constexpr uint64_t kStepsPerCallback = 30;
inline constexpr uint64_t kStepsPerIteration = 100;
inline constexpr uint64_t kStepsPerComparison = 20;
inline constexpr uint64_t kStepsPerConsultedDecision = 25;
inline constexpr uint64_t kStepsPerChoice = 200;
inline constexpr uint64_t kStepsPerHashedCell = 10;

}  // namespace tickorder::loop
