// The part of Vm that runs code.

#include "model/js/interpreter/interpreter.h"
#include "model/js/operations.h"

namespace tickorder::js {

Result<Value> Vm::evaluate(const analyzer::Program& program, Value self, Arguments wrapper) {
  return m_interpreter->evaluate(program, self, wrapper);
}

Result<Value> Vm::call(Value callee, Value self, Arguments arguments) {
  if (!is_callable(callee)) TRY(require_callable(*this, callee));
  return m_interpreter->invoke(callee.as_object(), self, arguments, nullptr, Interpreter::Caller::HoldsReferences);
}

Result<Value> Vm::call_at_safe_point(Value callee, Value self, Arguments arguments) {
  if (!is_callable(callee)) TRY(require_callable(*this, callee));
  return m_interpreter->invoke(callee.as_object(), self, arguments, nullptr, m_interpreter->job_caller());
}

Result<Object*> Vm::construct(Value constructor, Arguments arguments, Object* new_target) {
  if (!is_constructor(constructor)) return type_error(describe(*this, constructor) + " is not a constructor");
  Object* function = constructor.as_object();
  return TRY(m_interpreter->invoke(function, {}, arguments, new_target ? new_target : function,
                                   Interpreter::Caller::HoldsReferences))
      .as_object();
}

std::vector<StackEntry> Vm::stack(size_t most) const { return m_interpreter->stack(most); }

Site Vm::current_site() const { return m_interpreter->current_site(); }

bool Vm::is_running() const { return m_interpreter->is_running(); }

bool Vm::in_busy_wait() const { return m_interpreter->in_busy_wait(); }

void Vm::note_waited() { m_interpreter->note_waited(); }

}  // namespace tickorder::js
