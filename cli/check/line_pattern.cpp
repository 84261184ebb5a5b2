#include "cli/check/line_pattern.h"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>

#include "cli/check/spelling.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// No number or duration is written with more.
constexpr size_t kLongestNumber = 64;
/// Nor is a function, such as `[Function: f]`.
constexpr size_t kLongestFunction = 200;
/// A line can begin inside a run of separators, as "- a" does. In a longer run than this, it begins at the end.
constexpr size_t kMostPlacesInGap = 10'000;

enum class Class : uint8_t { Word, Space, Quote, Structure, Other };

Class class_of(char32_t c) {
  if (c < 0x80 && (std::isalnum(static_cast<int>(c)) || c == '_')) return Class::Word;
  if (std::u32string_view(U" \t\r\n\u00A0\u3000").find(c) != std::u32string_view::npos) return Class::Space;
  if (std::u32string_view(U"'\"`‘’“”「」").find(c) != std::u32string_view::npos) return Class::Quote;
  if (std::u32string_view(U"[]{}()<>,:").find(c) != std::u32string_view::npos) return Class::Structure;
  utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
  return is_letter || category == UTF8PROC_CATEGORY_ND ? Class::Word : Class::Other;
}

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

bool has_word_before(std::string_view typed, size_t at) {
  while (at-- > 0) {
    if (!is_continuation(typed[at])) return has_word_at(typed, at);
  }
  return false;
}

/// The length of the character at `at` if it is of that class, else zero.
size_t length_of(Class wanted, std::string_view typed, size_t at) {
  if (at >= typed.size()) return 0;
  CodePoint next = first_code_point(typed.substr(at));
  return class_of(next.value) == wanted ? next.length : 0;
}

size_t separator_length(std::string_view typed, size_t at) {
  constexpr std::string_view kSeparators[] = {",",  ";",  "|",  "/", "-->", "->", "==>", "=>", ">",      "- ",
                                              "，", "、", "；", "→", "⇒",   "⟶",  "➔",   "➜",  "➡️", "➡"};
  std::string_view rest = typed.substr(at);
  for (std::string_view separator : kSeparators) {
    if (rest.starts_with(separator)) return separator.size();
  }
  // In "1-2-3" a hyphen parts lines, but in "1, -2" it is a sign.
  return rest.starts_with('-') && has_word_before(typed, at) && has_word_at(typed, at + 1) ? 1 : 0;
}

Places past_gap(std::string_view typed, const Places& from, bool takes_quotes, bool takes_separators) {
  Places reached;
  size_t furthest = 0;
  for (size_t at : from) {
    reached.push_back(at);
    for (size_t kept = 0; at >= furthest && !has_word_at(typed, at); ++kept) {
      size_t length = length_of(Class::Space, typed, at);
      if (length == 0 && takes_quotes) length = length_of(Class::Quote, typed, at);
      if (length == 0 && takes_separators) length = separator_length(typed, at);
      if (length == 0) break;
      if (kept > kMostPlacesInGap) reached.pop_back();
      reached.push_back(furthest = at += length);
    }
  }
  sort_places(reached);
  std::erase_if(reached, [&](size_t at) { return !is_word_boundary(typed, at); });
  return reached;
}

Places past_hole(const js::Hole& hole, std::string_view typed, const Places& from) {
  using enum js::Hole::Kind;
  std::string encoded = js::encode(hole);
  std::string shown = js::show_holes(encoded);
  Places reached = hole.reflowed.empty() ? Places() : LinePattern(hole.reflowed).ends(typed, from);
  size_t covered = 0;
  for (size_t at : from) {
    if (typed.substr(at).starts_with(shown)) reached.push_back(at + shown.size());
    if (!hole.reflowed.empty()) continue;
    if (hole.kind == Stack) {
      // Any number of frames, but no other line.
      reached.push_back(at);
      while (at >= covered && typed.substr(at).starts_with("at ")) {
        reached.push_back(at = std::min(typed.find('\n', at), typed.size()));
        covered = at = std::min(typed.find_first_not_of(" \t\r\n", at), typed.size());
      }
    } else if (hole.kind != Line && hole.kind != Text) {
      for (size_t length : js::matching_prefixes(encoded, typed.substr(at, kLongestNumber))) {
        reached.push_back(at + length);
      }
    } else if (at >= covered) {
      covered = 1 + (hole.kind == Text ? typed.size() : std::min(typed.find('\n', at), typed.size()));
      for (; at < covered; ++at) {
        if (at == typed.size() || !is_continuation(typed[at])) reached.push_back(at);
      }
    }
  }
  sort_places(reached);
  return reached;
}

}  // namespace

void sort_places(Places& places) {
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
}

bool has_word_at(std::string_view typed, size_t at) {
  return at < typed.size() && class_of(first_code_point(typed.substr(at)).value) == Class::Word;
}

bool is_word_boundary(std::string_view typed, size_t at) {
  return !has_word_at(typed, at) || !has_word_before(typed, at);
}

Places past_separators(std::string_view typed, const Places& from) { return past_gap(typed, from, true, true); }

/// Inside brackets quotes tell '1' from 1, so there they are kept, except around keys. Elsewhere they are free.
class LinePattern::Builder {
 public:
  explicit Builder(std::vector<Step>& steps) : m_steps(steps) {}

  void add_text(std::string_view text) {
    while (!text.empty()) {
      if (size_t end = text.starts_with("[Function") ? text.find(']') : 0; end > 0 && end < kLongestFunction) {
        add_function(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
        continue;
      }
      auto [value, length] = first_code_point(text);
      add_character(class_of(value), text.substr(0, length), text.substr(length));
      text.remove_prefix(length);
    }
  }

  void add_hole(const js::Hole& hole) {
    add_gap_before(Class::Word);
    m_steps.push_back({.kind = Step::Kind::Unknown, .hole = hole});
  }

 private:
  void add_character(Class kind, std::string_view bytes, std::string_view rest) {
    if (kind == Class::Space) {
      m_follows_space = true;
      return;
    }
    add_gap_before(kind);
    if (kind == Class::Quote) return add_quote(rest);
    if (m_steps.empty() || m_steps.back().kind != Step::Kind::Literal) m_steps.push_back({Step::Kind::Literal});
    m_steps.back().literal += bytes;
    if (kind == Class::Structure) note_structure(bytes.front());
  }

  void add_function(std::string_view spelling) {
    add_gap_before(Class::Structure);
    m_steps.push_back({Step::Kind::Function, std::string(spelling)});
  }

  void add_quote(std::string_view rest) {
    bool opens_number = !rest.empty() && std::isdigit(static_cast<unsigned char>(rest.front()));
    m_steps.push_back({m_brackets.empty() || opens_number ? Step::Kind::Quote : Step::Kind::OptionalQuote});
  }

  void add_gap_before(Class next) {
    bool may_pad = m_follows_space || m_previous == Class::Structure || next == Class::Structure;
    if (may_pad && !m_steps.empty()) {
      m_steps.push_back({.kind = Step::Kind::Gap,
                         .takes_quotes = m_brackets.empty() || m_is_in_key,
                         .takes_separators = m_follows_space && m_brackets.empty()});
    }
    m_previous = next;
    m_follows_space = false;
  }

  void note_structure(char c) {
    if (c == '[' || c == '{') m_brackets += c;
    if ((c == ']' || c == '}') && !m_brackets.empty()) m_brackets.pop_back();
    m_is_in_key = m_brackets.ends_with('{') && (c == '{' || c == ',');
  }

  std::vector<Step>& m_steps;
  std::string m_brackets;
  Class m_previous = Class::Space;
  bool m_follows_space = false;
  bool m_is_in_key = false;
};

LinePattern::LinePattern(std::string_view printed) {
  Builder builder(m_steps);
  for (const js::TextPiece& piece : js::split_holes(printed)) {
    // An answer may leave a stack out, and then it has no "at" either.
    bool opens_stack = piece.hole && piece.hole->kind == js::Hole::Kind::Stack && trim(piece.known) == "at";
    builder.add_text(opens_stack ? "" : as_seen(piece.known));
    if (piece.hole) builder.add_hole(*piece.hole);
  }
}

bool LinePattern::has_known_text() const {
  return std::ranges::any_of(m_steps, [](const Step& step) { return !step.literal.empty(); });
}

Places LinePattern::take(const Step& step, std::string_view typed, const Places& from) {
  if (step.kind == Step::Kind::Gap) return past_gap(typed, from, step.takes_quotes, step.takes_separators);
  if (step.kind == Step::Kind::Unknown) return past_hole(step.hole, typed, from);
  Places reached;
  for (size_t at : from) {
    if (step.kind == Step::Kind::OptionalQuote) reached.push_back(at);
    if (step.kind == Step::Kind::Function) {
      for (std::string_view nameless : {"ƒ", "f", "[Function]"}) {
        if (typed.substr(at).starts_with(nameless)) reached.push_back(at + nameless.size());
      }
    }
    if (!step.literal.empty()) {
      if (typed.substr(at).starts_with(step.literal)) reached.push_back(at + step.literal.size());
    } else if (size_t length = length_of(Class::Quote, typed, at)) {
      reached.push_back(at + length);
    }
  }
  sort_places(reached);
  return reached;
}

Places LinePattern::ends(std::string_view typed, Places places) const {
  for (const Step& step : m_steps) {
    if (places.empty()) break;
    places = take(step, typed, places);
  }
  return places;
}

}  // namespace tickorder::cli
