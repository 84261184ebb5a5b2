#include <fmt/core.h>

#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/messages.h"
#include "model/js/interpreter/slow_paths.h"

namespace tickorder::js::ops {
namespace {

/// to_key, with its usual cases in line.
[[gnu::always_inline]] inline Result<Key> key_of(Vm& vm, Value value) {
  if (value.is_int() && value.as_int() >= 0) return Key::index(value.as_int());
  return value.is_string() ? Key::from(value.as_string()) : to_key(vm, value);
}

Result<Value> read_named(Vm& vm, Frame& frame) {
  Value base = frame.b();
  NameCache& cache = frame.name();
  if (base.is_nullish()) return cannot_read(vm, base, to_value(vm, cache.key));
  // A pattern's key may be an index, as in `{"0": first}`.
  if (cache.key.is_index() || base.is_unknown()) return get(vm, base, cache.key);
  bool is_plain = base.is_object() && base.as_object()->kind() != ObjectKind::Arguments;
  if (!is_plain && cache.key == "length"_key) return get(vm, base, cache.key);
  if (base.is_object()) return cache.read.get(vm, base.as_object(), cache.key);
  return cache.read.get(vm, prototype_of_primitive(vm, base), cache.key, base);
}

Result<> check_assigned(Vm& vm, const Frame& frame, bool accepted, Value base, Key key) {
  return accepted || !frame.code().is_strict ? Result<>() : assignment_failed(vm, base, key);
}

Result<> write(Vm& vm, const Frame& frame, Value base, Key key, Value receiver) {
  Object* object = base.is_object() ? base.as_object() : TRY(to_object(vm, base));
  return check_assigned(vm, frame, TRY(object->set_for(vm, key, frame.a(), receiver)), receiver, key);
}

Thrown in_needs_object(Vm& vm, Value key, Value object) {
  return vm.type_error(
      fmt::format("Cannot use 'in' operator to search for '{}' in {}", describe(vm, key), describe(vm, object)));
}

/// The private member that the instruction names. `verb` and `preposition` word the error for an object without it.
Result<Property> find_private(Vm& vm, const Frame& frame, std::string_view verb, std::string_view preposition) {
  Symbol* name = frame.c().as_symbol();
  Property member = frame.b().is_object() ? frame.b().as_object()->find_own(vm, name) : Property();
  if (member) return member;
  if (frame.b().is_nullish()) return (verb == "read" ? cannot_read : cannot_set)(vm, frame.b(), name->description());
  const auto& brands = vm.interpreter().private_brands;
  if (auto brand = brands.find(name); brand != brands.end()) return vm.type_error("Receiver must be " + brand->second);
  return vm.type_error(fmt::format("Cannot {} private member {} {} an object whose class did not declare it", verb,
                                   name->description()->utf8(), preposition));
}

std::string private_spelling(const Frame& frame) { return frame.c().as_symbol()->description()->utf8(); }

}  // namespace

Result<> get_named(Vm& vm, Frame& frame) {
  frame.a() = TRY(read_named(vm, frame));
  return {};
}

Result<> get_method(Vm& vm, Frame& frame) {
  Value method = TRY(read_named(vm, frame));
  (&frame.a())[1] = frame.b();
  frame.a() = method;
  return {};
}

Result<> set_named(Vm& vm, Frame& frame) {
  Value base = frame.b();
  NameCache& cache = frame.name();
  if (base.is_nullish()) return cannot_set(vm, base, to_value(vm, cache.key));
  if (!base.is_object()) return write(vm, frame, base, cache.key, base);
  if (frame.flag() && frame.code().is_strict && !TRY(base.as_object()->has_property(vm, cache.key))) {
    return not_defined(vm, cache.key.utf8());
  }
  return check_assigned(vm, frame, TRY(cache.write.set(vm, base.as_object(), cache.key, frame.a())), base, cache.key);
}

Result<> get_keyed(Vm& vm, Frame& frame) {
  if (frame.b().is_nullish()) return cannot_read(vm, frame.b(), frame.c());
  frame.a() = TRY(get(vm, frame.b(), TRY(key_of(vm, frame.c()))));
  return {};
}

Result<> set_keyed(Vm& vm, Frame& frame) {
  if (frame.b().is_nullish()) return cannot_set(vm, frame.b(), frame.c());
  Key key = TRY(key_of(vm, frame.c()));
  auto* array = key.is_index() ? as<Array>(frame.b()) : nullptr;
  if (!array || key.as_index() > array->length() || !array->is_dense(vm))
    return write(vm, frame, frame.b(), key, frame.b());
  if (key.as_index() == array->length()) {
    array->push(vm, frame.a());
  } else {
    array->elements()[key.as_index()] = frame.a();
  }
  return {};
}

Result<> delete_keyed(Vm& vm, Frame& frame) {
  Object* object = TRY(to_object(vm, frame.b()));
  Key key = TRY(to_key(vm, frame.c()));
  if (frame.code().is_strict) TRY(delete_or_throw(vm, object, key));
  frame.a() = Value::boolean(frame.code().is_strict || TRY(object->delete_property(vm, key)));
  return {};
}

Result<> has_in(Vm& vm, Frame& frame) {
  if (!frame.c().is_object()) return in_needs_object(vm, frame.b(), frame.c());
  frame.a() = Value::boolean(TRY(frame.c().as_object()->has_property(vm, TRY(key_of(vm, frame.b())))));
  return {};
}

Result<> get_private(Vm& vm, Frame& frame) {
  Value value = *TRY(find_private(vm, frame, "read", "from")).slot;
  if (value.is_internal()) {
    if (Accessor::in(value)->getter.is_undefined()) {
      return vm.type_error(fmt::format("'{}' was defined without a getter", private_spelling(frame)));
    }
    value = TRY(Accessor::in(value)->get(vm, frame.b()));
  }
  frame.a() = value;
  return {};
}

Result<> set_private(Vm& vm, Frame& frame) {
  Property member = TRY(find_private(vm, frame, "write", "to"));
  if (member.slot->is_internal()) {
    Value setter = Accessor::in(*member.slot)->setter;
    if (setter.is_undefined()) {
      return vm.type_error(fmt::format("'{}' was defined without a setter", private_spelling(frame)));
    }
    TRY(vm.call(setter, frame.b(), {frame.a()}));
  } else if (member.attributes & kWritable) {
    *member.slot = frame.a();
  } else {
    return vm.type_error(fmt::format("Private method '{}' is not writable", private_spelling(frame)));
  }
  return {};
}

Result<> has_private(Vm& vm, Frame& frame) {
  Symbol* name = frame.c().as_symbol();
  if (!frame.b().is_object()) return in_needs_object(vm, name->description(), frame.b());
  frame.a() = Value::boolean(static_cast<bool>(frame.b().as_object()->find_own(vm, name)));
  return {};
}

Result<> get_prototype(Vm& vm, Frame& frame) {
  Object* prototype = TRY(frame.b().as_object()->get_prototype_of(vm));
  frame.a() = prototype ? prototype : Value::null();
  return {};
}

Result<> get_super(Vm& vm, Frame& frame) {
  if (frame.b().is_null()) return cannot_read(vm, frame.b(), frame.c());
  frame.a() = TRY(frame.b().as_object()->get_for(vm, TRY(to_key(vm, frame.c())), (&frame.b())[1]));
  return {};
}

Result<> set_super(Vm& vm, Frame& frame) {
  if (frame.b().is_null()) return cannot_set(vm, frame.b(), frame.c());
  return write(vm, frame, frame.b(), TRY(to_key(vm, frame.c())), (&frame.b())[1]);
}

Result<> check_destructurable(Vm& vm, Frame& frame) {
  return frame.a().is_nullish() ? not_destructurable(vm, frame) : Result<>();
}

}  // namespace tickorder::js::ops
