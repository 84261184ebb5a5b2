#pragma once

#include <functional>
#include <map>
#include <memory>

#include "model/js/vm.h"
#include "model/loop/clock.h"
#include "model/loop/output.h"
#include "model/loop/recorder.h"
#include "model/loop/repetition.h"
#include "model/loop/snippet.h"

namespace tickorder::loop {

struct RunSettings {
  const Snippet* snippet = nullptr;
  Runtime runtime = kNewestNode;
  /// How the top level is read. Detect leaves it to the syntax, as for a .js file with no package.json.
  analyzer::Goal goal = analyzer::Goal::Detect;
  int64_t jitter = 3;
  js::Limits limits;
  Chooser* chooser = nullptr;
  /// Null unless this run is to be explained.
  Recorder* recorder = nullptr;
  Experiment* experiment = nullptr;
};

/// A call that the loop will make.
struct Task {
  js::Value callback;
  js::Value self;
  /// Null for none.
  js::Array* arguments = nullptr;
  JobId job = 0;

  void trace(js::Tracer& tracer) const;
};

/// Says what an outcome of a choice means. Called only while recording; it fills in `condition`, `subject` and `rival`.
using Describe = std::function<void(Decision&)>;

/// One run of a snippet along one path: what every host shares. Node and the browser each add their loop.
class Run : public js::Host {
 public:
  explicit Run(const RunSettings& settings);
  virtual ~Run();

  static Run& of(js::Vm& vm) { return static_cast<Run&>(vm.host()); }

  /// Runs to the end, or until the Chooser stops it. Empty if the path turned out to be impossible.
  std::optional<Outcome> execute();

  js::Vm& vm() { return m_vm; }
  const js::Vm& vm() const { return m_vm; }
  Dialect& dialect() { return m_dialect; }
  const Snippet& snippet() const { return *m_settings.snippet; }
  const RunSettings& settings() const { return m_settings; }
  Recorder* recorder() const { return m_settings.recorder; }
  const std::vector<Line>& lines() const { return m_outcome.lines; }

  /// State that a module keeps for the run, made on first use from a Vm&. T is a Cell.
  template <class T>
  T& state() {
    static const char key = 0;
    js::Cell*& cell = m_states[&key];
    if (!cell) cell = m_vm.make<T>(m_vm);
    return static_cast<T&>(*cell);
  }

  // Time and choices

  /// Brought up to date with the steps that the snippet has taken.
  Clock& clock();
  /// Passes `cost` the first time that it is given in this run, and says whether it did.
  bool pay_once(const Cost& cost);
  /// Picks one of the alternatives that the jitter allows. The caller then assumes its claims, or spends its stall.
  size_t choose(ChoiceKind kind, std::span<const Alternative> alternatives, const Describe& describe);
  /// Whether `claim` holds in this run, forking if it can go either way.
  bool decide(ChoiceKind kind, const Claim& claim, const Describe& describe);
  /// Makes `claim` hold, or gives the path up as impossible.
  void assume(const Claim& claim);
  /// Counts the model's own work towards the step limit. It takes none of the snippet's time.
  void spend(uint64_t steps);
  bool relied_on_costs() const { return m_clock.relied_on_costs(); }
  size_t choices_made() const { return m_choices_made; }

  // Output

  /// `text` may have holes, and any number of line ends.
  void write(Stream stream, std::string_view text);
  /// What the runtime itself writes to stderr about the code at `about`.
  void report(std::string_view text, Site about, const Remark& why);
  /// How console writes. A host adds what that costs and queues.
  virtual void write_from_console(Stream stream, std::string_view text) { write(stream, text); }
  void add_assumption(std::string sentence) override;
  void add_hint(std::string sentence);

  // Jobs

  /// Records a job, if this run records.
  JobId schedule(const Origin& origin, js::Value callback) {
    return recorder() ? recorder()->schedule(origin, callback) : 0;
  }
  Task task(const Origin& origin, js::Value callback, js::Value self = {}, js::Arguments arguments = {});
  void queue_microtask(const Origin& origin, js::Value callback);
  /// Adds to a job's reasons. Build `text` only if recorder() is set.
  void remark(JobId job, std::string_view rule, std::string text);
  /// "the 1 ms timer of line 3", "fs.readFile on line 7". Only while recording.
  std::string name_of(JobId job) const;
  const Moment& moment() const { return m_moment; }

  // What the APIs that both hosts have, such as EventTarget and fetch, need of each

  /// A listener threw, and the dispatch goes on.
  virtual void report_exception(js::Value error) = 0;
  /// Calls back after `milliseconds`, as AbortSignal.timeout does.
  virtual void start_background_timer(const Origin& origin, js::Value callback, double milliseconds) = 0;
  /// Calls back when something outside the process, which takes `cost`, is done.
  virtual void start_external_request(const Origin& origin, js::Value callback, const Cost& cost) = 0;

  /// Ends the run now, from any depth.
  [[noreturn]] void finish(End end, int exit_code, std::string ending = {}, Site site = {});

  /// A hash of all the state that the rest of the run depends on, if that can be had from `most_cells` cells.
  std::optional<uint64_t> fingerprint(size_t most_cells, bool with_times = true);
  /// For trace(): reports a time that the host's state holds.
  void trace_time(Time time) const;

  js::Value wall_clock() override;
  bool fork(const js::Branch& branch) override;
  uint32_t count_draw(uint32_t line) override { return ++m_draws_by_line[line]; }
  void spin(const js::Spin& spin) override;
  [[noreturn]] void hang() override;
  void trace(js::Tracer& tracer) const override;

  /// Starts the job and calls it, at a safe point: the caller must hold no other references of its own.
  js::Result<js::Value> call(const Task& task);
  void enter(Phase phase);
  void enter(Queue queue);
  void next_iteration() { ++m_moment.iteration; }
  /// Between iterations. Returns false if the run need not go on. Ends it if it is proved to repeat for ever.
  bool checkpoint();
  /// Runs the microtask queue until it is empty.
  void run_microtasks();
  /// Between two jobs of one drain. Ends the run if the drain is proved to repeat for ever.
  void continue_drain(RepetitionWatch& watch, std::string_view what);
  /// Whether the Chooser stopped it.
  bool is_abandoned() const { return m_is_abandoned; }

 protected:
  /// The host's start-up, loop and exit. Returns the exit code.
  virtual int run_to_exit() = 0;

 private:
  /// Thrown to leave the snippet's code from any depth.
  struct Finished {};
  struct Impossible {};

  /// Adds `text` to the stream's unfinished line, and calls `finished` with the index of each line that it ends.
  template <class OnLine>
  void append(Stream stream, std::string_view text, const OnLine& finished);
  void announce_moment();

  RunSettings m_settings;
  Dialect m_dialect;
  js::Vm m_vm;
  Clock m_clock;
  Outcome m_outcome;
  Moment m_moment;
  /// Keeps the arguments of the latest call alive.
  Task m_running;
  size_t m_choices_made = 0;
  std::map<uint32_t, uint32_t> m_draws_by_line;
  /// The steps that the clock already accounts for.
  uint64_t m_timed_steps = 0;
  std::map<const void*, js::Cell*> m_states;
  std::vector<const Cost*> m_paid;
  std::array<std::string, 2> m_unfinished_lines;
  size_t m_output_bytes = 0;
  RepetitionWatch m_iterations;
  /// Set while a fingerprint is being taken.
  std::vector<Time>* m_traced_times = nullptr;
  bool m_is_abandoned = false;
};

}  // namespace tickorder::loop
