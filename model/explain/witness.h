#pragma once

#include <string>
#include <string_view>

#include "model/explore/oracle.h"

namespace tickorder::explain {

/// The snippet, with the waits that make real Node print `order`. Its lines keep their numbers, unless it has a
/// prelude. `title` says which order that is. Throws a Diagnostic.
std::string witness_program(const explore::Oracle& oracle, const explore::Order& order, std::string_view title);

}  // namespace tickorder::explain
