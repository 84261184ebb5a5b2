#include "model/loop/timeline.h"

#include <algorithm>
#include <utility>

namespace tickorder::loop {
namespace {

/// Any two readings may fall on either side of a tick.
constexpr double kReadingTime = 0.0001;
/// Stands for an unbounded cost: longer than any timer, yet safe to add up.
constexpr double kLongestCost = 1e11;

/// std::floor is a call on baseline x86-64, and this is the innermost step of every comparison.
int64_t whole(double milliseconds) {
  auto truncated = static_cast<int64_t>(milliseconds);
  return truncated - (static_cast<double>(truncated) > milliseconds ? 1 : 0);
}

/// At one instant, the wall clock reads the same as the loop's or one more.
Range change_of_clock(bool from_wall, bool to_wall) {
  if (from_wall == to_wall) return {0, 0};
  return to_wall ? Range{0, 1} : Range{-1, 0};
}

}  // namespace

Timeline::Timeline() : m_stretches(1) {
  m_points.reserve(32);
  m_present.most = 1 - 2 * kReadingTime;  // The run begins anywhere within a millisecond.
  mark();
}

void Timeline::pass(const Cost& cost) {
  m_present.least += cost.least;
  m_present.busy += cost.least;
  m_present.most += std::min(cost.most, kLongestCost);
  m_present.usual += cost.usual;
}

uint32_t Timeline::mark() {
  m_present.most += kReadingTime;
  return add_point(m_present);
}

uint32_t Timeline::add_point(const Point& point) {
  const Range& start = m_stretches[point.stretch].start;
  m_widest =
      std::max(m_widest, static_cast<double>(start.most - start.least + point.stalled) + point.most - point.least);
  m_points.push_back(point);
  return m_points.size() - 1;
}

uint32_t Timeline::mark_ahead(Time start, int64_t least, int64_t most) {
  const Point& origin = m_points[start.point];
  Range delay{start.offset + least, start.offset + most};
  double usual = origin.usual + static_cast<double>(delay.least + delay.most) / 2;
  return add_point({.stretch = add_stretch(reading_of(start), delay, true), .usual = usual, .stalled = origin.stalled});
}

void Timeline::begin_stretch(Time deadline, double least, double most, double usual) {
  m_present.stretch = add_stretch(reading_of(deadline), {deadline.offset, deadline.offset}, false);
  m_present.least = least;
  m_present.most = std::clamp(most, least, kLongestCost);
  m_present.usual = usual;
}

uint32_t Timeline::add_stretch(Reading from, Range delay, bool is_ahead) {
  uint32_t parent_index = m_points[from.point].stretch;
  const Stretch& parent = m_stretches[parent_index];
  const Stretch& above = m_stretches[parent.jump];
  bool doubles_jump = parent.depth - above.depth == above.depth - m_stretches[above.jump].depth;
  Range within = within_stretch(from);
  Range start{parent.start.least + within.least + delay.least, parent.start.most + within.most + delay.most};
  m_stretches.push_back(
      {from, delay, start, is_ahead, parent.depth + 1, parent_index, doubles_jump ? above.jump : parent_index});
  return m_stretches.size() - 1;
}

Range Timeline::within_stretch(Reading reading) const {
  const Point& point = m_points[reading.point];
  Range change = change_of_clock(stretch_of(reading).from.wall, reading.wall);
  return {whole(point.least) + change.least, whole(point.most) + change.most};
}

/// From the reading at which `branch` begins to `reading`, which is in it or below it.
Range Timeline::since_branch(uint32_t branch, Reading reading) const {
  const Stretch& top = m_stretches[branch];
  const Stretch& own = stretch_of(reading);
  Range within = within_stretch(reading);
  return {top.delay.least + own.start.least - top.start.least + within.least,
          top.delay.most + own.start.most - top.start.most + within.most};
}

/// The highest of `stretch` and its ancestors below the root that passes `test`, or zero.
template <class Test>
uint32_t Timeline::highest(uint32_t stretch, const Test& test) const {
  auto passes = [&](uint32_t index) { return index != 0 && test(m_stretches[index]); };
  if (!passes(stretch)) return 0;
  while (passes(m_stretches[stretch].parent)) {
    const Stretch& current = m_stretches[stretch];
    stretch = passes(current.jump) ? current.jump : current.parent;
  }
  return stretch;
}

uint32_t Timeline::shared_depth(uint32_t a, uint32_t b) const {
  if (m_stretches[a].depth < m_stretches[b].depth) std::swap(a, b);
  uint32_t depth = m_stretches[b].depth;
  a = highest(a, [&](const Stretch& stretch) { return stretch.depth >= depth; });
  if (depth == 0) return 0;
  while (a != b) {
    bool can_jump = m_stretches[a].jump != m_stretches[b].jump;
    a = can_jump ? m_stretches[a].jump : m_stretches[a].parent;
    b = can_jump ? m_stretches[b].jump : m_stretches[b].parent;
  }
  return m_stretches[a].depth;
}

std::pair<int64_t, int64_t> Timeline::ordinary_gap(Reading from, Reading to) const {
  uint32_t depth = shared_depth(m_points[from.point].stretch, m_points[to.point].stretch);
  auto climb_to_shared = [&](Reading& reading) {
    uint32_t branch = highest(m_points[reading.point].stretch, [&](const Stretch& s) { return s.depth > depth; });
    if (branch == 0) return Range{0, 0};
    return since_branch(branch, std::exchange(reading, m_stretches[branch].from));
  };
  int64_t gap = climb_to_shared(to).most - climb_to_shared(from).least;
  const Point& a = m_points[from.point];
  const Point& b = m_points[to.point];
  gap += from.point <= to.point ? -whole(a.most - b.most) : -whole(a.least - b.least);
  return {gap + change_of_clock(from.wall, to.wall).most, std::min(a.stalled, b.stalled)};
}

int64_t Timeline::least_gap(Reading from, Reading to) const {
  if (from.point == to.point) return change_of_clock(from.wall, to.wall).least;
  const Stretch& from_stretch = stretch_of(from);
  const Stretch& to_stretch = stretch_of(to);
  int64_t best = -kNever;
  auto offer = [&](int64_t gap, int64_t more) { best = gap <= -kNever ? best : std::max(best, gap + more); };
  if (from_stretch.is_ahead) offer(least_gap(from_stretch.from, to), -from_stretch.delay.most);
  if (to_stretch.is_ahead) offer(least_gap(from, to_stretch.from), to_stretch.delay.least);
  if (from.point > to.point) return best;

  auto by_work_done = [&](Reading end) {
    int64_t change = change_of_clock(from.wall, end.wall).least;
    if (end.point == from.point) return change;
    if (from_stretch.is_ahead || stretch_of(end).is_ahead) return -kNever;
    return whole(m_points[end.point].busy - m_points[from.point].busy) + change;
  };
  offer(by_work_done(to), 0);
  uint32_t branch = highest(m_points[to.point].stretch, [&](const Stretch& s) { return s.from.point >= from.point; });
  if (branch != 0) offer(by_work_done(m_stretches[branch].from), since_branch(branch, to).least);
  return best;
}

Gap Timeline::gap(Reading from, Reading to) const {
  int64_t ever = -least_gap(to, from);
  auto [ordinarily, stalled_before] = ordinary_gap(from, to);
  return {ever, std::min(ever, ordinarily + m_present.stalled - stalled_before)};
}

bool Timeline::is_evident(const Claim& claim) const {
  Reading first = reading_of(claim.first);
  Reading second = reading_of(claim.second);
  const Stretch& stretch = stretch_of(second);
  if (first.wall != second.wall) return false;
  int64_t needed = claim.first.offset - claim.second.offset;
  if (first == second) return needed <= 0;
  if (stretch.depth > 0 && stretch.from == first) return needed <= stretch.delay.least;
  return needed <= 0 && first.point < second.point && !stretch_of(first).is_ahead && !stretch.is_ahead;
}

Time Timeline::stretch_start() const {
  const Stretch& stretch = m_stretches[m_present.stretch];
  return {stretch.from.point, stretch.from.wall, stretch.delay.least};
}

Cost Timeline::since(uint32_t point) const {
  const Point& start = m_points[point];
  if (start.stretch != m_present.stretch) return {};
  return {.least = m_present.least - start.least, .most = m_present.most - start.most};
}

Cost Timeline::elapsed() const {
  const Range& start = m_stretches[m_present.stretch].start;
  double least = std::max(m_present.busy, static_cast<double>(start.least) + m_present.least);
  return {least, m_present.usual, static_cast<double>(start.most + m_present.stalled) + m_present.most};
}

}  // namespace tickorder::loop
