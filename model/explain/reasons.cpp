#include "model/explain/reasons.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

/// A line that is not the first of its job, or that the main script prints.
Account later_line(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  bool is_script = story.is_script(print.job);
  Account account{is_script ? "main-script-first" : "run-to-completion"};
  Account call = call_account(story, line);
  Account sequence = sequence_account(story, line);
  bool follows_another = story.first_line(print.job) != line;
  bool goes_on = follows_another && is_same_call(story, line);
  std::string straight_after = follows_another ? ", straight after " + story.cite(line - 1) : "";

  if (!call.rule.empty()) {
    if (goes_on && !sequence.rule.empty()) return sequence;
    if (goes_on) {
      return {call.rule, fmt::format("still in that {}{}", call.rule == "executor-runs-at-once" ? "executor" : "call",
                                     sequence ? ": " + sequence.text : straight_after)};
    }
    if (sequence.rule == call.rule && call.rule == "executor-runs-at-once") call.add(sequence);
    return call;
  }
  if (sequence.rule.empty()) account.text = is_script ? "synchronous" : "still in " + story.name(print.job);
  bool is_new_event = print.listener != 0 && !goes_on;
  if (call && (!follows_another || is_new_event || call.text != call_account(story, line - 1).text)) {
    account.add(call, ": ");
    account.add(sequence);
  } else if (sequence) {
    account.add(sequence, ": ");
  } else if (follows_another) {
    account.text += straight_after;
  } else {
    account.text += fmt::format(": the script runs from the top, and reaches {} first", story.line(print.site));
  }
  return account;
}

Account first_line(const Story& story, size_t line) {
  Account account = job_account(story, story.print(line).job);
  Account call = call_account(story, line);
  const Job& listener = story.job(story.print(line).listener);
  bool names_event = !listener.subject.empty() && account.text.ends_with("'" + listener.subject + "'");
  if (names_event && listener.remarks.empty()) {
    account.text += " to the listener of " + story.line(listener.site);
  } else if (!is_process_event(story.job(story.print(line).job))) {
    account.add({{}, call.text});
  } else if (listener.site) {
    account.text += ", and calls the listener of " + story.line(listener.site);
  }
  account.add(loop_variable_pitfall(story, line));
  return account;
}

/// The await outside any function that never resumed.
Site top_level_await(const Story& story) {
  const auto& jobs = story.record().jobs;
  auto found = std::ranges::find_if(jobs, [](const Job& job) {
    return job.origin.kind == JobKind::Await && job.state == Job::State::Waiting && !job.callback;
  });
  return found == jobs.end() ? Site() : found->site;
}

/// The runtime's own reason for a line that it prints, with a place in the snippet if it knew of none.
Account report_account(const Story& story, const loop::Print& print) {
  const loop::Remark& report = story.record().reports[print.report - 1];
  Account account{report.rule, report.text};
  if (print.site) return account;
  if (report.rule == "module-entry") account.text += story.on(top_level_await(story));
  if (report.rule == "uncaught-exception" && !is_process_event(story.job(print.job))) {
    account.add({{}, "it came from " + story.name(print.job)});
  }
  return account;
}

Account account_of(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  if (print.report != 0) return report_account(story, print);
  if (print.job == 0) {
    std::string cause =
        story.record().is_full
            ? fmt::format("its cause lies past the {} jobs and promises that a record holds", loop::kMaxRecorded)
            : call_account(story, line).text;
    return {"run-to-completion", cause.empty() ? "printed" + story.on(print.site) : cause};
  }
  // In a page it matters when each script runs. Node's one script simply comes first.
  bool needs_no_cause =
      story.is_script(print.job) && (story.job(print.job).origin.purpose.empty() || !story.is_browser());
  Account account =
      story.first_line(print.job) == line && !needs_no_cause ? first_line(story, line) : later_line(story, line);
  account.add(branch_account(story, line));
  return account;
}

std::string fired_by(const Story& story, const loop::Print& print) {
  const Job& job = story.job(print.job);
  if (print.report != 0) return "the runtime";
  if (std::string source = story.is_browser() ? source_in_page(story, print) : ""; !source.empty()) return source;
  if (print.job != 0 && job.origin.kind == JobKind::Script && print.moment.phase != loop::Phase::Exit)
    return "main script";
  if (is_process_event(job) && print.moment.phase != loop::Phase::Exit) return "process event";
  return moment_name(print.moment, story.prints_beyond_timers());
}

std::string place_of_ending(const Story& story) {
  if (story.outcome().ending_site) return fmt::format(" ({})", story.line(story.outcome().ending_site));
  Site site = story.outcome().end == loop::End::Endless ? story.site_of(story.last_job()) : Site();
  return site ? fmt::format(" ({})", story.line(site)) : "";
}

}  // namespace

Reasons::Reasons(const explore::Oracle& oracle, const explore::Explained& run)
    : m_story(std::make_unique<Story>(oracle, run)) {}

Reasons::~Reasons() = default;

Reason Reasons::of_line(size_t line) const {
  const Story& story = *m_story;
  const loop::Print& print = story.print(line);
  // The lines of one call share its frames, and those only ever grow, so its first line can be found by bisection.
  if (print.continues && print.report == 0 && print.frame_count > 0) {
    size_t first = line;
    for (size_t step = std::bit_floor(line); step > 0; step /= 2) {
      const loop::Print& earlier = story.print(first - step);
      if (step <= first && earlier.frame_count > 0 && earlier.first_frame == print.first_frame) first -= step;
    }
    line = first;
  }
  Account account = account_of(story, line);
  // With `.then(console.log)`, no line of the snippet is on the stack.
  Site site = print.site || print.report != 0 ? print.site : story.site_of(print.listener ? print.listener : print.job);
  return {site, fired_by(story, print), account.rule, std::move(account.text)};
}

std::string Reasons::ending() const {
  const loop::Outcome& outcome = m_story->outcome();
  std::string cause = outcome.ending.empty() ? "" : ": " + outcome.ending;
  switch (outcome.end) {
    case loop::End::Crash:
      return fmt::format("It crashes with status {}{}{}", outcome.exit_code, cause, place_of_ending(*m_story));
    case loop::End::Idle: return "It waits for ever" + cause;
    case loop::End::Endless: return "It never ends" + cause + place_of_ending(*m_story);
    case loop::End::Cut:
      return "The output is cut short here" + (outcome.refusal ? ": " + outcome.refusal->message : cause);
    case loop::End::Exit: break;
  }
  if (outcome.exit_code == 0 && cause.empty()) return {};
  return fmt::format("It exits with status {}{}", outcome.exit_code, cause);
}

}  // namespace tickorder::explain
