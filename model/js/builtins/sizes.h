#pragma once

#include <string>
#include <string_view>

#include "model/js/operations.h"

/// Bounds on what one call of a built-in may build, checked before the memory is taken.
namespace tickorder::js {

inline constexpr uint64_t kMaxBuiltText = uint64_t{1} << 25;
inline constexpr uint64_t kMaxBuiltList = uint64_t{1} << 24;
/// For JSON, flat and structuredClone, which recurse over the snippet's data.
inline constexpr size_t kMaxDataDepth = 1000;

/// Ends the run with a Limit at the current site.
[[noreturn]] void reach_limit(Vm& vm, std::string message);
void check_built_text(Vm& vm, double length);
/// Pays for a string of this length. Past V8's limit it is the snippet's RangeError, and past ours a Limit.
Result<> check_text_length(Vm& vm, double length);
void check_list_length(Vm& vm, uint64_t length);
/// The native stack may run out sooner, which is the snippet's RangeError.
Result<> check_data_depth(Vm& vm, size_t depth);
/// Pays for reading this many code units or bytes.
inline void spend_on_scan(Vm& vm, size_t units) { vm.spend(units / 4); }

/// Walks up a chain of prototypes, and pays for it if it is longer than any usual one.
class ChainMeter {
 public:
  explicit ChainMeter(Vm& vm) : m_vm(vm) {}

  Object* above(const Object* object) {
    if (++m_links > kFreeLinks) m_vm.spend(1);
    return object->prototype();
  }

 private:
  static constexpr size_t kFreeLinks = 32;

  Vm& m_vm;
  size_t m_links = 0;
};

/// Joins text of which some parts may be unknown.
class TextBuilder {
 public:
  explicit TextBuilder(Vm& vm) : m_vm(vm) {}

  void append(std::u16string_view text) { std::copy(text.begin(), text.end(), extend(text.size())); }
  void append(char16_t unit) { *extend(1) = unit; }
  /// Converts it as a template would.
  Result<> append_value(Value value);
  /// A string or an unknown string.
  Result<Value> finish();

 private:
  /// Where the next `count` units go.
  char16_t* extend(size_t count) {
    if (m_used + count > m_tail.size()) grow(count);
    return m_tail.data() + std::exchange(m_used, m_used + count);
  }
  void grow(size_t count);

  Vm& m_vm;
  /// Everything up to the end of the last unknown part.
  Value m_head = Value::empty();
  /// The rest is its first m_used units.
  std::u16string m_tail;
  size_t m_used = 0;
};

}  // namespace tickorder::js
