#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/explain/folding.h"
#include "model/explain/story.h"

/// A run step by step: each job, what it did, and what was left waiting.
namespace tickorder::explain {

/// As the JSON spells them. "requests" holds whatever else the loop owes a callback.
inline constexpr std::array<std::string_view, 5> kQueueIds = {"nextTick", "microtasks", "timers", "immediates",
                                                              "requests"};

struct QueueContents {
  /// The first few, in the order in which they would run.
  std::vector<JobId> front;
  size_t size = 0;
};
using Queues = std::array<QueueContents, kQueueIds.size()>;

struct Action {
  enum class Kind : uint8_t { Schedules, Queues, Cancels, Calls, Settles, Ignores, Prints, Decides, Waits, Repeats };

  Kind kind;
  /// A clause whose subject is the running job: "queues the .then callback of line 3".
  std::string text;
  Site site;
  /// For Prints, the index of the line.
  size_t line = 0;
  Queues after;

  /// Its text is a whole clause, about the loop or the trace.
  bool is_aside() const { return kind >= Kind::Decides; }
};
std::string_view action_id(Action::Kind kind);

struct Step {
  /// From 1, counting those that are folded.
  size_t number = 0;
  JobId job = 0;
  /// How many lines had been printed before it.
  size_t lines_before = 0;
  Queues before;
  std::vector<Action> actions;

  const Queues& after() const { return actions.empty() ? before : actions.back().after; }
};

/// Visits the steps in order. A long repeat goes to `skip`, and so does all but the end once `most_steps` are shown.
void trace(const Story& story, size_t most_steps, const std::function<void(const Step&)>& show,
           const std::function<void(const Fold&)>& skip);
/// "996 more steps, repeating the last 2".
std::string describe_fold(const Fold& fold, std::string_view noun);
/// "0 to 2.5 ms".
std::string describe_clock(const loop::Moment& moment);

}  // namespace tickorder::explain
