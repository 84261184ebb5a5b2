#include "analyzer/bytecode/compiler.h"

namespace tickorder::analyzer {

void Compiler::await(Register to, Register value, Span span) {
  mark(span);
  emit(Op::Await, to, value, live_registers());
}

void Compiler::await_if(Quirk quirk, Register value, Span span) {
  Label end;
  {
    Temporaries temporaries(*this);
    Register applies = allocate();
    emit_flagged(Op::TestQuirk, quirk, applies);
    jump_if(Op::JumpTruthy, false, end, applies);
  }
  await(value, value, span);
  bind(end);
}

/// `sent` is the first of the two registers that Yield fills.
void Compiler::jump_if_resumed_by(Resumption how, bool outcome, Register sent, Label& target) {
  jump_if(Op::JumpStrictEqualInt, outcome, target, sent + 1, static_cast<int32_t>(how));
}

void Compiler::yield(const Yield& node, Register to) {
  if (node.delegates) return delegate(node, to);
  Register sent = allocate();
  node.argument ? evaluate(*node.argument, sent) : emit(Op::LoadUndefined, sent);
  if (m_code.is_async) await(sent, sent, node.span);
  allocate();
  mark(node.span);
  emit(Op::Yield, sent, sent, sent);

  Label next, returning;
  jump_if_resumed_by(Resumption::Next, true, sent, next);
  jump_if_resumed_by(Resumption::Return, true, sent, returning);
  emit(Op::Throw, sent);
  bind(returning);
  if (m_code.is_async) await(sent, sent, node.span);
  unwind_and_return(sent);
  bind(next);
  move(to, sent);
}

/// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
void Compiler::delegate(const Yield& node, Register to) {
  Register iterator = allocate(2);
  evaluate(*node.argument, iterator);
  mark(node.span, node.argument);
  emit_flagged(Op::GetIterator, m_code.is_async ? Iteration::Async : Iteration::Delegate, iterator, iterator);
  Register sent = allocate(2);
  Register result = allocate();
  Label round, not_next, not_throw, answered, no_throw, no_return, done, returning;
  emit(Op::LoadUndefined, sent);
  emit(Op::LoadInt, sent + 1, static_cast<int32_t>(Resumption::Next));

  bind(round);
  jump_if_resumed_by(Resumption::Next, false, sent, not_next);
  call_next(iterator, sent, node.span, result);
  jump(answered);
  bind(not_next);
  jump_if_resumed_by(Resumption::Throw, false, sent, not_throw);
  call_if_present(iterator, u"throw", sent, node.span, result, no_throw);
  jump(answered);
  bind(not_throw);
  if (m_code.is_async) {
    // If the value that return() was given is rejected, the inner iterator is told of a throw.
    Label fulfilled;
    uint32_t begin = here();
    await(sent, sent, node.span);
    catch_from(begin, sent, fulfilled);
    emit(Op::LoadInt, sent + 1, static_cast<int32_t>(Resumption::Throw));
    jump(round);
    bind(fulfilled);
  }
  call_if_present(iterator, u"return", sent, node.span, result, no_return);

  bind(answered);
  emit(Op::GetNamed, sent, result, add_name(u"done"));
  jump_if(Op::JumpTruthy, true, done, sent);
  if (m_code.is_async) {
    emit(Op::GetNamed, result, result, add_name(u"value"));
    await_if(Quirk::YieldStarAwaitsValues, result, node.span);
  }
  // A synchronous generator passes the inner result on as it is.
  emit_flagged(Op::Yield, !m_code.is_async, sent, result, sent);
  jump(round);

  bind(no_throw);
  close_iterator(iterator, m_code.is_async, node.span);
  emit_flagged(Op::Fail, Failure::NoThrowMethod);
  bind(no_return);
  if (m_code.is_async) await(sent, sent, node.span);
  jump(returning);

  Label end;
  bind(done);
  emit(Op::GetNamed, sent, result, add_name(u"value"));
  jump_if_resumed_by(Resumption::Return, false, sent, end);
  bind(returning);
  unwind_and_return(sent);
  bind(end);
  move(to, sent);
}

/// Calls an iterator's method, which is laid out from `base`, and leaves its checked result there.
void Compiler::call_iterator(Register base, int32_t argument_count, Span span) {
  mark(span);
  emit_flagged(Op::Call, kHasReceiver, base, base, argument_count);
  if (m_code.is_async) emit(Op::Await, base, base, base);
  emit(Op::CheckIteratorResult, base);
}

void Compiler::call_next(Register iterator, Register argument, Span span, Register to) {
  Temporaries temporaries(*this);
  Register base = allocate(kFirstArgument + 1);
  move(base, iterator + 1);
  move(base + 1, iterator);
  if (argument != kNoRegister) move(base + kFirstArgument, argument);
  call_iterator(base, argument != kNoRegister ? 1 : 0, span);
  move(to, base);
}

void Compiler::call_if_present(Register iterator, Text method, Register argument, Span span, Register to,
                               Label& absent) {
  Temporaries temporaries(*this);
  Register base = allocate(kFirstArgument + 1);
  mark(span);
  emit(Op::GetMethod, base, iterator, add_name(method));
  jump_if(Op::JumpNullish, true, absent, base);
  if (argument != kNoRegister) move(base + kFirstArgument, argument);
  call_iterator(base, argument != kNoRegister ? 1 : 0, span);
  move(to, base);
}

void Compiler::close_iterator(Register iterator, bool is_async, Span span) {
  mark(span);
  if (!is_async) return emit(Op::CloseIterator, iterator);
  Temporaries temporaries(*this);
  Label end;
  call_if_present(iterator, u"return", kNoRegister, span, allocate(), end);
  bind(end);
}

}  // namespace tickorder::analyzer
