#include "model/js/builtins/math.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

#include "model/js/builtins/half.h"
#include "model/js/builtins/natives.h"
#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

// How far V8's functions may be from the true value, in units of the last place.
constexpr double kTightError = 0.9;
constexpr double kLooseError = 2.5;

/// V8's transcendental functions and the C library's often differ in the last digit. So the true value is taken in
/// extended precision, and the result is known only if a single double lies within V8's error of it.
Value within(Vm& vm, long double truth, double error) {
  auto nearest = static_cast<double>(truth);
  if (!std::isfinite(nearest) || truth == 0) return Value::number(nearest);
  auto farthest = [&](double direction) {
    double inner = nearest;
    while (true) {
      double outer = std::nextafter(inner, direction);
      if (std::abs(outer - truth) >= error * std::abs(static_cast<long double>(outer) - inner)) return inner;
      inner = outer;
    }
  };
  double least = farthest(-INFINITY);
  double most = farthest(INFINITY);
  if (least == most) return Value::number(nearest);
  return unknown_number(vm, fmt::format("≈{:.15g}", nearest), least, most, false);
}

/// At these arguments V8 has exact special cases.
bool is_special(double x) { return x == 0 || std::isinf(x); }

template <long double (*Truth)(long double), bool IsTight = true>
Result<Value> transcendental(Vm& vm, const Call& call) {
  double x = TRY(to_number(vm, call[0]));
  vm.spend(32);
  return within(vm, Truth(x), is_special(x) ? 0 : IsTight ? kTightError : kLooseError);
}

Result<Value> exp(Vm& vm, const Call& call) {
  double x = TRY(to_number(vm, call[0]));
  return within(vm, expl(x), x == 1 ? 0 : kTightError);
}

Result<Value> log10(Vm& vm, const Call& call) {
  constexpr double kLastExactPower = 22;
  double x = TRY(to_number(vm, call[0]));
  double exponent = std::round(std::log10(x));
  bool is_power = std::abs(exponent) <= kLastExactPower && x == std::pow(10, exponent);
  return is_power ? Value::number(exponent) : within(vm, log10l(x), kLooseError);
}

Result<Value> atan2(Vm& vm, const Call& call) {
  double y = TRY(to_number(vm, call[0]));
  double x = TRY(to_number(vm, call[1]));
  return within(vm, atan2l(y, x), is_special(x) || is_special(y) || std::abs(x) == std::abs(y) ? 0 : kLooseError);
}

template <double (*Function)(double)>
Result<Value> exact(Vm& vm, const Call& call) {
  return Value::number(Function(TRY(to_number(vm, call[0]))));
}

double round_half_up(double x) {
  double up = std::ceil(x);
  return up - 0.5 > x ? up - 1 : up;
}

double sign(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
double to_single(double x) { return static_cast<float>(x); }
double round_to_half(double x) { return from_half(to_half(x)); }
double leading_zeros(double x) { return std::countl_zero(static_cast<uint32_t>(wrap_to_int32(x))); }

template <double (*Function)(double), Rounding Mode>
Result<Value> rounded(Vm& vm, const Call& call) {
  Value x = TRY(to_number_value(vm, call[0]));
  if (x.is_int()) return x;
  return x.is_unknown() ? unknown_round(vm, x, Mode) : Value::number(Function(x.as_number()));
}

Result<Value> abs(Vm& vm, const Call& call) {
  Value x = TRY(to_number_value(vm, call[0]));
  return x.is_unknown() ? unknown_abs(vm, x) : Value::number(std::abs(x.as_number()));
}

Result<Value> sqrt(Vm& vm, const Call& call) {
  Value x = TRY(to_number_value(vm, call[0]));
  return x.is_unknown() ? unknown_sqrt(vm, x) : Value::number(std::sqrt(x.as_number()));
}

template <bool Greatest>
Result<Value> extreme(Vm& vm, const Call& call) {
  Value best = Value::real(Greatest ? -INFINITY : INFINITY);
  for (size_t i = 0; i < call.size(); ++i) {
    Value next = TRY(to_number_value(vm, call[i]));
    if (i == 0 || is_nan(next)) best = next;
    if (i == 0 || is_nan(best)) continue;
    if (best.is_unknown() || next.is_unknown()) {
      best = Greatest ? unknown_max(vm, best, next) : unknown_min(vm, best, next);
      continue;
    }
    double a = best.as_number();
    double b = next.as_number();
    if (a == b ? std::signbit(a) == Greatest : (b > a) == Greatest) best = next;
  }
  vm.spend(call.size());
  return best;
}

/// Scales by the largest and sums with compensation, which is what fixes V8's last digit.
Result<Value> hypot(Vm& vm, const Call& call) {
  std::vector<double> sides;
  double largest = 0;
  bool has_nan = false;
  for (Value argument : call.arguments) {
    sides.push_back(std::abs(TRY(to_number(vm, argument))));
    largest = std::max(largest, sides.back());
    has_nan |= std::isnan(sides.back());
  }
  if (has_nan && !std::isinf(largest)) return Value::real(NAN);
  if (is_special(largest)) return Value::number(largest);
  double sum = 0;
  double lost = 0;
  for (double side : sides) {
    double square = (side / largest) * (side / largest);
    double addend = square - lost;
    lost = ((sum + addend) - sum) - addend;
    sum += addend;
  }
  return Value::number(std::sqrt(sum) * largest);
}

Result<Value> imul(Vm& vm, const Call& call) {
  auto a = static_cast<uint32_t>(TRY(to_int32(vm, call[0])));
  return Value::integer(static_cast<int32_t>(a * static_cast<uint32_t>(TRY(to_int32(vm, call[1])))));
}

Result<Value> pow(Vm& vm, const Call& call) {
  Value base = TRY(to_number_value(vm, call[0]));
  return apply(vm, Operator::Exponent, base, TRY(to_number_value(vm, call[1])));
}

Result<Value> random(Vm& vm, const Call&) { return unknown_random(vm); }

constexpr Member kMembers[] = {
    method("abs", 1, abs, kReads),
    method("acos", 1, transcendental<acosl>, kPure),
    method("acosh", 1, transcendental<acoshl, false>, kPure),
    method("asin", 1, transcendental<asinl>, kPure),
    method("asinh", 1, transcendental<asinhl, false>, kPure),
    method("atan", 1, transcendental<atanl>, kPure),
    method("atanh", 1, transcendental<atanhl, false>, kPure),
    method("atan2", 2, atan2, kPure),
    method("ceil", 1, rounded<std::ceil, Rounding::Ceil>, kReads),
    method("cbrt", 1, transcendental<cbrtl>, kPure),
    method("expm1", 1, transcendental<expm1l>, kPure),
    method("clz32", 1, exact<leading_zeros>, kPure),
    method("cos", 1, transcendental<cosl>, kPure),
    method("cosh", 1, transcendental<coshl, false>, kPure),
    method("exp", 1, exp, kPure),
    method("floor", 1, rounded<std::floor, Rounding::Floor>, kReads),
    method("f16round", 1, exact<round_to_half>, kPure),
    method("fround", 1, exact<to_single>, kPure),
    method("hypot", 2, hypot, kPure),
    method("imul", 2, imul, kPure),
    method("log", 1, transcendental<logl>, kPure),
    method("log1p", 1, transcendental<log1pl>, kPure),
    method("log2", 1, transcendental<log2l>, kPure),
    method("log10", 1, log10, kPure),
    method("max", 2, extreme<true>, kReads),
    method("min", 2, extreme<false>, kReads),
    method("pow", 2, pow, kReads),
    method("random", 0, random, kPure),
    method("round", 1, rounded<round_half_up, Rounding::Round>, kReads),
    method("sign", 1, exact<sign>, kPure),
    method("sin", 1, transcendental<sinl>, kPure),
    method("sinh", 1, transcendental<sinhl, false>, kPure),
    method("sqrt", 1, sqrt, kReads),
    method("tan", 1, transcendental<tanl>, kPure),
    method("tanh", 1, transcendental<tanhl, false>, kPure),
    method("trunc", 1, rounded<std::trunc, Rounding::Trunc>, kReads),
    constant("E", std::numbers::e),
    constant("LN10", std::numbers::ln10),
    constant("LN2", std::numbers::ln2),
    constant("LOG10E", std::numbers::log10e),
    constant("LOG2E", std::numbers::log2e),
    constant("PI", std::numbers::pi),
    constant("SQRT1_2", std::numbers::sqrt2 / 2),
    constant("SQRT2", std::numbers::sqrt2),
    to_string_tag("Math"),
};

}  // namespace

constinit const Builtin kMath{.path = "Math", .members = kMembers};

Value power(Vm& vm, double base, double exponent) {
  if (std::isnan(exponent) || (std::isinf(exponent) && std::abs(base) == 1)) return Value::real(NAN);
  if (exponent == 2) return Value::number(base * base);
  if (exponent == 0.5 && base > 0) return Value::number(std::sqrt(base));
  double result = std::pow(base, exponent);
  bool is_small_integer = is_whole(base) && is_whole(exponent) && exponent >= 0 && std::abs(result) <= kMaxSafeInteger;
  if (is_small_integer || !std::isfinite(result) || is_special(base) || (base == 2 && is_whole(exponent)) ||
      vm.has(differences::kLibraryPow)) {
    return Value::number(result);
  }
  // Node 10 multiplies repeatedly, and loses a little each time.
  if (is_whole(exponent) && vm.has(differences::kPowMultiplies)) vm.refuse("the last digits of an inexact power");
  return within(vm, powl(base, exponent), 1);
}

}  // namespace tickorder::js
