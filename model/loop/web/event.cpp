#include "model/loop/web/event.h"

#include "model/loop/host_support.h"
#include "model/loop/time_api.h"
#include "model/loop/web/event_target.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {

using namespace js;

namespace {

template <bool WebEvent::*Field>
Result<Value> get_flag(Vm& vm, const Call& call) {
  return Value::boolean(TRY(self_as<WebEvent>(vm, call))->*Field);
}

template <Value WebEvent::*Field>
Result<Value> get_value(Vm& vm, const Call& call) {
  return TRY(self_as<WebEvent>(vm, call))->*Field;
}

template <EventTarget* WebEvent::*Field>
Result<Value> get_target(Vm& vm, const Call& call) {
  WebEvent* event = TRY(self_as<WebEvent>(vm, call));
  EventTarget* target = Field == &WebEvent::target && event->shown_target ? event->shown_target : event->*Field;
  return target ? target->as_value() : Value::null();
}

Result<Value> get_current_target(Vm& vm, const Call& call) {
  bool is_kept = !TRY(self_as<WebEvent>(vm, call))->current_target && vm.has(differences::kEventKeepsCurrentTarget);
  return is_kept ? get_target<&WebEvent::target>(vm, call) : get_target<&WebEvent::current_target>(vm, call);
}

Result<Value> get_type(Vm& vm, const Call& call) { return to_value(vm, TRY(self_as<WebEvent>(vm, call))->type); }

Result<Value> get_phase(Vm& vm, const Call& call) {
  return Value::integer(static_cast<int>(TRY(self_as<WebEvent>(vm, call))->phase));
}

Result<Value> composed_path(Vm& vm, const Call& call) {
  WebEvent* event = TRY(self_as<WebEvent>(vm, call));
  Array* path = vm.array();
  if (!event->current_target) return path;
  for (EventTarget* target : event->path) path->push(vm, target->as_value());
  return path;
}

Result<Value> prevent_default(Vm& vm, const Call& call) {
  WebEvent* event = TRY(self_as<WebEvent>(vm, call));
  bool is_ignored = event->is_in_passive_listener && vm.has(differences::kPassiveListenersCannotCancel);
  if (event->cancelable && !is_ignored) event->is_cancelled = true;
  return Value();
}

Result<Value> stop_propagation(Vm& vm, const Call& call) {
  TRY(self_as<WebEvent>(vm, call))->is_stopped = true;
  return Value();
}

Result<Value> stop_immediate_propagation(Vm& vm, const Call& call) {
  TRY(self_as<WebEvent>(vm, call))->is_stopped_at_once = true;
  return stop_propagation(vm, call);
}

Result<Value> construct_event(Vm& vm, const Call& call) { return TRY(WebEvent::construct(vm, call, kEventPrototype)); }

template <const Builtin& Prototype, Literal Name>
Result<Value> construct_with_payload(Vm& vm, const Call& call) {
  WebEvent* event = TRY(WebEvent::construct(vm, call, Prototype));
  Value payload = TRY(option(vm, call[1], operator""_key<Name>()));
  if (!payload.is_undefined()) event->payload = payload;
  return event;
}

constexpr Member kPhases[] = {
    constant("NONE", 0, kEnumerable),
    constant("CAPTURING_PHASE", 1, kEnumerable),
    constant("AT_TARGET", 2, kEnumerable),
    constant("BUBBLING_PHASE", 3, kEnumerable),
};

constexpr Member kEventMembers[] = {
    object("constructor", kEvent),
    attribute("type", get_type),
    attribute("target", get_target<&WebEvent::target>),
    attribute("currentTarget", get_current_target),
    attribute("eventPhase", get_phase),
    attribute("bubbles", get_flag<&WebEvent::bubbles>),
    attribute("cancelable", get_flag<&WebEvent::cancelable>),
    attribute("composed", get_flag<&WebEvent::composed>),
    attribute("defaultPrevented", get_flag<&WebEvent::is_cancelled>),
    attribute("timeStamp", get_value<&WebEvent::time_stamp>),
    exported("composedPath", 0, composed_path),
    exported("preventDefault", 0, prevent_default),
    exported("stopPropagation", 0, stop_propagation),
    exported("stopImmediatePropagation", 0, stop_immediate_propagation),
    to_string_tag("Event"),
};

constexpr Member kCustomEventMembers[] = {
    object("constructor", kCustomEvent),
    attribute("detail", get_value<&WebEvent::payload>),
    to_string_tag("CustomEvent"),
};
constinit const Builtin kCustomEventPrototype{
    .path = "CustomEvent.prototype", .inherits = &kEventPrototype, .members = kCustomEventMembers};

constexpr Member kMessageEventMembers[] = {
    object("constructor", kMessageEvent),
    attribute("data", get_value<&WebEvent::payload>),
};

}  // namespace

constinit const Builtin kEvent{
    .path = "Event", .members = kPhases, .code = construct_event, .length = 1, .prototype = &kEventPrototype};
constinit const Builtin kEventPrototype{.path = "Event.prototype", .members = kEventMembers};
constinit const Builtin kCustomEvent{.path = "CustomEvent",
                                     .inherits = &kEvent,
                                     .code = construct_with_payload<kCustomEventPrototype, "detail">,
                                     .length = 1,
                                     .prototype = &kCustomEventPrototype};
constinit const Builtin kMessageEvent{.path = "MessageEvent",
                                      .inherits = &kEvent,
                                      .code = construct_with_payload<kMessageEventPrototype, "data">,
                                      .length = 1,
                                      .prototype = &kMessageEventPrototype};
constinit const Builtin kMessageEventPrototype{
    .path = "MessageEvent.prototype", .inherits = &kEventPrototype, .members = kMessageEventMembers};

WebEvent::WebEvent(Vm& vm, Object* prototype, Key type)
    : Object(prototype), type(type), time_stamp(performance_now(vm)) {
  Value getter = vm.make<NativeFunction>(vm, "isTrusted", 0, get_flag<&WebEvent::is_trusted>, kPure);
  put_accessor(vm, "isTrusted"_key, getter, Value(), vm.has(differences::kEventsFollowTheDom) ? kEnumerable : kFrozen);
}

WebEvent* WebEvent::trusted(Vm& vm, const Builtin& prototype, Key type) {
  auto* event = vm.make<WebEvent>(vm, vm.builtin(prototype), type);
  event->is_trusted = true;
  return event;
}

Result<WebEvent*> WebEvent::construct(Vm& vm, const Call& call, const Builtin& prototype) {
  if (!call.new_target || call.size() == 0 || !(call[1].is_object() || call[1].is_nullish())) {
    vm.refuse("an event made without `new`, without a type, or with options that are not an object");
  }
  Key type = Key::from(TRY(to_string(vm, call[0])));
  auto* event = vm.make<WebEvent>(vm, TRY(prototype_for(vm, call.new_target, prototype)), type);
  event->bubbles = TRY(flag(vm, call[1], "bubbles"_key));
  event->cancelable = TRY(flag(vm, call[1], "cancelable"_key));
  event->composed = TRY(flag(vm, call[1], "composed"_key));
  return event;
}

Result<Value> WebEvent::printed_form(Vm& vm) {
  Object* fields = vm.object();
  fields->put(vm, "type"_key, to_value(vm, type));
  fields->put(vm, "defaultPrevented"_key, Value::boolean(is_cancelled));
  fields->put(vm, "cancelable"_key, Value::boolean(cancelable));
  fields->put(vm, "timeStamp"_key, time_stamp);
  return printed_with_fields(vm, this, fields);
}

void WebEvent::trace(Tracer& tracer) const {
  Object::trace(tracer);
  type.trace(tracer);
  tracer.visit(payload);
  tracer.visit(time_stamp);
  tracer.visit(target);
  tracer.visit(shown_target);
  tracer.visit(current_target);
  tracer.visit_all(path);
  tracer.visit_all(snapshot);
  tracer.scalar(static_cast<uint64_t>(phase));
  for (bool field : {bubbles, cancelable, composed, is_trusted, is_cancelled, is_stopped, is_stopped_at_once,
                     is_in_passive_listener}) {
    tracer.scalar(field ? 1 : 0);
  }
}

}  // namespace tickorder::loop
