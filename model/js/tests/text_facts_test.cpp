#include "model/js/unknown/text_facts.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

namespace tickorder::js {
namespace {

/// Every text of up to `longest` of these letters, shortest first.
std::vector<std::string> all_texts(std::string_view letters, size_t longest) {
  std::vector<std::string> texts{""};
  for (size_t next = 0; texts[next].size() < longest; ++next) {
    for (char letter : letters) texts.push_back(texts[next] + letter);
  }
  return texts;
}

TEST_CASE("facts allow an outcome exactly when some text gives it") {
  const std::vector<std::string> needles = all_texts("ab", 2);
  // Long enough for three needles, each set apart by a letter that none holds.
  const std::vector<std::string> texts = all_texts("ab-", 8);
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    TextFacts facts("");
    std::vector<std::string_view> agreeing(texts.begin(), texts.end());
    for (int count = 0; count < 3; ++count) {
      TextFacts::Fact fact{static_cast<TextTest>(random() % 4), needles[random() % needles.size()], random() % 2 == 0};
      bool is_possible = std::ranges::any_of(agreeing, [&](std::string_view text) { return fact.is_true_of(text); });
      CAPTURE(round);
      REQUIRE(facts.allows(fact) == is_possible);
      if (!is_possible) continue;
      std::erase_if(agreeing, [&](std::string_view text) { return !fact.is_true_of(text); });
      facts.add(fact);
    }
  }
}

}  // namespace
}  // namespace tickorder::js
