#pragma once

#include "model/js/object.h"

/// Inline caches. Each serves one key, which is not an array index. A cache holds no cell alive and needs no tracing,
/// and may outlive a Vm or be shared by several.
namespace tickorder::js {

class ReadCache {
 public:
  /// Where the property is, on the object or a prototype, or null on a miss. An absent property reads as undefined.
  /// An internal value there is an Accessor.
  const Value* probe(const Object* object) const {
    if (object->m_shape != m_shape) return nullptr;
    if (!m_address) return object->m_slots + m_slot;
    return object->m_prototype == m_prototype && m_epoch == Shape::epoch ? m_address : nullptr;
  }
  /// As probe(), but searches after a miss. Null if only get_for can tell: a proxy's property, an array's length.
  const Value* find(Vm& vm, Object* object, Key key) {
    const Value* found = probe(object);
    return found ? found : fill(vm, object, key);
  }
  /// Whether `found`, which probe() or find() gave, stands for an absent property.
  static bool is_absent(const Value* found) { return found == &kAbsent; }

  Result<Value> get(Vm& vm, Object* object, Key key, Value receiver) {
    const Value* found = find(vm, object, key);
    if (!found) return object->get_for(vm, key, receiver);
    return found->is_internal() ? Accessor::in(*found)->get(vm, receiver) : *found;
  }
  Result<Value> get(Vm& vm, Object* object, Key key) { return get(vm, object, key, object); }

 private:
  static constexpr Value kAbsent{};

  const Value* fill(Vm& vm, Object* object, Key key);
  const Value* search(Vm& vm, Object* object, Key key);

  const Shape* m_shape = nullptr;
  /// Null for an own property in a shared shape.
  const Value* m_address = nullptr;
  const Object* m_prototype = nullptr;
  uint64_t m_epoch = 0;
  uint32_t m_slot = 0;
};

/// One cache serves either set() or define(), never both.
class WriteCache {
 public:
  /// Overwrites or adds the property and answers true, or misses.
  bool store(Object* object, Value value) const {
    if (object->m_shape != m_shape) return false;
    if (m_epoch != 0 && (m_epoch != Shape::epoch || object->m_prototype != m_prototype)) return false;
    if (m_grown) {
      if (m_slot >= object->m_capacity || object->has(Object::kWatched)) return false;
      object->m_shape = m_grown;
    }
    object->m_slots[m_slot] = value;
    return true;
  }
  /// `object[key] = value`. False if the object rejects it: see assignment_failed in operations.h.
  Result<bool> set(Vm& vm, Object* object, Key key, Value value) {
    return store(object, value) ? true : fill_and_set(vm, object, key, value);
  }
  /// CreateDataPropertyOrThrow, as a literal or a class field does it.
  Result<> define(Vm& vm, Object* object, Key key, Value value) {
    return store(object, value) ? Result<>() : fill_and_define(vm, object, key, value);
  }

 private:
  Result<bool> fill_and_set(Vm& vm, Object* object, Key key, Value value);
  Result<bool> search_and_set(Vm& vm, Object* object, Key key, Value value);
  Result<> fill_and_define(Vm& vm, Object* object, Key key, Value value);
  void add(Vm& vm, Object* object, Key key, Value value, bool depends_on_epoch);
  void remember(Object* object, const Shape* before, Property written, bool depends_on_epoch);

  const Shape* m_shape = nullptr;
  /// The shape after the write, if it adds the property.
  Shape* m_grown = nullptr;
  const Object* m_prototype = nullptr;
  /// Zero where the shape alone decides.
  uint64_t m_epoch = 0;
  uint32_t m_slot = 0;
};

}  // namespace tickorder::js
