#include "model/loop/web/dom_exception.h"

#include "model/js/builtins/structured_clone.h"
#include "model/js/error.h"
#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {

using namespace js;

namespace {

/// The names that have a legacy code, each at that code less one.
constexpr std::string_view kLegacyNames[] = {"IndexSizeError",
                                             "",
                                             "HierarchyRequestError",
                                             "WrongDocumentError",
                                             "InvalidCharacterError",
                                             "",
                                             "NoModificationAllowedError",
                                             "NotFoundError",
                                             "NotSupportedError",
                                             "InUseAttributeError",
                                             "InvalidStateError",
                                             "SyntaxError",
                                             "InvalidModificationError",
                                             "NamespaceError",
                                             "InvalidAccessError",
                                             "",
                                             "TypeMismatchError",
                                             "SecurityError",
                                             "NetworkError",
                                             "AbortError",
                                             "URLMismatchError",
                                             "QuotaExceededError",
                                             "TimeoutError",
                                             "InvalidNodeTypeError",
                                             "DataCloneError"};

/// Its name and message are not properties of its own.
class DomException final : public Error {
 public:
  DomException(Vm& vm, Object* prototype, std::string name, Value message)
      : Error(vm, prototype, Value()), m_name(std::move(name)), m_message(message) {}

  static Result<DomException*> self(Vm& vm, const Call& call) {
    auto* self = dynamic_cast<DomException*>(as<Error>(call.self));
    if (!self) vm.refuse("a property of DOMException read from something else");
    return self;
  }
  static Result<Value> name(Vm& vm, const Call& call) { return vm.string(TRY(self(vm, call))->m_name); }
  static Result<Value> message(Vm& vm, const Call& call) { return TRY(self(vm, call))->m_message; }
  static Result<Value> code(Vm& vm, const Call& call) {
    const std::string& name = TRY(self(vm, call))->m_name;
    const auto* found = std::find(std::begin(kLegacyNames), std::end(kLegacyNames), name);
    bool has_code = !name.empty() && found != std::end(kLegacyNames);
    return Value::integer(has_code ? static_cast<int>(found - std::begin(kLegacyNames)) + 1 : 0);
  }

  void trace(Tracer& tracer) const override {
    Error::trace(tracer);
    tracer.scalar(std::hash<std::string>()(m_name));
    tracer.visit(m_message);
  }
  bool traces_all_state() const override { return true; }

 private:
  std::string m_name;
  Value m_message;
};

Object* make(Vm& vm, Object* prototype, std::string_view name, std::string_view message) {
  auto* error = vm.make<DomException>(vm, prototype, std::string(name), from_symbolic_text(vm, message));
  std::string heading = message.empty() ? std::string(name) : std::string(name) + ": " + std::string(message);
  error->put(vm, "stack"_key, from_symbolic_text(vm, heading + unknown_frames()), kHidden);
  return error;
}

extern const Builtin kPrototype;

Result<Value> construct(Vm& vm, const Call& call) {
  if (!call.new_target || call[1].is_object()) vm.refuse("DOMException called without `new`, or with options");
  std::string message = call[0].is_undefined() ? "" : TRY(text_with_holes(vm, call[0]));
  std::string name = call[1].is_undefined() ? "Error" : TRY(to_utf8(vm, call[1]));
  return make(vm, TRY(prototype_for(vm, call.new_target, kPrototype)), name, message);
}

constexpr Member kMembers[] = {
    object("constructor", kDomException),
    attribute("name", DomException::name),
    attribute("message", DomException::message),
    attribute("code", DomException::code),
    to_string_tag("DOMException"),
};
constinit const Builtin kPrototype{.path = "DOMException.prototype", .inherits = &kErrorPrototype, .members = kMembers};

}  // namespace

constinit const Builtin kDomException{
    .path = "DOMException", .code = construct, .traits = kHarmless, .prototype = &kPrototype};

Object* dom_exception(Vm& vm, std::string_view name, std::string_view message) {
  return make(vm, vm.builtin(kPrototype), name, message);
}

Result<Value> clone_value(Vm& vm, Value value) {
  return structured_clone(vm, value, [](Vm& vm, std::string_view message) -> Value {
    bool has_prefix = vm.has(differences::kWebErrorsAreChromiums);
    return dom_exception(vm, "DataCloneError",
                         (has_prefix ? line_hole("the call that failed") : "") + std::string(message));
  });
}

}  // namespace tickorder::loop
