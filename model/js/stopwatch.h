#pragma once

namespace tickorder::js {

/// Processor time. It starts when it is first asked, so a short run never reads a clock.
/// In a build for debugging it runs slow, so that the build gets as far as a release does before its time is up.
class Stopwatch {
 public:
  double seconds();
  /// Cheap until the answer is nearly yes.
  bool has_passed(double limit);

 private:
  void start();

  bool m_has_started = false;
  double m_wall_start = 0;
  double m_processor_start = 0;
};

}  // namespace tickorder::js
