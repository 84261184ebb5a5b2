#include "model/explain/conditions.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace tickorder::explain {
namespace {

constexpr size_t kMaxClauses = 4;
constexpr size_t kMaxEventsReplayed = 2'000'000;

std::string joined(const loop::Record& record, const std::set<size_t>& choices) {
  std::vector<std::string_view> clauses;
  std::map<std::string_view, std::string_view> by_topic;
  for (size_t choice : choices) {
    if (choice >= record.decisions.size()) continue;
    const std::string& topic = record.decisions[choice].topic;
    if (auto earlier = by_topic.find(topic); earlier != by_topic.end()) std::erase(clauses, earlier->second);
    const std::string& clause = record.decisions[choice].condition;
    if (!topic.empty()) by_topic[topic] = clause;
    if (!clause.empty() && std::ranges::find(clauses, clause) == clauses.end()) clauses.emplace_back(clause);
  }
  std::string text;
  for (size_t i = 0; i < std::min(clauses.size(), kMaxClauses); ++i)
    text += fmt::format("{}{}", i > 0 ? ", and " : "", clauses[i]);
  if (clauses.size() > kMaxClauses) text += fmt::format(", and {} more", clauses.size() - kMaxClauses);
  return text;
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
  return joined(record, choices);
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
