#include "model/node/modules/stream/pipeline.h"

#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/modules/signals.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/pump.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr std::string_view kRule = "pipeline-waits-for-all";
constexpr Origin kDone{JobKind::Tick, "pipeline", kRule, "calls back, now that every stream is done"};
constexpr Origin kAborted{JobKind::Tick, "pipeline", kRule, "fails the pipeline, whose signal had fired already"};
constexpr Origin kLastStageDone{JobKind::Tick, "pipeline", kRule, "notes that the last function is done"};
constexpr Origin kEndNext{JobKind::Tick, "pipeline", kRule, "ends the next stream, as its source has ended already"};

Result<bool> has_method(Vm& vm, Value value, Key key) {
  return !value.is_nullish() && js::is_callable(TRY(js::get(vm, value, key)));
}
Result<bool> is_async_iterable(Vm& vm, Value value) { return has_method(vm, value, "@@asyncIterator"_key); }
Result<bool> is_iterable(Vm& vm, Value value) {
  return TRY(is_async_iterable(vm, value)) || TRY(has_method(vm, value, "@@iterator"_key));
}

/// One call of `pipeline`. Each link between two stages reports when it is done; the first error destroys them all.
class Pipeline final : public js::Cell {
 public:
  Pipeline(Vm& vm, Value callback, loop::AbortSignal* signal, bool ends_last)
      : vm(vm), m_site(vm.current_site()), m_callback(callback), m_outer_signal(signal), m_ends_last(ends_last) {}

  /// Gives the last stream.
  Result<Value> build(js::Arguments stages);

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  struct Member {
    Stream* stream;
    /// It needs no destroying.
    bool is_done = false;
    /// Its source has ended it.
    bool was_ended = false;
  };
  struct Place {
    bool is_first;
    bool is_last;
    /// Whether the stage is to be ended, or destroyed, with the pipeline.
    bool is_ended;
  };

  Result<Value> add_stream(Value source, Stream& stream, Place place);
  Result<Value> add_function(Value source, Value function, Place place);
  Result<Value> add_last_function(Value result, bool ends);
  /// Makes the pipeline destroy `stream` if it fails.
  Result<> enlist(Stream& stream, Place place, bool outlives_pipeline);
  Result<> link(Stream& source, Stream& sink, bool ends, bool outlives_pipeline);
  Result<> on_source_done(Stream& source, Value failure);

  /// A callback that the pipeline now waits for.
  Value expect();
  Result<> on_part_done(Value failure) { return note(failure, --m_parts_running == 0); }
  Result<> on_error(Value failure);
  Result<> on_abort();
  Result<> note(Value failure, bool is_last);

  Vm& vm;
  Site m_site;
  Value m_callback;
  loop::AbortSignal* m_outer_signal;
  Value m_on_abort;
  /// What its functions are given. Made for the first of them.
  loop::AbortSignal* m_signal = nullptr;
  Value m_error;
  Value m_result;
  std::vector<Member> m_members;
  /// Those not yet destroyed, as indices.
  std::deque<size_t> m_to_destroy;
  /// On a last stream that can still be read, these are removed after a success.
  std::vector<Completion*> m_last_watches;
  Subscriptions m_last_listeners;
  int64_t m_parts_running = 0;
  bool m_ends_last;
};

Result<Value> Pipeline::build(js::Arguments stages) {
  if (m_outer_signal) {
    m_on_abort = handler(vm, [this] { return on_abort(); });
    if (m_outer_signal->is_aborted()) vm.refuse("a pipeline whose signal has fired already");
    m_outer_signal->watch(vm, m_on_abort);
  }
  Value last;
  for (size_t i = 0; i < stages.size(); ++i) {
    bool is_last = i + 1 == stages.size();
    Place place{i == 0, is_last, !is_last || m_ends_last};
    if (Stream* stream = TRY(stream_argument(vm, stages[i], "pipeline"))) {
      Stream* next = is_last ? nullptr : Stream::find(vm, stages[i + 1]);
      if (next && (next->is_closed() || next->is_destroyed()) && vm.has(differences::kPipelineChecksStreams)) {
        return vm.raise(error_for(vm, kPipeToDestroyed));
      }
      last = TRY(add_stream(last, *stream, place));
    } else if (js::is_callable(stages[i])) {
      last = TRY(add_function(last, stages[i], place));
    } else if (place.is_first && TRY(is_iterable(vm, stages[i]))) {
      last = stages[i];
    } else {
      vm.refuse("a stage of a pipeline that is not a stream, a function or a first iterable");
    }
  }
  if (!m_error.is_undefined()) queue_tick(vm, kAborted, handler(vm, [this] { return on_abort(); }), m_site);
  return last;
}

Result<Value> Pipeline::add_stream(Value source, Stream& stream, Place place) {
  bool can_read = stream.readable && (stream.readable->is_enabled || !stream.writable);
  if ((!place.is_last && !can_read) || (!place.is_first && !stream.writable)) {
    vm.refuse("a pipeline that reads a Writable, or writes to a Readable");
  }
  bool outlives_pipeline = place.is_last && stream.readable && stream.readable->is_open();
  if (place.is_ended) TRY(enlist(stream, place, outlives_pipeline));
  Value listener = handler(vm, [this](Value failure) -> Result<> {
    bool is_echo =
        !js::to_boolean(vm, failure) || TRY(is_abort_error(vm, failure)) || TRY(has_code(vm, failure, kPrematureClose));
    return is_echo ? Result<>() : on_error(failure);
  });
  TRY(outlives_pipeline ? m_last_listeners.add(vm, stream.object, "error"_key, listener)
                        : add_listener(vm, stream.object, "error"_key, listener));
  if (Stream* previous = Stream::find(vm, source)) {
    TRY(link(*previous, stream, place.is_ended, outlives_pipeline));
  } else if (!place.is_first) {
    TRY(pump(source, stream, place.is_ended, expect()));
  }
  return stream.object;
}

Result<Value> Pipeline::add_function(Value source, Value function, Place place) {
  if (!m_signal) m_signal = vm.make<loop::AbortSignal>(vm);
  Object* options = vm.object();
  options->put(vm, "signal"_key, m_signal);
  Value result = TRY(place.is_first ? vm.call(function, {}, {options}) : vm.call(function, {}, {source, options}));
  if (place.is_last) return add_last_function(result, place.is_ended);
  if (!TRY(place.is_first ? is_iterable(vm, result) : is_async_iterable(vm, result))) {
    vm.refuse("a function in a pipeline that returns nothing to iterate over");
  }
  return result;
}

/// What it returns goes into a PassThrough, which stands for the last stream.
Result<Value> Pipeline::add_last_function(Value result, bool ends) {
  Object* options = vm.object();
  options->put(vm, "objectMode"_key, Value::boolean(true));
  Stream* outlet = Stream::find(vm, TRY(vm.construct(vm.builtin(kPassThrough), std::array{Value(options)})));
  Value done = expect();
  if (TRY(has_method(vm, result, "then"_key))) {
    auto on_value = [this, outlet, done, ends](Value value) -> Result<> {
      m_result = value;
      if (!value.is_nullish()) TRY(outlet->call("write"_key, {value}));
      if (ends) TRY(outlet->call("end"_key));
      outlet->notify_later(kLastStageDone, done);
      return {};
    };
    auto on_failure = [outlet, done](Value failure) -> Result<> {
      TRY(outlet->call("destroy"_key, {failure}));
      outlet->notify_later(kLastStageDone, done, {failure});
      return {};
    };
    TRY(send(vm, result, "then"_key, {handler(vm, on_value), handler(vm, on_failure)}));
  } else if (TRY(is_async_iterable(vm, result))) {
    TRY(pump(result, *outlet, ends, done));
  } else {
    vm.refuse("a last function in a pipeline that returns neither a promise nor an async iterable");
  }
  TRY(enlist(*outlet, {.is_first = false, .is_last = true, .is_ended = true}, true));
  return outlet->object;
}

Result<> Pipeline::enlist(Stream& stream, Place place, bool outlives_pipeline) {
  size_t index = m_members.size();
  m_members.push_back({&stream});
  auto mark = [this, index](bool is_done) -> Result<> {
    m_members[index].is_done = is_done;
    return {};
  };
  TRY(add_listener(vm, stream.object, "close"_key, handler(vm, [mark] { return mark(true); })));
  Value on_done = handler(vm, [this, mark](Value failure) { return mark(!js::to_boolean(vm, failure)); });
  Completion* watch = TRY(Completion::watch(stream, {.reading = !place.is_last, .writing = !place.is_first}, on_done));
  if (outlives_pipeline) m_last_watches.push_back(watch);
  m_to_destroy.push_back(index);
  return {};
}

Result<> Pipeline::link(Stream& source, Stream& sink, bool ends, bool outlives_pipeline) {
  m_parts_running += 2;
  size_t index = m_members.size();
  m_members.push_back({&sink});
  TRY(add_listener(vm, sink.object, "close"_key, handler(vm, [this, index] {
                     return m_members[index].was_ended ? Result<>() : on_error(error_for(vm, kPrematureClose));
                   })));
  Object* options = vm.object();
  options->put(vm, "end"_key, Value::boolean(false));
  TRY(source.call("pipe"_key, {sink.object, options}));
  Value end_sink = handler(vm, [this, index] {
    m_members[index].was_ended = true;
    return m_members[index].stream->call("end"_key);
  });
  if (!ends) {
    TRY(on_part_done({}));
  } else if (source.readable->has_emitted_end() && !source.has_error()) {
    source.notify_later(kEndNext, end_sink);
  } else {
    TRY(add_once_listener(vm, source.object, "end"_key, end_sink));
  }
  TRY(Completion::watch(source, {.reading = true, .writing = false},
                        handler(vm, [this, &source](Value failure) { return on_source_done(source, failure); })));
  Value on_sink_done = handler(vm, [this](Value failure) { return on_part_done(failure); });
  Completion* watch = TRY(Completion::watch(sink, {.reading = false, .writing = true}, on_sink_done));
  if (outlives_pipeline) m_last_watches.push_back(watch);
  return {};
}

Result<> Pipeline::on_source_done(Stream& source, Value failure) {
  bool may_still_end = TRY(has_code(vm, failure, kPrematureClose)) && source.readable->is_ended() &&
                       !source.has_error() && !source.life.has_emitted_error;
  if (!may_still_end) return on_part_done(failure);
  Value done = handler(vm, [this](Value later_failure) { return on_part_done(later_failure); });
  TRY(add_once_listener(vm, source.object, "end"_key, done));
  return add_once_listener(vm, source.object, "error"_key, done);
}

Value Pipeline::expect() {
  ++m_parts_running;
  return handler(vm, [this](Value failure) { return on_part_done(failure); });
}

Result<> Pipeline::on_error(Value failure) {
  return vm.has(differences::kPipelineOutwaitsErrors) ? note(failure, false) : on_part_done(failure);
}

Result<> Pipeline::on_abort() {
  bool has_cause = m_outer_signal && vm.has(differences::kPipelineAbortHasCause);
  return note(abort_error(vm, has_cause ? m_outer_signal->reason() : Value()), false);
}

Result<> Pipeline::note(Value failure, bool is_last) {
  if (js::to_boolean(vm, failure) &&
      (m_error.is_undefined() || TRY(has_code(vm, m_error, kPrematureClose)) ||
       (TRY(is_abort_error(vm, m_error)) && vm.has(differences::kPipelineChecksStreams)))) {
    m_error = failure;
  }
  if (m_error.is_undefined() && !is_last) return {};
  while (!m_to_destroy.empty()) {
    Member& member = m_members[m_to_destroy.front()];
    m_to_destroy.pop_front();
    if (std::exchange(member.is_done, true)) continue;
    TRY(member.stream->abandon(m_error.is_undefined() ? destroyed_error(vm, "pipe") : m_error));
  }
  if (m_outer_signal) m_outer_signal->unwatch(vm, m_on_abort);
  if (m_signal) m_signal->abort(vm, {});
  if (!is_last) return {};
  if (m_error.is_undefined()) {
    for (Completion* watch : m_last_watches) TRY(watch->cancel());
    TRY(m_last_listeners.remove_all(vm));
  }
  if (!m_callback.is_undefined())
    queue_tick(vm, kDone, std::exchange(m_callback, {}), m_site, std::array{m_error, m_result});
  return {};
}

void Pipeline::trace(js::Tracer& tracer) const {
  for (Value value : {m_callback, m_on_abort, m_error, m_result}) tracer.visit(value);
  tracer.visit(m_outer_signal);
  tracer.visit(m_signal);
  for (const Member& member : m_members) {
    tracer.visit(member.stream);
    trace_plain(tracer, std::array{member.is_done, member.was_ended});
  }
  tracer.scalar(m_to_destroy.size());
  tracer.visit_all(m_last_watches);
  m_last_listeners.trace(tracer);
  trace_plain(tracer, m_parts_running);
  trace_plain(tracer, m_ends_last);
}

/// The stages come one by one, or in an array.
Result<js::Values> stages_in(Vm& vm, js::Arguments given) {
  bool is_listed =
      !given.empty() && js::as<js::Array>(given[0]) && (given.size() == 1 || vm.has(differences::kClassicStreams));
  js::Values stages = is_listed ? TRY(js::list_from_array_like(vm, given[0])) : js::Values(given.begin(), given.end());
  if (stages.size() < 2) return vm.raise(error_for(vm, kTooFewStreams));
  return stages;
}

Result<> start_for_promise(Vm& vm, js::Arguments given, js::Promise* promise) {
  Value options = given.empty() ? Value() : given.back();
  bool has_options = options.is_object() && !js::is_callable(options) &&
                     !TRY(stream_argument(vm, options, "pipeline")) && !TRY(is_iterable(vm, options));
  if (!has_options) options = Value();
  js::Values stages = TRY(stages_in(vm, given.first(given.size() - (has_options ? 1 : 0))));
  bool ends_last = TRY(loop::option(vm, options, "end"_key)) != Value::boolean(false);
  auto* running = vm.make<Pipeline>(vm, settler(vm, promise), TRY(signal_option(vm, options)), ends_last);
  Stream* last = Stream::find(vm, TRY(running->build(stages)));
  bool is_drained =
      js::is_callable(stages.back()) && last->readable->is_open() && vm.has(differences::kPipelineDrainsItsOutlet);
  return is_drained ? last->call("resume"_key) : Result<>();
}

}  // namespace

Result<Value> pipeline(Vm& vm, const Call& call) {
  Value callback = call.size() > 0 ? call.arguments.back() : Value();
  bool has_callback = js::is_callable(callback);
  if (!has_callback && !vm.has(differences::kOldestPipeline)) {
    if (Stream::find(vm, callback) && vm.has(differences::kClassicStreams)) vm.refuse("pipeline without a callback");
    TRY(validate_function(vm, callback, "streams[stream.length - 1]"));
  }
  js::Values stages = TRY(stages_in(vm, call.arguments.first(call.size() - (has_callback ? 1 : 0))));
  if (vm.has(differences::kClassicStreams)) return classic_pipeline(vm, stages, callback);
  return vm.make<Pipeline>(vm, callback, nullptr, true)->build(stages);
}

Result<Value> pipeline_promise(Vm& vm, const Call& call) {
  js::Promise* promise = js::Promise::create(vm);
  if (start_for_promise(vm, call.arguments, promise).threw()) promise->reject(vm, vm.take_exception());
  return promise;
}

}  // namespace tickorder::node::streams
