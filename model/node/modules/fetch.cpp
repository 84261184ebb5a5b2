#include "model/node/modules/fetch.h"

#include <algorithm>

#include "model/loop/host_support.h"
#include "model/loop/web/fetch.h"
#include "model/node/node_run.h"

namespace tickorder::node {

using namespace js;

namespace {

constexpr std::string_view kRule = "fetch-takes-unknown-time";
constexpr std::string_view kPurpose = "reads the body, which has already arrived";
constexpr Origin kReadingTurn{loop::JobKind::Microtask, "fetch", kRule, kPurpose};
constexpr Origin kReadingTick{loop::JobKind::Tick, "fetch", kRule, kPurpose};

struct OwnMachine final : Cell {
  explicit OwnMachine(Vm&) {}
  void check(Vm& vm) const {
    if (may_serve && is_fetched) vm.refuse("fetch from a server that may be the snippet's own", "use http.get");
  }
  void trace(Tracer& tracer) const override { tracer.scalar((may_serve ? 2 : 0) + (is_fetched ? 1 : 0)); }
  bool traces_all_state() const override { return true; }

  bool may_serve = false;
  bool is_fetched = false;
};

bool may_be_local(std::string_view url) {
  std::string_view host = url.substr(std::min(url.find("//") + 2, url.size()));
  constexpr std::string_view kLocalHosts[] = {"localhost", "127.", "0.0.0.0", "["};
  return leading_hole_size(host) > 0 ||
         std::ranges::any_of(kLocalHosts, [&](std::string_view local) { return host.starts_with(local); });
}

/// The body's stream passes it through a microtask, a tick and more microtasks.
void read_arrived(Vm& vm, Value callback) {
  auto in_tick = [callback](Vm& vm, const Call&) -> Result<Value> {
    NodeRun::of(vm).queue_microtask(kReadingTurn, callback);
    return Value();
  };
  auto in_microtask = [in_tick](Vm& vm, const Call&) -> Result<Value> {
    NodeRun& run = NodeRun::of(vm);
    run.next_tick(run.task(kReadingTick, vm.function("", 0, in_tick, loop::kHarmless)));
    return Value();
  };
  NodeRun::of(vm).queue_microtask(kReadingTurn, vm.function("", 0, in_microtask, loop::kHarmless));
}

}  // namespace

Result<Value> fetch(Vm& vm, const Call& call) {
  NodeRun& run = NodeRun::of(vm);
  run.pay_once(kLoadClient);
  if (may_be_local(TRY(loop::fetched_url(vm, call)))) {
    run.state<OwnMachine>().is_fetched = true;
    run.state<OwnMachine>().check(vm);
  }
  return loop::start_fetch(vm, call, read_arrived);
}

void note_server_module(Vm& vm) {
  auto& machine = NodeRun::of(vm).state<OwnMachine>();
  machine.may_serve = true;
  machine.check(vm);
}

}  // namespace tickorder::node
