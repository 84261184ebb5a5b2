#pragma once

#include <vector>

#include "model/js/promise.h"

namespace tickorder::node {

class NodeRun;

/// Promises that were rejected with no handler. They are reported when a drain has emptied both queues.
class Rejections {
 public:
  explicit Rejections(NodeRun& run) : m_run(run) {}

  void note_unhandled(js::Promise& promise);
  void note_handled(js::Promise& promise);
  bool has_reports() const { return !m_unreported.empty() || !m_handled_late.empty(); }
  /// Returns whether it reported anything, in which case the drain goes on.
  bool report();
  void trace(js::Tracer& tracer) const;

 private:
  struct Rejection {
    js::Promise* promise;
    /// Counted from 1, as Node's warnings do.
    uint64_t number;
    Site site;
  };

  void report_unhandled(const Rejection& rejection);
  void warn_of(const Rejection& rejection);

  NodeRun& m_run;
  uint64_t m_count = 0;
  std::vector<Rejection> m_unreported;
  std::vector<Rejection> m_batch;
  std::vector<Rejection> m_reported;
  std::vector<Rejection> m_handled_late;
  bool m_has_warned_of_deprecation = false;
};

}  // namespace tickorder::node
