#pragma once

#include <optional>
#include <span>

#include "model/js/builtins/natives.h"

namespace tickorder::js {

class TypedArray;

/// An array-like object as the methods of arrays see it: by index, with the length that it had when the call began.
/// Dense arrays and typed arrays are reached directly, and every access is paid for in steps.
class Elements {
 public:
  /// ToObject, then LengthOfArrayLike.
  static Result<Elements> of(Vm& vm, Value array_like);
  /// ArrayCreate.
  static Result<Elements> create(Vm& vm, uint64_t length);
  Elements(Vm& vm, Object* object, uint64_t length) : m_vm(&vm), m_object(object), m_length(length) {}
  explicit Elements(Vm& vm, TypedArray* typed);

  Object* object() const { return m_object; }
  /// Null unless a method of typed arrays is at work.
  TypedArray* typed() const { return m_typed; }
  uint64_t length() const { return m_length; }
  /// The array, if right now it is dense and still has length().
  Array* dense() const;

  Result<Value> get(uint64_t index) const;
  /// Value::empty() for a hole.
  Result<Value> get_present(uint64_t index) const {
    auto* array = as<Array>(m_object);
    const Value* element = array && index < array->length() ? array->element(index) : nullptr;
    if (!element) return look_up(index);
    m_vm->spend(1);
    return *element;
  }
  /// The storage of a range, holes included, if dense() holds it. Pays for one quick pass, which must run no code.
  std::optional<std::span<Value>> take_dense(uint64_t from, uint64_t count) const;
  /// All of them, with holes as undefined.
  Result<Values> to_list() const;
  /// Value::empty() deletes it.
  Result<> set(uint64_t index, Value value) const;
  /// CreateDataPropertyOrThrow.
  Result<> define(uint64_t index, Value value) const;
  /// Defines elements from `to` on with those of `source`, leaving out its holes.
  Result<> copy_from(const Elements& source, uint64_t from, uint64_t count, uint64_t to) const;
  Result<> set_length(uint64_t length) const;
  /// Copies `count` elements, holes included, in the order that is safe where the ranges overlap.
  Result<> move(uint64_t from, uint64_t to, uint64_t count) const;

  /// ArraySpeciesCreate, or TypedArraySpeciesCreate.
  Result<Elements> create_species(uint64_t length) const;
  /// A new plain array with these items, or a typed array of the same type.
  Result<Value> create_copy(const Values& items) const;

 private:
  Result<Value> look_up(uint64_t index) const;
  Value* slot(uint64_t index) const;
  Key paid_key(uint64_t index) const;

  Vm* m_vm;
  Object* m_object;
  TypedArray* m_typed = nullptr;
  uint64_t m_length;
};

}  // namespace tickorder::js
