#pragma once

#include "model/js/vm.h"

/// The two ways to wait for an emitter or an EventTarget with promises.
namespace tickorder::node {

/// events.once.
js::Result<js::Value> events_once(js::Vm& vm, const js::Call& call);
/// events.on.
js::Result<js::Value> events_on(js::Vm& vm, const js::Call& call);

}  // namespace tickorder::node
