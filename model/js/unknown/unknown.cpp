#include <fmt/core.h>

#include <cmath>

#include "model/js/bigint.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown/cells.h"

/// The evaluator's operations, for each kind of unknown.
namespace tickorder::js {
namespace {

bool is_any_bigint(Value value) { return value.is_bigint() || is_unknown_bigint(value); }

/// A known or unknown number. A BigInt becomes the number nearest to it.
Result<Value> to_operand(Vm& vm, Value value) {
  if (value.is_unknown()) return unknown_to_number(vm, value.as_unknown());
  return Value::number(value.is_bigint() ? value.as_bigint()->to_double() : TRY(to_number(vm, value)));
}

Result<Value> concatenate(Vm& vm, Value left, Value right) {
  Value first = TRY(to_text(vm, left));
  Value second = TRY(to_text(vm, right));
  if (first.is_string() && first.as_string()->length() == 0) return second;
  if (second.is_string() && second.as_string()->length() == 0) return first;
  return from_symbolic_text(vm, symbolic_text(vm, first) + symbolic_text(vm, second));
}

Result<Value> compute_bigints(Vm& vm, Operator op, Value left, Value right) {
  if (!is_any_bigint(left) || !is_any_bigint(right)) {
    return vm.type_error("Cannot mix BigInt and other types, use explicit conversions");
  }
  Value unknown = left.is_unknown() ? left : right;
  Value a = TRY(to_operand(vm, left));
  Value b = TRY(to_operand(vm, right));
  bool divides = op == Operator::Divide || op == Operator::Remainder;
  if (op > Operator::Remainder || (divides && numbers_equal(vm, b, Value::integer(0)))) {
    refuse_unknown(vm, "this arithmetic on", unknown);
  }
  Value result = compute(vm, op, a, b);
  if (result.is_unknown()) result = unknown_round(vm, result, Rounding::Trunc);
  auto* number = as_unknown<UnknownNumber>(result);
  if (!number) return BigInt::from_double(vm, std::trunc(result.as_number()));
  return vm.make<UnknownNumber>(number->quantity, number->curve.then({Curve::Op::Add, 0}), true);
}

/// False only if they surely differ, from what is known of their beginnings and ends.
bool may_be_equal(std::string_view a, std::string_view b) {
  if (!has_holes(a)) std::swap(a, b);
  if (!has_holes(b)) {
    std::vector<size_t> prefixes = matching_prefixes(a, b);
    return !prefixes.empty() && prefixes.back() == b.size();
  }
  std::vector<TextPiece> first = split_holes(a);
  std::vector<TextPiece> second = split_holes(b);
  std::string_view head = first.front().known;
  std::string_view tail = first.back().known;
  return (head.starts_with(second.front().known) || second.front().known.starts_with(head)) &&
         (tail.ends_with(second.back().known) || second.back().known.ends_with(tail));
}

bool texts_equal(Vm& vm, Value a, Value b) {
  if (!a.is_unknown()) std::swap(a, b);
  if (b.is_string() && b.as_string()->length() == 0) return !unknown_is_truthy(vm, a.as_unknown());
  if (b.is_string()) {
    std::optional<bool> outcome = test_text(vm, *as_unknown<UnknownText>(a), TextTest::Equals, b.as_string()->utf8());
    if (outcome) return *outcome;
  }
  std::string text = symbolic_text(vm, a);
  if (!may_be_equal(text, symbolic_text(vm, b))) return false;
  auto is_constant = [](const TextPiece& piece) { return !piece.hole || piece.hole->is_constant; };
  if (text == symbolic_text(vm, b) && std::ranges::all_of(split_holes(text), is_constant)) return true;
  return concretize(vm, a, "a branch on").as_string()->equals(concretize(vm, b, "a branch on").as_string());
}

/// The only functions that parsed JSON has are those that it inherits.
Result<Value> get_from_json(Vm& vm, UnknownJson& json, Key key) {
  bool is_inherited = key.is_symbol();
  for (const Builtin* prototype : {&kArrayPrototype, &kStringPrototype, &kNumberPrototype}) {
    is_inherited = is_inherited || (key != "length"_key && TRY(vm.builtin(*prototype)->has_property(vm, key)));
  }
  if (is_inherited) refuse_unknown(vm, fmt::format("{} of", key.utf8()), &json);
  return unknown_json(vm, json.label + (key.is_index() ? "[" + key.utf8() + "]" : "." + key.utf8()));
}

Result<Value> get_from_text(Vm& vm, UnknownText& text, Key key) {
  if (key == "length"_key) return text.length(vm);
  if (!key.is_index()) return unknown_method(vm, key, TRY(vm.builtin(kStringPrototype)->get_for(vm, key, &text)), true);
  std::u16string head = to_utf16(split_holes(text.text).front().known);
  if (key.as_index() < head.size()) return vm.string(std::u16string_view(head).substr(key.as_index(), 1));
  return get(vm, concretize(vm, &text, "a character of"), key);
}

}  // namespace

void refuse_unknown(Vm& vm, std::string_view use, Value unknown) {
  vm.refuse(fmt::format("{} {}", use, name_of_unknown(vm, unknown)),
            "this value is not known without really running the snippet");
}

std::string name_of_unknown(Vm& vm, Value unknown) {
  if (auto* number = as_unknown<UnknownNumber>(unknown)) return show_holes(encode(number->hole(vm)));
  return show_holes(encode(*split_holes(symbolic_text(vm, unknown)).front().hole));
}

bool is_unknown_number(Value value) {
  if (auto* json = as_unknown<UnknownJson>(value)) refuse_unknown(json->vm, "the type of", value);
  return as_unknown<UnknownNumber>(value) != nullptr;
}

bool is_unknown_bigint(Value value) {
  auto* number = as_unknown<UnknownNumber>(value);
  return number && number->is_bigint;
}

bool is_any_string(Value value) { return value.is_string() || as_unknown<UnknownText>(value); }

bool is_unknown_json(Value value) { return as_unknown<UnknownJson>(value) != nullptr; }

Result<Value> apply_to_unknown(Vm& vm, Operator op, Value left, Value right) {
  if (op == Operator::Add && (is_any_string(left) || is_any_string(right))) return concatenate(vm, left, right);
  bool is_comparison = op >= Operator::Less;
  if (is_comparison && is_any_string(left) && is_any_string(right)) {
    return apply(vm, op, concretize(vm, left, "a branch on"), concretize(vm, right, "a branch on"));
  }
  if (!is_comparison && (is_any_bigint(left) || is_any_bigint(right))) return compute_bigints(vm, op, left, right);
  Value a = TRY(to_operand(vm, left));
  Value b = TRY(to_operand(vm, right));
  return is_comparison ? Value::boolean(compare(vm, op, a, b)) : compute(vm, op, a, b);
}

bool unknown_is_truthy(Vm& vm, Unknown* unknown) {
  if (is_unknown_json(unknown)) refuse_unknown(vm, "a branch on", unknown);
  auto* text = as_unknown<UnknownText>(unknown);
  if (text && (text->facts || text->source)) {
    if (std::optional<bool> is_empty = test_text(vm, *text, TextTest::Equals, "")) return !*is_empty;
  }
  return !numbers_equal(vm, text ? text->length(vm) : Value(unknown), Value::integer(0));
}

bool unknown_equals(Vm& vm, Value a, Value b) {
  if (a == b) return true;
  if (is_unknown_json(a) || is_unknown_json(b)) refuse_unknown(vm, "a branch on", is_unknown_json(a) ? a : b);
  if (is_any_string(a) || is_any_string(b)) return is_any_string(a) && is_any_string(b) && texts_equal(vm, a, b);
  auto is_numeric = [](Value value) { return value.is_unknown() || value.is_number() || value.is_bigint(); };
  if (!is_numeric(a) || !is_numeric(b) || is_any_bigint(a) != is_any_bigint(b)) return false;
  return numbers_equal(vm, to_operand(vm, a).value(), to_operand(vm, b).value());
}

Result<Value> unknown_get(Vm& vm, Unknown* unknown, Key key) {
  if (auto* json = as_unknown<UnknownJson>(unknown)) return get_from_json(vm, *json, key);
  if (auto* text = as_unknown<UnknownText>(unknown)) return get_from_text(vm, *text, key);
  Object* prototype = vm.builtin(is_any_bigint(unknown) ? kBigIntPrototype : kNumberPrototype);
  return unknown_method(vm, key, TRY(prototype->get_for(vm, key, unknown)), false);
}

Value unknown_number(Vm& vm, std::string_view label, double least, double most, bool is_integer) {
  if (least == most) return Value::number(least);
  return vm.make<UnknownNumber>(vm.make<Draw>(label, fmt::format("the {}", label), Interval{least, most}, is_integer));
}

Value unknown_random(Vm& vm) {
  Interval range{kNegligible, 1 - kNegligible};
  uint32_t line = vm.current_site().line();
  uint32_t count = vm.host().count_draw(line);
  std::string name =
      fmt::format("{}Math.random() on line {}", count > 1 ? fmt::format("call {} of ", count) : "", line);
  return vm.make<UnknownNumber>(vm.make<Draw>("random", std::move(name), range, false));
}

Value unknown_json(Vm& vm, std::string_view label) {
  vm.account(label.size());
  return vm.make<UnknownJson>(vm, std::string(label));
}

}  // namespace tickorder::js
