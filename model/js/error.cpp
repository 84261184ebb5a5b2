#include "model/js/error.h"

#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/property_cache.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

/// Holds the stack, or before its first reading an internal null if it is to have frames and Value::empty() if not.
Key stack_key() {
  static const Key key = Symbol::intern(Symbol::Kind::Private, String::intern(u"#stack"));
  return key;
}

Value unread_stack(StackFrames frames) {
  if (frames == StackFrames::NoStack) return {};
  return frames == StackFrames::Some ? Value::internal(nullptr) : Value::empty();
}

StackFrames frames_now(Vm& vm) {
  static constinit ReadCache cache;
  const Value* limit = cache.find(vm, vm.builtin(kError), "stackTraceLimit"_key);
  if (!limit || !limit->is_number()) return StackFrames::NoStack;
  return limit->as_number() >= 1 ? StackFrames::Some : StackFrames::None;
}

Object* stack_holder(Vm& vm, Value self) {
  Object* holder = self.is_object() ? self.as_object() : nullptr;
  while (holder && !holder->find_own(vm, stack_key())) holder = holder->prototype();
  return holder;
}

Result<Value> get_stack(Vm& vm, const Call& call) {
  Object* holder = stack_holder(vm, call.self);
  if (!holder) return Value();
  Value stack = *holder->find_own(vm, stack_key()).slot;
  if (!stack.is_internal() && !stack.is_empty()) return stack;
  // Only the snippet can have stored one: the runtime's own is refused before it is read.
  if (vm.builtin(kError)->has_stored("prepareStackTrace"_key)) vm.refuse("Error.prepareStackTrace");
  bool has_frames = stack.is_internal();
  stack = TRY(error_text(vm, holder));
  if (has_frames) {
    stack = from_symbolic_text(vm, symbolic_text(vm, stack) + unknown_frames());
  }
  holder->put(vm, stack_key(), stack);
  return stack;
}

Result<Value> set_stack(Vm& vm, const Call& call) {
  if (Object* holder = stack_holder(vm, call.self)) holder->put(vm, stack_key(), call[0]);
  return Value();
}

constinit const Builtin kStackGetter{.code = get_stack, .traits = kPure};
constinit const Builtin kStackSetter{.code = set_stack, .length = 1, .traits = kTakesUnknowns};

void add_stack(Vm& vm, Object* object, StackFrames frames) {
  object->put(vm, stack_key(), unread_stack(frames));
  object->put_accessor(vm, "stack"_key, vm.builtin(kStackGetter), vm.builtin(kStackSetter));
}

}  // namespace

Error::Error(Vm& vm, Object* prototype, Value message)
    : Object(prototype, kKind), m_site(vm.current_site()), m_message(message), m_frames(frames_now(vm)) {
  defer_properties();
}

void Error::add_deferred_properties(Vm& vm) {
  add_stack(vm, this, m_frames);
  if (!m_message.is_undefined()) put(vm, "message"_key, std::exchange(m_message, Value()), kHidden);
}

void Error::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_message);
  tracer.scalar(static_cast<uint64_t>(m_frames));
  tracer.scalar(reinterpret_cast<uintptr_t>(m_site.source));
  tracer.scalar(m_site.span.begin);
}

bool Error::traces_all_state() const { return typeid(*this) == typeid(Error); }

Result<> capture_stack(Vm& vm, Object* object) {
  TRY(define_or_throw(vm, object, "stack"_key, PropertyDescriptor::data({}, kHidden)));
  add_stack(vm, object, frames_now(vm));
  return {};
}

bool is_stack_accessor(const PropertyDescriptor& descriptor) { return is_native(descriptor.getter, get_stack); }

Result<Value> error_text(Vm& vm, Object* error) {
  auto part = [&](Key key, Key fallback) -> Result<Value> {
    Value value = TRY(error->get(vm, key));
    return value.is_undefined() ? Value(fallback.as_string()) : to_text(vm, value);
  };
  Value name = TRY(part("name"_key, "Error"_key));
  Value message = TRY(part("message"_key, ""_key));
  if (!to_boolean(vm, name)) return message;
  if (!to_boolean(vm, message)) return name;
  return apply(vm, Operator::Add, TRY(apply(vm, Operator::Add, name, ": "_key.as_string())), message);
}

}  // namespace tickorder::js
