#pragma once

#include <vector>

#include "model/js/vm.h"
#include "model/loop/console/inspect.h"

namespace tickorder::loop {

class EventTarget;

/// An Event, or one of its kin.
class WebEvent : public js::Object, public Printable {
 public:
  enum class Phase : uint8_t { None, Capturing, AtTarget, Bubbling };

  WebEvent(js::Vm& vm, js::Object* prototype, js::Key type);
  /// One that the runtime fires. `prototype` is kEventPrototype or a table that inherits it.
  static WebEvent* trusted(js::Vm& vm, const js::Builtin& prototype, js::Key type);
  /// What the constructors do with `(type, options)`.
  static js::Result<WebEvent*> construct(js::Vm& vm, const js::Call& call, const js::Builtin& prototype);

  js::Result<js::Value> printed_form(js::Vm& vm) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return typeid(*this) == typeid(WebEvent); }

  js::Key type;
  /// A CustomEvent's `detail`, or a MessageEvent's `data`.
  js::Value payload = js::Value::null();
  js::Value time_stamp;
  EventTarget* target = nullptr;
  /// What `target` reads as, where that is not where it was dispatched.
  EventTarget* shown_target = nullptr;
  EventTarget* current_target = nullptr;
  /// From the target outwards, during a dispatch.
  std::vector<EventTarget*> path;
  /// The listeners of `current_target` as they were when the event reached it.
  std::vector<js::Cell*> snapshot;
  Phase phase = Phase::None;
  bool bubbles = false;
  bool cancelable = false;
  bool composed = false;
  bool is_trusted = false;
  bool is_cancelled = false;
  bool is_stopped = false;
  bool is_stopped_at_once = false;
  bool is_in_passive_listener = false;
};

extern const js::Builtin kEvent, kEventPrototype, kCustomEvent, kMessageEvent, kMessageEventPrototype;

}  // namespace tickorder::loop
