#pragma once

#include "model/js/iteration.h"
#include "model/js/operations.h"

namespace tickorder::js {

enum class IterationKind : uint8_t { Keys, Values, Entries };

/// A built-in iterator that can step without making a result object.
class NativeIterator : public Object {
 public:
  using Object::Object;

  /// The next value, or Value::empty() at the end.
  virtual Result<Value> step(Vm& vm) = 0;
  /// What `next` returns.
  Result<Value> next_result(Vm& vm);
  /// Whether calling `next` on this iterator is the same as step(), so that a loop may skip the call.
  bool is_stepped_by(Value next) const;

 protected:
  /// The code of its prototype's `next`.
  virtual NativeCode next_code() const = 0;
};

/// The `next` method of the NativeIterator T.
template <class T>
Result<Value> next_of(Vm& vm, const Call& call) {
  return TRY(self_as<T>(vm, call))->next_result(vm);
}

class ArrayIterator final : public NativeIterator {
 public:
  ArrayIterator(Vm& vm, Object* array_like, IterationKind kind);

  Result<Value> step(Vm& vm) override;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  NativeCode next_code() const override;

  /// Null once it has ended.
  Object* m_source;
  uint64_t m_index = 0;
  IterationKind m_kind;
};

/// The original Array.prototype.values, which is also the `[Symbol.iterator]` of arrays and of `arguments`.
extern const Builtin kArrayValues;

}  // namespace tickorder::js
