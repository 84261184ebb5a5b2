#include "model/explain/story.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/js/symbolic_text.h"

namespace tickorder::explain {
namespace {

/// How far to look through the runtime's own jobs for one that the snippet scheduled.
constexpr int kMaxHops = 32;

std::string api_of(const Job& job) {
  if (job.origin.kind == JobKind::Await) return std::string(await_keyword(job));
  bool is_method = job.origin.kind == JobKind::PromiseHandler && !is_combinator(job);
  return (is_method ? "." : "") + std::string(job.origin.api);
}

/// For use after an article, which an API such as "the stream" has already.
std::string bare_api_of(const Job& job) {
  std::string api = api_of(job);
  return api.starts_with("the ") ? api.substr(4) : api;
}

/// Node reports an uncaught exception, and then sets an empty immediate. A reader knows neither as a callback.
bool is_part_of_throw(const Job& job) {
  return job.origin.rule == "uncaught-exception" || job.origin.rule == "handled-throw-skips-drain";
}

/// What only a page has. Empty for any other job.
std::string noun_in_page(const Job& job) {
  std::string_view rule = job.origin.rule;
  if (is_page_event(job)) return job.subject.empty() ? "event" : "'" + job.subject + "' event";
  if (rule == "mutation-observers") return job.is_microtask() ? "observers' microtask" : "observer";
  if (rule == "capture-then-bubble") return "capturing '" + job.subject + "' listener";
  return rule == "messages-are-tasks" ? "message" : "";
}

/// The first of `events` that lies between two others, or zero.
EventId first_between(const std::vector<EventId>& events, EventId from, EventId to) {
  auto found = std::ranges::upper_bound(events, from);
  return found != events.end() && *found < to ? *found : 0;
}

/// By the delay that the snippet wrote, which is what a reader will look for.
std::string timer_noun(const loop::TimerFacts& timer) {
  std::string noun = timer.round > 0 ? "interval" : "timer";
  if (timer.asked == "0") return "0 ms " + noun;
  bool is_plain = !timer.asked.empty() && timer.least == timer.most && !js::has_holes(timer.asked);
  return is_plain ? milliseconds(timer.least, timer.most) + " " + noun : noun;
}

}  // namespace

bool is_inside(const Site& site, const Site& whole) {
  return site.source == whole.source && site.span.begin >= whole.span.begin && site.span.end <= whole.span.end;
}

std::string_view await_keyword(const Job& job) {
  std::string_view code = job.site.text();
  for (std::string_view keyword : {"await", "yield*", "yield", "return"}) {
    if (code.starts_with(keyword)) return keyword;
  }
  return code.starts_with("for") ? "for await" : "await";
}

std::string function_name(std::string_view name, std::string_view otherwise) {
  return name.empty() ? std::string(otherwise) : std::string(name) + "()";
}

Story::Story(const explore::Oracle& oracle, const explore::Explained& run)
    : m_run(&run),
      m_snippet(&oracle.snippet()),
      m_is_browser(oracle.runtime() == Runtime::Browser),
      m_links(run.record.jobs.size()) {
  for (size_t line = std::min(record().prints.size(), outcome().lines.size()); line-- > 0;) {
    const loop::Print& printed = record().prints[line];
    if (printed.job != 0 && printed.report == 0) m_links[printed.job].first_line = static_cast<uint32_t>(line + 1);
    m_prints_beyond_timers |= printed.moment.phase > loop::Phase::Timers && printed.moment.phase < loop::Phase::Exit;
  }
  link_jobs();
}

void Story::link_jobs() {
  JobId last_callback = 0;
  for (EventId when = 1; when < record().events.size(); ++when) {
    const loop::Event& event = record().events[when];
    if (event.kind == loop::Event::Kind::Slept) m_sleeps.push_back(when);
    if (event.kind != loop::Event::Kind::Started) continue;
    m_links[event.index].previous = m_last_job;
    m_links[m_last_job].next = event.index;
    m_last_job = event.index;
    const Job& started = job(event.index);
    m_links[event.index].nominal_time = is_drained(started) ? nominal_time(started.drain_of)
                                        : started.timer     ? nominal_time(started.scheduled_by) + started.timer->least
                                                            : nominal_time(started.scheduled_by);
    if (is_drained(started)) continue;
    m_links[event.index].previous_callback = last_callback;
    if (started.origin.rule == "uncaught-exception") m_throws.push_back(when);
    if (is_part_of_throw(started)) continue;
    m_links[last_callback].next_callback = event.index;
    last_callback = event.index;
  }
  m_links[0] = {};
}

const loop::Print& Story::print(size_t line) const {
  static constexpr loop::Print kBlank;
  return line < record().prints.size() ? record().prints[line] : kBlank;
}

std::span<const loop::Frame> Story::frames(const loop::Print& print) const {
  return std::span(record().frames).subspan(print.first_frame, print.frame_count);
}

std::optional<size_t> Story::first_line(JobId id) const {
  if (m_links[id].first_line == 0) return std::nullopt;
  return m_links[id].first_line - 1;
}

JobId Story::cause(JobId id) const { return job(id).is_microtask() ? job(id).moved_by : job(id).scheduled_by; }

JobId Story::overtaken(JobId id, JobKind kind) const {
  JobId following = next_callback(job(id).drain_of);
  const Job& rival = job(following);
  return following != 0 && rival.origin.kind == kind && rival.scheduled_at < job(id).started_at ? following : 0;
}

bool Story::slept_between(EventId from, EventId to) const { return first_between(m_sleeps, from, to) != 0; }

JobId Story::throw_between(EventId from, EventId to) const {
  return record().events[first_between(m_throws, from, to)].index;
}

Site Story::site_of(JobId id) const {
  for (int hops = 0; id != 0 && hops < kMaxHops; ++hops) {
    const Job& link = job(id);
    if (link.site || is_process_event(link) || is_page_event(link)) return link.site;
    // A promise is resolved with what a handler returns after that handler has left the stack.
    if (link.origin.kind == JobKind::Adoption && promise(link.reaction.derived).site) {
      return promise(link.reaction.derived).site;
    }
    id = link.scheduled_by;
  }
  return {};
}

const loop::BusyLoop* Story::busy_between(EventId from, EventId to) const {
  const std::vector<loop::BusyLoop>& loops = record().busy_loops;
  auto after = std::ranges::lower_bound(loops, to, {}, &loop::BusyLoop::when);
  return after != loops.begin() && (after - 1)->when >= from ? &*(after - 1) : nullptr;
}

std::string Story::line(const Site& site) const {
  if (!site) return "the runtime";
  bool is_prelude = site.source == m_snippet->surroundings.prelude.get();
  return is_prelude ? fmt::format("line {} of {}", site.line(), site.source->name())
                    : fmt::format("line {}", site.line());
}

std::string Story::on(const Site& site) const { return site ? " on " + line(site) : ""; }

std::string Story::cite(size_t line) const {
  constexpr size_t kNearby = 20;
  const std::vector<loop::Line>& lines = outcome().lines;
  std::span<const loop::Line> nearby = std::span(lines).subspan(line - std::min(line, kNearby));
  bool has_twin = std::ranges::count(nearby.first(std::min(nearby.size(), 2 * kNearby)), lines[line]) > 1;
  std::string quoted = has_twin ? "" : quote(line);
  return has_twin || quoted.ends_with("…\"") ? fmt::format("output {}", line + 1) : quoted;
}

std::string Story::in_scheduler(JobId id) const {
  const Job& scheduler = job(job(id).scheduled_by);
  bool is_recursive = scheduler.site && scheduler.site == job(id).site && scheduler.origin.kind == job(id).origin.kind;
  return is_recursive ? ", in an earlier callback of that same call" : in(job(id).scheduled_by);
}

std::string Story::place(JobId id) const {
  const Job& placed = job(id);
  return placed.turn > 0 ? fmt::format("microtask turn {}", placed.turn)
                         : moment_name(placed.started, prints_beyond_timers());
}

std::string Story::call(JobId id) const {
  return is_page_event(job(id)) ? name(id) : api_of(job(id)) + on(site_of(id));
}

std::string Story::noun(const Job& job) const {
  if (std::string known = is_browser() ? noun_in_page(job) : ""; !known.empty()) return known;
  switch (job.origin.kind) {
    case JobKind::Timer:
      if (!job.timer) break;
      return timer_noun(*job.timer);
    case JobKind::Immediate: return "immediate";
    case JobKind::Tick:
      if (job.origin.api.starts_with('.')) return "hidden tick";
      return job.origin.api.ends_with("nextTick") ? "nextTick callback" : bare_api_of(job) + " tick";
    case JobKind::Await:
      if (!job.callback && !job.site.text().starts_with("await")) return "hidden await";
      return await_keyword(job) == "await" ? "code after the await" : "hidden await in the " + api_of(job);
    case JobKind::Adoption: return "hidden adoption job";
    case JobKind::Listener: return job.subject.empty() ? api_of(job) + " listener" : "'" + job.subject + "' listener";
    case JobKind::PromiseHandler:
      if (is_combinator(job)) return "hidden " + api_of(job) + " job";
      if (!job.site) return is_pass_on(job) ? "hidden pass-on job" : "hidden promise job";
      if (!job.reaction.has_handler && job.state != Job::State::Waiting) return "skipped " + api_of(job);
      break;
    case JobKind::Callback:
      if (!job.callback && (is_request(job) || job.origin.api == "fetch")) return bare_api_of(job) + " request";
      break;
    default: break;
  }
  return is_process_event(job) ? api_of(job).substr(api_of(job).find('\'')) + " event" : bare_api_of(job) + " callback";
}

std::string Story::name(JobId id) const {
  if (id == 0) return "the runtime";
  const Job& named = job(id);
  if (named.origin.kind == JobKind::Script) return named.site ? "the script of " + line(named.site) : "the main script";
  // A handler in an attribute was added by no call.
  Site site = site_of(id) ? site_of(id) : named.callback;
  // A request that only settles a promise has no callback to speak of.
  if (site && !named.callback && is_request(named) && named.origin.kind == JobKind::Callback) return call(id);
  return site ? fmt::format("the {} of {}", noun(named), line(site)) : "the " + noun(named);
}

std::string Story::label(JobId id) const {
  std::optional<size_t> printed = first_line(id);
  return printed && job(id).origin.kind != JobKind::Script ? cite(*printed) : name(id);
}

std::string Story::such_as(std::string_view kind, JobId id) const {
  return first_line(id) ? fmt::format("{} such as {}", kind, label(id)) : name(id);
}

std::string Story::maker_call(PromiseId id) const {
  const PromiseFacts& facts = promise(id);
  std::string_view callee = callee_of(facts.site);
  return std::string(callee.ends_with(facts.name) ? callee : facts.name) + on(facts.site);
}

std::string Story::promise_name(PromiseId id) const {
  const PromiseFacts& facts = promise(id);
  switch (facts.maker) {
    case PromiseFacts::Maker::AsyncFunction:
      if (!facts.name.empty()) return fmt::format("the promise of {}()", facts.name);
      break;
    case PromiseFacts::Maker::Reaction: return "the promise from " + call(facts.producer);
    case PromiseFacts::Maker::Api:
      if (!facts.name.empty()) return "the promise from " + maker_call(id);
      break;
    default: break;
  }
  return facts.site ? "the promise of " + line(facts.site) : "a promise of the runtime's";
}

}  // namespace tickorder::explain
