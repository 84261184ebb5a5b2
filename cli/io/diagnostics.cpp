#include "cli/io/diagnostics.h"

#include <algorithm>

#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// Minified code is shown only around the caret.
constexpr size_t kBytesBeforeCaret = 100;
constexpr size_t kColumnsFromCaret = 80;

std::string_view heading_of(Diagnostic::Kind kind) {
  switch (kind) {
    case Diagnostic::Kind::Usage: return "error";
    case Diagnostic::Kind::Syntax: return "syntax error";
    case Diagnostic::Kind::Unmodelled: return "not modelled";
    case Diagnostic::Kind::Limit: break;
  }
  return "limit reached";
}

std::string shown_before_caret(std::string_view code) {
  if (code.size() <= kBytesBeforeCaret) return escape_code(code);
  code.remove_prefix(code.size() - kBytesBeforeCaret);
  while (!code.empty() && (code.front() & 0xC0) == 0x80) code.remove_prefix(1);
  return "…" + escape_code(code);
}

}  // namespace

std::string place_of(const Site& site) {
  Position position = site.position();
  return fmt::format("{}:{}:{}", escape_controls(site.source->name()), position.line, position.column);
}

std::string describe(const Diagnostic& diagnostic) {
  return fmt::format("{}: {}", heading_of(diagnostic.kind), printable(diagnostic.message));
}

void print_excerpt(Writer& writer, const Site& site) {
  const Source& source = *site.source;
  Span line = source.line_around(site.span.begin);
  uint32_t begin = std::min(site.span.begin, line.end);
  uint32_t end = std::clamp(site.span.end, begin, line.end);

  std::string before = shown_before_caret(source.text({line.begin, begin}));
  std::string rest = shorten(escape_code(source.text({begin, line.end})), kColumnsFromCaret);
  size_t marked = std::clamp<size_t>(display_width(escape_code(source.text({begin, end}))), 1, kColumnsFromCaret);
  std::string number = fmt::format("{:>4}", site.line());
  writer.print("{} {}{}\n", writer.paint(Style::Dim, number + " |"), before, rest);
  writer.print("{} {}{}\n", writer.paint(Style::Dim, std::string(number.size(), ' ') + " |"),
               std::string(display_width(before), ' '), writer.paint(Style::Red, "^" + std::string(marked - 1, '~')));
}

Status report(Writer& err, const Diagnostic& diagnostic) {
  std::string place = diagnostic.site ? place_of(diagnostic.site) : "tickorder";
  Style style = diagnostic.is_refusal() ? Style::Yellow : Style::Red;
  err.print("{}: {}: {}\n", err.paint(Style::Bold, place), err.paint(style, heading_of(diagnostic.kind)),
            printable(diagnostic.message));
  if (diagnostic.site) print_excerpt(err, diagnostic.site);
  if (!diagnostic.hint.empty()) err.print("{}: {}\n", err.paint(Style::Cyan, "hint"), printable(diagnostic.hint));
  return diagnostic.is_refusal() ? Status::CannotTell : Status::BadInput;
}

}  // namespace tickorder::cli
