#pragma once

#include "model/js/builtin.h"
#include "model/loop/output.h"

namespace tickorder::node {

/// process.stdout and process.stderr. Writes to them are synchronous, as they are to a file, a pipe or a terminal.
extern const js::Builtin kStdout, kStderr;

/// While a pipeline is ending a stream, a write to it would fail in ways that are not modelled, and is refused.
void set_is_ending(js::Vm& vm, loop::Stream stream, bool is_ending);

/// A write from `console`.
void write_from_console(js::Vm& vm, loop::Stream stream, std::string_view text);

}  // namespace tickorder::node
