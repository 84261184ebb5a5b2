#include "model/node/modules/buffer_editing.h"

#include <algorithm>

#include "model/js/builtins/natives.h"
#include "model/node/modules/buffer.h"

namespace tickorder::node {

using namespace js;

namespace {

std::span<uint8_t> bytes_in(Vm& vm, Value value) {
  auto* array = as<TypedArray>(value);
  if (!array) vm.refuse("something other than a Buffer of known bytes where one is due");
  vm.spend(array->length() / 64);
  return array->bytes();
}

size_t position(Vm& vm, Value given, size_t most, size_t absent) {
  if (given.is_undefined()) return absent;
  if (!given.is_int() || given.as_int() < 0 || static_cast<size_t>(given.as_int()) > most) {
    vm.refuse("a position that is outside its Buffer");
  }
  return given.as_int();
}

/// Of `(value, [first], [second], [encoding])`.
struct TextArguments {
  Value first;
  Value second;
  Encoding encoding;
};

Result<TextArguments> text_arguments(Vm& vm, const Call& call) {
  bool has_encoding = call.size() > 1 && call.arguments.back().is_string();
  Call rest{.arguments = call.arguments.first(call.size() - (has_encoding ? 1 : 0))};
  return TextArguments{rest[1], rest[2], TRY(to_encoding(vm, has_encoding ? call.arguments.back() : Value()))};
}

/// The bytes of one number, at the offset given.
std::span<uint8_t> field_of(Vm& vm, Value buffer, Value offset, ElementType type) {
  std::span<uint8_t> bytes = bytes_in(vm, buffer);
  if (bytes.size() < element_size(type)) vm.refuse("a position that is outside its Buffer");
  return bytes.subspan(position(vm, offset, bytes.size() - element_size(type), 0), element_size(type));
}

}  // namespace

Result<Value> buffer_write(Vm& vm, const Call& call) {
  if (!call[0].is_string()) vm.refuse("writing anything but text into a Buffer");
  std::span<uint8_t> bytes = bytes_in(vm, call.self);
  auto [offset, length, encoding] = TRY(text_arguments(vm, call));
  size_t start = position(vm, offset, bytes.size(), 0);
  std::string text = Bytes::encode(vm, call[0], encoding).known;
  size_t count = std::min({text.size(), bytes.size() - start, position(vm, length, bytes.size(), bytes.size())});
  // No part of a character is written.
  while (encoding == Encoding::Utf8 && count < text.size() && (text[count] & 0xC0) == 0x80) --count;
  if (encoding == Encoding::Utf16) count -= count % 2;
  std::copy_n(text.begin(), count, bytes.subspan(start).begin());
  return index_value(count);
}

Result<Value> buffer_fill(Vm& vm, const Call& call) {
  std::span<uint8_t> bytes = bytes_in(vm, call.self);
  auto [from, to, encoding] = TRY(text_arguments(vm, call));
  std::string pattern;
  if (call[0].is_string()) {
    pattern = call[0].as_string()->length() == 0 ? std::string(1, 0) : Bytes::encode(vm, call[0], encoding).known;
  } else if (call[0].is_object()) {
    std::ranges::copy(bytes_in(vm, call[0]), std::back_inserter(pattern));
  } else {
    pattern = static_cast<char>(TRY(to_int32(vm, call[0])));
  }
  if (pattern.empty() || (from.is_undefined() && !to.is_undefined())) vm.refuse("this way of filling a Buffer");
  size_t start = position(vm, from, bytes.size(), 0);
  size_t end = position(vm, to, bytes.size(), bytes.size());
  for (size_t i = start; i < end; ++i) bytes[i] = pattern[(i - start) % pattern.size()];
  return call.self;
}

Result<Value> buffer_copy(Vm& vm, const Call& call) {
  std::span<uint8_t> source = bytes_in(vm, call.self);
  std::span<uint8_t> target = bytes_in(vm, call[0]);
  target = target.subspan(std::min(target.size(), position(vm, call[1], INT32_MAX, 0)));
  size_t start = position(vm, call[2], source.size(), 0);
  size_t end = std::clamp(position(vm, call[3], INT32_MAX, source.size()), start, source.size());
  // The two may overlap.
  std::span<uint8_t> part = source.subspan(start, std::min(end - start, target.size()));
  std::ranges::copy(std::vector(part.begin(), part.end()), target.begin());
  return index_value(part.size());
}

Result<Value> read_number(Vm& vm, const Call& call, ElementType type, std::endian order) {
  std::span<uint8_t> field = field_of(vm, call.self, call[0], type);
  std::vector bytes(field.begin(), field.end());
  if (order != std::endian::native) std::ranges::reverse(bytes);
  return load_element(vm, type, bytes.data());
}

Result<Value> write_number(Vm& vm, const Call& call, ElementType type, std::endian order) {
  Value number = TRY(to_element(vm, type, call[0]));
  std::span<uint8_t> field = field_of(vm, call.self, call[1], type);
  store_element(type, field.data(), number);
  if (load_element(vm, type, field.data()).as_number() != number.as_number()) {
    vm.refuse("writing a number that does not fit into a Buffer");
  }
  if (order != std::endian::native) std::ranges::reverse(field);
  return index_value(field.data() + field.size() - bytes_in(vm, call.self).data());
}

}  // namespace tickorder::node
