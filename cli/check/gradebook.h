#pragma once

#include <array>
#include <string>

#include "cli/check/grade.h"
#include "cli/check/lesson.h"
#include "cli/input/inputs.h"
#include "cli/render/json_writer.h"

namespace tickorder::cli {

/// Prints grades as they come, and counts them.
class Gradebook {
 public:
  Gradebook(const Options& options, Io& io) : m_options(options), m_io(io), m_json(io.out) {}

  /// One answer that was given as an option.
  Status add_answer(const Input& input, const Grade& grade);
  /// What is to be said of one grade in a batch, which stands on `grade.line` of the file `where`. It is one string,
  /// so that another process can hand it over.
  std::string write_entry(const Input& input, const Grade& grade, const std::string& where) const;
  Status add_entry(std::string_view entry);
  /// Calls `add_entries`, and then gives the counts.
  void batch(const std::function<void()>& add_entries);

  size_t count(Result result) const { return m_counts[static_cast<size_t>(result)]; }

 private:
  bool writes(Format format) const { return !m_options.check.quiet && m_options.format == format; }
  bool checks_claims() const { return !m_options.check.answers_file; }
  void print_grade(Writer& out, std::string_view place, const Grade& grade, std::string_view setting) const;
  void write_grade(Writer& out, const Input& input, const Grade& grade) const;
  void print_counts();

  const Options& m_options;
  Io& m_io;
  JsonWriter m_json;
  std::array<size_t, kResults.size()> m_counts{};
};

}  // namespace tickorder::cli
