#include "model/js/builtins/array_iterator.h"

#include "model/js/builtins/elements.h"
#include "model/js/builtins/typed_array.h"

namespace tickorder::js {
namespace {

Result<Value> values(Vm& vm, const Call& call) {
  return vm.make<ArrayIterator>(vm, TRY(to_object(vm, call.self)), IterationKind::Values);
}

constexpr Member kIteratorMembers[] = {
    method("next", 0, next_of<ArrayIterator>),
    to_string_tag("Array Iterator"),
};

}  // namespace

constinit const Builtin kArrayValues = shared_function("Array.prototype.values", 0, values, kPure);
constinit const Builtin kArrayIteratorPrototype{
    .path = "Array Iterator.prototype", .inherits = &kIteratorPrototype, .members = kIteratorMembers};

Result<Value> NativeIterator::next_result(Vm& vm) {
  Value value = TRY(step(vm));
  return iterator_result(vm, value.is_empty() ? Value() : value, value.is_empty());
}

bool NativeIterator::is_stepped_by(Value next) const { return is_native(next, next_code()); }

ArrayIterator::ArrayIterator(Vm& vm, Object* array_like, IterationKind kind)
    : NativeIterator(vm.builtin(kArrayIteratorPrototype)), m_source(array_like), m_kind(kind) {}

Result<Value> ArrayIterator::step(Vm& vm) {
  if (!m_source) return Value::empty();
  auto* typed = m_source->kind() == ObjectKind::Exotic ? as<TypedArray>(m_source) : nullptr;
  if (typed && typed->buffer()->is_detached()) return detached_error(vm, "Array Iterator.prototype.next");
  Elements source = typed ? Elements(vm, typed) : TRY(Elements::of(vm, m_source));
  if (m_index >= source.length()) {
    m_source = nullptr;
    return Value::empty();
  }
  uint64_t index = m_index++;
  if (m_kind == IterationKind::Keys) return index_value(index);
  Value item = TRY(source.get(index));
  return m_kind == IterationKind::Values ? item : vm.array({index_value(index), item});
}

NativeCode ArrayIterator::next_code() const { return next_of<ArrayIterator>; }

void ArrayIterator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_source);
  tracer.scalar(m_index);
  tracer.scalar(static_cast<uint64_t>(m_kind));
}

}  // namespace tickorder::js
