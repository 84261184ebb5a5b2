#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/explore/oracle.h"

namespace tickorder::explain {

class Story;

/// Why one line of the output is printed where it is. The texts may hold the snippet's own, unescaped, with holes.
struct Reason {
  /// The printing call, or what a report of the runtime is about. Can be empty.
  Site site;
  /// "main script", "microtask queue", "timers phase (2)".
  std::string fired_by;
  /// The id of the rule that decides its place.
  std::string_view rule;
  /// Clauses about this snippet, with no final stop.
  std::string why;
};

/// Code that the snippet scheduled, or a resolution that it made, to no effect.
struct NeverRan {
  /// The call or await, and the function that it was given, if any.
  Site site;
  Site callback;
  /// "the setTimeout callback of line 3".
  std::string what;
  std::string_view rule;
  /// "cleared on line 7".
  std::string why;
  /// How many there were with this place and reason.
  size_t count = 1;
};

/// Puts one run's record into words. The run must outlive it.
class Reasons {
 public:
  Reasons(const explore::Oracle& oracle, const explore::Explained& run);
  ~Reasons();

  /// `line` indexes the run's Outcome::lines.
  Reason of_line(size_t line) const;
  /// In source order.
  std::vector<NeverRan> never_ran() const;
  /// How the run ends, as a sentence with no final stop. Empty for a plain exit.
  std::string ending() const;
  const Story& story() const { return *m_story; }

 private:
  std::unique_ptr<const Story> m_story;
};

}  // namespace tickorder::explain
