#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/syntax/token.h"

namespace tickorder::analyzer {

enum class Language : uint8_t { JavaScript, TypeScript };

/// What tree-sitter is given in place of the source: its tokens with their repairs, without comments, and with each
/// name and literal cut to a stand-in. The grammar's own lexing departs from the language in many small ways (rare
/// white space, comments next to line ends, escapes), and none of them can arise in an outline. It is also shorter.
struct Outline {
  std::string text;
  /// For each byte, the token that it belongs to or follows.
  std::vector<uint32_t> token_at;
};

Outline make_outline(const Tokens& tokens, Language language);

/// Marks the repairs that the tokens alone call for: line ends that the grammar would treat wrongly.
void repair_line_ends(Tokens& tokens);

/// The grammar takes `export default function () {}` for an expression, which the next statement could continue.
void end_default_export(Tokens& tokens);

/// Whether the keyword of a declaration is the second word of `await using`.
bool is_await_using(const Tokens& tokens, uint32_t keyword);

}  // namespace tickorder::analyzer
