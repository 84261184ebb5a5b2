#include "analyzer/bytecode/emitter.h"

#include <bit>
#include <cmath>
#include <utility>

namespace tickorder::analyzer {

bool is_small_integer(double number) {
  return number >= INT32_MIN && number <= INT32_MAX && std::trunc(number) == number &&
         (number != 0 || !std::signbit(number));
}

void Emitter::move(Register to, Register from) {
  if (to != from) emit(Op::Move, to, from);
}

void Emitter::load_number(Register to, double number) {
  if (is_small_integer(number)) return emit(Op::LoadInt, to, static_cast<int32_t>(number));
  auto bits = std::bit_cast<uint64_t>(number);
  emit(Op::LoadReal, to, static_cast<int32_t>(bits), static_cast<int32_t>(bits >> 32));
}

void Emitter::load_string(Register to, std::u16string_view text) { emit(Op::LoadLiteral, to, 0, add_literal({text})); }

void Emitter::jump_if(Op op, bool outcome, Label& label, int32_t a, int32_t b) {
  auto at = static_cast<int32_t>(here());
  emit_flagged(op, outcome, a, b, label.position >= 0 ? label.position - at : std::exchange(label.last_jump, at));
}

void Emitter::bind(Label& label) {
  label.position = static_cast<int32_t>(here());
  for (int32_t at = label.last_jump; at >= 0;) at = std::exchange(m_code.instructions[at].c, label.position - at);
}

void Emitter::catch_from(uint32_t begin, Register exception, Label& skip) {
  uint32_t end = here();
  jump(skip);
  m_code.handlers.push_back({begin, end, here(), exception});
}

int32_t Emitter::add_name(std::u16string_view name) {
  m_code.names.push_back(name);
  return static_cast<int32_t>(m_code.names.size() - 1);
}

int32_t Emitter::add_literal(const Literal& literal) {
  m_code.literals.push_back(literal);
  return static_cast<int32_t>(m_code.literals.size() - 1);
}

void Emitter::mark(Span span, const Node* subject) {
  if (!m_code.places.empty() && m_code.places.back().pc == here()) m_code.places.pop_back();
  m_code.places.push_back({here(), span, subject});
}

}  // namespace tickorder::analyzer
