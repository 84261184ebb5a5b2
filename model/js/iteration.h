#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

struct IteratorRecord {
  Object* iterator = nullptr;
  Value next;
};

Result<IteratorRecord> get_iterator(Vm& vm, Value iterable);
Result<IteratorRecord> get_iterator_from_method(Vm& vm, Value iterable, Value method);
/// Wraps a synchronous iterator where there is no asynchronous one.
Result<IteratorRecord> get_async_iterator(Vm& vm, Value iterable);
/// CreateAsyncFromSyncIterator.
Result<IteratorRecord> async_from_sync_iterator(Vm& vm, IteratorRecord record);
Result<> require_iterator_result(Vm& vm, Value result);
/// IteratorStepValue: the next value, or Value::empty() at the end.
Result<Value> iterator_step(Vm& vm, const IteratorRecord& record);
Result<> iterator_close(Vm& vm, Object* iterator);
/// Closes it because of the throw in progress, which goes on whatever `return` does.
Thrown iterator_close_throwing(Vm& vm, Object* iterator);
Object* iterator_result(Vm& vm, Value value, bool done);
Result<Values> iterable_to_list(Vm& vm, Value iterable);

/// Calls `body(Value) -> Result<>` for each item, and closes the iterator if it throws.
template <class Body>
Result<> for_each_step(Vm& vm, const IteratorRecord& record, const Body& body) {
  while (true) {
    Value item = TRY(iterator_step(vm, record));
    if (item.is_empty()) return {};
    if (body(item).threw()) return iterator_close_throwing(vm, record.iterator);
  }
}

template <class Body>
Result<> for_each_item(Vm& vm, Value iterable, const Body& body) {
  return for_each_step(vm, TRY(get_iterator(vm, iterable)), body);
}

}  // namespace tickorder::js
