#pragma once

#include "analyzer/diagnostic.h"

namespace tickorder::analyzer {

/// If a syntax error comes from how the code was copied (curly quotes, line numbers, prose), rewrites it to say so.
/// Returns whether it did.
bool name_paste_damage(Diagnostic& error);

}  // namespace tickorder::analyzer
