#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/js/symbolic_text.h"

/// Which printed text a hole can stand for.
namespace tickorder::js {
namespace {

using Ends = std::vector<size_t>;

/// toFixed(100) of a number just under 1e21 is the longest.
constexpr size_t kLongestNumber = 124;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

size_t line_end(std::string_view text, size_t from) { return std::min(text.find('\n', from), text.size()); }

std::optional<double> parse_number(std::string_view text) {
  std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.empty() || !is_digit(digits.front()) || !is_digit(digits.back())) return std::nullopt;
  if (digits.size() > 1 && digits[0] == '0' && digits[1] != '.') return std::nullopt;
  double number = 0;
  auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (end != text.end() || error != std::errc()) return std::nullopt;
  return number;
}

bool is_number_of(const Hole& hole, std::string_view text) {
  std::optional<double> number = parse_number(text);
  if (!number || *number < hole.least || *number > hole.most) return false;
  size_t point = text.find('.');
  bool has_point = point != std::string_view::npos;
  bool has_exponent = text.find('e') != std::string_view::npos;
  if (hole.decimals >= 0) {
    if (has_exponent || (has_point ? text.size() - point - 1 : 0) != static_cast<size_t>(hole.decimals)) return false;
  } else if (!has_exponent && has_point && text.ends_with('0')) {
    return false;
  }
  if (hole.kind == Hole::Kind::Integer && *number != std::floor(*number)) return false;
  return hole.step == 0 || !std::isfinite(hole.least) || std::fmod(*number - hole.least, hole.step) == 0;
}

/// "12.5ms", "1.002s" or "1:02.003 (m:ss.mmm)", in milliseconds.
std::optional<double> parse_duration(std::string_view text) {
  if (text.ends_with("ms")) return parse_number(text.substr(0, text.size() - (text.ends_with(" ms") ? 3 : 2)));
  if (text.ends_with('s')) {
    std::optional<double> seconds = parse_number(text.substr(0, text.size() - 1));
    return seconds ? std::optional(*seconds * 1000) : std::nullopt;
  }
  if (!text.ends_with(" (m:ss.mmm)") && !text.ends_with(" (h:mm:ss.mmm)")) return std::nullopt;
  double seconds = 0;
  for (const char* at = text.begin(); is_digit(*at); ++at) {
    double part = 0;
    at = std::from_chars(at, text.end(), part).ptr;
    seconds = seconds * 60 + part;
    if (at == text.end()) return std::nullopt;
  }
  return seconds * 1000;
}

bool is_duration_of(const Hole& hole, std::string_view text) {
  std::optional<double> milliseconds = parse_duration(text);
  if (!milliseconds) return false;
  double rounding = text.ends_with("ms") ? 0.0005 : 0.5;
  return *milliseconds + rounding >= hole.least && *milliseconds - rounding <= hole.most;
}

bool fits_mask(std::string_view mask, std::string_view text) {
  return std::equal(mask.begin(), mask.end(), text.begin(), text.end(), [](char wanted, char c) {
    if (wanted == '~') return is_digit(c) || (c >= 'a' && c <= 'f');
    return wanted == '#' ? is_digit(c) : wanted == c;
  });
}

/// "    at f (file:1:2)", or Node's note that frames were left out.
bool is_frame(std::string_view line) {
  size_t indent = line.find_first_not_of(' ');
  if (indent == 0 || indent == std::string_view::npos) return false;
  return line.substr(indent).starts_with("at ") || line.substr(indent).starts_with("... ");
}

/// The last place where a hole of free text that starts at `start` can end.
size_t farthest_end(Hole::Kind kind, std::string_view printed, size_t start) {
  if (kind == Hole::Kind::Text) return printed.size();
  size_t end = line_end(printed, start);
  while (kind == Hole::Kind::Stack && end < printed.size()) {
    size_t next = line_end(printed, end + 1);
    if (!is_frame(printed.substr(end + 1, next - end - 1))) break;
    end = next;
  }
  return end;
}

Ends ends_of_free_text(Hole::Kind kind, std::string_view printed, const Ends& starts) {
  Ends ends;
  for (size_t start : starts) {
    if (!ends.empty() && start <= ends.back()) continue;
    size_t last = farthest_end(kind, printed, start);
    for (size_t end = start; end <= last; ++end) ends.push_back(end);
  }
  return ends;
}

Ends ends_of(const Hole& hole, std::string_view printed, const Ends& starts);

Ends ends_of_known(std::string_view known, std::string_view printed, Ends ends) {
  std::erase_if(ends, [&](size_t end) { return !printed.substr(end).starts_with(known); });
  for (size_t& end : ends) end += known.size();
  return ends;
}

Ends ends_of_white_space(std::string_view printed, const Ends& starts) {
  Ends ends;
  for (size_t start : starts) {
    size_t at = ends.empty() ? start : std::max(start, ends.back());
    while (at < printed.size() && (printed[at] == ' ' || printed[at] == '\n')) ends.push_back(++at);
  }
  return ends;
}

Ends ends_of_reflowed(std::string_view text, std::string_view printed, Ends ends) {
  for (const TextPiece& piece : split_holes(text)) {
    for (std::string_view rest = piece.known; !rest.empty();) {
      bool is_space = rest.starts_with(' ');
      size_t size = std::min(is_space ? rest.find_first_not_of(' ') : rest.find(' '), rest.size());
      ends =
          is_space ? ends_of_white_space(printed, ends) : ends_of_known(rest.substr(0, size), printed, std::move(ends));
      rest.remove_prefix(size);
    }
    if (piece.hole) ends = ends_of(*piece.hole, printed, ends);
  }
  return ends;
}

Ends ends_of(const Hole& hole, std::string_view printed, const Ends& starts) {
  if (!hole.reflowed.empty()) return ends_of_reflowed(hole.reflowed, printed, starts);
  bool is_numeric = hole.kind == Hole::Kind::Integer || hole.kind == Hole::Kind::Number;
  if (!is_numeric && hole.kind != Hole::Kind::Duration && hole.mask.empty()) {
    return ends_of_free_text(hole.kind, printed, starts);
  }
  Ends ends;
  for (size_t start : starts) {
    std::string_view rest = printed.substr(start);
    if (!hole.mask.empty()) {
      if (fits_mask(hole.mask, rest.substr(0, hole.mask.size()))) ends.push_back(start + hole.mask.size());
      continue;
    }
    for (size_t size = 1; size <= std::min(rest.size(), kLongestNumber); ++size) {
      std::string_view text = rest.substr(0, size);
      if (is_numeric ? is_number_of(hole, text) : is_duration_of(hole, text)) ends.push_back(start + size);
    }
  }
  std::sort(ends.begin(), ends.end());
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  return ends;
}

}  // namespace

std::vector<size_t> matching_prefixes(std::string_view text, std::string_view printed) {
  if (!has_holes(text)) return printed.starts_with(text) ? Ends{text.size()} : Ends{};
  Ends ends{0};
  for (const TextPiece& piece : split_holes(text)) {
    ends = ends_of_known(piece.known, printed, std::move(ends));
    if (piece.hole) ends = ends_of(*piece.hole, printed, ends);
  }
  return ends;
}

}  // namespace tickorder::js
