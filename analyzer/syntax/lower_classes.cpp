#include <utility>

#include "analyzer/syntax/lowering.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {
namespace {

ClassMember::Kind member_kind_of(const Function& method) {
  if (method.function_kind == FunctionKind::Getter) return ClassMember::Kind::Getter;
  return method.function_kind == FunctionKind::Setter ? ClassMember::Kind::Setter : ClassMember::Kind::Method;
}

bool is_accessor(const ClassMember& member) {
  return member.kind == ClassMember::Kind::Getter || member.kind == ClassMember::Kind::Setter;
}

bool are_accessor_pair(const ClassMember& a, const ClassMember& b) {
  return is_accessor(a) && is_accessor(b) && a.kind != b.kind && a.is_static == b.is_static;
}

}  // namespace

Node* Lowering::class_declaration(const Syntax& syntax) {
  auto* node = make<ClassDeclaration>(syntax);
  node->definition = class_definition(syntax);
  node->name = bound_name(syntax.child(), {BindingKind::Let, node->span.end});
  return node;
}

Class* Lowering::class_definition(const Syntax& syntax) {
  auto* node = make<Class>(syntax);
  bool was_strict = std::exchange(m_context.is_strict, true);
  m_scopes.enter(ScopeKind::Class);
  for (const Syntax& part : syntax) {
    if (part.is("class_heritage"_r)) node->heritage = left_hand_side(part.child());
    if (!part.is("identifier"_r)) continue;
    node->name = checked_name(part.first);
    check_assignable(node->name, span(part));
    node->inner_name = m_scopes.declare_hidden(node->name, BindingKind::Const, span(part), node->span.end);
  }

  const Syntax& body = syntax.last_child();
  std::vector<ClassMember*> members;
  PrivateNames private_names;
  for (const Syntax& child : body) {
    ClassMember* member = child.is("method_definition"_r)  ? class_method(child, *node)
                          : child.is("field_definition"_r) ? class_field(child)
                                                           : static_block(child);
    if (!member) continue;
    if (member->is_static && member->key.is_named(u"prototype")) {
      fail(child.child(), "Classes may not have a static property named 'prototype'");
    }
    declare_private_name(*member, private_names, span(body).begin);
    members.push_back(member);
  }
  node->members = list(members);
  node->scope = m_scopes.leave();
  m_context.is_strict = was_strict;
  return node;
}

/// Null for the constructor, which goes to `owner`.
ClassMember* Lowering::class_method(const Syntax& syntax, Class& owner) {
  const Syntax& name = syntax.child();
  ClassMember member{.is_static = m_tokens[syntax.first].is("static"_t) && name.first != syntax.first,
                     .span = span(syntax),
                     .key = key(name)};
  if (member.is_static || !member.key.is_named(u"constructor")) {
    member.function = method(syntax, syntax.first + member.is_static, FunctionKind::Method);
    member.kind = member_kind_of(*member.function);
    if (member.key.node->is<PrivateName>()) note(Feature::PrivateMethod, span(name));
    return m_tree.arena.copy(&member, 1).data();
  }
  Function* constructor =
      method(syntax, syntax.first, owner.heritage ? FunctionKind::DerivedConstructor : FunctionKind::BaseConstructor);
  if (constructor->is_generator) fail(name, "Class constructor may not be a generator");
  if (constructor->is_async) fail(name, "Class constructor may not be an async method");
  if (name.first != syntax.first) fail(name, "Class constructor may not be an accessor");
  if (std::exchange(owner.constructor, constructor)) fail(name, "A class may only have one constructor");
  return nullptr;
}

ClassMember* Lowering::class_field(const Syntax& syntax) {
  const Syntax& name = syntax.child();
  auto* member = m_tree.arena.make<ClassMember>();
  *member = {ClassMember::Kind::Field, name.first != syntax.first, span(syntax), key(name)};

  // A modifier at the end of a line still modifies what follows.
  const Token& word = m_tokens[name.first];
  const Token& next = m_tokens[name.first + 1];
  bool name_follows = next.is_word() || next.is("<private>"_t, "<string>"_t, "<number>"_t, "["_t);
  bool is_static = word.is("static"_t) && !member->is_static && (name_follows || next.is("*"_t, "{"_t));
  if (is_static || (word.is("get"_t, "set"_t) && name_follows)) repair(name.first + 1, &Token::joined_to_previous_line);

  if (member->key.is_named(u"constructor")) fail(name, "Classes may not have a field named 'constructor'");
  note(Feature::ClassField, member->span);
  if (const Syntax* value = syntax.optional_child(1)) {
    member->function = make_function(*value, FunctionKind::FieldInitializer);
    function_parts(*member->function, nullptr, *value, ScopeBuilder::Naming::None);
  }
  return member;
}

ClassMember* Lowering::static_block(const Syntax& syntax) {
  note(Feature::StaticBlock, m_tokens[syntax.first].span);
  auto* member = m_tree.arena.make<ClassMember>();
  *member = {ClassMember::Kind::StaticBlock, true, span(syntax), {}, make_function(syntax, FunctionKind::StaticBlock)};
  function_parts(*member->function, nullptr, syntax.child(), ScopeBuilder::Naming::None);
  return member;
}

void Lowering::declare_private_name(const ClassMember& member, PrivateNames& seen, uint32_t body_offset) {
  if (!member.key.node || !member.key.node->is<PrivateName>()) return;
  const auto& name = member.key.node->as<PrivateName>();
  if (name.name == u"#constructor") fail(name.span, "Classes may not have a field named 'constructor'");
  // The earlier member is forgotten once it has its partner, so that a third one clashes.
  auto [earlier, is_new] = seen.try_emplace(name.name, &member);
  if (is_new) {
    m_scopes.declare_hidden(name.name, BindingKind::PrivateName, name.span, body_offset);
  } else if (const ClassMember* partner = std::exchange(earlier->second, nullptr);
             !partner || !are_accessor_pair(*partner, member)) {
    throw redeclaration(name.name, {m_tokens.source, name.span});
  }
}

}  // namespace tickorder::analyzer
