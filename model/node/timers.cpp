#include "model/node/timers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/js/unknown.h"
#include "model/loop/costs.h"
#include "model/loop/time_api.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using loop::Time;

Timers::Timers(NodeRun& run) : m_run(run), m_queue(run) {}

Time Timers::read_clock() { return m_last_reading = m_run.clock().now(); }

void Timers::add(Timeout* timer) {
  if (!m_run.pay_once(loop::costs::kFirstTimer)) m_run.clock().pass(loop::costs::kTimer);
  m_with_ref += timer->has_ref;
  insert(timer, read_clock());
}

void Timers::refresh(Timeout* timer) {
  if (timer->is_cleared) return;
  if (loop::Recorder* recorder = m_run.recorder()) {
    if (!timer->list) timer->task.job = recorder->schedule_again(timer->task.job);
    bool is_next = timer == m_chosen && timer->list;
    // Node's own code refreshes a socket's timer at each read and write, which the socket explains.
    if (Site call = m_run.vm().current_site(); call.text().starts_with("refresh")) {
      m_run.remark(timer->task.job, "timer-waits-its-delay",
                   fmt::format("refresh() on line {} {}", call.line(),
                               is_next ? "came after Node had noted its old deadline" : "started its delay again"));
    }
  }
  if (timer->list) timer->list->remove(timer);
  if (std::exchange(timer->is_done, false)) m_with_ref += timer->has_ref;
  insert(timer, read_clock());
}

void Timers::insert(Timeout* timer, Time start) {
  double delay = 0;
  Time expiry;
  if (timer->delay.is_unknown()) {
    loop::Delay unknown = loop::unknown_delay(m_run.vm(), start, timer->delay, 1);
    timer->due = expiry = unknown.deadline;
    if (unknown.least == unknown.most) delay = static_cast<double>(unknown.least);
    if (loop::Recorder* recorder = m_run.recorder(); recorder && timer->task.job) {
      recorder->job(timer->task.job).timer->least = static_cast<double>(unknown.least);
      recorder->job(timer->task.job).timer->most = static_cast<double>(unknown.most);
    }
  } else {
    double asked = timer->delay.as_number();
    delay = std::trunc(asked);
    expiry = start + static_cast<int64_t>(delay);
    if (asked != delay && m_run.dialect().has(differences::kKeepsFractionalDelays)) delay = asked;
    timer->due = start + static_cast<int64_t>(std::ceil(delay));
  }
  if (timer->stands_alone) delay = 0;
  auto existing = m_by_delay.find(delay);
  TimerList& list = existing != m_by_delay.end() ? *existing->second : add_list(delay, expiry);
  if (m_run.recorder() && list.tail) m_run.recorder()->job(timer->task.job).ahead = list.tail->task.job;
  list.append(timer);
}

TimerList& Timers::add_list(double delay, Time expiry) {
  auto owned = std::make_unique<TimerList>(TimerList{.delay = delay});
  TimerList& list = *owned;
  m_lists.emplace(&list, std::move(owned));
  if (delay > 0) m_by_delay.emplace(delay, &list);
  requeue(list, expiry, m_next_id++);
  return list;
}

void Timers::requeue(TimerList& list, Time expiry, uint64_t id) {
  list.expiry = expiry;
  list.id = id;
  m_queue.insert(&list);
}

/// The running list is only taken out of use here: run_list frees it.
void Timers::remove_list(TimerList& list) {
  m_queue.erase(&list);
  m_by_delay.erase(std::exchange(list.delay, 0));
  if (&list != m_running) m_lists.erase(&list);
}

void Timers::unlink(Timeout* timer) {
  TimerList* list = timer->list;
  if (list) list->remove(timer);
  if (!list && timer == m_chosen) list = m_running;
  if (!list || list->head || (!timer->has_ref && !timer->stands_alone)) return;
  bool is_sooner = !m_idle_wake || m_run.clock().usual(list->expiry) < m_run.clock().usual(*m_idle_wake);
  if (!m_running && is_sooner) m_idle_wake = list->expiry;
  remove_list(*list);
}

void Timers::retire(Timeout* timer) {
  timer->is_done = true;
  m_with_ref -= timer->has_ref;
}

void Timers::clear(Timeout* timer) {
  if (std::exchange(timer->is_cleared, true) || timer->is_done) return;
  if (m_run.recorder() && timer->list) m_run.recorder()->cancel(timer->task.job);
  unlink(timer);
  retire(timer);
}

void Timers::set_ref(Timeout* timer, bool has_ref) {
  if (timer->has_ref == has_ref) return;
  if (!has_ref && !timer->is_done && !timer->stands_alone && m_run.dialect().has(differences::kTimerListsAreHandles)) {
    timer->stands_alone = true;
    if (timer->list) {
      unlink(timer);
      add_list(0, later_of(timer->due, read_clock(), timer->task.job)).append(timer);
    }
  }
  timer->has_ref = has_ref;
  if (!timer->is_done) has_ref ? ++m_with_ref : --m_with_ref;
  if (m_run.recorder()) m_run.recorder()->job(timer->task.job).keeps_loop_alive = has_ref;
}

js::Value Timers::number_of(Timeout* timer) {
  if (timer->number.is_undefined()) {
    timer->number = js::unknown_number(m_run.vm(), "timer id", 2, std::numeric_limits<int32_t>::max(), true);
    m_numbered.push_back(timer);
  }
  return timer->number;
}

Timeout* Timers::with_number(js::Value number) {
  if (m_numbered.empty()) return nullptr;
  auto found = std::ranges::find(m_numbered, number, &Timeout::number);
  if (found == m_numbered.end()) m_run.vm().refuse("clearing a timer by a number that was not taken straight from it");
  return *found;
}

void Timers::trace(js::Tracer& tracer) const {
  tracer.visit(m_chosen);
  tracer.visit_all(m_numbered);
  std::vector<const TimerList*> lists;
  lists.reserve(m_lists.size());
  for (const auto& [list, owner] : m_lists) lists.push_back(list);
  if (tracer.wants_scalars()) std::ranges::sort(lists, {}, &TimerList::id);
  for (const TimerList* list : lists) {
    tracer.scalar(js::Value::real(list->delay).bits() + list->has_spun);
    if (!list->head || list->head->due != list->expiry) m_run.trace_time(list->expiry);
    for (const Timeout* timer = list->head; timer; timer = timer->next) {
      tracer.visit(timer);
      m_run.trace_time(timer->due);
    }
  }
  if (m_rest_ends && !lists.empty()) m_run.trace_time(*m_rest_ends);
  tracer.scalar(m_slept_for.has_value());
  if (m_idle_wake) m_run.trace_time(*m_idle_wake);
}

}  // namespace tickorder::node
