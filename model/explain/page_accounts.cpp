// What only the browser needs said.

#include <fmt/core.h>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

/// For two tasks that one rule governs.
std::string_view ordering_under(std::string_view rule) {
  if (rule == "animation-frames") return "Frame callbacks run in the order in which they were requested";
  if (rule == "idle-comes-last") return "Idle callbacks run in the order in which they were requested";
  if (rule == "messages-are-tasks") return "Each message is a task, and those to one port or window keep their order";
  if (rule == "scheduler-priorities") return "Scheduler tasks run by priority, and within one in the order posted";
  if (rule == "page-load-order" || rule == "main-script-first") {
    return "A page runs its classic scripts, then its modules and defer scripts, then DOMContentLoaded, then load";
  }
  return {};
}

}  // namespace

std::string source_in_page(const Story& story, const loop::Print& print) {
  const Job& job = story.job(print.job);
  if (print.job == 0 || print.moment.queue != loop::Queue::None) return {};
  if (job.origin.kind == JobKind::Script) return job.site || !job.origin.purpose.empty() ? "script" : "";
  if (job.origin.kind == JobKind::Timer) return "timer task";
  if (is_page_event(job)) return job.subject + " event";
  if (job.origin.rule == "messages-are-tasks") return "message task";
  if (job.origin.rule == "scheduler-priorities") return "scheduler task";
  return print.moment.phase == loop::Phase::Render ? "frame" : "";
}

Account between_listeners(const Story& story, JobId microtask) {
  const Job& following = story.job(story.next_callback(story.job(microtask).drain_of));
  bool is_first = !story.job(story.previous(microtask)).is_microtask() || !story.first_line(story.previous(microtask));
  if (!is_later_listener(following) || !is_first) return {};
  return {following.origin.rule, fmt::format("the stack is empty once a listener has returned, so it runs before the "
                                             "next '{}' listener",
                                             following.subject)};
}

Account between_tasks(const Story& story, JobId winner, JobId waiting) {
  const Job& first = story.job(winner);
  const Job& second = story.job(waiting);
  std::string outcome = fmt::format("{} runs before {}", story.name(winner), story.name(waiting));
  if (is_later_listener(second)) {
    return {"capture-then-bubble",
            "An event goes to one listener at a time: capturing ones on its way down to its "
            "target, and the others on its way back up"};
  }
  bool are_loading = first.origin.kind == JobKind::Script && second.origin.rule == "page-load-order";
  if (std::string_view ordering = ordering_under(first.origin.rule);
      !ordering.empty() && (first.origin.rule == second.origin.rule || are_loading)) {
    return {second.origin.rule, fmt::format("{}, and {}", ordering, outcome)};
  }
  if (second.origin.rule == "idle-comes-last") {
    return {second.origin.rule, fmt::format("An idle period begins only when no task is ready, so {}", outcome)};
  }
  if (second.origin.rule == "real-click") {
    return {second.origin.rule, fmt::format("The user clicks once the page is quiet, so {}", outcome)};
  }
  bool has_frame = first.origin.rule == "animation-frames" || second.origin.rule == "animation-frames";
  std::string_view principle = has_frame ? "A frame comes when the display is ready for one, between any two tasks"
                                         : "The browser chooses among tasks of different sources";
  // The last remark on a task says why it was chosen.
  if (!first.remarks.empty() && story.next_callback(winner) == waiting) {
    return {first.remarks.back().rule,
            fmt::format("{}. Here {} goes first: {}", principle, story.name(winner), first.remarks.back().text)};
  }
  return {has_frame ? "frame-vs-timer" : "task-sources-race", fmt::format("{}, and here {}", principle, outcome)};
}

Account idle_listener(const Job& listener) {
  if (listener.origin.rule == "mutation-observers") return {listener.origin.rule, "no change reaches it"};
  if (listener.subject == "click") return {"real-click", "nothing clicks it; --click SELECTOR makes a real click"};
  if (listener.subject == "DOMContentLoaded" || listener.subject == "load") {
    return {"page-load-order", "its event has already fired, or goes to another target"};
  }
  return {};
}

}  // namespace tickorder::explain
