#include "model/node/modules/stream/stream.h"

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/modules/signals.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr Origin kConstruct{JobKind::Tick, "the stream", "stream-ends-in-ticks", "calls construct()"};
constexpr Origin kConstructed{JobKind::Tick, "the stream", "stream-ends-in-ticks",
                              "starts the work that waited for the stream to be constructed"};
constexpr Origin kError{JobKind::Tick, "the stream", "stream-ends-in-ticks", "emits 'error'"};
constexpr Origin kClose{JobKind::Tick, "the stream", "stream-ends-in-ticks", "emits 'close'"};
constexpr Origin kErrorAndClose{JobKind::Tick, "the stream", "stream-ends-in-ticks", "emits 'error' and then 'close'"};

constexpr double kObjectMark = 16;
constexpr double kSmallByteMark = 16 * 1024;
constexpr double kLargeByteMark = 64 * 1024;

Key construct_event() { return loop::internal_symbol(u"kConstruct"); }
Key destroy_event() { return loop::internal_symbol(u"kDestroy"); }

/// Counts the calls of a callback that is to be called once.
struct CallCount final : js::Cell {
  bool is_first() { return !std::exchange(was_called, true); }
  void trace(js::Tracer& tracer) const override { trace_plain(tracer, was_called); }
  bool traces_all_state() const override { return true; }

  bool was_called = false;
};

}  // namespace

Stream::Stream(Vm& vm, Object* object) : vm(vm), object(object), site(vm.current_site()) {}

Stream* Stream::find(Vm& vm, Value value) {
  if (!value.is_object()) return nullptr;
  for (Key key : {"_readableState"_key, "_writableState"_key}) {
    if (!value.as_object()->has_stored(key)) continue;
    if (auto* side = js::as<Side>(*value.as_object()->find_own(vm, key).slot)) return &side->stream;
  }
  return nullptr;
}

Stream& Stream::of(Vm& vm, const Call& call) {
  if (Stream* stream = find(vm, call.self)) return *stream;
  vm.refuse(
      fmt::format("a stream's {} used on something that no stream constructor has set up", js::method_name(call)));
}

Result<Stream*> Stream::attach(Vm& vm, Object* object, Value options, std::span<const Key> usual_events) {
  if (!object->has_stored("_events"_key) && vm.has(differences::kStreamsPresetEvents)) {
    Object* events = vm.object(nullptr);
    for (Key event : usual_events) events->put(vm, event, Value());
    object->put(vm, "_events"_key, events);
  }
  TRY(init_emitter(vm, object, options));
  Stream* stream = find(vm, object);
  if (!stream) stream = vm.make<Stream>(vm, object);
  Value auto_destroy = TRY(loop::option(vm, options, "autoDestroy"_key));
  stream->life.destroys_itself =
      stream->is_classic() ? js::to_boolean(vm, auto_destroy) : auto_destroy != Value::boolean(false);
  stream->life.emits_close = TRY(loop::option(vm, options, "emitClose"_key)) != Value::boolean(false);
  TRY(stream->adopt_methods(options, {"destroy"}));
  if (!stream->is_classic()) TRY(stream->adopt_methods(options, {"construct"}));
  return stream;
}

Result<> Stream::adopt_methods(Value options, std::initializer_list<std::string_view> names) const {
  for (std::string_view name : names) {
    Value method = TRY(loop::option(vm, options, Key::named(name)));
    if (js::is_callable(method)) TRY(object->set(vm, Key::named(fmt::format("_{}", name)), method));
  }
  return {};
}

bool Stream::is_classic() const { return vm.has(differences::kClassicStreams); }

Result<> Stream::emit(Key event, std::initializer_list<Value> arguments) const {
  return discard(node::emit(vm, object, event, arguments));
}

void Stream::notify_later(const Origin& origin, Value callback, std::initializer_list<Value> arguments) const {
  if (js::is_callable(callback)) queue_tick(vm, origin, callback, site, {arguments.begin(), arguments.size()});
}

// Construction

Result<> Stream::start(Value options) {
  if (is_classic()) return {};
  if (loop::AbortSignal* signal = TRY(signal_option(vm, options))) TRY(destroy_on_abort(*signal));
  if (!life.is_constructed || !js::is_callable(TRY(object->get(vm, "_construct"_key)))) return {};
  life.is_constructed = false;
  later(kConstruct, [this] { return construct(); });
  return add_once_listener(vm, object, construct_event(), handler(vm, [this]() -> Result<> {
                             if (readable) readable->on_constructed();
                             return writable ? writable->on_constructed() : Result<>();
                           }));
}

Result<> Stream::construct() {
  auto done = [this, calls = vm.make<CallCount>()](Value failure) -> Result<> {
    later(kConstructed, [this, calls, failure] {
      if (calls->is_first()) return constructed(failure);
      return fail(failure.is_nullish() ? error_for(vm, kCalledBackTwice) : failure);
    });
    return {};
  };
  return call("_construct"_key, {handler(vm, done)}).threw() ? done(vm.take_exception()) : Result<>();
}

Result<> Stream::constructed(Value failure) {
  life.is_constructed = true;
  if (life.is_destroyed) return emit(destroy_event(), {failure});
  return js::to_boolean(vm, failure) ? fail(failure, true) : emit(construct_event());
}

// Errors and destruction

void Stream::note_error(Value reason) {
  if (!has_error() && js::to_boolean(vm, reason) && !is_classic()) error = reason;
}

Result<> Stream::fail(Value reason, bool defers) {
  if (is_classic()) return life.destroys_itself ? call("destroy"_key, {reason}) : emit("error"_key, {reason});
  if (life.is_destroyed) return {};
  if (life.destroys_itself) return call("destroy"_key, {reason});
  if (!js::to_boolean(vm, reason)) return {};
  note_error(reason);
  if (!defers) return emit_error(reason);
  later(kError, [this, reason] { return emit_error(reason); });
  return {};
}

Result<> Stream::emit_error(Value reason) {
  if (!is_classic() && std::exchange(life.has_emitted_error, true)) return {};
  return emit("error"_key, {reason});
}

void Stream::close_later(Value reason) {
  bool has_failed = js::to_boolean(vm, reason);
  later(has_failed ? kErrorAndClose : kClose, [this, reason, has_failed]() -> Result<> {
    if (has_failed) TRY(emit_error(reason));
    life.has_emitted_close = !is_classic();
    return life.emits_close ? emit("close"_key) : Result<>();
  });
}

Result<> Stream::destroy(Value reason, Value callback) {
  if (is_classic()) return destroy_classically(reason, callback);
  if (life.is_destroyed) return notify(vm, callback);
  if (writable && (!readable || vm.has(differences::kDuplexFailsItsWrites))) writable->fail_waiting_later();
  note_error(reason);
  life.is_destroyed = true;
  if (life.is_constructed) return release(reason, callback);
  return add_once_listener(vm, object, destroy_event(), handler(vm, [this, reason, callback](Value failure) {
                             return release(either_error(vm, failure, reason), callback);
                           }));
}

Result<> Stream::release(Value reason, Value callback) {
  auto done = [this, callback, calls = vm.make<CallCount>()](Value failure) {
    return calls->is_first() ? released(failure, callback) : Result<>();
  };
  bool threw = call("_destroy"_key, {js::to_boolean(vm, reason) ? reason : Value::null(), handler(vm, done)}).threw();
  return threw ? done(vm.take_exception()) : Result<>();
}

Result<> Stream::released(Value reason, Value callback) {
  note_error(reason);
  life.is_closed = true;
  TRY(notify(vm, callback, {reason}));
  close_later(reason);
  return {};
}

bool Stream::claim_classic_error() { return !writable || !std::exchange(life.has_emitted_error, true); }

Result<> Stream::destroy_classically(Value reason, Value callback) {
  bool has_reason = js::to_boolean(vm, reason);
  if (std::exchange(life.is_destroyed, true)) {
    if (js::is_callable(callback)) return notify(vm, callback, {reason});
    if (has_reason && claim_classic_error()) later(kError, [this, reason] { return emit_error(reason); });
    return {};
  }
  auto done = [this, callback](Value failure) {
    bool emits_error = !js::is_callable(callback) && js::to_boolean(vm, failure) && claim_classic_error();
    close_later(emits_error ? failure : Value());
    return notify(vm, callback, {failure});
  };
  return call("_destroy"_key, {has_reason ? reason : Value::null(), handler(vm, done)});
}

Result<> Stream::abandon(Value reason) {
  if (life.is_destroyed) return {};
  if (life.is_http_message) vm.refuse("a loop or a pipeline that gives up on an HTTP message");
  bool is_cut_short = (readable && readable->is_open()) || (writable && writable->is_open());
  if (!js::to_boolean(vm, reason) && is_cut_short) reason = abort_error(vm);
  return call("destroy"_key, {reason});
}

Result<> Stream::destroy_if_done() {
  auto is_unused = [&](const Side& side) { return !side.is_enabled && !is_classic(); };
  bool has_read = !readable || readable->has_emitted_end() || is_unused(*readable);
  bool has_written = !writable || writable->is_finished() || is_unused(*writable);
  return life.destroys_itself && has_read && has_written ? call("destroy"_key) : Result<>();
}

Result<> Stream::destroy_on_abort(loop::AbortSignal& signal) {
  auto abort = [this, &signal] { return call("destroy"_key, {abort_error(vm, signal.reason())}); };
  if (signal.is_aborted()) return abort();
  Value watcher = handler(vm, abort);
  signal.watch(vm, watcher);
  return discard(Completion::watch(*this, {}, handler(vm, [this, &signal, watcher]() -> Result<> {
    signal.unwatch(vm, watcher);
    return {};
  })));
}

void Stream::trace(js::Tracer& tracer) const {
  tracer.visit(object);
  tracer.visit(static_cast<const js::Cell*>(readable));
  tracer.visit(static_cast<const js::Cell*>(writable));
  tracer.visit(error);
  tracer.visit(extension);
  trace_plain(tracer, life);
}

// What the sides have in common

Result<> Side::configure(Level& level, Value options, std::string_view side) {
  auto own_option = [&](std::string_view name) {
    return side.empty() ? Value() : loop::option(vm, options, Key::named(fmt::format("{}{}", side, name)));
  };
  level.counts_objects =
      TRY(loop::flag(vm, options, "objectMode"_key)) || js::to_boolean(vm, TRY(own_option("ObjectMode")));
  Value mark = TRY(loop::option(vm, options, "highWaterMark"_key));
  if (mark.is_nullish()) mark = TRY(own_option("HighWaterMark"));
  if (!mark.is_nullish() && !(mark.is_number() && js::is_whole(mark.as_number()) && mark.as_number() >= 0)) {
    vm.refuse("a highWaterMark that is not a whole number from 0 up");
  }
  level.mark = mark.is_nullish() ? DefaultMarks::of(vm).get(vm, level.counts_objects) : mark.as_number();
  Value encoding = TRY(loop::option(vm, options, "defaultEncoding"_key));
  if (!encoding.is_nullish() && !(encoding.is_string() && find_encoding(vm, encoding.as_string()->utf8()))) {
    vm.refuse("a defaultEncoding that Node does not know");
  }
  m_default_encoding = encoding.is_nullish() ? vm.string("utf8") : encoding;
  return {};
}

Result<std::optional<js::PropertyDescriptor>> Side::get_own_property(Vm&, Key key) {
  std::optional<Value> value = field(key);
  if (key == "length"_key) value = Value::number(buffered());
  if (key == "highWaterMark"_key) value = Value::number(level().mark);
  if (key == "objectMode"_key) value = Value::boolean(level().counts_objects);
  if (key == "destroyed"_key) value = Value::boolean(stream.is_destroyed());
  if (!value) vm.refuse(fmt::format("{} of a stream's internal state", key.utf8()));
  return std::optional(js::PropertyDescriptor::data(*value));
}

Result<bool> Side::define_own_property(Vm&, Key key, const js::PropertyDescriptor&) {
  vm.refuse(fmt::format("changing {} of a stream's internal state", key.utf8()));
}

void Side::trace(js::Tracer& tracer) const {
  Opaque::trace(tracer);
  tracer.visit(&stream);
  tracer.visit(m_default_encoding);
  trace_plain(tracer, is_enabled);
}

DefaultMarks& DefaultMarks::of(Vm& vm) { return loop::Run::of(vm).state<DefaultMarks>(); }

double DefaultMarks::get(Vm& vm, bool counts_objects) const {
  if (double chosen = m_chosen[counts_objects ? 1 : 0]; chosen >= 0) return chosen;
  if (counts_objects) return kObjectMark;
  return vm.has(differences::kLargeHighWaterMark) ? kLargeByteMark : kSmallByteMark;
}

}  // namespace tickorder::node::streams
