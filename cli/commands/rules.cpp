#include "model/explain/rules.h"

#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/input/markdown.h"
#include "cli/io/text.h"
#include "cli/render/json_writer.h"
#include "cli/render/layout.h"
#include "cli/render/notes.h"

namespace tickorder::cli {
namespace {

using explain::Rule;

/// Prose is hard to read in longer lines, however wide the terminal.
constexpr size_t kPageWidth = 100;

Rule rule_named(const std::string& id) {
  if (std::optional<Rule> rule = explain::find_rule(id)) return *rule;
  std::vector<std::string> similar;
  for (const Rule& rule : explain::all_rules()) {
    if (ascii_lower(fmt::format("{} {}", rule.id, rule.title)).find(ascii_lower(id)) != std::string::npos)
      similar.emplace_back(rule.id);
  }
  throw Diagnostic{Diagnostic::Kind::Usage,
                   fmt::format("there is no rule \"{}\"", id),
                   {},
                   similar.empty() ? "`tickorder rules` lists them" : "these mention it: " + join(similar, ", ")};
}

void print_code(Writer& out, const Element& code, bool follows_output) {
  bool is_output = code.label == "output";
  if (is_output) out.print("  {}\n", out.paint(Style::Dim, follows_output ? "or" : "prints"));
  for (std::string_view line : split_lines(code.text)) {
    out.print("{}{}\n", line.empty() ? "" : "    ", out.paint(is_output ? Style::Green : Style::Cyan, line));
  }
}

void print_page(Writer& out, const Rule& rule) {
  size_t width = out.width == 0 ? kPageWidth : std::min(out.width, kPageWidth);
  out.print("{}\n", out.paint(Style::Dim, rule.id));
  bool follows_output = false;
  for (Element& element : read_markdown(rule.page)) {
    if (trim(element.text) != rule.title) out.write("\n");
    if (element.kind == Element::Kind::Code) {
      print_code(out, element, follows_output);
    } else if (element.kind == Element::Kind::Directive) {
      out.print("  {}\n", out.paint(Style::Dim, fmt::format("with {}", trim(element.text))));
    } else {
      std::ranges::replace(element.text, '\n', ' ');
      std::string text = (element.is_list_item ? "- " : "") + std::string(trim(element.text));
      Style style = element.kind == Element::Kind::Heading ? Style::Bold : Style::Plain;
      for (std::string_view line : wrap(text, width)) out.print("{}\n", out.paint(style, line));
    }
    follows_output = element.label == "output";
  }
}

void write_rules(Writer& out, const std::vector<Rule>& rules) {
  JsonWriter json(out);
  json.object([&] {
    json.key("schema").number(1);
    json.key("rules").array_of(rules, [&](const Rule& rule) {
      json.object([&] {
        json.key("id").string(rule.id);
        json.key("title").string(rule.title);
        json.key("page").string(rule.page);
      });
    });
  });
}

void print_index(Writer& out, Format format) {
  Note index{"Rules", Style::Bold, "name one to read its page."};
  for (const Rule& rule : explain::all_rules()) index.rows.push_back({std::string(rule.id), std::string(rule.title)});
  print_note(out, format, index);
}

}  // namespace

Status rules_command(const Options& options, Io& io) {
  std::optional<Rule> rule;
  if (!options.operands.empty()) rule = rule_named(options.operands.front());
  if (options.format == Format::Json) {
    write_rules(io.out, rule ? std::vector{*rule} : explain::all_rules());
  } else if (!rule) {
    print_index(io.out, options.format);
  } else if (options.format == Format::Markdown) {
    io.out.write(rule->page);
  } else {
    print_page(io.out, *rule);
  }
  return Status::Answered;
}

}  // namespace tickorder::cli
