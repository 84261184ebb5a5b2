#include <fmt/core.h>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

using Maker = PromiseFacts::Maker;

bool is_rejected(const PromiseFacts& promise) { return promise.state == PromiseFacts::State::Rejected; }

std::string_view verb_of(const PromiseFacts& promise) { return is_rejected(promise) ? "rejected" : "resolved"; }

std::string with_value(const PromiseFacts& promise) { return promise.value.empty() ? "" : " with " + promise.value; }

std::string async_function(const Story& story, const PromiseFacts& promise) {
  return function_name(promise.name, "the async function of " + story.line(promise.site));
}

/// ", in the 100 ms timer of line 2", unless the main script settled it.
std::string settler(const Story& story, const PromiseFacts& promise) {
  if (story.job(promise.settled_by).origin.kind == JobKind::Script) return "";
  return ", in " + story.name(promise.settled_by);
}

std::string who_resolved_with(const Story& story, const PromiseFacts& promise, std::string_view what) {
  switch (promise.maker) {
    case Maker::Reaction: return fmt::format("{} returned {}", story.name(promise.producer), what);
    case Maker::AsyncFunction: return fmt::format("{} returned {}", async_function(story, promise), what);
    case Maker::Await: return fmt::format("await wrapped {} in a new promise", what);
    default: return fmt::format("resolve{} was given {}", story.on(story.site_of(promise.adoption)), what);
  }
}

Account direct_settlement(const Story& story, PromiseId id);

Account adoption_settlement(const Story& story, const PromiseFacts& promise) {
  const Job& producer = story.job(promise.producer);
  if (producer.origin.api == "finally") {
    return {"finally-turns", fmt::format("{} passed the outcome on, two hidden turns after its callback's result",
                                         story.call(promise.producer))};
  }
  const Job& adoption = story.job(promise.adoption);
  std::string_view rule = promise.maker == Maker::Await ? "await-takes-one-turn" : "returning-a-promise";
  if (adoption.reaction.promise == 0) {
    return {rule, who_resolved_with(story, promise, "a thenable") + ", whose then was called a hidden turn later"};
  }
  std::string resolved = who_resolved_with(story, promise, "a promise");
  if (story.promise(adoption.reaction.promise).settled_when > adoption.started_at) {
    return {rule, fmt::format("{}, which a hidden job passed on after {}", resolved,
                              direct_settlement(story, adoption.reaction.promise).text)};
  }
  return {rule, fmt::format("{}, which cost two hidden turns: the adoption job called its then (turn {}), and the "
                            "pass-on job handed its outcome over (turn {})",
                            resolved, adoption.turn, story.job(promise.settled_by).turn)};
}

Account handler_settlement(const Story& story, const PromiseFacts& promise) {
  const Job& producer = story.job(promise.producer);
  if (!producer.reaction.has_handler) {
    return {{},
            fmt::format("{} had no handler for {}, and took a turn to pass it on", story.call(promise.producer),
                        is_rejected(promise) ? "the rejection" : "a value")};
  }
  std::optional<size_t> printed = story.first_line(promise.producer);
  std::string who =
      printed ? fmt::format("the link before it, {},", story.quote(*printed)) : story.name(promise.producer);
  if (is_rejected(promise)) return {{}, who + " threw"};
  return {{}, fmt::format("{} returned{}{}", who, promise.value.empty() ? "" : " ", promise.value)};
}

Account combinator_settlement(const Story& story, const PromiseFacts& promise) {
  const Job& last = story.job(promise.settled_by);
  const PromiseFacts& input = story.promise(last.reaction.promise);
  std::string_view api = last.origin.api;
  bool needs_all = api == "Promise.allSettled" || (api == "Promise.all" && !is_rejected(promise)) ||
                   (api == "Promise.any" && is_rejected(promise));
  std::string which = needs_all ? "last input" : fmt::format("first input to be {}", verb_of(input));
  return {"combinator-turns", fmt::format("{} {} a turn after its {}, {}", story.call(promise.settled_by),
                                          verb_of(promise), which, story.promise_name(last.reaction.promise))};
}

/// How a promise was settled, leaving aside any that it adopted.
Account direct_settlement(const Story& story, PromiseId id) {
  const PromiseFacts& promise = story.promise(id);
  if (promise.adoption != 0) return {{}, fmt::format("{} was {}", story.promise_name(id), verb_of(promise))};
  if (promise.maker == Maker::Reaction) return handler_settlement(story, promise);
  if (is_combinator(story.job(promise.settled_by)) && !promise.settled_at) return combinator_settlement(story, promise);
  if (promise.maker == Maker::AsyncFunction) {
    return {{}, fmt::format("{} {}", async_function(story, promise), is_rejected(promise) ? "threw" : "returned")};
  }
  if (promise.settled_at) {
    return {{},
            fmt::format("{} was {}{}{}{}", story.promise_name(id), verb_of(promise), with_value(promise),
                        story.on(promise.settled_at), settler(story, promise))};
  }
  return {{},
          fmt::format("{} {} {}{}", story.name(promise.settled_by), verb_of(promise), story.promise_name(id),
                      with_value(promise))};
}

/// The state of a promise that had settled before anything waited for it.
std::string already_settled(const Story& story, PromiseId id) {
  const PromiseFacts& promise = story.promise(id);
  if (promise.maker == Maker::AsyncFunction) {
    return fmt::format("{} had already {}", async_function(story, promise),
                       is_rejected(promise) ? "thrown" : "returned");
  }
  if (promise.maker == Maker::Await) return "its value is no promise";
  if (promise.maker == Maker::Api && promise.settled_at == promise.site) {
    return fmt::format("its promise was {} from the start", verb_of(promise));
  }
  return fmt::format("its promise was already {}{}", verb_of(promise), story.on(promise.settled_at));
}

Account await_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  Account account{job.origin.rule, fmt::format("the await{} resumes", story.on(story.site_of(id)))};
  if (job.reaction.was_settled) {
    account.text += fmt::format(": {}, but await always takes a turn", already_settled(story, job.reaction.promise));
  } else {
    account.add(settlement_account(story, job.reaction.promise), ": ");
  }
  return account;
}

}  // namespace

Account settlement_account(const Story& story, PromiseId id) {
  const PromiseFacts& promise = story.promise(id);
  return promise.adoption != 0 ? adoption_settlement(story, promise) : direct_settlement(story, id);
}

Account reaction_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  if (job.origin.kind == JobKind::Await) return await_account(story, id);
  if (job.origin.kind == JobKind::Adoption) {
    bool is_native = job.reaction.promise != 0;
    return {job.origin.rule,
            who_resolved_with(story, story.promise(job.reaction.derived), is_native ? "a promise" : "a thenable") +
                ", whose then is called in a turn of its own"};
  }
  if (!job.site && story.job(job.scheduled_by).origin.kind == JobKind::Adoption) {
    return {"returning-a-promise",
            fmt::format("it hands over the outcome of {}", story.promise_name(job.reaction.promise))};
  }
  if (job.reaction.was_settled) {
    return {job.origin.rule,
            fmt::format("{} queued it at once, as {}", story.call(id), already_settled(story, job.reaction.promise))};
  }
  Account account{job.origin.rule, story.call(id) + " waited until"};
  account.add(settlement_account(story, job.reaction.promise), " ");
  return account;
}

}  // namespace tickorder::explain
