#include "model/loop/web/text_codecs.h"

#include "model/js/builtins/typed_array.h"
#include "model/loop/host_support.h"
#include "model/loop/web/base64.h"
#include "model/loop/web/dom_exception.h"

namespace tickorder::loop {

using namespace js;

namespace {

Result<std::u16string_view> text_argument(Vm& vm, const Call& call) {
  if (call.size() == 0) vm.refuse("atob or btoa with no argument");
  return TRY(to_string(vm, call[0]))->view();
}

Thrown invalid_character(Vm& vm) {
  return vm.raise(dom_exception(vm, "InvalidCharacterError", line_hole("what is invalid")));
}

Result<Value> encode_text(Vm& vm, const Call& call) {
  std::string bytes = call[0].is_undefined() ? "" : TRY(to_utf8(vm, call[0]));
  TypedArray* array = TRY(TypedArray::create(vm, ElementType::Uint8, bytes.size()));
  std::copy(bytes.begin(), bytes.end(), array->bytes().begin());
  return array;
}

Result<Value> decode_text(Vm& vm, const Call& call) {
  TRY(refuse_option(vm, call[1], "stream"_key, "TextDecoder.decode"));
  std::span<uint8_t> bytes;
  if (auto* array = as<TypedArray>(call[0])) {
    bytes = array->bytes();
  } else if (auto* buffer = as<ArrayBuffer>(call[0])) {
    bytes = buffer->bytes();
  } else if (!call[0].is_undefined()) {
    vm.refuse("TextDecoder.decode of anything but known bytes");
  }
  std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  return vm.string(text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

template <const Builtin& Prototype>
Result<Value> construct_codec(Vm& vm, const Call& call) {
  std::string label = call[0].is_undefined() ? "utf-8" : TRY(to_utf8(vm, call[0]));
  bool is_utf8 = label == "utf-8" || label == "utf8" || label == "UTF-8";
  if (!call.new_target || !is_utf8 || call.size() > 1) vm.refuse("a TextEncoder or TextDecoder other than plain UTF-8");
  return vm.object(TRY(prototype_for(vm, call.new_target, Prototype)));
}

constexpr Member kEncoderMembers[] = {object("constructor", kTextEncoder), text("encoding", "utf-8"),
                                      exported("encode", 0, encode_text, kPure)};
constinit const Builtin kEncoderPrototype{.path = "TextEncoder.prototype", .members = kEncoderMembers};
constexpr Member kDecoderMembers[] = {object("constructor", kTextDecoder), text("encoding", "utf-8"),
                                      exported("decode", 0, decode_text, kPure)};
constinit const Builtin kDecoderPrototype{.path = "TextDecoder.prototype", .members = kDecoderMembers};

}  // namespace

constinit const Builtin kTextEncoder{
    .path = "TextEncoder", .code = construct_codec<kEncoderPrototype>, .prototype = &kEncoderPrototype};
constinit const Builtin kTextDecoder{
    .path = "TextDecoder", .code = construct_codec<kDecoderPrototype>, .prototype = &kDecoderPrototype};

std::u16string from_latin1(std::string_view bytes) {
  std::u16string text;
  for (char byte : bytes) text += static_cast<uint8_t>(byte);
  return text;
}

std::string to_latin1(std::u16string_view text) {
  std::string bytes;
  for (char16_t unit : text) bytes += static_cast<char>(unit);
  return bytes;
}

Result<Value> atob(Vm& vm, const Call& call) {
  std::string text = to_utf8(TRY(text_argument(vm, call)));
  if (!is_strict_base64(text)) return invalid_character(vm);
  return vm.string(from_latin1(from_base64(text)));
}

Result<Value> btoa(Vm& vm, const Call& call) {
  std::u16string_view text = TRY(text_argument(vm, call));
  if (std::any_of(text.begin(), text.end(), [](char16_t unit) { return unit > 0xFF; })) return invalid_character(vm);
  return vm.string(to_base64(to_latin1(text)));
}

}  // namespace tickorder::loop
