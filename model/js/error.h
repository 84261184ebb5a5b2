#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

/// An object made by Error or one of its kin. Its `stack` is an unknown string that begins with its name and message.
class Error : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Error;

  /// `message` is a string, an unknown string, or undefined for none.
  Error(Vm& vm, Object* prototype, Value message);
  /// Where it was made.
  Site site() const { return m_site; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override;

 private:
  void add_deferred_properties(Vm& vm) override;

  Site m_site;
  /// As they were when it was made, which is what `stack` shows.
  Value m_name;
  Value m_message;
  Value m_stack_trace_limit;
};

}  // namespace tickorder::js
