#include "model/node/modules/stream/web_ends.h"

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr std::string_view kRule = "streams-and-iterators";
constexpr Origin kStart{JobKind::Microtask, "toWeb", kRule, "starts the web stream"};
constexpr Origin kPulled{JobKind::Microtask, "toWeb", kRule, "lets the web stream ask for data again"};
constexpr Origin kWritten{JobKind::Microtask, "toWeb", kRule, "completes a write, and begins the next"};

/// A web stream over one side of a Node stream.
class WebEnd : public Opaque {
 public:
  WebEnd(Stream& stream, const js::Builtin& prototype)
      : Opaque(stream.vm.builtin(prototype), "a web stream"), m_stream(stream), vm(stream.vm) {}

  /// What `read` or `write` gives.
  virtual Result<Value> request(Value chunk) = 0;
  void trace(js::Tracer& tracer) const override {
    Opaque::trace(tracer);
    tracer.visit(&m_stream);
    tracer.visit_all(m_chunks);
    for (const js::Cell* promise : m_promises) tracer.visit(promise);
    trace_plain(tracer, std::array{m_has_started, m_is_busy, m_is_over, is_locked});
  }

  bool is_locked = false;

 protected:
  template <class Body>
  void in_microtask(const Origin& origin, const Body& body) {
    loop::Run::of(vm).queue_microtask(origin, handler(vm, [this, body]() -> Result<> {
                                        if (body().threw()) vm.refuse("a throw from inside a web stream");
                                        return {};
                                      }));
  }
  template <class Body>
  Result<> when_over(const Completion::Options& options, const Body& body) {
    return discard(Completion::watch(m_stream, options, handler(vm, [this, body](Value failure) -> Result<> {
                                       if (js::to_boolean(vm, failure)) vm.refuse("a web stream whose source fails");
                                       m_is_over = true;
                                       body();
                                       return {};
                                     })));
  }
  template <class Item>
  static Item take_first(std::deque<Item>& items) {
    Item first = items.front();
    items.pop_front();
    return first;
  }

  Stream& m_stream;
  Vm& vm;
  std::deque<Value> m_chunks;
  std::deque<js::Promise*> m_promises;
  bool m_has_started = false;
  /// It has called into the Node stream, and a microtask will note that the call is done.
  bool m_is_busy = false;
  bool m_is_over = false;
};

class WebSource final : public WebEnd {
 public:
  using WebEnd::WebEnd;

  Result<> start() {
    in_microtask(kStart, [this] {
      m_has_started = true;
      return pull();
    });
    TRY(when_over({.writing = false}, [this] {
      while (!m_promises.empty()) take_first(m_promises)->resolve(vm, result({}, true, false));
    }));
    TRY(m_stream.call("pause"_key));
    return add_listener(vm, m_stream.object, "data"_key, handler(vm, [this](Value chunk) { return on_data(chunk); }));
  }

  Result<Value> request(Value) override {
    if (m_chunks.empty() && m_is_over) return loop::resolved_promise(vm, result({}, true, false));
    if (m_chunks.empty()) {
      js::Promise* promise = m_promises.emplace_back(js::Promise::create(vm));
      TRY(pull());
      return promise;
    }
    Value chunk = take_first(m_chunks);
    TRY(pull());
    return loop::resolved_promise(vm, result(chunk, false, true));
  }

  void trace(js::Tracer& tracer) const override {
    WebEnd::trace(tracer);
    trace_plain(tracer, m_pulls_again);
  }

 private:
  Value result(Value value, bool is_done, bool was_queued) const {
    Object* object = vm.object();
    if (was_queued && vm.has(differences::kIteratorResultStartsWithDone)) object->put(vm, "done"_key, Value());
    object->put(vm, "value"_key, value);
    object->put(vm, "done"_key, Value::boolean(is_done));
    return object;
  }

  bool is_full() const {
    Level level = m_stream.readable->level();
    level.length = 0;
    for (Value chunk : m_chunks) level.length += level.measure(vm, chunk);
    return !level.is_below_mark();
  }

  Result<> pull() {
    if (!m_has_started || m_is_over || (m_promises.empty() && is_full())) return {};
    m_pulls_again = std::exchange(m_is_busy, true);
    if (m_pulls_again) return {};
    TRY(m_stream.call("resume"_key));
    in_microtask(kPulled, [this] {
      m_is_busy = false;
      return std::exchange(m_pulls_again, false) ? pull() : Result<>();
    });
    return {};
  }

  Result<> on_data(Value chunk) {
    if (!m_stream.readable->counts_objects()) {
      if (!is_buffer(chunk)) vm.refuse("a web stream of decoded text");
      chunk = TRY(vm.construct(TRY(vm.global()->get(vm, "Uint8Array"_key)).as_object(), std::array{chunk}));
    }
    m_promises.empty() ? m_chunks.push_back(chunk) : take_first(m_promises)->resolve(vm, result(chunk, false, false));
    TRY(pull());
    return is_full() ? m_stream.call("pause"_key) : Result<>();
  }

  bool m_pulls_again = false;
};

class WebSink final : public WebEnd {
 public:
  using WebEnd::WebEnd;

  Result<> start() {
    in_microtask(kStart, [this] {
      m_has_started = true;
      return advance();
    });
    return when_over({}, [] {});
  }

  Result<Value> request(Value chunk) override {
    m_chunks.push_back(chunk);
    js::Promise* promise = m_promises.emplace_back(js::Promise::create(vm));
    if (advance().threw()) vm.refuse("a throw from inside a web stream");
    return promise;
  }

 private:
  Result<> advance() {
    if (!m_has_started || m_chunks.empty() || std::exchange(m_is_busy, true)) return {};
    if (m_is_over || m_stream.writable->is_full() ||
        !js::to_boolean(vm, TRY(js::invoke(vm, m_stream.object, "write"_key, {take_first(m_chunks)})))) {
      vm.refuse("a write to a web stream that fails or has to wait");
    }
    in_microtask(kWritten, [this] {
      take_first(m_promises)->resolve(vm, {});
      m_is_busy = false;
      return advance();
    });
    return {};
  }
};

/// A reader or a writer.
class Lock final : public Opaque {
 public:
  Lock(Object* prototype, WebEnd& end) : Opaque(prototype, "a web stream's reader or writer"), end(end) {}
  void trace(js::Tracer& tracer) const override {
    Opaque::trace(tracer);
    tracer.visit(static_cast<const js::Cell*>(&end));
  }

  WebEnd& end;
};

Result<Value> request(Vm& vm, const Call& call) {
  auto* lock = js::as<Lock>(call.self);
  if (!lock) vm.refuse("a method of a web stream's reader or writer used on something else");
  return lock->end.request(call[0]);
}

template <const js::Builtin& kPrototype>
Result<Value> lock(Vm& vm, const Call& call) {
  auto* end = js::as<WebEnd>(call.self);
  if (!end || call.size() > 0 || std::exchange(end->is_locked, true))
    vm.refuse("locking a web stream twice, or with options");
  return vm.make<Lock>(vm.builtin(kPrototype), *end);
}

constexpr js::Member kReaderMembers[] = {loop::exported("read", 0, request)};
constexpr js::Member kWriterMembers[] = {loop::exported("write", 0, request)};
constinit const js::Builtin kReader{.path = "ReadableStreamDefaultReader.prototype", .members = kReaderMembers};
constinit const js::Builtin kWriter{.path = "WritableStreamDefaultWriter.prototype", .members = kWriterMembers};
constexpr js::Member kSourceMembers[] = {loop::exported("getReader", 0, lock<kReader>)};
constexpr js::Member kSinkMembers[] = {loop::exported("getWriter", 0, lock<kWriter>)};
constinit const js::Builtin kSource{.path = "ReadableStream.prototype", .members = kSourceMembers};
constinit const js::Builtin kSink{.path = "WritableStream.prototype", .members = kSinkMembers};

Stream& open_stream(Vm& vm, const Call& call, bool writes) {
  if (!vm.has(differences::kLeanWebStreams)) vm.refuse("web streams before Node 24");
  Stream* stream = Stream::find(vm, call[0]);
  bool is_open = stream && stream->readable && stream->readable->is_open() &&
                 (!writes || (stream->writable && stream->writable->is_open()));
  if (!is_open || call.size() > 1) vm.refuse("toWeb with options, or of anything but an open stream");
  return *stream;
}

template <class End>
Result<Value> start_end(Stream& stream, const js::Builtin& prototype) {
  auto* end = stream.vm.make<End>(stream, prototype);
  TRY(end->start());
  return end;
}

}  // namespace

Result<Value> readable_to_web(Vm& vm, const Call& call) {
  return start_end<WebSource>(open_stream(vm, call, false), kSource);
}

Result<Value> duplex_to_web(Vm& vm, const Call& call) {
  Stream& stream = open_stream(vm, call, true);
  Object* pair = vm.object();
  pair->put(vm, "writable"_key, TRY(start_end<WebSink>(stream, kSink)));
  pair->put(vm, "readable"_key, TRY(start_end<WebSource>(stream, kSource)));
  return pair;
}

}  // namespace tickorder::node::streams
