#pragma once

#include <span>

#include "cli/render/report.h"
#include "model/explain/embedded.h"

namespace tickorder::cli {

/// One self-contained HTML page that plays the orders back, beginning with order `first`. Throws a Diagnostic if
/// the snippet is one of several.
void write_page(Writer& out, const Report& report, size_t first);

/// The files of cli/render/page/.
std::span<const explain::EmbeddedFile> page_files();

}  // namespace tickorder::cli
