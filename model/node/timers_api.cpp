#include "model/node/timers_api.h"

#include <fmt/core.h>

#include <cmath>

#include "model/js/unknown.h"
#include "model/node/immediates.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/promised_timers.h"
#include "model/node/modules/registry.h"
#include "model/node/node_run.h"
#include "model/node/timers.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using js::Call;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

extern const js::Builtin kTimeoutPrototype, kImmediatePrototype;

namespace {

constexpr double kLongestDelay = 2147483647;

constexpr Origin kTimeoutOrigin{loop::JobKind::Timer, "setTimeout", "timer-waits-its-delay"};
constexpr Origin kIntervalOrigin{loop::JobKind::Timer, "setInterval", "interval-rearms"};
constexpr Origin kImmediateOrigin{loop::JobKind::Immediate, "setImmediate", "check-follows-poll"};

/// Node warns of a negative delay, and of NaN, only once each.
struct DelayWarnings final : js::Cell {
  explicit DelayWarnings(Vm&) {}
  void trace(js::Tracer& tracer) const override { tracer.scalar(of_negative + 2 * of_nan); }
  bool traces_all_state() const override { return true; }

  bool of_negative = false;
  bool of_nan = false;
};

void warn_of_delay(Vm& vm, double delay) {
  NodeRun& run = NodeRun::of(vm);
  auto warn = [&](std::string_view name, std::string_view fault) {
    run.warn(name, fmt::format("{} {}.\nTimeout duration was set to 1.", js::number_to_string(delay), fault));
  };
  if (delay > kLongestDelay) return warn("TimeoutOverflowWarning", "does not fit into a 32-bit signed integer");
  if (delay >= 0 || !vm.has(differences::kWarnsOfOddDelays)) return;
  auto& warned = run.state<DelayWarnings>();
  if (delay < 0 && !std::exchange(warned.of_negative, true)) warn("TimeoutNegativeWarning", "is a negative number");
  if (std::isnan(delay) && !std::exchange(warned.of_nan, true)) warn("TimeoutNaNWarning", "is not a number");
}

Result<Value> delay_in_force(Vm& vm, Value asked) {
  if (asked.is_undefined()) return Value::integer(1);
  Value delay = asked.is_number() ? asked : TRY(js::apply(vm, js::Operator::Multiply, asked, Value::integer(1)));
  if (delay.is_unknown() || (delay.as_number() >= 1 && delay.as_number() <= kLongestDelay)) return delay;
  warn_of_delay(vm, delay.as_number());
  return Value::integer(1);
}

Result<Value> set_timeout(Vm& vm, const Call& call) {
  TRY(validate_callback(vm, call[0]));
  return TRY(start_timer(vm, kTimeoutOrigin, call[0], call[1], call.from(2)));
}

Result<Value> set_interval(Vm& vm, const Call& call) {
  TRY(validate_callback(vm, call[0]));
  return TRY(start_timer(vm, kIntervalOrigin, call[0], call[1], call.from(2), true));
}

Result<Value> set_immediate(Vm& vm, const Call& call) {
  TRY(validate_callback(vm, call[0]));
  return start_immediate(vm, kImmediateOrigin, call[0], call.from(1));
}

Result<Value> clear_timeout(Vm& vm, const Call& call) {
  Timers& timers = NodeRun::of(vm).timers();
  auto* timer = js::as<Timeout>(call[0]);
  bool is_number = call[0].is_number() || call[0].is_string() || call[0].is_unknown();
  if (is_number) timer = timers.with_number(call[0]);
  if (timer) timers.clear(timer);
  return Value();
}

Result<Value> clear_immediate(Vm& vm, const Call& call) {
  if (auto* immediate = js::as<Immediate>(call[0])) {
    NodeRun::of(vm).immediates().clear(immediate);
  } else if (js::to_boolean(vm, call[0]) && vm.has(differences::kClearImmediateTakesAnything)) {
    vm.refuse("clearImmediate of something that is not an Immediate");
  }
  return Value();
}

template <bool kHasRef>
Result<Value> change_ref(Vm& vm, const Call& call) {
  set_ref(vm, TRY(js::self_as<Handle>(vm, call)), kHasRef);
  return call.self;
}

Result<Value> has_ref(Vm& vm, const Call& call) { return Value::boolean(TRY(js::self_as<Handle>(vm, call))->has_ref); }

Result<Value> dispose(Vm& vm, const Call& call) {
  clear(vm, TRY(js::self_as<Handle>(vm, call)));
  return Value();
}

Result<Value> close(Vm& vm, const Call& call) {
  TRY(dispose(vm, call));
  return call.self;
}

Result<Value> refresh(Vm& vm, const Call& call) {
  NodeRun::of(vm).timers().refresh(TRY(js::self_as<Timeout>(vm, call)));
  return call.self;
}

Result<Value> to_primitive(Vm& vm, const Call& call) {
  return NodeRun::of(vm).timers().number_of(TRY(js::self_as<Timeout>(vm, call)));
}

Result<Value> is_destroyed(Vm& vm, const Call& call) {
  if (vm.has(differences::kTimerListsAreHandles)) vm.refuse("a timer's _destroyed on Node 10");
  return Value::boolean(TRY(js::self_as<Handle>(vm, call))->is_done);
}

Result<Value> private_field(Vm& vm, const Call&) { vm.refuse("a timer's private field"); }

Result<Value> construct_handle(Vm& vm, const Call&) { vm.refuse("calling a timer's constructor"); }

template <const js::Builtin& kForm>
Result<Value> promisified(Vm& vm, const Call&) {
  return vm.builtin(kForm);
}

Result<Value> promises_module(Vm& vm, const Call&) { return require(vm, "timers/promises"); }

// In Node these are own fields of each handle.
constexpr js::Member kFieldMembers[] = {
    js::accessor("_destroyed", is_destroyed, private_field),
    js::accessor("_idleTimeout", private_field, private_field),
    js::accessor("_idleStart", private_field, private_field),
    js::accessor("_idlePrev", private_field, private_field),
    js::accessor("_idleNext", private_field, private_field),
    js::accessor("_onTimeout", private_field, private_field),
    js::accessor("_timerArgs", private_field, private_field),
    js::accessor("_repeat", private_field, private_field),
    js::accessor("_onImmediate", private_field, private_field),
    js::accessor("_argv", private_field, private_field),
    js::accessor("_called", private_field, private_field),
};
constinit const js::Builtin kFields{.members = kFieldMembers};

constinit const js::Builtin kTimeout{
    .path = "Timeout", .code = construct_handle, .length = 5, .prototype = &kTimeoutPrototype};
constinit const js::Builtin kImmediate{
    .path = "Immediate", .code = construct_handle, .length = 2, .prototype = &kImmediatePrototype};

constexpr js::Member kTimeoutMembers[] = {
    js::object("constructor", kTimeout),       js::method("refresh", 0, refresh),
    js::method("unref", 0, change_ref<false>), js::method("ref", 0, change_ref<true>),
    js::method("hasRef", 0, has_ref),          js::method("close", 0, close),
    js::method("@@dispose", 0, dispose),       js::method("@@toPrimitive", 0, to_primitive),
};
constexpr js::Member kImmediateMembers[] = {
    js::object("constructor", kImmediate),     js::method("ref", 0, change_ref<true>),
    js::method("unref", 0, change_ref<false>), js::method("hasRef", 0, has_ref),
    js::method("@@dispose", 0, dispose),
};

constexpr std::string_view kPromisify = "@@for:nodejs.util.promisify.custom";
constexpr js::Member kSetTimeoutMembers[] = {
    js::accessor(kPromisify, promisified<kPromisedTimeout>, nullptr, js::kEnumerable)};
constexpr js::Member kSetImmediateMembers[] = {
    js::accessor(kPromisify, promisified<kPromisedImmediate>, nullptr, js::kEnumerable)};

constinit const js::Builtin kSetInterval{
    .path = "setInterval", .code = set_interval, .length = 2, .traits = js::kTakesUnknowns};
constinit const js::Builtin kClearTimeout{
    .path = "clearTimeout", .code = clear_timeout, .length = 1, .traits = js::kTakesUnknowns};
constinit const js::Builtin kClearInterval{
    .path = "clearInterval", .code = clear_timeout, .length = 1, .traits = js::kTakesUnknowns};
constinit const js::Builtin kClearImmediate{.path = "clearImmediate", .code = clear_immediate, .length = 1};

/// The module's members. All but the last are globals too.
constexpr js::Member kFunctions[] = {
    js::object("setTimeout", kSetTimeout, js::kPlain),
    js::object("clearTimeout", kClearTimeout, js::kPlain),
    js::object("setImmediate", kSetImmediate, js::kPlain),
    js::object("clearImmediate", kClearImmediate, js::kPlain),
    js::object("setInterval", kSetInterval, js::kPlain),
    js::object("clearInterval", kClearInterval, js::kPlain),
    js::accessor("promises", promises_module, nullptr, js::kEnumerable | js::kConfigurable),
};

}  // namespace

constinit const js::Builtin kTimeoutPrototype{
    .path = "Timeout.prototype", .inherits = &kFields, .members = kTimeoutMembers};
constinit const js::Builtin kImmediatePrototype{
    .path = "Immediate.prototype", .inherits = &kFields, .members = kImmediateMembers};
constinit const js::Builtin kSetTimeout{.path = "setTimeout",
                                        .members = kSetTimeoutMembers,
                                        .code = set_timeout,
                                        .length = 2,
                                        .traits = js::kTakesUnknowns};
constinit const js::Builtin kSetImmediate{.path = "setImmediate",
                                          .members = kSetImmediateMembers,
                                          .code = set_immediate,
                                          .length = 1,
                                          .traits = js::kTakesUnknowns};
constinit const js::Builtin kTimersModule{.path = "timers:", .members = kFunctions};

std::span<const js::Member> timer_globals() { return std::span(kFunctions).first(std::size(kFunctions) - 1); }

Result<js::Object*> start_timer(Vm& vm, const Origin& origin, Value callback, Value delay, js::Arguments arguments,
                                bool repeats) {
  NodeRun& run = NodeRun::of(vm);
  Value in_force = TRY(delay_in_force(vm, delay));
  auto* timer = vm.make<Timeout>(vm.builtin(kTimeoutPrototype), run.task(origin, callback, {}, arguments));
  timer->task.self = timer;
  timer->delay = in_force;
  timer->repeats = repeats;
  if (loop::Recorder* recorder = run.recorder()) {
    double whole = in_force.is_number() ? std::trunc(in_force.as_number()) : 0;
    std::string asked = delay.is_undefined() ? ""
                        : delay.is_unknown() ? js::name_of_unknown(vm, delay)
                                             : js::describe(vm, delay);
    recorder->job(timer->task.job).timer = {std::move(asked), whole, whole, repeats ? 1U : 0U};
  }
  run.timers().add(timer);
  return timer;
}

js::Object* start_immediate(Vm& vm, const Origin& origin, Value callback, js::Arguments arguments) {
  NodeRun& run = NodeRun::of(vm);
  auto* immediate = vm.make<Immediate>(vm.builtin(kImmediatePrototype), run.task(origin, callback, {}, arguments));
  immediate->task.self = immediate;
  run.immediates().add(immediate);
  return immediate;
}

void clear(Vm& vm, js::Object* handle) {
  if (auto* timer = js::as<Timeout>(handle)) NodeRun::of(vm).timers().clear(timer);
  if (auto* immediate = js::as<Immediate>(handle)) NodeRun::of(vm).immediates().clear(immediate);
}

void set_ref(Vm& vm, js::Object* handle, bool keeps_loop_alive) {
  if (auto* timer = js::as<Timeout>(handle)) NodeRun::of(vm).timers().set_ref(timer, keeps_loop_alive);
  if (auto* immediate = js::as<Immediate>(handle)) NodeRun::of(vm).immediates().set_ref(immediate, keeps_loop_alive);
}

}  // namespace tickorder::node
