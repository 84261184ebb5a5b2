#include "model/explain/witness.h"

#include "cli/commands/commands.h"
#include "cli/render/report.h"

namespace tickorder::cli {

Status witness_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    Report report(input, io.err);
    if (report.status() != Status::Answered) return report.status();
    size_t index = report.chosen_order(options);
    std::string title = fmt::format("order {} of {}", index + 1, report.title());
    io.out.write(explain::witness_program(report.oracle(), report.answer().orders[index], title));
    return Status::Answered;
  });
}

}  // namespace tickorder::cli
