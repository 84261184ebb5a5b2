#pragma once

#include <string>
#include <string_view>

/// Text made safe to paste into Markdown, tables included. It is already free of controls.
namespace tickorder::cli {

std::string markdown_text(std::string_view text);
/// A code span, for a table's cell.
std::string markdown_code(std::string_view text);
/// A fenced block. `lines` ends in a line end, unless it is empty.
std::string markdown_fence(std::string_view lines, std::string_view label = "text");

}  // namespace tickorder::cli
