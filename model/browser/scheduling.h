#pragma once

#include <span>

#include "model/js/builtin.h"

/// The window's ways to put off work, each as its share of the globals.
namespace tickorder::browser {

/// setTimeout and setInterval. (timers.cpp)
std::span<const js::Member> timer_globals();
/// requestAnimationFrame. (frames.cpp)
std::span<const js::Member> frame_globals();
/// requestIdleCallback. (idle.cpp)
std::span<const js::Member> idle_globals();
/// postMessage and MessageChannel. (messages.cpp)
std::span<const js::Member> message_globals();
/// scheduler.postTask and scheduler.yield. (scheduler.cpp)
std::span<const js::Member> scheduler_globals();

}  // namespace tickorder::browser
