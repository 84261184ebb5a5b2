#include "cli/check/claim_text.h"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "cli/check/answer_matcher.h"
#include "cli/check/spelling.h"
#include "cli/check/wording.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// Each line of a claim that is not printed as it stands is tried against this many of those that are.
constexpr size_t kMostPatterns = 300;

/// What a snippet prints, in no order.
class Vocabulary {
 public:
  explicit Vocabulary(std::span<const loop::Line> printed) {
    for (const loop::Line& line : printed) {
      if (!m_lines.insert(trim(line.content())).second || m_patterns.size() == kMostPatterns) continue;
      LinePattern pattern(line.content());
      if (pattern.has_known_text()) m_patterns.push_back(std::move(pattern));
      for (std::string_view word : words_of(line.content())) m_words.insert(word);
    }
  }

  bool has(std::string_view text) const {
    if (m_lines.contains(text)) return true;
    return !words_of(text).empty() && AnswerMatcher(text, AnswerMatcher::Strictness::Typed).is_made_of(m_patterns);
  }

  /// Taken alone, "1. a" passes as a list, which the lines after it would not continue once their marks are cut.
  std::string unmarked(std::string_view text) const {
    std::string item = without_list_marks(text);
    return m_lines.contains(text) || text.starts_with('[') || !has(item) ? std::string(text) : item;
  }

  /// Whether more than two thirds of the words are printed somewhere.
  bool nearly_has(std::string_view text) const {
    std::vector<std::string_view> words = words_of(text);
    size_t printed = std::ranges::count_if(words, [&](std::string_view word) { return m_words.contains(word); });
    return 3 * printed > 2 * words.size();
  }

 private:
  std::unordered_set<std::string_view> m_lines;
  std::unordered_set<std::string_view> m_words;
  std::vector<LinePattern> m_patterns;
};

void note_command(Runs& runs, std::string_view command, std::set<std::string_view>& scripts) {
  std::vector<std::string_view> words = split(before_remark(command), ' ');
  std::erase(words, "");
  scripts.insert(words.back());
  runs.is_transcript = true;
  if (!is_among(words.front(), "node nodejs ts-node tsx")) runs.other_runtime = words.front();
  if (scripts.size() > 1) runs.doubt = "the transcript runs several scripts";
  if (words.front() == "node" && words.size() != 2) runs.doubt = "the transcript runs node with other arguments";
}

class Sieve {
 public:
  Sieve(std::span<const loop::Line> printed, std::string_view code) : m_vocabulary(printed), m_code(code) {}

  Sifted sift(const Runs& runs) {
    for (const std::vector<std::string_view>& lines : runs.lines) {
      m_answer.clear();
      m_known_part.clear();
      for (std::string_view line : lines) add(line);
      if (m_answer.empty()) continue;
      m_sifted.answers.push_back(join(m_answer, "\n"));
      m_sifted.known_parts.push_back(join(m_known_part, "\n"));
    }
    return std::move(m_sifted);
  }

 private:
  /// In "a -> b -> timer", a string of the code that is never printed is a mistake, and no remark.
  bool is_from_code(std::string_view tail) const {
    std::vector<std::string_view> words = words_of(tail);
    if (words.empty() || before_remark(std::string("x").append(tail)) == "x") return false;
    return is_quoted_in(m_code, tail.substr(words.front().begin() - tail.begin()));
  }

  void add(std::string_view line) {
    std::optional<Repetition> repetition = repetition_in(after_cue(line).value_or(line));
    if (!repetition || m_vocabulary.has(line) || !m_vocabulary.has(repetition->text)) return add_once(line);
    m_answer.insert(m_answer.end(), repetition->times, std::string(repetition->text));
    m_known_part.insert(m_known_part.end(), repetition->times, m_answer.back());
    ++m_sifted.known;
  }

  void add_once(std::string_view line) {
    for (std::string_view text : shortenings(line)) {
      if (!m_vocabulary.has(text) || is_from_code(line.substr(text.end() - line.begin()))) continue;
      m_answer.push_back(m_vocabulary.unmarked(text));
      m_known_part.push_back(m_answer.back());
      ++m_sifted.known;
      return;
    }
    std::string_view text = before_remark(after_cue(line).value_or(line));
    if (text.empty()) return;
    bool is_meant = is_value(text) || is_quoted_in(m_code, text) || m_vocabulary.nearly_has(text);
    if (!is_meant && is_prose(text)) {
      ++m_sifted.remarks;
      return;
    }
    m_answer.emplace_back(text);
    m_sifted.foreign.emplace_back(text);
    m_sifted.meant += is_meant;
  }

  Vocabulary m_vocabulary;
  std::string_view m_code;
  Sifted m_sifted;
  std::vector<std::string> m_answer;
  std::vector<std::string> m_known_part;
};

}  // namespace

Runs runs_of(const Claim& claim) {
  Runs runs{.lines = {{}}};
  std::set<std::string_view> scripts;
  bool is_other_command = false;
  for (const std::string& written : claim.lines) {
    std::string_view line = trim(written);
    if (std::optional<std::string_view> command = shell_command(line)) {
      is_other_command = !runs_javascript(*command);
      if (is_other_command) continue;
      // What comes before the first command is a heading.
      if (!runs.is_transcript) runs.lines.clear();
      note_command(runs, *command, scripts);
      runs.lines.emplace_back();
    } else if (is_or(line)) {
      runs.lines.emplace_back();
    } else if (!is_other_command && !line.empty()) {
      runs.lines.back().push_back(line);
    }
  }
  std::erase_if(runs.lines, [](const auto& lines) { return lines.empty(); });
  return runs;
}

std::vector<std::string> as_written(const Runs& runs) {
  std::vector<std::string> answers;
  for (std::vector<std::string_view> lines : runs.lines) {
    if (answers.empty() && !runs.is_transcript) lines[0] = after_cue(lines[0]).value_or(lines[0]);
    answers.push_back(join({lines.begin(), lines.end()}, "\n"));
  }
  std::erase(answers, "");
  return answers;
}

Sifted sift(const Runs& runs, std::span<const loop::Line> printed, std::string_view code) {
  return Sieve(printed, code).sift(runs);
}

bool is_quoted_in(std::string_view code, std::string_view text) {
  auto is_quote = [](char c) { return c == '\'' || c == '"' || c == '`'; };
  if (text.size() > 2 && is_quote(text.front()) && is_quote(text.back())) text = text.substr(1, text.size() - 2);
  for (size_t at = 0; (at = code.find(text, at + 1)) != std::string_view::npos;) {
    if (is_quote(code[at - 1]) && is_word_boundary(code, at + text.size())) return true;
  }
  return false;
}

}  // namespace tickorder::cli
