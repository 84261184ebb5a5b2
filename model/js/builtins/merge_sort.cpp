#include "model/js/builtins/merge_sort.h"

#include <algorithm>
#include <vector>

namespace tickorder::js {
namespace {

/// Wins in a row after which one side of a merge is searched, not stepped through.
constexpr size_t kGallopWins = 7;

struct Run {
  size_t start;
  size_t length;
  /// Powersort's depth of the boundary after this run.
  int power = 0;
};

/// Where a key goes among its equals.
enum class Tie : uint8_t { First, Last };

/// How many of the sorted `items` come before `key`, by doubling strides away from `hint` and then halving.
Result<size_t> gallop(const SortsBefore& before, Value key, Tie tie, Arguments items, size_t hint) {
  auto precedes_key = [&](size_t index) -> Result<bool> {
    if (tie == Tie::First) return before(items[index], key);
    return !TRY(before(key, items[index]));
  };
  bool rightwards = TRY(precedes_key(hint));
  size_t reach = rightwards ? items.size() - hint : hint + 1;
  size_t near = 0;
  size_t far = 1;
  while (far < reach && TRY(precedes_key(rightwards ? hint + far : hint - far)) == rightwards) {
    near = far;
    far = 2 * far + 1;
  }
  far = std::min(far, reach);
  size_t low = rightwards ? hint + near + 1 : hint + 1 - far;
  size_t high = rightwards ? hint + far : hint - near;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (TRY(precedes_key(middle))) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// Merges two neighbouring runs, of which the right one holds the least item and the left one the greatest.
/// It works from the end at which the shorter run lies.
class Merge {
 public:
  Merge(const SortsBefore& before, Arguments left, Arguments right, size_t& patience)
      : m_before(before), m_upwards(left.size() <= right.size()), m_left(left), m_right(right), m_patience(patience) {}

  Result<Values> run() {
    Arguments& shorter = m_upwards ? m_left : m_right;
    Arguments& longer = m_upwards ? m_right : m_left;
    take(longer, 1);
    while (!is_decided()) {
      TRY(step_through());
      if (!is_decided()) TRY(gallop_through());
    }
    take(longer, longer.size());
    take(shorter, shorter.size());
    if (!m_upwards) std::reverse(m_merged.begin(), m_merged.end());
    return std::move(m_merged);
  }

 private:
  /// The shorter run's last item is known to come after all the others.
  bool is_decided() const {
    return m_upwards ? m_left.size() <= 1 || m_right.empty() : m_right.size() <= 1 || m_left.empty();
  }
  Value head(Arguments side) const { return m_upwards ? side.front() : side.back(); }

  void take(Arguments& side, size_t count) {
    for (; count > 0; --count) {
      m_merged.push_back(head(side));
      side = side.subspan(m_upwards ? 1 : 0, side.size() - 1);
    }
  }

  Result<> step_through() {
    const Arguments* last_winner = nullptr;
    for (size_t wins = 0; wins < m_patience && !is_decided();) {
      Arguments& winner = TRY(m_before(head(m_right), head(m_left))) == m_upwards ? m_right : m_left;
      take(winner, 1);
      wins = &winner == last_winner ? wins + 1 : 1;
      last_winner = &winner;
    }
    return {};
  }

  /// Takes all of `side` that comes before the other's head, then that head.
  Result<size_t> leap(Arguments& side, Arguments& other, Tie tie) {
    size_t place = TRY(gallop(m_before, head(other), tie, side, m_upwards ? 0 : side.size() - 1));
    size_t wins = m_upwards ? place : side.size() - place;
    take(side, wins);
    if (!is_decided()) take(other, 1);
    return wins;
  }

  Result<> gallop_through() {
    ++m_patience;
    for (size_t wins = kGallopWins; wins >= kGallopWins;) {
      m_patience = std::max<size_t>(1, m_patience - 1);
      wins = TRY(leap(m_left, m_right, Tie::Last));
      if (is_decided()) return {};
      wins = std::max(wins, TRY(leap(m_right, m_left, Tie::First)));
      if (is_decided()) return {};
    }
    ++m_patience;
    return {};
  }

  const SortsBefore& m_before;
  bool m_upwards;
  Arguments m_left;
  Arguments m_right;
  size_t& m_patience;
  Values m_merged;
};

class Sorter {
 public:
  Sorter(Values& items, const SortsBefore& before) : m_items(items), m_before(before) {}

  Result<> sort(SortStyle style) {
    if (!style.looks_for_runs) return extend({0, 1}, m_items.size());
    size_t least = least_run_length();
    for (size_t start = 0; start < m_items.size();) {
      Run run = TRY(find_run(start));
      size_t length = std::max(run.length, std::min(least, m_items.size() - start));
      TRY(extend(run, length));
      TRY(style.merges_by_power ? push_by_power({start, length}) : push_by_length({start, length}));
      start += length;
    }
    while (m_runs.size() > 1) TRY(merge_with_shorter_neighbour());
    return {};
  }

 private:
  size_t least_run_length() const {
    size_t length = m_items.size();
    size_t remainder = 0;
    for (; length >= kShortestMerged; length /= 2) remainder |= length & 1;
    return length + remainder;
  }

  /// The longest ascending or strictly descending stretch, which is left ascending.
  Result<Run> find_run(size_t start) {
    size_t end = start + 1;
    if (end == m_items.size()) return Run{start, 1};
    bool descending = TRY(m_before(m_items[end], m_items[start]));
    ++end;
    while (end < m_items.size() && TRY(m_before(m_items[end], m_items[end - 1])) == descending) ++end;
    if (descending) std::reverse(m_items.data() + start, m_items.data() + end);
    return Run{start, end - start};
  }

  /// Binary insertion.
  Result<> extend(Run run, size_t length) {
    Value* items = m_items.data() + run.start;
    for (size_t next = run.length; next < length; ++next) {
      size_t low = 0;
      for (size_t high = next; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (TRY(m_before(items[next], items[middle]))) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      std::rotate(items + low, items + next, items + next + 1);
    }
    return {};
  }

  /// Counted from the newest run, which is 0.
  size_t length_at(size_t depth) const { return m_runs[m_runs.size() - 1 - depth].length; }
  bool is_too_short(size_t depth) const {
    return depth < m_runs.size() && length_at(depth) <= length_at(depth - 1) + length_at(depth - 2);
  }

  Result<> push_by_length(Run run) {
    m_runs.push_back(run);
    while (m_runs.size() > 1 && (is_too_short(2) || is_too_short(3) || length_at(1) <= length_at(0))) {
      TRY(merge_with_shorter_neighbour());
    }
    return {};
  }

  Result<> push_by_power(Run run) {
    if (!m_runs.empty()) {
      int power = power_between(m_runs.back(), run);
      while (m_runs.size() > 1 && m_runs[m_runs.size() - 2].power > power) TRY(merge_at(m_runs.size() - 2));
      m_runs.back().power = power;
    }
    m_runs.push_back(run);
    return {};
  }

  /// The first binary digit in which the runs' midpoints differ, as fractions of the whole list.
  int power_between(Run left, Run right) const {
    auto digits = [&](Run run, int count) { return ((2 * run.start + run.length) << count) / (2 * m_items.size()); };
    int power = 1;
    while (digits(left, power) == digits(right, power)) ++power;
    return power;
  }

  Result<> merge_with_shorter_neighbour() {
    bool with_older = m_runs.size() > 2 && length_at(2) < length_at(0);
    return merge_at(m_runs.size() - (with_older ? 3 : 2));
  }

  Result<> merge_at(size_t index) {
    std::span<Value> left(m_items.data() + m_runs[index].start, m_runs[index].length);
    std::span<Value> right(left.data() + left.size(), m_runs[index + 1].length);
    m_runs[index].length += right.size();
    m_runs.erase(m_runs.begin() + static_cast<ptrdiff_t>(index) + 1);

    left = left.subspan(TRY(gallop(m_before, right.front(), Tie::Last, left, 0)));
    if (left.empty()) return {};
    right = right.first(TRY(gallop(m_before, left.back(), Tie::First, right, right.size() - 1)));
    if (right.empty()) return {};
    Values merged = TRY(Merge(m_before, left, right, m_patience).run());
    std::copy(merged.begin(), merged.end(), left.data());
    return {};
  }

  Values& m_items;
  const SortsBefore& m_before;
  std::vector<Run> m_runs;
  size_t m_patience = kGallopWins;
};

}  // namespace

Result<> merge_sort(Values& items, const SortsBefore& before, SortStyle style) {
  if (items.size() < 2) return {};
  return Sorter(items, before).sort(style);
}

}  // namespace tickorder::js
