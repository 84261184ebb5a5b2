#pragma once

#include "model/node/modules/http/incoming.h"
#include "model/node/modules/http/outgoing.h"
#include "model/node/modules/net/server.h"

namespace tickorder::node::streams {

extern const js::Builtin kHttpServer, kServerResponse;

class Connection;

/// An http.ServerResponse.
class Response final : public Outgoing {
 public:
  static Result<Response*> make(Connection& connection, Incoming& request, const Frame& head);
  Response(Connection& connection, const Frame& request);

  Result<> write_head(Value status, Value phrase, Value headers);
  Result<> destroy(Value reason) override;
  Result<> set_timeout(double milliseconds, Value callback) override;
  void trace(js::Tracer& tracer) const override;

 private:
  Result<> seal_implicitly() override;
  const Origin& origin_of(Frame::Kind kind) const override;
  Result<> add_own_headers(Frame& head);
  Result<> on_finish();
  Result<> close();

  Connection& m_connection;
  Subscriptions m_listeners;
  bool m_answers_head;
  bool m_must_close;
};

/// The server's end of one HTTP connection, which serves one exchange at a time.
class Connection final : public Protocol {
 public:
  Connection(Server& server, Socket& socket) : server(server), socket(socket), vm(socket.vm) {}
  Result<> start();

  void on_parcels(const std::vector<Parcel*>& parcels) override;
  Result<> let_request_go();
  Result<> on_response_finished(bool closes);
  /// It is between two requests, or has read one and answered it.
  bool is_idle() const;
  bool has_had_request() const { return m_request != nullptr; }
  /// One of the server's settings, in milliseconds.
  Result<double> setting(Key name) const;
  void trace(js::Tracer& tracer) const override;

  Server& server;
  Socket& socket;
  Vm& vm;

 private:
  Result<> on_frame(const Frame& frame);
  Result<> on_request(const Frame& head);
  Result<> on_timeout();
  Result<> on_end();
  Result<> on_error(Value error);
  Result<> on_close();
  Result<> watch_request_time();

  /// What is left of the read that is being delivered.
  std::deque<Frame*> m_frames;
  /// The latest request, and its response until that has finished.
  Incoming* m_request = nullptr;
  Response* m_response = nullptr;
  Object* m_request_timer = nullptr;
  struct {
    bool is_kept_alive = false;
    bool has_failed = false;
  } m_state;
};

Result<Value> create_http_server(Vm& vm, const Call& call);

}  // namespace tickorder::node::streams
