#include "analyzer/syntax/literals.h"

#include <double-conversion/string-to-double.h>
#include <utf8proc.h>

#include <algorithm>

#include "analyzer/syntax/characters.h"

namespace tickorder::analyzer {
namespace {

/// Turns UTF-8 into UTF-16, which never takes more units than there were bytes.
class Decoder {
 public:
  Decoder(Arena& arena, std::string_view text)
      : m_rest(text), m_first(static_cast<char16_t*>(arena.allocate(text.size() * sizeof(char16_t)))) {}

  bool done() const { return m_rest.empty(); }
  std::string_view rest() const { return m_rest; }
  Text text() const { return {m_first, m_size}; }
  void skip(size_t bytes) { m_rest.remove_prefix(bytes); }

  /// CR and CRLF read as LF.
  char32_t take() {
    Character c = first_character(m_rest);
    skip(c.value == '\r' && m_rest.starts_with("\r\n") ? 2 : c.size);
    return c.value == '\r' ? '\n' : c.value;
  }

  void put(char32_t c) {
    if (c > 0xFFFF) {
      m_first[m_size++] = static_cast<char16_t>(0xD800 + ((c - 0x10000) >> 10));
      c = 0xDC00 + (c & 0x3FF);
    }
    m_first[m_size++] = static_cast<char16_t>(c);
  }

 private:
  std::string_view m_rest;
  char16_t* m_first;
  size_t m_size = 0;
};

/// `\0`, a legacy octal escape, `\8` or `\9`.
void cook_digit_escape(Decoder& decoder, Cooked& cooked) {
  std::string_view digits = decoder.rest().substr(1, 3);
  bool is_nul = digits[0] == '0' && !(digits.size() > 1 && is_digit(digits[1]));
  if (!is_nul && !cooked.legacy_digit) cooked.legacy_digit = digits[0];
  char32_t value = 0;
  size_t count = 0;
  for (; count < digits.size() && digit_value(digits[count]) < 8 && value < 040; ++count) {
    value = value * 8 + digit_value(digits[count]);
  }
  decoder.put(count ? value : digits[0]);
  decoder.skip(1 + std::max<size_t>(count, 1));
}

Character hex_escape(std::string_view text) {
  if (text.size() < 4 || digit_value(text[2]) >= 16 || digit_value(text[3]) >= 16) return {};
  return {static_cast<char32_t>(digit_value(text[2]) * 16 + digit_value(text[3])), 4};
}

void cook_escape(Decoder& decoder, Cooked& cooked) {
  char letter = decoder.rest()[1];
  if (is_digit(letter)) return cook_digit_escape(decoder, cooked);
  if (letter == 'x' || letter == 'u') {
    Character c = letter == 'x' ? hex_escape(decoder.rest()) : unicode_escape(decoder.rest());
    if (c.size == 0)
      cooked.error = letter == 'x' ? "Invalid hexadecimal escape sequence" : "Invalid Unicode escape sequence";
    decoder.put(c.value);
    return decoder.skip(c.size);
  }
  decoder.skip(1);
  char32_t c = decoder.take();
  size_t control = std::string_view("bfnrtv").find(letter);
  if (!is_line_end(c)) decoder.put(control == std::string_view::npos ? c : "\b\f\n\r\t\v"[control]);
}

}  // namespace

Text raw_text(Arena& arena, std::string_view text) {
  Decoder decoder(arena, text);
  while (!decoder.done()) decoder.put(decoder.take());
  return decoder.text();
}

Cooked cook(Arena& arena, std::string_view text) {
  Decoder decoder(arena, text);
  Cooked cooked;
  while (!decoder.done() && cooked.error.empty()) {
    if (decoder.rest()[0] == '\\') {
      cook_escape(decoder, cooked);
    } else {
      decoder.put(decoder.take());
    }
  }
  cooked.text = decoder.text();
  return cooked;
}

double number_value(std::string_view text) {
  using Converter = double_conversion::StringToDoubleConverter;
  int radix = text.size() > 2 && text[0] == '0' ? radix_of_prefix(text[1]) : 10;
  // The library reads octal only in the legacy spelling, and binary not at all.
  std::string octal;
  if (radix == 8) {
    text = octal.append("0").append(text.substr(2));
  } else if (radix == 2) {
    octal = "00";
    for (size_t i = 2; i < text.size(); ++i) {
      size_t bit = (text.size() - 1 - i) % 3;
      octal.back() = static_cast<char>(octal.back() + ((text[i] - '0') << bit));
      if (bit == 0 && i + 1 < text.size()) octal += '0';
    }
    text = octal;
  }
  int used = 0;
  return Converter(Converter::ALLOW_HEX | Converter::ALLOW_OCTALS, 0, 0, nullptr, nullptr)
      .StringToDouble(text.data(), static_cast<int>(text.size()), &used);
}

std::string to_utf8(Text text) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    utf8proc_int32_t c = text[i];
    if ((c & 0xFC00) == 0xD800 && i + 1 < text.size()) c = 0x10000 + ((c & 0x3FF) << 10) + (text[++i] & 0x3FF);
    utf8proc_uint8_t bytes[4];
    result.append(bytes, bytes + utf8proc_encode_char(c, bytes));
  }
  return result;
}

}  // namespace tickorder::analyzer
