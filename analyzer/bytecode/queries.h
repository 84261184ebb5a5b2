#pragma once

#include <string>

#include "analyzer/syntax/ast.h"

/// Small questions about expressions.
namespace tickorder::analyzer {

/// Whether it takes its name from what it is assigned to.
bool is_anonymous_function(const Node& node);
/// False only if evaluating it surely assigns to no variable of this function. It looks at a bounded number of nodes.
bool may_assign(const Node* node);
/// The `b` of `a.b`. Empty for any other expression.
Text property_name(const Node& node);
/// Whether it is the global of that name.
bool is_global_name(const Node& node, Text name);
/// Whether it spells `path`, such as "Date.now".
bool spells(const Node& node, Text path);
/// From the callee, or from its last name if it is more than dotted names, to the closing parenthesis.
Span call_span(const Node& callee, Span whole);

inline Span last_character(Span span) { return {span.end > 0 ? span.end - 1 : 0, span.end}; }

/// The expression as V8 writes it in "... is not a function".
std::u16string callee_text(const Node& node);

}  // namespace tickorder::analyzer
