#include "model/node/modules/events.h"

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/loop/console/inspect.h"
#include "model/loop/host_support.h"
#include "model/loop/web/event_target.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events_waiting.h"
#include "model/node/modules/listener_jobs.h"
#include "model/node/modules/listener_table.h"
#include "model/node/node_run.h"
#include "model/node/process.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using loop::exported;

namespace {

constexpr Origin kCapturedRejection{loop::JobKind::Tick, "captureRejections", "listeners-run-inside-emit",
                                    "emits a listener's rejection as 'error'"};

Symbol* capture_key() {
  static Symbol* const key = loop::internal_symbol(u"kCapture");
  return key;
}
Symbol* shape_mode_key() { return loop::internal_symbol(u"shapeMode"); }
Value error_monitor(Vm&) { return loop::internal_symbol(u"events.errorMonitor"); }
Value rejection_symbol(Vm& vm) { return to_value(vm, "@@for:nodejs.rejection"_key); }

struct Defaults final : Cell {
  explicit Defaults(Vm&) {}
  static Defaults& of(Vm& vm) { return NodeRun::of(vm).state<Defaults>(); }

  void trace(Tracer& tracer) const override {
    tracer.visit(max_listeners);
    tracer.visit(captures_rejections);
  }
  bool traces_all_state() const override { return true; }

  Value max_listeners = Value::integer(10);
  Value captures_rejections = Value::boolean(false);
};

Result<Object*> self_emitter(Vm& vm, const Call& call) {
  if (call.self.is_object()) return call.self.as_object();
  if (call.self.is_nullish()) TRY(get(vm, call.self, "_events"_key));
  vm.refuse(fmt::format("an emitter's {} called on a primitive", method_name(call)));
}

/// The listener that a `once` wrapper stands for, or `stored` itself.
Result<Value> unwrapped(Vm& vm, Value stored) {
  Value inner = TRY(loop::option(vm, stored, "listener"_key));
  return is_callable(inner) ? inner : stored;
}

Result<bool> stands_for(Vm& vm, Value stored, Value listener) {
  return stored == listener || TRY(unwrapped(vm, stored)) == listener;
}

// Limits

Result<Value> max_listeners_of(Vm& vm, Object* emitter) {
  Value own = TRY(emitter->get(vm, "_maxListeners"_key));
  return own.is_undefined() ? Defaults::of(vm).max_listeners : own;
}

Value checked_limit(Vm& vm, Value limit) {
  if (!limit.is_number() || !(limit.as_number() >= 0)) vm.refuse("a listener limit that is not a number from 0 up");
  return limit;
}

Result<std::string> name_of_emitter(Vm& vm, Object* emitter) {
  // The class of a standard stream depends on where it leads.
  if (emitter->table()) return emitter == vm.builtin(kProcess) ? std::string("[process]") : loop::line_hole("stream");
  if (typeid(*emitter) == typeid(Object)) return loop::inspect(vm, emitter, {.depth = -1});
  return "[" + constructor_name(vm, emitter) + "]";
}

Result<> warn_of_leak(Vm& vm, Object* emitter, Key event, Array* list) {
  double limit = TRY(to_number(vm, TRY(max_listeners_of(vm, emitter))));
  if (!(limit > 0 && list->length() > limit) || TRY(loop::flag(vm, list, "warned"_key))) return {};
  list->put(vm, "warned"_key, Value::boolean(true));
  std::string message =
      fmt::format("Possible EventEmitter memory leak detected. {} {} listeners added", list->length(), event.utf8());
  if (vm.has(differences::kLeakWarningNamesTheEmitter)) message += " to " + TRY(name_of_emitter(vm, emitter));
  if (vm.has(differences::kLeakWarningNamesTheLimit)) message += ". MaxListeners is " + number_to_string(limit);
  Object* warning = vm.error(kError, message + ". Use emitter.setMaxListeners() to increase limit");
  warning->put(vm, "name"_key, vm.string("MaxListenersExceededWarning"));
  warning->put(vm, "emitter"_key, emitter);
  warning->put(vm, "type"_key, to_value(vm, event));
  warning->put(vm, "count"_key, index_value(list->length()));
  NodeRun::of(vm).process().emit_warning(warning, vm.current_site());
  return {};
}

Result<Value> set_max_listeners(Vm& vm, const Call& call) {
  TRY(TRY(self_emitter(vm, call))->set(vm, "_maxListeners"_key, checked_limit(vm, call[0])));
  return call.self;
}

Result<Value> get_max_listeners(Vm& vm, const Call& call) { return max_listeners_of(vm, TRY(self_emitter(vm, call))); }

// Emitting

Result<> emit_captured(Vm& vm, Object* emitter, Value error, Array* event_and_arguments) {
  Value handler = TRY(emitter->get(vm, "@@for:nodejs.rejection"_key));
  if (is_callable(handler)) {
    Values arguments = TRY(list_from_array_like(vm, event_and_arguments));
    arguments.insert(arguments.begin(), error);
    TRY(vm.call(handler, emitter, arguments));
    return {};
  }
  // So that a rejection in an 'error' listener does not come round again.
  TRY(emitter->set(vm, capture_key(), Value::boolean(false)));
  bool threw = emit(vm, emitter, "error"_key, {error}).threw();
  emitter->put(vm, capture_key(), Value::boolean(true));
  if (threw) return Thrown{};
  return {};
}

Result<> capture_rejection(Vm& vm, Object* emitter, Value result, Arguments event_and_arguments) {
  if (result.is_nullish() || !TRY(loop::flag(vm, emitter, capture_key()))) return {};
  auto report = [emitter, list = vm.array(event_and_arguments)](Vm& vm, const Call& call) -> Result<Value> {
    TRY(emit_captured(vm, emitter, call[0], list));
    return Value();
  };
  auto defer = [report](Vm& vm, const Call& call) -> Result<Value> {
    NodeRun& run = NodeRun::of(vm);
    run.next_tick(run.task(kCapturedRejection, vm.function("", 1, report), {}, call.arguments));
    return Value();
  };
  if (loop::catch_rejection(vm, result, vm.function("", 1, defer)).threw()) {
    TRY(emit(vm, emitter, "error"_key, {vm.take_exception()}));
  }
  return {};
}

Thrown throw_unhandled(Vm& vm, Value reason) {
  NodeRun::of(vm).add_hint("An 'error' event that has no listener is thrown by emit");
  if (TRY(instance_of(vm, reason, vm.builtin(kError)))) return vm.raise(reason);
  std::string message = fmt::format("Unhandled error. ({})", TRY(loop::inspect(vm, reason)));
  Object* error = coded_error(vm, kError, "ERR_UNHANDLED_ERROR", message);
  error->put(vm, "context"_key, reason);
  return vm.raise(error);
}

Result<> call_listeners(Vm& vm, Object* emitter, Key event, Arguments listeners, const Call& call) {
  for (Value listener : listeners) {
    note_listener_called(vm, emitter, event, listener);
    TRY(capture_rejection(vm, emitter, TRY(vm.call(listener, emitter, call.from(1))), call.arguments));
  }
  return {};
}

Result<Value> emitter_emit(Vm& vm, const Call& call) {
  Object* emitter = TRY(self_emitter(vm, call));
  Key event = TRY(to_key(vm, call[0]));
  ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  note_emit(vm, emitter, event);
  if (event == "error"_key) {
    Key monitor = error_monitor(vm).as_symbol();
    if (TRY(table.has(monitor))) TRY(emit(vm, emitter, monitor, call.from(1)));
    if (!TRY(table.has(event))) return throw_unhandled(vm, call[1]);
  }
  Values listeners = TRY(table.listeners(event));
  Array* list = TRY(table.counted_list(event));
  if (list) ListenerTable::count_emit(vm, list, 1);
  Result<> called = call_listeners(vm, emitter, event, listeners, call);
  if (list) ListenerTable::count_emit(vm, list, -1);
  TRY(called);
  return Value::boolean(!listeners.empty());
}

// Adding and removing

Result<Value> add(Vm& vm, const Call& call, bool prepends) {
  TRY(validate_function(vm, call[1], "listener"));
  Object* emitter = TRY(self_emitter(vm, call));
  Value listener = TRY(unwrapped(vm, call[1]));
  if (TRY(TRY(ListenerTable::of(vm, emitter)).has("newListener"_key))) {
    TRY(emit(vm, emitter, "newListener"_key, {call[0], listener}));
  }
  Key event = TRY(to_key(vm, call[0]));
  Array* list = TRY(TRY(ListenerTable::of(vm, emitter)).add(event, call[1], prepends));
  note_listener_added(vm, emitter, event, call[1], listener);
  if (list) TRY(warn_of_leak(vm, emitter, event, list));
  return call.self;
}

Result<Value> emitter_prepend(Vm& vm, const Call& call) { return add(vm, call, true); }

Result<Value> add_once(Vm& vm, const Call& call, Key adder) {
  TRY(validate_function(vm, call[1], "listener"));
  auto body = [emitter = call.self, event = call[0], listener = call[1], fired = vm.array()](
                  Vm& vm, const Call& call) -> Result<Value> {
    if (fired->length() > 0) return Value();
    fired->push(vm, Value());
    TRY(invoke(vm, emitter, "removeListener"_key, {event, call.callee}));
    return vm.call(listener, emitter, call.arguments);
  };
  Object* wrapper =
      vm.function(vm.has(differences::kEmitterCopiesListsOnWrite) ? "wrapper" : "bound onceWrapper", 0, body);
  wrapper->put(vm, "listener"_key, call[1]);
  TRY(invoke(vm, call.self, adder, {call[0], wrapper}));
  return call.self;
}

Result<Value> emitter_once(Vm& vm, const Call& call) { return add_once(vm, call, "on"_key); }
Result<Value> emitter_prepend_once(Vm& vm, const Call& call) { return add_once(vm, call, "prependListener"_key); }

/// Removes an event's only listener, and says whether that is announced.
Result<bool> remove_only_listener(Vm& vm, Object* emitter, ListenerTable& table, Key event) {
  bool keeps_key = TRY(loop::flag(vm, emitter, shape_mode_key()));
  TRY(table.remove_event(event, keeps_key));
  if (!TRY(table.has("removeListener"_key))) return false;
  bool is_emptied = TRY(emitter->get(vm, "_events"_key)) != Value(table.events());
  return !(keeps_key || is_emptied) || vm.has(differences::kEveryRemovalIsAnnounced);
}

Result<> remove_each(Vm& vm, Object* emitter, Value event, const Values& listeners) {
  for (size_t i = listeners.size(); i-- > 0;) TRY(invoke(vm, emitter, "removeListener"_key, {event, listeners[i]}));
  return {};
}

Result<> remove_event_quietly(Vm& vm, Object* emitter, ListenerTable& table, Key event) {
  Values listeners = TRY(table.listeners(event));
  for (Value stored : listeners) note_listener_removed(vm, emitter, event, stored);
  return listeners.empty() ? Result<>() : table.remove_event(event, false);
}

// Looking

Result<Values> listeners_asked_for(Vm& vm, const Call& call) {
  ListenerTable table = TRY(ListenerTable::of(vm, TRY(self_emitter(vm, call))));
  return table.listeners(TRY(to_key(vm, call[0])));
}

Result<Value> raw_listeners(Vm& vm, const Call& call) { return vm.array(TRY(listeners_asked_for(vm, call))); }

Result<Value> plain_listeners(Vm& vm, const Call& call) {
  Values listeners = TRY(listeners_asked_for(vm, call));
  for (Value& listener : listeners) listener = TRY(unwrapped(vm, listener));
  return vm.array(listeners);
}

Result<Value> count_listeners(Vm& vm, const Call& call) {
  bool counts_all = call[1].is_nullish() || !vm.has(differences::kListenerCountTakesAListener);
  size_t count = 0;
  for (Value stored : TRY(listeners_asked_for(vm, call))) {
    if (counts_all || TRY(stands_for(vm, stored, call[1]))) ++count;
  }
  return index_value(count);
}

Result<Value> event_names(Vm& vm, const Call& call) {
  Array* names = vm.array();
  for (Key key : TRY(TRY(ListenerTable::of(vm, TRY(self_emitter(vm, call)))).names()))
    names->push(vm, to_value(vm, key));
  return names;
}

// The constructor and its own members

Result<Value> construct_emitter(Vm& vm, const Call& call) {
  if (!call.new_target) {
    TRY(init_emitter(vm, TRY(self_emitter(vm, call)), call[0]));
    return Value();
  }
  Object* emitter = vm.object(TRY(prototype_for(vm, call.new_target, kEventEmitterPrototype)), 5);
  TRY(init_emitter(vm, emitter, call[0]));
  return emitter;
}

Result<Value> get_default_limit(Vm& vm, const Call&) { return Defaults::of(vm).max_listeners; }
Result<Value> set_default_limit(Vm& vm, const Call& call) {
  Defaults::of(vm).max_listeners = checked_limit(vm, call[0]);
  return Value();
}

Result<Value> get_default_capture(Vm& vm, const Call&) { return Defaults::of(vm).captures_rejections; }
Result<Value> set_default_capture(Vm& vm, const Call& call) {
  TRY(validate_boolean(vm, call[0], "EventEmitter.captureRejections"));
  Defaults::of(vm).captures_rejections = call[0];
  return Value();
}

Result<Value> set_limit_of_each(Vm& vm, const Call& call) {
  if (call.size() < 2) return set_default_limit(vm, call);
  for (Value target : call.from(1)) {
    if (auto* web = as<loop::EventTarget>(target)) {
      web->set_listener_limit(checked_limit(vm, call[0]).as_number());
    } else {
      TRY(invoke(vm, target, "setMaxListeners"_key, {call[0]}));
    }
  }
  return Value();
}

Result<Value> get_event_listeners(Vm& vm, const Call& call) {
  if (auto* web = as<loop::EventTarget>(call[0])) return vm.array(web->listeners(TRY(to_key(vm, call[1]))));
  return invoke(vm, call[0], "listeners"_key, {call[1]});
}

Result<Value> count_listeners_of(Vm& vm, const Call& call) {
  if (as<loop::EventTarget>(call[0])) vm.refuse("events.listenerCount of an EventTarget");
  return invoke(vm, call[0], "listenerCount"_key, {call[1]});
}

constinit const Builtin kAddListener = shared_function("events:prototype.addListener", 2, emitter_on, kNoTraits);
constinit const Builtin kRemoveListener =
    shared_function("events:prototype.removeListener", 2, emitter_remove_listener, kNoTraits);

Value nothing(Vm&) { return {}; }

constexpr Member kPrototypeMembers[] = {
    object("constructor", kEventEmitter),
    computed("_events", nothing, kPlain),
    constant("_eventsCount", 0, kPlain),
    computed("_maxListeners", nothing, kPlain),
    exported("setMaxListeners", 1, set_max_listeners),
    exported("getMaxListeners", 0, get_max_listeners),
    exported("emit", 1, emitter_emit),
    object("addListener", kAddListener, kPlain),
    object("on", kAddListener, kPlain),
    exported("prependListener", 2, emitter_prepend),
    exported("once", 2, emitter_once),
    exported("prependOnceListener", 2, emitter_prepend_once),
    object("removeListener", kRemoveListener, kPlain),
    object("off", kRemoveListener, kPlain),
    exported("removeAllListeners", 1, emitter_remove_all_listeners),
    exported("listeners", 1, plain_listeners),
    exported("rawListeners", 1, raw_listeners),
    exported("listenerCount", 2, count_listeners),
    exported("eventNames", 0, event_names),
};

constexpr Member kModuleMembers[] = {
    exported("once", 2, events_once),
    exported("on", 2, events_on),
    exported("getEventListeners", 2, get_event_listeners),
    exported("listenerCount", 2, count_listeners_of),
    object("EventEmitter", kEventEmitter, kPlain),
    computed("captureRejectionSymbol", rejection_symbol, kPlain),
    loop::attribute("captureRejections", get_default_capture, set_default_capture),
    computed("errorMonitor", error_monitor, kPlain),
    loop::attribute("defaultMaxListeners", get_default_limit, set_default_limit),
    exported("setMaxListeners", 0, set_limit_of_each),
};

Result<> call_with_listener(Vm& vm, Object* emitter, Key method, Key event, Value listener) {
  TRY(invoke(vm, emitter, method, {to_value(vm, event), listener}));
  return {};
}

}  // namespace

constinit const Builtin kEventEmitter{.path = "events:EventEmitter",
                                      .members = kModuleMembers,
                                      .code = construct_emitter,
                                      .length = 1,
                                      .prototype = &kEventEmitterPrototype};
constinit const Builtin kEventEmitterPrototype{.path = "events:EventEmitter.prototype", .members = kPrototypeMembers};

Result<> init_emitter(Vm& vm, Object* emitter, Value options) {
  ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  Value inherited = emitter->prototype() ? TRY(emitter->prototype()->get(vm, "_events"_key)) : Value();
  bool has_own_table = table.exists() && Value(table.events()) != inherited;
  if (!has_own_table) TRY(table.reset());
  Value limit = TRY(emitter->get(vm, "_maxListeners"_key));
  TRY(emitter->set(vm, "_maxListeners"_key, to_boolean(vm, limit) ? limit : Value()));
  if (vm.has(differences::kEmitterHasShapeMode)) emitter->put(vm, shape_mode_key(), Value::boolean(has_own_table));
  if (!vm.has(differences::kEmitterCapturesRejections)) return {};
  Value captures = TRY(loop::option(vm, options, "captureRejections"_key));
  if (!to_boolean(vm, captures)) captures = Defaults::of(vm).captures_rejections;
  TRY(validate_boolean(vm, captures, "options.captureRejections"));
  return emitter->set(vm, capture_key(), captures);
}

Result<Value> emitter_on(Vm& vm, const Call& call) { return add(vm, call, false); }

Result<Value> emitter_remove_listener(Vm& vm, const Call& call) {
  TRY(validate_function(vm, call[1], "listener"));
  Object* emitter = TRY(self_emitter(vm, call));
  Key event = TRY(to_key(vm, call[0]));
  ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  Values listeners = TRY(table.listeners(event));
  size_t position = listeners.size();
  do {
    if (position-- == 0) return call.self;
  } while (!TRY(stands_for(vm, listeners[position], call[1])));

  note_listener_removed(vm, emitter, event, listeners[position]);
  bool is_only = listeners.size() == 1;
  if (!is_only) TRY(table.remove(event, position));
  if (!TRY(is_only ? remove_only_listener(vm, emitter, table, event) : table.has("removeListener"_key)))
    return call.self;
  bool unwraps = is_only || !vm.has(differences::kRemovalAnnouncesTheWrapper);
  TRY(emit(vm, emitter, "removeListener"_key, {call[0], unwraps ? TRY(unwrapped(vm, listeners[position])) : call[1]}));
  return call.self;
}

Result<Value> emitter_remove_all_listeners(Vm& vm, const Call& call) {
  Object* emitter = TRY(self_emitter(vm, call));
  ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  if (!table.exists()) return call.self;
  bool announces = TRY(table.has("removeListener"_key));
  if (call.size() > 0) {
    Key event = TRY(to_key(vm, call[0]));
    TRY(announces ? remove_each(vm, emitter, call[0], TRY(table.listeners(event)))
                  : remove_event_quietly(vm, emitter, table, event));
    if (announces) return call.self;
  } else {
    std::vector<Key> names = TRY(table.names());
    std::stable_partition(names.begin(), names.end(), [](Key name) { return name != "removeListener"_key; });
    for (Key name : names) {
      if (announces) TRY(invoke(vm, emitter, "removeAllListeners"_key, {to_value(vm, name)}));
      if (!announces) TRY(remove_event_quietly(vm, emitter, table, name));
    }
    TRY(table.reset());
  }
  if (vm.has(differences::kEmitterHasShapeMode)) emitter->put(vm, shape_mode_key(), Value::boolean(false));
  return call.self;
}

Result<bool> emit(Vm& vm, Object* emitter, Key event, Arguments arguments) {
  Values all{to_value(vm, event)};
  all.insert(all.end(), arguments.begin(), arguments.end());
  return to_boolean(vm, TRY(vm.call(TRY(emitter->get(vm, "emit"_key)), emitter, all)));
}

Result<> add_listener(Vm& vm, Object* emitter, Key event, Value listener) {
  return call_with_listener(vm, emitter, "on"_key, event, listener);
}

Result<> add_once_listener(Vm& vm, Object* emitter, Key event, Value listener) {
  return call_with_listener(vm, emitter, "once"_key, event, listener);
}

Result<> prepend_listener(Vm& vm, Object* emitter, Key event, Value listener) {
  return call_with_listener(vm, emitter, "prependListener"_key, event, listener);
}

Result<> remove_listener(Vm& vm, Object* emitter, Key event, Value listener) {
  return call_with_listener(vm, emitter, "removeListener"_key, event, listener);
}

size_t listener_count(Vm& vm, Object* emitter, Key event) {
  Property events = emitter->find_own(vm, "_events"_key);
  if (!events || !events.slot->is_object()) return 0;
  Property entry = events.slot->as_object()->find_own(vm, event);
  if (!entry) return 0;
  auto* list = as<Array>(*entry.slot);
  return list ? list->length() : static_cast<size_t>(is_callable(*entry.slot));
}

}  // namespace tickorder::node
