#include "model/node/modules/deep_equal.h"

#include <algorithm>

#include "model/js/builtins/collections.h"
#include "model/js/builtins/date.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/regexp.h"
#include "model/js/builtins/typed_array.h"

namespace tickorder::node {

using namespace js;

namespace {

/// Deeper than this is most likely a cycle.
constexpr int kDeepest = 100;

class Comparison {
 public:
  Comparison(Vm& vm, Strictness strictness) : m_vm(vm), m_strictness(strictness) {}

  Result<bool> values(Value a, Value b, int depth) {
    m_vm.spend(1);
    bool are_objects = is_object(m_vm, a) && is_object(m_vm, b);
    if (!are_objects) return !a.is_object() && !b.is_object() && TRY(shallow_equal(m_vm, a, b, m_strictness));
    if (a == b) return true;
    if (is_callable(a) || is_callable(b)) return false;
    if (depth > kDeepest) m_vm.refuse("a deep comparison of values that hold themselves");
    Object* left = a.as_object();
    Object* right = b.as_object();
    if (left->kind() == ObjectKind::Proxy || right->kind() == ObjectKind::Proxy)
      m_vm.refuse("comparing proxies deeply");
    if (m_strictness == Strictness::Strict && left->prototype() != right->prototype()) {
      if (peek(m_vm, left, "constructor"_key) != peek(m_vm, right, "constructor"_key)) return false;
      m_vm.refuse("a deep comparison of objects with one constructor and two prototypes");
    }
    return typeid(*left) == typeid(*right) && TRY(contents(left, right, depth)) && TRY(properties(left, right, depth));
  }

 private:
  /// What two objects of one kind hold besides their enumerable properties.
  Result<bool> contents(Object* a, Object* b, int depth) {
    if (typeid(*a) == typeid(Object) && !a->table() && !b->table()) return true;
    if (auto* array = as<Array>(a)) return array->length() == as<Array>(b)->length();
    if (auto* date = as<Date>(a); date && !is_nan(date->time)) return same_value(m_vm, date->time, as<Date>(b)->time);
    if (auto* pattern = as<RegExpObject>(a)) {
      return pattern->source()->equals(as<RegExpObject>(b)->source()) && TRY(same_property(a, b, "flags"_key, depth)) &&
             TRY(same_property(a, b, "lastIndex"_key, depth));
    }
    if (auto* boxed = as<PrimitiveObject>(a)) {
      return same_value(m_vm, boxed->primitive(), as<PrimitiveObject>(b)->primitive());
    }
    if (auto* typed = as<TypedArray>(a)) return typed->type() == as<TypedArray>(b)->type();
    if (auto* collection = as<Collection>(a)) return entries(collection, as<Collection>(b), depth);
    if (a->kind() != ObjectKind::Error) m_vm.refuse("a deep comparison of a " + constructor_name(m_vm, a));
    for (Key key : {"cause"_key, "errors"_key}) {
      if (!TRY(same_property(a, b, key, depth))) m_vm.refuse("comparing errors that differ in " + key.utf8());
    }
    return TRY(same_property(a, b, "message"_key, depth)) && TRY(same_property(a, b, "name"_key, depth));
  }

  Result<bool> entries(Collection* a, Collection* b, int depth) {
    if (a->collection_kind() > CollectionKind::Set) m_vm.refuse("a deep comparison of weak collections");
    if (a->collection_kind() != b->collection_kind() || a->table().size() != b->table().size()) return false;
    std::vector<OrderedTable::Entry> unmatched = b->table().entries();
    for (OrderedTable::Entry entry : a->table().entries()) {
      auto other = unmatched.begin();
      while (other != unmatched.end() &&
             !(TRY(values(entry.key, other->key, depth + 1)) && TRY(values(entry.value, other->value, depth + 1)))) {
        ++other;
      }
      if (other == unmatched.end()) return false;
      unmatched.erase(other);
    }
    return true;
  }

  Result<bool> same_property(Object* a, Object* b, Key key, int depth) {
    Value left = TRY(a->get(m_vm, key));
    return values(left, TRY(b->get(m_vm, key)), depth + 1);
  }

  Result<bool> is_compared(Object* object, Key key) {
    if (key.is_symbol() && m_strictness == Strictness::Loose) return false;
    std::optional<PropertyDescriptor> found = TRY(object->get_own_property(m_vm, key));
    return found && found->enumerable.value_or(false);
  }

  Result<bool> properties(Object* a, Object* b, int depth) {
    for (Key key : TRY(b->own_keys_to_enumerate(m_vm))) {
      if (TRY(is_compared(b, key)) && !TRY(is_compared(a, key))) return false;
    }
    for (Key key : TRY(a->own_keys_to_enumerate(m_vm))) {
      if (TRY(is_compared(a, key)) && !(TRY(is_compared(b, key)) && TRY(same_property(a, b, key, depth)))) return false;
    }
    return true;
  }

  Vm& m_vm;
  Strictness m_strictness;
};

}  // namespace

Result<bool> shallow_equal(Vm& vm, Value a, Value b, Strictness strictness) {
  if (strictness == Strictness::Strict) return same_value(vm, a, b);
  if (is_nan(a) && is_nan(b)) vm.refuse("a loose comparison of NaN with NaN, on which versions disagree");
  return loosely_equal(vm, a, b);
}

Result<bool> deep_equal(Vm& vm, Value a, Value b, Strictness strictness) {
  return Comparison(vm, strictness).values(a, b, 0);
}

}  // namespace tickorder::node
