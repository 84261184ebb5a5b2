#include "model/loop/constraints.h"

#include <algorithm>

namespace tickorder::loop {

Constraints::Row Constraints::gaps_from(Reading reading) const {
  auto known = std::ranges::find(m_entries, reading, &Entry::reading);
  if (known != m_entries.end()) return known->gaps;
  Row row;
  for (const Entry& via : m_entries) {
    Gap first_leg = m_timeline.gap(reading, via.reading);
    for (size_t to = 0; to < m_entries.size(); ++to) row[to] = row[to].tightened(first_leg + via.gaps[to]);
  }
  return row;
}

Gap Constraints::gap(Reading from, Reading to) const {
  if (from == to) return {0, 0};
  Gap best = m_timeline.gap(from, to);
  if (m_entries.empty()) return best;
  Row row = gaps_from(from);
  for (size_t via = 0; via < m_entries.size(); ++via) {
    best = best.tightened(row[via] + m_timeline.gap(m_entries[via].reading, to));
  }
  return best;
}

size_t Constraints::admit(Reading reading) {
  size_t index = std::ranges::find(m_entries, reading, &Entry::reading) - m_entries.begin();
  if (index == m_entries.size()) {
    Row from = gaps_from(reading);
    Row to;
    for (size_t via = 0; via < m_entries.size(); ++via) {
      Gap last_leg = m_timeline.gap(m_entries[via].reading, reading);
      for (size_t i = 0; i < m_entries.size(); ++i) to[i] = to[i].tightened(m_entries[i].gaps[via] + last_leg);
    }
    if (index == kCapacity) {
      index = std::ranges::min_element(m_entries, {}, &Entry::last_used) - m_entries.begin();
    } else {
      m_entries.reserve(4);
      m_entries.emplace_back();
    }
    m_entries[index] = {reading, 0, from};
    for (size_t i = 0; i < m_entries.size(); ++i) m_entries[i].gaps[index] = i == index ? Gap{0, 0} : to[i];
  }
  m_entries[index].last_used = ++m_uses;
  return index;
}

bool Constraints::limit(Reading from, Reading to, Gap most) {
  if (from == to) return most.ever >= 0;
  size_t a = admit(from);
  size_t b = admit(to);
  Gap& back = m_entries[b].gaps[a];
  if ((most + back).ever < 0) return false;
  // The stall that this needs is already spent, so the ordinary bounds must make room for it.
  if (int64_t shortfall = -(most + back).ordinarily; shortfall > 0) stall(shortfall);
  close_through(a, b, most);
  return true;
}

void Constraints::close_through(size_t from, size_t to, Gap most) {
  Row onward = m_entries[to].gaps;
  for (size_t i = 0; i < m_entries.size(); ++i) {
    Row& row = m_entries[i].gaps;
    Gap inward = row[from] + most;
    for (size_t j = 0; j < m_entries.size(); ++j) {
      if (i != j) row[j] = row[j].tightened(inward + onward[j]);
    }
  }
}

void Constraints::stall(int64_t milliseconds) {
  for (Entry& entry : m_entries) {
    for (Gap& gap : entry.gaps) gap.ordinarily = std::min(gap.ever, gap.ordinarily + milliseconds);
  }
}

}  // namespace tickorder::loop
