#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/check/line_pattern.h"
#include "model/explore/oracle.h"

namespace tickorder::cli {

/// Where an answer and one run's output part. Lines are indices into Outcome::lines.
struct Parting {
  /// The line that the answer misses. Empty if it has them all.
  std::optional<size_t> line;
  /// What the answer has from there on.
  std::string rest;
  /// Whether the answer has line ends, which then part its lines.
  bool has_lines = false;
  bool has_commas = false;
  /// The later line that `rest` begins with, if any.
  std::optional<size_t> later_line;
};

/// One answer, matched against the lines of a run as they are printed.
class AnswerMatcher final : public explore::Expectation {
 public:
  enum class Strictness : uint8_t {
    Typed,  ///< As people type answers. Lines on stderr may be left out.
    Exact,  ///< Standard output, byte for byte.
  };

  AnswerMatcher(std::string_view answer, Strictness strictness);

  void restart() override;
  bool read(const loop::Line& line) override;
  bool is_met() override;
  size_t progress() const override { return m_progress; }
  uint64_t state() const override;

  bool accepts(std::span<const loop::Line> lines);
  Parting parting_from(std::span<const loop::Line> lines);
  /// Whether the answer is nothing but these lines, in any order and number.
  bool is_made_of(std::span<const LinePattern> lines) const;

 private:
  enum class Joint : uint8_t { Exact, Separated, Glued };

  /// One way to take the answer, and the places in it where the next line may begin.
  struct Reading {
    std::string text;
    Joint joint;
    /// An answer with separators in it is matched as glued too, but its faults are not described that way.
    bool is_plausible = true;
    Places places;

    Places starts(const Places& from) const;
    Places after(const LinePattern& pattern, const Places& from) const;
    Places after(const loop::Line& line, const LinePattern& pattern) const;
    bool ends_at(const Places& from) const;
  };

  void add_reading(std::string_view text);

  std::vector<Reading> m_readings;
  size_t m_progress = 0;
};

}  // namespace tickorder::cli
