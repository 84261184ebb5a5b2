#include "model/js/interpreter/coroutine.h"

#include "model/js/interpreter/generator.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"
#include "model/js/promise.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

/// An await in native code.
class NativeAwait final : public Continuation {
 public:
  NativeAwait(Value on_fulfilled, Value on_rejected) : m_on_fulfilled(on_fulfilled), m_on_rejected(on_rejected) {}

  void resume(Vm& vm, Value value, bool rejected) override {
    Value handler = rejected ? m_on_rejected : m_on_fulfilled;
    if (!handler.is_undefined() && vm.call(handler, {}, {value}).threw())
      vm.host().microtask_threw(vm.take_exception());
  }
  void trace(Tracer& tracer) const override {
    tracer.visit(m_on_fulfilled);
    tracer.visit(m_on_rejected);
  }
  bool traces_all_state() const override { return true; }

 private:
  Value m_on_fulfilled;
  Value m_on_rejected;
};

Promise* promise_in(Value value) { return static_cast<Promise*>(value.as_object()); }

}  // namespace

void Coroutine::resume(Vm& vm, Value value, bool rejected) {
  if (generator) return generator->continue_after_await(vm, value, rejected);
  Interpreter& interpreter = vm.interpreter();
  auto how = rejected ? analyzer::Resumption::Throw : analyzer::Resumption::Next;
  // The function catches all that it throws, so only a full stack can fail here.
  if (interpreter.resume(*this, how, value, interpreter.job_caller()).threw()) {
    vm.host().microtask_threw(vm.take_exception());
  }
}

void Coroutine::trace(Tracer& tracer) const {
  tracer.scalar(reinterpret_cast<uintptr_t>(m_pc));
  tracer.scalar(static_cast<uint64_t>(m_state));
  tracer.visit(generator);
  tracer.visit_all(Arguments(const_cast<Coroutine*>(this)->registers(), m_saved));
}

Result<> await_then(Vm& vm, Value value, Continuation* continuation, Value function) {
  if (!value.is_object()) {
    Promise::await_primitive(vm, value, continuation, function);
  } else if (as<Promise>(value) && vm.has(differences::kAwaitWrapsPromises)) {
    Promise* wrapper = Promise::create(vm);
    wrapper->resolve(vm, value);
    wrapper->await(vm, continuation, function);
  } else {
    TRY(Promise::from(vm, value))->await(vm, continuation, function);
  }
  return {};
}

Result<> await_value(Vm& vm, Value value, Value on_fulfilled, Value on_rejected) {
  return await_then(vm, value, vm.make<NativeAwait>(on_fulfilled, on_rejected), on_fulfilled);
}

namespace ops {

Result<> start_async(Vm& vm, Frame& frame) {
  frame.a() = Promise::create(vm);
  return {};
}

Result<> finish_async(Vm& vm, Frame& frame) {
  frame.flag() ? promise_in(frame.a())->reject(vm, frame.b()) : promise_in(frame.a())->resolve(vm, frame.b());
  return {};
}

Result<Value> await(Vm& vm, Frame& frame) {
  Coroutine& coroutine = Coroutine::of(vm, frame);
  TRY(await_then(vm, frame.b(), &coroutine, frame.code().is_top_level ? Value() : frame.function));
  coroutine.save(frame, Coroutine::State::Awaiting);
  return coroutine.generator ? Value() : frame.registers[frame.code().promise_register];
}

Result<Value> start_generator(Vm& vm, Frame& frame) {
  bool is_async = frame.code().is_async;
  Value prototype = TRY(frame.linked->prototype.get(vm, frame.function, "prototype"_key));
  if (!prototype.is_object()) prototype = vm.builtin(is_async ? kAsyncGeneratorPrototype : kGeneratorPrototype);
  Coroutine& coroutine = Coroutine::of(vm, frame);
  coroutine.save(frame, Coroutine::State::Unstarted);
  if (!is_async) return vm.make<Generator>(prototype.as_object(), coroutine);
  return coroutine.generator = vm.make<AsyncGenerator>(prototype.as_object(), coroutine);
}

Result<Value> yield(Vm& vm, Frame& frame) {
  // While the frame is on the stack, so that the record places it at the `yield`.
  if (AsyncGenerator* generator = frame.coroutine->generator) generator->answer(vm, frame.b(), false);
  frame.coroutine->save(frame, Coroutine::State::Yielded);
  return frame.b();
}

Result<> test_quirk(Vm& vm, Frame& frame) {
  bool is_yield_star = static_cast<analyzer::Quirk>(frame.flag()) == analyzer::Quirk::YieldStarAwaitsValues;
  frame.a() =
      Value::boolean(vm.has(is_yield_star ? differences::kYieldStarAwaitsValues : differences::kGeneratorEndAwaits));
  return {};
}

}  // namespace ops
}  // namespace tickorder::js
