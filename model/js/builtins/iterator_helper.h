#pragma once

#include "model/js/builtins/array_iterator.h"

namespace tickorder::js {

/// The lazy iterator that map, filter, take, drop, flatMap and Iterator.concat return.
class IteratorHelper final : public NativeIterator {
 public:
  enum class Kind : uint8_t { Map, Filter, Take, Drop, FlatMap, Concat };

  /// `operand` is the callback or the count. For Concat it is an array of each iterable and then its method.
  IteratorHelper(Vm& vm, Kind kind, IteratorRecord source, Value operand);

  Result<Value> step(Vm& vm) override;
  /// What `return` does.
  Result<> close(Vm& vm);
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  enum class State : uint8_t { Fresh, Suspended, Running, Done };

  NativeCode next_code() const override;
  Result<Value> produce(Vm& vm);
  Result<Value> call_operand(Vm& vm, Value item);
  Result<Value> next_taken(Vm& vm);
  Result<Value> next_after_dropping(Vm& vm);
  Result<Value> next_flattened(Vm& vm);
  /// False when there are no more.
  Result<bool> open_inner(Vm& vm);
  Result<> close_sources(Vm& vm);

  IteratorRecord m_source;
  IteratorRecord m_inner;
  Value m_operand;
  uint64_t m_count = 0;
  Kind m_kind;
  State m_state = State::Fresh;
};

/// GetIteratorDirect.
Result<IteratorRecord> get_iterator_direct(Vm& vm, Object* iterator);
/// GetIteratorFlattenable, once the kind of `value` is accepted.
Result<IteratorRecord> get_iterator_flattenable(Vm& vm, Value value, std::string_view caller);
Thrown called_on_non_object(Vm& vm, std::string_view caller);

}  // namespace tickorder::js
