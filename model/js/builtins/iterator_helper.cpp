#include "model/js/builtins/iterator_helper.h"

#include <fmt/core.h>

#include "model/js/builtins/natives.h"

namespace tickorder::js {
namespace {

Thrown already_running(Vm& vm) { return vm.type_error("Generator is already running"); }

Result<Value> helper_return(Vm& vm, const Call& call) {
  TRY(TRY(self_as<IteratorHelper>(vm, call))->close(vm));
  return iterator_result(vm, {}, true);
}

constexpr Member kMethods[] = {
    method("next", 0, next_of<IteratorHelper>),
    method("return", 0, helper_return),
    to_string_tag("Iterator Helper"),
};
constinit const Builtin kHelperPrototype{
    .path = "Iterator Helper.prototype", .inherits = &kIteratorPrototype, .members = kMethods};

}  // namespace

Thrown called_on_non_object(Vm& vm, std::string_view caller) {
  return vm.type_error(fmt::format("{} called on non-object", caller));
}

Result<IteratorRecord> get_iterator_direct(Vm& vm, Object* iterator) {
  return IteratorRecord{iterator, TRY(iterator->get(vm, "next"_key))};
}

Result<IteratorRecord> get_iterator_flattenable(Vm& vm, Value value, std::string_view caller) {
  Value method = TRY(get_method(vm, value, "@@iterator"_key));
  Value iterator = method.is_undefined() ? value : TRY(vm.call(method, value));
  if (!iterator.is_object()) return called_on_non_object(vm, caller);
  return get_iterator_direct(vm, iterator.as_object());
}

IteratorHelper::IteratorHelper(Vm& vm, Kind kind, IteratorRecord source, Value operand)
    : NativeIterator(vm.builtin(kHelperPrototype)), m_source(source), m_operand(operand), m_kind(kind) {}

NativeCode IteratorHelper::next_code() const { return next_of<IteratorHelper>; }

Result<Value> IteratorHelper::step(Vm& vm) {
  if (m_state == State::Running) return already_running(vm);
  if (m_state == State::Done) return Value::empty();
  TRY(vm.check_stack());
  m_state = State::Running;
  Result<Value> item = produce(vm);
  m_state = item.threw() || item.value().is_empty() ? State::Done : State::Suspended;
  return item;
}

Result<Value> IteratorHelper::produce(Vm& vm) {
  if (m_kind == Kind::Take) return next_taken(vm);
  if (m_kind == Kind::Drop) return next_after_dropping(vm);
  if (m_kind == Kind::FlatMap || m_kind == Kind::Concat) return next_flattened(vm);
  while (true) {
    Value item = TRY(iterator_step(vm, m_source));
    if (item.is_empty()) return item;
    Value answer = TRY(call_operand(vm, item));
    if (m_kind == Kind::Map) return answer;
    if (to_boolean(vm, answer)) return item;
  }
}

Result<Value> IteratorHelper::call_operand(Vm& vm, Value item) {
  Result<Value> answer = vm.call(m_operand, {}, {item, index_value(m_count++)});
  if (answer.threw()) return iterator_close_throwing(vm, m_source.iterator);
  return answer;
}

Result<Value> IteratorHelper::next_taken(Vm& vm) {
  if (static_cast<double>(m_count++) < m_operand.as_number()) return iterator_step(vm, m_source);
  TRY(iterator_close(vm, m_source.iterator));
  return Value::empty();
}

Result<Value> IteratorHelper::next_after_dropping(Vm& vm) {
  // A dropped result's `value` is never read.
  for (; static_cast<double>(m_count) < m_operand.as_number(); ++m_count) {
    Value result = TRY(vm.call(m_source.next, m_source.iterator));
    if (!result.is_object())
      return vm.type_error(fmt::format("Iterator result {} is not an object", describe(vm, result)));
    if (to_boolean(vm, TRY(js::get(vm, result, "done"_key)))) return Value::empty();
  }
  return iterator_step(vm, m_source);
}

Result<Value> IteratorHelper::next_flattened(Vm& vm) {
  while (m_inner.iterator || TRY(open_inner(vm))) {
    Result<Value> item = iterator_step(vm, m_inner);
    if (item.threw() && m_source.iterator) return iterator_close_throwing(vm, m_source.iterator);
    if (item.threw() || !item.value().is_empty()) return item;
    m_inner = {};
  }
  return Value::empty();
}

Result<bool> IteratorHelper::open_inner(Vm& vm) {
  if (m_kind == Kind::Concat) {
    std::span<Value> rest = as<Array>(m_operand)->elements().subspan(2 * m_count++);
    if (rest.empty()) return false;
    m_inner = TRY(get_iterator_from_method(vm, rest[0], rest[1]));
    return true;
  }
  Value item = TRY(iterator_step(vm, m_source));
  if (item.is_empty()) return false;
  Value mapped = TRY(call_operand(vm, item));
  constexpr std::string_view kCaller = "Iterator.prototype.flatMap";
  Result<IteratorRecord> inner =
      mapped.is_object() ? get_iterator_flattenable(vm, mapped, kCaller) : called_on_non_object(vm, kCaller);
  if (inner.threw()) return iterator_close_throwing(vm, m_source.iterator);
  m_inner = inner.value();
  return true;
}

Result<> IteratorHelper::close(Vm& vm) {
  if (m_state == State::Running) return already_running(vm);
  if (m_state == State::Done) return {};
  m_state = m_state == State::Fresh ? State::Done : State::Running;
  Result<> closed = close_sources(vm);
  m_state = State::Done;
  return closed;
}

Result<> IteratorHelper::close_sources(Vm& vm) {
  bool threw = m_inner.iterator && iterator_close(vm, m_inner.iterator).threw();
  if (m_source.iterator) {
    return threw ? iterator_close_throwing(vm, m_source.iterator) : iterator_close(vm, m_source.iterator);
  }
  return threw ? Thrown{} : Result<>();
}

void IteratorHelper::trace(Tracer& tracer) const {
  Object::trace(tracer);
  for (const IteratorRecord& record : {m_source, m_inner}) {
    tracer.visit(record.iterator);
    tracer.visit(record.next);
  }
  tracer.visit(m_operand);
  for (uint64_t scalar : {m_count, static_cast<uint64_t>(m_kind), static_cast<uint64_t>(m_state)})
    tracer.scalar(scalar);
}

}  // namespace tickorder::js
