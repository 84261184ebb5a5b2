#pragma once

#include "model/node/modules/net/addresses.h"
#include "model/node/modules/stream/stream.h"

namespace tickorder::node::streams {

class Server;

extern const js::Builtin kSocket, kSocketPrototype;

/// Takes over what a socket receives. Its methods are called from poll, outside any callback.
class Protocol : public js::Cell {
 public:
  virtual void on_parcels(const std::vector<Parcel*>& parcels) = 0;
  /// Whether the end of the data is to destroy the socket, and not to be emitted.
  virtual bool ends_silently() const { return false; }
  bool traces_all_state() const override { return true; }
};

/// A net.Socket: the Duplex that a snippet sees, and what libuv does for it in poll, pending and close.
class Socket final : public PollSource {
 public:
  explicit Socket(Stream& stream) : stream(stream), vm(stream.vm), site(stream.site) {}
  /// Makes `object` a socket. Null makes a new object.
  static Result<Socket*> set_up(Vm& vm, Object* object, Value options);
  static Socket& of(Vm& vm, const Call& call);

  Result<> connect(std::string_view host, Value port);
  /// Takes a connection that `server` has accepted.
  Result<> adopt(Endpoint& endpoint, Server& server, bool is_paused);

  // The Duplex's hooks
  Result<> start_reading();
  Result<> write(const js::Values& chunks, Value callback);
  Result<> finish(Value callback);
  Result<> destroy(Value reason, Value callback);

  Result<> destroy_soon();
  Result<> reset_and_destroy();
  void set_no_delay(bool no_delay);
  void set_ref(bool has_ref);
  /// Emits 'timeout' after so long without activity. Zero turns that off.
  Result<> set_timeout(double milliseconds);

  bool is_connecting() const { return m_state.is_connecting; }
  bool is_pending() const { return !m_state.has_handle || m_state.is_connecting; }
  /// Whether poll would find data, the end or a failure.
  bool has_unread_news() const;
  /// Null while it is not connected.
  const Endpoint* endpoint() const { return is_pending() ? nullptr : m_endpoint; }
  /// The other end's address. Node remembers it only if it was asked for while the connection stood.
  const std::optional<Address>& remote();
  Socket* peer() const;
  Value bytes_read() const;
  Value bytes_written() const;

  void on_ready(Vm&) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Stream& stream;
  Vm& vm;
  /// What its explanations point to: the call that made it, or its server.
  Site site;
  Protocol* protocol = nullptr;

 private:
  NodeRun& run() const { return NodeRun::of(vm); }
  JobId schedule(const Origin& origin) const;
  template <class Body>
  void call_back(JobId job, const Body& body);
  template <class Body>
  Result<> once(Key event, const Body& body) const;
  void pay(const loop::Cost& first_time) const;
  void update_liveness();
  void note_activity();

  Result<> begin_connection();
  Result<> on_connected(const Errno* failure);
  void stop_reading();
  /// Whether it got data.
  bool read_once();
  Result<> on_data(Value buffer);
  void on_end();
  Result<> on_end_emitted();
  Result<Payload> payload_of(const js::Values& chunks);
  Result<> write_when_connected(const js::Values& chunks, Value callback);
  /// Has the pending phase carry out any shutdown that is wanted by then.
  void visit_in_pending(const Origin& origin);
  Result<> shut_down();
  void close(bool has_failed);

  Endpoint* m_endpoint = nullptr;
  Server* m_server = nullptr;
  Address m_target;
  std::optional<Address> m_remote;
  /// The callback of `_final` while libuv has still to shut the socket down, and the jobs that that will start.
  Value m_on_shutdown;
  JobId m_shutdown_job = 0;
  JobId m_peer_end_job = 0;
  Object* m_idle_timer = nullptr;
  Value m_bytes_read = Value::integer(0);
  Value m_bytes_written = Value::integer(0);
  struct {
    bool has_handle = false;
    bool is_connecting = false;
    bool is_reading = false;
    bool has_read_end = false;
    bool has_ref = true;
    bool has_no_delay = false;
    bool is_in_pending_queue = false;
    bool closes_with_reset = false;
  } m_state;
};

Result<> connect_to(Socket& socket, const Target& target);
/// A number of milliseconds for `setTimeout`.
double idle_time(Vm& vm, Value milliseconds);
/// For a timeout of HTTP that has just fired. With seconds of jitter one could fire between any two callbacks, and the
/// orders that follow from that are too many to search.
void refuse_if_stall_may_trip(Vm& vm, double milliseconds);
/// Runs `task` from poll, and notes which socket's callback it follows there.
void call_from_poll(Vm& vm, const Task& task);

}  // namespace tickorder::node::streams
