#include "model/browser/handlers.h"

#include "model/browser/loading.h"

namespace tickorder::browser {

using namespace js;

namespace {

Result<loop::EventTarget*> target_of(Vm& vm, const Call& call) {
  if (call.self == Value(vm.global())) return &BrowserRun::of(vm).window();
  return receiver<loop::EventTarget>(vm, call);
}

Key type_of_handler(const Call& call) { return Key::named(member_name(call).substr(2)); }

}  // namespace

Result<Value> get_handler(Vm& vm, const Call& call) { return TRY(target_of(vm, call))->handler(type_of_handler(call)); }

Result<Value> set_handler(Vm& vm, const Call& call) {
  TRY(target_of(vm, call))->set_handler(vm, type_of_handler(call), call[0]);
  return Value();
}

void note_listening(Vm& vm, Key type, bool is_on_element) {
  std::string name = type.utf8();
  bool needs_layout = name.starts_with("transition") || name.starts_with("animation") ||
                      is_among(name, "toggle beforetoggle pagereveal");
  if (needs_layout || (is_on_element && is_among(name, "load error"))) vm.refuse(fmt::format("the {} event", name));
  if (!is_on_element && is_among(name, "readystatechange DOMContentLoaded load pageshow")) {
    BrowserRun::of(vm).state<Loading>().watched_stage();
  }
}

}  // namespace tickorder::browser
