#include "model/node/modules/errors.h"

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/js/error.h"
#include "model/loop/console/inspect.h"
#include "model/loop/host_support.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

Object* make_error(Vm& vm, Object* prototype, std::string_view message) {
  return vm.make<Error>(vm, prototype, from_symbolic_text(vm, message));
}

Result<Value> coded_error_to_string(Vm& vm, const Call& call) {
  auto field = [&](Key key) -> Result<std::string> { return loop::text_with_holes(vm, TRY(get(vm, call.self, key))); };
  std::string name = TRY(field("name"_key));
  std::string code = TRY(field("code"_key));
  return from_symbolic_text(vm, fmt::format("{} [{}]: {}", name, code, TRY(field("message"_key))));
}

Result<std::string> inspect_flat(Vm& vm, Value value) { return loop::inspect(vm, value, {.depth = -1}); }

/// A long value is cut to this much and "...".
constexpr size_t kShownLength = 25;
constexpr size_t kLongestWhole = 28;

Result<std::string> describe_primitive(Vm& vm, Value value) {
  if (value.is_unknown()) return loop::line_hole("value");
  if (value.is_string() && !vm.has(differences::kReceivedValueIsCutWithItsQuote)) {
    std::u16string text(value.as_string()->view());
    if (text.size() > kLongestWhole) text = text.substr(0, kShownLength) + u"...";
    if (text.find(u'\'') == std::u16string::npos) return "'" + to_utf8(text) + "'";
    return inspect_flat(vm, vm.string(text));
  }
  std::u16string text = to_utf16(TRY(inspect_flat(vm, value)));
  bool is_cut = value.is_string() && text.size() > kLongestWhole;
  return is_cut ? to_utf8(text.substr(0, kShownLength)) + "..." : to_utf8(text);
}

/// What follows "Received".
Result<std::string> describe_received(Vm& vm, Value value) {
  if (vm.has(differences::kErrorCodeIsInTheName)) return fmt::format("type {}", type_of(value));
  if (value.is_nullish()) return std::string(value.is_null() ? "null" : "undefined");
  if (!value.is_object()) return fmt::format("type {} ({})", type_of(value), TRY(describe_primitive(vm, value)));
  if (is_callable(value)) return "function " + TRY(loop::text_with_holes(vm, TRY(get(vm, value, "name"_key))));
  Value name = TRY(loop::option(vm, TRY(get(vm, value, "constructor"_key)), "name"_key));
  if (name.is_string()) return "an instance of " + name.as_string()->utf8();
  return inspect_flat(vm, value);
}

bool is_property(std::string_view name) { return name.find('.') != std::string_view::npos; }

/// Node 10 names the same types in other words.
std::string expectation(Vm& vm, std::string_view expected) {
  bool is_alike = expected == "of type string" || expected == "of type number" || expected == "of type boolean";
  if (is_alike || !vm.has(differences::kErrorCodeIsInTheName)) return std::string(expected);
  return expected == "of type function" ? "of type Function" : loop::line_hole("expected type");
}

Result<Value> construct_abort_error(Vm& vm, const Call&) { vm.refuse("calling Node's own AbortError"); }

extern const Builtin kAbortErrorPrototype;
constinit const Builtin kAbortError{
    .path = "AbortError", .inherits = &kError, .code = construct_abort_error, .prototype = &kAbortErrorPrototype};
constexpr Member kAbortErrorMembers[] = {object("constructor", kAbortError)};
constinit const Builtin kAbortErrorPrototype{
    .path = "AbortError.prototype", .inherits = &kErrorPrototype, .members = kAbortErrorMembers};

}  // namespace

void rename_in_stack(Vm& vm, Object* error, std::string_view name) {
  Value stack = error->get(vm, "stack"_key).value();
  std::string text = symbolic_text(vm, stack);
  error->put(vm, "stack"_key, from_symbolic_text(vm, text.replace(0, text.find(':'), name)), kHidden);
}

Object* coded_error(Vm& vm, const Builtin& constructor, std::string_view code, std::string_view message) {
  Object* error = make_error(vm, vm.builtin(*constructor.prototype), message);
  std::string name = fmt::format("{} [{}]", constructor.path, code);
  rename_in_stack(vm, error, name);
  if (vm.has(differences::kErrorCodeIsInTheName)) {
    error->put(vm, "name"_key, vm.string(name), kHidden);
    error->put(vm, "code"_key, vm.string(code), kHidden);
  } else {
    error->put(vm, "toString"_key, vm.make<NativeFunction>(vm, "toString", 0, coded_error_to_string, kPure), kHidden);
    error->put(vm, "code"_key, vm.string(code));
  }
  return error;
}

Thrown invalid_argument_type(Vm& vm, std::string_view name, std::string_view expected, Value actual) {
  std::string subject = name.ends_with(" argument")
                            ? std::string(name)
                            : fmt::format("\"{}\" {}", name, is_property(name) ? "property" : "argument");
  std::string message = fmt::format("The {} must be {}. Received {}", subject, expectation(vm, expected),
                                    TRY(describe_received(vm, actual)));
  return vm.raise(coded_error(vm, kTypeError, "ERR_INVALID_ARG_TYPE", message));
}

Thrown invalid_argument_value(Vm& vm, std::string_view name, Value actual, std::string_view reason) {
  std::string message = fmt::format("The {} '{}' {}. Received {}", is_property(name) ? "property" : "argument", name,
                                    reason, TRY(loop::inspect(vm, actual)));
  return vm.raise(coded_error(vm, kTypeError, "ERR_INVALID_ARG_VALUE", message));
}

Thrown out_of_range(Vm& vm, std::string_view name, std::string_view range, Value actual) {
  // Node groups the digits of an integer beyond 2^32.
  bool is_grouped = actual.is_number() && std::isfinite(actual.as_number()) && std::abs(actual.as_number()) > 0x1p32;
  std::string received = is_grouped ? loop::line_hole("number") : TRY(loop::inspect(vm, actual));
  std::string message =
      fmt::format("The value of \"{}\" is out of range. It must be {}. Received {}", name, range, received);
  return vm.raise(coded_error(vm, kRangeError, "ERR_OUT_OF_RANGE", message));
}

Result<> validate_callback(Vm& vm, Value value, std::string_view name) {
  if (is_callable(value) || !vm.has(differences::kBadCallbackHasItsOwnCode)) return validate_function(vm, value, name);
  std::string message = "Callback must be a function";
  if (!vm.has(differences::kErrorCodeIsInTheName)) message += ". Received " + TRY(loop::inspect(vm, value));
  return vm.raise(coded_error(vm, kTypeError, "ERR_INVALID_CALLBACK", message));
}

Result<> validate_function(Vm& vm, Value value, std::string_view name) {
  if (!is_callable(value)) return invalid_argument_type(vm, name, "of type function", value);
  return {};
}

Result<> validate_string(Vm& vm, Value value, std::string_view name) {
  if (!loop::is_text(value)) return invalid_argument_type(vm, name, "of type string", value);
  return {};
}

Result<> validate_boolean(Vm& vm, Value value, std::string_view name) {
  if (!value.is_boolean()) return invalid_argument_type(vm, name, "of type boolean", value);
  return {};
}

Result<Object*> validate_object(Vm& vm, Value value, std::string_view name) {
  if (value.is_object() && !is_callable(value) && !as<Array>(value)) return value.as_object();
  return invalid_argument_type(vm, name, "of type object", value);
}

Result<int64_t> validate_integer(Vm& vm, Value value, std::string_view name, int64_t least, int64_t most) {
  if (value.is_unknown()) value = concretize(vm, value, name);
  if (!value.is_number()) return invalid_argument_type(vm, name, "of type number", value);
  double number = value.as_number();
  if (!std::isfinite(number) || std::trunc(number) != number) return out_of_range(vm, name, "an integer", value);
  if (number < static_cast<double>(least) || number > static_cast<double>(most)) {
    return out_of_range(vm, name, fmt::format(">= {} && <= {}", least, most), value);
  }
  return static_cast<int64_t>(number);
}

Object* abort_error(Vm& vm, Value cause) {
  Object* error = make_error(vm, vm.builtin(kAbortErrorPrototype), "The operation was aborted");
  rename_in_stack(vm, error, "AbortError");
  if (!cause.is_undefined()) error->put(vm, "cause"_key, cause, kHidden);
  error->put(vm, "code"_key, vm.string("ABORT_ERR"));
  error->put(vm, "name"_key, vm.string("AbortError"));
  return error;
}

Object* system_error(Vm& vm, const Errno& failure, std::string_view syscall, bool has_frames, Value path,
                     Value destination) {
  std::string message = fmt::format("{}: {}, {}", failure.code, failure.description, syscall);
  if (!path.is_undefined()) message += fmt::format(" '{}'", symbolic_text(vm, path));
  if (!destination.is_undefined()) message += fmt::format(" -> '{}'", symbolic_text(vm, destination));
  Object* error = make_error(vm, vm.builtin(kErrorPrototype), message);
  if (!has_frames) error->put(vm, "stack"_key, from_symbolic_text(vm, "Error: " + message), kHidden);
  error->put(vm, "errno"_key, Value::integer(failure.number));
  if (has_frames && vm.has(differences::kSyncErrorsListSyscallFirst)) error->put(vm, "syscall"_key, Value());
  error->put(vm, "code"_key, vm.string(failure.code));
  error->put(vm, "syscall"_key, vm.string(syscall));
  if (!path.is_undefined()) error->put(vm, "path"_key, path);
  if (!destination.is_undefined()) error->put(vm, "dest"_key, destination);
  return error;
}

}  // namespace tickorder::node
