#pragma once

#include <cstdint>
#include <string_view>

/// Where Chromium does not do what the standards say. A run that meets one goes both ways.
namespace tickorder::browser {

struct Departure {
  /// Its place among the departures, from 0.
  uint8_t index;
  /// What each does, as a clause.
  std::string_view in_chromium;
  std::string_view in_standard;
};

namespace departures {

inline constexpr Departure kIntervalKeepsBeat{0, "an interval's next round is set before its callback runs",
                                              "an interval's next round is set after its callback returns"};
inline constexpr Departure kObserversByAge{1, "observers are called in the order of their making",
                                           "observers are called in the order of their first records"};
inline constexpr Departure kErrorBeforeMicrotasks{2, "a callback's error is reported before its microtasks run",
                                                  "a callback's error is reported after its microtasks have run"};
inline constexpr Departure kMicrotasksKeepNesting{3, "a timer set in a microtask counts as nested, and so is clamped",
                                                  "a timer set in a microtask does not count as nested"};
inline constexpr size_t kCount = 4;

}  // namespace departures
}  // namespace tickorder::browser
