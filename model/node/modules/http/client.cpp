// A request, from the socket that it is lent to the end of its response.

#include "model/node/modules/http/client.h"

#include <fmt/core.h>

#include "model/node/modules/events.h"
#include "model/node/modules/http/statuses.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;

constexpr std::string_view kApi = "the request", kRule = "http-messages";
constexpr Origin kHeadArrived{JobKind::Callback, kApi, kRule,
                              "sent the request, which the server reads in poll once it is connected"};
constexpr Origin kBodyArrived{JobKind::Callback, kApi, kRule, "sent part of the body, which the server reads in poll"};
constexpr Origin kEndArrived{JobKind::Callback, kApi, kRule, "ended the request, which the server learns in poll"};
constexpr Origin kSocketLent{JobKind::Tick, kApi, kRule, "gives the request its socket"};
constexpr Origin kSocketFreed{JobKind::Tick, kApi, "http-keep-alive",
                              "emits the request's 'close', and frees its socket for the next"};
constexpr Origin kAborted{JobKind::Tick, kApi, kRule, "emits 'abort'"};

constexpr int kDefaultPort = 80;
constexpr double kMillisecondsPerSecond = 1000;
constexpr std::string_view kBodilessMethods[] = {"GET", "HEAD", "DELETE", "OPTIONS", "TRACE"};

Value hang_up_error(Vm& vm) { return error_with_code(vm, "socket hang up", kConnectionReset.code); }

}  // namespace

ClientRequest::ClientRequest(Vm& vm, Agent& agent, Plan plan)
    : Outgoing(vm, vm.builtin(kClientRequestPrototype), vm.current_site()), plan(std::move(plan)), m_agent(agent) {
  m_exchange.keeps_alive = agent.settings.keeps_alive || std::isfinite(agent.settings.most_sockets);
  m_exchange.hears_timeout = this->plan.timeout || agent.settings.timeout > 0;
}

Result<> ClientRequest::start(Value headers, loop::AbortSignal* signal) {
  NodeRun::of(vm).pay_once(costs::kFirstHttpRequest);
  NodeRun::of(vm).clock().pass(costs::kHttpMessage);
  put(vm, "method"_key, vm.string(plan.method));
  put(vm, "path"_key, js::from_symbolic_text(vm, plan.path));
  if (signal) {
    if (signal->is_aborted()) vm.refuse("a request whose signal has fired already");
    signal->watch(vm, handler(vm, [this, signal] {
                    return streams::send(vm, this, "destroy"_key, {abort_error(vm, signal->reason())});
                  }));
  }
  TRY(m_headers.set_all(vm, headers));
  if (m_headers.get(vm, vm.string("host")).is_undefined()) {
    const auto& [host, port] = plan.destination;
    std::string text = Address{host, port}.is_ipv6() ? fmt::format("[{}]", host) : std::string(host);
    if (port != Value::integer(kDefaultPort)) text += ":" + TRY(loop::text_with_holes(vm, port));
    m_headers.set(vm, vm.string("Host"), js::from_symbolic_text(vm, text));
  }
  return m_agent.serve(*this);
}

const Origin& ClientRequest::origin_of(Frame::Kind kind) const {
  return kind == Frame::Kind::Head ? kHeadArrived : kind == Frame::Kind::Body ? kBodyArrived : kEndArrived;
}

Result<> ClientRequest::seal_implicitly() {
  auto* head = vm.make<Frame>(Frame::Kind::Head);
  head->method = plan.method;
  head->url = plan.path;
  head->headers = TRY(m_headers.lines(vm));
  if (!find_header(head->headers, "connection")) {
    head->headers.push_back({"Connection", m_exchange.keeps_alive ? "keep-alive" : "close"});
  }
  if (!head->closes_connection()) m_exchange.keeps_alive = true;
  seal(*head, std::ranges::count(kBodilessMethods, plan.method) > 0 ? Framing::Impossible : Framing::Chunks);
  return {};
}

// Getting a socket

Result<> ClientRequest::lend(Lease& lease) {
  m_lease = &lease;
  lease.request = this;
  m_exchange.reuses_socket = lease.was_idle;
  later(kSocketLent, [this] { return m_state.is_destroyed ? give_socket_back_unused() : use_socket(); });
  return plan.timeout ? lease.socket.set_timeout(*plan.timeout) : Result<>();
}

Result<> ClientRequest::use_socket() {
  Socket& socket = m_lease->socket;
  if (socket.stream.is_destroyed() || (socket.has_unread_news() && vm.has(differences::kAgentWatchesIdleSockets))) {
    vm.refuse("a request whose socket closes before the request can use it");
  }
  attach(&socket);
  TRY(socket.stream.call("resume"_key));
  TRY(emit("socket"_key, {socket.stream.object}));
  return flush();
}

Result<> ClientRequest::give_socket_back_unused() {
  m_lease->request = nullptr;
  bool may_keep = m_exchange.keeps_alive && vm.has(differences::kHttpClosesSooner);
  TRY(m_agent.take_back(*m_lease, may_keep ? -1 : 0));
  Value error = js::to_boolean(vm, m_cause) || m_exchange.is_aborted ? m_cause : hang_up_error(vm);
  if (js::to_boolean(vm, error)) TRY(emit("error"_key, {error}));
  return close();
}

// The response

Result<> ClientRequest::on_frame(const Frame& frame) {
  return frame.kind == Frame::Kind::Head ? on_response(frame) : m_response->receive(frame);
}

Result<> ClientRequest::on_response(const Frame& head) {
  // The parser judges a head by itself, so it takes the answer to HEAD for a body that runs until the close.
  bool has_no_length = !find_header(head.headers, "content-length") && !find_header(head.headers, "transfer-encoding");
  if (head.closes_connection() || (has_no_length && status_has_body(head.status))) m_exchange.keeps_alive = false;
  if (std::optional<std::string> hint = find_header(head.headers, "keep-alive")) {
    // A hint of zero seconds counts only where hints are followed.
    m_kept_for = std::max(1.0, std::stod(hint->substr(hint->find('=') + 1)) * kMillisecondsPerSecond);
  }
  m_response = TRY(Incoming::make(*m_socket, head));
  Object* response = m_response->stream.object;
  m_response->stream.site = site;
  response->put(vm, "req"_key, this);
  put(vm, "res"_key, response);
  TRY(add_listener(vm, response, "end"_key, handler(vm, [this]() -> Result<> {
                     m_exchange.has_response_ended = true;
                     if (m_exchange.keeps_alive) return on_exchange_progress();
                     return m_socket->stream.writable->is_open() ? m_socket->destroy_soon() : Result<>();
                   })));
  Key sent = vm.has(differences::kClassicStreams) ? "prefinish"_key : "finish"_key;
  TRY(add_listener(vm, this, sent, handler(vm, [this] { return on_exchange_progress(); })));
  bool is_heard = !m_exchange.is_aborted && TRY(node::emit(vm, this, "response"_key, {response}));
  return is_heard ? Result<>() : m_response->discard_rest();
}

/// The socket is free once the request has been sent and the response has been read.
Result<> ClientRequest::on_exchange_progress() {
  bool is_classic = vm.has(differences::kClassicStreams);
  bool is_over =
      m_exchange.has_response_ended && (is_classic ? is_ended() : is_finished()) && !m_response->is_aborted();
  if (!is_over || !m_exchange.keeps_alive || std::exchange(m_exchange.has_released_socket, true)) return {};
  if (m_exchange.hears_timeout) TRY(m_socket->set_timeout(0));
  m_lease->request = nullptr;
  m_state.is_destroyed = !is_classic;
  m_response->leave_socket();
  later(kSocketFreed, [this, is_classic]() -> Result<> {
    if (!is_classic) TRY(close());
    return m_agent.take_back(*m_lease, m_kept_for);
  });
  return {};
}

// What happens to the socket

Result<> ClientRequest::report(Value error) {
  m_state.has_failed = true;
  return emit("error"_key, {error});
}

Result<> ClientRequest::close() {
  m_state.is_closed = true;
  return emit("close"_key);
}

Result<> ClientRequest::on_socket_end() {
  if (m_response && m_response->is_complete()) return {};
  if (!m_response && !m_state.has_failed) TRY(report(hang_up_error(vm)));
  return m_socket->stream.call("destroy"_key);
}

Result<> ClientRequest::on_socket_error(Value error) {
  TRY(report(error));
  if (!js::to_boolean(vm, m_cause)) m_cause = error;
  return m_lease->socket.stream.call("destroy"_key);
}

Result<> ClientRequest::on_socket_close() {
  bool is_classic = vm.has(differences::kClassicStreams);
  m_state.is_destroyed = !is_classic;
  if (!m_response) {
    if (!m_state.has_failed) TRY(report(hang_up_error(vm)));
    return close();
  }
  if (!m_response->is_complete()) TRY(m_response->abort(vm.has(differences::kHttpClosesSooner) ? m_cause : Value()));
  TRY(close());
  return is_classic ? m_response->close_after_end() : Result<>();
}

Result<> ClientRequest::on_socket_timeout() {
  if (m_exchange.has_response_ended) return {};
  if (m_exchange.hears_timeout && !std::exchange(m_exchange.has_timed_out, true)) TRY(emit("timeout"_key));
  return m_response && !vm.has(differences::kClassicStreams) ? m_response->stream.emit("timeout"_key) : Result<>();
}

// What the snippet does to it

Result<> ClientRequest::apply_timeout(double milliseconds) {
  auto apply = [socket = m_socket, milliseconds] { return socket->set_timeout(milliseconds); };
  return m_socket->is_connecting() ? add_once_listener(vm, m_socket->stream.object, "connect"_key, handler(vm, apply))
                                   : apply();
}

Result<> ClientRequest::set_timeout(double milliseconds, Value callback) {
  if (m_exchange.has_response_ended) return {};
  m_exchange.hears_timeout = true;
  if (js::to_boolean(vm, callback)) TRY(add_once_listener(vm, this, "timeout"_key, callback));
  if (m_socket) return apply_timeout(milliseconds);
  return add_once_listener(vm, this, "socket"_key,
                           handler(vm, [this, milliseconds] { return apply_timeout(milliseconds); }));
}

Result<> ClientRequest::abort() {
  require_modern_http(vm, "aborting a request");
  if (std::exchange(m_exchange.is_aborted, true)) return {};
  later(kAborted, [this] { return emit("abort"_key); });
  return streams::send(vm, this, "destroy"_key);
}

Result<> ClientRequest::destroy(Value reason) {
  m_state.is_destroyed = true;
  if (m_response) TRY(m_response->discard_rest());
  if (m_response && m_response->is_complete() && is_finished() && vm.has(differences::kHttpClosesSooner)) return {};
  m_cause = reason;
  return m_socket ? m_socket->stream.call("destroy"_key, {reason}) : Result<>();
}

void ClientRequest::trace(js::Tracer& tracer) const {
  Outgoing::trace(tracer);
  for (const js::Cell* cell : std::initializer_list<const js::Cell*>{&m_agent, m_lease, m_response}) tracer.visit(cell);
  for (Value value : {plan.destination.port, m_cause}) tracer.visit(value);
  trace_plain(tracer, m_kept_for);
  trace_plain(tracer, m_exchange);
}

}  // namespace tickorder::node::streams
