#pragma once

#include "model/node/modules/stream/stream.h"

/// process.stdout and process.stderr as the last stage of a pipeline.
namespace tickorder::node::streams {

bool is_standard_output(Value value);
/// Gives one of them what a pipeline needs to end and to destroy it. It is taken to be a pipe, and survives both.
Result<Stream*> standard_output_stream(Vm& vm, Object* output);

}  // namespace tickorder::node::streams
