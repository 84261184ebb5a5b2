#include <algorithm>
#include <memory>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

bool has_instance_elements(const Class& owner) {
  return std::any_of(owner.members.begin(), owner.members.end(), [](const ClassMember* member) {
    return !member->is_static && (member->kind == ClassMember::Kind::Field || member->key.node->is<PrivateName>());
  });
}

}  // namespace

void compile(const Tree& tree, Program& program) {
  Compilation compilation{tree, program, std::vector<int32_t>(tree.binding_count, kNoRegister),
                          std::vector<Register>(tree.scope_count, kNoRegister), ClockReaders(tree.binding_count)};
  int32_t entry = Compiler::compile(compilation, tree.prelude ? *tree.prelude : *tree.main, {});
  program.entry = program.functions[entry].get();
  program.has_prelude = tree.prelude != nullptr;
  std::sort(program.call_sites.begin(), program.call_sites.end(),
            [](const CallSite& a, const CallSite& b) { return a.site.span.begin < b.site.span.begin; });
}

int32_t Compiler::compile(Compilation& compilation, const Function& function, const Surroundings& surroundings) {
  auto code = std::make_shared<Code>();
  code->program = &compilation.program;
  code->id = static_cast<uint32_t>(compilation.program.functions.size());
  compilation.program.functions.push_back(code);

  Compiler compiler(compilation, *code, function);
  compiler.describe(surroundings);
  if (function.scope) {
    compiler.function_code(surroundings.owner);
  } else {
    compiler.default_constructor(*surroundings.owner);
  }
  code->has_slow_entry =
      code->is_class || code->rest_register != kNoRegister || code->arguments_register != kNoRegister;
  return static_cast<int32_t>(code->id);
}

void Compiler::describe(const Surroundings& surroundings) {
  FunctionKind kind = m_function.function_kind;
  m_code.site = {m_function.source, surroundings.owner ? surroundings.owner->span : m_function.span};
  m_code.name = m_function.name.empty() ? surroundings.name : m_function.name;
  m_code.text = m_compilation.tree.text_as_run(m_code.site);
  if (kind == FunctionKind::Getter) m_code.name_prefix = u"get ";
  if (kind == FunctionKind::Setter) m_code.name_prefix = u"set ";
  m_code.is_strict = m_function.is_strict;
  m_code.is_async = m_function.is_async;
  m_code.is_generator = m_function.is_generator;
  m_code.is_class = surroundings.owner != nullptr;
  m_code.is_derived = kind == FunctionKind::DerivedConstructor;
  m_code.is_top_level = kind == FunctionKind::TopLevel;
  m_code.is_constructor = m_code.is_class || (kind == FunctionKind::Normal && !m_code.is_async && !m_code.is_generator);
  m_code.parameter_count = static_cast<int32_t>(m_function.parameters.size());
  for (const Node* parameter : m_function.parameters) {
    if (parameter->is<Defaulted>()) break;
    ++m_code.length;
  }
  mark(m_function.span);
}

void Compiler::function_code(const Class* owner) {
  reserve_frame();
  if (m_code.promise_register != kNoRegister) emit(Op::StartAsync, m_code.promise_register);
  Entered scope(*this, m_function.scope);
  bind_implicit_variables();
  if (&m_function == m_compilation.tree.main) import_modules();
  if (owner && !m_code.is_derived && has_instance_elements(*owner)) {
    emit(Op::InitializeElements, kThisRegister, kCalleeRegister);
  }

  uint32_t begin = here();
  bind_parameters();
  function_body();
  if (m_code.is_derived) finish_derived_constructor();
  if (m_code.promise_register != kNoRegister) {
    Register exception = allocate();
    m_code.handlers.push_back({begin, here(), here(), exception});
    emit_flagged(Op::FinishAsync, true, m_code.promise_register, exception);
    emit(Op::Return, m_code.promise_register);
  }
}

void Compiler::default_constructor(const Class& owner) {
  allocate(kFirstArgument);
  if (m_code.is_derived) {
    m_code.rest_register = allocate();
    Register base = allocate(kFirstArgument + 1);
    emit(Op::GetPrototype, base, kCalleeRegister);
    emit(Op::GetNewTarget, base + 1);
    move(base + kFirstArgument, m_code.rest_register);
    emit_flagged(Op::New, kHasReceiver | kSpreads, kThisRegister, base, 1);
  }
  if (has_instance_elements(owner)) emit(Op::InitializeElements, kThisRegister, kCalleeRegister);
  emit(Op::Return, kThisRegister);
}

/// Lays out the registers that a call fills, and lets variables live in them where they can.
void Compiler::reserve_frame() {
  allocate(kFirstArgument + m_code.parameter_count);
  if (m_function.rest) m_code.rest_register = allocate();
  if (m_function.arguments) m_code.arguments_register = allocate();
  if (m_code.is_async && !m_code.is_generator) m_code.promise_register = allocate();
  if (m_code.is_derived) m_result = allocate();

  auto settle = [&](const Binding* binding, Register where) {
    if (binding && !binding->captured && !binding->needs_tdz_check) m_compilation.locations[binding->id] = where;
  };
  settle(m_function.callee, kCalleeRegister);
  settle(m_function.arguments, m_code.arguments_register);
  if (!m_code.is_derived) settle(m_function.this_value, kThisRegister);
  Register argument = kFirstArgument;
  for (const Node* parameter : m_function.parameters) {
    if (parameter->is<Identifier>()) settle(parameter->as<Identifier>().binding, argument);
    ++argument;
  }
}

void Compiler::bind_implicit_variables() {
  auto fill = [&](const Binding* binding, Op op) {
    if (!binding) return;
    Temporaries temporaries(*this);
    Register value = allocate();
    emit(op, value);
    store_binding(*binding, value);
  };
  if (m_code.is_derived) {
    fill(m_function.this_value, Op::LoadEmpty);
  } else if (m_function.this_value) {
    bool is_script = m_code.is_top_level && m_compilation.tree.goal == Goal::Script;
    if (!m_code.is_strict || is_script) emit(Op::CoerceThis);
    store_binding(*m_function.this_value, kThisRegister);
  }
  fill(m_function.new_target, Op::GetNewTarget);
  fill(m_function.home_object, Op::GetHomeObject);
  if (m_function.callee) store_binding(*m_function.callee, kCalleeRegister);
  if (m_function.arguments) store_binding(*m_function.arguments, m_code.arguments_register);
}

void Compiler::bind_parameters() {
  auto bind_from = [&](const Node& parameter, Register argument) {
    if (!parameter.is<Identifier>()) {
      return bind_element(parameter, Store::Initialize, [&](Register to) { move(to, argument); });
    }
    const Binding& binding = *parameter.as<Identifier>().binding;
    bool is_repeated_later = m_function.has_simple_parameters && register_of(&binding) > argument;
    if (!is_repeated_later) store_binding(binding, argument);
  };
  Register argument = kFirstArgument;
  for (const Node* parameter : m_function.parameters) bind_from(*parameter, argument++);
  if (m_function.rest) bind_from(*m_function.rest, m_code.rest_register);
  if (m_function.has_mapped_arguments()) map_arguments();
}

void Compiler::map_arguments() {
  m_code.maps_arguments = true;
  if (m_function.parameters.empty()) return;
  std::vector<int32_t>& slots = m_code.parameter_slots;
  for (const Node* parameter : m_function.parameters) {
    int32_t slot = m_compilation.locations[parameter->as<Identifier>().binding->id];
    std::replace(slots.begin(), slots.end(), slot, -1);
    slots.push_back(slot);
  }
  emit(Op::MapArguments, m_code.arguments_register, m_environment);
}

void Compiler::import_modules() {
  Temporaries temporaries(*this);
  Register module = allocate();
  Register value = allocate();
  for (const Import* declaration : m_compilation.tree.imports) {
    int32_t literal = add_literal({.node = declaration});
    mark(declaration->span);
    emit(Op::ImportModule, module, 0, literal);
    for (size_t i = 0; i < declaration->names.size(); ++i) {
      const ImportedName& name = *declaration->names[i];
      if (!name.is_namespace) {
        mark(name.span);
        emit(Op::CheckExport, module, static_cast<int32_t>(i), literal);
        if (name.local) emit(Op::GetNamed, value, module, add_name(name.name));
      }
      if (name.local) store_binding(*name.local->binding, name.is_namespace ? module : value);
    }
  }
}

void Compiler::function_body() {
  m_compilation.clock_readers.learn(m_function.body);
  bool is_separate = m_function.body_scope != m_function.scope;
  if (!is_separate) hoist_functions(m_function.scope);
  Entered scope(*this, is_separate ? m_function.body_scope : nullptr);
  if (m_code.is_generator) emit(Op::StartGenerator, 0, 0, live_registers());
  if (m_function.expression) {
    Register value = allocate();
    mark(m_function.expression->span);
    // A field's initializer carries the field's name, for the function that it may give.
    evaluate_named(*m_function.expression,
                   m_function.function_kind == FunctionKind::FieldInitializer ? m_code.name : Text(), value);
    mark(m_function.expression->span);
    return return_value(value);
  }

  block(m_function.body, m_function.span);
  Register value = allocate();
  Span end = last_character(m_function.span);
  mark(end);
  if (&m_function == m_compilation.tree.prelude) {
    closure(*m_compilation.tree.main, {}, value);
  } else {
    emit(Op::LoadUndefined, value);
  }
  if (m_code.is_async && m_code.is_generator) await_if(Quirk::GeneratorEndAwaits, value, end);
  return_value(value);
}

/// Outside every `try`, since the errors for a bad result belong to the caller.
void Compiler::finish_derived_constructor() {
  bind(m_epilogue);
  Register self = allocate();
  if (m_function.this_value) {
    load_binding(*m_function.this_value, self, true);
  } else {
    emit(Op::LoadEmpty, self);
  }
  emit(Op::DerivedResult, m_result, self);
  emit(Op::Return, m_result);
}

void Compiler::return_value(Register value) {
  if (m_code.is_derived) {
    move(m_result, value);
    jump(m_epilogue);
  } else if (m_code.promise_register != kNoRegister) {
    emit(Op::FinishAsync, m_code.promise_register, value);
    emit(Op::Return, m_code.promise_register);
  } else {
    emit(Op::Return, value);
  }
}

void Compiler::closure(const Function& function, const Surroundings& surroundings, Register to) {
  emit(Op::NewClosure, to, m_environment, compile(m_compilation, function, surroundings));
}

}  // namespace tickorder::analyzer
