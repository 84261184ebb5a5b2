#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/js/vm.h"

namespace tickorder::js {

/// Of fixed length and not shared. Resizable and shared buffers are refused.
class ArrayBuffer final : public Object {
 public:
  /// Zero-filled. A null prototype means the built-in one.
  static Result<ArrayBuffer*> create(Vm& vm, uint64_t size, Object* prototype = nullptr);
  ArrayBuffer(Object* prototype, size_t size) : Object(prototype), m_bytes(size) {}

  std::span<uint8_t> bytes() { return m_bytes; }
  bool is_detached() const { return m_detached; }
  /// A plain buffer of this size that starts with the same bytes.
  Result<ArrayBuffer*> copy(Vm& vm, uint64_t size) const;
  void detach();

  size_t owned_bytes() const override { return Object::owned_bytes() + m_bytes.size(); }

 private:
  std::vector<uint8_t> m_bytes;
  bool m_detached = false;
};

enum class ElementType : uint8_t {
  Int8,
  Uint8,
  Uint8Clamped,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Float16,
  Float32,
  Float64,
  BigInt64,
  BigUint64,
};

constexpr size_t element_size(ElementType type) {
  constexpr size_t kSizes[] = {1, 1, 1, 2, 2, 4, 4, 2, 4, 8, 8, 8};
  return kSizes[static_cast<size_t>(type)];
}
inline bool holds_bigints(ElementType type) { return type >= ElementType::BigInt64; }
/// In the machine's byte order. What is stored comes from to_element.
Value load_element(Vm& vm, ElementType type, const uint8_t* bytes);
void store_element(ElementType type, uint8_t* bytes, Value numeric);
/// ToBigInt or ToNumber, as the type needs.
Result<Value> to_element(Vm& vm, ElementType type, Value value);

class TypedArray : public Object {
 public:
  /// Zero-filled, on a buffer of its own. A null prototype means the built-in one.
  static Result<TypedArray*> create(Vm& vm, ElementType type, uint64_t length, Object* prototype = nullptr);
  static Result<TypedArray*> from_list(Vm& vm, ElementType type, const Values& items, Object* prototype = nullptr);
  TypedArray(Object* prototype, ElementType type, ArrayBuffer* buffer, size_t byte_offset, size_t length);

  ElementType type() const { return m_type; }
  /// "Uint8Array".
  std::string_view type_name() const;
  ArrayBuffer* buffer() const { return m_buffer; }
  /// These three are empty once the buffer is detached.
  size_t length() const { return m_buffer->is_detached() ? 0 : m_length; }
  size_t byte_offset() const { return m_buffer->is_detached() ? 0 : m_byte_offset; }
  std::span<uint8_t> bytes() const { return m_buffer->bytes().subspan(byte_offset(), length() * element_size(m_type)); }
  /// Undefined past the end.
  Value at(Vm& vm, uint64_t index) const;
  /// Converts the value, then stores it unless the index is past the end.
  Result<> store(Vm& vm, uint64_t index, Value value);

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override;
  Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(Vm& vm, Key key) override;
  Result<Value> get_for(Vm& vm, Key key, Value receiver) override;
  Result<bool> set_for(Vm& vm, Key key, Value value, Value receiver) override;
  Result<bool> delete_property(Vm& vm, Key key) override;
  Result<std::vector<Key>> own_keys(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  ArrayBuffer* m_buffer;
  size_t m_byte_offset;
  size_t m_length;
  ElementType m_type;
};

extern const Builtin kArrayBuffer, kArrayBufferPrototype, kTypedArray, kTypedArrayPrototype;

extern const Builtin kInt8Array, kUint8Array, kUint8ClampedArray, kInt16Array, kUint16Array, kInt32Array, kUint32Array,
    kFloat16Array, kFloat32Array, kFloat64Array, kBigInt64Array, kBigUint64Array, kUint8ArrayPrototype;
const Builtin& typed_array_constructor(ElementType type);
/// TypedArrayCreateFromCtor.
Result<TypedArray*> construct_typed_array(Vm& vm, Value constructor, Arguments arguments);
/// The TypeError for a method that meets a detached buffer.
Thrown detached_error(Vm& vm, std::string_view method);
Result<> require_attached(Vm& vm, const Call& call, const TypedArray* array);

}  // namespace tickorder::js
