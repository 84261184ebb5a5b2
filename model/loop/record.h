#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/source.h"

/// The record of causes: what one run did and why, noted as each decision was made. Every view renders this.
namespace tickorder::loop {

/// An index into Record::jobs. Zero is none.
using JobId = uint32_t;
/// An index into Record::promises. Zero is none.
using PromiseId = uint32_t;
/// An index into Record::events, which orders all that happened. Zero is never.
using EventId = uint32_t;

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

/// Of a PromiseHandler, an Await or an Adoption.
struct ReactionFacts {
  /// The promise that it waits for. For an Adoption, the one adopted: none if that is a mere thenable.
  PromiseId promise = 0;
  /// The promise that it settles.
  PromiseId derived = 0;
  /// The promise had settled before the reaction was attached.
  bool was_settled = false;
  /// Whether Job::callback is a function. If not, the outcome is passed on.
  bool has_handler = false;
  /// The handler for the other outcome. Until the promise settles, that is the one for a rejection.
  bool has_other_handler = false;
  Site other_handler;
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
  /// What it is about, if the host says: an event's name, a file's path.
  std::string subject;

  ReactionFacts reaction;
  /// The job that this one repeats, for schedule_again.
  JobId repeats = 0;
  /// For a tick or a microtask, the callback whose drain it ran in. For any other job, itself.
  JobId drain_of = 0;
  /// For a microtask: 1 if other code queued it, else one more than the microtask that did.
  uint32_t turn = 0;
  EventId scheduled_at = 0;
  /// When it was queued or cancelled.
  EventId moved_when = 0;
  EventId started_at = 0;

  bool is_microtask() const { return origin.kind >= JobKind::Microtask && origin.kind <= JobKind::Adoption; }
};

struct PromiseFacts {
  enum class Maker : uint8_t {
    Constructor,    ///< new Promise
    AsyncFunction,  ///< `name` is the function's.
    Reaction,       ///< then, catch or finally: `producer` settles it.
    Await,          ///< It wraps an awaited value that was no promise.
    Api,            ///< `name` is the native function's: "Promise.resolve", "readFile".
  };
  enum class State : uint8_t { Pending, Fulfilled, Rejected };

  Maker maker = Maker::Api;
  State state = State::Pending;
  std::string name;
  Site site;
  JobId producer = 0;
  /// The job queued when it was resolved with a promise or a thenable.
  JobId adoption = 0;
  JobId settled_by = 0;
  EventId settled_when = 0;
  Site settled_at;
  /// A short spelling of its value or reason. Empty for undefined, and for what has none.
  std::string value;
};

/// A call of resolve or reject that came too late to count.
struct IgnoredResolution {
  PromiseId promise = 0;
  Site site;
  bool is_rejection = false;
  std::string value;
};

/// One call in progress.
struct Frame {
  /// The call that it is making, and the whole of its function. Both are empty for a native function.
  Site site;
  Site function;
  std::string name;
  bool is_native = false;
  bool is_async = false;
  bool is_generator = false;
  /// It has been suspended by await or yield before now.
  bool resumed = false;
};

/// How many calls a Print keeps.
inline constexpr size_t kMaxFrames = 24;

/// How one line of the output came to be printed.
struct Print {
  JobId job = 0;
  /// The Listener that the job was calling, if any.
  JobId listener = 0;
  EventId when = 0;
  Moment moment;
  /// The printing call, or what a report is about.
  Site site;
  /// Its calls, innermost first, as a range of Record::frames. A deep stack is cut short.
  uint32_t first_frame = 0;
  uint32_t frame_count = 0;
  /// For a line that the runtime prints itself, an index into Record::reports, from 1.
  uint32_t report = 0;
  /// One call, or one report, printed both this line and the one before.
  bool continues = false;
};

/// A loop of the snippet that did nothing but pass time.
struct BusyLoop {
  JobId job = 0;
  EventId when = 0;
  Site site;
};

struct Event {
  enum class Kind : uint8_t {
    Scheduled,  ///< `index` is a JobId, as for the next four.
    Queued,
    Cancelled,
    Started,
    ListenerCalled,
    Settled,  ///< A PromiseId.
    Ignored,  ///< An index into Record::ignored.
    Printed,  ///< The index of a line.
    Decided,  ///< An index into Record::decisions.
    Slept,    ///< The iteration.
  };
  Kind kind;
  uint32_t index = 0;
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
  /// The web standards allow this outcome, and Chromium does not bring it about.
  bool only_in_standard = false;
  /// Unless empty, a later decision on the same topic has a condition that implies this one's.
  std::string topic;
};

/// How many jobs and promises, together, one record holds.
inline constexpr size_t kMaxRecorded = 1'000'000;

struct Record {
  /// Entry 0 of these three stands for none.
  std::deque<Job> jobs;
  std::deque<PromiseFacts> promises;
  std::vector<Event> events;
  /// One for each line of the output.
  std::vector<Print> prints;
  std::vector<Frame> frames;
  std::vector<Remark> reports;
  std::vector<IgnoredResolution> ignored;
  std::vector<BusyLoop> busy_loops;
  /// One for each choice of the run's path.
  std::vector<Decision> decisions;
  /// It reached kMaxRecorded. Later jobs and promises are all number 0; lines and decisions are still noted.
  bool is_full = false;
};

}  // namespace tickorder::loop
