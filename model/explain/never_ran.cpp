// Reasons::never_ran: the callbacks that the snippet scheduled in vain.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "model/explain/accounts.h"
#include "model/explain/reasons.h"

namespace tickorder::explain {
namespace {

using loop::End;
using State = Job::State;
using Place = std::tuple<const Source*, uint32_t, uint32_t>;

/// A drain this long, still going when the run stops, is taken to be what keeps the loop from turning.
constexpr int kStarvingDrain = 1000;

Place place_of(const Site& site) { return {site.source, site.span.begin, site.span.end}; }

class Collector {
 public:
  explicit Collector(const Story& story) : m_story(story), m_roots(story.record().promises.size()) {}

  std::vector<NeverRan> collect() {
    const loop::Record& record = m_story.record();
    std::vector<bool> is_repeated(record.jobs.size());
    for (const Job& job : record.jobs) {
      is_repeated[job.repeats] = true;
      if (job.state == State::Ran) m_ran.insert(place_of(job.site));
      if (job.state == State::Waiting && job.origin.kind == JobKind::Await) m_paused.emplace(job.callback_name, &job);
    }
    m_stop = why_it_stopped();
    for (JobId id = 1; id < record.jobs.size(); ++id) {
      if (!is_repeated[id] && record.jobs[id].repeats == 0) consider(id);
    }
    for (const loop::IgnoredResolution& ignored : record.ignored) consider(ignored);
    std::ranges::stable_sort(m_found, {}, [](const NeverRan& entry) { return entry.site.span.begin; });
    return std::move(m_found);
  }

 private:
  void add(const Site& site, const Site& callback, std::string what, Account why) {
    if (!why) return;
    auto [entry, is_new] = m_index.try_emplace({place_of(site), why.text}, m_found.size());
    if (is_new) {
      m_found.push_back({site, callback, std::move(what), why.rule, std::move(why.text)});
    } else {
      ++m_found[entry->second].count;
    }
  }

  void consider(JobId id) {
    const Job& job = m_story.job(id);
    if (!job.site || is_combinator(job)) return;
    if (job.state == State::Ran) {
      const PromiseFacts& promise = m_story.promise(job.reaction.promise);
      bool has_skipped = promise.state == PromiseFacts::State::Rejected && job.reaction.has_other_handler;
      if (!has_skipped || job.origin.api != "then") return;
      add(job.site, job.reaction.other_handler, fmt::format("the .then callback of {}", m_story.line(job.site)),
          {"then-waits-for-promise", "skipped, since " + first_rejection(job.reaction.promise)});
      return;
    }
    bool prints_itself = job.callback_name == "log" || job.callback_name == "error";
    bool wraps_callback = job.origin.api == "finally" || (job.timer && job.origin.purpose.empty());
    bool is_own_await = job.origin.kind == JobKind::Await && job.site.text().starts_with("await");
    if (job.callback || is_own_await || prints_itself || wraps_callback)
      add(job.site, job.callback, m_story.name(id), why_not(id));
  }

  void consider(const loop::IgnoredResolution& ignored) {
    const PromiseFacts& promise = m_story.promise(ignored.promise);
    bool was_rejected = promise.state == PromiseFacts::State::Rejected && promise.adoption == 0;
    Site first = promise.adoption != 0 ? m_story.job(promise.adoption).site : promise.settled_at;
    std::string what = ignored.site == promise.site && ignored.is_rejection
                           ? "the throw in the executor of " + m_story.line(promise.site)
                           : fmt::format("{}({}){}", ignored.is_rejection ? "reject" : "resolve", ignored.value,
                                         m_story.on(ignored.site));
    add(ignored.site, {}, std::move(what),
        {"settles-once", fmt::format("ignored, since {} was already {}{}", m_story.promise_name(ignored.promise),
                                     was_rejected ? "rejected" : "resolved", m_story.on(first))});
  }

  /// The promise that `id` takes its outcome from with no handler in between, if any.
  PromiseId source_of(PromiseId id) const {
    const PromiseFacts& promise = m_story.promise(id);
    if (promise.adoption != 0) return m_story.job(promise.adoption).reaction.promise;
    const Job& producer = m_story.job(promise.producer);
    return producer.state != State::Ran || !producer.reaction.has_handler ? producer.reaction.promise : 0;
  }

  PromiseId root_of(PromiseId id) {
    std::vector<PromiseId> chain;
    // Marking each link as its own root first ends the walk if promises wait for each other in a ring.
    while (m_roots[id] == 0) {
      m_roots[id] = id;
      chain.push_back(id);
      PromiseId source = source_of(id);
      if (source == 0) break;
      id = source;
    }
    for (PromiseId link : chain) m_roots[link] = m_roots[id];
    return m_roots[id];
  }

  std::string first_rejection(PromiseId id) {
    PromiseId root = root_of(id);
    const PromiseFacts& promise = m_story.promise(root);
    if (promise.maker == PromiseFacts::Maker::Reaction) return m_story.name(promise.producer) + " threw";
    if (promise.maker == PromiseFacts::Maker::AsyncFunction && !promise.name.empty()) return promise.name + "() threw";
    if (promise.maker == PromiseFacts::Maker::Api && promise.name == "reject")
      return m_story.maker_call(root) + " gave a rejected promise";
    return fmt::format("{} was rejected{}", m_story.promise_name(root),
                       promise.settled_at == promise.site ? "" : m_story.on(promise.settled_at));
  }

  std::string why_pending(PromiseId id) const {
    const PromiseFacts& promise = m_story.promise(id);
    std::string never = m_story.promise_name(id) + " never settles";
    if (source_of(id) != 0) return never + ": it waits, through other promises, for itself";
    if (promise.adoption != 0) return never + ": the thenable that it adopted never calls back";
    if (promise.maker == PromiseFacts::Maker::Constructor) return never + ": nothing calls its resolve or reject";
    auto paused = m_paused.find(promise.name);
    bool is_paused = promise.maker == PromiseFacts::Maker::AsyncFunction && paused != m_paused.end() &&
                     is_inside(promise.site, paused->second->callback);
    return is_paused ? never + ": it is stuck at the await" + m_story.on(paused->second->site) : never;
  }

  Account why_not(JobId id) {
    const Job& job = m_story.job(id);
    bool is_listener = job.origin.kind == JobKind::Listener;
    if (job.state == State::Cancelled) {
      if (!job.remarks.empty()) return {job.remarks.back().rule, job.remarks.back().text};
      std::string where =
          job.moved_at ? m_story.on(job.moved_at) + m_story.in(job.moved_by) : " by " + m_story.name(job.moved_by);
      return {is_listener ? job.origin.rule : "cleared-never-runs", (is_listener ? "removed" : "cleared") + where};
    }
    if (is_listener) return why_not_emitted(job);
    End end = m_story.outcome().end;
    // The next round of what goes on for ever is always waiting.
    if ((end == End::Endless || end == End::Cut) && m_ran.contains(place_of(job.site))) return {};
    if (m_stop || end == End::Cut) return m_stop;
    if (job.state == State::Waiting && job.reaction.promise != 0) {
      return {"settles-once", why_pending(root_of(job.reaction.promise))};
    }
    if (!job.keeps_loop_alive) {
      if (job.origin.kind == JobKind::Immediate && m_story.job(job.scheduled_by).started.phase == loop::Phase::Timers) {
        return {"timers-first-or-last",
                "it is unref'd, and the loop ends straight after that timers phase, with no check phase to follow"};
      }
      return {"unref-does-not-keep-alive", "it is unref'd, and nothing else kept the loop alive until its turn"};
    }
    if (m_story.job(job.scheduled_by).started.phase == loop::Phase::Exit) {
      return {"exit-events", "it was scheduled while the process was exiting, and the loop does not turn again"};
    }
    if (!job.remarks.empty()) return {job.remarks.back().rule, job.remarks.back().text};
    return {job.origin.rule, "what it waits for does not happen before the end"};
  }

  Account why_not_emitted(const Job& listener) const {
    if (listener.moved_at) {
      return {listener.origin.rule, fmt::format("added after the event was emitted{}", m_story.on(listener.moved_at))};
    }
    // Like an unused catch, a listener for errors that never come is no surprise.
    End end = m_story.outcome().end;
    if (listener.subject == "error" || end == End::Cut) return {};
    if (m_stop) return m_stop;
    if (Account idle = m_story.is_browser() ? idle_listener(listener) : Account()) return idle;
    return {listener.origin.rule, end == End::Idle ? "it waits for an event from outside"
                                                   : "its event is not emitted once it has been added"};
  }

  bool has_long_drain() const {
    JobId id = m_story.last_job();
    for (int length = 0; length < kStarvingDrain; ++length, id = m_story.previous(id)) {
      if (!is_drained(m_story.job(id))) return false;
    }
    return true;
  }

  /// What keeps the loop from turning, if anything does. An endless interval does not.
  Account starvation() const {
    const loop::Outcome& outcome = m_story.outcome();
    if (outcome.ending_site) return {"starvation", "starved by the endless loop" + m_story.on(outcome.ending_site)};
    auto is_refill = [](const Job& job) { return is_drained(job) && job.state == State::Queued; };
    if (outcome.end == End::Endless && std::ranges::none_of(m_story.record().jobs, is_refill)) return {};
    return {"starvation", fmt::format("starved{}: {} keeps refilling its queue",
                                      outcome.end == End::Cut ? " so far" : "", m_story.name(m_story.last_job()))};
  }

  /// What ended the run while jobs could still have run, if anything did.
  Account why_it_stopped() const {
    const loop::Outcome& outcome = m_story.outcome();
    switch (outcome.end) {
      case End::Crash:
        return {"uncaught-exception", "the process crashed" + m_story.on(outcome.ending_site) + " before its turn"};
      case End::Endless: return starvation();
      case End::Cut: return has_long_drain() ? starvation() : Account();
      case End::Exit:
        if (outcome.ending_site)
          return {"exit-events", "the process exited" + m_story.on(outcome.ending_site) + " before its turn"};
        break;
      case End::Idle: break;
    }
    return {};
  }

  const Story& m_story;
  Account m_stop;
  std::set<Place> m_ran;
  /// By the name of its function, an await that never resumed.
  std::map<std::string_view, const Job*> m_paused;
  std::vector<PromiseId> m_roots;
  std::vector<NeverRan> m_found;
  std::map<std::pair<Place, std::string>, size_t> m_index;
};

}  // namespace

std::vector<NeverRan> Reasons::never_ran() const { return Collector(*m_story).collect(); }

}  // namespace tickorder::explain
