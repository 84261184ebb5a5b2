#include "model/explain/contest.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

/// The rule that accounts for the most turns in a chain of microtasks.
std::string_view costliest_rule(const Story& story, std::span<const JobId> chain) {
  for (JobId id : chain) {
    const Job& job = story.job(id);
    if (job.origin.kind == JobKind::Adoption) return settlement_account(story, job.reaction.derived).rule;
    if (is_combinator(job) || !job.origin.purpose.empty()) return job.origin.rule;
    if (job.origin.kind == JobKind::Await && await_keyword(job) != "await") return reaction_account(story, id).rule;
  }
  bool is_chain = story.job(chain.back()).origin.kind == JobKind::PromiseHandler;
  return is_chain ? "chains-alternate" : "microtasks-fifo";
}

std::string as_sentence(std::string clause) {
  if (clause.starts_with("the ") || clause.starts_with("nothing "))
    clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
  return clause;
}

/// Two lines, and the two jobs whose order decides theirs.
class Contest {
 public:
  /// `winner` leads to the line quoted as `earlier`. `waiting`, of `later_chain`, had not yet run when it did.
  Contest(const Story& story, std::string earlier, std::string later, JobId winner, JobId waiting,
          std::span<const JobId> later_chain)
      : m_story(story),
        m_earlier(std::move(earlier)),
        m_later(std::move(later)),
        m_winner(winner),
        m_waiting(waiting),
        m_first(story.job(winner)),
        m_second(story.job(waiting)),
        m_first_name(story.name(winner)),
        m_second_name(story.name(waiting)),
        m_later_chain(later_chain) {
    if (m_first_name != m_second_name) return;
    m_first_name += " that leads to " + m_earlier;
    m_second_name = "the one that leads to " + m_later;
  }

  Account decide() const {
    if (is_drained(m_first) && is_drained(m_second)) return within_drain();
    if (is_process_event(m_first) || is_process_event(m_second)) return around_process_event();
    if (is_drained(m_second)) return missed_drain();
    return is_drained(m_first) ? drain_before_callback() : between_callbacks();
  }

 private:
  Account queued_first() const {
    Account account{"microtasks-fifo",
                    fmt::format("Microtasks run in the order in which they are queued, and {} was queued before {}",
                                m_first_name, m_second_name)};
    if (m_first.moved_by != m_second.moved_by) {
      account.text +=
          fmt::format(", since {} came before {}", m_story.label(m_first.moved_by), m_story.label(m_second.moved_by));
    } else if (m_second.scheduled_at < m_first.scheduled_at && !m_second.reaction.was_settled) {
      account.rule = "then-waits-for-promise";
      account.text += ", whose promise settled later";
    }
    return account;
  }

  Account between_microtasks() const {
    const Job& last = m_story.job(m_later_chain.back());
    bool stays_in_queue = std::all_of(std::ranges::find(m_later_chain, m_waiting), m_later_chain.end(),
                                      [&](JobId id) { return m_story.job(id).is_microtask(); });
    if (!stays_in_queue || last.drain_of != m_first.drain_of || last.turn <= m_first.turn) return queued_first();
    auto silent = std::ranges::count_if(m_later_chain.last(std::min<size_t>(last.turn, m_later_chain.size())),
                                        [&](JobId id) { return !m_story.first_line(id); });
    return {
        costliest_rule(m_story, m_later_chain),
        fmt::format("Microtasks take turns in one queue: {} comes on turn {}, and {} only on turn {}{}", m_earlier,
                    m_first.turn, m_later, last.turn, silent == 0 ? "" : ", after " + counted(silent, "silent job"))};
  }

  Account within_drain() const {
    if (m_first.is_microtask() && m_second.is_microtask()) return between_microtasks();
    if (m_first.is_microtask()) {
      bool is_module_body = m_story.is_script(m_second.scheduled_by);
      return {
          is_module_body ? "module-entry" : "tick-from-promise-waits",
          fmt::format("{}, and Node empties the microtask queue before it returns to ticks such as {}",
                      is_module_body ? "This module's body is itself a microtask" : "Microtasks were already running",
                      m_second_name)};
    }
    if (m_second.is_microtask()) {
      return {"ticks-before-promises", fmt::format("Node runs all its ticks, such as {}, before microtasks such as {}",
                                                   m_first_name, m_second_name)};
    }
    return {"ticks-before-promises",
            fmt::format("Ticks run in the order in which they were queued, and {} was queued before {}", m_first_name,
                        m_second_name)};
  }

  /// Node raises these on the spot, so neither a queue nor a phase decides.
  Account around_process_event() const {
    bool is_first = !is_process_event(m_second);
    Account cause = job_account(m_story, is_first ? m_winner : m_waiting);
    return {cause.rule, is_first ? fmt::format("{}, ahead of {}", as_sentence(cause.text), m_second_name)
                                 : fmt::format("{} comes first. After it, {}", m_earlier, cause.text)};
  }

  Account missed_drain() const {
    if (JobId report = m_story.throw_between(m_second.moved_when, m_second.started_at)) {
      return {"handled-throw-skips-drain",
              fmt::format("The throw{} put the drain off, so {} had to wait until after {}",
                          m_story.on(m_story.job(report).site), m_second_name, m_first_name)};
    }
    return {"drain-between-callbacks",
            fmt::format("The queues were not drained before {}, so {} had to wait", m_first_name, m_second_name)};
  }

  Account drain_before_callback() const {
    if (is_later_listener(m_second)) {
      return {m_second.origin.rule,
              fmt::format("The browser itself fires {}, so the stack is empty after each listener, and microtasks such "
                          "as {} run before the next one",
                          m_second_name, m_first_name)};
    }
    const Job& callback = m_story.job(m_first.drain_of);
    std::string_view kind = m_first.is_microtask() ? "microtask" : "tick";
    bool had_head_start = m_story.is_script(m_first.drain_of) || m_second.scheduled_at > callback.started_at;
    bool is_same_batch = m_story.next_callback(m_first.drain_of) == m_waiting && !is_request(m_second) &&
                         callback.origin.kind == m_second.origin.kind &&
                         (!m_second.timer || (callback.timer && callback.timer->least == m_second.timer->least));
    if (had_head_start || is_same_batch) {
      std::string before = m_story.name(m_first.drain_of);
      return {"drain-between-callbacks",
              fmt::format("{} comes from a {}, and all those run straight after {}, before the loop goes on to {}",
                          m_earlier, kind, before, before == m_second_name ? "the next such callback" : m_second_name)};
    }
    Account account = Contest(m_story, m_earlier, m_later, m_first.drain_of, m_waiting, m_later_chain).decide();
    account.text += fmt::format(". {} comes from a {} that runs straight after the earlier one", m_earlier, kind);
    return account;
  }

  Account between_timers() const {
    const loop::TimerFacts& first = *m_first.timer;
    const loop::TimerFacts& second = *m_second.timer;
    if (first.least != first.most || second.least != second.most) {
      return {"unknown-values",
              fmt::format("The delays decide, and in this order {} falls due before {}", m_first_name, m_second_name)};
    }
    if (!m_first.remarks.empty() && first.least != second.least) return as_remarked();
    if (first.least == second.least && m_first.scheduled_at < m_second.scheduled_at) {
      return {m_story.is_browser() ? m_first.origin.rule : "timer-lists",
              fmt::format("Timers of one delay fire in the order in which they were set, and {} was set before {}{}",
                          m_first_name, m_second_name,
                          first.asked == second.asked ? "" : ": their delays differ only as written")};
    }
    Account account{m_first.origin.rule, fmt::format("Each delay counts from its own call, and {} falls due before {}",
                                                     m_first_name, m_second_name)};
    if (std::string time = time_since_start(m_story, m_waiting); !time.empty())
      account.text += ", which is due " + time;
    if (first.least > second.least) account.add({{}, "its delay is longer, but began earlier"});
    if (!m_second.remarks.empty()) account.add({{}, "for the later one, " + m_second.remarks.back().text});
    return account;
  }

  /// The host has noted what put one of them ahead of the other.
  Account as_remarked() const {
    bool is_first = !m_first.remarks.empty();
    const loop::Remark& remark = (is_first ? m_first : m_second).remarks.back();
    return {remark.rule, fmt::format("Of the two, {} goes {}: {}", is_first ? m_first_name : m_second_name,
                                     is_first ? "first" : "second", remark.text)};
  }

  /// One of them is an immediate, and the other is not.
  Account against_immediate() const {
    const loop::Moment& set = m_story.job(m_second.scheduled_by).started;
    std::string_view rule =
        is_short_timer(m_first) || is_short_timer(m_second) ? "timeout-vs-immediate" : m_second.origin.rule;
    if (is_short_timer(m_second) && set.phase != loop::Phase::Main && set.iteration == m_first.started.iteration) {
      return {rule,
              fmt::format("The loop was already {} when {} was set, so the check phase, which runs {}, comes before "
                          "the next timers phase",
                          set.phase == loop::Phase::Timers ? "running timers" : "past its timers", m_second_name,
                          m_first_name)};
    }
    if (m_second.origin.kind == JobKind::Immediate && set.phase == loop::Phase::Check &&
        set.iteration < m_second.started.iteration) {
      return {m_second.origin.rule,
              fmt::format("An immediate that is set during a check phase waits for the next one, and on the way to {} "
                          "the loop reaches {}",
                          m_second_name, m_first_name)};
    }
    if (Account late = job_account(m_story, m_waiting); late.rule == "timers-read-clock-once") {
      return {late.rule, fmt::format("The check phase runs {} before {}, which had missed a timers phase ({})",
                                     m_first_name, m_second_name, late.text)};
    }
    return {rule, by_phase().text};
  }

  Account by_phase() const {
    const loop::Moment& first = m_first.started;
    const loop::Moment& second = m_second.started;
    if (first.iteration == second.iteration && first.phase != second.phase) {
      return {m_second.origin.rule,
              fmt::format("In each iteration the {} phase, which runs {}, comes before the {} phase, which runs {}",
                          phase_id(first.phase), m_first_name, phase_id(second.phase), m_second_name)};
    }
    if (!m_second.timer && !(m_first.remarks.empty() && m_second.remarks.empty()) && !is_request(m_first)) {
      return as_remarked();
    }
    if (first.iteration == second.iteration) {
      return {m_second.origin.rule, fmt::format("The loop takes one callback at a time, and comes to {} before {}",
                                                m_first_name, m_second_name)};
    }
    return {m_second.origin.rule, fmt::format("The loop reaches {} while {} is not yet {}", m_first_name, m_second_name,
                                              m_second.timer ? "due" : "ready")};
  }

  Account between_callbacks() const {
    if (m_first.timer && m_second.timer) return between_timers();
    if (m_story.is_browser()) return between_tasks(m_story, m_winner, m_waiting);
    int immediates = int{m_first.origin.kind == JobKind::Immediate} + int{m_second.origin.kind == JobKind::Immediate};
    if (immediates == 2) {
      return {m_first.origin.rule,
              fmt::format("Immediates run in the order in which they were set, and {} was set before {}", m_first_name,
                          m_second_name)};
    }
    if (immediates == 1) return against_immediate();
    if (is_request(m_first) && is_request(m_second)) {
      return {"pool-order",
              fmt::format("Poll calls back in the order in which requests finish, and {} is ready before {}",
                          m_first_name, m_second_name)};
    }
    return by_phase();
  }

  const Story& m_story;
  std::string m_earlier;
  std::string m_later;
  JobId m_winner;
  JobId m_waiting;
  const Job& m_first;
  const Job& m_second;
  std::string m_first_name;
  std::string m_second_name;
  std::span<const JobId> m_later_chain;
};

}  // namespace

Account decide_contest(const Story& story, size_t earlier, size_t later, JobId waiting,
                       std::span<const JobId> later_chain) {
  return Contest(story, story.quote(earlier), story.quote(later), story.print(earlier).job, waiting, later_chain)
      .decide();
}

}  // namespace tickorder::explain
