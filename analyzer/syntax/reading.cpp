#include "analyzer/syntax/reading.h"

#include <utility>

#include "analyzer/syntax/limits.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {

Reading::Reading(const Source& source, std::string_view text, Language language)
    : m_tokens(tokenize(source, text)), m_language(language) {
  repair_line_ends(m_tokens);
  if (language == Language::JavaScript) end_default_export(m_tokens);
  m_tree = parse_outline(m_tokens, m_language);
  repair_errors();
}

void Reading::read_again() {
  m_tree = reparse();
  repair_errors();
}

ConcreteTree Reading::reparse() {
  // Enough to try each repair on one error.
  constexpr uint32_t kFreeRereads = 3;
  if (m_rereads >= kFreeRereads && uint64_t{m_rereads} * m_tokens.list.size() > kMaxRereadTokens)
    throw too_long_to_reread(m_tokens.site(m_tree.offending_token));
  ++m_rereads;
  return parse_outline(m_tokens, m_language);
}

/// Each repair offers the grammar a reading that the language allows and the grammar overlooks. Lowering then checks
/// that the language allows it in this place.
void Reading::repair_errors() {
  while (m_tree.nodes.empty()) {
    uint32_t at = m_tree.offending_token;
    const Token& token = m_tokens[at];
    const Token& previous = m_tokens[at - 1];
    bool may_end_statement = token.newline_before && !previous.is(";"_t, "{"_t, "<end>"_t);
    bool may_be_name = m_language == Language::TypeScript ? previous.is_name() : previous.is_contextual_word();
    bool starts_with_label =
        at > token.opener + 2 && m_tokens[token.opener].is("{"_t) && m_tokens[token.opener + 2].is(":"_t);
    bool repaired = try_using_declaration(at) || (may_be_name && try_repair(at - 1, &Token::shown_as_name)) ||
                    (token.newline_before && try_repair(at, &Token::joined_to_previous_line)) ||
                    (may_end_statement && try_repair(at - 1, &Token::semicolon_after)) ||
                    (token.is_word() && try_repair(at, &Token::shown_as_name)) ||

                    (starts_with_label && try_repair(token.opener, &Token::semicolon_after)) ||
                    try_earlier_operator_as_name(at);
    if (!repaired) throw diagnose_offending_token(m_tokens, at, m_language);
  }
}

/// The grammar stops at the name that is declared, or just after it if that is `of`.
bool Reading::try_using_declaration(uint32_t offending_token) {
  uint32_t name = m_tokens[offending_token - 1].is("of"_t) ? offending_token - 1 : offending_token;
  return m_tokens[name].is_name() && !m_tokens[name].newline_before && m_tokens.text(name - 1) == "using" &&
         try_repair(name - 1, &Token::shown_as_const);
}

/// Where `await` or `yield` is a name, as in `(yield) => 1`, the grammar can go some way before it stops.
bool Reading::try_earlier_operator_as_name(uint32_t offending_token) {
  constexpr int kMostTries = 4;
  int tries = 0;
  for (uint32_t index = offending_token - 1; index > 0 && tries < kMostTries; --index) {
    if (!m_tokens[index].is("await"_t, "yield"_t)) continue;
    if (try_repair(index, &Token::shown_as_name)) return true;
    ++tries;
  }
  return false;
}

/// Keeps the repair if the parser gets further with it.
bool Reading::try_repair(uint32_t token, bool Token::*repair) {
  if (std::exchange(m_tokens[token].*repair, true)) return false;
  ConcreteTree tree = reparse();
  if (tree.nodes.empty() && tree.offending_token <= m_tree.offending_token) return m_tokens[token].*repair = false;
  m_tree = std::move(tree);
  return true;
}

}  // namespace tickorder::analyzer
