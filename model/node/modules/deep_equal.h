#pragma once

#include "model/js/vm.h"

namespace tickorder::node {

enum class Strictness : uint8_t { Loose, Strict };

/// What assert.equal and assert.strictEqual test.
js::Result<bool> shallow_equal(js::Vm& vm, js::Value a, js::Value b, Strictness strictness);
/// What assert.deepEqual and assert.deepStrictEqual test. Refuses the cases on which Node's versions disagree.
js::Result<bool> deep_equal(js::Vm& vm, js::Value a, js::Value b, Strictness strictness);

}  // namespace tickorder::node
