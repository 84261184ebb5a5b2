#include "model/node/modules/stream/finished.h"

#include <fmt/core.h>

#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/signals.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/standard_output.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr Origin kAlreadyOver{JobKind::Tick, "finished", "pipeline-waits-for-all",
                              "calls back, as the stream is over already"};

bool reads(const Stream& stream) { return stream.readable && (!stream.writable || stream.readable->is_enabled); }
bool writes(const Stream& stream) { return stream.writable && (!stream.readable || stream.writable->is_enabled); }

/// Whether nothing is left to read or to write, though the event that says so may be still to come.
bool has_read_all(const Stream& stream) {
  if (!reads(stream) || stream.has_error()) return false;
  return stream.readable->has_emitted_end() || (stream.readable->is_ended() && stream.readable->level().length == 0);
}
bool has_written_all(const Stream& stream) {
  if (!writes(stream)) return false;
  const Writable& side = *stream.writable;
  return side.is_finished() || (!stream.has_error() && side.is_ended() && side.level().length == 0);
}

Result<std::optional<bool>> side_option(Vm& vm, Value options, Key key) {
  Value given = TRY(loop::option(vm, options, key));
  if (!given.is_undefined() && !given.is_boolean())
    vm.refuse(fmt::format("finished with a {} that is no boolean", key.utf8()));
  return given.is_undefined() ? std::nullopt : std::optional(given.as_boolean());
}

Result<Completion*> watch_for_snippet(Vm& vm, Value target, Value options, Value callback) {
  Stream* stream = TRY(stream_argument(vm, target, "finished"));
  if (!stream || !js::is_callable(callback)) vm.refuse("finished without a stream and a callback");
  return Completion::watch(*stream,
                           {.reading = TRY(side_option(vm, options, "readable"_key)),
                            .writing = TRY(side_option(vm, options, "writable"_key)),
                            .hears_errors = TRY(loop::option(vm, options, "error"_key)) != Value::boolean(false),
                            .signal = stream->is_classic() ? nullptr : TRY(signal_option(vm, options))},
                           callback);
}

}  // namespace

Result<Completion*> Completion::watch(Stream& stream, const Options& options, Value callback) {
  auto* completion = stream.vm.make<Completion>(stream, callback);
  TRY(completion->start(options));
  return completion;
}

Result<> Completion::start(const Options& options) {
  const Stream& stream = m_stream;
  if (stream.is_classic()) {
    auto has = [&](const Side* side) { return side && (side->is_enabled || !vm().has(differences::kOldestPipeline)); };
    m_state.awaits_reading = options.reading.value_or(has(stream.readable));
    m_state.awaits_writing = options.writing.value_or(has(stream.writable));
    m_state.has_read = stream.readable && stream.readable->has_emitted_end();
    m_state.has_written = stream.writable && stream.writable->is_finished();
    return listen(options.hears_errors);
  }
  m_state.awaits_reading = options.reading.value_or(reads(stream));
  m_state.awaits_writing = options.writing.value_or(writes(stream));
  m_state.awaits_close = stream.life.destroys_itself && stream.life.emits_close && !stream.is_closed() &&
                         m_state.awaits_reading == reads(stream) && m_state.awaits_writing == writes(stream);
  m_state.has_read = has_read_all(stream);
  m_state.has_written = has_written_all(stream);

  Stage now = stage();
  bool is_aborted = options.signal && options.signal->is_aborted();
  if ((now != Stage::Running || is_aborted) && vm().has(differences::kFinishedDecidesAtOnce)) {
    Value failure = now == Stage::Running ? abort_error(vm(), options.signal->reason()) : outcome(now);
    stream.later(kAlreadyOver, [this, failure] { return complete(failure); });
    if (now == Stage::Running || !options.hears_errors) return {};
    return m_listeners.add(vm(), stream.object, "error"_key, handler(vm(), [] { return Result<>(); }));
  }
  TRY(listen(options.hears_errors));
  if (now != Stage::Running) stream.later(kAlreadyOver, [this, now] { return complete(outcome(now)); });
  if (options.signal && now != Stage::Closed) follow(*options.signal);
  return {};
}

Completion::Stage Completion::stage() const {
  const Readable* in = m_stream.readable;
  const Writable* out = m_stream.writable;
  if (m_stream.is_closed()) return Stage::Closed;
  if (m_stream.life.has_emitted_error) return m_state.awaits_close ? Stage::Running : Stage::Over;
  bool can_read = in && in->is_open();
  bool can_write = out && out->is_open();
  bool is_written = !m_state.awaits_reading && (!m_state.awaits_close || can_read) &&
                    (m_state.has_written || (out && !can_write)) &&
                    !(out && out->has_callbacks_due() && vm().has(differences::kFinishedAwaitsCallbacks));
  bool is_read =
      !m_state.awaits_writing && (!m_state.awaits_close || can_write) && (m_state.has_read || (in && !can_read));
  return is_written || is_read ? Stage::Over : Stage::Running;
}

Result<> Completion::listen(bool hears_errors) {
  auto add = [&](Key event, const auto& body) {
    return m_listeners.add(vm(), m_stream.object, event, handler(vm(), body));
  };
  TRY(add("end"_key, [this] { return on_side_done(true); }));
  TRY(add("finish"_key, [this] { return on_side_done(false); }));
  if (hears_errors) TRY(add("error"_key, [this](Value failure) { return complete(failure); }));
  return add("close"_key,
             [this] { return m_stream.is_classic() ? on_classic_close() : complete(outcome(Stage::Closed)); });
}

void Completion::follow(loop::AbortSignal& signal) {
  m_signal = &signal;
  m_on_abort = handler(vm(), [this]() -> Result<> {
    TRY(m_listeners.remove_all(vm()));
    return complete(abort_error(vm(), m_signal->reason()));
  });
  signal.is_aborted() ? m_stream.notify_later(kAlreadyOver, m_on_abort) : signal.watch(vm(), m_on_abort);
}

Result<> Completion::on_side_done(bool is_reading_side) {
  (is_reading_side ? m_state.has_read : m_state.has_written) = true;
  if (m_stream.is_classic()) {
    (is_reading_side ? m_state.awaits_reading : m_state.awaits_writing) = false;
    return m_state.awaits_reading || m_state.awaits_writing ? Result<>() : complete({});
  }
  if (m_stream.is_destroyed()) m_state.awaits_close = false;
  bool awaits_other = is_reading_side ? m_state.awaits_writing : m_state.awaits_reading;
  bool is_other_done = is_reading_side ? m_state.has_written : m_state.has_read;
  bool is_other_open = is_reading_side ? m_stream.writable && m_stream.writable->is_open()
                                       : m_stream.readable && m_stream.readable->is_open();
  if (m_state.awaits_close && (!is_other_open || awaits_other)) return {};
  return !awaits_other || is_other_done ? complete({}) : Result<>();
}

Result<> Completion::on_classic_close() {
  bool misses_end = m_state.awaits_reading && !m_state.has_read;
  if (!misses_end && !(m_state.awaits_writing && !m_state.has_written)) return {};
  bool was_ended = misses_end ? m_stream.readable && m_stream.readable->is_ended()
                              : m_stream.writable && m_stream.writable->is_ended();
  return complete(was_ended ? Value() : error_for(vm(), kPrematureClose), true);
}

Value Completion::outcome(Stage stage) const {
  if (m_stream.has_error() && !m_stream.error.is_boolean()) return m_stream.error;
  bool misses_end = m_state.awaits_reading && !m_state.has_read && reads(m_stream) && !has_read_all(m_stream);
  bool misses_finish = m_state.awaits_writing && !m_state.has_written && !has_written_all(m_stream);
  return stage == Stage::Closed && (misses_end || misses_finish) ? error_for(vm(), kPrematureClose) : Value();
}

Result<> Completion::complete(Value failure, bool passes_undefined) {
  Value callback = std::exchange(m_callback, Value());
  if (callback.is_undefined()) return {};
  if (m_signal) m_signal->unwatch(vm(), m_on_abort);
  return discard(vm().call(callback, m_stream.object,
                           js::Arguments(&failure, failure.is_undefined() && !passes_undefined ? 0 : 1)));
}

Result<> Completion::cancel() {
  if (!m_stream.is_classic()) m_callback = Value();
  return m_listeners.remove_all(vm());
}

void Completion::trace(js::Tracer& tracer) const {
  tracer.visit(&m_stream);
  tracer.visit(m_callback);
  m_listeners.trace(tracer);
  tracer.visit(m_signal);
  tracer.visit(m_on_abort);
  trace_plain(tracer, m_state);
}

Result<Stream*> stream_argument(Vm& vm, Value value, std::string_view api) {
  if (Stream* stream = Stream::find(vm, value)) return stream;
  if (is_standard_output(value)) return standard_output_stream(vm, value.as_object());
  if (js::is_callable(TRY(loop::option(vm, value, "on"_key)))) {
    vm.refuse(fmt::format("{} of an emitter that is not a Readable or a Writable", api));
  }
  return nullptr;
}

Value settler(Vm& vm, js::Promise* promise) {
  return handler(vm, [&vm, promise](const Call& call) -> Result<> {
    js::to_boolean(vm, call[0]) ? promise->reject(vm, call[0]) : promise->resolve(vm, call[1]);
    return {};
  });
}

Result<Value> finished(Vm& vm, const Call& call) {
  bool has_options = call.size() != 2;
  Completion* completion =
      TRY(watch_for_snippet(vm, call[0], has_options ? call[1] : Value(), call[has_options ? 2 : 1]));
  return handler(vm, [completion] { return completion->cancel(); });
}

Result<Value> finished_promise(Vm& vm, const Call& call) {
  js::Promise* promise = js::Promise::create(vm);
  js::Array* to_cancel = vm.array();
  auto done = [&vm, to_cancel, settle = settler(vm, promise)](Value failure) -> Result<> {
    for (Value cancel : to_cancel->elements()) TRY(notify(vm, cancel));
    return notify(vm, settle, {failure});
  };
  Completion* completion = TRY(watch_for_snippet(vm, call[0], call[1], handler(vm, done)));
  if (TRY(loop::flag(vm, call[1], "cleanup"_key)))
    to_cancel->push(vm, handler(vm, [completion] { return completion->cancel(); }));
  return promise;
}

}  // namespace tickorder::node::streams
