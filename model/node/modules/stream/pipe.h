#pragma once

#include "model/node/modules/stream/readable.h"

namespace tickorder::node::streams {

/// `destination` is anything that has `write`, `end` and an emitter's methods.
Result<> pipe(Readable& source, Object* destination, bool ends_destination);
/// From every destination, if `destination` is undefined.
Result<> unpipe(Readable& source, Value destination);

}  // namespace tickorder::node::streams
