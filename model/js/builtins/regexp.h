#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/js/vm.h"

namespace tickorder::js {

struct Capture;
class RegExpMatcher;

class RegExpObject final : public Object {
 public:
  /// RegExpCreate, for a literal. A bad pattern is the snippet's SyntaxError.
  static Result<RegExpObject*> create(Vm& vm, String* source, String* flags);
  /// RegExpAlloc. initialize() must follow.
  RegExpObject(Vm& vm, Object* prototype);
  Result<> initialize(Vm& vm, String* source, String* flags);

  String* source() const { return m_source; }
  String* flags() const { return m_flags; }
  bool has_flag(char16_t flag) const { return m_flags->view().find(flag) != std::u16string_view::npos; }
  /// `source` as it is written between slashes.
  std::u16string escaped_source() const;
  /// `/source/flags`, with the flags in their usual order, as it prints.
  std::u16string literal() const;

  /// RegExpBuiltinExec: an array, or null.
  Result<Value> exec(Vm& vm, String* subject);
  /// The same for a caller that needs only a yes or a no.
  Result<bool> test(Vm& vm, String* subject);
  /// The first match from `from` on, or nothing, whatever lastIndex holds.
  std::vector<Capture> search(Vm& vm, String* subject, size_t from);
  /// The `groups` of a match or of its `indices`, which hold `parts`.
  Value named_groups(Vm& vm, const Values& parts) const;
  /// The text of each capture, or undefined.
  Values captured_texts(Vm& vm, String* subject, const std::vector<Capture>& captures) const;

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  /// Matches from lastIndex, and updates it.
  Result<std::vector<Capture>> match(Vm& vm, String* subject);
  void refuse_if_in_doubt(Vm& vm) const;

  String* m_source = nullptr;
  String* m_flags = nullptr;
  bool m_keeps_line_ends = false;
  std::shared_ptr<const RegExpMatcher> m_matcher;
  /// So that a global match checks its subject once.
  String* m_checked_subject = nullptr;
};

/// Every flag, in the order in which they print.
inline constexpr std::u16string_view kRegExpFlags = u"dgimsuvy";

extern const Builtin kRegExpPrototype;

/// IsRegExp.
Result<bool> is_regexp(Vm& vm, Value value);
/// The text of a group in the run's last match, as RegExp.$1 gives it. Group 0 is the whole match.
Value last_match_group(Vm& vm, size_t group);
/// After a match against unknown text, RegExp.$1 and its kin are refused.
void forget_last_match(Vm& vm);

}  // namespace tickorder::js
