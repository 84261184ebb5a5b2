#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "model/js/string.h"

namespace tickorder::js {

class BuiltinTable;

enum Attribute : uint8_t {
  kFrozen = 0,
  kWritable = 1,
  kEnumerable = 2,
  kConfigurable = 4,
  kHidden = kWritable | kConfigurable,  ///< As built-in methods are.
  kPlain = kWritable | kEnumerable | kConfigurable,
  kAccessor = 8,  ///< The slot holds an Accessor, as an internal value.
};

/// Keys in the order of their addition. A key's position is the slot of its value.
class KeyTable {
 public:
  struct Entry {
    /// Key() once removed.
    Key key;
    uint8_t attributes;
  };
  static constexpr uint32_t kAbsent = UINT32_MAX;

  uint32_t find(Key key) const;
  void add(Key key, int attributes);
  void remove(uint32_t position);
  uint32_t size() const { return m_entries.size(); }
  uint32_t removed() const { return m_removed; }
  Entry& operator[](uint32_t position) { return m_entries[position]; }
  const Entry& operator[](uint32_t position) const { return m_entries[position]; }
  size_t bytes() const;

 private:
  void index(uint32_t position);

  std::vector<Entry> m_entries;
  /// Open addressing over positions. Empty while a scan is quicker.
  std::vector<uint32_t> m_buckets;
  uint32_t m_removed = 0;
};

/// An object's own keys and their attributes. A shared shape never changes and lasts as long as the process, so a
/// cache may remember it from one run to the next. A dictionary belongs to one object, and changes in place.
class Shape {
 public:
  enum class Mode : uint8_t { Shared, Dictionary, Unfilled };

  constexpr explicit Shape(Mode mode) : m_mode(mode) {}
  Shape(const Shape&) = delete;
  Shape& operator=(const Shape&) = delete;

  /// Where ordinary objects start.
  static Shape empty;
  /// Of objects with no properties yet that no cache may match: exotic ones, and see Object::defer_properties.
  static Shape unfilled;
  /// Rises when a watched object changes its keys or prototype, and when cells are freed.
  static inline uint64_t epoch = 1;

  bool is_shared() const { return m_mode == Mode::Shared; }
  bool is_dictionary() const { return m_mode == Mode::Dictionary; }
  /// The slots in use, counting those of removed keys.
  uint32_t size() const { return m_size; }
  uint32_t find(Key key) const {
    uint32_t slot = m_size == 0 ? KeyTable::kAbsent : m_keys->find(key);
    return slot < m_size ? slot : KeyTable::kAbsent;
  }
  const KeyTable::Entry& operator[](uint32_t slot) const { return (*m_keys)[slot]; }
  /// The shared shape with one more key, or null if the object is better off as a dictionary.
  Shape* with(Key key, int attributes);

 protected:
  /// Shared with the first child, which appends to it.
  KeyTable* m_keys = nullptr;
  uint32_t m_size = 0;

 private:
  Shape* add_child(Key key, int attributes);

  Mode m_mode;
  uint16_t m_child_count = 0;
  Shape* m_first_child = nullptr;
  Shape* m_next_sibling = nullptr;
};

class Dictionary final : public Shape {
 public:
  /// Has the keys of `shape`, without the gaps that removals left.
  explicit Dictionary(const Shape& shape);
  ~Dictionary();

  void add(Key key, int attributes);
  void remove(uint32_t slot) { m_own_keys.remove(slot); }
  void set_attributes(uint32_t slot, int attributes) { m_own_keys[slot].attributes = attributes; }
  bool is_mostly_gaps() const { return m_own_keys.removed() > 8 && m_own_keys.removed() > m_size / 2; }
  size_t bytes() const { return sizeof *this + m_own_keys.bytes(); }

  /// For a built-in object: the members that become properties when they are first looked up.
  std::unique_ptr<BuiltinTable> table;

 private:
  KeyTable m_own_keys;
};

}  // namespace tickorder::js
