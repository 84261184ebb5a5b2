#pragma once

#include <vector>

#include "cli/render/notes.h"
#include "cli/render/report.h"

namespace tickorder::cli {

/// Each line of an order with what fired it and why, as text or as Markdown. Returns the keys to its marks and rules.
std::vector<Note> print_table(Writer& out, Format format, const Report& report, const Replay& replay);
/// The lines alone.
void print_output(Writer& out, Format format, const Replay& replay);

}  // namespace tickorder::cli
