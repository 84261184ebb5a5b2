// An iterator takes two registers. The first is undefined once it has ended. The second says how to step it: an index,
// when the first is an array and no iterator was made; kGenerator or kNative; or else it is the `next` method.

#include <vector>

#include "model/js/builtins/array_iterator.h"
#include "model/js/interpreter/generator.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/messages.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"
#include "model/js/iteration.h"

namespace tickorder::js::ops {
namespace {

using analyzer::Iteration;

constexpr Value kGenerator = Value::boolean(false);
constexpr Value kNative = Value::boolean(true);

Result<Value> iterator_method_of(Vm& vm, Value iterable) {
  if (iterable.is_object()) return vm.interpreter().iterator_method.get(vm, iterable.as_object(), "@@iterator"_key);
  return iterable.is_nullish() ? Value() : get(vm, iterable, "@@iterator"_key);
}

/// Whether no code could tell that an array's iterator was never made.
bool has_plain_array_iterators(Vm& vm) {
  Object* prototype = vm.builtin(kArrayIteratorPrototype);
  const Value* next = vm.interpreter().iterator_next.find(vm, prototype, "next"_key);
  const Value* close = vm.interpreter().iterator_return.find(vm, prototype, "return"_key);
  auto* native = next ? as<NativeFunction>(*next) : nullptr;
  return native && native->code() == next_of<ArrayIterator> && ReadCache::is_absent(close);
}

Value stepper_of(const IteratorRecord& record) {
  if (Generator::is_stepped_by(record.iterator, record.next)) return kGenerator;
  if (auto* native = as<NativeIterator>(record.iterator); native && native->is_stepped_by(record.next)) return kNative;
  return record.next.is_object() ? record.next : Value();
}

Result<Value> advance(Vm& vm, Value* iterator) {
  Object* source = iterator[0].as_object();
  if (iterator[1] == kGenerator) return static_cast<Generator*>(source)->step(vm);
  if (iterator[1] == kNative) return static_cast<NativeIterator*>(source)->step(vm);
  if (!iterator[1].is_int()) return iterator_step(vm, {source, iterator[1]});
  int32_t index = iterator[1].as_int();
  if (static_cast<uint32_t>(index) >= static_cast<Array*>(source)->length()) return Value::empty();
  iterator[1] = Value::integer(index + 1);
  return source->get(vm, Key::index(index));
}

Result<> open_async_iterator(Vm& vm, Frame& frame) {
  std::optional<IteratorRecord> record = TRY(find_async_iterator(vm, frame.b()));
  if (!record) return not_iterable(vm, frame, frame.b());
  frame.a() = record->iterator;
  (&frame.a())[1] = record->next;
  return {};
}

/// The keys that a `for in` has still to visit.
class KeyList final : public Cell {
 public:
  KeyList(Object* object, std::vector<Key> keys) : m_object(object), m_keys(std::move(keys)) {}

  /// Skips those that have been deleted meanwhile.
  Result<Value> next(Vm& vm) {
    while (m_position < m_keys.size()) {
      Key key = m_keys[m_position++];
      if (m_object->kind() == ObjectKind::Proxy || TRY(m_object->has_property(vm, key))) return to_value(vm, key);
    }
    return Value();
  }

  void trace(Tracer& tracer) const override {
    tracer.visit(m_object);
    for (size_t i = m_position; i < m_keys.size() && tracer.wants_scalars(); ++i) m_keys[i].trace(tracer);
  }
  bool traces_all_state() const override { return true; }
  size_t owned_bytes() const override { return m_keys.size() * sizeof(Key); }

 private:
  Object* m_object;
  std::vector<Key> m_keys;
  size_t m_position = 0;
};

}  // namespace

Result<> open_iterator(Vm& vm, Frame& frame) {
  auto use = static_cast<Iteration>(frame.flag());
  if (use == Iteration::Async) return open_async_iterator(vm, frame);
  Value iterable = frame.b();
  Value* iterator = &frame.a();
  Value method = TRY(iterator_method_of(vm, iterable));
  if (!is_callable(method)) return not_iterable(vm, frame, iterable);
  if (use != Iteration::Delegate && as<Array>(iterable) && method == vm.builtin(kArrayValues) &&
      has_plain_array_iterators(vm)) {
    iterator[0] = iterable;
    iterator[1] = Value::integer(0);
    return {};
  }
  IteratorRecord record = TRY(get_iterator_from_method(vm, iterable, method));
  iterator[0] = record.iterator;
  iterator[1] = use == Iteration::Delegate ? record.next : stepper_of(record);
  return {};
}

Result<Value> step(Vm& vm, Value* iterator) {
  if (iterator[0].is_undefined()) return Value::empty();
  Result<Value> item = advance(vm, iterator);
  if (item.threw() || item.value().is_empty()) iterator[0] = iterator[1] = Value();
  return item;
}

Result<> append_all(Vm& vm, Frame& frame) {
  while (true) {
    Value item = TRY(step(vm, &frame.b()));
    if (item.is_empty()) return {};
    vm.spend(1);
    as<Array>(frame.a())->push(vm, item);
  }
}

Result<> close_iterator(Vm& vm, Frame& frame) {
  Value* iterator = &frame.a();
  if (iterator[0].is_undefined() || iterator[1].is_int()) return {};
  if (!frame.flag()) return iterator_close(vm, iterator[0].as_object());
  Site site = vm.throw_site();
  static_cast<void>(iterator_close(vm, iterator[0].as_object()));
  static_cast<void>(vm.raise_from({}, site));
  return {};
}

Result<> check_iterator_result(Vm& vm, Frame& frame) { return require_iterator_result(vm, frame.a()); }

Result<> list_keys(Vm& vm, Frame& frame) {
  Object* object = frame.b().is_nullish() ? nullptr : TRY(to_object(vm, frame.b()));
  auto* keys = vm.make<KeyList>(object, object ? TRY(for_in_keys(vm, object)) : std::vector<Key>());
  vm.account(keys->owned_bytes());
  frame.a() = Value::internal(keys);
  return {};
}

Result<> next_key(Vm& vm, Frame& frame) {
  frame.a() = TRY(static_cast<KeyList*>(frame.b().as_cell())->next(vm));
  return {};
}

}  // namespace tickorder::js::ops
