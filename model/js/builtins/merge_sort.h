#pragma once

#include <functional>

#include "model/js/vm.h"

namespace tickorder::js {

/// Whether the comparator gives less than zero for (a, b).
using SortsBefore = std::function<Result<bool>(Value a, Value b)>;

struct SortStyle {
  /// A short list is sorted by insertion alone, without first looking for a run.
  bool looks_for_runs = true;
  /// Runs are merged in Powersort's order, not TimSort's.
  bool merges_by_power = false;
};

/// Below this length there is only one run, so nothing is merged.
inline constexpr size_t kShortestMerged = 64;

/// A stable sort that makes the same comparisons as V8's, in the same order: snippets log inside comparators, and pass
/// inconsistent ones.
Result<> merge_sort(Values& items, const SortsBefore& before, SortStyle style);

}  // namespace tickorder::js
