#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickorder {

/// A half-open range of bytes in a Source's text.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;
  bool operator==(const Span&) const = default;
};

/// Counted from 1, in the user's document. Columns count code points.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;
};

/// One piece of JavaScript in UTF-8: a whole file, a Markdown block or a script element.
class Source {
 public:
  /// `origin` is where `text` begins in its document. `indent` is the number of columns cut from each later line.
  Source(std::string name, std::string text, Position origin = {1, 1}, uint32_t indent = 0);

  const std::string& name() const { return m_name; }
  const std::string& text() const { return m_text; }
  std::string_view text(Span span) const { return std::string_view(m_text).substr(span.begin, span.end - span.begin); }
  Position position(uint32_t offset) const;
  /// The line that holds `offset`, without its line end.
  Span line_around(uint32_t offset) const;

 private:
  size_t line_index(uint32_t offset) const;
  uint32_t code_points_before(uint32_t offset) const;

  std::string m_name;
  std::string m_text;
  Position m_origin;
  uint32_t m_indent;
  std::vector<uint32_t> m_line_starts;
  /// The code points before each block of the text, so that a column costs little however long its line is.
  std::vector<uint32_t> m_block_starts;
};

/// A place in the user's code. Empty for what the runtime does by itself.
struct Site {
  const Source* source = nullptr;
  Span span;

  explicit operator bool() const { return source != nullptr; }
  bool operator==(const Site&) const = default;
  Position position() const { return source ? source->position(span.begin) : Position{}; }
  uint32_t line() const { return position().line; }
  std::string_view text() const { return source ? source->text(span) : std::string_view(); }
};

}  // namespace tickorder
