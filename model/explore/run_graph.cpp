#include "model/explore/run_graph.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/js/symbolic_text.h"

namespace tickorder::explore {

Token Tokens::of_line(const loop::Line& line) {
  auto stream = static_cast<size_t>(line.stream);
  auto [entry, is_new] = m_by_text[stream].try_emplace(line.text, m_entries.size());
  Token token = entry->second;
  if (is_new) {
    bool has_holes = js::has_holes(line.text);
    m_entries.push_back(
        {line, has_holes ? m_by_shape[stream].try_emplace(js::shape_of(line.text), token).first->second : token});
  }
  return token;
}

Token Tokens::of_ending(const loop::Outcome& outcome) {
  for (Token token : m_ending_tokens) {
    if (ending(token).end == outcome.end && ending(token).exit_code == outcome.exit_code) return token;
  }
  auto token = static_cast<Token>(m_entries.size());
  m_entries.push_back({{}, token, m_endings.size()});
  m_endings.push_back({{},
                       outcome.end,
                       outcome.exit_code,
                       outcome.refusal,
                       outcome.ending,
                       outcome.ending_site,
                       outcome.assumptions,
                       outcome.hints});
  m_ending_tokens.push_back(token);
  return token;
}

Token Tokens::widened(Token a, Token b) {
  return a == b ? a : of_line({js::widen(line(a).text, line(b).text), line(a).stream});
}

loop::Path RunGraph::path_to(EdgeId edge) const {
  loop::Path path;
  for (; edge.node != kStart; edge = nodes[edge.node].source) {
    if (nodes[edge.node].edges.size() > 1) path.push_back(edge.index);
  }
  std::ranges::reverse(path);
  return path;
}

std::vector<uint32_t> RunGraph::ranks() const {
  std::vector<uint32_t> ranks(nodes.size());
  std::vector<bool> seen(nodes.size());
  auto next_rank = static_cast<uint32_t>(nodes.size());
  for (std::vector<EdgeId> stack(1); !stack.empty();) {
    EdgeId top = stack.back();
    if (top.index == nodes[top.node].edges.size()) {
      ranks[top.node] = next_rank--;
      stack.pop_back();
      continue;
    }
    ++stack.back().index;
    NodeId target = edge(top).target;
    if (target == kNowhere || seen[target]) continue;
    seen[target] = true;
    stack.push_back({target, 0});
  }
  return ranks;
}

RunGraph::Route RunGraph::route_for(std::span<const Token> shapes, std::span<const uint32_t> ranks) const {
  struct Reached {
    bool only_in_standard = false;
    int64_t stall = 0;
    double surprise = 0;
    size_t printed = 0;
    EdgeId by;
    bool is_final = false;

    auto rank() const { return std::tuple(only_in_standard, stall, surprise); }
  };
  std::unordered_map<NodeId, Reached> reached{{kStart, {}}};
  std::map<uint32_t, NodeId> waiting{{ranks[kStart], kStart}};
  auto shape_of = [&](Token token) { return tokens.shape(token); };
  while (!waiting.empty()) {
    NodeId node = waiting.extract(waiting.begin()).mapped();
    reached[node].is_final = true;
    Reached here = reached[node];
    for (uint32_t index = 0; index < nodes[node].edges.size(); ++index) {
      const Edge& next = nodes[node].edges[index];
      if (next.target == kNowhere || here.printed + next.tokens.size() > shapes.size()) continue;
      if (!std::ranges::equal(next.tokens, shapes.subspan(here.printed, next.tokens.size()), {}, shape_of)) continue;
      Reached there{here.only_in_standard || next.odds.only_in_standard,
                    here.stall + next.odds.stall,
                    here.surprise - std::log(next.odds.likelihood),
                    here.printed + next.tokens.size(),
                    {node, index}};
      auto [entry, is_new] = reached.try_emplace(next.target, there);
      Reached& known = entry->second;
      if (is_new) waiting.emplace(ranks[next.target], next.target);
      bool is_better = there.rank() < known.rank();
      if (is_better && (!known.is_final || next.target == kEnd)) known = there;
    }
  }

  Route route{.stall = reached.at(kEnd).stall, .only_in_standard = reached[kEnd].only_in_standard};
  for (EdgeId by = reached[kEnd].by; by.node != kStart; by = reached[by.node].by) {
    if (nodes[by.node].edges.size() > 1) route.path.push_back(by.index);
  }
  std::ranges::reverse(route.path);
  return route;
}

}  // namespace tickorder::explore
