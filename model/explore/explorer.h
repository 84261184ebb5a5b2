#pragma once

#include <functional>
#include <queue>
#include <unordered_map>

#include "model/explore/oracle.h"
#include "model/explore/run_graph.h"
#include "model/loop/run.h"

namespace tickorder::explore {

std::unique_ptr<loop::Run> make_run(const loop::RunSettings& settings);

/// Follows `path`, and beyond it takes the likeliest way, to the end of the run. `prepare` sees the run before it
/// starts.
Explained play(loop::RunSettings settings, loop::Path& path, bool records,
               const std::function<void(loop::Run&)>& prepare = {});

/// Tries every way through the choices, least stall first, by running the snippet again for each.
/// Runs that reach the same state are merged, so races that are independent add up and do not multiply.
class Explorer final : public loop::Chooser {
 public:
  /// With `guide`, only the runs that agree with it are followed.
  explicit Explorer(const loop::RunSettings& settings, Expectation* guide = nullptr);

  struct Attempt {
    /// Empty if the run was impossible, was merged into another, or left the guide.
    std::optional<loop::Outcome> outcome;
    /// Where it stopped.
    RunGraph::EdgeId edge;
    int64_t stall = 0;
    /// Whether the guide still agreed, at the end.
    bool agrees = true;
    bool only_in_standard = false;
  };
  bool is_exhausted() const { return m_untried.empty(); }
  Attempt try_next();

  /// In steps, of all runs so far.
  uint64_t work() const { return m_work; }
  /// Processor time. The runs of a search share the time that one may take.
  double seconds() { return m_stopwatch.seconds(); }
  bool is_out_of_time() {
    return !m_settings.limits.collect_always && m_stopwatch.has_passed(m_settings.limits.allowed_seconds());
  }
  /// Applies to the runs that follow.
  void limit_steps(uint64_t steps) { m_settings.limits.steps = std::min(m_settings.limits.steps, steps); }
  RunGraph& graph() { return m_graph; }
  /// Adds the runtimes' differences, and the reliance on costs, that the runs so far have met.
  void describe(Answer& answer) const;
  bool has_merged() const { return m_has_merged; }
  /// How many lines every run that is still untried shares with one that has been tried. SIZE_MAX if there is none.
  size_t lines_settled() const;

  size_t choose(loop::Run& run, std::span<const loop::Alternative> alternatives) override;
  bool checkpoint(loop::Run& run) override;
  void retract(size_t first, size_t last) override;

 private:
  struct Untried {
    RunGraph::EdgeId edge;
    int64_t stall = 0;
    /// Which choice of its run it is.
    size_t choice = 0;
    bool only_in_standard = false;
    size_t lines_before = 0;
    /// The latest is tried first, which keeps the search near states that it has just seen.
    bool operator<(const Untried& other) const {
      return std::tuple(other.only_in_standard, other.stall, edge.node, other.edge.index) <
             std::tuple(only_in_standard, stall, other.edge.node, edge.index);
    }
  };

  bool is_replaying() const { return m_replayed < m_prefix.size(); }
  bool follows_guide(const std::vector<loop::Line>& lines);
  void close_edge(const std::vector<loop::Line>& lines, RunGraph::NodeId target);
  RunGraph::NodeId add_node(const std::vector<loop::Line>& lines, size_t edges);
  void note_reliance(loop::Run& run);

  loop::RunSettings m_settings;
  Expectation* m_guide;
  RunGraph m_graph;
  std::priority_queue<Untried> m_untried;
  std::unordered_map<uint64_t, RunGraph::NodeId> m_states;
  size_t m_runs = 0;
  uint64_t m_work = 0;
  js::Stopwatch m_stopwatch;
  bool m_has_merged = false;
  Answer m_reliance;

  // The run in progress.
  loop::Path m_prefix;
  size_t m_replayed = 0;
  Attempt m_attempt;
  /// The lines before the edge being run, and those that the guide has read.
  size_t m_lines_before_edge = 0;
  size_t m_lines_guided = 0;
  /// Checkpoints left at which to look for a merge. Runs part at a choice, and meet soon after or not at all.
  int m_merge_attempts = 0;
  std::vector<Untried> m_found;
};

}  // namespace tickorder::explore
