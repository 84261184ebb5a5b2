#include <fmt/core.h>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

using loop::Phase;

Account lead_over_timer(const Story& story, JobId id) {
  JobId timer = story.overtaken(id, JobKind::Timer);
  if (!is_short_timer(story.job(timer))) return {};
  const loop::Moment& set = story.job(story.job(timer).scheduled_by).started;
  if (set.iteration != story.job(id).started.iteration || set.phase == Phase::Main) {
    return {"timeout-vs-immediate",
            fmt::format("the timers phase came first, but {} was not yet due", story.label(timer))};
  }
  return {"timeout-vs-immediate",
          fmt::format("{} before the next timers phase, so it beats {}",
                      set.phase == Phase::Poll ? "check comes right after poll," : "this check phase comes",
                      story.label(timer))};
}

Account lead_over_request(const Story& story, JobId id) {
  JobId request = story.overtaken(id, JobKind::Callback);
  const Job& job = story.job(request);
  if (!is_request(job)) return {};
  const loop::Moment& made = story.job(job.scheduled_by).started;
  bool came_too_late = made.iteration == story.job(id).started.iteration && made.phase >= Phase::Poll;
  return {{},
          came_too_late ? fmt::format("{} has to wait for the next poll", story.call(request))
                        : fmt::format("poll comes before check, but {} had not finished", story.call(request))};
}

/// How a request stood to the callback just before it, if that was waiting at the same time.
Account place_of_request(const Story& story, JobId id) {
  const Job& job = story.job(id);
  JobId before = story.previous_callback(id);
  const Job& rival = story.job(before);
  if (rival.started_at < job.scheduled_at) return {};
  if (rival.origin.kind == JobKind::Immediate) {
    return {{}, fmt::format("it was too late for the poll before {}", story.label(before))};
  }
  if (is_short_timer(rival)) return {{}, fmt::format("{} fell due first", story.label(before))};
  if (!is_request(rival)) return {};
  bool began_later = rival.scheduled_at > job.scheduled_at;
  return {"pool-order",
          fmt::format("{} {} ended first", story.first_line(before) ? story.label(before) : story.call(before),
                      began_later ? "began later, but" : "was under way too, and")};
}

/// " (a.txt)". A path's folders say nothing about the order, and neither does the snippet's own name.
std::string subject_of(const Story& story, const Job& job) {
  std::string_view subject = job.subject;
  std::string_view own = story.snippet().path;
  if (subject.starts_with('/')) subject.remove_prefix(subject.rfind('/') + 1);
  if (subject == own.substr(own.rfind('/') + 1)) return {};
  return subject.empty() ? "" : fmt::format(" ({})", subject);
}

Account immediate_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  Account account{job.origin.rule, "set" + story.on(story.site_of(id)) + story.in_scheduler(id)};
  const loop::Moment& set = story.job(job.scheduled_by).started;
  JobId before = story.previous_callback(id);
  const Job& rival = story.job(before);
  Account lead = lead_over_timer(story, id);
  if (!lead) lead = lead_over_request(story, id);
  JobId report = story.throw_between(job.scheduled_at, job.started_at);
  if (report != 0 && set.phase == Phase::Check && set.iteration == job.started.iteration) {
    account.add({"handled-throw-skips-drain",
                 fmt::format("after the throw{}, Node took a fresh batch of immediates in the same check phase",
                             story.on(story.job(report).site))});
    return account;
  }
  if (rival.origin.kind == JobKind::Immediate && rival.started.iteration == job.started.iteration) {
    account.add({{}, fmt::format("immediates run in the order set, so it follows {}", story.label(before))});
  } else if (set.phase == Phase::Check && set.iteration < job.started.iteration) {
    account.add({{}, "that check phase had begun, so it waits for the next"});
  } else if (rival.timer && rival.started_at > job.scheduled_at && rival.started.iteration == job.started.iteration) {
    account.add({{}, "the check phase comes after " + story.such_as("timers", before)});
  } else if (!lead) {
    account.add({{}, "immediates run in the check phase, after timers and poll"});
  }
  account.add(lead);
  return account;
}

Account callback_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (is_process_event(job) || is_page_event(job))
    return {job.origin.rule, fmt::format(fmt::runtime(job.origin.purpose), story.on(job.site))};
  std::string call = story.call(id) + subject_of(story, job);
  if (!job.origin.purpose.empty()) return {job.origin.rule, fmt::format("{} {}", call, job.origin.purpose)};
  if (!is_request(job)) return {job.origin.rule, "scheduled by " + call + story.in(job.scheduled_by)};
  Account account{job.origin.rule, call + (job.callback ? " has finished, so poll calls back"
                                                        : " finished, and poll settled its promise")};
  account.add(place_of_request(story, id));
  return account;
}

Account script_account(const Story& story, const Job& job) {
  if (job.origin.purpose.empty()) return {job.origin.rule, "synchronous: the script runs from top to bottom"};
  std::string place = job.site ? fmt::format("the script of {} has its turn: ", story.line(job.site)) : "";
  return {job.origin.rule, place + std::string(job.origin.purpose)};
}

Account plain_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (is_drained(job)) return drained_account(story, id);
  if (job.origin.kind == JobKind::Script) return script_account(story, job);
  if (job.origin.kind == JobKind::Immediate) return immediate_account(story, id);
  return job.timer ? timer_account(story, id) : callback_account(story, id);
}

}  // namespace

Account job_account(const Story& story, JobId id) {
  Account account = plain_account(story, id);
  const Job& job = story.job(id);
  for (const loop::Remark& remark : job.remarks) {
    // A request gathers remarks on its way through the pool, and the first says most.
    bool is_aside = is_request(job) && &remark != job.remarks.data();
    is_aside ? account.add_aside(remark.text) : account.add({remark.rule, remark.text});
  }
  return account;
}

}  // namespace tickorder::explain
