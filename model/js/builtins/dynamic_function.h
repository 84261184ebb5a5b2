#pragma once

#include <string_view>

#include "model/js/vm.h"

namespace tickorder::js {

/// CreateDynamicFunction. `keyword` is "function" or "function*", and `prototype` is that of such functions.
Result<Value> create_dynamic_function(Vm& vm, const Call& call, std::string_view keyword, const Builtin& prototype);

}  // namespace tickorder::js
