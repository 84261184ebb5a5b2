#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tickorder::analyzer {

/// A string literal as a template argument, so that `"=>"_t` is a small integer and a misspelling does not compile.
template <size_t Size>
struct Spelling {
  constexpr Spelling(const char (&literal)[Size]) { std::copy_n(literal, Size, characters); }
  constexpr std::string_view view() const { return {characters, Size - 1}; }
  char characters[Size]{};
};

/// The place of `word` among `words`, searching from `first`. `Size` if it is not there.
template <size_t Size>
constexpr uint8_t index_in(const std::string_view (&words)[Size], std::string_view word, size_t first = 0) {
  static_assert(Size < UINT8_MAX);
  while (first < Size && (words[first].size() != word.size() || words[first][0] != word[0] || words[first] != word)) {
    ++first;
  }
  return static_cast<uint8_t>(first);
}

}  // namespace tickorder::analyzer
