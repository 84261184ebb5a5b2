// http.ServerResponse.

#include <fmt/core.h>

#include "model/node/modules/events.h"
#include "model/node/modules/http/server.h"
#include "model/node/modules/http/statuses.h"
#include "model/node/modules/net/costs.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;
using loop::JobKind;

constexpr std::string_view kApi = "the response", kRule = "http-messages";
constexpr Origin kHeadArrived{JobKind::Callback, kApi, kRule,
                              "sent the response, which the client reads in a later poll"};
constexpr Origin kBodyArrived{JobKind::Callback, kApi, kRule,
                              "sent more of the response, which the client reads in a later poll"};
constexpr Origin kEndArrived{JobKind::Callback, kApi, kRule,
                             "ended the response, which the client learns in a later poll"};
constexpr Origin kClose{JobKind::Tick, kApi, kRule, "emits the response's 'close', as it has been sent"};

constexpr int kOk = 200, kHighestStatus = 999;
constexpr double kMillisecondsPerSecond = 1000;

Result<Value> construct(Vm& vm, const Call&) { vm.refuse("making a ServerResponse directly"); }

Result<Value> write_head(Vm& vm, const Call& call) {
  auto* response = js::as<Response>(call.self);
  if (!response) vm.refuse("writeHead of something that is not a response");
  bool has_phrase = loop::is_text(call[1]);
  TRY(response->write_head(call[0], has_phrase ? call[1] : Value(),
                           has_phrase || !call[2].is_nullish() ? call[2] : call[1]));
  return call.self;
}

constexpr auto kMembers = kOutgoingFields + std::array{
                                                js::object("constructor", kServerResponse),
                                                exported("writeHead", 3, write_head),
                                                js::constant("statusCode", kOk, js::kPlain),
                                                js::computed(
                                                    "statusMessage", [](Vm&) { return Value(); }, js::kPlain),
                                            };
constinit const js::Builtin kPrototype{
    .path = "http:ServerResponse.prototype", .inherits = &kOutgoingPrototype, .members = kMembers};

}  // namespace

constinit const js::Builtin kServerResponse{.path = "http:ServerResponse",
                                            .inherits = &kOutgoingMessage,
                                            .code = construct,
                                            .length = 2,
                                            .prototype = &kPrototype};

Response::Response(Connection& connection, const Frame& request)
    : Outgoing(connection.vm, connection.vm.builtin(kPrototype), connection.socket.site),
      m_connection(connection),
      m_answers_head(request.method == "HEAD"),
      m_must_close(request.closes_connection()) {}

Result<Response*> Response::make(Connection& connection, Incoming& request, const Frame& head) {
  Vm& vm = connection.vm;
  auto* response = vm.make<Response>(connection, head);
  TRY(init_emitter(vm, response));
  response->put(vm, "sendDate"_key, Value::boolean(true));
  if (!vm.has(differences::kClassicStreams)) response->put(vm, "req"_key, request.stream.object);
  response->attach(&connection.socket);
  TRY(response->m_listeners.add(vm, connection.socket.stream.object, "close"_key,
                                handler(vm, [response] { return response->close(); })));
  TRY(add_listener(vm, response, "finish"_key, handler(vm, [response] { return response->on_finish(); })));
  return response;
}

const Origin& Response::origin_of(Frame::Kind kind) const {
  return kind == Frame::Kind::Head ? kHeadArrived : kind == Frame::Kind::Body ? kBodyArrived : kEndArrived;
}

Result<> Response::seal_implicitly() {
  return streams::send(vm, this, "writeHead"_key, {TRY(get(vm, "statusCode"_key))});
}

Result<> Response::write_head(Value status, Value phrase, Value headers) {
  if (has_head() && !vm.has(differences::kHeadIsWrittenOnce)) vm.refuse("a second writeHead on this runtime");
  TRY(changeable_headers("write"));
  if (!status.is_number() || status.as_number() < kOk || status.as_number() > kHighestStatus ||
      std::isnan(status.as_number())) {
    vm.refuse("a status code that is not a known number from 200 to 999");
  }
  NodeRun::of(vm).pay_once(costs::kFirstHttpResponse);
  auto* head = vm.make<Frame>(Frame::Kind::Head);
  head->status = static_cast<int>(status.as_number());
  if (phrase.is_undefined()) {
    phrase = TRY(get(vm, "statusMessage"_key));
    if (!js::to_boolean(vm, phrase)) phrase = vm.string(status_phrase(vm, head->status));
  }
  head->phrase = TRY(loop::text_with_holes(vm, phrase));
  require_plain_text(vm, head->phrase, "a status message");
  put(vm, "statusCode"_key, Value::integer(head->status));
  put(vm, "statusMessage"_key, phrase);

  // Headers given here can be read back only if others were set before.
  HeaderTable unlisted;
  HeaderTable& all = m_headers.empty() ? unlisted : m_headers;
  TRY(all.set_all(vm, headers));
  head->headers = TRY(all.lines(vm));
  TRY(add_own_headers(*head));
  bool has_body = !m_answers_head && status_has_body(head->status);
  seal(*head, has_body ? Framing::Chunks : Framing::NoBody);
  return {};
}

Result<> Response::add_own_headers(Frame& head) {
  if (TRY(loop::flag(vm, this, "sendDate"_key)) && !find_header(head.headers, "date")) {
    head.headers.push_back({"Date", js::encode({.kind = js::Hole::Kind::Line, .label = "date", .longest = 29})});
  }
  if (find_header(head.headers, "connection")) return {};
  head.headers.push_back({"Connection", m_must_close ? "close" : "keep-alive"});
  double kept_for = TRY(m_connection.setting("keepAliveTimeout"_key));
  if (m_must_close || kept_for == 0 || vm.has(differences::kOldestHttp)) return {};
  head.headers.push_back({"Keep-Alive", fmt::format("timeout={}", std::floor(kept_for / kMillisecondsPerSecond))});
  return {};
}

Result<> Response::on_finish() {
  if (!m_socket) return {};
  TRY(m_listeners.remove_all(vm));
  attach(nullptr);
  TRY(m_connection.let_request_go());
  if (!vm.has(differences::kOldestHttp)) later(kClose, [this] { return close(); });
  return m_connection.on_response_finished(m_head->closes_connection());
}

Result<> Response::close() {
  m_state.is_destroyed = !vm.has(differences::kClassicStreams);
  return std::exchange(m_state.is_closed, true) ? Result<>() : emit("close"_key);
}

Result<> Response::destroy(Value reason) {
  m_state.is_destroyed = true;
  m_error = reason;
  TRY(close_chunk());
  return m_socket ? m_socket->stream.call("destroy"_key, {reason}) : Result<>();
}

Result<> Response::set_timeout(double milliseconds, Value callback) {
  if (js::to_boolean(vm, callback)) TRY(add_listener(vm, this, "timeout"_key, callback));
  return m_socket ? m_socket->set_timeout(milliseconds) : Result<>();
}

void Response::trace(js::Tracer& tracer) const {
  Outgoing::trace(tracer);
  tracer.visit(&m_connection);
  m_listeners.trace(tracer);
  trace_plain(tracer, std::array{m_answers_head, m_must_close});
}

}  // namespace tickorder::node::streams
