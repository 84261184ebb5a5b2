#include "analyzer/syntax/syntax_errors.h"

#include <fmt/core.h>

#include <optional>
#include <string>
#include <utility>

#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/paste_errors.h"

namespace tickorder::analyzer {
namespace {

Diagnostic refusal(std::string construct, Site site, std::string hint = {}) {
  return {Diagnostic::Kind::Unmodelled, std::move(construct), site, std::move(hint)};
}

bool is_assignment_operator(const Token& token) {
  return kTokenSpellings[token.kind].ends_with('=') && !token.is("=="_t, "==="_t, "!="_t, "!=="_t, "<="_t, ">="_t);
}

bool is_call_parenthesis(const Tokens& tokens, uint32_t index) {
  if (!tokens[index].is("("_t) || !tokens[index - 1].ends_operand) return false;
  return !tokens[index - 1].is("async"_t) && !tokens[index - 2].is("function"_t);
}

bool has_parenthesized_element(const Tokens& tokens, uint32_t closer) {
  for (uint32_t i = tokens[closer].opener + 1; i < closer; ++i) {
    if (tokens[i].is("("_t) && tokens[i - 1].is("["_t, ","_t, ":"_t, "..."_t)) return true;
  }
  return false;
}

std::optional<Diagnostic> unread_target_before(const Tokens& tokens, uint32_t index) {
  const Token& last = tokens[index - 1];
  if (last.is("]"_t, "}"_t) && has_parenthesized_element(tokens, index - 1)) {
    return refusal("a parenthesized target in a pattern", tokens.site(last.opener), "Remove the parentheses.");
  }
  if (last.is(")"_t) && is_call_parenthesis(tokens, last.opener)) return assignment_to_call(tokens.site(index));
  return std::nullopt;
}

/// A `/` that may have been split into the wrong tokens: one on this line, or one after a word that may be a name.
std::optional<uint32_t> guessed_slash_before(const Tokens& tokens, uint32_t index) {
  bool on_this_line = true;
  for (uint32_t i = index; i > 0; --i) {
    if (tokens[i].is_guess && (on_this_line || tokens[i - 1].is_contextual_word())) return i;
    on_this_line &= !tokens[i].newline_before || i == index;
  }
  return std::nullopt;
}

/// Valid code that the grammar rejects and no repair mends.
std::optional<Diagnostic> known_gap(const Tokens& tokens, uint32_t index) {
  const Token& token = tokens[index];
  const Token& previous = tokens[index - 1];
  if (auto slash = guessed_slash_before(tokens, index)) return ambiguous_slash(tokens.site(*slash));
  if (token.is("("_t) && previous.is("?."_t) && tokens[index - 2].is(")"_t)) {
    return refusal("an optional call of a new expression", tokens.site(index - 1),
                   "Put the new expression in parentheses.");
  }
  uint32_t phase = previous.is("."_t) ? index : index - 1;
  if (index > 2 && tokens[index - 2].is("import"_t) &&
      (tokens.text(phase) == "source" || tokens.text(phase) == "defer")) {
    return refusal("an import phase", tokens.site(phase));
  }
  uint32_t with = token.is("{"_t) ? index - 1 : index;
  if ((tokens[with].is("with"_t) || tokens.text(with) == "assert") && tokens[with - 1].is("<string>"_t) &&
      tokens[with + 1].is("{"_t)) {
    return refusal("import attributes", tokens.site(with));
  }
  if (token.is(")"_t) && token.opener > 0 && tokens[token.opener - 1].is("for"_t)) {
    for (uint32_t i = token.opener; i < index; ++i) {
      if (tokens[i].is("in"_t) && tokens[i].opener == token.opener) return unread_target_before(tokens, i);
    }
  }
  bool assigns = token.is("of"_t) || (is_assignment_operator(token) && !token.is("&&="_t, "||="_t, "?\?="_t));
  return assigns ? unread_target_before(tokens, index) : std::nullopt;
}

/// The `=` in `{a = 1}`. The grammar takes that for a pattern, and stops only where it turns out not to be one.
std::optional<uint32_t> shorthand_initializer_near(const Tokens& tokens, uint32_t index) {
  uint32_t last = index - 1;
  while (tokens[last].is(")"_t, "]"_t)) --last;
  uint32_t brace = tokens[tokens[last].is("}"_t) ? last : index].opener;
  if (!tokens[brace].is("{"_t) || !tokens[brace - 1].is("="_t, "("_t, ","_t, "["_t, "return"_t)) return std::nullopt;
  for (uint32_t i = brace + 2; i <= index; ++i) {
    if (tokens[i].is("="_t) && tokens[i].opener == brace && tokens[i - 2].is("{"_t, ","_t)) return i;
  }
  return std::nullopt;
}

std::string describe_unexpected(const Tokens& tokens, uint32_t index) {
  const Token& token = tokens[index];
  switch (token.kind) {
    case "<end>"_t: return "Unexpected end of input";
    case "<illegal>"_t: return std::string(tokens.illegal_reason);
    case "<number>"_t: return "Unexpected number";
    case "<string>"_t: return "Unexpected string";
    case "<regexp>"_t: return "Unexpected regular expression";
    case "<template>"_t:
    case "<template head>"_t: return "Unexpected template string";
    case "<template middle>"_t:
    case "<template tail>"_t: return "Unexpected token '}'";
    case "enum"_t: return "Unexpected reserved word";
    default:
      return fmt::format("Unexpected {} '{}'", token.is_name() || token.is("<private>"_t) ? "identifier" : "token",
                         tokens.text(index));
  }
}

std::string hint_for_illegal(std::string_view text) {
  if (text.starts_with("/*")) return "This comment is never closed.";
  if (text.starts_with('`') || text.starts_with('}')) return "This template literal is never closed.";
  if (text.starts_with('"') || text.starts_with('\'')) return "This string is not closed on its line.";
  return text == "@" ? "No runtime has decorators yet." : "";
}

bool leaves_bracket_open(const Tokens& tokens, const Token& token) {
  const Token& opener = tokens[token.opener];
  if (token.opener == 0 || !token.is("<end>"_t, ")"_t, "]"_t, "}"_t)) return false;
  return !(opener.is("("_t) && token.is(")"_t)) && !(opener.is("["_t) && token.is("]"_t)) &&
         !(opener.is("{"_t) && token.is("}"_t));
}

}  // namespace

Diagnostic unexpected_token(const Tokens& tokens, uint32_t index) {
  Diagnostic error{Diagnostic::Kind::Syntax, describe_unexpected(tokens, index), tokens.site(index)};
  const Token& token = tokens[index];
  if (token.is("<illegal>"_t)) {
    error.hint = hint_for_illegal(tokens.text(index));
  } else if (leaves_bracket_open(tokens, token)) {
    std::string_view bracket = tokens[token.opener].starts_template() ? "${" : tokens.text(token.opener);
    error.hint = fmt::format("The '{}' on line {} is still open.", bracket, tokens.site(token.opener).line());
  }
  return error;
}

Diagnostic diagnose_offending_token(const Tokens& tokens, uint32_t index, Language language) {
  if (auto damage = paste_damage(tokens, index)) return *damage;
  if (auto gap = known_gap(tokens, index)) return *gap;
  const Token& token = tokens[index];
  const Token& previous = tokens[index - 1];
  // The TypeScript grammar has gaps that we have not charted, but none at these tokens.
  if (language == Language::TypeScript && !token.is("<end>"_t, "<illegal>"_t, ")"_t, "]"_t, "}"_t, ";"_t, "="_t)) {
    return refusal("TypeScript that cannot be read", tokens.site(index),
                   "If it is not a syntax error, remove the types here.");
  }
  if (previous.is("await"_t) && previous.shown_as_name) return misplaced_await(tokens.site(index - 1));
  if (auto equals = shorthand_initializer_near(tokens, index)) {
    return {Diagnostic::Kind::Syntax, "Invalid shorthand property initializer", tokens.site(*equals),
            "An object literal takes ':', not '='."};
  }
  Diagnostic error = unexpected_token(tokens, index);
  if (token.is("<illegal>"_t) || !(previous.ends_operand || previous.is("}"_t))) return error;
  if (previous.is_name() && tokens[index - 2].is("const"_t) && !is_assignment_operator(token)) {
    error.message = "Missing initializer in const declaration";
  } else if (token.is("=>"_t) && previous.is(")"_t) && !token.newline_before) {
    error.message = "Malformed arrow function parameter list";
  } else if (is_assignment_operator(token) && !previous.is("}"_t)) {
    error.message = "Invalid left-hand side in assignment";
  } else if (is_call_parenthesis(tokens, token.opener) && !token.is(")"_t, "=>"_t, "{"_t)) {
    error.message = "missing ) after argument list";
  }
  return error;
}

Diagnostic redeclaration(Text name, Site site) {
  return {Diagnostic::Kind::Syntax, fmt::format("Identifier '{}' has already been declared", to_utf8(name)), site};
}

Diagnostic misplaced_await(Site site) {
  return {Diagnostic::Kind::Syntax, "await is only valid in async functions and the top level bodies of modules", site};
}

Diagnostic ambiguous_slash(Site site) {
  return refusal("a / that could either divide or start a regular expression", site,
                 "Put a semicolon before it, or parentheses around what it divides.");
}

Diagnostic too_long_to_reread(Site site) {
  return {Diagnostic::Kind::Limit, "the source is too long to search for a syntax error or a missing semicolon", site,
          "Check it with node --check, and end its statements with semicolons."};
}

Diagnostic assignment_to_call(Site site) { return refusal("an assignment to the result of a call", site); }

}  // namespace tickorder::analyzer
