#include "model/js/builtins/natives.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {

Result<> require_receiver(Vm& vm, const Call& call, std::string_view owner) {
  if (!call.self.is_nullish()) return {};
  std::string name = static_cast<NativeFunction*>(call.callee)->full_name();
  // V8 knows these two by their older names.
  if (name == "trimStart" || name == "trimEnd") name = name == "trimEnd" ? "trimRight" : "trimLeft";
  return vm.type_error(
      fmt::format("{}.prototype{}{} called on null or undefined", owner, name[0] == '[' ? "" : ".", name));
}

Thrown unworded_type_error(Vm& vm) { return vm.type_error(encode({Hole::Kind::Line, "message"})); }

Thrown call_failed(Vm& vm, Value callee) {
  bool omits_value = vm.has(differences::kOldestErrorMessages);
  return vm.type_error((omits_value ? std::string(type_of(callee)) : describe_with_type(vm, callee)) +
                       " is not a function");
}

Result<uint64_t> to_index(Vm& vm, Value value, std::string_view problem) {
  double index = TRY(to_integer(vm, value));
  if (index < 0 || index > kMaxSafeInteger) return vm.range_error(problem);
  return static_cast<uint64_t>(index);
}

Result<size_t> to_position(Vm& vm, Value value, size_t length, size_t absent) {
  if (value.is_undefined()) return absent;
  return static_cast<size_t>(std::clamp(TRY(to_integer(vm, value)), 0.0, static_cast<double>(length)));
}

Result<int> to_radix(Vm& vm, Value value) {
  double radix = value.is_undefined() ? 10 : TRY(to_integer(vm, value));
  if (radix < 2 || radix > 36) return vm.range_error("toString() radix argument must be between 2 and 36");
  return static_cast<int>(radix);
}

Result<double> to_index_from_either_end(Vm& vm, Value value, uint64_t length) {
  double index = TRY(to_integer(vm, value));
  return index < 0 ? static_cast<double>(length) + index : index;
}

Result<Value> self_primitive(Vm& vm, const Call& call, std::string_view type, std::string_view owner) {
  auto* wrapper = as<PrimitiveObject>(call.self);
  Value primitive = wrapper ? wrapper->primitive() : call.self;
  if (type_of(primitive) == type) return primitive;
  return vm.type_error(fmt::format("{0}.prototype.{1} requires that 'this' be a {0}", owner, method_name(call)));
}

Result<Value> wrap_if_constructed(Vm& vm, const Call& call, Value primitive, const Builtin& prototype) {
  if (!call.new_target) return primitive;
  Object* inherits = TRY(prototype_for(vm, call.new_target, prototype));
  return PrimitiveObject::create(vm, concretize(vm, primitive, "a wrapper object"), inherits);
}

std::string constructor_name(Vm& vm, Object* object) {
  for (Object* link = object->prototype(); link && link->kind() != ObjectKind::Proxy; link = link->prototype()) {
    std::optional<PropertyDescriptor> found = link->get_own_property(vm, "constructor"_key).value();
    if (!found || !is_callable(found->value)) continue;
    std::string name = facts_of(found->value.as_object()).name;
    if (!name.empty()) return name;
  }
  return "Object";
}

}  // namespace tickorder::js
