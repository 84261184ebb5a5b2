#include "analyzer/syntax/paste_errors.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "analyzer/syntax/characters.h"

namespace tickorder::analyzer {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

/// The error's surroundings.
struct Scene {
  const Tokens& tokens;
  uint32_t index;
  std::string_view text;
  /// The error's line, and the text from the error on.
  std::string_view line;
  std::string_view rest;
};

struct Damage {
  std::string message;
  std::string hint;
  /// A part of the source's text.
  std::string_view place;
};

using Finding = std::optional<Damage>;

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

/// Takes the next line that is not blank from `text`.
std::string_view take_line(std::string_view& text) {
  text = trim(text);
  std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  return line;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }

Finding line_numbers(const Scene& scene) {
  constexpr int kLinesChecked = 3;
  std::string_view text = scene.text;
  std::string_view first_number;
  int lines = 0;
  for (unsigned previous = 0; lines < kLinesChecked && !trim(text).empty(); ++lines) {
    std::string_view line = take_line(text);
    unsigned number = 0;
    const char* end = std::from_chars(line.data(), line.data() + line.size(), number).ptr;
    if (number <= previous) return std::nullopt;
    if (lines == 0) first_number = line.substr(0, end - line.data());
    previous = number;
  }
  if (lines < 2 && !scene.text.starts_with("1 ")) return std::nullopt;
  return Damage{"The lines start with line numbers", "Remove the numbers, which were copied with the code.",
                first_number};
}

Finding copy_caption(const Scene& scene) {
  for (std::string_view caption :
       {"Copy code", "Copy Code", "Copy to clipboard", "Copy to Clipboard", "Run code snippet", "Enter fullscreen mode",
        "Exit fullscreen mode", "Copy Edit", "复制代码", "代码解读"}) {
    if (size_t at = scene.line.find(caption); at < scene.line.find_first_of("'\"`/")) {
      return Damage{fmt::format("'{}' is the caption of a button, not code", caption),
                    "Remove it: it was copied from the web page with the code.", scene.line.substr(at, caption.size())};
    }
  }
  return std::nullopt;
}

/// `a &lt; b` is valid as `a & lt; b`, so the error can come a little after the entity. In `=&gt;` it comes just
/// before.
Finding html_entity(const Scene& scene) {
  struct Entity {
    std::string_view name;
    std::string_view meaning;
  };
  constexpr Entity kEntities[] = {{"&gt;", ">"},    {"&lt;", "<"},   {"&amp;", "&"},
                                  {"&quot;", "\""}, {"&#39;", "'"},  {"&#039;", "'"},
                                  {"&#x27;", "'"},  {"&apos;", "'"}, {"&nbsp;", "a space"}};
  for (uint32_t index = std::min(scene.index + 1, scene.tokens.end_index()); index > 0; --index) {
    std::string_view text = scene.text.substr(scene.tokens[index].span.begin);
    for (const Entity& entity : kEntities) {
      if (!text.starts_with(entity.name)) continue;
      return Damage{fmt::format("'{}' is an HTML entity, not code", entity.name),
                    fmt::format("Write {} in its place, and likewise for the other entities.", entity.meaning),
                    text.substr(0, entity.name.size())};
    }
    if (scene.tokens[index].newline_before && index <= scene.index) break;
  }
  return std::nullopt;
}

Finding prose(const Scene& scene) {
  std::string_view line = trim(scene.line);
  if (line.find_first_of("={}[];<>+&|") != kNowhere || contains(line, "//") || contains(line, "/*"))
    return std::nullopt;
  std::string_view opening = line.substr(0, line.find_first_of("(\"`"));
  std::string_view first_word = opening.substr(0, opening.find(' '));
  // "let me explain this code" needs more words than "Here it is" to be told from a slip in a statement.
  int least_spaces = !first_word.empty() && kind_of_word(first_word) == "<name>"_t ? 2 : 4;
  bool is_sentence = std::count(opening.begin(), opening.end(), ' ') >= least_spaces && is_ascii_letter(line[0]) &&
                     !contains(first_word, ".") && !contains(opening, " '");
  constexpr char32_t kFirstIdeograph = 0x3040;
  constexpr char32_t kLastIdeograph = 0xD7AF;
  char32_t first = line.empty() ? 0 : first_character(line).value;
  if (!is_sentence && (first < kFirstIdeograph || first > kLastIdeograph)) return std::nullopt;
  return Damage{"This line is prose, not code", "Remove it, or put // before it. In a Markdown file, fence the code.",
                line};
}

Finding placeholder(const Scene& scene) {
  std::string_view dots;
  if (scene.rest.starts_with("…")) dots = scene.rest.substr(0, std::string_view("…").size());
  if (scene.tokens[scene.index - 1].is("..."_t)) dots = scene.tokens.text(scene.index - 1);
  // Dots directly before a name or a bracket are a misplaced spread.
  bool is_alone =
      scene.rest.size() == 3 || (scene.rest.size() > 3 && contains(" \t\r\n.,;)}]", scene.rest.substr(3, 1)));
  if (scene.rest.starts_with("...") && is_alone) dots = scene.rest.substr(0, 3);
  if (dots.empty()) return std::nullopt;
  return Damage{fmt::format("'{}' stands for code that was left out", dots), "Fill it in, or remove it.", dots};
}

Finding lookalike(const Scene& scene) {
  if (scene.rest.empty()) return std::nullopt;
  // A string that a curly quote closes is reported at its straight opening quote.
  std::string_view rest = scene.rest.substr(0, scene.rest.find('\n'));
  bool is_unclosed = (rest.starts_with('\'') || rest.starts_with('"')) && rest.find(rest[0], 1) == kNowhere;
  if (size_t closer = rest.find(rest.starts_with('"') ? "”" : "’"); is_unclosed && closer != kNowhere)
    rest.remove_prefix(closer);
  if (rest.empty()) return std::nullopt;

  Character c = first_character(rest);
  std::string_view place = rest.substr(0, c.size);
  auto retype = [&](std::string_view what, char plain) {
    return Damage{fmt::format("{} is {}, not {}", place, what, plain),
                  fmt::format("Retype it as {}, here and wherever else it stands.", plain), place};
  };
  constexpr char32_t kFullWidthShift = U'！' - '!';
  if (c.value >= U'‘' && c.value <= U'‛') return retype("a curly quote", '\'');
  if (c.value >= U'“' && c.value <= U'‟') return retype("a curly quote", '"');
  if ((c.value >= U'‐' && c.value <= U'―') || c.value == U'−') return retype("a typographic dash", '-');
  if (c.value >= U'！' && c.value <= U'～' && !is_name_part(c.value)) {
    return retype("a full-width character", static_cast<char>(c.value - kFullWidthShift));
  }
  bool is_invisible = (c.value >= 0x200B && c.value <= 0x200F) || c.value == 0x2060 || c.value == 0xAD;
  if (!is_invisible) return std::nullopt;
  return Damage{fmt::format("There is an invisible character here, U+{:04X}", static_cast<uint32_t>(c.value)),
                "Delete it, or retype the line.", place};
}

/// The grammar knows JSX, so the error may come anywhere after the first tag.
Finding markup(const Scene& scene) {
  if (!contains(scene.text, "</") && !contains(scene.text, "/>")) return std::nullopt;
  const Tokens& tokens = scene.tokens;
  for (uint32_t index = 1; index <= scene.index; ++index) {
    if (!tokens[index].is("<"_t) || tokens[index - 1].ends_operand) continue;
    if (index == 1) {
      return Damage{"This is HTML, not JavaScript", "Save it as a .html file, or keep only the script.",
                    tokens.text(index)};
    }
    return Damage{"This is JSX, which no runtime reads", "Compile it to JavaScript first, or remove the markup.",
                  tokens.text(index)};
  }
  return std::nullopt;
}

Finding prompt(const Scene& scene) {
  std::string_view line = trim(scene.line);
  if (!line.starts_with("> ") && !line.starts_with("$ ")) return std::nullopt;
  return Damage{"This line starts with a prompt", "Remove the prompts and what was printed after them.",
                line.substr(0, 1)};
}

}  // namespace

std::optional<Diagnostic> paste_damage(const Tokens& tokens, uint32_t index) {
  const Source& source = *tokens.source;
  std::string_view text = source.text();
  uint32_t at = tokens[index].span.begin;
  Scene scene{tokens, index, text, source.text(source.line_around(at)), text.substr(at)};
  for (auto find : {line_numbers, copy_caption, html_entity, prompt, markup, prose, placeholder, lookalike}) {
    if (Finding damage = find(scene)) {
      auto begin = static_cast<uint32_t>(damage->place.data() - text.data());
      Span span{begin, begin + static_cast<uint32_t>(damage->place.size())};
      return Diagnostic{Diagnostic::Kind::Syntax, std::move(damage->message), {&source, span}, std::move(damage->hint)};
    }
  }
  return std::nullopt;
}

}  // namespace tickorder::analyzer
