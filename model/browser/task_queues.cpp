#include "model/browser/task_queues.h"

#include <algorithm>
#include <cmath>

#include "model/browser/costs.h"
#include "model/browser/task_choice.h"
#include "model/loop/costs.h"
#include "model/loop/limits.h"
#include "model/loop/time_api.h"

namespace tickorder::browser {

using loop::Time;
using Timing = Waiting::Timing;

namespace {

constexpr Lane kIdleLane{TaskSource::Idle};
/// A task, its place in a lane and among the heads.
constexpr size_t kBytesPerTask = sizeof(Waiting) + 128;

}  // namespace

Ticket TaskQueues::insert(Waiting waiting) {
  m_run.vm().account(kBytesPerTask);
  waiting.ticket = ++m_last_ticket;
  waiting.added_after = m_turn_start;
  std::set<Ticket>& lane = m_lanes[waiting.lane];
  if (lane.empty()) m_heads.emplace(m_run.clock().usual(waiting.due), waiting.ticket);
  if (loop::Recorder* recorder = m_run.recorder(); recorder && waiting.is_ready()) {
    // Only the tasks of its own lane are sure to be ahead of it.
    recorder->enqueue(waiting.task.job);
    recorder->job(waiting.task.job).ahead = lane.empty() ? 0 : m_waiting.at(*lane.rbegin()).task.job;
  }
  lane.insert(lane.end(), waiting.ticket);
  m_waiting.emplace_hint(m_waiting.end(), waiting.ticket, waiting);
  return waiting.ticket;
}

Ticket TaskQueues::add(Waiting waiting) {
  m_run.clock().pass(loop::costs::kTimer);
  waiting.timing = Timing::Ready;
  waiting.due = m_run.clock().now();
  waiting.usual = m_run.clock().usual(m_turn_start);
  return insert(waiting);
}

Ticket TaskQueues::add_after(Waiting waiting, js::Value delay, int64_t shortest) {
  loop::Clock& clock = m_run.clock();
  if (delay.is_unknown()) {
    loop::Delay drawn = loop::unknown_delay(m_run.vm(), clock.now(), delay, shortest);
    waiting.due = drawn.deadline;
    waiting.delay = {drawn.least, drawn.most};
  } else {
    int64_t milliseconds = std::max(shortest, static_cast<int64_t>(delay.as_number()));
    clock.pass(loop::costs::kTimer);
    waiting.due = clock.now() + milliseconds;
    waiting.delay = {milliseconds, milliseconds};
  }
  auto [least, most] = waiting.delay;
  if (loop::Recorder* recorder = m_run.recorder(); recorder && recorder->job(waiting.task.job).timer) {
    recorder->job(waiting.task.job).timer->least = static_cast<double>(least);
    recorder->job(waiting.task.job).timer->most = static_cast<double>(most);
  }
  // The tasks of other sources are too few to need lanes.
  bool shares_lane = least == most && waiting.lane.source == TaskSource::Timer;
  waiting.lane = shares_lane ? Lane{TaskSource::Timer, least} : new_lane(waiting.lane.source);
  if (most == 0) return add(waiting);
  waiting.timing = Timing::Delayed;
  waiting.usual = clock.usual(waiting.due);
  return insert(waiting);
}

Ticket TaskQueues::add_periodic(Waiting waiting) {
  waiting.lane = new_lane(TaskSource::Timer);
  waiting.timing = Timing::Periodic;
  waiting.usual = m_run.clock().usual(waiting.due);
  return insert(waiting);
}

Ticket TaskQueues::add_sometime(Waiting waiting, Time start, const loop::Cost& wait) {
  loop::Clock& clock = m_run.clock();
  constexpr double kLongestWait = 1e10;
  bool has_costs = m_run.settings().jitter != loop::kUnlimitedJitter;
  waiting.timing = Timing::Sometime;
  waiting.delay = {has_costs ? static_cast<int64_t>(wait.least) : 0,
                   static_cast<int64_t>(std::ceil(std::min(wait.most, kLongestWait)))};
  waiting.due = clock.sometime_after(start, waiting.delay.least, waiting.delay.most);
  waiting.usual = clock.usual(start) + wait.usual;
  return insert(waiting);
}

std::optional<Waiting> TaskQueues::remove(Ticket ticket) {
  auto node = m_waiting.extract(ticket);
  if (!node) return std::nullopt;
  loop::Clock& clock = m_run.clock();
  auto lane = m_lanes.find(node.mapped().lane);
  std::set<Ticket>& tickets = lane->second;
  tickets.erase(ticket);
  if (m_heads.erase({clock.usual(node.mapped().due), ticket}) && !tickets.empty()) {
    m_heads.emplace(clock.usual(m_waiting.at(*tickets.begin()).due), *tickets.begin());
  }
  if (tickets.empty()) m_lanes.erase(lane);
  return node.mapped();
}

const Waiting* TaskQueues::find(Ticket ticket) const {
  auto found = m_waiting.find(ticket);
  return found == m_waiting.end() ? nullptr : &found->second;
}

void TaskQueues::begin_idle_period() {
  auto lane = m_lanes.find(kIdleLane);
  if (lane == m_lanes.end()) return;
  for (Ticket ticket : lane->second) m_waiting.at(ticket).is_in_idle_period = true;
}

/// The wait for an idle period starts again when the page has been busy.
void TaskQueues::postpone_idle_period(Time now) {
  auto lane = m_lanes.find(kIdleLane);
  if (lane == m_lanes.end()) return;
  Waiting& idle = m_waiting.at(*lane->second.begin());
  if (idle.times_passed >= kMostOvertakes) return;
  loop::Clock& clock = m_run.clock();
  m_heads.erase({clock.usual(idle.due), idle.ticket});
  idle.due = clock.sometime_after(now, idle.delay.least, idle.delay.most);
  m_heads.emplace(clock.usual(idle.due), idle.ticket);
}

/// The heads that are due soon enough to be next, less those that are sure to follow one of the others.
std::vector<Waiting*> TaskQueues::candidates(Time now) {
  loop::Clock& clock = m_run.clock();
  double horizon = std::max(clock.usual(now), m_heads.begin()->first) + clock.spread() + costs::kLeeway;
  std::vector<Waiting*> found;
  auto head = m_heads.begin();
  for (; head != m_heads.end() && head->first <= horizon; ++head) {
    Waiting& waiting = m_waiting.at(head->second);
    // The user waits for a stalled page too.
    bool is_far_off = waiting.usual > std::max(clock.usual(now), m_heads.begin()->first) + costs::kClick.most;
    if (waiting.lane.source == TaskSource::Input && is_far_off && !found.empty()) continue;
    m_run.spend(found.size() + loop::kStepsPerComparison);
    auto holds_it_back = [&](const Waiting* earlier) { return always_precedes(*earlier, waiting); };
    if (std::ranges::none_of(found, holds_it_back)) found.push_back(&waiting);
  }
  if (head != m_heads.end()) clock.rely_on_costs();
  return found;
}

void TaskQueues::wait_for(const Waiting& waiting) {
  if (waiting.is_ready()) return;
  loop::Clock& clock = m_run.clock();
  double sleep = waiting.usual - clock.elapsed().usual;
  if (m_run.recorder() && sleep > 0.5) m_run.recorder()->sleep();
  double slack = std::clamp(sleep, 0.0, 100'000.0) * loop::costs::kSleepSlack;
  // The clock takes the middle of a range as usual, which the task knows better.
  double correction = waiting.usual - clock.usual(waiting.due);
  clock.wait_until(waiting.due, loop::costs::kWaking + loop::Cost{0, slack + correction, slack});
}

Waiting TaskQueues::take_next(std::optional<loop::Remark>& lead) {
  Ticket ticket = m_heads.begin()->second;
  if (m_heads.size() > 1) {
    Time now = m_run.clock().now();
    postpone_idle_period(now);
    ticket = choose_task(m_run, candidates(now), now, lead).ticket;
  }
  Waiting next = *remove(ticket);
  wait_for(next);
  m_turn_start = m_run.clock().now();
  return next;
}

void TaskQueues::trace(js::Tracer& tracer) const {
  for (const auto& [ticket, waiting] : m_waiting) {
    waiting.task.trace(tracer);
    if (!tracer.wants_scalars()) continue;
    tracer.scalar(reinterpret_cast<uintptr_t>(waiting.perform));
    for (auto field : {static_cast<int64_t>(waiting.lane.source), std::max<int64_t>(waiting.lane.number, -1),
                       static_cast<int64_t>(waiting.priority), static_cast<int64_t>(waiting.timing),
                       waiting.delay.least, waiting.delay.most, int64_t{waiting.times_passed},
                       static_cast<int64_t>(waiting.is_held_back), static_cast<int64_t>(waiting.is_in_idle_period)}) {
      tracer.scalar(field);
    }
  }
  if (!tracer.wants_scalars()) return;
  // When a ready task was added matters only against a delay.
  bool has_delays = std::ranges::any_of(m_waiting, [](const auto& entry) {
    return entry.second.timing == Timing::Delayed || entry.second.timing == Timing::Periodic;
  });
  for (const auto& [ticket, waiting] : m_waiting) {
    if (has_delays || !waiting.is_ready()) m_run.trace_time(waiting.is_ready() ? waiting.added_after : waiting.due);
  }
}

}  // namespace tickorder::browser
