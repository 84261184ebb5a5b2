#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>

#include "cli/check/claims.h"
#include "cli/check/grader.h"
#include "cli/input/inputs.h"

namespace tickorder::cli {

/// Grades one snippet on each runtime that was asked for. Its grades point into it.
class Auditor {
 public:
  Auditor(const Options& options, const Input& input) : m_options(options), m_input(input) {}

  /// Throws a Diagnostic if the snippet compiles on none of the runtimes.
  Grade grade_answer(const std::string& answer);
  /// Grades what the snippet's comments claim, together with `fences`. `inputs` gives the blocks around it.
  Grade grade_claims(std::span<const Claim> fences, Inputs& inputs);

 private:
  void start_graders();
  /// The best of the runtimes' grades.
  template <typename Judge>
  Grade on_any_runtime(const Judge& judge);
  /// The same, but a wrong claim is tried on each runtime that its author could have meant. It is undecided if it is
  /// right on one, and otherwise graded where it comes closest.
  template <typename Judge>
  Grade giving_benefit(const Judge& judge, std::string_view context);
  Grade grade_claim(const Claim& claim);
  bool is_right_for(size_t block, const Claim& claim);
  Grade grade_all(std::span<const Claim> claims, std::vector<LineComment> comments);

  const Options& m_options;
  const Input& m_input;
  std::deque<Grader> m_graders;
  /// For the settings that were not asked for, and that a claim may be meant for.
  std::deque<Grader> m_other_graders;
  Inputs* m_inputs = nullptr;
  /// The snippet without its comments.
  std::string m_code;
};

}  // namespace tickorder::cli
