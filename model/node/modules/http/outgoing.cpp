#include "model/node/modules/http/outgoing.h"

#include <fmt/core.h>

#include <charconv>

#include "model/loop/host_support.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/http/incoming.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;

constexpr std::string_view kApi = "the message", kRule = "http-messages";
constexpr Origin kUncork{JobKind::Tick, kApi, kRule, "sends what has been written since"};
constexpr Origin kNothingToSend{JobKind::Tick, kApi, kRule, "calls back, as there is nothing to send"};
constexpr Origin kTooLate{JobKind::Tick, kApi, kRule, "reports that the message is over already"};

/// Below any high-water mark, with room for a head. Past it, `write` may ask for 'drain'.
constexpr double kMostBuffered = 15 * 1024;

}  // namespace

Outgoing& Outgoing::of(Vm& vm, const Call& call) {
  auto* message = js::as<Outgoing>(call.self);
  if (!message) vm.refuse("a method of an HTTP message used on something else");
  return *message;
}

Result<> Outgoing::emit(Key event, std::initializer_list<Value> arguments) {
  return discard(node::emit(vm, this, event, arguments));
}

// The head

Result<HeaderTable*> Outgoing::changeable_headers(std::string_view action) {
  if (!m_head) return &m_headers;
  return vm.raise(error_for(
      vm, {"ERR_HTTP_HEADERS_SENT", fmt::format("Cannot {} headers after they are sent to the client", action)}));
}

void Outgoing::seal(Frame& head, Framing usual) {
  m_head = &head;
  std::optional<std::string> length = find_header(head.headers, "content-length");
  std::optional<std::string> coding = find_header(head.headers, "transfer-encoding");
  std::optional<std::string> connection = find_header(head.headers, "connection");
  if ((coding && (length || coding != "chunked" || usual == Framing::NoBody)) ||
      (connection != "close" && connection != "keep-alive")) {
    vm.refuse("an unusual Connection or Transfer-Encoding header");
  }
  m_wire.framing = usual;
  if (usual == Framing::NoBody) return;
  if (length) {
    int64_t count = -1;
    const char* end = length->data() + length->size();
    if (std::from_chars(length->data(), end, count).ptr != end || count < 0)
      vm.refuse("a Content-Length that is not a known number");
    m_wire.framing = Framing::Length;
    m_bytes_left = static_cast<double>(count);
  } else if (coding) {
    m_wire.framing = Framing::Chunks;
  } else if (usual == Framing::Chunks && !m_whole_size.is_undefined()) {
    head.headers.push_back({"Content-Length", loop::text_with_holes(vm, m_whole_size).value()});
    m_wire.framing = Framing::Length;
    m_bytes_left = m_whole_size.is_number() ? m_whole_size.as_number() : INFINITY;
  } else if (usual == Framing::Chunks) {
    head.headers.push_back({"Transfer-Encoding", "chunked"});
  }
}

Result<> Outgoing::flush_headers() {
  if (!m_head) TRY(seal_implicitly());
  return discard(send(frames_for({}, false), {}));
}

// Frames

Frame* Outgoing::make_frame(Frame::Kind kind) const {
  auto* frame = vm.make<Frame>(kind);
  if (kind == Frame::Kind::Nothing) return frame;
  frame->job = NodeRun::of(vm).schedule(origin_of(kind), {});
  attribute_job(vm, frame->job, site);
  return frame;
}

std::vector<Frame*> Outgoing::frames_for(const Bytes& bytes, bool is_last) {
  if (!m_head) vm.refuse("an HTTP message whose writeHead seals no head");
  std::vector<Frame*> frames;
  if (!std::exchange(m_wire.has_sent_head, true)) {
    m_head->job = make_frame(Frame::Kind::Head)->job;
    frames.push_back(m_head);
  }
  Framing framing = m_wire.framing;
  if (bytes.size() != Value::integer(0) && framing != Framing::NoBody) {
    if (framing == Framing::Impossible) vm.refuse("a request with a body but no length, which its server cannot parse");
    // A chunk's size is a write of its own, so the socket calls back as it does for several writes.
    if (framing == Framing::Chunks) frames.push_back(make_frame(Frame::Kind::Nothing));
    Frame* body = frames.emplace_back(make_frame(Frame::Kind::Body));
    body->body = bytes;
    body->size = Level{.mark = INFINITY}.measure(vm, make_buffer(vm, bytes).value());
    body->continues_body = framing == Framing::Length || std::exchange(m_wire.has_open_chunk, m_wire.is_corked);
    if (framing == Framing::Length)
      m_bytes_left = std::isinf(m_bytes_left) ? 0 : bytes.is_known() ? m_bytes_left - body->size : -1;
  }
  if (m_bytes_left < 0 || (is_last && m_bytes_left > 0)) vm.refuse("a body that may not match its Content-Length");
  bool is_whole = framing == Framing::Chunks ? is_last : m_bytes_left == 0;
  if (is_whole && !std::exchange(m_wire.has_sent_end, true)) frames.push_back(make_frame(Frame::Kind::End));
  return frames;
}

Result<bool> Outgoing::send(const std::vector<Frame*>& frames, Value callback) {
  if (m_socket && m_socket->stream.is_destroyed()) return false;
  for (Frame* frame : frames) m_queue.push_back({frame, {}});
  if (frames.empty()) m_queue.push_back({make_frame(Frame::Kind::Nothing), {}});
  m_queue.back().callback = callback;
  double buffered = m_socket ? m_socket->stream.writable->level().length : 0;
  for (const Queued& queued : m_queue) buffered += queued.frame->size;
  if (buffered > kMostBuffered) vm.refuse("more than 15 KiB of an HTTP message written at once");
  if (!m_socket || !m_socket->stream.writable->is_open()) return !vm.has(differences::kOldestHttp);
  Writable& wire = *m_socket->stream.writable;
  wire.cork();
  for (const Queued& queued : std::exchange(m_queue, {})) TRY(wire.write(queued.frame, {}, queued.callback));
  TRY(wire.uncork());
  return true;
}

Result<> Outgoing::flush() {
  if (!m_socket->stream.writable->is_open() || m_queue.empty()) return {};
  Queued last = m_queue.back();
  m_queue.pop_back();
  TRY(send({last.frame}, last.callback));
  if (m_state.is_ended) return emit("prefinish"_key);
  return vm.has(differences::kOldestHttp) ? emit("drain"_key) : Result<>();
}

// Writing

Result<Bytes> Outgoing::bytes_of_chunk(Value chunk, Value encoding) const {
  if (loop::is_text(chunk) || is_buffer(chunk))
    return written_bytes(vm, chunk, js::to_boolean(vm, encoding) ? encoding : Value());
  if (chunk.is_nullish() || bytes_of(chunk))
    vm.refuse("writing something other than text or a Buffer to an HTTP message");
  require_modern_http(vm, "writing something other than text or a Buffer to an HTTP message");
  return invalid_argument_type(vm, "chunk", "of type string or an instance of Buffer or Uint8Array", chunk);
}

void Outgoing::turn_down(Value callback) {
  require_modern_http(vm, "writing to an HTTP message that is over");
  Value error = m_state.is_ended ? error_for(vm, kWriteAfterEnd) : destroyed_error(vm, "write");
  later(kTooLate, [this, error, callback]() -> Result<> {
    TRY(notify(vm, callback, {error}));
    bool is_quiet = m_state.is_closed || (m_state.is_destroyed && vm.has(differences::kDestroyedMessageIsQuiet));
    return is_quiet ? Result<>() : emit("error"_key, {error});
  });
}

void Outgoing::cork_until_tick() {
  if (!m_socket || m_socket->stream.writable->corks() > 0) return;
  Writable* wire = m_socket->stream.writable;
  wire->cork();
  m_wire.is_corked = vm.has(differences::kHttpJoinsChunks);
  later(kUncork, [this, wire]() -> Result<> {
    TRY(close_chunk());
    return wire->uncork();
  });
}

Result<> Outgoing::close_chunk() {
  m_wire.is_corked = m_wire.has_open_chunk = false;
  for (Value callback : std::exchange(m_chunk_callbacks, {})) {
    if (!m_state.is_destroyed && !m_socket->stream.is_destroyed()) {
      TRY(send({}, callback));
      continue;
    }
    Value error = js::to_boolean(vm, m_error) ? m_error : m_socket->stream.error;
    queue_tick(vm, kTooLate, callback, site, std::array{error.is_null() ? destroyed_error(vm, "write") : error});
  }
  return {};
}

Result<bool> Outgoing::write(Value chunk, Value encoding, Value callback) {
  // With no body to send, a classic message calls only a callback that is its third argument.
  bool is_third = js::is_callable(callback) || !vm.has(differences::kClassicStreams);
  if (js::is_callable(encoding)) callback = std::exchange(encoding, Value());
  if (!js::is_callable(callback)) callback = Value();
  Bytes bytes = TRY(bytes_of_chunk(chunk, encoding));
  if (m_state.is_destroyed) {
    Value error = m_state.is_ended ? error_for(vm, kWriteAfterEnd) : destroyed_error(vm, "write");
    if (!callback.is_undefined()) queue_tick(vm, kTooLate, callback, site, std::array{error});
    return false;
  }
  if (m_state.is_ended) {
    turn_down(callback);
    return false;
  }
  if (!m_head) TRY(seal_implicitly());
  bool is_oldest = vm.has(differences::kOldestHttp);
  if (m_wire.framing == Framing::NoBody || (is_oldest && bytes.size() == Value::integer(0))) {
    if (!callback.is_undefined() && is_third && !is_oldest) queue_tick(vm, kNothingToSend, callback, site);
    return true;
  }
  cork_until_tick();
  if (m_wire.is_corked && m_wire.framing == Framing::Chunks && !callback.is_undefined()) {
    m_chunk_callbacks.push_back(std::exchange(callback, {}));
  }
  return send(frames_for(bytes, false), callback.is_undefined() ? handler(vm, [] { return Result<>(); }) : callback);
}

// Ending

bool Outgoing::is_finished() const {
  if (vm.has(differences::kHttpEndCallsBackFirst)) return m_state.has_emitted_finish;
  return m_state.is_ended && m_queue.empty() && (!m_socket || m_socket->stream.writable->level().length == 0);
}

Result<> Outgoing::end_again(bool has_chunk, Value callback) {
  if (vm.has(differences::kClassicStreams)) return {};
  if (has_chunk) {
    if (!m_state.is_destroyed || !vm.has(differences::kDestroyedMessageIsQuiet)) turn_down(callback);
  } else if (js::is_callable(callback)) {
    vm.refuse("a second end() of an HTTP message, with a callback");
  }
  return {};
}

Result<> Outgoing::end(Value chunk, Value encoding, Value callback) {
  if (js::is_callable(chunk)) callback = std::exchange(chunk, Value());
  if (js::is_callable(encoding)) callback = std::exchange(encoding, Value());
  bool has_chunk = !chunk.is_nullish() && ((loop::is_text(chunk) && !chunk.is_string()) || js::to_boolean(vm, chunk));
  if (m_state.is_ended) return end_again(has_chunk, callback);
  Bytes bytes = has_chunk ? TRY(bytes_of_chunk(chunk, encoding)) : Bytes();
  bool has_sent_all = m_wire.has_sent_head && m_wire.framing != Framing::Chunks && !has_chunk;
  if (has_sent_all && m_socket && m_socket->stream.is_destroyed())
    vm.refuse("ending an HTTP message whose socket is destroyed");
  if (!m_head && !(m_state.is_destroyed && has_chunk)) {
    m_whole_size = bytes.size();
    TRY(seal_implicitly());
  }
  m_state.is_ended = true;
  if (m_state.is_destroyed) return {};
  if (js::is_callable(callback) && vm.has(differences::kHttpEndCallsBackFirst)) {
    m_end_callbacks.push_back(callback);
  } else if (js::is_callable(callback)) {
    TRY(add_once_listener(vm, this, "finish"_key, callback));
  }
  bool is_oldest = vm.has(differences::kOldestHttp);
  // Node 10 ends such a message with an empty write, for which it calls back without asking the socket.
  bool skips_socket = is_oldest && m_wire.framing != Framing::Chunks && (has_chunk || m_wire.has_sent_head) &&
                      m_socket && m_socket->stream.writable->is_open();
  Value flushed = handler(vm, [this](Value failure) { return on_flushed(failure); });
  if (skips_socket) queue_tick(vm, kNothingToSend, std::exchange(flushed, {}), site);
  std::vector<Frame*> frames = frames_for(bytes, true);
  TRY(close_chunk());
  if (has_chunk && m_wire.framing == Framing::Length && !skips_socket)
    frames.push_back(make_frame(Frame::Kind::Nothing));
  if (!frames.empty() || !skips_socket) TRY(send(frames, flushed));
  while (m_socket && m_socket->stream.writable->corks() > 0 && !is_oldest) TRY(m_socket->stream.writable->uncork());
  return m_socket && m_queue.empty() ? emit("prefinish"_key) : Result<>();
}

Result<> Outgoing::on_flushed(Value failure) {
  if (!vm.has(differences::kHttpEndCallsBackFirst)) {
    return m_state.has_failed && !vm.has(differences::kOldestHttp) ? Result<>() : emit("finish"_key);
  }
  for (Value cause : {m_error, m_socket ? m_socket->stream.error : Value()}) {
    if (!js::to_boolean(vm, failure)) failure = cause;
  }
  if (!js::to_boolean(vm, failure)) failure = m_state.has_failed ? destroyed_error(vm, "end") : Value::null();
  m_state.has_emitted_finish = failure.is_null();
  for (Value callback : std::exchange(m_end_callbacks, {})) TRY(notify(vm, callback, {failure}));
  return failure.is_null() ? emit("finish"_key) : Result<>();
}

void Outgoing::trace(js::Tracer& tracer) const {
  Opaque::trace(tracer);
  m_headers.trace(tracer);
  tracer.visit(m_socket);
  tracer.visit(static_cast<const js::Cell*>(m_head));
  for (const Queued& queued : m_queue) {
    tracer.visit(static_cast<const js::Cell*>(queued.frame));
    tracer.visit(queued.callback);
  }
  tracer.visit_all(m_chunk_callbacks);
  tracer.visit_all(m_end_callbacks);
  for (Value value : {m_error, m_whole_size}) tracer.visit(value);
  trace_plain(tracer, m_bytes_left);
  trace_plain(tracer, m_state);
  trace_plain(tracer, m_wire);
}

}  // namespace tickorder::node::streams
