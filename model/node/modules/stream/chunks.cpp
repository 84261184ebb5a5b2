#include "model/node/modules/stream/chunks.h"

#include <bit>

#include "model/js/builtins/typed_array.h"
#include "model/js/unknown.h"
#include "model/loop/run.h"
#include "model/node/modules/buffer.h"

namespace tickorder::node::streams {
namespace {

/// The lowest high-water mark that text of unknown length is assumed to stay under: the default up to Node 20.
constexpr double kRoomyMark = 16 * 1024;

/// How many bytes at the end begin a UTF-8 sequence and do not finish it.
size_t unfinished_sequence(std::string_view bytes) {
  for (size_t count = 1; count <= std::min<size_t>(3, bytes.size()); ++count) {
    auto length = static_cast<size_t>(std::countl_one(static_cast<uint8_t>(bytes[bytes.size() - count])));
    if (length != 1) return length > count && length <= 4 ? count : 0;
  }
  return 0;
}

}  // namespace

double Level::measure(Vm& vm, Value chunk) {
  if (counts_objects) return 1;
  if (chunk.is_string()) return chunk.as_string()->length();
  if (const auto* bytes = js::as<js::TypedArray>(chunk)) return static_cast<double>(bytes->length());
  if (const auto* parcel = js::as<Parcel>(chunk)) return parcel->size;
  if (mark < kRoomyMark) vm.refuse("a chunk of unknown length in a stream with a small highWaterMark");
  loop::Run::of(vm).add_assumption(
      "a chunk of unknown length is not empty, and is too short to fill a stream's buffer");
  is_estimate = true;
  return 1;
}

double Level::exact_length(Vm& vm) const {
  if (is_estimate && length > 0) vm.refuse("measuring a stream that holds a chunk of unknown length");
  return length;
}

void Level::trace(js::Tracer& tracer) const {
  trace_plain(tracer, std::array{length, mark});
  trace_plain(tracer, std::array{counts_objects, is_estimate});
}

Result<Value> as_buffer(Vm& vm, Value chunk) {
  if (is_buffer(chunk)) return chunk;
  const auto* array = js::as<js::TypedArray>(chunk);
  if (!array) return Value();
  if (array->type() != js::ElementType::Uint8) vm.refuse("a typed array other than a Uint8Array in a stream");
  return js::invoke(vm, vm.builtin(kBuffer), "from"_key,
                    {TRY(js::get(vm, chunk, "buffer"_key)), TRY(js::get(vm, chunk, "byteOffset"_key)),
                     TRY(js::get(vm, chunk, "length"_key))});
}

Result<Value> encode_text(Vm& vm, Value text, Encoding encoding) {
  return make_buffer(vm, Bytes::encode(vm, text, encoding));
}

Result<Bytes> written_bytes(Vm& vm, Value chunk, Value encoding) {
  if (std::optional<Bytes> bytes = bytes_of(chunk)) return *bytes;
  return Bytes::encode(vm, TRY(js::to_text(vm, chunk)), TRY(to_encoding(vm, encoding)));
}

Result<Bytes> joined_writes(Vm& vm, Value entries) {
  Bytes all;
  for (Value entry : TRY(js::list_from_array_like(vm, entries))) {
    all.append(vm,
               TRY(written_bytes(vm, TRY(js::get(vm, entry, "chunk"_key)), TRY(js::get(vm, entry, "encoding"_key)))));
  }
  return all;
}

size_t Decoder::incomplete_tail(Vm& vm) const {
  switch (m_encoding) {
    case Encoding::Utf8: return unfinished_sequence(m_held);
    case Encoding::Base64:
    case Encoding::Base64Url: return m_held.size() % 3;
    case Encoding::Utf16: vm.refuse("decoding a stream as UTF-16");
    default: return 0;
  }
}

Value Decoder::decode(Vm& vm, Value chunk) {
  if (js::type_of(chunk) == "string") return chunk;
  std::optional<Bytes> bytes = bytes_of(chunk);
  if (!bytes) vm.refuse("an encoding on a stream of objects");
  if (!bytes->is_known()) {
    if (!m_held.empty() || m_encoding != Encoding::Utf8) vm.refuse("decoding a chunk of unknown bytes in parts");
    return bytes->decode(vm);
  }
  m_held += bytes->known;
  size_t whole = m_held.size() - incomplete_tail(vm);
  Value text = Bytes{m_held.substr(0, whole)}.decode(vm, m_encoding);
  m_held.erase(0, whole);
  return text;
}

Value Decoder::flush(Vm& vm) { return Bytes{std::exchange(m_held, {})}.decode(vm, m_encoding); }

void Decoder::trace(js::Tracer& tracer) const {
  tracer.scalar(static_cast<uint64_t>(m_encoding));
  tracer.scalar(std::hash<std::string>()(m_held));
}

void ChunkQueue::add(Vm& vm, Value chunk, bool at_front) {
  Chunk added{chunk, level.measure(vm, chunk)};
  vm.account(sizeof added);
  at_front ? m_chunks.push_front(added) : m_chunks.push_back(added);
  level.length += added.length;
}

Value ChunkQueue::take_first() {
  Chunk first = m_chunks.front();
  m_chunks.pop_front();
  level.length -= first.length;
  return first.value;
}

Result<Value> ChunkQueue::take_part_of_first(Vm& vm, double length) {
  Chunk& first = m_chunks.front();
  if (length >= first.length) return take_first();
  Value part = TRY(js::invoke(vm, first.value, "slice"_key, {Value::integer(0), Value::number(length)}));
  first = {TRY(js::invoke(vm, first.value, "slice"_key, {Value::number(length)})), first.length - length};
  level.length -= length;
  return part;
}

Result<Value> ChunkQueue::take(Vm& vm, double length, bool as_text) {
  if (level.counts_objects || length <= first_length()) return take_part_of_first(vm, length);
  Value joined = vm.string("");
  Bytes bytes;
  for (double rest = level.length - length; level.length > rest;) {
    Value part = TRY(take_part_of_first(vm, level.length - rest));
    if (as_text) {
      joined = TRY(js::apply(vm, js::Operator::Add, joined, part));
    } else {
      bytes.append(vm, *bytes_of(part));
    }
  }
  return as_text ? Result<Value>(joined) : make_buffer(vm, bytes);
}

void ChunkQueue::trace(js::Tracer& tracer) const {
  level.trace(tracer);
  tracer.scalar(m_chunks.size());
  for (const Chunk& chunk : m_chunks) tracer.visit(chunk.value);
}

}  // namespace tickorder::node::streams
