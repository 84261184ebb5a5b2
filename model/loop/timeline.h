#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "model/loop/clock.h"

namespace tickorder::loop {

/// One clock's value at one point of the run.
struct Reading {
  uint32_t point = 0;
  bool wall = false;
  bool operator==(const Reading&) const = default;
};

inline Reading reading_of(Time time) { return {time.point, time.wall}; }

/// The most by which one reading can exceed another.
struct Gap {
  /// Whatever the machine does.
  int64_t ever = kNever;
  /// On an ordinary machine, with the stalls spent so far.
  int64_t ordinarily = kNever;

  Gap operator+(const Gap& other) const { return {add(ever, other.ever), add(ordinarily, other.ordinarily)}; }
  Gap tightened(const Gap& other) const { return {std::min(ever, other.ever), std::min(ordinarily, other.ordinarily)}; }

 private:
  static int64_t add(int64_t a, int64_t b) { return a >= kNever || b >= kNever ? kNever : a + b; }
};

/// What the costs alone say about readings.
///
/// Time is cut into stretches. Each begins at a deadline, which is an earlier reading plus a delay, so they form a
/// tree. Within a stretch a point knows the least and most time since its beginning. Bounds between any two points
/// follow from their paths to the stretch that they share, in O(log n).
class Timeline {
 public:
  Timeline();

  void pass(const Cost& cost);
  /// Makes a point at the present.
  uint32_t mark();
  /// Makes a point that the run does not pass through: `least` to `most` after `start`.
  uint32_t mark_ahead(Time start, int64_t least, int64_t most);
  /// The present is now `least` to `most` milliseconds after `deadline`, and usually `usual` into the run.
  void begin_stretch(Time deadline, double least, double most, double usual);
  /// The machine stalled at some time before now.
  void stall(int64_t milliseconds) { m_present.stalled += milliseconds; }

  Gap gap(Reading from, Reading to) const;
  /// The ordinary bound, had there been no stall.
  int64_t gap_without_stalls(Reading from, Reading to) const { return ordinary_gap(from, to).first; }
  /// Whether `claim` follows from the order of events alone, whatever they cost. May overlook that it does.
  bool is_evident(const Claim& claim) const;

  /// The deadline at which the present stretch began, and the most time since.
  Time stretch_start() const;
  double most_since_stretch_start() const { return m_present.most; }
  /// The least and most time from `point` to the present, or zeroes if it is in another stretch.
  Cost since(uint32_t point) const;
  double usual(uint32_t point) const { return m_points[point].usual; }
  Cost elapsed() const;
  /// The most by which any point's time, counted from the start, is uncertain.
  double widest() const { return m_widest; }
  size_t size() const { return m_points.size(); }

 private:
  struct Point {
    uint32_t stretch = 0;
    /// Since the stretch began.
    double least = 0;
    double most = 0;
    /// Since the run began: the least time spent working, the usual time, and the stalls spent.
    double busy = 0;
    double usual = 0;
    int64_t stalled = 0;
  };
  struct Stretch {
    /// It begins `delay` after this reading.
    Reading from;
    Range delay{0, 0};
    /// Its beginning, counted from that of the run.
    Range start{0, 0};
    /// It holds only a point from mark_ahead.
    bool is_ahead = false;
    uint32_t depth = 0;
    uint32_t parent = 0;
    /// A further ancestor, spaced so that any climb takes O(log n).
    uint32_t jump = 0;
  };

  uint32_t add_point(const Point& point);
  uint32_t add_stretch(Reading from, Range delay, bool is_ahead);
  const Stretch& stretch_of(Reading reading) const { return m_stretches[m_points[reading.point].stretch]; }
  Range within_stretch(Reading reading) const;
  Range since_branch(uint32_t branch, Reading reading) const;
  template <class Test>
  uint32_t highest(uint32_t stretch, const Test& test) const;
  uint32_t shared_depth(uint32_t a, uint32_t b) const;
  /// The bound, and the stalls that had been spent when the two paths parted.
  std::pair<int64_t, int64_t> ordinary_gap(Reading from, Reading to) const;
  int64_t least_gap(Reading from, Reading to) const;

  std::vector<Point> m_points;
  std::vector<Stretch> m_stretches;
  Point m_present;
  double m_widest = 0;
};

}  // namespace tickorder::loop
