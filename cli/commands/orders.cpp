#include "cli/commands/commands.h"
#include "cli/render/answer_json.h"
#include "cli/render/page.h"
#include "cli/render/summary.h"
#include "cli/render/table.h"

namespace tickorder::cli {
namespace {

void print_orders(Writer& out, Format format, const Report& report) {
  const explore::Answer& answer = report.answer();
  report.print_title(out, format);
  for (size_t index = 0; index < answer.orders.size(); ++index) {
    report.replay(index, [&](const Replay& replay) {
      print_notes(out, format, {order_note(report, replay)});
      print_output(out, format, replay);
      if (std::string ending = replay.reasons().ending(); !ending.empty())
        print_notes(out, format, {{.text = ending + "."}});
    });
  }
  std::vector<Note> notes;
  if (answer.count > static_cast<double>(answer.orders.size())) {
    notes.push_back({"Incomplete", Style::Yellow,
                     fmt::format("the list stops at {}; --max-orders lists more.", answer.orders.size())});
  }
  if (!answer.complete || answer.races.size() > 1) append(notes, race_notes(report));
  notes.push_back(verdict_note(report));
  append(notes, advice_notes(report));
  print_notes(out, format, notes);
}

}  // namespace

Status orders_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    Report report(input, io.err);
    if (options.format == Format::Json) {
      write_answer(io.out, report, 0, report.answer().orders.size());
    } else if (options.format == Format::Html) {
      write_page(io.out, report, 0);
    } else {
      print_orders(io.out, options.format, report);
    }
    return report.status();
  });
}

}  // namespace tickorder::cli
