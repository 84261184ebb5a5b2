#pragma once

#include "model/explain/words.h"
#include "model/explore/oracle.h"

namespace tickorder::cli {

/// Why the browser's loop and Node's give other orders, told by the first line on which they part.
/// Empty if that line is merely spelt differently.
explain::Account between_hosts(const explore::Oracle& browser, const explore::Answer& in_browser,
                               const explore::Oracle& node, const explore::Answer& in_node);

}  // namespace tickorder::cli
