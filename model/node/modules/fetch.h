#pragma once

#include "model/js/vm.h"
#include "model/loop/clock.h"

namespace tickorder::node {

/// Of Node's HTTP client, which holds fetch and MessageEvent.
inline constexpr loop::Cost kLoadClient{8, 30, 90};

js::Result<js::Value> fetch(js::Vm& vm, const js::Call& call);
/// The snippet has loaded a module that can serve. A fetch from its own machine may then be one of its own server.
void note_server_module(js::Vm& vm);

}  // namespace tickorder::node
