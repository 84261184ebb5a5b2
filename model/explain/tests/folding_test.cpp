#include "model/explain/folding.h"

#include <doctest/doctest.h>

#include <numeric>
#include <random>

namespace tickorder::explain {
namespace {

constexpr size_t kNoLimit = SIZE_MAX;

TEST_CASE("a few rounds are left as they are") { CHECK(fold_repeats(std::vector<uint64_t>(7, 1), kNoLimit).empty()); }

TEST_CASE("a long repeat keeps its first two rounds and its last") {
  std::vector<uint64_t> signatures = {9};
  for (int round = 0; round < 100; ++round) signatures.insert(signatures.end(), {1, 2, 3});
  std::vector<Fold> folds = fold_repeats(signatures, kNoLimit);
  REQUIRE(folds.size() == 1);
  CHECK(folds[0].begin == 7);
  CHECK(folds[0].end == 298);
  CHECK(folds[0].period == 3);
}

TEST_CASE("what does not repeat is cut in the middle once enough is shown") {
  std::vector<uint64_t> signatures(1000);
  std::iota(signatures.begin(), signatures.end(), 0);
  std::vector<Fold> folds = fold_repeats(signatures, 20);
  REQUIRE(folds.size() == 1);
  CHECK(folds[0].begin == 20);
  CHECK(folds[0].end == 995);
  CHECK(folds[0].period == 0);
}

TEST_CASE("the whole sequence can be rebuilt from what is shown") {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<uint64_t> signatures;
    for (int stretch = 0; stretch < 6; ++stretch) {
      std::vector<uint64_t> round(1 + random() % 5);
      for (uint64_t& item : round) item = random() % 3;
      for (size_t left = random() % 20; left > 0; --left)
        signatures.insert(signatures.end(), round.begin(), round.end());
    }
    std::vector<uint64_t> rebuilt;
    for_each_unfolded(
        signatures.size(), fold_repeats(signatures, kNoLimit), [&](size_t i) { rebuilt.push_back(signatures[i]); },
        [&](const Fold& fold) {
          for (size_t i = 0; i < fold.size(); ++i) rebuilt.push_back(rebuilt[rebuilt.size() - fold.period]);
        });
    CHECK(rebuilt == signatures);
  }
}

}  // namespace
}  // namespace tickorder::explain
