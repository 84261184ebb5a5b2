// The constructors and prototypes of Writable and of Duplex, which copies Writable's members.

#include "model/node/modules/events.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/web_ends.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

constexpr loop::Origin kEndOtherSide{loop::JobKind::Tick, "the stream", "stream-ends-in-ticks",
                                     "ends the writable side, as the stream may not stay half open"};

Result<Value> write(Vm& vm, const Call& call) {
  return Value::boolean(TRY(Writable::of(vm, call).write(call[0], call[1], call[2])));
}

Result<Value> end(Vm& vm, const Call& call) {
  TRY(Writable::of(vm, call).end(call[0], call[1], call[2]));
  return call.self;
}

Result<Value> cork(Vm& vm, const Call& call) {
  Writable::of(vm, call).cork();
  return Value();
}

Result<Value> uncork(Vm& vm, const Call& call) { return undefined_after(Writable::of(vm, call).uncork()); }

Result<Value> set_default_encoding(Vm& vm, const Call& call) {
  TRY(Writable::of(vm, call).set_default_encoding(call[0]));
  return call.self;
}

/// The default `_write`, which falls back on `_writev`.
Result<Value> write_through_writev(Vm& vm, const Call& call) {
  if (TRY(loop::flag(vm, call.self, "_writev"_key)) && !vm.has(differences::kOldestWritable)) {
    Object* entry = vm.object();
    entry->put(vm, "chunk"_key, call[0]);
    entry->put(vm, "encoding"_key, call[1]);
    return js::invoke(vm, call.self, "_writev"_key, {vm.array({entry}), call[2]});
  }
  Value error = unimplemented_error(vm, "_write()");
  return vm.has(differences::kClassicStreams) ? vm.call(call[2], {}, {error}) : vm.raise(error);
}

Result<Value> refuse_to_pipe(Vm& vm, const Call& call) {
  return undefined_after(Stream::of(vm, call).fail(error_for(vm, kCannotPipe)));
}

Result<Value> set_enabled(Vm& vm, const Call& call) {
  Writable::of(vm, call).is_enabled = js::to_boolean(vm, call[0]);
  return Value();
}

/// A Duplex counts as a Writable, though it does not inherit from it.
Result<Value> has_instance(Vm& vm, const Call& call) {
  if (TRY(js::ordinary_has_instance(vm, call.self, call[0]))) return Value::boolean(true);
  Stream* stream = Stream::find(vm, call[0]);
  return Value::boolean(call.self == Value(vm.builtin(kWritable)) && stream && stream->writable);
}

bool is_aborted(Writable& side) {
  return side.is_enabled && (side.stream.is_destroyed() || side.stream.has_error()) && !side.is_finished();
}

constexpr auto kSharedMembers = kLifeMembers + std::array{
                                                   exported("write", 3, write),
                                                   exported("end", 3, end),
                                                   exported("cork", 0, cork),
                                                   exported("uncork", 0, uncork),
                                                   exported("setDefaultEncoding", 1, set_default_encoding),
                                                   exported("_write", 3, write_through_writev),
                                                   js::computed(
                                                       "_writev", [](Vm&) { return Value::null(); }, js::kPlain),
                                                   property<Writable, &Writable::is_open>("writable", set_enabled),
                                                   property<Writable, &Writable::is_ending>("writableEnded"),
                                                   property<Writable, &Writable::is_finished>("writableFinished"),
                                                   property<Writable, &Writable::is_full>("writableNeedDrain"),
                                                   property<Writable, &Writable::corks>("writableCorked"),
                                                   property<Writable, &Side::buffered>("writableLength"),
                                                   property<Writable, &Side::mark>("writableHighWaterMark"),
                                                   property<Writable, &Side::counts_objects>("writableObjectMode"),
                                               };
constexpr auto kWritableMembers =
    kSharedMembers + std::array{js::object("constructor", kWritable), exported("pipe", 0, refuse_to_pipe),
                                property<Writable, is_aborted>("writableAborted")};
constexpr auto kDuplexMembers = kSharedMembers + std::array{js::object("constructor", kDuplex)};
constexpr js::Member kDuplexStatics[] = {exported("toWeb", 2, duplex_to_web)};
constexpr js::Member kWritableStatics[] = {
    js::method("@@hasInstance", 1, has_instance, js::kTakesUnknowns, js::kFrozen)};

/// A classic Duplex does this from a listener, and a later one after its 'end'.
Result<> end_writing_with_reading(Stream& stream) {
  return add_once_listener(stream.vm, stream.object, "end"_key, handler(stream.vm, [&stream]() -> Result<> {
                             if (!stream.writable->is_ended())
                               stream.later(kEndOtherSide, [&stream] { return stream.call("end"_key); });
                             return {};
                           }));
}

}  // namespace

constinit const js::Builtin kWritable{.path = "stream:Writable",
                                      .inherits = &kStream,
                                      .members = kWritableStatics,
                                      .code = construct_stream<kWritablePrototype, set_up_writable>,
                                      .length = 1,
                                      .prototype = &kWritablePrototype};
constinit const js::Builtin kWritablePrototype{
    .path = "stream:Writable.prototype", .inherits = &kStreamPrototype, .members = kWritableMembers};
constinit const js::Builtin kDuplex{.path = "stream:Duplex",
                                    .inherits = &kReadable,
                                    .members = kDuplexStatics,
                                    .code = construct_stream<kDuplexPrototype, set_up_duplex>,
                                    .length = 1,
                                    .prototype = &kDuplexPrototype};
constinit const js::Builtin kDuplexPrototype{
    .path = "stream:Duplex.prototype", .inherits = &kReadablePrototype, .members = kDuplexMembers};

Result<Stream*> set_up_writable(Vm& vm, Object* object, Value options) {
  std::array events{"close"_key, "error"_key, "prefinish"_key, "finish"_key, "drain"_key};
  Stream* stream = TRY(Stream::attach(vm, object, options, events));
  TRY(Writable::attach(*stream, options, false));
  TRY(stream->start(options));
  return stream;
}

Result<Stream*> set_up_duplex(Vm& vm, Object* object, Value options) {
  std::array events{"close"_key, "error"_key, "prefinish"_key, "finish"_key,
                    "drain"_key, "data"_key,  "end"_key,       "readable"_key};
  auto is_off = [&](Key key) -> Result<bool> { return TRY(loop::option(vm, options, key)) == Value::boolean(false); };
  Stream* stream = TRY(Stream::attach(vm, object, options, events));
  TRY(Readable::attach(*stream, options, true));
  TRY(Writable::attach(*stream, options, true));
  if (TRY(is_off("readable"_key))) stream->readable->disable();
  if (TRY(is_off("writable"_key))) stream->writable->disable();
  bool allows_half_open = !TRY(is_off("allowHalfOpen"_key));
  object->put(vm, "allowHalfOpen"_key, Value::boolean(allows_half_open));
  if (!allows_half_open && stream->is_classic()) TRY(end_writing_with_reading(*stream));
  TRY(stream->start(options));
  return stream;
}

}  // namespace tickorder::node::streams
