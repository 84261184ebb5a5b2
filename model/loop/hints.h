#pragma once

#include "model/loop/run.h"

namespace tickorder::loop {

/// If `error` says that a name is not defined, adds a hint at the usual cause.
void hint_at_missing_name(Run& run, js::Value error);

}  // namespace tickorder::loop
