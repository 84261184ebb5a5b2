#include "model/js/property_cache.h"

#include "model/js/builtins/sizes.h"
#include "model/js/operations.h"

namespace tickorder::js {

// Arrays start from the shape that ordinary objects do, so that shape cannot vouch that `length` is not their own.

const Value* ReadCache::fill(Vm& vm, Object* object, Key key) {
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

Result<bool> WriteCache::fill_and_set(Vm& vm, Object* object, Key key, Value value) {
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
