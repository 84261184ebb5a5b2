#pragma once

#include "model/loop/web/event_target.h"

namespace tickorder::loop {

class AbortSignal final : public EventTarget {
 public:
  explicit AbortSignal(js::Vm& vm);

  bool is_aborted() const { return m_is_aborted; }
  js::Value reason() const { return m_reason; }
  /// An undefined reason becomes an AbortError.
  void abort(js::Vm& vm, js::Value reason);
  /// Makes this signal abort when `source` does, as AbortSignal.any does.
  void follow(AbortSignal* source);

  /// For the runtime's own code. Node calls `callback` as one more listener; the browser, before all listeners.
  void watch(js::Vm& vm, js::Value callback);
  void unwatch(js::Vm& vm, js::Value callback);

  js::Result<js::Value> printed_form(js::Vm& vm) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  bool mark_aborted(js::Value reason);
  void announce(js::Vm& vm);

  bool m_is_aborted = false;
  js::Value m_reason;
  js::Values m_watchers;
  std::vector<AbortSignal*> m_sources;
  std::vector<AbortSignal*> m_followers;
  /// Kept alive during its dispatch.
  WebEvent* m_event = nullptr;
};

extern const js::Builtin kAbortController, kAbortSignal;

}  // namespace tickorder::loop
