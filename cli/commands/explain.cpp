#include "cli/commands/commands.h"
#include "cli/render/answer_json.h"
#include "cli/render/page.h"
#include "cli/render/summary.h"
#include "cli/render/table.h"

namespace tickorder::cli {
namespace {

void print_explanation(Writer& out, Format format, const Report& report, const Replay& replay) {
  bool is_likeliest = replay.index() == 0;
  report.print_title(out, format);
  if (!is_likeliest) print_notes(out, format, {order_note(report, replay)});
  std::vector<Note> rules = print_table(out, format, report, replay);

  std::vector<Note> notes = is_likeliest ? race_notes(report) : std::vector<Note>();
  // One race is the whole verdict.
  bool is_one_race = notes.size() == 1 && !report.answer().refusal;
  if (is_one_race) notes.front().label = "Racy";
  append(notes, ending_notes(replay));
  if (!is_one_race) notes.push_back(verdict_note(report));
  append(notes, elsewhere_notes(report));
  append(notes, advice_notes(report));
  append(notes, std::move(rules));
  print_notes(out, format, notes);
}

}  // namespace

Status explain_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    Report report(input, io.err);
    size_t order = report.chosen_order(options);
    if (options.format == Format::Json) {
      write_answer(io.out, report, order, order + 1);
    } else if (options.format == Format::Html) {
      write_page(io.out, report, order);
    } else {
      report.replay(order, [&](const Replay& replay) { print_explanation(io.out, options.format, report, replay); });
    }
    return report.status();
  });
}

}  // namespace tickorder::cli
