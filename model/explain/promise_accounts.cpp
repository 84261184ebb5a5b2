#include <fmt/core.h>

#include "model/explain/accounts.h"

namespace tickorder::explain {
namespace {

using Maker = PromiseFacts::Maker;

bool is_rejected(const PromiseFacts& promise) { return promise.state == PromiseFacts::State::Rejected; }

std::string_view verb_of(const PromiseFacts& promise) { return is_rejected(promise) ? "rejected" : "resolved"; }

std::string with_value(const PromiseFacts& promise) { return promise.value.empty() ? "" : " with " + promise.value; }

/// "returned 5", or `if_rejected`.
std::string ending_of(const PromiseFacts& promise, std::string_view if_rejected) {
  if (is_rejected(promise)) return std::string(if_rejected);
  return promise.value.empty() ? "returned" : "returned " + promise.value;
}

std::string async_function(const Story& story, const PromiseFacts& promise) {
  return function_name(promise.name, "the async function of " + story.line(promise.site));
}

std::string who_resolved_with(const Story& story, const PromiseFacts& promise, std::string_view what) {
  switch (promise.maker) {
    case Maker::Reaction: return fmt::format("{} returned {}", story.name(promise.producer), what);
    case Maker::AsyncFunction: return fmt::format("{} returned {}", async_function(story, promise), what);
    case Maker::Await: return fmt::format("await wrapped its operand, {}, in a new promise", what);
    case Maker::Api:
      if (!promise.name.empty()) {
        return fmt::format("{} resolved its own promise with {}",
                           story.maker_call(story.job(promise.adoption).reaction.derived), what);
      }
      [[fallthrough]];
    default: return fmt::format("resolve{} was given {}", story.on(story.site_of(promise.adoption)), what);
  }
}

Account direct_settlement(const Story& story, PromiseId id, std::string_view name);

Account adoption_settlement(const Story& story, const PromiseFacts& promise) {
  const Job& producer = story.job(promise.producer);
  if (producer.origin.api == "finally") {
    return {"finally-turns", fmt::format("{} passed the outcome on, two hidden turns after its callback's result",
                                         story.call(promise.producer))};
  }
  const Job& adoption = story.job(promise.adoption);
  std::string_view rule = promise.maker == Maker::Await ? "await-takes-one-turn" : "returning-a-promise";
  if (adoption.reaction.promise == 0) {
    std::string answer =
        promise.settled_by == promise.adoption
            ? ""
            : fmt::format(" and answered{}{}", story.on(promise.settled_at), story.in(promise.settled_by));
    return {rule,
            who_resolved_with(story, promise, "a thenable") + ", whose then was called a hidden turn later" + answer};
  }
  if (promise.maker == Maker::Api && promise.name == "once") rule = "events-once-turns";
  std::string resolved = who_resolved_with(story, promise, "a promise");
  if (story.promise(adoption.reaction.promise).settled_when > adoption.started_at) {
    return {rule, fmt::format("{}, which stayed pending until {}", resolved,
                              direct_settlement(story, adoption.reaction.promise, "it").text)};
  }
  return {rule, fmt::format("{}, which cost two hidden jobs: the adoption job (turn {}) and the pass-on job (turn {})",
                            resolved, adoption.turn, story.job(promise.settled_by).turn)};
}

/// How an outcome came down the links, ending with `last`, that had no handler for it.
std::string passage(const Story& story, const PromiseFacts& last) {
  constexpr size_t kMaxLinks = 16;
  const PromiseFacts* source = &last;
  size_t links = 0;
  for (; links < kMaxLinks && source->producer != 0 && !story.job(source->producer).reaction.has_handler; ++links) {
    source = &story.promise(story.job(source->producer).reaction.promise);
  }
  const Site& site = source->settled_at ? source->settled_at : source->site;
  std::string outcome = is_rejected(last) ? "the rejection" : "the value";
  if (is_rejected(last) && site && links < kMaxLinks) {
    outcome += " from " + (source->maker == Maker::AsyncFunction ? async_function(story, *source) : story.line(site));
  }
  if (links == 1) return fmt::format("{} had skipped {}, which still takes a turn", outcome, story.call(last.producer));
  return fmt::format("{} had skipped {}{} links, up to {}, at a turn each", outcome,
                     links < kMaxLinks ? "" : "at least ", links, story.call(last.producer));
}

Account handler_settlement(const Story& story, const PromiseFacts& promise) {
  const Job& producer = story.job(promise.producer);
  if (!producer.reaction.has_handler && !producer.reaction.has_other_handler) {
    return {{},
            fmt::format("{}, which was given no function, passed {} on", story.call(promise.producer),
                        promise.value.empty() ? "the outcome" : promise.value)};
  }
  if (!producer.reaction.has_handler) return {{}, passage(story, promise)};
  std::optional<size_t> printed = story.first_line(promise.producer);
  std::string who = printed ? "the callback that printed " + story.cite(*printed) : story.name(promise.producer);
  return {{}, fmt::format("{} {}", who, ending_of(promise, "threw"))};
}

Account combinator_settlement(const Story& story, const PromiseFacts& promise) {
  const Job& last = story.job(promise.settled_by);
  const PromiseFacts& input = story.promise(last.reaction.promise);
  std::string_view api = last.origin.api;
  bool needs_all = api == "Promise.allSettled" || (api == "Promise.all" && !is_rejected(promise)) ||
                   (api == "Promise.any" && is_rejected(promise));
  std::string which = needs_all ? "its last input" : fmt::format("the first input to be {}", verb_of(input));
  // An input that is no promise is wrapped by the call itself.
  if (input.site != last.site) which += ", " + story.promise_name(last.reaction.promise);
  return {"combinator-turns",
          fmt::format("{} {}, a turn after {}", story.call(promise.settled_by), verb_of(promise), which)};
}

/// How a promise, called `name`, was settled, leaving aside any that it adopted.
Account direct_settlement(const Story& story, PromiseId id, std::string_view name) {
  const PromiseFacts& promise = story.promise(id);
  if (promise.adoption != 0) return {{}, fmt::format("{} was {}", name, verb_of(promise))};
  if (promise.maker == Maker::Reaction) return handler_settlement(story, promise);
  const Job& settler = story.job(promise.settled_by);
  if (is_combinator(settler) && !promise.settled_at) return combinator_settlement(story, promise);
  if (promise.maker == Maker::AsyncFunction) {
    std::string after = settler.origin.kind == JobKind::Await ? ", after its " + story.call(promise.settled_by) : "";
    return {{}, fmt::format("{} {}{}", async_function(story, promise), ending_of(promise, "threw"), after)};
  }
  if (promise.maker == Maker::Api && settler.is_microtask() && !settler.callback && !promise.name.empty()) {
    if (settler.origin.kind == JobKind::Microtask) {
      return {settler.origin.rule,
              fmt::format("{} was done: a hidden job {}", story.maker_call(id), settler.origin.purpose)};
    }
    return {{}, fmt::format("{} was done, after its hidden turns", story.maker_call(id))};
  }
  if (promise.maker == Maker::Api && settler.origin.kind == JobKind::Callback && !settler.callback &&
      !promise.settled_at) {
    return job_account(story, promise.settled_by);
  }
  if (settler.origin.kind == JobKind::Await && !await_keyword(settler).ends_with("await")) {
    return {"async-generator-turns",
            fmt::format("{} answered, after the hidden await in its {}",
                        function_name(settler.callback_name, "the generator"), story.call(promise.settled_by))};
  }
  if (!promise.settled_at) {
    return {promise.maker == Maker::Api && settler.origin.rule == "promised-timers" ? settler.origin.rule : "",
            fmt::format("{} {} {}{}", story.name(promise.settled_by), verb_of(promise), name, with_value(promise))};
  }
  std::string where = story.in(promise.settled_by);
  if (where.empty() || promise.settled_at.line() != settler.site.line()) where.insert(0, story.on(promise.settled_at));
  return {{}, fmt::format("{} was {}{}{}", name, verb_of(promise), with_value(promise), where)};
}

/// The state of a promise that had settled before anything waited for it.
std::string already_settled(const Story& story, PromiseId id) {
  const PromiseFacts& promise = story.promise(id);
  if (promise.maker == Maker::AsyncFunction) {
    return fmt::format("{} had already {}", async_function(story, promise), ending_of(promise, "thrown"));
  }
  if (promise.maker == Maker::Await)
    return (promise.value.empty() ? "its operand" : promise.value) + " is not a promise";
  bool was_born_settled = promise.maker == Maker::Api && promise.settled_at == promise.site;
  return fmt::format("its promise was already {}{}", verb_of(promise),
                     was_born_settled ? "" : story.on(promise.settled_at));
}

Account await_account(const Story& story, JobId id) {
  const Job& job = story.job(id);
  std::string_view keyword = await_keyword(job);
  bool throws = is_rejected(story.promise(job.reaction.promise));
  bool is_built_in = !job.callback && keyword == "await" && !job.site.text().starts_with(keyword);
  std::string who = is_built_in ? "a hidden await in the call" + story.on(story.site_of(id)) : "the " + story.call(id);
  Account account{job.origin.rule, fmt::format("{} {}", who, throws ? "throws" : "resumes")};
  if (keyword == "for await") {
    const PromiseFacts& step = story.promise(job.reaction.promise);
    const Job& settler = story.job(step.settled_by);
    if (settler.origin.kind == JobKind::PromiseHandler && !settler.callback && settler.site == job.site) {
      return {"for-await-turns", account.text + ": each step over a synchronous iterable takes two turns"};
    }
    account.rule = "for-await-turns";
  } else if (keyword != "await") {
    account.rule = "async-generator-turns";
  }
  if (!job.reaction.was_settled) {
    account.add(settlement_account(story, job.reaction.promise), ": ");
    return account;
  }
  account.text += fmt::format(": {}, but {} takes a turn", already_settled(story, job.reaction.promise),
                              keyword == "await" ? "await always" : "its hidden await");
  return account;
}

}  // namespace

Account settlement_account(const Story& story, PromiseId id) {
  const PromiseFacts& promise = story.promise(id);
  return promise.adoption != 0 ? adoption_settlement(story, promise) : direct_settlement(story, id, "its promise");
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
  if (story.is_pass_on(job)) {
    return {"returning-a-promise",
            fmt::format("it hands over the outcome of {}", story.promise_name(job.reaction.promise))};
  }
  if (job.reaction.was_settled) {
    return {job.origin.rule,
            fmt::format("queued at once by {}{}, as {}", story.call(id), job.turn > 1 ? story.in(job.scheduled_by) : "",
                        already_settled(story, job.reaction.promise))};
  }
  const PromiseFacts& awaited = story.promise(job.reaction.promise);
  const Job& link = story.job(awaited.producer);
  bool has_adopted = awaited.adoption != 0;
  // A line's number cannot tell two links on it apart.
  if (!has_adopted && link.reaction.has_handler && link.site.line() == job.site.line() &&
      !story.first_line(awaited.producer)) {
    return {job.origin.rule,
            fmt::format("{} waited until the link before it {}", story.call(id), ending_of(awaited, "threw"))};
  }
  Account account{job.origin.rule, story.call(id) + (has_adopted ? " had to wait:" : " waited until")};
  account.add(settlement_account(story, job.reaction.promise), " ");
  return account;
}

}  // namespace tickorder::explain
