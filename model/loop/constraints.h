#pragma once

#include <span>
#include <utility>
#include <vector>

#include "model/loop/timeline.h"

namespace tickorder::loop {

/// Keeps decisions about time consistent with each other: a closed matrix of the gaps between the readings that were
/// decided on. It holds the most recent few; forgetting one only loosens the bounds.
class Constraints {
 public:
  explicit Constraints(const Timeline& timeline) : m_timeline(timeline) {}

  /// The Timeline's bound, tightened by the decisions.
  Gap gap(Reading from, Reading to) const;
  /// The same from each of `readings` to each, row by row, in far less time than one by one.
  std::vector<Gap> gaps_among(std::span<const Reading> readings) const;
  /// Returns false if no timing can satisfy this and the earlier decisions.
  [[nodiscard]] bool limit(Reading from, Reading to, Gap most);
  /// A stall may have widened any ordinary gap.
  void stall(int64_t milliseconds);
  /// How many entries have been consulted since this was last called.
  uint64_t take_work() { return std::exchange(m_work, 0); }

 private:
  static constexpr size_t kCapacity = 20;
  using Row = std::array<Gap, kCapacity>;
  struct Entry {
    Reading reading;
    uint64_t last_used = 0;
    /// To each entry's reading.
    Row gaps;
  };

  Row gaps_from(Reading reading) const;
  /// From each entry's reading, by the Timeline alone.
  Row last_legs(Reading to) const;
  Gap through_entries(Gap direct, const Row& first_legs, const Row& last_legs) const;
  /// The index of `reading`, which is added if need be.
  size_t admit(Reading reading);
  void close_through(size_t from, size_t to, Gap most);

  const Timeline& m_timeline;
  std::vector<Entry> m_entries;
  uint64_t m_uses = 0;
  mutable uint64_t m_work = 0;
};

}  // namespace tickorder::loop
