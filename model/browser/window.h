#pragma once

#include "analyzer/program.h"
#include "model/loop/web/event_target.h"

/// The global object of a page.
namespace tickorder::browser {

/// Makes the global object a Window. Before anything else.
void open_window(js::Vm& vm);
/// Holds the window's listeners, since the global object is the language's to make.
loop::EventTarget& window_target(js::Vm& vm);
/// `location.origin`: one unknown text for the whole run.
js::Value page_origin(js::Vm& vm);
js::Result<js::Value> get_location(js::Vm& vm, const js::Call& call);
js::Result<js::Value> set_location(js::Vm& vm, const js::Call& call);
std::span<const std::span<const js::Member>> window_globals();
/// Lets a script declare `name`, `open` or `screen` for itself, though the window's own are not all modelled.
void make_room_for_globals(js::Vm& vm, const analyzer::Program& program);

}  // namespace tickorder::browser
