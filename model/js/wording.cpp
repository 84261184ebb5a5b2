// How V8 names values in its error messages, and the TypeErrors that many operations share.
#include <fmt/core.h>

#include "model/js/bigint.h"
#include "model/js/builtin_table.h"
#include "model/js/builtins/object_builtins.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/proxy.h"
#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

std::string text_or_nothing(Vm& vm, Value value) {
  return value.is_string() || value.is_unknown() ? describe(vm, value) : "";
}

/// A long source is cut in the middle.
std::string describe_function(Object* function) {
  constexpr size_t kLongest = 128, kHead = 111, kTail = 2;
  std::u16string source = to_utf16(function_source(function));
  if (source.size() <= kLongest) return to_utf8(source);
  return to_utf8(source.substr(0, kHead)) + "...<omitted>..." + to_utf8(source.substr(source.size() - kTail));
}

std::string describe_object(Vm& vm, Object* object) {
  if (as<Proxy>(object) && vm.has(differences::kOldErrorMessages)) return "[object Object]";
  for (Proxy* proxy; (proxy = as<Proxy>(object));) {
    if (!(object = proxy->target())) return "null";
  }
  if (object->is_callable()) return describe_function(object);
  // Node gives the global object a constructor of its own, which is called Object too.
  if (object == vm.global() && object->prototype() == vm.builtin(kObjectPrototype)) return "#<Object>";
  Value to_string = peek(vm, object, "toString"_key);
  if (object->kind() == ObjectKind::Error || to_string == peek(vm, vm.builtin(kErrorPrototype), "toString"_key)) {
    std::string name = text_or_nothing(vm, peek(vm, object, "name"_key));
    std::string message = text_or_nothing(vm, peek(vm, object, "message"_key));
    return name + (name.empty() || message.empty() ? "" : ": ") + message;
  }
  Value constructor = peek(vm, object, "constructor"_key);
  if (is_native(to_string, object_to_string) && is_callable(constructor)) {
    std::string name = facts_of(constructor.as_object()).name;
    if (!name.empty()) return "#<" + name + ">";
  }
  Value tag = peek(vm, object, "@@toStringTag"_key);
  return fmt::format("[object {}]", tag.is_string() ? tag.as_string()->utf8() : std::string(builtin_tag(object)));
}

Thrown read_only(Vm& vm, Value base, Key key) {
  return vm.type_error(fmt::format("Cannot assign to read only property '{}' of {} '{}'", key.utf8(), type_of(base),
                                   describe(vm, base)));
}

}  // namespace

std::string describe(Vm& vm, Value value) {
  if (value.is_object()) return describe_object(vm, value.as_object());
  if (value.is_symbol()) return Key(value.as_symbol()).utf8();
  return symbolic_text(vm, to_text(vm, value).value());
}

std::string describe_with_type(Vm& vm, Value value) {
  std::string type(type_of(value));
  if (type == "string") return fmt::format("string \"{}\"", describe(vm, value));
  return value.is_null() || type == "number" || type == "boolean" ? type + " " + describe(vm, value) : type;
}

Thrown not_a_function(Vm& vm, Value value) {
  bool shows_type = !value.is_undefined() && vm.has(differences::kErrorsNameTypes);
  return vm.type_error((shows_type ? describe_with_type(vm, value) : describe(vm, value)) + " is not a function");
}

Thrown not_iterable(Vm& vm, Value value) {
  if (!vm.has(differences::kOldestErrorMessages)) {
    return vm.type_error(describe_with_type(vm, value) +
                         " is not iterable (cannot read property Symbol(Symbol.iterator))");
  }
  if (!value.is_nullish()) return vm.type_error(describe(vm, value) + " is not iterable");
  return vm.type_error(fmt::format("Cannot read property 'Symbol(Symbol.iterator)' of {}", describe(vm, value)));
}

Thrown cannot_read(Vm& vm, Value base, Value key) {
  if (key == Value("@@iterator"_key.as_symbol())) return not_iterable(vm, base);
  if (vm.has(differences::kOldErrorMessages)) {
    return vm.type_error(fmt::format("Cannot read property '{}' of {}", describe(vm, key), describe(vm, base)));
  }
  return vm.type_error(
      fmt::format("Cannot read properties of {} (reading '{}')", describe(vm, base), describe(vm, key)));
}

Thrown trap_failed(Vm& vm, std::string_view trap, Key key) {
  return vm.type_error(fmt::format("'{}' on proxy: trap returned falsish for property '{}'", trap, key.utf8()));
}

Thrown assignment_failed(Vm& vm, Value base, Key key) {
  Object* object = TRY(to_object(vm, base));
  for (Object* holder = object; holder; holder = holder->prototype()) {
    if (holder->kind() == ObjectKind::Proxy) return trap_failed(vm, "set", key);
    std::optional<PropertyDescriptor> found = TRY(holder->get_own_property(vm, key));
    if (!found) continue;
    if (found->is_accessor()) {
      return vm.type_error(
          fmt::format("Cannot set property {} of {} which has only a getter", key.utf8(), describe(vm, base)));
    }
    if (found->writable == false) return read_only(vm, base, key);
    break;
  }
  if (!base.is_object()) {
    return vm.type_error(
        fmt::format("Cannot create property '{}' on {} '{}'", key.utf8(), type_of(base), describe(vm, base)));
  }
  if (auto* array = as<Array>(base); array && key == "length"_key) {
    return vm.type_error(fmt::format("Cannot delete property '{}' of {}", array->length() - 1, describe(vm, base)));
  }
  if (as<Array>(base) && TRY(object->is_extensible(vm))) return read_only(vm, base, "length"_key);
  return vm.type_error(fmt::format("Cannot add property {}, object is not extensible", key.utf8()));
}

Thrown definition_failed(Vm& vm, Object* object, Key key) {
  if (object->kind() == ObjectKind::Proxy) return trap_failed(vm, "defineProperty", key);
  if (TRY(has_own_property(vm, object, key))) return vm.type_error("Cannot redefine property: " + key.utf8());
  return vm.type_error(fmt::format("Cannot define property {}, object is not extensible", key.utf8()));
}

Result<> require_new(Vm& vm, const Call& call) {
  if (call.new_target) return {};
  return vm.type_error(fmt::format("Constructor {} requires 'new'", facts_of(call.callee).name));
}

std::string qualified_name(const Call& call) {
  const auto* method = static_cast<const NativeFunction*>(call.callee);
  // A method that several properties share is a built-in object in its own right.
  if (method->table() && method->table()->path().find(".prototype.") != std::string_view::npos) {
    return std::string(method->table()->path());
  }
  if (!method->home()) return method->full_name();
  std::string_view owner = method->home()->path;
  owner.remove_prefix(owner.find(':') + 1);
  if (method->name().starts_with(Key::kWellKnownPrefix)) return std::string(owner) + method->full_name();
  return fmt::format("{}{}.{}", method->role() == NativeFunction::Role::Getter ? "get " : "", owner, method->name());
}

Thrown incompatible_receiver(Vm& vm, const Call& call) {
  return vm.type_error(
      fmt::format("Method {} called on incompatible receiver {}", qualified_name(call), describe(vm, call.self)));
}

Result<Object*> require_object(Vm& vm, const Call& call, Value value) {
  if (is_object(vm, value)) return value.as_object();
  return vm.type_error(qualified_name(call) + " called on non-object");
}

}  // namespace tickorder::js
