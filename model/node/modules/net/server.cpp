#include "model/node/modules/net/server.h"

#include "model/loop/host_support.h"
#include "model/node/modules/events.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/stream/failures.h"
#include "model/runtimes/network_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;

constexpr std::string_view kApi = "the server", kRule = "listening-takes-ticks";
constexpr Origin kBind{JobKind::Tick, kApi, kRule, "binds the address"};
constexpr Origin kListening{JobKind::Tick, kApi, kRule, "emits 'listening', as the port is bound already"};
constexpr Origin kCannotListen{JobKind::Tick, kApi, kRule, "emits 'error', as the port is taken"};
constexpr Origin kClose{JobKind::Tick, kApi, kRule, "emits the server's 'close', as it has no connection left"};
constexpr Origin kCounted{JobKind::Tick, kApi, kRule, "calls back with the count"};
constexpr Origin kNeverAccepted{JobKind::Callback, kApi, "sockets-are-polled",
                                "reset a connection that was still waiting, which its client learns in poll"};

constexpr Failure kAlreadyListening{"ERR_SERVER_ALREADY_LISTEN",
                                    "Listen method has been called more than once without closing."};
constexpr Failure kNotRunning{"ERR_SERVER_NOT_RUNNING", "Server is not running."};

/// Ties a server's object to its state, out of the snippet's sight.
class Link final : public Opaque {
 public:
  explicit Link(Server& server) : Opaque(nullptr, "a server's state"), server(server) {}
  static Key key() { return loop::internal_symbol(u"server"); }
  void trace(js::Tracer& tracer) const override {
    Opaque::trace(tracer);
    tracer.visit(&server);
  }

  Server& server;
};

}  // namespace

Result<Server*> Server::set_up(Vm& vm, Object* object, const Settings& settings) {
  TRY(init_emitter(vm, object));
  auto* server = vm.make<Server>(vm, object, settings);
  object->put(vm, Link::key(), vm.make<Link>(*server), js::kHidden);
  return server;
}

Server& Server::of(Vm& vm, const Call& call) {
  Link* link = call.self.is_object() ? js::as<Link>(js::peek(vm, call.self.as_object(), Link::key())) : nullptr;
  if (!link) vm.refuse("a method of a server used on something else");
  return link->server;
}

template <class Body>
void Server::later(const Origin& origin, const Body& body) const {
  queue_tick(vm, origin, handler(vm, body), site);
}

Result<> Server::listen(const Target& target) {
  if (m_listener) return vm.raise(error_for(vm, kAlreadyListening));
  TRY(loop::refuse_option(vm, target.options, "signal"_key, "listen"));
  if (target.options.is_object() && target.port.is_undefined()) vm.refuse("listen with options but no port");
  Value port = target.port.is_nullish() ? Value::integer(0) : Loopback::of(vm).port_named(target.port);
  if (!target.callback.is_undefined()) TRY(add_once_listener(vm, object, "listening"_key, target.callback));
  m_listen_site = vm.current_site();
  ++m_generation;
  NodeRun::of(vm).pay_once(costs::kFirstListen);
  if (!js::to_boolean(vm, target.host)) {
    bind({"::", port});
    return {};
  }
  std::string_view host = local_host(vm, target.host, true);
  if (host != kLocalhost) NodeRun::of(vm).pay_once(costs::kFirstLookupCall);
  auto on_found = [this, generation = m_generation,
                   address = Address{host == kLocalhost ? kLoopbackIpv4 : host, port}]() -> Result<> {
    if (generation == m_generation || !vm.has(differences::kCloseCancelsListen)) bind(address);
    return {};
  };
  host == kLocalhost ? look_up_localhost(vm, handler(vm, on_found), site) : later(kBind, on_found);
  return {};
}

void Server::bind(const Address& address) {
  NodeRun& run = NodeRun::of(vm);
  if (m_listener) vm.refuse("a second listen on a server before the first has finished");
  run.clock().pass(costs::kSocketCall);
  m_listener = Loopback::of(vm).listen(address);
  if (!m_listener) {
    Value error = socket_error(vm, kAddressInUse, "listen", &address);
    return queue_tick(vm, kCannotListen,
                      handler(vm, [this, error] { return discard(emit(vm, object, "error"_key, {error})); }),
                      m_listen_site);
  }
  m_listener->source = this;
  run.poller().watch(*m_listener, Descriptor::kReadable);
  update_liveness();
  Value announce = handler(vm, [this] { return m_listener ? discard(emit(vm, object, "listening"_key)) : Result<>(); });
  queue_tick(vm, kListening, announce, m_listen_site);
}

void Server::update_liveness() {
  NodeRun& run = NodeRun::of(vm);
  m_listener&& m_has_ref ? run.retain(this, "the server", m_listen_site) : run.release(this);
}

void Server::set_ref(bool has_ref) {
  m_has_ref = has_ref;
  update_liveness();
}

void Server::on_ready(Vm&) {
  for (const Listener* listener = m_listener; m_listener == listener;) {
    Endpoint* endpoint = m_listener->accept();
    if (!endpoint) return;
    Value accept = handler(vm, [this, endpoint] { return on_connection(*endpoint); });
    call_from_poll(vm, {.callback = accept, .self = {}, .job = endpoint->opening});
    if (m_listener == listener && m_listener->readiness() != 0 && vm.has(differences::kAcceptsOnePerPoll)) return;
  }
}

Result<> Server::on_connection(Endpoint& endpoint) {
  if (TRY(loop::flag(vm, object, "maxConnections"_key))) vm.refuse("a server's maxConnections");
  NodeRun::of(vm).pay_once(costs::kFirstAccept);
  NodeRun::of(vm).clock().pass(costs::kSocketCall);
  Object* options = vm.object();
  options->put(vm, "allowHalfOpen"_key, Value::boolean(m_settings.allows_half_open));
  Socket* socket = TRY(Socket::set_up(vm, nullptr, options));
  TRY(socket->adopt(endpoint, *this, m_settings.pauses));
  socket->set_no_delay(m_settings.has_no_delay);
  ++m_connections;
  return discard(emit(vm, object, "connection"_key, {socket->stream.object}));
}

void Server::count_connections(Value callback) const {
  queue_tick(vm, kCounted, callback, site,
             std::array{Value::null(), Value::number(static_cast<double>(m_connections))});
}

Result<> Server::close(Value callback) {
  ++m_generation;
  if (js::is_callable(callback)) {
    Value report = handler(vm, [this, callback] { return notify(vm, callback, {error_for(vm, kNotRunning)}); });
    TRY(add_once_listener(vm, object, "close"_key, m_listener ? callback : report));
  }
  if (m_listener) {
    NodeRun& run = NodeRun::of(vm);
    run.clock().pass(costs::kSocketCall);
    Loopback::of(vm).close(*std::exchange(m_listener, nullptr), [&] {
      JobId job = run.schedule(kNeverAccepted, {});
      attribute_job(vm, job, site);
      return job;
    });
    // Closing its handle calls nothing, but it does keep the loop turning until the close phase.
    run.queue_closing({.callback = handler(vm, [] { return Result<>(); }), .self = {}});
    update_liveness();
  }
  close_if_drained();
  return {};
}

void Server::on_connection_gone() {
  --m_connections;
  close_if_drained();
}

void Server::close_if_drained() {
  if (!m_listener && m_connections == 0) later(kClose, [this] { return discard(emit(vm, object, "close"_key)); });
}

void Server::trace(js::Tracer& tracer) const {
  tracer.visit(object);
  tracer.visit(extension);
  tracer.visit(m_listener);
  trace_plain(tracer, m_settings);
  trace_plain(tracer, std::array{m_connections, m_generation});
  trace_plain(tracer, m_has_ref);
}

}  // namespace tickorder::node::streams
