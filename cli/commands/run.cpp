#include "cli/commands/commands.h"
#include "cli/input/inputs.h"
#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/render/races.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

void print_lines(Io& io, const loop::Outcome& outcome) {
  for (const loop::Line& line : outcome.lines) {
    Writer& writer = line.stream == loop::Stream::Stdout ? io.out : io.err;
    if (js::has_holes(line.text)) {
      writer.write(js::show_holes(line.text));
    } else {
      writer.write(line.text);
    }
  }
}

void print_note(Writer& err, std::string_view note) {
  err.print("{}\n", err.paint(Style::Dim, "tickorder: " + printable(note)));
}

/// What the output alone would hide: that it could be different, or that the real program would not end.
void print_notes(Writer& err, const explore::Answer& answer) {
  const loop::Outcome& outcome = answer.orders.front().outcome;
  if (outcome.end == loop::End::Idle || outcome.end == loop::End::Endless) {
    print_note(err, "the program never ends: " + outcome.ending);
  }
  for (const std::string& hint : outcome.hints) print_note(err, "hint: " + hint);
  if (answer.count > 1) {
    print_note(err, fmt::format("this is the likeliest of {} orders; `tickorder orders` lists them", count_of(answer)));
  }
}

}  // namespace

Status run_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    explore::Options model = input.model;
    model.max_orders = 1;
    explore::Answer answer = explore::Oracle(input.snippet, model).explore();
    Status status = answer.refusal ? report(io.err, *answer.refusal) : Status::Answered;
    print_lines(io, answer.orders.front().outcome);
    print_notes(io.err, answer);
    return status;
  });
}

}  // namespace tickorder::cli
