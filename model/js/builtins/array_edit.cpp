// The methods that change an array in place.
#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtins/array_methods.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"

namespace tickorder::js::array_methods {
namespace {

bool replace_dense(Vm& vm, const Elements& self, const Cut& cut, Arguments items) {
  uint64_t moved = items.size() == cut.count ? 0 : self.length() - cut.start - cut.count;
  if (cut.new_length > kMaxBuiltList || !self.take_dense(cut.start + cut.count, moved)) return false;
  auto* array = as<Array>(self.object());
  if (cut.new_length > self.length()) array->resize(vm, cut.new_length);
  Value* gap = array->elements().data() + cut.start;
  if (moved > 0) std::memmove(gap + items.size(), gap + cut.count, moved * sizeof(Value));
  std::copy(items.begin(), items.end(), gap);
  if (cut.new_length < self.length()) array->resize(vm, cut.new_length);
  return true;
}

/// Puts `items` in place of the cut.
Result<> replace(Vm& vm, const Elements& self, const Cut& cut, Arguments items) {
  if (Array* queue = cut.start == 0 && cut.count == 1 && items.empty() ? self.dense() : nullptr) {
    queue->drop_first();
    return {};
  }
  if (replace_dense(vm, self, cut, items)) return {};
  if (items.size() != cut.count) {
    TRY(self.move(cut.start + cut.count, cut.start + items.size(), self.length() - cut.start - cut.count));
  }
  for (uint64_t end = self.length(); end > cut.new_length; --end) TRY(self.set(end - 1, Value::empty()));
  for (size_t i = 0; i < items.size(); ++i) TRY(self.set(cut.start + i, items[i]));
  return self.set_length(cut.new_length);
}

Result<Value> remove_one(Vm& vm, const Elements& self, uint64_t index) {
  if (self.length() == 0) {
    TRY(self.set_length(0));
    return Value();
  }
  Value item = TRY(self.get(index));
  TRY(replace(vm, self, {index, 1, self.length() - 1}, {}));
  return item;
}

}  // namespace

Result<Cut> read_cut(Vm& vm, const Call& call, uint64_t length) {
  uint64_t start = TRY(to_relative_index(vm, call[0], length, 0));
  uint64_t count = call.size() == 0 ? 0 : length - start;
  if (call.size() > 1) count = TRY(to_position(vm, call[1], count, 0));
  uint64_t new_length = length - count + call.from(2).size();
  if (static_cast<double>(new_length) > kMaxSafeInteger) return vm.type_error("Invalid array length");
  return Cut{start, count, new_length};
}

Result<Value> push(Vm& vm, const Call& call, const Elements& self) {
  uint64_t length = self.length() + call.size();
  if (static_cast<double>(length) > kMaxSafeInteger) {
    return vm.type_error(
        fmt::format("Pushing {} elements on an array-like of length {} is disallowed, as the total surpasses 2**53-1",
                    call.size(), self.length()));
  }
  if (Array* array = self.dense()) {
    for (Value item : call.arguments) array->push(vm, item);
  } else {
    TRY(replace(vm, self, {self.length(), 0, length}, call.arguments));
  }
  return index_value(length);
}

Result<Value> pop(Vm& vm, const Call&, const Elements& self) { return remove_one(vm, self, self.length() - 1); }

Result<Value> shift(Vm& vm, const Call&, const Elements& self) { return remove_one(vm, self, 0); }

Result<Value> unshift(Vm& vm, const Call& call, const Elements& self) {
  uint64_t length = self.length() + call.size();
  if (static_cast<double>(length) > kMaxSafeInteger) return vm.type_error("Invalid array length");
  TRY(replace(vm, self, {0, 0, length}, call.arguments));
  return index_value(length);
}

Result<Value> splice(Vm& vm, const Call& call, const Elements& self) {
  Cut cut = TRY(read_cut(vm, call, self.length()));
  Elements removed = TRY(self.create_species(cut.count));
  TRY(removed.copy_from(self, cut.start, cut.count, 0));
  TRY(removed.set_length(cut.count));
  TRY(replace(vm, self, cut, call.from(2)));
  return removed.object();
}

Result<Value> fill(Vm& vm, const Call& call, const Elements& self) {
  Value value = self.typed() ? TRY(to_element(vm, self.typed()->type(), call[0])) : call[0];
  uint64_t start = TRY(to_relative_index(vm, call[1], self.length(), 0));
  uint64_t end = TRY(to_relative_index(vm, call[2], self.length(), self.length()));
  if (self.typed()) TRY(require_attached(vm, call, self.typed()));
  if (std::optional<std::span<Value>> items = self.take_dense(start, std::max(start, end) - start)) {
    std::fill(items->begin(), items->end(), value);
    return self.object();
  }
  for (uint64_t i = start; i < end; ++i) TRY(self.set(i, value));
  return self.object();
}

Result<Value> copy_within(Vm& vm, const Call& call, const Elements& self) {
  uint64_t to = TRY(to_relative_index(vm, call[0], self.length(), 0));
  uint64_t from = TRY(to_relative_index(vm, call[1], self.length(), 0));
  uint64_t end = std::max(from, TRY(to_relative_index(vm, call[2], self.length(), self.length())));
  uint64_t count = std::min(end - from, self.length() - to);
  if (self.typed() && count > 0) TRY(require_attached(vm, call, self.typed()));
  TRY(self.move(from, to, count));
  return self.object();
}

Result<Value> reverse(Vm&, const Call&, const Elements& self) {
  if (std::optional<std::span<Value>> items = self.take_dense(0, self.length())) {
    std::reverse(items->begin(), items->end());
    return self.object();
  }
  for (uint64_t low = 0; low < self.length() / 2; ++low) {
    uint64_t high = self.length() - 1 - low;
    Value first = TRY(self.get_present(low));
    Value last = TRY(self.get_present(high));
    if (first.is_empty() && last.is_empty()) continue;
    TRY(self.set(low, last));
    TRY(self.set(high, first));
  }
  return self.object();
}

}  // namespace tickorder::js::array_methods
