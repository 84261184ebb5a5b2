// The interpreter's loop. Each opcode's code ends by jumping straight to the next one's, through a table of labels.

#include <algorithm>
#include <bit>

#include "model/js/interpreter/arithmetic.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js {
namespace {

/// Whether a cache found a plain value, and not an accessor.
bool is_data(const Value* found) { return found && !found->is_internal(); }

Value* slot_outside(const Frame& frame, const analyzer::Instruction& instruction) {
  Environment* environment = frame.closure().environment();
  for (int32_t steps = instruction.b; steps > 0; --steps) environment = environment->parent();
  return environment->slots() + instruction.c;
}

Value* element_of(Value object, Value key) {
  auto* array = as<Array>(object);
  return array && key.is_int() && key.as_int() >= 0 ? array->element(key.as_int()) : nullptr;
}

bool is_interned(Value value) { return value.is_string() && value.as_string()->is_immortal(); }

/// Whether two values are strictly equal just when their bits are.
bool are_compared_by_bits(Value left, Value right) {
  if (left.is_int() && right.is_int()) return true;
  if (right.is_object() || right.is_nullish() || right.is_boolean()) return !left.is_unknown();
  return is_interned(right) && is_interned(left);
}

/// Where a method is looked up. Null for the primitives whose methods are seldom called in a loop.
const Object* holder_of_methods(Vm& vm, Value value) {
  if (value.is_object()) return value.as_object();
  return value.is_string() ? vm.builtin(kStringPrototype) : nullptr;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): these take labels and operators.
#define A r[pc->a]
#define B r[pc->b]
#define C r[pc->c]
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define DISPATCH() goto* kLabels[static_cast<uint8_t>(pc->op)]
#define NEXT()  \
  do {          \
    ++pc;       \
    DISPATCH(); \
  } while (false)
#define JUMP()        \
  do {                \
    if (pc->c <= 0) { \
      frame->pc = pc; \
      safe_point();   \
    }                 \
    pc += pc->c;      \
    DISPATCH();       \
  } while (false)
#define JUMP_IF(test)                      \
  do {                                     \
    if ((test) == (pc->flag != 0)) JUMP(); \
    NEXT();                                \
  } while (false)
#define SLOW(function) \
  do {                 \
    slow = function;   \
    goto slow_path;    \
  } while (false)
#define LOAD_FRAME() (frame = m_frame, r = frame->registers, pc = frame->pc, names = frame->linked->names.data())

#define ARITHMETIC(name, operand)                                      \
  left = B, right = operand;                                           \
  if (LIKELY(left.is_int() && right.is_int())) {                       \
    A = on_integers<Operator::name>(left.as_int(), right.as_int());    \
    NEXT();                                                            \
  }                                                                    \
  if (left.is_number() && right.is_number()) {                         \
    A = on_reals<Operator::name>(left.as_number(), right.as_number()); \
    NEXT();                                                            \
  }                                                                    \
  operation = Operator::name;                                          \
  goto operate
#define ARITHMETIC_PAIR(name) \
  name:                       \
  ARITHMETIC(name, C);        \
  name##Int : ARITHMETIC(name, Value::integer(pc->c))
#define COMPARISON(sign, name, operand)                                                        \
  left = A, right = operand;                                                                   \
  if (LIKELY(left.is_int() && right.is_int())) JUMP_IF(left.as_int() sign right.as_int());     \
  if (left.is_number() && right.is_number()) JUMP_IF(left.as_number() sign right.as_number()); \
  operation = Operator::name;                                                                  \
  goto compare
#define COMPARISON_PAIR(label, sign, name) \
  label:                                   \
  COMPARISON(sign, name, B);               \
  label##Int : COMPARISON(sign, name, Value::integer(pc->b))

Result<Value> Interpreter::execute(bool throwing) {
#define HOT(name) &&name,
#define PAIRED(name) &&name, &&name##Int,
#define COLD(name, function) &&name,
  static void* const kLabels[] = {TICKORDER_OPCODES(HOT, PAIRED, COLD)};
#undef HOT
#undef PAIRED
#undef COLD

  Vm& vm = m_vm;
  const Frame* const entry = m_frame;
  Frame* frame;
  Value* r;
  const analyzer::Instruction* pc;
  NameCache* names;
  // These pass from an opcode's code to the code that several share.
  Value left, right;
  Operator operation{};
  Result<> (*slow)(Vm&, Frame&) = nullptr;
  Result<Value> (*suspend)(Vm&, Frame&) = nullptr;

  if (throwing) goto thrown;
  LOAD_FRAME();
  DISPATCH();  // clang-format off

  Move: A = B; NEXT();
  LoadInt: A = Value::integer(pc->b); NEXT();
  LoadReal: A = Value::from_bits(uint64_t{static_cast<uint32_t>(pc->c)} << 32 | static_cast<uint32_t>(pc->b)); NEXT();
  LoadBoolean: A = Value::boolean(pc->flag); NEXT();
  LoadUndefined: A = Value(); NEXT();
  LoadNull: A = Value::null(); NEXT();
  LoadEmpty: A = Value::empty(); NEXT();
  // clang-format on
LoadLiteral:
  left = frame->linked->literals[pc->c];
  if (left.is_empty()) SLOW(ops::load_literal);
  A = left;
  NEXT();

CheckInitialized:
  if (A.is_empty()) SLOW(ops::uninitialized);
  NEXT();
GetSlot:
  left = Environment::in(B)->slots()[pc->c];
  if (left.is_empty() && !pc->flag) SLOW(ops::uninitialized);
  A = left;
  NEXT();
SetSlot:
  Environment::in(B)->slots()[pc->c] = A;
  NEXT();
GetOuter:
  left = *slot_outside(*frame, *pc);
  if (left.is_empty() && !pc->flag) SLOW(ops::uninitialized);
  A = left;
  NEXT();
SetOuter:
  *slot_outside(*frame, *pc) = A;
  NEXT();
GetGlobal : {
  const NameCache& cache = names[pc->c];
  const Value* found = cache.global ? &cache.global->value : cache.read.probe(vm.global());
  if (!is_data(found) || found->is_empty() || ReadCache::is_absent(found)) SLOW(ops::get_global);
  A = *found;
  NEXT();
}
SetGlobal : {
  const NameCache& cache = names[pc->c];
  if (cache.global) {
    cache.global->value = A;
  } else if (!cache.write.store(vm.global(), A)) {
    SLOW(ops::set_global);
  }
  NEXT();
}

  ARITHMETIC_PAIR(Add);
  ARITHMETIC_PAIR(Subtract);
  ARITHMETIC_PAIR(Multiply);
  ARITHMETIC_PAIR(Divide);
  ARITHMETIC_PAIR(Remainder);
  ARITHMETIC_PAIR(BitAnd);
  ARITHMETIC_PAIR(BitOr);
  ARITHMETIC_PAIR(BitXor);
  ARITHMETIC_PAIR(ShiftLeft);
  ARITHMETIC_PAIR(ShiftRight);
  ARITHMETIC_PAIR(ShiftRightUnsigned);
operate:
  frame->pc = pc;
  left = apply(vm, operation, left, right).value();
  if (left.is_thrown()) goto thrown;
  A = left;
  NEXT();
Increment:
  if (!B.is_int()) SLOW(ops::increment);
  A = on_integers<Operator::Add>(B.as_int(), pc->c);
  NEXT();
ToNumeric:
  if (!B.is_number()) SLOW(ops::convert_to_numeric);
  A = B;
  NEXT();

Jump:
  JUMP();
JumpTruthy:
  left = A;
  if (left.is_boolean()) JUMP_IF(left.as_boolean());
  if (left.is_int()) JUMP_IF(left.as_int() != 0);
  frame->pc = pc;
  JUMP_IF(left.is_object() || (!left.is_nullish() && to_boolean(vm, left)));
JumpNullish:
  JUMP_IF(A.is_nullish());
JumpUndefined:
  JUMP_IF(A.is_undefined());
JumpEqual : {
  if (A.is_int() && B.is_int()) JUMP_IF(A == B);
  frame->pc = pc;
  Result<bool> equal = loosely_equal(vm, A, B);
  if (equal.threw()) goto thrown;
  left = Value::boolean(equal.value());
}
  JUMP_IF(left.as_boolean());
JumpStrictEqual:
  left = A, right = B;
  if (are_compared_by_bits(left, right)) JUMP_IF(left == right);
  frame->pc = pc;
  JUMP_IF(strictly_equal(vm, left, right));
JumpStrictEqualInt:
  if (LIKELY(A.is_int())) JUMP_IF(A.as_int() == pc->b);
  frame->pc = pc;
  JUMP_IF(strictly_equal(vm, A, Value::integer(pc->b)));

  COMPARISON_PAIR(JumpLess, <, Less);
  COMPARISON_PAIR(JumpLessEqual, <=, LessOrEqual);
  COMPARISON_PAIR(JumpGreater, >, Greater);
  COMPARISON_PAIR(JumpGreaterEqual, >=, GreaterOrEqual);
compare:
  frame->pc = pc;
  left = apply(vm, operation, left, right).value();
  if (left.is_thrown()) goto thrown;
  JUMP_IF(left.as_boolean());

Gosub:
  A = Value::integer(static_cast<int32_t>(frame->code().index_of(pc + 1)));
  pc += pc->c;
  DISPATCH();
Retsub:
  pc = &frame->code().instructions[A.as_int()];
  DISPATCH();

GetLength:
  if (auto* array = as<Array>(B); array && array->length() <= INT32_MAX) {
    A = Value::integer(static_cast<int32_t>(array->length()));
    NEXT();
  }
  if (!B.is_string()) goto GetNamed;
  A = Value::integer(static_cast<int32_t>(B.as_string()->length()));
  NEXT();
GetNamed : {
  const Value* found = B.is_object() ? names[pc->c].read.probe(B.as_object()) : nullptr;
  if (!is_data(found)) SLOW(ops::get_named);
  A = *found;
  NEXT();
}
GetMethod : {
  left = B;
  const Object* holder = holder_of_methods(vm, left);
  const Value* found = holder ? names[pc->c].read.probe(holder) : nullptr;
  if (!is_data(found)) SLOW(ops::get_method);
  A = *found;
  (&A)[1] = left;
  NEXT();
}
SetNamed:
  if (!B.is_object() || !names[pc->c].write.store(B.as_object(), A)) SLOW(ops::set_named);
  NEXT();
DefineNamed:
  if (!names[pc->c].write.store(B.as_object(), A)) SLOW(ops::define_named);
  NEXT();
GetKeyed : {
  const Value* element = element_of(B, C);
  if (!element) SLOW(ops::get_keyed);
  A = *element;
  NEXT();
}
SetKeyed : {
  Value* element = element_of(B, C);
  if (!element) SLOW(ops::set_keyed);
  *element = A;
  NEXT();
}

Call:
  frame->pc = pc;
  safe_point();
  if (Value* base = &B; base->is_object() && !(pc->flag & analyzer::kSpreads)) {
    Object* function = base->as_object();
    if (!(pc->flag & analyzer::kHasReceiver)) base[analyzer::kThisRegister] = Value();
    if (function->kind() == ObjectKind::Closure) {
      if (push_quickly(*static_cast<Closure*>(function), base, pc->c)) {
        LOAD_FRAME();
        DISPATCH();
      }
    } else if (function->is_callable()) {
      Arguments arguments(base + analyzer::kFirstArgument, pc->c);
      left = call_native(function, {base[analyzer::kThisRegister], arguments, function}).value();
      if (left.is_thrown()) goto thrown;
      A = left;
      NEXT();
    }
  }
  goto call_in_general;
New:
  frame->pc = pc;
  safe_point();
call_in_general:
  if (call_slowly(*frame).threw()) goto thrown;
  if (m_frame == frame) NEXT();
  LOAD_FRAME();
  DISPATCH();

Return:
  left = A;
  if (frame->new_target && !left.is_object()) left = r[analyzer::kThisRegister];
leave:
  --m_frame;
  if (frame == entry) return left;
  LOAD_FRAME();
  A = left;
  NEXT();

Step:
  // An array is iterated by its index alone. See open_iterator.
  if (Value* iterator = &B; iterator[1].is_int()) {
    if (const Value* element = element_of(iterator[0], iterator[1])) {
      iterator[1] = Value::integer(iterator[1].as_int() + 1);
      A = *element;
      JUMP();
    }
  }
  frame->pc = pc;
  left = ops::step(vm, &B).value();
  if (left.is_thrown()) goto thrown;
  A = left.is_empty() ? Value() : left;
  if (left.is_empty()) NEXT();
  JUMP();  // clang-format off

  Await: suspend = ops::await; goto suspend_frame;
  StartGenerator: suspend = ops::start_generator; goto suspend_frame;
  Yield: suspend = ops::yield; goto suspend_frame;
  // clang-format on
suspend_frame:
  frame->pc = pc;
  left = suspend(vm, *frame).value();
  if (left.is_thrown()) goto thrown;
  goto leave;

#define IGNORE(name)
#define COLD(name, function)                          \
  name:                                               \
  frame->pc = pc;                                     \
  if (ops::function(vm, *frame).threw()) goto thrown; \
  NEXT();
  TICKORDER_OPCODES(IGNORE, IGNORE, COLD)
#undef IGNORE
#undef COLD
slow_path:
  frame->pc = pc;
  if (slow(vm, *frame).threw()) goto thrown;
  NEXT();

thrown:
  if (!unwind(entry)) return Thrown{};
  LOAD_FRAME();
  DISPATCH();
}
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace tickorder::js
