#include "cli/render/json_writer.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "model/js/symbolic_text.h"

namespace tickorder::cli {

JsonWriter& JsonWriter::key(std::string_view name) {
  m_out->write(m_needs_comma ? ",\"" : "\"");
  m_out->write(name);
  m_out->write("\":");
  m_needs_comma = false;
  return *this;
}

void JsonWriter::string(std::string_view text) {
  literal(nlohmann::json(js::show_holes(text)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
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
