#pragma once

#include "model/node/modules/http/incoming.h"
#include "model/node/modules/http/outgoing.h"

namespace tickorder::node::streams {

extern const js::Builtin kHttpModule, kClientRequest, kClientRequestPrototype, kAgent;

class Agent;
class Lease;

/// An http.ClientRequest.
class ClientRequest final : public Outgoing {
 public:
  struct Destination {
    std::string_view host;
    Value port;

    bool operator==(const Destination&) const = default;
  };
  struct Plan {
    Destination destination;
    std::string method;
    std::string path;
    /// For 'timeout', in milliseconds.
    std::optional<double> timeout;
  };

  ClientRequest(Vm& vm, Agent& agent, Plan plan);
  Result<> start(Value headers, loop::AbortSignal* signal);

  /// The agent gives it a socket, which it starts to use in a tick.
  Result<> lend(Lease& lease);
  Result<> on_frame(const Frame& frame);
  Result<> on_socket_end();
  Result<> on_socket_error(Value error);
  Result<> on_socket_close();
  Result<> on_socket_timeout();

  Result<> abort();
  Result<> destroy(Value reason) override;
  Result<> set_timeout(double milliseconds, Value callback) override;
  bool is_aborted() const { return m_exchange.is_aborted; }
  bool reuses_socket() const { return m_exchange.reuses_socket; }
  void trace(js::Tracer& tracer) const override;

  const Plan plan;

 private:
  Result<> seal_implicitly() override;
  const Origin& origin_of(Frame::Kind kind) const override;
  Result<> use_socket();
  Result<> give_socket_back_unused();
  Result<> apply_timeout(double milliseconds);
  Result<> on_response(const Frame& head);
  Result<> on_exchange_progress();
  Result<> report(Value error);
  Result<> close();

  Agent& m_agent;
  Lease* m_lease = nullptr;
  Incoming* m_response = nullptr;
  /// What it was destroyed with, or its socket failed with.
  Value m_cause;
  /// How long the server says that it keeps an idle connection, in milliseconds. Negative if it does not say.
  double m_kept_for = -1;
  struct {
    bool keeps_alive = false;
    bool reuses_socket = false;
    bool hears_timeout = false;
    bool has_timed_out = false;
    bool is_aborted = false;
    bool has_response_ended = false;
    bool has_released_socket = false;
  } m_exchange;
};

/// One of an agent's sockets, and the request that has it, if any.
class Lease final : public Protocol {
 public:
  Lease(Agent& agent, Socket& socket, const ClientRequest::Destination& destination)
      : agent(agent), socket(socket), destination(destination) {}
  Result<> listen();

  void on_parcels(const std::vector<Parcel*>& parcels) override;
  bool ends_silently() const override;
  void trace(js::Tracer& tracer) const override;

  Agent& agent;
  Socket& socket;
  const ClientRequest::Destination destination;
  ClientRequest* request = nullptr;
  /// It waits in the agent's pool, or has done so before.
  bool is_idle = false;
  bool was_idle = false;

 private:
  bool m_is_parsing = false;
};

/// An http.Agent: opens sockets for requests, limits how many there are, and keeps them for the next.
class Agent final : public Opaque {
 public:
  struct Settings {
    bool keeps_alive = false;
    double most_sockets = INFINITY;
    /// How long its sockets may lie idle, in milliseconds. Zero is for ever.
    double timeout = 0;
  };

  Agent(Vm& vm, Object* prototype, const Settings& settings)
      : Opaque(prototype, "an agent"), vm(vm), settings(settings) {}
  static Result<Agent*> make(Vm& vm, const Settings& settings);
  static Value make_global(Vm& vm);

  Result<> serve(ClientRequest& request);
  /// `kept_for` is how long the server keeps an idle connection: zero if not at all, and negative if it does not say.
  Result<> take_back(Lease& lease, double kept_for);
  Result<> on_closed(Lease& lease);
  Result<> destroy_sockets();
  void trace(js::Tracer& tracer) const override;

  Vm& vm;
  const Settings settings;

 private:
  Result<Lease*> open(const ClientRequest& request);
  Result<Lease*> take_idle(const ClientRequest::Destination& destination);
  ClientRequest* take_waiting(const ClientRequest::Destination& destination);

  /// Those that have become idle are last, in that order.
  std::vector<Lease*> m_leases;
  std::vector<ClientRequest*> m_waiting;
};

}  // namespace tickorder::node::streams
