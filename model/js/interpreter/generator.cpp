#include "model/js/interpreter/generator.h"

#include <fmt/core.h>

#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/js/promise.h"

namespace tickorder::js {

using analyzer::Resumption;
using State = Coroutine::State;
using Caller = Interpreter::Caller;

namespace {

Thrown incompatible(Vm& vm, const Call& call, std::string_view type) {
  return vm.type_error(fmt::format("Method [{}].prototype.{} called on incompatible receiver {}", type,
                                   facts_of(call.callee).name, describe(vm, call.self)));
}

template <Resumption How>
Result<Value> resume_generator(Vm& vm, const Call& call) {
  auto* generator = as<Generator>(call.self);
  return generator ? generator->respond(vm, How, call[0]) : incompatible(vm, call, "Generator");
}

template <Resumption How>
Result<Value> resume_async_generator(Vm& vm, const Call& call) {
  Promise* promise = Promise::create(vm);
  if (auto* generator = as<AsyncGenerator>(call.self)) {
    generator->request(vm, How, call[0], promise);
  } else {
    static_cast<void>(incompatible(vm, call, "AsyncGenerator"));
    promise->reject(vm, vm.take_exception());
  }
  return promise;
}

constexpr Member kGeneratorMembers[] = {
    object("constructor", kGeneratorFunctionPrototype, kConfigurable),
    method("next", 1, resume_generator<Resumption::Next>, kTakesUnknowns),
    method("return", 1, resume_generator<Resumption::Return>, kTakesUnknowns),
    method("throw", 1, resume_generator<Resumption::Throw>, kTakesUnknowns),
    to_string_tag("Generator"),
};

constexpr Member kAsyncGeneratorMembers[] = {
    object("constructor", kAsyncGeneratorFunctionPrototype, kConfigurable),
    method("next", 1, resume_async_generator<Resumption::Next>, kTakesUnknowns),
    method("return", 1, resume_async_generator<Resumption::Return>, kTakesUnknowns),
    method("throw", 1, resume_async_generator<Resumption::Throw>, kTakesUnknowns),
    to_string_tag("AsyncGenerator"),
};

constexpr Member kAsyncIteratorMembers[] = {method("@@asyncIterator", 0, return_self, kPure)};

}  // namespace

constinit const Builtin kGeneratorPrototype{
    .path = "Generator.prototype", .inherits = &kIteratorPrototype, .members = kGeneratorMembers};
constinit const Builtin kAsyncIteratorPrototype{.path = "AsyncIterator.prototype", .members = kAsyncIteratorMembers};
constinit const Builtin kAsyncGeneratorPrototype{
    .path = "AsyncGenerator.prototype", .inherits = &kAsyncIteratorPrototype, .members = kAsyncGeneratorMembers};

bool Generator::is_stepped_by(Object* iterator, Value next) {
  auto* native = as<NativeFunction>(next);
  return native && native->code() == resume_generator<Resumption::Next> && as<Generator>(iterator);
}

Result<Value> Generator::run(Vm& vm, Resumption how, Value value, Caller caller) {
  if (m_coroutine.state() == State::Running) return vm.type_error("Generator is already running");
  if (m_coroutine.state() == State::Unstarted && how != Resumption::Next) m_coroutine.finish();
  if (m_coroutine.state() != State::Finished) return vm.interpreter().resume(m_coroutine, how, value, caller);
  if (how == Resumption::Throw) return vm.raise(value);
  return how == Resumption::Return ? value : Value();
}

Result<Value> Generator::step(Vm& vm) {
  vm.note_effect();
  Value value = TRY(run(vm, Resumption::Next, {}, Caller::IsRooted));
  if (m_coroutine.state() == State::Finished) return Value::empty();
  if (!is_delegating()) return value;
  Interpreter& interpreter = vm.interpreter();
  if (to_boolean(vm, TRY(interpreter.result_done.get(vm, value.as_object(), "done"_key)))) return Value::empty();
  return interpreter.result_value.get(vm, value.as_object(), "value"_key);
}

Result<Value> Generator::respond(Vm& vm, Resumption how, Value value) {
  Value result = TRY(run(vm, how, value, Caller::HoldsReferences));
  return is_delegating() ? result : iterator_result(vm, result, m_coroutine.state() == State::Finished);
}

void Generator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(&m_coroutine);
}

struct AsyncGenerator::Request final : Cell {
  Request(Resumption how, Value value, Promise* promise) : how(how), value(value), promise(promise) {}

  void trace(Tracer& tracer) const override {
    tracer.scalar(static_cast<uint64_t>(how));
    tracer.visit(value);
    tracer.visit(promise);
    tracer.visit(next);
  }
  bool traces_all_state() const override { return true; }

  Resumption how;
  Value value;
  Promise* promise;
  Request* next = nullptr;
};

void AsyncGenerator::request(Vm& vm, Resumption how, Value value, Promise* promise) {
  auto* added = vm.make<Request>(how, value, promise);
  (m_oldest ? m_newest->next : m_oldest) = added;
  m_newest = added;
  if (!m_is_serving) serve(vm, Caller::HoldsReferences);
}

Promise* AsyncGenerator::take_request() { return std::exchange(m_oldest, m_oldest->next)->promise; }

void AsyncGenerator::answer(Vm& vm, Value value, bool done) {
  take_request()->resolve(vm, iterator_result(vm, value, done));
}

void AsyncGenerator::continue_after_await(Vm& vm, Value value, bool rejected) {
  Caller caller = vm.interpreter().job_caller();
  vm.note_effect();
  if (m_coroutine.state() != State::Finished) {
    if (!run(vm, rejected ? Resumption::Throw : Resumption::Next, value, caller)) return;
  } else if (rejected) {
    take_request()->reject(vm, value);
  } else {
    answer(vm, value, true);
  }
  serve(vm, caller);
}

void AsyncGenerator::serve(Vm& vm, Caller caller) {
  m_is_serving = true;
  while (const Request* oldest = m_oldest) {
    if (m_coroutine.state() == State::Unstarted && oldest->how != Resumption::Next) m_coroutine.finish();
    bool is_served = m_coroutine.state() == State::Finished ? serve_finished(vm, oldest->how, oldest->value)
                                                            : run(vm, oldest->how, oldest->value, caller);
    if (!is_served) return;
  }
  m_is_serving = false;
}

bool AsyncGenerator::run(Vm& vm, Resumption how, Value value, Caller caller) {
  Result<Value> result = vm.interpreter().resume(m_coroutine, how, value, caller);
  if (result.threw()) {
    m_coroutine.finish();
    take_request()->reject(vm, vm.take_exception());
  } else if (m_coroutine.state() == State::Finished) {
    answer(vm, result.value(), true);
  }
  return m_coroutine.state() != State::Awaiting;
}

bool AsyncGenerator::serve_finished(Vm& vm, Resumption how, Value value) {
  if (how == Resumption::Next) {
    answer(vm, {}, true);
  } else if (how == Resumption::Throw) {
    take_request()->reject(vm, value);
  } else if (await_then(vm, value, &m_coroutine, &m_coroutine.closure()).threw()) {
    take_request()->reject(vm, vm.take_exception());
  } else {
    return false;
  }
  return true;
}

void AsyncGenerator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(&m_coroutine);
  tracer.visit(m_oldest);
  tracer.scalar(m_is_serving);
}

}  // namespace tickorder::js
