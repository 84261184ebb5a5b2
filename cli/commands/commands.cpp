#include "cli/commands/commands.h"

#include <algorithm>

namespace tickorder::cli {
namespace {

constexpr Command kCommands[] = {
    {.name = "explain",
     .usage = "FILE",
     .summary = "The likeliest order, with the reason for each line",
     .formats = "text json markdown html",
     .own_options = "--order",
     .run = explain_command},
    {.name = "run",
     .usage = "FILE",
     .summary = "The likeliest order alone, as the runtime prints it",
     .formats = "text",
     .run = run_command},
    {.name = "orders",
     .usage = "FILE",
     .summary = "Every order, with the condition that brings it about",
     .formats = "text json markdown html",
     .run = orders_command},
    {.name = "check",
     .usage = "FILE...",
     .summary = "Whether an answer, or each one that the files claim, is a possible order",
     .formats = "text json",
     .own_options = "--answer --answer-file --answers --unique --exact --require-claims --quiet",
     .files = Files::Many,
     .takes_several_runtimes = true,
     .run = check_command},
    {.name = "why",
     .usage = "FILE A B",
     .summary = "Why line A comes before line B, each given as text or as a position",
     .formats = "text json markdown",
     .least_operands = 2,
     .most_operands = 2,
     .run = why_command},
    {.name = "annotate",
     .usage = "FILE...",
     .summary = "The source, with each printing call's position and reason in a comment",
     .formats = "text",
     .own_options = "--write --check",
     .files = Files::Many,
     .run = annotate_command},
    {.name = "trace",
     .usage = "FILE",
     .summary = "Every step, silent ones too, with what waits in each queue",
     .formats = "text json markdown html",
     .own_options = "--order",
     .run = trace_command},
    {.name = "compare",
     .usage = "FILE",
     .summary = "The orders on every runtime and module kind, and what separates them",
     .formats = "text json markdown",
     .takes_several_runtimes = true,
     .run = compare_command},
    {.name = "witness",
     .usage = "FILE",
     .summary = "The snippet with the waits that make real Node print one order",
     .formats = "text",
     .own_options = "--order",
     .run = witness_command},
    {.name = "rules",
     .usage = "[ID]",
     .summary = "The ordering rules, or the page of one",
     .formats = "text json markdown",
     .files = Files::None,
     .most_operands = 1,
     .run = rules_command},
};

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

const Command* find_command(std::string_view name) {
  const Command* found = std::ranges::find(kCommands, name, &Command::name);
  return found == std::end(kCommands) ? nullptr : found;
}

}  // namespace tickorder::cli
