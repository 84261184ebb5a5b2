// A typed array's elements and internal methods.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "model/js/bigint.h"
#include "model/js/builtins/half.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

template <class T>
T load(const uint8_t* bytes) {
  T element;
  std::memcpy(&element, bytes, sizeof element);
  return element;
}

template <class T>
void store(uint8_t* bytes, T element) {
  std::memcpy(bytes, &element, sizeof element);
}

/// Whether the key spells a number. Such a key is an element or nothing, and never an ordinary property.
bool is_numeric(Key key) {
  if (!key.is_string()) return key.is_index();
  std::u16string_view text = key.as_string()->view();
  if (text.empty() || std::u16string_view(u"-0123456789IN").find(text[0]) == std::u16string_view::npos) return false;
  return text == u"-0" || number_to_string(string_to_number(text)) == key.utf8();
}

/// Past the end of any typed array, unless the key is an index.
uint64_t index_in(Key key) { return key.is_index() ? key.as_index() : UINT64_MAX; }

}  // namespace

Value load_element(Vm& vm, ElementType type, const uint8_t* bytes) {
  switch (type) {
    case ElementType::Int8: return Value::integer(load<int8_t>(bytes));
    case ElementType::Uint8:
    case ElementType::Uint8Clamped: return Value::integer(*bytes);
    case ElementType::Int16: return Value::integer(load<int16_t>(bytes));
    case ElementType::Uint16: return Value::integer(load<uint16_t>(bytes));
    case ElementType::Int32: return Value::integer(load<int32_t>(bytes));
    case ElementType::Uint32: return Value::number(load<uint32_t>(bytes));
    case ElementType::Float16: return Value::number(from_half(load<uint16_t>(bytes)));
    case ElementType::Float32: return Value::number(load<float>(bytes));
    case ElementType::Float64: return Value::number(load<double>(bytes));
    case ElementType::BigInt64: return BigInt::from_int64(vm, load<int64_t>(bytes));
    case ElementType::BigUint64: break;
  }
  return BigInt::from_uint64(vm, load<uint64_t>(bytes));
}

void store_element(ElementType type, uint8_t* bytes, Value numeric) {
  if (holds_bigints(type)) return store(bytes, numeric.as_bigint()->low_bits());
  double number = numeric.as_number();
  if (type == ElementType::Float64) return store(bytes, number);
  if (type == ElementType::Float32) return store(bytes, static_cast<float>(number));
  if (type == ElementType::Float16) return store(bytes, to_half(number));
  if (type == ElementType::Uint8Clamped) number = std::nearbyint(std::clamp(number, 0.0, 255.0));
  int32_t wrapped = wrap_to_int32(number);
  if (element_size(type) == 4) return store(bytes, wrapped);
  if (element_size(type) == 2) return store(bytes, static_cast<uint16_t>(wrapped));
  *bytes = static_cast<uint8_t>(wrapped);
}

Result<Value> to_element(Vm& vm, ElementType type, Value value) {
  if (holds_bigints(type)) return TRY(to_bigint(vm, value));
  return value.is_number() ? value : Value::number(TRY(to_number(vm, value)));
}

Thrown detached_error(Vm& vm, std::string_view method) {
  std::string_view state = vm.has(differences::kOutOfBoundsWording) ? "detached or out-of-bounds" : "detached";
  return vm.type_error(fmt::format("Cannot perform {} on a {} ArrayBuffer", method, state));
}

Result<> require_attached(Vm& vm, const Call& call, const TypedArray* array) {
  if (!array->buffer()->is_detached()) return {};
  return detached_error(vm, fmt::format("%TypedArray%.prototype.{}", method_name(call)));
}

TypedArray::TypedArray(Object* prototype, ElementType type, ArrayBuffer* buffer, size_t byte_offset, size_t length)
    : Object(prototype, ObjectKind::Exotic),
      m_buffer(buffer),
      m_byte_offset(byte_offset),
      m_length(length),
      m_type(type) {}

Result<TypedArray*> TypedArray::create(Vm& vm, ElementType type, uint64_t length, Object* prototype) {
  ArrayBuffer* buffer = TRY(ArrayBuffer::create(vm, length * element_size(type)));
  if (!prototype) prototype = vm.builtin(*typed_array_constructor(type).prototype);
  return vm.make<TypedArray>(prototype, type, buffer, 0, length);
}

Result<TypedArray*> TypedArray::from_list(Vm& vm, ElementType type, const Values& items, Object* prototype) {
  TypedArray* array = TRY(create(vm, type, items.size(), prototype));
  for (size_t i = 0; i < items.size(); ++i) TRY(array->store(vm, i, items[i]));
  return array;
}

std::string_view TypedArray::type_name() const { return typed_array_constructor(m_type).path; }

Value TypedArray::at(Vm& vm, uint64_t index) const {
  return index < length() ? load_element(vm, m_type, &bytes()[index * element_size(m_type)]) : Value();
}

Result<> TypedArray::store(Vm& vm, uint64_t index, Value value) {
  Value element = TRY(to_element(vm, m_type, value));
  if (index < length()) store_element(m_type, &bytes()[index * element_size(m_type)], element);
  return {};
}

Result<std::optional<PropertyDescriptor>> TypedArray::get_own_property(Vm& vm, Key key) {
  if (!is_numeric(key)) return Object::get_own_property(vm, key);
  if (index_in(key) >= length()) return std::nullopt;
  return PropertyDescriptor::data(at(vm, key.as_index()));
}

Result<bool> TypedArray::define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  if (!is_numeric(key)) return Object::define_own_property(vm, key, descriptor);
  bool stays_plain = descriptor.configurable != false && descriptor.enumerable != false && descriptor.writable != false;
  if (index_in(key) >= length() || descriptor.is_accessor() || !stays_plain) return false;
  if (!descriptor.value.is_empty()) TRY(store(vm, key.as_index(), descriptor.value));
  return true;
}

Result<bool> TypedArray::has_property(Vm& vm, Key key) {
  return is_numeric(key) ? index_in(key) < length() : Object::has_property(vm, key);
}

Result<Value> TypedArray::get_for(Vm& vm, Key key, Value receiver) {
  // A loop over it asks for its length in every round.
  if (key == "length"_key && prototype() && !find_own(vm, key)) {
    TRY(vm.check_stack());
    return prototype()->get_for(vm, key, receiver);
  }
  return is_numeric(key) ? at(vm, index_in(key)) : Object::get_for(vm, key, receiver);
}

Result<bool> TypedArray::set_for(Vm& vm, Key key, Value value, Value receiver) {
  bool is_own = receiver == Value(this);
  if (!is_numeric(key) || (!is_own && index_in(key) < length())) return Object::set_for(vm, key, value, receiver);
  if (is_own) TRY(store(vm, index_in(key), value));
  return true;
}

Result<bool> TypedArray::delete_property(Vm& vm, Key key) {
  return is_numeric(key) ? index_in(key) >= length() : Object::delete_property(vm, key);
}

Result<std::vector<Key>> TypedArray::own_keys(Vm& vm) {
  check_list_length(vm, length());
  vm.spend(length());
  std::vector<Key> keys;
  for (size_t i = 0; i < length(); ++i) keys.push_back(Key::index(i));
  for (Key key : stored_keys(vm)) keys.push_back(key);
  return keys;
}

void TypedArray::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_buffer);
}

}  // namespace tickorder::js
