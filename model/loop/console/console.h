#pragma once

#include "model/js/builtin.h"

namespace tickorder::loop {

/// The `console` of every host.
extern const js::Builtin kConsole;

}  // namespace tickorder::loop
