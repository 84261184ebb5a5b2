#include <algorithm>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

constexpr uint32_t kLargestInstance = 16;

/// What an anonymous function is called when it is assigned to `target`.
Text name_given_by(const Node& target) {
  return target.is<Identifier>() && !target.parenthesized ? target.as<Identifier>().name : Text();
}

}  // namespace

/// Evaluates the operands of `target`, into registers that survive the evaluation of `later`.
Compiler::Reference Compiler::reference(const Node& target, const Node* later, Register spare) {
  if (target.is<Identifier>())
    return {Reference::Kind::Variable, &target, search_with_objects(target.as<Identifier>())};
  const auto& member = target.as<Member>();
  if (member.object->is<Super>()) return super_reference(member);

  const Node& key = *member.property.node;
  Register object = operand_before(*member.object, may_assign(&key) ? &key : later, spare);
  if (member.optional) skip_chain_if_nullish(object);
  if (!property_name(member).empty()) return {Reference::Kind::Named, &target, object};
  return {key.is<PrivateName>() ? Reference::Kind::Private : Reference::Kind::Keyed, &target, object,
          operand_before(key, later)};
}

Compiler::Reference Compiler::super_reference(const Member& member) {
  const auto& super = member.object->as<Super>();
  Register object = allocate(2);
  Register key = allocate();
  load_this(*super.this_value, super.span, object + 1);
  evaluate(*member.property.node, key);
  load_binding(*super.home_object, object);
  emit(Op::GetPrototype, object, object);
  return {Reference::Kind::Super, &member, object, key};
}

void Compiler::load(const Reference& source, Register to) {
  if (source.kind == Reference::Kind::Variable) return load_variable(source.node->as<Identifier>(), source.object, to);
  mark(call_span(*source.node, source.node->span), source.node);
  switch (source.kind) {
    case Reference::Kind::Keyed: return emit(Op::GetKeyed, to, source.object, source.key);
    case Reference::Kind::Private: return emit(Op::GetPrivate, to, source.object, source.key);
    case Reference::Kind::Super: return emit(Op::GetSuper, to, source.object, source.key);
    default: {
      Text name = property_name(*source.node);
      return emit(name == u"length" ? Op::GetLength : Op::GetNamed, to, source.object, add_name(name));
    }
  }
}

void Compiler::store(const Reference& target, Register value, Store store) {
  if (target.kind == Reference::Kind::Variable) {
    return store_variable(target.node->as<Identifier>(), target.object, value, store);
  }
  m_code.has_effects = true;
  if (target.object == kThisRegister && ++m_stores_to_this <= kLargestInstance) {
    m_code.instance_size = std::max(m_code.instance_size, m_stores_to_this);
  }
  mark(target.node->span, target.node);
  switch (target.kind) {
    case Reference::Kind::Keyed: return emit(Op::SetKeyed, value, target.object, target.key);
    case Reference::Kind::Private: return emit(Op::SetPrivate, value, target.object, target.key);
    case Reference::Kind::Super: return emit(Op::SetSuper, value, target.object, target.key);
    default: return emit(Op::SetNamed, value, target.object, add_name(property_name(*target.node)));
  }
}

/// Here and below, `to` is a temporary, or none if the value is not used.
void Compiler::assignment(const Assignment& node, Register to) {
  if (node.form == Assignment::Form::Plain) return assign(*node.target, *node.value, Store::Assign, to);
  Register own = writable_register(*node.target, Store::Assign);
  if (node.form == Assignment::Form::Binary && own != kNoRegister) {
    operate(node.binary_op, node.span, own, operand_before(*node.target, node.value), *node.value);
    if (to != kNoRegister) move(to, own);
    return;
  }

  Register value = scratch(to);
  Reference target = reference(*node.target, node.value);
  Label end;
  load(target, value);
  if (node.form == Assignment::Form::Binary) {
    operate(node.binary_op, node.span, value, value, *node.value);
  } else {
    short_circuit(node.logical_op, value, end);
    evaluate_named(*node.value, name_given_by(*node.target), value);
  }
  store(target, value);
  bind(end);
}

void Compiler::assign(const Node& target, const Node& value, Store how, Register to) {
  Temporaries temporaries(*this);
  if (Register own = writable_register(target, how); own != kNoRegister) {
    evaluate_named(value, name_given_by(target), own);
    if (to != kNoRegister) move(to, own);
  } else if (target.is<ArrayPattern>() || target.is<ObjectPattern>()) {
    Register whole = scratch(to);
    evaluate(value, whole);
    destructure(target, whole, how, &value);
  } else {
    Reference place = how == Store::Assign ? reference(target, &value) : Reference{Reference::Kind::Variable, &target};
    Register result = to == kNoRegister ? register_of(value) : kNoRegister;
    if (result == kNoRegister) evaluate_named(value, name_given_by(target), result = scratch(to));
    store(place, result, how);
  }
}

void Compiler::update(const Update& node, Register to) {
  Register own = writable_register(*node.target, Store::Assign);
  Register value = own != kNoRegister ? own : allocate();
  Reference target = reference(*node.target, nullptr);
  if (own == kNoRegister) load(target, value);
  mark(node.span);
  bool gives_old = to != kNoRegister && !node.prefix;
  if (gives_old) emit(Op::ToNumeric, to, value);
  emit(Op::Increment, value, gives_old ? to : value, node.increment ? 1 : -1);
  if (own == kNoRegister) store(target, value);
  if (to != kNoRegister && node.prefix) move(to, value);
}

void Compiler::delete_reference(const Node& target, Register to) {
  auto succeed = [&] { emit_flagged(Op::LoadBoolean, true, to); };
  if (target.is<Chain>()) return chain([&] { delete_reference(*target.as<Chain>().expression, to); }, succeed);
  if (!target.is<Identifier>() && !target.is<Member>()) {
    discard(target);
    return succeed();
  }

  m_code.has_effects = true;
  Reference place = reference(target, nullptr);
  mark(target.span);
  if (place.kind == Reference::Kind::Super) return emit_flagged(Op::Fail, Failure::DeleteSuper);
  if (place.kind == Reference::Kind::Named) load_string(place.key = allocate(), property_name(target));
  if (place.kind != Reference::Kind::Variable) return emit(Op::Delete, to, place.object, place.key);

  const auto& name = target.as<Identifier>();
  Label declared, end;
  if (place.object != kNoRegister) {
    jump_if(Op::JumpUndefined, true, declared, place.object);
    load_string(place.key = allocate(), name.name);
    emit(Op::Delete, to, place.object, place.key);
    jump(end);
  }
  bind(declared);
  if (name.binding) {
    emit_flagged(Op::LoadBoolean, false, to);
  } else {
    emit(Op::DeleteGlobal, to, 0, add_name(name.name));
  }
  bind(end);
}

}  // namespace tickorder::analyzer
