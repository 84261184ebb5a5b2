#include "model/js/promise_capability.h"

#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/property_cache.h"

namespace tickorder::js {
namespace {

class ResolvingFunction final : public NativeFunction {
 public:
  ResolvingFunction(Vm& vm, Promise* promise, uint32_t claim, bool is_rejection, int traits)
      : NativeFunction(vm.builtin(kFunctionPrototype), "", 1, is_rejection ? run<true> : run<false>, traits),
        m_claim(claim),
        m_promise(promise) {}

  void trace(Tracer& tracer) const override {
    NativeFunction::trace(tracer);
    tracer.scalar(m_claim);
    tracer.visit(m_promise);
  }
  bool traces_all_state() const override { return true; }

 private:
  template <bool IsRejection>
  static Result<Value> run(Vm& vm, const Call& call) {
    const auto* self = static_cast<ResolvingFunction*>(call.callee);
    self->m_promise->resolve_once(vm, self->m_claim, call[0], IsRejection);
    return Value();
  }

  uint32_t m_claim;
  Promise* m_promise;
};

}  // namespace

Value resolving_function(Vm& vm, Promise* promise, uint32_t claim, bool is_rejection, int traits) {
  return vm.make<ResolvingFunction>(vm, promise, claim, is_rejection, traits);
}

Result<Capability*> Capability::create(Vm& vm, Value constructor) {
  auto* capability = vm.make<Capability>();
  if (constructor == Value(vm.builtin(kPromise))) {
    capability->m_is_plain = true;
    capability->m_promise = Promise::create(vm);
    return capability;
  }
  auto executor = [capability](Vm& vm, const Call& call) -> Result<Value> {
    if (!capability->m_resolve.is_undefined() || !capability->m_reject.is_undefined()) {
      return vm.type_error("Promise executor has already been invoked with non-undefined arguments");
    }
    capability->m_resolve = call[0];
    capability->m_reject = call[1];
    return Value();
  };
  Value arguments[] = {vm.function("", 2, executor, kPromiseTraits)};
  capability->m_promise = TRY(vm.construct(constructor, arguments));
  if (!is_callable(capability->m_resolve) || !is_callable(capability->m_reject)) {
    return vm.type_error("Promise resolve or reject function is not callable");
  }
  return capability;
}

Result<Value> Capability::settle(Vm& vm, Value value, bool is_rejection) {
  Value function = is_rejection ? m_reject : m_resolve;
  if (!function.is_undefined()) return vm.call(function, {}, {value});
  static_cast<Promise*>(m_promise)->resolve_once(vm, 0, value, is_rejection);
  return Value();
}

Value Capability::function(Vm& vm, bool is_rejection, int traits) {
  Value& function = is_rejection ? m_reject : m_resolve;
  if (function.is_undefined())
    function = resolving_function(vm, static_cast<Promise*>(m_promise), 0, is_rejection, traits);
  return function;
}

Result<Value> Capability::reject_with_exception(Vm& vm) {
  TRY(settle(vm, vm.take_exception(), true));
  return m_promise;
}

void Capability::trace(Tracer& tracer) const {
  tracer.scalar(m_is_plain);
  tracer.visit(m_promise);
  tracer.visit(m_resolve);
  tracer.visit(m_reject);
}

bool has_plain_species(Vm& vm, Promise& promise) {
  static constinit ReadCache constructors, species;
  Object* plain = vm.builtin(kPromise);
  const Value* constructor = constructors.find(vm, &promise, "constructor"_key);
  if (!constructor || *constructor != Value(plain)) return false;
  const Value* found = species.find(vm, plain, "@@species"_key);
  return found && found->is_internal() && is_native(Accessor::in(*found)->getter, return_self);
}

Promise* quiet_promise(Vm& vm, Value value, Value then) {
  auto* promise = as<Promise>(value);
  return promise && !vm.observer() && is_native(then, promise_then) && has_plain_species(vm, *promise) ? promise
                                                                                                       : nullptr;
}

Result<Value> get_then(Vm& vm, Value value) {
  static constinit ReadCache cache;
  return value.is_object() ? cache.get(vm, value.as_object(), "then"_key) : get(vm, value, "then"_key);
}

Result<Value> promise_resolve(Vm& vm, Object* constructor, Value value) {
  if (constructor == vm.builtin(kPromise)) return TRY(Promise::from(vm, value));
  auto* promise = as<Promise>(value);
  if (promise && TRY(promise->constructor(vm)) == Value(constructor)) return value;
  Capability* capability = TRY(Capability::create(vm, constructor));
  TRY(capability->settle(vm, value, false));
  return capability->promise();
}

}  // namespace tickorder::js
