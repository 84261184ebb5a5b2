#pragma once

#include <string>
#include <string_view>

#include "analyzer/syntax/arena.h"
#include "analyzer/syntax/ast.h"

/// The values of tokens that the tokenizer has accepted.
namespace tickorder::analyzer {

struct Cooked {
  Text text;
  /// V8's complaint about the first malformed escape, if there is one.
  std::string_view error;
  /// The digit that starts the first escape such as `\1` or `\8`, which strict code and templates forbid; else 0.
  char legacy_digit = 0;
};

/// Resolves the escapes in a name, or in what lies between the delimiters of a string or a template piece.
Cooked cook(Arena& arena, std::string_view text);

/// Resolves no escapes, as for a pattern or a template's `raw`. Line ends become LF.
Text raw_text(Arena& arena, std::string_view text);

/// `text` has no separators and no `n`.
double number_value(std::string_view text);

/// For messages. A name holds no lone surrogate.
std::string to_utf8(Text text);

}  // namespace tickorder::analyzer
