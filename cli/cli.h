#pragma once

#include <span>
#include <string>

#include "cli/io/io.h"
#include "cli/status.h"

namespace tickorder::cli {

/// The whole program. `arguments` are without its name. All output has been flushed when it returns.
Status execute(std::span<const std::string> arguments, Io& io);

}  // namespace tickorder::cli
