#pragma once

#include <string>
#include <string_view>

namespace tickorder::loop {

/// The form for URLs has other digits for 62 and 63, and no padding.
std::string to_base64(std::string_view bytes, bool for_urls = false);
/// Reads the digits of either form up to the first `=`, and skips all else.
std::string from_base64(std::string_view text);
/// Whether atob accepts it.
bool is_strict_base64(std::string_view text);

}  // namespace tickorder::loop
