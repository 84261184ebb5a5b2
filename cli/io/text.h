#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tickorder::cli {

struct CodePoint {
  char32_t value;
  size_t length;
};

/// The code point that `text`, which is not empty, begins with. A byte that is not UTF-8 reads as U+FFFD.
CodePoint first_code_point(std::string_view text);

/// What a terminal draws as one character: a code point, with the marks and emoji that join it.
struct Glyph {
  size_t length;
  size_t width;
};
/// `text` is not empty, and holds no controls.
Glyph first_glyph(std::string_view text);

/// Whether a character could steer a terminal or end a line.
bool is_control(char32_t c);
/// Writes each such character as an escape: \t, \n, \x1b, \u202e.
std::string escape_controls(std::string_view text);
/// The same for a line of source. Tabs become spaces, so that it lines up whatever the tab stops are.
std::string escape_code(std::string_view code);
/// Printed text as every view but `run` shows it: holes as ‹label›, and controls escaped.
std::string printable(std::string_view text);
/// The columns that a terminal gives to `text`, which holds no controls.
size_t display_width(std::string_view text);
/// `text`, cut to end in … if it is wider than `width` columns.
std::string shorten(std::string_view text, size_t width);

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);
/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The lines without their ends, which may be LF, CRLF or CR. A final line end starts no new line.
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(const std::vector<std::string>& items, std::string_view separator);
std::string ascii_lower(std::string_view text);
/// Whether `word` is among `words`, which are separated by spaces.
bool is_among(std::string_view word, std::string_view words);

}  // namespace tickorder::cli
