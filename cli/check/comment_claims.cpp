#include <algorithm>
#include <set>

#include "cli/check/claims.h"
#include "cli/check/wording.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// The comments on neighbouring lines that have no code, or one block comment.
struct Paragraph {
  std::vector<std::string> lines;
  /// From 0.
  uint32_t first_line = 0;
  /// No code follows it.
  bool is_closing = false;
  bool is_block = false;
};

std::vector<std::string> lines_of(const Comment& comment, const Source& source) {
  std::string_view text = source.text(comment.span);
  if (!comment.is_block) {
    return {std::string(trim(text.substr(std::min<size_t>(2, text.size()))))};
  }
  text.remove_prefix(2);
  if (text.ends_with("*/")) text.remove_suffix(2);
  std::vector<std::string> lines;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    lines.emplace_back(line == "*" || line.starts_with("* ") ? trim(line.substr(1)) : line);
  }
  if (lines.empty()) lines.emplace_back();
  return lines;
}

/// "=> 3" speaks of the statement before it, where "Output: 3" can speak of all of them.
bool is_arrow(std::string_view cue) { return !shell_command(cue) && !mentions_output(cue.substr(0, cue.find(':'))); }

class Finder {
 public:
  Finder(const Source& source, const Layout& layout)
      : m_source(source),
        m_code_lines(split_lines(layout.code)),
        m_code_end(layout.code.find_last_not_of(" \t\r\n") + 1),
        m_first_line(source.position(0).line),
        m_has_printing_call(find_printing_call(layout.code) != std::string_view::npos) {
    m_code_lines.resize(layout.line_ends.size());
    find_comments_above_calls(layout);
    for (const Comment& comment : layout.comments) add(comment);
  }

  CommentClaims finish() {
    for (size_t i = 0; i < m_paragraphs.size(); ++i) add_announced(i);
    bool has_closing_claim = m_announced_in_closing;
    if (m_announced_midway > 1 || (m_announced_midway == 1 && has_closing_claim)) join_announced();
    if (!has_closing_claim) add_closing();
    if (m_found.beside_calls.size() == 1 && m_found.claims.empty()) add_last_word(m_found.beside_calls.front());
    return std::move(m_found);
  }

 private:
  bool prints(uint32_t line) const { return find_printing_call(m_code_lines[line]) != std::string_view::npos; }

  bool calls(uint32_t line) const {
    std::string_view code = trim(m_code_lines[line]);
    bool is_whole_call = code.find('(') < code.find(')') && (code.ends_with(')') || code.ends_with(");"));
    return prints(line) || (m_has_printing_call && is_whole_call);
  }

  /// Where comments and printing lines alternate from a comment to a call, each comment is about the line below it.
  void find_comments_above_calls(const Layout& layout) {
    std::set<uint32_t> alone;
    for (const Comment& comment : layout.comments) {
      if (!comment.trails_code) alone.insert(comment.line);
    }
    for (uint32_t first : alone) {
      if (first > 0 && calls(first - 1)) continue;
      uint32_t end = first;
      while (alone.contains(end) && end + 1 < m_code_lines.size() && prints(end + 1)) end += 2;
      for (uint32_t line = first; line < end && !alone.contains(end); line += 2) m_above_calls.insert(line);
    }
  }

  void add(const Comment& comment) {
    std::vector<std::string> lines = lines_of(comment, m_source);
    bool is_closing = comment.span.begin >= m_code_end;
    if (comment.trails_code && calls(comment.line) && lines.size() == 1) {
      add_beside(comment.line, comment, lines[0]);
      if (prints(comment.line)) return;
    }
    if (comment.trails_code && !is_closing) return;
    if (m_above_calls.contains(comment.line)) {
      if (is_value(after_cue(lines[0]).value_or(lines[0]))) add_beside(comment.line + 1, comment, lines[0]);
    } else if (comment.line > 0 && !comment.trails_code && calls(comment.line - 1) && lines.size() == 1) {
      add_beside(comment.line - 1, comment, lines[0]);
    }

    Paragraph* last = m_paragraphs.empty() ? nullptr : &m_paragraphs.back();
    if (last && !last->is_block && !comment.is_block && last->first_line + last->lines.size() == comment.line) {
      last->lines.push_back(std::move(lines[0]));
    } else {
      m_paragraphs.push_back({std::move(lines), comment.line, is_closing, comment.is_block});
    }
  }

  void add_beside(uint32_t call, const Comment& comment, const std::string& text) {
    if (text.empty()) return;
    std::vector<LineComment>& found = m_found.beside_calls;
    if (!found.empty() && found.back().line == m_first_line + call) {
      if (found.back().written_on >= found.back().line) return;
      found.pop_back();
    }
    bool may_be_heading = comment.line < call && !after_cue(text);
    found.push_back({m_first_line + call, m_first_line + comment.line, text, !prints(call) || may_be_heading});
  }

  /// A lone comment beside a call may give the output of the whole snippet.
  void add_last_word(const LineComment& comment) {
    if (comment.written_on != comment.line || words_of(comment.text).size() < 2) return;
    m_found.claims.push_back({.lines = {comment.text}, .line = comment.line, .firmness = Firmness::Borrowed});
  }

  /// The claim that a paragraph announces with a cue or a prompt, if it does.
  void add_announced(size_t index) {
    const Paragraph& paragraph = m_paragraphs[index];
    auto announces = [](const std::string& line) {
      std::optional<std::string_view> command = shell_command(line);
      return command ? runs_javascript(*command) : after_cue(line).has_value();
    };
    auto cue = std::ranges::find_if(paragraph.lines, announces);
    if (cue == paragraph.lines.end()) return;
    // Output that comes before a line such as "result: 3" is part of the claim.
    bool is_heading = cue == paragraph.lines.begin() || shell_command(*cue) || after_cue(*cue)->empty() ||
                      std::all_of(paragraph.lines.begin(), cue, is_prose);
    if (!is_heading) return;

    Claim claim{.lines = {cue, paragraph.lines.end()},
                .line = m_first_line + paragraph.first_line + static_cast<uint32_t>(cue - paragraph.lines.begin()),
                .firmness = paragraph.is_closing && !is_arrow(*cue) ? Firmness::Stated : Firmness::Guessed,
                .introduction = join({paragraph.lines.begin(), cue + 1}, "\n")};
    // A blank line may part the heading from the output, or one stretch of output from the next.
    for (size_t next = index + 1; paragraph.is_closing && next < m_paragraphs.size(); ++next) {
      const std::vector<std::string>& more = m_paragraphs[next].lines;
      if (std::ranges::any_of(more, announces)) break;
      claim.lines.insert(claim.lines.end(), more.begin(), more.end());
    }
    m_found.claims.push_back(std::move(claim));
    m_announced_in_closing |= paragraph.is_closing;
    m_announced_midway += !paragraph.is_closing;
  }

  /// Output that is given piece by piece, each after its statement. The last piece could also be the whole.
  void join_announced() {
    Claim whole{.line = m_found.claims.front().line, .doubt = "the output is given in several places"};
    for (Claim& piece : m_found.claims) {
      whole.lines.insert(whole.lines.end(), piece.lines.begin(), piece.lines.end());
      piece.firmness = std::min(piece.firmness, Firmness::Guessed);
    }
    m_found.claims.erase(m_found.claims.begin(), m_found.claims.begin() + m_announced_midway);
    m_found.claims.push_back(std::move(whole));
  }

  void add_closing() {
    Claim claim;
    for (const Paragraph& paragraph : m_paragraphs) {
      if (!paragraph.is_closing) continue;
      if (claim.lines.empty()) claim.line = m_first_line + paragraph.first_line;
      claim.lines.insert(claim.lines.end(), paragraph.lines.begin(), paragraph.lines.end());
    }
    if (!claim.lines.empty()) m_found.claims.push_back(std::move(claim));
  }

  const Source& m_source;
  std::vector<std::string_view> m_code_lines;
  size_t m_code_end;
  uint32_t m_first_line;
  bool m_has_printing_call;
  std::vector<Paragraph> m_paragraphs;
  std::set<uint32_t> m_above_calls;
  CommentClaims m_found;
  size_t m_announced_midway = 0;
  bool m_announced_in_closing = false;
};

}  // namespace

CommentClaims claims_in_comments(const Source& source, const Layout& layout) {
  return layout.comments.empty() ? CommentClaims() : Finder(source, layout).finish();
}

}  // namespace tickorder::cli
