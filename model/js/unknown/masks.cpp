#include "model/js/unknown/masks.h"

#include <algorithm>

#include "model/js/builtins/regexp.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown.h"

/// The real method runs twice, with other digits each time. Where the results differ, there is a digit.
namespace tickorder::js {
namespace {

using Text = std::u16string_view;

constexpr Text kDigits = u"0123456789";

/// Whether the only digits in it are those of `[0-9]` and of counts such as `\d{2}`.
bool treats_digits_alike(Text pattern) {
  constexpr Text kAnyDigit = u"[0-9]";
  while (!pattern.empty()) {
    if (kDigits.find(pattern.front()) != Text::npos || pattern.starts_with(u"\\k")) return false;
    size_t size = pattern.starts_with(kAnyDigit) ? kAnyDigit.size() : pattern.starts_with(u'\\') ? 2 : 1;
    Text atom = pattern.substr(0, size);
    if (atom.size() == 2 && kDigits.find(atom[1]) != Text::npos) return false;
    pattern.remove_prefix(atom.size());
    if ((atom == kAnyDigit || atom == u"\\d") && pattern.starts_with(u'{')) {
      pattern.remove_prefix(std::min(pattern.find_first_not_of(u"{0123456789,"), pattern.size()));
    }
  }
  return true;
}

/// Only the first argument is ever looked for in the text.
bool is_blind_to_digits(Vm& vm, Value argument, bool is_first) {
  if (RegExpObject* pattern = as_plain_regexp(vm, argument)) {
    return is_first && !pattern->has_flag(u'd') && treats_digits_alike(pattern->source()->view());
  }
  if (!argument.is_string()) return argument.is_number() || argument.is_undefined();
  return argument.as_string()->view().find_first_of(is_first ? u"0123456789#~\n" : u"#~\n") == Text::npos;
}

Value text_with_mask(Vm& vm, std::string text, std::string_view other, const std::string& label) {
  size_t first = std::string::npos;
  size_t end = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == other[at]) continue;
    text[at] = '#';
    first = std::min(first, at);
    end = at + 1;
  }
  if (end == 0) return vm.string(text);
  Hole hole{.kind = Hole::Kind::Line, .label = label, .mask = text.substr(first, end - first)};
  return from_symbolic_text(vm, text.replace(first, end - first, encode(hole)));
}

/// `result` and `other` have the same shape: a string, or the array of a split or of a match with its groups.
Result<Value> with_masks(Vm& vm, Value result, Value other, const std::string& label) {
  if (result.is_string()) return text_with_mask(vm, result.as_string()->utf8(), other.as_string()->utf8(), label);
  if (!result.is_object()) return result;
  for (Key key : TRY(result.as_object()->own_keys(vm))) {
    Value part = TRY(get(vm, result, key));
    if (!part.is_string() && !part.is_object()) continue;
    Value masked = TRY(with_masks(vm, part, TRY(get(vm, other, key)), label));
    TRY(result.as_object()->define_own_property(vm, key, PropertyDescriptor::data(masked)));
  }
  return result;
}

}  // namespace

RegExpObject* as_plain_regexp(Vm& vm, Value value) {
  auto* pattern = as<RegExpObject>(value);
  return pattern && pattern->prototype() == vm.builtin(kRegExpPrototype) && !pattern->has_flag(u'y') ? pattern
                                                                                                     : nullptr;
}

Result<Value> call_on_mask(Vm& vm, Value method, std::span<const TextPiece> pieces, Arguments arguments) {
  if (pieces.size() != 2) return Value::empty();
  const Hole& hole = *pieces.front().hole;
  if (hole.mask.empty() || hole.mask.find('~') != std::string::npos) return Value::empty();
  // These methods look for a number as they do for its text.
  std::string_view name = as<NativeFunction>(method)->name();
  bool searches =
      !name.starts_with("sub") && !name.starts_with("pad") && name != "slice" && name != "at" && name != "charAt";
  if (searches && !arguments.empty() && arguments[0].is_number()) return Value::empty();
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!is_blind_to_digits(vm, arguments[i], i == 0)) return Value::empty();
  }
  auto call_with = [&](char digit) {
    std::string filled = hole.mask;
    std::ranges::replace(filled, '#', digit);
    return vm.call(method, vm.string(std::string(pieces[0].known) + filled + std::string(pieces[1].known)), arguments);
  };
  Value result = TRY(call_with('1'));
  Value other = TRY(call_with('2'));
  if (!arguments.empty() && as<RegExpObject>(arguments[0])) forget_last_match(vm);
  return with_masks(vm, result, other, hole.label);
}

}  // namespace tickorder::js
