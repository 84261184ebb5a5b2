// The exports of `net`, and net.Server's constructor and prototype.

#include "model/node/modules/events.h"
#include "model/node/modules/net/server.h"
#include "model/node/modules/stream/classes.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using js::kPlain;
using loop::exported;

Result<Value> construct_server(Vm& vm, const Call& call) {
  bool has_options = !js::is_callable(call[0]);
  Value options = has_options ? call[0] : Value();
  if (!options.is_nullish() && !options.is_object()) vm.refuse("a server whose options are not an object");
  for (Key key : {"highWaterMark"_key, "blockList"_key}) TRY(loop::refuse_option(vm, options, key, "a server"));
  Server::Settings settings{TRY(loop::flag(vm, options, "allowHalfOpen"_key)),
                            TRY(loop::flag(vm, options, "pauseOnConnect"_key)),
                            TRY(loop::flag(vm, options, "noDelay"_key)) && !vm.has(differences::kClassicStreams)};
  Object* object = TRY(Server::set_up(vm, TRY(instance_for(vm, call, kServerPrototype, "a server")), settings))->object;
  Value listener = call[has_options ? 1 : 0];
  if (js::is_callable(listener)) TRY(add_listener(vm, object, "connection"_key, listener));
  return object;
}

Result<Value> create_server(Vm& vm, const Call& call) { return construct_server(vm, {.arguments = call.arguments}); }

Result<Value> connect(Vm& vm, const Call& call) {
  Target target = TRY(Target::of(vm, call.arguments));
  Socket* socket = TRY(Socket::set_up(vm, nullptr, target.options));
  if (Value timeout = TRY(loop::option(vm, target.options, "timeout"_key)); js::to_boolean(vm, timeout)) {
    TRY(socket->stream.call("setTimeout"_key, {timeout}));
  }
  TRY(connect_to(*socket, target));
  return socket->stream.object;
}

Result<Value> listen(Vm& vm, const Call& call) {
  TRY(Server::of(vm, call).listen(TRY(Target::of(vm, call.arguments))));
  return call.self;
}

Result<Value> close(Vm& vm, const Call& call) {
  TRY(Server::of(vm, call).close(call[0]));
  return call.self;
}

Result<Value> get_connections(Vm& vm, const Call& call) {
  TRY(validate_callback(vm, call[0]));
  Server::of(vm, call).count_connections(call[0]);
  return call.self;
}

template <bool kHasRef>
Result<Value> set_ref(Vm& vm, const Call& call) {
  Server::of(vm, call).set_ref(kHasRef);
  return call.self;
}

constexpr js::Member kServerMembers[] = {
    js::object("constructor", kServer),
    exported("listen", 0, listen),
    exported("close", 1, close),
    exported("address", 0, get_property<Server, &Server::address>),
    exported("getConnections", 1, get_connections),
    exported("ref", 0, set_ref<true>),
    exported("unref", 0, set_ref<false>),
    property<Server, &Server::is_listening>("listening"),
};
constexpr js::Member kExports[] = {
    exported("connect", 0, connect),
    exported("createConnection", 0, connect),
    exported("createServer", 2, create_server),
    js::object("Server", kServer, kPlain),
    js::object("Socket", kSocket, kPlain),
};

}  // namespace

constinit const js::Builtin kServer{.path = "net:Server",
                                    .inherits = &kEventEmitter,
                                    .code = construct_server,
                                    .length = 2,
                                    .prototype = &kServerPrototype};
constinit const js::Builtin kServerPrototype{
    .path = "net:Server.prototype", .inherits = &kEventEmitterPrototype, .members = kServerMembers};
constinit const js::Builtin kNetModule{.path = "net:", .members = kExports};

}  // namespace tickorder::node::streams
