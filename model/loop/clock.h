#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "model/loop/choices.h"

namespace tickorder::js {
class Tracer;
}

namespace tickorder::loop {

/// How long something takes on an ordinary machine, in milliseconds.
struct Cost {
  double least = 0;
  double usual = 0;
  double most = 0;

  constexpr Cost operator+(const Cost& other) const {
    return {least + other.least, usual + other.usual, most + other.most};
  }
  constexpr Cost operator*(double times) const { return {least * times, usual * times, most * times}; }
};

/// A reading of a clock that counts whole milliseconds, plus a known number of them. Its value is not known.
struct Time {
  uint32_t point = 0;
  /// Date's clock ticks at other instants than the loop's, so the two may differ by one.
  bool wall = false;
  int64_t offset = 0;

  Time operator+(int64_t milliseconds) const { return {point, wall, offset + milliseconds}; }
  bool operator==(const Time&) const = default;
};

/// `first` is no later than `second`.
struct Claim {
  Time first;
  Time second;
  /// It bounds how long something else may take, so a stall of that thing can make it true.
  bool is_soft = false;

  Claim negated() const { return {second + 1, first}; }
};
inline Claim not_after(Time first, Time second) { return {first, second}; }
inline Claim before(Time first, Time second) { return {first + 1, second}; }

/// Milliseconds. An end that is not bounded is -kNever or kNever.
struct Range {
  int64_t least;
  int64_t most;
};

/// Any stall, and costs down to zero: only what the runtime guarantees.
inline constexpr int64_t kUnlimitedJitter = kNever - 1;

/// Told of all that ties a run's readings together, so that real times can be found for them.
class ClockObserver {
 public:
  virtual void read(Time reading) = 0;
  virtual void waited_until(Time deadline) = 0;
  virtual void assumed(const Claim& claim) = 0;
  /// Clock::sometime_after.
  virtual void drew_delay() = 0;

 protected:
  ~ClockObserver() = default;
};

/// Symbolic time: what is known of each reading from the costs between them and from the decisions made so far.
class Clock {
 public:
  explicit Clock(int64_t jitter);
  ~Clock();

  void observe(ClockObserver& observer);

  void pass(const Cost& cost);
  Time now();
  /// Some whole number of milliseconds after `start`, from `least` to `most`: the end of a random delay.
  Time sometime_after(Time start, int64_t least, int64_t most);
  /// Waits until `deadline`, unless that has passed, and then for up to `lateness` more.
  void wait_until(Time deadline, const Cost& lateness);
  /// Waits for something that takes `cost` from `start`.
  void wait_for(Time start, const Cost& cost);

  /// What it would take for `claim` to hold.
  Alternative odds(const Claim& claim);
  /// Whether that much more stall is within the jitter. Turning one down is noted, since a proof cannot rest on it.
  bool affords(int64_t stall);
  bool is_possible(const Claim& claim) { return affords(odds(claim).stall); }
  bool is_sure(const Claim& claim) { return !is_possible(claim.negated()); }
  /// Makes it so from here on. Returns false if it contradicts what is known.
  [[nodiscard]] bool assume(const Claim& claim);
  void spend_stall(int64_t stall);

  /// What `to - from` can be within the jitter.
  Range difference(Time from, Time to);
  /// The most that it can be with no further stall.
  int64_t ordinary_gap(Time from, Time to) const;
  /// The likeliest value of a time, in milliseconds from the start. For ranking, never for deciding.
  double usual(Time time) const;
  /// Two times whose usual values are further apart than this cannot swap within the jitter.
  double spread() const;
  /// How many decisions have been consulted since this was last called.
  uint64_t take_work();
  /// How often the clock has been read.
  size_t readings() const;
  /// Bounds on the present, in milliseconds from the start, for display.
  Cost elapsed() const;

  /// Whether any answer so far depended on what things cost, and not only on what the runtime guarantees.
  bool relied_on_costs() const;
  void rely_on_costs();
  /// Reports all that is known of how `times` and the present relate.
  void trace(std::span<const Time> times, js::Tracer& tracer);

 private:
  struct State;
  std::unique_ptr<State> m_state;
};

}  // namespace tickorder::loop
