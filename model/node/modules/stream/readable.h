#pragma once

#include <optional>

#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

/// The readable side of a stream. readable.cpp fills and empties its buffer; flow.cpp decides when that happens.
class Readable final : public Side {
 public:
  /// A stream is `Unstarted` until something shows how it is to be read.
  enum class Mode : uint8_t { Unstarted, Flowing, Paused };

  using Side::Side;
  static Result<Readable*> attach(Stream& stream, Value options, bool is_duplex);
  static Readable& of(Vm& vm, const Call& call);

  /// `push` and `unshift`. Whether it wants more.
  Result<bool> push(Value chunk, Value encoding);
  Result<bool> unshift(Value chunk, Value encoding);
  /// NaN asks for whatever there is. Gives null if there is not enough.
  Result<Value> read(double wanted);
  Result<> set_encoding(Value name);

  void resume();
  Result<> pause();
  bool is_paused() const;
  /// Emits what it holds, for as long as it stays flowing.
  Result<> flow();
  Result<> on_listener_added(Key event);
  void on_listener_removed(Key event);
  /// Decides the mode afresh in a tick, after 'readable' listeners were removed.
  void review_mode_later();
  void on_constructed();

  /// For a Duplex that is made with `readable: false`.
  void disable();
  /// For a Transform, whose pushes never come from inside `_read`.
  void take_pushes_as_asynchronous();
  /// For an HTTP message, which does not read ahead until something has asked it for data.
  void hold_read_ahead(bool holds) { m_state.has_read_ahead_tick = holds; }
  bool is_about_to_flow() const { return m_state.has_resume_tick; }
  /// For a classic Transform, which answers a read without a push.
  void end_read() { m_state.is_reading = false; }
  bool wants_more() const { return m_state.owes_readable || m_queue.level.is_below_mark(); }
  bool has_data_listener() const;

  /// The `readable` property.
  bool is_open() const;
  /// It has been given null.
  bool is_ended() const { return m_state.is_ended; }
  bool has_emitted_end() const { return m_state.has_emitted_end; }
  bool has_emitted_data() const { return m_state.has_emitted_data; }
  Value flowing_property() const { return mode == Mode::Unstarted ? Value::null() : Value::boolean(is_flowing()); }
  Value encoding_name() const { return m_encoding_name; }
  const Level& level() const override { return m_queue.level; }
  void trace(js::Tracer& tracer) const override;

  Mode mode = Mode::Unstarted;
  /// Where it is piped to, and those of them whose 'drain' it waits for.
  std::vector<Object*> destinations;
  std::vector<Object*> awaited_drains;
  /// Node then keeps `awaited_drains` in a set, which it takes for a wait even when empty.
  bool has_several_pipes = false;

 private:
  std::optional<Value> field(Key key) const override;
  bool is_flowing() const { return mode == Mode::Flowing; }
  double length() const { return m_queue.level.length; }
  bool is_broken() const { return stream.is_destroyed() || stream.has_error(); }
  bool has_room() const { return !m_state.is_ended && (m_queue.level.is_below_mark() || length() == 0); }

  /// The chunk as the buffer would hold it, or Value::empty() after failing the stream for a wrong type.
  Result<Value> convert(Value chunk, Value encoding);
  bool is_nothing(Value chunk) const;
  Result<> accept(Value chunk, bool at_front);
  Result<> accept_end();
  Result<> emit_data(Value chunk);
  double available(double wanted) const;
  void make_room_for(double wanted);
  Result<> fill();
  Result<Value> take(double amount);

  void announce_later();
  Result<> announce();
  void update_owed_readable(bool owes);
  void read_ahead_later();
  void read_later();
  void end_later();
  Result<> emit_end();
  Result<> start_flowing();
  Result<> review_mode();
  Result<> ask(double amount) const { return stream.call("read"_key, {Value::number(amount)}); }

  bool can_relay() const;
  Result<> relay();
  /// Whether `chunk` was parked for `relay` to pass on.
  Result<bool> park(Value chunk, Value encoding);
  void stop_relaying() { m_state.has_parked_chunk = m_state.may_park = false; }

  ChunkQueue m_queue;
  std::optional<Decoder> m_decoder;
  Value m_encoding_name = Value::null();
  struct {
    bool is_ended = false;
    bool has_emitted_end = false;
    bool has_emitted_data = false;
    /// `_read` has been called, and has not yet been answered by a push.
    bool is_reading = false;
    /// True before the first read too, so that early pushes are buffered.
    bool is_inside_read = true;
    /// A reader found too little, and is to be told when there is more.
    bool owes_readable = false;
    /// It has been told, or a tick will tell it, and it has not read since.
    bool has_announced = false;
    /// Its end came while nobody was reading.
    bool has_unannounced_end = false;
    bool has_readable_listener = false;
    bool has_data_listener = false;
    bool was_paused = false;
    bool was_resumed = false;
    bool has_resume_tick = false;
    bool has_read_ahead_tick = false;
    bool has_end_tick = false;
    bool may_park = false;
    bool has_parked_chunk = false;
  } m_state;
};

}  // namespace tickorder::node::streams
