#include <algorithm>
#include <cmath>
#include <map>

#include "model/explore/outputs.h"

namespace tickorder::explore {
namespace {

constexpr size_t kFormsPerRace = 8;
/// Each form carries a whole path, so only the first races have theirs.
constexpr size_t kMostRaces = 50;

}  // namespace

std::vector<bool> Outputs::bottlenecks() const {
  // Kinds are numbered along the outputs, so all pass through one exactly if no transition jumps over it.
  std::vector<bool> is_bottleneck(m_examples.size());
  auto lowest_reached = static_cast<uint32_t>(m_examples.size());
  for (auto kind = static_cast<uint32_t>(m_examples.size()); kind-- > 0;) {
    is_bottleneck[kind] = lowest_reached >= kind;
    for (const Transition& step : m_states[m_examples[kind]].transitions) {
      lowest_reached = std::min(lowest_reached, m_states[step.target].kind);
    }
  }
  return is_bottleneck;
}

void Outputs::find_shuffle(Race& race, uint32_t state, std::span<const Transition> likeliest) const {
  // All forms have the same lines if a sum over their tokens is the same by every way to each state.
  using Printed = std::pair<size_t, uint64_t>;
  uint32_t end_kind = m_states[likeliest.back().target].kind;
  std::map<uint32_t, Printed> printed{{m_states[state].kind, {0, 0}}};
  std::map<Token, std::pair<size_t, size_t>> places;
  for (uint32_t kind = m_states[state].kind; kind > end_kind; --kind) {
    auto [depth, sum] = printed[kind];
    for (const Transition& step : m_states[m_examples[kind]].transitions) {
      Token shape = m_graph.tokens.shape(step.token);
      if (m_graph.tokens.is_ending(shape)) return;
      uint64_t mixed = (shape + 1) * 0x9E3779B97F4A7C15U;
      Printed after{depth + 1, sum + (mixed ^ mixed >> 29) * mixed};
      if (printed.try_emplace(m_states[step.target].kind, after).first->second != after) return;
      auto& [first, last] = places.try_emplace(shape, depth, depth).first->second;
      first = std::min(first, depth);
      last = std::max(last, depth);
    }
  }
  race.is_shuffle = true;
  for (const Transition& step : likeliest) race.places.push_back(places[m_graph.tokens.shape(step.token)]);
}

std::vector<Race> Outputs::races(size_t lines_settled) const {
  std::vector<bool> is_bottleneck = bottlenecks();
  Walk likeliest = best_walks(0, 0, 1).front();
  std::span<const Transition> whole(likeliest);
  size_t line_count = likeliest.size() - 1;
  std::vector<Race> races;
  uint32_t state = 0;
  for (size_t begin = 0, end = 1; end <= likeliest.size() && races.size() < kMostRaces; ++end) {
    const State& after = m_states[likeliest[end - 1].target];
    bool is_partial = end > lines_settled;
    if (is_partial ? end < likeliest.size() : !is_bottleneck[after.kind]) continue;
    if (is_partial ? m_states[state].count > 1 : m_states[state].transitions.size() > 1) {
      Race& race =
          races.emplace_back(Race{begin, std::min(end, line_count), std::round(m_states[state].count / after.count)});
      race.is_partial = is_partial;
      if (!is_partial) find_shuffle(race, state, whole.subspan(begin, end - begin));
      for (const Walk& form : best_walks(state, after.kind, kFormsPerRace)) {
        Walk walk(whole.begin(), whole.begin() + static_cast<ptrdiff_t>(begin));
        walk.insert(walk.end(), form.begin(), form.end());
        walk.insert(walk.end(), whole.begin() + static_cast<ptrdiff_t>(end), whole.end());
        RunGraph::Route route = route_of(walk);
        race.forms.push_back({lines_of(form), std::move(route.path), route.stall, route.only_in_standard});
      }
    }
    begin = end;
    state = likeliest[end - 1].target;
  }
  return races;
}

}  // namespace tickorder::explore
