#pragma once

#include "model/js/interpreter/frame.h"

/// The errors that the interpreter throws, in V8's words. Those that take a frame are about its current instruction.
namespace tickorder::js {

Thrown not_a_function(Vm& vm, const Frame& frame);
Thrown not_a_constructor(Vm& vm, const Frame& frame);
Thrown class_needs_new(Vm& vm, Closure& closure);
Thrown not_defined(Vm& vm, std::string_view name);
Thrown not_initialized(Vm& vm, std::string_view name);
Thrown this_not_initialized(Vm& vm);
Thrown assigns_to_constant(Vm& vm);
/// `base` is undefined or null.
Thrown cannot_set(Vm& vm, Value base, Value key);
Thrown not_destructurable(Vm& vm, const Frame& frame);
Thrown not_iterable(Vm& vm, const Frame& frame, Value value);

}  // namespace tickorder::js
