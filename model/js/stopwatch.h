#pragma once

namespace tickorder::js {

/// The processor time of one run. It starts when it is first asked, so a short run never reads a clock.
class Stopwatch {
 public:
  bool has_passed(double seconds);

 private:
  bool m_has_started = false;
  double m_wall_start = 0;
  double m_processor_start = 0;
};

}  // namespace tickorder::js
