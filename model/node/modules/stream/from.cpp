#include "model/node/modules/stream/from.h"

#include "model/loop/host_support.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/stream.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

constexpr loop::Origin kIteratorClosed{loop::JobKind::Tick, "Readable.from", "streams-and-iterators",
                                       "goes on destroying the stream, now that its iterator is closed"};

/// Feeds a stream from an iterator, for as long as the stream wants more.
class Feeder final : public js::Cell {
 public:
  Feeder(Stream& stream, Value iterator, bool is_async) : m_stream(stream), m_iterator(iterator) {
    m_state.awaits_results = is_async || stream.is_classic();
  }

  Result<> on_read() {
    if (!std::exchange(m_state.is_feeding, true)) feed();
    return {};
  }
  Result<> on_destroy(Value reason, Value callback);

  void trace(js::Tracer& tracer) const override {
    tracer.visit(&m_stream);
    tracer.visit(m_iterator);
    trace_plain(tracer, m_state);
  }
  bool traces_all_state() const override { return true; }

 private:
  using Step = Result<bool> (Feeder::*)(Value);

  Vm& vm() const { return m_stream.vm; }
  void feed();
  /// These three say whether to ask for the next item at once.
  Result<bool> request();
  Result<bool> receive(Value result);
  Result<bool> deliver(Value item);
  bool await_step(Value awaited, Step step);
  Result<> give_up(Value error) { return m_stream.call("destroy"_key, {error}); }
  /// A promise that settles once the iterator has been told that nothing more is wanted.
  js::Promise* close(Value reason);
  Result<> call_return(js::Promise* closed);
  /// Calls `method`, awaits its result and that result's value, and passes on whether it was the last.
  template <class Then>
  void await_farewell(Key method, std::initializer_list<Value> arguments, js::Promise* closed, const Then& then);

  Stream& m_stream;
  Value m_iterator;
  struct {
    bool awaits_results = false;
    bool is_feeding = false;
    /// The iterator has given an item, and has not been asked since.
    bool is_suspended = false;
  } m_state;
};

void Feeder::feed() {
  for (bool goes_on = true; goes_on;) {
    Result<bool> outcome = request();
    if (outcome.threw()) return end_async_function(vm(), give_up(vm().take_exception()));
    goes_on = outcome.value();
  }
}

bool Feeder::await_step(Value awaited, Step step) {
  auto proceed = [this, step](Value value) -> Result<> {
    if (TRY((this->*step)(value))) feed();
    return {};
  };
  await(vm(), awaited, proceed, [this](Value error) { return give_up(error); });
  return false;
}

Result<bool> Feeder::request() {
  m_state.is_suspended = false;
  Value result = TRY(js::invoke(vm(), m_iterator, "next"_key));
  return m_state.awaits_results ? await_step(result, &Feeder::receive) : receive(result);
}

Result<bool> Feeder::receive(Value result) {
  if (result.is_nullish()) vm().refuse("an iterator that gives Readable.from no result");
  Value item = TRY(js::get(vm(), result, "value"_key));
  if (js::to_boolean(vm(), TRY(js::get(vm(), result, "done"_key)))) {
    TRY(m_stream.call("push"_key, {Value::null()}));
    return false;
  }
  m_state.is_suspended = true;
  if (m_stream.is_classic()) {
    if (!m_stream.is_destroyed() || vm().has(differences::kOldestFrom)) return await_step(item, &Feeder::deliver);
    await(
        vm(), close({}), [](Value) { return Result<>(); }, [this](Value error) { return give_up(error); });
    return false;
  }
  bool is_awaited = js::is_callable(TRY(loop::option(vm(), item, "then"_key))) &&
                    (!m_state.awaits_results || vm().has(differences::kFromAwaitsAsyncValues));
  return is_awaited ? await_step(item, &Feeder::deliver) : deliver(item);
}

Result<bool> Feeder::deliver(Value item) {
  if (item.is_null() && !vm().has(differences::kOldestFrom)) {
    m_state.is_feeding = false;
    return vm().raise(error_for(vm(), kNullChunk));
  }
  m_state.is_feeding = js::to_boolean(vm(), TRY(js::invoke(vm(), m_stream.object, "push"_key, {item})));
  return m_state.is_feeding;
}

template <class Then>
void Feeder::await_farewell(Key method, std::initializer_list<Value> arguments, js::Promise* closed, const Then& then) {
  auto reject = [this, closed](Value error) -> Result<> {
    closed->reject(vm(), error);
    return {};
  };
  auto on_result = [this, then, reject](Value result) -> Result<> {
    Value value = TRY(js::get(vm(), result, "value"_key));
    bool is_done = js::to_boolean(vm(), TRY(js::get(vm(), result, "done"_key)));
    await(
        vm(), value, [then, is_done](Value) { return then(is_done); }, reject);
    return {};
  };
  await(vm(), js::invoke(vm(), m_iterator, method, arguments), on_result, reject);
}

Result<> Feeder::call_return(js::Promise* closed) {
  auto resolve = [this, closed](bool) -> Result<> {
    closed->resolve(vm(), {});
    return {};
  };
  if (!js::is_callable(TRY(js::get(vm(), m_iterator, "return"_key)))) return resolve(true);
  await_farewell("return"_key, {}, closed, resolve);
  return {};
}

js::Promise* Feeder::close(Value reason) {
  js::Promise* closed = js::Promise::create(vm());
  auto begin = [&]() -> Result<> {
    if (reason.is_nullish() || !js::is_callable(TRY(js::get(vm(), m_iterator, "throw"_key))))
      return call_return(closed);
    await_farewell("throw"_key, {reason}, closed, [this, closed](bool is_done) -> Result<> {
      if (!is_done) return call_return(closed);
      closed->resolve(vm(), {});
      return {};
    });
    return {};
  };
  if (begin().threw()) closed->reject(vm(), vm().take_exception());
  return closed;
}

Result<> Feeder::on_destroy(Value reason, Value callback) {
  bool is_classic = m_stream.is_classic();
  if (is_classic && !std::exchange(m_state.is_suspended, false)) return notify(vm(), callback, {reason});
  auto go_on = [this, callback](Value failure) -> Result<> {
    m_stream.notify_later(kIteratorClosed, callback, {failure});
    return {};
  };
  auto on_failure = [this, go_on, reason, is_classic](Value failure) {
    if (vm().has(differences::kFromKeepsDestroy)) return go_on(either_error(vm(), reason, failure));
    bool keeps_reason = is_classic ? js::to_boolean(vm(), reason) : !js::to_boolean(vm(), failure);
    return go_on(keeps_reason ? reason : failure);
  };
  close(is_classic ? Value() : reason)
      ->then(vm(), handler(vm(), [go_on, reason] { return go_on(reason); }), handler(vm(), on_failure));
  return {};
}

Result<Stream*> make_stream(Vm& vm, Value options, bool buffers_one) {
  Object* defaults = vm.object();
  defaults->put(vm, "objectMode"_key, Value::boolean(true));
  if (buffers_one) defaults->put(vm, "highWaterMark"_key, Value::integer(1));
  return Stream::find(
      vm, TRY(vm.construct(vm.builtin(kReadable), std::array{Value(TRY(with_options(vm, defaults, options)))})));
}

Result<Value> from_one_chunk(Vm& vm, Value chunk, Value options) {
  Stream* stream = TRY(make_stream(vm, options, false));
  stream->object->put(vm, "_read"_key, handler(vm, [stream, chunk]() -> Result<> {
                        TRY(stream->call("push"_key, {chunk}));
                        return stream->call("push"_key, {Value::null()});
                      }));
  return stream->object;
}

}  // namespace

Result<Value> readable_from(Vm& vm, const Call& call) {
  Value source = call[0];
  bool is_oldest = vm.has(differences::kOldestFrom);
  if ((loop::is_text(source) || is_buffer(source)) && !is_oldest) return from_one_chunk(vm, source, call[1]);
  auto has = [&](Key key) -> Result<bool> {
    return !source.is_nullish() && js::to_boolean(vm, TRY(js::get(vm, source, key)));
  };
  bool is_async = TRY(has("@@asyncIterator"_key));
  if (!is_async && !TRY(has("@@iterator"_key)))
    return invalid_argument_type(vm, "iterable", "an instance of Iterable", source);
  Value iterator = TRY(js::invoke(vm, source, is_async ? "@@asyncIterator"_key : "@@iterator"_key));

  Stream* stream = TRY(make_stream(vm, call[1], !is_oldest));
  auto* feeder = vm.make<Feeder>(*stream, iterator, is_async);
  stream->object->put(vm, "_read"_key, handler(vm, [feeder] { return feeder->on_read(); }));
  if (is_oldest) return stream->object;
  Value given = TRY(stream->object->get(vm, "_destroy"_key));
  auto destroy = [&vm, feeder, given](const Call& call) -> Result<> {
    if (!vm.has(differences::kFromKeepsDestroy)) return feeder->on_destroy(call[0], call[1]);
    auto then_close = [&vm, feeder, reason = call[0], callback = call[1]](Value failure) {
      return feeder->on_destroy(js::to_boolean(vm, failure) ? failure : reason, callback);
    };
    return discard(vm.call(given, call.self, {call[0], handler(vm, then_close)}));
  };
  stream->object->put(vm, "_destroy"_key, handler(vm, destroy));
  return stream->object;
}

}  // namespace tickorder::node::streams
