#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickorder::cli {

/// One block of a Markdown document, however deep in lists and quotes it lies.
struct Element {
  enum class Kind : uint8_t {
    Heading,
    Rule,
    Prose,      ///< A paragraph or raw HTML, without its markup. Code spans keep their backticks.
    Code,       ///< Fenced or indented.
    Directive,  ///< What follows the colon in `<!-- tickorder: ... -->`.
  };

  Kind kind;
  /// Lines end in LF.
  std::string text;
  /// The document's line where `text` begins.
  uint32_t line = 0;
  /// Of code: the first word after the fence in lower case, and the columns cut from the start of each line.
  std::string label;
  uint32_t indent = 0;
  /// Of prose: whether it begins an item of a list.
  bool is_list_item = false;
};

/// The most line ends and characters of markup in a document. Each can cost cmark some hundred bytes.
inline constexpr size_t kMaxMarkdownMarks = 2'000'000;

/// Throws a Diagnostic if it has too many marks.
std::vector<Element> read_markdown(std::string_view text, std::string_view name = "the document");

}  // namespace tickorder::cli
