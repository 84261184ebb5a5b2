#pragma once

#include <string>

#include "model/js/operations.h"
#include "model/js/symbolic_text.h"

/// What the evaluator needs of values that the model cannot know: clock readings, random numbers, file contents.
/// A test of one forks the run if both outcomes are possible. What cannot be carried or forked is refused.
namespace tickorder::js {

/// Otherwise it is a string.
bool is_unknown_number(Value value);
/// Both operands are primitives, and one at least is unknown.
Result<Value> apply_to_unknown(Vm& vm, Operator op, Value left, Value right);
bool unknown_is_truthy(Vm& vm, Unknown* unknown);
/// Strict equality. One side at least is unknown.
bool unknown_equals(Vm& vm, Value a, Value b);
Value unknown_to_number(Vm& vm, Unknown* unknown);
Value unknown_to_text(Vm& vm, Unknown* unknown);
/// A property of an unknown number or string.
Result<Value> unknown_get(Vm& vm, Unknown* unknown, Key key);
/// A known value, by forking over the few that it can have. Refuses, naming `use`, if there are many.
Value concretize(Vm& vm, Value value, std::string_view use);

/// A string or an unknown as UTF-8 with holes, and back. Text without holes gives a plain string.
std::string symbolic_text(Vm& vm, Value text);
Value from_symbolic_text(Vm& vm, std::string_view text);
/// A fresh unknown number anywhere from `least` to `most`.
Value unknown_number(Vm& vm, std::string_view label, double least, double most, bool is_integer);
/// Math.random().
Value unknown_random(Vm& vm);

}  // namespace tickorder::js
