#include <fmt/core.h>

#include <cmath>

#include "model/js/builtins/iterator_helper.h"
#include "model/js/builtins/natives.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using enum IteratorHelper::Kind;

Result<Value> construct(Vm& vm, const Call& call) {
  TRY(require_new(vm, call));
  if (call.new_target == call.callee) return vm.type_error("Abstract class Iterator not directly constructable");
  return vm.object(TRY(prototype_for(vm, call.new_target, kIteratorPrototype)));
}

std::string caller_name(const Call& call) { return fmt::format("Iterator.prototype.{}", method_name(call)); }

/// Closes the receiver, because its method's argument has just been rejected.
Thrown reject_argument(Vm& vm, const Call& call) {
  if (!vm.has(differences::kBadArgumentClosesIterator)) return {};
  return iterator_close_throwing(vm, call.self.as_object());
}

/// The receiver of a method that takes a callback.
Result<IteratorRecord> open_with_callback(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return called_on_non_object(vm, caller_name(call));
  if (!is_callable(call[0])) {
    bool names_value = vm.has(differences::kBadArgumentClosesIterator);
    if (require_callable(vm, names_value ? call[0] : vm.string(caller_name(call))).threw()) {
      return reject_argument(vm, call);
    }
  }
  return get_iterator_direct(vm, call.self.as_object());
}

template <IteratorHelper::Kind Kind>
Result<Value> with_callback(Vm& vm, const Call& call) {
  return vm.make<IteratorHelper>(vm, Kind, TRY(open_with_callback(vm, call)), call[0]);
}

Result<double> to_count(Vm& vm, Value value) {
  double count = std::trunc(TRY(to_number(vm, value)));
  if (count >= 0) return count;
  return vm.range_error(describe(vm, value) + " must be positive");
}

template <IteratorHelper::Kind Kind>
Result<Value> with_count(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return called_on_non_object(vm, caller_name(call));
  Result<double> count = to_count(vm, call[0]);
  if (count.threw()) return reject_argument(vm, call);
  IteratorRecord source = TRY(get_iterator_direct(vm, call.self.as_object()));
  return vm.make<IteratorHelper>(vm, Kind, source, Value::number(count.value()));
}

Result<Value> reduce(Vm& vm, const Call& call) {
  IteratorRecord source = TRY(open_with_callback(vm, call));
  uint64_t index = call.size() > 1 ? 0 : 1;
  Value total = call.size() > 1 ? call[1] : TRY(iterator_step(vm, source));
  if (total.is_empty()) return vm.type_error("Reduce of a done iterator with no initial value");
  TRY(for_each_step(vm, source, [&](Value item) -> Result<Value> {
    return total = TRY(vm.call(call[0], {}, {total, item, index_value(index++)}));
  }));
  return total;
}

Result<Value> to_array(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return called_on_non_object(vm, caller_name(call));
  IteratorRecord source = TRY(get_iterator_direct(vm, call.self.as_object()));
  Array* items = vm.array();
  for (Value item; !(item = TRY(iterator_step(vm, source))).is_empty();) items->push(vm, item);
  return items;
}

/// The first item for which the callback's answer is `wanted`, or Value::empty(). With none wanted, it visits them all.
Result<Value> search(Vm& vm, const Call& call, std::optional<bool> wanted) {
  IteratorRecord source = TRY(open_with_callback(vm, call));
  for (uint64_t index = 0;; ++index) {
    Value item = TRY(iterator_step(vm, source));
    if (item.is_empty()) return item;
    Result<Value> answer = vm.call(call[0], {}, {item, index_value(index)});
    if (answer.threw()) return iterator_close_throwing(vm, source.iterator);
    if (wanted && to_boolean(vm, answer.value()) == *wanted) {
      TRY(iterator_close(vm, source.iterator));
      return item;
    }
  }
}

Result<Value> for_each(Vm& vm, const Call& call) {
  TRY(search(vm, call, std::nullopt));
  return Value();
}

Result<Value> some(Vm& vm, const Call& call) { return Value::boolean(!TRY(search(vm, call, true)).is_empty()); }

Result<Value> every(Vm& vm, const Call& call) { return Value::boolean(TRY(search(vm, call, false)).is_empty()); }

Result<Value> find(Vm& vm, const Call& call) {
  Value item = TRY(search(vm, call, true));
  return item.is_empty() ? Value() : item;
}

/// What Iterator.from gives for an iterator that lacks the helpers.
class WrappedIterator final : public Object {
 public:
  WrappedIterator(Object* prototype, IteratorRecord source) : Object(prototype), m_source(source) {}

  static Result<Value> next(Vm& vm, const Call& call) {
    IteratorRecord source = TRY(self_as<WrappedIterator>(vm, call))->m_source;
    return vm.call(source.next, source.iterator);
  }

  static Result<Value> close(Vm& vm, const Call& call) {
    Object* iterator = TRY(self_as<WrappedIterator>(vm, call))->m_source.iterator;
    Value method = TRY(get_method(vm, iterator, "return"_key));
    if (method.is_undefined()) return iterator_result(vm, {}, true);
    return vm.call(method, iterator);
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_source.iterator);
    tracer.visit(m_source.next);
  }
  bool traces_all_state() const override { return true; }

 private:
  IteratorRecord m_source;
};

constexpr Member kWrapperMethods[] = {method("next", 0, WrappedIterator::next),
                                      method("return", 0, WrappedIterator::close)};
constinit const Builtin kWrapperPrototype{
    .path = "%WrapForValidIteratorPrototype%", .inherits = &kIteratorPrototype, .members = kWrapperMethods};

Result<Value> from(Vm& vm, const Call& call) {
  if (!call[0].is_object() && !call[0].is_string()) return called_on_non_object(vm, "Iterator.from");
  IteratorRecord source = TRY(get_iterator_flattenable(vm, call[0], "Iterator.from"));
  for (Object* link = source.iterator; (link = TRY(link->get_prototype_of(vm))); vm.spend(1)) {
    if (link == vm.builtin(kIteratorPrototype)) return source.iterator;
  }
  return vm.make<WrappedIterator>(vm.builtin(kWrapperPrototype), source);
}

Result<Value> concat(Vm& vm, const Call& call) {
  Array* sources = vm.array();
  for (Value iterable : call.arguments) {
    if (!iterable.is_object()) return called_on_non_object(vm, "Iterator.concat");
    Value method = TRY(get_method(vm, iterable, "@@iterator"_key));
    if (method.is_undefined()) return vm.type_error(describe(vm, iterable) + " is not iterable");
    sources->push(vm, iterable);
    sources->push(vm, method);
  }
  return vm.make<IteratorHelper>(vm, Concat, IteratorRecord{}, sources);
}

/// SetterThatIgnoresPrototypeProperties.
template <Literal Name>
Result<Value> set_on_instance(Vm& vm, const Call& call) {
  Key key = operator""_key<Name>();
  if (!call.self.is_object() || call.self == vm.builtin(kIteratorPrototype))
    return assignment_failed(vm, call.self, key);
  Object* self = call.self.as_object();
  TRY(TRY(has_own_property(vm, self, key)) ? self->set(vm, key, call[0])
                                           : create_data_property(vm, self, key, call[0]));
  return Value();
}

Result<Value> get_constructor(Vm& vm, const Call&) {
  return vm.builtin(vm.has(differences::kIteratorClass) ? kIterator : kObject);
}

Result<Value> get_tag(Vm& vm, const Call&) {
  return vm.has(differences::kIteratorClass) ? vm.string(u"Iterator") : Value();
}

constexpr Member kStatics[] = {method("from", 1, from), method("concat", 0, concat)};

constexpr Member kMethods[] = {
    accessor("constructor", get_constructor, set_on_instance<"constructor">),
    method("reduce", 1, reduce, kTakesUnknowns),
    method("toArray", 0, to_array),
    method("forEach", 1, for_each),
    method("some", 1, some),
    method("every", 1, every),
    method("find", 1, find),
    method("map", 1, with_callback<Map>, kPure),
    method("filter", 1, with_callback<Filter>, kPure),
    method("take", 1, with_count<Take>, kPure),
    method("drop", 1, with_count<Drop>, kPure),
    method("flatMap", 1, with_callback<FlatMap>, kPure),
    method("@@iterator", 0, return_self, kPure),
    accessor("@@toStringTag", get_tag, set_on_instance<"@@toStringTag">),
};

}  // namespace

constinit const Builtin kIteratorPrototype{.path = "Iterator.prototype", .members = kMethods};
constinit const Builtin kIterator{
    .path = "Iterator", .members = kStatics, .code = construct, .traits = kPure, .prototype = &kIteratorPrototype};

}  // namespace tickorder::js
