#pragma once

#include "model/js/vm.h"

/// Node's EventEmitter. Its state is in the `_events` fields of any object, so these work on any emitter.
/// An event's name is a Key: `"exit"_key`.
namespace tickorder::node {

/// kEventEmitter is also the `events` module.
extern const js::Builtin kEventEmitter, kEventEmitterPrototype;

/// What the constructor does: gives a new object its `_events`, `_eventsCount` and `_maxListeners`.
js::Result<> init_emitter(js::Vm& vm, js::Object* emitter, js::Value options = {});

/// These call the emitter's own method, as Node's code does, so a snippet's override is seen.
/// Whether there was a listener.
js::Result<bool> emit(js::Vm& vm, js::Object* emitter, js::Key event, js::Arguments arguments);
inline js::Result<bool> emit(js::Vm& vm, js::Object* emitter, js::Key event,
                             std::initializer_list<js::Value> arguments = {}) {
  return emit(vm, emitter, event, js::Arguments(arguments.begin(), arguments.size()));
}
js::Result<> add_listener(js::Vm& vm, js::Object* emitter, js::Key event, js::Value listener);
js::Result<> add_once_listener(js::Vm& vm, js::Object* emitter, js::Key event, js::Value listener);
js::Result<> prepend_listener(js::Vm& vm, js::Object* emitter, js::Key event, js::Value listener);
js::Result<> remove_listener(js::Vm& vm, js::Object* emitter, js::Key event, js::Value listener);

/// Runs none of the snippet's code.
size_t listener_count(js::Vm& vm, js::Object* emitter, js::Key event);

/// The original methods, for a subclass that overrides one and calls it.
js::Result<js::Value> emitter_on(js::Vm& vm, const js::Call& call);
js::Result<js::Value> emitter_remove_listener(js::Vm& vm, const js::Call& call);
js::Result<js::Value> emitter_remove_all_listeners(js::Vm& vm, const js::Call& call);

}  // namespace tickorder::node
