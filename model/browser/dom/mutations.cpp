#include "model/browser/dom/mutations.h"

#include "model/browser/browser_run.h"
#include "model/browser/dom/interfaces.h"
#include "model/browser/dom/lists.h"
#include "model/js/iteration.h"

namespace tickorder::browser {

using namespace js;

class Observer final : public Object {
 public:
  Observer(Object* prototype, Value callback, uint32_t age) : Object(prototype), callback(callback), age(age) {}

  void watch(Vm& vm, Node& node, Registration registration) {
    vm.account(sizeof registration);
    registration.observer = this;
    (registration.is_transient ? m_followed : m_watched).push_back(&node);
    node.registrations.push_back(std::move(registration));
  }
  /// Stops following the nodes that have left a watched subtree.
  void drop_transients() {
    for (Node* node : std::exchange(m_followed, {})) {
      std::erase_if(node->registrations,
                    [&](const Registration& entry) { return entry.observer == this && entry.is_transient; });
    }
  }
  void disconnect() {
    drop_transients();
    for (Node* node : std::exchange(m_watched, {})) {
      std::erase_if(node->registrations, [&](const Registration& entry) { return entry.observer == this; });
    }
    records.clear();
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(callback);
    tracer.scalar(age);
    tracer.visit_all(records);
    tracer.visit_all(m_watched);
    tracer.visit_all(m_followed);
  }
  bool traces_all_state() const override { return true; }

  Value callback;
  /// How many observers were made before it.
  uint32_t age;
  Values records;
  JobId listener = 0;

 private:
  std::vector<Node*> m_watched;
  std::vector<Node*> m_followed;
};

namespace {

constexpr std::string_view kRule = "mutation-observers";
constexpr Origin kNotify{JobKind::Microtask, "the change", kRule, "calls the observers"};
constexpr Origin kCallback{JobKind::Listener, "MutationObserver", kRule};

/// Its fields are in the order of kRecordMembers.
class MutationRecord final : public Object {
 public:
  using Fields = std::array<Value, 9>;
  MutationRecord(Object* prototype, const Fields& fields) : Object(prototype), fields(fields) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit_all(fields);
  }
  bool traces_all_state() const override { return true; }

  Fields fields;
};

/// The observers that the queued microtask will call.
class Notifier final : public Cell {
 public:
  explicit Notifier(Vm& vm) : m_run(BrowserRun::of(vm)) {}

  void activate(Observer* observer) {
    if (m_pending.empty()) queue_microtask();
    m_run.vm().spend(m_pending.size());
    if (std::ranges::find(m_pending, observer) == m_pending.end()) m_pending.push_back(observer);
  }

  void trace(Tracer& tracer) const override {
    tracer.visit_all(m_pending);
    tracer.scalar(observers_made);
  }
  bool traces_all_state() const override { return true; }

  uint32_t observers_made = 0;
  size_t records_made = 0;

 private:
  void queue_microtask() {
    m_run.queue_microtask(kNotify, m_run.vm().function("", 0, [](Vm& vm, const Call&) -> Result<Value> {
      BrowserRun::of(vm).state<Notifier>().notify();
      return Value();
    }));
  }

  /// https://dom.spec.whatwg.org/#notify-mutation-observers
  void notify() {
    Vm& vm = m_run.vm();
    std::vector<Observer*> observers = std::exchange(m_pending, {});
    if (!std::ranges::is_sorted(observers, {}, &Observer::age) && m_run.departs(departures::kObserversByAge)) {
      std::ranges::sort(observers, {}, &Observer::age);
    }
    for (Observer* observer : observers) {
      observer->drop_transients();
      if (observer->records.empty()) continue;
      if (observer->listener) m_run.recorder()->call_listener(observer->listener);
      if (m_run.recorder() && observer == observers.front() && observer->records.size() > 1) {
        m_run.remark(
            m_run.recorder()->running(), kRule,
            fmt::format("later changes queued none, so {} records come in one batch", observer->records.size()));
      }
      Value records = vm.array(std::exchange(observer->records, {}));
      if (vm.call(observer->callback, observer, {records, observer}).threw()) {
        m_run.report_exception(vm.take_exception());
      }
    }
  }

  BrowserRun& m_run;
  std::vector<Observer*> m_pending;
};

bool wants(const Registration& registration, const Mutation& mutation) {
  switch (mutation.kind) {
    case Mutation::Kind::ChildList: return registration.child_list;
    case Mutation::Kind::CharacterData: return registration.character_data;
    case Mutation::Kind::Attributes: break;
  }
  const auto& filter = registration.attribute_filter;
  return registration.attributes && (!filter || std::ranges::count(*filter, mutation.attribute) > 0);
}

/// Each observer once, and whether it asked for the old value.
std::vector<std::pair<Observer*, bool>> interested_in(Vm& vm, const Mutation& mutation) {
  std::vector<std::pair<Observer*, bool>> found;
  for (const Node* node = mutation.target; node; node = node->parent) {
    vm.spend(1 + node->registrations.size() * (1 + found.size()));
    for (const Registration& registration : node->registrations) {
      if ((node != mutation.target && !registration.subtree) || !wants(registration, mutation)) continue;
      auto entry = std::ranges::find(found, registration.observer, &std::pair<Observer*, bool>::first);
      (entry == found.end() ? found.emplace_back(registration.observer, false) : *entry).second |=
          mutation.kind == Mutation::Kind::Attributes ? registration.attribute_old_value
                                                      : registration.character_data_old_value;
    }
  }
  return found;
}

Value make_record(Vm& vm, const Mutation& mutation, bool with_old_value) {
  constexpr std::array<std::string_view, 3> kTypes{"childList", "attributes", "characterData"};
  return vm.make<MutationRecord>(
      vm.builtin(kMutationRecord.prototype),
      MutationRecord::Fields{
          vm.string(kTypes[static_cast<size_t>(mutation.kind)]), mutation.target, fixed_list(vm, mutation.added),
          fixed_list(vm, mutation.removed), or_null(mutation.previous), or_null(mutation.next),
          mutation.attribute.empty() ? Value::null() : vm.string(mutation.attribute), Value::null(),
          with_old_value && mutation.old_value ? from_symbolic_text(vm, *mutation.old_value) : Value::null()});
}

template <size_t kIndex>
Result<Value> get_field(Vm& vm, const Call& call) {
  return TRY(receiver<MutationRecord>(vm, call))->fields[kIndex];
}

constexpr Member kRecordMembers[] = {
    attribute("type", get_field<0>),
    attribute("target", get_field<1>),
    attribute("addedNodes", get_field<2>),
    attribute("removedNodes", get_field<3>),
    attribute("previousSibling", get_field<4>),
    attribute("nextSibling", get_field<5>),
    attribute("attributeName", get_field<6>),
    attribute("attributeNamespace", get_field<7>),
    attribute("oldValue", get_field<8>),
};

Result<Value> construct_observer(Vm& vm, const Call& call) {
  Object* prototype = TRY(constructed_prototype(vm, call, kMutationObserver));
  Value callback = TRY(callback_argument(vm, call));
  auto* observer = vm.make<Observer>(prototype, callback, BrowserRun::of(vm).state<Notifier>().observers_made++);
  observer->listener = loop::record_listener(vm, kCallback, observer, {}, callback);
  return observer;
}

Result<Registration> read_registration(Vm& vm, const Call& call) {
  Value options = call[1];
  Registration wanted;
  if (Value filter = TRY(loop::option(vm, options, "attributeFilter"_key)); !filter.is_undefined()) {
    if (!filter.is_object()) vm.refuse("an attributeFilter that is not a list");
    wanted.attribute_filter.emplace();
    for (Value name : TRY(iterable_to_list(vm, filter))) wanted.attribute_filter->push_back(TRY(to_utf8(vm, name)));
  }
  Value attribute_old_value = TRY(loop::option(vm, options, "attributeOldValue"_key));
  Value attributes = TRY(loop::option(vm, options, "attributes"_key));
  Value character_data = TRY(loop::option(vm, options, "characterData"_key));
  Value character_data_old_value = TRY(loop::option(vm, options, "characterDataOldValue"_key));
  wanted.child_list = TRY(loop::flag(vm, options, "childList"_key));
  wanted.subtree = TRY(loop::flag(vm, options, "subtree"_key));
  wanted.attribute_old_value = to_boolean(vm, attribute_old_value);
  wanted.character_data_old_value = to_boolean(vm, character_data_old_value);
  wanted.attributes = attributes.is_undefined() ? wanted.attribute_filter || !attribute_old_value.is_undefined()
                                                : to_boolean(vm, attributes);
  wanted.character_data =
      character_data.is_undefined() ? !character_data_old_value.is_undefined() : to_boolean(vm, character_data);

  if ((!wanted.attributes && (wanted.attribute_old_value || wanted.attribute_filter)) ||
      (!wanted.character_data && wanted.character_data_old_value)) {
    vm.refuse("observe with options that contradict each other");
  }
  if (wanted.child_list || wanted.attributes || wanted.character_data) return wanted;
  return vm.type_error(failure(
      call, "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true."));
}

Result<Value> observe(Vm& vm, const Call& call) {
  Observer* observer = TRY(receiver<Observer>(vm, call));
  Node* node = TRY(node_argument(vm, call, 0));
  Registration wanted = TRY(read_registration(vm, call));
  wanted.observer = observer;
  vm.spend(node->registrations.size());
  for (Registration& existing : node->registrations) {
    if (existing.observer != observer || existing.is_transient) continue;
    existing = std::move(wanted);
    observer->drop_transients();
    return Value();
  }
  observer->watch(vm, *node, std::move(wanted));
  return Value();
}

Result<Value> disconnect(Vm& vm, const Call& call) {
  Observer* observer = TRY(receiver<Observer>(vm, call));
  loop::record_removal(vm, observer->listener);
  observer->disconnect();
  return Value();
}

Result<Value> take_records(Vm& vm, const Call& call) {
  return vm.array(std::exchange(TRY(receiver<Observer>(vm, call))->records, {}));
}

constexpr Member kObserverMembers[] = {
    exported("observe", 1, observe),
    exported("disconnect", 0, disconnect),
    exported("takeRecords", 0, take_records),
};

}  // namespace

constinit const Interface kMutationRecord = interface<kMutationRecord>("MutationRecord.prototype", {}, kRecordMembers);
constinit const Interface kMutationObserver =
    interface<kMutationObserver>("MutationObserver.prototype", {}, kObserverMembers, construct_observer);

void tell_observers(Vm& vm, const Mutation& mutation) {
  for (auto [observer, wants_old_value] : interested_in(vm, mutation)) {
    auto& notifier = BrowserRun::of(vm).state<Notifier>();
    observer->records.push_back(make_record(vm, mutation, wants_old_value));
    ++notifier.records_made;
    notifier.activate(observer);
  }
}

bool is_observed(Vm& vm, const Mutation& mutation) { return !interested_in(vm, mutation).empty(); }

void keep_watching_removed(Vm& vm, Node& node) {
  for (const Node* above = node.parent; above; above = above->parent) {
    vm.spend(1 + above->registrations.size());
    for (Registration registration : above->registrations) {
      if (!registration.subtree) continue;
      Observer* observer = registration.observer;
      registration.is_transient = true;
      observer->watch(vm, node, std::move(registration));
      BrowserRun::of(vm).state<Notifier>().activate(observer);
    }
  }
}

size_t count_of_records(Vm& vm) { return BrowserRun::of(vm).state<Notifier>().records_made; }

void trace_registration(const Registration& registration, Tracer& tracer) {
  tracer.visit(static_cast<const Cell*>(registration.observer));
  for (bool field : {registration.child_list, registration.attributes, registration.character_data,
                     registration.subtree, registration.attribute_old_value, registration.character_data_old_value,
                     registration.attribute_filter.has_value(), registration.is_transient}) {
    tracer.scalar(field ? 1 : 0);
  }
  if (!registration.attribute_filter) return;
  for (const std::string& name : *registration.attribute_filter) tracer.scalar(std::hash<std::string>()(name));
}

}  // namespace tickorder::browser
