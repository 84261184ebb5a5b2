#pragma once

#include <vector>

#include "model/node/handles.h"

namespace tickorder::node {

class NodeRun;

/// The queue of setImmediate, and the check phase.
class Immediates {
 public:
  explicit Immediates(NodeRun& run) : m_run(run) {}

  void add(Immediate* immediate);
  void clear(Immediate* immediate);
  void set_ref(Immediate* immediate, bool has_ref);
  void run_phase();

  /// Those that have neither run nor been cleared.
  size_t size() const { return m_waiting; }
  /// All that there have been.
  size_t added() const { return m_added; }
  bool keeps_loop_alive() const { return m_with_ref > 0; }
  void trace(js::Tracer& tracer) const;

 private:
  void retire(Immediate* immediate);
  void take_batch();

  NodeRun& m_run;
  std::vector<Immediate*> m_queue;
  /// What the check phase took when it began, and how far it has come.
  std::vector<Immediate*> m_batch;
  size_t m_next = 0;
  size_t m_added = 0;
  size_t m_waiting = 0;
  size_t m_with_ref = 0;
};

}  // namespace tickorder::node
