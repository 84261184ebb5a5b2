#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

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
  /// PerformPromiseThen for an await. `function` is the suspended function, for the JobObserver.
  void await(Vm& vm, Continuation* continuation, Value function);
  /// Queues what awaiting a primitive does, and makes no promise for it unless there is a JobObserver to tell.
  static void await_primitive(Vm& vm, Value value, Continuation* continuation, Value function);

  /// PerformPromiseThen in full. Each handler is a function or undefined; `target` is as Microtask describes it.
  void add_reaction(Vm& vm, Microtask::Kind kind, Cell* target, Value on_fulfilled, Value on_rejected, JobId job);
  /// The steps of a resolve function after its test for an earlier call: adopts a thenable, or fulfils.
  void follow(Vm& vm, Value resolution);
  /// FulfillPromise or RejectPromise.
  void settle(Vm& vm, Value result, bool rejected);

  State state() const { return m_state; }
  Value result() const { return m_result; }
  bool is_handled() const { return m_is_handled; }
  void mark_handled() { m_is_handled = true; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  /// The JobObserver's own number for this promise.
  uint32_t record = 0;

 private:
  bool claim(Vm& vm, Value value, bool is_rejection);

  State m_state = State::Pending;
  bool m_is_handled = false;
  /// resolve() or reject() has been called.
  bool m_is_claimed = false;
  Value m_result;
  /// The newest first.
  Reaction* m_reactions = nullptr;
};

/// `await value` for native code: one of the two functions is called after as many turns as the keyword takes.
Result<> await_value(Vm& vm, Value value, Value on_fulfilled, Value on_rejected);

}  // namespace tickorder::js
