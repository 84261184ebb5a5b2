#pragma once

#include <string_view>

#include "model/js/vm.h"

namespace tickorder::loop {

extern const js::Builtin kDomException;

/// `name` is "AbortError" or one of its kin. `message` may have holes.
js::Object* dom_exception(js::Vm& vm, std::string_view name, std::string_view message);
/// The copy that structuredClone and postMessage make, or a DataCloneError.
js::Result<js::Value> clone_value(js::Vm& vm, js::Value value);

}  // namespace tickorder::loop
