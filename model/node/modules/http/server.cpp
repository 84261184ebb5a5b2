// http.Server: a net.Server that speaks HTTP on each connection.

#include "model/node/modules/http/server.h"

#include "model/node/modules/events.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

extern const js::Builtin kPrototype;

constexpr int kKeepAliveTimeout = 5000, kHeadersTimeout = 60'000, kRequestTimeout = 300'000, kOldIdleTimeout = 120'000;

struct Connections final : js::Cell {
  static Connections& of(Vm& vm, const Call& call) {
    auto* connections = dynamic_cast<Connections*>(Server::of(vm, call).extension);
    if (!connections) vm.refuse("a method of an HTTP server used on another kind of server");
    std::erase_if(connections->all, [](const Connection* each) { return each->socket.stream.is_destroyed(); });
    return *connections;
  }
  void trace(js::Tracer& tracer) const override { tracer.visit_all(all); }
  bool traces_all_state() const override { return true; }

  std::vector<Connection*> all;
};

Result<bool> is_watched_by_snippet(Vm& vm, const Socket* socket) {
  if (!socket) return false;
  for (std::string_view event : {"close", "end"}) {
    Value listeners = TRY(js::invoke(vm, socket->stream.object, "listeners"_key, {vm.string(event)}));
    for (Value listener : TRY(js::list_from_array_like(vm, listeners))) {
      if (!js::as<js::NativeFunction>(listener)) return true;
    }
  }
  return false;
}

/// Node keeps the connections that have read their request in the order of their parsers' places in memory.
Result<> destroy_all(Vm& vm, const std::vector<Connection*>& connections) {
  int watched = 0;
  for (const Connection* each : connections) {
    bool is_seen = !each->has_had_request() || !each->is_idle() || TRY(is_watched_by_snippet(vm, &each->socket)) ||
                   TRY(is_watched_by_snippet(vm, each->socket.peer()));
    watched += is_seen ? 1 : 0;
  }
  if (watched > 1) vm.refuse("the order in which a server closes several connections at once");
  for (Connection* each : connections) TRY(each->socket.stream.call("destroy"_key));
  return {};
}

Result<Value> close_all_connections(Vm& vm, const Call& call) {
  return undefined_after(destroy_all(vm, std::vector(Connections::of(vm, call).all)));
}

Result<Value> close_idle_connections(Vm& vm, const Call& call) {
  std::vector<Connection*> idle = Connections::of(vm, call).all;
  std::erase_if(idle, std::not_fn(&Connection::is_idle));
  return undefined_after(destroy_all(vm, idle));
}

Result<Value> close(Vm& vm, const Call& call) {
  if (vm.has(differences::kHttpKeepsAlive)) TRY(close_idle_connections(vm, call));
  TRY(Server::of(vm, call).close(call[0]));
  return vm.has(differences::kHttpKeepsAlive) ? call.self : Value();
}

Result<Value> set_timeout(Vm& vm, const Call& call) {
  Object* server = Server::of(vm, call).object;
  TRY(server->set(vm, "timeout"_key, call[0]));
  if (js::to_boolean(vm, call[1])) TRY(add_listener(vm, server, "timeout"_key, call[1]));
  return call.self;
}

Result<> apply_options(Vm& vm, Object* server, Value given) {
  bool is_modern = vm.has(differences::kServerLimitsRequestTime);
  server->put(vm, "timeout"_key, Value::integer(is_modern ? 0 : kOldIdleTimeout));
  server->put(vm, "keepAliveTimeout"_key, Value::integer(kKeepAliveTimeout));
  if (is_modern) {
    server->put(vm, "headersTimeout"_key, Value::integer(kHeadersTimeout));
    server->put(vm, "requestTimeout"_key, Value::integer(kRequestTimeout));
    server->put(vm, "maxRequestsPerSocket"_key, Value::integer(0));
  }
  if (!given.is_nullish() && !given.is_object()) vm.refuse("a server whose options are not an object");
  Object* options = TRY(with_options(vm, vm.object(), given));
  for (Key key : TRY(options->own_keys(vm))) {
    if (key != "keepAliveTimeout"_key) vm.refuse("the option " + key.utf8() + " of an HTTP server");
    if (is_modern) server->put(vm, key, Value::number(idle_time(vm, js::peek(vm, options, key))));
  }
  return {};
}

Result<Value> construct(Vm& vm, const Call& call) {
  bool has_options = !js::is_callable(call[0]);
  Server::Settings settings{.allows_half_open = true, .has_no_delay = vm.has(differences::kHttpSendsAtOnce)};
  Server* server = TRY(Server::set_up(vm, TRY(instance_for(vm, call, kPrototype, "a server")), settings));
  auto* connections = vm.make<Connections>();
  server->extension = connections;
  TRY(apply_options(vm, server->object, has_options ? call[0] : Value()));
  if (Value listener = call[has_options ? 1 : 0]; js::to_boolean(vm, listener)) {
    TRY(add_listener(vm, server->object, "request"_key, listener));
  }
  auto on_connection = [&vm, server, connections](Value socket) {
    return connections->all
        .emplace_back(vm.make<Connection>(*server, Socket::of(vm, {.self = socket, .arguments = {}})))
        ->start();
  };
  TRY(add_listener(vm, server->object, "connection"_key, handler(vm, on_connection)));
  return server->object;
}

constexpr js::Member kMembers[] = {
    js::object("constructor", kHttpServer),
    exported("close", 0, close),
    exported("closeAllConnections", 0, close_all_connections),
    exported("closeIdleConnections", 0, close_idle_connections),
    exported("setTimeout", 2, set_timeout),
};
constinit const js::Builtin kPrototype{
    .path = "http:Server.prototype", .inherits = &kServerPrototype, .members = kMembers};

}  // namespace

constinit const js::Builtin kHttpServer{
    .path = "http:Server", .inherits = &kServer, .code = construct, .length = 2, .prototype = &kPrototype};

Result<Value> create_http_server(Vm& vm, const Call& call) { return construct(vm, {.arguments = call.arguments}); }

}  // namespace tickorder::node::streams
