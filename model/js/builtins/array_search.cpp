// The methods that visit an array's elements and build no new array.
#include <algorithm>

#include "model/js/builtins/array_methods.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"
#include "model/js/rooted_call.h"

namespace tickorder::js::array_methods {
namespace {

enum class Direction : uint8_t { Forwards, Backwards };
enum class Holes : uint8_t { Skip, Visit };

uint64_t nth(const Elements& self, uint64_t n, Direction direction) {
  return direction == Direction::Forwards ? n : self.length() - 1 - n;
}

struct Found {
  Value item;
  Value index = Value::integer(-1);

  bool exists() const { return index != Value::integer(-1); }
};

/// The first element for which the callback's answer is `wanted`. With none wanted, it visits them all.
Result<Found> search(Vm& vm, const Call& call, const Elements& self, std::optional<bool> wanted, Holes holes,
                     Direction direction = Direction::Forwards) {
  TRY(require_callable(vm, call[0]));
  RootedCall rooted(vm, call);
  for (uint64_t n = 0; n < self.length(); ++n) {
    uint64_t index = nth(self, n, direction);
    Value item = TRY(holes == Holes::Skip ? self.get_present(index) : self.get(index));
    if (item.is_empty()) continue;
    Value answer = TRY(rooted.call(call[0], call[1], {item, index_value(index), self.object()}));
    if (wanted && to_boolean(vm, answer) == *wanted) return Found{item, index_value(index)};
  }
  return Found{};
}

Result<Value> fold(Vm& vm, const Call& call, const Elements& self, Direction direction) {
  TRY(require_callable(vm, call[0]));
  RootedCall rooted(vm, call);
  Value total = call.size() > 1 ? call[1] : Value::empty();
  for (uint64_t n = 0; n < self.length(); ++n) {
    uint64_t index = nth(self, n, direction);
    Value item = TRY(self.get_present(index));
    if (item.is_empty()) continue;
    total = total.is_empty() ? item : TRY(rooted.call(call[0], {}, {total, item, index_value(index), self.object()}));
  }
  if (total.is_empty()) return vm.type_error("Reduce of empty array with no initial value");
  return total;
}

Result<bool> holds_strictly(Vm& vm, const Elements& self, uint64_t index, Value wanted) {
  if (self.typed() && index >= self.typed()->length()) return false;
  Value item = TRY(self.get_present(index));
  return !item.is_empty() && strictly_equal(vm, item, wanted);
}

/// The first index from `from` on that may hold `wanted`, passing quickly over what plainly does not.
uint64_t next_candidate(Vm& vm, const Elements& self, uint64_t from, Value wanted) {
  Array* array = self.dense();
  if (!array || wanted.is_unknown() || wanted.is_undefined() || wanted.is_bigint() || wanted.is_real()) return from;
  std::span<Value> rest = array->elements().subspan(from);
  auto may_equal = [&](Value item) {
    if (item == wanted || item.is_unknown()) return true;
    if (wanted.is_int()) return item.is_real() && item.as_real() == wanted.as_int();
    return wanted.is_string() && item.is_string() && item.as_string()->length() == wanted.as_string()->length();
  };
  uint64_t passed = std::find_if(rest.begin(), rest.end(), may_equal) - rest.begin();
  spend_on_scan(vm, passed);
  return from + passed;
}

}  // namespace

Result<Value> at(Vm& vm, const Call& call, const Elements& self) {
  double index = TRY(to_index_from_either_end(vm, call[0], self.length()));
  if (index < 0 || index >= static_cast<double>(self.length())) return Value();
  return self.get(static_cast<uint64_t>(index));
}

Result<Value> includes(Vm& vm, const Call& call, const Elements& self) {
  if (self.length() == 0) return Value::boolean(false);
  uint64_t from = TRY(to_relative_index(vm, call[1], self.length(), 0));
  for (uint64_t i = from; (i = next_candidate(vm, self, i, call[0])) < self.length(); ++i) {
    if (same_value_zero(vm, TRY(self.get(i)), call[0])) return Value::boolean(true);
  }
  return Value::boolean(false);
}

Result<Value> index_of(Vm& vm, const Call& call, const Elements& self) {
  if (self.length() == 0) return Value::integer(-1);
  uint64_t from = TRY(to_relative_index(vm, call[1], self.length(), 0));
  for (uint64_t i = from; (i = next_candidate(vm, self, i, call[0])) < self.length(); ++i) {
    if (TRY(holds_strictly(vm, self, i, call[0]))) return index_value(i);
  }
  return Value::integer(-1);
}

Result<Value> last_index_of(Vm& vm, const Call& call, const Elements& self) {
  if (self.length() == 0) return Value::integer(-1);
  auto last = static_cast<double>(self.length() - 1);
  double start = call.size() > 1 ? TRY(to_index_from_either_end(vm, call[1], self.length())) : last;
  for (auto i = static_cast<int64_t>(std::clamp(start, -1.0, last)); i >= 0; --i) {
    if (TRY(holds_strictly(vm, self, i, call[0]))) return index_value(i);
  }
  return Value::integer(-1);
}

Result<Value> find(Vm& vm, const Call& call, const Elements& self) {
  return TRY(search(vm, call, self, true, Holes::Visit)).item;
}

Result<Value> find_index(Vm& vm, const Call& call, const Elements& self) {
  return TRY(search(vm, call, self, true, Holes::Visit)).index;
}

Result<Value> find_last(Vm& vm, const Call& call, const Elements& self) {
  return TRY(search(vm, call, self, true, Holes::Visit, Direction::Backwards)).item;
}

Result<Value> find_last_index(Vm& vm, const Call& call, const Elements& self) {
  return TRY(search(vm, call, self, true, Holes::Visit, Direction::Backwards)).index;
}

Result<Value> every(Vm& vm, const Call& call, const Elements& self) {
  return Value::boolean(!TRY(search(vm, call, self, false, Holes::Skip)).exists());
}

Result<Value> some(Vm& vm, const Call& call, const Elements& self) {
  return Value::boolean(TRY(search(vm, call, self, true, Holes::Skip)).exists());
}

Result<Value> for_each(Vm& vm, const Call& call, const Elements& self) {
  TRY(search(vm, call, self, std::nullopt, Holes::Skip));
  return Value();
}

Result<Value> reduce(Vm& vm, const Call& call, const Elements& self) {
  return fold(vm, call, self, Direction::Forwards);
}

Result<Value> reduce_right(Vm& vm, const Call& call, const Elements& self) {
  return fold(vm, call, self, Direction::Backwards);
}

}  // namespace tickorder::js::array_methods
