#include "cli/render/notes.h"

#include <algorithm>
#include <array>

#include "cli/io/text.h"
#include "cli/render/layout.h"
#include "cli/render/markdown.h"

namespace tickorder::cli {
namespace {

/// A term any wider gets its detail beneath it.
constexpr size_t kWidestTerm = 44;
constexpr size_t kLeastDetail = 30;

void print_rows(Writer& out, const std::vector<Note::Row>& rows) {
  size_t width = 0;
  for (const Note::Row& row : rows) {
    if (!row.detail.empty()) width = std::max(width, display_width(printable(row.term)));
  }
  bool fits = width <= kWidestTerm && (out.width == 0 || out.width >= width + kLeastDetail);
  for (const Note::Row& row : rows) {
    std::string term = printable(row.term);
    std::string detail = printable(row.detail);
    if (row.is_heading) {
      print_row(out, std::array{Cell{}, Cell{term, width_after(out, 2), Style::Cyan}});
      continue;
    }
    if (fits && !detail.empty()) {
      print_row(out, std::array{Cell{}, Cell{term, width}, Cell{detail, width_after(out, width + 4)}});
      continue;
    }
    print_paragraph(out, "  ", Style::Plain, term, 2);
    if (!detail.empty()) print_paragraph(out, "      ", Style::Plain, detail, 6);
  }
}

void print_text(Writer& out, const Note& note) {
  std::string lead = note.label.empty() ? "" : printable(note.label) + (note.text.empty() ? ":" : ": ");
  print_paragraph(out, lead, note.style, printable(note.text), 2);
  print_rows(out, note.rows);
}

void print_markdown(Writer& out, const Note& note) {
  auto safe = [](std::string_view text) { return markdown_text(printable(text)); };
  if (!note.label.empty()) out.print("**{}:**{}", safe(note.label), note.text.empty() ? "" : " ");
  out.print("{}\n{}", safe(note.text), note.rows.empty() ? "" : "\n");
  for (const Note::Row& row : note.rows) {
    out.print("{}- {}{}{}\n", row.term.starts_with("  ") ? "  " : "", safe(trim(row.term)),
              row.detail.empty() ? "" : " — ", safe(row.detail));
  }
}

}  // namespace

void cut_rows(Note& note) {
  constexpr size_t kMaxRows = 20;
  if (note.rows.size() <= kMaxRows) return;
  size_t hidden = note.rows.size() - (kMaxRows - 1);
  note.rows.resize(kMaxRows - 1);
  note.rows.push_back({fmt::format("… and {} more", hidden)});
}

void print_note(Writer& out, Format format, const Note& note) {
  format == Format::Markdown ? print_markdown(out, note) : print_text(out, note);
}

void print_notes(Writer& out, Format format, const std::vector<Note>& notes) {
  for (const Note& note : notes) {
    out.write("\n");
    print_note(out, format, note);
  }
}

}  // namespace tickorder::cli
