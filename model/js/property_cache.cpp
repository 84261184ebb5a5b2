#include "model/js/property_cache.h"

#include "model/js/builtins/sizes.h"
#include "model/js/operations.h"

namespace tickorder::js {
namespace {

/// A site that meets several kinds of object falls back on these, which all sites share.
template <class Cache>
Cache& shared_cache(const Shape* shape, const Object* prototype, Key key) {
  constexpr int kIndexBits = 9;
  static constinit struct {
    Key key;
    Cache cache;
  } entries[1 << kIndexBits];
  uint64_t mixed = reinterpret_cast<uintptr_t>(shape) * 3 + reinterpret_cast<uintptr_t>(prototype) * 5 + key.bits();
  auto& entry = entries[mixed * 0x9E3779B97F4A7C15 >> (64 - kIndexBits)];
  if (entry.key != key) entry = {key, {}};
  return entry.cache;
}

}  // namespace

const Value* ReadCache::fill(Vm& vm, Object* object, Key key) {
  if (!m_shape || !object->m_shape->is_shared()) return search(vm, object, key);
  auto& shared = shared_cache<ReadCache>(object->m_shape, object->m_prototype, key);
  if (const Value* found = shared.probe(object)) {
    *this = shared;
    return found;
  }
  const Value* found = search(vm, object, key);
  // The search may have made a built-in member, and so have given the entry to another key.
  shared_cache<ReadCache>(object->m_shape, object->m_prototype, key) = *this;
  return found;
}

Result<bool> WriteCache::fill_and_set(Vm& vm, Object* object, Key key, Value value) {
  const Shape* shape = object->m_shape;
  const Object* prototype = object->m_prototype;
  if (!m_shape || !shape->is_shared()) return search_and_set(vm, object, key, value);
  if (shared_cache<WriteCache>(shape, prototype, key).store(object, value)) return true;
  Result<bool> accepted = search_and_set(vm, object, key, value);
  shared_cache<WriteCache>(shape, prototype, key) = *this;
  return accepted;
}

// Arrays start from the shape that ordinary objects do, so that shape cannot vouch that `length` is not their own.

const Value* ReadCache::search(Vm& vm, Object* object, Key key) {
  Property found;
  Object* holder = object;
  for (ChainMeter meter(vm); holder; holder = meter.above(holder)) {
    if (!holder->stores(key)) return nullptr;
    if (holder != object || object->table()) holder->set_flag(Object::kWatched);
    if ((found = holder->find_own(vm, key))) break;
  }
  const Value* address = found ? found.slot : &kAbsent;
  bool is_shared = object->m_shape->is_shared();
  if ((!is_shared && !object->table()) || (holder != object && key == "length"_key)) return address;
  m_shape = object->m_shape;
  if (holder == object && is_shared) {
    m_address = nullptr;
    m_slot = address - object->m_slots;
  } else {
    m_address = address;
    m_prototype = object->m_prototype;
    m_epoch = Shape::epoch;
  }
  return address;
}

Result<bool> WriteCache::search_and_set(Vm& vm, Object* object, Key key, Value value) {
  ChainMeter meter(vm);
  for (Object* holder = object; holder; holder = meter.above(holder)) {
    if (!holder->stores(key)) return object->set_for(vm, key, value, object);
    if (holder != object || object->table()) holder->set_flag(Object::kWatched);
    Property found = holder->find_own(vm, key);
    if (!found) continue;
    if (!(found.attributes & kWritable)) return object->set_for(vm, key, value, object);
    if (holder != object) break;
    *found.slot = value;
    bool is_shared = object->m_shape->is_shared();
    if (is_shared || object->table()) remember(object, object->m_shape, found, !is_shared);
    return true;
  }
  if (object->has(Object::kNotExtensible)) return false;
  add(vm, object, key, value, true);
  return true;
}

Result<> WriteCache::fill_and_define(Vm& vm, Object* object, Key key, Value value) {
  if (!object->stores(key) || object->has(Object::kNotExtensible) || object->find_own(vm, key)) {
    return create_data_property(vm, object, key, value);
  }
  add(vm, object, key, value, false);
  return {};
}

void WriteCache::add(Vm& vm, Object* object, Key key, Value value, bool depends_on_epoch) {
  const Shape* before = object->m_shape;
  Property added = object->add_property(vm, key, value, kPlain);
  if (object->m_shape->is_shared() && key != "length"_key) remember(object, before, added, depends_on_epoch);
}

void WriteCache::remember(Object* object, const Shape* before, Property written, bool depends_on_epoch) {
  m_shape = before;
  m_grown = before == object->m_shape ? nullptr : object->m_shape;
  m_slot = written.slot - object->m_slots;
  m_prototype = object->m_prototype;
  m_epoch = depends_on_epoch ? Shape::epoch : 0;
}

}  // namespace tickorder::js
