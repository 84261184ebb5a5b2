#include <algorithm>

#include "cli/check/claims.h"
#include "cli/check/wording.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr std::string_view kOutputLabels = "output out stdout result log";
constexpr std::string_view kTextLabels =
    "text txt plain plaintext none console terminal sh bash zsh shell shellsession powershell pwsh cmd";
/// How many blocks before an output are asked whether it is theirs.
constexpr size_t kMostRivals = 4;

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string_view> lines = split_lines(text);
  return {lines.begin(), lines.end()};
}

bool is_transcript(const std::vector<std::string>& lines) {
  return std::ranges::any_of(lines,
                             [](const std::string& line) { return runs_javascript(shell_command(line).value_or("")); });
}

bool speaks_of_last_block(std::string_view heading) {
  return after_cue(heading) == "" || is_among(ascii_lower(heading), "explanation explanation: 解析 解释");
}

/// A fence of code with nothing in it but "// Output:" and the lines.
bool is_output_in_comments(std::string_view code) {
  if (!code.starts_with("//")) return false;
  std::vector<std::string_view> lines = split_lines(code);
  auto has_code = [](std::string_view line) { return !line.empty() && !line.starts_with("//"); };
  return after_cue(lines.front()) && std::ranges::none_of(lines, has_code);
}

/// Walks the document. Blocks of code gather until their outputs have been seen, and are then paired with them.
class Pairing {
 public:
  explicit Pairing(const Document& document) : m_document(document), m_found(document.blocks.size()) {}

  std::vector<FenceClaims> run() {
    size_t next_block = 0;
    for (size_t i = 0; i < m_document.elements.size(); ++i) {
      const Element& element = m_document.elements[i];
      bool is_block = next_block < m_document.blocks.size() && m_document.blocks[next_block].element == i;
      if (is_block) {
        add_block(next_block++, element);
      } else if (element.kind == Element::Kind::Code) {
        add_fence(element, directives_above(m_document.elements, i));
      } else if (element.kind == Element::Kind::Prose) {
        add_prose(element);
      } else if (element.kind == Element::Kind::Heading && speaks_of_last_block(element.text)) {
        add_prose(element);
      } else if (element.kind != Element::Kind::Directive) {
        close_group();
      }
    }
    close_group();
    return std::move(m_found);
  }

 private:
  struct Waiting {
    size_t block;
    /// No prose parts it from the block before.
    bool is_adjacent;
  };

  /// The last sentence before this point, or nothing if a fence came just before.
  std::string_view lead() const {
    if (m_prose.empty()) return {};
    std::string_view text = m_prose.back();
    for (std::string_view stop : {". ", "。", "\n"}) {
      size_t at = text.substr(0, text.size() - std::min(text.size(), stop.size())).rfind(stop);
      if (at != std::string_view::npos) text.remove_prefix(at + stop.size());
    }
    return text;
  }

  void add_block(size_t index, const Element& code) {
    bool is_announced = !m_blocks.empty() && mentions_output(lead()) && code.text.find('(') == std::string::npos;
    bool is_statement = code.text.find(" = ") != std::string::npos || code.text.find(";\n") != std::string::npos;
    if (!m_blocks.empty() && is_output_in_comments(code.text)) {
      m_found[index].is_output = true;
      Element output{code.kind, "", code.line, "output"};
      for (std::string_view line : split_lines(code.text))
        output.text.append(line.substr(line.empty() ? 0 : 2)) += '\n';
      return add_fence(output, m_document.blocks[index].directives);
    }
    if (is_announced && !is_statement && m_document.blocks[index].language != loop::Language::Html) {
      m_found[index].is_output = true;
      return add_fence(code, m_document.blocks[index].directives);
    }
    if (!m_outputs.empty()) close_group();
    m_blocks.push_back({index, !m_blocks.empty() && m_prose.empty()});
    m_prose.clear();
  }

  void add_fence(const Element& fence, const Directives& directives) {
    bool is_labelled_output = is_among(fence.label, kOutputLabels);
    bool may_be_output = is_labelled_output || fence.label.empty() || is_among(fence.label, kTextLabels) ||
                         (mentions_output(lead()) && is_among(fence.label, "js javascript json"));
    if (m_blocks.empty() || directives.skip) return m_prose.clear();
    if (!directives.expect && (!may_be_output || looks_like_code(fence.text))) {
      // What follows some other code may be the output of that.
      m_is_interrupted = true;
      return m_prose.clear();
    }
    Claim claim{.lines = lines_of(fence.text), .line = fence.line};
    bool is_shell = fence.label.find("sh") != std::string::npos;
    if (directives.expect) {
      claim.firmness = Firmness::Certain;
    } else if (is_labelled_output || mentions_output(lead()) || is_transcript(claim.lines) ||
               (m_prose.empty() && !is_shell)) {
      claim.firmness = Firmness::Stated;
    }
    // A command with nothing after it says how to run the code, and its output may come next.
    auto is_command = [](const std::string& line) { return trim(line).empty() || shell_command(line); };
    if (directives.expect || !std::ranges::all_of(claim.lines, is_command)) add_output(std::move(claim));
    m_prose.clear();
  }

  void add_prose(const Element& prose) {
    if (m_blocks.empty()) return;
    if (prose.is_list_item && m_is_in_list) return m_outputs.back().lines.push_back(prose.text);
    m_is_in_list = prose.is_list_item && m_outputs.empty() && m_prose.size() == 1 && after_cue(lead()) == "";
    bool is_first_word_on_it = m_outputs.empty() && m_prose.size() <= 1;
    bool follows_bare_cue = m_prose.size() == 1 && after_cue(lead()) == "";
    if (m_is_in_list || (is_first_word_on_it && (follows_bare_cue || !after_cue(prose.text).value_or("").empty()))) {
      m_inline_outputs += 1;
      add_output({.lines = lines_of(prose.text), .line = prose.line});
    } else if (std::optional<std::string> quoted = is_first_word_on_it ? quoted_output(prose.text) : std::nullopt) {
      m_inline_outputs += 1;
      add_output({.lines = lines_of(*quoted), .line = prose.line});
    }
    m_prose.push_back(prose.text);
  }

  void add_output(Claim claim) {
    claim.introduction = join({m_prose.begin(), m_prose.end()}, "\n");
    if (claim.firmness != Firmness::Certain) {
      if (m_is_interrupted) claim.doubt = "other code comes between the block and this output";
      if (is_hypothetical(lead())) claim.doubt = "the text may not mean this as the block's real output";
    }
    m_outputs.push_back(std::move(claim));
  }

  void close_group() {
    // Output that is quoted in a sentence gives way to a fence.
    if (m_outputs.size() > m_inline_outputs) m_outputs.erase(m_outputs.begin(), m_outputs.begin() + m_inline_outputs);
    if (m_outputs.size() > 1 && m_blocks.size() >= m_outputs.size()) {
      pair_in_order();
    } else {
      for (const Claim& output : m_outputs) give_to_last(output);
    }
    m_blocks.clear();
    m_outputs.clear();
    m_prose.clear();
    m_inline_outputs = 0;
    m_is_interrupted = m_is_in_list = false;
  }

  /// Two blocks and then two outputs. With more blocks than outputs, those are taken to be of the last ones.
  void pair_in_order() {
    size_t spare = m_blocks.size() - m_outputs.size();
    for (size_t i = 0; i < m_outputs.size(); ++i) {
      Claim claim = m_outputs[i];
      if (spare > 0) claim.doubt = "there are more blocks than outputs, so it is unclear whose this is";
      give(std::move(claim), spare + i);
    }
  }

  /// Blocks with nothing between them are often one program in two forms, and share their output.
  void give_to_last(Claim claim) {
    size_t last = m_blocks.size() - 1;
    for (size_t i = last; m_blocks[i].is_adjacent && last - i < kMostRivals; --i) {
      const std::string& twin = m_document.elements[m_document.blocks[m_blocks[i - 1].block].element].text;
      if (find_printing_call(twin) == std::string::npos || claim.firmness == Firmness::Certain) break;
      claim.doubt = "it follows several blocks, so it is unclear whose output it is";
      Claim borrowed = claim;
      borrowed.firmness = Firmness::Borrowed;
      give(std::move(borrowed), i - 1);
    }
    give(std::move(claim), last);
  }

  void give(Claim claim, size_t owner) {
    size_t end = std::min(m_blocks.size(), owner + kMostRivals);
    for (size_t i = owner - std::min(owner, kMostRivals); i < end && claim.firmness != Firmness::Certain; ++i) {
      if (i != owner) claim.rivals.push_back(m_blocks[i].block);
    }
    m_found[m_blocks[owner].block].claims.push_back(std::move(claim));
  }

  const Document& m_document;
  std::vector<FenceClaims> m_found;
  std::vector<Waiting> m_blocks;
  std::vector<Claim> m_outputs;
  /// The paragraphs since the last fence.
  std::vector<std::string_view> m_prose;
  size_t m_inline_outputs = 0;
  bool m_is_interrupted = false;
  bool m_is_in_list = false;
};

}  // namespace

std::vector<FenceClaims> claims_in_fences(const Document& document) { return Pairing(document).run(); }

}  // namespace tickorder::cli
