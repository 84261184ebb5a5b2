#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

class Promise final : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Promise;
  enum class State : uint8_t { Pending, Fulfilled, Rejected };

  static Promise* create(Vm& vm);
  /// PromiseResolve with the built-in constructor: `value` itself if it is a plain promise.
  static Result<Promise*> from(Vm& vm, Value value);

  /// What its resolve and reject functions do: only the first call of either counts.
  void resolve(Vm& vm, Value value);
  void reject(Vm& vm, Value reason);
  /// PerformPromiseThen with a new built-in promise as the result.
  Promise* then(Vm& vm, Value on_fulfilled, Value on_rejected = {});

  State state() const;
  Value result() const;
  bool is_handled() const;

  /// The JobObserver's own number for this promise.
  uint32_t record = 0;
};

/// `await value` for native code: one of the two functions is called after as many turns as the keyword takes.
Result<> await_value(Vm& vm, Value value, Value on_fulfilled, Value on_rejected);

}  // namespace tickorder::js
