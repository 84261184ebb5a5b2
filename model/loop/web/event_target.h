#pragma once

#include <vector>

#include "model/js/operations.h"
#include "model/loop/record.h"
#include "model/loop/web/event.h"

namespace tickorder::loop {

struct ListenerOptions {
  bool capture = false;
  bool once = false;
  bool passive = false;
  /// The runtime's own: stopImmediatePropagation does not skip it in Node.
  bool is_internal = false;
  /// Added with Node's `on`: it is given the event's payload in place of the event.
  bool takes_payload = false;
  /// It is the value of an `on…` property.
  bool is_handler = false;
};

/// What a host with a window adds to every dispatch. A second base class of its Run.
class EventHost {
 public:
  /// The target that the global object stands for.
  virtual EventTarget& window() = 0;
  virtual void before_listener(WebEvent* event) = 0;
  /// If the stack is now empty, it runs the microtasks, and so may collect garbage.
  virtual void after_listener() = 0;
  /// Calls the value of an `on…` property, whose result may cancel the event.
  virtual js::Result<> call_handler(js::Value handler, WebEvent* event) = 0;

 protected:
  ~EventHost() = default;
};

class EventTarget : public js::Object, public Printable {
 public:
  explicit EventTarget(js::Object* prototype, js::ObjectKind kind = js::ObjectKind::Ordinary)
      : Object(prototype, kind) {}

  /// `origin` names the call in the record. A listener that is already there is not added again.
  void add_listener(js::Vm& vm, const Origin& origin, js::Key type, js::Value callback, ListenerOptions options = {});
  void remove_listener(js::Vm& vm, js::Key type, js::Value callback, bool capture = false);
  js::Values listeners(js::Key type) const;
  /// Whether a listener takes the event itself, and not only its payload.
  bool needs_event(js::Key type) const;
  std::vector<js::Key> types() const;
  /// The value of `onabort` and its kin. The listener keeps the place that it took when it was first set.
  js::Value handler(js::Key type) const;
  void set_handler(js::Vm& vm, js::Key type, js::Value callback);
  /// Node warns when a type has more listeners than this, unless it is zero.
  void set_listener_limit(double limit) { m_listener_limit = limit; }

  /// What a listener throws goes to Run::report_exception. Gives false if the event was cancelled.
  bool dispatch(js::Vm& vm, WebEvent* event);

  /// What the snippet sees as this target, where another object stands for it.
  virtual js::Value as_value() { return this; }
  js::Result<js::Value> printed_form(js::Vm& vm) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return typeid(*this) == typeid(EventTarget); }

 protected:
  /// The next target outwards, through which `event` is captured and bubbles.
  virtual EventTarget* parent_for(const WebEvent& /*event*/) { return nullptr; }
  /// `type` has gained its first listener, or lost its last.
  virtual void listening_changed(js::Vm& /*vm*/, js::Key /*type*/, bool /*is_listening*/) {}

 private:
  struct Listener;
  struct List {
    js::Key type;
    Listener* first = nullptr;
    Listener* last = nullptr;
    /// Not counting a handler that is set to null.
    uint32_t size = 0;
  };

  const List* find(js::Key type) const;
  List& list_for(js::Key type);
  Listener* find_handler(js::Key type) const;
  void resize(js::Vm& vm, List& list, int change);
  void unlink(js::Vm& vm, js::Key type, Listener* listener);
  void call_listener(js::Vm& vm, Listener* listener, WebEvent* event);
  void visit_in_list_order(js::Vm& vm, WebEvent* event);
  void visit_in_phase(js::Vm& vm, WebEvent* event, bool capturing);

  std::vector<List> m_lists;
  double m_listener_limit = 10;
};

extern const js::Builtin kEventTarget, kEventTargetPrototype;

/// The accessor `on<Type>`, for the prototype of an EventTarget.
template <js::Literal Type>
js::Result<js::Value> get_event_handler(js::Vm& vm, const js::Call& call) {
  return TRY(js::self_as<EventTarget>(vm, call))->handler(js::Key::named(Type.text));
}
template <js::Literal Type>
js::Result<js::Value> set_event_handler(js::Vm& vm, const js::Call& call) {
  TRY(js::self_as<EventTarget>(vm, call))->set_handler(vm, js::Key::named(Type.text), call[0]);
  return js::Value();
}

/// A stand-in that prints as Node prints its web objects: the name of `object`'s class, then `fields`.
js::Result<js::Value> printed_with_fields(js::Vm& vm, js::Object* object, js::Object* fields);

}  // namespace tickorder::loop
