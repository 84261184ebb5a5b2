#include "cli/input/directives.h"

#include <algorithm>

#include "cli/io/text.h"
#include "cli/options.h"

namespace tickorder::cli {
namespace {

/// Returns whether the word is a directive.
bool apply(Directives& directives, std::string_view word) {
  std::string_view value = word.substr(word.find('=') + 1);
  if (word.starts_with("runtime=")) return (directives.runtime = parse_runtime(value)).has_value();
  if (word.starts_with("module=")) return (directives.module = parse_module(value)).has_value();
  if (word.starts_with("click=")) return !directives.clicks.emplace_back(value).empty();
  directives.skip |= word == "skip";
  directives.expect |= word == "expect";
  directives.continues |= word == "continues";
  return word.empty() || is_among(word, "skip expect continues");
}

}  // namespace

Directives directives_above(std::span<const Element> elements, size_t index) {
  Directives directives;
  while (index-- > 0) {
    const Element& element = elements[index];
    if (element.kind == Element::Kind::Prose) continue;
    if (element.kind != Element::Kind::Directive) break;
    std::string words = element.text;
    std::ranges::replace_if(
        words, [](char c) { return c == ',' || c == '\n' || c == '\t'; }, ' ');
    for (std::string_view word : split(words, ' ')) {
      if (apply(directives, word)) continue;
      directives.unknown = word;
      directives.unknown_line = element.line;
    }
  }
  return directives;
}

}  // namespace tickorder::cli
