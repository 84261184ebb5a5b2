#pragma once

#include <array>

#include "model/js/vm.h"

namespace tickorder::js {

/// Lets the collector run inside the callbacks of a native function, so that a long loop in one stays small.
/// It keeps the native's call, `kept`, and each callback's arguments. The native must hold no other cell across a
/// callback. If a native further down the stack has made no such promise, nothing is collected.
class RootedCall {
 public:
  RootedCall(Vm& vm, const Call& call, std::array<Value, 3> kept = {});
  RootedCall(const RootedCall&) = delete;
  RootedCall& operator=(const RootedCall&) = delete;
  ~RootedCall() { m_vm.m_rooted_call = m_outer; }

  Result<Value> call(Value callee, Value self, Arguments arguments);
  Result<Value> call(Value callee, Value self = {}, std::initializer_list<Value> arguments = {}) {
    return call(callee, self, Arguments(arguments.begin(), arguments.size()));
  }

  /// Visits this one and those below it.
  void trace_all(Tracer& tracer) const;

 private:
  Vm& m_vm;
  const RootedCall* m_outer;
  const Call& m_call;
  std::array<Value, 3> m_kept;
  /// Of the callback in progress.
  Arguments m_arguments;
};

}  // namespace tickorder::js
