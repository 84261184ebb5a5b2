#include "model/node/modules/bytes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "model/js/intrinsics.h"
#include "model/js/unknown.h"
#include "model/loop/web/base64.h"
#include "model/loop/web/text_codecs.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/secrets.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

struct NamedEncoding {
  std::string_view name;
  Encoding encoding;
};
constexpr NamedEncoding kEncodings[] = {
    {"utf8", Encoding::Utf8},      {"utf-8", Encoding::Utf8},          {"hex", Encoding::Hex},
    {"base64", Encoding::Base64},  {"base64url", Encoding::Base64Url}, {"latin1", Encoding::Latin1},
    {"binary", Encoding::Latin1},  {"ascii", Encoding::Ascii},         {"utf16le", Encoding::Utf16},
    {"utf-16le", Encoding::Utf16}, {"ucs2", Encoding::Utf16},          {"ucs-2", Encoding::Utf16},
};

std::string to_hex(std::string_view bytes) {
  std::string text;
  for (char byte : bytes) text += fmt::format("{:02x}", static_cast<uint8_t>(byte));
  return text;
}

/// Stops at the first pair that is not two digits.
std::string from_hex(std::string_view text) {
  std::string bytes;
  for (; text.size() >= 2; text.remove_prefix(2)) {
    uint8_t byte = 0;
    if (std::from_chars(text.data(), text.data() + 2, byte, 16).ptr != text.data() + 2) break;
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

std::string encode_known(std::u16string_view text, Encoding encoding) {
  switch (encoding) {
    case Encoding::Utf8: return to_utf8(text);
    case Encoding::Utf16: return {reinterpret_cast<const char*>(text.data()), text.size() * 2};
    case Encoding::Latin1:
    case Encoding::Ascii: return loop::to_latin1(text);
    case Encoding::Hex: return from_hex(loop::to_latin1(text));
    case Encoding::Base64:
    case Encoding::Base64Url: break;
  }
  return loop::from_base64(loop::to_latin1(text));
}

std::u16string decode_known(std::string_view bytes, Encoding encoding) {
  std::u16string text;
  switch (encoding) {
    case Encoding::Utf8: return to_utf16(bytes);
    case Encoding::Latin1: return loop::from_latin1(bytes);
    case Encoding::Hex: return to_utf16(to_hex(bytes));
    case Encoding::Base64:
    case Encoding::Base64Url: return to_utf16(loop::to_base64(bytes, encoding == Encoding::Base64Url));
    case Encoding::Ascii:
      for (char byte : bytes) text += static_cast<char16_t>(byte & 0x7F);
      break;
    case Encoding::Utf16:
      text.resize(bytes.size() / 2);
      std::copy_n(bytes.data(), text.size() * 2, reinterpret_cast<char*>(text.data()));
      break;
  }
  return text;
}

/// The most that Node reads into one buffer.
constexpr double kLargestSize = 0x1p31 - 1;

/// The most unknown bytes whose hexadecimal digits are counted: enough for any key or digest.
constexpr int kLongestMasked = 1024;

Value any_size(Vm& vm) { return unknown_number(vm, "size", 0, kLargestSize, true); }

}  // namespace

std::string_view name_of(Encoding encoding) {
  return std::find_if(std::begin(kEncodings), std::end(kEncodings),
                      [&](const NamedEncoding& named) { return named.encoding == encoding; })
      ->name;
}

std::optional<Encoding> find_encoding(Vm& vm, std::string_view name) {
  auto is_named = [&](const NamedEncoding& named) {
    return std::equal(name.begin(), name.end(), named.name.begin(), named.name.end(),
                      [](unsigned char a, char b) { return std::tolower(a) == b; });
  };
  const auto* found = std::find_if(std::begin(kEncodings), std::end(kEncodings), is_named);
  if (found == std::end(kEncodings)) return std::nullopt;
  if (found->encoding == Encoding::Base64Url && !vm.has(differences::kHasBase64Url)) return std::nullopt;
  return found->encoding;
}

Result<Encoding> to_encoding(Vm& vm, Value name) {
  if (name.is_undefined()) return Encoding::Utf8;
  std::string text = TRY(to_utf8(vm, name));
  if (std::optional<Encoding> encoding = find_encoding(vm, text)) return *encoding;
  return vm.raise(coded_error(vm, kTypeError, "ERR_UNKNOWN_ENCODING", "Unknown encoding: " + text));
}

Bytes Bytes::make_unknown(Vm& vm, std::string_view label, Value size) {
  return {.unknown = unknown_text(vm, label), .unknown_size = size.is_undefined() ? any_size(vm) : size};
}

Bytes Bytes::encode(Vm& vm, Value text, Encoding encoding) {
  if (text.is_string()) {
    vm.spend(text.as_string()->length() / 8);
    return {encode_known(text.as_string()->view(), encoding)};
  }
  if (encoding >= Encoding::Hex) {
    if (std::optional<Bytes> secret = spelled_secret(vm, text, name_of(encoding))) return *secret;
  }
  if (encoding != Encoding::Utf8)
    vm.refuse(fmt::format("encoding {} as {}", name_of_unknown(vm, text), name_of(encoding)));
  // Hexadecimal digits take a byte each.
  std::string spelled = symbolic_text(vm, text);
  size_t digits = leading_hole_size(spelled) == spelled.size() ? split_holes(spelled)[0].hole->mask.size() : 0;
  bool is_counted = digits > 0 && spelled_secret(vm, text, "hex");
  return {.unknown = text, .unknown_size = is_counted ? Value::number(static_cast<double>(digits)) : any_size(vm)};
}

Value Bytes::decode(Vm& vm, Encoding encoding) const {
  vm.spend(known.size() / 8);
  if (is_known()) return vm.string(decode_known(known, encoding));
  if (encoding == Encoding::Utf8) return unknown;
  std::string label =
      fmt::format("{} in {}", split_holes(symbolic_text(vm, unknown))[0].hole->label, name_of(encoding));
  bool is_one_line = encoding >= Encoding::Hex;
  Hole hole{is_one_line ? Hole::Kind::Line : Hole::Kind::Text, label};
  if (encoding == Encoding::Hex && unknown_size.is_int() && unknown_size.as_int() <= kLongestMasked) {
    hole.mask.assign(2 * static_cast<size_t>(unknown_size.as_int()), '~');
  }
  return shared_spelling(vm, from_symbolic_text(vm, js::encode(hole)));
}

void Bytes::append(Vm& vm, const Bytes& more) {
  if (is_known() && known.empty()) {
    *this = more;
  } else if (is_known() && more.is_known()) {
    known += more.known;
  } else if (!more.is_known() || !more.known.empty()) {
    Value text = from_symbolic_text(vm, symbolic_text(vm, decode(vm)) + symbolic_text(vm, more.decode(vm)));
    bool is_counted = size().is_number() && more.size().is_number();
    *this = {{}, text, is_counted ? Value::number(size().as_number() + more.size().as_number()) : any_size(vm)};
  }
  vm.account(more.known.size());
}

void Bytes::trace(Tracer& tracer) const {
  tracer.visit(unknown);
  tracer.visit(unknown_size);
  if (tracer.wants_scalars()) tracer.scalar(std::hash<std::string>()(known));
}

}  // namespace tickorder::node
