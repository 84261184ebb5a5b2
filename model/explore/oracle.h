#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/loop/choices.h"
#include "model/loop/output.h"
#include "model/loop/record.h"
#include "model/loop/snippet.h"
#include "model/runtimes/runtime.h"

namespace tickorder::loop {
struct RunSettings;
}

namespace tickorder::explore {

struct Options {
  /// By default the browser for HTML or for browser-only names, else the newest Node.
  std::optional<Runtime> runtime;
  /// Overrides Snippet::module.
  std::optional<loop::ModuleKind> module;
  /// Milliseconds. Empty is `inf`.
  std::optional<int64_t> jitter = 3;
  size_t max_orders = 100;
  /// For each run. Zero is the default limit.
  uint64_t max_steps = 0;
  /// For tests: runs the collector at every safe point.
  bool collects_always = false;
};

struct Timetable;

enum class Verdict : uint8_t { Fixed, Stable, Racy };

/// One possible output, and the likeliest way to it.
struct Order {
  loop::Outcome outcome;
  loop::Path path;
  /// The least stall that it needs, in milliseconds.
  int64_t stall = 0;
  /// The web standards allow it, and Chromium does not print it.
  bool only_in_standard = false;
};

/// A stretch of the output that varies, whatever happens before and after it.
struct Race {
  /// Its lines in the likeliest order: from `begin` up to `end`, from 0.
  size_t begin = 0;
  size_t end = 0;
  /// How many forms it has. Can be far more than an integer holds.
  double count = 0;
  /// The search stopped first, so there may be more forms, and any line from `begin` on may vary.
  bool is_partial = false;
  /// Every form has the same lines, in another order.
  bool is_shuffle = false;
  /// For a shuffle, the first and last place that each of those lines can take within it, from 0.
  std::vector<std::pair<size_t, size_t>> places;

  struct Form {
    std::vector<loop::Line> lines;
    /// A whole run that has this form, and the likeliest form of every other race.
    loop::Path path;
    int64_t stall = 0;
    bool only_in_standard = false;
  };
  /// The likeliest few. The first is that of the likeliest order.
  std::vector<Form> forms;
};

struct Answer {
  /// Likeliest first. Never empty.
  std::vector<Order> orders;
  /// How many there are, listed or not.
  double count = 1;
  /// Whether the search ran to its end. If not, `count` and `races` cover only what it found.
  bool is_counted = true;
  /// Whether `orders` lists them all.
  bool complete = true;
  std::vector<Race> races;
  /// Set if any run was cut, or the search reached its limit: then there may be orders beyond these. Status 3.
  std::optional<Diagnostic> refusal;
  /// The runtimes that are sure to give the same answer. Any other has to be asked.
  RuntimeSet alike;
  bool relied_on_costs = false;
  uint64_t steps_per_run = 0;
};

struct Stability {
  Verdict verdict = Verdict::Racy;
  /// For Stable: the order that the smallest stall brings about, where one was found.
  std::optional<Order> upset;
};

/// A run with its causes.
struct Explained {
  loop::Outcome outcome;
  loop::Record record;
};

/// An answer to look for. It reads a run's lines as they are printed.
class Expectation {
 public:
  virtual void restart() = 0;
  /// Returns whether the answer can still be right.
  virtual bool read(const loop::Line& line) = 0;
  /// The run has ended: whether the answer is right.
  virtual bool is_met() = 0;
  /// How much of the answer has been matched. The run that gets furthest is reported.
  virtual size_t progress() const = 0;
  /// Equal for two points from which the same lines would be accepted.
  virtual uint64_t state() const = 0;

 protected:
  ~Expectation() = default;
};

struct Search {
  bool found = false;
  /// The run that matches, or else the one that got furthest, played to its end.
  Order order;
  /// Not found, but some run that still agreed was cut, or the search was: so it is undecided.
  std::optional<Diagnostic> refusal;
};

/// Answers questions about one snippet on one runtime.
class Oracle {
 public:
  /// Compiles the snippet, which must outlive this and its results. Throws a Diagnostic.
  Oracle(const loop::Snippet& snippet, const Options& options);

  const loop::Snippet& snippet() const { return *m_snippet; }
  const Options& options() const { return m_options; }
  Runtime runtime() const { return m_runtime; }
  /// In the browser, CommonJs stands for a classic script.
  loop::ModuleKind module() const { return m_module; }

  /// Every order within the jitter. The search may stop once it has found more than `enough`.
  Answer explore(std::optional<double> enough = {}) const;
  /// Tells `fixed` from `stable`, which takes more runs.
  Stability stability(const Answer& answer) const;
  /// Replays an order of `answer`, a form of a race, or the result of a search.
  Explained explain(const loop::Path& path) const;
  /// The same for an order of `answer`. One that a limit cut may be cut sooner.
  Explained explain(const Order& order) const;
  /// Replays Stability::upset.
  Explained explain_upset(const Order& upset) const;
  /// The waits that make the real runtime follow `path`. Throws a Diagnostic if waits cannot.
  Timetable timetable(const loop::Path& path) const;
  /// Follows only the runs that agree with `expectation`, least stall first.
  Search find(Expectation& expectation) const;
  /// The difference that makes `other`, a runtime of the same host, give other orders. Nothing if they part on none.
  std::optional<Difference> separator(Runtime other) const;

 private:
  loop::RunSettings settings() const;
  Answer explore(const loop::RunSettings& settings, std::optional<double> enough = {}) const;

  const loop::Snippet* m_snippet;
  Options m_options;
  Runtime m_runtime;
  loop::ModuleKind m_module = loop::ModuleKind::CommonJs;
  analyzer::Goal m_goal = analyzer::Goal::Detect;
};

}  // namespace tickorder::explore
