#include "model/node/modules/net/addresses.h"

#include <fmt/core.h>

#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/node/modules/net/costs.h"
#include "model/runtimes/network_differences.h"

namespace tickorder::node::streams {
namespace {

constexpr Origin kLookup{loop::JobKind::Callback, "the lookup of localhost", "io-completes-in-poll"};

constexpr std::string_view kLoopbackHosts[] = {kLocalhost, kLoopbackIpv4, "::1"};
constexpr std::string_view kWildcardHosts[] = {"0.0.0.0", "::"};

}  // namespace

Result<Target> Target::of(Vm& vm, js::Arguments arguments) {
  Call call{.arguments = arguments};
  Target target;
  if (!arguments.empty() && js::is_callable(arguments.back())) target.callback = arguments.back();
  if (!call[0].is_object()) {
    target.port = call[0];
    if (loop::is_text(call[1])) target.host = call[1];
  } else if (!js::is_callable(call[0])) {
    target.options = call[0];
    target.port = TRY(js::get(vm, call[0], "port"_key));
    target.host = TRY(js::get(vm, call[0], "host"_key));
  }
  for (Key key : {"path"_key, "fd"_key, "handle"_key, "lookup"_key, "localAddress"_key, "localPort"_key, "ipv6Only"_key,
                  "reusePort"_key, "backlog"_key}) {
    TRY(loop::refuse_option(vm, target.options, key, "a socket"));
  }
  return target;
}

std::string_view local_host(Vm& vm, Value name, bool listens) {
  if (!loop::is_text(name)) vm.refuse("a host that is not text");
  std::string text = js::symbolic_text(vm, name);
  if (const auto* host = std::ranges::find(kLoopbackHosts, text); host != std::end(kLoopbackHosts)) return *host;
  if (const auto* host = std::ranges::find(kWildcardHosts, text); host != std::end(kWildcardHosts) && listens)
    return *host;
  vm.refuse(fmt::format("the host '{}'", js::show_holes(text)),
            "only connections to the snippet's own servers are modelled, on localhost, 127.0.0.1 or ::1");
}

void look_up_localhost(Vm& vm, Value callback, Site subject) {
  NodeRun& run = NodeRun::of(vm);
  run.add_assumption("localhost is 127.0.0.1, and has no IPv6 address");
  run.pay_once(costs::kFirstLookupCall);
  bool is_first = run.pay_once(costs::kResolverStart);
  Task task = run.task(kLookup, callback);
  if (task.job && !vm.current_site()) run.recorder()->job(task.job).site = subject;
  run.submit({.cost = is_first ? costs::kFirstLookup : costs::kLookup, .is_lookup = true}, task);
}

Value family_of(Vm& vm, const Address& address) { return vm.string(address.is_ipv6() ? "IPv6" : "IPv4"); }

Value address_object(Vm& vm, const Address& address) {
  Object* object = vm.object();
  object->put(vm, "address"_key, vm.string(address.host));
  object->put(vm, "family"_key, family_of(vm, address));
  object->put(vm, "port"_key, address.port);
  return object;
}

Value socket_error(Vm& vm, const Errno& failure, std::string_view syscall, const Address* address) {
  bool is_from_listen = syscall == "listen";
  std::string message = fmt::format("{} {}", syscall, failure.code);
  if (is_from_listen) message += fmt::format(": {}", failure.description);
  if (address) message += fmt::format(" {}:{}", address->host, loop::text_with_holes(vm, address->port).value());
  Object* error = vm.error(js::kError, message);
  if (is_from_listen) error->put(vm, "code"_key, Value());
  error->put(vm, "errno"_key,
             vm.has(differences::kErrnoIsText) ? vm.string(failure.code) : Value::integer(failure.number));
  error->put(vm, "code"_key, vm.string(failure.code));
  error->put(vm, "syscall"_key, vm.string(syscall));
  if (!address) return error;
  error->put(vm, "address"_key, vm.string(address->host));
  error->put(vm, "port"_key, address->port);
  return error;
}

Value error_with_code(Vm& vm, std::string_view message, std::string_view code) {
  Object* error = vm.error(js::kError, message);
  error->put(vm, "code"_key, vm.string(code));
  return error;
}

}  // namespace tickorder::node::streams
