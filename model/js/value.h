#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

namespace tickorder::js {

class BigInt;
class Cell;
class Object;
class String;
class Symbol;
class Unknown;

/// A JavaScript value in 64 bits: a double, or a tag in the NaN space over an integer or a pointer.
class Value {
 public:
  constexpr Value() = default;
  Value(Object* object) : Value(Tag::Object, object) {}
  Value(String* string) : Value(Tag::String, string) {}
  Value(Symbol* symbol) : Value(Tag::Symbol, symbol) {}
  Value(BigInt* bigint) : Value(Tag::BigInt, bigint) {}
  Value(Unknown* unknown) : Value(Tag::Unknown, unknown) {}

  static constexpr Value undefined() { return {}; }
  static constexpr Value null() { return from_bits(kSpecial | 1); }
  static constexpr Value boolean(bool truth) { return from_bits(kSpecial | (truth ? 3 : 2)); }
  /// An array hole, or a binding that is not yet initialised. Never reaches the snippet.
  static constexpr Value empty() { return from_bits(kSpecial | 4); }
  /// Marks a Result<Value> as a throw.
  static constexpr Value thrown() { return from_bits(kSpecial | 5); }
  static constexpr Value integer(int32_t n) { return from_bits(tagged(Tag::Int) | static_cast<uint32_t>(n)); }
  static Value real(double n) { return from_bits(std::isnan(n) ? kNan : std::bit_cast<uint64_t>(n)); }
  /// Picks the integer form where it is exact.
  static Value number(double n) {
    bool fits = n >= INT32_MIN && n <= INT32_MAX && static_cast<int32_t>(n) == n && (n != 0 || !std::signbit(n));
    return fits ? integer(static_cast<int32_t>(n)) : real(n);
  }
  /// A cell of the engine's own, such as an environment.
  static Value internal(Cell* cell) { return {Tag::Internal, cell}; }
  static constexpr Value from_bits(uint64_t bits) {
    Value value;
    value.m_bits = bits;
    return value;
  }

  bool is_undefined() const { return m_bits == kSpecial; }
  bool is_null() const { return m_bits == null().m_bits; }
  bool is_nullish() const { return (m_bits & ~uint64_t{1}) == kSpecial; }
  bool is_boolean() const { return (m_bits & ~uint64_t{1}) == boolean(false).m_bits; }
  bool is_empty() const { return m_bits == empty().m_bits; }
  bool is_thrown() const { return m_bits == thrown().m_bits; }
  bool is_int() const { return has(Tag::Int); }
  bool is_real() const { return m_bits < tagged(Tag::Int); }
  bool is_number() const { return m_bits < kSpecial; }
  bool is_string() const { return has(Tag::String); }
  bool is_symbol() const { return has(Tag::Symbol); }
  bool is_bigint() const { return has(Tag::BigInt); }
  bool is_object() const { return has(Tag::Object); }
  /// A number or string that the model cannot know. It answers false to is_number() and is_string().
  bool is_unknown() const { return has(Tag::Unknown); }
  bool is_internal() const { return has(Tag::Internal); }
  bool is_cell() const { return m_bits >= tagged(Tag::Internal); }

  bool as_boolean() const { return (m_bits & 1) != 0; }
  int32_t as_int() const { return static_cast<int32_t>(m_bits); }
  double as_real() const { return std::bit_cast<double>(m_bits); }
  double as_number() const { return is_int() ? as_int() : as_real(); }
  String* as_string() const { return pointer<String>(); }
  Symbol* as_symbol() const { return pointer<Symbol>(); }
  BigInt* as_bigint() const { return pointer<BigInt>(); }
  Object* as_object() const { return pointer<Object>(); }
  Unknown* as_unknown() const { return pointer<Unknown>(); }
  Cell* as_cell() const { return pointer<Cell>(); }

  constexpr uint64_t bits() const { return m_bits; }
  /// The same bits. JavaScript's equalities are in operations.h.
  bool operator==(const Value&) const = default;

  static constexpr uint64_t kPointerMask = (uint64_t{1} << 48) - 1;

 private:
  enum class Tag : uint16_t { Int = 0xFFF1, Special, Internal, String, Symbol, BigInt, Unknown, Object };
  static constexpr uint64_t kSpecial = uint64_t{0xFFF2} << 48;
  static constexpr uint64_t kNan = uint64_t{0x7FF8} << 48;

  Value(Tag tag, const void* pointer) : m_bits(tagged(tag) | reinterpret_cast<uintptr_t>(pointer)) {}
  static constexpr uint64_t tagged(Tag tag) { return static_cast<uint64_t>(tag) << 48; }
  bool has(Tag tag) const { return m_bits >> 48 == static_cast<uint64_t>(tag); }
  template <class T>
  T* pointer() const {
    return reinterpret_cast<T*>(m_bits & kPointerMask);
  }

  uint64_t m_bits = kSpecial;
};

using Values = std::vector<Value>;

}  // namespace tickorder::js
