#include "model/node/standard_streams.h"

#include "model/js/unknown.h"
#include "model/loop/costs.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {
namespace {

using js::Call;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;
using loop::Stream;

constexpr Origin kWriteCallback{loop::JobKind::Tick, "write", "ticks-before-promises",
                                "calls back for a write that is already done"};

/// The tick that calls back for writes. Writes in a row with the same callback share one.
struct AfterWrite final : js::Cell {
  explicit AfterWrite(Value callback) : callback(callback) {}
  void trace(js::Tracer& tracer) const override { tracer.visit(callback); }

  Value callback;
  int count = 1;
};

struct StandardStreams final : js::Cell {
  explicit StandardStreams(Vm&) {}
  void trace(js::Tracer& tracer) const override { tracer.visit_all(latest); }
  bool traces_all_state() const override { return true; }

  std::array<AfterWrite*, 2> latest{};
  /// Whether the snippet can reach the stream, and so may have replaced its `write`.
  std::array<bool, 2> is_exposed{};
  std::array<bool, 2> is_ending{};
};

/// Node sets a stream up when it is first used.
bool set_up(NodeRun& run, Stream stream) {
  return run.pay_once(stream == Stream::Stdout ? loop::costs::kFirstPrint : loop::costs::kFirstErrorPrint);
}

void write_text(NodeRun& run, Stream stream, std::string_view text) {
  if (run.state<StandardStreams>().is_ending[static_cast<size_t>(stream)]) {
    run.vm().refuse("output while a pipeline is ending the standard stream", "give the pipeline { end: false }");
  }
  if (!set_up(run, stream)) run.clock().pass(loop::costs::kPrint);
  run.write(stream, text);
}

void call_back_later(Vm& vm, Stream stream, Value callback) {
  NodeRun& run = NodeRun::of(vm);
  auto* streams = &run.state<StandardStreams>();
  AfterWrite*& latest = streams->latest[static_cast<size_t>(stream)];
  if (latest && latest->callback == callback && vm.has(differences::kWritesShareTick)) return void(++latest->count);
  latest = js::is_callable(callback) ? vm.make<AfterWrite>(callback) : nullptr;
  if (!latest) return;
  run.next_tick(run.task(
      kWriteCallback,
      vm.function("afterWriteTick", 0, [streams, stream, after = latest](Vm& vm, const Call&) -> Result<Value> {
        streams->latest[static_cast<size_t>(stream)] = nullptr;
        std::array no_error = {Value::null()};
        js::Arguments arguments = std::span(no_error).first(vm.has(differences::kWriteCallbackGetsNull) ? 1 : 0);
        while (after->count-- > 0) TRY(vm.call(after->callback, {}, arguments));
        return Value();
      })));
}

template <Stream kStream>
Result<Value> write(Vm& vm, const Call& call) {
  Value chunk = call[0];
  if (std::optional<Bytes> bytes = bytes_of(chunk)) {
    chunk = bytes->decode(vm);
    if (js::symbolic_text(vm, chunk).find("\uFFFD") != std::string::npos) {
      vm.refuse("writing bytes that are not text");
    }
  }
  if (js::type_of(chunk) != "string") {
    if (chunk.is_null()) vm.refuse("writing null to a standard stream");
    return invalid_argument_type(vm, "chunk", "of type string or an instance of Buffer, TypedArray, or DataView",
                                 chunk);
  }
  if (call[1].is_string() && call[1].as_string()->view() != u"utf8" && call[1].as_string()->view() != u"utf-8") {
    vm.refuse("writing to a standard stream in another encoding");
  }
  write_text(NodeRun::of(vm), kStream, js::symbolic_text(vm, chunk));
  call_back_later(vm, kStream, js::is_callable(call[1]) ? call[1] : call[2]);
  return Value::boolean(true);
}

template <Stream kStream>
constinit const js::Builtin kWrite{.path = "write", .code = write<kStream>, .length = 3, .traits = js::kTakesUnknowns};

template <Stream kStream>
constexpr js::Member kMembers[] = {
    js::object("write", kWrite<kStream>),
    js::constant("fd", kStream == Stream::Stdout ? 1 : 2, js::kPlain),
};

template <Stream kStream>
js::Object* make_stream(Vm& vm, js::Object* inherits) {
  NodeRun::of(vm).state<StandardStreams>().is_exposed[static_cast<size_t>(kStream)] = true;
  set_up(NodeRun::of(vm), kStream);
  js::Object* stream = vm.object(inherits);
  (void)init_emitter(vm, stream);
  return stream;
}

}  // namespace

constinit const js::Builtin kStdout{.path = "process.stdout",
                                    .inherits = &kEventEmitterPrototype,
                                    .members = kMembers<Stream::Stdout>,
                                    .make = make_stream<Stream::Stdout>};
constinit const js::Builtin kStderr{.path = "process.stderr",
                                    .inherits = &kEventEmitterPrototype,
                                    .members = kMembers<Stream::Stderr>,
                                    .make = make_stream<Stream::Stderr>};

void set_is_ending(Vm& vm, Stream stream, bool is_ending) {
  NodeRun::of(vm).state<StandardStreams>().is_ending[static_cast<size_t>(stream)] = is_ending;
}

void write_from_console(Vm& vm, Stream stream, std::string_view text) {
  NodeRun& run = NodeRun::of(vm);
  auto& streams = run.state<StandardStreams>();
  if (streams.is_exposed[static_cast<size_t>(stream)]) {
    bool is_stdout = stream == Stream::Stdout;
    Result<Value> method = vm.builtin(is_stdout ? kStdout : kStderr)->get(vm, "write"_key);
    if (method.threw() ||
        method.value() != Value(vm.builtin(is_stdout ? kWrite<Stream::Stdout> : kWrite<Stream::Stderr>))) {
      vm.refuse("console output after the stream's write() was replaced");
    }
    streams.latest[static_cast<size_t>(stream)] = nullptr;
  }
  write_text(run, stream, text);
}

}  // namespace tickorder::node
