#pragma once

#include <fmt/core.h>

#include "model/js/operations.h"
#include "model/loop/host_support.h"
#include "model/loop/web/event_target.h"

/// What Web IDL gives every interface: its two objects, and the wording of its errors.
namespace tickorder::browser {

using loop::attribute;
using loop::exported;

struct Interface {
  js::Builtin constructor;
  js::Builtin prototype;
};

/// The constructor and prototype that an interface inherits from, if any.
struct Inherited {
  const js::Builtin* constructor = nullptr;
  const js::Builtin* prototype = nullptr;
};
constexpr Inherited extends(const Interface& parent) { return {&parent.constructor, &parent.prototype}; }
inline constexpr Inherited kFromEvent{&loop::kEvent, &loop::kEventPrototype};
inline constexpr Inherited kFromEventTarget{&loop::kEventTarget, &loop::kEventTargetPrototype};

/// The members of an interface, followed by those of its mixins.
template <size_t... Sizes>
constexpr auto joined(const std::array<js::Member, Sizes>&... lists) {
  std::array<js::Member, (Sizes + ...)> all{};
  auto end = all.begin();
  ((end = std::copy(lists.begin(), lists.end(), end)), ...);
  return all;
}

js::Result<js::Value> illegal_constructor(js::Vm& vm, const js::Call& call);
js::Object* make_prototype(js::Vm& vm, js::Object* inherits, const js::Builtin& constructor);

/// `constinit const Interface kText = interface<kText>("Text.prototype", ...)`.
template <const Interface& Self>
constexpr Interface interface(std::string_view prototype_path, Inherited inherited = {},
                              std::span<const js::Member> members = {}, js::NativeCode construct = illegal_constructor,
                              std::span<const js::Member> statics = {}) {
  return {{.path = prototype_path.substr(0, prototype_path.find('.')),
           .inherits = inherited.constructor,
           .members = statics,
           .code = construct,
           .prototype = &Self.prototype},
          {.path = prototype_path,
           .inherits = inherited.prototype,
           .members = members,
           .make = [](js::Vm& vm, js::Object* inherits) { return make_prototype(vm, inherits, Self.constructor); }}};
}

/// The name of the method or attribute that is being called.
inline std::string_view member_name(const js::Call& call) {
  return static_cast<js::NativeFunction*>(call.callee)->name();
}
/// "Failed to execute 'append' on 'Element': ", or its like for a constructor, and then `problem`.
std::string failure(const js::Call& call, std::string_view problem);
js::Thrown throw_dom_exception(js::Vm& vm, const js::Call& call, std::string_view name, std::string_view problem);
js::Thrown wrong_type(js::Vm& vm, const js::Call& call, size_t index, std::string_view type);
js::Result<> require_arguments(js::Vm& vm, const js::Call& call, size_t count);
/// The first argument, which must be a function.
js::Result<js::Value> callback_argument(js::Vm& vm, const js::Call& call);
/// The prototype for an object that `call` constructs.
js::Result<js::Object*> constructed_prototype(js::Vm& vm, const js::Call& call, const Interface& interface);
/// For a method of the window, which may also be called with no `this`.
js::Result<> require_window(js::Vm& vm, const js::Call& call);

template <class T>
js::Result<T*> receiver(js::Vm& vm, const js::Call& call) {
  if (T* self = js::as<T>(call.self)) return self;
  return vm.type_error("Illegal invocation");
}

/// An object with properties that are worked out when they are asked for, such as the items of a live list.
/// https://webidl.spec.whatwg.org/#es-legacy-platform-objects
class LiveObject : public js::Object {
 public:
  explicit LiveObject(js::Object* prototype) : Object(prototype, js::ObjectKind::Exotic) {}

  js::Result<std::optional<js::PropertyDescriptor>> get_own_property(js::Vm& vm, js::Key key) final;
  js::Result<bool> define_own_property(js::Vm& vm, js::Key key, const js::PropertyDescriptor& descriptor) final;
  js::Result<bool> delete_property(js::Vm& vm, js::Key key) override;
  js::Result<std::vector<js::Key>> own_keys(js::Vm& vm) final;
  bool traces_all_state() const override { return true; }

 protected:
  virtual std::optional<js::PropertyDescriptor> live_property(js::Vm& vm, js::Key key) = 0;
  virtual std::vector<js::Key> live_keys(js::Vm& /*vm*/) { return {}; }
  /// Gives false if an assignment to `key` has no special meaning.
  virtual js::Result<bool> assign(js::Vm& /*vm*/, js::Key /*key*/, js::Value /*value*/) { return false; }
};

inline js::Value or_null(js::Object* object) { return object ? js::Value(object) : js::Value::null(); }

}  // namespace tickorder::browser
