#pragma once

#include <cstdint>
#include <optional>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/token.h"

namespace tickorder::analyzer {

/// The error to report if the token at `index` is out of place because of how the code was copied: with curly quotes,
/// line numbers, prose and the like.
std::optional<Diagnostic> paste_damage(const Tokens& tokens, uint32_t index);

}  // namespace tickorder::analyzer
