#pragma once

#include <string>
#include <string_view>

#include "model/js/vm.h"

/// The little of Intl that is certain without its data. The default locale is taken to be en-US.
namespace tickorder::js {

/// Refuses the call unless the locale at `index` is absent or English, and no options follow it.
void require_plain_locale(Vm& vm, const Call& call, size_t index);
/// What toLocaleString gives.
Value number_in_locale(Vm& vm, const Call& call, double number);
/// A number in plain decimals, with commas between its thousands.
Value group_thousands(Vm& vm, const Call& call, std::string_view number);
/// -1, 0 or 1, as localeCompare gives. Refuses to order text that is not printable ASCII.
int collate(Vm& vm, std::u16string_view left, std::u16string_view right);

}  // namespace tickorder::js
