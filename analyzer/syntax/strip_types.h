#pragma once

#include <string>

#include "analyzer/source.h"

namespace tickorder::analyzer {

/// The text of a TypeScript source with spaces in place of its types, which is how Node runs it. Offsets do not move.
/// Throws a Diagnostic, also for what Node rejects because it would need code to be generated.
std::string strip_types(const Source& source);

}  // namespace tickorder::analyzer
