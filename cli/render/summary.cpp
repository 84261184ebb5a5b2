#include "cli/render/summary.h"

#include <algorithm>
#include <iterator>

#include "cli/io/text.h"
#include "cli/variations.h"
#include "model/explain/conditions.h"
#include "model/explain/story.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

/// How an order first differs from the usual one.
std::string first_change(const loop::Outcome& usual, const loop::Outcome& changed) {
  auto is_same = [](const loop::Line& a, const loop::Line& b) { return js::shape_of(a.text) == js::shape_of(b.text); };
  auto [old_line, new_line] = std::ranges::mismatch(usual.lines, changed.lines, is_same);
  bool has_old = old_line != usual.lines.end();
  if (new_line == changed.lines.end()) {
    return has_old ? "end the output before " + explain::quote(*old_line) : "change how the program ends";
  }
  if (!has_old) return "add " + explain::quote(*new_line);
  bool is_overtaken = std::any_of(new_line, changed.lines.end(),
                                  [&old = *old_line, &is_same](const loop::Line& line) { return is_same(line, old); });
  return fmt::format("put {} {} {}", explain::quote(*new_line), is_overtaken ? "before" : "in the place of",
                     explain::quote(*old_line));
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

Note refusal_note(const Report& report) {
  const explore::Answer& answer = report.answer();
  const Diagnostic& refusal = *answer.refusal;
  const explain::Story& story = report.likeliest().story();
  bool is_limit = refusal.kind == Diagnostic::Kind::Limit;
  // A limit's message is either its name or a whole clause.
  std::string_view lead = !is_limit                                  ? "the model does not cover "
                          : refusal.message.starts_with("the limit") ? "the run reaches "
                                                                     : "";
  std::string text =
      fmt::format("{}{}{}", lead, refusal.message, refusal.site ? fmt::format(" ({})", story.line(refusal.site)) : "");
  if (is_limit && story.outcome().end == loop::End::Cut && !story.record().is_full) text += story.in(story.last_job());
  text += answer.count > 1 ? fmt::format(". There are at least {} orders.", count_of(answer.count))
                           : ". What is printed after that is unknown.";
  return {"Cannot tell", Style::Yellow, std::move(text)};
}

/// Chromium's orders are listed before those that only the standard allows.
std::string chromiums_share(const explore::Answer& answer) {
  auto first_other = std::ranges::find_if(answer.orders, &explore::Order::only_in_standard);
  if (first_other == answer.orders.end()) return {};
  auto count = first_other - answer.orders.begin();
  return fmt::format(" Chromium prints only the first{}; the standard allows the rest.",
                     count == 1 ? "" : fmt::format(" {}", count));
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
  // The verdict tells of a cut.
  std::string ending = replay.outcome().end == loop::End::Cut ? "" : replay.reasons().ending();
  if (!ending.empty()) notes.push_back({.text = ending + "."});
  Note never{"Never ran", Style::Magenta};
  for (const explain::NeverRan& entry : replay.reasons().never_ran()) {
    never.rows.push_back(
        {entry.count > 1 ? fmt::format("{} ({} times)", entry.what, entry.count) : entry.what, entry.why});
  }
  cut_rows(never);
  if (!never.rows.empty()) notes.push_back(std::move(never));
  return notes;
}

Note verdict_note(const Report& report) {
  const explore::Answer& answer = report.answer();
  if (answer.refusal) return refusal_note(report);
  switch (report.stability().verdict) {
    case explore::Verdict::Fixed: return {"Fixed", Style::Green, "no timing can change this order."};
    case explore::Verdict::Stable: return stable_note(report);
    case explore::Verdict::Racy: break;
  }
  std::string races = answer.races.size() > 1 ? fmt::format(", from {} independent races", answer.races.size()) : "";
  return {"Racy", Style::Yellow,
          fmt::format("{} orders are possible on an ordinary machine{}.{}", count_of(answer), races,
                      chromiums_share(answer))};
}

std::vector<Note> advice_notes(const Report& report) {
  std::vector<Note> notes;
  add_list(notes, "Assumes", Style::Blue, assumptions_of(report.answer()));
  add_list(notes, "Hint", Style::Cyan, hints_of(report.answer()));
  return notes;
}

std::vector<Note> elsewhere_notes(const Report& report) {
  std::optional<std::string> difference = differs_elsewhere(report.oracle(), report.answer());
  if (!difference) return {};
  return {{"Elsewhere", Style::Blue, *difference + "."}};
}

Note order_note(const Report& report, const Replay& replay) {
  const explore::Answer& answer = report.answer();
  const explore::Order& order = answer.orders[replay.index()];
  std::string when = with_stall(replay.condition(), order.stall, order.only_in_standard);
  if (replay.index() == 0 && answer.count > 1) when = when.empty() ? "the likeliest" : "the likeliest, " + when;
  return {fmt::format("Order {} of {}", replay.index() + 1, count_of(answer)), Style::Bold,
          when.empty() ? "" : when + "."};
}

std::vector<std::string> assumptions_of(const explore::Answer& answer) {
  return gathered(answer, &loop::Outcome::assumptions);
}

std::vector<std::string> hints_of(const explore::Answer& answer) { return gathered(answer, &loop::Outcome::hints); }

}  // namespace tickorder::cli
