// https://tc39.es/ecma262/#sec-proxy-constructor
#include "model/js/proxy.h"

#include "model/js/intrinsics.h"
#include "model/js/operations.h"

namespace tickorder::js {
namespace {

Result<Proxy*> create(Vm& vm, const Call& call) {
  if (!call[0].is_object() || !call[1].is_object()) {
    return vm.type_error("Cannot create proxy with a non-object as target or handler");
  }
  return vm.make<Proxy>(call[0].as_object(), call[1].as_object());
}

Result<Value> construct(Vm& vm, const Call& call) {
  TRY(require_new(vm, call));
  return TRY(create(vm, call));
}

Result<Value> revocable(Vm& vm, const Call& call) {
  Proxy* proxy = TRY(create(vm, call));
  Object* result = vm.object();
  result->put(vm, "proxy"_key, proxy);
  result->put(vm, "revoke"_key, vm.function("", 0, [proxy](Vm&, const Call&) -> Result<Value> {
    proxy->revoke();
    return Value();
  }));
  return result;
}

/// It is a constructor that has no `prototype`.
Object* make_constructor(Vm& vm, Object* inherits) {
  auto* constructor = vm.make<NativeFunction>(inherits, "Proxy", 2, construct, kPure);
  constructor->make_callable(true);
  return constructor;
}

constexpr Member kStatics[] = {method("revocable", 2, revocable, kPure)};

}  // namespace

constinit const Builtin kProxy{
    .path = "Proxy", .inherits = &kFunctionPrototype, .members = kStatics, .make = make_constructor};

}  // namespace tickorder::js
