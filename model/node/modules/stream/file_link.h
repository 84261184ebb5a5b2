#pragma once

#include "model/node/modules/fs/operation.h"
#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// The file behind a ReadStream or a WriteStream. Opening, each read or write, and closing are a request each.
class FileLink final : public js::Cell {
 public:
  struct Settings {
    Value path;
    Value flags;
    /// Where to read or write next. Undefined leaves it to the descriptor.
    Value position;
    /// How many more bytes may be read.
    double allowance = INFINITY;
    bool closes_itself = true;
  };

  FileLink(Stream& stream, const Settings& settings) : m_stream(stream), m_settings(settings) {}
  static FileLink& of(Vm& vm, const Call& call);

  /// `constructed` is the callback of `_construct`. A classic stream has none, and opens its file at once.
  Result<> open(Value constructed);
  Result<> read(double wanted);
  Result<> write(Value buffer, Value callback, bool is_several);
  /// A classic WriteStream's `_final`.
  Result<> finish(Value callback);
  Result<> destroy(Value reason, Value callback);

  bool closes_itself() const { return m_settings.closes_itself; }
  bool is_pending() const { return m_descriptor.is_null(); }
  Value descriptor() const { return m_descriptor; }
  Value bytes_moved() const { return m_bytes_moved; }
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  Vm& vm() const { return m_stream.vm; }
  /// `done` takes the error and the result, and gives a Result<>.
  template <class Done>
  Result<> request(const loop::Origin& origin, Operation::Plan plan, js::Values arguments, const Done& done);
  template <class Body>
  Result<> once_open(const Body& body);
  Result<> on_opened(Value constructed, Value failure, Value descriptor);
  Result<> on_read(Value failure, Value buffer);
  Result<> on_written(Value failure, Value bytes, Value callback, bool is_several);
  Result<> count(Value bytes);
  Result<> fail_classically(Value failure);
  Result<> close(Value reason, Value callback);

  Stream& m_stream;
  Settings m_settings;
  Value m_descriptor = Value::null();
  Value m_bytes_moved = Value::integer(0);
  bool m_is_busy = false;
};

}  // namespace tickorder::node::streams
