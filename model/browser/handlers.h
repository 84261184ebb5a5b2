#pragma once

#include "model/browser/interface.h"

/// The `on…` properties of the window, the document and elements.
namespace tickorder::browser {

js::Result<js::Value> get_handler(js::Vm& vm, const js::Call& call);
js::Result<js::Value> set_handler(js::Vm& vm, const js::Call& call);
constexpr js::Member handler(std::string_view name) { return attribute(name, get_handler, set_handler); }

inline constexpr std::array kGlobalEventHandlers{
    handler("onclick"),     handler("onload"),       handler("onerror"),       handler("ondblclick"),
    handler("onmousedown"), handler("onmouseup"),    handler("onmousemove"),   handler("onmouseover"),
    handler("onmouseout"),  handler("onmouseenter"), handler("onmouseleave"),  handler("onpointerdown"),
    handler("onpointerup"), handler("onkeydown"),    handler("onkeyup"),       handler("onkeypress"),
    handler("oninput"),     handler("onchange"),     handler("onsubmit"),      handler("onfocus"),
    handler("onblur"),      handler("onscroll"),     handler("oncontextmenu"), handler("onresize"),
};

/// `type` has its first listener on a node or the window. Refuses one that the browser would fire and the model not.
void note_listening(js::Vm& vm, js::Key type, bool is_on_element);

}  // namespace tickorder::browser
