#include "analyzer/source.h"

#include <algorithm>

namespace tickorder {

Source::Source(std::string name, std::string text, Position origin, uint32_t indent)
    : m_name(std::move(name)), m_text(std::move(text)), m_origin(origin), m_indent(indent), m_line_starts{0} {
  for (uint32_t i = 0; i < m_text.size(); ++i) {
    if (m_text[i] == '\n' || (m_text[i] == '\r' && m_text[i + 1] != '\n')) m_line_starts.push_back(i + 1);
  }
}

size_t Source::line_index(uint32_t offset) const {
  return std::ranges::upper_bound(m_line_starts, offset) - m_line_starts.begin() - 1;
}

Position Source::position(uint32_t offset) const {
  size_t index = line_index(offset);
  std::string_view before = text({m_line_starts[index], offset});
  auto code_points = std::ranges::count_if(before, [](char byte) { return (byte & 0xC0) != 0x80; });
  uint32_t first_column = index == 0 ? m_origin.column : m_indent + 1;
  return {m_origin.line + static_cast<uint32_t>(index), first_column + static_cast<uint32_t>(code_points)};
}

Span Source::line_around(uint32_t offset) const {
  uint32_t begin = m_line_starts[line_index(offset)];
  return {begin, static_cast<uint32_t>(std::min(m_text.find_first_of("\r\n", begin), m_text.size()))};
}

}  // namespace tickorder
