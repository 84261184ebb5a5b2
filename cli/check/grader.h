#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/check/answer_matcher.h"
#include "cli/check/grade.h"
#include "cli/options.h"

namespace tickorder::cli {

/// Grades answers to one snippet on one runtime. Its grades point into it.
class Grader {
 public:
  /// Throws a Diagnostic.
  Grader(const loop::Snippet& snippet, const explore::Options& model, const CheckOptions& options);
  Grader(const Grader&) = delete;
  Grader& operator=(const Grader&) = delete;

  const explore::Oracle& oracle() const { return m_oracle; }
  const CheckOptions& options() const { return m_options; }
  /// Explored when it is first needed.
  const explore::Answer& all_orders();
  /// Why some run so far could not be finished, if one could not.
  const std::optional<Diagnostic>& fault() const { return m_fault; }

  /// `answer` is one order, or several with "or" between them.
  Grade grade(const std::string& answer);
  /// Each of `runs` has to be possible.
  Grade grade_runs(std::span<const std::string> runs);
  /// Completes a right grade with the number of orders, which may fail it under --unique.
  void count_orders(Grade& grade);

 private:
  Grade grade_one(const std::string& answer);

  explore::Oracle m_oracle;
  const CheckOptions& m_options;
  std::optional<explore::Answer> m_all_orders;
  std::optional<Diagnostic> m_fault;
};

AnswerMatcher::Strictness strictness_of(const CheckOptions& options);
/// Looks for an answer as `oracle` would with no limit on the jitter.
explore::Search find_after_any_stall(const explore::Oracle& oracle, AnswerMatcher& matcher);
/// How many of the first `count` lines are on stdout.
size_t count_stdout(const loop::Outcome& outcome, size_t count);
/// Whether any line is more than an unknown.
bool prints_known_text(std::span<const loop::Line> lines);

}  // namespace tickorder::cli
