#pragma once

#include <array>
#include <type_traits>

#include "model/js/operations.h"
#include "model/js/promise.h"
#include "model/loop/console/inspect.h"
#include "model/loop/record.h"

/// What the native code of streams and sockets is written with.
namespace tickorder::node::streams {

using js::Call;
using js::Key;
using js::Object;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

template <class T>
Result<> discard(const Result<T>& result) {
  if (result.threw()) return js::Thrown{};
  return {};
}

/// What a native function gives that has only `effect`.
inline Result<Value> undefined_after(const Result<>& effect) {
  if (effect.threw()) return js::Thrown{};
  return Value();
}

/// A function that returns undefined. `body` gives a Result<>, and takes nothing, the first argument, or the Call.
template <class Body>
Value handler(Vm& vm, const Body& body) {
  return vm.function("callback", 0, [body](Vm&, const Call& call) -> Result<Value> {
    if constexpr (std::is_invocable_v<Body>) {
      TRY(body());
    } else if constexpr (std::is_invocable_v<Body, Value>) {
      TRY(body(call[0]));
    } else {
      TRY(body(call));
    }
    return Value();
  });
}

/// Calls `callback`, if it is a function.
Result<> notify(Vm& vm, Value callback, std::initializer_list<Value> arguments = {});
/// Calls a method for its effect.
inline Result<> send(Vm& vm, Value receiver, Key method, std::initializer_list<Value> arguments = {}) {
  return discard(js::invoke(vm, receiver, method, arguments));
}

/// Makes the explanation of a job just scheduled name the snippet's call that led to it, or else `subject`.
void attribute_job(Vm& vm, loop::JobId job, Site subject);
/// Queues a tick of the runtime's own, attributed in that way.
void queue_tick(Vm& vm, const loop::Origin& origin, Value callback, Site subject, js::Arguments arguments = {});

/// The end of one of the runtime's async functions: a throw rejects its promise, which nobody handles.
void end_async_function(Vm& vm, Result<> outcome);

/// `try { proceed(await awaited) } catch (error) { recover(error) }`. Both take a Value and give a Result<>.
template <class Proceed, class Recover>
void await(Vm& vm, Result<Value> awaited, const Proceed& proceed, const Recover& recover) {
  auto on_error = [&vm, recover](Value error) -> Result<> {
    end_async_function(vm, recover(error));
    return {};
  };
  auto on_value = [&vm, proceed, on_error](Value value) -> Result<> {
    return proceed(value).threw() ? on_error(vm.take_exception()) : Result<>();
  };
  if (awaited.threw() || js::await_value(vm, awaited.value(), handler(vm, on_value), handler(vm, on_error)).threw()) {
    end_async_function(vm, recover(vm.take_exception()));
  }
}

/// Reports a struct of flags, or of numbers, to a fingerprint.
template <class Plain>
void trace_plain(js::Tracer& tracer, const Plain& plain) {
  if (tracer.wants_scalars()) tracer.visit_words(&plain, sizeof plain);
}

/// Listeners that are added together and removed together.
class Subscriptions {
 public:
  Result<> add(Vm& vm, Object* emitter, Key event, Value listener);
  Result<> add_once(Vm& vm, Object* emitter, Key event, Value listener);
  Result<> add_first(Vm& vm, Object* emitter, Key event, Value listener);
  Result<> remove_all(Vm& vm);
  void trace(js::Tracer& tracer) const;

 private:
  struct Entry {
    Object* emitter;
    Key event;
    Value listener;
  };
  std::vector<Entry> m_entries;
};

/// An object with far more fields in Node than here, so that it can be neither listed nor printed.
class Opaque : public Object, public loop::Printable {
 public:
  /// `noun` is as in "a stream".
  Opaque(Object* prototype, const char* noun) : Object(prototype, js::ObjectKind::Exotic), m_noun(noun) {}

  Result<std::vector<Key>> own_keys(Vm& vm) override;
  Result<Value> printed_form(Vm& vm) override;
  bool traces_all_state() const override { return true; }

 private:
  const char* m_noun;
};

/// The object that a constructor of Node's old kind sets up: `this` if it inherits `prototype`, or else a new one.
Result<Object*> instance_for(Vm& vm, const Call& call, const js::Builtin& prototype, const char* noun);
/// `{ ...defaults, ...options }`, in `defaults`.
Result<Object*> with_options(Vm& vm, Object* defaults, Value options);

template <size_t N, size_t M>
constexpr std::array<js::Member, N + M> operator+(const std::array<js::Member, N>& first,
                                                  const std::array<js::Member, M>& second) {
  std::array<js::Member, N + M> all{};
  std::copy(second.begin(), second.end(), std::copy(first.begin(), first.end(), all.begin()));
  return all;
}

}  // namespace tickorder::node::streams
