#include "model/node/modules/stream/support.h"

#include <fmt/core.h>

#include "model/loop/host_support.h"
#include "model/node/modules/events.h"
#include "model/node/node_run.h"

namespace tickorder::node::streams {
namespace {

/// How far down the stack to look for the snippet's own code.
constexpr size_t kFramesSearched = 32;

/// The built-in function that the snippet's innermost code is calling, if any of its code is running.
std::string_view called_by_snippet(Vm& vm) {
  std::string_view name;
  for (const js::StackEntry& entry : vm.stack(kFramesSearched)) {
    if (entry.site) return name;
    const auto* native = entry.function ? js::as<js::NativeFunction>(entry.function) : nullptr;
    name = native ? native->name() : "";
  }
  return {};
}

std::string_view spelling_of(std::string_view called) {
  if (called == "on" || called == "addListener") return ".on";
  if (called == "once") return ".once";
  if (called == "get") return "http.get";
  if (called == "request") return "http.request";
  return called == "callback" ? "the callback" : called;
}

void note_queuing_tick(NodeRun& run, JobId id) {
  const loop::Job& job = run.recorder()->job(id);
  const loop::Origin& queuer = run.recorder()->job(job.scheduled_by).origin;
  if (queuer.kind == loop::JobKind::Tick && !queuer.purpose.empty() && queuer.purpose != job.origin.purpose) {
    run.remark(id, {}, fmt::format("that was during the tick that {}", queuer.purpose));
  }
}

}  // namespace

Result<> notify(Vm& vm, Value callback, std::initializer_list<Value> arguments) {
  return js::is_callable(callback) ? discard(vm.call(callback, {}, arguments)) : Result<>();
}

void attribute_job(Vm& vm, JobId id, Site subject) {
  if (id == 0) return;
  loop::Job& job = NodeRun::of(vm).recorder()->job(id);
  if (std::string_view called = called_by_snippet(vm); !called.empty() && !called.starts_with('@')) {
    job.origin.api = spelling_of(called);
  } else if (subject) {
    job.site = subject;
  }
}

void queue_tick(Vm& vm, const Origin& origin, Value callback, Site subject, js::Arguments arguments) {
  NodeRun& run = NodeRun::of(vm);
  Task task = run.task(origin, callback, {}, arguments);
  attribute_job(vm, task.job, subject);
  if (task.job) note_queuing_tick(run, task.job);
  run.next_tick(task);
}

void end_async_function(Vm& vm, Result<> outcome) {
  if (outcome.threw()) loop::rejected_promise(vm, vm.take_exception());
}

Result<> Subscriptions::add(Vm& vm, Object* emitter, Key event, Value listener) {
  m_entries.push_back({emitter, event, listener});
  return add_listener(vm, emitter, event, listener);
}

Result<> Subscriptions::add_once(Vm& vm, Object* emitter, Key event, Value listener) {
  m_entries.push_back({emitter, event, listener});
  return add_once_listener(vm, emitter, event, listener);
}

Result<> Subscriptions::add_first(Vm& vm, Object* emitter, Key event, Value listener) {
  m_entries.push_back({emitter, event, listener});
  return prepend_listener(vm, emitter, event, listener);
}

Result<> Subscriptions::remove_all(Vm& vm) {
  for (const Entry& entry : std::exchange(m_entries, {})) {
    TRY(remove_listener(vm, entry.emitter, entry.event, entry.listener));
  }
  return {};
}

void Subscriptions::trace(js::Tracer& tracer) const {
  tracer.scalar(m_entries.size());
  for (const Entry& entry : m_entries) {
    tracer.visit(entry.emitter);
    entry.event.trace(tracer);
    tracer.visit(entry.listener);
  }
}

Result<std::vector<Key>> Opaque::own_keys(Vm& vm) { vm.refuse(fmt::format("listing the properties of {}", m_noun)); }
Result<Value> Opaque::printed_form(Vm& vm) { vm.refuse(fmt::format("printing {}", m_noun)); }

Result<Object*> instance_for(Vm& vm, const Call& call, const js::Builtin& prototype, const char* noun) {
  if (!call.new_target && call.self.is_object() &&
      TRY(js::has_in_prototype_chain(vm, call.self.as_object(), vm.builtin(prototype)))) {
    return call.self.as_object();
  }
  return vm.make<Opaque>(TRY(js::prototype_for(vm, call.new_target, prototype)), noun);
}

Result<Object*> with_options(Vm& vm, Object* defaults, Value options) {
  if (options.is_object()) TRY(js::copy_data_properties(vm, defaults, options));
  return defaults;
}

}  // namespace tickorder::node::streams
