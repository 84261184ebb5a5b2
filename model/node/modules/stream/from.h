#pragma once

#include "model/node/modules/stream/support.h"

namespace tickorder::node::streams {

/// Readable.from.
Result<Value> readable_from(Vm& vm, const Call& call);

}  // namespace tickorder::node::streams
