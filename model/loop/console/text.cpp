#include "model/loop/console/text.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "model/js/unknown/cells.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Hole;
using js::Interval;

/// For layout, a duration is taken to stay below this many times its lower bound plus one. Months, at the least.
constexpr double kLongestDuration = 1e7;

std::string without_colours(std::string_view text) {
  std::string plain;
  for (size_t start = 0; (start = text.find("\x1b[")) != std::string_view::npos;) {
    size_t end = text.find_first_not_of("0123456789;", start + 2);
    bool is_colour = end != std::string_view::npos && text[end] == 'm';
    plain += text.substr(0, is_colour ? start : start + 1);
    text.remove_prefix(is_colour ? end + 1 : start + 1);
  }
  return plain += text;
}

size_t length_of_known(std::string_view text) {
  size_t units = 0;
  for (char c : text) {
    auto byte = static_cast<unsigned char>(c);
    units += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  }
  return units;
}

size_t width_of_character(utf8proc_int32_t code) {
  constexpr utf8proc_int32_t kSoftHyphen = 0xAD;
  constexpr utf8proc_int32_t kFirstFlagLetter = 0x1F1E6;
  constexpr utf8proc_int32_t kLastFlagLetter = 0x1F1FF;
  if (code >= kFirstFlagLetter && code <= kLastFlagLetter) return 2;
  utf8proc_category_t category = utf8proc_category(code);
  bool is_invisible = category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
                      category == UTF8PROC_CATEGORY_ME || category == UTF8PROC_CATEGORY_MN;
  return is_invisible && code != kSoftHyphen ? 0 : std::max(1, utf8proc_charwidth(code));
}

size_t width_of_known(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; })) return text.size();
  utf8proc_uint8_t* composed = nullptr;
  utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
                   &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, std::free);
  size_t width = 0;
  for (utf8proc_ssize_t at = 0; at < size;) {
    utf8proc_int32_t code = 0;
    at += utf8proc_iterate(composed + at, size - at, &code);
    width += width_of_character(code);
  }
  return width;
}

Interval measure(std::string_view text, size_t (*measure_known)(std::string_view)) {
  auto known_size = [&](std::string_view known) {
    bool has_escapes = known.find('\x1b') != std::string_view::npos;
    return static_cast<double>(has_escapes ? measure_known(without_colours(known)) : measure_known(known));
  };
  if (!js::has_holes(text)) {
    double size = known_size(text);
    return {size, size};
  }
  Interval total{0, 0};
  for (js::TextPiece& piece : js::split_holes(text)) {
    if (piece.hole && piece.hole->label.empty() && std::isfinite(piece.hole->least)) {
      piece.hole->most = std::min(piece.hole->most, (std::abs(piece.hole->least) + 1) * kLongestDuration);
    }
    Interval hole = piece.hole ? js::length_of_hole(*piece.hole) : Interval{0, 0};
    double known = known_size(piece.known);
    total = {total.least + known + hole.least, total.most + known + hole.most};
  }
  return total;
}

bool is_lone_surrogate(std::u16string_view text, size_t index) {
  auto is_half = [&](size_t at, char16_t first) { return at < text.size() && (text[at] & 0xFC00) == first; };
  return (is_half(index, 0xD800) && !is_half(index + 1, 0xDC00)) ||
         (is_half(index, 0xDC00) && !is_half(index - 1, 0xD800));
}

/// Empty if the unit prints as it is.
std::string escape_unit(js::Vm& vm, std::u16string_view text, size_t index, char16_t quote) {
  static constexpr std::u16string_view kNamed = u"\b\t\n\f\r\\";
  static constexpr std::string_view kNames = "btnfr\\";
  char16_t unit = text[index];
  if (unit == quote) return {'\\', static_cast<char>(quote)};
  if (size_t named = kNamed.find(unit); named != std::u16string_view::npos) return {'\\', kNames[named]};
  bool is_control = unit < ' ' || (unit >= 0x7F && unit < 0xA0);
  if (!is_control && !is_lone_surrogate(text, index)) return {};
  bool is_old = vm.has(differences::kPrintsRawControls);
  if (is_old && unit >= ' ') return {};
  return is_old || !is_control ? fmt::format("\\u{:04x}", int{unit}) : fmt::format("\\x{:02X}", int{unit});
}

/// Any text, with `text` as its label.
js::Hole hole_for(std::string_view text) {
  js::Hole hole{js::Hole::Kind::Text};
  for (const js::TextPiece& piece : js::split_holes(text)) {
    hole.label += without_colours(piece.known);
    if (piece.hole) hole.label += piece.hole->label.empty() ? "time" : piece.hole->label;
  }
  std::ranges::replace(hole.label, '\n', ' ');
  return hole;
}

}  // namespace

Interval printed_length(std::string_view text) { return measure(text, length_of_known); }
Interval printed_width(std::string_view text) { return measure(text, width_of_known); }

bool is_multiline(std::string_view text) { return text.find('\n') != std::string_view::npos; }

bool has_frames(std::string_view text) {
  if (!js::has_holes(text)) return false;
  std::vector<js::TextPiece> pieces = js::split_holes(text);
  return std::any_of(pieces.begin(), pieces.end() - 1,
                     [](auto& piece) { return piece.hole->kind == Hole::Kind::Stack; });
}

std::string indent_lines(std::string_view text, size_t spaces) {
  std::string indented;
  for (char c : text) {
    indented += c;
    if (c == '\n') indented.append(spaces, ' ');
  }
  return indented;
}

std::string escape(js::Vm& vm, std::u16string_view text, char16_t quote) {
  std::string escaped;
  size_t copied = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    char16_t unit = text[index];
    if (unit >= ' ' && unit < 0x7F && unit != quote && unit != '\\') continue;
    std::string sequence = escape_unit(vm, text, index, quote);
    if (sequence.empty()) continue;
    escaped += js::to_utf8(text.substr(copied, index - copied)) + sequence;
    copied = index + 1;
  }
  return escaped += js::to_utf8(text.substr(copied));
}

char choose_quote(js::Vm& vm, std::u16string_view text) {
  auto lacks = [&](std::u16string_view part) { return text.find(part) == std::u16string_view::npos; };
  if (lacks(u"'")) return '\'';
  char mark = lacks(u"\"") ? '"' : lacks(u"`") && lacks(u"${") ? '`' : '\'';
  return mark != '\'' && vm.has(differences::kOldestPrinting) ? '\'' : mark;
}

std::string quote(js::Vm& vm, std::u16string_view text) {
  char mark = choose_quote(vm, text);
  return mark + escape(vm, text, mark) + mark;
}

std::string blur(std::string_view text) { return js::encode(hole_for(text)); }

std::string reflowable(std::string_view text) {
  if (has_frames(text)) return blur(text);
  js::Hole hole = hole_for(text);
  for (const js::TextPiece& piece : js::split_holes(text)) {
    hole.reflowed += piece.known;
    if (piece.hole) hole.reflowed += piece.hole->reflowed.empty() ? js::encode(*piece.hole) : piece.hole->reflowed;
  }
  std::ranges::replace(hole.reflowed, '\n', ' ');
  return js::encode(hole);
}

std::string count_of(double count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count > 1 ? "s" : "");
}

}  // namespace tickorder::loop
