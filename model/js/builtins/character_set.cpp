#include "model/js/builtins/character_set.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/unicode.h"

namespace tickorder::js {
namespace {

/// No character above this has case.
constexpr char32_t kLastCased = 0x1E943;

struct CasePair {
  char32_t point;
  char32_t canonical;
};

std::vector<CasePair> find_case_pairs(char32_t last, bool is_unicode) {
  std::vector<CasePair> pairs;
  for (char32_t point = 0; point <= last; ++point) {
    const utf8proc_property_t* facts = utf8proc_get_property(static_cast<int32_t>(point));
    if (facts->casefold_seqindex == UINT16_MAX && facts->uppercase_seqindex == UINT16_MAX) continue;
    if (char32_t canonical = canonical_case(point, is_unicode); canonical != point) pairs.push_back({point, canonical});
  }
  return pairs;
}

template <char32_t Last, bool IsUnicode>
const std::vector<CasePair>& case_pairs() {
  static const std::vector<CasePair> pairs = find_case_pairs(Last, IsUnicode);
  return pairs;
}

}  // namespace

CharacterSet::CharacterSet(std::u32string_view bounds) {
  for (size_t i = 0; i < bounds.size(); i += 2) add(bounds[i], bounds[i + 1]);
}

void CharacterSet::add(const CharacterSet& other) {
  m_ranges.insert(m_ranges.end(), other.m_ranges.begin(), other.m_ranges.end());
  m_properties += other.m_properties;
}

void CharacterSet::sort() {
  std::sort(m_ranges.begin(), m_ranges.end(), [](Range a, Range b) { return a.first < b.first; });
  for (Range range : std::exchange(m_ranges, {})) {
    if (!m_ranges.empty() && range.first <= m_ranges.back().last + 1) {
      m_ranges.back().last = std::max(m_ranges.back().last, range.last);
    } else {
      m_ranges.push_back(range);
    }
  }
}

bool CharacterSet::contains(char32_t point) const {
  auto found = std::partition_point(m_ranges.begin(), m_ranges.end(), [&](Range range) { return range.last < point; });
  return found != m_ranges.end() && found->first <= point;
}

CharacterSet CharacterSet::inverse() {
  sort();
  CharacterSet rest;
  char32_t next = 0;
  for (Range range : m_ranges) {
    if (range.first > next) rest.add(next, range.first - 1);
    next = range.last + 1;
  }
  if (next <= kLastCodePoint) rest.add(next, kLastCodePoint);
  return rest;
}

void CharacterSet::close_over_case(bool is_unicode) {
  sort();
  if (m_ranges.empty()) return;
  // Without the `u` flag, no pair joins ASCII to the rest, so most patterns need no search of the tables.
  bool splits_non_ascii =
      m_ranges.back().last >= 0x80 && (m_ranges.back().first > 0x80 || m_ranges.back().last < 0xFFFF);
  const std::vector<CasePair>& pairs = is_unicode         ? case_pairs<kLastCased, true>()
                                       : splits_non_ascii ? case_pairs<0xFFFF, false>()
                                                          : case_pairs<0x7F, false>();
  for (auto [from, to] :
       {std::pair(&CasePair::point, &CasePair::canonical), {&CasePair::canonical, &CasePair::point}}) {
    CharacterSet partners;
    for (const CasePair& pair : pairs) {
      if (contains(pair.*from)) partners.add(pair.*to, pair.*to);
    }
    add(partners);
    sort();
  }
}

std::string CharacterSet::to_pcre(bool is_negated, bool is_unicode) {
  sort();
  std::string items = m_properties;
  for (auto [first, last] : m_ranges) {
    // With the `u` flag the subject is well formed, and PCRE2 rejects a surrogate.
    if (is_unicode && is_surrogate(first)) first = 0xE000;
    if (is_unicode && is_surrogate(last)) last = 0xD7FF;
    if (!is_unicode) last = std::min<char32_t>(last, 0xFFFF);
    if (first <= last) items += fmt::format("\\x{{{:x}}}", static_cast<unsigned>(first));
    if (first < last) items += fmt::format("-\\x{{{:x}}}", static_cast<unsigned>(last));
  }
  if (items.empty()) return is_negated ? "(?s:.)" : "(?:(?!)\\x{0})";
  return (is_negated ? "[^" : "[") + items + "]";
}

}  // namespace tickorder::js
