#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tickorder::cli {

/// A comment that gives a place in the output: "2", "2nd", "#2", "②", "second", "2. timeout", "timeout (2)".
struct Rank {
  static constexpr size_t kLast = SIZE_MAX;

  size_t place = 0;
  /// It could not be a printed number.
  bool is_marked = false;
  /// Nor could it be a label.
  bool is_ordinal = false;
  /// It comes before the text. One that follows is a rank only if that text is what its call prints.
  bool leads = true;
  /// The rest of the comment.
  std::string_view text;
};

std::optional<Rank> rank_in(std::string_view comment);

}  // namespace tickorder::cli
