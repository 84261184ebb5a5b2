#pragma once

#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// stream.pipeline, and its form in stream/promises.
Result<Value> pipeline(Vm& vm, const Call& call);
Result<Value> pipeline_promise(Vm& vm, const Call& call);

/// The pipeline of Node 12 and earlier, which takes only streams. There are at least two.
Result<Value> classic_pipeline(Vm& vm, js::Arguments stages, Value callback);

}  // namespace tickorder::node::streams
