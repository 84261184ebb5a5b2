// https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects

#include "model/js/interpreter/generator.h"
#include "model/js/interpreter/messages.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/promise.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using analyzer::Resumption;

/// Waits for an item, and then settles the promise of the call that asked for it.
class Unwrapping final : public Continuation {
 public:
  /// `to_close` is the iterator that a rejection may close, or null.
  Unwrapping(Promise* promise, Object* to_close, bool done) : m_done(done), m_promise(promise), m_to_close(to_close) {}

  void resume(Vm& vm, Value value, bool rejected) override {
    if (!rejected) return m_promise->resolve(vm, iterator_result(vm, value, m_done));
    bool closes = m_to_close && vm.has(differences::kRejectionClosesSyncIterator);
    if (closes && iterator_close(vm, m_to_close).threw()) vm.take_exception();
    m_promise->reject(vm, value);
  }

  void trace(Tracer& tracer) const override {
    tracer.scalar(m_done);
    tracer.visit(m_promise);
    tracer.visit(m_to_close);
  }
  bool traces_all_state() const override { return true; }

 private:
  bool m_done;
  Promise* m_promise;
  Object* m_to_close;
};

class AsyncFromSyncIterator final : public Object {
 public:
  AsyncFromSyncIterator(Object* prototype, IteratorRecord inner) : Object(prototype), m_inner(inner) {}

  /// Passes the call on. If this throws, `promise` is to be rejected.
  Result<> forward(Vm& vm, Resumption how, const Call& call, Promise* promise) const {
    Value method = how == Resumption::Next
                       ? m_inner.next
                       : TRY(get_method(vm, m_inner.iterator, how == Resumption::Return ? "return"_key : "throw"_key));
    if (how != Resumption::Next && method.is_undefined()) return without_method(vm, how, call[0], promise);

    Value result = TRY(vm.call(method, m_inner.iterator, call.arguments));
    TRY(require_iterator_result(vm, result));
    Interpreter& interpreter = vm.interpreter();
    bool done = to_boolean(vm, TRY(interpreter.result_done.get(vm, result.as_object(), "done"_key)));
    Value value = TRY(interpreter.result_value.get(vm, result.as_object(), "value"_key));
    auto* unwrapping =
        vm.make<Unwrapping>(promise, done || how == Resumption::Return ? nullptr : m_inner.iterator, done);
    if (await_then(vm, value, unwrapping, {}).threw()) unwrapping->resume(vm, vm.take_exception(), true);
    return {};
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_inner.iterator);
    tracer.visit(m_inner.next);
  }
  bool traces_all_state() const override { return true; }

 private:
  Result<> without_method(Vm& vm, Resumption how, Value value, Promise* promise) const {
    if (how == Resumption::Return) {
      promise->resolve(vm, iterator_result(vm, value, true));
      return {};
    }
    if (!vm.has(differences::kRejectionClosesSyncIterator)) return vm.raise(value);
    TRY(iterator_close(vm, m_inner.iterator));
    return vm.type_error("The iterator does not provide a 'throw' method.");
  }

  IteratorRecord m_inner;
};

/// No snippet can reach these methods, so `this` is always right.
template <Resumption How>
Result<Value> forward(Vm& vm, const Call& call) {
  Promise* promise = Promise::create(vm);
  if (static_cast<AsyncFromSyncIterator*>(call.self.as_object())->forward(vm, How, call, promise).threw()) {
    promise->reject(vm, vm.take_exception());
  }
  return promise;
}

constexpr Member kMembers[] = {
    method("next", 1, forward<Resumption::Next>, kTakesUnknowns),
    method("return", 1, forward<Resumption::Return>, kTakesUnknowns),
    method("throw", 1, forward<Resumption::Throw>, kTakesUnknowns),
};
constinit const Builtin kPrototype{
    .path = "Async-from-Sync Iterator.prototype", .inherits = &kAsyncIteratorPrototype, .members = kMembers};

}  // namespace

Result<IteratorRecord> async_from_sync_iterator(Vm& vm, IteratorRecord record) {
  Object* wrapper = vm.make<AsyncFromSyncIterator>(vm.builtin(kPrototype), record);
  return IteratorRecord{wrapper, TRY(wrapper->get(vm, "next"_key))};
}

Result<std::optional<IteratorRecord>> find_async_iterator(Vm& vm, Value iterable) {
  if (iterable.is_nullish()) return std::optional<IteratorRecord>();
  Value method = TRY(get(vm, iterable, "@@asyncIterator"_key));
  bool is_synchronous = method.is_nullish();
  if (is_synchronous) method = TRY(get(vm, iterable, "@@iterator"_key));
  if (!is_callable(method)) return std::optional<IteratorRecord>();
  IteratorRecord record = TRY(get_iterator_from_method(vm, iterable, method));
  if (!is_synchronous) return record;
  return TRY(async_from_sync_iterator(vm, record));
}

Result<IteratorRecord> get_async_iterator(Vm& vm, Value iterable) {
  std::optional<IteratorRecord> record = TRY(find_async_iterator(vm, iterable));
  if (!record) return vm.type_error(describe(vm, iterable) + " is not async iterable");
  return *record;
}

}  // namespace tickorder::js
