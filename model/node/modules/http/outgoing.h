#pragma once

#include "model/node/modules/http/frame.h"
#include "model/node/modules/net/socket.h"
#include "model/node/modules/stream/classes.h"

namespace tickorder::node::streams {

extern const js::Builtin kOutgoingMessage, kOutgoingPrototype;

/// What the client's `req` and the server's `res` share. It only looks like a Writable: it turns writes into frames,
/// and its socket does the buffering and the calling back.
class Outgoing : public Opaque {
 public:
  Outgoing(Vm& vm, Object* prototype, Site site) : Opaque(prototype, "an HTTP message"), vm(vm), site(site) {}
  static Outgoing& of(Vm& vm, const Call& call);

  /// Throws once the head is sealed. `action` is as in "Cannot set headers".
  Result<HeaderTable*> changeable_headers(std::string_view action);
  const HeaderTable& headers() const { return m_headers; }

  Result<bool> write(Value chunk, Value encoding, Value callback);
  Result<> end(Value chunk, Value encoding, Value callback);
  Result<> flush_headers();
  virtual Result<> destroy(Value reason) = 0;
  virtual Result<> set_timeout(double milliseconds, Value callback) = 0;

  bool has_head() const { return m_head != nullptr; }
  bool is_ended() const { return m_state.is_ended; }
  bool is_finished() const;
  bool is_destroyed() const { return m_state.is_destroyed; }
  bool is_closed() const { return m_state.is_closed; }
  Value socket_object() const { return m_socket ? m_socket->stream.object : Value::null(); }
  void trace(js::Tracer& tracer) const override;

  Vm& vm;
  const Site site;

 protected:
  /// How the other end tells where the body ends.
  enum class Framing : uint8_t { NoBody, Length, Chunks, Impossible };

  /// Called when the head is needed and the snippet has not sealed it. It must call `seal`.
  virtual Result<> seal_implicitly() = 0;
  /// How the other end's reading of a frame is explained.
  virtual const Origin& origin_of(Frame::Kind kind) const = 0;
  /// Fixes the head, whose first line and headers are filled in. `usual` is its framing if its headers name none.
  void seal(Frame& head, Framing usual);
  /// Gives it its socket, and then passes on what was written before.
  void attach(Socket* socket) { m_socket = socket; }
  Result<> flush();
  /// Ends the chunk that the writes of this tick have made, and hands their callbacks to the socket.
  Result<> close_chunk();
  Result<> emit(Key event, std::initializer_list<Value> arguments = {});
  template <class Body>
  void later(const Origin& origin, const Body& body) const {
    queue_tick(vm, origin, handler(vm, body), site);
  }

  HeaderTable m_headers;
  Socket* m_socket = nullptr;
  Frame* m_head = nullptr;
  /// What it was destroyed with.
  Value m_error;
  struct {
    bool is_ended = false;
    bool has_emitted_finish = false;
    bool is_destroyed = false;
    bool is_closed = false;
    /// Its failure has been reported, so it never finishes.
    bool has_failed = false;
  } m_state;

 private:
  struct Queued {
    Frame* frame;
    Value callback;
  };

  Result<Bytes> bytes_of_chunk(Value chunk, Value encoding) const;
  void turn_down(Value callback);
  void cork_until_tick();
  Frame* make_frame(Frame::Kind kind) const;
  /// The frames for `bytes`, behind the head if that is still to be sent.
  std::vector<Frame*> frames_for(const Bytes& bytes, bool is_last);
  Result<bool> send(const std::vector<Frame*>& frames, Value callback);
  Result<> on_flushed(Value failure);
  Result<> end_again(bool has_chunk, Value callback);

  std::vector<Queued> m_queue;
  js::Values m_chunk_callbacks;
  js::Values m_end_callbacks;
  /// The size of the whole body, if `end` is given it before the head is sealed.
  Value m_whole_size;
  /// Of a body whose length is known.
  double m_bytes_left = 0;
  struct {
    Framing framing = Framing::Chunks;
    bool has_sent_head = false;
    bool has_sent_end = false;
    /// A tick will uncork the socket, and a chunk has been written since it was corked.
    bool is_corked = false;
    bool has_open_chunk = false;
  } m_wire;
};

Result<Value> outgoing_destroy(Vm& vm, const Call& call);
Result<Value> outgoing_set_timeout(Vm& vm, const Call& call);

/// The fields that Node gives each request and response.
inline constexpr std::array kOutgoingFields{
    property<Outgoing, &Outgoing::is_ended>("finished"),
    property<Outgoing, &Outgoing::is_destroyed>("destroyed"),
    property<Outgoing, &Outgoing::socket_object>("socket"),
    property<Outgoing, &Outgoing::socket_object>("connection"),
    js::computed(
        "writable", [](Vm&) { return Value::boolean(true); }, js::kPlain),
};

}  // namespace tickorder::node::streams
