#include "cli/render/summary.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "cli/io/text.h"
#include "model/explain/conditions.h"
#include "model/explain/words.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

using explore::Race;

constexpr size_t kMaxRacesShown = 24;
constexpr size_t kMaxRows = 20;
constexpr size_t kMaxLinesQuoted = 12;

std::string count_of(double count) {
  if (!std::isfinite(count)) return "more than 1e308";
  return count < 1e15 ? fmt::format("{:.0f}", count) : fmt::format("about {:.2g}", count);
}

std::string quoted(std::span<const loop::Line> lines) {
  if (lines.empty()) return "(nothing)";
  std::vector<std::string> items;
  for (const loop::Line& line : lines.first(std::min(lines.size(), kMaxLinesQuoted)))
    items.push_back(explain::quote(line));
  if (lines.size() > kMaxLinesQuoted) items.push_back(fmt::format("and {} more", lines.size() - kMaxLinesQuoted));
  return join(items, ", ");
}

std::string stretch_of(const Race& race) {
  size_t size = race.end - race.begin;
  if (size == 0) return race.begin == 0 ? "the start of the output" : fmt::format("what follows output {}", race.begin);
  if (size == 1) return fmt::format("output {}", race.end);
  return fmt::format("outputs {} {} {}", race.begin + 1, size == 2 ? "and" : "to", race.end);
}

std::string with_stall(const std::string& condition, int64_t stall) {
  std::string text = condition.empty() ? "" : "if " + condition;
  if (stall > 0) text += fmt::format("{}after a stall of {} ms", text.empty() ? "" : ", ", stall);
  return text;
}

void cut_rows(Note& note) {
  if (note.rows.size() <= kMaxRows) return;
  size_t hidden = note.rows.size() - (kMaxRows - 1);
  note.rows.resize(kMaxRows - 1);
  note.rows.push_back({fmt::format("… and {} more", hidden)});
}

Note shuffle_note(const Race& race, const loop::Outcome& likeliest) {
  size_t size = race.end - race.begin;
  Note note{"Race", Style::Yellow};
  for (size_t i = 0; i < race.places.size(); ++i) {
    auto [first, last] = race.places[i];
    if (first == 0 && last + 1 == size) continue;
    note.rows.push_back({explain::quote(likeliest.lines[race.begin + i]),
                         first == last
                             ? fmt::format("is always output {}", race.begin + first + 1)
                             : fmt::format("can be output {} to {}", race.begin + first + 1, race.begin + last + 1)});
  }
  bool is_free = note.rows.empty() && race.count >= std::tgamma(static_cast<double>(size) + 1) * (1 - 1e-9);
  note.text = is_free
                  ? fmt::format("{} come in any order: there are {}.", stretch_of(race), count_of(race.count))
                  : fmt::format("{} come in {} orders{}", stretch_of(race), count_of(race.count),
                                note.rows.empty() ? ", and each can be first or last." : ", subject to these limits.");
  cut_rows(note);
  return note;
}

Note forms_note(const Race& race, explain::Conditions& conditions) {
  size_t shown = std::min(race.forms.size(), kMaxFormsShown);
  Note note{"Race", Style::Yellow,
            fmt::format("{} can {} {} {}, the likeliest first.", stretch_of(race), race.is_shuffle ? "come in" : "take",
                        count_of(race.count), race.is_shuffle ? "orders" : "forms")};
  std::vector<std::string> when = conditions.of_forms(race, shown);
  for (size_t i = 0; i < shown; ++i) {
    note.rows.push_back({quoted(race.forms[i].lines), with_stall(when[i], race.forms[i].stall)});
  }
  double hidden = race.count - static_cast<double>(shown);
  if (hidden > 0) note.rows.push_back({fmt::format("… and {} more", count_of(hidden))});
  return note;
}

/// How an order first differs from the usual one.
std::string first_change(const loop::Outcome& usual, const loop::Outcome& changed) {
  auto is_same = [](const loop::Line& a, const loop::Line& b) { return js::shape_of(a.text) == js::shape_of(b.text); };
  auto [old_line, new_line] = std::ranges::mismatch(usual.lines, changed.lines, is_same);
  bool has_old = old_line != usual.lines.end();
  if (new_line == changed.lines.end()) {
    return has_old ? "end the output before " + explain::quote(*old_line) : "change how the program ends";
  }
  if (!has_old) return "add " + explain::quote(*new_line);
  return fmt::format("put {} in the place of {}", explain::quote(*new_line), explain::quote(*old_line));
}

Note stable_note(const Report& report) {
  Note note{"Stable", Style::Green};
  const std::optional<explore::Order>& upset = report.stability().upset;
  if (!upset) {
    std::optional<int64_t> jitter = report.oracle().options().jitter;
    note.text = jitter ? fmt::format("the only order, unless the machine stalls for more than {} ms.", *jitter)
                       : "the only order that was found.";
    return note;
  }
  std::string condition = report.conditions().of_upset(*upset);
  note.text = fmt::format("the only order on an ordinary machine. A stall of {} ms could {}{}.", upset->stall,
                          first_change(report.answer().orders.front().outcome, upset->outcome),
                          condition.empty() ? "" : ", if " + condition);
  return note;
}

std::vector<std::string> gathered(const explore::Answer& answer, std::vector<std::string> loop::Outcome::*field) {
  std::vector<std::string> all;
  for (const explore::Order& order : answer.orders) {
    for (const std::string& sentence : order.outcome.*field) {
      if (std::ranges::find(all, sentence) == all.end()) all.push_back(sentence);
    }
  }
  return all;
}

void add_list(std::vector<Note>& notes, std::string label, Style style, const std::vector<std::string>& sentences) {
  if (sentences.empty()) return;
  Note& note = notes.emplace_back(Note{std::move(label), style});
  if (sentences.size() == 1) {
    note.text = sentences.front() + ".";
    return;
  }
  for (const std::string& sentence : sentences) note.rows.push_back({sentence});
  cut_rows(note);
}

}  // namespace

void append(std::vector<Note>& notes, std::vector<Note> more) { std::ranges::move(more, std::back_inserter(notes)); }

std::vector<Note> ending_notes(const Replay& replay) {
  std::vector<Note> notes;
  if (std::string ending = replay.reasons().ending(); !ending.empty()) notes.push_back({.text = ending + "."});
  Note never{"Never ran", Style::Magenta};
  for (const explain::NeverRan& entry : replay.reasons().never_ran()) {
    never.rows.push_back(
        {entry.count > 1 ? fmt::format("{} ({} times)", entry.what, entry.count) : entry.what, entry.why});
  }
  cut_rows(never);
  if (!never.rows.empty()) notes.push_back(std::move(never));
  return notes;
}

std::vector<Note> race_notes(const Report& report) {
  std::vector<Note> notes;
  const std::vector<Race>& races = report.answer().races;
  for (const Race& race : std::span(races).first(std::min(races.size(), kMaxRacesShown))) {
    bool is_big_shuffle = race.is_shuffle && race.count > kMaxFormsShown;
    notes.push_back(is_big_shuffle ? shuffle_note(race, report.answer().orders.front().outcome)
                                   : forms_note(race, report.conditions()));
  }
  if (races.size() > kMaxRacesShown)
    notes.push_back({.text = fmt::format("… and {} more races.", races.size() - kMaxRacesShown)});
  return notes;
}

Note verdict_note(const Report& report) {
  const explore::Answer& answer = report.answer();
  if (answer.refusal) {
    return {"Cannot tell", Style::Yellow,
            answer.count > 1 ? fmt::format("there are at least {} orders.", count_of(answer.count))
                             : "this is the output as far as the model can follow it."};
  }
  switch (report.stability().verdict) {
    case explore::Verdict::Fixed: return {"Fixed", Style::Green, "no timing can change this order."};
    case explore::Verdict::Stable: return stable_note(report);
    case explore::Verdict::Racy: break;
  }
  std::string races = answer.races.size() > 1 ? fmt::format(", from {} independent races", answer.races.size()) : "";
  return {"Racy", Style::Yellow,
          fmt::format("{} orders are possible on an ordinary machine{}.", count_of(answer.count), races)};
}

std::vector<Note> advice_notes(const Report& report) {
  std::vector<Note> notes;
  add_list(notes, "Assumes", Style::Blue, assumptions_of(report.answer()));
  add_list(notes, "Hint", Style::Cyan, hints_of(report.answer()));
  return notes;
}

Note order_note(const Report& report, const Replay& replay) {
  const explore::Answer& answer = report.answer();
  std::string when = with_stall(replay.condition(), answer.orders[replay.index()].stall);
  if (replay.index() == 0 && answer.count > 1) when = when.empty() ? "the likeliest" : "the likeliest, " + when;
  return {fmt::format("Order {} of {}", replay.index() + 1, count_of(answer.count)), Style::Bold,
          when.empty() ? "" : when + "."};
}

std::vector<std::string> assumptions_of(const explore::Answer& answer) {
  return gathered(answer, &loop::Outcome::assumptions);
}

std::vector<std::string> hints_of(const explore::Answer& answer) { return gathered(answer, &loop::Outcome::hints); }

std::vector<bool> racy_lines(const explore::Answer& answer) {
  std::vector<bool> racy(answer.orders.front().outcome.lines.size());
  for (const Race& race : answer.races) {
    for (size_t line = race.begin; line < std::min(race.end, racy.size()); ++line) racy[line] = true;
  }
  return racy;
}

}  // namespace tickorder::cli
