#include "model/browser/task_choice.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/browser/costs.h"
#include "model/browser/page.h"
#include "model/loop/limits.h"

namespace tickorder::browser {

using loop::Claim;
using loop::not_after;
using loop::Time;
using Timing = Waiting::Timing;

namespace {

/// For ranking: how much less likely a choice is if it needs a stall, or if Chromium does not make it.
constexpr double kWithStall = 1e-2;
constexpr double kOnlyInStandard = 1e-5;

/// What it takes for one task to go before another.
struct Condition {
  bool is_possible = true;
  std::optional<Claim> claim;

  Condition(Claim claim) : claim(claim) {}
  explicit Condition(bool is_possible) : is_possible(is_possible) {}
};

bool is_from(const Waiting& task, TaskSource source) { return task.lane.source == source; }
bool comes_sometime(const Waiting& task) { return task.timing == Timing::Sometime; }
bool are_timers(const Waiting& a, const Waiting& b) {
  return is_from(a, TaskSource::Timer) && is_from(b, TaskSource::Timer);
}

/// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
bool is_older_and_no_longer(const Waiting& first, const Waiting& second) {
  bool has_one_ordering = first.lane.source == second.lane.source && !comes_sometime(first) &&
                          (is_from(first, TaskSource::Timer) || is_from(first, TaskSource::Timeout) ||
                           (is_from(first, TaskSource::Scheduler) && first.priority == second.priority));
  return has_one_ordering && first.ticket < second.ticket && first.delay.most <= second.delay.least;
}

/// How much later than its due time Chromium may let `late` go, so that `prompt` is on time.
int64_t leeway(const Waiting& prompt, const Waiting& late) {
  auto is_delayed = [](const Waiting& task) { return !task.is_ready() && !comes_sometime(task); };
  bool is_precise = is_from(prompt, TaskSource::Timer) && prompt.delay.least < costs::kFlexibleDelay;
  bool is_flexible = !is_from(late, TaskSource::Timer) || late.delay.most >= costs::kFlexibleDelay;
  return is_delayed(prompt) && is_delayed(late) && is_precise && is_flexible ? costs::kLeeway : 0;
}

/// One turn of the loop, and the tasks that may take it.
class Contest {
 public:
  Contest(loop::Run& run, const std::vector<Waiting*>& candidates, Time now)
      : m_run(run), m_clock(run.clock()), m_candidates(candidates), m_now(now) {}

  Waiting& decide(std::optional<loop::Remark>& lead);

 private:
  /// One way for a task to be next.
  struct Way {
    Waiting* task;
    std::vector<Claim> claims;
    loop::Alternative odds;
  };

  Condition in_chromium(const Waiting& first, const Waiting& second);
  Condition in_standard(const Waiting& first, const Waiting& second);
  Condition is_due_first(const Waiting& first, const Waiting& second);
  Claim no_later(Time first, Time second) const;
  int64_t stall_for(const Condition& condition);
  double chance(const Waiting& first, const Waiting& second) const;
  Way way_for(Waiting& task, bool only_in_standard);
  bool is_unseen(const Waiting& task) const;
  const Waiting* rival_of(const Way& chosen, const std::vector<Way>& ways);
  std::string name_of(const Waiting& task) const;
  loop::Remark lead_over(const Way& chosen, const Waiting& rival) const;

  loop::Run& m_run;
  loop::Clock& m_clock;
  const std::vector<Waiting*>& m_candidates;
  Time m_now;
};

/// Chromium counts microseconds, so a tie in whole milliseconds goes to the time that is usually sooner.
Claim Contest::no_later(Time first, Time second) const {
  return m_clock.usual(first) > m_clock.usual(second) ? loop::before(first, second) : not_after(first, second);
}

int64_t Contest::stall_for(const Condition& condition) {
  if (!condition.is_possible) return loop::kNever;
  return condition.claim ? m_clock.odds(*condition.claim).stall : 0;
}

/// Of two tasks that are not sure to be ready: `first` is runnable sooner, or by the time that the loop looks.
Condition Contest::is_due_first(const Waiting& first, const Waiting& second) {
  Claim is_sooner{first.due, second.due, true};
  Claim is_overdue = not_after(first.due, m_now);
  bool has_no_fixed_order = !are_timers(first, second) && !is_from(first, TaskSource::Idle);
  return has_no_fixed_order && stall_for(is_overdue) < stall_for(is_sooner) ? is_overdue : is_sooner;
}

/// A ready task is numbered when it is added, and a delayed one when the loop finds it due. The lowest number goes.
Condition Contest::in_chromium(const Waiting& first, const Waiting& second) {
  if (always_precedes(second, first)) return Condition(false);
  if (first.is_ready() && second.is_ready()) {
    return Condition(std::pair(first.priority, second.ticket) > std::pair(second.priority, first.ticket));
  }
  if (first.is_ready()) {
    if (comes_sometime(second) || first.priority > second.priority) return Condition(true);
    auto holds_it_back = [&](const Waiting* other) { return leeway(*other, second) > 0; };
    bool is_held_back = second.is_held_back || std::ranges::any_of(m_candidates, holds_it_back);
    return no_later(first.priority < second.priority ? m_now : first.added_after,
                    second.due + (is_held_back ? costs::kLeeway : 0));
  }
  if (second.is_ready()) {
    if (is_from(first, TaskSource::Idle) || second.priority == Priority::Parser) return Condition(false);
    if (comes_sometime(first)) return not_after(first.due, m_now);
    if (first.priority < second.priority) return Condition(false);
    return no_later(first.due, first.priority > second.priority ? m_now : second.added_after);
  }
  if (comes_sometime(first) || comes_sometime(second) || first.priority > second.priority) {
    return is_due_first(first, second);
  }
  return no_later(first.due, second.due + leeway(first, second));
}

Condition Contest::in_standard(const Waiting& first, const Waiting& second) {
  if (is_older_and_no_longer(second, first)) return Condition(false);
  if (second.times_passed >= kMostOvertakes) {
    m_clock.rely_on_costs();
    return in_chromium(first, second);
  }
  if (is_from(first, TaskSource::Scheduler) && is_from(second, TaskSource::Scheduler)) {
    return in_chromium(first, second);
  }
  if (first.is_ready()) {
    // A timer may be padded, but only by as much as the machine may stall.
    bool passes_timer = are_timers(first, second) && !second.is_ready();
    return passes_timer ? Condition(Claim{first.due, second.due, true}) : Condition(true);
  }
  if (!second.is_ready()) return is_due_first(first, second);
  if (is_from(first, TaskSource::Idle)) return Condition(first.is_in_idle_period);
  return not_after(first.due, are_timers(first, second) ? second.due : m_now);
}

/// How often `first` is before `second` in Chromium, roughly. Only for ranking.
double Contest::chance(const Waiting& first, const Waiting& second) const {
  constexpr double kRare = 0.02;
  auto is_idle_before_frame = [](const Waiting& a, const Waiting& b) {
    return is_from(a, TaskSource::Idle) && is_from(b, TaskSource::Frame);
  };
  if (is_idle_before_frame(first, second)) return kRare;
  if (is_idle_before_frame(second, first) || (first.is_ready() && second.is_ready())) return 1;
  // A step of loading that needs no wait follows at once, and so does the frame after a click.
  auto usual_of = [&](const Waiting& task, const Waiting& other) {
    bool is_urgent = comes_sometime(task) && task.priority > other.priority;
    return is_urgent ? std::min(task.usual, other.usual - 1) : task.usual + static_cast<double>(leeway(other, task));
  };
  double margin = usual_of(second, first) - usual_of(first, second);
  auto blur_of = [](const Waiting& task) {
    return comes_sometime(task) ? 0.2 : 0.02 + static_cast<double>(task.delay.most - task.delay.least) / 8;
  };
  return std::clamp(1 / (1 + std::exp(-margin / (blur_of(first) + blur_of(second)))), kRare, 1 - kRare);
}

Contest::Way Contest::way_for(Waiting& task, bool only_in_standard) {
  Way way{&task, {}, {0, only_in_standard ? kOnlyInStandard : 1, only_in_standard}};
  for (const Waiting* other : m_candidates) {
    if (other == &task) continue;
    m_run.spend(loop::kStepsPerComparison);
    Condition condition = only_in_standard ? in_standard(task, *other) : in_chromium(task, *other);
    way.odds.stall = std::max(way.odds.stall, stall_for(condition));
    if (way.odds.stall >= loop::kNever) break;
    way.odds.likelihood = std::max(way.odds.likelihood * chance(task, *other), 1e-100);
    if (condition.claim) way.claims.push_back(*condition.claim);
  }
  if (way.odds.stall > 0) way.odds.likelihood *= kWithStall;
  return way;
}

/// A step of loading that runs none of the snippet's code.
bool Contest::is_unseen(const Waiting& task) const {
  return is_from(task, TaskSource::Loading) && task.task.job == 0 && !page_of(m_run.snippet()).watches_loading;
}

/// The likeliest other task that could have been next.
const Waiting* Contest::rival_of(const Way& chosen, const std::vector<Way>& ways) {
  auto rank = [&](const Way& way) { return std::pair(!is_unseen(*way.task), way.odds.likelihood); };
  const Way* best = nullptr;
  for (const Way& way : ways) {
    if (way.task == chosen.task || !m_clock.affords(way.odds.stall)) continue;
    if (!best || rank(way) > rank(*best)) best = &way;
  }
  return best ? best->task : nullptr;
}

std::string Contest::name_of(const Waiting& task) const {
  if (!task.name.empty()) return std::string(task.name);
  const loop::Job& job = m_run.recorder()->job(task.task.job);
  if (job.origin.kind == loop::JobKind::Script && !job.site) return "the script";
  std::string_view noun;
  switch (task.lane.source) {
    case TaskSource::Message:
    case TaskSource::Port: noun = "message"; break;
    case TaskSource::Loading: noun = "script"; break;
    case TaskSource::Idle: noun = "idle callback"; break;
    case TaskSource::Scheduler: noun = "scheduler task"; break;
    default: return m_run.name_of(task.task.job);
  }
  return fmt::format("the {} of line {}", noun, job.site.line());
}

loop::Remark Contest::lead_over(const Way& chosen, const Waiting& rival) const {
  const Waiting& task = *chosen.task;
  std::string other = name_of(rival);
  auto involves = [&](TaskSource source) { return is_from(task, source) || is_from(rival, source); };
  std::string_view rule = involves(TaskSource::Idle)      ? "idle-comes-last"
                          : involves(TaskSource::Frame)   ? "frame-vs-timer"
                          : involves(TaskSource::Loading) ? "page-load-order"
                          : are_timers(task, rival)       ? "browser-timers"
                                                          : "task-sources-race";
  if (chosen.odds.only_in_standard) {
    return {rule, fmt::format("the standard lets it go before {}, though Chromium does not", other)};
  }
  if (is_from(rival, TaskSource::Idle)) return {rule, fmt::format("{} waits until the page is idle", other)};
  if (is_from(task, TaskSource::Frame) && task.priority > Priority::Normal) {
    return {rule, fmt::format("after a real click Chromium usually draws a frame first, so it beats {}", other)};
  }
  if (is_from(rival, TaskSource::Frame)) return {rule, "it runs before the display asks for the next frame"};
  if (is_from(task, TaskSource::Frame)) {
    return {rule, fmt::format("this time the display asks for one before {} runs", other)};
  }
  if (comes_sometime(task) || comes_sometime(rival)) {
    return {rule, fmt::format("it comes before {}, though nothing fixes their order", other)};
  }
  if (task.priority > rival.priority) {
    std::string_view by = task.priority == Priority::Parser ? "goes on loading before it turns to" : "ranks it above";
    return {task.priority == Priority::Parser ? rule : "scheduler-priorities",
            fmt::format("Chromium {} {}", by, other)};
  }
  if (task.is_ready() && rival.is_ready()) {
    return {rule, fmt::format("Chromium runs it before {}, which was queued later", other)};
  }
  if (task.is_ready()) {
    return {rule, fmt::format("it is queued at once, while {} joins the queue only when the loop finds it due", other)};
  }
  if (leeway(task, rival) > 0 && task.usual > rival.usual) {
    return {rule, fmt::format("Chromium lets {} wait up to {} ms for a shorter timer", other, costs::kLeeway)};
  }
  return {rule, fmt::format("it falls due before {}", other)};
}

Waiting& Contest::decide(std::optional<loop::Remark>& lead) {
  std::vector<Way> ways;
  for (Waiting* task : m_candidates) {
    ways.push_back(way_for(*task, false));
    if (ways.back().odds.stall == 0) continue;
    // What needs a stall either way is Chromium's too, after a longer one.
    Way open = way_for(*task, true);
    bool is_chromiums_too = ways.back().odds.stall < loop::kNever && open.odds.stall > 0;
    if (open.odds.stall < ways.back().odds.stall && !is_chromiums_too) ways.push_back(std::move(open));
  }
  std::vector<loop::Alternative> alternatives;
  alternatives.reserve(ways.size());
  for (const Way& way : ways) alternatives.push_back(way.odds);

  const Way& chosen = ways[m_run.choose(loop::ChoiceKind::TaskSource, alternatives, [&](loop::Decision& decision) {
    const Way& way = ways[decision.outcome];
    const Waiting* rival = rival_of(way, ways);
    if (!rival) return;
    decision.subject = way.task->task.job;
    decision.rival = rival->task.job;
    decision.condition = fmt::format("{} goes before {}", name_of(*way.task), name_of(*rival));
    // That a later task goes before the rival says that this one does.
    decision.topic = fmt::format("task {}", rival->ticket);
  })];
  const Waiting* rival = m_run.recorder() ? rival_of(chosen, ways) : nullptr;
  if (rival && !is_unseen(*rival)) lead = lead_over(chosen, *rival);
  for (Waiting* other : m_candidates) {
    bool has_waited = is_from(*other, TaskSource::Idle) || (chosen.odds.only_in_standard && !comes_sometime(*other));
    other->is_held_back |= leeway(*chosen.task, *other) > 0 && other->usual < chosen.task->usual + costs::kLeeway;
    if (has_waited && other->times_passed < kMostOvertakes) ++other->times_passed;
  }
  for (const Claim& claim : chosen.claims) m_run.assume(claim);
  return *chosen.task;
}

}  // namespace

bool always_precedes(const Waiting& first, const Waiting& second) {
  bool may_come_early = second.timing == Timing::Periodic && first.timing == Timing::Delayed;
  return is_older_and_no_longer(first, second) && !may_come_early;
}

Waiting& choose_task(loop::Run& run, const std::vector<Waiting*>& candidates, Time now,
                     std::optional<loop::Remark>& lead) {
  return candidates.size() == 1 ? *candidates.front() : Contest(run, candidates, now).decide(lead);
}

}  // namespace tickorder::browser
