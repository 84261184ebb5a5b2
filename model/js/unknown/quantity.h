#pragma once

#include <string>

#include "model/js/builtins/date_calendar.h"
#include "model/js/unknown/curve.h"
#include "model/js/vm.h"

namespace tickorder::js {

enum class Extent : uint8_t {
  Possible,  ///< Within the jitter.
  Printed,   ///< As it is shown: a duration has no upper bound.
};

/// Something that the model cannot know. Every unknown number is a curve over one, so what a test learns about the
/// quantity holds for all numbers made from it.
class Quantity : public Cell {
 public:
  /// The time between two clock readings. It is reversed if the reading subtracted is the later one.
  struct Gap {
    Quantity* elapsed;
    bool is_reversed;
  };

  virtual Interval range(Vm& vm, Extent extent) = 0;
  virtual bool is_whole() const = 0;
  /// What its holes show. Empty for a duration, which shows its bound.
  virtual std::string_view label() const = 0;
  /// Whether reaches() may be called. If not, only its range is known.
  virtual bool can_fork() const { return false; }
  /// Whether it is at least `threshold`, which lies above the least of its range. Forks the run, and narrows the range.
  virtual bool reaches(Vm& /*vm*/, double /*threshold*/) { return false; }
  /// Its value, if forking over what it was computed from can find that.
  virtual std::optional<double> resolve(Vm& /*vm*/) { return std::nullopt; }

  /// For two different readings of one clock: this less `other`.
  virtual std::optional<Gap> minus(Vm& /*vm*/, Quantity& /*other*/) { return std::nullopt; }
  /// For a reading of Date's clock: that field of it, the same at each call.
  virtual Quantity* date_field(Vm& /*vm*/, calendar::Field /*field*/) { return nullptr; }
  /// Whether it is a time that the snippet is busy waiting to grow.
  virtual bool is_awaited(Vm& /*vm*/) const { return false; }
  /// For one that is awaited: lets time pass until it is at least `threshold`.
  virtual void wait_for(Vm& /*vm*/, double /*threshold*/) {}

  void trace(Tracer& /*tracer*/) const override {}
  bool traces_all_state() const override { return true; }
};

/// Binds a draw to something else that depends on it, such as when a timer fired.
class Tie : public Cell {
 public:
  /// Picks whether the draw lies in `above` and not in `below`, and makes the rest of the run agree.
  virtual bool choose(Vm& vm, Interval below, Interval above, const Branch& branch) = 0;
};

/// The tie of a draw that was tested in a way that is not kept, so that no further test can be answered.
class Spent final : public Tie {
 public:
  /// `how` follows "after" in the refusal.
  explicit Spent(const char* how) : m_how(how) {}

  bool choose(Vm& vm, Interval below, Interval above, const Branch& branch) override;
  bool traces_all_state() const override { return true; }

 private:
  const char* m_how;
};

class Remainder;

/// A quantity that depends on nothing else, such as the result of Math.random().
class Draw : public Quantity {
 public:
  /// `name` is how conditions speak of it.
  Draw(std::string_view label, std::string name, Interval range, bool is_whole);

  Interval range(Vm&, Extent) override { return m_range; }
  bool is_whole() const override { return m_is_whole; }
  std::string_view label() const override { return m_label; }
  bool can_fork() const override { return true; }
  bool reaches(Vm& vm, double threshold) override;
  void trace(Tracer& tracer) const override;

  const std::string& name() const { return m_name; }

  Tie* tie = nullptr;
  /// The first remainder that was taken of it. No other is free.
  Remainder* remainder = nullptr;

 protected:
  Interval tested_range() const { return m_range; }
  /// For what something other than a test of it has shown.
  void narrow_to(Interval range) { m_range = range; }

 private:
  /// That it lies in `part`, leaving out a bound that it has always had.
  std::string clause(Interval part) const;

  std::string m_label;
  std::string m_name;
  Interval m_whole_range;
  Interval m_range;
  bool m_is_whole;
};

/// What is left of a draw's whole values after division. It is free while every remainder can still occur.
class Remainder final : public Draw {
 public:
  Remainder(Vm& vm, Draw& source, Curve dividend, double divisor);

  bool is_of(const Curve& dividend, double divisor) const { return dividend == m_dividend && divisor == m_divisor; }
  /// Whether every remainder occurs while the source lies in `part`.
  bool is_free_within(Interval part) const;

  /// Whether the run depends on it yet.
  bool is_bound() const { return tie != nullptr || tested_range().least > 0 || tested_range().most < m_divisor - 1; }

  bool can_fork() const override;
  std::optional<double> resolve(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  Vm& m_vm;
  Draw& m_source;
  Curve m_dividend;
  double m_divisor;
};

/// A quantity of which only bounds are known. It may depend on others, so a test that the bounds leave open is refused.
class Bounded final : public Quantity {
 public:
  Bounded(std::string_view label, Interval possible, Interval printed, bool is_whole)
      : m_label(label), m_possible(possible), m_printed(printed), m_is_whole(is_whole) {}

  Interval range(Vm&, Extent extent) override { return extent == Extent::Possible ? m_possible : m_printed; }
  bool is_whole() const override { return m_is_whole; }
  std::string_view label() const override { return m_label; }
  void trace(Tracer& tracer) const override;

 private:
  std::string m_label;
  Interval m_possible;
  Interval m_printed;
  bool m_is_whole;
};

/// A continuous quantity is taken never to come this close to a bound, so that no order rests on an exact tie.
inline constexpr double kNegligible = 1e-12;

void trace_interval(Tracer& tracer, Interval interval);
void trace_text(Tracer& tracer, std::string_view text);

}  // namespace tickorder::js
