#include <algorithm>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

/// Later elements are appended one at a time, so that a long literal needs few registers.
constexpr size_t kMostElementsAtOnce = 16;

bool has_static_name(const Key& key) {
  return !key.computed && (key.node->is<String>() || key.node->is<PrivateName>());
}

Text static_name(const Key& key) {
  if (!has_static_name(key)) return {};
  return key.node->is<String>() ? key.node->as<String>().value : key.node->as<PrivateName>().name;
}

/// `Kind` is a Property's or a ClassMember's.
template <class Kind>
uint8_t definition_of(Kind kind) {
  if (kind == Kind::Getter) return kGetter;
  if (kind == Kind::Setter) return kSetter;
  return kind == Kind::Method ? kMethod : 0;
}

}  // namespace

void Compiler::array_literal(List<Node> elements, Iteration use, Register to) {
  auto element = [&](const Node* node, Register where) { node ? evaluate(*node, where) : emit(Op::LoadEmpty, where); };
  auto is_spread = [](const Node* node) { return node && node->is<Spread>(); };
  size_t done = 0;
  {
    Temporaries temporaries(*this);
    Register first = live_registers();
    while (done < std::min(elements.size(), kMostElementsAtOnce) && !is_spread(elements[done])) {
      element(elements[done++], allocate());
    }
    emit(Op::NewArray, to, first, static_cast<int32_t>(done));
  }
  for (const Node* node : elements.subspan(done)) {
    Temporaries temporaries(*this);
    Register value = allocate(2);
    if (is_spread(node)) {
      const Node& source = *node->as<Spread>().argument;
      evaluate(source, value);
      mark(source.span, &source);
      emit_flagged(Op::GetIterator, use, value, value);
      emit(Op::AppendAll, to, value);
    } else {
      element(node, value);
      emit(Op::Append, to, value);
    }
  }
}

void Compiler::object_literal(const Object& node, Register to) {
  emit(Op::NewObject, to, static_cast<int32_t>(std::min(node.properties.size(), kMostElementsAtOnce)));
  for (const Property* property : node.properties) {
    Temporaries temporaries(*this);
    if (property->kind == Property::Kind::Spread || property->kind == Property::Kind::Prototype) {
      Register value = operand(*property->value);
      mark(property->span);
      emit(property->kind == Property::Kind::Spread ? Op::CopyProperties : Op::SetPrototype, to, value, kNoRegister);
      continue;
    }
    uint8_t definition = definition_of(property->kind);
    bool is_named = has_static_name(property->key) && (definition & (kGetter | kSetter)) == 0;
    Register key = is_named ? kNoRegister : allocate();
    if (!is_named) property_key(property->key, key);
    Register value = register_of(*property->value);
    if (value == kNoRegister) keyed_function(*property->value, property->key, key, definition, value = allocate());
    if (definition != 0) set_home_object(property->value->as<Function>(), value, to);
    if (is_named) {
      emit(Op::DefineNamed, value, to, add_name(static_name(property->key)));
    } else {
      emit_flagged(Op::DefineKeyed, definition, value, to, key);
    }
  }
}

void Compiler::property_key(const Key& key, Register to) {
  evaluate(*key.node, to);
  if (!key.computed) return;
  mark(key.node->span);
  emit(Op::ToKey, to, to);
}

/// Evaluates `value` and, if it is an anonymous function, names it after its key.
void Compiler::keyed_function(const Node& value, const Key& key, Register key_value, uint8_t definition, Register to) {
  evaluate_named(value, static_name(key), to);
  if (!has_static_name(key) && is_anonymous_function(value)) emit_flagged(Op::NameFunction, definition, to, key_value);
}

void Compiler::set_home_object(const Function& method, Register closure, Register home) {
  if (method.home_object) emit(Op::SetHomeObject, closure, home);
}

void Compiler::class_definition(const Class& node, Text name, Register to) {
  Entered scope(*this, node.scope);
  Register constructor = allocate(2);
  for (const Binding* binding : node.scope ? node.scope->bindings : List<Binding>()) {
    if (binding->kind != BindingKind::PrivateName) continue;
    emit(Op::NewPrivateName, constructor, 0, add_literal({binding->name}));
    store_binding(*binding, constructor);
  }
  Register heritage = node.heritage ? operand(*node.heritage) : kNoRegister;

  Function unwritten;
  unwritten.function_kind = node.heritage ? FunctionKind::DerivedConstructor : FunctionKind::BaseConstructor;
  unwritten.is_strict = true;
  unwritten.source = m_function.source;
  unwritten.span = node.span;
  const Function& written = node.constructor ? *node.constructor : unwritten;
  closure(written, {node.name.empty() ? name : node.name, &node}, constructor);
  mark(node.heritage ? node.heritage->span : node.span);
  emit(Op::NewClass, constructor, heritage);
  set_home_object(written, constructor, constructor + 1);

  for (const ClassMember* member : node.members) class_member(*member, constructor);
  if (node.inner_name) store_binding(*node.inner_name, constructor);
  mark(node.span);
  emit_flagged(Op::InitializeElements, true, constructor, constructor);
  move(to, constructor);
}

/// The class's prototype is in the register after `constructor`.
void Compiler::class_member(const ClassMember& member, Register constructor) {
  Temporaries temporaries(*this);
  Register home = member.is_static || member.kind == ClassMember::Kind::StaticBlock ? constructor : constructor + 1;
  uint8_t definition = definition_of(member.kind);
  bool is_method = definition != 0;
  definition |= kInClass | (home == constructor ? kStatic : 0);

  Register key = allocate();
  Register value = allocate();
  if (member.kind == ClassMember::Kind::StaticBlock) {
    emit(Op::LoadUndefined, key);
    closure(*member.function, {}, value);
  } else {
    property_key(member.key, key);
    if (is_method) {
      keyed_function(*member.function, member.key, key, definition, value);
    } else if (member.function) {
      closure(*member.function, {static_name(member.key)}, value);
      if (!has_static_name(member.key) && is_anonymous_function(*member.function->expression))
        definition |= kNamesValue;
    } else {
      emit(Op::LoadUndefined, value);
    }
  }
  if (member.function) set_home_object(*member.function, value, home);
  mark(member.span);
  if (is_method && !member.key.node->is<PrivateName>())
    return emit_flagged(Op::DefineKeyed, definition, value, home, key);
  emit_flagged(Op::AddClassElement, definition, value, constructor, key);
}

}  // namespace tickorder::analyzer
