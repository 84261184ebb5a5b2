#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/regexp.h"
#include "model/js/builtins/regexp_matcher.h"
#include "model/js/builtins/sizes.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

Value captured_text(Vm& vm, String* subject, Capture capture) {
  if (!capture.is_set()) return {};
  return vm.substring(subject, subject->view().substr(capture.begin, capture.end - capture.begin));
}

/// The state behind RegExp.$1. It is a built-in only so that each run has one.
struct LastMatch final : Object {
  using Object::Object;

  static LastMatch& of(Vm& vm) {
    static constinit const Builtin kTable{.path = "%LastMatch%", .make = [](Vm& vm, Object* inherits) -> Object* {
                                            return vm.make<LastMatch>(inherits);
                                          }};
    return *static_cast<LastMatch*>(vm.builtin(kTable));
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(subject);
    tracer.scalar(doubt.size());
    for (Capture capture : captures) tracer.scalar(capture.begin << 32 ^ capture.end);
  }
  bool traces_all_state() const override { return true; }

  String* subject = nullptr;
  std::vector<Capture> captures;
  std::string_view doubt;
};

bool are_valid_flags(Vm& vm, Text flags) {
  if (flags.find_first_not_of(kRegExpFlags) != Text::npos) return false;
  auto count = [&](char16_t flag) { return std::count(flags.begin(), flags.end(), flag); };
  if (std::any_of(kRegExpFlags.begin(), kRegExpFlags.end(), [&](char16_t flag) { return count(flag) > 1; }))
    return false;
  if (count(u'd') > 0 && !vm.has(differences::kRegExpIndices)) return false;
  return count(u'v') == 0 || (count(u'u') == 0 && vm.has(differences::kRegExpSets));
}

std::u16string in_usual_order(Text flags) {
  std::u16string sorted(flags);
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

Thrown invalid_pattern(Vm& vm, String* source, String* flags, std::string_view problem) {
  // The runtimes that have the `v` flag are those that show the flags here.
  bool shows_flags = flags->length() > 0 && vm.has(differences::kRegExpSets);
  std::string shown = shows_flags ? to_utf8(in_usual_order(flags->view())) : "";
  return vm.raise(kSyntaxError, fmt::format("Invalid regular expression: /{}/{}: {}", source->utf8(), shown, problem));
}

constexpr Text kLineEnds = u"\n\r\u2028\u2029";

}  // namespace

Result<RegExpObject*> RegExpObject::create(Vm& vm, String* source, String* flags) {
  auto* regexp = vm.make<RegExpObject>(vm, vm.builtin(kRegExpPrototype));
  TRY(regexp->initialize(vm, source, flags));
  return regexp;
}

RegExpObject::RegExpObject(Vm& vm, Object* prototype) : Object(prototype) {
  put(vm, "lastIndex"_key, Value::integer(0), kWritable);
}

Result<> RegExpObject::initialize(Vm& vm, String* source, String* flags) {
  if (!are_valid_flags(vm, flags->view())) {
    return vm.raise(kSyntaxError, fmt::format("Invalid flags supplied to RegExp constructor '{}'", flags->utf8()));
  }
  try {
    m_matcher = RegExpMatcher::find(vm, source->view(), flags->view());
  } catch (const PatternFault& fault) {
    if (!fault.is_syntax_error) refuse_pattern(vm, fault.message);
    return invalid_pattern(vm, source, flags, fault.message);
  }
  std::string_view older_error = m_matcher->translation().older_error;
  if (!older_error.empty() && !vm.has(differences::kRegExpModifiers))
    return invalid_pattern(vm, source, flags, older_error);
  m_source = source;
  m_keeps_line_ends =
      source->view().find_first_of(kLineEnds) != Text::npos && vm.has(differences::kRegExpKeepsLineEnds);
  m_flags = flags;
  return {};
}

std::u16string RegExpObject::escaped_source() const {
  constexpr Text kSpellings[] = {u"n", u"r", u"u2028", u"u2029"};
  std::u16string escaped;
  bool in_class = false;
  bool after_backslash = false;
  for (char16_t unit : m_source->view()) {
    size_t line_end = m_keeps_line_ends ? Text::npos : kLineEnds.find(unit);
    if (!after_backslash) {
      if (line_end != Text::npos || (unit == u'/' && !in_class)) escaped += u'\\';
      in_class = unit == u'[' || (in_class && unit != u']');
    }
    escaped += line_end == Text::npos ? Text(&unit, 1) : kSpellings[line_end];
    after_backslash = !after_backslash && unit == u'\\';
  }
  return escaped.empty() ? u"(?:)" : escaped;
}

std::u16string RegExpObject::literal() const {
  return u'/' + escaped_source() + u'/' + in_usual_order(m_flags->view());
}

void RegExpObject::refuse_if_in_doubt(Vm& vm) const {
  if (!m_matcher->translation().doubt.empty()) refuse_pattern(vm, m_matcher->translation().doubt);
}

std::vector<Capture> RegExpObject::search(Vm& vm, String* subject, size_t from) {
  Text text = subject->view();
  if (from > text.size()) return {};
  if (subject != m_checked_subject) m_matcher->check_subject(vm, text);
  m_checked_subject = subject;
  if (m_matcher->translation().is_unicode && from < text.size() && is_trail_surrogate(text[from])) --from;
  std::vector<Capture> captures = m_matcher->match(vm, text, from, has_flag(u'y'));
  if (captures.empty()) return captures;
  LastMatch& last = LastMatch::of(vm);
  last.subject = subject;
  last.captures = captures;
  last.doubt = m_matcher->translation().doubt;
  return captures;
}

Result<std::vector<Capture>> RegExpObject::match(Vm& vm, String* subject) {
  uint64_t from = TRY(to_length(vm, TRY(get(vm, "lastIndex"_key))));
  if (!has_flag(u'g') && !has_flag(u'y')) return search(vm, subject, 0);
  std::vector<Capture> captures = search(vm, subject, from);
  if (!captures.empty()) refuse_if_in_doubt(vm);
  TRY(set(vm, "lastIndex"_key, index_value(captures.empty() ? 0 : captures[0].end)));
  return captures;
}

Values RegExpObject::captured_texts(Vm& vm, String* subject, const std::vector<Capture>& captures) const {
  refuse_if_in_doubt(vm);
  Values parts(captures.size());
  for (size_t i = 0; i < parts.size(); ++i) parts[i] = captured_text(vm, subject, captures[i]);
  return parts;
}

Result<bool> RegExpObject::test(Vm& vm, String* subject) { return !TRY(match(vm, subject)).empty(); }

Value RegExpObject::named_groups(Vm& vm, const Values& parts) const {
  const Translation& pattern = m_matcher->translation();
  if (!pattern.has_named_groups) return {};
  Object* groups = vm.object(nullptr);
  for (size_t i = 1; i < parts.size(); ++i) {
    if (pattern.group_names[i - 1].empty()) continue;
    Key name = Key::from(pattern.group_names[i - 1]);
    if (!parts[i].is_undefined() || !groups->find_own(vm, name)) groups->put(vm, name, parts[i]);
  }
  return groups;
}

Result<Value> RegExpObject::exec(Vm& vm, String* subject) {
  std::vector<Capture> captures = TRY(match(vm, subject));
  if (captures.empty()) return Value::null();
  Values parts = captured_texts(vm, subject, captures);
  Array* result = vm.array(parts);
  result->put(vm, "index"_key, index_value(captures[0].begin));
  result->put(vm, "input"_key, subject);
  result->put(vm, "groups"_key, named_groups(vm, parts));
  if (!has_flag(u'd')) return result;

  for (size_t i = 0; i < parts.size(); ++i) {
    if (captures[i].is_set()) parts[i] = vm.array({index_value(captures[i].begin), index_value(captures[i].end)});
  }
  Array* indices = vm.array(parts);
  indices->put(vm, "groups"_key, named_groups(vm, parts));
  result->put(vm, "indices"_key, indices);
  return result;
}

void RegExpObject::trace(Tracer& tracer) const {
  Object::trace(tracer);
  for (const String* text : {m_source, m_flags, m_checked_subject}) tracer.visit(text);
}

Result<bool> is_regexp(Vm& vm, Value value) {
  if (!value.is_object()) return false;
  Value flag = TRY(get(vm, value, "@@match"_key));
  return flag.is_undefined() ? as<RegExpObject>(value) != nullptr : to_boolean(vm, flag);
}

void forget_last_match(Vm& vm) { LastMatch::of(vm).doubt = "unknown text as its last subject"; }

Value last_match_group(Vm& vm, size_t group) {
  const LastMatch& last = LastMatch::of(vm);
  if (!last.doubt.empty()) refuse_pattern(vm, last.doubt);
  bool is_set = group < last.captures.size() && last.captures[group].is_set();
  return is_set ? captured_text(vm, last.subject, last.captures[group]) : vm.string(u"");
}

}  // namespace tickorder::js
