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

Constraints::Row Constraints::last_legs(Reading to) const {
  m_work += m_entries.size();
  Row legs;
  for (size_t via = 0; via < m_entries.size(); ++via) legs[via] = m_timeline.gap(m_entries[via].reading, to);
  return legs;
}

Gap Constraints::through_entries(Gap direct, const Row& first_legs, const Row& last_legs) const {
  for (size_t via = 0; via < m_entries.size(); ++via) direct = direct.tightened(first_legs[via] + last_legs[via]);
  return direct;
}

Gap Constraints::gap(Reading from, Reading to) const {
  if (from == to) return {0, 0};
  Gap direct = m_timeline.gap(from, to);
  return m_entries.empty() ? direct : through_entries(direct, gaps_from(from), last_legs(to));
}

std::vector<Gap> Constraints::gaps_among(std::span<const Reading> readings) const {
  std::vector<Row> columns;
  columns.reserve(readings.size());
  for (Reading to : readings) columns.push_back(last_legs(to));
  std::vector<Gap> gaps;
  gaps.reserve(readings.size() * readings.size());
  for (Reading from : readings) {
    Row row = gaps_from(from);
    for (size_t to = 0; to < readings.size(); ++to) {
      gaps.push_back(from == readings[to] ? Gap{0, 0}
                                          : through_entries(m_timeline.gap(from, readings[to]), row, columns[to]));
    }
  }
  return gaps;
}

size_t Constraints::admit(Reading reading) {
  size_t index = std::ranges::find(m_entries, reading, &Entry::reading) - m_entries.begin();
  if (index == m_entries.size()) {
    Row from = gaps_from(reading);
    Row to;
    Row legs = last_legs(reading);
    for (size_t i = 0; i < m_entries.size(); ++i) to[i] = through_entries({}, m_entries[i].gaps, legs);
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
