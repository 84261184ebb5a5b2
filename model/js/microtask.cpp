#include "model/js/microtask.h"

#include <algorithm>

#include "model/js/promise_capability.h"

namespace tickorder::js {
namespace {

/// NewPromiseReactionJob.
void run_handler(Vm& vm, const Microtask& task) {
  Value outcome = task.argument;
  bool rejected = task.rejected;
  if (!task.function.is_undefined()) {
    Result<Value> returned = vm.call_at_safe_point(task.function, {}, {&task.argument, 1});
    rejected = returned.threw();
    outcome = rejected ? vm.take_exception() : returned.value();
  }
  if (!task.target) return;
  if (task.kind == Microtask::Kind::ForeignHandler) {
    if (static_cast<Capability*>(task.target)->settle(vm, outcome, rejected).threw()) {
      vm.host().microtask_threw(vm.take_exception());
    }
  } else if (rejected) {
    static_cast<Promise*>(task.target)->settle(vm, outcome, true);
  } else {
    static_cast<Promise*>(task.target)->follow(vm, outcome);
  }
}

/// NewPromiseResolveThenableJob.
void adopt_thenable(Vm& vm, const Microtask& task) {
  auto* promise = static_cast<Promise*>(task.target);
  if (Promise* source = quiet_promise(vm, task.argument, task.function)) {
    return source->add_reaction(vm, Microtask::Kind::Handler, promise, {}, {}, 0);
  }
  uint32_t claim = promise->claims();
  Value functions[] = {resolving_function(vm, promise, claim, false), resolving_function(vm, promise, claim, true)};
  if (vm.call_at_safe_point(task.function, task.argument, functions).threw()) {
    promise->resolve_once(vm, claim, vm.take_exception(), true);
  }
}

}  // namespace

void Microtask::run(Vm& vm) const {
  switch (kind) {
    case Kind::Callback:
      if (vm.call_at_safe_point(function, {}, {}).threw()) vm.host().microtask_threw(vm.take_exception());
      return;
    case Kind::Resume: return static_cast<Continuation*>(target)->resume(vm, argument, rejected);
    case Kind::Handler:
    case Kind::ForeignHandler: return run_handler(vm, *this);
    case Kind::AdoptThenable: return adopt_thenable(vm, *this);
  }
}

void Microtask::trace(Tracer& tracer) const {
  tracer.scalar(static_cast<uint64_t>(kind) << 1 | static_cast<uint64_t>(rejected));
  tracer.visit(target);
  tracer.visit(function);
  tracer.visit(argument);
}

size_t MicrotaskQueue::grow() {
  std::vector<Microtask> ring(std::max<size_t>(16, m_ring.size() * 2));
  size_t count = size();
  for (size_t i = 0; i < count; ++i) ring[i] = (*this)[i];
  m_ring = std::move(ring);
  m_mask = m_ring.size() - 1;
  m_head = 0;
  m_tail = count;
  return (m_ring.size() - count) * sizeof(Microtask);
}

}  // namespace tickorder::js
