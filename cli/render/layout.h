#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/writer.h"

/// Fitting text to a terminal. All text here is already free of controls, and a width of zero is no limit.
namespace tickorder::cli {

/// Breaks at spaces, and within a word only if it is wider than a line. There is always at least one line.
std::vector<std::string_view> wrap(std::string_view text, size_t width);
/// `text` and the spaces that bring it to `width` columns.
std::string padded(std::string_view text, size_t width);

/// `lead`, then `text` wrapped to the writer's width, with its later lines indented by `indent`.
void print_paragraph(Writer& out, std::string_view lead, Style lead_style, std::string_view text, size_t indent);

struct Cell {
  std::string_view text;
  /// The cell wraps at this width. Only the last of a row may have none.
  size_t width = 0;
  Style style = Style::Plain;
};
/// Cells side by side, two spaces apart.
void print_row(Writer& out, std::span<const Cell> cells);
/// What is left of the writer's width after `used` columns, but never too little to read.
size_t width_after(const Writer& out, size_t used);

}  // namespace tickorder::cli
