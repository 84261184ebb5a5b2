#include "model/node/modules/listener_table.h"

#include <algorithm>

#include "model/loop/host_support.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

Key emitting_key() { return loop::internal_symbol(u"events.emitting"); }

int emits_walking(Vm& vm, Array* list) {
  Result<Value> count = list->get(vm, emitting_key());
  if (count.threw() || !count.value().is_int()) vm.refuse("an emitter whose internal fields were changed");
  return count.value().as_int();
}

}  // namespace

Result<ListenerTable> ListenerTable::of(Vm& vm, Object* emitter) {
  Value events = TRY(emitter->get(vm, "_events"_key));
  if (!events.is_object() && !events.is_undefined()) vm.refuse("an emitter whose _events is not an object");
  return ListenerTable(vm, emitter, events.is_object() ? events.as_object() : nullptr);
}

Result<Value> ListenerTable::entry(Key event) const {
  Value entry = m_events ? TRY(m_events->get(*m_vm, event)) : Value();
  auto* list = as<Array>(entry);
  if (entry.is_undefined() || is_callable(entry) || (list && list->is_dense(*m_vm))) return entry;
  m_vm->refuse("an emitter whose _events holds something other than listeners");
}

Result<bool> ListenerTable::has(Key event) const { return !TRY(entry(event)).is_undefined(); }

Result<Values> ListenerTable::listeners(Key event) const {
  Value found = TRY(entry(event));
  if (as<Array>(found)) return list_from_array_like(*m_vm, found);
  return found.is_undefined() ? Values{} : Values{found};
}

Result<std::vector<Key>> ListenerTable::names() const {
  std::vector<Key> names;
  if (!m_events) return names;
  for (Key key : TRY(m_events->own_keys(*m_vm))) {
    if (TRY(has(key))) names.push_back(key);
  }
  return names;
}

Result<double> ListenerTable::change_count(int change) {
  Vm& vm = *m_vm;
  double count = TRY(to_number(vm, TRY(m_emitter->get(vm, "_eventsCount"_key)))) + change;
  TRY(m_emitter->set(vm, "_eventsCount"_key, Value::number(count)));
  return count;
}

Result<> ListenerTable::reset() {
  m_events = m_vm->object(nullptr);
  TRY(m_emitter->set(*m_vm, "_events"_key, m_events));
  return m_emitter->set(*m_vm, "_eventsCount"_key, Value::integer(0));
}

Result<Array*> ListenerTable::counted_list(Key event) const {
  auto* list = as<Array>(TRY(entry(event)));
  return list && list->has_stored(emitting_key()) ? list : nullptr;
}

void ListenerTable::count_emit(Vm& vm, Array* list, int change) {
  list->put(vm, emitting_key(), Value::integer(emits_walking(vm, list) + change));
}

Result<Array*> ListenerTable::list_to_change(Key event) {
  Vm& vm = *m_vm;
  Array* list = TRY(counted_list(event));
  if (!list || emits_walking(vm, list) == 0) return as<Array>(TRY(entry(event)));
  Array* copy = vm.array(TRY(listeners(event)));
  copy->put(vm, emitting_key(), Value::integer(0));
  if (TRY(loop::flag(vm, list, "warned"_key))) copy->put(vm, "warned"_key, Value::boolean(true));
  TRY(m_events->set(vm, event, copy));
  return copy;
}

Result<Array*> ListenerTable::add(Key event, Value listener, bool prepends) {
  Vm& vm = *m_vm;
  if (!m_events) TRY(reset());
  Value found = TRY(entry(event));
  Array* list = TRY(list_to_change(event));
  if (found.is_undefined()) {
    TRY(m_events->set(vm, event, listener));
    TRY(change_count(1));
    return list;
  }
  if (!list) {
    list = vm.array({found});
    if (vm.has(differences::kEmitterCopiesListsOnWrite)) {
      list->put(vm, emitting_key(), Value::integer(0));
    }
    TRY(m_events->set(vm, event, list));
  }
  list->push(vm, listener);
  std::span<Value> elements = list->elements();
  if (prepends) {
    vm.spend(elements.size() / 16);
    std::rotate(elements.begin(), elements.end() - 1, elements.end());
  }
  return list;
}

Result<> ListenerTable::remove(Key event, size_t position) {
  Array* list = TRY(list_to_change(event));
  if (!list || position >= list->length()) return {};
  std::span<Value> rest = list->elements().subspan(position);
  std::rotate(rest.begin(), rest.begin() + 1, rest.end());
  list->resize(*m_vm, list->length() - 1);
  if (list->length() == 1) return m_events->set(*m_vm, event, list->elements()[0]);
  return {};
}

Result<> ListenerTable::remove_event(Key event, bool keeps_key) {
  double left = TRY(change_count(-1));
  if (keeps_key) return m_events->set(*m_vm, event, Value());
  if (left == 0) return m_emitter->set(*m_vm, "_events"_key, m_vm->object(nullptr));
  return delete_or_throw(*m_vm, m_events, event);
}

}  // namespace tickorder::node
