#include <algorithm>

#include "model/js/builtins/array_iterator.h"
#include "model/js/builtins/array_methods.h"
#include "model/js/iteration.h"
#include "model/js/rooted_call.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using namespace array_methods;

Result<Value> construct(Vm& vm, const Call& call) {
  Object* prototype = TRY(prototype_for(vm, call.new_target, kArrayPrototype));
  Object* array = nullptr;
  if (call.size() == 1 && type_of(call[0]) == "number") {
    double length = TRY(to_number(vm, call[0]));
    if (length != static_cast<uint32_t>(wrap_to_int32(length))) return vm.range_error("Invalid array length");
    array = TRY(Elements::create(vm, static_cast<uint32_t>(length))).object();
  } else {
    array = vm.array(call.arguments);
  }
  if (prototype != array->prototype()) TRY(array->set_prototype_of(vm, prototype));
  return array;
}

Result<Value> array_is_array(Vm& vm, const Call& call) { return Value::boolean(TRY(is_array(vm, call[0]))); }

Result<Value> of(Vm& vm, const Call& call) {
  Elements result = TRY(construct_array(vm, call.self, call.size()));
  for (size_t i = 0; i < call.size(); ++i) TRY(result.define(i, call[i]));
  TRY(result.set_length(call.size()));
  return result.object();
}

Result<Value> from(Vm& vm, const Call& call) {
  Value mapper = call[1];
  if (!mapper.is_undefined()) TRY(require_callable(vm, mapper));
  if (call[0].is_nullish() && vm.has(differences::kOldErrorMessages)) TRY(to_object(vm, call[0]));
  if (call[0].is_nullish()) return not_iterable(vm, call[0]);
  Value method = TRY(get(vm, call[0], "@@iterator"_key));
  if (!method.is_nullish() && !is_callable(method)) return unworded_type_error(vm);
  uint64_t count = 0;
  auto add = [&](RootedCall& rooted, const Elements& result, Value item) -> Result<> {
    if (!mapper.is_undefined()) item = TRY(rooted.call(mapper, call[2], {item, index_value(count)}));
    return result.define(count++, item);
  };
  std::optional<Elements> result;
  if (method.is_nullish()) {
    Elements source = TRY(Elements::of(vm, call[0]));
    result = TRY(construct_array(vm, call.self, source.length()));
    RootedCall rooted(vm, call, {result->object(), source.object()});
    while (count < source.length()) TRY(add(rooted, *result, TRY(source.get(count))));
  } else {
    result = TRY(construct_array(vm, call.self, std::nullopt));
    IteratorRecord record = TRY(get_iterator_from_method(vm, call[0], method));
    RootedCall rooted(vm, call, {result->object(), record.iterator, record.next});
    TRY(for_each_step(vm, record, [&](Value item) { return add(rooted, *result, item); }));
  }
  TRY(result->set_length(count));
  return result->object();
}

/// How V8 words the TypeError for a missing receiver.
enum class Nullish : uint8_t { Unnamed, Named };

template <Method* Body, Nullish Wording = Nullish::Unnamed>
Result<Value> on_array(Vm& vm, const Call& call) {
  if (Wording == Nullish::Named) TRY(require_receiver(vm, call, "Array"));
  return Body(vm, call, TRY(Elements::of(vm, call.self)));
}

/// The comparator is checked before the receiver is read.
template <Method* Body>
Result<Value> sorting(Vm& vm, const Call& call) {
  TRY(check_comparator(vm, call[0]));
  return on_array<Body>(vm, call);
}

/// The methods of a stack and a queue, which go straight to a dense array's ends.
Result<Value> quick_push(Vm& vm, const Call& call) {
  auto* array = as<Array>(call.self);
  if (!array || call.size() != 1 || !array->is_dense(vm)) return on_array<push>(vm, call);
  array->push(vm, call.arguments[0]);
  return index_value(array->length());
}

template <bool First>
Result<Value> quick_remove(Vm& vm, const Call& call) {
  auto* array = as<Array>(call.self);
  if (!array || array->length() == 0 || !array->is_dense(vm)) return on_array<(First ? shift : pop)>(vm, call);
  Value item = First ? array->elements().front() : array->elements().back();
  First ? array->drop_first() : array->resize(vm, array->length() - 1);
  return item.is_empty() ? Value() : item;
}

Result<Value> checked_concat(Vm& vm, const Call& call) {
  TRY(require_receiver(vm, call, "Array"));
  return concat(vm, call);
}

template <IterationKind Kind>
Result<Value> iterate(Vm& vm, const Call& call) {
  return vm.make<ArrayIterator>(vm, TRY(to_object(vm, call.self)), Kind);
}

Result<Value> array_to_string(Vm& vm, const Call& call) {
  Object* self = TRY(to_object(vm, call.self));
  Value joiner = TRY(self->get(vm, "join"_key));
  if (is_callable(joiner)) return vm.call(joiner, self);
  // The original Object.prototype.toString, whatever the snippet has put in its place.
  auto is_to_string = [](const Member& member) { return member.name == "toString"; };
  return std::find_if(kObjectPrototype.members.begin(), kObjectPrototype.members.end(), is_to_string)
      ->code(vm, {.self = self});
}

Value unscopables(Vm& vm) {
  auto* names = vm.make<Object>(nullptr);
  for (const char* name : {"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex",
                           "flat", "flatMap", "includes", "keys", "toReversed", "toSorted", "toSpliced", "values"}) {
    names->put(vm, Key::named(name), Value::boolean(true));
  }
  return names;
}

Object* make_prototype(Vm& vm, Object* inherits) { return vm.make<Array>(inherits); }

constexpr Member kStatics[] = {
    method("isArray", 1, array_is_array, kReads),
    method("from", 1, from, kTakesUnknowns),
    method("fromAsync", 1, from_async, kTakesUnknowns),
    method("of", 0, of, kReads),
    accessor("@@species", return_self),
};

constexpr Member kMethods[] = {
    object("constructor", kArray),
    method("at", 1, on_array<at>, kReads),
    method("concat", 1, checked_concat, kReads),
    method("copyWithin", 2, on_array<copy_within>, kTakesUnknowns),
    method("fill", 1, on_array<fill>, kTakesUnknowns),
    method("find", 1, on_array<find, Nullish::Named>, kReads),
    method("findIndex", 1, on_array<find_index, Nullish::Named>, kReads),
    method("findLast", 1, on_array<find_last, Nullish::Named>, kReads),
    method("findLastIndex", 1, on_array<find_last_index, Nullish::Named>, kReads),
    method("lastIndexOf", 1, on_array<last_index_of>, kReads),
    method("pop", 0, quick_remove<false>),
    method("push", 1, quick_push, kTakesUnknowns),
    method("reverse", 0, on_array<reverse>),
    method("shift", 0, quick_remove<true>),
    method("unshift", 1, on_array<unshift>, kTakesUnknowns),
    method("slice", 2, on_array<slice>, kReads),
    method("sort", 1, sorting<sort>),
    method("splice", 2, on_array<splice>, kTakesUnknowns),
    method("includes", 1, on_array<includes>, kReads),
    method("indexOf", 1, on_array<index_of, Nullish::Named>, kReads),
    method("join", 1, on_array<join>, kReads),
    method("keys", 0, iterate<IterationKind::Keys>, kPure),
    method("entries", 0, iterate<IterationKind::Entries>, kPure),
    object("values", kArrayValues),
    method("forEach", 1, on_array<for_each, Nullish::Named>, kReads),
    method("filter", 1, on_array<filter, Nullish::Named>, kReads),
    method("flat", 0, on_array<flat>, kReads),
    method("flatMap", 1, on_array<flat_map>, kReads),
    method("map", 1, on_array<map, Nullish::Named>, kReads),
    method("every", 1, on_array<every, Nullish::Named>, kReads),
    method("some", 1, on_array<some, Nullish::Named>, kReads),
    method("reduce", 1, on_array<reduce, Nullish::Named>, kReads),
    method("reduceRight", 1, on_array<reduce_right, Nullish::Named>, kReads),
    method("toReversed", 0, on_array<to_reversed>, kReads),
    method("toSorted", 1, sorting<to_sorted>, kReads),
    method("toSpliced", 2, on_array<to_spliced>, kReads),
    method("with", 2, on_array<with>, kReads),
    method("toLocaleString", 0, on_array<to_locale_string>, kPure),
    object("toString", kToString),
    object("@@iterator", kArrayValues),
    computed("@@unscopables", unscopables, kConfigurable),
};

}  // namespace

Result<Elements> array_methods::construct_array(Vm& vm, Value constructor, std::optional<uint64_t> length) {
  if (constructor == vm.builtin(kArray) || !is_constructor(constructor))
    return Elements::create(vm, length.value_or(0));
  Value argument = index_value(length.value_or(0));
  return Elements(vm, TRY(vm.construct(constructor, Arguments(&argument, length ? 1 : 0))), 0);
}

constinit const Builtin array_methods::kToString =
    shared_function("Array.prototype.toString", 0, array_to_string, kPure);
constinit const Builtin kArrayPrototype{.path = "Array.prototype", .members = kMethods, .make = make_prototype};
constinit const Builtin kArray{.path = "Array",
                               .members = kStatics,
                               .code = construct,
                               .length = 1,
                               .traits = kReads,
                               .prototype = &kArrayPrototype};

}  // namespace tickorder::js
