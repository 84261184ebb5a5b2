// The prototype that ClientRequest and ServerResponse share.

#include "model/node/modules/http/incoming.h"
#include "model/node/modules/http/outgoing.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

Result<Value> construct(Vm& vm, const Call&) { vm.refuse("making an OutgoingMessage directly"); }

Result<Value> set_header(Vm& vm, const Call& call) {
  TRY(Outgoing::of(vm, call).changeable_headers("set"))->set(vm, call[0], call[1]);
  return vm.has(differences::kClassicStreams) ? Value() : call.self;
}

Result<Value> remove_header(Vm& vm, const Call& call) {
  TRY(Outgoing::of(vm, call).changeable_headers("remove"))->remove(vm, call[0]);
  return Value();
}

Result<Value> get_header(Vm& vm, const Call& call) { return Outgoing::of(vm, call).headers().get(vm, call[0]); }
Result<Value> has_header(Vm& vm, const Call& call) { return Value::boolean(!TRY(get_header(vm, call)).is_undefined()); }
Result<Value> get_headers(Vm& vm, const Call& call) { return Outgoing::of(vm, call).headers().as_object(vm); }
Result<Value> get_header_names(Vm& vm, const Call& call) { return Outgoing::of(vm, call).headers().names(vm); }
Result<Value> flush_headers(Vm& vm, const Call& call) {
  return undefined_after(Outgoing::of(vm, call).flush_headers());
}

Result<Value> write(Vm& vm, const Call& call) {
  return Value::boolean(TRY(Outgoing::of(vm, call).write(call[0], call[1], call[2])));
}

Result<Value> end(Vm& vm, const Call& call) {
  TRY(Outgoing::of(vm, call).end(call[0], call[1], call[2]));
  return call.self;
}

/// `write` refuses before it would ask for 'drain'.
bool needs_drain(Outgoing&) { return false; }

constexpr js::Member kMembers[] = {
    js::object("constructor", kOutgoingMessage),
    exported("setHeader", 2, set_header),
    exported("getHeader", 1, get_header),
    exported("hasHeader", 1, has_header),
    exported("removeHeader", 1, remove_header),
    exported("getHeaders", 0, get_headers),
    exported("getHeaderNames", 0, get_header_names),
    exported("flushHeaders", 0, flush_headers),
    exported("write", 3, write),
    exported("end", 3, end),
    exported("destroy", 1, outgoing_destroy),
    exported("setTimeout", 2, outgoing_set_timeout),
    property<Outgoing, &Outgoing::has_head>("headersSent"),
    property<Outgoing, &Outgoing::is_ended>("writableEnded"),
    property<Outgoing, &Outgoing::is_finished>("writableFinished"),
    property<Outgoing, needs_drain>("writableNeedDrain"),
    property<Outgoing, &Outgoing::is_closed>("closed"),
};

}  // namespace

constinit const js::Builtin kOutgoingMessage{
    .path = "http:OutgoingMessage", .inherits = &kStream, .code = construct, .prototype = &kOutgoingPrototype};
constinit const js::Builtin kOutgoingPrototype{
    .path = "http:OutgoingMessage.prototype", .inherits = &kStreamPrototype, .members = kMembers};

Result<Value> outgoing_destroy(Vm& vm, const Call& call) {
  require_modern_http(vm, "destroying an HTTP message");
  Outgoing& message = Outgoing::of(vm, call);
  if (!message.is_destroyed()) TRY(message.destroy(call[0]));
  return call.self;
}

Result<Value> outgoing_set_timeout(Vm& vm, const Call& call) {
  TRY(Outgoing::of(vm, call).set_timeout(idle_time(vm, call[0]), call[1]));
  return call.self;
}

}  // namespace tickorder::node::streams
