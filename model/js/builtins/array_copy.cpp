// The methods that build a new array, or a string, from an array's elements.
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "model/js/builtins/array_methods.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"
#include "model/js/property_cache.h"
#include "model/js/rooted_call.h"
#include "model/runtimes/differences.h"

namespace tickorder::js::array_methods {
namespace {

Result<> check_copy_length(Vm& vm, uint64_t length) {
  if (length > UINT32_MAX) return vm.range_error("Invalid array length");
  check_list_length(vm, length);
  return {};
}

Result<bool> is_spreadable(Vm& vm, Value value) {
  if (!value.is_object()) return false;
  static constinit ReadCache cache;
  Value flag = TRY(cache.get(vm, value.as_object(), "@@isConcatSpreadable"_key));
  if (flag.is_undefined()) return is_array(vm, value);
  return to_boolean(vm, flag);
}

/// FlattenIntoArray.
class Flattener {
 public:
  Flattener(Vm& vm, const Elements& target, double levels) : m_vm(vm), m_target(target), m_levels(levels) {}

  /// `mapping` is flatMap's call, and applies to the outermost array alone.
  Result<> add(const Elements& source, size_t depth, const Call* mapping = nullptr) {
    TRY(check_data_depth(m_vm, depth));
    for (uint64_t i = 0; i < source.length(); ++i) {
      Value item = TRY(source.get_present(i));
      if (item.is_empty()) continue;
      if (mapping) item = TRY(m_vm.call((*mapping)[0], (*mapping)[1], {item, index_value(i), source.object()}));
      if (static_cast<double>(depth) < m_levels && TRY(is_array(m_vm, item))) {
        TRY(add(TRY(Elements::of(m_vm, item)), depth + 1));
      } else {
        TRY(m_target.define(m_count++, item));
      }
    }
    return {};
  }

 private:
  Vm& m_vm;
  const Elements& m_target;
  double m_levels;
  uint64_t m_count = 0;
};

/// Marks an array while it is being joined. V8 joins one that holds itself as "" the second time.
class Joining {
 public:
  explicit Joining(Object* array) : m_array(array), m_outer(s_innermost) { s_innermost = this; }
  Joining(const Joining&) = delete;
  ~Joining() { s_innermost = m_outer; }

  bool is_cycle() const {
    for (const Joining* outer = m_outer; outer; outer = outer->m_outer) {
      if (outer->m_array == m_array) return true;
    }
    return false;
  }

 private:
  static inline const Joining* s_innermost = nullptr;
  Object* m_array;
  const Joining* m_outer;
};

/// `locale` is toLocaleString's call.
Result<Value> join_with(Vm& vm, const Elements& self, Value separator, const Call* locale = nullptr) {
  Joining joining(self.object());
  TextBuilder text(vm);
  if (self.length() == 0 || joining.is_cycle()) return text.finish();
  if (separator.is_string()) {
    TRY(check_text_length(vm, static_cast<double>(self.length() - 1) * separator.as_string()->length()));
  }
  for (uint64_t i = 0; i < self.length(); ++i) {
    if (i > 0) TRY(text.append_value(separator));
    Value item = TRY(self.get(i));
    if (item.is_nullish()) continue;
    TRY(text.append_value(locale ? TRY(invoke(vm, item, "toLocaleString"_key, {(*locale)[0], (*locale)[1]})) : item));
  }
  return text.finish();
}

}  // namespace

Result<Value> map(Vm& vm, const Call& call, const Elements& self) {
  TRY(require_callable(vm, call[0]));
  Elements result = TRY(self.create_species(self.length()));
  RootedCall rooted(vm, call, {result.object()});
  for (uint64_t i = 0; i < self.length(); ++i) {
    Value item = TRY(self.get_present(i));
    if (item.is_empty()) continue;
    TRY(result.define(i, TRY(rooted.call(call[0], call[1], {item, index_value(i), self.object()}))));
  }
  return result.object();
}

Result<Value> filter(Vm& vm, const Call& call, const Elements& self) {
  TRY(require_callable(vm, call[0]));
  // A typed array cannot grow, so its result is made once the count is known.
  Elements kept = TRY(self.typed() ? Elements::create(vm, 0) : self.create_species(0));
  RootedCall rooted(vm, call, {kept.object()});
  uint64_t count = 0;
  for (uint64_t i = 0; i < self.length(); ++i) {
    Value item = TRY(self.get_present(i));
    if (item.is_empty()) continue;
    Value answer = TRY(rooted.call(call[0], call[1], {item, index_value(i), self.object()}));
    if (to_boolean(vm, answer)) TRY(kept.define(count++, item));
  }
  if (!self.typed()) return kept.object();
  Elements result = TRY(self.create_species(count));
  TRY(result.copy_from(kept, 0, count, 0));
  return result.object();
}

Result<Value> slice(Vm& vm, const Call& call, const Elements& self) {
  uint64_t start = TRY(to_relative_index(vm, call[0], self.length(), 0));
  uint64_t count = std::max(start, TRY(to_relative_index(vm, call[1], self.length(), self.length()))) - start;
  Elements result = TRY(self.create_species(count));
  if (self.typed() && count > 0) TRY(require_attached(vm, call, self.typed()));
  TRY(result.copy_from(self, start, count, 0));
  if (!self.typed()) TRY(result.set_length(count));
  return result.object();
}

Result<Value> concat(Vm& vm, const Call& call) {
  Object* self = TRY(to_object(vm, call.self));
  Elements result = TRY(Elements(vm, self, 0).create_species(0));
  uint64_t count = 0;
  for (size_t i = 0; i <= call.size(); ++i) {
    Value part = i == 0 ? self : call[i - 1];
    if (!TRY(is_spreadable(vm, part))) {
      TRY(result.define(count++, part));
      continue;
    }
    Elements items = TRY(Elements::of(vm, part));
    if (static_cast<double>(count + items.length()) > kMaxSafeInteger) return vm.type_error("Invalid array length");
    TRY(result.copy_from(items, 0, items.length(), count));
    count += items.length();
  }
  TRY(result.set_length(count));
  return result.object();
}

Result<Value> flat(Vm& vm, const Call& call, const Elements& self) {
  double levels = call[0].is_undefined() ? 1 : TRY(to_integer(vm, call[0]));
  Elements result = TRY(self.create_species(0));
  TRY(Flattener(vm, result, levels).add(self, 0));
  return result.object();
}

Result<Value> flat_map(Vm& vm, const Call& call, const Elements& self) {
  if (!is_callable(call[0]) && !vm.has(differences::kErrorsNameTypes)) {
    return vm.type_error("flatMap mapper function is not callable");
  }
  TRY(require_callable(vm, call[0]));
  Elements result = TRY(self.create_species(0));
  TRY(Flattener(vm, result, 1).add(self, 0, &call));
  return result.object();
}

Result<Value> with(Vm& vm, const Call& call, const Elements& self) {
  double index = TRY(to_index_from_either_end(vm, call[0], self.length()));
  TypedArray* typed = self.typed();
  Value value = typed ? TRY(to_element(vm, typed->type(), call[1])) : call[1];
  if (index < 0 || index >= static_cast<double>(typed ? typed->length() : self.length())) {
    return vm.range_error(typed ? "Invalid typed array index"
                                : fmt::format("Invalid index : {}", describe(vm, call[0])));
  }
  TRY(check_copy_length(vm, self.length()));
  Values items(self.length());
  for (uint64_t i = 0; i < items.size(); ++i) items[i] = i == static_cast<uint64_t>(index) ? value : TRY(self.get(i));
  return self.create_copy(items);
}

Result<Value> to_reversed(Vm& vm, const Call&, const Elements& self) {
  TRY(check_copy_length(vm, self.length()));
  Values items(self.length());
  for (uint64_t i = 0; i < items.size(); ++i) items[i] = TRY(self.get(items.size() - 1 - i));
  return self.create_copy(items);
}

Result<Value> to_spliced(Vm& vm, const Call& call, const Elements& self) {
  Cut cut = TRY(read_cut(vm, call, self.length()));
  TRY(check_copy_length(vm, cut.new_length));
  Values items;
  for (uint64_t i = 0; i < cut.start; ++i) items.push_back(TRY(self.get(i)));
  for (Value item : call.from(2)) items.push_back(item);
  for (uint64_t i = cut.start + cut.count; i < self.length(); ++i) items.push_back(TRY(self.get(i)));
  return vm.array(items);
}

Result<Value> join(Vm& vm, const Call& call, const Elements& self) {
  return join_with(vm, self, call[0].is_undefined() ? vm.string(u",") : TRY(to_text(vm, call[0])));
}

Result<Value> to_locale_string(Vm& vm, const Call& call, const Elements& self) {
  return join_with(vm, self, vm.string(u","), &call);
}

}  // namespace tickorder::js::array_methods
