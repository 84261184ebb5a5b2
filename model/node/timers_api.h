#pragma once

#include "model/js/builtin.h"
#include "model/loop/record.h"

namespace tickorder::node {

/// What setTimeout and setInterval do and return, for modules built on them.
js::Result<js::Object*> start_timer(js::Vm& vm, const loop::Origin& origin, js::Value callback, js::Value delay,
                                    js::Arguments arguments = {}, bool repeats = false);
js::Object* start_immediate(js::Vm& vm, const loop::Origin& origin, js::Value callback, js::Arguments arguments = {});
/// Each takes a Timeout or an Immediate.
void clear(js::Vm& vm, js::Object* handle);
void set_ref(js::Vm& vm, js::Object* handle, bool keeps_loop_alive);

/// setTimeout, setInterval, setImmediate and their clear functions.
std::span<const js::Member> timer_globals();
extern const js::Builtin kTimersModule, kSetTimeout, kSetImmediate;

}  // namespace tickorder::node
