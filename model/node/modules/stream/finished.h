#pragma once

#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// stream.finished: calls back once, when a stream has ended, finished or failed.
class Completion final : public js::Cell {
 public:
  struct Options {
    /// Which sides to wait for. By default, those that the stream has.
    std::optional<bool> reading;
    std::optional<bool> writing;
    bool hears_errors = true;
    loop::AbortSignal* signal = nullptr;
  };

  Completion(Stream& stream, Value callback) : m_stream(stream), m_callback(callback) {}
  static Result<Completion*> watch(Stream& stream, const Options& options, Value callback);

  /// Removes its listeners.
  Result<> cancel();

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  /// How a stream stands when the watch begins.
  enum class Stage : uint8_t { Running, Over, Closed };

  Vm& vm() const { return m_stream.vm; }
  Result<> start(const Options& options);
  Stage stage() const;
  Result<> listen(bool hears_errors);
  void follow(loop::AbortSignal& signal);
  Result<> on_side_done(bool is_reading_side);
  Result<> on_classic_close();
  /// The error that it is to call back with, or undefined.
  Value outcome(Stage stage) const;
  /// With no argument for undefined.
  Result<> complete(Value failure, bool passes_undefined = false);

  Stream& m_stream;
  /// Undefined once it has been called.
  Value m_callback;
  Subscriptions m_listeners;
  loop::AbortSignal* m_signal = nullptr;
  Value m_on_abort;
  struct {
    bool awaits_reading = false;
    bool awaits_writing = false;
    /// The stream will destroy itself, so the callback can wait for 'close'.
    bool awaits_close = false;
    bool has_read = false;
    bool has_written = false;
  } m_state;
};

/// The stream that `value` is, for `api`. Refuses a look-alike, and gives null for anything else.
Result<Stream*> stream_argument(Vm& vm, Value value, std::string_view api);

/// stream.finished, and its form in stream/promises.
Result<Value> finished(Vm& vm, const Call& call);
Result<Value> finished_promise(Vm& vm, const Call& call);
/// A Node-style callback that settles `promise`.
Value settler(Vm& vm, js::Promise* promise);

}  // namespace tickorder::node::streams
