#include "model/node/timer_queue.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/loop/limits.h"

namespace tickorder::node {
namespace {

loop::Claim precedes(const TimerList& a, const TimerList& b) {
  return a.id < b.id ? loop::not_after(a.expiry, b.expiry) : loop::before(a.expiry, b.expiry);
}

loop::JobId job_of(const TimerList& list) { return list.head ? list.head->task.job : 0; }

}  // namespace

void TimerList::append(Timeout* timer) {
  timer->list = this;
  timer->previous = tail;
  timer->next = nullptr;
  (tail ? tail->next : head) = timer;
  tail = timer;
}

void TimerList::remove(Timeout* timer) {
  (timer->previous ? timer->previous->next : head) = timer->next;
  (timer->next ? timer->next->previous : tail) = timer->previous;
  timer->list = nullptr;
}

void TimerQueue::insert(TimerList* list) {
  loop::Clock& clock = m_run.clock();
  list->usual_expiry = clock.usual(list->expiry);
  const TimerList* last = m_sequence.empty() ? nullptr : *m_sequence.rbegin();
  list->is_in_sequence = !last || (ByUsualExpiry()(last, list) && clock.is_sure(precedes(*last, *list)));
  list->is_queued = true;
  auto& lists = list->is_in_sequence ? m_sequence : m_others;
  lists.insert(lists.end(), list);
}

void TimerQueue::erase(TimerList* list) {
  if (std::exchange(list->is_queued, false)) (list->is_in_sequence ? m_sequence : m_others).erase(list);
}

TimerList* TimerQueue::likeliest() const {
  if (m_others.empty()) return m_sequence.empty() ? nullptr : *m_sequence.begin();
  return m_sequence.empty() ? *m_others.begin() : std::min(*m_sequence.begin(), *m_others.begin(), ByUsualExpiry());
}

std::vector<TimerList*> TimerQueue::candidates() {
  std::vector<TimerList*> lists;
  if (!m_sequence.empty()) lists.push_back(*m_sequence.begin());
  if (m_others.empty()) return lists;

  loop::Clock& clock = m_run.clock();
  TimerList* likeliest = this->likeliest();
  for (TimerList* list : m_others) {
    lists.push_back(list);
    if (list->usual_expiry > likeliest->usual_expiry + clock.spread()) {
      clock.rely_on_costs();
      break;
    }
  }
  m_run.spend(lists.size() * loop::kStepsPerComparison);
  std::erase_if(lists,
                [&](TimerList* list) { return list != likeliest && clock.is_sure(precedes(*likeliest, *list)); });
  std::ranges::sort(lists, ByUsualExpiry());
  return lists;
}

TimerList* TimerQueue::first() {
  if (m_others.empty()) return *m_sequence.begin();
  std::vector<TimerList*> lists = candidates();
  TimerList* winner = lists.front();
  for (TimerList* rival : std::span(lists).subspan(1)) {
    bool holds = m_run.decide(loop::ChoiceKind::TimerOrder, precedes(*winner, *rival), [&](loop::Decision& decision) {
      decision.subject = job_of(decision.outcome == 0 ? *winner : *rival);
      decision.rival = job_of(decision.outcome == 0 ? *rival : *winner);
      decision.condition =
          fmt::format("{} falls due before {}", m_run.name_of(decision.subject), m_run.name_of(decision.rival));
    });
    if (!holds) winner = rival;
  }
  return winner;
}

}  // namespace tickorder::node
