// Array.fromAsync, which the specification writes as an async function. Each of its awaits is one state here.
#include "model/js/builtins/array_methods.h"
#include "model/js/iteration.h"
#include "model/js/promise.h"

namespace tickorder::js::array_methods {
namespace {

class AsyncCollector final : public Cell {
 public:
  AsyncCollector(Promise* promise, Value mapper, Value receiver)
      : m_promise(promise), m_mapper(mapper), m_receiver(receiver) {}

  void start(Vm& vm, Value constructor, Value source) {
    if (open(vm, constructor, source).threw()) fail(vm, vm.take_exception());
  }

  void trace(Tracer& tracer) const override {
    for (const Cell* cell : std::initializer_list<const Cell*>{m_promise, m_target, m_array_like, m_record.iterator}) {
      tracer.visit(cell);
    }
    for (Value value : {m_mapper, m_receiver, m_record.next, m_error}) tracer.visit(value);
    for (uint64_t scalar : {m_count, m_length, static_cast<uint64_t>(m_awaited)}) tracer.scalar(scalar);
  }
  bool traces_all_state() const override { return true; }

 private:
  enum class Awaited : uint8_t { Step, Item, Mapped, Closing };

  Result<> open(Vm& vm, Value constructor, Value source) {
    if (!m_mapper.is_undefined()) TRY(require_callable(vm, m_mapper));
    Value async_method = TRY(get_method(vm, source, "@@asyncIterator"_key));
    Value sync_method = async_method.is_undefined() ? TRY(get_method(vm, source, "@@iterator"_key)) : Value();
    if (async_method.is_undefined() && sync_method.is_undefined()) {
      Elements items = TRY(Elements::of(vm, source));
      m_array_like = items.object();
      m_length = items.length();
      m_target = TRY(construct_array(vm, constructor, m_length)).object();
      return request_item(vm);
    }
    m_target = TRY(construct_array(vm, constructor, std::nullopt)).object();
    m_record = TRY(get_iterator_from_method(vm, source, sync_method.is_undefined() ? async_method : sync_method));
    if (!sync_method.is_undefined()) m_record = TRY(async_from_sync_iterator(vm, m_record));
    return request_item(vm);
  }

  Result<> request_item(Vm& vm) {
    m_awaited = Awaited::Step;
    if (m_record.iterator) return wait(vm, TRY(vm.call(m_record.next, m_record.iterator)), Awaited::Step);
    if (m_count == m_length) return finish(vm);
    return wait(vm, TRY(m_array_like->get(vm, Key::index(m_count))), Awaited::Item);
  }

  Result<> wait(Vm& vm, Value value, Awaited awaited) {
    m_awaited = awaited;
    auto on_fulfilled = [this](Vm& vm, const Call& call) -> Result<Value> {
      if (resume(vm, call[0]).threw()) fail(vm, vm.take_exception());
      return Value();
    };
    auto on_rejected = [this](Vm& vm, const Call& call) -> Result<Value> {
      fail(vm, call[0]);
      return Value();
    };
    return await_value(vm, value, vm.function("fromAsync", 1, on_fulfilled), vm.function("fromAsync", 1, on_rejected));
  }

  Result<> resume(Vm& vm, Value value) {
    if (m_awaited == Awaited::Closing) return vm.raise(m_error);
    if (m_awaited == Awaited::Step) {
      if (!value.is_object()) return vm.type_error("Iterator result Array.fromAsync is not an object");
      if (to_boolean(vm, TRY(get(vm, value, "done"_key)))) return finish(vm);
      value = TRY(get(vm, value, "value"_key));
      m_awaited = Awaited::Item;
    }
    if (m_awaited == Awaited::Item && !m_mapper.is_undefined()) {
      return wait(vm, TRY(vm.call(m_mapper, m_receiver, {value, index_value(m_count)})), Awaited::Mapped);
    }
    TRY(Elements(vm, m_target, 0).define(m_count++, value));
    return request_item(vm);
  }

  Result<> finish(Vm& vm) {
    TRY(Elements(vm, m_target, 0).set_length(m_count));
    m_promise->resolve(vm, m_target);
    return {};
  }

  /// An error that is not the iterator's own closes the iterator first.
  void fail(Vm& vm, Value error) {
    if (m_awaited != Awaited::Closing) m_error = error;
    if (m_record.iterator && (m_awaited == Awaited::Item || m_awaited == Awaited::Mapped)) {
      Result<bool> waits = start_closing(vm);
      if (waits.threw()) {
        vm.take_exception();
      } else if (waits.value()) {
        return;
      }
    }
    m_promise->reject(vm, m_error);
  }

  Result<bool> start_closing(Vm& vm) {
    Value method = TRY(get_method(vm, m_record.iterator, "return"_key));
    if (method.is_undefined()) return false;
    TRY(wait(vm, TRY(vm.call(method, m_record.iterator)), Awaited::Closing));
    return true;
  }

  Promise* m_promise;
  Value m_mapper;
  Value m_receiver;
  Object* m_target = nullptr;
  /// The source is one of these two.
  IteratorRecord m_record;
  Object* m_array_like = nullptr;
  uint64_t m_length = 0;
  uint64_t m_count = 0;
  Awaited m_awaited = Awaited::Step;
  Value m_error;
};

}  // namespace

Result<Value> from_async(Vm& vm, const Call& call) {
  Promise* promise = Promise::create(vm);
  vm.make<AsyncCollector>(promise, call[1], call[2])->start(vm, call.self, call[0]);
  return promise;
}

}  // namespace tickorder::js::array_methods
