#include "cli/render/report.h"

#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/render/markdown.h"
#include "model/explain/conditions.h"
#include "model/explain/words.h"

namespace tickorder::cli {
namespace {

/// Reasons cite lines by number, and whoever reads pasted Markdown has no editor to find them in.
void print_numbered_source(Writer& out, const loop::Snippet& snippet) {
  constexpr size_t kMaxLines = 120;
  std::vector<std::string_view> lines = split_lines(snippet.source.text());
  if (lines.size() > kMaxLines) return;
  size_t number = snippet.source.position(0).line;
  size_t width = std::to_string(number + lines.size() - 1).size();
  std::string listing;
  for (std::string_view line : lines) {
    listing += fmt::format("{:>{}}{}{}\n", number++, width, line.empty() ? "" : "  ", escape_code(line));
  }
  out.print("\n{}", markdown_fence(listing, snippet.language == loop::Language::Html ? "html" : "js"));
}

}  // namespace

Replay::Replay(const explore::Oracle& oracle, const explore::Answer& answer, size_t index)
    : m_index(index), m_run(oracle.explain(answer.orders[index])), m_reasons(oracle, m_run) {
  std::vector<const loop::Path*> rivals;
  rivals.reserve(answer.orders.size());
  for (const explore::Order& order : answer.orders) rivals.push_back(&order.path);
  m_condition = explain::condition_of(m_run.record, answer.orders[index].path, rivals);
}

Report::Report(const Input& input, Writer& err)
    : m_input(&input),
      m_oracle(input.snippet, input.model),
      m_answer(m_oracle.explore()),
      m_status(m_answer.refusal ? report(err, *m_answer.refusal) : Status::Answered) {}

const explore::Stability& Report::stability() const {
  if (!m_stability) m_stability = m_oracle.stability(m_answer);
  return *m_stability;
}

const Replay& Report::likeliest() const {
  if (!m_likeliest) m_likeliest.emplace(m_oracle, m_answer, 0);
  return *m_likeliest;
}

explain::Conditions& Report::conditions() const {
  if (!m_conditions) m_conditions.emplace(m_oracle, m_answer.orders.front().path, likeliest().record());
  return *m_conditions;
}

void Report::replay(size_t index, const std::function<void(const Replay&)>& visit) const {
  index == 0 ? visit(likeliest()) : visit(Replay(m_oracle, m_answer, index));
}

size_t Report::chosen_order(const Options& options) const {
  size_t number = options.order.value_or(1);
  size_t listed = m_answer.orders.size();
  if (number <= listed) return number - 1;
  throw Diagnostic{Diagnostic::Kind::Usage,
                   fmt::format("there is no order {}: {} has {}{}", number, m_input->snippet.source.name(),
                               explain::counted(listed, "order"), m_answer.complete ? "" : " listed"),
                   {},
                   m_answer.complete ? "" : "raise --max-orders to list more"};
}

std::string Report::title() const {
  const Source& source = m_input->snippet.source;
  std::string name = source.name();
  if (m_input->document.is_markdown) name += fmt::format(":{} (block {})", source.position(0).line, m_input->number);
  bool is_module = m_oracle.module() == loop::ModuleKind::Esm;
  std::string_view kind = is_module ? " · ES module" : m_oracle.runtime() == Runtime::Browser ? "" : " · CommonJS";
  return fmt::format("{} · {}{}", name, runtime_title(m_oracle.runtime()), kind);
}

void Report::print_title(Writer& out, Format format) const {
  if (!m_input->is_first) out.write("\n");
  if (format == Format::Markdown) {
    out.print("**{}**\n", markdown_text(printable(title())));
    print_numbered_source(out, m_input->snippet);
  } else {
    out.print("{}\n", out.paint(Style::Bold, printable(title())));
  }
}

void Report::write_identity(JsonWriter& json) const {
  json.key("schema").number(1);
  json.key("file").string(m_input->snippet.source.name());
  if (m_input->document.is_markdown) json.key("block").number(m_input->number);
  json.key("runtime").string(runtime_id(m_oracle.runtime()));
  json.key("module").string(m_oracle.module() == loop::ModuleKind::Esm ? "esm" : "commonjs");
}

void write_position(JsonWriter& json, const Site& site) {
  Position position = site.position();
  site ? json.key("line").number(position.line) : json.key("line").null();
  site ? json.key("column").number(position.column) : json.key("column").null();
}

}  // namespace tickorder::cli
