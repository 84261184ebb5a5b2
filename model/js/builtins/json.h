#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

/// JSON.parse without a reviver.
Result<Value> json_parse(Vm& vm, std::u16string_view text);
/// JSON.stringify: a string, an unknown string or undefined.
Result<Value> json_stringify(Vm& vm, Value value, Value replacer = {}, Value space = {});

}  // namespace tickorder::js
