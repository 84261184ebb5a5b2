#include "cli/render/races.h"

#include <algorithm>
#include <cmath>

#include "cli/io/text.h"
#include "model/explain/story.h"

namespace tickorder::cli {
namespace {

using explore::Race;

constexpr size_t kMaxRacesShown = 24;
constexpr size_t kMaxLinesQuoted = 12;
/// A large count of orders is rounded, by at most this share.
constexpr double kCountError = 1e-9;

std::string stretch_of(const Race& race) {
  size_t size = race.end - race.begin;
  if (size == 0) return race.begin == 0 ? "the start of the output" : fmt::format("what follows output {}", race.begin);
  if (size == 1) return fmt::format("output {}", race.end);
  return fmt::format("outputs {} {} {}", race.begin + 1, size == 2 ? "and" : "to", race.end);
}

/// For each line of a shuffle, whether it always comes straight after the one before: as a callback's later lines do.
std::vector<bool> followers_in(const Race& race, const explain::Story& story) {
  std::vector<bool> follows(race.end - race.begin);
  for (size_t i = 1; i < race.places.size(); ++i) {
    loop::JobId callback = story.job(story.print(race.begin + i).job).drain_of;
    follows[i] = callback == story.job(story.print(race.begin + i - 1).job).drain_of &&
                 race.places[i] == std::pair(race.places[i - 1].first + 1, race.places[i - 1].second + 1);
  }
  return follows;
}

/// The lines of a race that lead a group, each with an ellipsis if others follow it.
class Groups {
 public:
  Groups(const Race& race, const explain::Story& story) : m_follows(followers_in(race, story)) {
    for (size_t i = 0; i < m_follows.size(); ++i) {
      if (!m_follows[i]) m_heads.push_back(i);
    }
    m_likeliest = std::span(story.outcome().lines).subspan(race.begin, m_follows.size());
  }

  /// Places in the race's likeliest form.
  const std::vector<size_t>& heads() const { return m_heads; }
  bool are_single() const { return m_heads.size() == m_follows.size(); }
  std::string name(size_t head) const { return explain::quote(m_likeliest[head]) + (size_of(head) > 1 ? "…" : ""); }

  /// Line by line wherever `form` does not keep a group together.
  std::vector<std::string> names_in(std::span<const loop::Line> form) const {
    std::vector<std::string> names;
    while (!form.empty() && names.size() < kMaxLinesQuoted) {
      auto head = std::ranges::find_if(m_heads, [&](size_t place) {
        return std::ranges::equal(m_likeliest.subspan(place, size_of(place)),
                                  form.first(std::min(size_of(place), form.size())));
      });
      names.push_back(head == m_heads.end() ? explain::quote(form.front()) : name(*head));
      form = form.subspan(head == m_heads.end() ? 1 : size_of(*head));
    }
    if (!form.empty()) names.push_back("and " + explain::counted(form.size(), "more line"));
    return names;
  }

 private:
  size_t size_of(size_t head) const {
    return std::find(m_follows.begin() + static_cast<ptrdiff_t>(head) + 1, m_follows.end(), false) - m_follows.begin() -
           head;
  }

  std::vector<bool> m_follows;
  std::vector<size_t> m_heads;
  std::span<const loop::Line> m_likeliest;
};

/// ", from the fs.readFile calls of line 3,", where a few calls are behind the whole race.
std::string source_of(const Race& race, const Groups& groups, const explain::Story& story) {
  constexpr size_t kMaxNamed = 3;
  std::vector<std::string> calls;
  for (size_t head : groups.heads()) {
    std::string call = story.call(story.job(story.print(race.begin + head).job).drain_of);
    if (std::ranges::find(calls, call) == calls.end()) calls.push_back(std::move(call));
    if (calls.size() > kMaxNamed) return {};
  }
  return fmt::format(", set off by {},", explain::listed(calls));
}

std::string grouping_remark(const Groups& groups) {
  return groups.are_single() ? "" : " A line with … brings the rest of its callback's output along.";
}

/// If a shuffle has every order in which no group comes more than so many places early: that number.
std::optional<size_t> greatest_lead(const Race& race, const Groups& groups) {
  size_t size = groups.heads().size();
  size_t group_size = race.places.size() / size;
  size_t lead = size - 1 - race.places[groups.heads().back()].first / group_size;
  double count = 1;
  for (size_t i = 0; i < size; ++i) {
    std::pair places((i - std::min(i, lead)) * group_size, (size - 1) * group_size);
    if (race.places[groups.heads()[i]] != places) return std::nullopt;
    count *= static_cast<double>(std::min(lead + 1, size - i));
  }
  return race.count >= count * (1 - kCountError) ? std::optional(lead) : std::nullopt;
}

Note shuffle_note(const Race& race, const explain::Story& story) {
  Groups groups(race, story);
  std::string stretch = stretch_of(race) + source_of(race, groups, story);
  double permutations = std::tgamma(static_cast<double>(groups.heads().size()) + 1);
  std::string any_order =
      fmt::format("{} come in any order{}", stretch, groups.are_single() ? "" : ", callback by callback");
  if (race.count >= permutations * (1 - kCountError)) {
    return {"Race", Style::Yellow, fmt::format("{}. That makes {} orders.", any_order, count_of(race.count))};
  }
  if (std::optional<size_t> lead = greatest_lead(race, groups)) {
    return {"Race", Style::Yellow,
            fmt::format("{}, except that none comes more than {} earlier than shown. That makes {} orders.", any_order,
                        explain::counted(*lead, "place"), count_of(race.count))};
  }
  Note note{"Race", Style::Yellow};
  for (size_t head : groups.heads()) {
    size_t first = race.begin + race.places[head].first + 1;
    size_t last = race.begin + race.places[head].second + 1;
    if (first == race.begin + 1 && last == race.end) continue;
    note.rows.push_back({groups.name(head), first == last ? fmt::format("is always output {}", first)
                                                          : fmt::format("can be output {} to {}", first, last)});
  }
  note.text = fmt::format(
      "{} come in {} orders{}", stretch, count_of(race.count),
      note.rows.empty() ? ", and each can be first or last." : ", within these limits." + grouping_remark(groups));
  cut_rows(note);
  return note;
}

Note partial_note(const Race& race, const explain::Story& story) {
  return {"Race", Style::Yellow,
          fmt::format("{}{} can take at least {} forms. The search stopped before it had tried them all; `tickorder "
                      "check` can test any one.",
                      stretch_of(race), source_of(race, Groups(race, story), story), count_of(race.count))};
}

Note forms_note(const Race& race, const explain::Story& story, explain::Conditions& conditions) {
  Groups groups(race, story);
  size_t shown = std::min(race.forms.size(), kMaxFormsShown);
  Note note{
      "Race", Style::Yellow,
      fmt::format("{} can {} {} {}, the likeliest first.{}", stretch_of(race), race.is_shuffle ? "come in" : "take",
                  count_of(race.count), race.is_shuffle ? "orders" : "forms", grouping_remark(groups))};
  std::vector<std::string> when = conditions.of_forms(race, shown);
  bool have_one_condition = std::ranges::count(when, when.front()) == std::ssize(when);
  if (race.is_shuffle && shown > 2 && have_one_condition) return shuffle_note(race, story);
  for (size_t i = 0; i < shown; ++i) {
    std::vector<std::string> names = groups.names_in(race.forms[i].lines);
    note.rows.push_back({names.empty() ? "(nothing)" : join(names, ", "),
                         with_stall(when[i], race.forms[i].stall, race.forms[i].only_in_standard)});
  }
  double hidden = race.count - static_cast<double>(shown);
  if (hidden > 0) note.rows.push_back({fmt::format("… and {} more", count_of(hidden))});
  return note;
}

}  // namespace

std::string count_of(double count) {
  if (!std::isfinite(count)) return "more than 1e308";
  if (count >= 1e15) return fmt::format("about {:.2g}", count);
  std::string digits = fmt::format("{:.0f}", count);
  for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string count_of(const explore::Answer& answer) {
  return (answer.is_counted ? "" : "at least ") + count_of(answer.count);
}

std::string with_stall(const std::string& condition, int64_t stall, bool only_in_standard) {
  std::string text = condition.empty() ? "" : "if " + condition;
  if (stall > 0) text += fmt::format("{}after a stall of {} ms", text.empty() ? "" : ", ", stall);
  return only_in_standard ? "not in Chromium, but the standard allows it " + text : text;
}

std::vector<Note> race_notes(const Report& report) {
  std::vector<Note> notes;
  const std::vector<Race>& races = report.answer().races;
  if (races.empty()) return notes;
  const explain::Story& story = report.likeliest().story();
  for (const Race& race : std::span(races).first(std::min(races.size(), kMaxRacesShown))) {
    // A summary would hide which orders are Chromium's.
    bool has_marks = std::ranges::any_of(race.forms, &Race::Form::only_in_standard);
    bool is_big_shuffle = race.is_shuffle && race.count > kMaxFormsShown && !has_marks;
    if (race.is_partial) {
      notes.push_back(partial_note(race, story));
      continue;
    }
    notes.push_back(is_big_shuffle ? shuffle_note(race, story) : forms_note(race, story, report.conditions()));
  }
  if (races.size() > kMaxRacesShown)
    notes.push_back({.text = fmt::format("… and {} more races.", races.size() - kMaxRacesShown)});
  return notes;
}

std::vector<bool> racy_lines(const explore::Answer& answer) {
  std::vector<bool> racy(answer.orders.front().outcome.lines.size());
  for (const Race& race : answer.races) {
    for (size_t line = race.begin; line < std::min(race.end, racy.size()); ++line) racy[line] = true;
  }
  return racy;
}

}  // namespace tickorder::cli
