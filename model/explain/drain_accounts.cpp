#include <fmt/core.h>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

/// How many neighbours in a queue to look through for one that the reader can recognise.
constexpr int kMaxNeighbours = 12;

/// The nearest job ahead in the queue that printed something.
JobId printing_job_ahead(const Story& story, JobId id) {
  const Job& job = story.job(id);
  JobId ahead = job.ahead;
  for (int hops = 0; hops < kMaxNeighbours && story.job(ahead).started_at > job.moved_when; ++hops) {
    if (story.first_line(ahead)) return ahead;
    ahead = story.job(ahead).ahead;
  }
  return 0;
}

Account queue_place(const Story& story, JobId id) {
  JobId ahead = printing_job_ahead(story, id);
  if (ahead == 0) return {};
  const Job& job = story.job(id);
  if (job.turn <= 1 || job.reaction.was_settled || story.job(ahead).moved_by == job.moved_by)
    return {{}, "behind " + story.label(ahead)};
  bool is_next_link = story.promise(job.reaction.promise).producer == job.moved_by;
  return {is_next_link ? "chains-alternate" : "", fmt::format("by then {} was ahead in the queue", story.label(ahead))};
}

/// Why a job did not run in the drain after the callback that queued it, if so.
Account missed_drain(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const Job& queuer = story.job(story.cause(id));
  if (queuer.drain_of == 0 || queuer.drain_of == job.drain_of) return {};
  std::string until = "until after " + story.label(job.drain_of);
  if (JobId report = story.throw_between(job.moved_when, job.started_at)) {
    return {"handled-throw-skips-drain",
            fmt::format("the throw{} put the drain off {}", story.on(story.job(report).site), until)};
  }
  bool is_between_peers = story.job(queuer.drain_of).origin.kind == story.job(job.drain_of).origin.kind;
  return {is_between_peers ? "drain-between-callbacks" : "", "the queue was not drained " + until};
}

/// The callback, of the same batch as the one that queued a job, that has to wait for it.
Account cut_in(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const Job& queuer = story.job(story.cause(id));
  JobId following = story.next_callback(job.drain_of);
  const Job& rival = story.job(following);
  bool is_same_batch = following != 0 && rival.origin.kind == queuer.origin.kind &&
                       rival.scheduled_at < queuer.started_at && queuer.origin.kind != JobKind::Script &&
                       !story.slept_between(job.started_at, rival.started_at);
  if (!is_same_batch) return {};
  bool is_namesake = rival.site == queuer.site && !story.first_line(following);
  return {"drain-between-callbacks", is_namesake
                                         ? "the queue drains before the next such callback"
                                         : "the queue drains before the next callback, " + story.label(following)};
}

/// The microtask nearest to `tick` in the direction of `neighbour`, within its drain: one that prints, if any does.
JobId nearby_microtask(const Story& story, JobId tick, JobId (Story::*neighbour)(JobId) const) {
  JobId nearest = 0;
  JobId id = (story.*neighbour)(tick);
  for (int hops = 0; hops < kMaxNeighbours && is_drained(story.job(id)); ++hops, id = (story.*neighbour)(id)) {
    const Job& job = story.job(id);
    bool waited_together = job.started_at > story.job(tick).scheduled_at && job.moved_when < story.job(tick).started_at;
    if (!job.is_microtask() || !waited_together) continue;
    if (story.first_line(id)) return id;
    if (nearest == 0) nearest = id;
  }
  return nearest;
}

Account tick_priority(const Story& story, JobId id) {
  const Job& tick = story.job(id);
  const Job& queuer = story.job(tick.scheduled_by);
  bool is_module_body = queuer.origin.rule == "module-entry";
  if (JobId first = nearby_microtask(story, id, &Story::previous)) {
    return {is_module_body ? "module-entry" : "tick-from-promise-waits",
            fmt::format("{} the microtask queue empties first, so it follows {}",
                        is_module_body ? "this module's body is itself a microtask, and" : "from inside a microtask,",
                        story.label(first))};
  }
  JobId held = nearby_microtask(story, id, &Story::next);
  if (held == 0) return {};
  std::string priority = "ticks run before " + story.such_as("microtasks", held);
  if (is_module_body) return {"module-entry", "this module's body runs synchronously, so " + priority};
  bool was_earlier = story.job(held).moved_when < tick.scheduled_at;
  return {"ticks-before-promises", priority + (was_earlier ? ", though that was queued first" : "")};
}

std::string queued_by(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (job.origin.purpose.empty()) return "queued by " + story.call(id) + story.in_scheduler(id);
  return fmt::format("{} queued a {} that {}", story.call(id), job.is_microtask() ? "microtask" : "tick",
                     job.origin.purpose);
}

/// The job that printed the line before this one's first.
const Job& previous_printer(const Story& story, JobId id) {
  size_t line = story.first_line(id).value_or(0);
  return story.job(line == 0 ? 0 : story.print(line - 1).job);
}

/// What to append to the first line of a drain, so that it shows which callback set the drain off, and when.
std::string trigger(const Story& story, JobId id, std::string_view said) {
  JobId callback = story.job(id).drain_of;
  if (!story.first_line(id) || story.is_script(callback) || previous_printer(story, id).drain_of == callback) return {};
  std::string name = story.name(callback);
  std::string time = time_since_start(story, callback);
  std::string source = said.find(name) == std::string_view::npos ? "; all set off by " + name : "";
  return time.empty() ? source : source + ", " + time;
}

/// For the first line from its queue: the callback that a reader might have expected to come sooner.
std::string lead_over_loop(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const Job& before = previous_printer(story, id);
  if (!story.first_line(id) || (before.drain_of == job.drain_of && before.is_microtask())) return {};
  JobId rival = story.overtaken(id, JobKind::Timer);
  bool is_timer = is_short_timer(story.job(rival));
  if (!is_timer) rival = story.overtaken(id, JobKind::Immediate);
  if (rival == 0) return {};
  return fmt::format("{} run before {}", job.is_microtask() ? "microtasks" : "ticks",
                     story.such_as(is_timer ? "timers" : "immediates", rival));
}

/// For a job that had nothing of note to compete with: what it did have to wait for.
Account plain_wait(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const Job& queuer = story.job(story.cause(id));
  if (!job.is_microtask() && queuer.is_microtask()) {
    return {"tick-from-promise-waits", "a tick from a microtask waits until no microtask is left"};
  }
  if (job.is_microtask() && story.job(story.previous(id)).origin.kind == JobKind::Tick &&
      story.previous(id) != story.cause(id)) {
    return {{}, "it waits for " + story.such_as("ticks", story.previous(id))};
  }
  if (story.previous(id) != story.cause(id)) return {};
  if (story.is_script(story.cause(id))) return {{}, "it runs once the script has ended"};
  bool is_named = job.origin.kind != JobKind::PromiseHandler || job.turn > 1;
  return {{}, fmt::format("it runs once {} has ended", is_named ? "that callback" : story.name(story.cause(id)))};
}

}  // namespace

Account drained_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  bool is_tick = job.origin.kind == JobKind::Tick;
  bool is_reaction = !is_tick && job.origin.kind != JobKind::Microtask;
  Account account = is_reaction ? reaction_account(story, id) : Account{job.origin.rule, queued_by(story, id)};
  account.add({{}, trigger(story, id, account.text)}, "");
  size_t plain_size = account.text.size();

  Account place = queue_place(story, id);
  // Hidden turns explain more than a place in the queue does.
  account.rule == job.origin.rule ? account.add(place) : account.add_aside(place.text);
  if (Account interruption = between_listeners(story, id)) account.add(interruption);
  bool is_placed = story.is_browser() && (!job.remarks.empty() || account.rule == "microtasks-between-listeners");
  if (!job.origin.purpose.empty() || is_placed) return account;
  Account reason = missed_drain(story, id);
  if (!reason && is_tick) reason = tick_priority(story, id);
  if (!reason) reason = cut_in(story, id);
  if (!place || reason.rule == "tick-from-promise-waits") account.add(reason);
  if (account.text.size() == plain_size) account.add_aside(lead_over_loop(story, id));
  bool was_ready = !is_reaction || (job.origin.kind == JobKind::PromiseHandler && job.reaction.was_settled);
  if (account.text.size() == plain_size && was_ready) account.add(plain_wait(story, id));
  return account;
}

}  // namespace tickorder::explain
