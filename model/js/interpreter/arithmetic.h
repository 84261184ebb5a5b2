#pragma once

#include <cmath>
#include <cstdint>

#include "model/js/operations.h"

namespace tickorder::js {

/// A binary operator on two int32s.
template <Operator Op>
inline Value on_integers(int32_t left, int32_t right) {
  int32_t result = 0;
  if constexpr (Op == Operator::Add) {
    return __builtin_add_overflow(left, right, &result) ? Value::real(double(left) + right) : Value::integer(result);
  } else if constexpr (Op == Operator::Subtract) {
    return __builtin_sub_overflow(left, right, &result) ? Value::real(double(left) - right) : Value::integer(result);
  } else if constexpr (Op == Operator::Multiply) {
    // Zero times a negative number is -0.
    bool is_exact = !__builtin_mul_overflow(left, right, &result) && (result != 0 || (left | right) >= 0);
    return is_exact ? Value::integer(result) : Value::real(double(left) * right);
  } else if constexpr (Op == Operator::Divide) {
    return Value::number(double(left) / right);
  } else if constexpr (Op == Operator::Remainder) {
    return left >= 0 && right > 0 ? Value::integer(left % right) : Value::number(std::fmod(left, right));
  } else if constexpr (Op == Operator::BitAnd) {
    return Value::integer(left & right);
  } else if constexpr (Op == Operator::BitOr) {
    return Value::integer(left | right);
  } else if constexpr (Op == Operator::BitXor) {
    return Value::integer(left ^ right);
  } else if constexpr (Op == Operator::ShiftLeft) {
    return Value::integer(static_cast<int32_t>(static_cast<uint32_t>(left) << (right & 31)));
  } else if constexpr (Op == Operator::ShiftRight) {
    return Value::integer(left >> (right & 31));
  } else {
    uint32_t shifted = static_cast<uint32_t>(left) >> (right & 31);
    return shifted <= INT32_MAX ? Value::integer(static_cast<int32_t>(shifted)) : Value::real(shifted);
  }
}

/// Whether converting to int64_t is defined, and drops only the fraction.
inline bool fits_int64(double number) { return std::fabs(number) < 0x1p63; }

inline int32_t low_32_bits(double number) {
  return fits_int64(number) ? static_cast<int32_t>(static_cast<int64_t>(number)) : wrap_to_int32(number);
}

/// fmod is slow, and hashes and random generators take whole numbers past int32 modulo something.
inline Value real_remainder(double left, double right) {
  if (left >= 1 && right >= 1 && fits_int64(left) && fits_int64(right)) {
    auto dividend = static_cast<int64_t>(left);
    auto divisor = static_cast<int64_t>(right);
    if (double(dividend) == left && double(divisor) == right) return Value::number(double(dividend % divisor));
  }
  return Value::number(std::fmod(left, right));
}

/// A binary operator on two numbers.
template <Operator Op>
inline Value on_reals(double left, double right) {
  if constexpr (Op == Operator::Add) {
    return Value::real(left + right);
  } else if constexpr (Op == Operator::Subtract) {
    return Value::real(left - right);
  } else if constexpr (Op == Operator::Multiply) {
    return Value::real(left * right);
  } else if constexpr (Op == Operator::Divide) {
    return Value::real(left / right);
  } else if constexpr (Op == Operator::Remainder) {
    return real_remainder(left, right);
  } else {
    return on_integers<Op>(low_32_bits(left), low_32_bits(right));
  }
}

}  // namespace tickorder::js
