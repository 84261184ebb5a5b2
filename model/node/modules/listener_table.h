#pragma once

#include "model/js/vm.h"

namespace tickorder::node {

/// A view of an emitter's `_events` and `_eventsCount`. An event maps to one function, or to an array of several.
class ListenerTable {
 public:
  static js::Result<ListenerTable> of(js::Vm& vm, js::Object* emitter);

  /// False for an object that inherits the methods and never called the constructor.
  bool exists() const { return m_events != nullptr; }
  js::Object* events() const { return m_events; }
  /// A copy, in calling order.
  js::Result<js::Values> listeners(js::Key event) const;
  js::Result<bool> has(js::Key event) const;
  js::Result<std::vector<js::Key>> names() const;

  /// The array of the event's listeners, if it counts the emits that are walking it. It prints that count.
  js::Result<js::Array*> counted_list(js::Key event) const;
  static void count_emit(js::Vm& vm, js::Array* list, int change);

  /// Gives the array that now holds the event's listeners, or null if this is the only one.
  js::Result<js::Array*> add(js::Key event, js::Value listener, bool prepends);
  js::Result<> remove(js::Key event, size_t position);
  /// `keeps_key` leaves the event's name behind, set to undefined.
  js::Result<> remove_event(js::Key event, bool keeps_key);
  js::Result<> reset();

 private:
  ListenerTable(js::Vm& vm, js::Object* emitter, js::Object* events)
      : m_vm(&vm), m_emitter(emitter), m_events(events) {}
  js::Result<js::Value> entry(js::Key event) const;
  /// The event's array, or null. One that an emit is walking is first replaced by a copy.
  js::Result<js::Array*> list_to_change(js::Key event);
  /// Gives the new count.
  js::Result<double> change_count(int change);

  js::Vm* m_vm;
  js::Object* m_emitter;
  js::Object* m_events;
};

}  // namespace tickorder::node
