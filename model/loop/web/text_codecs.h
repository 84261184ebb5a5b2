#pragma once

#include <string>
#include <string_view>

#include "model/js/vm.h"

/// The web's conversions between text and bytes.
namespace tickorder::loop {

extern const js::Builtin kTextEncoder, kTextDecoder;

js::Result<js::Value> atob(js::Vm& vm, const js::Call& call);
js::Result<js::Value> btoa(js::Vm& vm, const js::Call& call);

/// One code unit for each byte, and back. Only the low byte of a unit is kept.
std::u16string from_latin1(std::string_view bytes);
std::string to_latin1(std::u16string_view text);

}  // namespace tickorder::loop
