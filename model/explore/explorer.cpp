#include "model/explore/explorer.h"

#include <algorithm>

#include "model/browser/browser.h"
#include "model/node/node_run.h"

namespace tickorder::explore {
namespace {

/// A usual snippet is done within these runs, and so never pays for a fingerprint.
constexpr size_t kRunsBeforeMerging = 12;
constexpr int kMergeAttemptsPerChoice = 4;
constexpr size_t kMostCellsInMerge = 20'000;
constexpr uint64_t kStepsPerRun = 3000;

size_t likeliest(std::span<const loop::Alternative> alternatives) {
  auto rank = [](const loop::Alternative& alternative) {
    return std::tuple(alternative.only_in_standard, alternative.stall, -alternative.likelihood);
  };
  return std::ranges::min_element(alternatives, {}, rank) - alternatives.begin();
}

class Player final : public loop::Chooser {
 public:
  explicit Player(loop::Path& path) : m_path(path) {}

  size_t choose(loop::Run& run, std::span<const loop::Alternative> alternatives) override {
    if (run.choices_made() == m_path.size()) m_path.push_back(likeliest(alternatives));
    return std::min<size_t>(m_path[run.choices_made()], alternatives.size() - 1);
  }
  bool checkpoint(loop::Run&) override { return true; }
  void retract(size_t, size_t) override {}

 private:
  loop::Path& m_path;
};

}  // namespace

std::unique_ptr<loop::Run> make_run(const loop::RunSettings& settings) {
  if (settings.runtime == Runtime::Browser) return browser::make_run(settings);
  return std::make_unique<node::NodeRun>(settings);
}

Explained play(loop::RunSettings settings, loop::Path& path, bool records,
               const std::function<void(loop::Run&)>& prepare) {
  Player player(path);
  std::optional<loop::Recorder> recorder;
  settings.chooser = &player;
  if (records) settings.recorder = &recorder.emplace();
  std::unique_ptr<loop::Run> run = make_run(settings);
  if (prepare) prepare(*run);
  std::optional<loop::Outcome> outcome = run->execute();
  if (!outcome) throw Diagnostic{Diagnostic::Kind::Unmodelled, "timing that contradicts itself"};
  return {std::move(*outcome), records ? recorder->finish() : loop::Record{}};
}

Explorer::Explorer(const loop::RunSettings& settings, Expectation* guide) : m_settings(settings), m_guide(guide) {
  m_settings.chooser = this;
  m_reliance.alike = ~RuntimeSet{};
  m_untried.emplace();
}

Explorer::Attempt Explorer::try_next() {
  Untried next = m_untried.top();
  m_untried.pop();
  m_prefix = m_graph.path_to(next.edge);
  m_attempt = {.edge = next.edge, .stall = next.stall, .only_in_standard = next.only_in_standard};
  m_replayed = m_lines_before_edge = m_lines_guided = 0;
  m_merge_attempts = 0;
  m_found.clear();
  if (m_guide) m_guide->restart();

  m_settings.limits.seconds_used = seconds();
  std::unique_ptr<loop::Run> run = make_run(m_settings);
  std::optional<loop::Outcome> outcome = run->execute();
  ++m_runs;
  m_work += run->vm().steps() + kStepsPerRun;
  note_reliance(*run);
  for (const Untried& untried : m_found) m_untried.push(untried);

  if (outcome && outcome->refusal && m_runs > 1 && is_out_of_time()) {
    m_untried.push(next);  // The search has run out of time, which says nothing of this run.
  } else if (outcome && !run->is_abandoned()) {
    follows_guide(outcome->lines);
    // A snippet with one run, however long, needs no graph.
    bool is_only_run = m_runs == 1 && m_untried.empty();
    if (!m_guide && !is_only_run && !is_replaying()) {
      close_edge(outcome->lines, RunGraph::kEnd);
      m_graph.edge(m_attempt.edge).tokens.push_back(m_graph.tokens.of_ending(*outcome));
    }
    m_attempt.outcome = std::move(outcome);
  }
  return std::move(m_attempt);
}

size_t Explorer::lines_settled() const {
  size_t lines = SIZE_MAX;
  for (auto untried = m_untried; !untried.empty(); untried.pop()) lines = std::min(lines, untried.top().lines_before);
  return lines;
}

void Explorer::note_reliance(loop::Run& run) {
  m_reliance.relied_on_costs |= run.relied_on_costs();
  m_reliance.alike = m_reliance.alike & run.dialect().alike();
}

void Explorer::describe(Answer& answer) const {
  // The two hosts have different loops, whatever else they agree on.
  RuntimeSet browser = only(Runtime::Browser);
  answer.alike = m_reliance.alike & (m_settings.runtime == Runtime::Browser ? browser : ~browser);
  answer.relied_on_costs = m_reliance.relied_on_costs;
}

bool Explorer::follows_guide(const std::vector<loop::Line>& lines) {
  while (m_guide && m_attempt.agrees && m_lines_guided < lines.size()) {
    m_attempt.agrees = m_guide->read(lines[m_lines_guided++]);
  }
  return m_attempt.agrees;
}

void Explorer::close_edge(const std::vector<loop::Line>& lines, RunGraph::NodeId target) {
  RunGraph::Edge& edge = m_graph.edge(m_attempt.edge);
  edge.target = target;
  for (; !m_guide && m_lines_before_edge < lines.size(); ++m_lines_before_edge) {
    edge.tokens.push_back(m_graph.tokens.of_line(lines[m_lines_before_edge]));
  }
}

RunGraph::NodeId Explorer::add_node(const std::vector<loop::Line>& lines, size_t edges) {
  auto node = static_cast<RunGraph::NodeId>(m_graph.nodes.size());
  close_edge(lines, node);
  m_graph.nodes.push_back({m_attempt.edge, std::vector<RunGraph::Edge>(edges)});
  m_attempt.edge = {node, 0};
  return node;
}

size_t Explorer::choose(loop::Run& run, std::span<const loop::Alternative> alternatives) {
  m_merge_attempts = kMergeAttemptsPerChoice;
  if (is_replaying()) {
    m_lines_before_edge = run.lines().size();
    return std::min<size_t>(m_prefix[m_replayed++], alternatives.size() - 1);
  }
  auto picked = static_cast<uint32_t>(likeliest(alternatives));
  if (!follows_guide(run.lines())) return picked;

  RunGraph::NodeId node = add_node(run.lines(), alternatives.size());
  double total = 0;
  for (const loop::Alternative& alternative : alternatives) total += alternative.likelihood;
  for (uint32_t index = 0; index < alternatives.size(); ++index) {
    m_graph.edge({node, index}).odds = {alternatives[index].stall, alternatives[index].likelihood / total,
                                        alternatives[index].only_in_standard};
    if (index != picked)
      m_found.push_back({{node, index},
                         m_attempt.stall + alternatives[index].stall,
                         run.choices_made(),
                         m_attempt.only_in_standard || alternatives[index].only_in_standard,
                         run.lines().size()});
  }
  m_attempt.edge.index = picked;
  m_attempt.stall += alternatives[picked].stall;
  m_attempt.only_in_standard |= alternatives[picked].only_in_standard;
  return picked;
}

bool Explorer::checkpoint(loop::Run& run) {
  if (is_replaying()) return true;
  if (!follows_guide(run.lines())) return false;
  if (m_runs < kRunsBeforeMerging || m_merge_attempts == 0) return true;
  std::optional<uint64_t> state = run.fingerprint(kMostCellsInMerge);
  m_merge_attempts = state ? m_merge_attempts - 1 : 0;
  if (!state) return true;

  // With the number of lines in the key, a cycle in the graph can only be a silent one.
  uint64_t key =
      *state + run.lines().size() * 0x9E3779B97F4A7C15U + (m_guide ? m_guide->state() * 0xD6E8FEB86659FD93U : 0);
  auto [known, is_new] = m_states.try_emplace(key, m_graph.nodes.size());
  if (is_new) {
    add_node(run.lines(), 1);
    return true;
  }
  close_edge(run.lines(), known->second);
  m_has_merged = true;
  return false;
}

void Explorer::retract(size_t first, size_t last) {
  std::erase_if(m_found, [&](const Untried& untried) { return untried.choice >= first && untried.choice < last; });
}

}  // namespace tickorder::explore
