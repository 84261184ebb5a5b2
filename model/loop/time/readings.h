#pragma once

#include "model/js/unknown/cells.h"
#include "model/loop/run.h"

/// Clock readings as unknown numbers.
namespace tickorder::loop {

/// Date's clock counts whole milliseconds since 1970. The monotonic one counts fractions since the process began.
enum class ClockKind : uint8_t { Wall, Monotonic };

/// How late a busy-wait sees Date's clock tick.
inline constexpr Cost kNoticingTick{0, 0.001, 0.01};

class Elapsed;

/// What one clock showed at one point of the run, in milliseconds.
class ClockReading final : public js::Quantity {
 public:
  ClockReading(Run& run, ClockKind kind);

  /// Whether it is the latest reading of a busy-wait, and so stands for that of the last round.
  bool is_being_polled() const;
  /// Moves it to the present, after the wait.
  void take_again();

  js::Interval range(js::Vm& vm, js::Extent extent) override;
  bool is_whole() const override { return kind == ClockKind::Wall; }
  std::string_view label() const override { return "time"; }
  std::optional<Gap> minus(js::Vm& vm, Quantity& other) override;
  Quantity* date_field(js::Vm& vm, js::calendar::Field field) override;
  void trace(js::Tracer& tracer) const override;

  Run& run;
  const ClockKind kind;
  const uint64_t serial;
  const Site site;
  Time time;
  /// The gaps that end here. There is one for each start, so that all tests of it agree.
  std::vector<Elapsed*> gaps;
  /// What a test showed of the gap from here to the reading numbered `proved_from`, and so to every later one.
  double proved_gap = 0;
  uint64_t proved_from = 0;
  /// By calendar::Field. Empty until one is asked for.
  std::vector<Quantity*> date_fields;
};

/// The present, in milliseconds.
js::UnknownNumber* read_clock(js::Vm& vm, ClockKind kind);
/// The monotonic reading that `value` was computed from, in milliseconds, or null.
js::UnknownNumber* reading_behind(js::Vm& vm, js::Value value);

/// Forks between two claims, of which one at least holds, and assumes the one taken. True for the first.
bool choose_claim(Run& run, const Claim& first, const Claim& second, const js::Branch& branch);

}  // namespace tickorder::loop
