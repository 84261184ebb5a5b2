#include "model/node/modules/stream/pump.h"

#include "model/js/iteration.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/writable.h"

namespace tickorder::node::streams {
namespace {

class Pump final : public js::Cell {
 public:
  Pump(Value iterable, Stream& sink, bool ends_sink, Value on_done)
      : m_iterable(iterable), m_sink(sink), m_on_done(on_done), m_ends_sink(ends_sink) {}

  Result<> start();

  void trace(js::Tracer& tracer) const override {
    for (Value value : {m_iterable, m_on_done, m_iterator.next, m_sink_error}) tracer.visit(value);
    tracer.visit(&m_sink);
    tracer.visit(m_iterator.iterator);
    tracer.visit(m_waiting);
    tracer.visit(m_completion);
    m_listeners.trace(tracer);
    trace_plain(tracer, m_ends_sink);
  }
  bool traces_all_state() const override { return true; }

 private:
  using Step = Result<> (Pump::*)(Value);

  Vm& vm() const { return m_sink.vm; }
  void await_step(Result<Value> awaited, Step proceed, Step recover = &Pump::fail) {
    await(
        vm(), awaited, [this, proceed](Value value) { return (this->*proceed)(value); },
        [this, recover](Value error) { return (this->*recover)(error); });
  }
  /// A promise of the sink's next 'drain', or of its end.
  Value sink_ready();
  Result<> wake(Value failure);
  Result<> open(Value);
  Result<> request(Value);
  Result<> receive(Value result);
  Result<> close_iterator(Value error);
  Result<> succeed(Value) { return stop({}); }
  Result<> fail(Value error) { return stop(either_error(vm(), m_sink_error, error)); }
  Result<> stop(Value failure);

  Value m_iterable;
  Stream& m_sink;
  Value m_on_done;
  js::IteratorRecord m_iterator;
  Value m_sink_error;
  js::Promise* m_waiting = nullptr;
  Completion* m_completion = nullptr;
  Subscriptions m_listeners;
  bool m_ends_sink;
};

Result<> Pump::start() {
  Value on_ready = handler(vm(), [this](Value failure) { return wake(failure); });
  TRY(m_listeners.add(vm(), m_sink.object, "drain"_key, on_ready));
  m_completion = TRY(Completion::watch(m_sink, {.reading = false}, on_ready));
  if (m_sink.writable->is_full()) {
    await_step(sink_ready(), &Pump::open);
  } else if (open({}).threw()) {
    end_async_function(vm(), fail(vm().take_exception()));
  }
  return {};
}

Value Pump::sink_ready() {
  js::Promise* promise = m_waiting = js::Promise::create(vm());
  if (!m_sink_error.is_undefined()) std::exchange(m_waiting, nullptr)->reject(vm(), m_sink_error);
  return promise;
}

Result<> Pump::wake(Value failure) {
  if (js::to_boolean(vm(), failure)) m_sink_error = failure;
  if (js::Promise* waiting = std::exchange(m_waiting, nullptr)) {
    m_sink_error.is_undefined() ? waiting->resolve(vm(), {}) : waiting->reject(vm(), m_sink_error);
  }
  return {};
}

Result<> Pump::open(Value) {
  m_iterator = TRY(js::get_async_iterator(vm(), m_iterable));
  return request({});
}

Result<> Pump::request(Value) {
  await_step(vm().call(m_iterator.next, m_iterator.iterator), &Pump::receive);
  return {};
}

Result<> Pump::receive(Value result) {
  TRY(js::require_iterator_result(vm(), result));
  if (js::to_boolean(vm(), TRY(js::get(vm(), result, "done"_key)))) {
    if (!m_ends_sink) return succeed({});
    TRY(m_sink.call("end"_key));
    await_step(sink_ready(), &Pump::succeed);
    return {};
  }
  Result<Value> has_room = js::invoke(vm(), m_sink.object, "write"_key, {TRY(js::get(vm(), result, "value"_key))});
  if (has_room.threw()) return close_iterator(vm().take_exception());
  if (js::to_boolean(vm(), has_room.value())) return request({});
  await_step(sink_ready(), &Pump::request, &Pump::close_iterator);
  return {};
}

Result<> Pump::close_iterator(Value error) {
  Value method = TRY(js::get_method(vm(), m_iterator.iterator, "return"_key));
  if (method.is_undefined()) return fail(error);
  auto go_on_failing = [this, error](Value) { return fail(error); };
  await(vm(), vm().call(method, m_iterator.iterator), go_on_failing, go_on_failing);
  return {};
}

Result<> Pump::stop(Value failure) {
  TRY(notify(vm(), m_on_done, {failure}));
  TRY(m_completion->cancel());
  return m_listeners.remove_all(vm());
}

}  // namespace

Result<> pump(Value iterable, Stream& sink, bool ends_sink, Value on_done) {
  return sink.vm.make<Pump>(iterable, sink, ends_sink, on_done)->start();
}

}  // namespace tickorder::node::streams
