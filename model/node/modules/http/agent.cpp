// http.Agent, and the sockets that it lends.

#include "model/node/modules/events.h"
#include "model/node/modules/http/client.h"
#include "model/node/modules/net/costs.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/network_differences.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

extern const js::Builtin kPrototype;

constexpr double kGlobalTimeout = 5000;
/// A client gives an idle connection up this much sooner than its server would.
constexpr double kKeepAliveMargin = 1000;
constexpr int kMostIdleSockets = 256;

Result<Value> construct(Vm& vm, const Call& call) {
  if (call.new_target && call.new_target != vm.builtin(kAgent)) vm.refuse("a subclass of http.Agent");
  Agent::Settings settings;
  Object* options = TRY(with_options(vm, vm.object(), call[0]));
  for (Key key : TRY(options->own_keys(vm))) {
    Value value = js::peek(vm, options, key);
    if (key == "keepAlive"_key) {
      settings.keeps_alive = js::to_boolean(vm, value);
    } else if (key == "maxSockets"_key && value.is_number() && value.as_number() >= 1) {
      settings.most_sockets = value.as_number();
    } else if (key != "keepAliveMsecs"_key) {
      vm.refuse("the option " + key.utf8() + " of an agent");
    }
  }
  return TRY(Agent::make(vm, settings));
}

Agent& agent_of(Vm& vm, const Call& call) {
  auto* agent = js::as<Agent>(call.self);
  if (!agent) vm.refuse("a method of an agent used on something else");
  return *agent;
}

Result<Value> destroy(Vm& vm, const Call& call) { return undefined_after(agent_of(vm, call).destroy_sockets()); }
Result<Value> keeps_alive(Vm& vm, const Call& call) { return Value::boolean(agent_of(vm, call).settings.keeps_alive); }
Result<Value> most_sockets(Vm& vm, const Call& call) { return Value::number(agent_of(vm, call).settings.most_sockets); }
Result<Value> refuse_change(Vm& vm, const Call&) { vm.refuse("changing an agent's settings"); }

constexpr js::Member kMembers[] = {
    js::object("constructor", kAgent),
    loop::exported("destroy", 0, destroy),
    js::accessor("keepAlive", keeps_alive, refuse_change),
    js::accessor("maxSockets", most_sockets, refuse_change),
};
constinit const js::Builtin kPrototype{
    .path = "http:Agent.prototype", .inherits = &kEventEmitterPrototype, .members = kMembers};

}  // namespace

constinit const js::Builtin kAgent{
    .path = "http:Agent", .inherits = &kEventEmitter, .code = construct, .length = 1, .prototype = &kPrototype};

// A lent socket

Result<> Lease::listen() {
  Vm& vm = socket.vm;
  socket.protocol = this;
  auto on = [&](Key event, const auto& body) {
    return add_listener(vm, socket.stream.object, event, handler(vm, body));
  };
  TRY(on("close"_key, [this]() -> Result<> {
    TRY(agent.on_closed(*this));
    return request ? request->on_socket_close() : Result<>();
  }));
  TRY(on("timeout"_key, [this] {
    return is_idle ? socket.stream.call("destroy"_key) : request ? request->on_socket_timeout() : Result<>();
  }));
  TRY(on("error"_key, [this](Value error) { return request ? request->on_socket_error(error) : Result<>(); }));
  return on("end"_key, [this] { return request ? request->on_socket_end() : Result<>(); });
}

void Lease::on_parcels(const std::vector<Parcel*>& parcels) {
  Vm& vm = socket.vm;
  if (!request) vm.refuse("a response that arrives after its request is over");
  NodeRun::of(vm).pay_once(costs::kFirstResponseParse);
  NodeRun::of(vm).clock().pass(costs::kSocketCall);
  js::Array* frames = vm.array();
  for (Frame* frame : frames_in(vm, parcels)) frames->push(vm, frame);
  auto deliver = [this, frames]() -> Result<> {
    m_is_parsing = true;
    for (Value frame : frames->elements()) TRY(request->on_frame(*js::as<Frame>(frame)));
    m_is_parsing = false;
    return {};
  };
  call_from_poll(vm, {.callback = handler(vm, deliver), .self = {}, .job = static_cast<Frame*>(parcels.front())->job});
  if (m_is_parsing) vm.refuse("going on after a throw from inside the HTTP parser");
}

bool Lease::ends_silently() const { return is_idle && socket.vm.has(differences::kAgentWatchesIdleSockets); }

void Lease::trace(js::Tracer& tracer) const {
  for (const js::Cell* cell : std::initializer_list<const js::Cell*>{&agent, &socket, request}) tracer.visit(cell);
  tracer.visit(destination.port);
  trace_plain(tracer, std::array{is_idle, was_idle});
}

// The pool

Result<Agent*> Agent::make(Vm& vm, const Settings& settings) {
  auto* agent = vm.make<Agent>(vm, vm.builtin(kPrototype), settings);
  TRY(init_emitter(vm, agent));
  return agent;
}

Value Agent::make_global(Vm& vm) {
  return make(vm, vm.has(differences::kHttpKeepsAlive) ? Settings{.keeps_alive = true, .timeout = kGlobalTimeout}
                                                       : Settings{})
      .value();
}

Result<Lease*> Agent::open(const ClientRequest& request) {
  Socket* socket = TRY(Socket::set_up(vm, nullptr, {}));
  socket->site = socket->stream.site = request.site;
  socket->set_no_delay(vm.has(differences::kHttpSendsAtOnce));
  TRY(socket->set_timeout(settings.timeout));
  TRY(socket->connect(request.plan.destination.host, request.plan.destination.port));
  Lease* lease = m_leases.emplace_back(vm.make<Lease>(*this, *socket, request.plan.destination));
  TRY(lease->listen());
  return lease;
}

Result<Lease*> Agent::take_idle(const ClientRequest::Destination& destination) {
  std::vector<Lease*> idle = m_leases;
  std::erase_if(idle, [&](const Lease* each) {
    return !each->is_idle || each->destination != destination || each->socket.stream.is_destroyed();
  });
  if (!vm.has(differences::kClassicStreams)) std::ranges::reverse(idle);
  for (Lease* lease : idle) {
    lease->is_idle = false;
    if (!lease->socket.has_unread_news() || !vm.has(differences::kAgentWatchesIdleSockets)) {
      lease->socket.set_ref(true);
      return lease;
    }
    TRY(lease->socket.stream.call("destroy"_key));
    std::erase(m_leases, lease);
  }
  return nullptr;
}

ClientRequest* Agent::take_waiting(const ClientRequest::Destination& destination) {
  auto found =
      std::ranges::find_if(m_waiting, [&](const ClientRequest* each) { return each->plan.destination == destination; });
  if (found == m_waiting.end()) return nullptr;
  ClientRequest* request = *found;
  m_waiting.erase(found);
  return request;
}

Result<> Agent::serve(ClientRequest& request) {
  const ClientRequest::Destination& destination = request.plan.destination;
  Lease* lease = TRY(take_idle(destination));
  auto is_busy = [&](const Lease* each) { return each->destination == destination && !each->is_idle; };
  if (!lease && static_cast<double>(std::ranges::count_if(m_leases, is_busy)) < settings.most_sockets)
    lease = TRY(open(request));
  if (lease) return request.lend(*lease);
  m_waiting.push_back(&request);
  return {};
}

Result<> Agent::take_back(Lease& lease, double kept_for) {
  Socket& socket = lease.socket;
  if (!socket.stream.writable->is_open()) return socket.stream.call("destroy"_key);
  if (ClientRequest* next = take_waiting(lease.destination)) {
    lease.was_idle = false;
    return next->lend(lease);
  }
  double timeout = settings.timeout;
  bool is_kept = settings.keeps_alive && kept_for != 0;
  if (kept_for > 0 && vm.has(differences::kHttpKeepsAlive)) {
    is_kept = is_kept && kept_for > kKeepAliveMargin;
    timeout = std::min(timeout, kept_for - kKeepAliveMargin);
  }
  if (!is_kept) return socket.stream.call("destroy"_key);
  if (std::ranges::count_if(m_leases, &Lease::is_idle) >= kMostIdleSockets)
    vm.refuse("more idle sockets than an agent keeps");
  lease.is_idle = lease.was_idle = true;
  std::erase(m_leases, &lease);
  m_leases.push_back(&lease);
  socket.set_ref(false);
  return socket.set_timeout(timeout);
}

Result<> Agent::on_closed(Lease& lease) {
  std::erase(m_leases, &lease);
  ClientRequest* next = take_waiting(lease.destination);
  return next ? next->lend(*TRY(open(*next))) : Result<>();
}

Result<> Agent::destroy_sockets() {
  std::vector<Lease*> leases = m_leases;
  std::stable_partition(leases.begin(), leases.end(), std::mem_fn(&Lease::is_idle));
  for (Lease* lease : leases) TRY(lease->socket.stream.call("destroy"_key));
  return {};
}

void Agent::trace(js::Tracer& tracer) const {
  Opaque::trace(tracer);
  tracer.visit_all(m_leases);
  for (const js::Cell* request : m_waiting) tracer.visit(request);
  trace_plain(tracer, std::array{settings.keeps_alive ? 1.0 : 0.0, settings.most_sockets, settings.timeout});
}

}  // namespace tickorder::node::streams
