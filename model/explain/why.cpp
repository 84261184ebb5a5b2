#include "model/explain/why.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/explain/accounts.h"
#include "model/js/symbolic_text.h"

namespace tickorder::explain {
namespace {

/// A longer chain is shown by this many links at each end.
constexpr size_t kLinksAtEachEnd = 6;

/// The jobs that led to `id`, the oldest first.
std::vector<JobId> ancestry(const Story& story, JobId id) {
  std::vector<JobId> chain;
  for (; id != 0; id = story.cause(id)) chain.push_back(id);
  std::ranges::reverse(chain);
  return chain;
}

/// What `id` did that brought `next` about.
std::string handover(const Story& story, JobId id, JobId next) {
  const Job& job = story.job(id);
  const Job& following = story.job(next);
  if (is_page_event(following) || following.origin.kind == JobKind::Script) return "is followed by " + story.name(next);
  if (following.origin.rule == "mutation-observers") return "makes " + story.call(next);
  if (!following.is_microtask() || following.origin.kind == JobKind::Microtask) {
    return "calls " + story.call(next);
  }
  if (following.origin.kind == JobKind::Adoption) {
    std::string_view what = following.reaction.promise != 0 ? "a promise" : "a thenable";
    if (job.origin.api == "finally") return "waits for its callback's result, through a promise";
    const PromiseFacts& outer = story.promise(following.reaction.derived);
    if (outer.maker == PromiseFacts::Maker::Await) return fmt::format("wraps {} in a new promise, to await it", what);
    if (outer.maker == PromiseFacts::Maker::Reaction || outer.maker == PromiseFacts::Maker::AsyncFunction) {
      return fmt::format("returns {}", what);
    }
    return fmt::format("resolves {} with {}", story.promise_name(following.reaction.derived), what);
  }
  if (job.origin.kind == JobKind::Adoption) {
    return "calls then on " + (job.reaction.promise != 0 ? story.promise_name(job.reaction.promise) : "the thenable");
  }
  if (following.reaction.was_settled) return "reaches the " + story.call(next);
  const PromiseFacts& settled = story.promise(following.reaction.promise);
  bool is_rejected = settled.state == PromiseFacts::State::Rejected;
  if (settled.adoption != 0) return "passes the outcome on to " + story.promise_name(following.reaction.promise);
  if (settled.producer == id && !job.reaction.has_handler) return "passes the outcome on";
  if (settled.producer == id || settled.maker == PromiseFacts::Maker::AsyncFunction) {
    return is_rejected ? "throws" : "returns";
  }
  return (is_rejected ? "rejects " : "resolves ") + story.promise_name(following.reaction.promise);
}

std::vector<Link> links_of(const Story& story, std::span<const JobId> chain, size_t line) {
  std::vector<Link> links;
  for (size_t i = 0; i < chain.size(); ++i) {
    size_t omitted = 0;
    if (i == kLinksAtEachEnd && chain.size() > 2 * kLinksAtEachEnd) omitted = chain.size() - 2 * kLinksAtEachEnd;
    i += omitted;
    bool is_last = i + 1 == chain.size();
    bool is_hidden = !story.job(chain[i]).callback;
    std::optional<size_t> printed = is_last ? line : story.first_line(chain[i]);
    std::string deed = printed ? "prints " + story.quote(*printed) : is_hidden ? "" : "silently ";
    if (!is_last) deed += (printed ? ", and " : "") + handover(story, chain[i], chain[i + 1]);
    links.push_back({chain[i], std::move(deed), omitted});
  }
  return links;
}

/// The rule that accounts for the most turns in a chain of microtasks.
std::string_view costliest_rule(const Story& story, std::span<const JobId> chain) {
  for (JobId id : chain) {
    const Job& job = story.job(id);
    if (job.origin.kind == JobKind::Adoption) return settlement_account(story, job.reaction.derived).rule;
    if (is_combinator(job)) return job.origin.rule;
    if (job.origin.kind == JobKind::Await && await_keyword(job) != "await") return reaction_account(story, id).rule;
  }
  bool is_chain = story.job(chain.back()).origin.kind == JobKind::PromiseHandler;
  return is_chain ? "chains-alternate" : "microtasks-fifo";
}

/// Two lines, and what stood between them.
struct Contest {
  const Story& story;
  std::string earlier;
  std::string later;
  std::span<const JobId> later_chain;

  Account queued_first(JobId winner, JobId waiting) const {
    const Job& first = story.job(winner);
    const Job& second = story.job(waiting);
    Account account{"microtasks-fifo", fmt::format("Microtasks run in the order in which they are queued, and {} was "
                                                   "queued before {}",
                                                   story.name(winner), story.name(waiting))};
    if (first.moved_by != second.moved_by) {
      account.text +=
          fmt::format(", since {} ran before {}", story.label(first.moved_by), story.label(second.moved_by));
    } else if (second.scheduled_at < first.scheduled_at) {
      account.rule = "then-waits-for-promise";
      account.text += ", whose promise was still pending";
    }
    return account;
  }

  Account between_microtasks(JobId winner, JobId waiting) const {
    const Job& first = story.job(winner);
    const Job& last = story.job(later_chain.back());
    bool stays_in_queue = std::all_of(std::ranges::find(later_chain, waiting), later_chain.end(),
                                      [&](JobId id) { return story.job(id).is_microtask(); });
    if (!stays_in_queue || last.drain_of != first.drain_of || last.turn <= first.turn)
      return queued_first(winner, waiting);
    auto silent =
        std::ranges::count_if(later_chain.last(last.turn > later_chain.size() ? later_chain.size() : last.turn),
                              [&](JobId id) { return !story.first_line(id); });
    return {costliest_rule(story, later_chain),
            fmt::format("Microtasks take turns in one queue: {} comes on turn {}, and {} only on turn {}{}", earlier,
                        first.turn, later, last.turn, silent == 0 ? "" : ", after " + counted(silent, "silent job"))};
  }

  Account within_drain(JobId winner, JobId waiting) const {
    const Job& first = story.job(winner);
    const Job& second = story.job(waiting);
    if (first.is_microtask() && second.is_microtask()) return between_microtasks(winner, waiting);
    if (first.is_microtask()) {
      bool is_module_body = story.job(second.scheduled_by).origin.kind == JobKind::Script;
      return {
          is_module_body ? "module-entry" : "tick-from-promise-waits",
          fmt::format("{}, and Node empties the microtask queue before it returns to ticks such as {}",
                      is_module_body ? "This module's body is itself a microtask" : "Microtasks were already running",
                      story.name(waiting))};
    }
    if (second.is_microtask()) {
      return {"ticks-before-promises", fmt::format("Node empties the nextTick queue, which holds {}, before it runs "
                                                   "microtasks such as {}",
                                                   story.name(winner), story.name(waiting))};
    }
    return {"ticks-before-promises",
            fmt::format("Ticks run in the order in which they were queued, and {} was queued before {}",
                        story.name(winner), story.name(waiting))};
  }

  Account between_timers(JobId winner, JobId waiting) const {
    const Job& first = story.job(winner);
    const Job& second = story.job(waiting);
    std::string names = story.name(winner);
    if (first.timer->least != first.timer->most || second.timer->least != second.timer->most) {
      return {"unknown-values",
              fmt::format("The delays decide, and in this order {} falls due before {}", names, story.name(waiting))};
    }
    if (first.timer->least == second.timer->least) {
      return {story.is_browser() ? first.origin.rule : "timer-lists",
              fmt::format("Timers of one delay fire in the order in which they were set, and {} was set before {}{}",
                          names, story.name(waiting),
                          first.timer->asked == second.timer->asked ? "" : ": their delays differ only as written")};
    }
    if (!first.remarks.empty()) {
      return {first.remarks.back().rule,
              fmt::format("Of the two timers, {} goes first: {}", names, first.remarks.back().text)};
    }
    Account account{first.origin.rule, fmt::format("Each delay counts from its own call, and {} falls due before {}",
                                                   names, story.name(waiting))};
    if (std::string time = time_since_start(story, waiting); !time.empty()) account.text += ", which is due " + time;
    return account;
  }

  /// Node raises these on the spot, so neither a queue nor a phase decides.
  Account around_process_event(JobId winner, JobId waiting) const {
    bool is_first = is_process_event(story.job(winner)) && !is_process_event(story.job(waiting));
    Account cause = job_account(story, is_first ? winner : waiting);
    return {cause.rule, is_first ? fmt::format("Before {} has its turn, {}", story.name(waiting), cause.text)
                                 : fmt::format("First {} runs, and only later {}", story.name(winner), cause.text)};
  }

  Account between_callbacks(JobId winner, JobId waiting) const {
    const Job& first = story.job(winner);
    const Job& second = story.job(waiting);
    if (first.timer && second.timer) return between_timers(winner, waiting);
    if (story.is_browser()) return between_tasks(story, winner, waiting);
    if (is_process_event(first)) return around_process_event(winner, waiting);
    bool are_immediates = first.origin.kind == JobKind::Immediate && second.origin.kind == JobKind::Immediate;
    if (are_immediates) {
      return {first.origin.rule,
              fmt::format("Immediates run in the order in which they were set, and {} was set before {}",
                          story.name(winner), story.name(waiting))};
    }
    if (is_request(first) && is_request(second)) {
      return {"pool-order",
              fmt::format("Poll calls back in the order in which requests finish, and {} finishes before {}",
                          story.call(winner), story.call(waiting))};
    }
    bool is_timer_and_immediate = (first.timer && second.origin.kind == JobKind::Immediate) ||
                                  (is_short_timer(second) && first.origin.kind == JobKind::Immediate);
    std::string_view rule = is_timer_and_immediate ? "timeout-vs-immediate" : second.origin.rule;
    const loop::Moment& set = story.job(second.scheduled_by).started;
    if (first.origin.kind == JobKind::Immediate && is_short_timer(second) && set.phase != loop::Phase::Main &&
        set.iteration == first.started.iteration) {
      return {rule,
              fmt::format("The loop was already {} when {} was set, so the check phase, which runs {}, comes before "
                          "the next timers phase",
                          set.phase == loop::Phase::Timers ? "running timers" : "past its timers", story.name(waiting),
                          story.name(winner))};
    }
    if (second.origin.kind == JobKind::Immediate && set.phase == loop::Phase::Check &&
        set.iteration < second.started.iteration) {
      return {rule, fmt::format("An immediate that is set during a check phase, as {} was, waits for the next one, and "
                                "the loop reaches {} on the way",
                                story.name(waiting), story.name(winner))};
    }
    if (first.started.iteration < second.started.iteration || first.started.phase == second.started.phase) {
      return {rule, fmt::format("The loop reaches {} while {} is not yet {}", story.name(winner), story.name(waiting),
                                second.timer ? "due" : "ready")};
    }
    return {rule, fmt::format("In each iteration the {} phase, which runs {}, comes before the {} phase, which runs {}",
                              phase_id(first.started.phase), story.name(winner), phase_id(second.started.phase),
                              story.name(waiting))};
  }

  /// `waiting` is the first job on the way to the later line that had not yet run when `winner` did.
  Account decide(JobId winner, JobId waiting) const {
    const Job& first = story.job(winner);
    const Job& second = story.job(waiting);
    if (is_drained(first) && is_drained(second)) return within_drain(winner, waiting);
    if (is_process_event(first) || is_process_event(second)) return around_process_event(winner, waiting);
    if (JobId report = is_drained(second) ? story.throw_between(second.moved_when, second.started_at) : 0) {
      return {"handled-throw-skips-drain",
              fmt::format("The throw{} put the drain off, so {} had to wait until after {}",
                          story.on(story.job(report).site), story.name(waiting), story.name(winner))};
    }
    if (is_drained(second)) {
      return {"drain-between-callbacks", fmt::format("The queues were not drained before {}, so {} had to wait",
                                                     story.name(winner), story.name(waiting))};
    }
    if (!is_drained(first)) return between_callbacks(winner, waiting);
    if (is_later_listener(second)) {
      return {second.origin.rule,
              fmt::format("The browser itself fires {}, so the stack is empty after each listener, and microtasks such "
                          "as {} run before the next one",
                          story.name(waiting), story.name(winner))};
    }
    Account drain{
        "drain-between-callbacks",
        fmt::format("{} comes from a {}, and all those run straight after {}, before the loop goes on to {}", earlier,
                    first.is_microtask() ? "microtask" : "tick", story.name(first.drain_of), story.name(waiting))};
    bool had_head_start = story.job(first.drain_of).origin.kind == JobKind::Script ||
                          second.scheduled_at > story.job(first.drain_of).started_at;
    const Job& callback = story.job(first.drain_of);
    bool is_same_batch = story.next_callback(first.drain_of) == waiting && callback.origin.kind == second.origin.kind &&
                         (!second.timer || (callback.timer && callback.timer->least == second.timer->least)) &&
                         !is_request(second);
    if (had_head_start || is_same_batch) return drain;
    Account account = between_callbacks(first.drain_of, waiting);
    account.add({{},
                 fmt::format("{} comes from the {} that run straight after the first", earlier,
                             first.is_microtask() ? "microtasks" : "ticks")});
    return account;
  }
};

/// Watches for two lines, each known by its text and by how often that text had been printed before.
class Swapped final : public explore::Expectation {
 public:
  Swapped(const loop::Outcome& outcome, size_t earlier, size_t later)
      : m_earlier(watch(outcome, earlier)), m_later(watch(outcome, later)) {}

  void restart() override { m_earlier.seen = m_later.seen = 0; }
  bool read(const loop::Line& line) override {
    std::string shape = js::shape_of(line.text);
    for (Watched* watched : {&m_earlier, &m_later}) {
      if (watched->shape == shape && !watched->has_come()) ++watched->seen;
    }
    return m_later.has_come() || !m_earlier.has_come();
  }
  bool is_met() override { return m_earlier.has_come() && m_later.has_come(); }
  size_t progress() const override { return m_later.seen; }
  uint64_t state() const override { return uint64_t{m_earlier.seen} << 32 | m_later.seen; }

 private:
  struct Watched {
    std::string shape;
    uint32_t occurrence = 0;
    uint32_t seen = 0;
    bool has_come() const { return seen == occurrence; }
  };

  static Watched watch(const loop::Outcome& outcome, size_t line) {
    Watched watched{js::shape_of(outcome.lines[line].text)};
    for (size_t i = 0; i <= line; ++i)
      watched.occurrence += js::shape_of(outcome.lines[i].text) == watched.shape ? 1 : 0;
    return watched;
  }

  Watched m_earlier;
  Watched m_later;
};

}  // namespace

Argument argue(const Story& story, size_t earlier, size_t later) {
  JobId winner = story.print(earlier).job;
  std::vector<JobId> first = ancestry(story, winner);
  std::vector<JobId> second = ancestry(story, story.print(later).job);
  size_t shared = std::ranges::mismatch(first, second).in1 - first.begin();
  Contest contest{story, story.quote(earlier), story.quote(later), std::span(second).subspan(shared)};
  Argument argument{.parting = shared == 0 ? 0 : first[shared - 1],
                    .earlier = links_of(story, std::span(first).subspan(shared), earlier),
                    .later = links_of(story, contest.later_chain, later)};

  auto waiting = std::ranges::find_if(
      contest.later_chain, [&](JobId id) { return story.job(id).started_at > story.job(winner).started_at; });
  bool is_script = story.job(winner).origin.kind == JobKind::Script;
  std::string_view rule = is_script ? "main-script-first" : "run-to-completion";
  if (first.empty() || second.empty()) {
    argument.verdict = {rule, "The record does not reach as far as these lines"};
  } else if (waiting == contest.later_chain.end()) {
    argument.verdict = {rule, fmt::format("Both are printed synchronously by {}, in the order in which it reaches them",
                                          story.name(winner))};
    argument.verdict.add(call_account(story, earlier), ": ");
    if (const loop::Print& print = story.print(later); print.report != 0) {
      const loop::Remark& report = story.record().reports[print.report - 1];
      argument.verdict = {report.rule, fmt::format("{} is printed first, and then {}", contest.earlier, report.text)};
    }
  } else if (shared == first.size()) {
    argument.verdict = {rule, fmt::format("{} is printed by {}, which runs to its end before {} can start",
                                          contest.earlier, story.name(winner), story.name(*waiting))};
    argument.verdict.add(call_account(story, earlier));
  } else {
    argument.verdict = contest.decide(winner, *waiting);
  }
  return argument;
}

explore::Search find_swap(const explore::Oracle& oracle, const loop::Outcome& outcome, size_t earlier, size_t later) {
  // Two lines of the same text cannot be told apart, so to swap them is to change nothing.
  if (js::shape_of(outcome.lines[earlier].text) == js::shape_of(outcome.lines[later].text)) return {};
  Swapped swapped(outcome, earlier, later);
  return oracle.find(swapped);
}

}  // namespace tickorder::explain
