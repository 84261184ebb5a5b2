#pragma once

#include <optional>
#include <vector>

#include "model/js/vm.h"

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

  /// The key as it is stored: equal numbers get equal bits, and -0 becomes 0.
  static Value canonical(Value key) { return key.is_real() ? Value::number(key.as_real() + 0.0) : key; }

  size_t size() const { return m_size; }
  /// Value::empty() if there is none.
  Value get(Vm& vm, Value key) const;
  bool has(Vm& vm, Value key) const { return !get(vm, key).is_empty(); }
  void set(Vm& vm, Value key, Value value);
  /// As a set does: the key is its own value.
  void add(Vm& vm, Value key);
  bool remove(Vm& vm, Value key);
  void clear();
  /// The entry at the cursor, which moves past it.
  std::optional<Entry> next(Cursor& cursor) const;
  /// All entries from a cursor on.
  std::vector<Entry> entries() const { return entries(Cursor{}); }
  std::vector<Entry> entries(Cursor from) const;

  void trace(Tracer& tracer) const;
  void trace(Tracer& tracer, Cursor cursor) const;
  size_t owned_bytes() const { return m_slots.capacity() * sizeof(Slot) + m_buckets.size() * sizeof(uint32_t); }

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
  /// Every slot before this one is removed, so that taking entries from the front stays linear.
  size_t m_first_live = 0;
  size_t m_unknown_keys = 0;
};

}  // namespace tickorder::js
