#include "model/js/builtins/elements.h"

#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"
#include "model/js/property_cache.h"

namespace tickorder::js {
namespace {

/// Moving this many elements of a dense array costs about one step.
constexpr uint64_t kMovesPerStep = 16;
constexpr uint64_t kLookupSteps = 16;
/// An index past an array's range is interned as a string.
constexpr uint64_t kHugeIndexSteps = 1000;

}  // namespace

Elements::Elements(Vm& vm, TypedArray* typed) : m_vm(&vm), m_object(typed), m_typed(typed), m_length(typed->length()) {}

Result<Elements> Elements::of(Vm& vm, Value array_like) {
  if (auto* array = as<Array>(array_like)) return Elements(vm, array, array->length());
  Object* object = TRY(to_object(vm, array_like));
  return Elements(vm, object, TRY(length_of(vm, object)));
}

Result<Elements> Elements::create(Vm& vm, uint64_t length) {
  if (length > UINT32_MAX) return vm.range_error("Invalid array length");
  Array* array = vm.array();
  array->resize(vm, length);
  return Elements(vm, array, length);
}

Array* Elements::dense() const {
  auto* array = as<Array>(m_object);
  return array && array->length() == m_length && array->is_dense(*m_vm) ? array : nullptr;
}

Value* Elements::slot(uint64_t index) const {
  m_vm->spend(1);
  auto* array = as<Array>(m_object);
  return array && index < array->length() && array->is_dense(*m_vm) ? &array->elements()[index] : nullptr;
}

Key Elements::paid_key(uint64_t index) const {
  m_vm->spend(index < UINT32_MAX ? kLookupSteps : kHugeIndexSteps);
  return Key::index(index);
}

Result<Value> Elements::get(uint64_t index) const {
  if (Value* value = slot(index)) return value->is_empty() ? Value() : *value;
  if (m_typed) return m_typed->at(*m_vm, index);
  return m_object->get(*m_vm, paid_key(index));
}

Result<Value> Elements::look_up(uint64_t index) const {
  if (Value* value = slot(index)) return *value;
  if (m_typed) return m_typed->at(*m_vm, index);
  if (auto* sparse = as<Array>(m_object); sparse && index < UINT32_MAX && !sparse->may_inherit_indices()) {
    m_vm->spend(1);
    if (!sparse->has_stored(Key::index(index))) return Value::empty();
  }
  Key key = paid_key(index);
  if (!TRY(m_object->has_property(*m_vm, key))) return Value::empty();
  return m_object->get(*m_vm, key);
}

std::optional<std::span<Value>> Elements::take_dense(uint64_t from, uint64_t count) const {
  Array* array = dense();
  if (!array || from + count > m_length) return std::nullopt;
  m_vm->spend(count / kMovesPerStep);
  return array->elements().subspan(from, count);
}

Result<Values> Elements::to_list() const {
  check_list_length(*m_vm, m_length);
  Values items(m_length);
  for (uint64_t i = 0; i < m_length; ++i) items[i] = TRY(get(i));
  return items;
}

Result<> Elements::set(uint64_t index, Value value) const {
  if (Value* place = slot(index)) {
    *place = value;
    return {};
  }
  if (m_typed) return m_typed->store(*m_vm, index, value);
  if (value.is_empty()) return delete_or_throw(*m_vm, m_object, paid_key(index));
  return m_object->set(*m_vm, paid_key(index), value);
}

Result<> Elements::define(uint64_t index, Value value) const {
  if (m_typed) return set(index, value);
  if (Value* place = slot(index)) {
    *place = value;
    return {};
  }
  auto* array = as<Array>(m_object);
  if (!array || index != array->length() || index >= UINT32_MAX || !array->is_dense(*m_vm)) {
    return create_data_property(*m_vm, m_object, paid_key(index), value);
  }
  array->push(*m_vm, value);
  return {};
}

Result<> Elements::copy_from(const Elements& source, uint64_t from, uint64_t count, uint64_t to) const {
  auto* array = as<Array>(m_object);
  bool is_plain = array && array != source.object() && array->is_dense(*m_vm) && to + count <= kMaxBuiltList;
  std::optional<std::span<Value>> items = is_plain ? source.take_dense(from, count) : std::nullopt;
  // A hole at the end would not lengthen the array.
  if (items && count > 0 && !items->back().is_empty()) {
    if (array->length() < to + count) array->resize(*m_vm, to + count);
    Value* places = array->elements().data() + to;
    std::transform(items->begin(), items->end(), places, places,
                   [](Value item, Value before) { return item.is_empty() ? before : item; });
    return {};
  }
  for (uint64_t i = 0; i < count; ++i) {
    Value item = TRY(source.get_present(from + i));
    if (!item.is_empty()) TRY(define(to + i, item));
  }
  return {};
}

Result<> Elements::set_length(uint64_t length) const {
  auto* array = as<Array>(m_object);
  if (array && array->length() == length && array->is_dense(*m_vm)) return {};
  return m_object->set(*m_vm, "length"_key, index_value(length));
}

Result<> Elements::move(uint64_t from, uint64_t to, uint64_t count) const {
  bool backwards = from < to && to <= from + count;
  for (uint64_t done = 0; done < count; ++done) {
    uint64_t offset = backwards ? count - 1 - done : done;
    TRY(set(to + offset, TRY(get_present(from + offset))));
  }
  return {};
}

Result<Elements> Elements::create_species(uint64_t length) const {
  Vm& vm = *m_vm;
  Value argument = index_value(length);
  if (m_typed) {
    Value constructor = TRY(species_constructor(vm, m_typed, typed_array_constructor(m_typed->type())));
    return Elements(vm, TRY(construct_typed_array(vm, constructor, {&argument, 1})));
  }
  if (!TRY(is_array(vm, m_object))) return create(vm, length);
  static constinit ReadCache constructor_cache, species_cache;
  Value constructor = TRY(constructor_cache.get(vm, m_object, "constructor"_key));
  if (constructor.is_object()) {
    const Value* species = species_cache.find(vm, constructor.as_object(), "@@species"_key);
    bool is_own_species = species && species->is_internal() && is_native(Accessor::in(*species)->getter, return_self);
    if (!is_own_species) constructor = TRY(constructor.as_object()->get(vm, "@@species"_key));
    if (constructor.is_null()) return create(vm, length);
  }
  if (constructor.is_undefined() || constructor == vm.builtin(kArray)) return create(vm, length);
  if (!is_constructor(constructor)) return vm.type_error("object.constructor[Symbol.species] is not a constructor");
  return Elements(vm, TRY(vm.construct(constructor, {&argument, 1})), length);
}

Result<Value> Elements::create_copy(const Values& items) const {
  if (!m_typed) return m_vm->array(items);
  return TRY(TypedArray::from_list(*m_vm, m_typed->type(), items));
}

}  // namespace tickorder::js
