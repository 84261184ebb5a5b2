// https://tc39.es/ecma262/#sec-error-objects
#include "model/js/error.h"

#include "model/js/builtins/natives.h"
#include "model/js/iteration.h"
#include "model/js/proxy.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

/// `arguments` are the message and the options.
Result<Error*> make_error(Vm& vm, const Call& call, const Builtin& fallback, const Call& arguments) {
  Object* prototype = TRY(prototype_for(vm, call.new_target, fallback));
  Value message = arguments[0].is_undefined() ? Value() : TRY(to_text(vm, arguments[0]));
  auto* error = vm.make<Error>(vm, prototype, message);
  Value options = arguments[1];
  if (options.is_object() && TRY(options.as_object()->has_property(vm, "cause"_key)) &&
      vm.has(differences::kErrorCause)) {
    error->put(vm, "cause"_key, TRY(get(vm, options, "cause"_key)), kHidden);
  }
  return error;
}

template <const Builtin& Constructor>
Result<Value> construct(Vm& vm, const Call& call) {
  return TRY(make_error(vm, call, *Constructor.prototype, call));
}

Result<Value> construct_aggregate(Vm& vm, const Call& call) {
  Error* error = TRY(make_error(vm, call, *kAggregateError.prototype, {.arguments = call.from(1)}));
  error->put(vm, "errors"_key, vm.array(TRY(iterable_to_list(vm, call[0]))), kHidden);
  return error;
}

Result<Value> construct_suppressed(Vm& vm, const Call& call) {
  Value message = call[2];
  Error* error = TRY(make_error(vm, call, *kSuppressedError.prototype, {.arguments = {&message, 1}}));
  error->put(vm, "error"_key, call[0], kHidden);
  error->put(vm, "suppressed"_key, call[1], kHidden);
  return error;
}

Result<Value> capture_stack_trace(Vm& vm, const Call& call) {
  if (!call[0].is_object() || as<Proxy>(call[0])) return vm.type_error("invalid_argument");
  TRY(capture_stack(vm, call[0].as_object()));
  return Value();
}

Result<Value> is_error(Vm&, const Call& call) { return Value::boolean(as<Error>(call[0]) != nullptr); }

Result<Value> to_string(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return incompatible_receiver(vm, call);
  return error_text(vm, call.self.as_object());
}

/// Up to Node 12, the prototype of each subclass holds it too.
constinit const Builtin kToString = shared_function("Error.prototype.toString", 0, to_string, kPure);

constexpr Member kStatics[] = {
    constant("stackTraceLimit", 10, kPlain),
    method("captureStackTrace", 2, capture_stack_trace),
    method("isError", 1, is_error, kReads),
};

constexpr Member kMethods[] = {
    object("constructor", kError),
    text("name", "Error"),
    text("message", ""),
    object("toString", kToString),
};

/// The tables of one of Error's subclasses.
template <const Builtin& Constructor, Literal Path>
struct Subclass {
  static constexpr std::string_view kPrototypePath = Path.text;
  static constexpr auto kName = [] {
    Literal name = Path;
    name.text[kPrototypePath.find('.')] = '\0';
    return name;
  }();
  static constexpr Member kMembers[] = {object("constructor", Constructor), text("name", kName.text),
                                        text("message", ""), object("toString", kToString)};
  static constinit inline const Builtin kPrototype{
      .path = kPrototypePath, .inherits = &kErrorPrototype, .members = kMembers};

  static constexpr Builtin constructor(NativeCode code = construct<Constructor>, uint8_t length = 1) {
    return {.path = kName.text,
            .inherits = &kError,
            .code = code,
            .length = length,
            .traits = kReads,
            .prototype = &kPrototype};
  }
};

}  // namespace

constinit const Builtin kError{.path = "Error",
                               .members = kStatics,
                               .code = construct<kError>,
                               .length = 1,
                               .traits = kReads,
                               .prototype = &kErrorPrototype};
constinit const Builtin kErrorPrototype{.path = "Error.prototype", .members = kMethods};

constinit const Builtin kTypeError = Subclass<kTypeError, "TypeError.prototype">::constructor();
constinit const Builtin kRangeError = Subclass<kRangeError, "RangeError.prototype">::constructor();
constinit const Builtin kReferenceError = Subclass<kReferenceError, "ReferenceError.prototype">::constructor();
constinit const Builtin kSyntaxError = Subclass<kSyntaxError, "SyntaxError.prototype">::constructor();
constinit const Builtin kEvalError = Subclass<kEvalError, "EvalError.prototype">::constructor();
constinit const Builtin kUriError = Subclass<kUriError, "URIError.prototype">::constructor();
constinit const Builtin kAggregateError =
    Subclass<kAggregateError, "AggregateError.prototype">::constructor(construct_aggregate, 2);
constinit const Builtin kSuppressedError =
    Subclass<kSuppressedError, "SuppressedError.prototype">::constructor(construct_suppressed, 3);

}  // namespace tickorder::js
