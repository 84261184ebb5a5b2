#include "model/node/rejections.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/js/intrinsics.h"
#include "model/js/unknown.h"
#include "model/node/node_run.h"
#include "model/node/process.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using js::Value;
using js::operator""_key;

namespace {

constexpr Origin kUnhandled{loop::JobKind::Callback, "process 'unhandledRejection'", "unhandled-rejection",
                            "the promise rejected{} had no handler when both queues were empty, so Node emits "
                            "'unhandledRejection'"};
constexpr Origin kHandledLate{loop::JobKind::Callback, "process 'rejectionHandled'", "unhandled-rejection",
                              "the promise rejected{} got its handler late, so Node emits 'rejectionHandled'"};

/// The lists of rejections are outside the heap, so only the limit on steps bounds them.
constexpr uint64_t kStepsPerRejection = 64;

// Node's own wording, which snippets print.
constexpr std::string_view kOrigins =
    "This error originated either by throwing inside of an async function without a catch block, or by rejecting a "
    "promise which was not handled with .catch().";

bool is_error_like(js::Vm& vm, Value reason) {
  if (!reason.is_object()) return false;
  js::Result<bool> has_stack = js::has_own_property(vm, reason.as_object(), "stack"_key);
  return !has_stack.threw() && has_stack.value();
}

std::string spelling_of(js::Vm& vm, Value reason) {
  return reason.is_string() || reason.is_unknown() ? js::symbolic_text(vm, reason) : js::describe(vm, reason);
}

Value wrapped(js::Vm& vm, Value reason) {
  js::Object* error = vm.error(js::kError, "");
  error->put(vm, "message"_key,
             js::from_symbolic_text(
                 vm, fmt::format("{} The promise rejected with the reason \"{}\".", kOrigins, spelling_of(vm, reason))),
             js::kHidden);
  std::string message = js::symbolic_text(vm, error->get(vm, "message"_key).value());
  error->put(vm, "stack"_key,
             js::from_symbolic_text(vm, "UnhandledPromiseRejection: " + message + js::unknown_frames()), js::kHidden);
  error->put(vm, "code"_key, vm.string("ERR_UNHANDLED_REJECTION"));
  error->put(vm, "name"_key, vm.string("UnhandledPromiseRejection"));
  return error;
}

}  // namespace

void Rejections::note_unhandled(js::Promise& promise) {
  m_run.spend(kStepsPerRejection);
  // Most are handled at once, and a long drain should not keep them all.
  while (!m_unreported.empty() && m_unreported.back().promise->is_handled()) m_unreported.pop_back();
  Site site = m_run.vm().current_site();
  // A link of a chain that merely passes a rejection on runs no code, so only the record knows its place.
  if (loop::Recorder* recorder = m_run.recorder(); recorder && !site) {
    const loop::Job& link = recorder->job(recorder->running());
    if (link.origin.kind == loop::JobKind::PromiseHandler && !link.reaction.has_handler) site = link.site;
    // A hidden job stands for the link that returned a promise.
    for (const loop::Job* job = &link; job->is_microtask() && !job->site && !site;) {
      job = &recorder->job(job->scheduled_by);
      site = job->site;
    }
  }
  m_unreported.push_back({&promise, ++m_count, site ? site : m_run.vm().throw_site()});
}

void Rejections::note_handled(js::Promise& promise) {
  auto reported = std::ranges::find(m_reported, &promise, &Rejection::promise);
  if (reported == m_reported.end()) return;
  m_handled_late.push_back(*reported);
  m_reported.erase(reported);
}

bool Rejections::report() {
  if (!has_reports()) return false;
  bool has_reported = !m_handled_late.empty();
  for (; !m_handled_late.empty(); m_handled_late.erase(m_handled_late.begin())) {
    Rejection rejection = m_handled_late.front();
    if (m_run.process().emit_as_job(kHandledLate, rejection.site, "rejectionHandled"_key, {rejection.promise}))
      continue;
    m_run.process().warn(
        "PromiseRejectionHandledWarning",
        fmt::format("Promise rejection was handled asynchronously (rejection id: {})", rejection.number), {},
        rejection.site);
  }

  m_batch = std::exchange(m_unreported, {});
  std::erase_if(m_batch, [](const Rejection& rejection) { return rejection.promise->is_handled(); });
  for (const Rejection& rejection : m_batch) {
    if (rejection.promise->is_handled() && !m_run.dialect().has(differences::kReportsWholeRejectionBatch)) continue;
    has_reported = true;
    m_reported.push_back(rejection);
    report_unhandled(rejection);
  }
  m_batch.clear();
  return has_reported;
}

void Rejections::report_unhandled(const Rejection& rejection) {
  js::Vm& vm = m_run.vm();
  Value reason = rejection.promise->result();
  if (m_run.process().emit_as_job(kUnhandled, rejection.site, "unhandledRejection"_key, {reason, rejection.promise}))
    return;
  if (!vm.has(differences::kUnhandledRejectionIsFatal)) return warn_of(rejection);
  m_run.process().uncaught(is_error_like(vm, reason) ? reason : wrapped(vm, reason), true, rejection.site);
}

void Rejections::warn_of(const Rejection& rejection) {
  js::Vm& vm = m_run.vm();
  Value reason = rejection.promise->result();
  js::Result<Value> stack = is_error_like(vm, reason) ? reason.as_object()->get(vm, "stack"_key) : reason;
  auto warn = [&](std::string_view name, std::string_view message, std::string_view code = {}) {
    m_run.process().warn(name, message, code, rejection.site);
  };
  warn("UnhandledPromiseRejectionWarning", spelling_of(vm, stack.threw() ? reason : stack.value()));
  std::string advice = js::encode({js::Hole::Kind::Line, "advice"});
  warn("UnhandledPromiseRejectionWarning",
       fmt::format("Unhandled promise rejection. {} (rejection id: {})", advice, rejection.number));
  if (!std::exchange(m_has_warned_of_deprecation, true)) {
    warn("DeprecationWarning", "Unhandled promise rejections are deprecated. " + advice, "DEP0018");
  }
}

void Rejections::trace(js::Tracer& tracer) const {
  tracer.scalar(m_count);
  for (const auto* list : {&m_unreported, &m_batch, &m_reported, &m_handled_late}) {
    tracer.scalar(list->size());
    for (const Rejection& rejection : *list) tracer.visit(rejection.promise);
  }
}

}  // namespace tickorder::node
