#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/js/symbolic_text.h"

namespace tickorder::cli {

/// Offsets into a typed answer, ascending. A comma may part two lines or belong to one, so every reading is followed.
using Places = std::vector<size_t>;

void sort_places(Places& places);
/// Whether a letter or a digit, of any script, is at `at`.
bool has_word_at(std::string_view typed, size_t at);
/// Whether `at` is not inside a word.
bool is_word_boundary(std::string_view typed, size_t at);
/// `from`, and each place that only separators and quotes lie before.
Places past_separators(std::string_view typed, const Places& from);

/// The ways in which a person may type one printed line: with other spacing, and with or without quotes.
class LinePattern {
 public:
  /// `printed` may have holes.
  explicit LinePattern(std::string_view printed);

  bool is_blank() const { return m_steps.empty(); }
  bool has_known_text() const;
  /// Where the line can end, if it begins at one of `places`.
  Places ends(std::string_view typed, Places places) const;

 private:
  struct Step {
    enum class Kind : uint8_t { Literal, Function, Gap, Quote, OptionalQuote, Unknown };
    Kind kind;
    std::string literal;
    /// What a Gap may hold besides white space.
    bool takes_quotes = false;
    bool takes_separators = false;
    js::Hole hole{};
  };
  class Builder;

  static Places take(const Step& step, std::string_view typed, const Places& from);

  std::vector<Step> m_steps;
};

}  // namespace tickorder::cli
