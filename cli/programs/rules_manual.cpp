// Writes the manual page tickorder-rules(7), from the same pages that `tickorder rules` shows.

#include <cmark.h>
#include <fmt/core.h>

#include <cstdlib>
#include <string>

#include "cli/io/text.h"
#include "model/explain/rules.h"

namespace {

/// The page with its id as the heading, and with what a manual would otherwise drop spelled out.
std::string section_of(const tickorder::explain::Rule& rule) {
  constexpr std::string_view kDirective = "<!-- tickorder: ";
  std::string text;
  for (std::string_view line : tickorder::cli::split_lines(rule.page)) {
    if (text.empty()) {
      text = fmt::format("# {}\n\n**{}.**\n", rule.id, rule.title);
    } else if (line.starts_with(kDirective)) {
      text += fmt::format("With {}:\n", line.substr(kDirective.size(), line.rfind(" -->") - kDirective.size()));
    } else {
      text += fmt::format("{}{}\n", line == "```output" ? "can print\n" : "", line);
    }
  }
  return text + "\n";
}

}  // namespace

int main() {
  std::string markdown = "# NAME\n\ntickorder-rules - the rules that order a JavaScript program's output\n\n";
  for (const tickorder::explain::Rule& rule : tickorder::explain::all_rules()) markdown += section_of(rule);
  markdown += "# SEE ALSO\n\n**tickorder**(1)\n";

  cmark_node* document = cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT);
  char* manual = cmark_render_man(document, CMARK_OPT_DEFAULT, 0);
  fmt::print(".TH TICKORDER-RULES 7 \"\" tickorder\n.ad l\n.nh\n{}", manual);
  std::free(manual);
  cmark_node_free(document);
}
