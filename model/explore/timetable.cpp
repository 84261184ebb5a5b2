#include "model/explore/timetable.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analyzer/program.h"
#include "model/explore/explorer.h"

namespace tickorder::explore {
namespace {

using loop::ChoiceKind;
using loop::Claim;
using loop::Decision;
using loop::Event;
using loop::EventId;
using loop::JobKind;
using loop::Record;
using loop::Time;

/// Each pass settles at least one more wait, and a witness with this many would teach nobody.
constexpr int kMostPasses = 500;

[[noreturn]] void refuse(std::string what, Site site = {}) {
  throw Diagnostic{Diagnostic::Kind::Unmodelled, "a witness for " + std::move(what), site};
}

/// What the clock was asked in one run, each with the latest event of the record at the time.
struct ClockLog final : loop::ClockObserver {
  struct Step {
    Time time;
    /// Otherwise `time` is a reading.
    bool is_wait = false;
    EventId event = 0;
    /// The call of the snippet's that was being made.
    Site site;
  };

  void read(Time reading) override { add({reading}); }
  void waited_until(Time deadline) override { add({deadline, true}); }
  void assumed(const Claim& claim) override { claims.emplace_back(claim, run->recorder()->latest_event()); }
  void drew_delay() override { refuse("a delay that is not known", run->vm().current_site()); }
  void add(const Step& step) {
    steps.push_back({step.time, step.is_wait, run->recorder()->latest_event(), run->vm().current_site()});
  }

  loop::Run* run = nullptr;
  std::vector<Step> steps;
  std::vector<std::pair<Claim, EventId>> claims;
};

/// The call behind an event, if each execution of it makes exactly one such event, so that they can be counted.
Site countable_call(const Record& record, const Event& event) {
  if (event.kind == Event::Kind::Printed) {
    const loop::Print& print = record.prints[event.index];
    bool is_direct = print.frame_count > 1 && !record.frames[print.first_frame + 1].is_native;
    return is_direct && !print.continues ? print.site : Site();
  }
  if (event.kind != Event::Kind::Scheduled) return {};
  const loop::Job& job = record.jobs[event.index];
  bool is_request = job.origin.kind == JobKind::Callback && job.started.phase == loop::Phase::Poll;
  bool is_plain = job.origin.kind >= JobKind::Timer && job.origin.kind <= JobKind::Microtask;
  return job.repeats == 0 && (is_request || is_plain) ? job.site : Site();
}

class Planner {
 public:
  Planner(const analyzer::Program& program, const Record& record, const ClockLog& log);
  Timetable plan();

 private:
  using StopId = size_t;

  /// The stop after the last call up to `event`. Stop 0 stands before all calls, where there is nothing to wait at.
  StopId stop_after(EventId event) const {
    return 2 * (std::ranges::upper_bound(m_call_events, event) - m_call_events.begin());
  }
  StopId stop_of(const ClockLog::Step& step) const;
  const Decision* decision_at(EventId event) const;
  void leave_to_chance(const Decision& decision);
  void plan_choices();
  void plan_pool();
  /// The first reading that a later one must stay close to.
  std::optional<StopId> tightest_start() const;
  /// The ticks to wait at each stop, and the time of each reading that follows from them.
  std::pair<std::vector<int64_t>, std::vector<int64_t>> simulate(std::optional<StopId> aligned) const;
  bool plan_waits(std::optional<StopId> aligned);

  const Record& m_record;
  const ClockLog& m_log;
  /// Each call has the stop before it and the stop after it.
  std::vector<Stop> m_stops;
  std::vector<EventId> m_call_events;
  std::vector<EventId> m_decision_events;
  std::map<uint32_t, StopId> m_stop_of_point;
  /// For each stop, the time that it has to wait for, and why.
  std::vector<std::pair<int64_t, const Decision*>> m_targets;
  Timetable m_timetable;
};

Planner::Planner(const analyzer::Program& program, const Record& record, const ClockLog& log)
    : m_record(record), m_log(log), m_stops(1) {
  std::map<std::pair<uint32_t, uint32_t>, Span> texts;
  for (const analyzer::WholeCall& call : program.calls) texts[{call.site.begin, call.site.end}] = call.text;
  std::map<std::pair<uint32_t, uint32_t>, size_t> executions;
  for (EventId id = 1; id < record.events.size(); ++id) {
    if (record.events[id].kind == Event::Kind::Decided) m_decision_events.push_back(id);
    Site call = countable_call(record, record.events[id]);
    auto text = texts.find({call.span.begin, call.span.end});
    if (call.source != program.source || text == texts.end()) continue;
    size_t execution = ++executions[{call.span.begin, call.span.end}];
    m_call_events.push_back(id);
    for (bool is_after : {false, true}) {
      m_stops.push_back({.call = call, .text = text->second, .execution = execution, .is_after = is_after});
    }
  }
  for (Stop& stop : m_stops) stop.executions = executions[{stop.call.span.begin, stop.call.span.end}];
  for (const ClockLog::Step& step : log.steps) {
    if (!step.is_wait) m_stop_of_point[step.time.point] = stop_of(step);
  }
}

Planner::StopId Planner::stop_of(const ClockLog::Step& step) const {
  StopId stop = stop_after(step.event);
  return stop > 0 && step.site == m_stops[stop].call ? stop - 1 : stop;
}

/// A claim is assumed straight after the decision that it comes from, if it comes from one.
const Decision* Planner::decision_at(EventId event) const {
  const Event& latest = m_record.events[event];
  return event > 0 && latest.kind == Event::Kind::Decided ? &m_record.decisions[latest.index] : nullptr;
}

void Planner::leave_to_chance(const Decision& decision) {
  std::vector<std::string>& left = m_timetable.left_to_chance;
  if (std::ranges::find(left, decision.condition) == left.end()) left.push_back(decision.condition);
}

void Planner::plan_choices() {
  for (EventId event : m_decision_events) {
    const Decision& decision = *decision_at(event);
    if (decision.kind == ChoiceKind::TaskSource) leave_to_chance(decision);
    bool is_about_time = std::ranges::binary_search(m_log.claims, event, {}, &std::pair<Claim, EventId>::second);
    if (decision.kind == ChoiceKind::Branch && !is_about_time) {
      refuse(fmt::format("an order in which {}, since no wait can bring that about", decision.condition));
    }
  }
}

void Planner::plan_pool() {
  // The latest decision that a request has not yet finished, and when it was made.
  std::pair<EventId, const Decision*> held_up{};
  bool is_overtaken = false;
  std::map<loop::JobId, const Decision*> finishes;
  for (EventId event = 1; event < m_record.events.size(); ++event) {
    if (const Decision* decision = decision_at(event); decision && decision->kind == ChoiceKind::Completion) {
      m_timetable.wants_one_thread = true;
      if (decision->subject == 0) held_up = {event, decision};
      finishes[decision->subject] = decision;
      if (decision->subject <= decision->rival || decision->rival == 0) continue;
      is_overtaken = true;
      leave_to_chance(*decision);
    }
    if (m_record.events[event].kind != Event::Kind::Started) continue;
    loop::JobId id = m_record.events[event].index;
    const loop::Job& job = m_record.jobs[id];
    if (job.origin.kind != JobKind::Callback || job.started.phase != loop::Phase::Poll) continue;

    // All that one poll delivers must have finished before it began.
    EventId poll_began = event;
    for (EventId earlier = event; earlier > job.scheduled_at; --earlier) {
      if (m_record.events[earlier].kind != Event::Kind::Started) continue;
      const loop::Moment& moment = m_record.jobs[m_record.events[earlier].index].started;
      if (moment.phase != loop::Phase::Poll || moment.iteration != job.started.iteration) break;
      poll_began = earlier;
    }
    StopId submitted = stop_after(job.scheduled_at);
    StopId finished = stop_after(poll_began);
    bool can_hold = submitted > 0 && m_call_events[submitted / 2 - 1] == job.scheduled_at && finished > submitted;
    if (held_up.first > job.scheduled_at && can_hold) {
      m_stops[submitted - 1].shifts.push_back({Shift::Kind::HoldPool, 0, held_up.second->condition});
      m_stops[finished].shifts.push_back(
          {Shift::Kind::ReleasePool, 0, fmt::format("{} on line {} finishes", job.origin.api, job.site.line())});
    } else if (finishes.contains(id) && finished > 0) {
      m_stops[finished].shifts.push_back({Shift::Kind::YieldToPool, 0, finishes[id]->condition});
    }
  }
  if (m_timetable.wants_one_thread && m_stops.size() > 1) {
    std::vector<Shift>& first = m_stops[1].shifts;
    first.insert(first.begin(), {Shift::Kind::SetUpPool, 0, "the thread pool can be timed"});
  }
  m_timetable.wants_one_thread &= !is_overtaken;
}

std::optional<Planner::StopId> Planner::tightest_start() const {
  std::optional<StopId> first;
  for (const auto& [claim, event] : m_log.claims) {
    if (claim.is_soft || claim.second.point >= claim.first.point || !decision_at(event)) continue;
    StopId stop = m_stop_of_point.at(claim.second.point);
    if (stop > 0) first = std::min(stop, first.value_or(stop));
  }
  return first;
}

std::pair<std::vector<int64_t>, std::vector<int64_t>> Planner::simulate(std::optional<StopId> aligned) const {
  std::vector<int64_t> ticks(m_stops.size());
  std::vector<int64_t> times(m_stop_of_point.empty() ? 0 : m_stop_of_point.rbegin()->first + 1);
  int64_t now = 0;
  StopId passed = 0;
  for (const ClockLog::Step& step : m_log.steps) {
    for (StopId stop = stop_of(step); passed < stop;) {
      ++passed;
      ticks[passed] = std::max<int64_t>(m_targets[passed].first - now, passed == aligned ? 1 : 0);
      now += ticks[passed];
    }
    if (step.is_wait) {
      now = std::max(now, times[step.time.point] + step.time.offset);
    } else {
      times[step.time.point] = now;
    }
  }
  return {ticks, times};
}

/// Finds the earliest times that meet every claim, as Bellman-Ford does: each pass delays what came too early.
bool Planner::plan_waits(std::optional<StopId> aligned) {
  m_targets.assign(m_stops.size(), {});
  for (int pass = 0; pass < kMostPasses; ++pass) {
    auto [ticks, times] = simulate(aligned);
    bool is_met = true;
    for (const auto& [claim, event] : m_log.claims) {
      int64_t needed = times[claim.first.point] + claim.first.offset - claim.second.offset;
      if (claim.is_soft || times[claim.second.point] >= needed) continue;
      is_met = false;
      auto& target = m_targets[m_stop_of_point.at(claim.second.point)];
      if (needed > target.first) target = {needed, decision_at(event)};
    }
    if (!is_met) continue;
    for (StopId stop = 0; stop < m_stops.size(); ++stop) {
      if (ticks[stop] == 0) continue;
      const Decision* decision = m_targets[stop].second;
      std::string purpose = decision ? decision->condition : "what follows has a whole millisecond to itself";
      m_stops[stop].shifts.push_back({Shift::Kind::Wait, ticks[stop], std::move(purpose)});
    }
    return true;
  }
  return false;
}

Timetable Planner::plan() {
  plan_choices();
  plan_pool();
  if (!plan_waits(tightest_start()) && !plan_waits(std::nullopt)) {
    refuse("an order that needs a wait at a moment when the snippet makes no call");
  }
  auto has_shifts = [](const Stop& stop) { return !stop.shifts.empty(); };
  std::ranges::copy_if(m_stops, std::back_inserter(m_timetable.stops), has_shifts);
  return std::move(m_timetable);
}

}  // namespace

Timetable plan_timetable(const loop::RunSettings& settings, loop::Path path) {
  if (settings.runtime == Runtime::Browser) refuse("the browser");
  ClockLog log;
  Explained run = play(settings, path, true, [&](loop::Run& prepared) {
    log.run = &prepared;
    prepared.clock().observe(log);
  });
  if (run.outcome.refusal) throw Diagnostic(*run.outcome.refusal);
  if (run.record.is_full) refuse("a run with more jobs than can be recorded");
  return Planner(settings.snippet->program(settings.goal), run.record, log).plan();
}

}  // namespace tickorder::explore
