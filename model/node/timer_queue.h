#pragma once

#include <set>
#include <vector>

#include "model/node/handles.h"

namespace tickorder::node {

/// The timers of one delay, first in first out.
struct TimerList {
  /// The delay. Zero for a list that no other timer can join.
  double delay = 0;
  /// When its head was due, at the time that the list was last sorted.
  loop::Time expiry;
  /// Of two lists with the same expiry, the lower goes first.
  uint64_t id = 0;
  Timeout* head = nullptr;
  Timeout* tail = nullptr;
  /// On Node 10, a fractional delay has been found unfinished once.
  bool has_spun = false;

  // For TimerQueue.
  double usual_expiry = 0;
  bool is_queued = false;
  bool is_in_sequence = false;

  void append(Timeout* timer);
  void remove(Timeout* timer);
};

/// The lists by expiry, which is not known exactly. Their order is settled only when one has to go first.
class TimerQueue {
 public:
  explicit TimerQueue(loop::Run& run) : m_run(run) {}

  void insert(TimerList* list);
  void erase(TimerList* list);
  bool empty() const { return m_sequence.empty() && m_others.empty(); }

  /// Null if the queue is empty.
  TimerList* likeliest() const;
  /// Every list that may be the first, the likeliest in front.
  std::vector<TimerList*> candidates();
  /// Forks if need be. The queue is not empty.
  TimerList* first();

 private:
  struct ByUsualExpiry {
    bool operator()(const TimerList* a, const TimerList* b) const {
      return std::pair(a->usual_expiry, a->id) < std::pair(b->usual_expiry, b->id);
    }
  };

  loop::Run& m_run;
  /// Each of these is sure to follow the one before, so a long run of rising delays has one candidate.
  std::set<TimerList*, ByUsualExpiry> m_sequence;
  std::set<TimerList*, ByUsualExpiry> m_others;
};

}  // namespace tickorder::node
