#pragma once

#include <cstdint>
#include <vector>

#include "model/loop/record.h"
#include "model/loop/snippet.h"

namespace tickorder::cli {

/// The document's lines whose calls were in progress when a line of output was printed, innermost first and each once.
/// For `.then(console.log)`, which has no call of its own, the line that scheduled it. None for a report of the
/// runtime.
std::vector<uint32_t> lines_behind(const loop::Snippet& snippet, const loop::Record& record, size_t output);

}  // namespace tickorder::cli
