#pragma once

#include <algorithm>

#include "model/js/interpreter/frame.h"

namespace tickorder::js {

class AsyncGenerator;

/// The frame of an async function or a generator, while it is off the stack. One serves all the awaits of a call.
class Coroutine final : public Continuation {
 public:
  enum class State : uint8_t { Unstarted, Running, Awaiting, Yielded, Finished };

  /// The frame's own, made if it has not suspended before.
  static Coroutine& of(Vm& vm, Frame& frame) {
    if (!frame.coroutine) frame.coroutine = vm.make_with_tail<Coroutine>(frame.code().register_count * sizeof(Value));
    return *frame.coroutine;
  }

  /// Keeps the registers that the instruction at `frame.pc` says are live.
  void save(const Frame& frame, State state) {
    m_state = state;
    m_pc = frame.pc;
    m_saved = m_pc->c;
    for (int32_t i = 0; i < m_saved; ++i) registers()[i] = frame.registers[i];
  }
  /// Copies them back, and gives their number. Of its own copies it keeps only the function.
  int32_t restore(Value* base) {
    for (int32_t i = 0; i < m_saved; ++i) base[i] = registers()[i];
    m_state = State::Running;
    m_has_resumed = m_pc->op != analyzer::Op::StartGenerator;
    return std::exchange(m_saved, 1);
  }
  void finish() {
    m_state = State::Finished;
    m_pc = nullptr;
    m_saved = 1;
  }

  State state() const { return m_state; }
  const analyzer::Instruction* pc() const { return m_pc; }
  bool has_resumed() const { return m_has_resumed; }
  Closure& closure() { return *static_cast<Closure*>(registers()[analyzer::kCalleeRegister].as_object()); }

  void resume(Vm& vm, Value value, bool rejected) override;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  /// Null unless it belongs to one.
  AsyncGenerator* generator = nullptr;

 private:
  Value* registers() { return tail_of<Value>(this); }

  const analyzer::Instruction* m_pc = nullptr;
  int32_t m_saved = 0;
  State m_state = State::Running;
  bool m_has_resumed = false;
};

/// https://tc39.es/ecma262/#await. `function` is what waits, for the JobObserver.
Result<> await_then(Vm& vm, Value value, Continuation* continuation, Value function);

}  // namespace tickorder::js
