// Transform and PassThrough.

#include "model/node/modules/events.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

extern const js::Builtin kTransformPrototype, kPassThroughPrototype;

constexpr loop::Origin kTransformed{loop::JobKind::Tick, "the stream", "write-calls-back-later",
                                    "completes a write whose transform ended the stream"};

/// Joins a stream's two sides: a write is complete only when there is room for what it became.
class Transformer final : public js::Cell {
 public:
  explicit Transformer(Stream& stream) : m_stream(stream) {}

  static Transformer& of(Vm& vm, const Call& call) {
    auto* transformer = dynamic_cast<Transformer*>(Stream::of(vm, call).extension);
    if (!transformer) vm.refuse("a method of Transform used on another kind of stream");
    return *transformer;
  }

  Result<> on_write(Value chunk, Value encoding, Value callback);
  Result<> on_read();
  void on_push() { m_state.is_read_waiting = false; }
  /// Calls `_flush`, ends the readable side, and calls `callback` if it is a function.
  Result<> flush(Value callback);

  void trace(js::Tracer& tracer) const override {
    tracer.visit(&m_stream);
    for (Value value : {m_held_callback, m_held_chunk, m_held_encoding}) tracer.visit(value);
    trace_plain(tracer, m_state);
  }
  bool traces_all_state() const override { return true; }

 private:
  Vm& vm() const { return m_stream.vm; }
  Result<> push_result(Value result) const {
    return result.is_nullish() ? Result<>() : m_stream.call("push"_key, {result});
  }
  Result<> on_transformed(Value callback, double length_before, Value failure, Value result);
  Result<> on_transformed_classically(Value failure, Value result);
  Result<> read_if_wanted(bool is_wanted);
  Result<> on_flushed(Value callback, Value failure, Value result);

  Stream& m_stream;
  /// Of the write that waits for a read.
  Value m_held_callback;
  /// A classic stream makes the chunk itself wait.
  Value m_held_chunk = Value::null();
  Value m_held_encoding;
  struct {
    bool is_transforming = false;
    bool is_read_waiting = false;
  } m_state;
};

Result<> Transformer::on_write(Value chunk, Value encoding, Value callback) {
  if (m_stream.is_classic()) {
    m_held_callback = callback;
    m_held_chunk = chunk;
    m_held_encoding = encoding;
    return m_state.is_transforming ? Result<>() : read_if_wanted(m_state.is_read_waiting);
  }
  auto done = [this, callback, before = m_stream.readable->level().length](const Call& call) {
    return on_transformed(callback, before, call[0], call[1]);
  };
  return m_stream.call("_transform"_key, {chunk, encoding, handler(vm(), done)});
}

Result<> Transformer::on_transformed(Value callback, double length_before, Value failure, Value result) {
  if (js::to_boolean(vm(), failure)) return notify(vm(), callback, {failure});
  TRY(push_result(result));
  const Level& level = m_stream.readable->level();
  if (m_stream.readable->is_ended() && vm().has(differences::kEndedTransformDefers)) {
    m_stream.notify_later(kTransformed, callback);
  } else if (m_stream.writable->is_ended() || level.length == length_before || level.is_below_mark()) {
    return notify(vm(), callback);
  } else {
    m_held_callback = callback;
  }
  return {};
}

Result<> Transformer::on_read() {
  if (!m_stream.is_classic()) return notify(vm(), std::exchange(m_held_callback, {}));
  if (m_held_chunk.is_null() || m_state.is_transforming) {
    m_state.is_read_waiting = true;
    return {};
  }
  m_state.is_transforming = true;
  Value done = handler(vm(), [this](const Call& call) { return on_transformed_classically(call[0], call[1]); });
  return m_stream.call("_transform"_key, {m_held_chunk, m_held_encoding, done});
}

Result<> Transformer::on_transformed_classically(Value failure, Value result) {
  m_state.is_transforming = false;
  Value callback = std::exchange(m_held_callback, {});
  if (callback.is_undefined()) return m_stream.emit("error"_key, {error_for(vm(), kCalledBackTwice)});
  m_held_chunk = Value::null();
  TRY(push_result(result));
  TRY(notify(vm(), callback, {failure}));
  m_stream.readable->end_read();
  return read_if_wanted(false);
}

Result<> Transformer::read_if_wanted(bool is_wanted) {
  if (!is_wanted && !m_stream.readable->wants_more()) return {};
  return m_stream.call("_read"_key, {Value::number(m_stream.readable->mark())});
}

Result<> Transformer::flush(Value callback) {
  if (m_stream.is_destroyed() || !js::is_callable(TRY(m_stream.object->get(vm(), "_flush"_key)))) {
    return on_flushed(callback, {}, {});
  }
  return m_stream.call(
      "_flush"_key,
      {handler(vm(), [this, callback](const Call& call) { return on_flushed(callback, call[0], call[1]); })});
}

Result<> Transformer::on_flushed(Value callback, Value failure, Value result) {
  if (js::to_boolean(vm(), failure)) {
    if (js::is_callable(callback)) return notify(vm(), callback, {failure});
    return m_stream.is_classic() ? m_stream.emit("error"_key, {failure}) : m_stream.call("destroy"_key, {failure});
  }
  TRY(push_result(result));
  TRY(m_stream.call("push"_key, {Value::null()}));
  return notify(vm(), callback);
}

Result<Value> write(Vm& vm, const Call& call) {
  return undefined_after(Transformer::of(vm, call).on_write(call[0], call[1], call[2]));
}

Result<Value> read(Vm& vm, const Call& call) { return undefined_after(Transformer::of(vm, call).on_read()); }

Result<Value> push(Vm& vm, const Call& call) {
  Transformer::of(vm, call).on_push();
  return readable_push(vm, call);
}

Result<Value> flush_as_final(Vm& vm, const Call& call) {
  return undefined_after(Transformer::of(vm, call).flush(call[0]));
}

/// A stream whose `_final` is its own, or that has none, is flushed from 'prefinish'.
Result<> flush_after_final(Vm& vm, const Call& call) {
  bool has_flushed = js::is_native(TRY(js::get(vm, call.self, "_final"_key)), flush_as_final);
  return has_flushed ? Result<>() : Transformer::of(vm, call).flush({});
}

Result<Value> missing_transform(Vm& vm, const Call& call) {
  Value error = unimplemented_error(vm, "_transform()");
  return vm.has(differences::kClassicStreams) ? vm.call(call[2], {}, {error}) : vm.raise(error);
}

Result<Value> pass_through(Vm& vm, const Call& call) { return vm.call(call[2], {}, {Value::null(), call[0]}); }

/// With no buffer for its output, a Transform has none for its input either, unless that is asked for by name.
Result<Value> with_matching_marks(Vm& vm, Value options) {
  Value mark = TRY(loop::option(vm, options, "highWaterMark"_key));
  if (mark.is_nullish()) mark = TRY(loop::option(vm, options, "readableHighWaterMark"_key));
  if (mark != Value::integer(0) || vm.has(differences::kClassicStreams)) return options;
  Object* copy = TRY(with_options(vm, vm.object(), options));
  copy->put(vm, "highWaterMark"_key, Value::null());
  copy->put(vm, "readableHighWaterMark"_key, mark);
  if (!TRY(loop::flag(vm, options, "writableHighWaterMark"_key))) copy->put(vm, "writableHighWaterMark"_key, mark);
  return copy;
}

Result<Stream*> set_up_transform(Vm& vm, Object* object, Value options) {
  Stream* stream = TRY(set_up_duplex(vm, object, TRY(with_matching_marks(vm, options))));
  stream->extension = vm.make<Transformer>(*stream);
  stream->readable->take_pushes_as_asynchronous();
  TRY(stream->adopt_methods(options, {"transform", "flush"}));
  TRY(add_listener(vm, object, "prefinish"_key,
                   handler(vm, [&vm](const Call& call) { return flush_after_final(vm, call); })));
  return stream;
}

constexpr js::Member kTransformMembers[] = {
    js::object("constructor", kTransform),
    exported("_write", 3, write),
    exported("_read", 0, read),
    exported("_final", 1, flush_as_final),
    exported("_transform", 3, missing_transform),
    exported("_destroy", 2, stream_release),
    exported("push", 2, push),
};
constinit const js::Builtin kTransformPrototype{
    .path = "stream:Transform.prototype", .inherits = &kDuplexPrototype, .members = kTransformMembers};

constexpr js::Member kPassThroughMembers[] = {js::object("constructor", kPassThrough),
                                              exported("_transform", 3, pass_through)};
constinit const js::Builtin kPassThroughPrototype{
    .path = "stream:PassThrough.prototype", .inherits = &kTransformPrototype, .members = kPassThroughMembers};

}  // namespace

constinit const js::Builtin kTransform{.path = "stream:Transform",
                                       .inherits = &kDuplex,
                                       .code = construct_stream<kTransformPrototype, set_up_transform>,
                                       .length = 1,
                                       .prototype = &kTransformPrototype};
constinit const js::Builtin kPassThrough{.path = "stream:PassThrough",
                                         .inherits = &kTransform,
                                         .code = construct_stream<kPassThroughPrototype, set_up_transform>,
                                         .length = 1,
                                         .prototype = &kPassThroughPrototype};

}  // namespace tickorder::node::streams
