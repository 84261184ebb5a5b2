#pragma once

#include "model/browser/dom/node.h"

/// The objects through which a snippet edits an element's attributes.
namespace tickorder::browser {

js::Object* class_list_of(js::Vm& vm, Node& element);
js::Object* dataset_of(js::Vm& vm, Node& element);
js::Object* style_of(js::Vm& vm, Node& element);

}  // namespace tickorder::browser
