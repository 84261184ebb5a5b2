#include "model/node/modules/net/socket.h"

#include <fmt/core.h>

#include "model/loop/host_support.h"
#include "model/node/handles.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/net/server.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/node/timers.h"
#include "model/node/timers_api.h"
#include "model/runtimes/network_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;

constexpr std::string_view kApi = "the socket", kPollRule = "sockets-are-polled";
constexpr Origin kConnect{JobKind::Tick, kApi, kPollRule, "starts the connection"};
constexpr Origin kConnected{JobKind::Callback, kApi, kPollRule, "is connected, which the next poll reports"};
constexpr Origin kRefused{JobKind::Callback, kApi, kPollRule, "found no server, which the next poll reports"};
constexpr Origin kAccepted{JobKind::Callback, kApi, kPollRule, "has connected, so the server accepts it in poll"};
constexpr Origin kSent{JobKind::Callback, kApi, kPollRule, "sent data, which the other end reads in a later poll"};
constexpr Origin kEnded{JobKind::Callback, kApi, kPollRule, "ended its side, which the other end learns in poll"};
constexpr Origin kDropped{JobKind::Callback, kApi, kPollRule,
                          "dropped the connection, which the other end learns in poll"};
constexpr Origin kShutdown{JobKind::Callback, kApi, "pending-phase",
                           "asked for a shutdown, which libuv carries out in the pending phase"};
constexpr Origin kPolledShutdown{JobKind::Callback, kApi, "pending-phase",
                                 "asked for a shutdown, which waits for poll"};
constexpr Origin kAfterWrite{JobKind::Callback, kApi, "pending-phase",
                             "put the socket in the pending queue, so its shutdown is carried out there"};
constexpr Origin kCancelled{JobKind::Callback, kApi, "close-phase", "closed it before its shutdown was carried out"};
constexpr Origin kClosed{JobKind::Callback, kApi, "close-phase",
                         "closed the connection, and 'close' waits for the close phase"};
constexpr Origin kClosedUnused{JobKind::Tick, kApi, "close-phase", "emits 'close', as there is no connection to close"};
constexpr Origin kLateWrite{JobKind::Tick, kApi, "write-calls-back-later",
                            "reports that the other end has ended the socket"};
constexpr Origin kIdle{JobKind::Timer, "setTimeout", "timer-waits-its-delay",
                       "measures how long the socket has been idle"};

constexpr int64_t kLongTimeout = 1000;
/// The model's own work, for the limits on a search.
constexpr uint64_t kStepsPerSocketCallback = 1500;

constexpr Failure kSocketClosed{"ERR_SOCKET_CLOSED", "Socket is closed"};
constexpr Failure kClosedBeforeConnection{"ERR_SOCKET_CLOSED_BEFORE_CONNECTION",
                                          "Socket closed before the connection was established"};

/// The latest socket callback of a run that is being explained.
struct LastPolled final : js::Cell {
  explicit LastPolled(Vm&) {}
  JobId job = 0;
};

/// Replaces `write` once the other end has ended a socket that may not stay half open.
Result<Value> write_after_end(Vm& vm, const Call& call) {
  Stream& stream = Stream::of(vm, call);
  if (!stream.is_classic() && !stream.writable->is_ending()) {
    return Value::boolean(TRY(stream.writable->write(call[0], call[1], call[2])));
  }
  Value error = error_with_code(vm, "This socket has been ended by the other party", kBrokenPipe.code);
  bool is_oldest = vm.has(differences::kOldestSockets);
  if (is_oldest) {
    TRY(stream.emit("error"_key, {error}));
  } else if (stream.is_classic()) {
    stream.later(kLateWrite, [&stream, error] { return stream.emit("error"_key, {error}); });
  }
  stream.notify_later(kLateWrite, js::is_callable(call[1]) ? call[1] : call[2], {error});
  if (!stream.is_classic()) TRY(stream.call("destroy"_key, {error}));
  return is_oldest ? Value() : Value::boolean(false);
}

}  // namespace

void refuse_if_stall_may_trip(Vm& vm, double milliseconds) {
  if (milliseconds < kLongTimeout || NodeRun::of(vm).settings().jitter < kLongTimeout) return;
  vm.refuse("a stall long enough to trip HTTP's timeouts", "give a --jitter below 1000");
}

void call_from_poll(Vm& vm, const Task& task) {
  NodeRun& run = NodeRun::of(vm);
  run.spend(kStepsPerSocketCallback);
  if (task.job) {
    JobId before = std::exchange(run.state<LastPolled>().job, task.job);
    if (before && run.recorder()->job(before).started.iteration == run.moment().iteration) {
      run.remark(task.job, kPollRule, "this poll has served another socket first");
    }
  }
  run.make_callback(task);
}

JobId Socket::schedule(const Origin& origin) const {
  JobId job = run().schedule(origin, {});
  attribute_job(vm, job, site);
  return job;
}

template <class Body>
void Socket::call_back(JobId job, const Body& body) {
  run().clock().pass(costs::kSocketCall);
  call_from_poll(vm, {.callback = handler(vm, body), .self = {}, .job = job});
}

template <class Body>
Result<> Socket::once(Key event, const Body& body) const {
  return add_once_listener(vm, stream.object, event, handler(vm, body));
}

void Socket::pay(const loop::Cost& first_time) const {
  run().pay_once(first_time);
  run().clock().pass(costs::kSocketCall);
}

void Socket::update_liveness() {
  bool has_request = (m_endpoint && m_state.is_connecting) || !m_on_shutdown.is_undefined();
  bool listens = m_state.is_reading && !m_state.has_read_end && m_state.has_ref;
  m_state.has_handle && (has_request || listens) ? run().retain(this, "an open socket", site) : run().release(this);
}

Result<Socket*> Socket::set_up(Vm& vm, Object* object, Value given) {
  for (Key key :
       {"fd"_key, "handle"_key, "onread"_key, "objectMode"_key, "blockList"_key, "readable"_key, "writable"_key}) {
    TRY(loop::refuse_option(vm, given, key, "a socket"));
  }
  if (!object) object = vm.make<Opaque>(vm.builtin(kSocketPrototype), "a socket");
  Object* options = TRY(with_options(vm, vm.object(), given));
  for (Key key : {"emitClose"_key, "decodeStrings"_key}) options->put(vm, key, Value::boolean(false));
  for (Key key : {"allowHalfOpen"_key, "autoDestroy"_key}) options->put(vm, key, Value());
  Stream* stream = TRY(set_up_duplex(vm, object, options));
  object->put(vm, "allowHalfOpen"_key, Value::boolean(TRY(loop::flag(vm, given, "allowHalfOpen"_key))));
  if (stream->is_classic()) stream->readable->is_enabled = stream->writable->is_enabled = false;
  auto* socket = vm.make<Socket>(*stream);
  stream->extension = socket;
  socket->m_state.has_no_delay = !stream->is_classic() && TRY(loop::flag(vm, given, "noDelay"_key));
  TRY(add_listener(vm, object, "end"_key, handler(vm, [socket] { return socket->on_end_emitted(); })));
  return socket;
}

Socket& Socket::of(Vm& vm, const Call& call) {
  auto* socket = dynamic_cast<Socket*>(Stream::of(vm, call).extension);
  if (!socket) vm.refuse("a method of a socket used on another kind of stream");
  return *socket;
}

// Connecting

Result<> Socket::connect(std::string_view host, Value port) {
  if (m_state.has_handle || stream.is_destroyed()) vm.refuse("connecting a socket a second time");
  m_state.has_handle = m_state.is_connecting = true;
  if (stream.is_classic()) stream.writable->is_enabled = true;
  m_target = {host == kLocalhost ? kLoopbackIpv4 : host, port};
  pay(costs::kFirstConnect);
  note_activity();
  if (host != kLocalhost) {
    stream.later(kConnect, [this] { return begin_connection(); });
    return {};
  }
  auto on_found = [this]() -> Result<> {
    if (!m_state.is_connecting && vm.has(differences::kSocketsReportAttempts)) return {};
    TRY(stream.emit("lookup"_key, {Value::null(), vm.string(kLoopbackIpv4), Value::integer(4), vm.string(kLocalhost)}));
    note_activity();
    return begin_connection();
  };
  look_up_localhost(vm, handler(vm, on_found), site);
  return {};
}

Result<> Socket::begin_connection() {
  if (m_state.is_connecting && vm.has(differences::kSocketsReportAttempts)) {
    TRY(stream.emit("connectionAttempt"_key,
                    {vm.string(m_target.host), m_target.port, Value::integer(m_target.is_ipv6() ? 6 : 4)}));
  }
  if (!m_state.is_connecting) return {};
  run().clock().pass(costs::kSocketCall);
  m_endpoint = Loopback::of(vm).connect(m_target);
  m_endpoint->source = this;
  m_endpoint->opening = schedule(m_endpoint->peer() ? kConnected : kRefused);
  if (m_endpoint->peer()) m_endpoint->peer()->opening = schedule(kAccepted);
  m_endpoint->set_no_delay(m_state.has_no_delay);
  run().poller().watch(*m_endpoint, Descriptor::kWritable);
  update_liveness();
  return {};
}

Result<> Socket::on_connected(const Errno* failure) {
  m_state.is_connecting = false;
  update_liveness();
  if (failure) {
    Value error = socket_error(vm, *failure, "connect", &m_target);
    if (vm.has(differences::kSocketsReportAttempts)) {
      TRY(stream.emit("connectionAttemptFailed"_key,
                      {vm.string(m_target.host), m_target.port, Value::integer(m_target.is_ipv6() ? 6 : 4), error}));
    }
    return stream.call("destroy"_key, {error});
  }
  if (stream.is_classic()) stream.readable->is_enabled = true;
  note_activity();
  TRY(stream.emit("connect"_key));
  TRY(stream.emit("ready"_key));
  return stream.readable->is_paused() ? Result<>() : stream.call("read"_key, {Value::integer(0)});
}

Result<> Socket::adopt(Endpoint& endpoint, Server& server, bool is_paused) {
  m_endpoint = &endpoint;
  m_server = &server;
  site = stream.site = server.site;
  endpoint.source = this;
  m_state.has_handle = stream.readable->is_enabled = stream.writable->is_enabled = true;
  stream.object->put(vm, "server"_key, server.object);
  if (is_paused) stream.readable->mode = Readable::Mode::Paused;
  return is_paused ? Result<>() : stream.call("read"_key, {Value::integer(0)});
}

const std::optional<Address>& Socket::remote() {
  if (!m_remote && endpoint() && (m_endpoint->readiness() & Descriptor::kHungUp) == 0) {
    // Both ends have the same host, which each spells in its own way.
    m_remote = {m_endpoint->address.host, m_endpoint->peer()->address.port};
  }
  return m_remote;
}

Socket* Socket::peer() const {
  return m_endpoint && m_endpoint->peer() ? static_cast<Socket*>(m_endpoint->peer()->source) : nullptr;
}

// What poll finds

void Socket::on_ready(Vm&) {
  Descriptor::Events events = m_endpoint->reported();
  if (m_state.is_connecting) {
    run().poller().unwatch(*m_endpoint, Descriptor::kWritable);
    const Errno* failure = m_endpoint->take_failure();
    JobId job = failure && m_endpoint->news ? m_endpoint->news : m_endpoint->opening;
    return call_back(job, [this, failure] { return on_connected(failure); });
  }
  auto is_reading = [&] { return m_state.has_handle && m_state.is_reading && !m_state.has_read_end; };
  bool is_over = (events & Descriptor::kHungUp) != 0;
  bool got_data = (events & ~Descriptor::kWritable) != 0 && is_reading() && read_once();
  if (got_data && is_over && is_reading() && !vm.has(differences::kEndWaitsForNextPoll)) on_end();
  if (m_state.has_handle && (events & ~Descriptor::kReadable) != 0 && !m_on_shutdown.is_undefined()) {
    JobId job = vm.has(differences::kShutdownIsPending) ? schedule(kPolledShutdown) : m_shutdown_job;
    call_back(job, [this] { return shut_down(); });
  }
}

Result<> Socket::start_reading() {
  if (is_pending()) return once("connect"_key, [this] { return start_reading(); });
  if (std::exchange(m_state.is_reading, true) || m_state.has_read_end) return {};
  run().poller().watch(*m_endpoint, Descriptor::kReadable);
  update_liveness();
  return {};
}

void Socket::stop_reading() {
  if (m_state.has_handle) run().poller().unwatch(*m_endpoint, Descriptor::kReadable);
  update_liveness();
}

bool Socket::has_unread_news() const { return !is_pending() && (m_endpoint->readiness() & Descriptor::kReadable) != 0; }

bool Socket::read_once() {
  Endpoint::Reading reading = m_endpoint->receive();
  const Payload& payload = reading.payload;
  if (reading.failure) {
    call_back(m_endpoint->news, [this, failure = reading.failure] {
      return stream.call("destroy"_key, {socket_error(vm, *failure, "read")});
    });
  } else if (reading.is_end) {
    on_end();
  }
  if (payload.empty()) return false;
  note_activity();
  bool is_http = !payload.parcels.empty();
  if (is_http != (protocol != nullptr) || (is_http && payload.bytes.size() != Value::integer(0)) ||
      (is_http &&
       listener_count(vm, stream.object, "data"_key) + listener_count(vm, stream.object, "readable"_key) > 0)) {
    vm.refuse("HTTP that is read or written as raw bytes", "use the http module at both ends, or net at both");
  }
  if (is_http) {
    protocol->on_parcels(payload.parcels);
    return true;
  }
  m_bytes_read = js::apply(vm, js::Operator::Add, m_bytes_read, payload.bytes.size()).value();
  call_back(payload.job, [this, buffer = make_buffer(vm, payload.bytes).value()] { return on_data(buffer); });
  return true;
}

Result<> Socket::on_data(Value buffer) {
  if (js::to_boolean(vm, TRY(js::invoke(vm, stream.object, "push"_key, {buffer})))) return {};
  m_state.is_reading = false;
  stop_reading();
  return {};
}

void Socket::on_end() {
  m_state.has_read_end = true;
  stop_reading();
  note_activity();
  call_back(m_endpoint->news, [this]() -> Result<> {
    if (protocol && protocol->ends_silently()) return stream.call("destroy"_key);
    TRY(stream.call("push"_key, {Value::null()}));
    return stream.call("read"_key, {Value::integer(0)});
  });
}

Result<> Socket::on_end_emitted() {
  bool stays_open = TRY(loop::flag(vm, stream.object, "allowHalfOpen"_key));
  if (!stays_open) {
    stream.object->put(vm, "write"_key,
                       vm.make<js::NativeFunction>(vm, "write", 3, write_after_end, js::kTakesUnknowns));
  }
  if (!stream.is_classic()) return {};
  if (!stays_open && stream.writable->is_open()) {
    TRY(stream.call("end"_key));
    if (!vm.has(differences::kOldestSockets)) return {};
  }
  bool is_done = !stream.writable->is_open() && stream.writable->level().length == 0 && !stream.is_destroyed();
  return is_done ? stream.call("destroy"_key) : Result<>();
}

// Writing

Result<Payload> Socket::payload_of(const js::Values& chunks) {
  Payload payload;
  for (Value chunk : chunks) {
    if (auto* parcel = js::as<Parcel>(chunk)) {
      if (parcel->size > 0) payload.parcels.push_back(parcel);
      payload.size += parcel->size;
      continue;
    }
    Bytes bytes = *bytes_of(chunk);
    payload.bytes.append(vm, bytes);
    payload.size += bytes.is_known() ? static_cast<double>(bytes.known.size()) : 1;
    m_bytes_written = TRY(js::apply(vm, js::Operator::Add, m_bytes_written, bytes.size()));
  }
  if (payload.parcels.empty() && !payload.empty()) payload.job = schedule(kSent);
  return payload;
}

Result<> Socket::write_when_connected(const js::Values& chunks, Value callback) {
  Value give_up =
      handler(vm, [this, callback] { return notify(vm, callback, {error_for(vm, kClosedBeforeConnection)}); });
  TRY(once("connect"_key, [this, waiting = vm.array(js::Arguments(chunks)), callback, give_up]() -> Result<> {
    TRY(remove_listener(vm, stream.object, "close"_key, give_up));
    return write(TRY(js::list_from_array_like(vm, waiting)), callback);
  }));
  return stream.is_classic() ? Result<>() : add_once_listener(vm, stream.object, "close"_key, give_up);
}

Result<> Socket::write(const js::Values& chunks, Value callback) {
  if (m_state.is_connecting) return write_when_connected(chunks, callback);
  Value error;
  if (m_state.has_handle) {
    pay(costs::kFirstWrite);
    note_activity();
    Payload payload = TRY(payload_of(chunks));
    const Errno* failure = m_endpoint->send(payload);
    // An old libuv queues each write that it has completed, and takes one that ends in an empty part for incomplete.
    bool seems_complete = payload.empty() || Level{.mark = INFINITY}.measure(vm, chunks.back()) > 0;
    if (seems_complete && !vm.has(differences::kShutdownIsPending)) visit_in_pending(kAfterWrite);
    if (!failure) return notify(vm, callback);
    error = socket_error(vm, *failure, "write");
  } else {
    error = error_for(vm, kSocketClosed);
  }
  bool destroys_first = stream.is_classic() && (m_state.has_handle || vm.has(differences::kOldestSockets));
  return destroys_first ? stream.call("destroy"_key, {error, callback}) : notify(vm, callback, {error});
}

Value Socket::bytes_read() const {
  if (protocol) vm.refuse("bytesRead of a socket with HTTP");
  return m_bytes_read;
}

Value Socket::bytes_written() const {
  if (protocol || stream.writable->level().length > 0)
    vm.refuse("bytesWritten of a socket with HTTP or buffered writes");
  return m_bytes_written;
}

void Socket::set_no_delay(bool no_delay) {
  m_state.has_no_delay = no_delay;
  if (m_state.has_handle && m_endpoint) m_endpoint->set_no_delay(no_delay);
}

// Ending

Result<> Socket::finish(Value callback) {
  if (m_state.is_connecting || (!m_state.has_handle && !vm.has(differences::kUnconnectedSocketFinishes))) {
    return once("connect"_key, [this, callback] { return finish(callback); });
  }
  if (!m_state.has_handle) return notify(vm, callback);
  m_on_shutdown = callback;
  m_peer_end_job = schedule(kEnded);
  update_liveness();
  if (vm.has(differences::kShutdownIsPending)) {
    visit_in_pending(kShutdown);
  } else {
    m_shutdown_job = schedule(kPolledShutdown);
    run().poller().watch(*m_endpoint, Descriptor::kWritable);
  }
  return {};
}

void Socket::visit_in_pending(const Origin& origin) {
  if (std::exchange(m_state.is_in_pending_queue, true)) return;
  Value visit = handler(vm, [this] {
    m_state.is_in_pending_queue = false;
    return shut_down();
  });
  run().queue_pending({.callback = visit, .self = {}, .job = schedule(origin)});
}

Result<> Socket::shut_down() {
  if (!m_state.has_handle || m_on_shutdown.is_undefined()) return {};
  pay(costs::kFirstShutdown);
  run().poller().unwatch(*m_endpoint, Descriptor::kWritable);
  m_endpoint->shut_down(m_peer_end_job);
  Value callback = std::exchange(m_on_shutdown, {});
  update_liveness();
  TRY(notify(vm, callback));
  if (!stream.is_classic() || stream.is_destroyed()) return {};
  bool has_read_all =
      !stream.readable->is_enabled || (vm.has(differences::kOldestSockets) && stream.readable->is_ended());
  return has_read_all ? stream.call("destroy"_key) : Result<>();
}

Result<> Socket::destroy_soon() {
  if (stream.writable->is_open()) TRY(stream.call("end"_key));
  auto destroy_now = [this] { return stream.call("destroy"_key); };
  return stream.writable->is_finished() ? destroy_now() : once("finish"_key, destroy_now);
}

Result<> Socket::reset_and_destroy() {
  if (!m_state.has_handle) return stream.call("destroy"_key, {error_for(vm, kSocketClosed)});
  if (m_state.is_connecting) return once("connect"_key, [this] { return reset_and_destroy(); });
  if (stream.writable->is_ending()) vm.refuse("resetting a socket that has been ended");
  m_state.closes_with_reset = true;
  return stream.call("destroy"_key);
}

void Socket::close(bool has_failed) {
  pay(costs::kFirstClose);
  if (m_endpoint)
    m_state.closes_with_reset ? m_endpoint->abort(schedule(kDropped)) : m_endpoint->close(schedule(kDropped));
  Value emit_close = handler(vm, [this, has_failed] { return stream.emit("close"_key, {Value::boolean(has_failed)}); });
  run().queue_closing({.callback = emit_close, .self = {}, .job = schedule(kClosed)});
  if (m_on_shutdown.is_undefined()) return;
  run().queue_closing({.callback = std::exchange(m_on_shutdown, {}), .self = {}, .job = schedule(kCancelled)});
}

Result<> Socket::destroy(Value reason, Value callback) {
  bool had_handle = std::exchange(m_state.has_handle, false);
  m_state.is_connecting = false;
  if (stream.is_classic()) stream.readable->is_enabled = stream.writable->is_enabled = false;
  TRY(set_timeout(0));
  if (had_handle) close(js::to_boolean(vm, reason));
  update_liveness();
  TRY(notify(vm, callback, {reason}));
  if (!had_handle && !vm.has(differences::kOldestSockets))
    stream.later(kClosedUnused, [this] { return stream.emit("close"_key); });
  if (m_server) m_server->on_connection_gone();
  return {};
}

// Idling

void Socket::set_ref(bool has_ref) {
  m_state.has_ref = has_ref;
  update_liveness();
}

Result<> Socket::set_timeout(double milliseconds) {
  if (m_idle_timer) clear(vm, std::exchange(m_idle_timer, nullptr));
  if (milliseconds == 0 || stream.is_destroyed()) return {};
  Value on_idle = handler(vm, [this, milliseconds] {
    if (protocol) refuse_if_stall_may_trip(vm, milliseconds);
    return stream.emit("timeout"_key);
  });
  m_idle_timer = TRY(start_timer(vm, kIdle, on_idle, Value::number(milliseconds)));
  node::set_ref(vm, m_idle_timer, false);
  attribute_job(vm, static_cast<Timeout*>(m_idle_timer)->task.job, site);
  return {};
}

void Socket::note_activity() {
  if (m_idle_timer) run().timers().refresh(static_cast<Timeout*>(m_idle_timer));
}

void Socket::trace(js::Tracer& tracer) const {
  for (const js::Cell* cell :
       std::initializer_list<const js::Cell*>{&stream, protocol, m_endpoint, m_server, m_idle_timer}) {
    tracer.visit(cell);
  }
  for (Value value : {m_target.port, m_on_shutdown, m_bytes_read, m_bytes_written}) tracer.visit(value);
  trace_plain(tracer, m_remote.has_value());
  trace_plain(tracer, m_state);
}

}  // namespace tickorder::node::streams
