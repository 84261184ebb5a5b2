#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "model/js/builtins/array_iterator.h"
#include "model/js/builtins/code_points.h"
#include "model/js/builtins/digits.h"
#include "model/js/builtins/elements.h"
#include "model/js/builtins/locale.h"
#include "model/js/builtins/string_search.h"
#include "model/js/builtins/unicode.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

Value copy(Vm& vm, Text text) {
  spend_on_scan(vm, text.size() / 4);
  return vm.string(text);
}

Result<Value> construct(Vm& vm, const Call& call) {
  if (call[0].is_symbol() && !call.new_target) {
    String* description = call[0].as_symbol()->description();
    return vm.string(u"Symbol(" + std::u16string(description ? description->view() : u"") + u")");
  }
  return wrap_if_constructed(vm, call, call.size() == 0 ? vm.string(u"") : TRY(to_text(vm, call[0])), kStringPrototype);
}

Result<Value> from_char_code(Vm& vm, const Call& call) {
  std::u16string text;
  for (Value code : call.arguments) text += static_cast<char16_t>(TRY(to_int32(vm, code)));
  return vm.string(text);
}

Result<Value> from_code_point(Vm& vm, const Call& call) {
  std::u16string text;
  for (Value code : call.arguments) {
    double point = TRY(to_number(vm, code));
    if (!is_whole(point) || point < 0 || point > kLastCodePoint)
      return vm.range_error("Invalid code point " + describe(vm, code));
    append_code_point(text, static_cast<char32_t>(point));
  }
  return vm.string(text);
}

Result<Value> raw(Vm& vm, const Call& call) {
  Elements literals = TRY(Elements::of(vm, TRY(TRY(to_object(vm, call[0]))->get(vm, "raw"_key))));
  TextBuilder text(vm);
  for (uint64_t i = 0; i < literals.length(); ++i) {
    if (i > 0 && i < call.size()) TRY(text.append_value(call[i]));
    TRY(text.append_value(TRY(literals.get(i))));
  }
  return text.finish();
}

Result<Value> value_of(Vm& vm, const Call& call) { return self_primitive(vm, call, "string", "String"); }

Result<Value> concat(Vm& vm, const Call& call) {
  TRY(require_receiver(vm, call, "String"));
  Value text = TRY(to_text(vm, call.self));
  for (Value part : call.arguments) text = TRY(apply(vm, Operator::Add, text, TRY(to_text(vm, part))));
  return text;
}

/// The text from `index` on, which is empty if the index is outside it.
Text tail_from(Text text, double index) {
  return index >= 0 && index < static_cast<double>(text.size()) ? text.substr(static_cast<size_t>(index)) : Text();
}

Result<Value> at(Vm& vm, const Call& call, Text text) {
  Text tail = tail_from(text, TRY(to_index_from_either_end(vm, call[0], text.size())));
  return tail.empty() ? Value() : vm.string(tail.substr(0, 1));
}

Result<Value> char_at(Vm& vm, const Call& call, Text text) {
  return vm.string(tail_from(text, TRY(to_integer(vm, call[0]))).substr(0, 1));
}

Result<Value> char_code_at(Vm& vm, const Call& call, Text text) {
  Text tail = tail_from(text, TRY(to_integer(vm, call[0])));
  return tail.empty() ? Value::real(NAN) : Value::integer(tail[0]);
}

Result<Value> point_at(Vm& vm, const Call& call, Text text) {
  Text tail = tail_from(text, TRY(to_integer(vm, call[0])));
  return tail.empty() ? Value() : index_value(code_point_at(tail, 0));
}

Result<Text> slice(Vm& vm, const Call& call, Text text) {
  size_t start = TRY(to_relative_index(vm, call[0], text.size(), 0));
  size_t end = TRY(to_relative_index(vm, call[1], text.size(), text.size()));
  return text.substr(start, std::max(start, end) - start);
}

Result<Text> substring(Vm& vm, const Call& call, Text text) {
  size_t start = TRY(to_position(vm, call[0], text.size(), 0));
  size_t end = TRY(to_position(vm, call[1], text.size(), text.size()));
  if (start > end) std::swap(start, end);
  return text.substr(start, end - start);
}

Result<Text> substr(Vm& vm, const Call& call, Text text) {
  size_t start = TRY(to_relative_index(vm, call[0], text.size(), 0));
  return text.substr(start, TRY(to_position(vm, call[1], text.size(), text.size())));
}

/// `pattern` over and over, cut to `length`.
std::u16string cycle(Text pattern, size_t length) {
  std::u16string text(pattern.substr(0, length));
  text.reserve(length);
  while (text.size() < length) text.append(text, 0, length - text.size());
  return text;
}

Result<Value> repeat(Vm& vm, const Call& call, Text text) {
  double count = TRY(to_integer(vm, call[0]));
  if (count < 0 || std::isinf(count)) {
    bool names_count = vm.has(differences::kRepeatNamesCount);
    return vm.range_error(names_count ? "Invalid count value: " + describe(vm, call[0]) : "Invalid count value");
  }
  double length = count * static_cast<double>(text.size());
  TRY(check_text_length(vm, length));
  return vm.string(cycle(text, static_cast<size_t>(length)));
}

template <bool AtStart>
Result<Value> pad(Vm& vm, const Call& call, Text text) {
  uint64_t length = TRY(to_length(vm, call[0]));
  if (length <= text.size()) return copy(vm, text);
  Text filler = call[1].is_undefined() ? u" " : TRY(to_string(vm, call[1]))->view();
  if (filler.empty()) return copy(vm, text);
  TRY(check_text_length(vm, static_cast<double>(length)));
  std::u16string padded = cycle(filler, length - text.size());
  return vm.string(padded.insert(AtStart ? padded.size() : 0, text));
}

template <Text (*Trim)(Text)>
Result<Text> trimmed(Vm& vm, const Call&, Text text) {
  Text kept = Trim(text);
  spend_on_scan(vm, text.size() - kept.size());
  return kept;
}

template <std::u16string (*Change)(Vm&, Text), bool TakesLocale = false>
Result<Value> change_case(Vm& vm, const Call& call, Text text) {
  if (TakesLocale) require_plain_locale(vm, call, 0);
  return vm.string(Change(vm, text));
}

Result<Value> locale_compare(Vm& vm, const Call& call, Text text) {
  Text other = TRY(to_string(vm, call[0]))->view();
  require_plain_locale(vm, call, 1);
  return Value::integer(collate(vm, text, other));
}

Result<Value> normal_form(Vm& vm, const Call& call, Text text) {
  Text form = call[0].is_undefined() ? u"NFC" : TRY(to_string(vm, call[0]))->view();
  if (form != u"NFC" && form != u"NFD" && form != u"NFKC" && form != u"NFKD") {
    return vm.range_error("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
  }
  return vm.string(normalize(vm, text, form.ends_with(u'C'), form.starts_with(u"NFK")));
}

Result<Value> test_well_formed(Vm& vm, const Call&, Text text) {
  spend_on_scan(vm, text.size());
  return Value::boolean(is_well_formed(text));
}

Result<Value> to_well_formed(Vm& vm, const Call&, Text text) {
  vm.spend(text.size());
  return vm.string(to_utf8(text));
}

extern const Builtin kStringIteratorPrototype;

class StringIterator final : public NativeIterator {
 public:
  StringIterator(Vm& vm, String* text) : NativeIterator(vm.builtin(kStringIteratorPrototype)), m_text(text) {}

  Result<Value> step(Vm& vm) override {
    if (m_index == m_text->length()) return Value::empty();
    vm.spend(2);
    size_t start = m_index;
    return vm.string(m_text->view().substr(start, units_in(take_code_point(m_text->view(), m_index))));
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_text);
    tracer.scalar(m_index);
  }
  bool traces_all_state() const override { return true; }

 private:
  NativeCode next_code() const override { return next_of<StringIterator>; }

  String* m_text;
  size_t m_index = 0;
};

Result<Value> iterate(Vm& vm, const Call& call) { return vm.make<StringIterator>(vm, TRY(self_string(vm, call))); }

template <Result<Value> (*Body)(Vm&, const Call&, Text)>
Result<Value> on_text(Vm& vm, const Call& call) {
  return Body(vm, call, TRY(self_string(vm, call))->view());
}

/// For a method that gives a part of its receiver.
template <Result<Text> (*Body)(Vm&, const Call&, Text)>
Result<Value> part_of_text(Vm& vm, const Call& call) {
  String* whole = TRY(self_string(vm, call));
  return vm.substring(whole, TRY(Body(vm, call, whole->view())));
}

Object* make_prototype(Vm& vm, Object* inherits) { return PrimitiveObject::create(vm, vm.string(u""), inherits); }

constexpr Member kIteratorMethods[] = {method("next", 0, next_of<StringIterator>), to_string_tag("String Iterator")};
constinit const Builtin kStringIteratorPrototype{
    .path = "String Iterator.prototype", .inherits = &kIteratorPrototype, .members = kIteratorMethods};

constinit const Builtin kTrimStart =
    shared_function("String.prototype.trimStart", 0, part_of_text<trimmed<trim_start>>, kPure);
constinit const Builtin kTrimEnd =
    shared_function("String.prototype.trimEnd", 0, part_of_text<trimmed<trim_end>>, kPure);

constexpr Member kStatics[] = {
    method("fromCharCode", 1, from_char_code, kPure),
    method("fromCodePoint", 1, from_code_point, kPure),
    method("raw", 1, raw, kReads),
};

constexpr Member kMethods[] = {
    object("constructor", kString),
    method("at", 1, on_text<at>, kPure),
    method("charAt", 1, on_text<char_at>, kPure),
    method("charCodeAt", 1, on_text<char_code_at>, kPure),
    method("codePointAt", 1, on_text<point_at>, kPure),
    method("concat", 1, concat, kReads),
    method("endsWith", 1, string_ends_with, kPure),
    method("includes", 1, string_includes, kPure),
    method("indexOf", 1, string_index_of, kPure),
    method("isWellFormed", 0, on_text<test_well_formed>, kPure),
    method("lastIndexOf", 1, string_last_index_of, kPure),
    method("localeCompare", 1, on_text<locale_compare>, kPure),
    method("match", 1, string_match, kPure),
    method("matchAll", 1, string_match_all, kPure),
    method("normalize", 0, on_text<normal_form>, kPure),
    method("padEnd", 1, on_text<pad<false>>, kPure),
    method("padStart", 1, on_text<pad<true>>, kPure),
    method("repeat", 1, on_text<repeat>, kPure),
    method("replace", 2, string_replace, kReads),
    method("replaceAll", 2, string_replace_all, kReads),
    method("search", 1, string_search, kPure),
    method("slice", 2, part_of_text<slice>, kPure),
    method("split", 2, string_split, kPure),
    method("substr", 2, part_of_text<substr>, kPure),
    method("substring", 2, part_of_text<substring>, kPure),
    method("startsWith", 1, string_starts_with, kPure),
    method("toString", 0, value_of, kReads),
    method("toWellFormed", 0, on_text<to_well_formed>, kPure),
    method("trim", 0, part_of_text<trimmed<trim>>, kPure),
    object("trimStart", kTrimStart),
    object("trimLeft", kTrimStart),
    object("trimEnd", kTrimEnd),
    object("trimRight", kTrimEnd),
    method("toLocaleLowerCase", 0, on_text<change_case<to_lower_case, true>>, kPure),
    method("toLocaleUpperCase", 0, on_text<change_case<to_upper_case, true>>, kPure),
    method("toLowerCase", 0, on_text<change_case<to_lower_case>>, kPure),
    method("toUpperCase", 0, on_text<change_case<to_upper_case>>, kPure),
    method("valueOf", 0, value_of, kReads),
    method("@@iterator", 0, iterate, kPure),
};

}  // namespace

constinit const Builtin kStringPrototype{.path = "String.prototype", .members = kMethods, .make = make_prototype};
constinit const Builtin kString{.path = "String",
                                .members = kStatics,
                                .code = construct,
                                .length = 1,
                                .traits = kReads,
                                .prototype = &kStringPrototype};

}  // namespace tickorder::js
