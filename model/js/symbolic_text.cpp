#include "model/js/symbolic_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tickorder::js {
namespace {

constexpr char kOpen = '\xFE';
constexpr char kSeparator = '\xFD';
constexpr char kClose = '\xFF';

void append_field(std::string& text, double number) {
  std::array<char, 32> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
  text += kSeparator;
}

/// A label comes from the snippet, and must neither end the line nor hold the bytes that delimit a hole.
void append_field(std::string& text, std::string_view field) {
  for (char c : field) {
    auto byte = static_cast<unsigned char>(c);
    text += byte < ' ' || byte >= static_cast<unsigned char>(kSeparator) ? '?' : c;
  }
  text += kSeparator;
}

/// Moves the three bytes that delimit holes to three others that UTF-8 never uses, or back.
std::string swap_delimiters(std::string_view text) {
  constexpr std::string_view kSwapped = "\xFD\xFE\xFF\xFA\xFB\xFC";
  std::string swapped(text);
  for (char& c : swapped) {
    if (size_t at = kSwapped.find(c); at != std::string_view::npos) c = kSwapped[(at + 3) % kSwapped.size()];
  }
  return swapped;
}

std::string_view take_field(std::string_view& fields) {
  std::string_view field = fields.substr(0, fields.find(kSeparator));
  fields.remove_prefix(std::min(fields.size(), field.size() + 1));
  return field;
}

double take_number(std::string_view& fields) {
  std::string_view field = take_field(fields);
  double number = 0;
  std::from_chars(field.begin(), field.end(), number);
  return number;
}

Hole decode(std::string_view encoded) {
  Hole hole{static_cast<Hole::Kind>(encoded[1])};
  std::string_view fields = encoded.substr(2);
  hole.label = take_field(fields);
  hole.least = take_number(fields);
  hole.most = take_number(fields);
  hole.step = take_number(fields);
  hole.decimals = static_cast<int>(take_number(fields));
  hole.longest = static_cast<int>(take_number(fields));
  hole.mask = take_field(fields);
  hole.is_constant = !take_field(fields).empty();
  hole.reflowed = swap_delimiters(take_field(fields));
  return hole;
}

std::string shown_label(const Hole& hole) {
  if (!hole.label.empty()) return hole.label;
  std::string_view unit = hole.kind == Hole::Kind::Duration ? "ms" : "";
  bool is_upper = !std::isfinite(hole.least);
  if (is_upper && !std::isfinite(hole.most)) return "number";
  // Rounded outwards, so that the bound stays true.
  double bound = is_upper ? hole.most : hole.least;
  double scale = std::abs(bound) < 10 ? 1000 : 1;
  double rounded = (is_upper ? std::ceil(bound * scale - 1e-9) : std::floor(bound * scale + 1e-9)) / scale;
  return fmt::format("{}{}{}", is_upper ? "≤" : "≥", rounded + 0.0, unit);
}

template <class Rewrite>
std::string rewrite_holes(std::string_view text, const Rewrite& rewrite) {
  if (!has_holes(text)) return std::string(text);
  std::string result;
  for (const TextPiece& piece : split_holes(text)) {
    result += piece.known;
    if (piece.hole) result += rewrite(*piece.hole);
  }
  return result;
}

}  // namespace

std::string encode(const Hole& hole) {
  std::string text{kOpen, static_cast<char>(hole.kind)};
  append_field(text, hole.label);
  for (double number :
       {hole.least, hole.most, hole.step, static_cast<double>(hole.decimals), static_cast<double>(hole.longest)}) {
    append_field(text, number);
  }
  append_field(text, hole.mask);
  append_field(text, hole.is_constant ? "=" : "");
  return text + swap_delimiters(hole.reflowed) + kSeparator + kClose;
}

std::string unknown_frames() { return "\n    at " + encode({Hole::Kind::Stack, "stack"}); }

bool has_holes(std::string_view text) { return text.find(kOpen) != std::string_view::npos; }

size_t leading_hole_size(std::string_view text) {
  if (!text.starts_with(kOpen)) return 0;
  size_t close = text.find(kClose, 2);
  return close == std::string_view::npos ? 0 : close + 1;
}

std::vector<TextPiece> split_holes(std::string_view text) {
  std::vector<TextPiece> pieces;
  while (true) {
    size_t start = std::min(text.find(kOpen), text.size());
    size_t size = leading_hole_size(text.substr(start));
    if (size == 0) break;
    pieces.push_back({text.substr(0, start), decode(text.substr(start, size))});
    text.remove_prefix(start + size);
  }
  pieces.push_back({text, std::nullopt});
  return pieces;
}

std::string show_holes(std::string_view text) {
  return rewrite_holes(text, [](const Hole& hole) { return "‹" + shown_label(hole) + "›"; });
}

std::string shape_of(std::string_view text) {
  return rewrite_holes(text, [](const Hole& hole) {
    return encode({.kind = hole.kind, .label = hole.label, .decimals = hole.decimals, .mask = hole.mask});
  });
}

std::string widen(std::string_view a, std::string_view b) {
  if (a == b) return std::string(a);
  std::vector<TextPiece> others = split_holes(b);
  size_t index = 0;
  return rewrite_holes(a, [&](Hole hole) {
    const Hole& other = *others[index++].hole;
    bool in_step = hole.step != 0 && hole.step == other.step && std::fmod(hole.least - other.least, hole.step) == 0;
    if (!in_step) hole.step = 0;
    hole.least = std::min(hole.least, other.least);
    hole.most = std::max(hole.most, other.most);
    hole.longest = std::min(hole.longest, other.longest) < 0 ? -1 : std::max(hole.longest, other.longest);
    hole.reflowed = shape_of(hole.reflowed) == shape_of(other.reflowed) ? widen(hole.reflowed, other.reflowed) : "";
    return encode(hole);
  });
}

}  // namespace tickorder::js
