#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/compare/groups.h"
#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/render/json_writer.h"
#include "cli/render/markdown.h"
#include "cli/render/notes.h"
#include "cli/render/races.h"
#include "model/explain/words.h"

namespace tickorder::cli {
namespace {

constexpr size_t kMostOrdersShown = 6;
constexpr size_t kMostLinesShown = 40;

std::vector<const loop::Line*> stdout_lines(const loop::Outcome& outcome) {
  std::vector<const loop::Line*> lines;
  for (const loop::Line& line : outcome.lines) {
    if (line.stream == loop::Stream::Stdout) lines.push_back(&line);
  }
  return lines;
}

/// The lines in a row. Those before `from` are left out.
std::string describe_order(const loop::Outcome& outcome, size_t from) {
  std::vector<const loop::Line*> lines = stdout_lines(outcome);
  from = std::min(from, lines.size());
  size_t end = std::min(lines.size(), from + kMostLinesShown);
  std::vector<std::string> items;
  if (from > 0) items.push_back(fmt::format("{} the same", explain::counted(static_cast<double>(from), "line")));
  for (size_t i = from; i < end; ++i) items.push_back(explain::quote(*lines[i]));
  if (end < lines.size()) items.push_back(fmt::format("and {} more", lines.size() - end));
  std::string text = items.empty() ? "(nothing)" : join(items, ", ");
  return outcome.end == loop::End::Cut || outcome.ending.empty() ? text
                                                                 : fmt::format("{}; then {}", text, outcome.ending);
}

/// Where a long output is shown from: just before the first line on which any two orders part.
size_t first_shown(const std::vector<Group>& groups) {
  constexpr size_t kContext = 2;
  std::vector<const loop::Line*> first;
  size_t common = SIZE_MAX;
  for (const Group& group : groups) {
    for (const explore::Order& order : group.fault ? std::span<const explore::Order>() : group.answer->orders) {
      std::vector<const loop::Line*> lines = stdout_lines(order.outcome);
      if (first.empty()) first = lines;
      auto parting = std::ranges::mismatch(first, lines, [](auto* a, auto* b) { return a->text == b->text; });
      if (!lines.empty()) common = std::min<size_t>(common, parting.in1 - first.begin());
    }
  }
  return first.size() > kMostLinesShown && common > kContext && common < first.size() ? common - kContext : 0;
}

Note note_of(const Group& group, bool names_kinds, size_t from) {
  Note note{describe_settings(group.settings, names_kinds), group.fault ? Style::Yellow : Style::Green};
  note.label[0] = static_cast<char>(std::toupper(note.label[0]));
  if (group.fault) {
    note.text =
        describe(*group.fault) + (group.fault->site ? fmt::format(", on line {}", group.fault->site.line()) : "");
    return note;
  }
  const explore::Answer& answer = *group.answer;
  if (answer.count > 1) note.text = count_of(answer) + " orders, the likeliest first";
  size_t shown = std::min(answer.orders.size(), kMostOrdersShown);
  for (size_t i = 0; i < shown; ++i) {
    std::string_view mark = answer.orders[i].only_in_standard ? " (the standard allows it; Chromium does not)" : "";
    note.rows.push_back({i == 0 ? "prints" : "or", describe_order(answer.orders[i].outcome, from).append(mark)});
  }
  if (answer.count > static_cast<double>(shown)) note.rows.push_back({"…"});
  for (const Separation& separation : group.separations) {
    note.rows.push_back({"because", fmt::format("{} [{}]", separation.text, separation.rule)});
  }
  return note;
}

void print_groups(Writer& out, Format format, const Input& input, const std::vector<Group>& groups) {
  const Source& source = input.snippet.source;
  std::string title = source.name();
  if (input.document.is_markdown) title += fmt::format(":{} (block {})", source.position(0).line, input.number);
  title =
      printable(title + (groups.size() == 1 ? " · the same everywhere" : fmt::format(" · {} outcomes", groups.size())));
  out.print("{}{}\n", input.is_first ? "" : "\n",
            format == Format::Markdown ? "**" + markdown_text(title) + "**" : out.paint(Style::Bold, title));
  bool names_kinds = input.snippet.language != loop::Language::Html;
  size_t from = first_shown(groups);
  for (const Group& group : groups) print_notes(out, format, {note_of(group, names_kinds, from)});
}

void write_setting(JsonWriter& json, Setting setting) {
  json.object([&] {
    json.key("runtime").string(runtime_id(setting.runtime));
    json.key("module").string(module_id(setting.module));
  });
}

void write_group(JsonWriter& json, const Group& group) {
  json.key("settings").array_of(group.settings, [&](Setting setting) { write_setting(json, setting); });
  json.key("error").string_or_null(group.fault ? describe(*group.fault) : "");
  json.key("complete").boolean(group.answer && group.answer->complete);
  json.key("count").number(group.answer ? group.answer->count : 0);
  json.key("orders").array_of(group.answer ? group.answer->orders : std::span<const explore::Order>(),
                              [&](auto& order) {
                                json.object([&] {
                                  json.key("stdout").string(order.outcome.text(loop::Stream::Stdout));
                                  json.key("exit").number(order.outcome.exit_code);
                                  json.key("ending").string_or_null(order.outcome.ending);
                                  json.key("only_in_standard").boolean(order.only_in_standard);
                                });
                              });
  json.key("separated_by").array_of(group.separations, [&](const Separation& separation) {
    json.object([&] {
      write_setting(json.key("setting"), separation.setting);
      write_setting(json.key("from"), separation.neighbour);
      json.key("rule").string(separation.rule);
      json.key("why").string(separation.text);
    });
  });
}

void write_groups(Writer& out, const Input& input, const std::vector<Group>& groups) {
  JsonWriter json(out);
  json.object([&] {
    json.key("schema").number(1);
    json.key("file").string(input.snippet.source.name());
    if (input.document.is_markdown) json.key("block").number(input.number);
    json.key("groups").array_of(groups, [&](const Group& group) { json.object([&] { write_group(json, group); }); });
  });
}

}  // namespace

Status compare_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    std::vector<Group> groups = group_settings(input, options.runtimes);
    auto refused =
        std::ranges::find_if(groups, [](const Group& group) { return group.fault && group.fault->is_refusal(); });
    Status status = refused == groups.end() ? Status::Answered : report(io.err, *refused->fault);
    options.format == Format::Json ? write_groups(io.out, input, groups)
                                   : print_groups(io.out, options.format, input, groups);
    return status;
  });
}

}  // namespace tickorder::cli
