#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

/// IEEE 754 binary16: a sign, five bits of exponent and ten of fraction.
namespace tickorder::js {

inline constexpr int kHalfFractionBits = 10;
inline constexpr int kLeastHalfExponent = -14;
inline constexpr uint16_t kHalfSign = 0x8000, kHalfInfinity = 0x7C00, kHalfNan = 0x7E00;

inline uint16_t to_half(double number) {
  if (std::isnan(number)) return kHalfNan;
  // Anything from 2^16 up is infinite.
  double magnitude = std::min(std::abs(number), 0x1p16);
  int exponent = std::max(std::ilogb(magnitude), kLeastHalfExponent);
  // The leading bit is added to the exponent's field, as is a carry from rounding.
  auto significand = static_cast<int>(std::nearbyint(std::ldexp(magnitude, kHalfFractionBits - exponent)));
  return (std::signbit(number) ? kHalfSign : 0) |
         (((exponent - kLeastHalfExponent) << kHalfFractionBits) + significand);
}

inline double from_half(uint16_t bits) {
  int unsigned_bits = bits & ~kHalfSign;
  if (unsigned_bits > kHalfInfinity) return NAN;
  int steps = std::max((unsigned_bits >> kHalfFractionBits) - 1, 0);
  int significand = unsigned_bits - (steps << kHalfFractionBits);
  double magnitude = std::ldexp(significand, steps + kLeastHalfExponent - kHalfFractionBits);
  return std::copysign(unsigned_bits == kHalfInfinity ? INFINITY : magnitude, bits & kHalfSign ? -1.0 : 1.0);
}

}  // namespace tickorder::js
