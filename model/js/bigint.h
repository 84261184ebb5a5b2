#pragma once

#include <tommath.h>

#include <bit>
#include <compare>
#include <string>
#include <string_view>

#include "model/js/operations.h"

namespace tickorder::js {

/// An immutable integer of any size. A result of more than kMaxBits is a Limit.
class BigInt final : public Cell {
 public:
  static constexpr int kMaxBits = 1 << 20;

  static BigInt* from_int64(Vm& vm, int64_t integer);
  static BigInt* from_uint64(Vm& vm, uint64_t integer);
  /// `integer` is finite and whole.
  static BigInt* from_double(Vm& vm, double integer);
  /// StringToBigInt, which also reads a literal without its `n` and underscores. Null if it is not an integer.
  static BigInt* parse(Vm& vm, std::u16string_view text);
  /// All of `digits` are valid in `radix`.
  static BigInt* from_digits(Vm& vm, std::u16string_view digits, int radix);

  /// Zero.
  BigInt();
  ~BigInt() override;

  bool is_zero() const { return mp_iszero(&m_digits); }
  bool is_negative() const { return mp_isneg(&m_digits); }
  /// Rounded to nearest, ties to even.
  double to_double() const;
  /// Modulo 2^64.
  uint64_t low_bits() const { return mp_get_u64(&m_digits); }
  size_t hash() const { return std::bit_cast<uint64_t>(to_double()) ^ low_bits(); }
  /// Without the `n`.
  std::string to_string(Vm& vm, int radix = 10) const;
  /// What multiplying by `other` costs. Writing a number as text costs as much as squaring it.
  uint64_t product_steps(const BigInt& other) const { return uint64_t{1} * m_digits.used * other.m_digits.used / 4; }

  BigInt* negate(Vm& vm) const;
  BigInt* complement(Vm& vm) const;
  /// BigInt.asIntN and BigInt.asUintN.
  BigInt* wrap(Vm& vm, uint64_t width, bool is_signed) const;
  /// Any operator, comparisons included.
  Result<Value> apply(Vm& vm, Operator op, const BigInt& right) const;

  std::partial_ordering compare(const BigInt& other) const;
  /// Unordered for NaN.
  std::partial_ordering compare(double number) const;
  /// Unordered if the text is not an integer.
  std::partial_ordering compare(Vm& vm, std::u16string_view text) const;

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }
  size_t owned_bytes() const override { return m_digits.alloc * sizeof(mp_digit); }

 private:
  /// A new integer that `fill(mp_int*) -> mp_err` sets, and that has at most `bits` bits.
  template <class Fill>
  static BigInt* compute(Vm& vm, double bits, const Fill& fill);
  int bits() const { return mp_count_bits(&m_digits); }
  BigInt* shift(Vm& vm, double leftwards) const;
  Result<Value> power(Vm& vm, const BigInt& exponent) const;

  mp_int m_digits;
};

/// ToBigInt.
Result<BigInt*> to_bigint(Vm& vm, Value value);

}  // namespace tickorder::js
