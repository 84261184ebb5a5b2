#include "analyzer/syntax/outline.h"

namespace tickorder::analyzer {
namespace {

std::string_view stand_in_for_name(const Tokens& tokens, uint32_t index, Language language) {
  std::string_view text = tokens.text(index);
  if (tokens[index - 1].is("."_t)) return tokens[index - 2].is("new"_t, "import"_t) ? text : "a";
  // TypeScript has many more contextual words, all in lower case.
  bool may_be_keyword = language == Language::TypeScript && text[0] >= 'a' && text != "using" &&
                        text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  return may_be_keyword ? text : "a";
}

bool is_loop_variable(const Tokens& tokens, uint32_t index) {
  return tokens[index - 1].is("("_t) && tokens[index - 2].is("for"_t) && tokens[index + 1].is("in"_t, "of"_t);
}

std::string_view stand_in(const Tokens& tokens, uint32_t index, Language language) {
  const Token& token = tokens[index];
  if (token.shown_as_name) return "a";
  // The grammar knows neither `using` nor `await using`.
  if (token.shown_as_const) return "const";
  if (is_await_using(tokens, index + 1)) return "";
  switch (token.kind) {
    case "<illegal>"_t: return "\\";
    case "<name>"_t: return stand_in_for_name(tokens, index, language);
    // The grammar would rather see a variable named `let` in `for (let [a] of b)`.
    case "let"_t: return tokens[index + 1].is("["_t, "of"_t) ? "const" : "let";
    case "await"_t:
    case "yield"_t: return is_loop_variable(tokens, index) ? "a" : kTokenSpellings[token.kind];
    case "<private>"_t: return "#a";
    case "<number>"_t: return "0 ";
    case "<string>"_t: return "''";
    case "<regexp>"_t: return "/a/";
    case "<template>"_t: return "``";
    case "<template head>"_t: return "`${";
    case "<template middle>"_t: return "}${";
    case "<template tail>"_t: return "}`";
    default: return kTokenSpellings[token.kind];
  }
}

bool closes_braces_after(TokenKind kind, const Tokens& tokens, const Token& token) {
  return token.is("}"_t) && token.opener != 0 && tokens[token.opener - 1].is(kind);
}

/// Whether the statement that starts at `index` is a branch or a loop's body, and so cannot be a declaration.
bool is_whole_body(const Tokens& tokens, uint32_t index) {
  const Token& previous = tokens[index - 1];
  return previous.is("else"_t, "do"_t) || (previous.is(")"_t) && !previous.ends_operand);
}

/// Whether the line that starts at `index` goes on with a statement that the grammar would end.
bool continues_statement(const Tokens& tokens, uint32_t index) {
  const Token& token = tokens[index];
  const Token& previous = tokens[index - 1];
  if (previous.is("let"_t)) return (token.is_name() || token.is("{"_t)) && !is_whole_body(tokens, index - 1);
  // The grammar has a token of its own for `static get` before a line end, which lets any method follow.
  if (previous.is("get"_t)) return tokens[index - 2].is("static"_t);
  return previous.is("export"_t) || (token.is("from"_t) && closes_braces_after("export"_t, tokens, previous));
}

bool exports_anonymous_definition(const Tokens& tokens, uint32_t index) {
  if (!tokens[index].is("default"_t) || !tokens[index - 1].is("export"_t)) return false;
  uint32_t keyword = index + 1 + tokens[index + 1].is("async"_t);
  if (!tokens[keyword].is("function"_t, "class"_t)) return false;
  return !tokens[keyword + 1 + tokens[keyword + 1].is("*"_t)].is_name();
}

}  // namespace

bool is_await_using(const Tokens& tokens, uint32_t keyword) {
  return tokens[keyword].shown_as_const && tokens[keyword - 1].is("await"_t) && !tokens[keyword].newline_before;
}

Outline make_outline(const Tokens& tokens, Language language) {
  Outline outline;
  outline.text.reserve(tokens.list.size() * 3);
  outline.token_at.reserve(tokens.list.size() * 3);
  for (uint32_t index = 1; index < tokens.end_index(); ++index) {
    const Token& token = tokens[index];
    const Token& next = tokens[index + 1];
    outline.text += stand_in(tokens, index, language);
    if (token.semicolon_after) outline.text += ';';
    bool may_end_statement = next.newline_before && tokens[next.opener].is("{"_t, "<end>"_t);
    if (may_end_statement && (!next.joined_to_previous_line || token.shown_as_name)) {
      outline.text += '\n';
    } else if (next.span.begin != token.span.end) {
      outline.text += ' ';
    }
    outline.token_at.resize(outline.text.size(), index);
  }
  return outline;
}

void repair_line_ends(Tokens& tokens) {
  for (uint32_t index = 2; index < tokens.end_index(); ++index) {
    Token& token = tokens[index];
    if (!token.newline_before) continue;
    Token& previous = tokens[index - 1];
    // Nothing can call or index `i++` or `() => {}`, so the statement ends there.
    bool is_suffix = token.is("("_t, "["_t) || token.starts_template();
    if (previous.is("++"_t, "--"_t) && previous.ends_operand && is_suffix) previous.semicolon_after = true;
    if (closes_braces_after("=>"_t, tokens, previous) && (is_suffix || token.is("+"_t, "-"_t, "*"_t, "<regexp>"_t))) {
      previous.semicolon_after = true;
    }
    token.joined_to_previous_line = continues_statement(tokens, index);
  }
}

void end_default_export(Tokens& tokens) {
  bool in_definition = false;
  for (uint32_t index = 1; index < tokens.end_index(); ++index) {
    Token& token = tokens[index];
    in_definition |= exports_anonymous_definition(tokens, index);
    bool closes_body = token.is("}"_t) && tokens[token.opener].opener == 0 &&
                       !tokens[token.opener - (token.opener > 0)].is("extends"_t);
    if (in_definition && closes_body) {
      token.semicolon_after = true;
      return;
    }
  }
}

}  // namespace tickorder::analyzer
