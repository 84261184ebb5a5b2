#include "model/js/rooted_call.h"

#include <utility>

#include "model/js/interpreter/interpreter.h"
#include "model/js/operations.h"

namespace tickorder::js {

RootedCall::RootedCall(Vm& vm, const Call& call, std::array<Value, 3> kept)
    : m_vm(vm), m_outer(std::exchange(vm.m_rooted_call, this)), m_call(call), m_kept(kept) {}

Result<Value> RootedCall::call(Value callee, Value self, Arguments arguments) {
  if (!is_callable(callee)) return not_a_function(m_vm, callee);
  m_arguments = arguments;
  Result<Value> result =
      m_vm.interpreter().invoke(callee.as_object(), self, arguments, nullptr, Interpreter::Caller::IsRooted);
  m_arguments = {};
  return result;
}

void RootedCall::trace_all(Tracer& tracer) const {
  for (const RootedCall* rooted = this; rooted; rooted = rooted->m_outer) {
    tracer.visit(rooted->m_call.self);
    tracer.visit_all(rooted->m_call.arguments);
    tracer.visit_all(rooted->m_kept);
    tracer.visit_all(rooted->m_arguments);
  }
}

}  // namespace tickorder::js
