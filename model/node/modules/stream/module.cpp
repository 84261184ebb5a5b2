// The exports of `stream`, and the members that all its classes have.

#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/modules/promisify.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/pipeline.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using js::kPlain;
using loop::exported;

Result<Value> construct_base(Vm& vm, const Call& call) {
  Object* object = TRY(instance_for(vm, call, kStreamPrototype, "a stream"));
  TRY(init_emitter(vm, object, call[0]));
  return object;
}

template <js::Literal kName, js::NativeCode kWithCallback, js::NativeCode kWithPromise>
Value with_promise_form(Vm& vm) {
  Object* function = vm.make<js::NativeFunction>(vm, kName.text, 0, kWithCallback, js::kTakesUnknowns);
  if (!vm.has(differences::kClassicStreams)) set_promise_form(vm, function, kName.text, kWithPromise);
  return function;
}

Result<Value> add_abort_signal(Vm& vm, const Call& call) {
  auto* signal = js::as<loop::AbortSignal>(call[0]);
  Stream* stream = Stream::find(vm, call[1]);
  if (!signal || !stream) vm.refuse("addAbortSignal without a signal and a stream");
  TRY(stream->destroy_on_abort(*signal));
  return call[1];
}

Result<Value> get_default_mark(Vm& vm, const Call& call) {
  return Value::number(DefaultMarks::of(vm).get(vm, js::to_boolean(vm, call[0])));
}

Result<Value> set_default_mark(Vm& vm, const Call& call) {
  int64_t mark = TRY(validate_integer(vm, call[1], "value", 0, (int64_t{1} << 53) - 1));
  DefaultMarks::of(vm).set(js::to_boolean(vm, call[0]), static_cast<double>(mark));
  return Value();
}

constexpr js::Member kExports[] = {
    js::object("Readable", kReadable, kPlain),
    js::object("Writable", kWritable, kPlain),
    js::object("Duplex", kDuplex, kPlain),
    js::object("Transform", kTransform, kPlain),
    js::object("PassThrough", kPassThrough, kPlain),
    js::object("Stream", kStream, kPlain),
    js::object("promises", kStreamPromises, kPlain),
    js::computed("pipeline", with_promise_form<"pipeline", pipeline, pipeline_promise>, kPlain),
    js::computed("finished", with_promise_form<"finished", finished, finished_promise>, kPlain),
    exported("addAbortSignal", 2, add_abort_signal),
    exported("getDefaultHighWaterMark", 1, get_default_mark),
    exported("setDefaultHighWaterMark", 2, set_default_mark),
};
constexpr js::Member kPromiseExports[] = {exported("finished", 2, finished_promise),
                                          exported("pipeline", 0, pipeline_promise)};
constexpr js::Member kBaseMembers[] = {js::object("constructor", kStream)};

}  // namespace

constinit const js::Builtin kStream{.path = "stream:Stream",
                                    .inherits = &kEventEmitter,
                                    .members = kExports,
                                    .code = construct_base,
                                    .length = 1,
                                    .prototype = &kStreamPrototype};
constinit const js::Builtin kStreamPrototype{
    .path = "stream:Stream.prototype", .inherits = &kEventEmitterPrototype, .members = kBaseMembers};
constinit const js::Builtin kStreamPromises{.path = "stream/promises:", .members = kPromiseExports};

Result<Value> stream_destroy(Vm& vm, const Call& call) {
  TRY(Stream::of(vm, call).destroy(call[0], call[1]));
  return call.self;
}

Result<Value> stream_release(Vm& vm, const Call& call) { return vm.call(call[1], {}, {call[0]}); }

Result<Value> stream_set_destroyed(Vm& vm, const Call& call) {
  if (Stream* stream = Stream::find(vm, call.self)) stream->life.is_destroyed = js::to_boolean(vm, call[0]);
  return Value();
}

}  // namespace tickorder::node::streams
