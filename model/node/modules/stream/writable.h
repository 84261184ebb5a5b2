#pragma once

#include <deque>

#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// The writable side of a stream. writable.cpp takes it through its writes, and ending.cpp from `end` to 'finish'.
class Writable final : public Side {
 public:
  using Side::Side;
  static Result<Writable*> attach(Stream& stream, Value options, bool is_duplex);
  static Writable& of(Vm& vm, const Call& call);

  /// Whether the caller may go on writing.
  Result<bool> write(Value chunk, Value encoding, Value callback);
  Result<> end(Value chunk, Value encoding, Value callback);
  void cork() { ++m_counts.corks; }
  Result<> uncork();
  Result<> set_default_encoding(Value name);

  Result<> on_constructed();
  /// For `destroy`: the callbacks of what will now never be written get an error.
  void fail_waiting_later();
  /// For a Duplex that is made with `writable: false`.
  void disable();
  /// For a standard stream, which can be written to again after its end.
  void reopen();

  /// The `writable` property.
  bool is_open() const;
  /// `end` has been called, and has returned.
  bool is_ending() const { return m_state.is_ending; }
  bool is_ended() const { return m_state.is_ended; }
  bool is_finished() const { return m_state.is_finished; }
  bool needs_drain() const { return m_state.owes_drain; }
  /// The `writableNeedDrain` property.
  bool is_full() const { return m_state.owes_drain && !m_state.is_ending && !stream.is_destroyed(); }
  bool has_callbacks_due() const { return m_counts.callbacks_due != 0; }
  int64_t corks() const { return m_counts.corks; }
  const Level& level() const override { return m_level; }
  void trace(js::Tracer& tracer) const override;

 private:
  struct Write {
    Value chunk;
    Value encoding;
    /// Undefined for none.
    Value callback;
    double length = 0;
  };
  /// Synchronous writes in a row with the same callback, which share a tick.
  struct Batch;

  std::optional<Value> field(Key key) const override;
  bool has_buffered() const { return !m_buffered.empty() || m_state.is_flushing; }

  /// Gives true or false as `write` does, or the error with which the write was turned down.
  Result<Value> submit(Value chunk, Value encoding, Value callback);
  Result<Value> turn_down(Value reason, Value callback);
  /// Turns text into bytes. False for a chunk of the wrong type.
  Result<bool> prepare(Write& write);
  Result<bool> start_or_buffer(const Write& write);
  Result<> start(const Write& write, bool is_several);
  Result<> flush();
  Result<> start_all_at_once();
  Result<> on_written(Value failure);
  Result<> on_write_failed(Value failure, Value callback);
  Result<> call_back_later(Value callback, bool was_last);
  Result<> call_back(Value callback, int64_t count, bool was_last);
  Result<> fail_waiting();

  Result<> end_classically(Value callback);
  bool can_finish() const;
  Result<> finish_if_done(bool defers);
  Result<> begin_final();
  Result<> on_final(Value failure);
  Result<> on_classic_final(Value failure);
  Result<> finish();
  Result<> call_end_callbacks(std::initializer_list<Value> arguments);

  Level m_level;
  std::deque<Write> m_buffered;
  /// The one that `_write` is busy with.
  Write m_current;
  /// What `_write` is given to call.
  Value m_done;
  Batch* m_batch = nullptr;
  js::Values m_end_callbacks;
  struct {
    int64_t corks = 0;
    /// Of writes and of `_final`. 'finish' waits for them.
    int64_t callbacks_due = 0;
  } m_counts;
  struct {
    bool encodes_text = true;
    bool is_writing = false;
    /// Inside `_write` or `_final`, whose callback must then be deferred.
    bool is_inside_sink = true;
    bool is_flushing = false;
    bool owes_drain = false;
    bool has_callback_tick = false;
    bool is_ending = false;
    bool is_ended = false;
    bool has_called_final = false;
    bool has_final_answer = false;
    bool is_prefinished = false;
    bool is_finished = false;
  } m_state;
};

}  // namespace tickorder::node::streams
