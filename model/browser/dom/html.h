#pragma once

#include "model/browser/dom/node.h"

/// From markup to nodes, and back.
namespace tickorder::browser {

/// Makes the nodes and appends each to its parent. `open` is the root and the elements that are open within it.
/// `source` holds the markup, if it is the page's own.
void add_parsed(js::Vm& vm, std::span<const ParsedNode> nodes, std::vector<Node*>& open, const Source* source);
/// The nodes that `markup` gives as the contents of `context`, with no parent.
std::vector<Node*> parse_fragment(js::Vm& vm, const Node& context, const std::string& markup);
/// `outerHTML`, or `innerHTML`.
js::Result<std::string> serialize(js::Vm& vm, const Node& node, bool with_self);
/// Makes the handler agree with the attribute `name`, such as "onclick", which has been set or removed at `where`.
void set_inline_handler(js::Vm& vm, Node& element, const std::string& name, Position where);

}  // namespace tickorder::browser
