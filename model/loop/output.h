#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/diagnostic.h"

namespace tickorder::loop {

enum class Stream : uint8_t { Stdout, Stderr };

struct Line {
  /// With holes (see symbolic_text.h), and with its "\n" unless the output ended without one.
  std::string text;
  Stream stream = Stream::Stdout;

  std::string_view content() const {
    return std::string_view(text).substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
  }
  bool operator==(const Line&) const = default;
};

enum class End : uint8_t {
  Exit,
  Crash,    ///< An uncaught exception or an unhandled rejection.
  Idle,     ///< It waits for the outside world for ever.
  Endless,  ///< Proved never to end.
  Cut,      ///< Refused: see Outcome::refusal.
};

/// What can be seen of one run from outside.
struct Outcome {
  std::vector<Line> lines;
  End end = End::Exit;
  int exit_code = 0;
  /// Why it was cut.
  std::optional<Diagnostic> refusal;
  /// For any end but a plain exit, what brought it about, as a clause, and where.
  std::string ending;
  Site ending_site;
  /// Things taken for granted, and advice, each as a sentence with no final stop.
  std::vector<std::string> assumptions;
  std::vector<std::string> hints;

  /// All that one stream got, with holes.
  std::string text(Stream stream) const;
};

}  // namespace tickorder::loop
