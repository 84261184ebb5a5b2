#include "model/js/stopwatch.h"

#include <ctime>

#include "model/js/heap.h"

namespace tickorder::js {
namespace {

#if defined(__OPTIMIZE__) && !defined(TICKORDER_ASAN)
constexpr double kSlowness = 1;
#else
constexpr double kSlowness = 30;
#endif

double read(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return (static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9) / kSlowness;
}

}  // namespace

void Stopwatch::start() {
  if (m_has_started) return;
  m_has_started = true;
  m_wall_start = read(CLOCK_MONOTONIC);
  m_processor_start = read(CLOCK_THREAD_CPUTIME_ID);
}

double Stopwatch::seconds() {
  start();
  return read(CLOCK_THREAD_CPUTIME_ID) - m_processor_start;
}

bool Stopwatch::has_passed(double limit) {
  start();
  // Only the processor's clock takes a system call, and it is never ahead of the other.
  return read(CLOCK_MONOTONIC) - m_wall_start > limit && seconds() > limit;
}

}  // namespace tickorder::js
