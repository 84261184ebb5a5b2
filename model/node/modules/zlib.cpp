// zlib's one-call functions. Compressed bytes are unknown, but the run remembers what they hold.

#include <fmt/core.h>

#include <algorithm>

#include "model/loop/costs.h"
#include "model/loop/host_support.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/modules.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using loop::exported;

namespace {

/// More than zlib's chunk takes further trips, as many as the unknown compressed size needs.
constexpr size_t kLargestInput = 8 << 10;

enum class Format : uint8_t { Gzip, Deflate };

struct Archives final : Cell {
  struct Archive {
    Value packed;
    Format format;
    Bytes contents;
  };

  explicit Archives(Vm&) {}
  void trace(Tracer& tracer) const override {
    for (const Archive& archive : made) {
      tracer.visit(archive.packed);
      tracer.scalar(static_cast<uint64_t>(archive.format));
      archive.contents.trace(tracer);
    }
  }
  bool traces_all_state() const override { return true; }

  std::vector<Archive> made;
};

using Conversion = Bytes (*)(Vm&, const Bytes&);

template <Format Kind>
Bytes pack(Vm& vm, const Bytes& contents) {
  Bytes packed = Bytes::make_unknown(vm, "compressed data", unknown_number(vm, "size", 8, 0x1p31 - 1, true));
  vm.account(contents.known.size());
  NodeRun::of(vm).state<Archives>().made.push_back({packed.unknown, Kind, contents});
  return packed;
}

template <Format... Kinds>
Bytes unpack(Vm& vm, const Bytes& packed) {
  const auto& made = NodeRun::of(vm).state<Archives>().made;
  vm.spend(made.size());
  auto found = std::ranges::find(made, packed.unknown, &Archives::Archive::packed);
  if (found == made.end() || ((found->format != Kinds) && ...)) {
    vm.refuse("decompressing data that the snippet did not compress in that format");
  }
  return found->contents;
}

Bytes convert(Vm& vm, Conversion conversion, Value input, Value options) {
  std::optional<Bytes> bytes = loop::is_text(input) ? Bytes::encode(vm, input) : bytes_of(input);
  if (!bytes || (options.is_object() && !is_callable(options)))
    vm.refuse("zlib with options, or without text or a Buffer");
  return conversion(vm, *bytes);
}

template <Conversion Convert>
Result<Value> at_once(Vm& vm, const Call& call) {
  NodeRun::of(vm).clock().pass(loop::costs::kFileTrip);
  return make_buffer(vm, convert(vm, Convert, call[0], call[1]));
}

Result<Value> submit(Vm& vm, const Call& call, Conversion conversion, const Origin& request, const Origin& end) {
  Bytes output = convert(vm, conversion, call[0], call[1]);
  Value callback = call[call.size() - 1];
  if (!is_callable(callback)) vm.refuse(fmt::format("{} without a callback", request.api));
  const auto& made = NodeRun::of(vm).state<Archives>().made;
  if (std::max(output.known.size(), made.back().contents.known.size()) > kLargestInput) {
    vm.refuse(fmt::format("{} of more than {} bytes", request.api, kLargestInput));
  }
  NodeRun& run = NodeRun::of(vm);
  std::array arguments{Value::null(), TRY(make_buffer(vm, output))};
  Task ending = run.task(end, callback, {}, arguments);
  Value finished = vm.function("", 0, [ending](Vm& vm, const Call&) -> Result<Value> {
    NodeRun::of(vm).next_tick(ending);
    return Value();
  });
  int trips = vm.has(differences::kZlibTakesOneTrip) ? 1 : 2;
  run.submit({.trips = trips, .cost = loop::costs::kFileTrip * 2}, run.task(request, finished));
  return Value();
}

template <Conversion Convert, Literal Api>
Result<Value> in_pool(Vm& vm, const Call& call) {
  static constexpr Origin kRequest{loop::JobKind::Callback, Api.text, "io-completes-in-poll"};
  static constexpr Origin kEnd{loop::JobKind::Tick, Api.text, "io-completes-in-poll",
                               "calls back, once the thread pool has done the work"};
  return submit(vm, call, Convert, kRequest, kEnd);
}

constexpr Member kExports[] = {
    exported("gzip", 3, in_pool<pack<Format::Gzip>, "zlib.gzip">),
    exported("gunzip", 3, in_pool<unpack<Format::Gzip>, "zlib.gunzip">),
    exported("deflate", 3, in_pool<pack<Format::Deflate>, "zlib.deflate">),
    exported("inflate", 3, in_pool<unpack<Format::Deflate>, "zlib.inflate">),
    exported("unzip", 3, in_pool<unpack<Format::Gzip, Format::Deflate>, "zlib.unzip">),
    exported("gzipSync", 2, at_once<pack<Format::Gzip>>),
    exported("gunzipSync", 2, at_once<unpack<Format::Gzip>>),
    exported("deflateSync", 2, at_once<pack<Format::Deflate>>),
    exported("inflateSync", 2, at_once<unpack<Format::Deflate>>),
    exported("unzipSync", 2, at_once<unpack<Format::Gzip, Format::Deflate>>),
};

}  // namespace

constinit const Builtin kZlibModule{.path = "zlib:", .members = kExports};

}  // namespace tickorder::node
