#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

/// `base ** exponent`. On the runtimes whose last digit we cannot know, an unknown number between the candidates.
Value power(Vm& vm, double base, double exponent);

}  // namespace tickorder::js
