#include "model/explain/trace.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace tickorder::explain {
namespace {

using loop::Event;

constexpr size_t kMaxShownInQueue = 6;
constexpr size_t kMaxActions = 400;

std::optional<size_t> queue_of(const Job& job) {
  if (job.is_microtask()) return 1;
  switch (job.origin.kind) {
    case JobKind::Tick: return 0;
    case JobKind::Timer: return 2;
    case JobKind::Immediate: return 3;
    case JobKind::Callback: return 4;
    default: return std::nullopt;
  }
}

/// The queues, as the events of a record fill and empty them.
class Waiting {
 public:
  explicit Waiting(const Story& story) : m_story(story) {}

  /// Brings them to their state just after event `when`.
  void advance_to(EventId when) {
    for (; m_next <= when; ++m_next) apply(m_story.record().events[m_next]);
  }

  Queues snapshot() const {
    Queues queues;
    for (size_t i = 0; i < queues.size(); ++i) {
      queues[i].size = m_queues[i].size();
      for (auto entry = m_queues[i].begin(); entry != m_queues[i].end() && queues[i].front.size() < kMaxShownInQueue;
           ++entry) {
        queues[i].front.push_back(entry->second);
      }
    }
    return queues;
  }

 private:
  void apply(const Event& event) {
    if (event.kind > Event::Kind::Started) return;
    const Job& job = m_story.job(event.index);
    std::optional<size_t> queue = queue_of(job);
    if (!queue) return;
    if (event.kind == (job.is_microtask() ? Event::Kind::Queued : Event::Kind::Scheduled)) {
      m_queues[*queue].emplace(rank_of(job), event.index);
    } else if (event.kind == Event::Kind::Started || event.kind == Event::Kind::Cancelled) {
      m_queues[*queue].erase({rank_of(job), event.index});
    }
  }

  double rank_of(const Job& job) const {
    if (job.timer) return m_story.job(job.scheduled_by).started.earliest + job.timer->least;
    return job.is_microtask() ? job.moved_when : job.scheduled_at;
  }

  const Story& m_story;
  EventId m_next = 1;
  std::array<std::set<std::pair<double, JobId>>, kQueueIds.size()> m_queues;
};

Action scheduling(const Story& story, JobId id) {
  const Job& job = story.job(id);
  std::string text;
  switch (job.origin.kind) {
    case JobKind::Await:
      text =
          fmt::format("pauses at the {}, until {} settles", story.call(id), story.promise_name(job.reaction.promise));
      break;
    case JobKind::PromiseHandler:
      text = fmt::format("attaches {} to {}", story.name(id), story.promise_name(job.reaction.promise));
      break;
    case JobKind::Listener: text = "adds " + story.name(id); break;
    case JobKind::Callback: text = "starts " + story.call(id); break;
    default: text = (job.repeats != 0 ? "sets again " : is_drained(job) ? "queues " : "sets ") + story.name(id);
  }
  return {Action::Kind::Schedules, std::move(text), story.site_of(id)};
}

Action settling(const Story& story, PromiseId id) {
  const PromiseFacts& promise = story.promise(id);
  return {Action::Kind::Settles,
          fmt::format("{} {}{}{}", promise.state == PromiseFacts::State::Rejected ? "rejects" : "fulfils",
                      story.promise_name(id), promise.value.empty() ? "" : " with ", promise.value),
          promise.settled_at};
}

Action action_of(const Story& story, const Event& event) {
  using Kind = Action::Kind;
  const loop::Record& record = story.record();
  uint32_t index = event.index;
  switch (event.kind) {
    case Event::Kind::Scheduled: return scheduling(story, index);
    case Event::Kind::Queued: return {Kind::Queues, "queues " + story.name(index), story.site_of(index)};
    case Event::Kind::Cancelled: return {Kind::Cancels, "cancels " + story.name(index), story.job(index).moved_at};
    case Event::Kind::ListenerCalled: return {Kind::Calls, "calls " + story.name(index), story.site_of(index)};
    case Event::Kind::Settled: return settling(story, index);
    case Event::Kind::Ignored: {
      const loop::IgnoredResolution& ignored = record.ignored[index];
      return {Kind::Ignores, fmt::format("tries in vain to settle {} again", story.promise_name(ignored.promise)),
              ignored.site};
    }
    case Event::Kind::Printed: return {Kind::Prints, "prints " + story.quote(index), story.print(index).site, index};
    case Event::Kind::Decided: return {Kind::Decides, "in this order, " + record.decisions[index].condition};
    default: return {Kind::Waits, "then the loop waits, as nothing is ready"};
  }
}

/// Whether an event says something that those next to it do not.
bool is_news(const Story& story, EventId when) {
  const std::vector<Event>& events = story.record().events;
  const Event& event = events[when];
  bool queues_next = when + 1 < events.size() && events[when + 1].kind == Event::Kind::Queued;
  if (event.kind == Event::Kind::Settled) {
    const PromiseFacts& promise = story.promise(event.index);
    return queues_next || promise.maker == PromiseFacts::Maker::Constructor ||
           promise.state == PromiseFacts::State::Rejected;
  }
  if (event.kind == Event::Kind::Printed) return event.index < story.outcome().lines.size();
  if (event.kind > Event::Kind::Started) return true;
  const Job& job = story.job(event.index);
  if (job.origin.kind == JobKind::Script) return false;
  if (event.kind == Event::Kind::Queued) return job.is_microtask();
  if (event.kind == Event::Kind::Scheduled) return !job.is_microtask() || job.moved_when != when + 1;
  return event.kind == Event::Kind::Cancelled;
}

uint64_t event_signature(const Story& story, const Event& event) {
  auto kind = static_cast<uint64_t>(event.kind);
  if (event.kind == Event::Kind::Printed) return signature_of(story.print(event.index).site, kind);
  if (event.kind == Event::Kind::Settled) return signature_of(story.promise(event.index).site, kind);
  if (event.kind > Event::Kind::ListenerCalled) return kind;
  const Job& job = story.job(event.index);
  return signature_of(job.site, kind * 16 + static_cast<uint64_t>(job.origin.kind));
}

/// The actions among the events from `begin` up to `end`.
std::vector<Action> actions_between(const Story& story, Waiting& waiting, EventId begin, EventId end) {
  const std::vector<Event>& events = story.record().events;
  std::vector<EventId> news;
  std::vector<uint64_t> signatures;
  for (EventId when = begin; when < end; ++when) {
    if (!is_news(story, when)) continue;
    news.push_back(when);
    signatures.push_back(event_signature(story, events[when]));
  }
  std::vector<Action> actions;
  auto add = [&](Action action, size_t last) {
    waiting.advance_to(news[last]);
    action.after = waiting.snapshot();
    actions.push_back(std::move(action));
  };
  for_each_unfolded(
      news.size(), fold_repeats(signatures, kMaxActions), [&](size_t i) { add(action_of(story, events[news[i]]), i); },
      [&](const Fold& fold) {
        add({Action::Kind::Repeats, describe_fold(fold, "action")}, fold.end - 1);
      });
  return actions;
}

}  // namespace

std::string_view action_id(Action::Kind kind) {
  static constexpr std::array<std::string_view, 10> kIds = {"schedule", "queue", "cancel", "call", "settle",
                                                            "ignore",   "print", "choice", "wait", "repeat"};
  return kIds[static_cast<size_t>(kind)];
}

void trace(const Story& story, size_t most_steps, const std::function<void(const Step&)>& show,
           const std::function<void(const Fold&)>& skip) {
  const std::vector<Event>& events = story.record().events;
  std::vector<EventId> starts;
  std::vector<size_t> lines_before;
  std::vector<uint64_t> signatures;
  size_t lines = 0;
  for (EventId when = 1; when < events.size(); ++when) {
    if (events[when].kind == Event::Kind::Printed) ++lines;
    if (events[when].kind != Event::Kind::Started) continue;
    starts.push_back(when);
    lines_before.push_back(lines);
    signatures.push_back(event_signature(story, events[when]));
  }
  starts.push_back(static_cast<EventId>(events.size()));

  Waiting waiting(story);
  auto show_step = [&](size_t i) {
    waiting.advance_to(starts[i]);
    Step step{
        .number = i + 1, .job = events[starts[i]].index, .lines_before = lines_before[i], .before = waiting.snapshot()};
    step.actions = actions_between(story, waiting, starts[i] + 1, starts[i + 1]);
    show(step);
  };
  for_each_unfolded(signatures.size(), fold_repeats(signatures, most_steps), show_step, skip);
}

std::string describe_fold(const Fold& fold, std::string_view noun) {
  std::string many = counted(fold.size(), fmt::format("more {}", noun));
  if (fold.period == 0) return fmt::format("… {}, not shown", many);
  return fmt::format("… {} like the last{}", many, fold.period == 1 ? "" : fmt::format(" {}", fold.period));
}

std::string describe_clock(const loop::Moment& moment) {
  return milliseconds(std::floor(moment.earliest), std::ceil(moment.latest));
}

}  // namespace tickorder::explain
