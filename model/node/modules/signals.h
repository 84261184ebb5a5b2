#pragma once

#include "model/loop/web/abort.h"

namespace tickorder::node {

/// The `signal` of an options object, or null if it has none.
js::Result<loop::AbortSignal*> signal_option(js::Vm& vm, js::Value options);
/// The same, for an API that fails at once with an AbortError if the signal has already fired.
js::Result<loop::AbortSignal*> live_signal_option(js::Vm& vm, js::Value options);

}  // namespace tickorder::node
