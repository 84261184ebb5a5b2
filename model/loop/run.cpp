#include "model/loop/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "model/loop/costs.h"
#include "model/loop/limits.h"

namespace tickorder::loop {
namespace {

/// An endless loop has a small state. Not looking at large ones keeps long runs linear.
constexpr size_t kMostCellsInRepetition = 2000;

/// Keeps the naming of jobs linear.
constexpr JobId kMostJobsSearched = 1000;

/// A run goes the likelier way at each fork, so one that retries until a draw succeeds might never end.
struct ForkCounts final : js::Cell {
  explicit ForkCounts(js::Vm&) {}

  /// Once a line has forked many times, each way is preferred only as often as it really happens.
  double rank(Site site, double likelihood) {
    constexpr size_t kMany = 16;
    if (++counts[site.line()] <= kMany) return likelihood;
    bool holds = static_cast<double>(sampler()) < likelihood * std::minstd_rand::max();
    double larger = std::max({likelihood, 1 - likelihood, std::nextafter(0.5, 1.0)});
    return holds ? larger : 1 - larger;
  }

  /// Ranking does not bear on what a run can go on to do.
  void trace(js::Tracer&) const override {}
  bool traces_all_state() const override { return true; }

  std::map<uint32_t, size_t> counts;
  std::minstd_rand sampler{1};
};

void add_once(std::vector<std::string>& sentences, std::string sentence) {
  if (std::ranges::find(sentences, sentence) == sentences.end()) sentences.push_back(std::move(sentence));
}

[[noreturn]] void reach_limit(const js::Vm& vm, size_t limit, std::string_view of) {
  throw Diagnostic{Diagnostic::Kind::Limit, fmt::format("the limit of {} {}", limit, of), vm.current_site()};
}

}  // namespace

void Task::trace(js::Tracer& tracer) const {
  tracer.visit(callback);
  tracer.visit(self);
  tracer.visit(arguments);
}

Run::Run(const RunSettings& settings)
    : m_settings(settings),
      m_dialect(settings.runtime, settings.experiment),
      m_vm(*this, m_dialect, settings.limits, settings.recorder),
      m_clock(settings.jitter) {
  if (recorder()) recorder()->attach(m_vm);
}

Run::~Run() = default;

std::optional<Outcome> Run::execute() {
  try {
    m_outcome.exit_code = run_to_exit();
  } catch (const Finished&) {
    // finish() has filled in the outcome.
  } catch (const Impossible&) {
    return std::nullopt;
  } catch (Diagnostic& diagnostic) {
    if (!diagnostic.is_refusal()) throw;
    m_outcome.end = End::Cut;
    m_outcome.refusal = std::move(diagnostic);
  }
  for (Stream stream : {Stream::Stdout, Stream::Stderr}) {
    std::string& text = m_unfinished_lines[static_cast<size_t>(stream)];
    if (text.empty()) continue;
    m_outcome.lines.push_back({std::move(text), stream});
    if (recorder()) recorder()->print_unfinished(m_outcome.lines.size() - 1, stream);
  }
  return std::move(m_outcome);
}

void Run::finish(End end, int exit_code, std::string ending, Site site) {
  m_outcome.end = end;
  m_outcome.exit_code = exit_code;
  m_outcome.ending = std::move(ending);
  m_outcome.ending_site = site;
  throw Finished{};
}

// Time and choices

Clock& Run::clock() {
  if (m_clock.readings() > kMaxClockReadings) reach_limit(m_vm, kMaxClockReadings, "readings of the clock");
  m_clock.pass(costs::kStep * static_cast<double>(m_vm.steps() - std::exchange(m_timed_steps, m_vm.steps())));
  return m_clock;
}

void Run::spend(uint64_t steps) {
  m_timed_steps += steps;
  m_vm.spend(steps);
}

bool Run::pay_once(const Cost& cost) {
  auto place = std::ranges::lower_bound(m_paid, &cost);
  if (place != m_paid.end() && *place == &cost) return false;
  m_paid.insert(place, &cost);
  m_clock.pass(cost);
  return true;
}

void Run::spin(const js::Spin& spin) {
  double cold = std::clamp(costs::kColdRounds - spin.earlier_rounds, 0.0, spin.rounds);
  const Cost& round = spin.computes ? costs::kComputingLoopRound : costs::kEmptyLoopRound;
  m_clock.pass(costs::kColdLoopRound * cold + round * (spin.rounds - cold));
  if (recorder() && spin.earlier_rounds + spin.rounds > costs::kColdRounds) recorder()->busy();
}

void Run::hang() {
  finish(End::Endless, 0, "an endless loop keeps the thread, so nothing else gets a turn", m_vm.current_site());
}

size_t Run::choose(ChoiceKind kind, std::span<const Alternative> alternatives, const Describe& describe) {
  spend(kStepsPerComparison * alternatives.size());
  auto is_possible = [&](const Alternative& alternative) { return m_clock.affords(alternative.stall); };
  if (std::ranges::count_if(alternatives, is_possible) < 2) {
    auto easiest = std::ranges::min_element(alternatives, {}, &Alternative::stall);
    if (easiest->stall >= kNever) throw Impossible{};
    return easiest - alternatives.begin();
  }

  if (m_choices_made == kMaxChoices) reach_limit(m_vm, kMaxChoices, "choices in one run");
  spend(kStepsPerChoice);
  std::vector<Alternative> possible;
  std::ranges::copy_if(alternatives, std::back_inserter(possible), is_possible);
  size_t skip = m_settings.chooser->choose(*this, possible);
  ++m_choices_made;
  size_t picked = 0;
  while (!is_possible(alternatives[picked]) || skip-- > 0) ++picked;

  if (recorder()) {
    Decision decision{.kind = kind, .outcome = picked, .stall = alternatives[picked].stall};
    decision.only_in_standard = alternatives[picked].only_in_standard;
    describe(decision);
    recorder()->decide(std::move(decision));
  }
  return picked;
}

bool Run::decide(ChoiceKind kind, const Claim& claim, const Describe& describe) {
  std::array alternatives = {clock().odds(claim), m_clock.odds(claim.negated())};
  size_t choices_before = m_choices_made;
  bool holds = choose(kind, alternatives, describe) == 0;
  if (m_choices_made > choices_before) assume(holds ? claim : claim.negated());
  return holds;
}

void Run::assume(const Claim& claim) {
  if (!m_clock.assume(claim)) throw Impossible{};
}

bool Run::fork(const js::Branch& branch) {
  double likelihood = state<ForkCounts>().rank(m_vm.current_site(), branch.likelihood);
  std::array<Alternative, 2> either{{{0, likelihood}, {0, 1 - likelihood}}};
  return choose(ChoiceKind::Branch, either, [&](Decision& decision) {
           decision.condition = decision.outcome == 0 ? branch.holds : branch.fails;
           decision.topic = branch.topic;
         }) == 0;
}

// Output

template <class OnLine>
void Run::append(Stream stream, std::string_view text, const OnLine& finished) {
  m_output_bytes += text.size();
  if (m_output_bytes > kMaxOutputBytes) reach_limit(m_vm, kMaxOutputBytes >> 20, "MiB of output");
  std::string& line = m_unfinished_lines[static_cast<size_t>(stream)];
  for (size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    if (lines().size() == kMaxOutputLines) reach_limit(m_vm, kMaxOutputLines, "lines of output");
    line += text.substr(0, end + 1);
    m_outcome.lines.push_back({std::exchange(line, {}), stream});
    if (recorder()) finished(lines().size() - 1);
  }
  line += text;
  if (recorder() && !text.empty()) recorder()->begin_line(stream);
}

void Run::write(Stream stream, std::string_view text) {
  if (recorder()) announce_moment();
  append(stream, text, [&](size_t index) { recorder()->print(index); });
}

void Run::report(std::string_view text, Site about, const Remark& why) {
  append(Stream::Stderr, text, [&](size_t index) { recorder()->print_report(index, about, why); });
}

void Run::add_assumption(std::string sentence) { add_once(m_outcome.assumptions, std::move(sentence)); }
void Run::add_hint(std::string sentence) { add_once(m_outcome.hints, std::move(sentence)); }

// Jobs

Task Run::task(const Origin& origin, js::Value callback, js::Value self, js::Arguments arguments) {
  return {callback, self, arguments.empty() ? nullptr : m_vm.array(arguments), schedule(origin, callback)};
}

void Run::queue_microtask(const Origin& origin, js::Value callback) {
  JobId job = schedule(origin, callback);
  if (recorder()) recorder()->enqueue(job);
  m_vm.queue_microtask(callback, job);
}

void Run::remark(JobId job, std::string_view rule, std::string text) {
  if (recorder() && job) recorder()->job(job).remarks.push_back({rule, std::move(text)});
}

std::string Run::name_of(JobId id) const {
  const Job& job = recorder()->job(id);
  uint32_t line = job.site.line();
  if (id == 0) return "a timer that was cleared";
  if (!job.timer) return line ? fmt::format("{} on line {}", job.origin.api, line) : std::string(job.origin.api);
  const TimerFacts& timer = *job.timer;
  std::string delay = timer.least == timer.most ? fmt::format("{} ms", timer.least) : "random";
  if (timer.least != timer.most) {
    // One line often starts several, which only their order tells apart.
    size_t earlier = 0;
    for (JobId other = id > kMostJobsSearched ? id : 1; other < id; ++other) {
      earlier += recorder()->job(other).timer && recorder()->job(other).site.line() == line ? 1 : 0;
    }
    if (earlier > 0 && timer.round == 0) return fmt::format("random timer {} of line {}", earlier + 1, line);
  }
  if (timer.round > 0) return fmt::format("round {} of the {} interval of line {}", timer.round, delay, line);
  return fmt::format("the {} timer of line {}", delay, line);
}

js::Result<js::Value> Run::call(const Task& task) {
  spend(kStepsPerCallback);
  m_clock.pass(costs::kCallback);
  if (recorder()) {
    announce_moment();
    recorder()->start(task.job);
  }
  m_running = task;
  return m_vm.call_at_safe_point(task.callback, task.self,
                                 task.arguments ? task.arguments->elements() : js::Arguments());
}

void Run::enter(Phase phase) {
  m_moment.phase = phase;
  enter(Queue::None);
}

void Run::enter(Queue queue) {
  m_moment.queue = queue;
  if (recorder()) announce_moment();
}

void Run::announce_moment() {
  // This must not move the clock, or a recorded run would round differently from the one that it replays.
  Cost elapsed = m_clock.elapsed() + costs::kStep * static_cast<double>(m_vm.steps() - m_timed_steps);
  m_moment.earliest = elapsed.least;
  m_moment.latest = elapsed.most;
  recorder()->move_to(m_moment);
}

bool Run::checkpoint() {
  spend(kStepsPerIteration + m_clock.take_work() * kStepsPerConsultedDecision);
  m_running = {};
  bool repeats = m_iterations.repeats([&] {
    std::optional<uint64_t> state = fingerprint(kMostCellsInRepetition);
    return state ? std::optional(*state + m_choices_made) : state;
  });
  if (repeats) finish(End::Endless, 0, "the loop always has more to do, and comes back to the same state");
  m_is_abandoned = !m_settings.chooser->checkpoint(*this);
  return !m_is_abandoned;
}

void Run::continue_drain(RepetitionWatch& watch, std::string_view what) {
  // Time passes meanwhile, which only code that reads the clock can notice.
  bool repeats = watch.repeats([&] {
    size_t readings = m_clock.readings();
    std::optional<uint64_t> state = fingerprint(kMostCellsInRepetition, false);
    return state ? std::optional(*state + m_choices_made + (readings << 32)) : state;
  });
  if (repeats) finish(End::Endless, 0, fmt::format("each {} queues another, so the loop never gets a turn", what));
}

void Run::run_microtasks() {
  enter(Queue::Microtask);
  RepetitionWatch watch;
  for (m_vm.run_microtasks(watch.quiet_rounds()); m_vm.has_microtasks(); m_vm.run_microtasks(watch.quiet_rounds())) {
    continue_drain(watch, "microtask");
  }
  enter(Queue::None);
}

void Run::trace(js::Tracer& tracer) const {
  m_running.trace(tracer);
  for (const auto& [key, cell] : m_states) tracer.visit(cell);
}

}  // namespace tickorder::loop
