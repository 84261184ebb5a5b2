#include "model/explain/why.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "cli/commands/commands.h"
#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/render/answer_json.h"
#include "cli/render/summary.h"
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

/// The number in "3" or "#3".
std::optional<size_t> position_in(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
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

Diagnostic usage_error(std::string message, std::string hint = {}) {
  return {Diagnostic::Kind::Usage, std::move(message), {}, std::move(hint)};
}

/// An operand is printed text or a position. A bare number is text if a line is just that; `#3` is always a position.
std::optional<size_t> find_line(const loop::Outcome& outcome, const std::string& operand) {
  std::vector<size_t> matches = lines_matching(outcome, operand);
  bool is_whole_line = !matches.empty() && trim(outcome.lines[matches.front()].content()) == operand;
  std::optional<size_t> position = is_whole_line ? std::nullopt : position_in(operand);
  if (position && *position >= 1 && *position <= outcome.lines.size()) return *position - 1;
  if (matches.size() > 1) {
    throw usage_error(fmt::format("\"{}\" matches {} lines of the output", operand, matches.size()),
                      "give a position: " + some_of(outcome, matches));
  }
  return matches.empty() ? std::nullopt : std::optional(matches.front());
}

/// Whoever asks about a line that is not there wants to know what kept it from being printed.
Diagnostic absence_of(const Replay& replay, const std::string& operand) {
  const std::vector<loop::Line>& lines = replay.outcome().lines;
  std::string missing = fmt::format("no line of the output holds \"{}\"", operand);
  if (position_in(operand)) {
    missing =
        fmt::format("there is no position {}: the output has {}", operand, explain::counted(lines.size(), "line"));
  } else {
    for (const explain::NeverRan& entry : replay.reasons().never_ran()) {
      std::string_view code = (entry.callback ? entry.callback : entry.site).text();
      if (code.find(operand) == std::string_view::npos) continue;
      return usage_error(missing, fmt::format("{} never ran: {}", entry.what, entry.why));
    }
  }
  return usage_error(missing, "`tickorder explain` shows the output, and what never ran");
}

/// Two lines of one order.
struct Pair {
  size_t order;
  size_t a;
  size_t b;
};

/// In the likeliest order that has both.
std::optional<Pair> find_pair(const explore::Answer& answer, const std::vector<std::string>& operands) {
  for (size_t order = 0; order < answer.orders.size(); ++order) {
    std::optional<size_t> a = find_line(answer.orders[order].outcome, operands[0]);
    std::optional<size_t> b = find_line(answer.orders[order].outcome, operands[1]);
    if (a && a == b) throw usage_error(fmt::format("both name line {} of the output", *a + 1));
    if (a && b) return Pair{order, *a, *b};
  }
  return std::nullopt;
}

Diagnostic lack_of_pair(const Report& report, const std::vector<std::string>& operands) {
  for (const std::string& operand : operands) {
    auto prints_it = [&](const explore::Order& order) { return find_line(order.outcome, operand).has_value(); };
    if (std::ranges::none_of(report.answer().orders, prints_it)) return absence_of(report.likeliest(), operand);
  }
  return usage_error(fmt::format("no {}order prints both \"{}\" and \"{}\"", report.answer().complete ? "" : "listed ",
                                 operands[0], operands[1]),
                     "`tickorder orders` shows what brings each about");
}

/// Two lines of one order, and all that there is to say about them.
struct Comparison {
  size_t earlier;
  size_t later;
  bool was_asked_backwards;
  explain::Argument argument;
  explore::Search swap;
  /// What makes them swap.
  std::string condition;
};

Comparison compare(const Report& report, const Replay& replay, const Pair& pair) {
  Comparison result{std::min(pair.a, pair.b), std::max(pair.a, pair.b), pair.a > pair.b};
  result.argument = explain::argue(replay.story(), result.earlier, result.later);
  if (report.answer().count > 1) {
    result.swap = explain::find_swap(report.oracle(), replay.outcome(), result.earlier, result.later);
  }
  if (result.swap.found) {
    const loop::Path& path = result.swap.order.path;
    result.condition = explain::condition_of(report.oracle().explain(path).record, path,
                                             std::array{&report.answer().orders[pair.order].path});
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
      if (link.omitted_before > 0) note.rows.push_back({"  …", explain::counted(link.omitted_before, "more job")});
      note.rows.push_back({"  " + story.place(link.job), fmt::format("{} {}", story.name(link.job), link.deed)});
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

void print_comparison(Writer& out, Format format, const Report& report, const Replay& replay,
                      const Comparison& comparison) {
  const Story& story = replay.story();
  const explain::Argument& argument = comparison.argument;
  std::vector<Note> notes = {
      opening_note(story, comparison),
      {comparison.swap.found ? "In the likelier order" : "Why", Style::Green, argument.verdict.text + "."}};
  if (replay.index() > 0) notes.insert(notes.begin(), order_note(report, replay));
  if (!argument.earlier.empty() || !argument.later.empty()) notes.push_back(chains_note(story, comparison));
  if (std::optional<explain::Rule> rule = explain::find_rule(argument.verdict.rule)) {
    notes.push_back({"Rule", Style::Bold, fmt::format("{} ({}).", rule->title, rule->id)});
  }
  if (report.answer().refusal) notes.push_back(verdict_note(report));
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

void write_comparison(Writer& out, const Report& report, const Replay& replay, const Comparison& comparison) {
  const Story& story = replay.story();
  const explain::Argument& argument = comparison.argument;
  JsonWriter json(out);
  json.object([&] {
    report.write_identity(json);
    json.key("order").number(replay.index() + 1);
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
    std::optional<Pair> pair = find_pair(facts.answer(), options.operands);
    // A line that is missing from a cut run may well be printed later.
    if (!pair && facts.answer().refusal) return facts.status();
    if (!pair) throw lack_of_pair(facts, options.operands);
    Status status = facts.status();
    facts.replay(pair->order, [&](const Replay& replay) {
      Comparison comparison = compare(facts, replay, *pair);
      if (comparison.swap.refusal && !comparison.swap.found && status == Status::Answered) {
        status = report(io.err, *comparison.swap.refusal);
      }
      options.format == Format::Json ? write_comparison(io.out, facts, replay, comparison)
                                     : print_comparison(io.out, options.format, facts, replay, comparison);
    });
    return status;
  });
}

}  // namespace tickorder::cli
