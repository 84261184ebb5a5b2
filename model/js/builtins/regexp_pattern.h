#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/js/builtins/regexp_reader.h"

namespace tickorder::js {

/// A JavaScript pattern in PCRE2's syntax. Classes, case and line ends are spelled out, since the two differ on them.
struct Translation {
  std::string pcre;
  /// One for each capturing group, empty if it has none.
  std::vector<std::u16string> group_names;
  bool has_named_groups = false;
  bool is_unicode = false;
  bool uses_properties = false;
  bool has_caseless_backreference = false;
  /// Why PCRE2 may find another extent or other captures than V8, though it agrees on whether there is a match.
  std::string_view doubt;
  /// The SyntaxError of the runtimes that lack modifiers and repeated names.
  std::string_view older_error;
};

/// Throws a PatternFault.
Translation translate_pattern(std::u16string_view source, std::u16string_view flags);

}  // namespace tickorder::js
