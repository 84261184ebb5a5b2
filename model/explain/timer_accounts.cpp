#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/explain/accounts.h"
#include "model/js/symbolic_text.h"

namespace tickorder::explain {
namespace {

/// How many callbacks to look back through for the timer before this one.
constexpr int kMaxCallbacksBetween = 8;

bool has_known_delay(const Job& job) { return job.timer && job.timer->least == job.timer->most; }

Account delay_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const loop::TimerFacts& timer = *job.timer;
  std::string delay = milliseconds(timer.least, timer.most);
  if (timer.round > 1 && story.is_browser()) {
    return {job.origin.rule,
            fmt::format("round {} of {}, {} after round {}", timer.round, story.call(id), delay, timer.round - 1)};
  }
  if (timer.round > 1) {
    return {"interval-rearms", fmt::format("round {} of {}, due {} after round {} began", timer.round, story.call(id),
                                           delay, timer.round - 1)};
  }
  if (job.repeats != 0) return {job.origin.rule, story.name(id) + " fires again"};
  std::string set = "set" + story.on(story.site_of(id)) + story.in_scheduler(id);
  if (!has_known_delay(job)) return {job.origin.rule, fmt::format("{}, with an unknown delay of {}", set, delay)};
  if (js::has_holes(timer.asked) || timer.asked.starts_with("‹"))
    return {job.origin.rule, set + ", with a delay that is not known exactly"};
  if (timer.asked + " ms" == delay || (timer.least == 0 && timer.asked.empty())) {
    return {job.origin.rule, fmt::format("{}due {} after it was {}", timer.round == 1 ? "round 1, " : "", delay, set)};
  }
  bool is_number = timer.asked.find_first_not_of("-.0123456789") == std::string::npos;
  std::string asked = timer.asked.empty() ? "a missing delay"
                      : is_number         ? timer.asked + " ms"
                                          : "a delay of " + timer.asked;
  return {is_short_timer(job) && !story.is_browser() ? "timer-minimum-delay" : job.origin.rule,
          fmt::format("{}; {} means {}", set, asked, delay)};
}

/// The busy loop that kept the thread until the timer was overdue.
Account lateness(const Story& story, JobId id) {
  const Job& job = story.job(id);
  const loop::BusyLoop* busy = story.busy_between(job.scheduled_at, job.started_at);
  double due = story.job(job.scheduled_by).started.earliest + job.timer->most;
  if (!busy || job.started.earliest < due + 1) return {};
  const Job& between = story.job(story.previous_callback(id));
  if (story.job(busy->job).started.phase == loop::Phase::Timers && between.origin.kind == JobKind::Immediate) {
    return {"timers-read-clock-once",
            fmt::format("it fell due during the busy loop{}, but that timers phase had already read the clock",
                        story.on(busy->site))};
  }
  return {"run-to-completion", fmt::format("the busy loop{} held the thread, so it fires late, at {:.0f} ms or after",
                                           story.on(busy->site), std::floor(job.started.earliest))};
}

/// The last timer to fire while this one was waiting, if that was lately.
JobId timer_before(const Story& story, JobId id) {
  JobId before = story.previous_callback(id);
  for (int hops = 0; hops < kMaxCallbacksBetween && before != 0 && !story.job(before).timer; ++hops) {
    before = story.previous_callback(before);
  }
  return story.job(before).timer && story.job(before).started_at > story.job(id).scheduled_at ? before : 0;
}

Account equal_delays(const Story& story, JobId id, JobId before) {
  const Job& job = story.job(id);
  const Job& rival = story.job(before);
  JobId between = story.previous_callback(id);
  bool is_split = between != before && job.started.iteration > rival.started.iteration && job.repeats == 0;
  if (is_split && rival.scheduled_by == job.scheduled_by && !story.is_browser()) {
    return {
        "timers-read-clock-once",
        fmt::format("the clock ticked between its setTimeout and that of {}, so it missed that timers phase, and {} "
                    "came between",
                    story.label(before), story.label(between))};
  }
  bool asked_alike = rival.timer->asked == job.timer->asked;
  std::string_view priority = rival.repeats != 0 ? "was set again before it" : "was set first";
  return {asked_alike && !story.is_browser() && job.timer->round == 0 ? "timer-lists" : "",
          fmt::format("same delay as {}, which {}", story.label(before), priority)};
}

/// Why the timer that fired before it did so, where that is not plain from the source.
Account rivalry(const Story& story, JobId id) {
  JobId before = timer_before(story, id);
  const Job& job = story.job(id);
  const Job& rival = story.job(before);
  if (before == 0 || (story.is_browser() && before == job.repeats)) return {};
  std::string label = story.label(before);
  if (!has_known_delay(job) || !has_known_delay(rival)) {
    return {"unknown-values", fmt::format("in this order {} falls due first", label)};
  }
  if (std::ranges::count(rival.remarks, "timer-lists", &loop::Remark::rule) > 0) {
    return {"timer-lists", fmt::format("Node runs timers in lists by delay, and the list of {} went first", label)};
  }
  if (rival.timer->least == job.timer->least) return equal_delays(story, id, before);
  bool rival_is_older = rival.scheduled_at < job.scheduled_at;
  if (rival.timer->least < job.timer->least) {
    if (rival_is_older) return {};
    if (story.is_browser() && rival.timer->least == 0 && story.busy_between(job.scheduled_at, rival.scheduled_at)) {
      return {{}, fmt::format("{} was set later, but was in the task queue first", label)};
    }
    return {{}, fmt::format("{} was {}due sooner", label, rival.repeats != 0 ? "" : "set later, but was ")};
  }
  if (!rival_is_older) return {};
  const loop::BusyLoop* busy = story.busy_between(rival.scheduled_at, job.scheduled_at);
  return {"timer-waits-its-delay", fmt::format("{} has a longer delay, but began it {}", label,
                                               busy ? "before the busy loop" + story.on(busy->site) : "earlier")};
}

/// How a timer stood to the immediates on either side of it.
Account against_immediates(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (JobId beaten = story.overtaken(id, JobKind::Immediate)) {
    return {is_short_timer(job) ? "timeout-vs-immediate" : "",
            fmt::format("it is due in time for this timers phase, so it beats {}", story.label(beaten))};
  }
  JobId before = story.previous_callback(id);
  const Job& rival = story.job(before);
  if (!is_short_timer(job) || rival.origin.kind != JobKind::Immediate || rival.started_at < job.scheduled_at) return {};
  const loop::Moment& set = story.job(job.scheduled_by).started;
  bool had_a_chance = set.phase == loop::Phase::Main || set.iteration < rival.started.iteration;
  return {"timeout-vs-immediate",
          had_a_chance ? fmt::format("it was not yet due in the timers phase before {}", story.label(before))
                       : fmt::format("the next timers phase comes only after {}", story.label(before))};
}

/// What a timer that was meant to fire at once had to wait for, if that printed.
std::string wait_for_drain(const Story& story, JobId id) {
  const Job& job = story.job(id);
  size_t line = story.first_line(id).value_or(0);
  if (!is_short_timer(job) || line == 0 || story.print(line - 1).when < job.scheduled_at) return {};
  const Job& printer = story.job(story.print(line - 1).job);
  if (printer.origin.kind == JobKind::Script) return "even so, a timer waits until the script has ended";
  if (!is_drained(printer)) return {};
  return fmt::format("even so, a timer waits until no {}microtask is left", printer.is_microtask() ? "" : "tick or ");
}

}  // namespace

std::string time_since_start(const Story& story, JobId timer) {
  const Job& job = story.job(timer);
  double time = story.nominal_time(timer);
  if (!has_known_delay(job) || is_short_timer(job) || time < job.timer->least + 10) return {};
  // Busy loops, I/O and unknown delays on the way make the sum meaningless.
  bool is_borne_out = job.started.earliest <= 1.05 * time + 2 && job.started.latest <= 1.5 * time + 50;
  return is_borne_out ? fmt::format("about {} from the start", milliseconds(time, time)) : "";
}

Account timer_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  Account account = delay_account(story, id);
  account.add({{}, time_since_start(story, id)}, ", so ");
  if (!job.origin.purpose.empty()) account.add({{}, "it " + std::string(job.origin.purpose)});
  size_t plain_size = account.text.size();
  Account rival = job.remarks.empty() ? rivalry(story, id) : Account();
  account.add(rival);
  if (rival.rule != "timers-read-clock-once") account.add(against_immediates(story, id));
  Account late = lateness(story, id);
  if (account.text.size() == plain_size) {
    account.add(late);
  } else {
    account.add_aside(late.text);
  }
  if (account.text.size() == plain_size) account.add_aside(wait_for_drain(story, id));
  return account;
}

}  // namespace tickorder::explain
