#pragma once

#include <string>
#include <string_view>

#include "cli/check/grade.h"
#include "cli/options.h"

namespace tickorder::cli {

/// What there is to learn from a wrong answer. Each text is a clause, not yet escaped, and can be empty.
struct Lesson {
  /// Why the line that was missed comes where it does, and the id of the rule behind that.
  std::string why;
  std::string_view rule;
  /// Where the answer would be right: "on Node 10", "if the machine stalls for 5 ms".
  std::string right_elsewhere;
};

/// The grade in a clause: "possible, 1 of 3 orders", "output line 2 is "b", not "c", which comes later".
std::string finding_of(const Grade& grade);
/// Runs the snippet again, several times. Empty unless the grade is wrong.
Lesson lesson_of(const Grade& grade, const CheckOptions& options);

}  // namespace tickorder::cli
