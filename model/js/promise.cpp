// https://tc39.es/ecma262/#sec-promise-abstract-operations
#include "model/js/promise.h"

#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/promise_capability.h"
#include "model/js/property_cache.h"

namespace tickorder::js {

/// What a pending promise will queue when it settles.
class Reaction final : public Cell {
 public:
  Reaction(Microtask::Kind kind, JobId job, Cell* target, Value on_fulfilled, Value on_rejected, Reaction* next)
      : kind(kind), job(job), target(target), on_fulfilled(on_fulfilled), on_rejected(on_rejected), next(next) {}

  void trace(Tracer& tracer) const override {
    tracer.scalar(static_cast<uint64_t>(kind));
    tracer.visit(target);
    tracer.visit(on_fulfilled);
    tracer.visit(on_rejected);
    tracer.visit(next);
  }
  bool traces_all_state() const override { return true; }

  Microtask::Kind kind;
  JobId job;
  Cell* target;
  Value on_fulfilled;
  Value on_rejected;
  Reaction* next;
};

namespace {

Reaction* reverse(Reaction* list) {
  Reaction* reversed = nullptr;
  while (list) list = std::exchange(list->next, std::exchange(reversed, list));
  return reversed;
}

Value handler_or_undefined(Value handler) { return is_callable(handler) ? handler : Value(); }

}  // namespace

Promise* Promise::create(Vm& vm) { return create(vm, vm.builtin(kPromisePrototype)); }

Promise* Promise::create(Vm& vm, Object* prototype) {
  auto* promise = vm.make<Promise>(prototype);
  if (vm.observer()) vm.observer()->promise_created(*promise);
  return promise;
}

Result<Value> Promise::constructor(Vm& vm) {
  static constinit ReadCache cache;
  return cache.get(vm, this, "constructor"_key);
}

Result<Promise*> Promise::from(Vm& vm, Value value) {
  auto* promise = as<Promise>(value);
  if (promise && TRY(promise->constructor(vm)) == Value(vm.builtin(kPromise))) return promise;
  promise = create(vm);
  promise->resolve(vm, value);
  return promise;
}

void Promise::resolve(Vm& vm, Value value) { resolve_once(vm, 0, value, false); }
void Promise::reject(Vm& vm, Value reason) { resolve_once(vm, 0, reason, true); }

void Promise::resolve_once(Vm& vm, uint32_t claim, Value value, bool is_rejection) {
  if (claim != m_claims) {
    // Had this call come before the other, the promise would have ended differently.
    vm.note_effect();
    if (vm.observer()) vm.observer()->resolution_ignored(*this, value, is_rejection);
    return;
  }
  ++m_claims;
  is_rejection ? settle(vm, value, true) : follow(vm, value);
}

void Promise::follow(Vm& vm, Value resolution) {
  if (!resolution.is_object()) return settle(vm, resolution, false);
  if (resolution.as_object() == this) {
    return settle(vm, vm.error(kTypeError, "Chaining cycle detected for promise " + describe(vm, this)), true);
  }
  // Promises have a cache of their own, so that they and plain results do not keep displacing each other.
  static constinit ReadCache of_promises, of_others;
  Result<Value> then = (as<Promise>(resolution) ? of_promises : of_others).get(vm, resolution.as_object(), "then"_key);
  if (then.threw()) return settle(vm, vm.take_exception(), true);
  if (!js::is_callable(then.value())) return settle(vm, resolution, false);
  JobId job = vm.observer() ? vm.observer()->adoption_queued(*this, resolution) : 0;
  vm.queue_microtask({Microtask::Kind::AdoptThenable, false, job, this, then.value(), resolution});
}

void Promise::settle(Vm& vm, Value result, bool rejected) {
  m_state = rejected ? State::Rejected : State::Fulfilled;
  m_result = result;
  if (vm.observer()) vm.observer()->promise_settled(*this);
  if (rejected && !m_is_handled) vm.host().promise_rejected_unhandled(*this);
  for (Reaction* reaction = reverse(std::exchange(m_reactions, nullptr)); reaction; reaction = reaction->next) {
    if (vm.observer()) vm.observer()->reaction_queued(reaction->job, *this, false);
    Value handler = rejected ? reaction->on_rejected : reaction->on_fulfilled;
    vm.queue_microtask({reaction->kind, rejected, reaction->job, reaction->target, handler, result});
  }
}

void Promise::add_reaction(Vm& vm, Microtask::Kind kind, Cell* target, Value on_fulfilled, Value on_rejected,
                           JobId job) {
  if (m_state == State::Pending) {
    m_reactions = vm.make<Reaction>(kind, job, target, on_fulfilled, on_rejected, m_reactions);
  } else {
    bool rejected = m_state == State::Rejected;
    if (rejected && !m_is_handled) vm.host().rejection_handled_late(*this);
    if (vm.observer()) vm.observer()->reaction_queued(job, *this, true);
    vm.queue_microtask({kind, rejected, job, target, rejected ? on_rejected : on_fulfilled, m_result});
  }
  m_is_handled = true;
}

void Promise::add_handlers(Vm& vm, Microtask::Kind kind, Cell* target, Promise* derived, Value on_fulfilled,
                           Value on_rejected) {
  on_fulfilled = handler_or_undefined(on_fulfilled);
  on_rejected = handler_or_undefined(on_rejected);
  JobObserver* observer = vm.observer();
  JobId job =
      observer ? observer->reaction_added(PromiseJobKind::Handler, *this, on_fulfilled, on_rejected, derived) : 0;
  add_reaction(vm, kind, target, on_fulfilled, on_rejected, job);
}

Promise* Promise::then(Vm& vm, Value on_fulfilled, Value on_rejected) {
  Promise* derived = create(vm);
  add_handlers(vm, Microtask::Kind::Handler, derived, derived, on_fulfilled, on_rejected);
  return derived;
}

void Promise::then(Vm& vm, Value on_fulfilled, Value on_rejected, Capability& result) {
  add_handlers(vm, Microtask::Kind::ForeignHandler, &result, as<Promise>(result.promise()), on_fulfilled, on_rejected);
}

void Promise::await(Vm& vm, Continuation* continuation, Value function) {
  JobId job = vm.observer() ? vm.observer()->reaction_added(PromiseJobKind::Await, *this, function, {}, nullptr) : 0;
  add_reaction(vm, Microtask::Kind::Resume, continuation, {}, {}, job);
}

void Promise::await_primitive(Vm& vm, Value value, Continuation* continuation, Value function) {
  if (!vm.observer())
    return vm.queue_microtask({.kind = Microtask::Kind::Resume, .target = continuation, .argument = value});
  from(vm, value).value()->await(vm, continuation, function);
}

void Promise::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.scalar(uint64_t{m_claims} << 3 | static_cast<uint64_t>(m_state) << 1 | static_cast<uint64_t>(m_is_handled));
  tracer.visit(m_result);
  tracer.visit(m_reactions);
}

}  // namespace tickorder::js
