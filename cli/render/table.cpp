#include "cli/render/table.h"

#include <algorithm>
#include <array>

#include "cli/io/text.h"
#include "cli/render/layout.h"
#include "cli/render/markdown.h"
#include "cli/render/summary.h"
#include "model/explain/rules.h"
#include "model/explain/trace.h"

namespace tickorder::cli {
namespace {

using explain::Fold;

constexpr size_t kWidestOutput = 48;
/// With less room than this beside a line, its reason goes beneath it.
constexpr size_t kLeastWhy = 34;
/// Of a program that does not end.
constexpr size_t kMaxEndlessLines = 60;

std::vector<Fold> folds_of(const Replay& replay) {
  const loop::Outcome& outcome = replay.outcome();
  if (outcome.end != loop::End::Endless && outcome.end != loop::End::Cut) return {};
  std::vector<uint64_t> signatures(outcome.lines.size());
  for (size_t line = 0; line < signatures.size(); ++line)
    signatures[line] = explain::signature_of(replay.story().print(line).site);
  return explain::fold_repeats(signatures, kMaxEndlessLines);
}

Style style_of(const loop::Moment& moment) {
  if (moment.queue != loop::Queue::None) return moment.queue == loop::Queue::NextTick ? Style::Magenta : Style::Cyan;
  if (moment.phase == loop::Phase::Main) return Style::Plain;
  return moment.phase == loop::Phase::Timers || moment.phase == loop::Phase::Task ? Style::Blue : Style::Green;
}

struct Row {
  /// Empty for a fold, which has only its `output`.
  std::string number;
  std::string output;
  std::string line;
  std::string fired_by;
  std::string why;
  std::string_view rule;
  bool is_racy = false;
  Style output_style = Style::Bold;
  Style fired_style = Style::Plain;
};

Row row_of(const Replay& replay, size_t index, bool is_racy) {
  const loop::Line& line = replay.outcome().lines[index];
  const loop::Print& print = replay.story().print(index);
  Row row{.number = std::to_string(index + 1), .output = printable(line.content()), .is_racy = is_racy};
  if (line.stream == loop::Stream::Stderr) row.output_style = Style::Red;
  if (print.continues) return row;
  explain::Reason reason = replay.reasons().of_line(index);
  if (reason.site) row.line = std::to_string(reason.site.line());
  const loop::Job& job = replay.story().job(print.job);
  row.fired_by = job.turn > 1 && print.report == 0 ? replay.story().place(print.job) : std::move(reason.fired_by);
  row.why = printable(reason.why);
  if (line.stream == loop::Stream::Stderr && print.report == 0) row.why.insert(0, "(stderr) ");
  row.rule = reason.rule;
  row.fired_style = style_of(print.moment);
  return row;
}

std::vector<Row> rows_of(const Report& report, const Replay& replay) {
  std::vector<bool> racy = replay.index() == 0 ? racy_lines(report.answer()) : std::vector<bool>();
  racy.resize(replay.outcome().lines.size());
  std::vector<Row> rows;
  explain::for_each_unfolded(
      racy.size(), folds_of(replay), [&](size_t line) { rows.push_back(row_of(replay, line, racy[line])); },
      [&](const Fold& fold) { rows.push_back({.output = explain::describe_fold(fold, "line")}); });
  return rows;
}

/// Marks each reason with a letter for its rule, and gives the key.
Note cite_rules(std::vector<Row>& rows) {
  constexpr size_t kLetters = 26;
  Note key{"Rules", Style::Bold, "`tickorder rules ID` explains each."};
  std::vector<std::string_view> cited;
  for (Row& row : rows) {
    if (row.rule.empty()) continue;
    size_t index = std::ranges::find(cited, row.rule) - cited.begin();
    std::string mark =
        fmt::format("[{}]", std::string(index / kLetters + 1, static_cast<char>('a' + index % kLetters)));
    if (index == cited.size()) {
      cited.push_back(row.rule);
      std::optional<explain::Rule> rule = explain::find_rule(row.rule);
      key.rows.push_back({fmt::format("{} {}", mark, row.rule), std::string(rule ? rule->title : "")});
    }
    row.why += " " + mark;
  }
  return key;
}

/// Says what the marks in a table mean, for those that it has.
Note key_to_marks(const std::vector<Row>& rows) {
  auto any_fired_by = [&](std::string_view mark) {
    return std::ranges::any_of(rows, [&](const Row& row) { return row.fired_by.find(mark) != std::string::npos; });
  };
  std::vector<std::string> meanings;
  if (std::ranges::any_of(rows, &Row::is_racy)) meanings.emplace_back("? marks a line in a race");
  if (any_fired_by("(")) meanings.emplace_back("(n) is the loop's nth iteration");
  if (any_fired_by(" turn ")) meanings.emplace_back("a microtask on turn 2 was queued by one on turn 1");
  return {"Key", Style::Bold, meanings.empty() ? "" : join(meanings, "; ") + "."};
}

class TextTable {
 public:
  TextTable(Writer& out, const std::vector<Row>& rows) : m_out(out) {
    for (const Row& row : rows) {
      if (row.number.empty()) continue;
      m_number = std::max(m_number, row.number.size());
      m_output = std::max(m_output, display_width(row.output));
      m_line = std::max(m_line, row.line.size());
      m_fired_by = std::max(m_fired_by, row.fired_by.size());
    }
    size_t fixed = m_number + m_line + m_fired_by + 9;
    m_output =
        std::min(m_output, out.width == 0 ? kWidestOutput : std::clamp<size_t>(out.width / 4, 16, kWidestOutput));
    m_is_stacked = out.width != 0 && out.width < fixed + m_output + kLeastWhy;
    m_why = width_after(out, fixed + m_output);
  }

  void print_header() const {
    if (m_is_stacked) return;
    print_row(m_out, std::array{Cell{"", m_number + 1}, Cell{"output", m_output, Style::Dim},
                                Cell{fmt::format("{:>{}}", "line", m_line), m_line, Style::Dim},
                                Cell{"fired by", m_fired_by, Style::Dim}, Cell{"why", 0, Style::Dim}});
  }

  void print(const Row& row) const {
    std::string number = fmt::format("{:>{}}{}", row.number, m_number, row.is_racy ? "?" : "");
    Cell mark{number, m_number + 1, row.is_racy ? Style::Yellow : Style::Dim};
    Cell blank{"", mark.width};
    size_t rest = width_after(m_out, mark.width + 2);
    if (row.number.empty()) return print_row(m_out, std::array{blank, Cell{row.output, rest, Style::Dim}});
    // Output that is too wide for its column has a line to itself, so that it can be read as it was printed.
    bool stands_alone = m_is_stacked || row.why.empty() || display_width(row.output) > m_output;
    if (stands_alone) print_row(m_out, std::array{mark, Cell{row.output, rest, row.output_style}});
    if (row.why.empty()) return;
    if (m_is_stacked) {
      std::string lead =
          fmt::format("{:{}}{}{}: ", "", mark.width + 4, row.fired_by, row.line.empty() ? "" : ", line " + row.line);
      return print_paragraph(m_out, lead, row.fired_style, row.why, mark.width + 4);
    }
    std::string line = fmt::format("{:>{}}", row.line, m_line);
    print_row(m_out, std::array{stands_alone ? blank : mark,
                                Cell{stands_alone ? std::string_view() : row.output, m_output, row.output_style},
                                Cell{line, m_line, Style::Dim}, Cell{row.fired_by, m_fired_by, row.fired_style},
                                Cell{row.why, m_why}});
  }

 private:
  Writer& m_out;
  size_t m_number = 2;
  size_t m_output = std::string_view("output").size();
  size_t m_line = std::string_view("line").size();
  size_t m_fired_by = std::string_view("fired by").size();
  size_t m_why = 0;
  bool m_is_stacked = false;
};

void print_markdown_table(Writer& out, const std::vector<Row>& rows) {
  out.write("| # | Output | Line | Fired by | Why |\n| --: | --- | --: | --- | --- |\n");
  for (const Row& row : rows) {
    out.print("| {}{} | {} | {} | {} | {} |\n", row.number, row.is_racy ? "?" : "",
              row.number.empty() ? row.output : markdown_code(row.output), row.line, row.fired_by,
              markdown_text(row.why));
  }
}

}  // namespace

std::vector<Note> print_table(Writer& out, Format format, const Report& report, const Replay& replay) {
  std::vector<Row> rows = rows_of(report, replay);
  out.write("\n");
  if (rows.empty()) {
    out.write(replay.outcome().end == loop::End::Cut ? "Nothing is printed so far.\n" : "It prints nothing.\n");
    return {};
  }
  std::vector<Note> keys;
  if (Note marks = key_to_marks(rows); !marks.text.empty()) keys.push_back(std::move(marks));
  keys.push_back(cite_rules(rows));
  if (format == Format::Markdown) {
    print_markdown_table(out, rows);
    keys.back().text.clear();
    return keys;
  }
  TextTable table(out, rows);
  table.print_header();
  for (const Row& row : rows) table.print(row);
  return keys;
}

void print_output(Writer& out, Format format, const Replay& replay) {
  const std::vector<loop::Line>& lines = replay.outcome().lines;
  std::string fenced;
  auto print = [&](const std::string& text, Style style) {
    if (format == Format::Markdown) {
      fenced += text + "\n";
    } else {
      print_row(out, std::array{Cell{"", 2}, Cell{text, width_after(out, 4), style}});
    }
  };
  explain::for_each_unfolded(
      lines.size(), folds_of(replay),
      [&](size_t i) {
        print(printable(lines[i].content()), lines[i].stream == loop::Stream::Stderr ? Style::Red : Style::Plain);
      },
      [&](const Fold& fold) { print(explain::describe_fold(fold, "line"), Style::Dim); });
  if (lines.empty()) print("(nothing)", Style::Dim);
  if (format == Format::Markdown) out.print("\n{}", markdown_fence(fenced));
}

}  // namespace tickorder::cli
