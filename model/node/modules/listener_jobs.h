#pragma once

#include "model/js/vm.h"

/// Tells the record of causes what becomes of an emitter's listeners. Each does nothing unless the run records.
/// `stored` is what `_events` holds: the listener, or the wrapper that `once` put around it.
namespace tickorder::node {

void note_listener_added(js::Vm& vm, js::Object* emitter, js::Key event, js::Value stored, js::Value listener);
void note_listener_called(js::Vm& vm, js::Object* emitter, js::Key event, js::Value stored);
void note_listener_removed(js::Vm& vm, js::Object* emitter, js::Key event, js::Value stored);
void note_emit(js::Vm& vm, js::Object* emitter, js::Key event);

}  // namespace tickorder::node
