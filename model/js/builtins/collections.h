#pragma once

#include <vector>

#include "model/js/builtins/array_iterator.h"
#include "model/js/builtins/ordered_table.h"

namespace tickorder::js {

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
  size_t owned_bytes() const override { return Object::owned_bytes() + m_table.owned_bytes(); }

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

/// The receiver of a method of this kind of collection.
Result<Collection*> self_collection(Vm& vm, const Call& call, CollectionKind kind);
Result<Value> object_group_by(Vm& vm, const Call& call);

}  // namespace tickorder::js
