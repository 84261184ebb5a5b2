#pragma once

#include "model/js/function.h"

/// User Timing: the marks and measures of `performance`.
namespace tickorder::loop {

enum class EntryType : uint8_t { Mark, Measure };

js::Result<js::Value> performance_mark(js::Vm& vm, const js::Call& call);
js::Result<js::Value> performance_measure(js::Vm& vm, const js::Call& call);
js::Result<js::Value> entries_by_name(js::Vm& vm, const js::Call& call);
js::Result<js::Value> entries_by_type(js::Vm& vm, const js::Call& call);
/// All of them if `name` is undefined.
js::Result<js::Value> clear_entries_of_type(js::Vm& vm, EntryType type, js::Value name);

}  // namespace tickorder::loop
