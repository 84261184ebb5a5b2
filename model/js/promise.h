#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

class Capability;
class Reaction;

class Promise final : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Promise;
  enum class State : uint8_t { Pending, Fulfilled, Rejected };

  explicit Promise(Object* prototype) : Object(prototype, kKind) {}
  static Promise* create(Vm& vm);
  static Promise* create(Vm& vm, Object* prototype);
  /// PromiseResolve with the built-in constructor: `value` itself if it is a plain promise.
  static Result<Promise*> from(Vm& vm, Value value);

  /// What its resolve and reject functions do: only the first call of either counts.
  void resolve(Vm& vm, Value value);
  void reject(Vm& vm, Value reason);
  /// PerformPromiseThen with a new built-in promise as the result.
  Promise* then(Vm& vm, Value on_fulfilled, Value on_rejected = {});
  /// The same with a promise of any constructor as the result.
  void then(Vm& vm, Value on_fulfilled, Value on_rejected, Capability& result);
  /// PerformPromiseThen for an await. `function` is the suspended function, for the JobObserver.
  void await(Vm& vm, Continuation* continuation, Value function);
  /// Queues what awaiting a primitive does, and makes no promise for it unless there is a JobObserver to tell.
  static void await_primitive(Vm& vm, Value value, Continuation* continuation, Value function);

  /// PerformPromiseThen in full. Each handler is a function or undefined; `target` is as Microtask describes it.
  void add_reaction(Vm& vm, Microtask::Kind kind, Cell* target, Value on_fulfilled, Value on_rejected, JobId job);
  /// A call of one of a pair of resolving functions, which was made when claims() was `claim`. The pairs of one promise
  /// take turns, so a count serves as the [[AlreadyResolved]] of them all.
  void resolve_once(Vm& vm, uint32_t claim, Value value, bool is_rejection);
  uint32_t claims() const { return m_claims; }
  /// The steps of a resolve function after its test for an earlier call: adopts a thenable, or fulfils.
  void follow(Vm& vm, Value resolution);
  /// FulfillPromise or RejectPromise.
  void settle(Vm& vm, Value result, bool rejected);

  /// Its `constructor` property.
  Result<Value> constructor(Vm& vm);
  State state() const { return m_state; }
  Value result() const { return m_result; }
  bool is_handled() const { return m_is_handled; }
  void mark_handled() { m_is_handled = true; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  /// The JobObserver's own number for this promise.
  uint32_t record = 0;

 private:
  void add_handlers(Vm& vm, Microtask::Kind kind, Cell* target, Promise* derived, Value on_fulfilled,
                    Value on_rejected);

  uint32_t m_claims : 29 = 0;
  State m_state : 2 = State::Pending;
  bool m_is_handled : 1 = false;
  Value m_result;
  /// The newest first.
  Reaction* m_reactions = nullptr;
};

/// `await value` for native code: one of the two functions is called after as many turns as the keyword takes.
Result<> await_value(Vm& vm, Value value, Value on_fulfilled, Value on_rejected);

}  // namespace tickorder::js
