#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/source.h"

/// The record of causes: what one run did and why, noted as each decision was made. Every view renders this.
namespace tickorder::loop {

/// An index into Record::jobs. Zero is none.
using JobId = uint32_t;

enum class Phase : uint8_t { Main, Timers, Pending, Poll, Check, Close, Exit, Task, Render, Idle };
/// The queue of the drain that follows a callback, if a job ran in one.
enum class Queue : uint8_t { None, NextTick, Microtask };

enum class JobKind : uint8_t {
  Script,
  Timer,
  Immediate,
  Tick,
  Microtask,  ///< queueMicrotask, or the host's own, such as a MutationObserver's.
  PromiseHandler,
  Await,
  Adoption,
  Callback,  ///< Anything else that the loop calls: I/O, a close, a message, a frame, a process event.
  Listener,  ///< Not a turn of its own: it runs inside the job that emits. Recorded to tell if it never does.
};

/// The kind of thing that scheduled a job. Constant, and defined beside the code that schedules.
struct Origin {
  JobKind kind;
  /// As the snippet would write it: "setTimeout", "fs.readFile", "stream.end".
  std::string_view api;
  /// The id of the rule that says when such a job runs.
  std::string_view rule;
  /// For a job that the runtime makes for itself, what it does: "emits the stream's 'finish'".
  std::string_view purpose;
};

/// Where the loop stands.
struct Moment {
  Phase phase = Phase::Main;
  Queue queue = Queue::None;
  /// From 1. Zero before the loop starts.
  uint32_t iteration = 0;
  /// Milliseconds since the snippet began, on an ordinary machine.
  double earliest = 0;
  double latest = 0;
};

/// Something particular to one job that decided when it ran, and that its origin alone does not say.
struct Remark {
  std::string_view rule;
  /// A clause about this snippet: "its list was already running, and runs every timer that is due".
  std::string text;
};

struct TimerFacts {
  /// The delay as the snippet gave it, printed. Empty if it gave none.
  std::string asked;
  /// The delay in force, in milliseconds. A random one has a range.
  double least = 0;
  double most = 0;
  /// Of an interval, from 1. Zero for a timeout.
  uint32_t round = 0;
};

/// One turn of code. Each round of an interval is its own job.
struct Job {
  enum class State : uint8_t { Waiting, Queued, Ran, Cancelled };

  Origin origin;
  State state = State::Waiting;
  /// The call or await that scheduled it, and the job that was running then.
  Site site;
  JobId scheduled_by = 0;
  /// The snippet's function that it calls or resumes, if any.
  Site callback;
  std::string callback_name;
  /// What put it in its queue, or cancelled it.
  JobId moved_by = 0;
  Site moved_at;
  /// The job before it in that queue when it joined.
  JobId ahead = 0;
  Moment started;
  bool keeps_loop_alive = true;
  std::optional<TimerFacts> timer;
  std::vector<Remark> remarks;
};

enum class ChoiceKind : uint8_t {
  TimerDue,    ///< Whether `subject` is due at a reading of the clock. Outcome 0: it is.
  TimerOrder,  ///< Which of two timers is due first: `subject`, before `rival`.
  Completion,  ///< Which request finishes next: `subject`, or none yet. `rival` is the oldest that it passed.
  TaskSource,  ///< Which kind of task goes next: `subject`'s.
  Branch,      ///< A test of an unknown value. Outcome 0: true.
};

/// A point where the run could have gone another way.
struct Decision {
  ChoiceKind kind;
  /// What happened, as a clause: "the 1 ms timer of line 1 is not yet due when the loop starts".
  std::string condition;
  JobId subject = 0;
  JobId rival = 0;
  size_t outcome = 0;
  /// Milliseconds of stall that this outcome needed.
  int64_t stall = 0;
  /// The job that was running, or had run last, and how many lines had been printed.
  JobId after = 0;
  size_t lines_before = 0;
};

struct Record {
  /// Entry 0 is unused.
  std::vector<Job> jobs;
  /// One for each choice of the run's path.
  std::vector<Decision> decisions;
};

}  // namespace tickorder::loop
