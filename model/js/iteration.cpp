// https://tc39.es/ecma262/#sec-operations-on-iterator-objects
#include "model/js/iteration.h"

#include "model/js/builtins/array_iterator.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/property_cache.h"

namespace tickorder::js {

Result<> require_iterator_result(Vm& vm, Value result) {
  if (is_object(vm, result)) return {};
  return vm.type_error("Iterator result " + describe(vm, result) + " is not an object");
}

Result<IteratorRecord> get_iterator(Vm& vm, Value iterable) {
  Value method = iterable.is_nullish() ? Value() : TRY(get(vm, iterable, "@@iterator"_key));
  if (!is_callable(method)) return not_iterable(vm, iterable);
  return get_iterator_from_method(vm, iterable, method);
}

Result<IteratorRecord> get_iterator_from_method(Vm& vm, Value iterable, Value method) {
  Value iterator = TRY(vm.call(method, iterable));
  if (!is_object(vm, iterator)) return vm.type_error("Result of the Symbol.iterator method is not an object");
  static constinit ReadCache cache;
  Value next = TRY(cache.get(vm, iterator.as_object(), "next"_key));
  return IteratorRecord{iterator.as_object(), next};
}

Result<Value> iterator_step(Vm& vm, const IteratorRecord& record) {
  vm.spend(1);
  if (as<NativeFunction>(record.next)) {
    auto* native = as<NativeIterator>(record.iterator);
    if (native && native->is_stepped_by(record.next)) return native->step(vm);
  }
  Value result = TRY(vm.call(record.next, record.iterator));
  TRY(require_iterator_result(vm, result));
  static constinit ReadCache done, value;
  if (to_boolean(vm, TRY(done.get(vm, result.as_object(), "done"_key)))) return Value::empty();
  return value.get(vm, result.as_object(), "value"_key);
}

Result<> iterator_close(Vm& vm, Object* iterator) {
  Value method = TRY(get_method(vm, iterator, "return"_key));
  if (method.is_undefined()) return {};
  return require_iterator_result(vm, TRY(vm.call(method, iterator)));
}

Thrown iterator_close_throwing(Vm& vm, Object* iterator) {
  Site site = vm.throw_site();
  Value exception = vm.take_exception();
  static_cast<void>(iterator_close(vm, iterator));
  return vm.raise_from(exception, site);
}

Object* iterator_result(Vm& vm, Value value, bool done) {
  static constinit WriteCache value_cache, done_cache;
  Object* result = vm.object();
  static_cast<void>(value_cache.define(vm, result, "value"_key, value));
  static_cast<void>(done_cache.define(vm, result, "done"_key, Value::boolean(done)));
  return result;
}

Result<Values> iterable_to_list(Vm& vm, Value iterable) {
  Values list;
  TRY(for_each_item(vm, iterable, [&](Value item) -> Result<> {
    vm.account(sizeof item);
    list.push_back(item);
    return {};
  }));
  return list;
}

}  // namespace tickorder::js
