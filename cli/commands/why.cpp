#include "model/explain/why.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "cli/commands/commands.h"
#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/render/answer_json.h"
#include "cli/render/notes.h"
#include "model/explain/conditions.h"
#include "model/explain/rules.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

using explain::Link;
using explain::Story;

constexpr size_t kMaxNamed = 8;

/// The lines whose text is `wanted`, or failing that holds it.
std::vector<size_t> lines_matching(const loop::Outcome& outcome, std::string_view wanted) {
  std::vector<size_t> whole;
  std::vector<size_t> partial;
  for (size_t line = 0; line < outcome.lines.size(); ++line) {
    std::string text = js::show_holes(outcome.lines[line].content());
    if (trim(text) == trim(wanted)) whole.push_back(line);
    if (text.find(wanted) != std::string::npos) partial.push_back(line);
  }
  return whole.empty() ? partial : whole;
}

std::optional<size_t> as_position(std::string_view text) {
  size_t position = 0;
  auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), position);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(position) : std::nullopt;
}

std::string some_of(const loop::Outcome& outcome, std::span<const size_t> lines) {
  std::vector<std::string> items;
  for (size_t line : lines.first(std::min(lines.size(), kMaxNamed))) {
    items.push_back(fmt::format("#{} {}", line + 1, explain::quote(outcome.lines[line])));
  }
  return join(items, ", ") + (lines.size() > kMaxNamed ? ", …" : "");
}

/// An operand is printed text or a position. A bare number is text if a line is just that; `#3` is always a position.
size_t find_line(const loop::Outcome& outcome, const std::string& operand) {
  auto fail = [&](std::string message, std::string hint) {
    return Diagnostic{Diagnostic::Kind::Usage, std::move(message), {}, std::move(hint)};
  };
  std::vector<size_t> matches = lines_matching(outcome, operand);
  bool is_whole_line = !matches.empty() && trim(outcome.lines[matches.front()].content()) == operand;
  std::optional<size_t> position = operand.starts_with('#') ? as_position(operand.substr(1))
                                   : is_whole_line          ? std::nullopt
                                                            : as_position(operand);
  if (position && *position >= 1 && *position <= outcome.lines.size()) return *position - 1;
  if (matches.size() == 1) return matches.front();
  if (matches.size() > 1) {
    throw fail(fmt::format("\"{}\" matches {} lines of the output", operand, matches.size()),
               "give a position: " + some_of(outcome, matches));
  }
  throw fail(position ? fmt::format("there is no position {}: the output has {}", *position,
                                    explain::counted(outcome.lines.size(), "line"))
                      : fmt::format("no line of the output holds \"{}\"", operand),
             "`tickorder explain` shows the output, and what never ran");
}

/// Two lines of the likeliest order, and all that there is to say about them.
struct Comparison {
  size_t earlier;
  size_t later;
  bool was_asked_backwards;
  explain::Argument argument;
  explore::Search swap;
  /// What makes them swap.
  std::string condition;
};

Comparison compare(const Report& report, size_t a, size_t b) {
  if (a == b) throw Diagnostic{Diagnostic::Kind::Usage, fmt::format("both name line {} of the output", a + 1)};
  const Replay& replay = report.likeliest();
  Comparison result{std::min(a, b), std::max(a, b), a > b};
  result.argument = explain::argue(replay.story(), result.earlier, result.later);
  if (report.answer().count > 1)
    result.swap = explain::find_swap(report.oracle(), replay.outcome(), result.earlier, result.later);
  if (result.swap.found) {
    const loop::Path& path = result.swap.order.path;
    result.condition = explain::condition_of(report.oracle().explain(path).record, path,
                                             std::array{&report.answer().orders.front().path});
  }
  return result;
}

/// The jobs on the way to each line, under one heading so that they line up.
Note chains_note(const Story& story, const Comparison& comparison) {
  const explain::Argument& argument = comparison.argument;
  Note note{.text = argument.parting == 0
                        ? ""
                        : fmt::format("Both go back to {}. From there:", story.name(argument.parting))};
  for (auto [line, chain] : {std::pair(comparison.earlier, &argument.earlier), {comparison.later, &argument.later}}) {
    note.rows.push_back({.term = "to " + story.quote(line), .is_heading = true});
    if (chain->empty()) note.rows.push_back({"  at once", "it is printed" + story.on(story.print(line).site)});
    for (const Link& link : *chain) {
      const loop::Job& job = story.job(link.job);
      if (link.omitted_before > 0) note.rows.push_back({"  …", explain::counted(link.omitted_before, "more job")});
      note.rows.push_back({"  " + explain::place_name(job), fmt::format("{} {}", story.name(link.job), link.deed)});
    }
  }
  return note;
}

Note opening_note(const Story& story, const Comparison& comparison) {
  std::string earlier = fmt::format("{} (output {})", story.quote(comparison.earlier), comparison.earlier + 1);
  std::string later = fmt::format("{} (output {})", story.quote(comparison.later), comparison.later + 1);
  if (comparison.swap.found) {
    return {"They race", Style::Yellow,
            fmt::format("{} is the likelier to come first, but {} does{}.", earlier, later,
                        comparison.condition.empty() ? " in another order" : " if " + comparison.condition)};
  }
  std::string order = fmt::format("{} comes before {}.", earlier, later);
  return {comparison.was_asked_backwards ? "The other way round" : "", Style::Red, std::move(order)};
}

void print_comparison(Writer& out, Format format, const Report& report, const Comparison& comparison) {
  const Story& story = report.likeliest().story();
  const explain::Argument& argument = comparison.argument;
  std::vector<Note> notes = {
      opening_note(story, comparison),
      {comparison.swap.found ? "In the likelier order" : "Why", Style::Green, argument.verdict.text + "."}};
  if (!argument.earlier.empty() || !argument.later.empty()) notes.push_back(chains_note(story, comparison));
  if (std::optional<explain::Rule> rule = explain::find_rule(argument.verdict.rule)) {
    notes.push_back({"Rule", Style::Bold, fmt::format("{} ({}).", rule->title, rule->id)});
  }
  report.print_title(out, format);
  print_notes(out, format, notes);
}

void write_link(JsonWriter& json, const Story& story, const Link& link) {
  json.object([&] {
    json.key("job").string(story.name(link.job));
    write_position(json, story.site_of(link.job));
    write_moment(json, story.job(link.job).started);
    json.key("turn").number(story.job(link.job).turn);
    json.key("silent").boolean(!story.first_line(link.job));
    json.key("omitted_before").number(link.omitted_before);
    json.key("does").string(link.deed);
  });
}

void write_side(JsonWriter& json, const Story& story, size_t line, const std::vector<Link>& chain) {
  json.object([&] {
    json.key("text").string(story.outcome().lines[line].content());
    json.key("output").number(line);
    write_position(json, story.print(line).site);
    json.key("chain").array_of(chain, [&](const Link& link) { write_link(json, story, link); });
  });
}

void write_comparison(Writer& out, const Report& report, const Comparison& comparison) {
  const Story& story = report.likeliest().story();
  const explain::Argument& argument = comparison.argument;
  JsonWriter json(out);
  json.object([&] {
    report.write_identity(json);
    json.key("reversed").boolean(comparison.was_asked_backwards);
    json.key("race").boolean(comparison.swap.found);
    json.key("swaps_when").string_or_null(comparison.condition);
    json.key("parting").string_or_null(argument.parting == 0 ? "" : story.name(argument.parting));
    write_side(json.key("earlier"), story, comparison.earlier, argument.earlier);
    write_side(json.key("later"), story, comparison.later, argument.later);
    json.key("rule").string(argument.verdict.rule);
    json.key("why").string(argument.verdict.text);
  });
}

}  // namespace

Status why_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    Report facts(input, io.err);
    // A line that is missing from a cut run may well be printed later.
    if (facts.status() != Status::Answered) return facts.status();
    const loop::Outcome& outcome = facts.likeliest().outcome();
    size_t a = find_line(outcome, options.operands[0]);
    Comparison comparison = compare(facts, a, find_line(outcome, options.operands[1]));
    if (comparison.swap.refusal && !comparison.swap.found) return report(io.err, *comparison.swap.refusal);
    if (options.format == Format::Json) {
      write_comparison(io.out, facts, comparison);
    } else {
      print_comparison(io.out, options.format, facts, comparison);
    }
    return Status::Answered;
  });
}

}  // namespace tickorder::cli
