#include "model/browser/input.h"

#include "model/browser/costs.h"
#include "model/browser/dom/selectors.h"
#include "model/browser/interface.h"
#include "model/browser/loading.h"

namespace tickorder::browser {

using namespace js;
using loop::WebEvent;

namespace {

constexpr std::string_view kRule = "real-click";
constexpr Origin kPress{JobKind::Callback, "event", kRule, "the user presses the button, which is a task"};
constexpr Origin kRelease{JobKind::Callback, "event", kRule, "the user lets go of the button, just before the click"};
constexpr Origin kClick{JobKind::Callback, "event", kRule, "a real click is a task, so no script is on the stack"};

/// What a user's click also fires, in ways that depend on layout and on the pointer's path.
constexpr std::string_view kUnmodelledEvents =
    "pointerover pointerenter pointermove pointerout pointerleave mouseover mouseenter mousemove mouseout mouseleave "
    "focus focusin blur focusout selectstart selectionchange dblclick";

extern const Interface kUiEvent, kMouseEvent, kPointerEvent;

template <const Interface& Self>
Result<Value> construct_event(Vm& vm, const Call& call) {
  return TRY(WebEvent::construct(vm, call, Self.prototype));
}

constinit const Interface kUiEvent =
    interface<kUiEvent>("UIEvent.prototype", kFromEvent, {}, construct_event<kUiEvent>);
constinit const Interface kMouseEvent =
    interface<kMouseEvent>("MouseEvent.prototype", extends(kUiEvent), {}, construct_event<kMouseEvent>);
constinit const Interface kPointerEvent =
    interface<kPointerEvent>("PointerEvent.prototype", extends(kMouseEvent), {}, construct_event<kPointerEvent>);

constexpr Member kGlobals[] = {
    object("UIEvent", kUiEvent.constructor),
    object("MouseEvent", kMouseEvent.constructor),
    object("PointerEvent", kPointerEvent.constructor),
};

WebEvent* pointer_event(Vm& vm, const Interface& kind, Key type) {
  WebEvent* event = WebEvent::trusted(vm, kind.prototype, type);
  event->bubbles = event->cancelable = event->composed = true;
  return event;
}

bool is_heard(Vm& vm, Node& element, Key type) {
  for (Node* node = &element; node; node = node->parent) {
    if (!node->listeners(type).empty()) return true;
  }
  return !BrowserRun::of(vm).window().listeners(type).empty();
}

bool is_disabled(const Node& element) {
  return element.attribute("disabled") && is_among(element.tag, "button input select textarea");
}

/// What a click on it does, unless it is cancelled, that a snippet could notice. Empty if nothing.
std::string_view default_action(Vm& vm, Node& element) {
  std::string type = element.attribute("type") ? in_lower_case(*element.attribute("type")) : "";
  if (const std::string* address = element.is("a") ? element.attribute("href") : nullptr) {
    bool stays =
        address->starts_with('#') && !is_heard(vm, element, "hashchange"_key) && !is_heard(vm, element, "popstate"_key);
    return stays || address->starts_with("javascript:void") || *address == "javascript:;" ? "" : "follows a link";
  }
  if (element.is("label") || element.is("summary")) return "activates a label or a summary";
  bool submits = element.is("button") ? type != "button" : element.is("input") && is_among(type, "submit reset image");
  for (const Node* above = element.parent; submits && above; above = above->parent) {
    if (above->is("form")) return "submits or resets a form";
  }
  return {};
}

/// Runs `dispatch`, which gives false if the click was cancelled, and refuses what would follow from it.
template <class Dispatch>
void activate(Vm& vm, Node& element, const Dispatch& dispatch) {
  const std::string* type = element.is("input") ? element.attribute("type") : nullptr;
  if (type && is_among(in_lower_case(*type), "checkbox radio file"))
    vm.refuse(fmt::format("a click on a {} input", *type));
  if (!dispatch()) return;
  for (Node* node = &element; node; node = node->parent) {
    if (std::string_view action = default_action(vm, *node); !action.empty()) {
      vm.refuse(fmt::format("a click that {}", action), "Call event.preventDefault() in its listener.");
    }
  }
}

class Clicks final : public Cell {
 public:
  explicit Clicks(Vm& vm) : m_run(BrowserRun::of(vm)) {}

  void queue_next() {
    m_target = nullptr;
    m_is_hurried = false;
    if (m_done < m_run.snippet().surroundings.clicks.size()) queue<&Clicks::press>(costs::kClickOnBusyPage);
  }

  void hurry_if_quiet() {
    if (m_is_hurried || m_run.queues().size() != 1 || !m_run.queues().remove(m_ticket)) return;
    m_is_hurried = true;
    queue<&Clicks::press>(costs::kClick);
  }

  void trace(Tracer& tracer) const override {
    tracer.visit(m_target);
    tracer.scalar(m_done * 4 + (m_is_hurried ? 2 : 0) + (m_has_mouse_events ? 1 : 0));
  }
  bool traces_all_state() const override { return true; }

 private:
  template <void (Clicks::*kStep)()>
  void queue(const loop::Cost& wait) {
    auto perform = [](BrowserRun& run, const Waiting&) { (run.state<Clicks>().*kStep)(); };
    m_ticket = m_run.queues().add_sometime({{TaskSource::Input}, {}, perform, "the click"}, m_run.clock().now(), wait);
  }

  Node& find_target(const std::string& selector) {
    Vm& vm = m_run.vm();
    std::optional<Selector> parsed = Selector::parse(selector);
    if (!parsed) vm.refuse(fmt::format("the selector '{}' of --click", selector), std::string(Selector::kHint));
    Node* found = parsed->first_in(vm, m_run.state<Loading>().document());
    if (!found) throw Diagnostic{Diagnostic::Kind::Usage, fmt::format("--click: no element matches '{}'", selector)};
    return *found;
  }

  bool fire(const Interface& kind, Key type, const Origin& origin) {
    return m_run.fire(*m_target, pointer_event(m_run.vm(), kind, type), m_run.schedule(origin, {}));
  }

  void press() {
    Vm& vm = m_run.vm();
    m_run.add_assumption(m_is_hurried ? "the click comes once the page is quiet, and lands on the element itself"
                                      : "the page is still busy after 5 s, and the click comes then");
    m_target = &find_target(m_run.snippet().surroundings.clicks[m_done++]);
    for (std::string_view type : words_of(kUnmodelledEvents)) {
      if (is_heard(vm, *m_target, Key::named(type))) vm.refuse(fmt::format("the {} event of a real click", type));
    }
    bool is_pressed_aloud = is_heard(vm, *m_target, "pointerdown"_key) || is_heard(vm, *m_target, "mousedown"_key);
    for (const Node* node = m_target; node; node = node->parent) {
      if (!is_disabled(*node)) continue;
      if (is_pressed_aloud || is_heard(vm, *m_target, "pointerup"_key) || node != m_target) {
        vm.refuse("the events of a real click on a disabled control");
      }
      return queue_next();
    }
    m_has_mouse_events = true;
    if (!is_pressed_aloud) return release();
    m_is_hurried = true;
    m_has_mouse_events = fire(kPointerEvent, "pointerdown"_key, kPress);
    if (m_has_mouse_events) fire(kMouseEvent, "mousedown"_key, kPress);
    queue<&Clicks::release>(costs::kButtonHeld);
  }

  void release() {
    fire(kPointerEvent, "pointerup"_key, kRelease);
    if (m_has_mouse_events) fire(kMouseEvent, "mouseup"_key, kRelease);
    if (!m_target->is_connected() || is_disabled(*m_target)) {
      m_run.vm().refuse("a real click on an element that is removed or disabled meanwhile");
    }
    activate(m_run.vm(), *m_target, [&] { return fire(kPointerEvent, "click"_key, kClick); });
    queue_next();
  }

  BrowserRun& m_run;
  size_t m_done = 0;
  Ticket m_ticket = 0;
  /// Whether the task in the queue no longer waits for the page to go quiet.
  bool m_is_hurried = false;
  /// Cancelling pointerdown leaves out mousedown and mouseup.
  bool m_has_mouse_events = true;
  Node* m_target = nullptr;
};

}  // namespace

void queue_first_click(BrowserRun& run) {
  if (run.snippet().surroundings.clicks.empty()) return;
  run.state<Clicks>().queue_next();
  click_if_quiet(run);
}

void click_if_quiet(BrowserRun& run) { run.state<Clicks>().hurry_if_quiet(); }

/// https://html.spec.whatwg.org/multipage/interaction.html#dom-click
void click_from_script(Vm& vm, Node& element) {
  if (is_disabled(element) || std::exchange(element.is_being_clicked, true)) return;
  WebEvent* event = pointer_event(vm, kPointerEvent, "click"_key);
  event->is_trusted = false;
  activate(vm, element, [&] { return element.dispatch(vm, event); });
  element.is_being_clicked = false;
}

std::span<const Member> input_globals() { return kGlobals; }

}  // namespace tickorder::browser
