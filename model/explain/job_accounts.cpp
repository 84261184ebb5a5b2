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
  bool is_next_link = job.turn > 1 && story.promise(job.reaction.promise).producer == job.moved_by;
  bool alternates = is_next_link && story.job(ahead).moved_by != job.moved_by;
  if (alternates) return {"chains-alternate", fmt::format("{} was already in the queue", story.label(ahead))};
  return {{}, "it is behind " + story.label(ahead)};
}

/// How the drain that runs a job relates to the loop's callbacks.
Account drain_place(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const Job& queuer = story.job(story.cause(id));
  if (queuer.drain_of != 0 && queuer.drain_of != job.drain_of) {
    return {"drain-between-callbacks", "no drain came until after " + story.label(job.drain_of)};
  }
  JobId following = story.next_callback(job.drain_of);
  const Job& rival = story.job(following);
  bool is_same_batch = following != 0 && rival.origin.kind == queuer.origin.kind &&
                       rival.scheduled_at < queuer.started_at && queuer.origin.kind != JobKind::Script &&
                       !story.slept_between(job.started_at, rival.started_at);
  if (!is_same_batch) return {};
  return {"drain-between-callbacks",
          fmt::format("the queue drains before the next callback, {}", story.label(following))};
}

/// The microtask that has to wait for a tick, if any.
JobId microtask_held_back(const Story& story, JobId tick) {
  JobId later = story.next(tick);
  for (int hops = 0; hops < kMaxNeighbours && story.job(later).origin.kind == JobKind::Tick; ++hops) {
    later = story.next(later);
  }
  const Job& job = story.job(later);
  return job.is_microtask() && job.moved_when < story.job(tick).started_at ? later : 0;
}

/// The last microtask that ran while a tick was waiting, if any.
JobId microtask_run_first(const Story& story, JobId tick) {
  JobId earlier = story.previous(tick);
  for (int hops = 0; hops < kMaxNeighbours && story.job(earlier).origin.kind == JobKind::Tick; ++hops) {
    earlier = story.previous(earlier);
  }
  const Job& job = story.job(earlier);
  return job.is_microtask() && job.started_at > story.job(tick).scheduled_at ? earlier : 0;
}

Account tick_priority(const Story& story, JobId id) {
  const Job& queuer = story.job(story.job(id).scheduled_by);
  if (JobId first = microtask_run_first(story, id); first != 0 && queuer.started.queue == loop::Queue::Microtask) {
    bool is_module_body = queuer.origin.kind == JobKind::Script;
    return {is_module_body ? "module-entry" : "tick-from-promise-waits",
            fmt::format("{} a microtask, so the whole microtask queue ran first, up to {}",
                        is_module_body ? "this module's body is itself" : "that was inside", story.label(first))};
  }
  JobId held = microtask_held_back(story, id);
  if (held == 0) return {};
  bool was_earlier = story.job(held).moved_when < story.job(id).scheduled_at;
  return {"ticks-before-promises", fmt::format("ticks run before microtasks such as {}{}", story.label(held),
                                               was_earlier ? ", which was queued first" : "")};
}

/// "queued on line 4", with the job that did so unless it is the main script.
std::string queued_by(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (!job.origin.purpose.empty()) {
    return fmt::format("{} queued a {} that {}", story.call(id), job.is_microtask() ? "microtask" : "tick",
                       job.origin.purpose);
  }
  std::string text = "queued by " + story.call(id);
  if (story.job(job.scheduled_by).origin.kind != JobKind::Script) text += ", in " + story.name(job.scheduled_by);
  return text;
}

Account drained_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  bool is_tick = job.origin.kind == JobKind::Tick;
  bool is_reaction = !is_tick && job.origin.kind != JobKind::Microtask;
  Account account = is_reaction ? reaction_account(story, id) : Account{job.origin.rule, queued_by(story, id)};
  Account priority = is_tick ? tick_priority(story, id) : Account();
  Account place = queue_place(story, id);
  // Hidden turns explain more than a place in the queue does.
  if (account.rule != job.origin.rule) place.rule = {};
  account.add(place);
  if (!job.origin.purpose.empty()) return account;
  if (!place || priority.rule != "ticks-before-promises") account.add(priority);
  Account drain = drain_place(story, id);
  account.add(drain);
  if (!is_reaction && !place && !priority && !drain) {
    account.add({{},
                 fmt::format("it runs as soon as {} ends",
                             story.job(job.scheduled_by).origin.kind == JobKind::Script ? "the script" : "that")});
  }
  return account;
}

Account callback_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  std::string subject = job.subject.empty() ? "" : fmt::format(" ({})", job.subject);
  if (!job.origin.purpose.empty()) {
    return {job.origin.rule, fmt::format("{}{} {}", story.call(id), subject, job.origin.purpose)};
  }
  if (job.started.phase == loop::Phase::Poll) {
    return {job.origin.rule, fmt::format("{}{} has finished, and poll delivers its result", story.call(id), subject)};
  }
  return {job.origin.rule, fmt::format("scheduled by {}{}", story.call(id), subject)};
}

Account script_account(const Job& job) {
  if (job.origin.purpose.empty()) return {job.origin.rule, "synchronous: the script runs from top to bottom"};
  return {job.origin.rule, fmt::format("{} {}", job.origin.api, job.origin.purpose)};
}

Account plain_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (is_drained(job)) return drained_account(story, id);
  if (job.origin.kind == JobKind::Script) return script_account(job);
  if (job.origin.kind == JobKind::Immediate) return immediate_account(story, id);
  return job.timer ? timer_account(story, id) : callback_account(story, id);
}

}  // namespace

Account job_account(const Story& story, JobId id) {
  Account account = plain_account(story, id);
  for (const loop::Remark& remark : story.job(id).remarks) account.add({remark.rule, remark.text});
  return account;
}

}  // namespace tickorder::explain
