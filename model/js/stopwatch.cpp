#include "model/js/stopwatch.h"

#include <ctime>

namespace tickorder::js {
namespace {

double read(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

}  // namespace

bool Stopwatch::has_passed(double seconds) {
  if (!m_has_started) {
    m_has_started = true;
    m_wall_start = read(CLOCK_MONOTONIC);
    m_processor_start = read(CLOCK_THREAD_CPUTIME_ID);
  }
  // Only the second clock takes a system call, and it is never ahead of the first.
  return read(CLOCK_MONOTONIC) - m_wall_start > seconds && read(CLOCK_THREAD_CPUTIME_ID) - m_processor_start > seconds;
}

}  // namespace tickorder::js
