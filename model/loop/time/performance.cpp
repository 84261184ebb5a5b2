#include "model/js/bigint.h"
#include "model/loop/time/marks.h"
#include "model/loop/time/readings.h"
#include "model/loop/time_api.h"

namespace tickorder::loop {
namespace {

using js::Call;
using js::Operator;
using js::Result;
using js::Value;
using js::Vm;
using Op = js::Curve::Op;

constexpr double kNanosecondsPerMillisecond = 1e6;
constexpr uint8_t kReadsClock = js::kPure | js::kTakesUnknowns;

Result<Value> now(Vm& vm, const Call&) { return performance_now(vm); }

Value time_origin(Vm& vm) { return js::bounded_number(vm, "time", {1e12, 1e13}, false); }

Value rounded_down(Vm& vm, Value number) {
  return number.is_unknown() ? js::unknown_round(vm, number, js::Rounding::Floor)
                             : Value::number(std::floor(number.as_number()));
}

/// `[seconds, nanoseconds]`, since the reading that an earlier result came from if one is given.
Result<Value> hrtime(Vm& vm, const Call& call) {
  Value milliseconds = performance_now(vm);
  if (!call[0].is_undefined()) {
    auto* earlier = js::as<js::Array>(call[0]);
    js::UnknownNumber* start = earlier ? reading_behind(vm, TRY(earlier->get(vm, js::Key::index(0)))) : nullptr;
    if (!start) vm.refuse("process.hrtime of anything but one of its own readings");
    milliseconds = js::compute(vm, Operator::Subtract, milliseconds, start);
  }
  Value seconds = rounded_down(vm, js::compute(vm, Operator::Divide, milliseconds, Value::integer(1000)));
  Value rest = js::compute(vm, Operator::Remainder, milliseconds, Value::integer(1000));
  Value nanoseconds = js::compute(vm, Operator::Multiply, rest, Value::number(kNanosecondsPerMillisecond));
  return vm.array({seconds, rounded_down(vm, nanoseconds)});
}

Result<Value> hrtime_bigint(Vm& vm, const Call&) {
  js::Curve in_nanoseconds = js::Curve().then({Op::Multiply, kNanosecondsPerMillisecond});
  return vm.make<js::UnknownNumber>(read_clock(vm, ClockKind::Monotonic)->quantity, in_nanoseconds, true);
}

template <EntryType kType>
Result<Value> clear_entries(Vm& vm, const Call& call) {
  return clear_entries_of_type(vm, kType, call[0]);
}

constexpr js::Member kPerformancePrototypeMembers[] = {
    js::method("now", 0, now, kReadsClock, js::kPlain),
    js::method("mark", 1, performance_mark, js::kNoTraits, js::kPlain),
    js::method("measure", 1, performance_measure, js::kNoTraits, js::kPlain),
    js::method("clearMarks", 0, clear_entries<EntryType::Mark>, js::kNoTraits, js::kPlain),
    js::method("clearMeasures", 0, clear_entries<EntryType::Measure>, js::kNoTraits, js::kPlain),
    js::method("getEntriesByName", 1, entries_by_name, js::kNoTraits, js::kPlain),
    js::method("getEntriesByType", 1, entries_by_type, js::kNoTraits, js::kPlain),
    js::computed("timeOrigin", time_origin, js::kEnumerable | js::kConfigurable),
    js::to_string_tag("Performance"),
};
constexpr js::Member kHrtimeMembers[] = {js::method("bigint", 0, hrtime_bigint, kReadsClock, js::kPlain)};

}  // namespace

constinit const js::Builtin kPerformance{.path = "performance", .members = kPerformancePrototypeMembers};
constinit const js::Builtin kHrtime{
    .path = "process.hrtime", .members = kHrtimeMembers, .code = hrtime, .length = 1, .traits = kReadsClock};

Result<Value> uptime(Vm& vm, const Call&) {
  return js::compute(vm, Operator::Divide, performance_now(vm), Value::integer(1000));
}

Value performance_now(Vm& vm) { return read_clock(vm, ClockKind::Monotonic); }

}  // namespace tickorder::loop
