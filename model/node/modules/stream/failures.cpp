#include "model/node/modules/stream/failures.h"

#include <fmt/core.h>

#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

Result<bool> field_is(Vm& vm, Value error, Key field, std::string_view text) {
  Value value = TRY(loop::option(vm, error, field));
  return value.is_string() && value.as_string()->utf8() == text;
}

}  // namespace

Value error_for(Vm& vm, const Failure& failure) {
  return coded_error(vm, failure.is_type_error ? js::kTypeError : js::kError, failure.code, failure.message);
}

Value destroyed_error(Vm& vm, std::string_view method) {
  return error_for(vm, {"ERR_STREAM_DESTROYED", fmt::format("Cannot call {} after a stream was destroyed", method)});
}

Value unimplemented_error(Vm& vm, std::string_view method) {
  return error_for(vm, {"ERR_METHOD_NOT_IMPLEMENTED", fmt::format("The {} method is not implemented", method)});
}

Value bad_chunk_error(Vm& vm, Value chunk, bool is_write) {
  std::string_view kinds = "Buffer, TypedArray, or DataView";
  if (!vm.has(differences::kStreamsTakeAnyView)) {
    kinds = is_write && vm.has(differences::kClassicStreams) ? "Buffer" : "Buffer or Uint8Array";
  }
  (void)invalid_argument_type(vm, "chunk", fmt::format("of type string or an instance of {}", kinds), chunk);
  return vm.take_exception();
}

Result<bool> has_code(Vm& vm, Value error, const Failure& failure) {
  return field_is(vm, error, "code"_key, failure.code);
}

Result<bool> is_abort_error(Vm& vm, Value error) { return field_is(vm, error, "name"_key, "AbortError"); }

Value either_error(Vm& vm, Value first, Value second) {
  if (!js::to_boolean(vm, first)) return second;
  if (js::to_boolean(vm, second) && first != second) vm.refuse("a stream that fails with two different errors at once");
  return first;
}

}  // namespace tickorder::node::streams
