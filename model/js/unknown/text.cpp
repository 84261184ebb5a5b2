#include <algorithm>
#include <cmath>

#include "model/js/bigint.h"
#include "model/js/unknown/cells.h"
#include "model/js/unknown/text_facts.h"

/// Unknown text, and the way between it and unknown numbers.
namespace tickorder::js {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// "-1.7976931348623157e+308" and "-0.0000012345678901234567".
constexpr double kLongestNumber = 25;
/// Numbers are written with an exponent from the first, and below the second.
constexpr double kLargestPlain = 1e21;
constexpr double kSmallestPlain = 1e-6;

double digits_in(double magnitude) { return std::floor(std::log10(std::max(magnitude, 1.0))) + 1; }

UnknownText* make_text(Vm& vm, std::string text) {
  vm.account(text.size());
  vm.spend(text.size() / 16);
  return vm.make<UnknownText>(std::move(text));
}

Value spell(Vm& vm, UnknownNumber* number, int decimals) {
  Hole hole = number->hole(vm);
  hole.decimals = decimals;
  UnknownText* text = make_text(vm, encode(hole));
  text->number = number;
  text->decimals = decimals;
  return text;
}

/// The number that `value` is, or spells.
Value spelled_number(Vm& vm, Value value, std::string_view use) {
  auto* text = as_unknown<UnknownText>(value);
  if (as_unknown<UnknownNumber>(value) || (text && text->number)) return unknown_to_number(vm, value.as_unknown());
  refuse_unknown(vm, use, value);
}

}  // namespace

Hole UnknownNumber::hole(Vm& vm) const {
  Interval values = range(vm, Extent::Printed);
  double stride = spacing().stride;
  return {.kind = stride != 0 ? Hole::Kind::Integer : Hole::Kind::Number,
          .label = std::string(quantity->label()),
          .least = values.least,
          .most = values.most,
          .step = stride > 1 ? stride : 0};
}

void UnknownNumber::trace(Tracer& tracer) const {
  tracer.visit(quantity);
  if (!tracer.wants_scalars()) return;
  curve.trace(tracer);
  tracer.scalar(is_bigint ? 1 : 0);
}

Value UnknownText::length(Vm& vm) {
  if (!m_length.is_empty()) return m_length;
  Interval lengths = length_of_text(text);
  std::vector<TextPiece> pieces = split_holes(text);
  std::string label = "length of " + (pieces[0].hole->label.empty() ? "a time" : pieces[0].hole->label);
  m_length = is_independent && !facts ? unknown_number(vm, label, lengths.least, lengths.most, true)
                                      : bounded_number(vm, label, lengths, true);
  return m_length;
}

void UnknownText::trace(Tracer& tracer) const {
  tracer.visit(number);
  tracer.visit(facts);
  tracer.visit(source);
  trace_text(tracer, calls);
  tracer.visit(m_length);
  trace_text(tracer, text);
  tracer.scalar(is_independent ? 1 : 0);
}

/// Free text may give its least length as `least`.
Interval length_of_hole(const Hole& hole) {
  if (!hole.mask.empty()) {
    auto length = static_cast<double>(to_utf16(hole.mask).size());
    return {length, length};
  }
  if (hole.longest >= 0) return {0, static_cast<double>(hole.longest)};
  if (hole.kind != Hole::Kind::Integer && hole.kind != Hole::Kind::Number) {
    return {hole.kind == Hole::Kind::Stack || hole.kind == Hole::Kind::Duration ? 3.0 : std::max(hole.least, 0.0),
            kInfinity};
  }
  double largest = std::max(std::abs(hole.least), std::abs(hole.most));
  bool has_fixed_form = hole.kind == Hole::Kind::Integer || hole.decimals >= 0;
  if (!has_fixed_form) return {1, kLongestNumber};
  double fraction = hole.decimals > 0 ? hole.decimals + 1 : 0;
  double shortest = hole.least > 0 ? digits_in(hole.least) : 1;
  double longest = std::min(digits_in(largest), digits_in(kLargestPlain)) + (std::signbit(hole.least) ? 1 : 0);
  return {std::min(shortest, longest) + fraction, longest + fraction};
}

Interval length_of_text(std::string_view text_with_holes) {
  Interval total{0, 0};
  for (const TextPiece& piece : split_holes(text_with_holes)) {
    auto known = static_cast<double>(to_utf16(piece.known).size());
    Interval hole = piece.hole ? length_of_hole(*piece.hole) : Interval{0, 0};
    total = {total.least + known + hole.least, total.most + known + hole.most};
  }
  return total;
}

std::string symbolic_text(Vm& vm, Value text) {
  if (text.is_string()) return text.as_string()->utf8();
  if (auto* unknown = as_unknown<UnknownText>(text)) return unknown->text;
  return symbolic_text(vm, unknown_to_text(vm, text.as_unknown()));
}

Value from_symbolic_text(Vm& vm, std::string_view text) {
  return has_holes(text) ? Value(make_text(vm, std::string(text))) : Value(vm.string(text));
}

Value unknown_text(Vm& vm, std::string_view label) {
  UnknownText* text = make_text(vm, encode({Hole::Kind::Text, std::string(label)}));
  text->is_independent = true;
  return text;
}

Value unknown_to_text(Vm& vm, Unknown* unknown) {
  if (auto* json = as_unknown<UnknownJson>(unknown)) return make_text(vm, encode({Hole::Kind::Text, json->label}));
  auto* number = as_unknown<UnknownNumber>(unknown);
  if (!number) return unknown;
  std::optional<double> value = number->only_value(vm);
  return value ? vm.string(number_to_string(*value)) : spell(vm, number, -1);
}

Value unknown_to_fixed(Vm& vm, Value number, int digits) {
  auto* unknown = as_unknown<UnknownNumber>(number);
  if (!unknown || unknown->is_bigint) refuse_unknown(vm, "toFixed of", number);
  Value rounded = extend(vm, *unknown, {Curve::Op::ToFixed, static_cast<double>(digits)});
  if (rounded.is_unknown()) return spell(vm, as_unknown<UnknownNumber>(rounded), digits);
  if (std::abs(rounded.as_number()) >= kLargestPlain) refuse_unknown(vm, "toFixed of", number);
  return vm.string(fixed_text(rounded.as_number(), digits));
}

Value unknown_to_number(Vm& vm, Unknown* unknown) {
  auto* text = as_unknown<UnknownText>(unknown);
  UnknownNumber* number = text ? text->number : as_unknown<UnknownNumber>(unknown);
  if (!number) refuse_unknown(vm, "making a number of", unknown);
  return number->is_bigint ? vm.make<UnknownNumber>(number->quantity, number->curve) : number;
}

Value unknown_parse_float(Vm& vm, Value value) { return spelled_number(vm, value, "parseFloat of"); }

Value unknown_parse_int(Vm& vm, Value value) {
  Value number = spelled_number(vm, value, "parseInt of");
  // parseInt(1e-7) is 1. That only matters where such numbers are more than a sliver of the range.
  NumberRange range = range_of(vm, number);
  double largest = std::max(std::abs(range.least), std::abs(range.most));
  if (largest < 1000 * kSmallestPlain || (std::isfinite(largest) && largest >= kLargestPlain)) {
    refuse_unknown(vm, "parseInt of", value);
  }
  return unknown_round(vm, number, Rounding::Trunc);
}

std::optional<Value> parse_unknown_json(Vm& vm, Value text) {
  auto* unknown = as_unknown<UnknownText>(text);
  if (!unknown || !unknown->is_independent || unknown->facts) return std::nullopt;
  if (Value length = unknown->length_if_asked(); !length.is_empty() && range_of(vm, length).most == 0)
    return std::nullopt;
  vm.host().add_assumption(name_of_unknown(vm, text) + " is valid JSON, with the properties that the snippet reads");
  return unknown_json(vm, "JSON.parse(" + split_holes(unknown->text).front().hole->label + ")");
}

Value concretize(Vm& vm, Value value, std::string_view use) {
  if (!value.is_unknown()) return value;
  auto* text = as_unknown<UnknownText>(value);
  UnknownNumber* number = text ? text->number : as_unknown<UnknownNumber>(value);
  std::optional<double> known = number ? resolve(vm, number) : std::nullopt;
  if (!known) refuse_unknown(vm, use, value);
  if (text) return vm.string(text->decimals < 0 ? number_to_string(*known) : fixed_text(*known, text->decimals));
  return number->is_bigint ? Value(BigInt::from_double(vm, *known)) : Value::number(*known);
}

}  // namespace tickorder::js
