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

constexpr Origin kSubmit{JobKind::Callback, "event", kRule, "no listener cancelled the click, so it submits its form"};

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

Result<Value> get_submitter(Vm& vm, const Call& call) { return TRY(receiver<WebEvent>(vm, call))->payload; }
constexpr Member kSubmitMembers[] = {attribute("submitter", get_submitter)};
constinit const Interface kSubmitEvent = interface<kSubmitEvent>("SubmitEvent.prototype", kFromEvent, kSubmitMembers);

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

/// Fires the event and gives false if it was cancelled: as a task of its own for the user, or else as a plain call.
bool dispatch(Vm& vm, Node& target, WebEvent* event, const Origin* by_user) {
  BrowserRun& run = BrowserRun::of(vm);
  return by_user ? run.fire(target, event, run.schedule(*by_user, {})) : target.dispatch(vm, event);
}

[[noreturn]] void refuse_action(Vm& vm, std::string_view action) {
  vm.refuse(fmt::format("a click that {}", action), "Call event.preventDefault() in its listener.");
}

std::string type_of_control(const Node& element) {
  return element.attribute("type") ? in_lower_case(*element.attribute("type")) : "";
}

void follow_link(Vm& vm, Node& link, const std::string& address) {
  bool stays = address.starts_with('#') && !is_heard(vm, link, "hashchange"_key) && !is_heard(vm, link, "popstate"_key);
  if (!stays && !is_among(address, "javascript:void(0) javascript:void(0); javascript:;"))
    refuse_action(vm, "follows a link");
}

void submit(Vm& vm, Node& form, Node& button, bool is_real) {
  auto can_be_invalid = [](const Node& control) {
    return control.attribute("required") || control.attribute("pattern") ||
           (control.is("input") && control.attribute("value") &&
            is_among(type_of_control(control), "email url number"));
  };
  if (find_descendant(vm, form, can_be_invalid)) refuse_action(vm, "validates a form");
  WebEvent* event = WebEvent::trusted(vm, kSubmitEvent.prototype, "submit"_key);
  event->bubbles = event->cancelable = true;
  event->payload = &button;
  if (dispatch(vm, form, event, is_real ? &kSubmit : nullptr)) refuse_action(vm, "submits a form");
}

/// https://dom.spec.whatwg.org/#eventtarget-activation-behavior
void activate(Vm& vm, Node& element, bool is_real) {
  if (element.is("a") && element.attribute("href")) follow_link(vm, element, *element.attribute("href"));
  if (element.is("label") || element.is("summary")) refuse_action(vm, "activates a label or a summary");
  std::string type = type_of_control(element);
  if (element.is("button") ? type == "button" : !element.is("input") || !is_among(type, "submit reset image")) return;
  Node* form = element.parent;
  while (form && !form->is("form")) form = form->parent;
  if (element.attribute("form") || (form && type == "reset")) refuse_action(vm, "resets a form, or submits another");
  if (form && form->is_connected() && !is_disabled(element)) submit(vm, *form, element, is_real);
}

void click(Vm& vm, Node& element, bool is_real) {
  if (element.is("input") && is_among(type_of_control(element), "checkbox radio file")) {
    vm.refuse(fmt::format("a click on a {} input", type_of_control(element)));
  }
  WebEvent* event = pointer_event(vm, kPointerEvent, "click"_key);
  event->is_trusted = is_real;
  if (!dispatch(vm, element, event, is_real ? &kClick : nullptr)) return;
  for (Node* node = &element; node; node = node->parent) activate(vm, *node, is_real);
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
    click(m_run.vm(), *m_target, true);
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
  click(vm, element, false);
  element.is_being_clicked = false;
}

std::span<const Member> input_globals() { return kGlobals; }

}  // namespace tickorder::browser
