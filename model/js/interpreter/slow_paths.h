#pragma once

#include "model/js/interpreter/frame.h"
#include "model/js/operations.h"

namespace tickorder::js {

/// A malformed pattern is an early error: it throws before any of the program runs.
Result<> check_regexps(Vm& vm, const analyzer::Program& program);

/// What the interpreter's loop leaves to functions. Each carries out the instruction at `frame.pc`.
namespace ops {

#define TICKORDER_IGNORE(name)
#define TICKORDER_DECLARE(name, function) Result<> function(Vm& vm, Frame& frame);
TICKORDER_OPCODES(TICKORDER_IGNORE, TICKORDER_IGNORE, TICKORDER_DECLARE)
#undef TICKORDER_IGNORE
#undef TICKORDER_DECLARE

// The general cases of the opcodes whose usual ones the loop handles itself.
Result<> load_literal(Vm& vm, Frame& frame);
Result<> uninitialized(Vm& vm, Frame& frame);
Result<> get_global(Vm& vm, Frame& frame);
Result<> set_global(Vm& vm, Frame& frame);
Result<> increment(Vm& vm, Frame& frame);
Result<> convert_to_numeric(Vm& vm, Frame& frame);
Result<> get_named(Vm& vm, Frame& frame);
Result<> get_method(Vm& vm, Frame& frame);
Result<> set_named(Vm& vm, Frame& frame);
Result<> define_named(Vm& vm, Frame& frame);
Result<> get_keyed(Vm& vm, Frame& frame);
Result<> set_keyed(Vm& vm, Frame& frame);

/// The next item of the iterator in these two registers, or Value::empty().
Result<Value> step(Vm& vm, Value* iterator);

// These save the frame in its Coroutine, and give what it returns to its caller.
Result<Value> await(Vm& vm, Frame& frame);
Result<Value> start_generator(Vm& vm, Frame& frame);
Result<Value> yield(Vm& vm, Frame& frame);

}  // namespace ops
}  // namespace tickorder::js
