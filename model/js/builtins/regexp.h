#pragma once

#include <memory>
#include <string>

#include "model/js/vm.h"

namespace tickorder::js {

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
  bool has_flag(char16_t flag) const;
  /// `source` as it is written between slashes.
  std::u16string escaped_source() const;
  /// `/source/flags`, with the flags in their usual order, as it prints.
  std::u16string literal() const;
  const RegExpMatcher& matcher() const { return *m_matcher; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  String* m_source = nullptr;
  String* m_flags = nullptr;
  std::shared_ptr<const RegExpMatcher> m_matcher;
};

extern const Builtin kRegExpPrototype;

/// IsRegExp.
Result<bool> is_regexp(Vm& vm, Value value);

}  // namespace tickorder::js
