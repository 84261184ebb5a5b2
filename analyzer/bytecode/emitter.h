#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "analyzer/bytecode/code.h"

namespace tickorder::analyzer {

/// A place to jump to. Until it is bound, the jumps to it form a chain through their own distances.
struct Label {
  int32_t position = -1;
  int32_t last_jump = -1;

  bool is_used() const { return last_jump >= 0; }
};

/// Writes one function's instructions, and hands out its registers like a stack.
class Emitter {
 public:
  explicit Emitter(Code& code) : m_code(code) {}

 protected:
  /// Gives back every register taken during its life.
  class Temporaries {
   public:
    explicit Temporaries(Emitter& emitter) : m_emitter(emitter), m_first(emitter.m_next_register) {}
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;
    ~Temporaries() { m_emitter.m_next_register = m_first; }

   private:
    Emitter& m_emitter;
    Register m_first;
  };

  /// The first of `count` registers in a row.
  Register allocate(int32_t count = 1) {
    m_next_register += count;
    m_code.register_count = std::max(m_code.register_count, m_next_register);
    return m_next_register - count;
  }
  Register live_registers() const { return m_next_register; }

  uint32_t here() const { return static_cast<uint32_t>(m_code.instructions.size()); }
  void emit(Op op, int32_t a = 0, int32_t b = 0, int32_t c = 0) { m_code.instructions.push_back({op, 0, a, b, c}); }
  template <class Flag>
  void emit_flagged(Op op, Flag flag, int32_t a = 0, int32_t b = 0, int32_t c = 0) {
    m_code.instructions.push_back({op, static_cast<uint8_t>(flag), a, b, c});
  }
  void move(Register to, Register from);
  void load_number(Register to, double number);
  void load_string(Register to, std::u16string_view text);

  void jump(Label& label) { jump_if(Op::Jump, true, label); }
  void jump_if(Op op, bool outcome, Label& label, int32_t a = 0, int32_t b = 0);
  void bind(Label& label);
  /// Sends throws from `begin` up to here to the code after a jump to `skip`.
  void catch_from(uint32_t begin, Register exception, Label& skip);

  int32_t add_name(std::u16string_view name);
  int32_t add_literal(const Literal& literal);
  /// Says where the instructions that follow come from.
  void mark(Span span, const Node* subject = nullptr);

  Code& m_code;

 private:
  Register m_next_register = 0;
};

/// Whether `number` can be an instruction's operand.
bool is_small_integer(double number);

}  // namespace tickorder::analyzer
