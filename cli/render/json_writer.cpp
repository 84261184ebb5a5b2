#include "cli/render/json_writer.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/io/text.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

/// JSON lets the controls past ASCII's first 32 stand as they are, and a terminal would obey them.
std::string with_controls_escaped(std::string_view json) {
  std::string escaped;
  while (!json.empty()) {
    auto [value, length] = first_code_point(json);
    is_control(value) ? escaped += fmt::format("\\u{:04x}", uint32_t{value}) : escaped += json.substr(0, length);
    json.remove_prefix(length);
  }
  return escaped;
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  m_out->write(m_needs_comma ? ",\"" : "\"");
  m_out->write(name);
  m_out->write("\":");
  m_needs_comma = false;
  return *this;
}

void JsonWriter::string(std::string_view text) {
  std::string json =
      nlohmann::json(js::show_holes(text)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  bool is_ascii = std::ranges::all_of(json, [](unsigned char c) { return c < 0x7F; });
  literal(is_ascii ? json : with_controls_escaped(json));
}

void JsonWriter::number(double value) { std::isfinite(value) ? literal(fmt::format("{}", value)) : null(); }

void JsonWriter::literal(std::string_view text) {
  if (m_needs_comma) m_out->write(",");
  m_out->write(text);
  m_needs_comma = true;
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  m_needs_comma = false;
  ++m_depth;
}

void JsonWriter::close(char bracket) {
  m_out->write({&bracket, 1});
  m_needs_comma = --m_depth > 0;
  if (m_depth == 0) m_out->write("\n");
}

}  // namespace tickorder::cli
