#include "model/node/modules/stream/file_streams.h"

#include "model/js/builtins/natives.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/stream/classes.h"
#include "model/node/modules/stream/file_link.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::exported;

extern const js::Builtin kReadStreamPrototype, kWriteStreamPrototype;

constexpr int kReadSize = 64 * 1024;
constexpr loop::Origin kAlreadyClosed{loop::JobKind::Tick, "close", "file-streams",
                                      "calls back, as the file is closed already"};

Result<Value> offset_option(Vm& vm, Value options, Key key) {
  Value offset = TRY(loop::option(vm, options, key));
  if (offset.is_undefined() || (offset.is_number() && offset.as_number() == INFINITY && key == "end"_key))
    return Value();
  if (!offset.is_number() || !js::is_whole(offset.as_number()) || offset.as_number() < 0) {
    vm.refuse("a file stream's start or end that is not a whole number from 0 up");
  }
  return offset;
}

Result<FileLink::Settings> read_settings(Vm& vm, Value path, Value options, bool writes) {
  for (Key key : {"fd"_key, "fs"_key, "flush"_key}) TRY(loop::refuse_option(vm, options, key, "a file stream"));
  if (!loop::is_text(path) && !path.is_object()) vm.refuse("a file stream without a path");
  FileLink::Settings settings{path, TRY(loop::option(vm, options, "flags"_key)),
                              TRY(offset_option(vm, options, "start"_key))};
  if (settings.flags.is_undefined()) settings.flags = vm.string(writes ? "w" : "r");
  if (Value last = TRY(offset_option(vm, options, "end"_key)); last.is_number() && !writes) {
    settings.allowance = last.as_number() + 1 - (settings.position.is_number() ? settings.position.as_number() : 0);
    if (settings.allowance < 1) vm.refuse("a file stream that starts after its end");
  }
  Value closes = TRY(loop::option(vm, options, "autoClose"_key));
  settings.closes_itself = closes.is_undefined() || js::to_boolean(vm, closes);
  return settings;
}

Result<Object*> stream_options(Vm& vm, Value given, bool writes, bool closes_itself) {
  Object* options = TRY(with_options(vm, vm.object(), given));
  auto set_default = [&](Key key, Value value) {
    if (js::peek(vm, options, key).is_undefined()) options->put(vm, key, value);
  };
  if (given.is_string()) options->put(vm, "encoding"_key, given);
  if (!writes) set_default("highWaterMark"_key, Value::integer(kReadSize));
  options->put(vm, "decodeStrings"_key, Value::boolean(true));
  if (!vm.has(differences::kClassicStreams)) {
    options->put(vm, "autoDestroy"_key, Value::boolean(closes_itself));
  } else if (vm.has(differences::kOldestFileStreams)) {
    options->put(vm, "emitClose"_key, Value::boolean(false));
  } else {
    set_default("emitClose"_key, Value::boolean(false));
  }
  return options;
}

template <bool kWrites>
Result<Value> construct(Vm& vm, const Call& call) {
  Object* object = TRY(instance_for(vm, call, kWrites ? kWriteStreamPrototype : kReadStreamPrototype, "a stream"));
  FileLink::Settings settings = TRY(read_settings(vm, call[0], call[1], kWrites));
  Object* options = TRY(stream_options(vm, call[1], kWrites, settings.closes_itself));
  if (loop::AbortSignal* signal = js::as<loop::AbortSignal>(js::peek(vm, options, "signal"_key));
      signal && signal->is_aborted()) {
    vm.refuse("a file stream whose signal has fired already");
  }
  Stream* stream = TRY(kWrites ? set_up_writable(vm, object, options) : set_up_readable(vm, object, options));
  auto* link = vm.make<FileLink>(*stream, settings);
  stream->extension = link;
  object->put(vm, "path"_key, settings.path);
  object->put(vm, "flags"_key, settings.flags);
  Value encoding = js::peek(vm, options, "encoding"_key);
  if (kWrites && js::to_boolean(vm, encoding)) TRY(stream->writable->set_default_encoding(encoding));
  if (!stream->is_classic()) return object;
  TRY(link->open({}));
  if (!kWrites && settings.closes_itself) {
    TRY(add_listener(vm, object, "end"_key, handler(vm, [stream] { return stream->call("destroy"_key); })));
  }
  return object;
}

Result<Value> open(Vm& vm, const Call& call) { return undefined_after(FileLink::of(vm, call).open(call[0])); }
Result<Value> finish(Vm& vm, const Call& call) { return undefined_after(FileLink::of(vm, call).finish(call[0])); }
Result<Value> destroy(Vm& vm, const Call& call) {
  return undefined_after(FileLink::of(vm, call).destroy(call[0], call[1]));
}

Result<Value> read(Vm& vm, const Call& call) {
  return undefined_after(FileLink::of(vm, call).read(TRY(js::to_number(vm, call[0]))));
}

Result<Value> write_one(Vm& vm, const Call& call) {
  if (!is_buffer(call[0])) vm.refuse("writing something other than bytes to a file stream");
  return undefined_after(FileLink::of(vm, call).write(call[0], call[2], false));
}

Result<Value> write_several(Vm& vm, const Call& call) {
  return undefined_after(
      FileLink::of(vm, call).write(TRY(make_buffer(vm, TRY(joined_writes(vm, call[0])))), call[1], true));
}

Result<Value> close_reading(Vm& vm, const Call& call) {
  Stream& stream = Stream::of(vm, call);
  if (vm.has(differences::kOldestFileStreams))
    return undefined_after(stream.call("destroy"_key, {Value::null(), call[0]}));
  if (js::is_callable(call[0])) TRY(Completion::watch(stream, {}, call[0]));
  return undefined_after(stream.call("destroy"_key));
}

Result<Value> close_writing(Vm& vm, const Call& call) {
  Stream& stream = Stream::of(vm, call);
  if (!FileLink::of(vm, call).closes_itself()) vm.refuse("close() of a WriteStream whose autoClose is false");
  if (js::is_callable(call[0]) && stream.is_closed()) {
    stream.notify_later(kAlreadyClosed, call[0]);
    return Value();
  }
  if (js::is_callable(call[0])) TRY(add_listener(vm, stream.object, "close"_key, call[0]));
  return undefined_after(stream.call("end"_key));
}

constexpr std::array kSharedMembers{
    exported("_construct", 1, open),
    exported("_destroy", 2, destroy),
    property<FileLink, &FileLink::is_pending>("pending"),
    property<FileLink, &FileLink::descriptor>("fd"),
    property<FileLink, &FileLink::closes_itself>("autoClose"),
    property<Stream, &Stream::is_closed>("closed"),
};
constexpr auto kReadMembers = kSharedMembers + std::array{
                                                   js::object("constructor", kReadStream),
                                                   exported("_read", 1, read),
                                                   exported("close", 1, close_reading),
                                                   property<FileLink, &FileLink::bytes_moved>("bytesRead"),
                                               };
constexpr auto kWriteMembers =
    kSharedMembers +
    std::array{
        js::object("constructor", kWriteStream), exported("_write", 3, write_one),
        exported("_writev", 2, write_several),   exported("_final", 1, finish),
        exported("close", 1, close_writing),     property<FileLink, &FileLink::bytes_moved>("bytesWritten"),
    };
constinit const js::Builtin kReadStreamPrototype{
    .path = "fs:ReadStream.prototype", .inherits = &kReadablePrototype, .members = kReadMembers};
constinit const js::Builtin kWriteStreamPrototype{
    .path = "fs:WriteStream.prototype", .inherits = &kWritablePrototype, .members = kWriteMembers};

}  // namespace

constinit const js::Builtin kReadStream{.path = "fs:ReadStream",
                                        .inherits = &kReadable,
                                        .code = construct<false>,
                                        .length = 2,
                                        .prototype = &kReadStreamPrototype};
constinit const js::Builtin kWriteStream{.path = "fs:WriteStream",
                                         .inherits = &kWritable,
                                         .code = construct<true>,
                                         .length = 2,
                                         .prototype = &kWriteStreamPrototype};

Result<Value> create_read_stream(Vm& vm, const Call& call) {
  return construct<false>(vm, {.arguments = call.arguments});
}
Result<Value> create_write_stream(Vm& vm, const Call& call) {
  return construct<true>(vm, {.arguments = call.arguments});
}

}  // namespace tickorder::node::streams
