#include "model/explain/folding.h"

#include <optional>

namespace tickorder::explain {
namespace {

constexpr size_t kMaxPeriod = 12;
constexpr size_t kRoundsBefore = 2;
constexpr size_t kLeastRounds = 8;
constexpr size_t kShownAtEnd = 5;

std::optional<Fold> fold_at(std::span<const uint64_t> signatures, size_t start) {
  for (size_t period = 1; period <= kMaxPeriod; ++period) {
    size_t end = start + period;
    while (end < signatures.size() && signatures[end] == signatures[end - period]) ++end;
    size_t rounds = (end - start) / period;
    if (rounds >= kLeastRounds) return Fold{start + kRoundsBefore * period, start + (rounds - 1) * period, period};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Fold> fold_repeats(std::span<const uint64_t> signatures, size_t most_shown) {
  std::vector<Fold> folds;
  size_t shown = 0;
  for (size_t at = 0; at < signatures.size();) {
    if (shown >= most_shown && signatures.size() - at > 2 * kShownAtEnd) {
      folds.push_back({at, signatures.size() - kShownAtEnd, 0});
      break;
    }
    std::optional<Fold> fold = fold_at(signatures, at);
    if (fold) folds.push_back(*fold);
    shown += fold ? (kRoundsBefore + 1) * fold->period : 1;
    at = fold ? fold->end + fold->period : at + 1;
  }
  return folds;
}

}  // namespace tickorder::explain
