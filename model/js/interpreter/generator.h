#pragma once

#include <optional>

#include "model/js/interpreter/coroutine.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/iteration.h"

namespace tickorder::js {

class Generator final : public Object {
 public:
  Generator(Object* prototype, Coroutine& coroutine) : Object(prototype), m_coroutine(coroutine) {}

  /// Whether `iterator` is a generator, and calling `next` on it is the same as step().
  static bool is_stepped_by(Object* iterator, Value next);
  /// For a loop that holds it in a register: the next value, or Value::empty() at the end.
  Result<Value> step(Vm& vm);
  /// What `next`, `throw` and `return` do.
  Result<Value> respond(Vm& vm, analyzer::Resumption how, Value value);

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  /// Gives what it yields or returns.
  Result<Value> run(Vm& vm, analyzer::Resumption how, Value value, Interpreter::Caller caller);
  /// `yield*` passes on the inner iterator's result object, and not a value.
  bool is_delegating() const { return m_coroutine.state() == Coroutine::State::Yielded && m_coroutine.pc()->flag; }

  Coroutine& m_coroutine;
};

/// https://tc39.es/ecma262/#sec-asyncgenerator-objects
class AsyncGenerator final : public Object {
 public:
  AsyncGenerator(Object* prototype, Coroutine& coroutine) : Object(prototype), m_coroutine(coroutine) {}

  /// Queues a call of `next`, `throw` or `return`, which `promise` answers.
  void request(Vm& vm, analyzer::Resumption how, Value value, Promise* promise);
  void continue_after_await(Vm& vm, Value value, bool rejected);
  /// Fulfils the oldest request.
  void answer(Vm& vm, Value value, bool done);

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  struct Request;

  Promise* take_request();
  /// Serves requests until there are none, or one has to wait.
  void serve(Vm& vm, Interpreter::Caller caller);
  /// These two give false if the request has to wait.
  bool run(Vm& vm, analyzer::Resumption how, Value value, Interpreter::Caller caller);
  bool serve_finished(Vm& vm, analyzer::Resumption how, Value value);

  Coroutine& m_coroutine;
  Request* m_oldest = nullptr;
  Request* m_newest = nullptr;
  bool m_is_serving = false;
};

/// As get_async_iterator, but gives nothing for a value that is not iterable.
Result<std::optional<IteratorRecord>> find_async_iterator(Vm& vm, Value iterable);

}  // namespace tickorder::js
