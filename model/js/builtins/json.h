#pragma once

#include <string_view>

#include "model/js/vm.h"

namespace tickorder::js {

/// The characters that JSON escapes with a backslash and one letter, and those letters.
inline constexpr std::u16string_view kJsonEscaped = u"\"\\\b\f\n\r\t";
inline constexpr std::u16string_view kJsonEscapeLetters = u"\"\\bfnrt";

/// What JSON.rawJSON gives.
class RawJson final : public Object {
 public:
  RawJson() : Object(nullptr) {}
};

Result<Value> json_parse(Vm& vm, std::u16string_view text, Value reviver = {});
/// A string, an unknown string or undefined.
Result<Value> json_stringify(Vm& vm, Value value, Value replacer = {}, Value space = {});

}  // namespace tickorder::js
