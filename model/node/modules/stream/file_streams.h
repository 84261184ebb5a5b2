#pragma once

#include "model/js/builtin.h"

/// The streams of `fs`.
namespace tickorder::node::streams {

extern const js::Builtin kReadStream, kWriteStream;
js::Result<js::Value> create_read_stream(js::Vm& vm, const js::Call& call);
js::Result<js::Value> create_write_stream(js::Vm& vm, const js::Call& call);

}  // namespace tickorder::node::streams
