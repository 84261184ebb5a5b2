#pragma once

#include <map>
#include <optional>

#include "model/node/timer_queue.h"

namespace tickorder::node {

class NodeRun;

/// Node's timer lists, and the timers phase.
class Timers {
 public:
  explicit Timers(NodeRun& run);

  void add(Timeout* timer);
  /// Starts it again from now.
  void refresh(Timeout* timer);
  void clear(Timeout* timer);
  void set_ref(Timeout* timer, bool has_ref);
  /// The number that stands for `timer`, and the timer that a number stands for.
  js::Value number_of(Timeout* timer);
  Timeout* with_number(js::Value number);

  void begin_loop() {
    m_loop_start.reset();
    m_last_fired.reset();
  }
  void run_phase();
  /// Whether the timers that have run were due when the loop first looked. Forks if need be.
  bool were_due_as_loop_began();
  bool keeps_loop_alive() const { return m_with_ref > 0; }
  bool empty() const { return m_queue.empty(); }
  bool may_be_due(loop::Time reading);
  /// When poll has to wake, and for which timer. There is one.
  std::pair<loop::Time, loop::JobId> next_deadline();
  void sleep();

  void trace(js::Tracer& tracer) const;

 private:
  /// The one reading by which a phase judges its timers. Where it makes no difference whether a timer ran in this phase
  /// or in the next, that is left open, and the reading is only known to lie between `reached` and `latest`.
  struct PhaseReading {
    explicit PhaseReading(loop::Time now) : first(now), reached(now), latest(now) {}
    loop::Time first, reached, latest;
  };

  enum class LastCall : uint8_t { Returned, Threw, Drained };

  loop::Time read_clock();
  void insert(Timeout* timer, loop::Time start);
  TimerList& add_list(double delay, loop::Time expiry);
  void remove_list(TimerList& list);
  void requeue(TimerList& list, loop::Time expiry, uint64_t id);
  void unlink(Timeout* timer);
  void retire(Timeout* timer);

  bool has_rivals() const;
  /// `read_in` is the iteration of `reading`, if not the present one.
  bool is_due(loop::Time due, loop::Time reading, loop::JobId job, std::optional<uint32_t> read_in = {});
  bool is_due_in_phase(loop::Time due, PhaseReading& now, loop::JobId job, bool is_contested);
  bool opens_phase(loop::Time now);
  loop::Time later_of(loop::Time a, loop::Time b, loop::JobId job);
  void run_lists(loop::Time reading);
  void run_list(TimerList& list, PhaseReading& now);
  void put_back(TimerList& list, loop::Time due, uint64_t id);
  bool fire(Timeout* timer);
  /// Returns false if a tick threw.
  bool drain();
  void drain_after_handle(TimerList* list);
  void explain_firing(const Timeout& timer, bool is_first_of_list);
  void wait_for(loop::Time deadline);

  NodeRun& m_run;
  std::map<const TimerList*, std::unique_ptr<TimerList>> m_lists;
  std::map<double, TimerList*> m_by_delay;
  TimerQueue m_queue;
  TimerList* m_running = nullptr;
  uint64_t m_next_id = 0;
  size_t m_with_ref = 0;
  LastCall m_last_call = LastCall::Drained;
  /// The id of the list that poll has just slept for, which is therefore due.
  std::optional<uint64_t> m_slept_for;
  /// The first reading of this run of the loop, and the deadline and job of the latest timer to fire.
  std::optional<loop::Time> m_loop_start;
  std::optional<std::pair<loop::Time, loop::JobId>> m_last_fired;
  loop::Time m_last_reading;
  /// After a phase that ran timers, the next may not run any until a millisecond later.
  std::optional<loop::Time> m_rest_ends;
  /// The expiry of a cleared list, for which poll will still wake.
  std::optional<loop::Time> m_idle_wake;
  /// Each is alive for as long as its number may be used.
  std::vector<Timeout*> m_numbered;
  /// The timer that is next, or running.
  Timeout* m_chosen = nullptr;
};

}  // namespace tickorder::node
