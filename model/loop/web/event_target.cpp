#include "model/loop/web/event_target.h"

#include <fmt/core.h>

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/abort.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {

using namespace js;

namespace {

constexpr Origin kAddEventListener{JobKind::Listener, "addEventListener", "listeners-run-inside-emit"};
constexpr Origin kCapturing{JobKind::Listener, "addEventListener", "capture-then-bubble"};
constexpr Origin kHandler{JobKind::Listener, "event handler", "listeners-run-inside-emit"};

/// Null in Node.
EventHost* event_host(Vm& vm) { return dynamic_cast<EventHost*>(&Run::of(vm)); }

Result<> run_callback(Vm& vm, Value callback, Value target, Value argument) {
  Value function = is_callable(callback) ? callback : TRY(get(vm, callback, "handleEvent"_key));
  if (!is_callable(function)) vm.refuse("a listener that is an object with no handleEvent");
  Value result = TRY(vm.call(function, function == callback ? target : callback, {argument}));
  if (result.is_nullish() || vm.has(differences::kEventsFollowTheDom)) return {};
  return catch_rejection(vm, result, vm.function("", 1, [](Vm& vm, const Call& call) -> Result<Value> {
    Run::of(vm).report_exception(call[0]);
    return Value();
  }));
}

}  // namespace

/// One that is removed keeps its `next`, so that a dispatch can go on from it.
struct EventTarget::Listener final : Cell {
  Listener(Value callback, ListenerOptions options) : callback(callback), options(options) {}

  void trace(Tracer& tracer) const override {
    tracer.visit(callback);
    tracer.visit(next);
    for (bool field : {options.capture, options.once, options.passive, options.is_internal, options.takes_payload,
                       options.is_handler, is_removed}) {
      tracer.scalar(field ? 1 : 0);
    }
  }
  bool traces_all_state() const override { return true; }

  Value callback;
  ListenerOptions options;
  bool is_removed = false;
  JobId job = 0;
  Listener* next = nullptr;
};

const EventTarget::List* EventTarget::find(Key type) const {
  auto found = std::find_if(m_lists.begin(), m_lists.end(), [&](const List& list) { return list.type == type; });
  return found == m_lists.end() ? nullptr : &*found;
}

EventTarget::List& EventTarget::list_for(Key type) {
  const List* found = find(type);
  return found ? m_lists[found - m_lists.data()] : m_lists.emplace_back(List{type});
}

void EventTarget::resize(Vm& vm, List& list, int change) {
  bool was_listening = list.size > 0;
  list.size += change;
  if (was_listening != (list.size > 0)) listening_changed(vm, list.type, !was_listening);
}

void EventTarget::add_listener(Vm& vm, const Origin& origin, Key type, Value callback, ListenerOptions options) {
  List& list = list_for(type);
  vm.spend(m_lists.size() + list.size);
  for (Listener* other = list.first; other && !options.is_handler; other = other->next) {
    if (other->callback == callback && other->options.capture == options.capture && !other->options.is_handler) return;
  }
  auto* listener = vm.make<Listener>(callback, options);
  listener->job = record_listener(vm, origin, this, type.utf8(), callback);
  (list.last ? list.last->next : list.first) = listener;
  list.last = listener;
  if (m_listener_limit > 0 && list.size >= m_listener_limit && !vm.has(differences::kEventsFollowTheDom)) {
    vm.refuse(fmt::format("Node's warning of more than {} listeners on an EventTarget", m_listener_limit));
  }
  resize(vm, list, 1);
}

void EventTarget::unlink(Vm& vm, Key type, Listener* listener) {
  List& list = list_for(type);
  Listener* previous = nullptr;
  for (Listener* other = list.first; other != listener; other = other->next) previous = other;
  (previous ? previous->next : list.first) = listener->next;
  if (list.last == listener) list.last = previous;
  listener->is_removed = true;
  record_removal(vm, listener->job);
  resize(vm, list, -1);
}

void EventTarget::remove_listener(Vm& vm, Key type, Value callback, bool capture) {
  const List* list = find(type);
  for (Listener* listener = list ? list->first : nullptr; listener; listener = listener->next) {
    vm.spend(1);
    if (listener->callback != callback || listener->options.capture != capture || listener->options.is_handler)
      continue;
    return unlink(vm, type, listener);
  }
}

Values EventTarget::listeners(Key type) const {
  Values callbacks;
  const List* list = find(type);
  for (Listener* listener = list ? list->first : nullptr; listener; listener = listener->next) {
    if (!listener->callback.is_null()) callbacks.push_back(listener->callback);
  }
  return callbacks;
}

bool EventTarget::needs_event(Key type) const {
  const List* list = find(type);
  Listener* listener = list ? list->first : nullptr;
  while (listener && listener->options.takes_payload) listener = listener->next;
  return listener != nullptr;
}

std::vector<Key> EventTarget::types() const {
  std::vector<Key> types;
  for (const List& list : m_lists) {
    if (list.size > 0) types.push_back(list.type);
  }
  return types;
}

EventTarget::Listener* EventTarget::find_handler(Key type) const {
  const List* list = find(type);
  Listener* listener = list ? list->first : nullptr;
  while (listener && !listener->options.is_handler) listener = listener->next;
  return listener;
}

Value EventTarget::handler(Key type) const {
  Listener* listener = find_handler(type);
  return listener ? listener->callback : Value::null();
}

void EventTarget::set_handler(Vm& vm, Key type, Value callback) {
  Listener* listener = find_handler(type);
  bool is_set = js::is_callable(callback);
  if (!listener) {
    if (is_set) add_listener(vm, kHandler, type, callback, {.is_handler = true});
    return;
  }
  // The standard gives up the handler's place when it is cleared. Node keeps it.
  if (!is_set && vm.has(differences::kEventsFollowTheDom)) return unlink(vm, type, listener);
  bool was_set = !listener->callback.is_null();
  record_removal(vm, listener->job);
  listener->callback = is_set ? callback : Value::null();
  listener->job = record_listener(vm, kHandler, this, type.utf8(), callback);
  resize(vm, list_for(type), static_cast<int>(is_set) - static_cast<int>(was_set));
}

void EventTarget::call_listener(Vm& vm, Listener* listener, WebEvent* event) {
  Run& run = Run::of(vm);
  if (listener->job) run.recorder()->call_listener(listener->job);
  if (listener->options.once) unlink(vm, event->type, listener);
  event->is_in_passive_listener = listener->options.passive;
  Value argument = listener->options.takes_payload ? event->payload : event;
  EventHost* host = listener->options.is_handler ? event_host(vm) : nullptr;
  Result<> result =
      host ? host->call_handler(listener->callback, event) : run_callback(vm, listener->callback, as_value(), argument);
  if (result.threw()) {
    run.report_exception(vm.take_exception());
  } else if (!listener->options.takes_payload && !vm.has(differences::kEventsFollowTheDom)) {
    // Node counts the dispatch as over once a listener has returned.
    event->current_target = nullptr;
    event->phase = WebEvent::Phase::None;
  }
  event->is_in_passive_listener = false;
}

/// Node walks the live list, and reads each link before it calls the listener.
void EventTarget::visit_in_list_order(Vm& vm, WebEvent* event) {
  event->current_target = this;
  event->phase = WebEvent::Phase::AtTarget;
  const List* list = find(event->type);
  for (Listener* next = list ? list->first : nullptr; next;) {
    Listener* listener = std::exchange(next, next->next);
    bool is_skipped = listener->is_removed || (event->is_stopped_at_once && !listener->options.is_internal);
    if (!is_skipped && !listener->callback.is_null()) call_listener(vm, listener, event);
  }
}

void EventTarget::visit_in_phase(Vm& vm, WebEvent* event, bool capturing) {
  if (event->is_stopped) return;
  event->current_target = this;
  event->phase = capturing ? WebEvent::Phase::Capturing : WebEvent::Phase::Bubbling;
  if (this == event->target) event->phase = WebEvent::Phase::AtTarget;
  event->snapshot.clear();
  const List* list = find(event->type);
  for (Listener* listener = list ? list->first : nullptr; listener; listener = listener->next) {
    if (listener->options.capture == capturing) event->snapshot.push_back(listener);
  }
  for (Cell* cell : event->snapshot) {
    auto* listener = static_cast<Listener*>(cell);
    if (listener->is_removed || event->is_stopped_at_once) continue;
    event_host(vm)->before_listener(event);
    call_listener(vm, listener, event);
    event_host(vm)->after_listener();
  }
}

bool EventTarget::dispatch(Vm& vm, WebEvent* event) {
  if (Recorder* recorder = Run::of(vm).recorder()) recorder->emit(this, event->type.utf8());
  event->target = this;
  event->path.clear();
  for (EventTarget* target = this; target; target = target->parent_for(*event)) event->path.push_back(target);
  if (vm.has(differences::kEventsFollowTheDom)) {
    std::vector<EventTarget*> path = event->path;
    for (size_t i = path.size(); i-- > 0;) path[i]->visit_in_phase(vm, event, true);
    if (!event->bubbles) path.resize(1);
    for (EventTarget* target : path) target->visit_in_phase(vm, event, false);
    event->is_stopped = event->is_stopped_at_once = false;
  } else {
    visit_in_list_order(vm, event);
  }
  event->current_target = nullptr;
  event->phase = WebEvent::Phase::None;
  event->path.clear();
  event->snapshot.clear();
  return !event->is_cancelled;
}

Result<Value> EventTarget::printed_form(Vm& vm) { return printed_with_fields(vm, this, vm.object()); }

void EventTarget::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(Value::number(m_listener_limit));
  for (const List& list : m_lists) {
    list.type.trace(tracer);
    tracer.visit(list.first);
  }
}

Result<Value> printed_with_fields(Vm& vm, Object* object, Object* fields) {
  if (vm.has(differences::kDevToolsConsole)) return devtools_widget(vm, object);
  Value name = TRY(get(vm, TRY(object->get(vm, "constructor"_key)), "name"_key));
  return from_symbolic_text(vm, TRY(text_with_holes(vm, name)) + " " + TRY(inspect(vm, fields)));
}

namespace {

Result<EventTarget*> self_target(Vm& vm, const Call& call, size_t argument_count) {
  bool means_window = (call.self.is_nullish() || call.self == Value(vm.global())) && event_host(vm);
  EventTarget* target = means_window ? &event_host(vm)->window() : as<EventTarget>(call.self);
  if (!target) vm.refuse("a method of EventTarget called on something else");
  if (call.size() < argument_count) vm.refuse("a method of EventTarget called with too few arguments");
  return target;
}

Result<bool> capture_option(Vm& vm, Value options) {
  return options.is_object() ? flag(vm, options, "capture"_key) : to_boolean(vm, options);
}

Result<Value> add_event_listener(Vm& vm, const Call& call) {
  EventTarget* target = TRY(self_target(vm, call, 2));
  Key type = Key::from(TRY(to_string(vm, call[0])));
  Value callback = call[1];
  if (callback.is_nullish() && vm.has(differences::kEventsFollowTheDom)) return Value();
  if (!callback.is_object()) vm.refuse("addEventListener without a listener");
  ListenerOptions options{.capture = TRY(capture_option(vm, call[2])),
                          .once = TRY(flag(vm, call[2], "once"_key)),
                          .passive = TRY(flag(vm, call[2], "passive"_key))};
  if (Value given = TRY(option(vm, call[2], "signal"_key)); !given.is_undefined()) {
    auto* signal = as<AbortSignal>(given);
    if (!signal) vm.refuse("addEventListener with a signal that is not an AbortSignal");
    if (signal->is_aborted()) return Value();
    auto remove = [target, type, callback, capture = options.capture](Vm& vm, const Call&) -> Result<Value> {
      target->remove_listener(vm, type, callback, capture);
      return Value();
    };
    signal->watch(vm, vm.function("", 0, remove));
  }
  target->add_listener(vm, options.capture && event_host(vm) ? kCapturing : kAddEventListener, type, callback, options);
  return Value();
}

Result<Value> remove_event_listener(Vm& vm, const Call& call) {
  EventTarget* target = TRY(self_target(vm, call, 2));
  Key type = Key::from(TRY(to_string(vm, call[0])));
  bool is_ignored = call[2] == Value::boolean(true) && vm.has(differences::kRemovalIgnoresBareCapture);
  target->remove_listener(vm, type, call[1], !is_ignored && TRY(capture_option(vm, call[2])));
  return Value();
}

Result<Value> dispatch_event(Vm& vm, const Call& call) {
  EventTarget* target = TRY(self_target(vm, call, 1));
  auto* event = as<WebEvent>(call[0]);
  if (!event) vm.refuse("dispatchEvent of something that is not an Event");
  if (!event->path.empty()) vm.refuse("dispatchEvent of an event that is being dispatched");
  if (event->is_trusted && vm.has(differences::kEventsFollowTheDom)) event->is_trusted = false;
  return Value::boolean(target->dispatch(vm, event));
}

Result<Value> construct_target(Vm& vm, const Call& call) {
  if (!call.new_target) vm.refuse("EventTarget called without `new`");
  return vm.make<EventTarget>(TRY(prototype_for(vm, call.new_target, kEventTargetPrototype)));
}

constexpr Member kMembers[] = {
    object("constructor", kEventTarget),
    exported("addEventListener", 2, add_event_listener, kNoTraits),
    exported("removeEventListener", 2, remove_event_listener, kNoTraits),
    exported("dispatchEvent", 1, dispatch_event, kNoTraits),
    to_string_tag("EventTarget"),
};

}  // namespace

constinit const Builtin kEventTarget{
    .path = "EventTarget", .code = construct_target, .prototype = &kEventTargetPrototype};
constinit const Builtin kEventTargetPrototype{.path = "EventTarget.prototype", .members = kMembers};

}  // namespace tickorder::loop
