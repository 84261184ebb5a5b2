#pragma once

#include <optional>
#include <string>

#include "model/js/vm.h"

/// The specification's abstract operations. Those that need a known value fork on an unknown one, or refuse it.
namespace tickorder::js {

enum class Hint : uint8_t { Default, Number, String };

bool to_boolean(Vm& vm, Value value);
/// May give an unknown.
Result<Value> to_primitive(Vm& vm, Value value, Hint hint = Hint::Default);
Result<Value> ordinary_to_primitive(Vm& vm, Object* object, Hint hint);
/// A number, a BigInt or an unknown number.
Result<Value> to_numeric(Vm& vm, Value value);
/// A string or an unknown string: for code that only passes the text on.
Result<Value> to_text(Vm& vm, Value value);
Result<double> to_number(Vm& vm, Value value);
/// ToIntegerOrInfinity.
Result<double> to_integer(Vm& vm, Value value);
Result<int32_t> to_int32(Vm& vm, Value value);
int32_t wrap_to_int32(double number);
Result<uint64_t> to_length(Vm& vm, Value value);
/// An argument that counts from the end when negative, clamped to 0..length. Undefined gives `absent`.
Result<uint64_t> to_relative_index(Vm& vm, Value value, uint64_t length, uint64_t absent);
Result<String*> to_string(Vm& vm, Value value);
Result<std::string> to_utf8(Vm& vm, Value value);
Result<Object*> to_object(Vm& vm, Value value);
Result<Key> to_key(Vm& vm, Value value);
/// A string or a symbol.
Value to_value(Vm& vm, Key key);

std::string number_to_string(double number);
double string_to_number(std::u16string_view text);
bool is_whitespace(char16_t unit);

bool strictly_equal(Vm& vm, Value a, Value b);
bool same_value(Vm& vm, Value a, Value b);
bool same_value_zero(Vm& vm, Value a, Value b);
Result<bool> loosely_equal(Vm& vm, Value a, Value b);
Result<bool> instance_of(Vm& vm, Value value, Value constructor);
Result<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value);
Result<bool> has_in_prototype_chain(Vm& vm, Object* object, Object* prototype);
std::string_view type_of(Value value);
/// As Value::is_object, but refuses an unknown that may be one.
bool is_object(Vm& vm, Value value);
/// The value as V8 names it in an error message, without running code: `undefined`, `#<Object>`, `text`.
/// What is unknown of it is a hole, which Vm::error understands.
std::string describe(Vm& vm, Value value);
/// As in `number 1`, `string "text"` or `object`.
std::string describe_with_type(Vm& vm, Value value);

enum class Operator : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Exponent,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
};
/// Any binary operator on any operands, conversions included.
Result<Value> apply(Vm& vm, Operator op, Value left, Value right);

/// GetV: primitives too.
Result<Value> get(Vm& vm, Value base, Key key);
/// A data property of the object or its prototypes, without running code. Anything else reads as undefined.
Value peek(Vm& vm, Object* object, Key key);
/// Undefined if it is undefined or null.
Result<Value> get_method(Vm& vm, Value base, Key key);
Result<Value> invoke(Vm& vm, Value base, Key key, std::initializer_list<Value> arguments = {});
Result<> require_callable(Vm& vm, Value value);
Result<> create_data_property(Vm& vm, Object* object, Key key, Value value);
Result<> define_or_throw(Vm& vm, Object* object, Key key, const PropertyDescriptor& descriptor);
Result<> delete_or_throw(Vm& vm, Object* object, Key key);
Result<bool> has_own_property(Vm& vm, Object* object, Key key);
Result<uint64_t> length_of(Vm& vm, Object* array_like);
/// The prototype through which a primitive's properties are found. Not for undefined or null.
Object* prototype_of_primitive(Vm& vm, Value primitive);
/// What `for in` visits: the enumerable string keys of the object and its prototypes, each once.
Result<std::vector<Key>> for_in_keys(Vm& vm, Object* object);
/// CopyDataProperties, as spread and rest in an object do it.
Result<> copy_data_properties(Vm& vm, Object* target, Value source, std::span<const Key> excluded = {});
/// Object.freeze or Object.seal. False if the object would not stop growing.
Result<bool> set_integrity_level(Vm& vm, Object* object, bool frozen);
Result<Values> list_from_array_like(Vm& vm, Value array_like);
/// What Object.keys lists.
Result<std::vector<Key>> enumerable_keys(Vm& vm, Object* object);
Result<bool> is_array(Vm& vm, Value value);
/// GetPrototypeFromConstructor. A null `new_target` gives the fallback.
Result<Object*> prototype_for(Vm& vm, Object* new_target, const Builtin& fallback);
Result<Value> species_constructor(Vm& vm, Object* object, const Builtin& fallback);
/// ToPropertyDescriptor, and back.
Result<PropertyDescriptor> to_descriptor(Vm& vm, Value value);
Object* from_descriptor(Vm& vm, const PropertyDescriptor& descriptor);

/// The getter of every built-in `[Symbol.species]`, and the iterators' `[Symbol.iterator]`.
Result<Value> return_self(Vm& vm, const Call& call);
/// The original Object.prototype.toString and Function.prototype[Symbol.hasInstance].
Result<Value> object_to_string(Vm& vm, const Call& call);
Result<Value> function_has_instance(Vm& vm, const Call& call);

// TypeErrors in V8's words

/// Of a strict assignment that `base` rejected.
Thrown assignment_failed(Vm& vm, Value base, Key key);
Thrown definition_failed(Vm& vm, Object* object, Key key);
Thrown trap_failed(Vm& vm, std::string_view trap, Key key);
/// `base` is undefined or null.
Thrown cannot_read(Vm& vm, Value base, Value key);
Thrown not_a_function(Vm& vm, Value value);
Thrown not_iterable(Vm& vm, Value value);
/// The native function that is being called, as in "Map.prototype.get".
std::string qualified_name(const Call& call);
Result<Object*> require_object(Vm& vm, const Call& call, Value value);
/// For a constructor called without `new`, and for a method called on the wrong kind of object.
Result<> require_new(Vm& vm, const Call& call);
Thrown incompatible_receiver(Vm& vm, const Call& call);

template <class T>
Result<T*> self_as(Vm& vm, const Call& call) {
  if (T* self = as<T>(call.self)) return self;
  return incompatible_receiver(vm, call);
}

}  // namespace tickorder::js
