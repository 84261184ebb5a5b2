#pragma once

#include "model/loop/web/abort.h"
#include "model/node/modules/stream/chunks.h"

namespace tickorder::node::streams {

class Readable;
class Writable;

/// What the two sides of a stream share: its object, and its life from `_construct` to 'close'.
///
/// Wherever Node calls a method that a snippet may override, such as `push` or `destroy`, so does the model.
class Stream final : public js::Cell {
 public:
  Stream(Vm& vm, Object* object);

  /// Null if `value` is not a stream.
  static Stream* find(Vm& vm, Value value);
  /// The stream that a method was called on.
  static Stream& of(Vm& vm, const Call& call);
  /// For a constructor: what an earlier one made of `object`, or else a new stream. Applies the shared options.
  static Result<Stream*> attach(Vm& vm, Object* object, Value options, std::span<const Key> usual_events);
  /// The end of a constructor: follows the `signal` option, and schedules `_construct`.
  Result<> start(Value options);
  /// Makes the functions among `options` methods: `read` becomes `_read`.
  Result<> adopt_methods(Value options, std::initializer_list<std::string_view> names) const;

  /// Whether this runtime has the streams of Node 12 and earlier.
  bool is_classic() const;
  bool is_destroyed() const { return life.is_destroyed; }
  bool is_closed() const { return life.is_closed; }
  bool has_error() const { return !error.is_null(); }
  Result<> emit(Key event, std::initializer_list<Value> arguments = {}) const;
  Result<> call(Key method, std::initializer_list<Value> arguments = {}) const {
    return send(vm, object, method, arguments);
  }
  /// Runs `body`, which gives a Result<>, in a tick.
  template <class Body>
  void later(const loop::Origin& origin, const Body& body) const {
    queue_tick(vm, origin, handler(vm, body), site);
  }
  /// Calls `callback` in a tick, if it is a function.
  void notify_later(const loop::Origin& origin, Value callback, std::initializer_list<Value> arguments = {}) const;

  Result<> destroy(Value reason, Value callback);
  /// Destroys it unless it is destroyed already. With no reason, one that is cut short gets an AbortError.
  Result<> abandon(Value reason = {});
  /// Reports an error of the stream's own finding. `defers` is for a caller that must not emit it at once.
  Result<> fail(Value reason, bool defers = false);
  /// Keeps the first error.
  void note_error(Value reason);
  /// Destroys it if both its sides are done and it is of the kind that does so.
  Result<> destroy_if_done();
  Result<> destroy_on_abort(loop::AbortSignal& signal);

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Vm& vm;
  Object* const object;
  /// Where it was made.
  Site site;
  /// Null for a side that it lacks.
  Readable* readable = nullptr;
  Writable* writable = nullptr;
  Value error = Value::null();
  /// What a subclass of the runtime's own keeps.
  js::Cell* extension = nullptr;
  struct {
    bool destroys_itself = true;
    bool emits_close = true;
    bool is_constructed = true;
    bool is_destroyed = false;
    bool is_closed = false;
    bool has_emitted_error = false;
    bool has_emitted_close = false;
    /// Node destroys one of these in ways of its own.
    bool is_http_message = false;
  } life;

 private:
  Result<> construct();
  Result<> constructed(Value failure);
  Result<> release(Value reason, Value callback);
  Result<> released(Value reason, Value callback);
  Result<> destroy_classically(Value reason, Value callback);
  /// Whether a classic stream may emit one more error from `destroy`.
  bool claim_classic_error();
  Result<> emit_error(Value reason);
  void close_later(Value reason);
};

/// `_readableState` or `_writableState`. A snippet may read the commonest of Node's fields, and nothing else.
class Side : public Opaque {
 public:
  explicit Side(Stream& stream) : Opaque(nullptr, "a stream's state"), stream(stream), vm(stream.vm) {}

  Result<std::optional<js::PropertyDescriptor>> get_own_property(Vm&, Key key) override;
  Result<bool> define_own_property(Vm&, Key key, const js::PropertyDescriptor&) override;
  void trace(js::Tracer& tracer) const override;

  virtual const Level& level() const = 0;
  double buffered() const { return level().exact_length(vm); }
  double mark() const { return level().mark; }
  bool counts_objects() const { return level().counts_objects; }

  Stream& stream;
  Vm& vm;
  /// False for the unused side of a Duplex. A classic stream also clears it at its end.
  bool is_enabled = true;

 protected:
  /// Reads `objectMode`, `highWaterMark` and `defaultEncoding`. `side` is "readable" or "writable" for a Duplex.
  Result<> configure(Level& level, Value options, std::string_view side);
  virtual std::optional<Value> field(Key key) const = 0;

  /// The name of the encoding of text that comes without one.
  Value m_default_encoding;
};

/// The high-water marks of streams that are given none.
class DefaultMarks final : public js::Cell {
 public:
  explicit DefaultMarks(Vm&) {}
  static DefaultMarks& of(Vm& vm);

  double get(Vm& vm, bool counts_objects) const;
  void set(bool counts_objects, double mark) { m_chosen[counts_objects ? 1 : 0] = mark; }
  void trace(js::Tracer& tracer) const override { trace_plain(tracer, m_chosen); }
  bool traces_all_state() const override { return true; }

 private:
  /// For bytes and for objects. Negative until the snippet chooses.
  std::array<double, 2> m_chosen{-1, -1};
};

}  // namespace tickorder::node::streams
