#pragma once

#include "model/js/interpreter/closure.h"

namespace tickorder::js {

class Coroutine;

/// One call in progress. It has no initialisers, so that the room for thousands costs nothing until it is used.
struct Frame {
  /// Null for a native function, whose frame has only `function`, `top` and `weight`.
  LinkedCode* linked;
  /// Up to date whenever anything but the interpreter's loop is running.
  const analyzer::Instruction* pc;
  Value* registers;
  /// The first register that a call from native code may use.
  Value* top;
  Object* function;
  Object* new_target;
  /// Null until it first suspends.
  Coroutine* coroutine;
  /// The words of V8's stack that this call and those below it would take.
  uint32_t weight;

  const analyzer::Code& code() const { return *linked->code; }
  Closure& closure() const { return *static_cast<Closure*>(function); }

  // The operands of the instruction at `pc`.
  Value& a() const { return registers[pc->a]; }
  Value& b() const { return registers[pc->b]; }
  Value& c() const { return registers[pc->c]; }
  uint8_t flag() const { return pc->flag; }
  const analyzer::Literal& literal() const { return code().literals[pc->c]; }
  /// The cache of name c, with its key.
  NameCache& name() const {
    NameCache& cache = linked->names[pc->c];
    if (cache.key == Key()) cache.key = Key::from(code().names[pc->c]);
    return cache;
  }
  Environment* environment_b() const {
    return pc->b == analyzer::kNoRegister ? closure().environment() : Environment::in(b());
  }
  /// What an error message should name. May be null.
  const analyzer::Node* subject() const { return code().place_at(pc).subject; }
};

}  // namespace tickorder::js
