#include "model/explore/oracle.h"

#include <algorithm>
#include <set>

#include "analyzer/program.h"
#include "model/browser/browser.h"
#include "model/explore/explorer.h"
#include "model/explore/outputs.h"
#include "model/explore/timetable/timetable.h"
#include "model/js/symbolic_text.h"
#include "model/runtimes/names.h"

namespace tickorder::explore {
namespace {

/// In steps, for all the runs after the first: about two seconds.
constexpr uint64_t kSearchBudget = 200'000'000;
/// The search stops here if it has more orders than will be listed, and no merge gives hope of counting them all.
constexpr uint64_t kFirstBudget = kSearchBudget / 10;
/// For each of the two searches that tell `fixed` from `stable`, beyond a first run.
constexpr uint64_t kProofBudget = 400'000;
constexpr double kProofSeconds = 0.4;
/// A run that has used up its time or memory gets this part of them again, on top of what its record takes.
constexpr int kShareOfCutReplay = 4;
/// Longer than any timer.
constexpr int64_t kLongestStall = int64_t{1} << 32;

/// Windows also have names such as `name`, `status` and `top`, which in a snippet are more likely undeclared variables.
bool is_telling(std::string_view name) {
  constexpr std::array<std::string_view, 16> kPlainWords = {
      "window",    "document", "alert",   "self",      "location", "history",
      "scheduler", "onload",   "onerror", "onmessage", "onclick",  "onunhandledrejection",
      "Image",     "Worker",   "prompt",  "confirm"};
  auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  return std::ranges::any_of(name.substr(1), is_capital) || std::ranges::find(kPlainWords, name) != kPlainWords.end();
}

bool needs_browser(const analyzer::Program& program) {
  bool has_browser_name = false;
  for (const analyzer::GlobalName& global : program.free_names) {
    if (global.only_in_typeof) continue;
    if (global.name == "require") return false;
    has_browser_name |= is_telling(global.name) && runtimes_with(kGlobalPath, global.name) == only(Runtime::Browser);
  }
  return has_browser_name;
}

/// A classic script, unless only a module can hold it.
analyzer::Goal goal_in_browser(const loop::Snippet& snippet) {
  try {
    return snippet.program(analyzer::Goal::Script).goal;
  } catch (const Diagnostic&) {
    if (snippet.program(analyzer::Goal::Detect).goal != analyzer::Goal::Module) throw;
    return analyzer::Goal::Module;
  }
}

analyzer::Goal goal_for(const loop::Snippet& snippet, Runtime runtime, std::optional<loop::ModuleKind> module) {
  if (!module) return runtime == Runtime::Browser ? goal_in_browser(snippet) : analyzer::Goal::Detect;
  if (module == loop::ModuleKind::Esm) return analyzer::Goal::Module;
  return runtime == Runtime::Browser ? analyzer::Goal::Script : analyzer::Goal::CommonJs;
}

Diagnostic search_limit() {
  return {Diagnostic::Kind::Limit,
          "the limit on the search for orders",
          {},
          "The snippet has too many races that depend on each other. A smaller --jitter leaves fewer."};
}

/// Looks for any output but one.
class AnyOther final : public Expectation {
 public:
  explicit AnyOther(const std::vector<loop::Line>& known) : m_known(known) {}

  void restart() override { m_read = m_differs = false; }
  bool read(const loop::Line& line) override {
    m_differs = m_differs || (m_read < m_known.size() && !is_same(m_known[m_read], line));
    ++m_read;
    return true;
  }
  bool is_met() override { return m_differs || m_read != m_known.size(); }
  /// Whether a line differed, and not only their number.
  bool has_other_line() const { return m_differs; }
  size_t progress() const override { return 0; }
  uint64_t state() const override { return m_differs ? 1 : 0; }

 private:
  static bool is_same(const loop::Line& a, const loop::Line& b) {
    return a == b || (a.stream == b.stream && js::shape_of(a.text) == js::shape_of(b.text));
  }

  const std::vector<loop::Line>& m_known;
  size_t m_read = 0;
  bool m_differs = false;
};

struct Disproof {
  bool is_exhausted = false;
  std::optional<Order> other;
};

Disproof look_for_other(const loop::RunSettings& settings, const loop::Outcome& known, uint64_t steps_per_run) {
  AnyOther any_other(known.lines);
  Explorer explorer(settings, &any_other);
  uint64_t budget = kProofBudget + 2 * steps_per_run;
  explorer.limit_steps(budget);
  bool is_proof = true;
  while (!explorer.is_exhausted()) {
    if (explorer.work() > budget || explorer.is_out_of_time()) return {};
    Explorer::Attempt attempt = explorer.try_next();
    if (!attempt.outcome) continue;
    if (attempt.outcome->refusal) return {};
    // An endless output that was cut at another round may be the same one or not.
    bool are_endless = known.end == loop::End::Endless && attempt.outcome->end == known.end;
    if (are_endless && !any_other.has_other_line()) {
      is_proof &= !any_other.is_met();
      continue;
    }
    if (any_other.is_met() || attempt.outcome->end != known.end || attempt.outcome->exit_code != known.exit_code) {
      return {false, Order{std::move(*attempt.outcome), explorer.graph().path_to(attempt.edge), attempt.stall,
                           attempt.only_in_standard}};
    }
  }
  return {is_proof};
}

}  // namespace

Oracle::Oracle(const loop::Snippet& snippet, const Options& options)
    : m_snippet(&snippet), m_options(options), m_runtime(options.runtime.value_or(kNewestNode)) {
  std::optional<loop::ModuleKind> declared = options.module ? options.module : snippet.module;
  if (snippet.language == loop::Language::Html) {
    m_runtime = options.runtime.value_or(Runtime::Browser);
    if (m_runtime != Runtime::Browser) {
      throw Diagnostic{Diagnostic::Kind::Usage, "an HTML page can only run with --runtime browser"};
    }
    browser::compile_page(snippet);
    return;
  }
  m_goal = goal_for(snippet, m_runtime, declared);
  if (!options.runtime && needs_browser(snippet.program(m_goal))) {
    m_runtime = Runtime::Browser;
    m_goal = goal_for(snippet, m_runtime, declared);
  }
  if (snippet.program(m_goal).goal == analyzer::Goal::Module) m_module = loop::ModuleKind::Esm;
}

loop::RunSettings Oracle::settings() const {
  loop::RunSettings settings{m_snippet, m_runtime, m_goal, m_options.jitter.value_or(loop::kUnlimitedJitter)};
  if (m_options.max_steps) settings.limits.steps = m_options.max_steps;
  settings.limits.collect_always = m_options.collects_always;
  return settings;
}

Answer Oracle::explore(std::optional<double> enough) const { return explore(settings(), enough); }

Answer Oracle::explore(const loop::RunSettings& settings, std::optional<double> enough) const {
  Explorer explorer(settings);
  Answer answer;
  std::optional<Order> first;
  uint64_t budget = kFirstBudget;
  uint64_t next_count = kFirstBudget / 20;
  auto overflows_list = [&](double count) { return count > static_cast<double>(m_options.max_orders); };
  while (!explorer.is_exhausted() && !answer.refusal && !(first && explorer.is_out_of_time())) {
    if (explorer.work() > answer.steps_per_run + budget) {
      if (budget == kSearchBudget || (!explorer.has_merged() && overflows_list(Outputs(explorer.graph()).count())))
        break;
      budget = kSearchBudget;
    }
    if (enough && first && explorer.work() > answer.steps_per_run + next_count) {
      if (Outputs(explorer.graph()).count() > *enough) break;
      next_count += next_count / 2;
    }
    Explorer::Attempt attempt = explorer.try_next();
    // A page's unusual orders are tried last, and multiply. Few are worth counting past the list.
    bool is_unusual = attempt.only_in_standard || (m_runtime == Runtime::Browser && attempt.stall > 0);
    if (is_unusual && !enough) enough = static_cast<double>(m_options.max_orders);
    if (!attempt.outcome) continue;
    answer.refusal = attempt.outcome->refusal;
    if (first) continue;
    first = Order{std::move(*attempt.outcome), explorer.graph().path_to(attempt.edge), attempt.stall,
                  attempt.only_in_standard};
    answer.steps_per_run = explorer.work();
  }
  if (!first) throw Diagnostic{Diagnostic::Kind::Unmodelled, "timing that contradicts itself"};
  explorer.describe(answer);

  if (explorer.work() == answer.steps_per_run) {
    answer.orders.push_back(std::move(*first));
  } else {
    Outputs outputs(explorer.graph());
    answer.count = outputs.count();
    answer.orders = outputs.orders(m_options.max_orders);
    if (answer.count > 1) answer.races = outputs.races(explorer.lines_settled());
  }
  answer.is_counted = explorer.is_exhausted() && !answer.refusal;
  answer.complete = answer.is_counted && answer.count == static_cast<double>(answer.orders.size());
  if (!answer.is_counted && !answer.refusal && !overflows_list(answer.count)) answer.refusal = search_limit();
  return answer;
}

Stability Oracle::stability(const Answer& answer) const {
  if (answer.count > 1) return {Verdict::Racy};
  if (answer.refusal) return {Verdict::Stable};
  if (!answer.relied_on_costs || !m_options.jitter) return {Verdict::Fixed};
  const loop::Outcome& known = answer.orders.front().outcome;
  loop::RunSettings wider = settings();
  wider.jitter = kLongestStall;
  wider.limits.seconds = kProofSeconds;
  Disproof by_stalling = look_for_other(wider, known, answer.steps_per_run);
  if (!by_stalling.is_exhausted) return {Verdict::Stable, std::move(by_stalling.other)};
  wider.jitter = loop::kUnlimitedJitter;
  return {look_for_other(wider, known, answer.steps_per_run).is_exhausted ? Verdict::Fixed : Verdict::Stable};
}

Explained Oracle::explain(const loop::Path& path) const {
  loop::Path followed = path;
  return play(settings(), followed, true);
}

Explained Oracle::explain(const Order& order) const {
  loop::RunSettings replay = settings();
  const std::optional<Diagnostic>& refusal = order.outcome.refusal;
  if (refusal && refusal->kind == Diagnostic::Kind::Limit) {
    replay.limits.heap_bytes /= kShareOfCutReplay;
    replay.limits.seconds /= kShareOfCutReplay;
  }
  loop::Path followed = order.path;
  Explained run = play(replay, followed, true);
  // Recording takes time and memory of its own, and a run that it cut short must not pass for a whole one.
  if (run.outcome.refusal && !refusal) throw Diagnostic(*run.outcome.refusal);
  // An order stands for every run that prints it, so its unknowns may be wider than those of the one replayed.
  if (run.outcome.lines.size() == order.outcome.lines.size()) run.outcome = order.outcome;
  if (run.outcome.refusal) run.outcome.refusal = refusal;
  return run;
}

Timetable Oracle::timetable(const loop::Path& path) const { return plan_timetable(settings(), path); }

Explained Oracle::explain_upset(const Order& upset) const {
  loop::RunSettings wider = settings();
  wider.jitter = kLongestStall;
  loop::Path followed = upset.path;
  return play(wider, followed, true);
}

std::optional<Difference> Oracle::separator(Runtime other) const {
  Experiment experiment{other};
  loop::RunSettings changed = settings();
  changed.experiment = &experiment;
  auto outputs = [&] {
    std::set<std::string> texts;
    for (const Order& order : explore(changed).orders) {
      std::string text = std::to_string(order.outcome.exit_code);
      for (const loop::Line& line : order.outcome.lines) text += js::shape_of(line.text);
      texts.insert(std::move(text));
    }
    return texts;
  };
  std::set<std::string> unchanged = outputs();
  size_t count = experiment.partings.size();
  if (count == 0) return std::nullopt;
  for (size_t index = 0; count > 1 && index < count; ++index) {
    experiment.flipped = index;
    if (outputs() != unchanged) return experiment.partings[index];
  }
  return experiment.partings.front();
}

Search Oracle::find(Expectation& expectation) const {
  Explorer explorer(settings(), &expectation);
  Search search;
  std::optional<size_t> furthest;
  bool is_played_out = false;
  while (!explorer.is_exhausted() && !search.found) {
    if (explorer.work() > kSearchBudget || explorer.is_out_of_time()) {
      if (!search.refusal) search.refusal = search_limit();
      break;
    }
    Explorer::Attempt attempt = explorer.try_next();
    bool is_open = attempt.agrees && attempt.outcome;
    if (is_open && attempt.outcome->refusal) search.refusal = attempt.outcome->refusal;
    search.found = is_open && !attempt.outcome->refusal && expectation.is_met();
    if (!search.found && furthest && expectation.progress() <= *furthest) continue;
    furthest = expectation.progress();
    is_played_out = attempt.outcome.has_value();
    search.order = {std::move(attempt.outcome).value_or(loop::Outcome{}), explorer.graph().path_to(attempt.edge),
                    attempt.stall, attempt.only_in_standard};
  }
  if (search.found) search.refusal.reset();
  if (!is_played_out) search.order.outcome = play(settings(), search.order.path, false).outcome;
  return search;
}

}  // namespace tickorder::explore
