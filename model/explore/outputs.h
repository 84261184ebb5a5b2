#pragma once

#include <span>
#include <vector>

#include "model/explore/oracle.h"
#include "model/explore/run_graph.h"

namespace tickorder::explore {

/// The distinct outputs of a RunGraph, as an automaton with one path for each. However many there are, they can be
/// counted, ranked and split into independent races without being listed.
class Outputs {
 public:
  /// Throws a Diagnostic if the automaton would be too large.
  explicit Outputs(RunGraph& graph);

  double count() const { return m_states.front().count; }
  /// Likeliest first.
  std::vector<Order> orders(size_t most) const;
  /// What follows the first `lines_settled` lines has not been searched to the end.
  std::vector<Race> races(size_t lines_settled) const;

 private:
  struct Transition {
    Token token;
    uint32_t target;
    /// Minus the logarithm of its likelihood.
    double surprise;
  };
  struct State {
    std::vector<Transition> transitions;
    /// How many outputs go on from here, and the surprise of the likeliest.
    double count = 0;
    double least_surprise = 0;
    /// Equal for states from which the same outputs go on. Transitions lead to lower kinds, and the end is kind 0.
    uint32_t kind = 0;
  };
  /// Tokens, and the state after each.
  using Walk = std::vector<Transition>;

  void determinize();
  void classify();
  /// The likeliest walks from `state` to a state of `end_kind`.
  std::vector<Walk> best_walks(uint32_t state, uint32_t end_kind, size_t most) const;
  /// For each kind, whether every output passes through it.
  std::vector<bool> bottlenecks() const;
  void find_shuffle(Race& race, uint32_t state, std::span<const Transition> likeliest) const;
  Order order_of(std::span<const Transition> walk) const;
  std::vector<loop::Line> lines_of(std::span<const Transition> walk) const;
  RunGraph::Route route_of(std::span<const Transition> walk) const;

  RunGraph& m_graph;
  std::vector<uint32_t> m_ranks;
  std::vector<State> m_states;
  /// One state of each kind.
  std::vector<uint32_t> m_examples;
};

}  // namespace tickorder::explore
