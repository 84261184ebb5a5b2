#pragma once

#include <string>
#include <vector>

#include "cli/io/writer.h"
#include "cli/options.h"

namespace tickorder::cli {

/// A paragraph of a view, perhaps with a list under it. The same note serves text, Markdown and the page.
/// Its texts are not yet escaped.
struct Note {
  struct Row {
    std::string term;
    std::string detail;
    /// It heads the rows that follow, whose terms are indented.
    bool is_heading = false;
  };

  /// "Racy", "Never ran". Can be empty.
  std::string label;
  Style style = Style::Bold;
  std::string text;
  std::vector<Row> rows;
};

/// Ends a long list early, with a count of the rest.
void cut_rows(Note& note);

/// As text or as Markdown.
void print_note(Writer& out, Format format, const Note& note);
/// Each after a blank line.
void print_notes(Writer& out, Format format, const std::vector<Note>& notes);

}  // namespace tickorder::cli
