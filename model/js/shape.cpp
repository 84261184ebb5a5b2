#include "model/js/shape.h"

#include <bit>
#include <utility>

#include "model/js/builtin_table.h"

namespace tickorder::js {
namespace {

constexpr uint32_t kMostScanned = 8;
// An object past one of these is being used as a map. The last bounds what shared shapes can leak.
constexpr uint32_t kMostSharedKeys = 48;
constexpr uint32_t kMostChildren = 512;
constexpr uint32_t kMostSharedShapes = 50'000;

uint32_t shared_shapes = 0;

size_t hash_of(Key key) { return key.bits() * 0x9E3779B97F4A7C15 >> 32; }

}  // namespace

uint32_t KeyTable::find(Key key) const {
  if (m_buckets.empty()) {
    for (uint32_t position = 0; position < size(); ++position) {
      if (m_entries[position].key == key) return position;
    }
    return kAbsent;
  }
  for (size_t i = hash_of(key);; ++i) {
    uint32_t position = m_buckets[i & (m_buckets.size() - 1)];
    if (position == kAbsent || m_entries[position].key == key) return position;
  }
}

void KeyTable::add(Key key, int attributes) {
  if (m_entries.empty()) m_entries.reserve(4);
  m_entries.push_back({key, static_cast<uint8_t>(attributes)});
  if (size() <= kMostScanned) return;
  if (size() * 2 <= m_buckets.size()) return index(size() - 1);
  m_buckets.assign(std::bit_ceil(size() * 2), kAbsent);
  for (uint32_t position = 0; position < size(); ++position) {
    if (m_entries[position].key != Key()) index(position);
  }
}

void KeyTable::index(uint32_t position) {
  size_t mask = m_buckets.size() - 1;
  size_t i = hash_of(m_entries[position].key);
  while (m_buckets[i & mask] != kAbsent) ++i;
  m_buckets[i & mask] = position;
}

void KeyTable::remove(uint32_t position) {
  m_entries[position] = {};
  ++m_removed;
}

size_t KeyTable::bytes() const { return m_entries.capacity() * sizeof(Entry) + m_buckets.size() * sizeof(uint32_t); }

constinit Shape Shape::empty(Mode::Shared);
constinit Shape Shape::unfilled(Mode::Unfilled);

Shape* Shape::with(Key key, int attributes) {
  if (!is_shared() || key.is_index() || m_size >= kMostSharedKeys) return nullptr;
  for (Shape** link = &m_first_child; *link; link = &(*link)->m_next_sibling) {
    Shape* child = *link;
    if ((*child)[m_size].key != key || (*child)[m_size].attributes != attributes) continue;
    *link = child->m_next_sibling;
    child->m_next_sibling = std::exchange(m_first_child, child);
    return child;
  }
  return m_child_count < kMostChildren && shared_shapes < kMostSharedShapes ? add_child(key, attributes) : nullptr;
}

Shape* Shape::add_child(Key key, int attributes) {
  auto* child = new Shape(Mode::Shared);
  child->m_size = m_size + 1;
  child->m_keys = m_keys && m_keys->size() == m_size ? m_keys : new KeyTable;
  for (uint32_t slot = child->m_keys->size(); slot < m_size; ++slot) {
    child->m_keys->add((*this)[slot].key, (*this)[slot].attributes);
  }
  child->m_keys->add(key, attributes);
  child->m_next_sibling = std::exchange(m_first_child, child);
  ++m_child_count;
  ++shared_shapes;
  return child;
}

Dictionary::Dictionary(const Shape& shape) : Shape(Mode::Dictionary) {
  m_keys = &m_own_keys;
  for (uint32_t slot = 0; slot < shape.size(); ++slot) {
    if (shape[slot].key != Key()) add(shape[slot].key, shape[slot].attributes);
  }
}

Dictionary::~Dictionary() = default;

void Dictionary::add(Key key, int attributes) {
  m_own_keys.add(key, attributes);
  ++m_size;
}

}  // namespace tickorder::js
