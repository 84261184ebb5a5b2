#include <fmt/core.h>

#include <algorithm>

#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/messages.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js::ops {
namespace {

using Element = ClassElements::Element;

Closure& closure_in(Value value) { return *static_cast<Closure*>(value.as_object()); }

bool is_private(Key key) { return key.is_symbol() && key.as_symbol()->is_private(); }

/// https://tc39.es/ecma262/#sec-setfunctionname
void set_function_name(Vm& vm, Object* function, Key key, uint8_t definition) {
  // A class may have a static member of this name.
  Value current = *function->find_own(vm, "name"_key).slot;
  if (!current.is_string() || current.as_string()->view() != closure_in(function).code().name_prefix) return;
  std::u16string name = definition & analyzer::kGetter ? u"get " : definition & analyzer::kSetter ? u"set " : u"";
  if (!key.is_symbol()) {
    name += to_value(vm, key).as_string()->view();
  } else if (const String* description = key.as_symbol()->description()) {
    name.append(u"[").append(description->view()).append(u"]");
  }
  function->put(vm, "name"_key, vm.string(name), kConfigurable);
}

Result<Object*> inherited_prototype(Vm& vm, Value parent) {
  if (parent.is_null()) return static_cast<Object*>(nullptr);
  if (!is_constructor(parent)) {
    return vm.type_error(fmt::format("Class extends value {} is not a constructor or null", describe(vm, parent)));
  }
  Value prototype = TRY(parent.as_object()->get(vm, "prototype"_key));
  if (prototype.is_null() || prototype.is_object()) return prototype.is_null() ? nullptr : prototype.as_object();
  return vm.type_error("Class extends value does not have valid prototype property " + describe(vm, prototype));
}

Result<> add_private_methods(Vm& vm, Object* target, const std::vector<Element>& methods, uint8_t placement) {
  bool is_first = true;
  for (const Element& method : methods) {
    if ((method.definition & analyzer::kStatic) != placement) continue;
    if (std::exchange(is_first, false) && target->find_own(vm, method.key)) {
      return vm.type_error("Cannot initialize private methods twice on the same object");
    }
    if (method.definition & analyzer::kMethod) {
      target->put(vm, method.key, method.function, kFrozen);
    } else if (method.definition & analyzer::kGetter) {
      target->put_accessor(vm, method.key, method.function, Value::empty());
    } else {
      target->put_accessor(vm, method.key, Value::empty(), method.function);
    }
  }
  return {};
}

Result<> add_field(Vm& vm, Object* target, Element& field) {
  Value value = field.function.is_undefined() ? Value() : TRY(vm.call(field.function, target));
  if (field.key == Key()) return {};
  if (field.definition & analyzer::kNamesValue) set_function_name(vm, value.as_object(), field.key, 0);
  if (field.key.is_index()) return create_data_property(vm, target, field.key, value);
  if (!is_private(field.key)) return field.cache.define(vm, target, field.key, value);
  if (target->find_own(vm, field.key)) {
    return vm.type_error(
        fmt::format("Cannot initialize {} twice on the same object", field.key.as_symbol()->description()->utf8()));
  }
  target->put(vm, field.key, value, kWritable);
  return {};
}

}  // namespace

Result<> set_home_object(Vm&, Frame& frame) {
  closure_in(frame.a()).home_object = frame.b().as_object();
  return {};
}

Result<> get_home_object(Vm&, Frame& frame) {
  frame.a() = frame.closure().home_object;
  return {};
}

Result<> name_function(Vm& vm, Frame& frame) {
  set_function_name(vm, frame.a().as_object(), TRY(to_key(vm, frame.b())), frame.flag());
  return {};
}

Result<> new_private_name(Vm& vm, Frame& frame) {
  frame.a() = vm.private_name(String::intern(frame.literal().text));
  return {};
}

Result<> new_class(Vm& vm, Frame& frame) {
  Object* constructor = frame.a().as_object();
  Object* inherited = vm.builtin(kObjectPrototype);
  if (frame.pc->b != analyzer::kNoRegister) {
    inherited = TRY(inherited_prototype(vm, frame.b()));
    if (frame.b().is_object()) TRY(constructor->set_prototype_of(vm, frame.b().as_object()));
  }
  Object* prototype = vm.object(inherited);
  prototype->put(vm, "constructor"_key, constructor, kHidden);
  constructor->put(vm, "prototype"_key, prototype, kFrozen);
  (&frame.a())[1] = prototype;
  return {};
}

Result<> add_class_element(Vm& vm, Frame& frame) {
  Closure& constructor = closure_in(frame.b());
  if (!constructor.elements) constructor.elements = vm.make<ClassElements>();
  Element element{frame.c().is_undefined() ? Key() : TRY(to_key(vm, frame.c())), frame.a(), frame.flag()};
  if (!(frame.flag() & (analyzer::kMethod | analyzer::kGetter | analyzer::kSetter))) {
    constructor.elements->fields.push_back(element);
    return {};
  }
  constructor.elements->methods.push_back(element);
  std::u16string_view name = constructor.code().name;
  vm.interpreter().private_brands[element.key.as_symbol()] =
      fmt::format("{}class {}", frame.flag() & analyzer::kStatic ? "" : "an instance of ",
                  name.empty() ? "anonymous" : to_utf8(name));
  return {};
}

Result<> initialize_elements(Vm& vm, Frame& frame) {
  ClassElements* elements = closure_in(frame.b()).elements;
  if (!elements) return {};
  Object* target = frame.a().as_object();
  uint8_t placement = frame.flag() ? analyzer::kStatic : 0;
  TRY(add_private_methods(vm, target, elements->methods, placement));
  for (Element& field : elements->fields) {
    if ((field.definition & analyzer::kStatic) == placement) TRY(add_field(vm, target, field));
  }
  return {};
}

Result<> check_unbound(Vm& vm, Frame& frame) {
  return frame.a().is_empty() ? Result<>() : vm.raise(kReferenceError, "Super constructor may only be called once");
}

Result<> derived_result(Vm& vm, Frame& frame) {
  if (frame.a().is_object()) return {};
  if (!frame.a().is_undefined()) return vm.type_error("Derived constructors may only return object or undefined");
  if (frame.b().is_empty()) return this_not_initialized(vm);
  frame.a() = frame.b();
  return {};
}

}  // namespace tickorder::js::ops
