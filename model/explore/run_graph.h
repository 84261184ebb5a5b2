#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "model/loop/choices.h"
#include "model/loop/output.h"

namespace tickorder::explore {

/// A line of output, or the way a run ends, as a number.
using Token = uint32_t;

/// Numbers lines and endings. Lines that differ only in the bounds of their unknowns have the same shape.
class Tokens {
 public:
  Token of_line(const loop::Line& line);
  /// Takes all of `outcome` but its lines.
  Token of_ending(const loop::Outcome& outcome);

  /// The first token of the same shape.
  Token shape(Token token) const { return m_entries[token].shape; }
  /// Of two tokens of one shape, one whose unknowns cover both.
  Token widened(Token a, Token b);
  bool is_ending(Token token) const { return m_entries[token].ending.has_value(); }
  const loop::Line& line(Token token) const { return m_entries[token].line; }
  const loop::Outcome& ending(Token token) const { return m_endings[*m_entries[token].ending]; }

 private:
  struct Entry {
    loop::Line line;
    Token shape;
    std::optional<uint32_t> ending;
  };

  std::vector<Entry> m_entries;
  std::vector<loop::Outcome> m_endings;
  /// By stream. The shapes are only of lines with unknowns.
  std::array<std::unordered_map<std::string, Token>, 2> m_by_text, m_by_shape;
  std::vector<Token> m_ending_tokens;
};

/// All the runs tried so far. A node is a point where runs part or meet; an edge is what is printed between two.
struct RunGraph {
  using NodeId = uint32_t;
  static constexpr NodeId kStart = 0;
  static constexpr NodeId kEnd = 1;
  static constexpr NodeId kNowhere = UINT32_MAX;

  struct Edge {
    /// Among the edges of its node, the likelihoods add up to one.
    loop::Alternative odds;
    /// kNowhere until it has been run, and if it proved impossible.
    NodeId target = kNowhere;
    std::vector<Token> tokens;
  };
  struct EdgeId {
    NodeId node = kStart;
    uint32_t index = 0;
  };
  struct Node {
    /// The edge by which it was first reached.
    EdgeId source;
    /// More than one make a choice.
    std::vector<Edge> edges;
  };

  RunGraph() : nodes(2) { nodes[kStart].edges.resize(1); }

  Edge& edge(EdgeId id) { return nodes[id.node].edges[id.index]; }
  const Edge& edge(EdgeId id) const { return nodes[id.node].edges[id.index]; }
  /// The choices that first led to `edge`, and along it.
  loop::Path path_to(EdgeId edge) const;
  /// A place for each node such that edges lead forward, but for those that close a silent cycle.
  std::vector<uint32_t> ranks() const;

  struct Route {
    loop::Path path;
    int64_t stall = 0;
    bool only_in_standard = false;
  };
  /// Of the runs that print `shapes`, a real one if there is any, with the least stall, and then the likeliest.
  Route route_for(std::span<const Token> shapes, std::span<const uint32_t> ranks) const;

  std::vector<Node> nodes;
  Tokens tokens;
};

}  // namespace tickorder::explore
