#pragma once

#include <functional>

#include "model/loop/host_support.h"
#include "model/node/modules/stream/stream.h"

/// The `stream` module as a snippet sees it.
namespace tickorder::node::streams {

/// kStream is also the module.
extern const js::Builtin kStream, kStreamPrototype, kStreamPromises;
extern const js::Builtin kReadable, kReadablePrototype, kWritable, kWritablePrototype, kDuplex, kDuplexPrototype;
extern const js::Builtin kTransform, kPassThrough;

/// What the constructors do to an object, for the runtime's own subclasses.
Result<Stream*> set_up_readable(Vm& vm, Object* object, Value options);
Result<Stream*> set_up_writable(Vm& vm, Object* object, Value options);
Result<Stream*> set_up_duplex(Vm& vm, Object* object, Value options);

/// The code of a constructor whose instances inherit `kPrototype`.
template <const js::Builtin& kPrototype, Result<Stream*> (*kSetUp)(Vm&, Object*, Value)>
Result<Value> construct_stream(Vm& vm, const Call& call) {
  return TRY(kSetUp(vm, TRY(instance_for(vm, call, kPrototype, "a stream")), call[0]))->object;
}

/// The code of a getter. `kRead` takes the Stream, Readable or Writable that is `Part`.
template <class Part, auto kRead>
Result<Value> get_property(Vm& vm, const Call& call) {
  auto value = std::invoke(kRead, Part::of(vm, call));
  if constexpr (std::is_same_v<decltype(value), bool>) {
    return Value::boolean(value);
  } else if constexpr (std::is_arithmetic_v<decltype(value)>) {
    return Value::number(static_cast<double>(value));
  } else {
    return value;
  }
}
template <class Part, auto kRead>
constexpr js::Member property(std::string_view name, js::NativeCode setter = nullptr) {
  return js::accessor(name, get_property<Part, kRead>, setter);
}

Result<Value> stream_destroy(Vm& vm, const Call& call);
/// The default `_destroy`.
Result<Value> stream_release(Vm& vm, const Call& call);
Result<Value> stream_set_destroyed(Vm& vm, const Call& call);
Result<Value> readable_push(Vm& vm, const Call& call);

/// What Readable, Writable and Duplex each define.
inline constexpr std::array kLifeMembers{
    loop::exported("destroy", 2, stream_destroy),
    loop::exported("_destroy", 2, stream_release),
    loop::exported("@@for:nodejs.rejection", 1,
                   [](Vm& vm, const Call& call) { return js::invoke(vm, call.self, "destroy"_key, {call[0]}); }),
    property<Stream, &Stream::is_destroyed>("destroyed", stream_set_destroyed),
    property<Stream, &Stream::is_closed>("closed"),
    property<Stream, &Stream::error>("errored"),
};

}  // namespace tickorder::node::streams
