#include "model/js/builtins/string_search.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/js/builtins/digits.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/regexp.h"
#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

bool occurs_at(Vm& vm, Text text, Text wanted, size_t at) {
  Text part = text.substr(at, wanted.size());
  size_t same = std::mismatch(part.begin(), part.end(), wanted.begin()).first - part.begin();
  spend_on_scan(vm, same);
  return same == wanted.size();
}

/// As Text::find, but paying for the search, whose worst case is quadratic.
size_t find_text(Vm& vm, Text text, Text wanted, size_t from) {
  if (wanted.empty()) return from <= text.size() ? from : Text::npos;
  for (; from < text.size(); ++from) {
    size_t at = text.find(wanted[0], from);
    spend_on_scan(vm, std::min(at, text.size()) - from + 4);
    if (at == Text::npos || occurs_at(vm, text, wanted, at)) return at;
    from = at;
  }
  return Text::npos;
}

Value position_value(size_t position) { return position == Text::npos ? Value::integer(-1) : index_value(position); }

Result<Text> to_searched_text(Vm& vm, const Call& call) {
  if (!TRY(is_regexp(vm, call[0]))) return TRY(to_string(vm, call[0]))->view();
  return vm.type_error(
      fmt::format("First argument to String.prototype.{} must not be a regular expression", method_name(call)));
}

/// The pattern's own method for this operation, or undefined.
Result<Value> pattern_method(Vm& vm, const Call& call, Key key) {
  TRY(require_receiver(vm, call, "String"));
  return call[0].is_object() ? get_method(vm, call[0], key) : Value();
}

Result<> require_global(Vm& vm, const Call& call) {
  TRY(require_receiver(vm, call, "String"));
  if (!TRY(is_regexp(vm, call[0]))) return {};
  Value flags = TRY(get(vm, call[0], "flags"_key));
  if (flags.is_nullish())
    return vm.type_error(
        "The .flags property of the argument to String.prototype.matchAll cannot be null or undefined");
  if (TRY(to_string(vm, flags))->view().find(u'g') != Text::npos || vm.has(differences::kMatchAllTakesAnyRegExp))
    return {};
  return vm.type_error(fmt::format("String.prototype.{} called with a non-global RegExp argument", method_name(call)));
}

Result<Value> through_regexp(Vm& vm, const Call& call, Key key, Text flags = {}) {
  Value method = TRY(pattern_method(vm, call, key));
  if (!method.is_undefined()) return vm.call(method, call[0], {call.self});
  String* subject = TRY(to_string(vm, call.self));
  String* source = call[0].is_undefined() ? vm.string(u"") : TRY(to_string(vm, call[0]));
  return invoke(vm, TRY(RegExpObject::create(vm, source, vm.string(flags))), key, {subject});
}

Result<Value> replace(Vm& vm, const Call& call, bool all) {
  Value method = TRY(pattern_method(vm, call, "@@replace"_key));
  if (!method.is_undefined()) return vm.call(method, call[0], {call.self, call[1]});
  String* subject = TRY(to_string(vm, call.self));
  String* wanted = TRY(to_string(vm, call[0]));
  Value replacement = TRY(to_replacement(vm, call[1]));
  Text text = subject->view();
  TextBuilder out(vm);
  Replaced match{subject, find_text(vm, text, wanted->view(), 0), {wanted}};
  size_t copied = 0;
  while (match.position != Text::npos) {
    out.append(text.substr(copied, match.position - copied));
    TRY(append_replacement(vm, out, replacement, match));
    copied = match.position + wanted->length();
    match.position = all ? find_text(vm, text, wanted->view(), std::max(copied, match.position + 1)) : Text::npos;
  }
  out.append(text.substr(copied));
  return out.finish();
}

/// Appends the capture that `$` and the digits at the start of `form` name. Returns how many digits that took.
size_t append_capture(TextBuilder& out, Text form, const Values& parts) {
  size_t digits = count_digits(form.substr(0, 2), 10);
  size_t index = digit_value(form[0]);
  if (digits == 2 && index * 10 + digit_value(form[1]) < parts.size()) {
    index = index * 10 + digit_value(form[1]);
  } else {
    digits = 1;
  }
  if (index == 0 || index >= parts.size()) return 0;
  if (parts[index].is_string()) out.append(parts[index].as_string()->view());
  return digits;
}

/// Appends what `$` and the start of `form` stand for. Returns how much of `form` that took, or 0 if it is no form.
Result<size_t> append_form(Vm& vm, TextBuilder& out, Text form, const Replaced& match) {
  Text subject = match.subject->view();
  Text whole = match.parts[0].as_string()->view();
  switch (form.empty() ? 0 : form[0]) {
    case u'$': out.append(u'$'); return 1;
    case u'&': out.append(whole); return 1;
    case u'`': out.append(subject.substr(0, match.position)); return 1;
    case u'\'': out.append(subject.substr(std::min(match.position + whole.size(), subject.size()))); return 1;
    case u'<': {
      size_t end = match.groups.is_undefined() ? Text::npos : find_text(vm, form, u">", 0);
      if (end == Text::npos) return 0;
      Value capture = TRY(get(vm, match.groups, Key::from(form.substr(1, end - 1))));
      if (!capture.is_undefined()) TRY(out.append_value(capture));
      return end + 1;
    }
    default: return count_digits(form.substr(0, 1), 10) > 0 ? append_capture(out, form, match.parts) : 0;
  }
}

}  // namespace

Result<String*> self_string(Vm& vm, const Call& call) {
  if (call.self.is_string()) return call.self.as_string();
  TRY(require_receiver(vm, call, "String"));
  return to_string(vm, call.self);
}

Result<Value> to_replacement(Vm& vm, Value value) {
  if (is_callable(value)) return value;
  // A number has no `$` in it, so it can stay unknown.
  if (type_of(value) == "number") return to_text(vm, value);
  return TRY(to_string(vm, value));
}

Result<> append_replacement(Vm& vm, TextBuilder& out, Value replacement, const Replaced& match) {
  vm.spend(4);
  if (replacement.is_unknown()) return out.append_value(replacement);
  if (replacement.is_object()) {
    Values arguments = match.parts;
    arguments.insert(arguments.end(), {index_value(match.position), match.subject});
    if (!match.groups.is_undefined()) arguments.push_back(match.groups);
    return out.append_value(TRY(vm.call(replacement, {}, arguments)));
  }
  Text rest = replacement.as_string()->view();
  for (size_t dollar = 0; (dollar = find_text(vm, rest, u"$", 0)) != Text::npos;) {
    out.append(rest.substr(0, dollar));
    size_t taken = TRY(append_form(vm, out, rest.substr(dollar + 1), match));
    if (taken == 0) out.append(u'$');
    rest.remove_prefix(dollar + 1 + taken);
  }
  out.append(rest);
  return {};
}

Result<uint32_t> to_split_limit(Vm& vm, Value value) {
  return value.is_undefined() ? UINT32_MAX : static_cast<uint32_t>(TRY(to_int32(vm, value)));
}

Result<Value> string_index_of(Vm& vm, const Call& call) {
  Text text = TRY(self_string(vm, call))->view();
  Text wanted = TRY(to_string(vm, call[0]))->view();
  return position_value(find_text(vm, text, wanted, TRY(to_position(vm, call[1], text.size(), 0))));
}

Result<Value> string_last_index_of(Vm& vm, const Call& call) {
  Text text = TRY(self_string(vm, call))->view();
  Text wanted = TRY(to_string(vm, call[0]))->view();
  double from = TRY(to_number(vm, call[1]));
  size_t at = std::isnan(from) ? text.size() : TRY(to_position(vm, Value::real(from), text.size(), 0));
  for (; at != Text::npos && !occurs_at(vm, text, wanted, at); --at) vm.spend(1);
  return position_value(at);
}

Result<Value> string_includes(Vm& vm, const Call& call) {
  Text text = TRY(self_string(vm, call))->view();
  Text wanted = TRY(to_searched_text(vm, call));
  return Value::boolean(find_text(vm, text, wanted, TRY(to_position(vm, call[1], text.size(), 0))) != Text::npos);
}

Result<Value> string_starts_with(Vm& vm, const Call& call) {
  Text text = TRY(self_string(vm, call))->view();
  Text wanted = TRY(to_searched_text(vm, call));
  return Value::boolean(occurs_at(vm, text, wanted, TRY(to_position(vm, call[1], text.size(), 0))));
}

Result<Value> string_ends_with(Vm& vm, const Call& call) {
  Text text = TRY(self_string(vm, call))->view();
  Text wanted = TRY(to_searched_text(vm, call));
  size_t end = TRY(to_position(vm, call[1], text.size(), text.size()));
  return Value::boolean(end >= wanted.size() && occurs_at(vm, text, wanted, end - wanted.size()));
}

Result<Value> string_match(Vm& vm, const Call& call) { return through_regexp(vm, call, "@@match"_key); }

Result<Value> string_search(Vm& vm, const Call& call) { return through_regexp(vm, call, "@@search"_key); }

Result<Value> string_match_all(Vm& vm, const Call& call) {
  TRY(require_global(vm, call));
  return through_regexp(vm, call, "@@matchAll"_key, u"g");
}

Result<Value> string_replace(Vm& vm, const Call& call) { return replace(vm, call, false); }

Result<Value> string_replace_all(Vm& vm, const Call& call) {
  TRY(require_global(vm, call));
  return replace(vm, call, true);
}

Result<Value> string_split(Vm& vm, const Call& call) {
  Value method = TRY(pattern_method(vm, call, "@@split"_key));
  if (!method.is_undefined()) return vm.call(method, call[0], {call.self, call[1]});
  String* subject = TRY(to_string(vm, call.self));
  uint32_t limit = TRY(to_split_limit(vm, call[1]));
  Text separator = TRY(to_string(vm, call[0]))->view();
  if (call[0].is_undefined() && limit > 0) return vm.array({subject});
  Text text = subject->view();
  Array* pieces = vm.array();
  for (size_t start = 0; pieces->length() < limit && start + (separator.empty() ? 1 : 0) <= text.size();) {
    size_t end = separator.empty() ? start + 1 : std::min(find_text(vm, text, separator, start), text.size());
    vm.spend(4);
    pieces->push(vm, vm.string(text.substr(start, end - start)));
    start = end + separator.size();
  }
  return pieces;
}

}  // namespace tickorder::js
