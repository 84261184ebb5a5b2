#pragma once

#include "model/js/interpreter/closure.h"

namespace tickorder::js {

/// The `arguments` object of a call of `callee`.
Object* make_arguments(Vm& vm, Closure& callee, Arguments arguments);

}  // namespace tickorder::js
