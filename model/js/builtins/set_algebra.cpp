#include "model/js/builtins/set_algebra.h"

#include <fmt/core.h>

#include <cmath>

#include "model/js/builtins/collections.h"
#include "model/js/builtins/natives.h"

namespace tickorder::js {
namespace {

/// The receiver, and the argument as GetSetRecord reads it.
struct Operands {
  OrderedTable* own;
  Object* other;
  double other_size;
  Value has;
  Value keys;

  bool own_is_smaller() const { return static_cast<double>(own->size()) <= other_size; }
  Result<bool> other_has(Vm& vm, Value key) const { return to_boolean(vm, TRY(vm.call(has, other, {key}))); }
  Result<IteratorRecord> other_keys(Vm& vm) const { return get_iterator_from_method(vm, other, keys); }
};

Result<Value> read_method(Vm& vm, Object* other, Key name) {
  Value method = TRY(other->get(vm, name));
  if (!is_callable(method)) return vm.type_error(fmt::format("string \"{}\" is not a function", name.utf8()));
  return method;
}

Result<Operands> read_operands(Vm& vm, const Call& call) {
  Collection* self = TRY(self_collection(vm, call, CollectionKind::Set));
  if (!call[0].is_object()) {
    return vm.type_error(fmt::format("Set.prototype.{} argument must be an object", method_name(call)));
  }
  Object* other = call[0].as_object();
  double size = std::trunc(TRY(to_number(vm, TRY(other->get(vm, "size"_key)))));
  if (std::isnan(size)) return vm.type_error("The .size property is NaN");
  if (size < 0) return vm.range_error(fmt::format("'{}' is an invalid size", number_to_string(size)));
  Value has = TRY(read_method(vm, other, "has"_key));
  return Operands{&self->table(), other, size, has, TRY(read_method(vm, other, "keys"_key))};
}

Collection* copy_of(Vm& vm, const OrderedTable& table) {
  Collection* copy = Collection::create(vm, CollectionKind::Set);
  vm.spend(table.size());
  vm.account(table.owned_bytes());
  copy->table() = table;
  return copy;
}

/// Whether the other set's answer is `expected` for every key of the receiver.
Result<Value> all_own_keys(Vm& vm, const Operands& sets, bool expected) {
  OrderedTable::Cursor cursor;
  while (std::optional<OrderedTable::Entry> entry = sets.own->next(cursor)) {
    if (TRY(sets.other_has(vm, entry->key)) != expected) return Value::boolean(false);
  }
  return Value::boolean(true);
}

/// Whether the receiver's answer is `expected` for every key of the other set.
Result<Value> all_other_keys(Vm& vm, const Operands& sets, bool expected) {
  IteratorRecord keys = TRY(sets.other_keys(vm));
  for (Value key; !(key = TRY(iterator_step(vm, keys))).is_empty();) {
    if (sets.own->has(vm, key) == expected) continue;
    TRY(iterator_close(vm, keys.iterator));
    return Value::boolean(false);
  }
  return Value::boolean(true);
}

}  // namespace

Result<Value> set_union(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  IteratorRecord keys = TRY(sets.other_keys(vm));
  Collection* result = copy_of(vm, *sets.own);
  for (Value key; !(key = TRY(iterator_step(vm, keys))).is_empty();) result->table().add(vm, key);
  return result;
}

Result<Value> set_intersection(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  Collection* result = Collection::create(vm, CollectionKind::Set);
  if (sets.own_is_smaller()) {
    OrderedTable::Cursor cursor;
    while (std::optional<OrderedTable::Entry> entry = sets.own->next(cursor)) {
      if (TRY(sets.other_has(vm, entry->key))) result->table().add(vm, entry->key);
    }
    return result;
  }
  IteratorRecord keys = TRY(sets.other_keys(vm));
  for (Value key; !(key = TRY(iterator_step(vm, keys))).is_empty();) {
    if (sets.own->has(vm, key)) result->table().add(vm, key);
  }
  return result;
}

Result<Value> set_difference(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  Collection* result = copy_of(vm, *sets.own);
  if (sets.own_is_smaller()) {
    for (OrderedTable::Entry entry : result->table().entries()) {
      if (TRY(sets.other_has(vm, entry.key))) result->table().remove(vm, entry.key);
    }
    return result;
  }
  IteratorRecord keys = TRY(sets.other_keys(vm));
  for (Value key; !(key = TRY(iterator_step(vm, keys))).is_empty();) result->table().remove(vm, key);
  return result;
}

Result<Value> set_symmetric_difference(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  IteratorRecord keys = TRY(sets.other_keys(vm));
  Collection* result = copy_of(vm, *sets.own);
  for (Value key; !(key = TRY(iterator_step(vm, keys))).is_empty();) {
    if (sets.own->has(vm, key)) {
      result->table().remove(vm, key);
    } else {
      result->table().add(vm, key);
    }
  }
  return result;
}

Result<Value> set_is_subset(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  if (!sets.own_is_smaller()) return Value::boolean(false);
  return all_own_keys(vm, sets, true);
}

Result<Value> set_is_superset(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  if (static_cast<double>(sets.own->size()) < sets.other_size) return Value::boolean(false);
  return all_other_keys(vm, sets, true);
}

Result<Value> set_is_disjoint(Vm& vm, const Call& call) {
  Operands sets = TRY(read_operands(vm, call));
  return sets.own_is_smaller() ? all_own_keys(vm, sets, false) : all_other_keys(vm, sets, false);
}

}  // namespace tickorder::js
