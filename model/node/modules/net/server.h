#pragma once

#include "model/node/modules/net/socket.h"

namespace tickorder::node::streams {

extern const js::Builtin kNetModule, kServer, kServerPrototype;

/// A net.Server. `listen` and `close` are answered from ticks, and only connections come from the loop.
class Server final : public PollSource {
 public:
  /// What the accepted sockets are to be like.
  struct Settings {
    bool allows_half_open = false;
    bool pauses = false;
    bool has_no_delay = false;
  };

  Server(Vm& vm, Object* object, const Settings& settings)
      : vm(vm), object(object), site(vm.current_site()), m_settings(settings) {}
  static Result<Server*> set_up(Vm& vm, Object* object, const Settings& settings);
  static Server& of(Vm& vm, const Call& call);

  Result<> listen(const Target& target);
  Result<> close(Value callback);
  void set_ref(bool has_ref);
  void on_connection_gone();

  bool is_listening() const { return m_listener != nullptr; }
  Value address() const { return m_listener ? address_object(vm, m_listener->address) : Value::null(); }
  void count_connections(Value callback) const;

  void on_ready(Vm&) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Vm& vm;
  Object* const object;
  const Site site;
  /// What an HTTP server keeps.
  js::Cell* extension = nullptr;

 private:
  template <class Body>
  void later(const Origin& origin, const Body& body) const;
  void bind(const Address& address);
  Result<> on_connection(Endpoint& endpoint);
  void update_liveness();
  void close_if_drained();

  Settings m_settings;
  Listener* m_listener = nullptr;
  Site m_listen_site;
  int64_t m_connections = 0;
  /// Counts the calls of `listen` and `close`, so that a lookup can tell that it is no longer wanted.
  int64_t m_generation = 0;
  bool m_has_ref = true;
};

}  // namespace tickorder::node::streams
