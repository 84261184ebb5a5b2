#include "model/loop/recorder.h"

#include <algorithm>
#include <utility>

#include "model/js/function.h"

namespace tickorder::loop {
namespace {

Frame frame_of(const js::StackEntry& entry) {
  Frame frame{.site = entry.site, .resumed = entry.resumed};
  if (!entry.function) return frame;
  js::FunctionFacts facts = js::facts_of(entry.function);
  frame.function = facts.site;
  frame.name = std::move(facts.name);
  frame.is_native = !facts.site;
  frame.is_async = facts.is_async;
  frame.is_generator = facts.is_generator;
  return frame;
}

/// Whether line `index` comes from the same place as the one before, with nothing between them.
bool follows_directly(const Record& record, size_t index) {
  if (index == 0) return false;
  const Print& before = record.prints[index - 1];
  const Print& print = record.prints[index];
  return before.when + 1 == print.when && before.site == print.site && before.report == print.report;
}

}  // namespace

Recorder::Recorder() {
  m_record.jobs.emplace_back();
  m_record.promises.emplace_back();
  note(Event::Kind::Scheduled, 0);
}

EventId Recorder::note(Event::Kind kind, size_t index) {
  bool is_visible = kind == Event::Kind::Printed || kind == Event::Kind::Decided;
  if (is_visible || !m_record.is_full) m_record.events.push_back({kind, static_cast<uint32_t>(index)});
  return static_cast<EventId>(m_record.events.size() - 1);
}

bool Recorder::has_room() {
  if (m_record.jobs.size() + m_record.promises.size() >= kMaxRecorded || m_record.events.size() >= 8 * kMaxRecorded) {
    m_record.is_full = true;
    m_record.jobs[0] = {};
  }
  return !m_record.is_full;
}

JobId Recorder::schedule(const Origin& origin, js::Value callback) {
  if (!has_room()) return 0;
  auto id = static_cast<JobId>(m_record.jobs.size());
  Job& added = m_record.jobs.emplace_back();
  added.origin = origin;
  added.site = m_vm->current_site();
  added.scheduled_by = m_running;
  added.scheduled_at = note(Event::Kind::Scheduled, id);
  if (js::is_callable(callback)) {
    js::FunctionFacts facts = js::facts_of(callback.as_object());
    added.callback = facts.site;
    added.callback_name = std::move(facts.name);
  }
  return id;
}

JobId Recorder::schedule_again(JobId job) {
  JobId id = job == 0 ? 0 : schedule(m_record.jobs[job].origin, {});
  if (id == 0) return 0;
  const Job& earlier = m_record.jobs[job];
  Job& added = m_record.jobs[id];
  // The site of the call that asked for it again, such as refresh(), if there was one.
  added.moved_at = std::exchange(added.site, earlier.site);
  added.callback = earlier.callback;
  added.callback_name = earlier.callback_name;
  added.keeps_loop_alive = earlier.keeps_loop_alive;
  added.timer = earlier.timer;
  added.subject = earlier.subject;
  added.repeats = job;
  return id;
}

void Recorder::enqueue(JobId job) {
  if (job == 0) return;
  Job& queued = m_record.jobs[job];
  JobId& last = m_last_queued[queued.is_microtask() ? JobKind::Microtask : queued.origin.kind];
  if (last != job && m_record.jobs[last].state == Job::State::Queued) queued.ahead = last;
  last = job;
  queued.state = Job::State::Queued;
  queued.moved_by = m_running;
  if (Site site = m_vm->current_site()) queued.moved_at = site;
  queued.moved_when = note(Event::Kind::Queued, job);
  if (queued.is_microtask()) queued.turn = m_record.jobs[m_running].turn + 1;
}

void Recorder::cancel(JobId job) {
  Job& cancelled = m_record.jobs[job];
  if (job == 0 || cancelled.state == Job::State::Ran || cancelled.state == Job::State::Cancelled) return;
  cancelled.state = Job::State::Cancelled;
  cancelled.moved_by = m_running;
  cancelled.moved_at = m_vm->current_site();
  cancelled.moved_when = note(Event::Kind::Cancelled, job);
}

void Recorder::move_to(const Moment& moment) { m_moment = moment; }

void Recorder::sleep() {
  if (has_room()) note(Event::Kind::Slept, m_moment.iteration);
}

void Recorder::start(JobId job) {
  m_running = job;
  m_listeners.clear();
  if (job == 0) return;
  Job& started = m_record.jobs[job];
  // The report of an uncaught exception interrupts a callback or a drain, and has no drain of its own.
  bool is_drained = started.is_microtask() || started.origin.kind == JobKind::Tick;
  if (!is_drained && started.origin.rule != "uncaught-exception") m_callback = job;
  started.state = Job::State::Ran;
  started.started = m_moment;
  started.drain_of = m_callback;
  started.started_at = note(Event::Kind::Started, job);
}

void Recorder::busy() {
  if (!has_room()) return;
  Site site = m_vm->current_site();
  std::vector<BusyLoop>& loops = m_record.busy_loops;
  auto now = static_cast<EventId>(m_record.events.size() - 1);
  if (loops.empty() || loops.back().when != now) loops.push_back({m_running, now, site});
}

void Recorder::listen(JobId job, const js::Cell* emitter, std::string event) {
  if (job == 0) return;
  Job& listener = m_record.jobs[job];
  auto missed = m_emitted.find({emitter, event});
  if (missed != m_emitted.end()) listener.moved_at = missed->second;
  listener.subject = std::move(event);
}

void Recorder::emit(const js::Cell* emitter, std::string event) {
  if (m_emitted.size() >= kMaxRecorded) return;
  if (Site site = m_vm->current_site()) m_emitted[{emitter, std::move(event)}] = site;
}

void Recorder::call_listener(JobId job) {
  if (job == 0 || !has_room()) return;
  Job& listener = m_record.jobs[job];
  listener.state = Job::State::Ran;
  listener.started = m_moment;
  listener.started_at = note(Event::Kind::ListenerCalled, job);
  m_listeners.push_back(job);
}

Print& Recorder::add_print(size_t index, Site site) {
  if (m_record.prints.size() <= index) m_record.prints.resize(index + 1);
  return m_record.prints[index] = {
             .job = m_running, .when = note(Event::Kind::Printed, index), .moment = m_moment, .site = site};
}

/// The innermost function on the stack that the runtime has called as a listener.
JobId Recorder::listener_in(const Print& print) const {
  constexpr size_t kMaxSearched = 64;
  auto newest = m_listeners.rbegin();
  auto oldest = newest + static_cast<ptrdiff_t>(std::min(m_listeners.size(), kMaxSearched));
  std::span<const Frame> frames = std::span(m_record.frames).subspan(print.first_frame);
  for (size_t i = 0; i < frames.size(); ++i) {
    if (i + 1 < frames.size() && !frames[i + 1].is_native) continue;
    auto found = std::find_if(newest, oldest, [&](JobId id) {
      const Job& listener = m_record.jobs[id];
      return listener.callback == frames[i].function && listener.callback_name == frames[i].name;
    });
    if (found != oldest && (frames[i].function || frames[i].is_native)) return *found;
  }
  return 0;
}

void Recorder::print(size_t index) {
  Print& print = add_print(index, m_vm->current_site());
  uint64_t work = m_vm->steps() + m_vm->effects();
  if (std::exchange(m_work_at_print, work) == work && follows_directly(m_record, index)) {
    EventId when = print.when;
    print = m_record.prints[index - 1];
    print.when = when;
    print.continues = true;
    return;
  }
  print.first_frame = static_cast<uint32_t>(m_record.frames.size());
  if (m_record.frames.size() < 2 * kMaxRecorded) {
    for (const js::StackEntry& entry : m_vm->stack(kMaxFrames)) m_record.frames.push_back(frame_of(entry));
  }
  print.frame_count = static_cast<uint32_t>(m_record.frames.size()) - print.first_frame;
  print.listener = listener_in(print);
}

void Recorder::begin_line(Stream stream) {
  m_unfinished[static_cast<size_t>(stream)] = {.job = m_running, .moment = m_moment, .site = m_vm->current_site()};
}

void Recorder::print_unfinished(size_t index, Stream stream) {
  Print& print = add_print(index, {});
  EventId when = print.when;
  print = m_unfinished[static_cast<size_t>(stream)];
  print.when = when;
}

void Recorder::print_report(size_t index, Site about, Remark why) {
  std::vector<Remark>& reports = m_record.reports;
  if (reports.empty() || reports.back().text != why.text) reports.push_back(std::move(why));
  Print& print = add_print(index, about);
  print.report = static_cast<uint32_t>(reports.size());
  print.continues = follows_directly(m_record, index);
}

void Recorder::decide(Decision decision) {
  decision.after = m_running;
  decision.lines_before = m_record.prints.size();
  note(Event::Kind::Decided, m_record.decisions.size());
  m_record.decisions.push_back(std::move(decision));
}

Record Recorder::finish() {
  m_record.jobs[0] = {};
  m_record.promises[0] = {};
  return std::move(m_record);
}

}  // namespace tickorder::loop
