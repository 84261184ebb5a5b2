#include "model/js/builtins/regexp_protocol.h"

#include <algorithm>

#include "model/js/builtins/array_iterator.h"
#include "model/js/builtins/code_points.h"
#include "model/js/builtins/elements.h"
#include "model/js/builtins/regexp.h"
#include "model/js/builtins/regexp_matcher.h"
#include "model/js/builtins/string_search.h"
#include "model/js/property_cache.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

/// An object that is matched against one subject.
struct Matching {
  Object* regexp;
  String* subject;
  bool is_global = false;
  bool is_unicode = false;

  static Result<Matching> of(Vm& vm, const Call& call) {
    if (!call.self.is_object()) return incompatible_receiver(vm, call);
    return Matching{call.self.as_object(), TRY(to_string(vm, call[0]))};
  }

  Result<String*> read_flags(Vm& vm) {
    String* flags = TRY(to_string(vm, TRY(regexp->get(vm, "flags"_key))));
    is_global = flags->view().find(u'g') != Text::npos;
    is_unicode = flags->view().find_first_of(u"uv") != Text::npos;
    return flags;
  }

  Result<Value> last_index(Vm& vm) const { return regexp->get(vm, "lastIndex"_key); }
  Result<> set_last_index(Vm& vm, uint64_t index) const { return regexp->set(vm, "lastIndex"_key, index_value(index)); }

  /// AdvanceStringIndex.
  uint64_t after(uint64_t index) const {
    return index + (is_unicode && index < subject->length() ? units_in(code_point_at(subject->view(), index)) : 1);
  }

  /// The object, if nobody can tell whether its matches are found through `exec`, one position at a time.
  RegExpObject* plain(Vm& vm) const {
    static constinit ReadCache cache;
    auto* original = as<RegExpObject>(regexp);
    const Value* method = original ? cache.find(vm, regexp, "exec"_key) : nullptr;
    return method && *method == vm.builtin(kRegExpExec) ? original : nullptr;
  }

  /// The same, if it is global and read_flags() was told the truth.
  RegExpObject* plain_global(Vm& vm) const {
    RegExpObject* pattern = is_global ? plain(vm) : nullptr;
    bool agrees =
        pattern && pattern->has_flag(u'g') && is_unicode == (pattern->has_flag(u'u') || pattern->has_flag(u'v'));
    return agrees ? pattern : nullptr;
  }

  /// Every match of a plain global pattern whose lastIndex is 0, as it is again afterwards.
  template <class Body>
  Result<> for_each_match(Vm& vm, RegExpObject* pattern, const Body& body) const {
    for (size_t from = 0;;) {
      std::vector<Capture> captures = pattern->search(vm, subject, from);
      if (captures.empty()) return {};
      TRY(body(captures[0].begin, pattern->captured_texts(vm, subject, captures)));
      from = captures[0].end == captures[0].begin ? after(captures[0].end) : captures[0].end;
    }
  }

  /// RegExpExec.
  Result<Value> exec(Vm& vm) const { return exec_with(vm, TRY(regexp->get(vm, "exec"_key))); }

  Result<Value> exec_with(Vm& vm, Value method) const {
    Value result = TRY(vm.call(is_callable(method) ? method : vm.builtin(kRegExpExec), regexp, {subject}));
    if (result.is_object() || result.is_null()) return result;
    return vm.type_error(describe(vm, result) + " is not an object or null");
  }

  /// The text of a global match. After an empty one, lastIndex moves on.
  Result<String*> pass(Vm& vm, Value result) const {
    String* matched = TRY(to_string(vm, TRY(get(vm, result, Key::index(0)))));
    if (matched->length() == 0) TRY(set_last_index(vm, after(TRY(to_length(vm, TRY(last_index(vm)))))));
    return matched;
  }
};

Result<Value> exec(Vm& vm, const Call& call) {
  RegExpObject* self = TRY(self_as<RegExpObject>(vm, call));
  return self->exec(vm, TRY(to_string(vm, call[0])));
}

extern const Builtin kMatchIteratorPrototype;

class MatchIterator final : public NativeIterator {
 public:
  MatchIterator(Vm& vm, Matching matching)
      : NativeIterator(vm.builtin(kMatchIteratorPrototype)), m_matching(matching) {}

  Result<Value> step(Vm& vm) override {
    if (m_done) return Value::empty();
    Value result = TRY(m_matching.exec(vm));
    m_done = result.is_null() || !m_matching.is_global;
    if (!m_done) TRY(m_matching.pass(vm, result));
    return result.is_null() ? Value::empty() : result;
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_matching.regexp);
    tracer.visit(m_matching.subject);
    for (bool flag : {m_matching.is_global, m_matching.is_unicode, m_done}) tracer.scalar(flag);
  }
  bool traces_all_state() const override { return true; }

 private:
  NativeCode next_code() const override { return next_of<MatchIterator>; }

  Matching m_matching;
  bool m_done = false;
};

constexpr Member kIteratorMethods[] = {method("next", 0, next_of<MatchIterator>),
                                       to_string_tag("RegExp String Iterator")};
constinit const Builtin kMatchIteratorPrototype{
    .path = "%RegExpStringIterator%.prototype", .inherits = &kIteratorPrototype, .members = kIteratorMethods};

Result<Replaced> read_match(Vm& vm, String* subject, Value result, bool has_template) {
  Elements items = TRY(Elements::of(vm, result));
  Replaced match{subject, 0, {TRY(to_string(vm, TRY(items.get(0))))}};
  match.position = TRY(to_position(vm, TRY(get(vm, result, "index"_key)), subject->length(), 0));
  check_list_length(vm, items.length());
  for (uint64_t i = 1; i < items.length(); ++i) {
    Value capture = TRY(items.get(i));
    match.parts.push_back(capture.is_undefined() ? capture : TRY(to_string(vm, capture)));
  }
  match.groups = TRY(get(vm, result, "groups"_key));
  if (has_template && !match.groups.is_undefined()) match.groups = TRY(to_object(vm, match.groups));
  return match;
}

/// Replaces every match of a plain global pattern. All are found before any callback runs.
Result<Value> replace_all(Vm& vm, const Matching& matching, RegExpObject* pattern, Value replacement) {
  Text text = matching.subject->view();
  TextBuilder out(vm);
  size_t copied = 0;
  auto replace = [&](const Replaced& match) {
    out.append(text.substr(copied, match.position - copied));
    copied = match.position + match.parts[0].as_string()->length();
    return append_replacement(vm, out, replacement, match);
  };
  std::vector<Replaced> waiting;
  TRY(matching.for_each_match(vm, pattern, [&](size_t position, Values parts) -> Result<> {
    Value groups = pattern->named_groups(vm, parts);
    Replaced match{matching.subject, position, std::move(parts), groups};
    if (!replacement.is_object()) return replace(match);
    vm.account(3 * sizeof match + match.parts.size() * sizeof(Value));
    waiting.push_back(std::move(match));
    return {};
  }));
  for (const Replaced& match : waiting) TRY(replace(match));
  out.append(text.substr(copied));
  return out.finish();
}

/// Splits by searching, where the specification tries a sticky copy of the pattern at each position.
Array* split_by_search(Vm& vm, const Matching& matching, RegExpObject* pattern, uint32_t limit) {
  Text text = matching.subject->view();
  Array* pieces = vm.array();
  size_t start = 0;
  for (size_t at = 0; at < text.size() && pieces->length() < limit;) {
    std::vector<Capture> captures = pattern->search(vm, matching.subject, at);
    if (captures.empty() || captures[0].begin == text.size()) break;
    Values parts = pattern->captured_texts(vm, matching.subject, captures);
    if (captures[0].end == start) {
      at = matching.after(at);
      continue;
    }
    parts[0] = vm.substring(matching.subject, text.substr(start, captures[0].begin - start));
    for (Value part : parts) pieces->push(vm, part);
    at = start = captures[0].end;
  }
  pieces->push(vm, vm.substring(matching.subject, text.substr(start)));
  pieces->resize(vm, std::min(limit, pieces->length()));
  return pieces;
}

Result<> set_if_different(Vm& vm, const Matching& matching, Value current, Value wanted) {
  if (same_value(vm, current, wanted)) return {};
  return matching.regexp->set(vm, "lastIndex"_key, wanted);
}

}  // namespace

constinit const Builtin kRegExpExec = shared_function("RegExp.prototype.exec", 1, exec, kNoTraits);

Result<Value> regexp_test(Vm& vm, const Call& call) {
  Matching matching = TRY(Matching::of(vm, call));
  Value method = TRY(matching.regexp->get(vm, "exec"_key));
  auto* plain = method == vm.builtin(kRegExpExec) ? as<RegExpObject>(call.self) : nullptr;
  return Value::boolean(plain ? TRY(plain->test(vm, matching.subject))
                              : !TRY(matching.exec_with(vm, method)).is_null());
}

Result<Value> regexp_match(Vm& vm, const Call& call) {
  Matching matching = TRY(Matching::of(vm, call));
  TRY(matching.read_flags(vm));
  if (!matching.is_global) return matching.exec(vm);
  TRY(matching.set_last_index(vm, 0));
  Array* all = vm.array();
  if (RegExpObject* plain = matching.plain_global(vm)) {
    TRY(matching.for_each_match(vm, plain,
                                [&](size_t, const Values& parts) { return all->push(vm, parts[0]), Result<>(); }));
  } else {
    for (Value result; !(result = TRY(matching.exec(vm))).is_null();) all->push(vm, TRY(matching.pass(vm, result)));
  }
  return all->length() == 0 ? Value::null() : all;
}

Result<Value> regexp_match_all(Vm& vm, const Call& call) {
  Matching original = TRY(Matching::of(vm, call));
  Value constructor = TRY(species_constructor(vm, original.regexp, kRegExp));
  Value arguments[] = {original.regexp, TRY(original.read_flags(vm))};
  Matching copy = original;
  copy.regexp = TRY(vm.construct(constructor, arguments));
  TRY(copy.set_last_index(vm, TRY(to_length(vm, TRY(original.last_index(vm))))));
  return vm.make<MatchIterator>(vm, copy);
}

Result<Value> regexp_replace(Vm& vm, const Call& call) {
  Matching matching = TRY(Matching::of(vm, call));
  Value replacement = TRY(to_replacement(vm, call[1]));
  TRY(matching.read_flags(vm));
  if (matching.is_global) TRY(matching.set_last_index(vm, 0));
  if (RegExpObject* plain = matching.plain_global(vm)) return replace_all(vm, matching, plain, replacement);
  Values results;
  for (Value result; !(result = TRY(matching.exec(vm))).is_null();) {
    results.push_back(result);
    if (!matching.is_global) break;
    TRY(matching.pass(vm, result));
  }

  Text text = matching.subject->view();
  TextBuilder out(vm);
  TextBuilder ignored(vm);
  size_t copied = 0;
  for (Value result : results) {
    Replaced match = TRY(read_match(vm, matching.subject, result, !replacement.is_object()));
    // Only an `exec` of the snippet's own can go backwards.
    bool is_in_order = match.position >= copied;
    if (is_in_order) out.append(text.substr(copied, match.position - copied));
    TRY(append_replacement(vm, is_in_order ? out : ignored, replacement, match));
    if (is_in_order) copied = match.position + match.parts[0].as_string()->length();
  }
  out.append(text.substr(std::min(copied, text.size())));
  return out.finish();
}

Result<Value> regexp_search(Vm& vm, const Call& call) {
  Matching matching = TRY(Matching::of(vm, call));
  Value previous = TRY(matching.last_index(vm));
  TRY(set_if_different(vm, matching, previous, Value::integer(0)));
  Value result = TRY(matching.exec(vm));
  TRY(set_if_different(vm, matching, TRY(matching.last_index(vm)), previous));
  return result.is_null() ? Value::integer(-1) : get(vm, result, "index"_key);
}

Result<Value> regexp_split(Vm& vm, const Call& call) {
  Matching matching = TRY(Matching::of(vm, call));
  Value constructor = TRY(species_constructor(vm, matching.regexp, kRegExp));
  std::u16string flags(TRY(matching.read_flags(vm))->view());
  bool is_sticky = flags.find(u'y') != Text::npos;
  RegExpObject* plain = constructor == vm.builtin(kRegExp) && !call[1].is_object() ? matching.plain(vm) : nullptr;
  if (plain && plain->prototype() == vm.builtin(kRegExpPrototype) && !is_sticky && plain->flags()->view() == flags &&
      peek(vm, plain, "@@match"_key).is_object() && matching.subject->length() > 0) {
    return split_by_search(vm, matching, plain, TRY(to_split_limit(vm, call[1])));
  }
  Value arguments[] = {matching.regexp, vm.string(is_sticky ? flags : flags + u'y')};
  matching.regexp = TRY(vm.construct(constructor, arguments));
  uint32_t limit = TRY(to_split_limit(vm, call[1]));
  Text text = matching.subject->view();
  Array* pieces = vm.array();
  if (limit == 0 || (text.empty() && !TRY(matching.exec(vm)).is_null())) return pieces;

  size_t start = 0;
  for (size_t at = 0; at < text.size();) {
    TRY(matching.set_last_index(vm, at));
    Value result = TRY(matching.exec(vm));
    size_t end = result.is_null() ? start : TRY(to_position(vm, TRY(matching.last_index(vm)), text.size(), 0));
    if (end == start) {
      at = matching.after(at);
      continue;
    }
    pieces->push(vm, vm.string(text.substr(start, at - start)));
    if (pieces->length() == limit) return pieces;
    Elements captures = TRY(Elements::of(vm, result));
    for (uint64_t i = 1; i < captures.length(); ++i) {
      pieces->push(vm, TRY(captures.get(i)));
      if (pieces->length() == limit) return pieces;
    }
    at = start = end;
  }
  pieces->push(vm, vm.string(text.substr(start)));
  return pieces;
}

}  // namespace tickorder::js
