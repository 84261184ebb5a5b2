#pragma once

#include "model/js/vm.h"
#include "model/loop/clock.h"

namespace tickorder::loop {

/// Anything that waits for another machine.
inline constexpr Cost kNetworkRequest{0.5, 150, 1e10};

/// How a host reads a body that has already arrived: it calls `callback` before the current drain ends.
using ReadArrived = void (*)(js::Vm&, js::Value callback);

/// `fetch`. Without `read_arrived`, reading a body always takes a task.
js::Result<js::Value> start_fetch(js::Vm& vm, const js::Call& call, ReadArrived read_arrived);
/// The text of its first argument, with holes.
js::Result<std::string> fetched_url(js::Vm& vm, const js::Call& call);

}  // namespace tickorder::loop
