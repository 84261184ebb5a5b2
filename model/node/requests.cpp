#include "model/node/requests.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/loop/costs.h"
#include "model/loop/limits.h"
#include "model/node/immediates.h"
#include "model/node/poller.h"
#include "model/node/timers.h"

namespace tickorder::node {

using loop::Claim;
using loop::not_after;
using loop::Time;

namespace {

/// Stands for "may take any time at all".
constexpr double kLongestRequest = 1e10;
/// For ranking: how much less likely a request is to finish next, for each earlier one of its kind that it passes.
constexpr double kPassing = 0.4;

}  // namespace

void Requests::submit(const Request& request, const Task& task) {
  Pending pending{request, task, m_run.vm().current_site(), m_run.clock().now(), request.cost, m_polls.size()};
  if (m_observer) m_observer(request, task.job);
  pending.request.trips = std::clamp(request.trips, 1, kMostTrips);
  if (request.uses_pool) {
    if (m_run.pay_once(loop::costs::kPoolStart)) pending.submitted = m_run.clock().now();
    m_has_started = true;
    if (size_t ahead = m_pending.size() - m_outside_pool; ahead >= static_cast<size_t>(m_threads)) {
      // The threads share the backlog, on as few as two cores.
      pending.cost = pending.cost + loop::Cost{0, m_backlog.usual / m_threads, m_backlog.most / std::min(m_threads, 2)};
      if (m_run.recorder()) {
        m_run.remark(task.job, "pool-order",
                     fmt::format("it had to wait for a thread: the pool has {}, and it was request number {}",
                                 m_threads, ahead + 1));
      }
    }
    m_backlog = m_backlog + request.cost;
  } else {
    ++m_outside_pool;
  }
  pending.cost.most = std::min(pending.cost.most, kLongestRequest);
  ++m_by_trips[pending.request.trips];
  m_pending.push_back(pending);
}

void Requests::begin_poll() {
  if (empty()) return m_polls.clear();
  m_polls.push_back(m_run.clock().now());
}

void Requests::skip_polls(size_t until) {
  if (until > m_polls.size()) m_polls.resize(until, m_run.clock().now());
}

bool Requests::has_made_its_trips(const Pending& pending) const {
  return m_polls.size() >= pending.polls_before + pending.request.trips;
}

Time Requests::earliest(const Pending& pending) const {
  bool has_costs = m_run.settings().jitter != loop::kUnlimitedJitter;
  return pending.submitted + (has_costs ? static_cast<int64_t>(pending.cost.least) : 0);
}

/// Its last trip cannot begin before the poll that takes the one before it.
Time Requests::latest(const Pending& pending) const {
  size_t polls = std::min(m_polls.size(), pending.polls_before + pending.request.trips - 1);
  Time start = polls > pending.polls_before ? m_polls[polls - 1] : pending.submitted;
  return start + static_cast<int64_t>(std::ceil(pending.cost.most)) + pending.overrun;
}

double Requests::usual_finish(const Pending& pending) const {
  return m_run.clock().usual(pending.submitted) + pending.cost.usual;
}

/// On each trip, a request can pass those that hold the other three threads. One with more trips is back at the end of
/// the queue after each, so it holds nobody up. One with a single trip keeps its thread until it is done.
std::vector<Requests::Candidate> Requests::candidates(bool only_if_trips_made) const {
  std::vector<Candidate> found;
  std::array<size_t, kMostTrips + 1> unseen = m_by_trips;
  std::array<int, kMostTrips + 1> ahead{};
  size_t unseen_outside = m_outside_pool;
  int lookups = 0;
  auto can_pass = [&](int trips) { return ahead[1] < m_threads && ahead[trips] <= (m_threads - 1) * trips; };
  auto has_more = [&] {
    for (int trips = 1; trips <= kMostTrips; ++trips) {
      if (unseen[trips] > 0 && can_pass(trips)) return true;
    }
    return unseen_outside > 0;
  };
  size_t index = 0;
  for (; index < m_pending.size() && has_more(); ++index) {
    const Pending& pending = m_pending[index];
    int trips = pending.request.trips;
    bool in_pool = pending.request.uses_pool;
    bool has_thread = !pending.request.is_lookup || lookups++ < (m_threads + 1) / 2;
    if ((!in_pool || (can_pass(trips) && has_thread)) && (!only_if_trips_made || has_made_its_trips(pending)))
      found.push_back({index, ahead[trips]});
    --unseen[trips];
    unseen_outside -= !in_pool;
    for (int others = trips; in_pool && others <= kMostTrips; ++others) ++ahead[others];
  }
  m_run.spend(index * loop::kStepsPerComparison);
  return found;
}

std::optional<size_t> Requests::choose_next(const std::vector<Candidate>& candidates, std::optional<Time> deadline,
                                            JobId timer, bool waits) {
  loop::Clock& clock = m_run.clock();
  auto latest_of = [&](const Candidate& candidate) { return clock.usual(latest(m_pending[candidate.index])); };
  Pending& overdue_first = m_pending[std::ranges::min_element(candidates, {}, latest_of)->index];
  Time present = waits ? m_polls.back() : *deadline;

  // What must hold for each alternative. The first of each is that `overdue_first` has not finished sooner.
  auto claims_for = [&](size_t choice) {
    if (choice == candidates.size()) return std::vector<Claim>{{*deadline, latest(overdue_first), true}};
    const Pending& pending = m_pending[candidates[choice].index];
    std::vector<Claim> claims{
        {&pending == &overdue_first ? latest(pending) : earliest(pending), latest(overdue_first), true}};
    if (deadline && earliest(pending) != pending.submitted)
      claims.push_back(not_after(earliest(pending), *deadline + waits));
    // Its other trips take iterations, each with a timers phase.
    if (deadline && !has_made_its_trips(pending)) claims.push_back(loop::before(present, *deadline));
    return claims;
  };
  auto usual_of = [&](size_t choice) {
    return choice < candidates.size() ? usual_finish(m_pending[candidates[choice].index]) : clock.usual(*deadline);
  };

  std::vector<loop::Alternative> alternatives(candidates.size() + (deadline ? 1 : 0));
  double soonest = usual_of(0);
  for (size_t choice = 1; choice < alternatives.size(); ++choice) soonest = std::min(soonest, usual_of(choice));
  double scale = std::max(0.1, overdue_first.cost.usual / 2);
  for (size_t choice = 0; choice < alternatives.size(); ++choice) {
    loop::Alternative& alternative = alternatives[choice];
    for (const Claim& claim : claims_for(choice))
      alternative.stall = std::max(alternative.stall, clock.odds(claim).stall);
    alternative.likelihood = std::pow(kPassing, choice < candidates.size() ? candidates[choice].passed : 0) /
                             std::pow(1 + (usual_of(choice) - soonest) / scale, 2) / (alternative.stall > 0 ? 30 : 1);
  }

  size_t choice = m_run.choose(loop::ChoiceKind::Completion, alternatives,
                               [&](loop::Decision& decision) { describe(decision, candidates, timer, waits); });
  m_had_rival = deadline && clock.affords(alternatives.back().stall);
  std::vector<Claim> claims = claims_for(choice);
  overdue_first.overrun += clock.odds(claims.front()).stall;
  for (const Claim& claim : claims) m_run.assume(claim);
  if (choice == candidates.size()) return std::nullopt;
  return candidates[choice].index;
}

void Requests::describe(loop::Decision& decision, const std::vector<Candidate>& candidates, JobId timer,
                        bool waits) const {
  auto job_at = [&](size_t choice) { return m_pending[candidates[choice].index].task.job; };
  std::string oldest = m_run.name_of(job_at(0));
  std::string poll = fmt::format("the poll of iteration {}", m_run.moment().iteration);
  if (decision.outcome == candidates.size()) {
    decision.rival = job_at(0);
    decision.condition = waits ? fmt::format("{} falls due before {} finishes", m_run.name_of(timer), oldest)
                               : fmt::format("{} has not finished by {}", oldest, poll);
    return;
  }
  decision.subject = job_at(decision.outcome);
  std::string subject = m_run.name_of(decision.subject);
  if (candidates.size() == 1) {
    decision.condition = waits ? fmt::format("{} finishes before {} falls due", subject, m_run.name_of(timer))
                               : fmt::format("{} has finished by {}", subject, poll);
    return;
  }
  decision.rival = job_at(decision.outcome == 0 ? 1 : 0);
  std::string rival = m_run.name_of(decision.rival);
  if (rival == subject) {
    decision.condition = fmt::format("of the {} that may be next from {}, number {} finishes first", candidates.size(),
                                     subject, decision.outcome + 1);
  } else {
    decision.condition = fmt::format("{} finishes before {}{}", subject, rival, waits ? "" : ", by " + poll);
  }
}

void Requests::wait() {
  std::optional<Time> deadline;
  JobId timer = 0;
  if (!m_run.timers().empty()) std::tie(deadline, timer) = m_run.timers().next_deadline();
  size_t choices_before = m_run.choices_made();
  std::optional<size_t> index = choose_next(candidates(false), deadline, timer, true);
  if (!index) {
    m_quiet.reset();
    m_run.timers().sleep();
    return skip_polls(m_polls.size() + kMostTrips);
  }

  const Pending& pending = m_pending[*index];
  loop::Clock& clock = m_run.clock();
  if (pending.request.trips > 1 && !has_made_its_trips(pending)) clock.pass({0, 0, pending.request.cost.most});
  clock.wait_for(pending.submitted, pending.cost + loop::Cost{0, 0, static_cast<double>(pending.overrun)});
  if (deadline && m_had_rival) m_run.assume({clock.now(), *deadline + 1, true});
  // An unref'd immediate would run after the first of the silent trips.
  if (m_run.immediates().size() > 0 && !has_made_its_trips(pending)) return;
  skip_polls(pending.polls_before + pending.request.trips);
  m_polls.back() = clock.now();

  // Requests that only fill in a Promise.all can finish in any order. Whether the last is one of them shows when it
  // swaps with the one before, so that choice alone is kept.
  if (m_had_rival || (m_quiet && m_quiet->site != pending.site)) m_quiet.reset();
  if (m_pending.size() == 1 && m_quiet) m_run.settings().chooser->retract(m_quiet->first_choice, m_quiet->last_choice);
  QuietRun quiet{pending.site, m_quiet ? m_quiet->first_choice : choices_before, choices_before};
  auto changes = [&] { return std::tuple(m_run.vm().effects(), m_run.choices_made(), m_run.lines().size()); };
  auto before = changes();
  size_t pending_before = m_pending.size();
  deliver(*index);
  bool was_quiet = changes() == before && m_pending.size() + 1 == pending_before && !m_had_rival && !empty();
  m_quiet = was_quiet ? std::optional(quiet) : std::nullopt;

  // With nothing to come between, the rest may as well wait for the next poll.
  if (!empty() && (m_run.has_work_besides_timers_and_requests() || m_run.timers().may_be_due(clock.now())))
    deliver_finished();
}

void Requests::deliver_finished() {
  m_quiet.reset();
  while (!empty() && !m_polls.empty()) {
    std::vector<Candidate> ready = candidates(true);
    std::optional<size_t> index = ready.empty() ? std::nullopt : choose_next(ready, m_polls.back(), 0, false);
    if (!index) return;
    deliver(*index);
  }
}

void Requests::deliver(size_t index) {
  Pending pending = m_pending[index];
  m_pending.erase(m_pending.begin() + static_cast<ptrdiff_t>(index));
  --m_by_trips[pending.request.trips];
  m_outside_pool -= !pending.request.uses_pool;
  if (pending.request.uses_pool) m_backlog = m_backlog + pending.request.cost * -1;
  if (m_run.recorder() && pending.request.uses_pool && pending.request.trips > 1) {
    m_run.remark(
        pending.task.job, "file-round-trips",
        fmt::format("it takes {} round trips to the thread pool, each with a poll of its own", pending.request.trips));
  }
  m_run.poller().note_shared_served();
  m_run.make_callback(pending.task);
}

void Requests::trace(js::Tracer& tracer) const {
  tracer.scalar(m_threads);
  for (const Pending& pending : m_pending) {
    pending.task.trace(tracer);
    if (!tracer.wants_scalars()) continue;
    tracer.scalar(pending.request.trips);
    tracer.scalar(pending.request.trips -
                  std::min<size_t>(pending.request.trips, m_polls.size() - pending.polls_before));
    // Of a quick request that is not overdue, all that can still matter is how much longer it may take.
    loop::Clock& clock = m_run.clock();
    int64_t slack = clock.ordinary_gap(clock.now(), latest(pending));
    tracer.scalar(slack);
    if (slack >= 0 && earliest(pending) == pending.submitted) continue;
    m_run.trace_time(earliest(pending));
    m_run.trace_time(latest(pending));
  }
}

}  // namespace tickorder::node
