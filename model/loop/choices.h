#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "model/loop/record.h"

namespace tickorder::loop {

/// More milliseconds of stall than any limit allows.
inline constexpr int64_t kNever = std::numeric_limits<int64_t>::max() / 8;

/// One way that a run can go on.
struct Alternative {
  /// Milliseconds of stall that it needs, or kNever.
  int64_t stall = 0;
  /// Relative to its siblings. Only used to rank orders.
  double likelihood = 1;
  /// The web standards allow it, and Chromium does not do it.
  bool only_in_standard = false;
};

/// The alternative taken at each choice. It determines a run.
using Path = std::vector<uint32_t>;

class Run;

/// All that is not determined goes through here.
class Chooser {
 public:
  /// There are at least two alternatives, and all are possible.
  virtual size_t choose(Run& run, std::span<const Alternative> alternatives) = 0;
  /// The loop is between iterations, so Run::fingerprint covers all its state. Returns whether to go on.
  virtual bool checkpoint(Run& run) = 0;
  /// The choices numbered from `first` up to `last` proved to make no difference, so need not be varied.
  virtual void retract(size_t first, size_t last) = 0;

 protected:
  ~Chooser() = default;
};

}  // namespace tickorder::loop
