#include <algorithm>
#include <utility>

#include "analyzer/bytecode/call_sites.h"
#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {

/// The register for a callee. It comes last, since the callee's frame overwrites all after it.
Register Compiler::call_base(Register to) { return is_temporary(to) && to + 1 == live_registers() ? to : allocate(); }

void Compiler::chain(const Emit& links, const Emit& when_cut) {
  Label cut, end;
  Label* outer = std::exchange(m_chain_end, &cut);
  links();
  m_chain_end = outer;
  jump(end);
  bind(cut);
  when_cut();
  bind(end);
}

void Compiler::skip_chain_if_nullish(Register value) { jump_if(Op::JumpNullish, true, *m_chain_end, value); }

/// Gives whether it has also loaded a receiver into the next register, which the caller must then take.
bool Compiler::load_callee(const Node& callee, Register base) {
  Temporaries temporaries(*this);
  if (callee.is<Chain>() && callee.as<Chain>().expression->is<Member>()) {
    chain([&] { load_callee(*callee.as<Chain>().expression, base); }, [&] { emit(Op::LoadUndefined, base); });
    return true;
  }
  bool is_in_with = callee.is<Identifier>() && !callee.as<Identifier>().with_objects.empty();
  if (!callee.is<Member>() && !is_in_with) {
    evaluate(callee, base);
    return false;
  }
  // The links of a chain of named methods all work in one register.
  bool is_named = !property_name(callee).empty() && !callee.as<Member>().object->is<Super>();
  Reference method = reference(callee, nullptr, is_named ? base : allocate());
  if (is_named) {
    mark(call_span(callee, callee.span), &callee);
    emit(Op::GetMethod, base, method.object, add_name(property_name(callee)));
  } else {
    load(method, base);
    move(base + 1, method.kind == Reference::Kind::Super ? method.object + 1 : method.object);
  }
  return true;
}

void Compiler::finish_call(Op op, uint8_t form, Register to, Register base, List<Node> arguments, Span span,
                           const Node* callee) {
  if (std::any_of(arguments.begin(), arguments.end(), [](const Node* node) { return node->is<Spread>(); })) {
    array_literal(arguments, Iteration::Arguments, allocate());
    form |= kSpreads;
  } else {
    for (const Node* argument : arguments) evaluate(*argument, allocate());
  }
  mark(span, callee);
  emit_flagged(op, form, to, base, live_registers() - base - kFirstArgument);
}

void Compiler::call(const Call& node, Register to) {
  if (node.callee->is<Super>()) return super_call(node, to);
  Register base = call_base(to);
  bool has_receiver = load_callee(*node.callee, base);
  allocate();
  if (node.optional) skip_chain_if_nullish(base);
  Span span = call_span(*node.callee, node.span);
  if (m_function.source == m_compilation.program.source) {
    note_call_site(*node.callee, {m_function.source, span}, m_compilation.program.call_sites);
    if (!m_chain_end) m_compilation.program.calls.push_back({span, node.span});
  }
  finish_call(Op::Call, has_receiver ? kHasReceiver : 0, to, base, node.arguments, span, node.callee);
}

void Compiler::super_call(const Call& node, Register to) {
  const auto& super = node.callee->as<Super>();
  Register base = allocate(2);
  load_binding(*super.callee, base);
  emit(Op::GetPrototype, base, base);
  load_binding(*super.new_target, base + 1);
  finish_call(Op::New, kHasReceiver, base, base, node.arguments, node.span, &super);
  load_binding(*super.this_value, base + 1, true);
  emit(Op::CheckUnbound, base + 1);
  store_binding(*super.this_value, base);
  load_binding(*super.callee, base + 1);
  emit(Op::InitializeElements, base, base + 1);
  move(to, base);
}

void Compiler::construct(const New& node, Register to) {
  Register base = call_base(to);
  evaluate(*node.callee, base);
  allocate();
  finish_call(Op::New, 0, to, base, node.arguments, node.span, node.callee);
}

void Compiler::tagged_template(const TaggedTemplate& node, Register to) {
  Register base = call_base(to);
  bool has_receiver = load_callee(*node.tag, base);
  allocate();
  emit(Op::LoadLiteral, allocate(), 0, add_literal({.node = node.quasi}));
  finish_call(Op::Call, has_receiver ? kHasReceiver : 0, to, base, node.quasi->expressions,
              call_span(*node.tag, node.span), node.tag);
}

}  // namespace tickorder::analyzer
