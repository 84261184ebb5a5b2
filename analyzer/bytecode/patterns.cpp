#include <optional>

#include "analyzer/bytecode/compiler.h"

namespace tickorder::analyzer {

/// `source` is the expression that gave `value`, for error messages. It may be null.
void Compiler::destructure(const Node& pattern, Register value, Store store, const Node* source) {
  Temporaries temporaries(*this);
  if (pattern.is<ArrayPattern>()) return array_pattern(pattern.as<ArrayPattern>(), value, store, source);
  object_pattern(pattern.as<ObjectPattern>(), value, store, source);
}

/// Stores into one target, with its default. `fetch` emits the code that gets the value, after the target's own.
void Compiler::bind_element(const Node& element, Store how, const std::function<void(Register)>& fetch,
                            const Node* source) {
  Temporaries temporaries(*this);
  const Node& target = element.is<Defaulted>() ? *element.as<Defaulted>().target : element;
  const Node* fallback = element.is<Defaulted>() ? element.as<Defaulted>().value : nullptr;
  std::optional<Reference> place;
  if (target.is<Identifier>() && how == Store::Initialize) {
    place = {Reference::Kind::Variable, &target};
  } else if (target.is<Identifier>() || target.is<Member>()) {
    place = reference(target, fallback);
  }

  Register value = allocate();
  fetch(value);
  if (fallback) {
    Label present;
    jump_if(Op::JumpUndefined, false, present, value);
    bool is_named = target.is<Identifier>() && !target.parenthesized;
    evaluate_named(*fallback, is_named ? target.as<Identifier>().name : Text(), value);
    bind(present);
  }
  if (place) return store(*place, value, how);
  destructure(target, value, how, source);
}

void Compiler::array_pattern(const ArrayPattern& pattern, Register value, Store store, const Node* source) {
  Register iterator = allocate(2);
  mark(pattern.span, source);
  emit_flagged(Op::GetIterator, store == Store::Initialize ? Iteration::Declaration : Iteration::Pattern, iterator,
               value);
  auto step = [&](Register to) { emit(Op::Step, to, iterator, 1); };
  closing_iterator(iterator, false, pattern.span, [&] {
    for (const Node* element : pattern.elements) {
      Temporaries temporaries(*this);
      if (element) {
        bind_element(*element, store, step);
      } else {
        step(allocate());
      }
    }
    if (!pattern.rest) return;
    bind_element(*pattern.rest, store, [&](Register to) {
      emit(Op::NewArray, to);
      emit(Op::AppendAll, to, iterator);
    });
  });
  emit(Op::CloseIterator, iterator);
}

void Compiler::object_pattern(const ObjectPattern& pattern, Register value, Store store, const Node* source) {
  // V8 has a message of its own only for the outermost pattern. For an inner one, reading the first property fails.
  bool is_inner = source && source->is<ObjectPattern>();
  if (!is_inner || pattern.properties.empty() || pattern.properties[0]->key.computed) {
    mark(pattern.span, is_inner ? nullptr : source);
    emit(Op::CheckDestructurable, value, 0, add_literal({.node = &pattern}));
  }
  Register taken = pattern.rest ? allocate() : kNoRegister;
  if (pattern.rest) emit(Op::NewArray, taken);

  for (const Property* property : pattern.properties) {
    Temporaries temporaries(*this);
    bool is_named = !property->key.computed && property->key.node->is<String>() && !pattern.rest;
    Register key = is_named ? kNoRegister : allocate();
    if (!is_named) property_key(property->key, key);
    if (pattern.rest) emit(Op::Append, taken, key);
    auto fetch = [&](Register to) {
      mark(property->span);
      if (is_named) return emit(Op::GetNamed, to, value, add_name(property->key.node->as<String>().value));
      emit(Op::GetKeyed, to, value, key);
    };
    bind_element(*property->value, store, fetch, &pattern);
  }
  if (!pattern.rest) return;
  bind_element(*pattern.rest, store, [&](Register to) {
    emit(Op::NewObject, to);
    emit(Op::CopyProperties, to, value, taken);
  });
}

}  // namespace tickorder::analyzer
