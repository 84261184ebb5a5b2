#pragma once

#include "model/node/modules/net/loopback.h"

/// How a snippet names a place to listen on or to connect to, and the errors that mention one.
namespace tickorder::node::streams {

inline constexpr std::string_view kLocalhost = "localhost", kLoopbackIpv4 = "127.0.0.1";

/// The arguments of `listen` or `connect`: (options) or (port, host), then a callback.
struct Target {
  static Result<Target> of(Vm& vm, js::Arguments arguments);

  /// Undefined if the port and host were given apart.
  Value options;
  Value port;
  Value host;
  Value callback;
};

/// The host that `name` names. Refuses any but this machine's loopback, or for a listener, all its addresses.
std::string_view local_host(Vm& vm, Value name, bool listens);
/// Calls back in poll, once the thread pool has looked "localhost" up.
void look_up_localhost(Vm& vm, Value callback, Site subject);

/// `{ address, family, port }`.
Value address_object(Vm& vm, const Address& address);
Value family_of(Vm& vm, const Address& address);

/// "read ECONNRESET", or with an address, "connect ECONNREFUSED 127.0.0.1:80".
Value socket_error(Vm& vm, const Errno& failure, std::string_view syscall, const Address* address = nullptr);
/// An Error with nothing but a `code`.
Value error_with_code(Vm& vm, std::string_view message, std::string_view code);

}  // namespace tickorder::node::streams
