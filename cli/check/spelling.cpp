#include "cli/check/spelling.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <vector>

#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// In both, `#` is a number, `@` a name, and `~` all up to a closing brace. In `from`, a space is any run of spaces, or
/// none, and `*` is the rest of a function: its parameters and the body, if that is given.
struct Respelling {
  std::string_view from;
  std::string_view to;
};

constexpr Respelling kRespellings[] = {
    {"error: Uncaught (in promise) ", ""},
    {"Uncaught (in promise) ", ""},
    {"Uncaught ", ""},
    {"(#) [", "["},
    {"Array(#) [", "["},
    {"Array [", "["},
    {"Object {", "{"},
    {"<fulfilled> :", ""},
    {"<resolved> :", ""},
    {"<rejected> :", "<rejected>"},
    {"empty × #", "<# empty items>"},
    {"empty x #", "<# empty items>"},
    {"empty ,", "<1 empty item>,"},
    {"empty ]", "<1 empty item>]"},
    {"ƒ @ *", "[Function: @]"},
    {"ƒ *", "[Function (anonymous)]"},
    {"function @ *", "[Function: @]"},
    {"function *", "[Function (anonymous)]"},
    {"Number {~}", "[Number: ~]"},
    {"String {~}", "[String: ~]"},
    {"Boolean {~}", "[Boolean: ~]"},
    {"BigInt {~}", "[BigInt: ~]"},
    {"Symbol {~}", "[Symbol: ~]"},
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_name_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || c == '$'; }
bool is_within_braces(char c) { return c != '{' && c != '}'; }
bool is_placeholder(char c) { return c == '#' || c == '@' || c == '~'; }

std::string_view take_while(std::string_view& text, bool (*belongs)(char)) {
  std::string_view taken = text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

/// Takes a bracketed part off the front of `text`, if it has one.
bool take_brackets(std::string_view& text, char open, char close) {
  constexpr size_t kLongestFunction = 1000;
  size_t depth = 0;
  for (size_t i = text.find_first_not_of(' '); i < std::min(text.size(), kLongestFunction); ++i) {
    if (text[i] == open) ++depth;
    if (depth == 0) break;
    if (text[i] == close && --depth == 0) {
      text.remove_prefix(i + 1);
      return true;
    }
  }
  return false;
}

/// If `text` begins with the spelling, moves past it and appends Node's.
bool apply(const Respelling& respelling, std::string_view& text, std::string& result) {
  std::string_view rest = text;
  std::string_view captured;
  for (char wanted : respelling.from) {
    if (wanted == ' ') {
      take_while(rest, [](char c) { return c == ' '; });
    } else if (is_placeholder(wanted)) {
      captured = take_while(rest, wanted == '#' ? is_digit : wanted == '@' ? is_name_part : is_within_braces);
      if (captured.empty()) return false;
    } else if (wanted == '*') {
      if (!take_brackets(rest, '(', ')')) return false;
      take_brackets(rest, '{', '}');
    } else if (rest.starts_with(wanted)) {
      rest.remove_prefix(1);
    } else {
      return false;
    }
  }
  for (const char& c : respelling.to) result += is_placeholder(c) ? captured : std::string_view(&c, 1);
  text = rest;
  return true;
}

void respell_line(std::string_view line, std::string& result) {
  while (!line.empty()) {
    auto applies = [&](const Respelling& each) { return each.from[0] == line[0] && apply(each, line, result); };
    if (std::ranges::any_of(kRespellings, applies)) continue;
    std::string_view word = take_while(line, is_name_part);
    // A size after a name, as in Uint8Array(2) [, is Node's own spelling.
    size_t kept = word.empty() || line.starts_with('(') ? 1 : 0;
    result.append(word).append(line.substr(0, kept));
    line.remove_prefix(kept);
  }
}

bool is_stack_frame(std::string_view line) {
  if (line.starts_with("... ") && line.ends_with("stack trace ...")) return true;
  if (!line.starts_with("at ")) return false;
  return line.ends_with(')') || line.ends_with('>') || (is_digit(line.back()) && line.find(':') != line.npos);
}

bool is_caret_line(std::string_view line) { return !line.empty() && line.find_first_not_of('^') == line.npos; }

std::string without_colours(std::string_view text) {
  std::string plain;
  for (size_t at = 0; (at = text.find("\x1b[")) != std::string_view::npos;) {
    size_t end = text.find_first_not_of("0123456789;", at + 2);
    bool is_colour = end != std::string_view::npos && text[end] == 'm';
    plain += text.substr(0, is_colour ? at : at + 1);
    text.remove_prefix(1 + (is_colour ? end : at));
  }
  return plain += text;
}

}  // namespace

std::string as_seen(std::string_view text) {
  std::string plain = without_colours(text);
  if (std::ranges::none_of(plain, [](char c) { return c & 0x80; })) return plain;
  utf8proc_uint8_t* composed = nullptr;
  auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(plain.data()), std::ssize(plain), &composed,
                           static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (size >= 0) plain.assign(composed, composed + size);
  std::free(composed);
  return plain;
}

std::string respelled(std::string_view typed) {
  std::vector<std::string_view> lines = split_lines(typed);
  std::string result;
  for (size_t i = 0; i < lines.size(); ++i) {
    std::string_view line = trim(lines[i]);
    if (i + 2 < lines.size() && is_caret_line(trim(lines[i + 2]))) {
      i += 2;
    } else if (line.ends_with(" {") && is_stack_frame(line.substr(0, line.size() - 2))) {
      result += "{\n";
    } else if (!is_stack_frame(line) && !line.starts_with("Node.js v")) {
      respell_line(line, result);
      result += '\n';
    }
  }
  return std::string(trim(result));
}

std::string_view error_name(std::string_view line) {
  if (line.starts_with("Uncaught ")) line.remove_prefix(line.find(' ') + 1);
  std::string_view name = line.substr(0, line.find_first_of(": "));
  return name.ends_with("Error") ? name : std::string_view();
}

std::string without_list_marks(std::string_view typed) {
  typed = trim(typed);
  if (typed.size() > 2 && typed.starts_with('[') && typed.ends_with(']')) {
    return std::string(typed.substr(1, typed.size() - 2));
  }
  std::vector<std::string> items;
  for (std::string_view line : split_lines(typed)) {
    line = trim(line);
    if (line.empty()) continue;
    std::string_view mark = line.substr(0, line.find(' '));
    if (mark == line || !is_among(mark, fmt::format("{0}. {0}) ({0}) {0}: * •", items.size() + 1))) {
      return std::string(typed);
    }
    items.emplace_back(line.substr(mark.size() + 1));
  }
  return join(items, "\n");
}

}  // namespace tickorder::cli
