// What goes into a readable stream's buffer, and what comes out.

#include "model/node/modules/stream/readable.h"

#include <bit>

#include "model/loop/host_support.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/stream/failures.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

/// The most that one read may ask for.
constexpr double kLargestRead = 1 << 29;

bool is_same_text(Value a, Value b) { return a.is_string() && b.is_string() && a.as_string()->equals(b.as_string()); }

}  // namespace

Result<Readable*> Readable::attach(Stream& stream, Value options, bool is_duplex) {
  Vm& vm = stream.vm;
  auto* side = stream.readable = vm.make<Readable>(stream);
  TRY(side->configure(side->m_queue.level, options, is_duplex ? "readable" : ""));
  if (Value name = TRY(loop::option(vm, options, "encoding"_key)); js::to_boolean(vm, name)) {
    side->m_decoder.emplace(TRY(to_encoding(vm, name)));
    side->m_encoding_name = name;
  }
  stream.object->put(vm, "_readableState"_key, side);
  TRY(stream.adopt_methods(options, {"read"}));
  return side;
}

Readable& Readable::of(Vm& vm, const Call& call) {
  if (Readable* side = Stream::of(vm, call).readable) return *side;
  vm.refuse("a method of Readable used on a stream that is only writable");
}

void Readable::disable() {
  is_enabled = false;
  if (!stream.is_classic()) m_state.is_ended = m_state.has_emitted_end = true;
}

void Readable::take_pushes_as_asynchronous() {
  m_state.is_inside_read = false;
  m_state.owes_readable = vm.has(differences::kOldestReadable);
}

bool Readable::is_open() const {
  if (stream.is_classic()) return is_enabled;
  return is_enabled && !stream.is_destroyed() && !stream.life.has_emitted_error && !m_state.has_emitted_end;
}

// Pushing

Result<Value> Readable::convert(Value chunk, Value encoding) {
  if (m_queue.level.counts_objects || chunk.is_nullish()) return chunk;
  if (loop::is_text(chunk)) {
    if (!js::to_boolean(vm, encoding)) encoding = m_default_encoding;
    if (is_same_text(encoding, m_encoding_name)) return chunk;
    return encode_text(vm, chunk, TRY(to_encoding(vm, encoding)));
  }
  if (Value buffer = TRY(as_buffer(vm, chunk)); !buffer.is_undefined()) return buffer;
  TRY(stream.fail(bad_chunk_error(vm, chunk, false)));
  return Value::empty();
}

bool Readable::is_nothing(Value chunk) const {
  return !m_queue.level.counts_objects && (chunk.is_undefined() || Level(m_queue.level).measure(vm, chunk) == 0);
}

Result<bool> Readable::push(Value chunk, Value encoding) {
  if (TRY(park(chunk, encoding))) return m_queue.level.is_below_mark();
  chunk = TRY(convert(chunk, encoding));
  if (chunk.is_empty()) return has_room() && !vm.has(differences::kReadableKeepsFlags);
  if (chunk.is_null()) {
    TRY(accept_end());
  } else if (is_nothing(chunk)) {
    m_state.is_reading = false;
    read_ahead_later();
  } else if (m_state.is_ended) {
    TRY(stream.fail(error_for(vm, kPushAfterEnd)));
  } else if (is_broken()) {
    return false;
  } else {
    m_state.is_reading = false;
    if (m_decoder) chunk = m_decoder->decode(vm, chunk);
    if (is_nothing(chunk)) {
      read_ahead_later();
    } else {
      TRY(accept(chunk, false));
    }
  }
  return has_room();
}

Result<bool> Readable::unshift(Value chunk, Value encoding) {
  stop_relaying();
  bool is_text = loop::is_text(chunk) && !m_queue.level.counts_objects;
  if (is_text && !m_decoder && vm.has(differences::kOldestReadable)) vm.refuse("unshift of text on this runtime");
  chunk = TRY(convert(chunk, encoding));
  if (chunk.is_empty()) return has_room() && !vm.has(differences::kReadableKeepsFlags);
  if (is_text && m_decoder && is_buffer(chunk)) chunk = bytes_of(chunk)->decode(vm, m_decoder->encoding());
  if (chunk.is_null()) {
    TRY(accept_end());
  } else if (is_nothing(chunk)) {
    return has_room();
  } else if (m_state.has_emitted_end) {
    TRY(stream.fail(error_for(vm, kUnshiftAfterEnd)));
  } else if (is_broken() && !stream.is_classic()) {
    return false;
  } else {
    TRY(accept(chunk, true));
  }
  return has_room();
}

Result<> Readable::accept(Value chunk, bool at_front) {
  bool is_awaited = is_flowing() && length() == 0 && !m_state.is_inside_read;
  if (is_awaited && (has_data_listener() || vm.has(differences::kOldestReadable))) {
    awaited_drains.clear();
    TRY(emit_data(chunk));
  } else {
    m_queue.add(vm, chunk, at_front);
    if (m_state.owes_readable) announce_later();
  }
  read_ahead_later();
  return {};
}

Result<> Readable::accept_end() {
  m_state.is_reading = false;
  if (m_state.is_ended) return {};
  if (m_decoder) {
    if (Value rest = m_decoder->flush(vm); rest.as_string()->length() > 0) m_queue.add(vm, rest);
  }
  m_state.is_ended = true;
  if (!m_state.is_inside_read) {
    m_state.owes_readable = false;
    if (std::exchange(m_state.has_announced, true) && vm.has(differences::kOldestReadable)) return {};
    return announce();
  }
  bool has_reader = is_flowing() || m_state.owes_readable || listener_count(vm, stream.object, "readable"_key) > 0;
  if (has_reader || !vm.has(differences::kQuietEnd)) {
    announce_later();
  } else {
    m_state.has_unannounced_end = true;
  }
  return {};
}

Result<> Readable::emit_data(Value chunk) {
  m_state.has_emitted_data = true;
  return stream.emit("data"_key, {chunk});
}

Result<> Readable::set_encoding(Value name) {
  stop_relaying();
  Encoding encoding = TRY(to_encoding(vm, js::to_boolean(vm, name) ? name : Value()));
  m_decoder.emplace(encoding);
  m_encoding_name = vm.string(name_of(encoding));
  if (m_queue.empty()) return {};
  if (m_queue.level.counts_objects) vm.refuse("setEncoding on a stream that holds objects");
  Value text = vm.string("");
  while (!m_queue.empty())
    text = TRY(js::apply(vm, js::Operator::Add, text, m_decoder->decode(vm, m_queue.take_first())));
  if (m_state.is_ended && vm.has(differences::kSetEncodingFlushes)) {
    text = TRY(js::apply(vm, js::Operator::Add, text, m_decoder->flush(vm)));
  }
  if (!is_nothing(text)) m_queue.add(vm, text);
  return {};
}

// Reading

double Readable::available(double wanted) const {
  if (wanted <= 0 || (length() == 0 && m_state.is_ended)) return 0;
  if (m_queue.level.counts_objects) return 1;
  if (std::isnan(wanted)) {
    bool takes_one = m_queue.count() > 1 && (is_flowing() || (!m_decoder && vm.has(differences::kReadsOneChunk)));
    return takes_one ? m_queue.first_length() : length();
  }
  if (wanted <= m_queue.level.exact_length(vm)) return wanted;
  return m_state.is_ended ? length() : 0;
}

void Readable::make_room_for(double wanted) {
  Level& level = m_queue.level;
  if (!(wanted > level.mark)) return;
  if (wanted > kLargestRead) vm.refuse("reading more than 512 MiB from a stream at once");
  bool is_ignored = level.counts_objects || (length() == 0 && m_state.is_ended);
  if (!is_ignored || !vm.has(differences::kOldestReadable)) level.mark = std::bit_ceil(static_cast<uint32_t>(wanted));
}

Result<> Readable::fill() {
  m_state.is_reading = m_state.is_inside_read = true;
  if (length() == 0) m_state.owes_readable = true;
  if (stream.call("_read"_key, {Value::number(m_queue.level.mark)}).threw()) {
    if (stream.is_classic()) return js::Thrown{};
    TRY(stream.fail(vm.take_exception()));
  }
  m_state.is_inside_read = false;
  return {};
}

Result<Value> Readable::take(double amount) {
  if (amount == 0 || length() == 0) return Value::null();
  bool cuts_text = m_decoder && amount > m_queue.first_length() && amount < length();
  if (cuts_text && vm.has(differences::kMiscutsText)) vm.refuse("read(n) across chunks of text on this runtime");
  awaited_drains.clear();
  return m_queue.take(vm, std::min(amount, length()), m_decoder.has_value());
}

Result<Value> Readable::read(double wanted) {
  if (m_state.has_parked_chunk) stop_relaying();
  make_room_for(wanted);
  if (wanted != 0) m_state.has_announced = m_state.has_unannounced_end = false;
  bool is_full = length() > 0 && !m_queue.level.is_below_mark();
  bool only_announces = wanted == 0 && m_state.owes_readable && (is_full || m_state.is_ended);
  double amount = available(wanted);
  if (only_announces || (amount == 0 && m_state.is_ended)) {
    if (length() == 0) {
      end_later();
    } else if (only_announces) {
      announce_later();
    }
    return Value::null();
  }

  if (amount == 0 && wanted > 0 && vm.has(differences::kOldestReadable)) m_state.owes_readable = true;
  bool runs_low = m_state.owes_readable || length() == 0 || length() - amount < m_queue.level.mark;
  bool can_fill = !m_state.is_reading && !m_state.is_ended && stream.life.is_constructed &&
                  (!is_broken() || vm.has(differences::kOldestReadable));
  if (runs_low && can_fill) {
    TRY(fill());
    if (!m_state.is_reading) amount = available(wanted);
  }

  Value chunk = TRY(take(amount));
  if (chunk.is_null()) update_owed_readable(length() <= m_queue.level.mark);
  if (length() == 0 && !m_state.is_ended) m_state.owes_readable = true;
  if (length() == 0 && m_state.is_ended && wanted != (chunk.is_null() ? 0 : amount)) end_later();
  bool is_silenced = (stream.life.has_emitted_error || stream.life.has_emitted_close) && !stream.is_classic();
  if (!chunk.is_null() && !is_silenced) TRY(emit_data(chunk));
  return chunk;
}

std::optional<Value> Readable::field(Key key) const {
  if (key == "flowing"_key) return flowing_property();
  if (key == "ended"_key) return Value::boolean(m_state.is_ended);
  if (key == "endEmitted"_key) return Value::boolean(m_state.has_emitted_end);
  if (key == "reading"_key) return Value::boolean(m_state.is_reading);
  if (key == "encoding"_key) return m_encoding_name;
  return std::nullopt;
}

void Readable::trace(js::Tracer& tracer) const {
  Side::trace(tracer);
  m_queue.trace(tracer);
  if (m_decoder) m_decoder->trace(tracer);
  tracer.visit(m_encoding_name);
  tracer.visit_all(destinations);
  tracer.visit_all(awaited_drains);
  trace_plain(tracer, mode);
  trace_plain(tracer, has_several_pipes);
  trace_plain(tracer, m_state);
}

}  // namespace tickorder::node::streams
