#pragma once

#include "cli/commands/commands.h"
#include "cli/io/writer.h"

namespace tickorder::cli {

/// The help of one command, or with none of the whole program.
void print_help(Writer& out, const Command* command);
void print_version(Writer& out);

}  // namespace tickorder::cli
