#pragma once

#include <string>
#include <string_view>

#include "model/js/vm.h"

/// Case and normal forms. Text with a character that is newer than our Unicode tables is refused.
namespace tickorder::js {

std::u16string to_upper_case(Vm& vm, std::u16string_view text);
std::u16string to_lower_case(Vm& vm, std::u16string_view text);
std::u16string normalize(Vm& vm, std::u16string_view text, bool composed, bool compatible);

/// Canonicalize: what a regular expression with the `i` flag compares in place of this character.
char32_t canonical_case(char32_t point, bool is_unicode);

}  // namespace tickorder::js
