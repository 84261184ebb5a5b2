#include "model/browser/window.h"

#include "analyzer/bytecode/code.h"
#include "analyzer/syntax/scope.h"
#include "model/browser/dom/interfaces.h"
#include "model/browser/errors.h"
#include "model/browser/handlers.h"
#include "model/browser/input.h"
#include "model/browser/loading.h"
#include "model/browser/scheduling.h"
#include "model/js/builtin_table.h"
#include "model/js/intrinsics.h"
#include "model/loop/console/console.h"
#include "model/loop/time_api.h"
#include "model/loop/web/globals.h"

namespace tickorder::browser {

using namespace js;

namespace {

/// The window's methods and attributes with everyday names that an assignment simply replaces.
constexpr std::string_view kReplaceable =
    "open close stop focus blur print find scroll confirm prompt screen origin external toolbar menubar statusbar "
    "navigation innerWidth innerHeight outerWidth outerHeight screenX screenY scrollX scrollY scrollTo scrollBy moveTo "
    "moveBy resizeTo resizeBy fetch viewport";

class WindowTarget final : public loop::EventTarget {
 public:
  explicit WindowTarget(Vm& vm) : EventTarget(nullptr), m_global(vm.global()) {}

  Value as_value() override { return m_global; }
  void trace(Tracer& tracer) const override {
    EventTarget::trace(tracer);
    tracer.visit(name);
    tracer.visit(status);
    tracer.visit(origin);
  }
  bool traces_all_state() const override { return true; }

  /// Strings, or undefined until they are set.
  Value name;
  Value status;
  Value origin;

 private:
  void listening_changed(Vm& vm, Key type, bool is_listening) override {
    if (is_listening) note_listening(vm, type, false);
  }

  Object* m_global;
};

/// An element with an id is also a global.
/// https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object
class WindowProperties final : public LiveObject {
 public:
  using LiveObject::LiveObject;

 private:
  std::optional<PropertyDescriptor> live_property(Vm& vm, Key key) override {
    if (!key.is_string() || prototype()->find_own(vm, key) || vm.builtin(kObjectPrototype)->find_own(vm, key)) {
      return std::nullopt;
    }
    Node* element = element_named(vm, BrowserRun::of(vm).state<Loading>().document(), key.utf8());
    return element ? std::optional(PropertyDescriptor::data(element, kHidden)) : std::nullopt;
  }
};

constinit const Builtin kWindowProperties{
    .path = "WindowProperties",
    .inherits = &loop::kEventTargetPrototype,
    .make = [](Vm& vm, Object* inherits) -> Object* { return vm.make<WindowProperties>(inherits); }};
constinit const Interface kWindow = interface<kWindow>("Window.prototype", {&loop::kEventTarget, &kWindowProperties});

Result<Value> get_origin(Vm& vm, const Call&) { return page_origin(vm); }
constexpr Member kLocationMembers[] = {attribute("origin", get_origin)};
constinit const Builtin kLocation{.path = "location", .members = kLocationMembers};

Value the_window(Vm& vm) { return vm.global(); }
Value the_document(Vm& vm) { return &BrowserRun::of(vm).state<Loading>().document(); }

template <Value WindowTarget::*kField>
Result<Value> get_text(Vm& vm, const Call&) {
  Value text = BrowserRun::of(vm).state<WindowTarget>().*kField;
  return text.is_undefined() ? vm.string("") : text;
}

template <Value WindowTarget::*kField>
Result<Value> set_text(Vm& vm, const Call& call) {
  BrowserRun::of(vm).state<WindowTarget>().*kField = TRY(to_text(vm, call[0]));
  return Value();
}

/// https://webidl.spec.whatwg.org/#Replaceable
Result<Value> replace(Vm& vm, Key key, Value value) {
  vm.global()->put(vm, key, value);
  return Value();
}

Result<Value> get_event(Vm& vm, const Call&) { return BrowserRun::of(vm).current_event(); }
Result<Value> set_event(Vm& vm, const Call& call) { return replace(vm, "event"_key, call[0]); }

Result<Value> alert(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  BrowserRun& run = BrowserRun::of(vm);
  run.add_assumption("each alert is a line of output, and is dismissed at once");
  run.write_from_console(loop::Stream::Stdout, (call.size() > 0 ? TRY(loop::text_with_holes(vm, call[0])) : "") + "\n");
  return Value();
}

Result<Value> report_error(Vm& vm, const Call& call) {
  TRY(require_arguments(vm, call, 1));
  BrowserRun::of(vm).report_error(call[0], vm.current_site());
  return Value();
}

constexpr auto kGlobals = joined(
    std::array{
        object("console", loop::kConsole),
        computed("window", the_window, kFrozen),
        computed("document", the_document, kFrozen),
        computed("top", the_window, kFrozen),
        computed("self", the_window),
        computed("parent", the_window),
        computed("frames", the_window),
        computed("opener", [](Vm&) { return Value::null(); }),
        computed(
            "closed", [](Vm&) { return Value::boolean(false); }, kConfigurable),
        constant("length", 0, kPlain),
        attribute("name", get_text<&WindowTarget::name>, set_text<&WindowTarget::name>),
        attribute("status", get_text<&WindowTarget::status>, set_text<&WindowTarget::status>),
        attribute("event", get_event, set_event),
        accessor("location", get_location, set_location, kFrozen),
        object("performance", loop::kPerformance, kPlain),
        exported("alert", 0, alert),
        exported("reportError", 1, report_error),
        object("Window", kWindow.constructor),
        object("ErrorEvent", kErrorEvent.constructor),
        object("PromiseRejectionEvent", kPromiseRejectionEvent.constructor),
        handler("onmessage"),
        handler("onunhandledrejection"),
        handler("onrejectionhandled"),
        handler("onpageshow"),
        handler("onbeforeunload"),
        handler("onunload"),
    },
    kGlobalEventHandlers);

bool is_modelled(std::string_view name) {
  auto has_it = [&](std::span<const Member> members) { return std::ranges::count(members, name, &Member::name) > 0; };
  return has_it(kGlobal.members) || std::ranges::any_of(window_globals(), has_it);
}

/// Stands in for a real property, which a declaration may then shadow or replace. Any use of it is refused.
void put_stand_in(Vm& vm, Key key, bool is_replaceable) {
  auto refuse = [key](Vm& vm, const Call&) -> Result<Value> { vm.refuse("window." + key.utf8()); };
  auto assign = [key](Vm& vm, const Call& call) { return replace(vm, key, call[0]); };
  Value getter = vm.function("", 0, refuse);
  vm.global()->put_accessor(vm, key, getter, is_replaceable ? vm.function("", 1, assign) : getter);
}

}  // namespace

void open_window(Vm& vm) { (void)vm.global()->set_prototype_of(vm, vm.builtin(kWindow.prototype)); }

loop::EventTarget& window_target(Vm& vm) { return BrowserRun::of(vm).state<WindowTarget>(); }

Value page_origin(Vm& vm) {
  Value& origin = BrowserRun::of(vm).state<WindowTarget>().origin;
  if (origin.is_undefined()) origin = unknown_text(vm, "origin");
  return origin;
}

Result<Value> get_location(Vm& vm, const Call&) { return vm.builtin(kLocation); }
Result<Value> set_location(Vm& vm, const Call&) { vm.refuse("leaving the page"); }

std::span<const std::span<const Member>> window_globals() {
  static const std::array<std::span<const Member>, 9> kTables = {
      kGlobals,          timer_globals(),     loop::web_globals(), frame_globals(), idle_globals(),
      message_globals(), scheduler_globals(), input_globals(),     dom_globals()};
  return kTables;
}

void make_room_for_globals(Vm& vm, const analyzer::Program& program) {
  for (const auto& code : program.functions) {
    if (!code->globals) continue;
    for (const analyzer::Binding* binding : code->globals->bindings) {
      Key key = Key::from(binding->name);
      if (vm.global()->has_stored(key) || !vm.global()->table()->has_real_name(vm, key)) continue;
      std::string name = key.utf8();
      if (is_modelled(name)) continue;
      bool is_interface = name.front() >= 'A' && name.front() <= 'Z';
      put_stand_in(vm, key, is_interface || is_among(name, kReplaceable));
    }
  }
}

}  // namespace tickorder::browser
