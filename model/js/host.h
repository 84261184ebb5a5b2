#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "model/js/builtin.h"

namespace tickorder::js {

class Promise;

/// Names a job in the run's record of causes. Zero is none, and is what every job has while nothing is recorded.
using JobId = uint32_t;

/// What a promise job does when it runs.
enum class PromiseJobKind : uint8_t {
  Handler,        ///< Calls a handler given to then, catch or finally, or passes the outcome on.
  Await,          ///< Resumes an async function or generator, or a native function that waits as one would.
  AdoptThenable,  ///< Calls `then` on the thenable that a promise was resolved with.
};

/// Told of each decision about promise jobs as it is made. The place in the source comes from Vm::stack.
class JobObserver {
 public:
  /// A reaction was attached to `promise`. `derived` is the promise that the job will settle, if any.
  /// For an Await, `on_fulfilled` is the suspended function.
  virtual JobId reaction_added(PromiseJobKind kind, Promise& promise, Value on_fulfilled, Value on_rejected,
                               Promise* derived) = 0;
  /// The reaction joined the queue: because `promise` has just settled, or had settled before it was attached.
  virtual void reaction_queued(JobId job, Promise& promise, bool was_settled) = 0;
  /// `promise` was resolved with `thenable`, and the job that adopts its state is being queued.
  virtual JobId adoption_queued(Promise& promise, Value thenable) = 0;
  virtual void microtask_started(JobId job) = 0;
  virtual void promise_created(Promise& promise) = 0;
  /// Called before its reactions are queued.
  virtual void promise_settled(Promise& promise) = 0;
  /// A resolve or reject function was called in vain: `promise` was already resolved.
  virtual void resolution_ignored(Promise& /*promise*/, Value /*value*/, bool /*is_rejection*/) {}

 protected:
  ~JobObserver() = default;
};

/// The two outcomes of a test, each as a clause, and how often the first comes about.
struct Branch {
  std::string holds;
  std::string fails;
  double likelihood = 0.5;
  /// Unless empty, what is tested. The clause of a later test of it says all that this one does.
  std::string topic;
};

/// Rounds of a loop that were taken in one step.
struct Spin {
  double rounds;
  /// How many its function has skipped before, and so how warm its code is.
  double earlier_rounds;
  /// A round does arithmetic besides counting.
  bool computes;
};

/// All that the language asks of the world around it.
class Host {
 public:
  /// The host's share of the global object, as one table per topic.
  virtual std::span<const std::span<const Member>> globals() const = 0;
  /// HostPromiseRejectionTracker.
  virtual void promise_rejected_unhandled(Promise& promise) = 0;
  virtual void rejection_handled_late(Promise& promise) = 0;
  /// A callback given to Vm::queue_microtask threw.
  virtual void microtask_threw(Value error) = 0;
  /// The namespace object of the module that `specifier` names.
  virtual Result<Object*> import_module(std::string_view specifier) = 0;
  /// `import(specifier)`: a promise of the same.
  virtual Value import_dynamically(std::string_view specifier) = 0;
  virtual Object* import_meta() = 0;

  /// Date.now(): an unknown number.
  virtual Value wall_clock() = 0;
  /// Whether a test of an unknown value holds in this run. Both outcomes are possible.
  virtual bool fork(const Branch& branch) = 0;
  /// Notes a call of Math.random() on this line, and says how many that makes. Only conditions use the count.
  virtual uint32_t count_draw(uint32_t /*line*/) { return 1; }
  /// The answer rests on something about the machine, such as its time zone. The sentence is shown with it.
  // NOLINTNEXTLINE(performance-unnecessary-value-param): a host that keeps the sentence moves it.
  virtual void add_assumption(std::string /*sentence*/) {}
  /// Lets the time pass that a loop with no effects takes.
  virtual void spin(const Spin& spin) = 0;
  /// The running code is proved never to return.
  [[noreturn]] virtual void hang() = 0;

  /// Visits every cell that the host holds.
  virtual void trace(Tracer& tracer) const = 0;

 protected:
  ~Host() = default;
};

}  // namespace tickorder::js
