#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "model/js/builtins/array_methods.h"
#include "model/js/builtins/merge_sort.h"
#include "model/js/builtins/sizes.h"
#include "model/runtimes/differences.h"

namespace tickorder::js::array_methods {
namespace {

constexpr size_t kLongestOldInsertionSort = 10;
constexpr size_t kShortList = 8;
constexpr size_t kLongerShortList = 17;

Result<bool> is_less(Vm& vm, Value a, Value b) {
  if (a.is_number() && b.is_number()) return a.as_number() < b.as_number();
  return to_boolean(vm, TRY(apply(vm, Operator::Less, a, b)));
}

Result<Value> call_comparator(Vm& vm, Value comparator, Value a, Value b) {
  Value order = TRY(vm.call(comparator, {}, {a, b}));
  if (order.is_number() || order.is_unknown()) return order;
  return Value::number(TRY(to_number(vm, order)));
}

/// Node 10's sort of a short list.
Result<> insertion_sort(Vm& vm, Values& items, Value comparator) {
  if (items.size() > kLongestOldInsertionSort) vm.refuse("the unstable sort of more than 10 items");
  for (size_t next = 1; next < items.size(); ++next) {
    for (size_t i = next; i > 0; --i) {
      if (!TRY(is_less(vm, Value::integer(0), TRY(call_comparator(vm, comparator, items[i - 1], items[i]))))) break;
      std::swap(items[i - 1], items[i]);
    }
  }
  return {};
}

SortStyle style_for(Vm& vm, size_t length) {
  // Two items take the same one comparison either way.
  bool skips_runs = length > 2 && length < kLongerShortList &&
                    vm.has(length < kShortList ? differences::kShortSortSkipsRuns : differences::kPowersort);
  return {.looks_for_runs = !skips_runs,
          .merges_by_power = length >= kShortestMerged && vm.has(differences::kPowersort)};
}

Result<> sort_by_comparator(Vm& vm, Values& items, Value comparator) {
  if (items.size() > 1 && vm.has(differences::kUnstableSort)) return insertion_sort(vm, items, comparator);
  auto before = [&](Value a, Value b) -> Result<bool> {
    return is_less(vm, TRY(call_comparator(vm, comparator, a, b)), Value::integer(0));
  };
  return merge_sort(items, before, style_for(vm, items.size()));
}

/// Each primitive is converted once, as nobody can see that happen.
Result<> sort_as_text(Vm& vm, Values& items) {
  if (items.size() < 2) return {};
  Values texts = items;
  Values order(items.size());
  bool has_objects = false;
  for (size_t i = 0; i < items.size(); ++i) {
    order[i] = index_value(i);
    has_objects |= items[i].is_object();
    if (!items[i].is_object()) texts[i] = TRY(to_text(vm, items[i]));
  }
  auto before = [&](Value a, Value b) -> Result<bool> {
    vm.spend(4);
    Value first = TRY(to_text(vm, texts[a.as_int()]));
    return is_less(vm, first, TRY(to_text(vm, texts[b.as_int()])));
  };
  TRY(merge_sort(order, before, has_objects ? style_for(vm, items.size()) : SortStyle{}));
  for (Value& index : order) index = items[index.as_int()];
  items = std::move(order);
  return {};
}

/// A typed array's own order, in which -0 comes before 0 and NaN is last.
Result<> sort_as_numbers(Vm& vm, Values& items) {
  auto before = [&](Value a, Value b) -> Result<bool> {
    vm.spend(2);
    if (a.is_bigint()) return is_less(vm, a, b);
    double x = a.as_number();
    double y = b.as_number();
    return x < y || (std::isnan(y) && !std::isnan(x)) || (x == y && std::signbit(x) && !std::signbit(y));
  };
  return merge_sort(items, before, {});
}

Result<> sort_list(Vm& vm, Values& items, Value comparator, const Elements& self) {
  size_t length = items.size();
  std::erase(items, Value::undefined());
  if (!comparator.is_undefined()) {
    TRY(sort_by_comparator(vm, items, comparator));
  } else {
    TRY(self.typed() ? sort_as_numbers(vm, items) : sort_as_text(vm, items));
  }
  items.resize(length);
  return {};
}

}  // namespace

Result<> check_comparator(Vm& vm, Value comparator) {
  if (comparator.is_undefined() || is_callable(comparator)) return {};
  std::string message = "The comparison function must be either a function or undefined";
  return vm.type_error(vm.has(differences::kSortNamesComparator) ? message + ": " + describe(vm, comparator) : message);
}

Result<Value> sort(Vm& vm, const Call& call, const Elements& self) {
  TRY(check_comparator(vm, call[0]));
  Values items;
  for (uint64_t i = 0; i < self.length(); ++i) {
    Value item = TRY(self.get_present(i));
    if (!item.is_empty()) items.push_back(item);
    check_list_length(vm, items.size());
  }
  TRY(sort_list(vm, items, call[0], self));
  for (uint64_t i = 0; i < self.length(); ++i) TRY(self.set(i, i < items.size() ? items[i] : Value::empty()));
  return self.object();
}

Result<Value> to_sorted(Vm& vm, const Call& call, const Elements& self) {
  TRY(check_comparator(vm, call[0]));
  if (self.length() > UINT32_MAX) return vm.range_error("Invalid array length");
  Values items = TRY(self.to_list());
  TRY(sort_list(vm, items, call[0], self));
  return self.create_copy(items);
}

}  // namespace tickorder::js::array_methods
