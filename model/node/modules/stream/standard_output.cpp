#include "model/node/modules/stream/standard_output.h"

#include "model/js/builtin_table.h"
#include "model/node/modules/stream/writable.h"
#include "model/node/node_run.h"
#include "model/node/standard_streams.h"

namespace tickorder::node::streams {
namespace {

constexpr Origin kShutdown{loop::JobKind::Callback, "pipeline", "pending-phase",
                           "ended standard output, which libuv confirms in the pending phase"};
constexpr Origin kClose{loop::JobKind::Tick, "pipeline", "stream-ends-in-ticks",
                        "emits 'close' on standard output, which stays open"};

loop::Stream number_of(Vm& vm, Object* output) {
  return output == vm.builtin(kStdout) ? loop::Stream::Stdout : loop::Stream::Stderr;
}

Result<Value> end(Vm& vm, const Call& call) {
  if (call.size() > 0 || Stream::of(vm, call).is_classic()) vm.refuse("ending standard output");
  NodeRun::of(vm).add_assumption("standard output is a pipe, which stays open when a pipeline ends it");
  set_is_ending(vm, number_of(vm, call.self.as_object()), true);
  TRY(Writable::of(vm, call).end({}, {}, {}));
  return call.self;
}

Result<Value> shut_down(Vm& vm, const Call& call) {
  NodeRun& run = NodeRun::of(vm);
  run.queue_pending(run.task(kShutdown, call[0]));
  return Value();
}

Result<Value> destroy(Vm& vm, const Call& call) {
  TRY(Stream::of(vm, call).destroy(call[0], call[1]));
  return call.self;
}

Result<Value> survive(Vm& vm, const Call& call) {
  Stream& stream = Stream::of(vm, call);
  TRY(notify(vm, call[1], {call[0]}));
  stream.writable->reopen();
  set_is_ending(vm, number_of(vm, stream.object), false);
  stream.later(kClose, [&stream] { return stream.emit("close"_key); });
  return Value();
}

}  // namespace

bool is_standard_output(Value value) {
  const js::BuiltinTable* table = value.is_object() ? value.as_object()->table() : nullptr;
  return table && (table->path() == kStdout.path || table->path() == kStderr.path);
}

Result<Stream*> standard_output_stream(Vm& vm, Object* output) {
  auto* stream = vm.make<Stream>(vm, output);
  stream->life.emits_close = false;
  TRY(Writable::attach(*stream, {}, false));
  constexpr std::pair<std::string_view, js::NativeCode> kMethods[] = {
      {"end", end}, {"_final", shut_down}, {"destroy", destroy}, {"_destroy", survive}};
  for (auto [name, code] : kMethods) {
    output->put(vm, Key::named(name), vm.make<js::NativeFunction>(vm, name, 0, code, js::kTakesUnknowns), js::kHidden);
  }
  return stream;
}

}  // namespace tickorder::node::streams
