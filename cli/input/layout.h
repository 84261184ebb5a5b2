#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/source.h"
#include "model/loop/snippet.h"

namespace tickorder::cli {

struct Comment {
  /// With its delimiters.
  Span span;
  /// The line where it begins, from 0.
  uint32_t line = 0;
  bool is_block = false;
  /// There is code before it on its line.
  bool trails_code = false;
};

enum class LineEnd : uint8_t {
  InCode,  ///< A `//` comment can be added.
  InText,  ///< Inside a template, a string or a block comment.
  InMarkup,
};

/// Where a source has code, comments and literal text.
struct Layout {
  std::vector<Comment> comments;
  /// The source with spaces in place of its comments and of the text in its literals.
  std::string code;
  /// One for each line.
  std::vector<LineEnd> line_ends;
};

/// Reads tokens, not syntax: a claim has to be found in a snippet that does not parse, and a block with no claim need
/// not be parsed at all. Of HTML, only the scripts are code.
Layout lay_out(std::string_view text, loop::Language language);

/// Whether some code, as in Layout::code, calls a function that prints or hands one on, as in `.then(console.log)`.
/// Returns the offset of the first such place, or npos.
size_t find_printing_call(std::string_view code);

}  // namespace tickorder::cli
