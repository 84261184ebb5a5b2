#include "model/js/builtins/sizes.h"

#include <fmt/format.h>

#include <utility>

#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

constexpr double kLongestString = (1 << 29) - 24;
constexpr double kLongestOldString = (1 << 30) - 25;

}  // namespace

void check_built_text(Vm& vm, double length) {
  if (length > kMaxBuiltText) reach_limit(vm, fmt::format("a string of more than {} characters", kMaxBuiltText));
}

void reach_limit(Vm& vm, std::string message) {
  throw Diagnostic{Diagnostic::Kind::Limit, std::move(message), vm.current_site()};
}

Result<> check_text_length(Vm& vm, double length) {
  if (length > kLongestOldString || (length > kLongestString && !vm.has(differences::kLongerStrings))) {
    return vm.range_error("Invalid string length");
  }
  check_built_text(vm, length);
  spend_on_scan(vm, static_cast<size_t>(length));
  return {};
}

void check_list_length(Vm& vm, uint64_t length) {
  if (length > kMaxBuiltList) reach_limit(vm, fmt::format("a list of more than {} items", kMaxBuiltList));
}

Result<> check_data_depth(Vm& vm, size_t depth) {
  if (depth > kMaxDataDepth) reach_limit(vm, fmt::format("data nested more than {} deep", kMaxDataDepth));
  return vm.check_stack();
}

void TextBuilder::grow(size_t count) {
  constexpr size_t kLeastRoom = 64;
  size_t needed = m_used + count;
  check_built_text(m_vm, static_cast<double>(needed));
  size_t room = std::clamp<size_t>(2 * needed, kLeastRoom, kMaxBuiltText);
  spend_on_scan(m_vm, (room - m_tail.size()) / 2);
  // Builders nest, so together they must stay within the heap's limit. The next collection forgets the sum.
  m_vm.account((room - m_tail.size()) * sizeof(char16_t));
  m_tail.resize(room);
}

Result<> TextBuilder::append_value(Value value) {
  if (value.is_int()) {
    fmt::format_int digits(value.as_int());
    std::copy_n(digits.data(), digits.size(), extend(digits.size()));
    return {};
  }
  Value text = value.is_string() ? value : TRY(to_text(m_vm, value));
  if (text.is_string()) {
    append(text.as_string()->view());
    return {};
  }
  Value before = TRY(finish());
  m_head = TRY(apply(m_vm, Operator::Add, before, text));
  m_used = 0;
  return {};
}

Result<Value> TextBuilder::finish() {
  String* tail = m_vm.string(std::u16string_view(m_tail.data(), m_used));
  if (m_head.is_empty()) return tail;
  return apply(m_vm, Operator::Add, m_head, tail);
}

}  // namespace tickorder::js
