// The server's end of an HTTP connection.

#include "model/node/modules/events.h"
#include "model/node/modules/http/server.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/stream/writable.h"
#include "model/node/timers_api.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

constexpr Origin kRequestTime{loop::JobKind::Timer, "the server", "http-keep-alive",
                              "limits how long a request may take"};

/// A server waits this much longer than it tells its clients, so that they close first.
constexpr double kKeepAliveMargin = 1000;

}  // namespace

Result<double> Connection::setting(Key name) const { return idle_time(vm, TRY(server.object->get(vm, name))); }

Result<> Connection::start() {
  socket.protocol = this;
  Object* emitter = socket.stream.object;
  TRY(socket.set_timeout(TRY(setting("timeout"_key))));
  TRY(add_listener(vm, emitter, "timeout"_key, handler(vm, [this] { return on_timeout(); })));
  TRY(socket.stream.call("resume"_key));
  TRY(add_listener(vm, emitter, "error"_key, handler(vm, [this](Value error) { return on_error(error); })));
  TRY(add_listener(vm, emitter, "end"_key, handler(vm, [this] { return on_end(); })));
  TRY(add_listener(vm, emitter, "close"_key, handler(vm, [this] { return on_close(); })));
  return watch_request_time();
}

/// Node looks for slow requests every 30 seconds, and answers them with 408.
Result<> Connection::watch_request_time() {
  bool is_awaited = (!m_request || !m_request->is_complete()) && !socket.stream.is_destroyed();
  if (!is_awaited && m_request_timer) clear(vm, std::exchange(m_request_timer, nullptr));
  if (!is_awaited || m_request_timer || !vm.has(differences::kServerLimitsRequestTime)) return {};
  double limit = INFINITY;
  for (Key name : {"headersTimeout"_key, "requestTimeout"_key}) {
    if (double given = TRY(setting(name)); given > 0) limit = std::min(limit, given);
  }
  if (std::isinf(limit)) return {};
  Value give_up = handler(vm, [this, limit]() -> Result<> {
    refuse_if_stall_may_trip(vm, limit);
    if (server.is_listening())
      vm.refuse("a request that its server times out", "a request is sent by calling its end()");
    return {};
  });
  m_request_timer = TRY(start_timer(vm, kRequestTime, give_up, Value::number(limit)));
  set_ref(vm, m_request_timer, false);
  return {};
}

/// The parser calls JavaScript directly, and only its calls for a body and the end of the read are followed by a drain.
void Connection::on_parcels(const std::vector<Parcel*>& parcels) {
  NodeRun& run = NodeRun::of(vm);
  run.pay_once(costs::kFirstHttpParse);
  run.clock().pass(costs::kSocketCall);
  for (Frame* frame : frames_in(vm, parcels)) m_frames.push_back(frame);
  while (!m_frames.empty()) {
    Frame* frame = m_frames.front();
    m_frames.pop_front();
    bool drains = frame->kind == Frame::Kind::Body;
    Task task{.callback = handler(vm, [this, frame] { return on_frame(*frame); }), .self = {}, .job = frame->job};
    if (!run.call_guarded(task)) vm.refuse("going on after a throw from inside the HTTP parser");
    if (drains) run.drain();
  }
  (void)watch_request_time();
  run.drain();
}

Result<> Connection::on_frame(const Frame& frame) {
  if (frame.kind != Frame::Kind::Head) return m_request->receive(frame);
  TRY(on_request(frame));
  if (socket.stream.is_destroyed() && vm.has(differences::kRequestStopsWithSocket)) m_frames.clear();
  return {};
}

Result<> Connection::on_request(const Frame& head) {
  if (m_response) vm.refuse("a second request on a connection whose first response has not ended");
  if (TRY(loop::flag(vm, server.object, "maxRequestsPerSocket"_key))) vm.refuse("a server's maxRequestsPerSocket");
  if (std::exchange(m_state.is_kept_alive, false)) TRY(socket.set_timeout(TRY(setting("timeout"_key))));
  m_request = TRY(Incoming::make(socket, head));
  m_response = TRY(Response::make(*this, *m_request, head));
  return discard(emit(vm, server.object, "request"_key, {m_request->stream.object, m_response}));
}

Result<> Connection::let_request_go() {
  if (!m_request->is_being_read()) TRY(m_request->discard_rest());
  bool closes = vm.has(differences::kClassicStreams) && !vm.has(differences::kOldestHttp);
  return closes ? m_request->close_after_end() : Result<>();
}

Result<> Connection::on_response_finished(bool closes) {
  m_response = nullptr;
  if (closes) return socket.destroy_soon();
  double kept_for = TRY(setting("keepAliveTimeout"_key));
  if (kept_for == 0) return {};
  m_state.is_kept_alive = true;
  return socket.set_timeout(kept_for + (vm.has(differences::kHttpKeepsAlive) ? kKeepAliveMargin : 0));
}

bool Connection::is_idle() const {
  if (!m_request) return vm.has(differences::kFreshConnectionIsIdle);
  return m_request->is_complete() && (!m_response || m_response->is_ended());
}

Result<> Connection::on_timeout() {
  bool is_heard = false;
  Object* reading = m_request && !m_request->is_complete() ? m_request->stream.object : nullptr;
  for (Object* emitter : std::initializer_list<Object*>{reading, m_response, server.object}) {
    if (emitter && TRY(emit(vm, emitter, "timeout"_key, {socket.stream.object}))) is_heard = true;
  }
  return is_heard ? Result<>() : socket.stream.call("destroy"_key);
}

Result<> Connection::on_end() {
  if (m_response) require_modern_http(vm, "a client that leaves in the middle of an HTTP exchange");
  if (m_request && !m_request->is_complete()) {
    if (listener_count(vm, server.object, "clientError"_key) > 0 ||
        listener_count(vm, socket.stream.object, "error"_key) > 1) {
      vm.refuse("the parse error of a request that was cut short");
    }
    return on_error(error_with_code(vm, "Parse Error", "HPE_INVALID_EOF_STATE"));
  }
  return socket.stream.writable->is_open() ? socket.stream.call("end"_key) : Result<>();
}

Result<> Connection::on_error(Value error) {
  if (std::exchange(m_state.has_failed, true)) return {};
  if (TRY(emit(vm, server.object, "clientError"_key, {error, socket.stream.object}))) return {};
  return socket.stream.call("destroy"_key, {error});
}

Result<> Connection::on_close() {
  TRY(watch_request_time());
  return std::exchange(m_response, nullptr) ? m_request->abort() : Result<>();
}

void Connection::trace(js::Tracer& tracer) const {
  for (const js::Cell* cell :
       std::initializer_list<const js::Cell*>{&server, &socket, m_request, m_response, m_request_timer}) {
    tracer.visit(cell);
  }
  for (const js::Cell* frame : m_frames) tracer.visit(frame);
  trace_plain(tracer, m_state);
}

}  // namespace tickorder::node::streams
