#pragma once

#include "model/loop/clock.h"

/// What things take in Chromium on an ordinary machine, as {least, usual, most} milliseconds.
namespace tickorder::browser::costs {

using loop::Cost;

inline constexpr Cost kFirstPrint{0.02, 0.3, 1};
inline constexpr Cost kPrint{0.002, 0.05, 0.15};
inline constexpr Cost kTurn{0.002, 0.02, 0.05};
/// The browser's own work between a page's first script and its first task. A whole load takes 11 to 16 ms.
inline constexpr Cost kLoadingWork{0, 0.3, 8};

// How long it is until something happens that no delay fixes.

/// Up to two beats of a 60 Hz display.
inline constexpr Cost kFrame{0, 4, 34};
inline constexpr Cost kFollowingFrame{0, 16, 34};
/// The first frames of an animation may come close together. Later ones keep to the display, at 250 Hz or less.
inline constexpr int kUnsteadyFrames = 6;
inline constexpr Cost kSteadyFrame{4, 16.7, 34};
inline constexpr Cost kIdlePeriod{0, 1.5, 60};
/// An idle period lasts up to 50 ms, and a request made in one waits for the next.
inline constexpr Cost kFollowingIdlePeriod{0, 40, 60};
/// The end of the page, or a script that has to be fetched from a `data:` address.
inline constexpr Cost kPageArrives{0, 0.7, 34};
/// A step of loading that usually follows the one before it at once.
inline constexpr Cost kLoadingStep{0, 0, 34};
/// The images and style sheets that the load event waits for.
inline constexpr Cost kResources{0, 100, 2000};
/// From the moment that the page goes quiet.
inline constexpr Cost kClick{0, 300, 1000};
/// From the load event, for a page that never does.
inline constexpr Cost kClickOnBusyPage{5000, 5500, 5900};
inline constexpr Cost kButtonHeld{0, 80, 200};

/// Chromium lets a timer of this delay or more, and any other delayed task, wait for shorter timers within the leeway.
inline constexpr int64_t kFlexibleDelay = 32;
inline constexpr int64_t kLeeway = 8;

}  // namespace tickorder::browser::costs
