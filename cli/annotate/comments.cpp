#include "cli/annotate/comments.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/input/layout.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr size_t npos = std::string_view::npos;

/// Every annotation lies between these. Files are stored with them, so they must not change: see docs/annotate.md.
constexpr std::string_view kMarker = "// «#";
constexpr std::string_view kMarkerEnd = "»";

/// Nothing in it can end the line, the annotation, or a script element, or begin another annotation.
std::string escaped(std::string_view remark) {
  constexpr std::pair<std::string_view, std::string_view> kEscapes[] = {
      {"»", "\\xbb"}, {"«", "\\xab"}, {"</", "<\\/"}, {"<!", "<\\!"}};
  std::string text = printable(remark);
  for (auto [from, to] : kEscapes) {
    for (size_t at = 0; (at = text.find(from, at)) != npos; at += to.size()) text.replace(at, from.size(), to);
  }
  return text;
}

/// The part of a `//` comment that `annotate` wrote, with the space before it. Empty if there is none.
Span annotation_in(std::string_view source, Span comment) {
  std::string_view text = source.substr(comment.begin, comment.end - comment.begin);
  size_t begin = text.find(kMarker);
  size_t close = text.find(kMarkerEnd, begin);
  if (close == npos) return {};
  size_t end = close + kMarkerEnd.size();
  // What was typed after it has to stay a comment.
  if (begin == 0 && end < text.size()) return {comment.begin + 2, static_cast<uint32_t>(comment.begin + end)};
  Span span{static_cast<uint32_t>(comment.begin + begin), static_cast<uint32_t>(comment.begin + end)};
  if (span.begin > 0 && source[span.begin - 1] == ' ') --span.begin;
  return span;
}

/// Moves each remark to the first line that can take it.
Remarks placed(const Remarks& remarks, const Layout& layout) {
  Remarks moved;
  size_t line = 0;
  for (const auto& [wanted, remark] : remarks) {
    line = std::max(line, wanted);
    while (line < layout.line_ends.size() && layout.line_ends[line] == LineEnd::InText) ++line;
    if (line >= layout.line_ends.size() || layout.line_ends[line] != LineEnd::InCode) continue;
    std::string& text = moved[line];
    text += (text.empty() ? "" : " | #") + remark;
  }
  return moved;
}

}  // namespace

std::string without_annotations(std::string_view source, loop::Language language) {
  if (source.find(kMarker) == npos) return std::string(source);
  std::string kept;
  size_t copied = 0;
  for (const Comment& comment : lay_out(source, language).comments) {
    Span span = comment.is_block ? Span() : annotation_in(source, comment.span);
    if (span.end == 0) continue;
    kept += source.substr(copied, span.begin - copied);
    copied = span.end;
  }
  return kept += source.substr(copied);
}

std::string with_annotations(std::string_view source, loop::Language language, const Remarks& remarks) {
  std::vector<std::string_view> lines = split_lines(source);
  std::string annotated;
  const char* copied = source.data();
  for (const auto& [line, remark] : placed(remarks, lay_out(source, language))) {
    if (line >= lines.size()) break;
    const char* end = lines[line].data() + lines[line].size();
    annotated.append(copied, end).append(fmt::format(" {}{}{}", kMarker, escaped(remark), kMarkerEnd));
    copied = end;
  }
  return annotated.append(copied, source.data() + source.size());
}

}  // namespace tickorder::cli
