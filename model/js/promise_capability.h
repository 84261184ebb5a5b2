#pragma once

#include "model/js/promise.h"

/// What the promise built-ins share.
namespace tickorder::js {

inline constexpr uint8_t kPromiseTraits = kPure | kTakesUnknowns;

/// A promise of any constructor, with the means to settle it.
class Capability final : public Cell {
 public:
  /// NewPromiseCapability.
  static Result<Capability*> create(Vm& vm, Value constructor);

  Object* promise() const { return m_promise; }
  /// Whether the built-in constructor made it.
  bool is_plain() const { return m_is_plain; }
  /// Calls its resolve or reject function.
  Result<Value> settle(Vm& vm, Value value, bool is_rejection);
  /// That function itself. A built-in promise's is made, with `traits`, when it is first asked for.
  Value function(Vm& vm, bool is_rejection, int traits = kPromiseTraits);
  /// IfAbruptRejectPromise: rejects with the throw in progress, and gives the promise.
  Result<Value> reject_with_exception(Vm& vm);

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  bool m_is_plain = false;
  Object* m_promise = nullptr;
  Value m_resolve;
  Value m_reject;
};

/// One half of CreateResolvingFunctions. See Promise::resolve_once for `claim`.
Value resolving_function(Vm& vm, Promise* promise, uint32_t claim, bool is_rejection, int traits = kPromiseTraits);
/// Whether the promise that its built-in `then` makes is a built-in one, with no code run to find that out.
bool has_plain_species(Vm& vm, Promise& promise);
/// `value`, if it is a promise and nothing can tell whether `then` is really called on it: not even a JobObserver.
Promise* quiet_promise(Vm& vm, Value value, Value then);
/// The value's `then` property.
Result<Value> get_then(Vm& vm, Value value);
/// PromiseResolve.
Result<Value> promise_resolve(Vm& vm, Object* constructor, Value value);

Result<Value> promise_then(Vm& vm, const Call& call);
Result<Value> promise_static_resolve(Vm& vm, const Call& call);
Result<Value> promise_all(Vm& vm, const Call& call);
Result<Value> promise_all_settled(Vm& vm, const Call& call);
Result<Value> promise_any(Vm& vm, const Call& call);
Result<Value> promise_race(Vm& vm, const Call& call);

}  // namespace tickorder::js
