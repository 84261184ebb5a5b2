#pragma once

#include <string>
#include <vector>

#include "cli/render/notes.h"
#include "cli/render/report.h"

/// What the views say of the stretches of output that vary.
namespace tickorder::cli {

/// How many forms of a race are spelled out.
inline constexpr size_t kMaxFormsShown = 8;

/// One for each race.
std::vector<Note> race_notes(const Report& report);
/// Whether a line of the likeliest order is in a race.
std::vector<bool> racy_lines(const explore::Answer& answer);

/// A number of orders, which can be huge: "24", "about 2.4e+18".
std::string count_of(double count);
/// Of its orders, with "at least" if the search stopped early.
std::string count_of(const explore::Answer& answer);
/// "if ..., after a stall of 2 ms". Empty if there is neither.
std::string with_stall(const std::string& condition, int64_t stall, bool only_in_standard);

}  // namespace tickorder::cli
