#include <algorithm>
#include <utility>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

bool is_loop(const Node& node) {
  return node.is<For>() || node.is<ForEach>() || node.is<While>() || node.is<DoWhile>();
}

}  // namespace

void Compiler::statements(List<Node> body) {
  for (const Node* node : body) statement(*node);
}

/// `whole` is the block or the function. What it has taken with `using` is disposed of at its closing brace.
void Compiler::block(List<Node> body, Span whole) {
  with_resources(body, last_character(whole), [&] { statements(body); });
}

void Compiler::statement(const Node& node) {
  Temporaries temporaries(*this);
  mark(node.span);
  if (is_loop(node)) return loop(node, {});
  switch (node.kind) {
    case NodeKind::ExpressionStatement:
      if (m_busy_wait) return busy_step([&] { discard(*node.as<ExpressionStatement>().expression); });
      return discard(*node.as<ExpressionStatement>().expression);
    case NodeKind::VariableDeclaration:
      if (m_busy_wait) return busy_step([&] { declaration(node.as<VariableDeclaration>()); });
      return declaration(node.as<VariableDeclaration>());
    case NodeKind::Block: {
      m_compilation.clock_readers.learn(node.as<Block>().body);
      Entered scope(*this, node.as<Block>().scope);
      return block(node.as<Block>().body, node.span);
    }
    case NodeKind::FunctionDeclaration:
      if (const Binding* alias = node.as<FunctionDeclaration>().var_alias) {
        Register value = allocate();
        load_binding(*node.as<FunctionDeclaration>().name->binding, value);
        store_binding(*alias, value);
      }
      return;
    case NodeKind::ClassDeclaration:
      return assign(*node.as<ClassDeclaration>().name, *node.as<ClassDeclaration>().definition, Store::Initialize,
                    kNoRegister);
    case NodeKind::If: return if_statement(node.as<If>());
    case NodeKind::Switch: return switch_statement(node.as<Switch>());
    case NodeKind::Break: return leave(node.as<Break>().label, false);
    case NodeKind::Continue: return leave(node.as<Continue>().label, true);
    case NodeKind::Return: return return_statement(node.as<Return>());
    case NodeKind::Throw: {
      Register value = operand(*node.as<Throw>().argument);
      mark(node.span);
      return emit(Op::Throw, value);
    }
    case NodeKind::Try: return try_statement(node.as<Try>());
    case NodeKind::Labelled: return labelled(node.as<Labelled>());
    case NodeKind::With: return with_statement(node.as<With>());
    default: return;
  }
}

void Compiler::declaration(const VariableDeclaration& node) {
  Store store = node.keyword == VariableDeclaration::Keyword::Var ? Store::Assign : Store::Initialize;
  for (const Declarator* declarator : node.declarators) {
    Temporaries temporaries(*this);
    if (declarator->value) {
      assign(*declarator->target, *declarator->value, store, kNoRegister);
      take_resource(node, *declarator->target);
    } else if (store == Store::Initialize) {
      Register value = allocate();
      emit(Op::LoadUndefined, value);
      store_binding(*declarator->target->as<Identifier>().binding, value);
    }
  }
}

void Compiler::if_statement(const If& node) {
  Label otherwise, end;
  if (m_busy_wait) {
    busy_test(*node.test, false, otherwise);
  } else {
    branch(*node.test, false, otherwise);
  }
  // In a busy-wait, a branch leaves the loop or is empty. Either way it is no part of the waiting.
  const IdleLoop* busy_wait = std::exchange(m_busy_wait, nullptr);
  statement(*node.consequent);
  if (node.alternate) jump(end);
  bind(otherwise);
  if (node.alternate) statement(*node.alternate);
  bind(end);
  m_busy_wait = busy_wait;
}

void Compiler::switch_statement(const Switch& node) {
  Register value = allocate();
  evaluate(*node.discriminant, value);
  Entered scope(*this, node.scope);
  std::vector<Label> starts(node.cases.size());
  Label end;
  Label* fallback = &end;
  for (size_t i = 0; i < node.cases.size(); ++i) {
    if (const Node* test = node.cases[i]->test) {
      Temporaries temporaries(*this);
      Register candidate = operand(*test);
      mark(test->span);
      jump_if(Op::JumpStrictEqual, true, starts[i], value, candidate);
    } else {
      fallback = &starts[i];
    }
  }
  jump(*fallback);
  enclose({.on_break = &end, .takes_plain_break = true}, [&] {
    for (size_t i = 0; i < node.cases.size(); ++i) {
      bind(starts[i]);
      statements(node.cases[i]->body);
    }
  });
  bind(end);
}

void Compiler::labelled(const Labelled& node) {
  std::vector<Text> labels;
  const Node* body = &node;
  for (; body->is<Labelled>(); body = body->as<Labelled>().body) labels.push_back(body->as<Labelled>().label);
  if (is_loop(*body)) return loop(*body, std::move(labels));
  Label end;
  enclose({.labels = std::move(labels), .on_break = &end}, [&] { statement(*body); });
  bind(end);
}

void Compiler::with_statement(const With& node) {
  Register object = allocate();
  evaluate(*node.object, object);
  emit(Op::ToObject, object, object);
  Entered scope(*this, node.scope);
  store_binding(*node.scope->bindings[0], object);
  statement(*node.body);
}

void Compiler::try_statement(const Try& node) {
  if (!node.finalizer) return try_catch(node);
  with_cleanup([&] { try_catch(node); }, [&] { statement(*node.finalizer); }, nullptr);
}

void Compiler::try_catch(const Try& node) {
  uint32_t begin = here();
  statement(*node.block);
  if (!node.handler) return;
  Temporaries temporaries(*this);
  Register exception = allocate();
  Label end;
  catch_from(begin, exception, end);
  Entered scope(*this, node.scope);
  if (node.parameter) bind_element(*node.parameter, Store::Initialize, [&](Register to) { move(to, exception); });
  statement(*node.handler);
  bind(end);
}

void Compiler::enclose(Enclosure enclosure, const Emit& body) {
  enclosure.outer = std::exchange(m_enclosure, &enclosure);
  body();
  m_enclosure = enclosure.outer;
}

/// Runs `cleanup` when a jump or a return leaves `body`. Without `cleanup_after_throw` it is a `finally`, and also runs
/// after a throw and at the end. It is a subroutine, so that no handler inside `body` catches what it throws.
void Compiler::with_cleanup(const Emit& body, const Emit& cleanup, const Emit& cleanup_after_throw) {
  Temporaries temporaries(*this);
  Register link = allocate(2);
  Register exception = link + 1;
  Label subroutine, finished;
  uint32_t begin = here();
  enclose({.cleanup = &subroutine, .link = link}, body);
  catch_from(begin, exception, finished);
  if (cleanup_after_throw) {
    cleanup_after_throw();
  } else {
    jump_if(Op::Gosub, true, subroutine, link);
  }
  emit_flagged(Op::Throw, true, exception);
  if (subroutine.is_used()) {
    bind(subroutine);
    cleanup();
    emit(Op::Retsub, link);
  }
  bind(finished);
  if (!cleanup_after_throw) jump_if(Op::Gosub, true, subroutine, link);
}

void Compiler::leave(Text label, bool continues) {
  for (Enclosure* enclosure = m_enclosure;; enclosure = enclosure->outer) {
    bool is_target = !label.empty() ? std::count(enclosure->labels.begin(), enclosure->labels.end(), label) > 0
                     : continues    ? enclosure->on_continue != nullptr
                                    : enclosure->takes_plain_break;
    Label* target = continues ? enclosure->on_continue : enclosure->on_break;
    if (is_target && target) return jump(*target);
    if (enclosure->cleanup) jump_if(Op::Gosub, true, *enclosure->cleanup, enclosure->link);
  }
}

void Compiler::return_statement(const Return& node) {
  Register value = allocate();
  if (!node.argument) {
    emit(Op::LoadUndefined, value);
  } else if (m_code.is_async && m_code.is_generator) {
    await(value, operand(*node.argument, value), node.span);
  } else {
    value = operand(*node.argument, value);
  }
  mark(node.span);
  unwind_and_return(value);
}

void Compiler::unwind_and_return(Register value) {
  for (Enclosure* enclosure = m_enclosure; enclosure; enclosure = enclosure->outer) {
    if (!enclosure->cleanup) continue;
    move(enclosure->link + 1, value);
    value = enclosure->link + 1;
    jump_if(Op::Gosub, true, *enclosure->cleanup, enclosure->link);
  }
  return_value(value);
}

}  // namespace tickorder::analyzer
