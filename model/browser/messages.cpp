// https://html.spec.whatwg.org/multipage/web-messaging.html

#include <deque>

#include "model/browser/browser_run.h"
#include "model/browser/interface.h"
#include "model/browser/scheduling.h"
#include "model/browser/window.h"
#include "model/loop/web/dom_exception.h"

namespace tickorder::browser {

using namespace js;
using loop::WebEvent;

namespace {

constexpr Origin kPosted{JobKind::Callback, "postMessage", "messages-are-tasks",
                         "queued a task that delivers the message"};

extern const Interface kMessagePort, kMessageChannel;

WebEvent* message_event(Vm& vm, Value data, bool is_from_window) {
  WebEvent* event = WebEvent::trusted(vm, loop::kMessageEventPrototype, "message"_key);
  event->payload = data;
  event->put(vm, "source"_key, is_from_window ? vm.global() : Value::null(), kFrozen);
  event->put(vm, "origin"_key, is_from_window ? page_origin(vm) : vm.string(""), kFrozen);
  return event;
}

/// The copy that the receiver gets. `transfer` is a list of what is to be moved, or options that may hold one.
Result<Value> copy_of_message(Vm& vm, const Call& call, Value transfer) {
  TRY(require_arguments(vm, call, 1));
  Value list = as<Array>(transfer) ? transfer : TRY(loop::option(vm, transfer, "transfer"_key));
  auto* array = as<Array>(list);
  if (!list.is_undefined() && (!array || array->length() > 0)) vm.refuse("postMessage with something to transfer");
  Result<Value> copy = loop::clone_value(vm, call[0]);
  if (copy.threw()) vm.refuse("postMessage of what cannot be cloned");
  return copy;
}

Result<Value> post_to_window(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  Value origin = call[1].is_object() ? TRY(call[1].as_object()->get(vm, "targetOrigin"_key)) : call[1];
  std::string target = origin.is_nullish() || origin == page_origin(vm) ? "/" : TRY(to_utf8(vm, origin));
  if (target != "*" && target != "/") vm.refuse("postMessage to a named origin", "Give '*' as the origin.");
  BrowserRun& run = BrowserRun::of(vm);
  Value data = TRY(copy_of_message(vm, call, call[1].is_object() ? call[1] : call[2]));
  auto deliver = [](BrowserRun& run, const Waiting& self) {
    run.fire(run.window(), message_event(run.vm(), self.task.self, true), self.task.job);
  };
  run.queues().add({{TaskSource::Message}, run.task(kPosted, {}, data), deliver});
  return Value();
}

/// Chromium queues the task for a port's next message only when it has delivered the one before.
class MessagePort final : public loop::EventTarget {
 public:
  explicit MessagePort(Vm& vm) : EventTarget(vm.builtin(kMessagePort.prototype)) {}

  void entangle(MessagePort* other) {
    m_other = other;
    other->m_other = this;
  }

  void post(BrowserRun& run, Value data) {
    if (!m_other) return;
    run.vm().account(sizeof(Task));
    m_other->m_messages.push_back(run.task(kPosted, {}, data));
    if (run.recorder() && m_other->m_messages.size() > 1) {
      run.remark(m_other->m_messages.back().job, "messages-are-tasks",
                 "a port delivers one at a time, so it waited for the message before");
    }
    m_other->queue_next(run);
  }

  void start(BrowserRun& run) {
    if (std::exchange(m_is_started, true) || m_messages.empty()) return;
    run.remark(m_messages.front().job, "messages-are-tasks",
               fmt::format("the port held it until it was started on line {}", run.vm().current_site().line()));
    queue_next(run);
  }

  void close(BrowserRun& run) {
    if (m_other) m_other->m_other = nullptr;
    m_other = nullptr;
    m_messages.clear();
    run.queues().remove(m_ticket);
  }

  void trace(Tracer& tracer) const override {
    EventTarget::trace(tracer);
    tracer.visit(static_cast<const Cell*>(m_other));
    tracer.scalar(m_messages.size() * 4 + (m_is_started ? 2 : 0) + (m_ticket ? 1 : 0));
    for (const Task& message : m_messages) message.trace(tracer);
  }
  bool traces_all_state() const override { return true; }

 private:
  void queue_next(BrowserRun& run) {
    if (!m_is_started || m_ticket || m_messages.empty()) return;
    Task task{.self = this, .job = m_messages.front().job};
    m_ticket = run.queues().add({run.queues().new_lane(TaskSource::Port), task, deliver});
  }

  static void deliver(BrowserRun& run, const Waiting& self) {
    auto* port = as<MessagePort>(self.task.self);
    Value data = port->m_messages.front().self;
    port->m_messages.pop_front();
    run.fire(*port, message_event(run.vm(), data, false), self.task.job);
    port->m_ticket = 0;
    port->queue_next(run);
  }

  MessagePort* m_other = nullptr;
  /// The `self` of each is its data.
  std::deque<Task> m_messages;
  bool m_is_started = false;
  /// Of the task that is queued or running, if any.
  Ticket m_ticket = 0;
};

Result<Value> post_to_port(Vm& vm, const Call& call) {
  MessagePort* port = TRY(receiver<MessagePort>(vm, call));
  port->post(BrowserRun::of(vm), TRY(copy_of_message(vm, call, call[1])));
  return Value();
}

Result<Value> start_port(Vm& vm, const Call& call) {
  TRY(receiver<MessagePort>(vm, call))->start(BrowserRun::of(vm));
  return Value();
}

Result<Value> close_port(Vm& vm, const Call& call) {
  TRY(receiver<MessagePort>(vm, call))->close(BrowserRun::of(vm));
  return Value();
}

Result<Value> set_message_handler(Vm& vm, const Call& call) {
  TRY(loop::set_event_handler<"message">(vm, call));
  return start_port(vm, call);
}

constexpr Member kPortMembers[] = {
    exported("postMessage", 1, post_to_port),
    exported("start", 0, start_port),
    exported("close", 0, close_port),
    attribute("onmessage", loop::get_event_handler<"message">, set_message_handler),
    attribute("onmessageerror", loop::get_event_handler<"messageerror">, loop::set_event_handler<"messageerror">),
};
constinit const Interface kMessagePort =
    interface<kMessagePort>("MessagePort.prototype", kFromEventTarget, kPortMembers);

class MessageChannel final : public Object {
 public:
  MessageChannel(Vm& vm, Object* prototype)
      : Object(prototype), ports{vm.make<MessagePort>(vm), vm.make<MessagePort>(vm)} {
    ports[0]->entangle(ports[1]);
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    for (const Cell* port : ports) tracer.visit(port);
  }
  bool traces_all_state() const override { return true; }

  std::array<MessagePort*, 2> ports;
};

template <size_t kIndex>
Result<Value> get_port(Vm& vm, const Call& call) {
  return TRY(receiver<MessageChannel>(vm, call))->ports[kIndex];
}

Result<Value> construct_channel(Vm& vm, const Call& call) {
  return vm.make<MessageChannel>(vm, TRY(constructed_prototype(vm, call, kMessageChannel)));
}

constexpr Member kChannelMembers[] = {attribute("port1", get_port<0>), attribute("port2", get_port<1>)};
constinit const Interface kMessageChannel =
    interface<kMessageChannel>("MessageChannel.prototype", {}, kChannelMembers, construct_channel);

constexpr Member kGlobals[] = {
    exported("postMessage", 1, post_to_window),
    object("MessageChannel", kMessageChannel.constructor),
    object("MessagePort", kMessagePort.constructor),
};

}  // namespace

std::span<const Member> message_globals() { return kGlobals; }

}  // namespace tickorder::browser
