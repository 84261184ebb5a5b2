#include "cli/commands/commands.h"

#include <algorithm>

namespace tickorder::cli {
namespace {

constexpr Command kCommands[] = {
    {.name = "run",
     .usage = "FILE",
     .summary = "The likeliest order alone, as the runtime prints it",
     .formats = "text",
     .run = run_command},
};

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

const Command* find_command(std::string_view name) {
  const Command* found = std::ranges::find(kCommands, name, &Command::name);
  return found == std::end(kCommands) ? nullptr : found;
}

}  // namespace tickorder::cli
