#include "analyzer/source.h"

#include <algorithm>

namespace tickorder {
namespace {

constexpr uint32_t kBlockBytes = 64;

bool starts_code_point(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

Source::Source(std::string name, std::string text, Position origin, uint32_t indent)
    : m_name(std::move(name)), m_text(std::move(text)), m_origin(origin), m_indent(indent), m_line_starts{0} {
  uint32_t code_points = 0;
  for (uint32_t i = 0; i <= m_text.size(); ++i) {
    if (i % kBlockBytes == 0) m_block_starts.push_back(code_points);
    code_points += starts_code_point(m_text[i]) ? 1 : 0;
    if (m_text[i] == '\n' || (m_text[i] == '\r' && m_text[i + 1] != '\n')) m_line_starts.push_back(i + 1);
  }
}

size_t Source::line_index(uint32_t offset) const {
  return std::ranges::upper_bound(m_line_starts, offset) - m_line_starts.begin() - 1;
}

uint32_t Source::code_points_before(uint32_t offset) const {
  offset = std::min(offset, static_cast<uint32_t>(m_text.size()));
  std::string_view in_block = text({offset - offset % kBlockBytes, offset});
  return m_block_starts[offset / kBlockBytes] + std::ranges::count_if(in_block, starts_code_point);
}

Position Source::position(uint32_t offset) const {
  size_t index = line_index(offset);
  uint32_t code_points = code_points_before(offset) - code_points_before(m_line_starts[index]);
  uint32_t first_column = index == 0 ? m_origin.column : m_indent + 1;
  return {m_origin.line + static_cast<uint32_t>(index), first_column + code_points};
}

Span Source::line_around(uint32_t offset) const {
  uint32_t begin = m_line_starts[line_index(offset)];
  return {begin, static_cast<uint32_t>(std::min(m_text.find_first_of("\r\n", begin), m_text.size()))};
}

}  // namespace tickorder
