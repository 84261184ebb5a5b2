#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/js/vm.h"

namespace tickorder::node {

enum class Encoding : uint8_t { Utf8, Utf16, Latin1, Ascii, Hex, Base64, Base64Url };

/// Its usual name: "utf8".
std::string_view name_of(Encoding encoding);
/// Nothing for a name that Node does not know.
std::optional<Encoding> find_encoding(js::Vm& vm, std::string_view name);
/// UTF-8 if `name` is undefined. Throws ERR_UNKNOWN_ENCODING.
js::Result<Encoding> to_encoding(js::Vm& vm, js::Value name);

/// The contents of a buffer or a file: known bytes, or bytes of which only their reading as UTF-8 is described.
struct Bytes {
  std::string known;
  /// An unknown string, or undefined if the bytes are known.
  js::Value unknown;
  /// How many unknown bytes there are: a number, or an unknown one.
  js::Value unknown_size;

  /// `label` is as in "contents of a.txt". An undefined size is unknown.
  static Bytes make_unknown(js::Vm& vm, std::string_view label, js::Value size = {});
  /// `text` is a string or an unknown string.
  static Bytes encode(js::Vm& vm, js::Value text, Encoding encoding = Encoding::Utf8);

  bool is_known() const { return unknown.is_undefined(); }
  js::Value size() const { return is_known() ? js::Value::number(static_cast<double>(known.size())) : unknown_size; }
  /// A string or an unknown string.
  js::Value decode(js::Vm& vm, Encoding encoding = Encoding::Utf8) const;
  void append(js::Vm& vm, const Bytes& more);
  void trace(js::Tracer& tracer) const;
};

}  // namespace tickorder::node
