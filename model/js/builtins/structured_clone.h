#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

/// Makes the host's DataCloneError, a DOMException, with this message.
using CloneErrorFactory = Value (*)(Vm& vm, std::string_view message);

/// HTML's StructuredSerialize and StructuredDeserialize in one step. The host's own kinds of object are refused.
Result<Value> structured_clone(Vm& vm, Value value, CloneErrorFactory make_error);

}  // namespace tickorder::js
