#include "model/js/builtins/collections.h"

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/set_algebra.h"
#include "model/js/rooted_call.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using enum CollectionKind;

constexpr bool is_weak(CollectionKind kind) { return kind == WeakMap || kind == WeakSet; }
constexpr bool is_map(CollectionKind kind) { return kind == Map || kind == WeakMap; }

const Builtin& prototype_table(CollectionKind kind) {
  constexpr const Builtin* kTables[] = {&kMapPrototype, &kSetPrototype, &kWeakMapPrototype, &kWeakSetPrototype};
  return *kTables[static_cast<size_t>(kind)];
}

bool can_be_held_weakly(Vm& vm, Value value) {
  if (!value.is_symbol()) return value.is_object();
  return value.as_symbol()->kind() != Symbol::Kind::Registered && vm.has(differences::kWeakSymbols);
}

/// The table of the receiver, which is about to get the first argument as a key.
Result<OrderedTable*> table_to_grow(Vm& vm, const Call& call, CollectionKind kind) {
  Collection* self = TRY(self_collection(vm, call, kind));
  if (!is_weak(kind) || can_be_held_weakly(vm, call[0])) return &self->table();
  return vm.type_error(kind == WeakMap ? "Invalid value used as weak map key" : "Invalid value used in weak set");
}

Result<Value> construct(Vm& vm, const Call& call, CollectionKind kind) {
  TRY(require_new(vm, call));
  auto* self = vm.make<Collection>(TRY(prototype_for(vm, call.new_target, prototype_table(kind))), kind);
  if (call[0].is_nullish()) return self;
  Key name = is_map(kind) ? "set"_key : "add"_key;
  Value adder = TRY(self->get(vm, name));
  if (!is_callable(adder)) {
    return vm.type_error(fmt::format("'{}' returned for property '{}' of object '{}' is not a function",
                                     describe(vm, adder), name.utf8(), describe(vm, self)));
  }
  TRY(for_each_item(vm, call[0], [&](Value item) -> Result<Value> {
    if (!is_map(kind)) return vm.call(adder, self, {item});
    if (!item.is_object())
      return vm.type_error(fmt::format("Iterator value {} is not an entry object", describe(vm, item)));
    Value key = TRY(get(vm, item, Key::index(0)));
    return vm.call(adder, self, {key, TRY(get(vm, item, Key::index(1)))});
  }));
  return self;
}

Result<Value> lookup(Vm& vm, const Call& call, CollectionKind kind) {
  Value value = TRY(self_collection(vm, call, kind))->table().get(vm, call[0]);
  return value.is_empty() ? Value() : value;
}

Result<Value> insert(Vm& vm, const Call& call, CollectionKind kind) {
  OrderedTable* table = TRY(table_to_grow(vm, call, kind));
  is_map(kind) ? table->set(vm, call[0], call[1]) : table->add(vm, call[0]);
  return call.self;
}

Result<Value> get_or_insert(Vm& vm, const Call& call, CollectionKind kind) {
  OrderedTable* table = TRY(table_to_grow(vm, call, kind));
  if (Value value = table->get(vm, call[0]); !value.is_empty()) return value;
  table->set(vm, call[0], call[1]);
  return call[1];
}

Result<Value> get_or_insert_computed(Vm& vm, const Call& call, CollectionKind kind) {
  OrderedTable* table = TRY(table_to_grow(vm, call, kind));
  if (!is_callable(call[1])) {
    return vm.type_error(fmt::format("{}.getOrInsertComputed is not a function", prototype_table(kind).path));
  }
  if (Value value = table->get(vm, call[0]); !value.is_empty()) return value;
  Value value = TRY(vm.call(call[1], {}, {OrderedTable::canonical(call[0])}));
  table->set(vm, call[0], value);
  return value;
}

Result<Value> contains(Vm& vm, const Call& call, CollectionKind kind) {
  return Value::boolean(TRY(self_collection(vm, call, kind))->table().has(vm, call[0]));
}

Result<Value> remove(Vm& vm, const Call& call, CollectionKind kind) {
  return Value::boolean(TRY(self_collection(vm, call, kind))->table().remove(vm, call[0]));
}

Result<Value> clear(Vm& vm, const Call& call, CollectionKind kind) {
  TRY(self_collection(vm, call, kind))->table().clear();
  return Value();
}

Result<Value> size(Vm& vm, const Call& call, CollectionKind kind) {
  return index_value(TRY(self_collection(vm, call, kind))->table().size());
}

Result<Value> for_each(Vm& vm, const Call& call, CollectionKind kind) {
  Collection* self = TRY(self_collection(vm, call, kind));
  if (!is_callable(call[0])) return call_failed(vm, call[0]);
  OrderedTable::Cursor cursor;
  RootedCall rooted(vm, call);
  while (std::optional<OrderedTable::Entry> entry = self->table().next(cursor)) {
    TRY(rooted.call(call[0], call[1], {entry->value, entry->key, self}));
  }
  return Value();
}

template <IterationKind Kind>
Result<Value> iterate(Vm& vm, const Call& call, CollectionKind kind) {
  return vm.make<CollectionIterator>(vm, TRY(self_collection(vm, call, kind)), Kind);
}

Result<Value> next(Vm& vm, const Call& call, CollectionKind kind) {
  auto* self = as<CollectionIterator>(call.self);
  if (!self || self->collection_kind() != kind) return incompatible_receiver(vm, call);
  return self->next_result(vm);
}

template <CollectionKind Kind, Result<Value> (*Body)(Vm&, const Call&, CollectionKind)>
Result<Value> on(Vm& vm, const Call& call) {
  return Body(vm, call, Kind);
}

/// GroupBy: a Map from each key to an array.
Result<Collection*> group_by(Vm& vm, const Call& call, bool by_property_key) {
  if (call[0].is_nullish()) {
    return vm.type_error(fmt::format("{}.groupBy called on null or undefined", by_property_key ? "Object" : "Map"));
  }
  if (!is_callable(call[1])) return vm.type_error(describe(vm, call[1]) + " is not a function");
  Collection* groups = Collection::create(vm, Map);
  uint64_t index = 0;
  TRY(for_each_item(vm, call[0], [&](Value item) -> Result<> {
    Value key = TRY(vm.call(call[1], {}, {item, index_value(index++)}));
    if (by_property_key) key = to_value(vm, TRY(to_key(vm, key)));
    if (Array* group = as<Array>(groups->table().get(vm, key))) {
      group->push(vm, item);
    } else {
      groups->table().set(vm, key, vm.array({item}));
    }
    return {};
  }));
  return groups;
}

Result<Value> map_group_by(Vm& vm, const Call& call) { return TRY(group_by(vm, call, false)); }

extern const Builtin kWeakRefPrototype;

Result<Value> construct_weak_ref(Vm& vm, const Call& call) {
  TRY(require_new(vm, call));
  if (!can_be_held_weakly(vm, call[0])) return vm.type_error("WeakRef: invalid target");
  return vm.make<WeakRef>(TRY(prototype_for(vm, call.new_target, kWeakRefPrototype)), call[0]);
}

Result<Value> deref(Vm& vm, const Call& call) { return TRY(self_as<WeakRef>(vm, call))->target(); }

constinit const Builtin kMapEntries =
    shared_function("Map.prototype.entries", 0, on<Map, iterate<IterationKind::Entries>>, kPure);
constinit const Builtin kSetValues =
    shared_function("Set.prototype.values", 0, on<Set, iterate<IterationKind::Values>>, kPure);

constexpr Member kMapStatics[] = {method("groupBy", 2, map_group_by), accessor("@@species", return_self)};
constexpr Member kSetStatics[] = {accessor("@@species", return_self)};

constexpr Member kMapMethods[] = {
    object("constructor", kMap),
    method("get", 1, on<Map, lookup>, kReads),
    method("set", 2, on<Map, insert>, kTakesUnknowns),
    method("has", 1, on<Map, contains>, kReads),
    method("delete", 1, on<Map, remove>, kTakesUnknowns),
    method("clear", 0, on<Map, clear>),
    object("entries", kMapEntries),
    method("forEach", 1, on<Map, for_each>, kReads),
    method("keys", 0, on<Map, iterate<IterationKind::Keys>>, kPure),
    accessor("size", on<Map, size>),
    method("values", 0, on<Map, iterate<IterationKind::Values>>, kPure),
    method("getOrInsert", 2, on<Map, get_or_insert>, kTakesUnknowns),
    method("getOrInsertComputed", 2, on<Map, get_or_insert_computed>, kTakesUnknowns),
    to_string_tag("Map"),
    object("@@iterator", kMapEntries),
};

constexpr Member kSetMethods[] = {
    object("constructor", kSet),
    method("has", 1, on<Set, contains>, kReads),
    method("add", 1, on<Set, insert>, kTakesUnknowns),
    method("delete", 1, on<Set, remove>, kTakesUnknowns),
    method("clear", 0, on<Set, clear>),
    method("entries", 0, on<Set, iterate<IterationKind::Entries>>, kPure),
    method("forEach", 1, on<Set, for_each>, kReads),
    accessor("size", on<Set, size>),
    object("values", kSetValues),
    object("keys", kSetValues),
    method("union", 1, set_union),
    method("intersection", 1, set_intersection),
    method("difference", 1, set_difference),
    method("symmetricDifference", 1, set_symmetric_difference),
    method("isSubsetOf", 1, set_is_subset),
    method("isSupersetOf", 1, set_is_superset),
    method("isDisjointFrom", 1, set_is_disjoint),
    to_string_tag("Set"),
    object("@@iterator", kSetValues),
};

constexpr Member kWeakMapMethods[] = {
    object("constructor", kWeakMap),
    method("delete", 1, on<WeakMap, remove>, kTakesUnknowns),
    method("get", 1, on<WeakMap, lookup>, kReads),
    method("set", 2, on<WeakMap, insert>, kTakesUnknowns),
    method("has", 1, on<WeakMap, contains>, kReads),
    method("getOrInsert", 2, on<WeakMap, get_or_insert>, kTakesUnknowns),
    method("getOrInsertComputed", 2, on<WeakMap, get_or_insert_computed>),
    to_string_tag("WeakMap"),
};

constexpr Member kWeakSetMethods[] = {
    object("constructor", kWeakSet),
    method("delete", 1, on<WeakSet, remove>, kTakesUnknowns),
    method("has", 1, on<WeakSet, contains>, kReads),
    method("add", 1, on<WeakSet, insert>, kTakesUnknowns),
    to_string_tag("WeakSet"),
};

constexpr Member kWeakRefMethods[] = {object("constructor", kWeakRef), method("deref", 0, deref, kPure),
                                      to_string_tag("WeakRef")};
constexpr Member kMapIteratorMethods[] = {method("next", 0, on<Map, next>), to_string_tag("Map Iterator")};
constexpr Member kSetIteratorMethods[] = {method("next", 0, on<Set, next>), to_string_tag("Set Iterator")};

constinit const Builtin kWeakRefPrototype{.path = "WeakRef.prototype", .members = kWeakRefMethods};
constinit const Builtin kMapIteratorPrototype{
    .path = "Map Iterator.prototype", .inherits = &kIteratorPrototype, .members = kMapIteratorMethods};
constinit const Builtin kSetIteratorPrototype{
    .path = "Set Iterator.prototype", .inherits = &kIteratorPrototype, .members = kSetIteratorMethods};

}  // namespace

constinit const Builtin kMapPrototype{.path = "Map.prototype", .members = kMapMethods};
constinit const Builtin kSetPrototype{.path = "Set.prototype", .members = kSetMethods};
constinit const Builtin kWeakMapPrototype{.path = "WeakMap.prototype", .members = kWeakMapMethods};
constinit const Builtin kWeakSetPrototype{.path = "WeakSet.prototype", .members = kWeakSetMethods};
constinit const Builtin kMap{
    .path = "Map", .members = kMapStatics, .code = on<Map, construct>, .prototype = &kMapPrototype};
constinit const Builtin kSet{
    .path = "Set", .members = kSetStatics, .code = on<Set, construct>, .prototype = &kSetPrototype};
constinit const Builtin kWeakMap{.path = "WeakMap", .code = on<WeakMap, construct>, .prototype = &kWeakMapPrototype};
constinit const Builtin kWeakSet{.path = "WeakSet", .code = on<WeakSet, construct>, .prototype = &kWeakSetPrototype};
constinit const Builtin kWeakRef{
    .path = "WeakRef", .code = construct_weak_ref, .length = 1, .traits = kPure, .prototype = &kWeakRefPrototype};

Result<Collection*> self_collection(Vm& vm, const Call& call, CollectionKind kind) {
  auto* self = as<Collection>(call.self);
  if (self && self->collection_kind() == kind) return self;
  return incompatible_receiver(vm, call);
}

Result<Value> object_group_by(Vm& vm, const Call& call) {
  Object* groups = vm.object(nullptr);
  for (OrderedTable::Entry entry : TRY(group_by(vm, call, true))->table().entries()) {
    groups->put(vm, TRY(to_key(vm, entry.key)), entry.value);
  }
  return groups;
}

Collection* Collection::create(Vm& vm, CollectionKind kind) {
  return vm.make<Collection>(vm.builtin(prototype_table(kind)), kind);
}

void Collection::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.scalar(static_cast<uint64_t>(m_kind));
  m_table.trace(tracer);
}

CollectionIterator::CollectionIterator(Vm& vm, Collection* source, IterationKind kind)
    : NativeIterator(vm.builtin(source->collection_kind() == Map ? kMapIteratorPrototype : kSetIteratorPrototype)),
      m_source(source),
      m_kind(kind) {}

std::vector<OrderedTable::Entry> CollectionIterator::remaining() const {
  if (m_done) return {};
  return m_source->table().entries(m_cursor);
}

Result<Value> CollectionIterator::step(Vm& vm) {
  vm.spend(1);
  std::optional<OrderedTable::Entry> entry = m_done ? std::nullopt : m_source->table().next(m_cursor);
  m_done = !entry;
  if (!entry) return Value::empty();
  if (m_kind == IterationKind::Entries) return vm.array({entry->key, entry->value});
  return m_kind == IterationKind::Keys ? entry->key : entry->value;
}

NativeCode CollectionIterator::next_code() const { return collection_kind() == Map ? on<Map, next> : on<Set, next>; }

void CollectionIterator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_source);
  tracer.scalar(static_cast<uint64_t>(m_kind));
  tracer.scalar(m_done);
  if (!m_done) m_source->table().trace(tracer, m_cursor);
}

void WeakRef::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_target);
}

}  // namespace tickorder::js
