#include "cli/io/writer.h"

#include <array>
#include <utility>

#include "cli/io/files.h"

namespace tickorder::cli {
namespace {

constexpr size_t kBufferBytes = 64 << 10;
constexpr std::array<std::string_view, 9> kStyleCodes = {"", "1", "2", "31", "32", "33", "34", "35", "36"};

}  // namespace

void Writer::write(std::string_view text) {
  if (m_partner) m_partner->flush();
  m_buffer += text;
  if (m_buffer.size() >= kBufferBytes) flush();
}

std::string Writer::paint(Style style, std::string_view text) const {
  if (!color || style == Style::Plain || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kStyleCodes[static_cast<size_t>(style)], text);
}

void Writer::flush() {
  if (m_descriptor == kMemory || m_buffer.empty()) return;
  int error = write_all(m_descriptor, m_buffer);
  m_buffer.clear();
  if (error != 0) throw WriteFailure{error};
}

void Writer::interleave_with(Writer& other) {
  m_partner = &other;
  other.m_partner = this;
}

}  // namespace tickorder::cli
