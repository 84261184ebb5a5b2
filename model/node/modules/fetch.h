#pragma once

#include "model/js/vm.h"

namespace tickorder::node {

js::Result<js::Value> fetch(js::Vm& vm, const js::Call& call);
/// The snippet has loaded a module that can serve. A fetch from its own machine may then be one of its own server.
void note_server_module(js::Vm& vm);

}  // namespace tickorder::node
