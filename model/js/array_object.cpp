// https://tc39.es/ecma262/#sec-array-exotic-objects
#include <algorithm>
#include <cstdlib>

#include "model/js/object.h"
#include "model/js/operations.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

// An array that would need more holes than these at once becomes sparse.
constexpr uint32_t kMostHolesByLength = 1 << 25;
constexpr uint32_t kMostHolesByIndex = 1 << 16;
constexpr uint32_t kHolesPerStep = 16;

bool stays_plain(const PropertyDescriptor& change, bool exists) {
  return !change.is_accessor() && change.writable.value_or(exists) && change.enumerable.value_or(exists) &&
         change.configurable.value_or(exists);
}

}  // namespace

Array::Array(Object* prototype, uint32_t tail_capacity, std::span<const Value> elements)
    : Object(prototype, kKind), m_elements(tail_of<Value>(this)), m_length(elements.size()), m_room(tail_capacity) {
  std::copy(elements.begin(), elements.end(), m_elements);
  if (m_length > 0) set_flag(kHasIndices);
}

Array::~Array() {
  if (has(kOwnsElements)) std::free(m_elements - shifted_by());
}

void Array::reserve(Vm& vm, uint32_t room) {
  if (room <= m_room) return;
  if (uint32_t gap = shifted_by()) {
    std::copy(m_elements, m_elements + m_length, m_elements - gap);
    m_elements -= gap;
    m_room += gap;
    clear_flag(kShifted);
    // A small gain would soon have to be won again.
    if (room <= m_room && gap >= m_length / 2) return;
  }
  room = std::max({room, m_room + m_room / 2, 8U});
  m_elements = regrow_values(vm, m_elements, has(kOwnsElements), m_length, room);
  m_room = room;
  set_flag(kOwnsElements);
}

void Array::drop_first() {
  *m_elements = Value::integer(static_cast<int32_t>(shifted_by() + 1));
  ++m_elements;
  --m_length;
  --m_room;
  set_flag(kShifted);
}

void Array::push_slowly(Vm& vm, Value value) {
  if (!has(kSparse)) {
    reserve(vm, m_length + 1);
    return push(vm, value);
  }
  if (!value.is_empty()) store_property(vm, Key::index(m_length), value, kPlain);
  ++m_length;
}

void Array::resize(Vm& vm, uint32_t length) {
  if (length > m_length && length - m_length > kMostHolesByLength) make_sparse(vm);
  if (has(kSparse)) {
    resize_sparse(vm, length);
    return;
  }
  if (length > m_length) {
    vm.spend((length - m_length) / kHolesPerStep);
    reserve(vm, length);
    std::fill(m_elements + m_length, m_elements + length, Value::empty());
    set_flag(kHasIndices);
  }
  m_length = length;
}

void Array::make_sparse(Vm& vm) {
  if (has(kSparse)) return;
  for (uint32_t i = 0; i < m_length; ++i) {
    vm.spend(1);
    if (!m_elements[i].is_empty()) store_property(vm, Key::index(i), m_elements[i], kPlain);
  }
  set_flag(kSparse);
  m_room = 0;
}

/// Stops, and answers false, at an element that cannot be deleted.
bool Array::resize_sparse(Vm& vm, uint32_t length) {
  auto remove = [&](uint32_t index) {
    bool is_removed = Object::delete_property(vm, Key::index(index)).value();
    m_length = is_removed ? index : index + 1;
    return is_removed;
  };
  // Listing the keys for each pop would take quadratic time.
  constexpr uint32_t kMostTriedInTurn = 64;
  if (length < m_length && m_length - length > kMostTriedInTurn) {
    std::vector<Key> keys = stored_keys(vm, true);
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
      if (key->is_index() && key->as_index() >= length && !remove(key->as_index())) return false;
    }
  } else {
    while (m_length > length) {
      if (!remove(m_length - 1)) return false;
    }
  }
  m_length = length;
  return true;
}

Result<bool> Array::prevent_extensions(Vm& vm) {
  make_sparse(vm);
  return Object::prevent_extensions(vm);
}

PropertyDescriptor Array::length_descriptor() const {
  return PropertyDescriptor::data(Value::number(m_length), has(kFixedLength) ? kFrozen : kWritable);
}

Result<std::optional<PropertyDescriptor>> Array::get_own_property(Vm& vm, Key key) {
  if (key == "length"_key) return length_descriptor();
  if (!key.is_index() || has(kSparse)) return Object::get_own_property(vm, key);
  const Value* found = element(key.as_index());
  return found ? std::optional(PropertyDescriptor::data(*found)) : std::nullopt;
}

Result<bool> Array::define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  if (key.is_index()) return define_element(vm, key, descriptor);
  if (key == "length"_key) return define_length(vm, descriptor);
  return Object::define_own_property(vm, key, descriptor);
}

Result<bool> Array::define_element(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  uint32_t index = key.as_index();
  if (index >= m_length && has(kFixedLength)) return false;
  bool exists = element(index) != nullptr;
  if (!stays_plain(descriptor, exists) || index > uint64_t{m_length} * 2 + kMostHolesByIndex) make_sparse(vm);
  if (has(kSparse)) {
    if (!TRY(Object::define_own_property(vm, key, descriptor))) return false;
    m_length = std::max(m_length, index + 1);
    return true;
  }
  if (index >= m_length) {
    vm.spend((index - m_length) / kHolesPerStep);
    reserve(vm, index + 1);
    while (m_length <= index) push(vm, Value::empty());
  }
  if (!descriptor.value.is_empty()) {
    m_elements[index] = descriptor.value;
  } else if (!exists) {
    m_elements[index] = Value();
  }
  return true;
}

Result<bool> Array::define_length(Vm& vm, const PropertyDescriptor& descriptor) {
  PropertyDescriptor change = descriptor;
  uint32_t length = m_length;
  if (!change.value.is_empty()) {
    Value given = concretize(vm, change.value, "an array's length");
    length = TRY(to_int32(vm, given));
    if (length != TRY(to_number(vm, given))) return vm.range_error("Invalid array length");
    change.value = Value::number(length);
  }
  if (!is_compatible(vm, change, length_descriptor())) return false;
  if (change.writable == false) {
    make_sparse(vm);
    set_flag(kFixedLength);
  }
  if (has(kSparse)) return resize_sparse(vm, length);
  resize(vm, length);
  return true;
}

Result<bool> Array::delete_property(Vm& vm, Key key) {
  if (key == "length"_key) return false;
  if (!key.is_index() || has(kSparse)) return Object::delete_property(vm, key);
  if (Value* found = element(key.as_index())) *found = Value::empty();
  return true;
}

Result<std::vector<Key>> Array::own_keys(Vm& vm) {
  std::vector<Key> keys;
  if (!has(kSparse)) {
    vm.spend(m_length);
    for (uint32_t i = 0; i < m_length; ++i) {
      if (element(i)) keys.push_back(Key::index(i));
    }
  }
  return keys_with_length(vm, std::move(keys));
}

void Array::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.scalar(m_length);
  if (has(kSparse)) return;
  for (uint32_t i = 0; i < m_length; ++i) tracer.visit(m_elements[i]);
}

size_t Array::owned_bytes() const {
  return Object::owned_bytes() + (has(kOwnsElements) ? (shifted_by() + m_room) * sizeof(Value) : 0);
}

}  // namespace tickorder::js
