#pragma once

#include <span>
#include <string_view>

#include "cli/check/claims.h"
#include "cli/check/grade.h"
#include "cli/check/grader.h"

/// Grading text that may not be an answer at all. A false accusation is as bad as a false pass, so whatever has
/// another fair reading is undecided.
namespace tickorder::cli {

/// `code` is the snippet without its comments.
Grade judge_claim(Grader& grader, const Claim& claim, std::string_view code);
Grade judge_line_comments(Grader& grader, std::span<const LineComment> comments, std::string_view code);

/// Why nothing is concluded from a run that crashed.
std::string describe_crash(const loop::Outcome& outcome);

/// Whether these claim something, as far as can be told without running the snippet.
bool seems_meant(const Claim& claim, std::string_view code);
bool seems_meant(const LineComment& comment, std::string_view code);

}  // namespace tickorder::cli
