#pragma once

#include <fmt/core.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tickorder::cli {

enum class Style : uint8_t { Plain, Bold, Dim, Red, Green, Yellow, Blue, Magenta, Cyan };

/// Thrown when output cannot be written. It ends the whole command, so it is not a Diagnostic.
struct WriteFailure {
  int error;
};

/// Buffered output to a file descriptor or, for tests, to memory.
class Writer {
 public:
  Writer() = default;
  explicit Writer(int descriptor) : m_descriptor(descriptor) {}

  void write(std::string_view text);
  template <typename... Args>
  void print(fmt::format_string<const Args&...> format, const Args&... arguments) {
    write(fmt::vformat(format, fmt::make_format_args(arguments...)));
  }
  /// `text` in that style, or unchanged where there is no colour.
  std::string paint(Style style, std::string_view text) const;
  void flush();
  /// A writer to memory that has this one's colour and width.
  Writer draft() const;

  /// Whether this is a terminal, and the work has gone on for long enough to say how far it is.
  bool wants_progress();
  /// Shows a line of progress, until anything else is written here or to the partner.
  void show_progress(std::string_view line);
  void clear_progress();

  /// What `other` holds is written before anything that this one is given, and the reverse.
  void interleave_with(Writer& other);
  /// All that a writer to memory was given.
  const std::string& text() const { return m_buffer; }

  bool is_terminal = false;
  bool color = false;
  /// In columns. Zero is no limit.
  size_t width = 0;

 private:
  static constexpr int kMemory = -1;

  int m_descriptor = kMemory;
  std::string m_buffer;
  Writer* m_partner = nullptr;
  bool m_shows_progress = false;
  std::optional<std::chrono::steady_clock::time_point> m_progress_due;
};

}  // namespace tickorder::cli
