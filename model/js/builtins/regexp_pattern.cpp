#include "model/js/builtins/regexp_pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "model/js/builtins/digits.h"

namespace tickorder::js {
namespace {

using Text = std::u16string_view;

constexpr size_t kDeepestGroup = 100;
constexpr size_t kLongestPattern = 20'000;
constexpr size_t kUnbounded = SIZE_MAX;
constexpr std::u32string_view kLineEnds = U"\n\n\r\r\u2028\u2029";

/// What a part of a pattern may do, as far as the two engines treat repeating it differently.
struct Facts {
  bool may_be_empty = false;
  bool has_captures = false;
  /// A match may leave one of its captures unset.
  bool skips_captures = false;
  /// It may try an empty match before a longer one.
  bool may_prefer_empty = false;

  void merge(Facts other) {
    has_captures |= other.has_captures;
    skips_captures |= other.skips_captures;
    may_prefer_empty |= other.may_prefer_empty;
  }
};

struct Bounds {
  size_t least;
  size_t most;
};

class Translator : PatternReader {
 public:
  Translator(Text source, Text flags)
      : PatternReader(source, flags),
        m_is_multiline(flags.find(u'm') != Text::npos),
        m_dot_matches_all(flags.find(u's') != Text::npos) {}

  Translation run() {
    if (m_rest.size() > kLongestPattern) refuse(fmt::format("more than {} characters", kLongestPattern));
    count_groups();
    disjunction(0);
    if (!m_rest.empty()) fail("Unmatched ')'");
    for (const std::u16string& name : m_referenced_names) {
      if (!m_live_names.contains(name)) fail("Invalid named capture referenced");
    }
    if (m_has_backreference && !m_out.doubt.empty()) refuse(fmt::format("a backreference and {}", m_out.doubt));
    m_out.has_named_groups = m_has_named_groups;
    m_out.is_unicode = m_is_unicode;
    m_out.uses_properties = m_uses_properties;
    return std::move(m_out);
  }

 private:
  /// What `\1` and `\k` mean depends on the groups that come later.
  void count_groups() {
    bool in_class = false;
    for (Text text = m_rest; !text.empty(); text.remove_prefix(text.size() > 1 && text[0] == u'\\' ? 2 : 1)) {
      in_class = text[0] == u'[' || (in_class && text[0] != u']');
      if (in_class || text[0] != u'(') continue;
      bool is_named = text.starts_with(u"(?<") && !text.starts_with(u"(?<=") && !text.starts_with(u"(?<!");
      m_has_named_groups |= is_named;
      if (is_named || !text.starts_with(u"(?")) ++m_group_count;
    }
  }

  void emit(std::string_view text) { m_out.pcre += text; }

  Facts disjunction(size_t depth) {
    if (depth > kDeepestGroup) refuse(fmt::format("groups nested more than {} deep", kDeepestGroup));
    // A name may be used again in another alternative.
    std::vector<std::u16string> names;
    size_t first_group = m_out.group_names.size();
    Facts facts = alternative(depth);
    while (eat(u"|")) {
      for (; first_group < m_out.group_names.size(); ++first_group) {
        if (m_live_names.erase(m_out.group_names[first_group]) > 0) names.push_back(m_out.group_names[first_group]);
      }
      emit("|");
      facts.may_prefer_empty |= facts.may_be_empty;
      Facts other = alternative(depth);
      facts.merge(other);
      facts.may_be_empty |= other.may_be_empty;
      facts.skips_captures = facts.has_captures;
    }
    m_live_names.insert(names.begin(), names.end());
    return facts;
  }

  Facts alternative(size_t depth) {
    Facts facts{.may_be_empty = true};
    while (!m_rest.empty() && peek() != '|' && peek() != ')') {
      Facts next = term(depth);
      facts.merge(next);
      facts.may_be_empty &= next.may_be_empty;
    }
    return facts;
  }

  Facts term(size_t depth) {
    if (assertion()) return {.may_be_empty = true};
    bool is_behind = m_rest.starts_with(u"(?<=") || m_rest.starts_with(u"(?<!");
    bool is_ahead = m_rest.starts_with(u"(?=") || m_rest.starts_with(u"(?!");
    Facts facts = is_behind || is_ahead ? lookaround(depth, is_behind) : atom(depth);
    std::optional<Bounds> bounds = quantifier();
    if (!bounds) return facts;
    if (is_behind || (is_ahead && m_is_unicode)) fail("Invalid quantifier");
    return repeat(facts, *bounds, eat(u"?"));
  }

  bool assertion() {
    if (peek() == '^' || peek() == '$') {
      bool is_start = take() == '^';
      if (!m_is_multiline) {
        emit(is_start ? "\\A" : "\\z");
      } else {
        emit(fmt::format("(?{}!{})", is_start ? "<" : "", CharacterSet(kLineEnds).to_pcre(true, m_is_unicode)));
      }
      return true;
    }
    bool is_boundary = eat(u"\\b");
    if (!is_boundary && !eat(u"\\B")) return false;
    std::string word = word_characters().to_pcre(false, m_is_unicode);
    emit(fmt::format("(?(?<={0})(?{1}{0})|(?{2}{0}))", word, is_boundary ? '!' : '=', is_boundary ? '=' : '!'));
    return true;
  }

  std::optional<Bounds> quantifier() {
    if (eat(u"*")) return Bounds{0, kUnbounded};
    if (eat(u"+")) return Bounds{1, kUnbounded};
    if (eat(u"?")) return Bounds{0, 1};
    if (peek() != '{') return std::nullopt;
    std::optional<Bounds> bounds = braces();
    if (!bounds && m_is_unicode) fail("Incomplete quantifier");
    if (bounds && bounds->least > bounds->most) fail("numbers out of order in {} quantifier");
    return bounds;
  }

  std::optional<Bounds> braces() {
    Text start = m_rest;
    if (std::optional<size_t> least = eat(u"{") ? take_number() : std::nullopt) {
      size_t most = eat(u",") ? take_number().value_or(kUnbounded) : *least;
      if (eat(u"}")) return Bounds{*least, most};
    }
    m_rest = start;
    return std::nullopt;
  }

  Facts repeat(Facts facts, Bounds bounds, bool is_lazy) {
    emit(fmt::format("{{{},{}}}{}", bounds.least, bounds.most == kUnbounded ? "" : std::to_string(bounds.most),
                     is_lazy ? "?" : ""));
    // V8 clears the captures at each round, rejects a round that matches nothing, and looks behind from the right.
    if (bounds.most > 1 && facts.skips_captures) m_out.doubt = "an optional capture inside a repeated group";
    if (bounds.most > bounds.least && facts.may_be_empty && (facts.has_captures || facts.may_prefer_empty)) {
      m_out.doubt = "a repeated or optional group that can match nothing";
    }
    if (m_looks_behind && bounds.most > 1 && facts.has_captures) m_out.doubt = "a repeated capture inside a lookbehind";
    facts.may_prefer_empty |= is_lazy;
    facts.may_be_empty |= bounds.least == 0;
    facts.skips_captures |= bounds.least == 0 && facts.has_captures;
    return facts;
  }

  Facts atom(size_t depth) {
    if (peek() == '*' || peek() == '+' || peek() == '?' || braces()) fail("Nothing to repeat");
    if (m_is_unicode && (peek() == '{' || peek() == '}' || peek() == ']')) {
      fail(peek() == '{' ? "Nothing to repeat" : "Lone quantifier brackets");
    }
    if (eat(u"(")) return group(depth);
    if (eat(u"\\")) return escape();
    if (eat(u".")) {
      emit(CharacterSet(m_dot_matches_all ? U"" : kLineEnds).to_pcre(true, m_is_unicode));
      return {};
    }
    if (!eat(u"[")) return character(take());
    bool is_negated = eat(u"^");
    return one_of(take_class(), is_negated);
  }

  Facts character(char32_t point) { return one_of(CharacterSet(std::u32string(2, point))); }

  Facts one_of(CharacterSet set, bool is_negated = false) {
    if (m_ignores_case && set.has_properties()) refuse("\\p and the i flag");
    if (m_ignores_case) set.close_over_case(m_is_unicode);
    emit(set.to_pcre(is_negated, m_is_unicode));
    return {};
  }

  Facts escape() {
    if (std::optional<CharacterSet> set = take_class_escape()) return one_of(*set);
    if ((m_is_unicode || m_has_named_groups) && eat(u"k")) {
      if (!eat(u"<")) fail("Invalid named reference");
      const std::u16string& name = m_referenced_names.emplace_back(take_group_name());
      return backreference([&](size_t group) { return m_out.group_names[group] == name; });
    }
    Text start = m_rest;
    std::optional<size_t> number = peek() == '0' ? std::nullopt : take_number();
    if (number && *number <= m_group_count) return backreference([&](size_t group) { return group + 1 == *number; });
    m_rest = start;
    return character(take_character_escape(false));
  }

  /// A group that has not closed yet is always unset in V8, so it is left out.
  template <class Predicate>
  Facts backreference(const Predicate& refers_to) {
    if (m_looks_behind) refuse("a backreference inside a lookbehind");
    emit(m_ignores_case ? "(?i:" : "(?:");
    for (size_t group : m_closed_groups) {
      if (!refers_to(group)) continue;
      emit(fmt::format("\\g{{{}}}", group + 1));
      m_has_backreference = true;
      m_out.has_caseless_backreference |= m_ignores_case;
    }
    emit(")");
    return {.may_be_empty = true};
  }

  Facts body(size_t depth) {
    Facts facts = disjunction(depth + 1);
    if (!eat(u")")) fail("Unterminated group");
    emit(")");
    return facts;
  }

  Facts lookaround(size_t depth, bool is_behind) {
    Text opening = m_rest.substr(0, is_behind ? 4 : 3);
    eat(opening);
    emit("(?:" + to_utf8(opening));
    bool looked_behind = std::exchange(m_looks_behind, is_behind || m_looks_behind);
    Facts facts = body(depth);
    m_looks_behind = looked_behind;
    emit(")");
    facts.may_be_empty = true;
    return facts;
  }

  Facts group(size_t depth) {
    if (eat(u"?<")) return capture(depth, take_group_name());
    if (!eat(u"?")) return capture(depth, {});
    auto modes = std::tie(m_ignores_case, m_is_multiline, m_dot_matches_all);
    std::tuple<bool, bool, bool> outer = modes;
    if (!eat(u":")) read_modifiers();
    emit("(?:");
    Facts facts = body(depth);
    modes = outer;
    return facts;
  }

  void read_modifiers() {
    std::u32string seen;
    for (bool turns_on = true; !eat(u":");) {
      char32_t letter = m_rest.empty() ? kEnd : take();
      bool* mode = letter == 'i'   ? &m_ignores_case
                   : letter == 'm' ? &m_is_multiline
                   : letter == 's' ? &m_dot_matches_all
                                   : nullptr;
      if (!mode && letter != '-') fail("Invalid group");
      if (seen.find(letter) != Text::npos) fail(mode ? "Repeated flag in flag group" : "Multiple dashes in flag group");
      seen += letter;
      if (mode) *mode = turns_on;
      turns_on &= mode != nullptr;
    }
    if (seen == U"-") fail("Invalid flag group");
    m_out.older_error = "Invalid group";
  }

  Facts capture(size_t depth, std::u16string name) {
    std::vector<std::u16string>& names = m_out.group_names;
    if (!name.empty() && std::find(names.begin(), names.end(), name) != names.end()) {
      m_out.older_error = "Duplicate capture group name";
    }
    if (!name.empty() && !m_live_names.insert(name).second) fail("Duplicate capture group name");
    size_t index = names.size();
    names.push_back(std::move(name));
    emit("(");
    Facts facts = body(depth);
    m_closed_groups.push_back(index);
    facts.has_captures = true;
    return facts;
  }

  Translation m_out;
  bool m_is_multiline;
  bool m_dot_matches_all;
  bool m_looks_behind = false;
  bool m_has_backreference = false;
  size_t m_group_count = 0;
  std::vector<size_t> m_closed_groups;
  /// The names of the groups that may take part in a match together with the present position.
  std::set<std::u16string> m_live_names;
  std::vector<std::u16string> m_referenced_names;
};

}  // namespace

Translation translate_pattern(Text source, Text flags) { return Translator(source, flags).run(); }

}  // namespace tickorder::js
