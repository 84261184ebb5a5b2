#include "cli/render/layout.h"

#include <algorithm>
#include <utility>

#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr size_t kGap = 2;
constexpr size_t kLeastWidth = 16;

bool is_in_short_quote(std::string_view text, size_t at) {
  constexpr size_t kLongest = 20;
  size_t from = at - std::min(at, kLongest);
  size_t open = text.substr(from, at - from).rfind('"');
  if (open == std::string_view::npos || (from + open > 0 && text[from + open - 1] != ' ')) return false;
  return text.substr(from + open + 1, kLongest).find('"') != std::string_view::npos;
}

/// Whether the space at `at` is better not broken: in "line 3", "5 ms" or a short quote, or before the mark of a rule.
bool binds(std::string_view text, size_t at) {
  if (is_in_short_quote(text, at)) return true;
  std::string_view after = text.substr(at + 1);
  auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  if (after.starts_with("ms")) return is_digit(text[at - 1]);
  if (after.starts_with('[')) return after.size() <= 4;
  return !after.empty() && is_digit(after[0]) && text.substr(0, at).ends_with("line");
}

/// How many bytes of `text` go on one line.
size_t fitting(std::string_view text, size_t width) {
  size_t last_space = 0;
  size_t last_bound_space = 0;
  for (size_t at = 0, used = 0; at < text.size();) {
    if (text[at] == ' ' && at > 0 && text[at - 1] != ' ') (binds(text, at) ? last_bound_space : last_space) = at;
    Glyph glyph = first_glyph(text.substr(at));
    used += glyph.width;
    if (used > width && at > 0) return last_space > 0 ? last_space : last_bound_space > 0 ? last_bound_space : at;
    at += glyph.length;
  }
  return text.size();
}

}  // namespace

std::vector<std::string_view> wrap(std::string_view text, size_t width) {
  if (width == 0 || text.size() <= width) return {text};
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, fitting(text, width)));
    text.remove_prefix(std::min(text.find_first_not_of(' ', lines.back().size()), text.size()));
  }
  return lines;
}

std::string padded(std::string_view text, size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

size_t width_after(const Writer& out, size_t used) {
  return out.width == 0 ? 0 : std::max(out.width, used + kLeastWidth) - used;
}

void print_paragraph(Writer& out, std::string_view lead, Style lead_style, std::string_view text, size_t indent) {
  bool has_room = out.width == 0 || display_width(lead) + kLeastWidth <= out.width;
  std::string_view first = has_room ? wrap(text, width_after(out, display_width(lead))).front() : "";
  if (first.empty()) lead = lead.substr(0, lead.find_last_not_of(' ') + 1);
  out.print("{}{}\n", out.paint(lead_style, lead), first);
  text = trim(text.substr(first.size()));
  if (text.empty()) return;
  for (std::string_view line : wrap(text, width_after(out, indent))) out.print("{:{}}{}\n", "", indent, line);
}

void print_row(Writer& out, std::span<const Cell> cells) {
  std::vector<std::vector<std::string_view>> wrapped;
  wrapped.reserve(cells.size());
  size_t height = 0;
  for (const Cell& cell : cells) height = std::max(height, wrapped.emplace_back(wrap(cell.text, cell.width)).size());
  for (size_t row = 0; row < height; ++row) {
    std::string line;
    size_t owed = 0;
    for (size_t column = 0; column < cells.size(); ++column) {
      std::string_view piece = row < wrapped[column].size() ? wrapped[column][row] : "";
      if (!piece.empty()) line.append(std::exchange(owed, 0), ' ').append(out.paint(cells[column].style, piece));
      if (column + 1 < cells.size())
        owed += cells[column].width + kGap - std::min(cells[column].width, display_width(piece));
    }
    out.write(line += '\n');
  }
}

}  // namespace tickorder::cli
