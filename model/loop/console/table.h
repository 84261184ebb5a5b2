#pragma once

#include <string>

#include "model/js/vm.h"

namespace tickorder::loop {

/// What console.table prints for an object. `columns` is an array of the keys to show, or undefined for all.
js::Result<std::string> format_table(js::Vm& vm, js::Object* data, js::Value columns);

}  // namespace tickorder::loop
