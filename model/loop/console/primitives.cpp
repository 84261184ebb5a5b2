#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/js/bigint.h"
#include "model/js/unknown/cells.h"
#include "model/loop/console/inspector.h"
#include "model/loop/console/text.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {

std::string in_colour(const std::string& text, Style style) {
  return fmt::format("\x1b[{}m{}\x1b[{}m", static_cast<int>(style), text, style == Style::Null ? 22 : 39);
}

std::string Inspector::styled(std::string text, Style style) const {
  return m_options.colors ? in_colour(text, style) : std::move(text);
}

std::string Inspector::print_primitive(js::Value value) {
  if (value.is_int()) return styled(std::to_string(value.as_int()), Style::Number);
  if (value.is_number()) {
    bool is_negative_zero = value.as_number() == 0 && std::signbit(value.as_number());
    return styled(is_negative_zero ? "-0" : js::number_to_string(value.as_number()), Style::Number);
  }
  if (value.is_string()) return print_string(value.as_string()->view());
  if (value.is_boolean()) return styled(value.as_boolean() ? "true" : "false", Style::Number);
  if (value.is_bigint()) return styled(value.as_bigint()->to_string(m_vm) + "n", Style::Number);
  if (value.is_symbol()) return styled(js::Key(value.as_symbol()).utf8(), Style::Text);
  if (value.is_unknown()) return print_unknown(value);
  return value.is_null() ? styled("null", Style::Null) : styled("undefined", Style::Absent);
}

std::string Inspector::print_string(std::u16string_view text) {
  std::string note;
  double excess = static_cast<double>(text.size()) - m_options.max_string_length;
  if (excess > 0 && !m_vm.has(differences::kPrintsRawControls)) {
    text = text.substr(0, static_cast<size_t>(m_options.max_string_length));
    note = "... " + count_of(excess, "more character");
  }
  m_vm.spend(text.size() / 16);
  bool has_lines = text.substr(0, text.size() - 1).find(u'\n') != std::u16string_view::npos;
  if (!has_lines || !m_layout.splits_string(text.size())) return styled(quote(m_vm, text), Style::Text) + note;
  std::string sum;
  while (!text.empty()) {
    size_t length = std::min(text.find(u'\n'), text.size() - 1) + 1;
    sum += styled(quote(m_vm, text.substr(0, length)), Style::Text);
    text.remove_prefix(length);
    if (!text.empty()) sum += " +" + m_layout.new_line(2);
  }
  return sum + note;
}

std::string Inspector::print_unknown(js::Value value) {
  if (auto* number = js::as_unknown<js::UnknownNumber>(value)) {
    std::optional<double> known = number->only_value(m_vm);
    if (known && !number->is_bigint) return print_primitive(js::Value::number(*known));
    return styled(js::symbolic_text(m_vm, value) + (number->is_bigint ? "n" : ""), Style::Number);
  }
  std::string text = js::symbolic_text(m_vm, value);
  std::vector<js::TextPiece> pieces = js::split_holes(text);
  std::u16string known;
  for (const js::TextPiece& piece : pieces) known += js::to_utf16(piece.known);
  // Quotes, escapes and line breaks depend on the contents, unless the holes hold only digits and the like.
  if (std::isinf(js::length_of_text(text).most) || known.find(u'\n') != std::u16string::npos) return blur(text);
  char mark = choose_quote(m_vm, known);
  std::string quoted(1, mark);
  for (const js::TextPiece& piece : pieces) {
    quoted += escape(m_vm, js::to_utf16(piece.known), mark);
    if (piece.hole) quoted += js::encode(*piece.hole);
  }
  return styled(quoted + mark, Style::Text);
}

}  // namespace tickorder::loop
