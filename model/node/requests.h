#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "model/node/node_run.h"

namespace tickorder::node {

/// Work in the background: the thread pool, and the outside world. Poll delivers it in the order in which it finishes.
///
/// A request's silent round trips are not played one by one. All that they guarantee is kept: it needs that many
/// polls, and can pass only so many of the requests ahead of it.
class Requests {
 public:
  explicit Requests(NodeRun& run) : m_run(run) {}

  void submit(const Request& request, const Task& task);
  /// As UV_THREADPOOL_SIZE does: it counts only until the pool is first used.
  void set_threads(int count) { m_threads = m_has_started ? m_threads : count; }
  bool empty() const { return m_pending.empty(); }
  bool has_silent_trips() const { return m_by_trips[1] != m_pending.size(); }
  using Observer = std::function<void(const Request&, JobId)>;
  /// `observer` is told of each request that is submitted.
  void observe(Observer observer) { m_observer = std::move(observer); }

  void begin_poll();
  /// Poll has nothing else to do: waits for a request or for the next timer, and delivers what has finished.
  void wait();
  /// Delivers those that had finished when this poll looked.
  void deliver_finished();

  void trace(js::Tracer& tracer) const;

 private:
  static constexpr int kMostTrips = 8;

  struct Pending {
    Request request;
    Task task;
    Site site;
    loop::Time submitted;
    /// Its own cost, and the wait for a thread.
    loop::Cost cost;
    /// The polls that had begun when it was submitted.
    size_t polls_before = 0;
    /// The stall of its thread so far.
    int64_t overrun = 0;
  };
  /// One that may be the next to finish, and how many earlier ones it would pass.
  struct Candidate {
    size_t index;
    int passed;
  };
  /// A run of deliveries, all from one call in the source, that changed nothing but promises.
  struct QuietRun {
    Site site;
    size_t first_choice = 0;
    size_t last_choice = 0;
  };

  bool has_made_its_trips(const Pending& pending) const;
  loop::Time earliest(const Pending& pending) const;
  loop::Time latest(const Pending& pending) const;
  double usual_finish(const Pending& pending) const;
  std::vector<Candidate> candidates(bool only_if_trips_made) const;
  /// Chooses which finishes next, or that none does by `deadline`. `waits` says whether poll is asleep until then.
  std::optional<size_t> choose_next(const std::vector<Candidate>& candidates, std::optional<loop::Time> deadline,
                                    JobId timer, bool waits);
  void describe(loop::Decision& decision, const std::vector<Candidate>& candidates, JobId timer, bool waits) const;
  void skip_polls(size_t until);
  void deliver(size_t index);

  NodeRun& m_run;
  Observer m_observer;
  int m_threads = 4;
  bool m_has_started = false;
  std::deque<Pending> m_pending;
  /// How many are pending, by their number of trips, and how many of them are outside the pool.
  std::array<size_t, kMostTrips + 1> m_by_trips{};
  size_t m_outside_pool = 0;
  loop::Cost m_backlog;
  /// When each poll looked, since there was last nothing pending.
  std::vector<loop::Time> m_polls;
  std::optional<QuietRun> m_quiet;
  /// Whether anything but the requests themselves could have come next, at the latest choice.
  bool m_had_rival = false;
};

}  // namespace tickorder::node
