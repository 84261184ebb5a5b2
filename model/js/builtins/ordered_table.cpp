#include "model/js/builtins/ordered_table.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "model/js/bigint.h"
#include "model/js/builtins/sizes.h"

namespace tickorder::js {
namespace {

constexpr uint32_t kNoSlot = UINT32_MAX;
constexpr size_t kLeastCapacity = 4;

uint32_t hash_of(Value key) {
  uint64_t bits = key.bits();
  if (key.is_string()) bits = key.as_string()->hash();
  if (key.is_bigint()) bits = key.as_bigint()->hash();
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return static_cast<uint32_t>((bits ^ bits >> 32) * kGoldenRatio >> 32);
}

}  // namespace

uint32_t OrderedTable::find(Vm& vm, Value key, uint32_t hash) const {
  if (m_size == 0) return kNoSlot;
  // An unknown has no hash that its equals share.
  if (key.is_unknown() || m_unknown_keys > 0) {
    vm.spend(m_slots.size());
    for (uint32_t slot = 0; slot < m_slots.size(); ++slot) {
      if (m_slots[slot].entry.key == key) return slot;
    }
    for (uint32_t slot = 0; slot < m_slots.size(); ++slot) {
      Value other = m_slots[slot].entry.key;
      if (!other.is_empty() && same_value_zero(vm, other, key)) return slot;
    }
    return kNoSlot;
  }
  uint32_t slot = m_buckets[hash & (m_buckets.size() - 1)];
  for (; slot != kNoSlot; slot = m_slots[slot].next_in_bucket) {
    Value other = m_slots[slot].entry.key;
    if (other == key || (m_slots[slot].hash == hash && same_value_zero(vm, other, key))) break;
  }
  return slot;
}

Value OrderedTable::get(Vm& vm, Value key) const {
  key = canonical(key);
  uint32_t slot = find(vm, key, hash_of(key));
  return slot == kNoSlot ? Value::empty() : m_slots[slot].entry.value;
}

void OrderedTable::set(Vm& vm, Value key, Value value) {
  key = canonical(key);
  uint32_t hash = hash_of(key);
  if (uint32_t slot = find(vm, key, hash); slot != kNoSlot) {
    m_slots[slot].entry.value = value;
    return;
  }
  if (m_slots.size() == m_buckets.size()) rehash(vm);
  uint32_t& bucket = m_buckets[hash & (m_buckets.size() - 1)];
  m_slots.push_back({{key, value}, m_next_serial++, hash, bucket});
  bucket = m_slots.size() - 1;
  ++m_size;
  if (key.is_unknown()) ++m_unknown_keys;
}

void OrderedTable::add(Vm& vm, Value key) {
  if (!has(vm, key)) set(vm, key, canonical(key));
}

bool OrderedTable::remove(Vm& vm, Value key) {
  key = canonical(key);
  uint32_t slot = find(vm, key, hash_of(key));
  if (slot == kNoSlot) return false;
  uint32_t* link = &m_buckets[m_slots[slot].hash & (m_buckets.size() - 1)];
  while (*link != slot) link = &m_slots[*link].next_in_bucket;
  *link = m_slots[slot].next_in_bucket;
  if (m_slots[slot].entry.key.is_unknown()) --m_unknown_keys;
  m_slots[slot].entry = {Value::empty(), Value()};
  --m_size;
  while (m_first_live < m_slots.size() && m_slots[m_first_live].entry.key.is_empty()) ++m_first_live;
  if (m_size < m_slots.size() / 4 && m_slots.size() > 4 * kLeastCapacity) rehash(vm);
  return true;
}

void OrderedTable::clear() {
  uint64_t serial = m_next_serial;
  *this = {};
  m_next_serial = serial;
}

void OrderedTable::rehash(Vm& vm) {
  check_list_length(vm, m_size + 1);
  size_t capacity = std::max(kLeastCapacity, std::bit_ceil(m_size + m_size / 2 + 1));
  if (capacity > m_buckets.size()) vm.account((capacity - m_buckets.size()) * (sizeof(Slot) + sizeof(uint32_t)));
  std::erase_if(m_slots, [](const Slot& slot) { return slot.entry.key.is_empty(); });
  m_slots.reserve(capacity);
  m_buckets.assign(capacity, kNoSlot);
  m_first_live = 0;
  for (uint32_t slot = 0; slot < m_slots.size(); ++slot) {
    m_slots[slot].next_in_bucket = std::exchange(m_buckets[m_slots[slot].hash & (capacity - 1)], slot);
  }
}

std::optional<OrderedTable::Entry> OrderedTable::next(Cursor& cursor) const {
  size_t slot = cursor.slot_hint;
  if (slot >= m_slots.size() || m_slots[slot].serial != cursor.serial) {
    auto is_behind = [&](const Slot& other) { return other.serial < cursor.serial; };
    slot = std::partition_point(m_slots.begin(), m_slots.end(), is_behind) - m_slots.begin();
  }
  for (slot = std::max(slot, m_first_live); slot < m_slots.size(); ++slot) {
    cursor = {m_slots[slot].serial + 1, slot + 1};
    if (!m_slots[slot].entry.key.is_empty()) return m_slots[slot].entry;
  }
  return std::nullopt;
}

std::vector<OrderedTable::Entry> OrderedTable::entries(Cursor from) const {
  std::vector<Entry> all;
  while (std::optional<Entry> entry = next(from)) all.push_back(*entry);
  return all;
}

void OrderedTable::trace(Tracer& tracer, Cursor cursor) const {
  // Serials depend on the table's history. The key that comes next names the same place in any run.
  std::optional<Entry> entry = next(cursor);
  tracer.visit(entry ? entry->key : Value::empty());
}

void OrderedTable::trace(Tracer& tracer) const {
  tracer.scalar(m_size);
  for (const Slot& slot : m_slots) {
    if (slot.entry.key.is_empty()) continue;
    tracer.visit(slot.entry.key);
    tracer.visit(slot.entry.value);
  }
}

}  // namespace tickorder::js
