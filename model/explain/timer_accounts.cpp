#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

/// A timer this short is meant as "at once", so readers expect it to compete with an immediate.
constexpr double kShortDelay = 1;

std::string set_by(const Story& story, JobId id) {
  JobId setter = story.job(id).scheduled_by;
  std::string place = story.on(story.site_of(id));
  if (setter == 0 || story.job(setter).origin.kind == JobKind::Script) return "set" + place;
  return fmt::format("set{}, in {}", place, story.name(setter));
}

Account delay_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const loop::TimerFacts& timer = *job.timer;
  std::string delay = milliseconds(timer.least, timer.most);
  if (timer.round > 1) {
    return {"interval-rearms", fmt::format("round {} of {}, due {} after round {} began", timer.round, story.name(id),
                                           delay, timer.round - 1)};
  }
  if (job.repeats != 0) {
    return {job.origin.rule, fmt::format("{} starts its {} again when it is refreshed{}", story.name(id), delay,
                                         story.on(job.moved_at))};
  }
  bool is_as_asked = timer.least != timer.most || timer.asked + " ms" == delay || timer.least == 0;
  if (is_as_asked) {
    return {job.origin.rule,
            fmt::format("{}due {} after it was {}", timer.round == 1 ? "round 1 is " : "", delay, set_by(story, id))};
  }
  bool is_number = timer.asked.find_first_not_of("-.0123456789") == std::string::npos;
  std::string asked = timer.asked.empty() ? "no delay" : is_number ? timer.asked + " ms" : "a delay of " + timer.asked;
  return {timer.least <= kShortDelay && !story.is_browser() ? "timer-minimum-delay" : job.origin.rule,
          fmt::format("{}; {} means {}", set_by(story, id), asked, delay)};
}

/// The busy loop that kept the thread until the timer was overdue.
Account lateness(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const std::vector<loop::BusyLoop>& loops = story.record().busy_loops;
  auto after = std::ranges::lower_bound(loops, job.started_at, {}, &loop::BusyLoop::when);
  if (after == loops.begin()) return {};
  const loop::BusyLoop& busy = *(after - 1);
  double due = story.job(job.scheduled_by).started.earliest + job.timer->most;
  if (busy.when < job.scheduled_at || story.slept_between(busy.when, job.started_at) ||
      job.started.earliest < due + 1) {
    return {};
  }
  return {"run-to-completion", fmt::format("the busy loop{} held the thread, so it fires late, at {:.0f} ms or after",
                                           story.on(busy.site), std::floor(job.started.earliest))};
}

/// Why the timer that fired just before it did so, where that is not plain from the source.
Account rivalry(const Story& story, JobId id) {
  const Job& job = story.job(id);
  JobId before = story.previous_callback(id);
  const Job& rival = story.job(before);
  if (!rival.timer || rival.started_at < job.scheduled_at || rival.timer->least != rival.timer->most ||
      job.timer->least != job.timer->most) {
    return {};
  }
  std::string label = story.label(before);
  bool rival_is_older = rival.scheduled_at < job.scheduled_at;
  if (rival.timer->least == job.timer->least) {
    bool asked_alike = rival.timer->asked == job.timer->asked;
    return {asked_alike && !story.is_browser() ? "timer-lists" : "",
            fmt::format("{} has the same delay and was set first", label)};
  }
  if (rival.timer->least > job.timer->least) {
    return {{}, rival_is_older ? fmt::format("{} has a longer delay, but began it earlier", label) : ""};
  }
  return {{}, rival_is_older ? "" : fmt::format("{} was set later, but was due sooner", label)};
}

/// The next callback, if it is of this kind and was already waiting.
JobId overtaken(const Story& story, JobId id, JobKind kind) {
  JobId following = story.next_callback(id);
  const Job& rival = story.job(following);
  return following != 0 && rival.origin.kind == kind && rival.scheduled_at < story.job(id).started_at ? following : 0;
}

Account lead_over_timer(const Story& story, JobId id) {
  JobId timer = overtaken(story, id, JobKind::Timer);
  if (timer == 0 || !story.job(timer).timer || story.job(timer).timer->most > kShortDelay) return {};
  const loop::Moment& set = story.job(story.job(timer).scheduled_by).started;
  const loop::Moment& now = story.job(id).started;
  if (set.iteration == now.iteration && set.phase != loop::Phase::Main) {
    return {"timeout-vs-immediate",
            fmt::format("check comes before the next timers phase, so it beats {}", story.label(timer))};
  }
  return {"timeout-vs-immediate", fmt::format("{} was not yet due in the timers phase", story.label(timer))};
}

Account lead_over_request(const Story& story, JobId id) {
  JobId request = overtaken(story, id, JobKind::Callback);
  if (request == 0 || story.job(request).origin.rule != "io-completes-in-poll") return {};
  return {{}, fmt::format("poll came first, but {} had not finished", story.call(request))};
}

}  // namespace

Account timer_account(const Story& story, JobId id) {
  Account account = delay_account(story, id);
  if (!story.job(id).origin.purpose.empty()) account.add({{}, "it " + std::string(story.job(id).origin.purpose)});
  Account late = lateness(story, id);
  if (story.job(id).remarks.empty()) account.add(rivalry(story, id));
  if (JobId immediate = overtaken(story, id, JobKind::Immediate)) {
    account.add({"timeout-vs-immediate",
                 fmt::format("it is due in time for this timers phase, so it beats {}", story.label(immediate))});
  }
  account.add(late);
  return account;
}

Account immediate_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  Account account{job.origin.rule, set_by(story, id)};
  const loop::Moment& set = story.job(job.scheduled_by).started;
  JobId before = story.previous_callback(id);
  const Job& rival = story.job(before);
  Account lead = lead_over_timer(story, id);
  if (rival.origin.kind == JobKind::Immediate && rival.started.iteration == job.started.iteration) {
    account.add({{}, fmt::format("immediates run in order, and {} was set first", story.label(before))});
  } else if (set.phase == loop::Phase::Check && set.iteration < job.started.iteration) {
    account.add({{}, "that check phase had begun, so it waits for the next one"});
  } else if (!lead) {
    account.add({{}, "the check phase comes after timers and poll"});
  }
  account.add(lead);
  account.add(lead_over_request(story, id));
  return account;
}

}  // namespace tickorder::explain
