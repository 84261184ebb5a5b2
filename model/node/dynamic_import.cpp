#include "model/node/entry.h"
#include "model/node/modules/registry.h"

namespace tickorder::node {

js::Value import_dynamically(js::Vm& vm, std::string_view specifier) { vm.refuse("import()"); }

}  // namespace tickorder::node
