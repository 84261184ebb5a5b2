#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analyzer/source.h"

namespace tickorder::explain {

/// Items that need not be shown, since they repeat the `period` items before them.
struct Fold {
  size_t begin = 0;
  size_t end = 0;
  size_t period = 1;

  size_t size() const { return end - begin; }
};

/// The long repeats in a sequence, in order, where items with equal signatures are alike. The first rounds of each
/// and its last are left showing. If more than `most_shown` items remain, so is only their start and their end: a
/// fold with period 0.
std::vector<Fold> fold_repeats(std::span<const uint64_t> signatures, size_t most_shown);

inline uint64_t signature_of(const Site& site, uint64_t kind = 0) {
  return (uint64_t{site.span.begin} << 32 | site.span.end) * 31 + kind;
}

/// Calls `show(index)` for each of `count` items outside the folds, and `skip(fold)` for each fold in its place.
template <class Show, class Skip>
void for_each_unfolded(size_t count, std::span<const Fold> folds, const Show& show, const Skip& skip) {
  size_t index = 0;
  for (const Fold& fold : folds) {
    for (; index < fold.begin; ++index) show(index);
    skip(fold);
    index = fold.end;
  }
  for (; index < count; ++index) show(index);
}

}  // namespace tickorder::explain
