#include "model/explore/timetable/itinerary.h"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/program.h"
#include "model/explore/explorer.h"
#include "model/node/requests.h"

namespace tickorder::explore {
namespace {

using loop::Event;
using loop::EventId;
using loop::JobKind;

/// The call behind an event, if each execution of it makes one such event, so that they can be counted.
Site countable_call(const loop::Record& record, const Event& event) {
  if (event.kind == Event::Kind::Printed) {
    const loop::Print& print = record.prints[event.index];
    bool is_direct = print.frame_count > 1 && !record.frames[print.first_frame + 1].is_native;
    return is_direct && !print.continues ? print.site : Site();
  }
  if (event.kind != Event::Kind::Scheduled) return {};
  const loop::Job& job = record.jobs[event.index];
  bool is_request = job.origin.kind == JobKind::Callback && job.started.phase == loop::Phase::Poll;
  bool is_plain = job.origin.kind >= JobKind::Timer && job.origin.kind <= JobKind::Microtask;
  if (job.repeats != 0) return job.moved_at;  // refresh(), if that is what started it again
  return is_request || is_plain ? job.site : Site();
}

}  // namespace

void refuse_witness(std::string_view what, Site site) {
  throw Diagnostic{Diagnostic::Kind::Unmodelled, fmt::format("a witness for {}", what), site};
}

Itinerary::Itinerary(const loop::RunSettings& settings, loop::Path path) {
  if (settings.runtime == Runtime::Browser) refuse_witness("the browser");
  Explained run = play(settings, path, true, [&](loop::Run& prepared) {
    m_run = &prepared;
    prepared.clock().observe(*this);
    node::NodeRun::of(prepared.vm()).requests().observe([&](const node::Request& request, loop::JobId job) {
      if (request.uses_pool && job) trips[job] += request.trips;
    });
  });
  m_run = nullptr;
  if (run.outcome.refusal) throw Diagnostic(*run.outcome.refusal);
  if (run.record.is_full) refuse_witness("a run with more jobs than can be recorded");
  record = std::move(run.record);
  find_stops(settings.snippet->program(settings.goal));
  check_decisions();
}

void Itinerary::add_step(loop::Time time, bool is_sleep) {
  steps.push_back({time, is_sleep, m_run->recorder()->latest_event(), m_run->vm().current_site()});
}

void Itinerary::assumed(const loop::Claim& claim) { assumptions.push_back({claim, m_run->recorder()->latest_event()}); }

void Itinerary::drew_delay() { refuse_witness("a delay that is not known", m_run->vm().current_site()); }

void Itinerary::find_stops(const analyzer::Program& program) {
  struct Call {
    Span text;
    size_t executions = 0;
  };
  std::map<std::pair<uint32_t, uint32_t>, Call> calls;
  for (const analyzer::WholeCall& call : program.calls) calls[{call.site.begin, call.site.end}] = {call.text};

  std::vector<Stop>& stops = timetable.stops;
  stops.emplace_back();
  for (EventId id = 1; id < record.events.size(); ++id) {
    const Event& event = record.events[id];
    if (event.kind == Event::Kind::Decided) decisions.push_back(id);
    if (event.kind == Event::Kind::Started) m_started.push_back(event.index);
    Site site = countable_call(record, event);
    auto call = calls.find({site.span.begin, site.span.end});
    if (site.source != program.source || call == calls.end()) continue;
    m_calls.push_back(id);
    Stop stop{.call = site, .text = call->second.text, .execution = ++call->second.executions};
    stops.push_back(stop);
    stop.is_after = true;
    stops.push_back(stop);
  }
  for (Stop& stop : stops) stop.executions = calls[{stop.call.span.begin, stop.call.span.end}].executions;
}

void Itinerary::check_decisions() {
  for (EventId event : decisions) {
    const loop::Decision& decision = *decision_at(event);
    if (decision.kind == loop::ChoiceKind::TaskSource) leave_to_chance(decision);
    bool is_about_time = std::ranges::binary_search(assumptions, event, {}, &Assumption::event);
    if (decision.kind == loop::ChoiceKind::Branch && !is_about_time) {
      refuse_witness(fmt::format("an order in which {}, since no wait can bring that about", decision.condition));
    }
  }
}

StopId Itinerary::stop_after(EventId event) const {
  return 2 * (std::ranges::upper_bound(m_calls, event) - m_calls.begin());
}

StopId Itinerary::stop_before(const Step& step) const {
  StopId stop = stop_after(step.event);
  return stop > 0 && step.site == timetable.stops[stop].call ? stop - 1 : stop;
}

StopId Itinerary::stop_before_poll(uint32_t iteration) const {
  auto is_earlier = [&](loop::JobId id) {
    const loop::Moment& moment = record.jobs[id].started;
    return moment.iteration < iteration || (moment.iteration == iteration && moment.phase < loop::Phase::Poll);
  };
  auto first = std::ranges::partition_point(m_started, is_earlier);
  return stop_after(first == m_started.end() ? record.events.size() : record.jobs[*first].started_at);
}

bool Itinerary::has_stops(const loop::Job& job) const { return std::ranges::binary_search(m_calls, job.scheduled_at); }

const loop::Decision* Itinerary::decision_at(EventId event) const {
  const Event& latest = record.events[event];
  return event > 0 && latest.kind == Event::Kind::Decided ? &record.decisions[latest.index] : nullptr;
}

void Itinerary::leave_to_chance(const loop::Decision& decision) {
  std::vector<std::string>& left = timetable.left_to_chance;
  if (std::ranges::find(left, decision.condition) == left.end()) left.push_back(decision.condition);
}

}  // namespace tickorder::explore
