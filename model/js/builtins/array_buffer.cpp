#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"

namespace tickorder::js {
namespace {

constexpr uint64_t kMostBytes = uint64_t{1} << 28;
/// More than an address space holds, so that no machine can allocate it.
constexpr uint64_t kImpossibleBytes = uint64_t{1} << 47;
constexpr std::string_view kInvalidLength = "Invalid array buffer length";

Result<Value> construct(Vm& vm, const Call& call) {
  TRY(require_new(vm, call));
  uint64_t size = TRY(to_index(vm, call[0], kInvalidLength));
  if (call[1].is_object() && !TRY(get(vm, call[1], "maxByteLength"_key)).is_undefined()) {
    vm.refuse("a resizable ArrayBuffer");
  }
  return TRY(ArrayBuffer::create(vm, size, TRY(prototype_for(vm, call.new_target, kArrayBufferPrototype))));
}

Result<Value> is_view(Vm&, const Call& call) { return Value::boolean(as<TypedArray>(call[0]) != nullptr); }

Result<Value> byte_length(Vm& vm, const Call& call) {
  return index_value(TRY(self_as<ArrayBuffer>(vm, call))->bytes().size());
}

Result<Value> is_detached(Vm& vm, const Call& call) {
  return Value::boolean(TRY(self_as<ArrayBuffer>(vm, call))->is_detached());
}

Result<Value> is_resizable(Vm& vm, const Call& call) {
  TRY(self_as<ArrayBuffer>(vm, call));
  return Value::boolean(false);
}

Result<> check_attached(Vm& vm, const Call& call, const ArrayBuffer* buffer) {
  if (!buffer->is_detached()) return {};
  return vm.type_error(
      fmt::format("Cannot perform ArrayBuffer.prototype.{} on a detached ArrayBuffer", method_name(call)));
}

Result<Value> slice(Vm& vm, const Call& call) {
  ArrayBuffer* self = TRY(self_as<ArrayBuffer>(vm, call));
  TRY(check_attached(vm, call, self));
  size_t size = self->bytes().size();
  uint64_t start = TRY(to_relative_index(vm, call[0], size, 0));
  uint64_t count = std::max(start, TRY(to_relative_index(vm, call[1], size, size))) - start;
  Value argument = index_value(count);
  Object* made = TRY(vm.construct(TRY(species_constructor(vm, self, kArrayBuffer)), {&argument, 1}));
  ArrayBuffer* copy = TRY(self_as<ArrayBuffer>(vm, {.self = made, .callee = call.callee}));
  TRY(check_attached(vm, call, copy));
  if (copy == self) return vm.type_error("ArrayBuffer subclass returned this from species constructor");
  if (copy->bytes().size() < count)
    return vm.type_error("ArrayBuffer subclass returned ArrayBuffer that was too short");
  TRY(check_attached(vm, call, self));
  std::copy_n(self->bytes().data() + start, count, copy->bytes().data());
  return copy;
}

Result<Value> transfer(Vm& vm, const Call& call) {
  ArrayBuffer* self = TRY(self_as<ArrayBuffer>(vm, call));
  uint64_t size = call[0].is_undefined() ? self->bytes().size() : TRY(to_index(vm, call[0], kInvalidLength));
  TRY(check_attached(vm, call, self));
  ArrayBuffer* copy = TRY(self->copy(vm, size));
  self->detach();
  return copy;
}

constexpr Member kStatics[] = {method("isView", 1, is_view, kReads), accessor("@@species", return_self)};

constexpr Member kMethods[] = {
    object("constructor", kArrayBuffer),          accessor("byteLength", byte_length), method("slice", 2, slice, kPure),
    accessor("maxByteLength", byte_length),       accessor("resizable", is_resizable), method("transfer", 0, transfer),
    method("transferToFixedLength", 0, transfer), accessor("detached", is_detached),   to_string_tag("ArrayBuffer"),
};

}  // namespace

constinit const Builtin kArrayBufferPrototype{.path = "ArrayBuffer.prototype", .members = kMethods};
constinit const Builtin kArrayBuffer{.path = "ArrayBuffer",
                                     .members = kStatics,
                                     .code = construct,
                                     .length = 1,
                                     .traits = kPure,
                                     .prototype = &kArrayBufferPrototype};

Result<ArrayBuffer*> ArrayBuffer::create(Vm& vm, uint64_t size, Object* prototype) {
  if (size > kImpossibleBytes) return vm.range_error("Array buffer allocation failed");
  if (size > kMostBytes) reach_limit(vm, fmt::format("an ArrayBuffer of more than {} bytes", kMostBytes));
  vm.spend(size / 16);
  vm.account(size);
  return vm.make<ArrayBuffer>(prototype ? prototype : vm.builtin(kArrayBufferPrototype), size);
}

Result<ArrayBuffer*> ArrayBuffer::copy(Vm& vm, uint64_t size) const {
  ArrayBuffer* other = TRY(create(vm, size));
  std::copy_n(m_bytes.begin(), std::min<uint64_t>(size, m_bytes.size()), other->m_bytes.begin());
  return other;
}

void ArrayBuffer::detach() {
  m_bytes = std::vector<uint8_t>();
  m_detached = true;
}

}  // namespace tickorder::js
