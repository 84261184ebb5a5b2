// The Recorder's half that listens to the evaluator: promises, and the jobs that wait for them.

#include <fmt/core.h>

#include <array>
#include <utility>

#include "model/js/operations.h"
#include "model/js/promise.h"
#include "model/loop/recorder.h"

namespace tickorder::loop {
namespace {

using Maker = PromiseFacts::Maker;

constexpr Origin kThen{JobKind::PromiseHandler, "then", "then-waits-for-promise"};
constexpr Origin kAwait{JobKind::Await, "await", "await-takes-one-turn"};
constexpr Origin kAdoption{JobKind::Adoption, "resolve", "returning-a-promise"};

/// The built-ins that attach handlers, by the last part of their names.
constexpr std::array kAttachers = {
    Origin{JobKind::PromiseHandler, "catch", "then-waits-for-promise"},
    Origin{JobKind::PromiseHandler, "finally", "finally-turns"},
    Origin{JobKind::PromiseHandler, "Promise.all", "combinator-turns"},
    Origin{JobKind::PromiseHandler, "Promise.allSettled", "combinator-turns"},
    Origin{JobKind::PromiseHandler, "Promise.any", "combinator-turns"},
    Origin{JobKind::PromiseHandler, "Promise.race", "combinator-turns"},
};

/// The name of the built-in that the snippet is calling, or "".
std::string_view builtin_called(const js::Vm& vm) {
  std::string_view name;
  for (const js::StackEntry& entry : vm.stack(4)) {
    auto* native = entry.function ? js::as<js::NativeFunction>(entry.function) : nullptr;
    if (!native) break;
    name = native->name();
  }
  return name;
}

const Origin& handler_origin(std::string_view builtin) {
  for (const Origin& origin : kAttachers) {
    if (origin.api.substr(origin.api.rfind('.') + 1) == builtin) return origin;
  }
  return kThen;
}

std::string clipped(const js::String* string) {
  constexpr size_t kMaxUnits = 24;
  std::u16string_view text = string->length() > 4096 ? u"…" : string->view();
  if (text.size() <= kMaxUnits) return js::to_utf8(text);
  bool splits_pair = (text[kMaxUnits - 1] & 0xFC00) == 0xD800;
  return js::to_utf8(text.substr(0, kMaxUnits - (splits_pair ? 1 : 0))) + "…";
}

/// Runs no code of the snippet's, and changes nothing that it could see.
std::string short_spelling(js::Vm& vm, js::Value value) {
  if (value.is_string()) return fmt::format("'{}'", clipped(value.as_string()));
  if (value.is_number() || value.is_boolean() || value.is_null()) return js::describe(vm, value);
  if (value.is_object() && value.as_object()->kind() == js::ObjectKind::Error) return "an error";
  return {};
}

Site site_of(js::Value function) {
  return js::is_callable(function) ? js::facts_of(function.as_object()).site : Site();
}

}  // namespace

JobId Recorder::reaction_added(js::PromiseJobKind kind, js::Promise& promise, js::Value on_fulfilled,
                               js::Value on_rejected, js::Promise* derived) {
  if (!has_room()) return 0;
  bool is_await = kind == js::PromiseJobKind::Await;
  JobId id = schedule(is_await ? kAwait : handler_origin(builtin_called(*m_vm)), on_fulfilled);
  Job& added = m_record.jobs[id];
  added.reaction = {.promise = promise.record,
                    .derived = derived ? derived->record : 0,
                    .has_handler = js::is_callable(on_fulfilled),
                    .has_other_handler = js::is_callable(on_rejected),
                    .other_handler = site_of(on_rejected)};
  PromiseFacts& awaited = m_record.promises[promise.record];
  if (is_await && awaited.maker == Maker::AsyncFunction && awaited.site == added.site) awaited.maker = Maker::Await;
  if (!is_await && added.reaction.derived != 0) {
    m_record.promises[derived->record].maker = Maker::Reaction;
    m_record.promises[derived->record].producer = id;
  }
  return id;
}

void Recorder::reaction_queued(JobId job, js::Promise& promise, bool was_settled) {
  Job& queued = m_record.jobs[job];
  ReactionFacts& reaction = queued.reaction;
  reaction.was_settled = was_settled;
  if (queued.origin.kind == JobKind::PromiseHandler && promise.state() == js::Promise::State::Rejected) {
    std::swap(queued.callback, reaction.other_handler);
    std::swap(reaction.has_handler, reaction.has_other_handler);
    queued.callback_name.clear();
  }
  enqueue(job);
}

JobId Recorder::adoption_queued(js::Promise& promise, js::Value thenable) {
  JobId id = schedule(kAdoption, {});
  auto* adopted = js::as<js::Promise>(thenable);
  m_record.jobs[id].reaction = {.promise = adopted ? adopted->record : 0, .derived = promise.record};
  m_record.promises[promise.record].adoption = id;
  enqueue(id);
  return id;
}

void Recorder::promise_created(js::Promise& promise) {
  if (!has_room()) return;
  promise.record = static_cast<PromiseId>(m_record.promises.size());
  PromiseFacts& facts = m_record.promises.emplace_back();
  facts.site = m_vm->current_site();
  std::vector<js::StackEntry> innermost = m_vm->stack(1);
  js::Object* function = innermost.empty() ? nullptr : innermost[0].function;
  if (innermost.empty() || (function && js::as<js::NativeFunction>(function))) {
    facts.name = builtin_called(*m_vm);
    facts.maker = facts.name == "Promise" ? Maker::Constructor : Maker::Api;
  } else {
    facts.maker = Maker::AsyncFunction;
    if (function) facts.name = js::facts_of(function).name;
  }
}

void Recorder::promise_settled(js::Promise& promise) {
  if (promise.record == 0) return;
  PromiseFacts& facts = m_record.promises[promise.record];
  bool is_rejected = promise.state() == js::Promise::State::Rejected;
  facts.state = is_rejected ? PromiseFacts::State::Rejected : PromiseFacts::State::Fulfilled;
  facts.settled_by = m_running;
  facts.settled_at = m_vm->current_site();
  facts.settled_when = note(Event::Kind::Settled, promise.record);
  facts.value = short_spelling(*m_vm, promise.result());
}

void Recorder::resolution_ignored(js::Promise& promise, js::Value value, bool is_rejection) {
  // The losers of Promise.race call its resolve function too, from no place in the snippet.
  Site site = m_vm->current_site();
  if (!site || !has_room()) return;
  note(Event::Kind::Ignored, m_record.ignored.size());
  m_record.ignored.push_back({promise.record, site, is_rejection, short_spelling(*m_vm, value)});
}

}  // namespace tickorder::loop
