#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/explain/story.h"

/// Why one line of the output comes before another.
namespace tickorder::explain {

/// One job on the way to a line.
struct Link {
  JobId job = 0;
  /// What it does on that way: "prints "a", and returns a promise".
  std::string deed;
  /// How many links before this one are left out of a long chain.
  size_t omitted_before = 0;
};

struct Argument {
  /// The last job that both lines go back to. Zero if there is none.
  JobId parting = 0;
  /// From just after the parting to the job that prints each line. Empty if that is the parting itself.
  std::vector<Link> earlier;
  std::vector<Link> later;
  /// What decides, as a sentence with no final stop.
  Account verdict;
};

/// `earlier` and `later` index the lines of the story's run.
Argument argue(const Story& story, size_t earlier, size_t later);

/// Looks for a run, within the jitter, that prints those two lines of `outcome` the other way round.
explore::Search find_swap(const explore::Oracle& oracle, const loop::Outcome& outcome, size_t earlier, size_t later);

}  // namespace tickorder::explain
