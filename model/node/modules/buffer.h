#pragma once

#include <optional>

#include "model/node/modules/bytes.h"

namespace tickorder::node {

extern const js::Builtin kBuffer, kBufferModule;

/// A Buffer. One with unknown bytes can be measured, decoded, joined, printed and written; all else is refused.
js::Result<js::Value> make_buffer(js::Vm& vm, const Bytes& bytes);
/// A copy of what a Buffer or another typed array holds. Nothing for any other value.
std::optional<Bytes> bytes_of(js::Value value);
/// Refuses unknown bytes that may or may not be equal.
js::Result<bool> buffers_equal(js::Vm& vm, js::Value a, js::Value b);
bool is_buffer(js::Value value);

}  // namespace tickorder::node
