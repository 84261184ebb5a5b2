#pragma once

#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// Writes what `iterable` gives to `sink`, taking the turns of a `for await` that waits for 'drain'.
/// Then calls `on_done`, with the error if there was one.
Result<> pump(Value iterable, Stream& sink, bool ends_sink, Value on_done);

}  // namespace tickorder::node::streams
