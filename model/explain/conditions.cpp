#include "model/explain/conditions.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace tickorder::explain {
namespace {

constexpr size_t kMaxClauses = 4;
constexpr size_t kMaxEventsReplayed = 2'000'000;

using loop::ChoiceKind;
using loop::Decision;

/// Whether two jobs are one, or rounds of one interval.
bool is_same_timer(const loop::Record& record, loop::JobId a, loop::JobId b) {
  const loop::Job& first = record.jobs[a];
  const loop::Job& second = record.jobs[b];
  return a == b || (first.site == second.site && first.timer && first.timer->round > 0 && second.repeats != 0);
}

/// "Not yet due in iteration 3" says all that "not yet due in iteration 2" does.
bool implies(const loop::Record& record, const Decision& later, const Decision& earlier) {
  if (!later.topic.empty()) return later.topic == earlier.topic;
  if (later.kind != earlier.kind || later.kind == ChoiceKind::Branch || later.kind == ChoiceKind::TaskSource)
    return false;
  if (later.kind == ChoiceKind::TimerDue && later.outcome != earlier.outcome) return false;
  return is_same_timer(record, earlier.subject, later.subject) && is_same_timer(record, earlier.rival, later.rival);
}

/// Jobs from one call in a loop have the same name, so a clause that compares two of them would say nothing.
std::string clause_of(const loop::Record& record, const Decision& decision) {
  const loop::Job& subject = record.jobs[decision.subject];
  const loop::Job& rival = record.jobs[decision.rival];
  if (!subject.site || subject.site != rival.site) return decision.condition;
  if (!subject.timer) {
    return fmt::format("the {} calls of line {} finish in that order", subject.origin.api, subject.site.line());
  }
  bool look_alike =
      rival.timer && (subject.timer->least != subject.timer->most || subject.timer->least == rival.timer->least);
  return look_alike ? fmt::format("the timers of line {} fall due in that order", subject.site.line())
                    : decision.condition;
}

/// "the timer of line 3 ", of "the timer of line 3 is due".
std::string_view subject_in(std::string_view clause) {
  size_t line = clause.find(" line ");
  size_t end = line == std::string_view::npos ? line : clause.find(' ', line + std::string_view(" line ").size());
  return end == std::string_view::npos ? "" : clause.substr(0, end + 1);
}

/// " when the loop starts".
std::string_view time_in(std::string_view clause) {
  return clause.substr(std::min(clause.rfind(" when "), clause.size()));
}

/// With a subject or a time that two neighbours share said only once.
std::string joined(std::span<const std::string> clauses) {
  std::string text;
  for (size_t i = 0; i < clauses.size(); ++i) {
    std::string_view clause = clauses[i];
    bool shares_time = i + 1 < clauses.size() && !time_in(clause).empty() && time_in(clause) == time_in(clauses[i + 1]);
    if (shares_time) clause.remove_suffix(time_in(clause).size());
    if (i > 0 && !subject_in(clause).empty() && subject_in(clause) == subject_in(clauses[i - 1])) {
      clause.remove_prefix(subject_in(clause).size());
    }
    text += clause;
    if (i + 1 < clauses.size()) text += shares_time ? " and " : ", and ";
  }
  return text;
}

/// Later tests of one unknown value narrow it further, and may bear on the order too.
const Decision& last_word_on(const loop::Record& record, const Decision& decision) {
  if (decision.topic.empty()) return decision;
  return *std::find_if(record.decisions.rbegin(), record.decisions.rend(),
                       [&](const Decision& later) { return later.topic == decision.topic; });
}

std::string worded(const loop::Record& record, const std::set<size_t>& choices) {
  std::vector<const Decision*> decisions;
  for (size_t choice : choices) {
    if (choice >= record.decisions.size()) continue;
    const Decision& decision = last_word_on(record, record.decisions[choice]);
    std::erase_if(decisions, [&](const Decision* earlier) { return implies(record, decision, *earlier); });
    decisions.push_back(&decision);
  }
  std::vector<std::string> clauses;
  for (const Decision* decision : decisions) {
    std::string clause = clause_of(record, *decision);
    if (!clause.empty() && std::ranges::find(clauses, clause) == clauses.end()) clauses.push_back(std::move(clause));
  }
  if (clauses.size() <= kMaxClauses) return joined(clauses);
  return fmt::format("{}, and {} more", joined(std::span(clauses).first(kMaxClauses)), clauses.size() - kMaxClauses);
}

}  // namespace

std::string condition_of(const loop::Record& record, const loop::Path& path,
                         std::span<const loop::Path* const> rivals) {
  std::set<size_t> choices;
  for (const loop::Path* rival : rivals) {
    if (rival != &path) choices.insert(std::ranges::mismatch(path, *rival).in1 - path.begin());
  }
  for (size_t choice = 0; choice < record.decisions.size() && choices.size() < 2 * kMaxClauses; ++choice) {
    if (record.decisions[choice].stall > 0 || record.decisions[choice].only_in_standard) choices.insert(choice);
  }
  return worded(record, choices);
}

bool Conditions::affords_replay() {
  m_events_replayed += m_likeliest->events.size();
  return m_events_replayed <= kMaxEventsReplayed;
}

std::vector<std::string> Conditions::of_forms(const explore::Race& race, size_t count) {
  std::vector<const loop::Path*> paths;
  paths.reserve(race.forms.size());
  for (const explore::Race::Form& form : race.forms) paths.push_back(&form.path);
  std::vector<std::string> conditions(count);
  for (size_t i = 0; i < count; ++i) {
    const loop::Path& path = *paths[i];
    if (path == *m_likeliest_path) {
      conditions[i] = condition_of(*m_likeliest, path, paths);
    } else if (affords_replay()) {
      conditions[i] = condition_of(m_oracle->explain(path).record, path, paths);
    }
  }
  return conditions;
}

std::string Conditions::of_upset(const explore::Order& upset) {
  if (!affords_replay()) return {};
  return condition_of(m_oracle->explain_upset(upset).record, upset.path, {});
}

}  // namespace tickorder::explain
