#pragma once

#include <span>

#include "model/js/builtin.h"

namespace tickorder::loop {

/// The globals that Node and the browser share: queueMicrotask, structuredClone, EventTarget, AbortController, fetch...
std::span<const js::Member> web_globals();

}  // namespace tickorder::loop
