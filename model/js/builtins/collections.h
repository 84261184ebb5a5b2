#pragma once

#include <optional>
#include <vector>

#include "model/js/builtins/array_iterator.h"

namespace tickorder::js {

/// A hash table in order of insertion, keyed by SameValueZero. Comparing an unknown key may fork the run.
class OrderedTable {
 public:
  struct Entry {
    Value key;
    Value value;
  };
  /// A place in the order that stays valid whatever is added or removed.
  struct Cursor {
    uint64_t serial = 0;
    size_t slot_hint = 0;
  };

  size_t size() const { return m_size; }
  /// Value::empty() if there is none.
  Value get(Vm& vm, Value key) const;
  bool has(Vm& vm, Value key) const { return !get(vm, key).is_empty(); }
  void set(Vm& vm, Value key, Value value);
  bool remove(Vm& vm, Value key);
  void clear();
  /// The entry at the cursor, which moves past it.
  std::optional<Entry> next(Cursor& cursor) const;
  /// All entries from a cursor on.
  std::vector<Entry> entries() const { return entries(Cursor{}); }
  std::vector<Entry> entries(Cursor from) const;

  void trace(Tracer& tracer) const;

 private:
  struct Slot {
    /// The key is Value::empty() once it is removed.
    Entry entry;
    uint64_t serial;
    uint32_t hash;
    uint32_t next_in_bucket;
  };

  uint32_t find(Vm& vm, Value key, uint32_t hash) const;
  void rehash(Vm& vm);

  std::vector<Slot> m_slots;
  std::vector<uint32_t> m_buckets;
  uint64_t m_next_serial = 0;
  size_t m_size = 0;
  size_t m_unknown_keys = 0;
};

enum class CollectionKind : uint8_t { Map, Set, WeakMap, WeakSet };

/// A set's values are its keys. The weak kinds hold on to their keys, which no snippet can observe.
class Collection final : public Object {
 public:
  /// An empty one with the built-in prototype.
  static Collection* create(Vm& vm, CollectionKind kind);
  Collection(Object* prototype, CollectionKind kind) : Object(prototype), m_kind(kind) {}

  CollectionKind collection_kind() const { return m_kind; }
  OrderedTable& table() { return m_table; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  OrderedTable m_table;
  CollectionKind m_kind;
};

/// A Map Iterator or a Set Iterator.
class CollectionIterator final : public NativeIterator {
 public:
  CollectionIterator(Vm& vm, Collection* source, IterationKind kind);

  CollectionKind collection_kind() const { return m_source->collection_kind(); }
  IterationKind iteration_kind() const { return m_kind; }
  /// The entries that it has yet to visit.
  std::vector<OrderedTable::Entry> remaining() const;

  Result<Value> step(Vm& vm) override;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  NativeCode next_code() const override;

  Collection* m_source;
  OrderedTable::Cursor m_cursor;
  IterationKind m_kind;
  bool m_done = false;
};

/// Its target is never collected, as in a real runtime that does not run short of memory.
class WeakRef final : public Object {
 public:
  WeakRef(Object* prototype, Value target) : Object(prototype), m_target(target) {}

  Value target() const { return m_target; }
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  Value m_target;
};

extern const Builtin kMapPrototype, kSetPrototype, kWeakMapPrototype, kWeakSetPrototype;

/// GroupBy, as Object.groupBy.
Result<Value> object_group_by(Vm& vm, const Call& call);

}  // namespace tickorder::js
