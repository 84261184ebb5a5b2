#include "model/js/builtins/global_functions.h"

#include <double-conversion/double-conversion.h>
#include <fmt/core.h>
#include <utf8proc.h>

#include <bit>
#include <cmath>
#include <string>

#include "model/js/bigint.h"
#include "model/js/builtins/code_points.h"
#include "model/js/builtins/digits.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/sizes.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

constexpr std::u16string_view kUriMarks = u"-_.!~*'()";
constexpr std::u16string_view kUriSeparators = u";/?:@&=+$,#";
/// More digits than this are infinite in any radix.
constexpr size_t kMostFiniteDigits = 1025;

double read_integer(Vm& vm, std::u16string_view digits, int radix) {
  double number = 0;
  for (char16_t digit : digits) number = number * radix + digit_value(digit);
  if (number <= kMaxSafeInteger) return number;
  if (radix != 10 && !std::has_single_bit(static_cast<unsigned>(radix))) {
    vm.refuse(fmt::format("parseInt of a number above 2^53 in radix {}", radix));
  }
  return BigInt::from_digits(vm, digits.substr(digits.find_first_not_of(u'0'), kMostFiniteDigits), radix)->to_double();
}

Result<std::u16string_view> text_to_parse(Vm& vm, Value value) {
  String* text = TRY(to_string(vm, value));
  spend_on_scan(vm, text->length());
  return trim_start(text->view());
}

Result<Value> parse_int(Vm& vm, const Call& call) {
  if (call[0].is_unknown() && (call[1].is_undefined() || call[1] == Value::integer(10)))
    return unknown_parse_int(vm, call[0]);
  std::u16string_view text = TRY(text_to_parse(vm, call[0]));
  int radix = TRY(to_int32(vm, call[1]));
  bool negative = text.starts_with(u'-');
  if (negative || text.starts_with(u'+')) text.remove_prefix(1);
  if ((radix == 0 || radix == 16) && radix_of_prefix(text) == 16) {
    text.remove_prefix(2);
    radix = 16;
  }
  if (radix == 0) radix = 10;
  size_t count = radix >= 2 && radix <= 36 ? count_digits(text, radix) : 0;
  if (count == 0) return Value::real(NAN);
  double magnitude = read_integer(vm, text.substr(0, count), radix);
  return Value::number(negative ? -magnitude : magnitude);
}

Result<Value> parse_float(Vm& vm, const Call& call) {
  if (call[0].is_unknown()) return unknown_parse_float(vm, call[0]);
  using Converter = double_conversion::StringToDoubleConverter;
  std::u16string_view text = TRY(text_to_parse(vm, call[0]));
  // The converter looks at only the low byte of some characters.
  std::string ascii;
  for (size_t i = 0; i < text.size() && text[i] < 0x80; ++i) ascii += static_cast<char>(text[i]);
  int used = 0;
  return Value::number(Converter(Converter::ALLOW_TRAILING_JUNK, NAN, NAN, "Infinity", nullptr)
                           .StringToDouble(ascii.data(), static_cast<int>(ascii.size()), &used));
}

Thrown malformed(Vm& vm) { return vm.raise(kUriError, "URI malformed"); }

bool is_among(std::u16string_view set, char32_t point) { return set.find(point) != std::u16string_view::npos; }

Result<Value> encode(Vm& vm, Value value, std::u16string_view kept) {
  String* text = TRY(to_string(vm, value));
  if (!is_well_formed(text->view())) return malformed(vm);
  TRY(check_text_length(vm, text->length()));
  vm.spend(uint64_t{8} * text->length());
  std::string encoded;
  for (uint8_t byte : text->utf8()) {
    if (digit_value(byte) < 36 || is_among(kUriMarks, byte) || is_among(kept, byte)) {
      encoded += static_cast<char>(byte);
    } else {
      encoded += fmt::format("%{:02X}", byte);
    }
  }
  return vm.string(encoded);
}

/// The code point that the escapes at the start of `text` spell in UTF-8, or -1.
int32_t read_escaped_point(std::u16string_view text) {
  utf8proc_uint8_t bytes[4];
  int count = 0;
  for (; count < 4 && text.starts_with(u'%') && read_hex(text.substr(1), 2) >= 0; text.remove_prefix(3)) {
    bytes[count++] = read_hex(text.substr(1), 2);
  }
  utf8proc_int32_t point = -1;
  return count > 0 && utf8proc_iterate(bytes, count, &point) > 0 ? point : -1;
}

Result<Value> decode(Vm& vm, Value value, std::u16string_view kept) {
  std::u16string_view text = TRY(to_string(vm, value))->view();
  vm.spend(text.size());
  std::u16string decoded;
  while (!text.empty()) {
    int32_t point = text[0] == u'%' ? read_escaped_point(text) : text[0];
    if (point < 0) return malformed(vm);
    if (text[0] != u'%' || (point < 0x80 && is_among(kept, point))) {
      decoded += text[0];
      text.remove_prefix(1);
    } else {
      append_code_point(decoded, point);
      text.remove_prefix(3 * (point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4));
    }
  }
  return vm.string(decoded);
}

}  // namespace

constinit const Builtin kParseInt = shared_function("parseInt", 2, parse_int, kReads);
constinit const Builtin kParseFloat = shared_function("parseFloat", 1, parse_float, kReads);

Result<Value> global_is_nan(Vm& vm, const Call& call) {
  return Value::boolean(is_nan(TRY(to_number_value(vm, call[0]))));
}
Result<Value> global_is_finite(Vm& vm, const Call& call) {
  return Value::boolean(is_finite(TRY(to_number_value(vm, call[0]))));
}

Result<Value> encode_uri(Vm& vm, const Call& call) { return encode(vm, call[0], kUriSeparators); }
Result<Value> encode_uri_component(Vm& vm, const Call& call) { return encode(vm, call[0], {}); }
Result<Value> decode_uri(Vm& vm, const Call& call) { return decode(vm, call[0], kUriSeparators); }
Result<Value> decode_uri_component(Vm& vm, const Call& call) { return decode(vm, call[0], {}); }

Result<Value> global_escape(Vm& vm, const Call& call) {
  TextBuilder out(vm);
  for (char16_t unit : TRY(to_string(vm, call[0]))->view()) {
    vm.spend(8);
    if (digit_value(unit) < 36 || is_among(u"@*_+-./", unit)) {
      out.append(unit);
    } else {
      auto code = static_cast<unsigned>(unit);
      out.append(to_utf16(code > 0xFF ? fmt::format("%u{:04X}", code) : fmt::format("%{:02X}", code)));
    }
  }
  return out.finish();
}

Result<Value> global_unescape(Vm& vm, const Call& call) {
  TextBuilder out(vm);
  for (std::u16string_view text = TRY(to_string(vm, call[0]))->view(); !text.empty();) {
    size_t prefix = text.starts_with(u"%u") ? 2 : 1;
    int code = text[0] == u'%' ? read_hex(text.substr(prefix), 2 * prefix) : -1;
    out.append(code < 0 ? text[0] : static_cast<char16_t>(code));
    text.remove_prefix(code < 0 ? 1 : 3 * prefix);
  }
  return out.finish();
}

}  // namespace tickorder::js
