#include "model/js/builtins/regexp.h"

#include <fmt/core.h>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/digits.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/regexp_protocol.h"
#include "model/js/property_cache.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

/// The property of each of kRegExpFlags.
constexpr std::string_view kFlagNames[] = {"hasIndices", "global",  "ignoreCase",  "multiline",
                                           "dotAll",     "unicode", "unicodeSets", "sticky"};

Result<String*> text_or_empty(Vm& vm, Value value) {
  return value.is_undefined() ? vm.string(u"") : to_string(vm, value);
}

Result<Value> construct(Vm& vm, const Call& call) {
  Value source = call[0];
  Value flags = call[1];
  bool is_pattern = TRY(is_regexp(vm, source));
  if (!call.new_target && is_pattern && flags.is_undefined() &&
      TRY(get(vm, source, "constructor"_key)) == call.callee) {
    return source;
  }
  if (auto* other = as<RegExpObject>(source)) {
    source = other->source();
    if (flags.is_undefined()) flags = other->flags();
  } else if (is_pattern) {
    source = TRY(get(vm, call[0], "source"_key));
    if (flags.is_undefined()) flags = TRY(get(vm, call[0], "flags"_key));
  }
  auto* self = vm.make<RegExpObject>(vm, TRY(prototype_for(vm, call.new_target, kRegExpPrototype)));
  String* source_text = TRY(text_or_empty(vm, source));
  TRY(self->initialize(vm, source_text, TRY(text_or_empty(vm, flags))));
  return self;
}

std::u16string escape_character(char32_t point, bool is_first) {
  auto is_among = [&](Text set) { return point < 0x80 && set.find(point) != Text::npos; };
  if (is_among(u"^$\\.*+?()[]{}|/")) return {u'\\', static_cast<char16_t>(point)};
  if (is_among(u"\t\n\v\f\r")) return {u'\\', u"tnvfr"[point - u'\t']};
  bool needs_code = (is_first && digit_value(point) < 36) || is_among(u",-=<>#&!%:;@~'`\"") || is_surrogate(point) ||
                    (point <= 0xFFFF && is_whitespace(point));
  auto number = static_cast<unsigned>(point);
  if (needs_code) return to_utf16(point <= 0xFF ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number));
  std::u16string itself;
  append_code_point(itself, point);
  return itself;
}

Result<Value> escape(Vm& vm, const Call& call) {
  if (!call[0].is_string()) return vm.type_error("input argument must be a string");
  Text text = call[0].as_string()->view();
  vm.spend(16 * text.size());
  std::u16string escaped;
  for (size_t at = 0; at < text.size();) escaped += escape_character(take_code_point(text, at), escaped.empty());
  return vm.string(escaped);
}

template <size_t Group>
Result<Value> last_group(Vm& vm, const Call&) {
  return last_match_group(vm, Group);
}

template <char16_t Flag>
Result<Value> get_flag(Vm& vm, const Call& call) {
  if (call.self == vm.builtin(kRegExpPrototype)) return Value();
  return Value::boolean(TRY(self_as<RegExpObject>(vm, call))->has_flag(Flag));
}

template <char16_t Flag>
constexpr Member flag() {
  return accessor(kFlagNames[kRegExpFlags.find(Flag)], get_flag<Flag>);
}

/// Appends the flag's letter if the object's property for it is true.
template <size_t Index>
Result<> read_flag(Vm& vm, Object* object, std::u16string& flags) {
  constexpr char16_t kFlag = kRegExpFlags[Index];
  static const Key key = Key::named(kFlagNames[Index]);
  static constinit ReadCache cache;
  auto* regexp = as<RegExpObject>(object);
  const Value* found = regexp ? cache.find(vm, object, key) : nullptr;
  bool is_original = found && found->is_internal() && is_native(Accessor::in(*found)->getter, get_flag<kFlag>);
  if (is_original ? regexp->has_flag(kFlag) : to_boolean(vm, TRY(object->get(vm, key)))) flags += kFlag;
  if constexpr (Index + 1 < kRegExpFlags.size()) return read_flag<Index + 1>(vm, object, flags);
  return {};
}

Result<Value> get_flags(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return incompatible_receiver(vm, call);
  std::u16string flags;
  TRY(read_flag<0>(vm, call.self.as_object(), flags));
  return vm.string(flags);
}

Result<Value> get_source(Vm& vm, const Call& call) {
  if (call.self == vm.builtin(kRegExpPrototype)) return vm.string(u"(?:)");
  return vm.string(TRY(self_as<RegExpObject>(vm, call))->escaped_source());
}

Result<Value> regexp_to_string(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return incompatible_receiver(vm, call);
  std::u16string text;
  for (Key part : {"source"_key, "flags"_key})
    text.append(u"/").append(TRY(to_string(vm, TRY(get(vm, call.self, part))))->view());
  return vm.string(text);
}

constexpr Member kStatics[] = {
    accessor("lastMatch", last_group<0>), accessor("$&", last_group<0>), accessor("$1", last_group<1>),
    accessor("$2", last_group<2>),        accessor("$3", last_group<3>), accessor("$4", last_group<4>),
    accessor("$5", last_group<5>),        accessor("$6", last_group<6>), accessor("$7", last_group<7>),
    accessor("$8", last_group<8>),        accessor("$9", last_group<9>), method("escape", 1, escape, kPure),
    accessor("@@species", return_self),
};

constexpr Member kMethods[] = {
    object("constructor", kRegExp),
    object("exec", kRegExpExec),
    flag<u's'>(),
    accessor("flags", get_flags),
    flag<u'g'>(),
    flag<u'd'>(),
    flag<u'i'>(),
    flag<u'm'>(),
    accessor("source", get_source),
    flag<u'y'>(),
    flag<u'u'>(),
    flag<u'v'>(),
    method("toString", 0, regexp_to_string, kPure),
    method("test", 1, regexp_test),
    method("@@match", 1, regexp_match),
    method("@@matchAll", 1, regexp_match_all, kPure),
    method("@@replace", 2, regexp_replace, kTakesUnknowns),
    method("@@search", 1, regexp_search),
    method("@@split", 2, regexp_split),
};

}  // namespace

constinit const Builtin kRegExpPrototype{.path = "RegExp.prototype", .members = kMethods};
constinit const Builtin kRegExp{.path = "RegExp",
                                .members = kStatics,
                                .code = construct,
                                .length = 2,
                                .traits = kPure,
                                .prototype = &kRegExpPrototype};

}  // namespace tickorder::js
