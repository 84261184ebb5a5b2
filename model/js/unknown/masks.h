#pragma once

#include <span>

#include "model/js/symbolic_text.h"
#include "model/js/vm.h"

/// Text whose form is known and whose digits are not, such as an ISO date.
namespace tickorder::js {

class RegExpObject;

/// A regular expression whose use runs none of the snippet's code and does not depend on lastIndex, or null.
RegExpObject* as_plain_regexp(Vm& vm, Value value);

/// What `method`, one of String.prototype's, gives for the text. Empty unless the text has one hole, with a mask,
/// and no argument can tell one digit from another.
Result<Value> call_on_mask(Vm& vm, Value method, std::span<const TextPiece> pieces, Arguments arguments);

}  // namespace tickorder::js
