#include "model/node/modules/stream/pipe.h"

#include "model/loop/host_support.h"
#include "model/node/modules/events.h"
#include "model/node/modules/stream/standard_output.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

constexpr loop::Origin kEndDestination{loop::JobKind::Tick, "the stream", "stream-ends-in-ticks",
                                       "ends the destination, as the source has ended already"};

/// One call of `pipe`: the listeners that carry data one way, and backpressure the other.
class Pipe final : public js::Cell {
 public:
  Pipe(Readable& source, Object* destination) : m_source(source), m_destination(destination) {}

  Result<> connect(bool ends_destination);

  void trace(js::Tracer& tracer) const override {
    tracer.visit(static_cast<const js::Cell*>(&m_source));
    tracer.visit(m_destination);
    m_listeners.trace(tracer);
    trace_plain(tracer, std::array{m_hears_drain, m_is_cut});
  }
  bool traces_all_state() const override { return true; }

 private:
  Vm& vm() const { return m_source.vm; }
  Stream& source() const { return m_source.stream; }
  Writable* sink() const {
    Stream* stream = Stream::find(vm(), m_destination);
    return stream ? stream->writable : nullptr;
  }
  template <class... Parameters>
  Value listener(Result<> (Pipe::*method)(Parameters...)) {
    return handler(vm(), [this, method](Parameters... arguments) { return (this->*method)(arguments...); });
  }

  Result<bool> is_destination_full() const;
  Result<> on_data(Value chunk);
  Result<> write(Value chunk);
  Result<> hold_back();
  Result<> listen_for_drain();
  Result<> on_drain();
  Result<> on_error(const Call& call);
  Result<> on_unpipe(const Call& call);
  Result<> end_destination() { return send(vm(), m_destination, "end"_key); }
  Result<> disconnect() { return source().call("unpipe"_key, {m_destination}); }

  Readable& m_source;
  Object* m_destination;
  Subscriptions m_listeners;
  bool m_hears_drain = false;
  bool m_is_cut = false;
};

Result<> Pipe::connect(bool ends_destination) {
  m_source.destinations.push_back(m_destination);
  bool ends = ends_destination && !is_standard_output(m_destination);
  Value on_end = listener(ends ? &Pipe::end_destination : &Pipe::disconnect);
  if (m_source.has_emitted_end()) {
    source().notify_later(kEndDestination, on_end);
  } else {
    TRY(m_listeners.add_once(vm(), source().object, "end"_key, on_end));
  }
  TRY(m_listeners.add(vm(), m_destination, "unpipe"_key, listener(&Pipe::on_unpipe)));
  if (vm().has(differences::kOldestReadable)) TRY(listen_for_drain());
  TRY(m_listeners.add(vm(), source().object, "data"_key, listener(&Pipe::on_data)));
  TRY(m_listeners.add_first(vm(), m_destination, "error"_key, listener(&Pipe::on_error)));
  TRY(m_listeners.add_once(vm(), m_destination, "close"_key, listener(&Pipe::disconnect)));
  TRY(m_listeners.add_once(vm(), m_destination, "finish"_key, listener(&Pipe::disconnect)));
  TRY(emit(vm(), m_destination, "pipe"_key, {source().object}));
  if (TRY(is_destination_full())) return hold_back();
  return m_source.mode == Readable::Mode::Flowing ? Result<>() : source().call("resume"_key);
}

Result<bool> Pipe::is_destination_full() const {
  if (is_standard_output(m_destination) || source().is_classic()) return false;
  return TRY(m_destination->get(vm(), "writableNeedDrain"_key)) == Value::boolean(true);
}

Result<> Pipe::on_data(Value chunk) {
  if (!write(chunk).threw()) return {};
  if (!vm().has(differences::kPipeCatches)) return js::Thrown{};
  return send(vm(), m_destination, "destroy"_key, {vm().take_exception()});
}

Result<> Pipe::write(Value chunk) {
  bool is_full = TRY(js::invoke(vm(), m_destination, "write"_key, {chunk})) == Value::boolean(false);
  return is_full ? hold_back() : Result<>();
}

Result<> Pipe::hold_back() {
  bool counts_each_write = vm().has(differences::kOldestReadable);
  auto& awaited = m_source.awaited_drains;
  if (!m_is_cut && std::ranges::count(m_source.destinations, m_destination) > 0) {
    if (m_source.destinations.size() == 1 && !counts_each_write) {
      awaited.clear();
      m_source.has_several_pipes = false;
    }
    if (counts_each_write || std::ranges::count(awaited, m_destination) == 0) awaited.push_back(m_destination);
  }
  if (!m_is_cut || counts_each_write) TRY(source().call("pause"_key));
  return listen_for_drain();
}

Result<> Pipe::listen_for_drain() {
  if (std::exchange(m_hears_drain, true)) return {};
  return m_listeners.add(vm(), m_destination, "drain"_key, listener(&Pipe::on_drain));
}

Result<> Pipe::on_drain() {
  auto& awaited = m_source.awaited_drains;
  if (!vm().has(differences::kOldestReadable)) {
    std::erase(awaited, m_destination);
  } else if (!awaited.empty()) {
    awaited.pop_back();
  }
  if (!awaited.empty() || !m_source.has_data_listener()) return {};
  if (!source().is_classic()) return source().call("resume"_key);
  m_source.mode = Readable::Mode::Flowing;
  return m_source.flow();
}

Result<> Pipe::on_error(const Call& call) {
  TRY(disconnect());
  TRY(remove_listener(vm(), m_destination, "error"_key, call.callee));
  if (listener_count(vm(), m_destination, "error"_key) > 0) return {};
  Stream* stream = Stream::find(vm(), m_destination);
  if (stream && (!stream->life.has_emitted_error || stream->is_classic())) return stream->fail(call[0]);
  return discard(emit(vm(), m_destination, "error"_key, {call[0]}));
}

Result<> Pipe::on_unpipe(const Call& call) {
  // Of two pipes between the same streams, one `unpipe` cuts one.
  if (call[0] != Value(source().object)) return {};
  if (TRY(loop::option(vm(), call[1], "hasUnpiped"_key)) != Value::boolean(false)) return {};
  TRY(call[1].as_object()->set(vm(), "hasUnpiped"_key, Value::boolean(true)));
  TRY(m_listeners.remove_all(vm()));
  m_is_cut = true;
  bool is_held_back =
      !m_source.awaited_drains.empty() || (m_source.has_several_pipes && !vm().has(differences::kOldestReadable));
  if (!m_hears_drain || !is_held_back) return {};
  return !sink() || sink()->needs_drain() || vm().has(differences::kUnpipeAlwaysReleases) ? on_drain() : Result<>();
}

}  // namespace

Result<> pipe(Readable& source, Object* destination, bool ends_destination) {
  if (source.destinations.size() == 1) source.has_several_pipes = true;
  return source.vm.make<Pipe>(source, destination)->connect(ends_destination);
}

Result<> unpipe(Readable& source, Value destination) {
  Vm& vm = source.vm;
  auto& all = source.destinations;
  std::vector<Object*> cut;
  if (!js::to_boolean(vm, destination)) {
    cut.swap(all);
  } else if (auto found = std::ranges::find_if(all, [&](Value each) { return each == destination; });
             found != all.end()) {
    cut.push_back(*found);
    all.erase(found);
  }
  if (cut.empty()) return {};
  if (all.empty() && source.stream.is_classic()) {
    source.mode = Readable::Mode::Paused;
  } else if (all.empty()) {
    TRY(source.stream.call("pause"_key));
  }
  for (Object* each : cut) {
    Object* note = vm.object();
    note->put(vm, "hasUnpiped"_key, Value::boolean(false));
    TRY(emit(vm, each, "unpipe"_key, {source.stream.object, note}));
  }
  return {};
}

}  // namespace tickorder::node::streams
