#include "cli/render/markdown.h"

#include <fmt/core.h>

#include <algorithm>

namespace tickorder::cli {
namespace {

/// A run of backticks, at least `least` long, that `text` does not hold.
std::string delimiter_for(std::string_view text, size_t least) {
  size_t run = 0;
  for (char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string().append(least, '`');
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

}  // namespace

std::string markdown_text(std::string_view text) {
  std::string result;
  // No backslash keeps GitHub from reading @name as a mention, but a comment after the @ does.
  for (char c : escaped(text, "\\`*_[]<>|&~#$")) result += c == '@' ? "@<!-- -->" : std::string(1, c);
  return result;
}

std::string markdown_code(std::string_view text) {
  if (text.empty()) return {};
  bool needs_padding = text.starts_with('`') || text.ends_with('`') || (text.starts_with(' ') && text.ends_with(' '));
  return fmt::format("{0}{1}{2}{1}{0}", delimiter_for(text, 1), needs_padding ? " " : "", escaped(text, "|"));
}

std::string markdown_fence(std::string_view lines, std::string_view label) {
  return fmt::format("{0}{1}\n{2}{0}\n", delimiter_for(lines, 3), label, lines);
}

}  // namespace tickorder::cli
