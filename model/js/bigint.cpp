#include "model/js/bigint.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <new>

#include "model/js/builtins/digits.h"
#include "model/js/builtins/sizes.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

/// Past this, V8 throws a RangeError.
constexpr double kMostBitsInV8 = 1 << 30;

/// The operands are always valid, so libtommath can fail only for want of memory.
void must(mp_err status) {
  if (status != MP_OKAY) throw std::bad_alloc();
}

/// A temporary integer.
class Scratch {
 public:
  Scratch() { must(mp_init_size(&m_digits, 1)); }
  Scratch(const Scratch&) = delete;
  ~Scratch() { mp_clear(&m_digits); }
  operator mp_int*() { return &m_digits; }

 private:
  mp_int m_digits;
};

std::partial_ordering ordering(mp_ord order) { return order <=> MP_EQ; }

mp_err set_double(mp_int* out, double integer) {
  constexpr int kMantissaBits = std::numeric_limits<double>::digits;
  int shift = integer == 0 ? 0 : std::max(0, std::ilogb(integer) - kMantissaBits);
  mp_set_i64(out, static_cast<int64_t>(std::ldexp(integer, -shift)));
  return mp_mul_2d(out, shift, out);
}

/// The most digits of a radix that fit in one of libtommath's own, and the radix to that power.
struct Chunk {
  size_t digits = 0;
  mp_digit scale = 1;

  Chunk(int radix, size_t most) {
    for (; digits < most && scale <= MP_DIGIT_MAX / radix; ++digits) scale *= radix;
  }
};

Thrown too_big(Vm& vm) { return vm.range_error("Maximum BigInt size exceeded"); }

}  // namespace

BigInt::BigInt() { must(mp_init_size(&m_digits, 2)); }

BigInt::~BigInt() { mp_clear(&m_digits); }

template <class Fill>
BigInt* BigInt::compute(Vm& vm, double bits, const Fill& fill) {
  if (bits > kMaxBits) reach_limit(vm, fmt::format("a BigInt of more than {} bits", kMaxBits));
  vm.spend(4 + static_cast<uint64_t>(bits) / 256);
  auto* result = vm.make<BigInt>();
  must(fill(&result->m_digits));
  vm.account(result->owned_bytes());
  return result;
}

BigInt* BigInt::from_int64(Vm& vm, int64_t integer) {
  return compute(vm, 64, [&](mp_int* out) { return mp_set_i64(out, integer), MP_OKAY; });
}

BigInt* BigInt::from_uint64(Vm& vm, uint64_t integer) {
  return compute(vm, 64, [&](mp_int* out) { return mp_set_u64(out, integer), MP_OKAY; });
}

BigInt* BigInt::from_double(Vm& vm, double integer) {
  return compute(vm, 1024, [&](mp_int* out) { return set_double(out, integer); });
}

BigInt* BigInt::parse(Vm& vm, std::u16string_view text) {
  spend_on_scan(vm, text.size());
  text = trim(text);
  int radix = radix_of_prefix(text);
  bool negative = text.starts_with(u'-');
  size_t prefix = radix != 10 ? 2 : negative || text.starts_with(u'+') ? 1 : 0;
  text.remove_prefix(prefix);
  if (count_digits(text, radix) < text.size() || (prefix > 0 && text.empty())) return nullptr;
  BigInt* magnitude = from_digits(vm, text, radix);
  return negative ? magnitude->negate(vm) : magnitude;
}

BigInt* BigInt::from_digits(Vm& vm, std::u16string_view digits, int radix) {
  return compute(vm, static_cast<double>(digits.size()) * std::log2(radix), [&](mp_int* out) {
    while (!digits.empty()) {
      Chunk chunk(radix, digits.size());
      mp_digit part = 0;
      for (char16_t digit : digits.substr(0, chunk.digits)) part = part * radix + digit_value(digit);
      vm.spend(out->used / 4);
      must(mp_mul_d(out, chunk.scale, out));
      must(mp_add_d(out, part, out));
      digits.remove_prefix(chunk.digits);
    }
    return MP_OKAY;
  });
}

double BigInt::to_double() const {
  int excess = std::max(0, bits() - 64);
  Scratch top;
  must(mp_div_2d(&m_digits, excess, top, nullptr));
  // One sticky bit for all that is cut off makes the conversion round as the whole would.
  uint64_t sticky = excess > 0 && mp_cnt_lsb(&m_digits) < excess ? 1 : 0;
  double magnitude = std::ldexp(static_cast<double>(mp_get_mag_u64(top) | sticky), excess);
  return is_negative() ? -magnitude : magnitude;
}

std::string BigInt::to_string(Vm& vm, int radix) const {
  vm.spend(product_steps(*this));
  Chunk chunk(radix, SIZE_MAX);
  Scratch rest;
  must(mp_abs(&m_digits, rest));
  std::string text;
  while (mp_cmp_d(rest, 0) != MP_EQ) {
    mp_digit part = 0;
    must(mp_div_d(rest, chunk.scale, rest, &part));
    for (size_t i = 0; i < chunk.digits; ++i, part /= radix) text += kDigits[part % radix];
  }
  text.erase(text.find_last_not_of('0') + 1);
  if (text.empty()) text += '0';
  if (is_negative()) text += '-';
  std::reverse(text.begin(), text.end());
  return text;
}

BigInt* BigInt::negate(Vm& vm) const {
  return compute(vm, bits(), [&](mp_int* out) { return mp_neg(&m_digits, out); });
}

BigInt* BigInt::complement(Vm& vm) const {
  return compute(vm, bits(), [&](mp_int* out) { return mp_complement(&m_digits, out); });
}

BigInt* BigInt::wrap(Vm& vm, uint64_t width, bool is_signed) const {
  if (width > static_cast<uint64_t>(bits()) && (is_signed || !is_negative())) return shift(vm, 0);
  return compute(vm, static_cast<double>(width), [&](mp_int* out) {
    Scratch modulus;
    must(mp_2expt(modulus, static_cast<int>(width)));
    must(mp_mod(&m_digits, modulus, out));
    bool is_high = width > 0 && mp_count_bits(out) == static_cast<int>(width);
    return is_signed && is_high ? mp_sub(out, modulus, out) : MP_OKAY;
  });
}

BigInt* BigInt::shift(Vm& vm, double leftwards) const {
  if (leftwards > 0 && !is_zero()) {
    return compute(vm, bits() + leftwards,
                   [&](mp_int* out) { return mp_mul_2d(&m_digits, static_cast<int>(leftwards), out); });
  }
  int rightwards = static_cast<int>(std::clamp<double>(-leftwards, 0, bits()));
  return compute(vm, bits(), [&](mp_int* out) { return mp_signed_rsh(&m_digits, rightwards, out); });
}

Result<Value> BigInt::power(Vm& vm, const BigInt& exponent) const {
  if (exponent.is_negative()) {
    return vm.range_error(vm.has(differences::kUnnamedExponent) ? "undefined must be positive"
                                                                : "Exponent must be positive");
  }
  double times = exponent.to_double();
  // The powers of -1, 0 and 1 repeat.
  if (bits() <= 1 && times > 2) times = mp_isodd(&exponent.m_digits) ? 1 : 2;
  double size = times * (bits() <= 1 ? 0 : bits() > 1000 ? bits() : std::log2(std::abs(to_double())));
  if (size > kMostBitsInV8) return too_big(vm);
  BigInt* result =
      compute(vm, size, [&](mp_int* out) { return mp_expt_u32(&m_digits, static_cast<uint32_t>(times), out); });
  vm.spend(result->product_steps(*result) / 4);
  return result;
}

Result<Value> BigInt::apply(Vm& vm, Operator op, const BigInt& right) const {
  auto combine = [&](double size, auto* operation) {
    return compute(vm, size, [&](mp_int* out) { return operation(&m_digits, &right.m_digits, out); });
  };
  int wider = std::max(bits(), right.bits());
  switch (op) {
    case Operator::Add: return combine(wider, mp_add);
    case Operator::Subtract: return combine(wider, mp_sub);
    case Operator::BitAnd: return combine(wider, mp_and);
    case Operator::BitOr: return combine(wider, mp_or);
    case Operator::BitXor: return combine(wider, mp_xor);
    case Operator::Multiply: vm.spend(product_steps(right)); return combine(bits() + right.bits(), mp_mul);
    case Operator::Divide:
    case Operator::Remainder:
      if (right.is_zero()) return vm.range_error("Division by zero");
      vm.spend(product_steps(right));
      return compute(vm, wider, [&](mp_int* out) {
        bool divides = op == Operator::Divide;
        return mp_div(&m_digits, &right.m_digits, divides ? out : nullptr, divides ? nullptr : out);
      });
    case Operator::Exponent: return power(vm, right);
    case Operator::ShiftLeft:
    case Operator::ShiftRight: {
      double leftwards = op == Operator::ShiftLeft ? right.to_double() : -right.to_double();
      if (leftwards > kMostBitsInV8 && !is_zero()) return too_big(vm);
      return shift(vm, leftwards);
    }
    case Operator::ShiftRightUnsigned: return vm.type_error("BigInts have no unsigned right shift, use >> instead");
    case Operator::Less: return Value::boolean(compare(right) < 0);
    case Operator::LessOrEqual: return Value::boolean(compare(right) <= 0);
    case Operator::Greater: return Value::boolean(compare(right) > 0);
    case Operator::GreaterOrEqual: break;
  }
  return Value::boolean(compare(right) >= 0);
}

std::partial_ordering BigInt::compare(const BigInt& other) const {
  return ordering(mp_cmp(&m_digits, &other.m_digits));
}

std::partial_ordering BigInt::compare(double number) const {
  if (!std::isfinite(number)) return 0 <=> number;
  Scratch whole;
  must(set_double(whole, std::trunc(number)));
  mp_ord order = mp_cmp(&m_digits, whole);
  return order == MP_EQ ? std::trunc(number) <=> number : ordering(order);
}

std::partial_ordering BigInt::compare(Vm& vm, std::u16string_view text) const {
  const BigInt* other = parse(vm, text);
  return other ? compare(*other) : std::partial_ordering::unordered;
}

void BigInt::trace(Tracer& tracer) const {
  tracer.scalar(is_negative() ? -m_digits.used : m_digits.used);
  for (int i = 0; i < m_digits.used; ++i) tracer.scalar(m_digits.dp[i]);
}

Result<BigInt*> to_bigint(Vm& vm, Value value) {
  value = TRY(to_primitive(vm, value, Hint::Number));
  if (value.is_unknown()) value = concretize(vm, value, "a BigInt");
  if (value.is_bigint()) return value.as_bigint();
  if (value.is_boolean()) return BigInt::from_int64(vm, value.as_boolean() ? 1 : 0);
  if (!value.is_string()) return vm.type_error(fmt::format("Cannot convert {} to a BigInt", describe(vm, value)));
  if (BigInt* parsed = BigInt::parse(vm, value.as_string()->view())) return parsed;
  return vm.raise(kSyntaxError, fmt::format("Cannot convert {} to a BigInt", value.as_string()->utf8()));
}

}  // namespace tickorder::js
