#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "model/js/builtins/regexp.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown/cells.h"
#include "model/js/unknown/masks.h"

/// The methods of String.prototype and Number.prototype that work on an unknown `this`. One that cannot give an
/// answer returns Value::empty(), and the real method then concretizes the value or refuses it.
namespace tickorder::js {
namespace {

/// Stands for holes while a real method works on the text around them. It is no character.
constexpr std::string_view kMark = "\xEF\xB7\x90";

struct Operands {
  const Call& call;
  /// The method that it stands in for.
  Value original;
  std::string text;
  std::vector<TextPiece> pieces = split_holes(text);

  const Hole& first_hole() const { return *pieces.front().hole; }
  /// All that is known of how it begins.
  std::string head() const { return std::string(pieces.front().known); }
  std::optional<std::string> string_argument() const {
    return call[0].is_string() ? std::optional(call[0].as_string()->utf8()) : std::nullopt;
  }
  bool has_only(Hole::Kind a, Hole::Kind b) const {
    return std::all_of(pieces.begin(), pieces.end() - 1,
                       [&](auto& p) { return p.hole->kind == a || p.hole->kind == b; });
  }
  bool has_only_numbers() const { return has_only(Hole::Kind::Integer, Hole::Kind::Number); }
  Result<Value> call_on(Vm& vm, std::string_view known) const {
    return vm.call(original, vm.string(known), call.arguments);
  }
};

/// An array of which only the first items are known.
class PartialArray final : public Object {
 public:
  PartialArray(Vm& vm, Values items, Value source)
      : Object(vm.builtin(kArrayPrototype), ObjectKind::Exotic),
        m_items(std::move(items)),
        m_source(source),
        m_length(bounded_number(vm, "count", {static_cast<double>(m_items.size()), INFINITY}, true)) {}

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override {
    if (key == "length"_key) return PropertyDescriptor::data(m_length, kWritable);
    if (!key.is_index()) return std::nullopt;
    if (key.as_index() >= m_items.size()) refuse(vm);
    return PropertyDescriptor::data(m_items[key.as_index()]);
  }
  Result<bool> define_own_property(Vm& vm, Key, const PropertyDescriptor&) override { refuse(vm); }
  Result<bool> delete_property(Vm& vm, Key) override { refuse(vm); }
  Result<std::vector<Key>> own_keys(Vm& vm) override { refuse(vm); }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit_all(m_items);
    tracer.visit(m_source);
    tracer.visit(m_length);
  }

 private:
  [[noreturn]] void refuse(Vm& vm) const { refuse_unknown(vm, "the later pieces of", m_source); }

  Values m_items;
  Value m_source;
  Value m_length;
};

std::string derived_label(const Operands& self) {
  std::string label = self.first_hole().label.empty() ? "time" : self.first_hole().label;
  return label == "random" || label.starts_with("from ") ? label : "from " + label;
}

/// Text of at most `longest` characters that need no escapes.
Value plain_text(Vm& vm, const Operands& self, double longest) {
  return from_symbolic_text(
      vm, encode({.kind = Hole::Kind::Line, .label = derived_label(self), .longest = static_cast<int>(longest)}));
}

/// Text that was made from `self` in a way that is not followed.
Value derived_text(Vm& vm, const Operands& self, bool is_one_line = false) {
  bool has_line_ends = std::any_of(self.pieces.begin(), self.pieces.end(), [](const TextPiece& piece) {
    return piece.known.find('\n') != std::string_view::npos ||
           (piece.hole && (piece.hole->kind == Hole::Kind::Text || piece.hole->kind == Hole::Kind::Stack));
  });
  return from_symbolic_text(
      vm, encode({has_line_ends && !is_one_line ? Hole::Kind::Text : Hole::Kind::Line, derived_label(self)}));
}

/// The same, for a method that adds no characters and leaves at most `longest`.
Value shortened_text(Vm& vm, const Operands& self, double longest = INFINITY) {
  auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '\'' && c != '\\'; };
  auto has_plain_text = [&](const TextPiece& piece) { return std::ranges::all_of(piece.known, is_plain); };
  double length = length_of_text(self.text).most;
  if (std::isinf(length) || !std::ranges::all_of(self.pieces, has_plain_text)) return derived_text(vm, self);
  return plain_text(vm, self, std::min(length, longest));
}

/// Trimming and changes of case keep a text free to be tested.
Value keeping_source(const Operands& self, Value result) {
  auto* text = as_unknown<UnknownText>(self.call.self);
  auto* made = as_unknown<UnknownText>(result);
  if (!made || !(text->is_independent || text->source)) return result;
  made->source = text->source ? text->source : text;
  made->calls = fmt::format("{}.{}()", text->calls, as<NativeFunction>(self.original)->name());
  return result;
}

/// The test by a fork, if the text allows one.
Value tested(Vm& vm, const Operands& self, TextTest test) {
  std::optional<bool> outcome = test_text(vm, *as_unknown<UnknownText>(self.call.self), test, *self.string_argument());
  return outcome ? Value::boolean(*outcome) : Value::empty();
}

Result<Value> itself(Vm&, const Operands& self) { return self.call.self; }

Result<Value> change_case(Vm& vm, const Operands& self) {
  std::string result;
  for (const TextPiece& piece : self.pieces) {
    result += TRY(self.call_on(vm, piece.known)).as_string()->utf8();
    if (piece.hole) result += encode(*piece.hole);
  }
  return self.has_only_numbers() ? from_symbolic_text(vm, result) : keeping_source(self, shortened_text(vm, self));
}

Result<Value> trim(Vm& vm, const Operands& self) {
  // A mark takes the place of all from the first hole to the last, which is exact if they hold no spaces.
  size_t head = self.pieces.front().known.size();
  size_t middle = self.text.size() - head - self.pieces.back().known.size();
  std::string marked = std::string(self.text).replace(head, middle, kMark);
  std::string trimmed = TRY(self.call_on(vm, marked)).as_string()->utf8();
  if (!self.has_only_numbers() && !self.has_only(Hole::Kind::Stack, Hole::Kind::Stack))
    return keeping_source(self, shortened_text(vm, self));
  return from_symbolic_text(vm, trimmed.replace(trimmed.rfind(kMark), kMark.size(), self.text.substr(head, middle)));
}

Result<Value> slice(Vm& vm, const Operands& self) {
  auto is_index = [](Value value) { return value.is_int() && value.as_int() >= 0; };
  if (!self.call[0].is_number() || !(self.call[1].is_number() || self.call[1].is_undefined())) return Value::empty();
  if (!is_index(self.call[0])) return shortened_text(vm, self);
  std::string_view head = self.pieces.front().known;
  auto known = static_cast<int64_t>(to_utf16(head).size());
  int64_t start = self.call[0].as_int();
  if (self.call[1].is_undefined() && start <= known) {
    return from_symbolic_text(vm, TRY(self.call_on(vm, head)).as_string()->utf8() + self.text.substr(head.size()));
  }
  if (is_index(self.call[1]) && start + self.call[1].as_int() <= known) return self.call_on(vm, head);
  // The second argument is an end or a length, and substring swaps the two if they are out of order.
  return shortened_text(vm, self, is_index(self.call[1]) ? std::max<double>(start, self.call[1].as_int()) : INFINITY);
}

Result<Value> pad(Vm& vm, const Operands& self) {
  if (!self.call[0].is_number()) return Value::empty();
  if (self.call[0].as_number() <= length_of_text(self.text).least) return self.call.self;
  bool is_plain = self.call[1].is_undefined() || self.call[1].is_string();
  return is_plain ? derived_text(vm, self) : Value::empty();
}

/// `String(minutes).padStart(2, '0')` has a known form.
Result<Value> pad_start(Vm& vm, const Operands& self) {
  constexpr int kMostDigits = 21;
  const Hole& hole = self.first_hole();
  bool is_count = leading_hole_size(self.text) == self.text.size() && hole.kind == Hole::Kind::Integer &&
                  hole.decimals <= 0 && !std::signbit(hole.least);
  bool adds_zeros = self.call[1].is_string() && self.call[1].as_string()->view() == u"0";
  int width = self.call[0].is_int() ? self.call[0].as_int() : 0;
  Interval lengths = length_of_hole(hole);
  if (!is_count || !adds_zeros || width <= lengths.least || width < lengths.most || width >= kMostDigits)
    return pad(vm, self);
  return from_symbolic_text(vm, encode({.kind = Hole::Kind::Line,
                                        .label = hole.label.empty() ? "time" : hole.label,
                                        .mask = std::string(width, '#')}));
}

Result<Value> replace(Vm& vm, const Operands& self) {
  if (!self.call[1].is_string()) return Value::empty();
  if (!self.call[0].is_string()) {
    if (!as_plain_regexp(vm, self.call[0])) return Value::empty();
    // For the errors that it throws, and what it does to lastIndex.
    TRY(self.call_on(vm, ""));
    forget_last_match(vm);
  }
  bool adds_line_ends = self.call[1].as_string()->view().find(u'\n') != std::u16string_view::npos;
  return adds_line_ends ? from_symbolic_text(vm, encode({Hole::Kind::Text, derived_label(self)}))
                        : derived_text(vm, self);
}

Result<Value> character_at(Vm& vm, const Operands& self) {
  if (!self.call[0].is_int()) return Value::empty();
  bool is_in_head = self.call[0].as_int() < static_cast<int64_t>(to_utf16(self.head()).size());
  return is_in_head ? self.call_on(vm, self.head()) : shortened_text(vm, self, 1);
}

Result<Value> concat(Vm& vm, const Operands& self) {
  std::string text = self.text;
  for (Value argument : self.call.arguments) text += symbolic_text(vm, TRY(to_text(vm, argument)));
  return self.call.size() == 0 ? self.call.self : from_symbolic_text(vm, text);
}

/// For a method that works only on text of a known form.
Result<Value> give_up(Vm&, const Operands&) { return Value::empty(); }

Result<Value> starts_with(Vm& vm, const Operands& self) {
  std::optional<std::string> wanted = self.string_argument();
  if (!wanted || self.call.size() > 1) return Value::empty();
  std::string head = self.head();
  if (head.starts_with(*wanted)) return Value::boolean(true);
  return wanted->starts_with(head) ? tested(vm, self, TextTest::StartsWith) : Value::boolean(false);
}

Result<Value> ends_with(Vm& vm, const Operands& self) {
  std::optional<std::string> wanted = self.string_argument();
  if (!wanted || self.call.size() > 1) return Value::empty();
  if (self.pieces.back().known.ends_with(*wanted)) return Value::boolean(true);
  return wanted->ends_with(self.pieces.back().known) ? tested(vm, self, TextTest::EndsWith) : Value::boolean(false);
}

Result<Value> includes(Vm& vm, const Operands& self) {
  std::optional<std::string> wanted = self.string_argument();
  if (!wanted || self.call.size() > 1) return Value::empty();
  auto holds_it = [&](const TextPiece& piece) { return piece.known.find(*wanted) != std::string_view::npos; };
  if (self.head().find(*wanted) != std::string::npos || std::any_of(self.pieces.begin(), self.pieces.end(), holds_it)) {
    return Value::boolean(true);
  }
  bool may_touch_hole = !self.has_only_numbers() || wanted->find_first_of("0123456789.e+-") != std::string::npos;
  return may_touch_hole ? tested(vm, self, TextTest::Includes) : Value::boolean(false);
}

Result<Value> index_of(Vm& vm, const Operands& self) {
  if (!self.call[0].is_string()) return Value::empty();
  Value index = TRY(self.call_on(vm, self.head()));
  return index.as_number() >= 0 && self.call.size() == 1 ? index : Value::empty();
}

/// Whether no hole can hold any part of `separator`.
bool holes_exclude(const Operands& self, std::string_view separator) {
  return std::all_of(self.pieces.begin(), self.pieces.end() - 1, [&](const TextPiece& piece) {
    const std::string& mask = piece.hole->mask;
    return !mask.empty() && separator.find_first_of(mask + "0123456789abcdef") == std::string_view::npos;
  });
}

Result<Value> split_between_holes(Vm& vm, const Operands& self) {
  std::vector<std::string> parts(1);
  for (const TextPiece& piece : self.pieces) {
    std::span<Value> known = as<Array>(TRY(self.call_on(vm, piece.known)))->elements();
    parts.back() += known.front().as_string()->utf8();
    for (Value part : known.subspan(1)) parts.push_back(part.as_string()->utf8());
    if (piece.hole) parts.back() += encode(*piece.hole);
  }
  Array* items = vm.array();
  for (const std::string& part : parts) items->push(vm, from_symbolic_text(vm, part));
  return items;
}

Result<Value> split(Vm& vm, const Operands& self) {
  if (as_plain_regexp(vm, self.call[0]) && self.call[1].is_undefined()) {
    // A pattern that matches empty text leaves no piece of it.
    if (as<Array>(TRY(self.call_on(vm, "")))->length() == 0) return Value::empty();
    forget_last_match(vm);
    return vm.make<PartialArray>(vm, Values{derived_text(vm, self)}, self.call.self);
  }
  std::optional<std::string> separator = self.string_argument();
  if (!separator || separator->empty()) return Value::empty();
  if (self.call[1].is_undefined() && holes_exclude(self, *separator)) return split_between_holes(vm, self);
  std::span<Value> in_head = as<Array>(TRY(self.call_on(vm, self.head())))->elements();
  Values items(in_head.begin(), in_head.end());
  if (!self.call[1].is_undefined()) {
    Value unlimited = TRY(vm.call(self.original, vm.string(self.head()), {self.call[0]}));
    return items.size() < as<Array>(unlimited)->length() ? vm.array(items) : Value::empty();
  }
  items.back() = derived_text(vm, self, *separator == "\n");
  return vm.make<PartialArray>(vm, std::move(items), self.call.self);
}

Result<Value> number_in_radix(Vm& vm, const Operands& self) {
  Value radix = self.call[0];
  if (radix.is_undefined() || radix == Value::integer(10)) return unknown_to_text(vm, self.call.self.as_unknown());
  if (!radix.is_int() || radix.as_int() < 2 || radix.as_int() > 36) return Value::empty();
  // Beside a sign, a zero and a point, it has digits for 53 bits, and for the zeros between them and the point.
  const Hole& hole = self.first_hole();
  double smallest = hole.kind == Hole::Kind::Integer ? 1 : std::clamp(hole.least, 0.0, 1.0);
  double bits = std::max(53 - std::log2(smallest), std::log2(std::max(-hole.least, hole.most)));
  return std::isfinite(bits) ? plain_text(vm, self, 4 + std::ceil(bits / std::log2(radix.as_int())))
                             : derived_text(vm, self);
}

Result<Value> number_with_precision(Vm& vm, const Operands& self) {
  // "-0.00000" and "-.e+308" are the most that go with the digits.
  constexpr int kMostOthers = 8;
  Value digits = self.call[0];
  bool is_valid = digits.is_int() && digits.as_int() >= 1 && digits.as_int() <= 100;
  return is_valid ? plain_text(vm, self, digits.as_int() + kMostOthers) : Value::empty();
}

Result<Value> number_in_locale(Vm& vm, const Operands& self) {
  return self.call.size() == 0 ? derived_text(vm, self) : Value::empty();
}

struct Method {
  std::string_view name;
  Result<Value> (*code)(Vm&, const Operands&);
};

constexpr Method kTextMethods[] = {
    {"toString", itself},
    {"valueOf", itself},
    {"toUpperCase", change_case},
    {"toLowerCase", change_case},
    {"trim", trim},
    {"trimStart", trim},
    {"trimEnd", trim},
    {"slice", slice},
    {"substring", slice},
    {"substr", slice},
    {"padStart", pad_start},
    {"padEnd", pad},
    {"replace", replace},
    {"replaceAll", replace},
    {"startsWith", starts_with},
    {"endsWith", ends_with},
    {"includes", includes},
    {"indexOf", index_of},
    {"split", split},
    {"charAt", character_at},
    {"concat", concat},
    {"at", give_up},
    {"lastIndexOf", give_up},
    {"match", give_up},
    {"search", give_up},
};
constexpr Method kNumberMethods[] = {{"toString", number_in_radix},
                                     {"toPrecision", number_with_precision},
                                     {"toLocaleString", number_in_locale},
                                     {"valueOf", itself}};

Result<Value> call_method(Vm& vm, const Call& call, const Method& method, Value original, bool is_text) {
  bool is_expected = call.self.is_unknown() && is_unknown_number(call.self) != is_text;
  std::string text = is_expected ? symbolic_text(vm, call.self) : std::string();
  Value result = Value::empty();
  if (has_holes(text)) {
    Operands self{call, original, std::move(text)};
    if (method.code != itself) result = TRY(call_on_mask(vm, original, self.pieces, call.arguments));
    if (result.is_empty()) result = TRY(method.code(vm, self));
  }
  return result.is_empty() ? vm.call(original, call.self, call.arguments) : result;
}

}  // namespace

Value unknown_method(Vm& vm, Key key, Value original, bool is_text) {
  auto* native = as<NativeFunction>(original);
  if (!native || !key.is_string() || native->name() != key.utf8()) return original;
  for (const Method& method : is_text ? std::span<const Method>(kTextMethods) : kNumberMethods) {
    if (method.name != native->name()) continue;
    auto body = [method = &method, original, is_text](Vm& vm, const Call& call) {
      return call_method(vm, call, *method, original, is_text);
    };
    return vm.function(method.name, 0, body, kTakesUnknowns | kPure);
  }
  return original;
}

}  // namespace tickorder::js
