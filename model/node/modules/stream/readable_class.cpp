// Readable's constructor and prototype.

#include "model/js/builtins/natives.h"
#include "model/js/unknown.h"
#include "model/node/modules/events.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/from.h"
#include "model/node/modules/stream/iterator.h"
#include "model/node/modules/stream/pipe.h"
#include "model/node/modules/stream/web_ends.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

Result<Value> unshift(Vm& vm, const Call& call) {
  return Value::boolean(TRY(Readable::of(vm, call).unshift(call[0], call[1])));
}

Result<Value> read(Vm& vm, const Call& call) {
  Value wanted = js::concretize(vm, call[0], "the size of a read");
  if (!wanted.is_nullish() && !(wanted.is_number() && js::is_whole(wanted.as_number()))) {
    vm.refuse("read() of a size that is not a whole number");
  }
  return Readable::of(vm, call).read(wanted.is_nullish() ? NAN : wanted.as_number());
}

Result<Value> missing_read(Vm& vm, const Call& call) {
  Stream& stream = Stream::of(vm, call);
  Value error = unimplemented_error(vm, "_read()");
  if (!stream.is_classic()) return vm.raise(error);
  TRY(stream.fail(error));
  return Value();
}

Result<Value> set_encoding(Vm& vm, const Call& call) {
  TRY(Readable::of(vm, call).set_encoding(call[0]));
  return call.self;
}

Result<Value> resume(Vm& vm, const Call& call) {
  Readable::of(vm, call).resume();
  return call.self;
}

Result<Value> pause(Vm& vm, const Call& call) {
  TRY(Readable::of(vm, call).pause());
  return call.self;
}

Result<Value> pipe_to(Vm& vm, const Call& call) {
  if (!js::is_callable(TRY(loop::option(vm, call[0], "on"_key)))) vm.refuse("piping to something that is not a stream");
  bool ends = TRY(loop::option(vm, call[1], "end"_key)) != Value::boolean(false);
  TRY(pipe(Readable::of(vm, call), call[0].as_object(), ends));
  return call[0];
}

Result<Value> unpipe_from(Vm& vm, const Call& call) {
  TRY(unpipe(Readable::of(vm, call), call[0]));
  return call.self;
}

Result<Value> on(Vm& vm, const Call& call) {
  TRY(emitter_on(vm, call));
  TRY(Readable::of(vm, call).on_listener_added(TRY(js::to_key(vm, call[0]))));
  return call.self;
}

Result<Value> remove_one(Vm& vm, const Call& call) {
  TRY(emitter_remove_listener(vm, call));
  Readable::of(vm, call).on_listener_removed(TRY(js::to_key(vm, call[0])));
  return call.self;
}

Result<Value> off(Vm& vm, const Call& call) {
  return vm.has(differences::kOldestReadable) ? emitter_remove_listener(vm, call) : remove_one(vm, call);
}

Result<Value> remove_all(Vm& vm, const Call& call) {
  TRY(emitter_remove_all_listeners(vm, call));
  if (call[0].is_undefined() || TRY(js::to_key(vm, call[0])) == "readable"_key)
    Readable::of(vm, call).review_mode_later();
  return call.self;
}

Result<Value> iterate(Vm& vm, const Call& call) { return make_iterator(Readable::of(vm, call), true); }

Result<Value> iterate_with_options(Vm& vm, const Call& call) {
  bool destroys = TRY(loop::option(vm, call[0], "destroyOnReturn"_key)) != Value::boolean(false);
  return make_iterator(Readable::of(vm, call), destroys);
}

Result<Value> set_enabled(Vm& vm, const Call& call) {
  Readable::of(vm, call).is_enabled = js::to_boolean(vm, call[0]);
  return Value();
}

Result<Value> set_flowing(Vm& vm, const Call&) { vm.refuse("setting readableFlowing"); }

bool is_aborted(Readable& side) {
  return side.is_enabled && (side.stream.is_destroyed() || side.stream.has_error()) && !side.has_emitted_end();
}

constexpr auto kMembers =
    kLifeMembers + std::array{
                       js::object("constructor", kReadable),
                       exported("push", 2, readable_push),
                       exported("unshift", 2, unshift),
                       exported("read", 1, read),
                       exported("_read", 1, missing_read),
                       exported("setEncoding", 1, set_encoding),
                       exported("resume", 0, resume),
                       exported("pause", 0, pause),
                       exported("isPaused", 0, get_property<Readable, &Readable::is_paused>),
                       exported("pipe", 2, pipe_to),
                       exported("unpipe", 1, unpipe_from),
                       exported("on", 2, on),
                       exported("addListener", 2, on),
                       exported("removeListener", 2, remove_one),
                       exported("off", 2, off),
                       exported("removeAllListeners", 1, remove_all),
                       exported("@@asyncIterator", 0, iterate),
                       exported("iterator", 1, iterate_with_options),
                       exported("toArray", 0, to_array),
                       property<Readable, &Readable::is_open>("readable", set_enabled),
                       property<Readable, &Readable::flowing_property>("readableFlowing", set_flowing),
                       property<Readable, &Readable::has_emitted_end>("readableEnded"),
                       property<Readable, &Readable::has_emitted_data>("readableDidRead"),
                       property<Readable, &Readable::encoding_name>("readableEncoding"),
                       property<Readable, is_aborted>("readableAborted"),
                       property<Readable, &Side::buffered>("readableLength"),
                       property<Readable, &Side::mark>("readableHighWaterMark"),
                       property<Readable, &Side::counts_objects>("readableObjectMode"),
                   };
constexpr js::Member kStatics[] = {exported("from", 2, readable_from), exported("toWeb", 2, readable_to_web)};

}  // namespace

constinit const js::Builtin kReadable{.path = "stream:Readable",
                                      .inherits = &kStream,
                                      .members = kStatics,
                                      .code = construct_stream<kReadablePrototype, set_up_readable>,
                                      .length = 1,
                                      .prototype = &kReadablePrototype};
constinit const js::Builtin kReadablePrototype{
    .path = "stream:Readable.prototype", .inherits = &kStreamPrototype, .members = kMembers};

Result<Value> readable_push(Vm& vm, const Call& call) {
  return Value::boolean(TRY(Readable::of(vm, call).push(call[0], call[1])));
}

Result<Stream*> set_up_readable(Vm& vm, Object* object, Value options) {
  std::array events{"close"_key, "error"_key, "data"_key, "end"_key, "readable"_key};
  Stream* stream = TRY(Stream::attach(vm, object, options, events));
  TRY(Readable::attach(*stream, options, false));
  TRY(stream->start(options));
  return stream;
}

}  // namespace tickorder::node::streams
