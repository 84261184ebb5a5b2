#include "model/explore/outputs.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>

namespace tickorder::explore {
namespace {

constexpr size_t kMostPositions = 5'000'000;
/// However many orders are asked for, listing stops at about this many lines in all.
constexpr size_t kMostListedLines = 2'000'000;

/// A run of the graph that is about to print the token `offset` of `edge`.
struct Position {
  RunGraph::EdgeId edge;
  uint32_t offset;
  double weight;
};
using Positions = std::vector<Position>;

auto place_of(const Position& position) { return std::tuple(position.edge.node, position.edge.index, position.offset); }

/// Moves each position that is at the end of its edge on to the edges that print next.
Positions settle(const RunGraph& graph, std::span<const uint32_t> ranks, const Positions& moved) {
  Positions settled;
  std::map<std::pair<uint32_t, RunGraph::NodeId>, double> arrived;
  auto place = [&](const Position& position) {
    const RunGraph::Edge& edge = graph.edge(position.edge);
    if (edge.target == RunGraph::kNowhere) return;
    if (position.offset < edge.tokens.size()) return settled.push_back(position);
    arrived[{ranks[edge.target], edge.target}] += position.weight;
  };
  std::ranges::for_each(moved, place);
  std::vector<RunGraph::NodeId> visited;
  for (uint32_t furthest = 0; !arrived.empty();) {
    auto [key, weight] = *arrived.begin();
    auto [rank, node] = key;
    arrived.erase(arrived.begin());
    if (rank <= furthest && std::ranges::find(visited, node) != visited.end()) continue;  // A silent cycle.
    furthest = std::max(furthest, rank);
    visited.push_back(node);
    const std::vector<RunGraph::Edge>& edges = graph.nodes[node].edges;
    for (uint32_t index = 0; index < edges.size(); ++index)
      place({{node, index}, 0, weight * edges[index].odds.likelihood});
  }
  std::ranges::sort(settled, {}, place_of);
  return settled;
}

double total_weight(const Positions& positions) {
  double total = std::numeric_limits<double>::min();
  for (const Position& position : positions) total += position.weight;
  return total;
}

}  // namespace

Outputs::Outputs(RunGraph& graph) : m_graph(graph), m_ranks(graph.ranks()) {
  determinize();
  classify();
}

/// The subset construction, one line of output at a time. Each node lies after a fixed number of lines, so a set of
/// positions can only recur within its own level.
void Outputs::determinize() {
  auto by_places = [](const Positions& a, const Positions& b) {
    return std::ranges::lexicographical_compare(a, b, {}, place_of, place_of);
  };
  using Level = std::map<Positions, uint32_t, decltype(by_places)>;
  Level level(by_places);
  level.emplace(settle(m_graph, m_ranks, {{{}, 0, 1}}), 0);
  m_states.emplace_back();
  auto token_at = [&](const Position& position) { return m_graph.edge(position.edge).tokens[position.offset]; };

  for (size_t positions_seen = 0; !level.empty();) {
    Level next_level(by_places);
    for (const auto& [positions, state] : level) {
      positions_seen += positions.size();
      if (positions_seen > kMostPositions) throw Diagnostic{Diagnostic::Kind::Limit, "the limit on comparing orders"};
      std::map<Token, std::pair<Token, Positions>> by_shape;
      double total = total_weight(positions);
      for (const Position& position : positions) {
        Token token = token_at(position);
        auto& [widest, moved] = by_shape.try_emplace(m_graph.tokens.shape(token), token, Positions()).first->second;
        widest = m_graph.tokens.widened(widest, token);
        moved.push_back({position.edge, position.offset + 1, position.weight / total});
      }
      for (const auto& [shape, step] : by_shape) {
        auto target = static_cast<uint32_t>(m_states.size());
        bool ends = m_graph.tokens.is_ending(shape);
        if (!ends) target = next_level.try_emplace(settle(m_graph, m_ranks, step.second), target).first->second;
        if (target == m_states.size()) m_states.push_back({.count = ends ? 1.0 : 0.0});
        m_states[state].transitions.push_back({step.first, target, -std::log(total_weight(step.second))});
      }
    }
    level = std::move(next_level);
  }
}

void Outputs::classify() {
  std::map<std::vector<std::pair<Token, uint32_t>>, uint32_t> kinds;
  for (auto index = static_cast<uint32_t>(m_states.size()); index-- > 0;) {
    State& state = m_states[index];
    std::erase_if(state.transitions, [&](const Transition& step) { return m_states[step.target].count == 0; });
    auto total_surprise = [&](const Transition& step) { return step.surprise + m_states[step.target].least_surprise; };
    std::vector<std::pair<Token, uint32_t>> signature;
    for (const Transition& step : state.transitions) {
      state.count += m_states[step.target].count;
      signature.emplace_back(m_graph.tokens.shape(step.token), m_states[step.target].kind);
    }
    if (state.count == 0) continue;
    std::ranges::stable_sort(state.transitions, {}, total_surprise);
    if (!state.transitions.empty()) state.least_surprise = total_surprise(state.transitions.front());
    auto [entry, is_new] = kinds.try_emplace(std::move(signature), kinds.size());
    if (is_new) m_examples.push_back(index);
    state.kind = entry->second;
  }
}

std::vector<Outputs::Walk> Outputs::best_walks(uint32_t state, uint32_t end_kind, size_t most) const {
  /// Follows an earlier walk for `shared` steps, then takes `step`, then the likeliest way on.
  struct Detour {
    double surprise;
    size_t walk, shared;
    const Transition* step;
    bool operator<(const Detour& other) const {
      return std::pair(other.surprise, other.walk) < std::pair(surprise, walk);
    }
  };
  std::vector<Walk> walks;
  std::priority_queue<Detour> detours;
  auto finish_walk = [&](Walk walk, uint32_t from, double surprise) {
    while (m_states[from].kind != end_kind) {
      const std::vector<Transition>& steps = m_states[from].transitions;
      for (const Transition& step : std::span(steps).subspan(1)) {
        double extra = step.surprise + m_states[step.target].least_surprise - m_states[from].least_surprise;
        detours.push({surprise + extra, walks.size(), walk.size(), &step});
      }
      walk.push_back(steps.front());
      from = steps.front().target;
    }
    walks.push_back(std::move(walk));
  };
  finish_walk({}, state, 0);
  while (!detours.empty() && walks.size() < most && walks.size() * walks.front().size() < kMostListedLines) {
    Detour detour = detours.top();
    detours.pop();
    Walk walk(walks[detour.walk].begin(), walks[detour.walk].begin() + static_cast<ptrdiff_t>(detour.shared));
    walk.push_back(*detour.step);
    finish_walk(std::move(walk), detour.step->target, detour.surprise);
  }
  return walks;
}

std::vector<loop::Line> Outputs::lines_of(std::span<const Transition> walk) const {
  std::vector<loop::Line> lines;
  for (const Transition& step : walk) {
    if (!m_graph.tokens.is_ending(step.token)) lines.push_back(m_graph.tokens.line(step.token));
  }
  return lines;
}

RunGraph::Route Outputs::route_of(std::span<const Transition> walk) const {
  std::vector<Token> shapes;
  for (const Transition& step : walk) shapes.push_back(m_graph.tokens.shape(step.token));
  return m_graph.route_for(shapes, m_ranks);
}

Order Outputs::order_of(std::span<const Transition> walk) const {
  RunGraph::Route route = route_of(walk);
  Order order{m_graph.tokens.ending(walk.back().token), std::move(route.path), route.stall, route.only_in_standard};
  order.outcome.lines = lines_of(walk);
  return order;
}

std::vector<Order> Outputs::orders(size_t most) const {
  std::vector<Order> orders;
  for (const Walk& walk : best_walks(0, 0, most)) orders.push_back(order_of(walk));
  std::stable_sort(orders.begin() + 1, orders.end(), [](const Order& a, const Order& b) {
    return std::pair(a.only_in_standard, a.stall) < std::pair(b.only_in_standard, b.stall);
  });
  return orders;
}

}  // namespace tickorder::explore
