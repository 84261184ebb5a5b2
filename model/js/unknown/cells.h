#pragma once

#include <optional>
#include <string>

#include "model/js/unknown.h"
#include "model/js/unknown/quantity.h"

/// The kinds of unknown value.
namespace tickorder::js {

class Unknown : public Cell {
 public:
  enum class Kind : uint8_t { Number, Text, Json };

  explicit Unknown(Kind kind) : kind(kind) {}
  bool traces_all_state() const override { return true; }

  const Kind kind;
};

/// A finite number: a monotone function of one quantity.
class UnknownNumber final : public Unknown {
 public:
  static constexpr Kind kKind = Kind::Number;

  explicit UnknownNumber(Quantity* quantity, Curve curve = {}, bool is_bigint = false)
      : Unknown(kKind), quantity(quantity), curve(std::move(curve)), is_bigint(is_bigint) {}

  Interval range(Vm& vm, Extent extent = Extent::Possible) const { return curve.over(quantity->range(vm, extent)); }
  Curve::Spacing spacing() const { return curve.spacing(quantity->is_whole()); }
  bool is_whole() const { return spacing().stride != 0; }
  /// Its value, if only one is possible.
  std::optional<double> only_value(Vm& vm) const;
  Hole hole(Vm& vm) const;
  void trace(Tracer& tracer) const override;

  Quantity* const quantity;
  const Curve curve;
  /// Its type is BigInt, as that of process.hrtime.bigint() is.
  const bool is_bigint;
};

class TextFacts;

class UnknownText final : public Unknown {
 public:
  static constexpr Kind kKind = Kind::Text;

  explicit UnknownText(std::string text) : Unknown(kKind), text(std::move(text)) {}

  /// A known or unknown number, the same at each call.
  Value length(Vm& vm);
  void trace(Tracer& tracer) const override;
  size_t owned_bytes() const override { return text.size(); }

  /// With at least one hole.
  const std::string text;
  /// The number that it spells, if it was made from one, and the digits after its point if toFixed made it.
  UnknownNumber* number = nullptr;
  int decimals = -1;
  /// It depends on no other value, so its length is a draw.
  bool is_independent = false;
  /// What tests have shown of an independent text. Null before the first.
  TextFacts* facts = nullptr;
  /// The independent text that it was made from by trimming or a change of case, and how: ".trim()".
  UnknownText* source = nullptr;
  std::string calls;

  /// Empty until it has been asked for.
  Value length_if_asked() const { return m_length; }

 private:
  Value m_length = Value::empty();
};

class UnknownJson final : public Unknown {
 public:
  static constexpr Kind kKind = Kind::Json;

  UnknownJson(Vm& vm, std::string label) : Unknown(kKind), vm(vm), label(std::move(label)) {}
  void trace(Tracer& tracer) const override { trace_text(tracer, label); }

  Vm& vm;
  const std::string label;
};

/// The value as that kind of unknown, or null.
template <class T>
T* as_unknown(Value value) {
  return value.is_unknown() && value.as_unknown()->kind == T::kKind ? static_cast<T*>(value.as_unknown()) : nullptr;
}

/// "`use` ‹random›".
[[noreturn]] void refuse_unknown(Vm& vm, std::string_view use, Value unknown);

// Numbers

/// A number of which only the bounds are known.
Value bounded_number(Vm& vm, std::string_view label, Interval range, bool is_whole);
/// One more step of its curve. Known if that leaves only one value.
Value extend(Vm& vm, const UnknownNumber& number, Curve::Step step);
/// Any operator but a comparison. Each operand is a known or unknown number.
Value compute(Vm& vm, Operator op, Value left, Value right);
/// `a - b`, where both are the same line over one quantity or over two readings of a clock.
std::optional<Value> exact_difference(Vm& vm, const UnknownNumber& a, const UnknownNumber& b);
/// `dividend % divisor` as a draw of its own, where the dividend is a draw with too many values to fork over.
std::optional<Value> free_remainder(Vm& vm, UnknownNumber& dividend, double divisor);
/// Each operand is a known or unknown number. May fork.
bool compare(Vm& vm, Operator op, Value left, Value right);
bool numbers_equal(Vm& vm, Value a, Value b);
/// The most values that a run forks over, where each may print differently.
inline constexpr size_t kMostValues = 128;
/// Its value, by forking over the few that it can have. Empty if there are many.
std::optional<double> resolve(Vm& vm, Value number, size_t most_values = kMostValues);

// Text

/// A string, known or not.
bool is_any_string(Value value);
/// What a hole prints as in UTF-16 units. The most is infinite if there is no bound.
Interval length_of_hole(const Hole& hole);
Interval length_of_text(std::string_view text_with_holes);
/// JSON.parse of a file's contents or the like, on the stated assumption that it succeeds. Empty for other values.
std::optional<Value> parse_unknown_json(Vm& vm, Value text);
enum class TextTest : uint8_t { Equals, StartsWith, EndsWith, Includes };
/// Forks, in agreement with the earlier tests. Empty unless the text is independent, or has such a source.
std::optional<bool> test_text(Vm& vm, UnknownText& text, TextTest test, std::string_view wanted);
/// What stands in for `original`, a method of strings or of numbers, when `this` is unknown. It may be the same.
Value unknown_method(Vm& vm, Key key, Value original, bool is_text);

}  // namespace tickorder::js
