#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/js/vm.h"

/// The common forms of http, https, ws and file URLs. Any other is refused. Text may have holes in its path.
namespace tickorder::loop {

extern const js::Builtin kUrl, kUrlSearchParams;

/// `new URL(text)`, and its `href`.
js::Result<js::Value> make_url(js::Vm& vm, std::string_view text);
std::string normalized_url(js::Vm& vm, std::string_view text);
/// The `href` of a URL object. Nothing for any other value.
std::optional<std::string> url_text(js::Value value);

}  // namespace tickorder::loop
