#include "cli/io/writer.h"

#include <array>
#include <utility>

#include "cli/io/files.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr size_t kBufferBytes = 64 << 10;
constexpr std::chrono::milliseconds kSilenceBeforeProgress{500};
constexpr std::chrono::milliseconds kBetweenProgress{100};
constexpr std::array<std::string_view, 9> kStyleCodes = {"", "1", "2", "31", "32", "33", "34", "35", "36"};

}  // namespace

void Writer::write(std::string_view text) {
  clear_progress();
  if (m_partner) {
    m_partner->clear_progress();
    m_partner->flush();
  }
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

Writer Writer::draft() const {
  Writer writer;
  writer.color = color;
  writer.width = width;
  return writer;
}

bool Writer::wants_progress() {
  if (!is_terminal) return false;
  auto now = std::chrono::steady_clock::now();
  if (!m_progress_due) m_progress_due = now + kSilenceBeforeProgress;
  if (now < *m_progress_due) return false;
  m_progress_due = now + kBetweenProgress;
  return true;
}

void Writer::show_progress(std::string_view line) {
  std::string shown = escape_controls(line);
  write(paint(Style::Dim, width > 1 ? shorten(shown, width - 1) : shown));
  flush();
  m_shows_progress = true;
}

void Writer::clear_progress() {
  if (std::exchange(m_shows_progress, false)) m_buffer += "\r\x1b[K";
}

void Writer::interleave_with(Writer& other) {
  m_partner = &other;
  other.m_partner = this;
}

}  // namespace tickorder::cli
