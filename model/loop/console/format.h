#pragma once

#include <string>

#include "model/loop/console/inspect.h"

namespace tickorder::loop {

/// util.format: what console.log prints for these arguments, without the line end, as UTF-8 with holes.
js::Result<std::string> format(js::Vm& vm, js::Arguments arguments, const InspectOptions& options = {});
/// The code of util.format, for a table with kTakesUnknowns.
js::Result<js::Value> format_function(js::Vm& vm, const js::Call& call);

}  // namespace tickorder::loop
