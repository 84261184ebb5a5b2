#include "model/js/builtins/typed_array.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "model/js/builtins/array_iterator.h"
#include "model/js/builtins/array_methods.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using namespace array_methods;
using enum ElementType;

Thrown not_typed(Vm& vm) { return vm.type_error("this is not a typed array."); }
Thrown mixed_types(Vm& vm) { return vm.type_error("Cannot mix BigInt and other types, use explicit conversions"); }
std::string invalid_length(Vm& vm, Value length) { return "Invalid typed array length: " + describe(vm, length); }

/// The items of an iterable as an array. Anything else is taken as array-like.
Result<Elements> read_source(Vm& vm, Value source) {
  Value method = TRY(get_method(vm, source, "@@iterator"_key));
  if (method.is_undefined()) return Elements::of(vm, source);
  IteratorRecord record = TRY(get_iterator_from_method(vm, source, method));
  Array* items = vm.array();
  for (Value item; !(item = TRY(iterator_step(vm, record))).is_empty();) items->push(vm, item);
  return Elements::of(vm, items);
}

Result<Value> view_buffer(Vm& vm, const Call& call, ElementType type, Object* prototype, ArrayBuffer* buffer) {
  size_t size = element_size(type);
  auto misaligned = [&](std::string_view what) {
    return vm.range_error(
        fmt::format("{} of {} should be a multiple of {}", what, typed_array_constructor(type).path, size));
  };
  std::string bad_offset = fmt::format("Start offset {} is outside the bounds of the buffer", describe(vm, call[1]));
  uint64_t offset = TRY(to_index(vm, call[1], bad_offset));
  if (offset % size != 0) return misaligned("start offset");
  uint64_t length = TRY(to_index(vm, call[2], invalid_length(vm, call[2])));
  if (buffer->is_detached()) return detached_error(vm, "Construct");
  size_t available = buffer->bytes().size();
  if (call[2].is_undefined()) {
    if (available % size != 0) return misaligned("byte length");
    if (offset > available) return vm.range_error(bad_offset);
    length = (available - offset) / size;
  }
  if (offset + length * size > available) return vm.range_error(invalid_length(vm, call[2]));
  return vm.make<TypedArray>(prototype, type, buffer, offset, length);
}

Result<Value> construct(Vm& vm, const Call& call, ElementType type) {
  TRY(require_new(vm, call));
  uint64_t length = call[0].is_object() ? 0 : TRY(to_index(vm, call[0], invalid_length(vm, call[0])));
  Object* prototype = TRY(prototype_for(vm, call.new_target, *typed_array_constructor(type).prototype));
  if (!call[0].is_object()) return TRY(TypedArray::create(vm, type, length, prototype));
  if (auto* buffer = as<ArrayBuffer>(call[0])) return view_buffer(vm, call, type, prototype, buffer);

  auto* typed = as<TypedArray>(call[0]);
  if (typed && typed->buffer()->is_detached()) return detached_error(vm, "Construct");
  if (typed && holds_bigints(typed->type()) != holds_bigints(type)) return mixed_types(vm);
  Elements source = typed ? Elements(vm, typed) : TRY(read_source(vm, call[0]));
  TypedArray* self = TRY(TypedArray::create(vm, type, source.length(), prototype));
  for (uint64_t i = 0; i < source.length(); ++i) TRY(self->store(vm, i, TRY(source.get(i))));
  return self;
}

Result<Value> construct_abstract(Vm& vm, const Call&) {
  return vm.type_error("Abstract class TypedArray not directly constructable");
}

Result<> require_constructor(Vm& vm, Value value) {
  if (is_constructor(value)) return {};
  return vm.type_error(describe(vm, value) + " is not a constructor");
}

/// A new `this` that holds the items. `mapping` is the call of `from`, if it has a callback.
Result<Value> collect(Vm& vm, Value constructor, const Elements& source, const Call* mapping) {
  Value length = index_value(source.length());
  TypedArray* result = TRY(construct_typed_array(vm, constructor, {&length, 1}));
  for (uint64_t i = 0; i < source.length(); ++i) {
    Value item = TRY(source.get(i));
    TRY(result->store(vm, i, mapping ? TRY(vm.call((*mapping)[1], (*mapping)[2], {item, index_value(i)})) : item));
  }
  return result;
}

Result<Value> from(Vm& vm, const Call& call) {
  TRY(require_constructor(vm, call.self));
  if (!call[1].is_undefined()) TRY(require_callable(vm, call[1]));
  return collect(vm, call.self, TRY(read_source(vm, call[0])), call[1].is_undefined() ? nullptr : &call);
}

Result<Value> of(Vm& vm, const Call& call) {
  TRY(require_constructor(vm, call.self));
  return collect(vm, call.self, TRY(Elements::of(vm, vm.array(call.arguments))), nullptr);
}

template <Method* Body>
Result<Value> on_typed(Vm& vm, const Call& call) {
  auto* self = as<TypedArray>(call.self);
  if (!self) return not_typed(vm);
  TRY(require_attached(vm, call, self));
  return Body(vm, call, Elements(vm, self));
}

template <IterationKind Kind>
Result<Value> iterate(Vm& vm, const Call&, const Elements& self) {
  return vm.make<ArrayIterator>(vm, self.object(), Kind);
}

Result<Value> set_from(Vm& vm, const Call& call) {
  auto* self = as<TypedArray>(call.self);
  if (!self) return not_typed(vm);
  double offset = TRY(to_integer(vm, call[1]));
  if (offset < 0) return vm.range_error("offset is out of bounds");
  TRY(require_attached(vm, call, self));
  size_t room = self->length();
  auto* typed = as<TypedArray>(call[0]);
  if (typed) TRY(require_attached(vm, call, typed));
  if (typed && holds_bigints(typed->type()) != holds_bigints(self->type())) return mixed_types(vm);
  Elements source = typed ? Elements(vm, typed) : TRY(Elements::of(vm, call[0]));
  if (offset + static_cast<double>(source.length()) > static_cast<double>(room)) {
    return vm.range_error(vm.has(differences::kOldErrorMessages) ? "Source is too large" : "offset is out of bounds");
  }
  // The two may overlap.
  if (typed && typed->buffer() == self->buffer()) source = TRY(Elements::of(vm, vm.array(TRY(source.to_list()))));
  for (uint64_t i = 0; i < source.length(); ++i)
    TRY(self->store(vm, static_cast<uint64_t>(offset) + i, TRY(source.get(i))));
  return Value();
}

Result<Value> subarray(Vm& vm, const Call& call) {
  TypedArray* self = TRY(self_as<TypedArray>(vm, call));
  size_t length = self->length();
  size_t offset = self->byte_offset();
  uint64_t start = TRY(to_relative_index(vm, call[0], length, 0));
  uint64_t count = std::max(start, TRY(to_relative_index(vm, call[1], length, length))) - start;
  Value arguments[] = {self->buffer(), index_value(offset + start * element_size(self->type())), index_value(count)};
  Value constructor = TRY(species_constructor(vm, self, typed_array_constructor(self->type())));
  return TRY(construct_typed_array(vm, constructor, arguments));
}

Result<Value> get_buffer(Vm& vm, const Call& call) { return TRY(self_as<TypedArray>(vm, call))->buffer(); }
Result<Value> byte_length(Vm& vm, const Call& call) {
  return index_value(TRY(self_as<TypedArray>(vm, call))->bytes().size());
}
Result<Value> byte_offset(Vm& vm, const Call& call) {
  return index_value(TRY(self_as<TypedArray>(vm, call))->byte_offset());
}
Result<Value> get_length(Vm& vm, const Call& call) { return index_value(TRY(self_as<TypedArray>(vm, call))->length()); }

Result<Value> get_tag(Vm& vm, const Call& call) {
  auto* self = as<TypedArray>(call.self);
  return self ? vm.string(self->type_name()) : Value();
}

constinit const Builtin kValues =
    shared_function("TypedArray.prototype.values", 0, on_typed<iterate<IterationKind::Values>>, kPure);

constexpr Member kStatics[] = {method("of", 0, of, kPure), method("from", 1, from), accessor("@@species", return_self)};

constexpr Member kMethods[] = {
    object("constructor", kTypedArray),
    accessor("buffer", get_buffer),
    accessor("byteLength", byte_length),
    accessor("byteOffset", byte_offset),
    accessor("length", get_length),
    method("entries", 0, on_typed<iterate<IterationKind::Entries>>, kPure),
    method("keys", 0, on_typed<iterate<IterationKind::Keys>>, kPure),
    object("values", kValues),
    method("at", 1, on_typed<at>, kPure),
    method("copyWithin", 2, on_typed<copy_within>),
    method("every", 1, on_typed<every>, kPure),
    method("fill", 1, on_typed<fill>),
    method("find", 1, on_typed<find>, kPure),
    method("findIndex", 1, on_typed<find_index>, kPure),
    method("findLast", 1, on_typed<find_last>, kPure),
    method("findLastIndex", 1, on_typed<find_last_index>, kPure),
    method("includes", 1, on_typed<includes>, kPure),
    method("indexOf", 1, on_typed<index_of>, kPure),
    method("join", 1, on_typed<join>, kPure),
    method("lastIndexOf", 1, on_typed<last_index_of>, kPure),
    method("reverse", 0, on_typed<reverse>),
    method("set", 1, set_from),
    method("slice", 2, on_typed<slice>, kPure),
    method("some", 1, on_typed<some>, kPure),
    method("sort", 1, on_typed<sort>),
    method("subarray", 2, subarray, kPure),
    method("toReversed", 0, on_typed<to_reversed>, kPure),
    method("toSorted", 1, on_typed<to_sorted>, kPure),
    method("with", 2, on_typed<with>, kPure),
    method("filter", 1, on_typed<filter>, kPure),
    method("forEach", 1, on_typed<for_each>, kPure),
    method("map", 1, on_typed<map>, kPure),
    method("reduce", 1, on_typed<reduce>, kReads),
    method("reduceRight", 1, on_typed<reduce_right>, kReads),
    method("toLocaleString", 0, on_typed<to_locale_string>, kPure),
    object("toString", kToString),
    accessor("@@toStringTag", get_tag),
    object("@@iterator", kValues),
};

/// The tables of one kind of typed array.
template <ElementType Type, const Builtin& Constructor>
struct Tables {
  static Result<Value> code(Vm& vm, const Call& call) { return construct(vm, call, Type); }

  static constexpr Member kOwnStatics[] = {constant("BYTES_PER_ELEMENT", element_size(Type))};
  static constexpr Member kOwnMembers[] = {object("constructor", Constructor), kOwnStatics[0]};

  static constexpr Builtin prototype(std::string_view path) {
    return {.path = path, .inherits = &kTypedArrayPrototype, .members = kOwnMembers};
  }
  static constexpr Builtin constructor(std::string_view path, const Builtin& prototype) {
    return {.path = path,
            .inherits = &kTypedArray,
            .members = kOwnStatics,
            .code = code,
            .length = 3,
            .prototype = &prototype};
  }
};

}  // namespace

constinit const Builtin kTypedArrayPrototype{.path = "TypedArray.prototype", .members = kMethods};
constinit const Builtin kTypedArray{
    .path = "TypedArray", .members = kStatics, .code = construct_abstract, .prototype = &kTypedArrayPrototype};

#define DEFINE_TYPED_ARRAY(Type)                                                                                      \
  constinit const Builtin k##Type##ArrayPrototype = Tables<Type, k##Type##Array>::prototype(#Type "Array.prototype"); \
  constinit const Builtin k##Type##Array =                                                                            \
      Tables<Type, k##Type##Array>::constructor(#Type "Array", k##Type##ArrayPrototype)

DEFINE_TYPED_ARRAY(Int8);
DEFINE_TYPED_ARRAY(Uint8);
DEFINE_TYPED_ARRAY(Uint8Clamped);
DEFINE_TYPED_ARRAY(Int16);
DEFINE_TYPED_ARRAY(Uint16);
DEFINE_TYPED_ARRAY(Int32);
DEFINE_TYPED_ARRAY(Uint32);
DEFINE_TYPED_ARRAY(Float16);
DEFINE_TYPED_ARRAY(Float32);
DEFINE_TYPED_ARRAY(Float64);
DEFINE_TYPED_ARRAY(BigInt64);
DEFINE_TYPED_ARRAY(BigUint64);

const Builtin& typed_array_constructor(ElementType type) {
  static constexpr const Builtin* kConstructors[] = {
      &kInt8Array,   &kUint8Array,   &kUint8ClampedArray, &kInt16Array,   &kUint16Array,   &kInt32Array,
      &kUint32Array, &kFloat16Array, &kFloat32Array,      &kFloat64Array, &kBigInt64Array, &kBigUint64Array};
  return *kConstructors[static_cast<size_t>(type)];
}

Result<TypedArray*> construct_typed_array(Vm& vm, Value constructor, Arguments arguments) {
  auto* array = as<TypedArray>(TRY(vm.construct(constructor, arguments)));
  if (!array) return not_typed(vm);
  if (array->buffer()->is_detached()) return detached_error(vm, "Construct");
  if (arguments.size() == 1 && static_cast<double>(array->length()) < arguments[0].as_number()) {
    return vm.type_error("Derived TypedArray constructor created an array which was too small");
  }
  return array;
}

}  // namespace tickorder::js
