#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/loop/costs.h"
#include "model/node/immediates.h"
#include "model/node/node_run.h"
#include "model/node/timers.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using loop::not_after;
using loop::Time;

namespace {

JobId job_of(const TimerList& list) { return list.head ? list.head->task.job : 0; }

}  // namespace

/// Whether it can matter in which iteration a timer runs.
bool Timers::has_rivals() const { return m_run.has_work_besides_timers() || !keeps_loop_alive(); }

bool Timers::may_be_due(Time reading) {
  auto may_have_passed = [&](TimerList* list) { return m_run.clock().is_possible(not_after(list->expiry, reading)); };
  return !empty() && std::ranges::any_of(m_queue.candidates(), may_have_passed);
}

bool Timers::is_due(Time due, Time reading, JobId job, std::optional<uint32_t> read_in) {
  return m_run.decide(loop::ChoiceKind::TimerDue, not_after(due, reading), [&](loop::Decision& decision) {
    uint32_t iteration = read_in.value_or(m_run.moment().iteration);
    std::string when = iteration == 1 ? "when the loop starts" : fmt::format("when iteration {} starts", iteration);
    decision.subject = job;
    decision.condition =
        fmt::format("{} is {} {}", m_run.name_of(job), decision.outcome == 0 ? "already due" : "not yet due", when);
  });
}

/// With no rival, it does not matter which is later, so there is no fork.
Time Timers::later_of(Time a, Time b, JobId job) {
  loop::Clock& clock = m_run.clock();
  if (m_lists.size() <= 1 && !has_rivals()) return clock.usual(a) < clock.usual(b) ? b : a;
  return is_due(a, b, job) ? b : a;
}

/// Whether libuv calls into Node's timers at this reading.
bool Timers::opens_phase(Time now) {
  loop::Clock& clock = m_run.clock();
  std::optional<uint64_t> slept_for = std::exchange(m_slept_for, {});
  if (!slept_for && !may_be_due(now)) return false;
  TimerList& list = *m_queue.first();
  if (list.id == slept_for) return true;
  std::array conditions = {list.expiry, m_rest_ends.value_or(list.expiry)};
  if (clock.usual(conditions[0]) < clock.usual(conditions[1])) std::swap(conditions[0], conditions[1]);
  // With no rival, a timer that is not yet due is simply slept for.
  return std::ranges::all_of(conditions, [&](Time due) {
    return has_rivals() ? is_due(due, now, job_of(list)) : clock.is_sure(not_after(due, now));
  });
}

void Timers::run_phase() {
  if (empty()) {
    if (!m_loop_start) m_loop_start = Time();
    return;
  }
  m_run.enter(loop::Phase::Timers);
  Time now = read_clock();
  if (!m_loop_start) m_loop_start = now;
  for (bool is_repeat = false; opens_phase(now); is_repeat = true) {
    // Node reads the clock afresh, which matters when libuv's reading is from the middle of a drain.
    run_lists(is_repeat ? read_clock() : now);
    // A timer set in the last drain has moved libuv's clock on.
    bool has_read_clock = m_rest_ends && m_last_reading.point > m_rest_ends->point;
    if (empty() || !has_read_clock || !has_rivals()) break;
    if (!m_run.clock().is_possible(not_after(*m_rest_ends, m_last_reading)) || !may_be_due(m_last_reading)) break;
    if (!m_run.dialect().has(differences::kTimersPhaseRepeats)) break;
    now = m_last_reading;
  }
}

bool Timers::were_due_as_loop_began() {
  return m_last_fired && is_due(m_last_fired->first, *m_loop_start, m_last_fired->second, 1);
}

bool Timers::is_due_in_phase(Time due, PhaseReading& now, JobId job, bool is_contested) {
  loop::Clock& clock = m_run.clock();
  bool is_exact = now.reached == now.latest;
  if (clock.is_sure(not_after(due, now.reached)) || (!is_exact && clock.is_sure(not_after(due, now.first))))
    return true;
  if (!clock.is_possible(not_after(due, now.latest))) return false;

  if (!is_contested) {
    if (clock.usual(due) > clock.usual(now.latest) + 0.5) {
      if (m_run.recorder()) m_run.recorder()->sleep();
      m_run.next_iteration();
    }
    wait_for(due);
    now.reached = due;
    now.latest = m_run.clock().now();
    return true;
  }
  if (is_exact) return is_due(due, now.latest, job);

  std::array claims = {not_after(due, now.latest), loop::before(now.reached, due), loop::before(now.first, due)};
  std::array alternatives = {clock.odds(claims[0]), clock.odds(claims[1])};
  alternatives[1].stall = std::max(alternatives[1].stall, clock.odds(claims[2]).stall);
  bool holds = m_run.choose(loop::ChoiceKind::TimerDue, alternatives, [&](loop::Decision& decision) {
    decision.subject = job;
    decision.condition = fmt::format("{} {} in the same timers phase as the timer before it", m_run.name_of(job),
                                     decision.outcome == 0 ? "is due" : "is not due");
  }) == 0;
  for (const loop::Claim& claim : holds ? std::span(claims).first(1) : std::span(claims).subspan(1))
    m_run.assume(claim);
  if (holds) now.reached = due;
  return holds;
}

/// processTimers. Whether the next timer is due is asked only after the drain, when we know if it matters. The answer
/// is about the reading from before, so it is the same.
void Timers::run_lists(Time reading) {
  PhaseReading now(reading);
  m_idle_wake.reset();
  m_last_call = LastCall::Drained;
  bool lists_are_handles = m_run.dialect().has(differences::kTimerListsAreHandles);
  for (TimerList* list = m_queue.first();;) {
    if (lists_are_handles) now = PhaseReading(read_clock());
    run_list(*list, now);
    if (lists_are_handles) {
      drain_after_handle(list);
    } else if (m_last_call == LastCall::Returned) {
      drain();
    }
    if (lists_are_handles) now = PhaseReading(m_last_reading);
    if (!may_be_due(now.latest)) break;
    list = m_queue.first();
    if (!is_due_in_phase(list->expiry, now, job_of(*list), has_rivals())) break;
  }
  if (m_last_call == LastCall::Threw) drain();
}

/// If a tick throws, Node 10 calls into the list again, with a new reading, for as long as the list is there.
void Timers::drain_after_handle(TimerList* list) {
  auto id_of_list = [&] { return m_lists.contains(list) ? std::optional(list->id) : std::nullopt; };
  for (bool again = m_last_call != LastCall::Drained; again;) {
    std::optional<uint64_t> id = id_of_list();
    again = !drain() && id && id == id_of_list();
    if (!again || !list->head) continue;
    PhaseReading now(read_clock());
    if (is_due_in_phase(list->head->due, now, job_of(*list), true)) run_list(*list, now);
  }
}

bool Timers::drain() {
  if (!m_run.dialect().has(differences::kTimerListsAreHandles)) m_rest_ends = read_clock() + 1;
  m_last_call = LastCall::Drained;
  return m_run.drain();
}

/// listOnTimeout.
void Timers::run_list(TimerList& list, PhaseReading& now) {
  m_queue.erase(&list);
  m_running = &list;
  for (bool is_first = true; (m_chosen = list.head); is_first = false) {
    Time due = m_chosen->due;
    uint64_t id = m_next_id++;
    if (m_last_call == LastCall::Returned && m_run.drains_between_callbacks()) drain();
    if (!list.head && list.delay == 0) break;

    auto comes_first = [&](TimerList* other) { return m_run.clock().is_possible(not_after(other->expiry, due)); };
    auto is_contested = [&] { return has_rivals() || std::ranges::any_of(m_queue.candidates(), comes_first); };
    if (!(is_first && due == list.expiry) && !is_due_in_phase(due, now, m_chosen->task.job, is_contested())) {
      m_chosen = nullptr;
      m_running = nullptr;
      return put_back(list, due, id);
    }
    if (m_chosen->is_done) continue;
    if (m_run.recorder()) explain_firing(*m_chosen, is_first);
    m_last_fired = {due, m_chosen->task.job};
    m_last_call = fire(m_chosen) ? LastCall::Returned : LastCall::Threw;
  }
  m_chosen = nullptr;
  m_running = nullptr;
  remove_list(list);
}

void Timers::put_back(TimerList& list, Time due, uint64_t id) {
  if (m_run.dialect().has(differences::kTimerListsAreHandles)) {
    // What remains of a fractional delay is rounded down to nothing, so such lists take turns until the clock ticks.
    bool spins = list.delay != std::trunc(list.delay) && !std::exchange(list.has_spun, true);
    due = spins ? due + -1 : later_of(due, read_clock() + 1, job_of(list));
  }
  requeue(list, due, id);
}

bool Timers::fire(Timeout* timer) {
  timer->list->remove(timer);
  Time start = timer->repeats ? read_clock() : Time();
  bool returned = !m_run.call(timer->task).threw();
  bool goes_on =
      timer->repeats && !timer->is_done && (returned || !m_run.dialect().has(differences::kThrowEndsInterval));
  if (goes_on) {
    if (timer->list) {
      timer->list->remove(timer);
    } else if (loop::Recorder* recorder = m_run.recorder()) {
      timer->task.job = recorder->schedule_again(timer->task.job);
      if (timer->task.job) ++recorder->job(timer->task.job).timer->round;
    }
    insert(timer, start);
  } else if (!timer->list && !timer->is_done) {
    retire(timer);
  }
  if (!returned) m_run.uncaught(m_run.vm().take_exception());
  return returned;
}

/// Notes the cases where timers do not simply run in order of their deadlines.
void Timers::explain_firing(const Timeout& timer, bool is_first_of_list) {
  loop::Clock& clock = m_run.clock();
  const TimerList* waiting = m_queue.likeliest();
  if (!waiting || !waiting->head || clock.usual(waiting->head->due) + 1 > clock.usual(timer.due)) return;
  std::string other = m_run.name_of(job_of(*waiting));
  if (!is_first_of_list) {
    m_run.remark(timer.task.job, "timer-lists",
                 fmt::format("its list runs all its due timers, though {} was due earlier", other));
  } else if (timer.due != timer.list->expiry) {
    m_run.remark(timer.task.job, "timer-lists",
                 fmt::format("its list kept the place of a timer that has left it, ahead of {}", other));
  }
}

std::pair<Time, JobId> Timers::next_deadline() {
  const TimerList& list = *m_queue.first();
  loop::Clock& clock = m_run.clock();
  bool rests_longer = m_rest_ends && clock.usual(*m_rest_ends) > clock.usual(list.expiry);
  return {rests_longer ? *m_rest_ends : list.expiry, job_of(list)};
}

void Timers::wait_for(Time deadline) {
  loop::Clock& clock = m_run.clock();
  double slack = std::clamp(clock.usual(deadline) - clock.elapsed().usual, 0.0, 100'000.0) * loop::costs::kSleepSlack;
  clock.wait_until(deadline, loop::costs::kWaking + loop::Cost{0, slack, slack});
}

void Timers::sleep() {
  loop::Clock& clock = m_run.clock();
  const TimerList& list = *m_queue.first();
  // Only an unref'd immediate can tell that poll woke for a timer which has been cleared.
  if (auto wake = std::exchange(m_idle_wake, {}); wake && m_run.immediates().size() > 0) {
    if (clock.is_possible(loop::before(*wake, list.expiry))) return wait_for(*wake);
  }
  Time last = next_deadline().first;
  Time other = last == list.expiry ? m_rest_ends.value_or(last) : list.expiry;
  bool is_covered = clock.is_sure(not_after(other, last));
  if (!is_covered) wait_for(other);
  wait_for(last);
  if (!is_covered) m_run.assume(not_after(other, clock.now()));
  m_rest_ends.reset();
  m_slept_for = list.id;
}

}  // namespace tickorder::node
