// How an object keeps its own properties. What the language does with them is in object.cpp.
#include <algorithm>
#include <cstdlib>

#include "model/js/builtin_table.h"
#include "model/js/object.h"
#include "model/js/vm.h"

namespace tickorder::js {
namespace {

/// Indices ascending, then strings, then symbols.
void sort_by_kind(std::vector<Key>& keys) {
  auto rank = [](Key key) -> uint64_t {
    return key.is_index() ? key.as_index() : uint64_t{UINT32_MAX} + (key.is_symbol() ? 1 : 0);
  };
  auto precedes = [&](Key a, Key b) { return rank(a) < rank(b); };
  if (!std::is_sorted(keys.begin(), keys.end(), precedes)) std::stable_sort(keys.begin(), keys.end(), precedes);
}

}  // namespace

Value* Object::regrow_values(Vm& vm, Value* values, bool is_owned, uint32_t used, uint32_t capacity) {
  vm.account((capacity - (is_owned ? used : 0)) * sizeof(Value));
  auto* grown = static_cast<Value*>(std::realloc(is_owned ? values : nullptr, capacity * sizeof(Value)));
  if (!grown) vm.out_of_memory();
  if (!is_owned) std::copy_n(values, used, grown);
  return grown;
}

void Object::release_memory() {
  if (has(kOwnsSlots)) std::free(m_slots);
  if (has(kOwnsDictionary)) delete static_cast<Dictionary*>(m_shape);
}

bool Object::stores(Key key) const {
  // The only exotic objects without indices wrap the empty string, as String.prototype does.
  bool is_list = m_kind == ObjectKind::Array || (is_exotic() && !has(kHasIndices));
  return is_list ? !key.is_index() && key != "length"_key : !is_exotic();
}

void Object::undefer(Vm& vm) {
  if (!has(kDeferred)) return;
  clear_flag(kDeferred);
  if (!is_exotic()) m_shape = &Shape::empty;
  add_deferred_properties(vm);
}

Property Object::stored_property(Key key) const {
  uint32_t slot = m_shape->find(key);
  return slot == KeyTable::kAbsent ? Property() : Property{m_slots + slot, (*m_shape)[slot].attributes};
}

Property Object::find_own(Vm& vm, Key key) {
  undefer(vm);
  Property property = stored_property(key);
  if (property || !table()) return property;
  std::optional<BuiltinTable::Made> member = table()->make_member(vm, *this, key);
  if (!member) return {};
  // Making it may have looked it up.
  property = stored_property(key);
  return property ? property : add_property(vm, key, member->value, member->attributes);
}

void Object::grow_slots(Vm& vm) {
  uint32_t capacity = std::max(4U, m_capacity * 2);
  m_slots = regrow_values(vm, m_slots, has(kOwnsSlots), m_shape->size(), capacity);
  m_capacity = capacity;
  set_flag(kOwnsSlots);
}

Property Object::add_property(Vm& vm, Key key, Value value, int attributes) {
  notify_watchers();
  uint32_t slot = m_shape->size();
  if (slot == m_capacity) grow_slots(vm);
  m_slots[slot] = value;
  if (Shape* grown = m_shape->with(key, attributes)) {
    m_shape = grown;
  } else {
    Dictionary& keys = dictionary(vm);
    size_t bytes = keys.bytes();
    keys.add(key, attributes);
    if (key.is_index()) set_flag(kHasIndices);
    vm.account(keys.bytes() - bytes);
  }
  return {m_slots + slot, static_cast<uint8_t>(attributes)};
}

void Object::store_property(Vm& vm, Key key, Value value, int attributes) {
  undefer(vm);
  Property property = stored_property(key);
  if (!property) {
    add_property(vm, key, value, attributes);
    return;
  }
  *property.slot = value;
  if (property.attributes == attributes) return;
  dictionary(vm).set_attributes(property.slot - m_slots, attributes);
  notify_watchers();
}

void Object::remove_property(Vm& vm, Key key) {
  Dictionary& keys = dictionary(vm);
  uint32_t slot = keys.find(key);
  keys.remove(slot);
  m_slots[slot] = Value();
  if (keys.table) keys.table->remove(key);
  if (keys.is_mostly_gaps()) close_gaps(keys);
  notify_watchers();
}

Dictionary& Object::dictionary(Vm& vm) {
  if (!has(kOwnsDictionary)) {
    auto* keys = new Dictionary(*m_shape);
    m_shape = keys;
    set_flag(kOwnsDictionary);
    vm.account(keys->bytes());
  }
  return *static_cast<Dictionary*>(m_shape);
}

void Object::close_gaps(Dictionary& keys) {
  uint32_t kept = 0;
  for (uint32_t slot = 0; slot < keys.size(); ++slot) {
    if (keys[slot].key != Key()) m_slots[kept++] = m_slots[slot];
  }
  auto* compact = new Dictionary(static_cast<const Shape&>(keys));
  compact->table = std::move(keys.table);
  m_shape = compact;
  delete &keys;
}

void Object::put(Vm& vm, Key key, Value value, int attributes) {
  if (m_kind != ObjectKind::Array || stores(key)) return store_property(vm, key, value, attributes);
  static_cast<void>(define_own_property(vm, key, PropertyDescriptor::data(value, attributes)));
}

void Object::put_accessor(Vm& vm, Key key, Value getter, Value setter, int attributes) {
  undefer(vm);
  Property old = stored_property(key);
  const Accessor* kept = old.attributes & kAccessor ? Accessor::in(*old.slot) : nullptr;
  if (getter.is_empty()) getter = kept ? kept->getter : Value();
  if (setter.is_empty()) setter = kept ? kept->setter : Value();
  store_property(vm, key, Value::internal(vm.make<Accessor>(getter, setter)), (attributes & ~kWritable) | kAccessor);
}

void Object::attach(Vm& vm, std::unique_ptr<BuiltinTable> table) {
  undefer(vm);
  dictionary(vm).table = std::move(table);
  notify_watchers();
}

const BuiltinTable* Object::table() const {
  return has(kOwnsDictionary) ? static_cast<Dictionary*>(m_shape)->table.get() : nullptr;
}

std::vector<Key> Object::keys_stored_so_far() const {
  std::vector<Key> keys;
  keys.reserve(m_shape->size());
  for (uint32_t slot = 0; slot < m_shape->size(); ++slot) {
    Key key = (*m_shape)[slot].key;
    if (key != Key() && !(key.is_symbol() && key.as_symbol()->is_private())) keys.push_back(key);
  }
  return keys;
}

std::vector<Key> Object::stored_keys(Vm& vm, bool to_enumerate) {
  undefer(vm);
  vm.spend(m_shape->size());
  std::vector<Key> own = keys_stored_so_far();
  if (!table()) {
    sort_by_kind(own);
    return own;
  }
  std::vector<Key> keys = table()->keys(vm, to_enumerate);
  auto listed = static_cast<ptrdiff_t>(keys.size());
  for (Key key : own) {
    if (std::count(keys.begin(), keys.begin() + listed, key) == 0) keys.push_back(key);
  }
  sort_by_kind(keys);
  return keys;
}

std::vector<Key> Object::keys_with_length(Vm& vm, std::vector<Key> indices) {
  std::vector<Key> stored = stored_keys(vm);
  std::erase(stored, "length"_key);  // The real names of Array.prototype and String.prototype include it.
  stored.insert(std::find_if_not(stored.begin(), stored.end(), [](Key key) { return key.is_index(); }), "length"_key);
  indices.insert(indices.end(), stored.begin(), stored.end());
  return indices;
}

void Object::trace(Tracer& tracer) const {
  tracer.visit(m_prototype);
  for (uint32_t slot = 0; slot < m_shape->size(); ++slot) tracer.visit(m_slots[slot]);
  if (!tracer.wants_scalars()) return;
  tracer.scalar(m_flags & ~(kWatched | kOwnsMemory | kOwnsElements | kShifted | kHasIndices));
  tracer.scalar(m_shape->size());
  for (uint32_t slot = 0; slot < m_shape->size(); ++slot) {
    (*m_shape)[slot].key.trace(tracer);
    tracer.scalar((*m_shape)[slot].attributes);
  }
  if (table()) table()->trace(tracer);
}

bool Object::traces_all_state() const { return typeid(*this) == typeid(Object); }

size_t Object::owned_bytes() const {
  return (has(kOwnsSlots) ? m_capacity * sizeof(Value) : 0) +
         (has(kOwnsDictionary) ? static_cast<Dictionary*>(m_shape)->bytes() : 0);
}

}  // namespace tickorder::js
