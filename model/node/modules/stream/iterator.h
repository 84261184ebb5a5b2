#pragma once

#include "model/node/modules/stream/readable.h"

namespace tickorder::node::streams {

/// What `for await` reads a stream through. `destroys_on_return` says whether leaving the loop early destroys it.
Object* make_iterator(Readable& source, bool destroys_on_return);
/// The `toArray` method: a `for await` that keeps each chunk.
Result<Value> to_array(Vm& vm, const Call& call);

}  // namespace tickorder::node::streams
