#include "model/browser/interface.h"

#include "model/loop/web/dom_exception.h"
#include "model/runtimes/names.h"

namespace tickorder::browser {

using namespace js;

Result<Value> illegal_constructor(Vm& vm, const Call& call) {
  vm.refuse(fmt::format("constructing {} directly", member_name(call)));
}

Object* make_prototype(Vm& vm, Object* inherits, const Builtin& constructor) {
  Object* prototype = vm.object(inherits);
  prototype->put(vm, "constructor"_key, vm.builtin(constructor), kHidden);
  prototype->put(vm, "@@toStringTag"_key, vm.string(constructor.path), kConfigurable);
  return prototype;
}

std::string failure(const Call& call, std::string_view problem) {
  const auto* function = static_cast<NativeFunction*>(call.callee);
  if (!function->home()) return fmt::format("Failed to construct '{}': {}", function->name(), problem);
  std::string_view path = function->home()->path;
  return fmt::format("Failed to execute '{}' on '{}': {}", function->name(),
                     path == kGlobalPath ? "Window" : path.substr(0, path.find('.')), problem);
}

Thrown throw_dom_exception(Vm& vm, const Call& call, std::string_view name, std::string_view problem) {
  return vm.raise(loop::dom_exception(vm, name, failure(call, problem)));
}

Thrown wrong_type(Vm& vm, const Call& call, size_t index, std::string_view type) {
  return vm.type_error(failure(call, fmt::format("parameter {} is not of type '{}'.", index + 1, type)));
}

Result<> require_arguments(Vm& vm, const Call& call, size_t count) {
  if (call.size() >= count) return {};
  return vm.type_error(failure(
      call, fmt::format("{} argument{} required, but only {} present.", count, count == 1 ? "" : "s", call.size())));
}

Result<Value> callback_argument(Vm& vm, const Call& call) {
  TRY(require_arguments(vm, call, 1));
  if (!is_callable(call[0])) return wrong_type(vm, call, 0, "Function");
  return call[0];
}

Result<Object*> constructed_prototype(Vm& vm, const Call& call, const Interface& interface) {
  if (call.new_target) return prototype_for(vm, call.new_target, interface.prototype);
  return vm.type_error(
      failure(call, "Please use the 'new' operator, this DOM object constructor cannot be called as a function."));
}

Result<> require_window(Vm& vm, const Call& call) {
  if (call.self.is_nullish() || call.self == Value(vm.global())) return {};
  return vm.type_error("Illegal invocation");
}

Result<std::optional<PropertyDescriptor>> LiveObject::get_own_property(Vm& vm, Key key) {
  if (std::optional<PropertyDescriptor> live = live_property(vm, key)) return live;
  return Object::get_own_property(vm, key);
}

Result<bool> LiveObject::define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) {
  if (!descriptor.value.is_empty() && TRY(assign(vm, key, descriptor.value))) return true;
  return !key.is_index() && TRY(Object::define_own_property(vm, key, descriptor));
}

Result<bool> LiveObject::delete_property(Vm& vm, Key key) {
  return !live_property(vm, key) && TRY(Object::delete_property(vm, key));
}

Result<std::vector<Key>> LiveObject::own_keys(Vm& vm) {
  std::vector<Key> keys = live_keys(vm);
  for (Key key : stored_keys(vm)) keys.push_back(key);
  return keys;
}

}  // namespace tickorder::browser
