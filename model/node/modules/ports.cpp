// MessageChannel, and what worker_threads offers the main thread.

#include <fmt/core.h>

#include <deque>

#include "model/js/builtins/typed_array.h"
#include "model/loop/host_support.h"
#include "model/loop/web/dom_exception.h"
#include "model/loop/web/event_target.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/events.h"
#include "model/node/modules/fetch.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/registry.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using loop::exported;
using loop::JobKind;

namespace {

constexpr std::string_view kRule = "ports-deliver-in-poll";
constexpr Origin kMessage{JobKind::Callback, "postMessage", kRule, "queued a message, which poll delivers"};
constexpr Origin kClose{JobKind::Callback, "close", kRule, "closed the channel, which the close phase announces"};
constexpr Origin kListener{JobKind::Listener, "on", "listeners-run-inside-emit"};
/// A port delivers at least this many messages in one poll, if they keep coming.
constexpr size_t kLeastBatch = 1000;

/// One end of a channel. `face` is the object that the snippet sees.
class Port final : public PollSource {
 public:
  explicit Port(uint32_t id) : m_id(id) {}

  void post(Vm& vm, Value data) {
    if (peer && (!m_is_closing || vm.has(differences::kClosingPortStillPosts)))
      peer->receive(vm, {data, NodeRun::of(vm).schedule(kMessage, {})});
  }

  void set_started(Vm& vm, bool is_started) {
    m_is_started = is_started;
    if (is_started && !m_inbox.empty()) wake(vm);
  }

  bool has_ref() const { return m_has_ref; }
  void set_ref(Vm& vm, bool has_ref) {
    m_has_ref = has_ref && !m_is_closing;
    m_has_ref ? NodeRun::of(vm).retain(this, "a message port that is listening") : NodeRun::of(vm).release(this);
  }

  /// The first 'message' listener starts it and holds the loop open, until the last one is removed.
  void set_listening(Vm& vm, bool is_listening) {
    set_ref(vm, is_listening);
    set_started(vm, is_listening);
  }

  void close(Vm& vm, JobId job) {
    if (std::exchange(m_is_closing, true)) return;
    set_ref(vm, false);
    Value finish = vm.function("", 0, [this](Vm& vm, const Call&) { return finish_closing(vm); });
    NodeRun::of(vm).queue_closing({.callback = finish, .job = job});
  }

  /// The next message, without an event. Value::empty() if there is none.
  Value take(Vm& vm) {
    if (m_inbox.empty()) return Value::empty();
    Message message = pop();
    if (message.data.is_empty()) {
      close(vm, message.job);
    } else if (message.job) {
      NodeRun::of(vm).recorder()->cancel(message.job);
    }
    return message.data;
  }

  void on_ready(Vm& vm) override {
    NodeRun& run = NodeRun::of(vm);
    if (m_is_closing) return;
    size_t backlog = m_inbox.size();
    for (size_t count = 0; !m_inbox.empty(); ++count) {
      if (m_inbox.front().data.is_empty()) return close(vm, pop().job);
      if (!m_is_started) return;
      if (count == std::max(kLeastBatch, backlog)) return wake(vm);
      Message message = pop();
      if (message.job) explain(run, message.job, count >= backlog);
      Value deliver = vm.function(
          "", 0, [this, data = message.data](Vm& vm, const Call&) { return announce(vm, "message"_key, data); });
      // After a throw, the rest wait for the next poll.
      if (!run.make_callback({.callback = deliver, .job = message.job})) return wake(vm);
    }
  }

  void trace(Tracer& tracer) const override {
    tracer.visit(face);
    tracer.visit(peer);
    for (bool field : {m_is_started, m_has_ref, m_is_closing}) tracer.scalar(field ? 1 : 0);
    for (const Message& message : m_inbox) tracer.visit(message.data);
  }
  bool traces_all_state() const override { return true; }

  Object* face = nullptr;
  /// Null once either has closed.
  Port* peer = nullptr;

 private:
  struct Message {
    /// Value::empty() says that the peer has closed.
    Value data;
    JobId job;
  };

  Message pop() {
    Message first = m_inbox.front();
    m_inbox.pop_front();
    return first;
  }

  void wake(Vm& vm) { NodeRun::of(vm).mark_ready(this, m_id); }

  void receive(Vm& vm, Message message) {
    vm.account(sizeof message);
    m_inbox.push_back(message);
    wake(vm);
  }

  void explain(NodeRun& run, JobId job, bool came_late) const {
    if (came_late) return run.remark(job, kRule, "its port was still delivering, and goes on until it is empty");
    // The latest message that poll delivered, to any port.
    JobId before = run.recorder()->job(run.recorder()->running()).drain_of;
    if (before > job && run.recorder()->job(before).origin.api == kMessage.api &&
        run.recorder()->job(before).started.iteration == run.moment().iteration) {
      run.remark(
          job, kRule,
          fmt::format("{} came later, but ports are served in the order in which they were made", run.name_of(before)));
    }
  }

  Result<Value> finish_closing(Vm& vm) {
    NodeRun& run = NodeRun::of(vm);
    m_inbox.clear();
    if (Port* other = std::exchange(peer, nullptr)) {
      other->peer = nullptr;
      JobId job = run.recorder() ? run.recorder()->schedule_again(run.recorder()->running()) : 0;
      if (job) run.remark(job, kRule, "this end learns of it in the next poll, so it closes an iteration later");
      other->receive(vm, {Value::empty(), job});
    }
    return announce(vm, "close"_key, Value::empty());
  }

  Result<Value> announce(Vm& vm, Key type, Value data) const {
    auto* target = as<loop::EventTarget>(face);
    if (!target) {
      TRY(emit(vm, face, type, Arguments(&data, data.is_empty() ? 0 : 1)));
      return Value();
    }
    if (!data.is_empty() && target->needs_event(type) && vm.has(differences::kMessageEventLoadsClient)) {
      NodeRun::of(vm).pay_once(kLoadClient);
    }
    auto* event = vm.make<loop::WebEvent>(
        vm, vm.builtin(data.is_empty() ? loop::kEventPrototype : loop::kMessageEventPrototype), type);
    event->payload = data.is_empty() ? event : data;
    target->dispatch(vm, event);
    return Value();
  }

  uint32_t m_id;
  bool m_is_started = false;
  bool m_has_ref = false;
  bool m_is_closing = false;
  std::deque<Message> m_inbox;
};

/// In order of creation. The loop knows an open port only by its address, so none is collected.
struct Ports final : Cell {
  explicit Ports(Vm&) {}
  void trace(Tracer& tracer) const override { tracer.visit_all(all); }
  bool traces_all_state() const override { return true; }

  std::vector<Port*> all;
};

/// A MessagePort, which is an EventTarget or, on old versions, an ordinary emitter.
template <class Base>
class Face : public Base {
 public:
  Face(Object* prototype, Port* port) : Base(prototype), port(port) {}

  void trace(Tracer& tracer) const override {
    Base::trace(tracer);
    tracer.visit(port);
  }
  bool traces_all_state() const override { return true; }

  Port* const port;
};

class TargetFace final : public Face<loop::EventTarget> {
 public:
  using Face::Face;

  Result<Value> printed_form(Vm& vm) override { vm.refuse("printing a MessagePort"); }

 private:
  void listening_changed(Vm& vm, Key type, bool is_listening) override {
    if (type == "message"_key) port->set_listening(vm, is_listening);
  }
};

Port* port_of(Vm& vm, Value value) {
  if (auto* face = as<TargetFace>(value)) return face->port;
  if (auto* face = as<Face<Object>>(value)) return face->port;
  vm.refuse("something else in place of a MessagePort");
}

Result<Value> post_message(Vm& vm, const Call& call) {
  Port* port = port_of(vm, call.self);
  if (call.size() == 0 || !(call[1].is_nullish() || as<Array>(call[1])))
    vm.refuse("postMessage with no message, or with options");
  Result<Value> copy = loop::clone_value(vm, call[0]);
  if (copy.threw() && vm.has(differences::kPortsAreEmitters))
    vm.refuse("a message that cannot be copied, on this version");
  Value data = TRY(copy);
  for (Value item : call[1].is_nullish() ? Values() : TRY(list_from_array_like(vm, call[1]))) {
    auto* buffer = as<ArrayBuffer>(item);
    if (!buffer || buffer->is_detached()) vm.refuse("transferring anything but an ArrayBuffer");
    buffer->detach();
  }
  port->post(vm, data);
  return Value();
}

Result<Value> start(Vm& vm, const Call& call) {
  port_of(vm, call.self)->set_started(vm, true);
  return Value();
}

Result<Value> close(Vm& vm, const Call& call) {
  Port* port = port_of(vm, call.self);
  if (is_callable(call[0])) TRY(add_once_listener(vm, port->face, "close"_key, call[0]));
  port->close(vm, NodeRun::of(vm).schedule(kClose, {}));
  return Value();
}

template <bool HasRef>
Result<Value> change_ref(Vm& vm, const Call& call) {
  port_of(vm, call.self)->set_ref(vm, HasRef);
  return Value();
}

Result<Value> has_ref(Vm& vm, const Call& call) { return Value::boolean(port_of(vm, call.self)->has_ref()); }

template <bool Once>
Result<Value> listen(Vm& vm, const Call& call) {
  auto* target = TRY(self_as<TargetFace>(vm, call));
  if (!is_callable(call[1])) vm.refuse("a port's listener that is not a function");
  target->add_listener(vm, kListener, TRY(to_key(vm, call[0])), call[1], {.once = Once, .takes_payload = true});
  return call.self;
}

Result<Value> stop_listening(Vm& vm, const Call& call) {
  TRY(self_as<TargetFace>(vm, call))->remove_listener(vm, TRY(to_key(vm, call[0])), call[1]);
  return call.self;
}

Result<Value> listener_total(Vm& vm, const Call& call) {
  size_t count = TRY(self_as<TargetFace>(vm, call))->listeners(TRY(to_key(vm, call[0]))).size();
  return Value::number(static_cast<double>(count));
}

Result<Value> old_handler(Vm& vm, const Call&) { vm.refuse("a port's onmessage on this version"); }

constexpr Member kPortMembers[] = {
    object("constructor", kMessagePort),
    exported("postMessage", 0, post_message),
    exported("start", 0, start),
    exported("close", 1, close),
    exported("ref", 0, change_ref<true>),
    exported("unref", 0, change_ref<false>),
    exported("hasRef", 0, has_ref),
    exported("on", 2, listen<false>),
    exported("addListener", 2, listen<false>),
    exported("once", 2, listen<true>),
    exported("off", 3, stop_listening),
    exported("removeListener", 3, stop_listening),
    exported("listenerCount", 1, listener_total),
    loop::attribute("onmessage", loop::get_event_handler<"message">, loop::set_event_handler<"message">),
    loop::attribute("onmessageerror", loop::get_event_handler<"messageerror">, loop::set_event_handler<"messageerror">),
};
constinit const Builtin kPortPrototype{
    .path = "MessagePort.prototype", .inherits = &loop::kEventTargetPrototype, .members = kPortMembers};

constexpr Member kEmitterPortMembers[] = {
    object("constructor", kMessagePort),
    exported("postMessage", 0, post_message),
    exported("start", 0, start),
    exported("close", 1, close),
    exported("ref", 0, change_ref<true>),
    exported("unref", 0, change_ref<false>),
    loop::attribute("onmessage", old_handler, old_handler),
};
constinit const Builtin kEmitterPortPrototype{.path = "worker_threads:MessagePort.prototype",
                                              .inherits = &kEventEmitterPrototype,
                                              .members = kEmitterPortMembers};

Result<Object*> make_emitter_face(Vm& vm, Port* port) {
  Object* face = vm.make<Face<Object>>(vm.builtin(kEmitterPortPrototype), port);
  TRY(init_emitter(vm, face));
  for (bool is_added : {true, false}) {
    Value watch = vm.function("", 1, [port, is_added](Vm& vm, const Call& call) -> Result<Value> {
      if (TRY(to_key(vm, call[0])) == "message"_key && listener_count(vm, port->face, "message"_key) == 0) {
        port->set_listening(vm, is_added);
      }
      return Value();
    });
    TRY(add_listener(vm, face, is_added ? "newListener"_key : "removeListener"_key, watch));
  }
  return face;
}

Result<Port*> make_port(Vm& vm) {
  std::vector<Port*>& all = NodeRun::of(vm).state<Ports>().all;
  Port* port = all.emplace_back(vm.make<Port>(NodeRun::of(vm).add_port()));
  port->face = vm.has(differences::kPortsAreEmitters) ? TRY(make_emitter_face(vm, port))
                                                      : vm.make<TargetFace>(vm.builtin(kPortPrototype), port);
  return port;
}

constexpr Member kChannelMembers[] = {object("constructor", kMessageChannel)};
constinit const Builtin kChannelPrototype{.path = "worker_threads:MessageChannel.prototype",
                                          .members = kChannelMembers};

Result<Value> construct_channel(Vm& vm, const Call& call) {
  if (!call.new_target) vm.refuse("MessageChannel called without `new`");
  pay_for_loading(vm, "worker_threads");
  Port* first = TRY(make_port(vm));
  first->peer = TRY(make_port(vm));
  first->peer->peer = first;
  Object* channel = vm.object(TRY(prototype_for(vm, call.new_target, kChannelPrototype)));
  channel->put(vm, "port1"_key, first->face);
  channel->put(vm, "port2"_key, first->peer->face);
  return channel;
}

Result<Value> construct_port(Vm& vm, const Call&) { vm.refuse("calling MessagePort"); }

Result<Value> receive_message_on_port(Vm& vm, const Call& call) {
  Value data = port_of(vm, call[0])->take(vm);
  if (data.is_empty()) return Value();
  Object* result = vm.object();
  result->put(vm, "message"_key, data);
  return result;
}

Value null_value(Vm&) { return Value::null(); }

constexpr Member kExports[] = {
    computed(
        "isMainThread", [](Vm&) { return Value::boolean(true); }, kPlain),
    object("MessageChannel", kMessageChannel, kPlain),
    object("MessagePort", kMessagePort, kPlain),
    computed("parentPort", null_value, kPlain),
    exported("receiveMessageOnPort", 1, receive_message_on_port),
    constant("threadId", 0, kPlain),
    computed("workerData", null_value, kPlain),
};

}  // namespace

constinit const Builtin kMessageChannel{
    .path = "worker_threads:MessageChannel", .code = construct_channel, .prototype = &kChannelPrototype};
constinit const Builtin kMessagePort{
    .path = "worker_threads:MessagePort", .code = construct_port, .prototype = &kPortPrototype};
constinit const Builtin kWorkerThreadsModule{.path = "worker_threads:", .members = kExports};

}  // namespace tickorder::node
