#pragma once

#include <memory>

#include "analyzer/source.h"
#include "cli/input/document.h"

namespace tickorder::cli {

/// The prelude of a block that `continues`: the top-level declarations of the blocks that lead up to it, at their own
/// lines, then `prelude` if there is one. Their other statements do not run. Throws a Diagnostic.
std::shared_ptr<const Source> shared_helpers(const Document& document, size_t index, const Source* prelude);

}  // namespace tickorder::cli
