#pragma once

#include <deque>

#include "model/node/modules/bytes.h"
#include "model/node/modules/stream/support.h"

/// The pieces of text and bytes that pass through a stream which is not in object mode.
namespace tickorder::node::streams {

/// How much a side of a stream holds, against its high-water mark.
struct Level {
  /// What `chunk` adds. One of unknown length is assumed to be short, and counts as 1.
  double measure(Vm& vm, Value chunk);
  bool is_below_mark() const { return length < mark; }
  /// Refuses if an unknown length has gone into it.
  double exact_length(Vm& vm) const;
  void trace(js::Tracer& tracer) const;

  double length = 0;
  double mark = 0;
  bool counts_objects = false;
  bool is_estimate = false;
};

/// Bytes that the runtime writes for itself, kept in the form in which it would parse them. A Writable passes one on.
class Parcel : public Opaque {
 public:
  Parcel() : Opaque(nullptr, "part of an HTTP message") {}

  /// Roughly how many bytes it stands for.
  double size = 0;
};

/// A Buffer for a Buffer or a Uint8Array, and undefined for anything else.
Result<Value> as_buffer(Vm& vm, Value chunk);
Result<Value> encode_text(Vm& vm, Value text, Encoding encoding);
/// The bytes of one write, and of the list that `_writev` is given.
Result<Bytes> written_bytes(Vm& vm, Value chunk, Value encoding);
Result<Bytes> joined_writes(Vm& vm, Value entries);

/// Node's StringDecoder: holds back the bytes of a character until it is whole.
class Decoder {
 public:
  explicit Decoder(Encoding encoding) : m_encoding(encoding) {}

  Encoding encoding() const { return m_encoding; }
  /// Text passes through.
  Value decode(Vm& vm, Value chunk);
  /// What is still held back, at the end.
  Value flush(Vm& vm);
  void trace(js::Tracer& tracer) const;

 private:
  size_t incomplete_tail(Vm& vm) const;

  Encoding m_encoding;
  std::string m_held;
};

/// What a readable stream has been given and has not yet passed on.
class ChunkQueue {
 public:
  bool empty() const { return m_chunks.empty(); }
  size_t count() const { return m_chunks.size(); }
  double first_length() const { return m_chunks.front().length; }

  void add(Vm& vm, Value chunk, bool at_front = false);
  Value take_first();
  /// The first `length` characters or bytes, as one chunk.
  Result<Value> take(Vm& vm, double length, bool as_text);
  void trace(js::Tracer& tracer) const;

  Level level;

 private:
  struct Chunk {
    Value value;
    double length;
  };

  Result<Value> take_part_of_first(Vm& vm, double length);

  std::deque<Chunk> m_chunks;
};

}  // namespace tickorder::node::streams
