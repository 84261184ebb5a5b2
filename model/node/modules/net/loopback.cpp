#include "model/node/modules/net/loopback.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "model/js/unknown.h"
#include "model/loop/host_support.h"
#include "model/node/timers_api.h"

namespace tickorder::node::streams {
namespace {

constexpr Origin kAcknowledged{loop::JobKind::Timer, "the socket", "small-writes-wait",
                               "stands for the kernel's delayed acknowledgement"};

/// Past these, how a transfer is cut into reads depends on the sizes of the kernel's windows.
constexpr double kMostUnread = 32 * 1024;
constexpr int kFirstWindowSegments = 10;
/// Linux acknowledges this many segments at once, on a new connection or one that has lain idle for so many ms.
constexpr int kQuickAcknowledgements = 16;
constexpr int64_t kIdleTime = 250;
/// A delayed acknowledgement takes 40 ms, on a coarse clock.
constexpr int64_t kAcknowledgementDelay = 40;
constexpr loop::Range kAcknowledgementTime{36, 48};

constexpr size_t kLongestBacklog = 511;
constexpr int kHighestPort = 65535;
constexpr double kLowestChosenPort = 1024;

constexpr std::string_view kAnyIpv4 = "0.0.0.0", kAnyIpv6 = "::", kMappedLoopback = "::ffff:127.0.0.1";

bool serves(std::string_view bound, std::string_view host) {
  return bound == host || bound == kAnyIpv6 || (bound == kAnyIpv4 && !Address{host, {}}.is_ipv6());
}

}  // namespace

void Payload::append(Vm& vm, const Payload& more) {
  bytes.append(vm, more.bytes);
  parcels.insert(parcels.end(), more.parcels.begin(), more.parcels.end());
  size += more.size;
  if (job == 0) job = more.job;
}

void Payload::trace(js::Tracer& tracer) const {
  bytes.trace(tracer);
  tracer.scalar(parcels.size());
  for (const Object* parcel : parcels) tracer.visit(parcel);
}

// Sending

void Endpoint::join(Endpoint& client, Endpoint& server) {
  client.m_peer = &server;
  server.m_peer = &client;
}

const Errno* Endpoint::send(const Payload& payload) {
  if (m_failure) return take_failure();
  if (m_state.is_reset || m_state.has_sent_end) return &kBrokenPipe;
  if (payload.empty()) return nullptr;
  bool is_waiting = !m_held.empty();
  m_held.append(m_vm, payload);
  if (m_held.size + m_peer->m_inbox.size > kMostUnread) m_vm.refuse("more than 32 KiB under way on one connection");
  if (is_waiting) return nullptr;
  std::optional<loop::Time> acknowledged = m_state.has_no_delay ? std::nullopt : m_peer->delayed_acknowledgement();
  acknowledged ? hold_until(*acknowledged) : transmit();
  return nullptr;
}

std::optional<loop::Time> Endpoint::delayed_acknowledgement() {
  Receipts& receipts = m_receipts;
  if (!receipts.oldest_unacknowledged) return std::nullopt;
  NodeRun& run = NodeRun::of(m_vm);
  auto decide = [&](const loop::Claim& claim, std::string_view what) {
    return run.decide(loop::ChoiceKind::TimerDue, claim, [&](loop::Decision& decision) {
      decision.condition = fmt::format("{} {} 40 ms", what, decision.outcome == 0 ? "within" : "after more than");
    });
  };
  if (receipts.replies_promptly && decide(*receipts.replies_promptly, "a socket replies")) {
    loop::Time due = run.clock().sometime_after(*receipts.oldest_unacknowledged, kAcknowledgementTime.least,
                                                kAcknowledgementTime.most);
    if (decide(loop::before(run.clock().now(), due), "a socket's next write follows")) return due;
  } else if (receipts.count > kQuickAcknowledgements && receipts.unread > 0) {
    m_vm.refuse("a long run of small writes to a socket, which Linux regroups", "join them into one write");
  }
  receipts.oldest_unacknowledged.reset();
  receipts.replies_promptly.reset();
  return std::nullopt;
}

void Endpoint::hold_until(loop::Time acknowledged) {
  NodeRun& run = NodeRun::of(m_vm);
  if (m_held.job) {
    run.remark(m_held.job, "small-writes-wait", "Linux held it back until the write before it was acknowledged");
  }
  loop::Range left = run.clock().difference(run.clock().now(), acknowledged);
  auto bound = [](int64_t ms) { return static_cast<double>(std::clamp<int64_t>(ms, 1, kAcknowledgementTime.most)); };
  Value delay = js::unknown_number(m_vm, "delay", bound(left.least), bound(left.most), true);
  Value release = handler(m_vm, [this]() -> Result<> {
    m_peer->m_receipts.replies_promptly.reset();
    m_peer->acknowledge();
    return {};
  });
  m_hold_timer = start_timer(m_vm, kAcknowledged, release, delay).value();
  set_ref(m_vm, m_hold_timer, false);
}

void Endpoint::set_no_delay(bool no_delay) {
  m_state.has_no_delay = no_delay;
  if (no_delay) transmit();
}

void Endpoint::transmit() {
  if (m_hold_timer) clear(m_vm, std::exchange(m_hold_timer, nullptr));
  if (m_held.empty() || m_state.is_reset) return;
  if (m_receipts.latest && m_receipts.oldest_unacknowledged) {
    m_receipts.replies_promptly =
        loop::before(NodeRun::of(m_vm).clock().now(), *m_receipts.latest + kAcknowledgementDelay);
  }
  m_peer->take_segment(std::exchange(m_held, {}));
  acknowledge();
}

void Endpoint::acknowledge() {
  m_receipts.oldest_unacknowledged.reset();
  m_peer->transmit();
}

// Receiving

void Endpoint::take_segment(const Payload& payload) {
  if (m_state.is_closed) return m_peer->take_reset(payload.job);
  loop::Clock& clock = NodeRun::of(m_vm).clock();
  Receipts& receipts = m_receipts;
  loop::Time now = clock.now();
  if (receipts.count > 1 && clock.ordinary_gap(now, *receipts.latest) < -kIdleTime) receipts.count = 0;
  receipts.count = std::min(receipts.count, kQuickAcknowledgements) + 1;
  if (++receipts.unread > kFirstWindowSegments &&
      (receipts.replies_promptly || receipts.count > kQuickAcknowledgements)) {
    m_vm.refuse("a long run of small writes to a socket, which Linux regroups", "join them into one write");
  }
  receipts.latest = now;
  if (!receipts.oldest_unacknowledged) receipts.oldest_unacknowledged = now;
  m_inbox.append(m_vm, payload);
  poller().wake(*this, kReadable);
}

Endpoint::Reading Endpoint::receive() {
  m_receipts.unread = 0;
  if (!m_inbox.empty()) return {std::exchange(m_inbox, {})};
  if (m_failure && !m_state.has_received_end) return {.payload = {}, .failure = take_failure()};
  return {.payload = {}, .is_end = m_state.has_received_end || m_state.is_reset};
}

Descriptor::Events Endpoint::readiness() const {
  bool is_over = m_state.is_reset || (m_state.has_received_end && m_state.has_sent_end);
  bool can_read = !m_inbox.empty() || m_state.has_received_end || m_state.is_reset;
  return kWritable | (can_read ? kReadable : 0) | (m_failure ? kFailed : 0) | (is_over ? kHungUp : 0);
}

// Ending

void Endpoint::shut_down(JobId job) {
  transmit();
  if (m_state.is_reset || std::exchange(m_state.has_sent_end, true)) return;
  m_peer->m_state.has_received_end = true;
  m_peer->news = job;
  poller().wake(*m_peer);
  acknowledge();
  poller().wake(*this);
}

void Endpoint::close(JobId job) {
  if (!m_inbox.empty()) return abort(job);
  m_state.is_closed = true;
  poller().forget(*this);
  shut_down(job);
}

void Endpoint::abort(JobId job) {
  bool is_over = (readiness() & kHungUp) != 0;
  m_state.is_closed = m_state.is_reset = true;
  poller().forget(*this);
  transmit();
  if (!is_over) m_peer->take_reset(job);
}

void Endpoint::take_reset(JobId job) {
  if ((readiness() & kHungUp) == 0) fail(m_state.has_received_end ? kBrokenPipe : kConnectionReset, job);
}

void Endpoint::fail(const Errno& failure, JobId job) {
  m_failure = &failure;
  m_state.is_reset = true;
  if (!m_state.has_received_end) news = job;
  poller().wake(*this);
}

void Endpoint::trace(js::Tracer& tracer) const {
  Descriptor::trace(tracer);
  tracer.visit(address.port);
  tracer.visit(m_peer);
  m_inbox.trace(tracer);
  m_held.trace(tracer);
  tracer.visit(m_hold_timer);
  tracer.scalar(m_failure ? -m_failure->number : 0);
  trace_plain(tracer, m_state);
  trace_plain(tracer, std::array{m_receipts.count, m_receipts.unread});
  trace_plain(tracer,
              std::array{m_receipts.oldest_unacknowledged.has_value(), m_receipts.replies_promptly.has_value()});
}

// Ports

Endpoint* Listener::accept() {
  if (m_backlog.empty()) return nullptr;
  Endpoint* first = m_backlog.front();
  m_backlog.pop_front();
  return first;
}

void Listener::trace(js::Tracer& tracer) const {
  Descriptor::trace(tracer);
  tracer.visit(address.port);
  tracer.visit_all(m_backlog);
}

Value Loopback::any_port(std::string_view label, size_t number) {
  std::string name = number == 1 ? std::string(label) : fmt::format("{} {}", label, number);
  return js::unknown_number(m_vm, name, kLowestChosenPort, kHighestPort, true);
}

Value Loopback::port_named(Value given) const {
  auto text_of = [&](Value port) { return js::shape_of(loop::text_with_holes(m_vm, port).value()); };
  std::string text = given.is_object() ? "" : text_of(given);
  for (Value chosen : m_chosen_ports) {
    if (text_of(chosen) == text) return chosen;
  }
  int port = -1;
  if (std::from_chars(text.data(), text.data() + text.size(), port).ptr != text.data() + text.size() || port < 0 ||
      port > kHighestPort) {
    m_vm.refuse("a port that is not a known whole number from 0 to 65535");
  }
  return Value::integer(port);
}

Listener* Loopback::listen(Address address) {
  if (address.port == Value::integer(0)) {
    address.port = m_chosen_ports.emplace_back(any_port("port", m_chosen_ports.size() + 1));
  } else if (address.port.is_number()) {
    NodeRun::of(m_vm).add_assumption(fmt::format("port {} is free to listen on", address.port.as_number()));
  }
  auto clashes = [&](const Listener* other) {
    const Address& taken = other->address;
    return taken.port == address.port && (serves(taken.host, address.host) || serves(address.host, taken.host));
  };
  return std::ranges::any_of(m_listeners, clashes) ? nullptr : m_listeners.emplace_back(m_vm.make<Listener>(address));
}

void Loopback::close(Listener& listener, const std::function<JobId()>& job_for) {
  std::erase(m_listeners, &listener);
  NodeRun::of(m_vm).poller().forget(listener);
  while (Endpoint* waiting = listener.accept()) waiting->abort(job_for());
}

Endpoint* Loopback::connect(const Address& target) {
  auto* client = m_vm.make<Endpoint>(m_vm, Address{target.host, any_port("client port", ++m_clients)});
  auto found = std::ranges::find_if(m_listeners, [&](const Listener* each) {
    return each->address.port == target.port && serves(each->address.host, target.host);
  });
  if (found == m_listeners.end()) {
    if (target.port.is_number()) {
      NodeRun::of(m_vm).add_assumption(fmt::format("no other program listens on port {}", target.port.as_number()));
    }
    client->fail(kConnectionRefused, 0);
    return client;
  }
  Listener& listener = **found;
  if (listener.m_backlog.size() >= kLongestBacklog) m_vm.refuse("more connections than a server's backlog holds");
  NodeRun::of(m_vm).add_assumption("sockets behave as on Linux's loopback");
  bool is_mapped = listener.address.is_ipv6() && !target.is_ipv6();
  auto* server = m_vm.make<Endpoint>(m_vm, Address{is_mapped ? kMappedLoopback : target.host, target.port});
  Endpoint::join(*client, *server);
  listener.m_backlog.push_back(server);
  NodeRun::of(m_vm).poller().wake(listener, Descriptor::kReadable);
  return client;
}

void Loopback::trace(js::Tracer& tracer) const {
  tracer.visit_all(m_listeners);
  tracer.visit_all(m_chosen_ports);
}

}  // namespace tickorder::node::streams
