#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/explain/words.h"
#include "model/explore/oracle.h"

namespace tickorder::explain {

using loop::EventId;
using loop::Job;
using loop::JobId;
using loop::JobKind;
using loop::PromiseFacts;
using loop::PromiseId;

/// A run's record, indexed for the questions that reasons ask, with a name for everything in it.
class Story {
 public:
  Story(const explore::Oracle& oracle, const explore::Explained& run);

  const loop::Record& record() const { return m_run->record; }
  const loop::Outcome& outcome() const { return m_run->outcome; }
  const loop::Snippet& snippet() const { return *m_snippet; }
  bool is_browser() const { return m_is_browser; }
  const Job& job(JobId id) const { return record().jobs[id]; }
  const PromiseFacts& promise(PromiseId id) const { return record().promises[id]; }
  /// A blank, for a line that the run never finished.
  const loop::Print& print(size_t line) const;
  std::span<const loop::Frame> frames(const loop::Print& print) const;

  /// The first line that a job printed.
  std::optional<size_t> first_line(JobId id) const;
  /// The job that ran just before or after this one.
  JobId previous(JobId id) const { return m_links[id].previous; }
  JobId next(JobId id) const { return m_links[id].next; }
  /// The same, counting only the loop's own callbacks: neither ticks nor microtasks.
  JobId previous_callback(JobId id) const { return m_links[id].previous_callback; }
  JobId next_callback(JobId id) const { return m_links[id].next_callback; }
  /// The next callback, if it is of this kind and was already waiting when `id` started.
  JobId overtaken(JobId id, JobKind kind) const;
  JobId last_job() const { return m_last_job; }
  /// The job without which this one would not have been queued.
  JobId cause(JobId id) const;
  /// Whether the loop waited at some point between two events.
  bool slept_between(EventId from, EventId to) const;
  /// The report of the first uncaught exception between two events, if any.
  JobId throw_between(EventId from, EventId to) const;
  /// Whether any line comes from a phase other than that of the timers. If not, iterations tell a reader nothing.
  bool prints_beyond_timers() const { return m_prints_beyond_timers; }
  /// Whether it hands an adopted promise's outcome to the promise that adopted it.
  bool is_pass_on(const Job& job) const {
    return !job.site && this->job(job.scheduled_by).origin.kind == JobKind::Adoption;
  }
  /// The place in the snippet that a job goes back to, even if the runtime scheduled it.
  Site site_of(JobId id) const;
  bool is_script(JobId id) const { return job(id).origin.kind == JobKind::Script; }
  /// When a job starts if every timer on the way to it takes just its delay, in milliseconds.
  double nominal_time(JobId id) const { return m_links[id].nominal_time; }
  /// The last busy loop between two events, if any.
  const loop::BusyLoop* busy_between(EventId from, EventId to) const;

  /// "line 3", "line 3 of helpers.js".
  std::string line(const Site& site) const;
  /// " on line 3", or nothing if there is no such place.
  std::string on(const Site& site) const;
  std::string quote(size_t line) const { return explain::quote(outcome().lines[line]); }
  /// The same, or "output 4" if the text is too long to take in, or a line nearby has the same.
  std::string cite(size_t line) const;
  /// The call that scheduled a job: "setTimeout on line 3", ".then on line 5".
  std::string call(JobId id) const;
  /// "the 100 ms timer of line 3", "the .then callback of line 5".
  std::string name(JobId id) const;
  /// ", in the 100 ms timer of line 3". Nothing for the main script, where code is taken to run unless said otherwise.
  std::string in(JobId id) const { return id == 0 || is_script(id) ? "" : ", in " + name(id); }
  /// The same for the job that scheduled `id`, which may be an earlier one from the same call.
  std::string in_scheduler(JobId id) const;
  /// Where a job ran. As moment_name, but a microtask is placed by its turn: "microtask turn 2".
  std::string place(JobId id) const;
  /// What it printed first, cited, or else its name.
  std::string label(JobId id) const;
  /// "timers such as "a"", or its name if it printed nothing.
  std::string such_as(std::string_view kind, JobId id) const;
  /// For a promise that a built-in made: "Promise.resolve on line 2".
  std::string maker_call(PromiseId id) const;
  /// "the promise of line 2", "Promise.all on line 4", "f()".
  std::string promise_name(PromiseId id) const;

 private:
  struct Links {
    JobId previous = 0;
    JobId next = 0;
    JobId previous_callback = 0;
    JobId next_callback = 0;
    /// From 1.
    uint32_t first_line = 0;
    double nominal_time = 0;
  };

  void link_jobs();
  std::string noun(const Job& job) const;

  const explore::Explained* m_run;
  const loop::Snippet* m_snippet;
  bool m_is_browser;
  std::vector<Links> m_links;
  std::vector<EventId> m_sleeps;
  std::vector<EventId> m_throws;
  JobId m_last_job = 0;
  bool m_prints_beyond_timers = false;
};

/// Whether it is a tick or a microtask.
inline bool is_drained(const Job& job) { return job.is_microtask() || job.origin.kind == JobKind::Tick; }
/// Whether a built-in such as Promise.all attached it for its own ends.
inline bool is_combinator(const Job& job) { return job.origin.rule == "combinator-turns"; }
/// A timer this short is meant as "at once", so readers expect it to compete with whatever else is waiting.
inline bool is_short_timer(const Job& job) { return job.timer && job.timer->most <= 1; }
/// Whether Node raises it on the spot. Its purpose is then a whole clause, with {} for its place.
inline bool is_process_event(const Job& job) { return job.origin.api.starts_with("process '"); }
/// The same for one that a browser fires. Its subject is the event's type.
inline bool is_page_event(const Job& job) { return job.origin.api == "event"; }
/// The rest of such an event's listeners, after the microtasks of one of them.
inline bool is_later_listener(const Job& job) { return job.origin.rule == "microtasks-between-listeners"; }
inline bool is_request(const Job& job) { return job.origin.rule == "io-completes-in-poll"; }
/// What an Await is written as: "await", or "for await", "yield" or "return", which hide one.
std::string_view await_keyword(const Job& job);
/// Whether `site` lies within `whole`.
bool is_inside(const Site& site, const Site& whole);
/// "f()", or `otherwise` for a function with no name.
std::string function_name(std::string_view name, std::string_view otherwise);

}  // namespace tickorder::explain
