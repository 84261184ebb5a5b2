#pragma once

#include "model/js/vm.h"

namespace tickorder::js {

/// What a stack shows below its first line, as Error.stackTraceLimit decided when it was captured.
enum class StackFrames : uint8_t { Some, None, NoStack };

/// An object made by Error or one of its kin.
///
/// Its `stack` is an unknown string that begins with its name and message. As in V8, those are read when `stack` first
/// is, so the property is an accessor.
class Error : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Error;

  /// `message` is a string, an unknown string, or undefined for none.
  Error(Vm& vm, Object* prototype, Value message);
  /// Where it was made.
  Site site() const { return m_site; }
  /// For an error that V8 makes with no stack frames. Call it before anything else.
  void omit_frames() { m_frames = m_frames == StackFrames::Some ? StackFrames::None : m_frames; }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override;

 private:
  void add_deferred_properties(Vm& vm) override;

  Site m_site;
  /// Until it becomes a property.
  Value m_message;
  StackFrames m_frames;
};

/// Error.captureStackTrace.
Result<> capture_stack(Vm& vm, Object* object);
/// Whether it is the `stack` of an error, which older runtimes show as a data property.
bool is_stack_accessor(const PropertyDescriptor& descriptor);
/// What Error.prototype.toString gives: a string or an unknown string.
Result<Value> error_text(Vm& vm, Object* error);

}  // namespace tickorder::js
