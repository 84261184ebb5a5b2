#include <utility>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {

void Compiler::loop(const Node& node, std::vector<Text> labels) {
  if (node.is<ForEach>()) return for_each(node.as<ForEach>(), std::move(labels));
  if (node.is<While>()) {
    return plain_loop({.node = &node, .test = node.as<While>().test, .body = node.as<While>().body}, std::move(labels));
  }
  if (node.is<DoWhile>()) {
    return plain_loop({.node = &node, .test = node.as<DoWhile>().test, .body = node.as<DoWhile>().body},
                      std::move(labels));
  }
  const auto& counted = node.as<For>();
  Entered scope(*this, counted.scope);
  with_resources({&counted.init, 1}, last_character(node.span), [&] {
    if (counted.init) counted.init->is<VariableDeclaration>() ? statement(*counted.init) : discard(*counted.init);
    plain_loop({&node, counted.test, counted.update, counted.body}, std::move(labels));
  });
}

/// The test comes last, so that a round takes one jump.
void Compiler::plain_loop(const Loop& loop, std::vector<Text> labels) {
  const Scope* scope = loop.node->is<For>() ? loop.node->as<For>().scope : nullptr;
  Register environment = scope ? m_compilation.environments[scope->id] : kNoRegister;
  IdleLoop idle = classify(loop, m_compilation.clock_readers);
  bool is_busy = idle.kind == IdleLoop::Kind::BusyWait;
  bool is_watched = idle.kind == IdleLoop::Kind::Counted || idle.kind == IdleLoop::Kind::Endless;
  Register state = allocate(is_busy || is_watched ? 2 : 0);
  const IdleLoop* outer_wait = std::exchange(m_busy_wait, is_busy ? &idle : nullptr);
  Register outer_state = std::exchange(m_busy_state, state);
  if (is_watched) emit(Op::LoadUndefined, state);
  if (idle.counted.has_irregular_counter()) emit_flagged(Op::LoadBoolean, false, state + 1);
  if (is_busy) {
    emit_flagged(Op::LoadBoolean, idle.waits_at_once, state);
    emit(Op::CountWaits, state + 1);
  }

  Label top, next, test, end;
  if (environment != kNoRegister) emit(Op::CopyEnvironment, environment);
  if (!loop.node->is<DoWhile>()) jump(test);
  bind(top);
  enclose({.labels = std::move(labels), .on_break = &end, .on_continue = &next, .takes_plain_break = true},
          [&] { statement(*loop.body); });
  bind(next);
  if (environment != kNoRegister) emit(Op::CopyEnvironment, environment);
  if (loop.update) is_busy ? busy_step([&] { discard(*loop.update); }) : discard(*loop.update);
  mark(loop.node->span);
  if (is_busy) emit_flagged(Op::LoadBoolean, true, state);
  if (is_watched) skip_idle_rounds(idle, state);
  bind(test);
  if (!loop.test) {
    jump(top);
  } else if (is_busy) {
    busy_test(*loop.test, true, top);
  } else {
    branch(*loop.test, true, top);
  }
  if (idle.counted.has_irregular_counter()) forget_irregular_counters(idle, state + 1);
  bind(end);
  m_busy_wait = outer_wait;
  m_busy_state = outer_state;
}

/// Runs after each round. A whole round in which no other code ran proves that no getter or valueOf takes part, and
/// that nothing throws. `watch` is undefined at first, then a mark, and null once the loop is left to run by itself.
/// The register after it says whether rounds were skipped.
void Compiler::skip_idle_rounds(const IdleLoop& idle, Register watch) {
  Temporaries temporaries(*this);
  Register bound = allocate();
  Label unwatched, give_up, end;
  jump_if(Op::JumpNullish, true, unwatched, watch);
  emit(Op::TestQuiet, bound, watch);
  jump_if(Op::JumpTruthy, false, give_up, bound);
  if (idle.kind == IdleLoop::Kind::Endless) {
    emit(Op::Hang);
  } else {
    idle.bound ? evaluate(*idle.bound, bound) : load_number(bound, 0);
    for (const Identifier* counter : idle.accumulators) evaluate(*counter, allocate());
    m_code.counted_loops.push_back(idle.counted);
    mark(idle.span);
    emit(Op::SkipRounds, bound, 0, static_cast<int32_t>(m_code.counted_loops.size() - 1));
    move(watch + 1, bound);
    Register value = bound;
    for (const Identifier* counter : idle.accumulators) store_variable(*counter, kNoRegister, ++value, Store::Assign);
  }
  bind(give_up);
  emit(Op::LoadNull, watch);
  bind(unwatched);
  jump_if(Op::JumpUndefined, false, end, watch);
  emit(Op::WatchLoop, watch);
  bind(end);
}

void Compiler::blur(const Identifier& name, Blurring blurring) {
  Temporaries temporaries(*this);
  Register value = allocate();
  evaluate(name, value);
  emit_flagged(Op::Blur, blurring, value);
  store_variable(name, kNoRegister, value, Store::Assign);
}

void Compiler::forget_irregular_counters(const IdleLoop& idle, Register has_skipped) {
  Label end;
  jump_if(Op::JumpTruthy, false, end, has_skipped);
  for (size_t i = 0; i < idle.accumulators.size(); ++i) {
    if (idle.counted.counters[i].is_irregular) blur(*idle.accumulators[i], Blurring::Uncomputed);
  }
  bind(end);
}

void Compiler::busy_test(const Node& test, bool outcome, Label& target) {
  Temporaries temporaries(*this);
  Register truth = allocate();
  busy_step([&] { test_to_boolean(test, truth); });
  jump_if(Op::JumpTruthy, outcome, target, truth);
}

/// If the clock is moved on during `step`, rounds have been skipped, and what they would have added up is unknown.
void Compiler::busy_step(const Emit& step) {
  uint32_t begin = here();
  step();
  m_code.busy_ranges.push_back({begin, here(), m_busy_state});
  if (m_busy_wait->accumulators.empty()) return;

  Temporaries temporaries(*this);
  Register value = allocate();
  Label end;
  emit(Op::CountWaits, value);
  jump_if(Op::JumpStrictEqual, true, end, value, m_busy_state + 1);
  move(m_busy_state + 1, value);
  for (size_t i = 0; i < m_busy_wait->accumulators.size(); ++i) {
    double added = m_busy_wait->counted.counters[i].step;
    blur(*m_busy_wait->accumulators[i], added > 0 && is_small_integer(added) ? Blurring::Count : Blurring::Total);
  }
  bind(end);
}

void Compiler::for_each(const ForEach& node, std::vector<Text> labels) {
  Register iterator = allocate(2);
  Register item = allocate();
  {
    Entered uninitialised(*this, node.scope);
    evaluate(*node.right, item);
  }
  Span head{node.span.begin, node.right->span.end};
  Label top, next, end;
  Enclosure continuable{.labels = labels, .on_continue = &next};
  auto round = [&] {
    enclose(continuable, [&] { for_each_round(node, item); });
    bind(next);
    mark(head);
  };
  auto rounds = [&] {
    jump(next);
    bind(top);
    round();
  };

  mark(head, node.right);
  enclose({.labels = std::move(labels), .on_break = &end, .takes_plain_break = true}, [&] {
    if (node.form == ForEach::Form::In) {
      emit(Op::ListKeys, iterator, item);
      rounds();
      emit(Op::NextKey, item, iterator);
      jump_if(Op::JumpUndefined, false, top, item);
    } else if (node.form == ForEach::Form::Of) {
      emit_flagged(Op::GetIterator, Iteration::Loop, iterator, item);
      closing_iterator(iterator, false, head, [&] {
        rounds();
        jump_if(Op::Step, true, top, item, iterator);
      });
    } else {
      emit_flagged(Op::GetIterator, Iteration::Async, iterator, item);
      bind(top);
      await_item(iterator, head, item, end);
      closing_iterator(iterator, true, head, round);
      jump(top);
    }
  });
  bind(end);
}

void Compiler::await_item(Register iterator, Span span, Register item, Label& at_end) {
  Temporaries temporaries(*this);
  call_next(iterator, kNoRegister, span, item);
  Register done = allocate();
  emit(Op::GetNamed, done, item, add_name(u"done"));
  jump_if(Op::JumpTruthy, true, at_end, done);
  emit(Op::GetNamed, item, item, add_name(u"value"));
}

void Compiler::for_each_round(const ForEach& node, Register item) {
  Entered scope(*this, node.scope);
  const Node* target = node.left;
  Store store = Store::Assign;
  if (target->is<VariableDeclaration>()) {
    if (target->as<VariableDeclaration>().keyword != VariableDeclaration::Keyword::Var) store = Store::Initialize;
    target = target->as<VariableDeclaration>().declarators[0]->target;
  }
  if (Register own = writable_register(*target, store); own != kNoRegister) {
    move(own, item);
  } else {
    bind_element(
        *target, store, [&](Register to) { move(to, item); }, &node);
  }
  with_resources({&node.left, 1}, last_character(node.span), [&] {
    if (node.left->is<VariableDeclaration>()) take_resource(node.left->as<VariableDeclaration>(), *target);
    statement(*node.body);
  });
}

/// Closes the iterator if a jump, a return or a throw leaves `body`.
void Compiler::closing_iterator(Register iterator, bool is_async, Span span, const Emit& body) {
  auto close_quietly = [&] {
    if (!is_async) return emit_flagged(Op::CloseIterator, true, iterator);
    Temporaries temporaries(*this);
    Label end;
    uint32_t begin = here();
    close_iterator(iterator, true, span);
    catch_from(begin, allocate(), end);
    bind(end);
  };
  with_cleanup(
      body, [&] { close_iterator(iterator, is_async, span); }, close_quietly);
}

}  // namespace tickorder::analyzer
