// A write, from the call to its callback.

#include "model/node/modules/stream/writable.h"

#include "model/loop/host_support.h"
#include "model/node/modules/stream/failures.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr std::string_view kWriteRule = "write-calls-back-later";
constexpr Origin kWritten{JobKind::Tick, "the stream", kWriteRule, "calls back for a write that was done at once"};
constexpr Origin kDrain{JobKind::Tick, "the stream", "backpressure", "emits 'drain', as the buffer is empty again"};
constexpr Origin kWriteFailed{JobKind::Tick, "the stream", kWriteRule, "reports that the write failed"};
constexpr Origin kNeverWritten{JobKind::Tick, "the stream", kWriteRule, "calls back for what will never be written"};
constexpr Origin kFinishAfterFailure{JobKind::Tick, "the stream", "stream-ends-in-ticks",
                                     "emits 'finish' in spite of the failed write"};

bool names_buffer(Value encoding) { return encoding.is_string() && encoding.as_string()->view() == u"buffer"; }

}  // namespace

struct Writable::Batch final : js::Cell {
  explicit Batch(Value callback) : callback(callback) {}
  void trace(js::Tracer& tracer) const override {
    tracer.visit(callback);
    trace_plain(tracer, count);
  }
  bool traces_all_state() const override { return true; }

  Value callback;
  int64_t count = 1;
};

Result<Writable*> Writable::attach(Stream& stream, Value options, bool is_duplex) {
  Vm& vm = stream.vm;
  auto* side = stream.writable = vm.make<Writable>(stream);
  TRY(side->configure(side->m_level, options, is_duplex ? "writable" : ""));
  side->m_state.encodes_text = TRY(loop::option(vm, options, "decodeStrings"_key)) != Value::boolean(false);
  side->m_done = handler(vm, [side](Value failure) { return side->on_written(failure); });
  stream.object->put(vm, "_writableState"_key, side);
  TRY(stream.adopt_methods(options, {"write", "writev", "final"}));
  return side;
}

Writable& Writable::of(Vm& vm, const Call& call) {
  if (Writable* side = Stream::of(vm, call).writable) return *side;
  vm.refuse("a method of Writable used on a stream that is only readable");
}

bool Writable::is_open() const {
  if (stream.is_classic()) return is_enabled;
  return is_enabled && !m_state.is_ending && !stream.is_destroyed() && !stream.has_error();
}

Result<> Writable::set_default_encoding(Value name) {
  TRY(to_encoding(vm, name.is_undefined() ? vm.string("undefined") : name));
  m_default_encoding = TRY(js::invoke(vm, name, "toLowerCase"_key));
  return {};
}

// Taking a write

Result<bool> Writable::write(Value chunk, Value encoding, Value callback) {
  if (js::is_callable(encoding)) callback = std::exchange(encoding, Value::null());
  return TRY(submit(chunk, encoding, js::is_callable(callback) ? callback : Value())) == Value::boolean(true);
}

Result<Value> Writable::submit(Value chunk, Value encoding, Value callback) {
  bool is_classic = stream.is_classic();
  if (is_classic && m_state.is_ending) return turn_down(error_for(vm, kWriteAfterEnd), callback);
  Write write{chunk, encoding, callback};
  if (chunk.is_null() || !TRY(prepare(write))) {
    Value reason = chunk.is_null() ? error_for(vm, kNullChunk) : bad_chunk_error(vm, chunk, true);
    return is_classic ? turn_down(reason, callback) : vm.raise(reason);
  }
  if (m_state.is_ending) return turn_down(error_for(vm, kWriteAfterEnd), callback);
  if (stream.is_destroyed() && !is_classic) return turn_down(destroyed_error(vm, "write"), callback);
  write.length = m_level.measure(vm, write.chunk);
  ++m_counts.callbacks_due;
  return Value::boolean(TRY(start_or_buffer(write)));
}

Result<Value> Writable::turn_down(Value reason, Value callback) {
  if (stream.is_classic()) TRY(stream.fail(reason));
  stream.notify_later(kWriteFailed, callback, {reason});
  if (!stream.is_classic()) TRY(stream.fail(reason, true));
  return reason;
}

Result<bool> Writable::prepare(Write& write) {
  if (m_level.counts_objects && vm.has(differences::kLeanWrites)) return true;
  if (!js::to_boolean(vm, write.encoding)) write.encoding = m_default_encoding;
  if (m_level.counts_objects || js::as<Parcel>(write.chunk)) return true;
  if (loop::is_text(write.chunk)) {
    if (names_buffer(write.encoding)) vm.refuse("writing text in the encoding 'buffer'");
    Encoding encoding = TRY(to_encoding(vm, write.encoding));
    if (!m_state.encodes_text) return true;
    write.chunk = TRY(encode_text(vm, write.chunk, encoding));
  } else {
    write.chunk = TRY(as_buffer(vm, write.chunk));
  }
  write.encoding = vm.string("buffer");
  return !write.chunk.is_undefined();
}

Result<bool> Writable::start_or_buffer(const Write& write) {
  m_level.length += write.length;
  bool has_room = m_level.is_below_mark();
  bool measures_again = !has_room && vm.has(differences::kFullAfterWrite);
  if (!has_room && !measures_again) m_state.owes_drain = true;
  if (m_state.is_writing || m_counts.corks > 0 || stream.has_error() || !stream.life.is_constructed) {
    vm.account(sizeof write);
    m_buffered.push_back(write);
  } else {
    TRY(start(write, false));
  }
  if (measures_again || (has_room && !m_level.is_below_mark() && vm.has(differences::kFullAfterWrite))) {
    has_room = m_level.is_below_mark() || m_level.length == 0;
    if (!has_room) m_state.owes_drain = true;
  }
  return has_room && (!(stream.is_destroyed() || stream.has_error()) || stream.is_classic());
}

// Handing writes to the sink

Result<> Writable::start(const Write& write, bool is_several) {
  m_current = write;
  m_state.is_writing = m_state.is_inside_sink = true;
  if (stream.is_destroyed()) {
    TRY(on_written(destroyed_error(vm, "write")));
  } else {
    TRY(is_several ? stream.call("_writev"_key, {write.chunk, m_done})
                   : stream.call("_write"_key, {write.chunk, write.encoding, m_done}));
  }
  m_state.is_inside_sink = false;
  return {};
}

Result<> Writable::uncork() {
  if (m_counts.corks == 0) return {};
  --m_counts.corks;
  return m_state.is_writing ? Result<>() : flush();
}

Result<> Writable::on_constructed() {
  if (!m_state.is_writing) TRY(flush());
  return finish_if_done(false);
}

Result<> Writable::flush() {
  if (m_buffered.empty() || m_state.is_flushing || m_counts.corks > 0 || !stream.life.is_constructed) return {};
  if (stream.is_destroyed() && !stream.is_classic()) return {};
  m_state.is_flushing = true;
  if (m_buffered.size() > 1 && TRY(loop::flag(vm, stream.object, "_writev"_key))) {
    TRY(start_all_at_once());
  } else {
    do {
      Write next = m_buffered.front();
      m_buffered.pop_front();
      TRY(start(next, false));
    } while (!m_buffered.empty() && !m_state.is_writing);
  }
  m_state.is_flushing = false;
  return {};
}

Result<> Writable::start_all_at_once() {
  js::Array* chunks = vm.array();
  js::Array* callbacks = vm.array();
  bool are_buffers = true;
  bool has_callback = stream.is_classic();
  for (const Write& write : std::exchange(m_buffered, {})) {
    Object* entry = vm.make<Opaque>(vm.object()->prototype(), "an entry of writev's list");
    entry->put(vm, "chunk"_key, write.chunk);
    entry->put(vm, "encoding"_key, write.encoding);
    chunks->push(vm, entry);
    callbacks->push(vm, write.callback);
    are_buffers = are_buffers && names_buffer(write.encoding);
    has_callback = has_callback || !write.callback.is_undefined();
  }
  chunks->put(vm, "allBuffers"_key, Value::boolean(are_buffers));
  // A classic stream counts each of the callbacks, and the one that calls them.
  m_counts.callbacks_due += stream.is_classic() ? 1 : 1 - int64_t{chunks->length()};
  auto call_all = [this, callbacks](Value failure) -> Result<> {
    for (Value callback : callbacks->elements()) {
      if (stream.is_classic()) --m_counts.callbacks_due;
      TRY(notify(vm, callback, {failure}));
    }
    return {};
  };
  TRY(start({chunks, {}, has_callback ? handler(vm, call_all) : Value(), m_level.length}, true));
  if (!m_buffered.empty()) vm.refuse("writing to a stream from inside its own writev");
  return {};
}

// Hearing from the sink

Result<> Writable::on_written(Value failure) {
  if (!std::exchange(m_state.is_writing, false)) {
    Value reason = error_for(vm, kCalledBackTwice);
    return stream.is_classic() ? vm.raise(reason) : stream.fail(reason);
  }
  bool is_synchronous = m_state.is_inside_sink;
  Write done = std::exchange(m_current, {});
  m_level.length -= done.length;
  if (js::to_boolean(vm, failure)) return on_write_failed(failure, done.callback);
  bool was_last = stream.is_classic() && (can_finish() || stream.is_destroyed());
  if (!was_last) TRY(flush());
  return is_synchronous ? call_back_later(done.callback, was_last) : call_back(done.callback, 1, was_last);
}

Result<> Writable::on_write_failed(Value failure, Value callback) {
  bool is_synchronous = m_state.is_inside_sink;
  if (stream.is_classic()) {
    --m_counts.callbacks_due;
    if (is_synchronous) {
      stream.notify_later(kWriteFailed, callback, {failure});
      stream.later(kFinishAfterFailure, [this] { return finish_if_done(false); });
    } else {
      TRY(notify(vm, callback, {failure}));
    }
    stream.life.has_emitted_error = true;
    TRY(stream.fail(failure));
    return is_synchronous ? Result<>() : finish_if_done(false);
  }
  stream.note_error(failure);
  auto report = [this, failure, callback]() -> Result<> {
    --m_counts.callbacks_due;
    TRY(notify(vm, callback, {failure}));
    TRY(fail_waiting());
    return stream.fail(failure);
  };
  if (!is_synchronous) return report();
  stream.later(kWriteFailed, report);
  return {};
}

Result<> Writable::call_back_later(Value callback, bool was_last) {
  bool drains = m_state.owes_drain && m_level.length == 0;
  const Origin& origin = drains && callback.is_undefined() ? kDrain : kWritten;
  bool is_lean = callback.is_undefined() && vm.has(differences::kLeanWrites);
  // Node means to keep the tick for a destroyed stream, but tests the bit for object mode.
  if (is_lean && (m_state.has_callback_tick || !(drains || m_level.counts_objects))) {
    --m_counts.callbacks_due;
    return finish_if_done(true);
  }
  if (!is_lean && m_batch && m_batch->callback == callback && !vm.has(differences::kOldestWritable)) {
    ++m_batch->count;
    return {};
  }
  auto* batch = vm.make<Batch>(callback);
  if (!is_lean) m_batch = batch;
  m_state.has_callback_tick = true;
  stream.later(origin, [this, batch, is_lean, was_last] {
    if (!is_lean) m_batch = nullptr;
    return call_back(batch->callback, batch->count, was_last);
  });
  return {};
}

Result<> Writable::call_back(Value callback, int64_t count, bool was_last) {
  m_state.has_callback_tick = false;
  if (m_state.owes_drain && m_level.length == 0) {
    bool is_over = m_state.is_ending || stream.is_destroyed();
    if (!is_over || (!was_last && vm.has(differences::kOldestWritable))) {
      m_state.owes_drain = false;
      TRY(stream.emit("drain"_key));
    }
  }
  bool is_lean = vm.has(differences::kLeanWrites);
  while (count-- > 0) {
    --m_counts.callbacks_due;
    TRY(is_lean ? notify(vm, callback, {Value::null()}) : notify(vm, callback));
  }
  if (stream.is_destroyed() && !stream.is_classic()) TRY(fail_waiting());
  return finish_if_done(is_lean);
}

void Writable::fail_waiting_later() {
  if (has_buffered() || !m_end_callbacks.empty()) stream.later(kNeverWritten, [this] { return fail_waiting(); });
}

Result<> Writable::fail_waiting() {
  if (m_state.is_writing) return {};
  auto reason = [&](std::string_view method) {
    return stream.has_error() ? stream.error : destroyed_error(vm, method);
  };
  while (!m_buffered.empty()) {
    Write write = m_buffered.front();
    m_buffered.pop_front();
    m_level.length -= write.length;
    if (!write.callback.is_undefined()) TRY(notify(vm, write.callback, {reason("write")}));
  }
  return m_end_callbacks.empty() ? Result<>() : call_end_callbacks({reason("end")});
}

std::optional<Value> Writable::field(Key key) const {
  if (key == "ending"_key) return Value::boolean(m_state.is_ending);
  if (key == "ended"_key) return Value::boolean(m_state.is_ended);
  if (key == "finished"_key) return Value::boolean(m_state.is_finished);
  if (key == "needDrain"_key) return Value::boolean(m_state.owes_drain);
  if (key == "writing"_key) return Value::boolean(m_state.is_writing);
  if (key == "corked"_key) return Value::number(static_cast<double>(m_counts.corks));
  return std::nullopt;
}

void Writable::trace(js::Tracer& tracer) const {
  Side::trace(tracer);
  auto trace_write = [&](const Write& write) {
    for (Value part : {write.chunk, write.encoding, write.callback}) tracer.visit(part);
  };
  trace_write(m_current);
  std::ranges::for_each(m_buffered, trace_write);
  m_level.trace(tracer);
  tracer.visit(m_done);
  tracer.visit(m_batch);
  tracer.visit_all(m_end_callbacks);
  trace_plain(tracer, m_counts);
  trace_plain(tracer, m_state);
}

}  // namespace tickorder::node::streams
