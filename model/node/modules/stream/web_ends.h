#pragma once

#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// Readable.toWeb and Duplex.toWeb. Of the web streams that they give, only a reader's `read` and a writer's `write`
/// are modelled, and only while nothing fails or has to wait.
Result<Value> readable_to_web(Vm& vm, const Call& call);
Result<Value> duplex_to_web(Vm& vm, const Call& call);

}  // namespace tickorder::node::streams
