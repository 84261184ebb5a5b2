#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace tickorder::loop {

/// Tells that a loop is endless, by seeing its whole state come round again. It looks for a few rounds after each
/// power of two, so a loop that does end pays little.
class RepetitionWatch {
 public:
  /// Call once a round. `fingerprint()` gives the state's hash, if there is one.
  template <class Fingerprint>
  bool repeats(const Fingerprint& fingerprint) {
    if (++m_rounds < m_next_look) return false;
    std::optional<uint64_t> state = fingerprint();
    if (state && m_rounds > m_next_look && state == m_first_state) return true;
    if (m_rounds == m_next_look) m_first_state = state;
    if (!state || m_rounds - m_next_look == (m_next_look < kLongRun ? kShortPeriod : kLongPeriod)) m_next_look *= 2;
    return false;
  }

  /// Skips to the round before the next look, and says how many rounds that is, this one included.
  uint64_t quiet_rounds() {
    return m_rounds + 1 < m_next_look ? m_next_look - std::exchange(m_rounds, m_next_look - 1) : 1;
  }

 private:
  static constexpr uint64_t kShortPeriod = 2;
  static constexpr uint64_t kLongPeriod = 12;
  static constexpr uint64_t kLongRun = 4096;

  uint64_t m_rounds = 0;
  uint64_t m_next_look = 32;
  std::optional<uint64_t> m_first_state;
};

}  // namespace tickorder::loop
