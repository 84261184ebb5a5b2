#include "model/browser/errors.h"

#include <algorithm>

#include "model/js/error.h"
#include "model/loop/console/inspect.h"
#include "model/loop/hints.h"

namespace tickorder::browser {

using namespace js;
using loop::WebEvent;

namespace {

constexpr Origin kUnhandled{JobKind::Callback, "event", "browser-rejections",
                            "the promise rejected{} had no handler once the microtasks ran out, which queued a task"};
constexpr Origin kHandledLate{JobKind::Callback, "event", "browser-rejections",
                              "the handler added{} came after the rejection was reported, which queued a task"};

/// The event's payload is an array of these fields.
template <uint32_t Index>
Result<Value> get_field(Vm& vm, const Call& call) {
  auto* fields = as<Array>(TRY(receiver<WebEvent>(vm, call))->payload);
  if (!fields || Index >= fields->length()) return vm.type_error("Illegal invocation");
  return fields->elements()[Index];
}

constexpr Member kErrorEventMembers[] = {
    attribute("message", get_field<0>), attribute("filename", get_field<1>), attribute("lineno", get_field<2>),
    attribute("colno", get_field<3>),   attribute("error", get_field<4>),
};
constexpr Member kRejectionEventMembers[] = {attribute("promise", get_field<0>), attribute("reason", get_field<1>)};

WebEvent* rejection_event(Vm& vm, Key type, Promise* promise) {
  WebEvent* event = WebEvent::trusted(vm, kPromiseRejectionEvent.prototype, type);
  event->payload = vm.array({promise, promise->result()});
  return event;
}

/// ToString, as V8 uses it in a message: one that throws gives a fixed word.
std::string text_of(Vm& vm, Value error) {
  if (error.is_symbol()) return describe(vm, error);
  Result<std::string> text = loop::text_with_holes(vm, error);
  if (!text.threw()) return text.value();
  vm.take_exception();
  return "exception";
}

/// As the console shows it, without the stack.
std::string shown(Vm& vm, Value error) {
  if (!error.is_object() || as<Error>(error)) return text_of(vm, error);
  Result<std::string> text = loop::inspect(vm, error);
  if (!text.threw()) return text.value();
  vm.take_exception();
  return describe(vm, error);
}

}  // namespace

constinit const Interface kErrorEvent = interface<kErrorEvent>("ErrorEvent.prototype", kFromEvent, kErrorEventMembers);
constinit const Interface kPromiseRejectionEvent =
    interface<kPromiseRejectionEvent>("PromiseRejectionEvent.prototype", kFromEvent, kRejectionEventMembers);

bool dispatch_error(Vm& vm, Value error) {
  loop::EventTarget& window = BrowserRun::of(vm).window();
  if (window.listeners("error"_key).empty()) return true;
  WebEvent* event = WebEvent::trusted(vm, kErrorEvent.prototype, "error"_key);
  event->cancelable = true;
  // Where V8 places an error depends on its kind, and on how the script sits in its page.
  event->payload = vm.array({from_symbolic_text(vm, "Uncaught " + text_of(vm, error)),
                             from_symbolic_text(vm, loop::line_hole("address of the page")),
                             unknown_number(vm, "line", 0, INT32_MAX, true),
                             unknown_number(vm, "column", 0, INT32_MAX, true), error});
  return window.dispatch(vm, event);
}

void print_uncaught(BrowserRun& run, Value error, Site site, bool is_rejection) {
  loop::hint_at_missing_name(run, error);
  std::string place = site ? fmt::format(" on line {}", site.line()) : "";
  loop::Remark why{"browser-errors", fmt::format("nothing caught the throw{}; the page goes on", place)};
  if (is_rejection) {
    why = {"browser-rejections",
           fmt::format("the promise rejected{} still had no handler when a task came to report it", place)};
  }
  run.report(fmt::format("Uncaught {}{}\n", is_rejection ? "(in promise) " : "", shown(run.vm(), error)), site, why);
}

Array* fields_of_error_event(Vm& vm, WebEvent* event) {
  bool is_error = event->type == "error"_key && event->prototype() == vm.builtin(kErrorEvent.prototype);
  return is_error ? as<Array>(event->payload) : nullptr;
}

void Rejections::note_unhandled(Vm& vm, Promise& promise) {
  // These steps bound the memory that the list takes.
  constexpr uint64_t kStepsPerRejection = 64;
  BrowserRun::of(vm).spend(kStepsPerRejection);
  // Most are handled at once, and a long checkpoint should not keep them all.
  while (!m_fresh.empty() && m_fresh.back().promise->is_handled()) m_fresh.pop_back();
  Site site = vm.current_site();
  m_fresh.push_back({&promise, site ? site : vm.throw_site()});
}

void Rejections::note_handled(BrowserRun& run, Promise& promise) {
  run.vm().spend(m_reported.size() / 16);
  if (std::erase(m_reported, &promise) == 0) return;
  auto announce = [](BrowserRun& run, const Waiting& self) {
    WebEvent* event = rejection_event(run.vm(), "rejectionhandled"_key, as<Promise>(self.task.self));
    run.fire(run.window(), event, self.task.job);
  };
  run.queues().add(
      {{TaskSource::Rejection}, run.task(kHandledLate, {}, &promise), announce, "the rejectionhandled event"});
}

void Rejections::queue_reports(BrowserRun& run) {
  std::erase_if(m_fresh, [](const Rejection& rejection) { return rejection.promise->is_handled(); });
  if (m_fresh.empty()) return;
  for (Rejection& rejection : m_fresh) {
    rejection.job = run.schedule(kUnhandled, {});
    if (run.recorder()) run.recorder()->job(rejection.job).site = rejection.site;
  }
  auto report = [](BrowserRun& run, const Waiting&) { run.state<Rejections>().report_batch(run); };
  run.queues().add({{TaskSource::Rejection}, {.job = m_fresh.front().job}, report, "the report of the rejection"});
  m_batches.push_back(std::exchange(m_fresh, {}));
}

void Rejections::report_batch(BrowserRun& run) {
  // Listeners add batches behind it, which leaves it in place.
  for (const auto& [promise, site, job] : m_batches.front()) {
    if (promise->is_handled()) continue;
    WebEvent* event = rejection_event(run.vm(), "unhandledrejection"_key, promise);
    event->cancelable = true;
    if (run.fire(run.window(), event, job)) print_uncaught(run, promise->result(), site, true);
    if (!promise->is_handled()) m_reported.push_back(promise);
  }
  m_batches.pop_front();
}

void Rejections::trace(Tracer& tracer) const {
  auto trace_list = [&](const std::vector<Rejection>& list) {
    tracer.scalar(list.size());
    for (const Rejection& rejection : list) tracer.visit(rejection.promise);
  };
  trace_list(m_fresh);
  std::ranges::for_each(m_batches, trace_list);
  tracer.scalar(m_reported.size());
  for (const Cell* promise : m_reported) tracer.visit(promise);
}

}  // namespace tickorder::browser
