#pragma once

#include <deque>
#include <optional>

#include "model/node/modules/errors.h"
#include "model/node/modules/stream/chunks.h"
#include "model/node/poller.h"

/// TCP between two sockets of one process, as Linux does it. What one end sends has arrived when the call returns.
namespace tickorder::node::streams {

inline constexpr Errno kBrokenPipe{"EPIPE", -32, "broken pipe"};
inline constexpr Errno kAddressInUse{"EADDRINUSE", -98, "address already in use"};
inline constexpr Errno kConnectionReset{"ECONNRESET", -104, "connection reset by peer"};
inline constexpr Errno kConnectionRefused{"ECONNREFUSED", -111, "connection refused"};

struct Address {
  std::string_view host;
  /// A number, or an unknown one that the system chose.
  Value port;

  bool is_ipv6() const { return host.find(':') != std::string_view::npos; }
};

/// What is on its way: the snippet's bytes, or the runtime's parcels.
struct Payload {
  bool empty() const { return size == 0; }
  void append(Vm& vm, const Payload& more);
  void trace(js::Tracer& tracer) const;

  Bytes bytes;
  std::vector<Parcel*> parcels;
  /// Unknown bytes count as one.
  double size = 0;
  /// The job that will read it, which is scheduled by the first write.
  JobId job = 0;
};

/// One end of a connection.
class Endpoint final : public Descriptor {
 public:
  /// What a read gives: data, a failure, the end, or nothing as yet.
  struct Reading {
    Payload payload;
    const Errno* failure = nullptr;
    bool is_end = false;
  };

  Endpoint(Vm& vm, const Address& address) : address(address), m_vm(vm) {}
  static void join(Endpoint& client, Endpoint& server);
  Endpoint* peer() const { return m_peer; }

  /// Null if the kernel takes it.
  const Errno* send(const Payload& payload);
  Reading receive();
  const Errno* take_failure() { return std::exchange(m_failure, nullptr); }
  void set_no_delay(bool no_delay);
  /// `job` is the one in which the other end will hear of it.
  void shut_down(JobId job);
  void close(JobId job);
  void abort(JobId job);
  void fail(const Errno& failure, JobId job);

  Events readiness() const override;
  void trace(js::Tracer& tracer) const override;

  const Address address;
  /// The jobs in which this end will hear that it is connected, and that its peer has ended or reset the connection.
  JobId opening = 0;
  JobId news = 0;

 private:
  /// How this end acknowledges what it receives. Until it does, Nagle's algorithm holds its peer's next write back.
  struct Receipts {
    /// Segments since the connection began or last lay idle, and those of them not yet read.
    int count = 0;
    int unread = 0;
    std::optional<loop::Time> latest;
    std::optional<loop::Time> oldest_unacknowledged;
    /// That its last reply was prompt, which makes Linux delay acknowledgements in the hope of another.
    std::optional<loop::Claim> replies_promptly;
  };

  Poller& poller() const { return NodeRun::of(m_vm).poller(); }
  /// When the acknowledgement that it still owes will be sent, if it owes one.
  std::optional<loop::Time> delayed_acknowledgement();
  void hold_until(loop::Time acknowledged);
  void transmit();
  void acknowledge();
  void take_segment(const Payload& payload);
  void take_reset(JobId job);

  Vm& m_vm;
  Endpoint* m_peer = nullptr;
  Payload m_inbox;
  Payload m_held;
  Object* m_hold_timer = nullptr;
  const Errno* m_failure = nullptr;
  Receipts m_receipts;
  struct {
    bool has_no_delay = false;
    bool has_sent_end = false;
    bool has_received_end = false;
    bool is_reset = false;
    bool is_closed = false;
  } m_state;
};

/// A socket that listens.
class Listener final : public Descriptor {
 public:
  explicit Listener(const Address& address) : address(address) {}

  /// Null if no connection waits.
  Endpoint* accept();
  Events readiness() const override { return m_backlog.empty() ? 0 : kReadable; }
  void trace(js::Tracer& tracer) const override;

  const Address address;

 private:
  friend class Loopback;
  std::deque<Endpoint*> m_backlog;
};

/// The machine's ports. Only the snippet listens on any.
class Loopback final : public js::Cell {
 public:
  explicit Loopback(Vm& vm) : m_vm(vm) {}
  static Loopback& of(Vm& vm) { return NodeRun::of(vm).state<Loopback>(); }

  /// The number that `given`, a number or text, stands for. Refuses an unknown that is not one of these ports.
  Value port_named(Value given) const;
  /// Null if the address is in use. Port 0 asks for any.
  Listener* listen(Address address);
  /// Resets the connections that still wait. `job_for` gives the job in which a client hears of that.
  void close(Listener& listener, const std::function<JobId()>& job_for);
  /// If nothing listens there, the endpoint has failed. Otherwise it has a peer.
  Endpoint* connect(const Address& target);

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  Value any_port(std::string_view label, size_t number);

  Vm& m_vm;
  std::vector<Listener*> m_listeners;
  js::Values m_chosen_ports;
  size_t m_clients = 0;
};

}  // namespace tickorder::node::streams
