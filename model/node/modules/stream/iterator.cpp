#include "model/node/modules/stream/iterator.h"

#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/finished.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

extern const js::Builtin kIteratorPrototype;

enum class Method : uint8_t { Next, Return, Throw };

/// Answers its requests in order. Up to Node 22 it also takes the turns that an async generator would.
class StreamIterator final : public Opaque {
 public:
  StreamIterator(Stream& stream, bool destroys_on_return)
      : Opaque(stream.vm.builtin(kIteratorPrototype), "a stream's iterator"), m_stream(stream) {
    m_state.destroys_on_return = destroys_on_return;
  }

  Value request(Method method, Value argument) {
    js::Promise* promise = js::Promise::create(vm());
    m_requests.push_back({method, argument, promise});
    serve();
    return promise;
  }

  void trace(js::Tracer& tracer) const override;

 private:
  struct Request {
    Method method;
    Value argument;
    js::Promise* promise;
  };
  using Step = Result<> (StreamIterator::*)(Value);

  Vm& vm() const { return m_stream.vm; }
  bool is_generator() const { return vm().has(differences::kStreamIteratorIsGenerator); }
  void serve();
  Result<> begin(const Request& request);
  Result<> start();
  Result<> wake();
  void await_step(Value awaited, Step step);

  // Each of these answers the oldest request, at once or after an await.
  Result<> pull(Value);
  Result<> yield(Value chunk) { return answer(chunk, false); }
  Result<> leave(Value result);
  Result<> fail(Value error);
  Result<> answer(Value value, bool is_done);

  Result<> stop();
  js::Promise* take_request();

  Stream& m_stream;
  std::deque<Request> m_requests;
  js::Promise* m_waiting = nullptr;
  Completion* m_completion = nullptr;
  Subscriptions m_listeners;
  /// Undefined while the stream runs, null once it has ended, or its error.
  Value m_outcome;
  struct {
    bool destroys_on_return = true;
    bool is_stopped = false;
    /// The oldest request has been begun.
    bool is_busy = false;
    bool is_serving = false;
  } m_state;
};

void StreamIterator::serve() {
  if (std::exchange(m_state.is_serving, true)) return;
  while (!m_state.is_busy && !m_requests.empty()) {
    m_state.is_busy = true;
    if (begin(Request(m_requests.front())).threw()) end_async_function(vm(), fail(vm().take_exception()));
  }
  m_state.is_serving = false;
}

Result<> StreamIterator::begin(const Request& request) {
  if (request.method == Method::Throw) return fail(request.argument);
  if (request.method == Method::Return) {
    if (!is_generator()) return leave(request.argument);
    await_step(request.argument, &StreamIterator::leave);
    return {};
  }
  if (m_state.is_stopped) return answer({}, true);
  if (!m_completion) TRY(start());
  return pull({});
}

Result<> StreamIterator::start() {
  TRY(m_listeners.add(vm(), m_stream.object, "readable"_key, handler(vm(), [this] { return wake(); })));
  m_completion = TRY(Completion::watch(m_stream, {.writing = false}, handler(vm(), [this](Value failure) {
                                         m_outcome = js::to_boolean(vm(), failure) ? failure : Value::null();
                                         return wake();
                                       })));
  return {};
}

Result<> StreamIterator::wake() {
  if (m_waiting) std::exchange(m_waiting, nullptr)->resolve(vm(), {});
  return {};
}

void StreamIterator::await_step(Value awaited, Step step) {
  await(
      vm(), awaited, [this, step](Value value) { return (this->*step)(value); },
      [this](Value error) { return fail(error); });
}

Result<> StreamIterator::pull(Value) {
  Result<Value> read = m_stream.is_destroyed() ? Value::null() : js::invoke(vm(), m_stream.object, "read"_key);
  if (read.threw() && !is_generator()) vm().refuse("a throw from inside the read() of a stream's iterator");
  if (Value chunk = TRY(read); !chunk.is_null()) {
    if (!is_generator()) {
      if (js::is_callable(TRY(loop::option(vm(), chunk, "then"_key))))
        vm().refuse("iterating over a stream of promises");
      return yield(chunk);
    }
    await_step(chunk, &StreamIterator::yield);
    return {};
  }
  if (!m_outcome.is_undefined()) return m_outcome.is_null() ? leave({}) : fail(m_outcome);
  m_waiting = js::Promise::create(vm());
  await_step(m_waiting, &StreamIterator::pull);
  return {};
}

Result<> StreamIterator::leave(Value result) {
  TRY(stop());
  return answer(result, true);
}

Result<> StreamIterator::fail(Value error) {
  if (m_completion && !m_state.is_stopped) error = m_outcome = either_error(vm(), m_outcome, error);
  TRY(stop());
  take_request()->reject(vm(), error);
  serve();
  return {};
}

Result<> StreamIterator::answer(Value value, bool is_done) {
  Object* result = vm().object();
  if (vm().has(differences::kIteratorResultStartsWithDone)) result->put(vm(), "done"_key, Value());
  result->put(vm(), "value"_key, value);
  result->put(vm(), "done"_key, Value::boolean(is_done));
  take_request()->resolve(vm(), result);
  serve();
  return {};
}

js::Promise* StreamIterator::take_request() {
  js::Promise* promise = m_requests.front().promise;
  m_requests.pop_front();
  m_state.is_busy = false;
  return promise;
}

Result<> StreamIterator::stop() {
  if (std::exchange(m_state.is_stopped, true) || !m_completion) return {};
  bool has_failed = !m_outcome.is_nullish();
  if ((has_failed || m_state.destroys_on_return) && (m_outcome.is_undefined() || m_stream.life.destroys_itself)) {
    return m_stream.abandon(Value::null());
  }
  TRY(m_listeners.remove_all(vm()));
  return m_completion->cancel();
}

void StreamIterator::trace(js::Tracer& tracer) const {
  Opaque::trace(tracer);
  tracer.visit(&m_stream);
  for (const Request& request : m_requests) {
    trace_plain(tracer, request.method);
    tracer.visit(request.argument);
    tracer.visit(request.promise);
  }
  tracer.visit(m_waiting);
  tracer.visit(m_completion);
  m_listeners.trace(tracer);
  tracer.visit(m_outcome);
  trace_plain(tracer, m_state);
}

template <Method kMethod>
Result<Value> request(Vm& vm, const Call& call) {
  auto* iterator = js::as<StreamIterator>(call.self);
  if (!iterator) vm.refuse("a method of a stream's iterator called on something else");
  return iterator->request(kMethod, call[0]);
}

constexpr js::Member kMembers[] = {
    js::method("next", 0, request<Method::Next>, js::kTakesUnknowns),
    js::method("return", 1, request<Method::Return>, js::kTakesUnknowns),
    js::method("throw", 1, request<Method::Throw>, js::kTakesUnknowns),
};
constinit const js::Builtin kIteratorPrototype{
    .path = "stream:iterator", .inherits = &js::kAsyncIteratorPrototype, .members = kMembers};

void collect(Vm& vm, Value iterator, js::Array* items, js::Promise* promise) {
  auto keep = [&vm, iterator, items, promise](Value result) -> Result<> {
    if (TRY(loop::flag(vm, result, "done"_key))) {
      promise->resolve(vm, items);
      return {};
    }
    items->push(vm, TRY(js::get(vm, result, "value"_key)));
    collect(vm, iterator, items, promise);
    return {};
  };
  await(vm, js::invoke(vm, iterator, "next"_key), keep, [&vm, promise](Value error) -> Result<> {
    promise->reject(vm, error);
    return {};
  });
}

}  // namespace

Result<Value> to_array(Vm& vm, const Call& call) {
  if (!call[0].is_undefined()) vm.refuse("toArray with options");
  js::Promise* promise = js::Promise::create(vm);
  collect(vm, TRY(js::invoke(vm, call.self, "@@asyncIterator"_key)), vm.array(), promise);
  return promise;
}

Object* make_iterator(Readable& source, bool destroys_on_return) {
  Vm& vm = source.vm;
  if (source.stream.is_classic()) vm.refuse("iterating over a stream on Node 12 or earlier");
  Object* iterator = vm.make<StreamIterator>(source.stream, destroys_on_return);
  iterator->put(vm, "stream"_key, source.stream.object);
  return iterator;
}

}  // namespace tickorder::node::streams
