#pragma once

#include "model/node/node_run.h"

namespace tickorder::node {

/// Runs the snippet's top level, or for a module on some versions arranges that the loop will, and the drain after it.
void run_entry_point(NodeRun& run);

extern const js::Builtin kImportMeta, kRequire;

}  // namespace tickorder::node
