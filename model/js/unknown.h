#pragma once

#include <string>

#include "model/js/operations.h"
#include "model/js/symbolic_text.h"

/// What the evaluator needs of values that the model cannot know: clock readings, random numbers, file contents.
/// A test of one forks the run if both outcomes are possible. What cannot be carried or forked is refused.
namespace tickorder::js {

/// Otherwise it is a string. Refuses a value of unknown type.
bool is_unknown_number(Value value);
/// Such a value is also an unknown number.
bool is_unknown_bigint(Value value);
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
/// A fresh unknown number anywhere from `least` to `most`. It is independent of every other, so a test of it may fork.
Value unknown_number(Vm& vm, std::string_view label, double least, double most, bool is_integer);
/// Math.random().
Value unknown_random(Vm& vm);
/// Fresh text of any length, such as "contents of a.txt". Make one for each thing and reuse it: tests of it may fork.
Value unknown_text(Vm& vm, std::string_view label);
/// Parsed JSON of unknown type. It can be passed on, printed and asked for properties; all else is refused.
Value unknown_json(Vm& vm, std::string_view label);
bool is_unknown_json(Value value);
/// The label of what it prints as, for messages: "‹random›".
std::string name_of_unknown(Vm& vm, Value unknown);

// For Math and Number. Each takes an unknown number unless it says otherwise, and gives a known one where it can.

/// Both ends can be reached, or are infinite.
struct NumberRange {
  double least;
  double most;
  bool is_integer;
};
/// Also of a known number. Refuses what may be NaN.
NumberRange range_of(Vm& vm, Value number);

enum class Rounding : uint8_t { Floor, Ceil, Round, Trunc };
Value unknown_round(Vm& vm, Value number, Rounding rounding);
Value unknown_abs(Vm& vm, Value number);
Value unknown_sqrt(Vm& vm, Value number);
Value unknown_negate(Vm& vm, Value number);
/// Either may be a known number.
Value unknown_min(Vm& vm, Value a, Value b);
Value unknown_max(Vm& vm, Value a, Value b);
/// `digits` is from 0 to 100.
Value unknown_to_fixed(Vm& vm, Value number, int digits);
/// parseInt in base ten, and parseFloat. These two also take unknown text. Number() is unknown_to_number.
Value unknown_parse_int(Vm& vm, Value value);
Value unknown_parse_float(Vm& vm, Value value);
/// Number.isInteger. An unknown number is always finite, so isNaN and isFinite need no help.
bool unknown_is_integer(Vm& vm, Value number);

}  // namespace tickorder::js
