#include "model/explain/why.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/explain/accounts.h"
#include "model/explain/contest.h"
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
  std::span<const JobId> later_chain = std::span(second).subspan(shared);
  Argument argument{.parting = shared == 0 ? 0 : first[shared - 1],
                    .earlier = links_of(story, std::span(first).subspan(shared), earlier),
                    .later = links_of(story, later_chain, later)};

  auto waiting = std::ranges::find_if(
      later_chain, [&](JobId id) { return story.job(id).started_at > story.job(winner).started_at; });
  std::string_view rule = story.is_script(winner) ? "main-script-first" : "run-to-completion";
  Account call = call_account(story, earlier);
  if (call.rule.empty()) call = {};
  if (first.empty() || second.empty()) {
    argument.verdict = {rule, "The record does not reach as far as these lines"};
  } else if (waiting != later_chain.end() && (shared < first.size() || is_process_event(story.job(*waiting)))) {
    argument.verdict = decide_contest(story, earlier, later, *waiting, later_chain);
  } else if (waiting != later_chain.end()) {
    argument.verdict = {rule, fmt::format("{} is printed by {}, which runs to its end before {} can start",
                                          story.quote(earlier), story.name(winner), story.name(*waiting))};
    argument.verdict.add(call);
  } else if (uint32_t report = story.print(later).report; report != 0 && report != story.print(earlier).report) {
    const loop::Remark& cause = story.record().reports[report - 1];
    argument.verdict = {cause.rule, fmt::format("{} comes first. After it, {}", story.quote(earlier), cause.text)};
  } else if (report != 0) {
    argument.verdict = {story.record().reports[report - 1].rule,
                        "Both are lines of one report, which the runtime prints"};
  } else {
    argument.verdict = {rule, fmt::format("Both are printed synchronously by {}, in the order in which it reaches them",
                                          story.name(winner))};
    argument.verdict.add(call, ": ");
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
