#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

using loop::Frame;
using Frames = std::span<const Frame>;

/// How far back from a line to look for what its job did before it.
constexpr EventId kMaxEvents = 64;

/// The place in the snippet that called the innermost of `frames`, perhaps through built-ins.
Site caller_of(Frames frames) {
  auto caller = std::ranges::find(frames.subspan(1), false, &Frame::is_native);
  return caller == frames.end() ? Site() : caller->site;
}

std::string_view builtin_caller(Frames frames) {
  return frames.size() > 1 && frames[1].is_native ? std::string_view(frames[1].name) : std::string_view();
}

/// False only if the function is sure to have none.
bool may_await(const Frame& frame) {
  constexpr size_t kLongestSearched = 4096;
  std::string_view code = frame.function.text();
  return code.size() > kLongestSearched || code.find("await") != std::string_view::npos;
}

/// The innermost function of `frames`, by its own name or else as its caller spells it.
std::string called_name(const Story& story, Frames frames, std::string_view noun) {
  bool is_direct = builtin_caller(frames).empty();
  std::string_view name = frames[0].name.empty() && is_direct ? callee_of(caller_of(frames)) : frames[0].name;
  return function_name(name, fmt::format("the {} of {}", noun, story.line(frames[0].function)));
}

Account async_call(const Story& story, Frames frames) {
  Site caller = caller_of(frames);
  std::string_view builtin = builtin_caller(frames);
  if (builtin == "forEach" || builtin == "map") {
    return {"foreach-does-not-wait",
            fmt::format("{}{} calls its async callback at once for each item, and waits for none of them", builtin,
                        story.on(caller))};
  }
  bool is_called_in_place = frames[0].name.empty() && is_inside(frames[0].function, caller);
  std::string who = called_name(story, frames, "async function");
  if (!is_called_in_place) who += ", called" + story.on(caller) + ",";
  return {"async-runs-to-first-await",
          who + (may_await(frames[0]) ? " runs at once up to its first await"
                                      : " runs at once: it is async, but has no await to pause it")};
}

/// One of the methods with which a snippet implements a stream. It is not the callback of the call that reaches it.
bool is_stream_method(std::string_view name) {
  if (name.starts_with('_')) name.remove_prefix(1);
  return std::ranges::count(std::array{"read", "write", "writev", "transform", "flush", "final", "destroy"}, name) > 0;
}

/// The outermost function that the job's own code called: the one that a reader would look for.
Account ordinary_call(const Story& story, Frames frames) {
  for (size_t i = frames.size(); i-- > 0;) {
    Frames rest = frames.subspan(i);
    Site caller = caller_of(rest);
    if (rest[0].is_native || !caller) continue;
    std::string_view builtin = builtin_caller(rest);
    if (!builtin.empty() && builtin != "call" && builtin != "apply") {
      std::string callee = is_stream_method(rest[0].name) ? "the stream's " + rest[0].name + "()" : "its callback";
      return {{}, fmt::format("{}{} calls {} on the spot", builtin, story.on(caller), callee)};
    }
    return {{}, fmt::format("{} calls {}", story.line(caller), called_name(story, rest, "function"))};
  }
  return {};
}

Account executor_call(const Story& story, Frames frames) {
  std::string constructor = "new Promise" + story.on(caller_of(frames));
  // A helper that makes promises is called from many places, and the place is what tells its lines apart.
  Frames helper = frames.subspan(2);
  bool is_in_helper = !helper[0].is_native && !helper[0].is_async && !helper[0].is_generator && caller_of(helper) &&
                      builtin_caller(helper).empty();
  if (!is_in_helper) return {"executor-runs-at-once", constructor + " runs its executor at once"};
  return {"executor-runs-at-once",
          fmt::format("{} calls {}, whose {} runs its executor at once", story.line(caller_of(helper)),
                      called_name(story, helper, "function"), constructor)};
}

Account listener_call(const Story& story, JobId listener, const Site& emit) {
  const Job& job = story.job(listener);
  if (story.is_browser() && job.subject == "error" && !emit) {
    return {"browser-errors", "an uncaught throw fires 'error' at once, which calls " + story.name(listener)};
  }
  std::string_view emitter = callee_of(emit).empty() ? "the call" : callee_of(emit);
  Account account{job.origin.rule,
                  emit ? fmt::format("{} is called at once, inside {}{}", story.name(listener), emitter, story.on(emit))
                       : story.name(listener) + " is called"};
  if (job.moved_when > job.scheduled_at && job.moved_when < job.started_at && job.origin.api == ".on") {
    account.add({{}, fmt::format("it was removed{}, but emit works from a copy of the list", story.on(job.moved_at))});
  }
  for (const loop::Remark& remark : job.remarks) account.add({remark.rule, remark.text});
  if (!emit && job.remarks.empty()) account.rule = {};
  return account;
}

/// What is special about the call of the innermost of `frames`, if anything.
Account notable_call(const Story& story, const loop::Print& print, Frames frames) {
  const Frame& frame = frames[0];
  if (Account pitfall = argument_pitfall(story, frame.site)) return pitfall;
  Site caller = caller_of(frames);
  const Job& listener = story.job(print.listener);
  if (print.listener != 0 && listener.callback == frame.function && listener.callback_name == frame.name) {
    return listener_call(story, print.listener, caller);
  }
  if (frame.is_native || !caller) return {};
  if (builtin_caller(frames) == "Promise") return executor_call(story, frames);
  if (frame.is_generator) {
    return {frame.is_async ? "async-generator-turns" : "run-to-completion",
            fmt::format("{} runs at once when {} asks it for a value", function_name(frame.name, "the generator"),
                        story.line(caller))};
  }
  return frame.is_async && !frame.resumed ? async_call(story, frames) : Account();
}

/// What a job did between two of its lines.
struct Interlude {
  /// The newest first.
  std::vector<JobId> scheduled;
  JobId awaited = 0;
  PromiseId settled = 0;
  /// That of an async function that threw.
  PromiseId thrown = 0;
  /// The last test of an unknown value.
  const loop::Decision* branch = nullptr;
};

bool defers_callback(const Job& job) {
  if (!job.site || job.origin.kind == JobKind::Listener || job.origin.kind == JobKind::Adoption) return false;
  if (!job.origin.purpose.empty() && job.origin.kind == JobKind::Tick) return false;
  return job.origin.kind != JobKind::PromiseHandler || job.reaction.has_handler || job.reaction.has_other_handler;
}

Interlude interlude_before(const Story& story, const loop::Print& print) {
  using Kind = loop::Event::Kind;
  Interlude interlude;
  for (EventId when = print.when; when-- > 1 && print.when - when < kMaxEvents;) {
    const loop::Event& event = story.record().events[when];
    if (event.kind == Kind::Printed || event.kind == Kind::Started) break;
    if (event.kind == Kind::Settled) {
      const PromiseFacts& promise = story.promise(event.index);
      bool is_rejected = promise.state == PromiseFacts::State::Rejected;
      if (promise.maker == PromiseFacts::Maker::Constructor) interlude.settled = event.index;
      if (promise.maker == PromiseFacts::Maker::AsyncFunction && is_rejected) interlude.thrown = event.index;
    }
    if (event.kind == Kind::Decided && !interlude.branch) {
      const loop::Decision& decision = story.record().decisions[event.index];
      if (decision.kind == loop::ChoiceKind::Branch && !decision.condition.empty()) interlude.branch = &decision;
    }
    if (event.kind != Kind::Scheduled) continue;
    const Job& job = story.job(event.index);
    if (job.origin.kind == JobKind::Await) {
      if (interlude.awaited == 0) interlude.awaited = event.index;
    } else if (defers_callback(job)) {
      interlude.scheduled.push_back(event.index);
    }
  }
  return interlude;
}

std::string only_scheduled(const Story& story, const std::vector<JobId>& newest_first) {
  constexpr size_t kMaxListed = 4;
  JobId first = newest_first.back();
  JobId last = newest_first.front();
  if (first == last) return story.call(first) + " only scheduled its callback";
  std::set<uint32_t> lines;
  for (JobId id : newest_first) lines.insert(story.job(id).site.line());
  std::vector<std::string> numbers;
  numbers.reserve(lines.size());
  for (uint32_t line : lines) numbers.push_back(std::to_string(line));
  std::string calls;
  if (newest_first.size() == 2 && story.job(first).origin.api != story.job(last).origin.api) {
    calls = listed({story.call(first), story.call(last)});
  } else if (numbers.size() > kMaxListed) {
    calls = fmt::format("the calls on lines {} to {}", numbers.front(), numbers.back());
  } else {
    calls = fmt::format("the calls on {} {}", numbers.size() == 1 ? "line" : "lines", listed(numbers));
  }
  return calls + " only scheduled callbacks";
}

}  // namespace

Account call_account(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  Frames frames = story.frames(print);
  for (size_t i = 0; i < frames.size(); ++i) {
    if (Account notable = notable_call(story, print, frames.subspan(i))) return notable;
  }
  return ordinary_call(story, frames);
}

bool is_same_call(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  const loop::Print& before = story.print(line - 1);
  if (before.job != print.job || call_account(story, line).text != call_account(story, line - 1).text) return false;
  // From the outside in, the two stacks agree until one function has moved further down its own code.
  Frames now = story.frames(print);
  Frames then = story.frames(before);
  auto [mine, theirs] = std::mismatch(now.rbegin(), now.rend(), then.rbegin(), then.rend(),
                                      [](const Frame& a, const Frame& b) { return a.site == b.site; });
  return mine != now.rend() && theirs != then.rend() && mine->function == theirs->function &&
         mine->site.span.begin > theirs->site.span.begin;
}

Account branch_account(const Story& story, size_t line) {
  const loop::Decision* branch = interlude_before(story, story.print(line)).branch;
  return branch ? Account{"unknown-values", "in this order " + branch->condition} : Account();
}

Account sequence_account(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  Interlude interlude = interlude_before(story, print);
  Frames frames = story.frames(print);
  auto innermost = std::ranges::find(frames, false, &Frame::is_native);
  Site function = innermost == frames.end() ? Site() : innermost->function;

  const PromiseFacts& settled = story.promise(interlude.settled);
  if (settled.settled_at && function && is_inside(settled.settled_at, function) &&
      settled.settled_at.span.end <= innermost->site.span.begin) {
    return {"executor-runs-at-once", fmt::format("{}{} settles the promise, but does not stop this function",
                                                 settled.state == PromiseFacts::State::Rejected ? "reject" : "resolve",
                                                 story.on(settled.settled_at))};
  }
  if (const Job& await = story.job(interlude.awaited); await.site) {
    if (Account pitfall = for_each_pitfall(story, interlude.awaited)) return pitfall;
    return {"async-runs-to-first-await",
            fmt::format("the {} pauses only {}, not its caller", story.call(interlude.awaited),
                        function_name(await.callback_name, "its own function"))};
  }
  if (interlude.thrown != 0) {
    const PromiseFacts& promise = story.promise(interlude.thrown);
    return {"async-runs-to-first-await",
            fmt::format("the async function of {} threw, but that only rejects its promise, so its caller goes on",
                        story.line(promise.site))};
  }
  EventId since = line > 0 ? std::max(story.print(line - 1).when, story.job(print.job).started_at) : 0;
  if (const loop::BusyLoop* busy = story.busy_between(since, print.when); busy && busy->job == print.job) {
    return {"run-to-completion", fmt::format("no callback can run during the busy loop{}", story.on(busy->site))};
  }
  if (interlude.scheduled.empty()) return {};
  return {{}, only_scheduled(story, interlude.scheduled)};
}

}  // namespace tickorder::explain
