#pragma once

#include <string>
#include <vector>

#include "cli/render/notes.h"
#include "cli/render/races.h"
#include "cli/render/report.h"

/// What the views say after the lines themselves.
namespace tickorder::cli {

/// How the run ends, and what never ran.
std::vector<Note> ending_notes(const Replay& replay);
/// Fixed, stable, or how many orders there are.
Note verdict_note(const Report& report);
/// Assumptions and hints.
std::vector<Note> advice_notes(const Report& report);
/// One if another Node, or the other module kind, would print something else.
std::vector<Note> elsewhere_notes(const Report& report);
/// "Order 2 of 3: if ...".
Note order_note(const Report& report, const Replay& replay);

/// Those of all the orders, each once.
std::vector<std::string> assumptions_of(const explore::Answer& answer);
std::vector<std::string> hints_of(const explore::Answer& answer);

void append(std::vector<Note>& notes, std::vector<Note> more);

}  // namespace tickorder::cli
