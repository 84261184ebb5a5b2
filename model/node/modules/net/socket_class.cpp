// net.Socket's constructor and prototype.

#include "model/js/unknown.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/net/socket.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

constexpr double kLongestTimer = 2147483647;

Result<Value> construct(Vm& vm, const Call& call) {
  if (call[0].is_number()) vm.refuse("a socket over a file descriptor");
  return TRY(Socket::set_up(vm, TRY(instance_for(vm, call, kSocketPrototype, "a socket")), call[0]))->stream.object;
}

Result<Value> connect(Vm& vm, const Call& call) {
  TRY(connect_to(Socket::of(vm, call), TRY(Target::of(vm, call.arguments))));
  return call.self;
}

Result<Value> as_sent(Vm& vm, Value chunk, Value encoding) {
  return loop::is_text(chunk) ? encode_text(vm, chunk, TRY(to_encoding(vm, encoding))) : chunk;
}

Result<Value> write_one(Vm& vm, const Call& call) {
  return undefined_after(Socket::of(vm, call).write({TRY(as_sent(vm, call[0], call[1]))}, call[2]));
}

Result<Value> write_several(Vm& vm, const Call& call) {
  js::Values chunks = TRY(js::list_from_array_like(vm, call[0]));
  for (Value& entry : chunks)
    entry = TRY(as_sent(vm, TRY(js::get(vm, entry, "chunk"_key)), TRY(js::get(vm, entry, "encoding"_key))));
  return undefined_after(Socket::of(vm, call).write(chunks, call[1]));
}

Result<Value> read(Vm& vm, const Call& call) { return undefined_after(Socket::of(vm, call).start_reading()); }
Result<Value> finish(Vm& vm, const Call& call) { return undefined_after(Socket::of(vm, call).finish(call[0])); }
Result<Value> destroy(Vm& vm, const Call& call) {
  return undefined_after(Socket::of(vm, call).destroy(call[0], call[1]));
}
Result<Value> destroy_soon(Vm& vm, const Call& call) { return undefined_after(Socket::of(vm, call).destroy_soon()); }

Result<Value> reset_and_destroy(Vm& vm, const Call& call) {
  TRY(Socket::of(vm, call).reset_and_destroy());
  return call.self;
}

/// Node's own version differs only for options that are refused.
template <js::Literal kName>
Result<Value> as_duplex(Vm& vm, const Call& call) {
  return vm.call(TRY(vm.builtin(kDuplexPrototype)->get(vm, Key::named(kName.text))), call.self, call.arguments);
}

Result<Value> set_timeout(Vm& vm, const Call& call) {
  Socket& socket = Socket::of(vm, call);
  double milliseconds = idle_time(vm, call[0]);
  if (socket.stream.is_destroyed()) return call.self;
  TRY(socket.set_timeout(milliseconds));
  socket.stream.object->put(vm, "timeout"_key, call[0]);
  if (call[1].is_undefined()) return call.self;
  TRY((milliseconds == 0 ? remove_listener : add_once_listener)(vm, socket.stream.object, "timeout"_key, call[1]));
  return call.self;
}

Result<Value> set_no_delay(Vm& vm, const Call& call) {
  Socket::of(vm, call).set_no_delay(call[0].is_undefined() || js::to_boolean(vm, call[0]));
  return call.self;
}

template <bool kHasRef>
Result<Value> set_ref(Vm& vm, const Call& call) {
  Socket::of(vm, call).set_ref(kHasRef);
  return call.self;
}

Value ready_state(Socket& socket) {
  if (socket.is_connecting()) return socket.vm.string("opening");
  bool writes = socket.stream.writable->is_open();
  if (socket.stream.readable->is_open()) return socket.vm.string(writes ? "open" : "readOnly");
  return socket.vm.string(writes ? "writeOnly" : "closed");
}

const Endpoint& connected(Socket& socket) {
  if (!socket.endpoint()) socket.vm.refuse("the address of a socket that is not connected");
  return *socket.endpoint();
}

Value local_address(Socket& socket) { return address_object(socket.vm, connected(socket).address); }
Value local_port(Socket& socket) { return connected(socket).address.port; }
Value local_family(Socket& socket) { return family_of(socket.vm, connected(socket).address); }
Value host(Socket& socket) { return socket.vm.string(connected(socket).address.host); }
Value remote_host(Socket& socket) { return socket.remote() ? socket.vm.string(socket.remote()->host) : Value(); }
Value remote_family(Socket& socket) { return socket.remote() ? family_of(socket.vm, *socket.remote()) : Value(); }
Value remote_port(Socket& socket) { return socket.remote() ? socket.remote()->port : Value(); }

constexpr js::Member kMembers[] = {
    js::object("constructor", kSocket),
    exported("connect", 0, connect),
    exported("_read", 1, read),
    exported("_write", 3, write_one),
    exported("_writev", 2, write_several),
    exported("_final", 1, finish),
    exported("_destroy", 2, destroy),
    exported("end", 3, as_duplex<"end">),
    exported("read", 1, as_duplex<"read">),
    exported("pause", 0, as_duplex<"pause">),
    exported("resume", 0, as_duplex<"resume">),
    exported("destroySoon", 0, destroy_soon),
    exported("resetAndDestroy", 0, reset_and_destroy),
    exported("setTimeout", 2, set_timeout),
    exported("setNoDelay", 1, set_no_delay),
    exported("setKeepAlive", 2, js::return_self),
    exported("ref", 0, set_ref<true>),
    exported("unref", 0, set_ref<false>),
    exported("address", 0, get_property<Socket, local_address>),
    property<Socket, &Socket::is_connecting>("connecting"),
    property<Socket, &Socket::is_pending>("pending"),
    property<Socket, ready_state>("readyState"),
    property<Socket, &Socket::bytes_read>("bytesRead"),
    property<Socket, &Socket::bytes_written>("bytesWritten"),
    property<Socket, host>("localAddress"),
    property<Socket, local_port>("localPort"),
    property<Socket, local_family>("localFamily"),
    property<Socket, remote_host>("remoteAddress"),
    property<Socket, remote_port>("remotePort"),
    property<Socket, remote_family>("remoteFamily"),
};

}  // namespace

constinit const js::Builtin kSocket{
    .path = "net:Socket", .inherits = &kDuplex, .code = construct, .length = 1, .prototype = &kSocketPrototype};
constinit const js::Builtin kSocketPrototype{
    .path = "net:Socket.prototype", .inherits = &kDuplexPrototype, .members = kMembers};

Result<> connect_to(Socket& socket, const Target& target) {
  Vm& vm = socket.vm;
  for (Key key : {"family"_key, "autoSelectFamily"_key}) TRY(loop::refuse_option(vm, target.options, key, "a socket"));
  Value port = Loopback::of(vm).port_named(target.port);
  std::string_view host = js::to_boolean(vm, target.host) ? local_host(vm, target.host, false) : kLocalhost;
  if (!target.callback.is_undefined()) TRY(add_once_listener(vm, socket.stream.object, "connect"_key, target.callback));
  return socket.connect(host, port);
}

double idle_time(Vm& vm, Value milliseconds) {
  if (!milliseconds.is_number() || !(milliseconds.as_number() >= 0 && milliseconds.as_number() <= kLongestTimer)) {
    vm.refuse("a socket's timeout that is not a known number from 0 to 2147483647");
  }
  return milliseconds.as_number();
}

}  // namespace tickorder::node::streams
