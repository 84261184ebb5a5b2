#include "model/node/immediates.h"

#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

void Immediates::add(Immediate* immediate) {
  m_queue.push_back(immediate);
  ++m_added;
  ++m_waiting;
  ++m_with_ref;
  if (m_run.recorder()) m_run.recorder()->enqueue(immediate->task.job);
}

void Immediates::retire(Immediate* immediate) {
  --m_waiting;
  m_with_ref -= std::exchange(immediate->has_ref, false);
  immediate->is_done = true;
}

void Immediates::clear(Immediate* immediate) {
  if (immediate->is_done) return;
  retire(immediate);
  if (m_run.recorder()) m_run.recorder()->cancel(immediate->task.job);
}

void Immediates::set_ref(Immediate* immediate, bool has_ref) {
  if (immediate->is_done || immediate->has_ref == has_ref) return;
  immediate->has_ref = has_ref;
  has_ref ? ++m_with_ref : --m_with_ref;
  if (m_run.recorder()) m_run.recorder()->job(immediate->task.job).keeps_loop_alive = has_ref;
}

void Immediates::take_batch() {
  m_batch.clear();
  m_batch.swap(m_queue);
  m_next = 0;
}

void Immediates::run_phase() {
  m_run.enter(loop::Phase::Check);
  if (m_run.has_work_to_drain() && m_run.dialect().has(differences::kCheckOpensWithDrain)) m_run.drain();
  take_batch();
  bool owes_drain = false;
  while (m_next < m_batch.size()) {
    if (owes_drain && m_run.drains_between_callbacks()) m_run.drain();
    Immediate* immediate = m_batch[m_next++];
    if (immediate->is_done) continue;
    retire(immediate);
    owes_drain = m_run.call_guarded(immediate->task);
    if (!owes_drain && m_next == m_batch.size() && m_run.dialect().has(differences::kThrowStartsNextImmediates))
      take_batch();
  }
  if (owes_drain) m_run.drain();
}

void Immediates::trace(js::Tracer& tracer) const {
  tracer.visit_all(std::span(m_batch).subspan(m_next));
  tracer.visit_all(m_queue);
}

}  // namespace tickorder::node
