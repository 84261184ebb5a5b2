#include "cli/io/text.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

std::string escape(char32_t c) {
  switch (c) {
    case '\t': return "\\t";
    case '\n': return "\\n";
    case '\r': return "\\r";
    default: return c < 0x100 ? fmt::format("\\x{:02x}", uint32_t{c}) : fmt::format("\\u{:04x}", uint32_t{c});
  }
}

size_t width_of(char32_t c) { return c < 0x80 ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)); }

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return {static_cast<char32_t>(text[0]), 1};
  utf8proc_int32_t value = 0;
  auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &value);
  if (length < 0) return {kReplacement, 1};
  return {static_cast<char32_t>(value), static_cast<size_t>(length)};
}

Glyph first_glyph(std::string_view text) {
  constexpr char32_t kEmojiPresentation = 0xFE0F;
  auto [last, length] = first_code_point(text);
  Glyph glyph{length, width_of(last)};
  utf8proc_int32_t state = 0;
  while (glyph.length < text.size() && static_cast<unsigned char>(text[glyph.length]) >= 0x80) {
    CodePoint next = first_code_point(text.substr(glyph.length));
    if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(last), static_cast<utf8proc_int32_t>(next.value),
                                         &state))
      break;
    glyph.width = std::min<size_t>(2, glyph.width + (next.value == kEmojiPresentation ? 1 : width_of(next.value)));
    glyph.length += next.length;
    last = next.value;
  }
  return glyph;
}

bool is_control(char32_t c) {
  bool ends_line_or_reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || ends_line_or_reorders_text;
}

std::string escape_controls(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  while (!text.empty()) {
    auto [value, length] = first_code_point(text);
    if (is_control(value)) {
      escaped += escape(value);
    } else {
      escaped += value == kReplacement ? "\uFFFD" : text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return escaped;
}

std::string escape_code(std::string_view code) {
  std::string shown;
  for (std::string_view piece : split(code, '\t')) {
    if (piece.data() != code.data()) shown += "    ";
    shown += escape_controls(piece);
  }
  return shown;
}

std::string printable(std::string_view text) { return escape_controls(js::show_holes(text)); }

size_t display_width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    Glyph glyph = first_glyph(text);
    width += glyph.width;
    text.remove_prefix(glyph.length);
  }
  return width;
}

std::string shorten(std::string_view text, size_t width) {
  if (display_width(text) <= width) return std::string(text);
  size_t kept = 0;
  for (size_t used = 0;;) {
    Glyph glyph = first_glyph(text.substr(kept));
    used += glyph.width;
    if (used >= width) break;
    kept += glyph.length;
  }
  return std::string(text.substr(0, kept)) + "…";
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    pieces.push_back(text.substr(0, end));
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    size_t end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
  }
  return lines;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string joined;
  for (const std::string& item : items) {
    if (&item != items.data()) joined += separator;
    joined += item;
  }
  return joined;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

bool is_among(std::string_view word, std::string_view words) {
  for (size_t at = 0; at < words.size();) {
    size_t end = std::min(words.find(' ', at), words.size());
    if (words.substr(at, end - at) == word) return true;
    at = end + 1;
  }
  return false;
}

}  // namespace tickorder::cli
