#pragma once

#include <string_view>

#include "model/js/vm.h"

namespace tickorder::node {

/// An `import` declaration: the module's namespace.
js::Result<js::Object*> import_statically(js::Vm& vm, std::string_view specifier);
/// `import(specifier)`: a promise of the same, which settles after the turns that the loader takes.
js::Value import_dynamically(js::Vm& vm, std::string_view specifier);

}  // namespace tickorder::node
