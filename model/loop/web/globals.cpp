#include "model/loop/web/globals.h"

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/abort.h"
#include "model/loop/web/dom_exception.h"
#include "model/loop/web/fetch.h"
#include "model/loop/web/text_codecs.h"
#include "model/loop/web/url.h"

namespace tickorder::loop {

using namespace js;

namespace {

constexpr Origin kQueueMicrotask{JobKind::Microtask, "queueMicrotask", "microtasks-fifo"};

Result<Value> queue_microtask(Vm& vm, const Call& call) {
  if (!is_callable(call[0])) vm.refuse("queueMicrotask of something that is not a function");
  Run::of(vm).queue_microtask(kQueueMicrotask, call[0]);
  return Value();
}

Result<Value> structured_clone(Vm& vm, const Call& call) {
  if (call.size() == 0 || !call[1].is_nullish()) vm.refuse("structuredClone with no value, or with options");
  return clone_value(vm, call[0]);
}

Result<Value> fetch(Vm& vm, const Call& call) { return start_fetch(vm, call, nullptr); }

constexpr Member kGlobals[] = {
    exported("fetch", 1, fetch, kHarmless),
    exported("queueMicrotask", 1, queue_microtask, kHarmless),
    exported("structuredClone", 1, structured_clone, kHarmless),
    exported("atob", 1, atob, kPure),
    exported("btoa", 1, btoa, kPure),
    object("AbortController", kAbortController),
    object("AbortSignal", kAbortSignal),
    object("CustomEvent", kCustomEvent),
    object("DOMException", kDomException),
    object("Event", kEvent),
    object("EventTarget", kEventTarget),
    object("MessageEvent", kMessageEvent),
    object("TextDecoder", kTextDecoder),
    object("TextEncoder", kTextEncoder),
    object("URL", kUrl),
    object("URLSearchParams", kUrlSearchParams),
};

}  // namespace

std::span<const Member> web_globals() { return kGlobals; }

}  // namespace tickorder::loop
