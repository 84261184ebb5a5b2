#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "model/js/builtins/regexp_pattern.h"
#include "model/js/vm.h"

struct pcre2_real_code_16;

namespace tickorder::js {

/// A range of the subject. A group that took no part in the match has none.
struct Capture {
  size_t begin = SIZE_MAX;
  size_t end = SIZE_MAX;

  bool is_set() const { return begin != SIZE_MAX; }
};

/// A pattern, compiled by PCRE2 when it is first used.
class RegExpMatcher {
 public:
  /// The process keeps recent ones, as a literal in a loop is made again at each round. Throws a PatternFault.
  static std::shared_ptr<const RegExpMatcher> find(Vm& vm, std::u16string_view source, std::u16string_view flags);
  explicit RegExpMatcher(Translation translation) : m_translation(std::move(translation)) {}

  const Translation& translation() const { return m_translation; }
  /// Refuses a subject on which PCRE2 and V8 may disagree. match() takes no other.
  void check_subject(Vm& vm, std::u16string_view subject) const;
  /// The match and then each group, or nothing. See Translation::doubt.
  std::vector<Capture> match(Vm& vm, std::u16string_view subject, size_t from, bool is_sticky) const;

 private:
  pcre2_real_code_16* code(Vm& vm) const;

  Translation m_translation;
  mutable std::shared_ptr<pcre2_real_code_16> m_code;
};

[[noreturn]] void refuse_pattern(Vm& vm, std::string_view construct);
/// Whether `\p{property}` matches it.
bool has_unicode_property(Vm& vm, char32_t point, std::u16string_view property);

}  // namespace tickorder::js
