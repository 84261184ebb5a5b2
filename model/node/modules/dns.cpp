// dns.lookup, which runs the system's resolver on the thread pool.

#include <arpa/inet.h>
#include <fmt/core.h>

#include "model/loop/costs.h"
#include "model/loop/host_support.h"
#include "model/loop/web/fetch.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/promisify.h"
#include "model/node/node_run.h"

namespace tickorder::node {

using namespace js;

namespace {

constexpr Origin kLookup{loop::JobKind::Callback, "dns.lookup", "io-completes-in-poll"};
constexpr Origin kLiteral{loop::JobKind::Tick, "dns.lookup", "ticks-before-promises",
                          "calls back, since an address needs no lookup"};
constexpr loop::Cost kLocalLookup{0.02, 0.5, 5};

struct Answer {
  Value address;
  Value family;
  /// Nothing for a name that is an address already.
  std::optional<loop::Cost> cost;
};

int family_of(const std::string& name) {
  in6_addr parsed{};
  if (inet_pton(AF_INET, name.c_str(), &parsed) == 1) return 4;
  return inet_pton(AF_INET6, name.c_str(), &parsed) == 1 ? 6 : 0;
}

Answer look_up(Vm& vm, Value host, Value options) {
  std::string name = host.is_string() ? host.as_string()->utf8() : "";
  if (name.empty() || (!options.is_undefined() && !is_callable(options))) {
    vm.refuse("dns.lookup with options, or without a known name");
  }
  if (int family = family_of(name)) return {host, Value::integer(family), std::nullopt};
  NodeRun::of(vm).add_assumption("each name that dns.lookup is given exists, with an unknown address");
  Value either = unknown_number(vm, "address family", 2, 3, true);
  return {from_symbolic_text(vm, loop::line_hole("address of " + name)),
          apply(vm, Operator::Multiply, either, Value::integer(2)).value(),
          name == "localhost" ? kLocalLookup : loop::kNetworkRequest};
}

Result<Value> lookup(Vm& vm, const Call& call) {
  Answer answer = look_up(vm, call[0], call[1]);
  Value callback = call[call.size() - 1];
  TRY(validate_callback(vm, callback));
  NodeRun& run = NodeRun::of(vm);
  std::array arguments{Value::null(), answer.address, answer.family};
  if (answer.cost) {
    run.submit({.cost = *answer.cost, .is_lookup = true}, run.task(kLookup, callback, {}, arguments));
  } else {
    run.next_tick(run.task(kLiteral, callback, {}, arguments));
  }
  return Value();
}

Result<Value> promised_lookup(Vm& vm, const Call& call) {
  Answer answer = look_up(vm, call[0], call[1]);
  Object* result = vm.object();
  result->put(vm, "address"_key, answer.address);
  result->put(vm, "family"_key, answer.family);
  if (!answer.cost) return loop::resolved_promise(vm, result);
  Promise* promise = Promise::create(vm);
  NodeRun& run = NodeRun::of(vm);
  auto resolve = [promise, result](Vm& vm, const Call&) -> Result<Value> {
    promise->resolve(vm, result);
    return Value();
  };
  run.submit({.cost = *answer.cost, .is_lookup = true},
             run.task(kLookup, vm.function("", 0, resolve, loop::kHarmless)));
  return promise;
}

Value make_lookup(Vm& vm) {
  return name_results(vm, vm.make<NativeFunction>(vm, "lookup", 3, lookup, kNoTraits), "address", "family");
}

constexpr Member kExports[] = {computed("lookup", make_lookup, kPlain), object("promises", kDnsPromisesModule, kPlain)};
constexpr Member kPromiseExports[] = {loop::exported("lookup", 2, promised_lookup, kNoTraits)};

}  // namespace

constinit const Builtin kDnsModule{.path = "dns:", .members = kExports};
constinit const Builtin kDnsPromisesModule{.path = "dns:promises", .members = kPromiseExports};

}  // namespace tickorder::node
