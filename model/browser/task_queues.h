#pragma once

#include <map>
#include <set>
#include <vector>

#include "model/loop/run.h"

namespace tickorder::browser {

class BrowserRun;

/// https://html.spec.whatwg.org/multipage/webappapis.html#task-source
enum class TaskSource : uint8_t {
  Timer,      ///< setTimeout and setInterval.
  Timeout,    ///< The delays of other APIs, which have no fixed order against those.
  Message,    ///< window.postMessage.
  Port,       ///< Each MessagePort is a source of its own.
  Rejection,  ///< The events about rejected promises.
  Scheduler,
  Network,
  Loading,
  Input,
  Frame,
  Idle,
};

/// Chromium runs the oldest task of the highest priority. Among scheduler tasks the standard demands the same.
enum class Priority : uint8_t {
  Background,
  BackgroundContinuation,
  Normal,
  NormalContinuation,
  UserBlocking,
  UserBlockingContinuation,
  /// Chromium does it in the same task as the step before.
  Parser,
};

/// Tasks that always run in the order in which they were added, such as the timers of one delay.
struct Lane {
  TaskSource source = TaskSource::Timer;
  int64_t number = 0;
  auto operator<=>(const Lane&) const = default;
};

/// Stands for a task that is waiting. Tickets rise in the order of adding, and none is zero.
using Ticket = uint64_t;

/// A task that the loop has yet to run.
struct Waiting {
  enum class Timing : uint8_t {
    Ready,     ///< It can run now.
    Delayed,   ///< After a delay.
    Periodic,  ///< On the next beat of one of Chromium's intervals, which may be sooner than its delay.
    Sometime,  ///< When the display, the network or the user gets to it.
  };
  using Perform = void (*)(BrowserRun& run, const Waiting& self);

  Lane lane;
  loop::Task task;
  /// What it does, if not simply to call `task`. The values in `task` stay alive meanwhile.
  Perform perform = nullptr;
  /// What explanations call it, if not by its job.
  std::string_view name;
  Priority priority = Priority::Normal;

  Timing timing = Timing::Ready;
  loop::Time due;
  /// The bounds of the delay that it was given.
  loop::Range delay{0, 0};
  /// For ranking: when it is likeliest to be runnable, in milliseconds from the start.
  double usual = 0;

  Ticket ticket = 0;
  /// When the task that added it began. Chromium looks for due timers only between tasks.
  loop::Time added_after;
  /// How often another task has gone first when this one could have.
  uint32_t times_passed = 0;
  /// Chromium has put it off for a timer that keeps better time, so it may be late against other tasks too.
  bool is_held_back = false;
  /// An idle callback that was requested before the present idle period began.
  bool is_in_idle_period = false;

  bool is_ready() const { return timing == Timing::Ready; }
};

/// All the tasks that are waiting, and the choice of the next.
class TaskQueues {
 public:
  explicit TaskQueues(loop::Run& run) : m_run(run) {}

  Ticket add(Waiting waiting);
  /// `delay` is a whole number of milliseconds, or an unknown number. Tasks of equal delay share a lane.
  Ticket add_after(Waiting waiting, js::Value delay, int64_t shortest = 0);
  /// `waiting.due` and `waiting.delay` are set.
  Ticket add_periodic(Waiting waiting);
  /// It becomes runnable some time within `wait` of `start`.
  Ticket add_sometime(Waiting waiting, loop::Time start, const loop::Cost& wait);
  /// Gives the task, if it was still waiting.
  std::optional<Waiting> remove(Ticket ticket);
  /// A lane for one task alone.
  Lane new_lane(TaskSource source) { return {source, --m_last_lane}; }
  const Waiting* find(Ticket ticket) const;
  /// An idle period begins, for the callbacks requested so far.
  void begin_idle_period();

  bool empty() const { return m_waiting.empty(); }
  size_t size() const { return m_waiting.size(); }
  /// When the present task began.
  loop::Time turn_start() const { return m_turn_start; }
  /// Chooses the next task, and waits for it. `lead` gets why it went before a rival, if this run records.
  Waiting take_next(std::optional<loop::Remark>& lead);

  void trace(js::Tracer& tracer) const;

 private:
  Ticket insert(Waiting waiting);
  std::vector<Waiting*> candidates(loop::Time now);
  void postpone_idle_period(loop::Time now);
  void wait_for(const Waiting& waiting);

  loop::Run& m_run;
  std::map<Ticket, Waiting> m_waiting;
  std::map<Lane, std::set<Ticket>> m_lanes;
  /// The first task of each lane, by when it is usually due.
  std::set<std::pair<double, Ticket>> m_heads;
  Ticket m_last_ticket = 0;
  int64_t m_last_lane = 0;
  loop::Time m_turn_start;
};

}  // namespace tickorder::browser
