#include "model/node/modules/http/incoming.h"

#include <fmt/core.h>

#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/readable.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

constexpr Origin kDestroyed{loop::JobKind::Tick, "the message", "http-messages", "goes on destroying the message"};

Result<Value> construct(Vm& vm, const Call&) { vm.refuse("making an IncomingMessage directly"); }

Result<Value> read(Vm& vm, const Call& call) {
  Incoming::of(vm, call).on_read();
  return Value();
}

Result<Value> destroy(Vm& vm, const Call& call) {
  return undefined_after(Incoming::of(vm, call).destroy(call[0], call[1]));
}

Result<Value> set_timeout(Vm& vm, const Call& call) {
  Incoming& message = Incoming::of(vm, call);
  if (js::to_boolean(vm, call[1])) TRY(add_listener(vm, message.stream.object, "timeout"_key, call[1]));
  TRY(message.socket().set_timeout(idle_time(vm, call[0])));
  return call.self;
}

constexpr js::Member kMembers[] = {
    js::object("constructor", kIncomingMessage),
    exported("_read", 1, read),
    exported("_destroy", 2, destroy),
    exported("setTimeout", 2, set_timeout),
    property<Incoming, &Incoming::is_complete>("complete"),
    property<Incoming, &Incoming::is_aborted>("aborted"),
};
constinit const js::Builtin kPrototype{
    .path = "http:IncomingMessage.prototype", .inherits = &kReadablePrototype, .members = kMembers};

void describe(Vm& vm, Object* message, const Frame& head) {
  bool is_request = !head.method.empty();
  auto text_or_null = [&](bool has, std::string_view text) {
    return has ? js::from_symbolic_text(vm, text) : Value::null();
  };
  message->put(vm, "httpVersion"_key, vm.string("1.1"));
  message->put(vm, "httpVersionMajor"_key, Value::integer(1));
  message->put(vm, "httpVersionMinor"_key, Value::integer(1));
  message->put(vm, "headers"_key, headers_object(vm, head.headers));
  message->put(vm, "rawHeaders"_key, raw_headers(vm, head.headers));
  message->put(vm, "url"_key, js::from_symbolic_text(vm, head.url));
  message->put(vm, "method"_key, text_or_null(is_request, head.method));
  message->put(vm, "statusCode"_key, is_request ? Value::null() : Value::integer(head.status));
  message->put(vm, "statusMessage"_key, text_or_null(!is_request, head.phrase));
}

}  // namespace

constinit const js::Builtin kIncomingMessage{
    .path = "http:IncomingMessage", .inherits = &kReadable, .code = construct, .length = 1, .prototype = &kPrototype};

void require_modern_http(Vm& vm, std::string_view what) {
  if (vm.has(differences::kClassicStreams)) vm.refuse(fmt::format("{} on Node 12 or earlier", what));
}

Result<Incoming*> Incoming::make(Socket& socket, const Frame& head) {
  Vm& vm = socket.vm;
  NodeRun::of(vm).clock().pass(costs::kHttpMessage);
  Stream* stream = TRY(set_up_readable(vm, vm.make<Opaque>(vm.builtin(kPrototype), "an HTTP message"), {}));
  stream->site = socket.site;
  stream->life.is_http_message = true;
  stream->readable->hold_read_ahead(true);
  auto* message = vm.make<Incoming>(*stream, socket);
  stream->extension = message;
  describe(vm, stream->object, head);
  for (Key key : {"socket"_key, "connection"_key}) stream->object->put(vm, key, socket.stream.object);
  if (!stream->is_classic()) return message;
  stream->object->put(vm, "destroy"_key, handler(vm, [&vm]() -> Result<> {
                        require_modern_http(vm, "destroying an HTTP message");
                        return {};
                      }));
  return message;
}

Incoming& Incoming::of(Vm& vm, const Call& call) {
  auto* message = dynamic_cast<Incoming*>(Stream::of(vm, call).extension);
  if (!message) vm.refuse("a method of an HTTP message used on another kind of stream");
  return *message;
}

Socket& Incoming::socket() const {
  if (!m_socket) stream.vm.refuse("using the socket of a response that is over");
  return *m_socket;
}

void Incoming::leave_socket() {
  if (stream.is_classic()) return;
  m_socket = nullptr;
  for (Key key : {"socket"_key, "connection"_key}) stream.object->put(stream.vm, key, Value::null());
}

Result<> Incoming::close_after_end() {
  auto close = [this] { return stream.emit("close"_key); };
  return stream.readable->has_emitted_end()
             ? close()
             : add_listener(stream.vm, stream.object, "end"_key, handler(stream.vm, close));
}

Result<> Incoming::receive(const Frame& frame) {
  Vm& vm = stream.vm;
  if (frame.kind == Frame::Kind::End) {
    m_state.is_complete = true;
    return stream.call("push"_key, {Value::null()});
  }
  if (m_state.is_discarded) return {};
  TRY(stream.call("push"_key, {TRY(make_buffer(vm, frame.body))}));
  if (!stream.readable->level().is_below_mark()) vm.refuse("an HTTP body that fills its stream's buffer");
  return {};
}

void Incoming::on_read() {
  if (!std::exchange(m_state.was_read, true)) stream.readable->hold_read_ahead(false);
}

bool Incoming::is_being_read() const { return m_state.was_read || stream.readable->is_about_to_flow(); }

Result<> Incoming::discard_rest() {
  if (std::exchange(m_state.is_discarded, true)) return {};
  TRY(stream.call("removeAllListeners"_key, {stream.vm.string("data")}));
  bool has_nothing_left = m_state.is_complete && !stream.is_destroyed() && stream.readable->level().length == 0;
  bool ends_at_once = has_nothing_left && stream.vm.has(differences::kHttpClosesSooner);
  return ends_at_once ? stream.call("read"_key, {Value::integer(0)}) : stream.call("resume"_key);
}

Result<> Incoming::abort(Value cause) {
  Vm& vm = stream.vm;
  require_modern_http(vm, "a connection that closes in the middle of an HTTP exchange");
  Value error = error_with_code(vm, "aborted", kConnectionReset.code);
  if (js::to_boolean(vm, cause)) error.as_object()->put(vm, "cause"_key, cause, js::kHidden);
  return stream.call("destroy"_key, {error});
}

void Incoming::report_later(Value reason, Value callback) const {
  stream.later(kDestroyed, [this, reason, callback] {
    bool is_heard = listener_count(stream.vm, stream.object, "error"_key) > 0;
    return notify(stream.vm, callback, {is_heard ? reason : Value()});
  });
}

Result<> Incoming::destroy(Value reason, Value callback) {
  Vm& vm = stream.vm;
  if (stream.readable->has_emitted_end() && m_state.is_complete) {
    if (reason.is_nullish() && vm.has(differences::kHttpClosesSooner)) return notify(vm, callback);
    report_later(reason, callback);
    return {};
  }
  m_state.is_aborted = true;
  TRY(stream.emit("aborted"_key));
  if (!m_socket || m_socket->stream.is_destroyed()) {
    report_later(reason, callback);
    return {};
  }
  TRY(m_socket->stream.call("destroy"_key, {reason}));
  auto on_socket_done = [this, reason, callback](Value failure) -> Result<> {
    bool is_news = js::to_boolean(stream.vm, failure) && !TRY(has_code(stream.vm, failure, kPrematureClose));
    report_later(is_news ? failure : reason, callback);
    return {};
  };
  return discard(Completion::watch(m_socket->stream, {}, handler(vm, on_socket_done)));
}

void Incoming::trace(js::Tracer& tracer) const {
  tracer.visit(&stream);
  tracer.visit(m_socket);
  trace_plain(tracer, m_state);
}

}  // namespace tickorder::node::streams
