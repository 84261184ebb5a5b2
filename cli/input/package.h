#pragma once

#include <optional>
#include <string>

#include "cli/io/io.h"
#include "model/loop/snippet.h"

namespace tickorder::cli {

/// The "type" of the package.json nearest to an absolute path, if it gives one. Throws a Diagnostic.
std::optional<loop::ModuleKind> package_type(const std::string& path, Io& io);

}  // namespace tickorder::cli
