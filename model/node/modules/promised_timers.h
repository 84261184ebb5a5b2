#pragma once

#include "model/js/builtin.h"

namespace tickorder::node {

/// The two functions are also what util.promisify makes of setTimeout and setImmediate.
extern const js::Builtin kTimersPromisesModule, kPromisedTimeout, kPromisedImmediate;

}  // namespace tickorder::node
