#pragma once

#include <deque>

#include "model/browser/browser_run.h"
#include "model/browser/interface.h"

namespace tickorder::browser {

extern const Interface kErrorEvent, kPromiseRejectionEvent;

/// Fires `error` at the window. Gives false if a listener cancelled it.
bool dispatch_error(js::Vm& vm, js::Value error);
/// The console's "Uncaught ..." line.
void print_uncaught(BrowserRun& run, js::Value error, Site site, bool is_rejection);
/// The five arguments of `window.onerror`. Null for any other kind of event.
js::Array* fields_of_error_event(js::Vm& vm, loop::WebEvent* event);

/// https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
class Rejections final : public js::Cell {
 public:
  explicit Rejections(js::Vm&) {}

  void note_unhandled(js::Vm& vm, js::Promise& promise);
  void note_handled(BrowserRun& run, js::Promise& promise);
  /// At the end of a microtask checkpoint.
  void queue_reports(BrowserRun& run);

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  struct Rejection {
    js::Promise* promise;
    Site site;
    JobId job = 0;
  };

  void report_batch(BrowserRun& run);

  std::vector<Rejection> m_fresh;
  /// One for each task that is queued to report them.
  std::deque<std::vector<Rejection>> m_batches;
  std::vector<js::Promise*> m_reported;
};

}  // namespace tickorder::browser
