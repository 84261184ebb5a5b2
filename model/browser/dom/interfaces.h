#pragma once

#include "model/browser/dom/node.h"
#include "model/browser/interface.h"

/// The DOM as a snippet sees it.
namespace tickorder::browser {

extern const Interface kNode, kCharacterData, kText, kComment, kDocumentFragment;  // node_api.cpp
extern const Interface kDocument, kHtmlDocument;                                   // document_api.cpp
extern const Interface kElement, kHtmlElement;                                     // element_api.cpp
extern const Interface kNodeList, kHtmlCollection;                                 // lists.cpp
extern const Interface kMutationObserver, kMutationRecord;                         // mutations.cpp

std::span<const js::Member> dom_globals();
js::Object* prototype_for_node(js::Vm& vm, const NodeData& data);
js::Result<Node*> node_argument(js::Vm& vm, const js::Call& call, size_t index);
/// As a string attribute that is set to null takes it: that means no text.
js::Result<std::string> text_argument(js::Vm& vm, js::Value value);
void replace_with_text(js::Vm& vm, Node& parent, std::string text);
/// Inserts into a parent as a script does, and runs any new script element that thereby joins the page.
void insert_nodes(js::Vm& vm, Node& parent, Node* before, std::span<Node* const> added,
                  std::span<Node* const> removed = {});
js::Result<js::Value> get_text_content(js::Vm& vm, const js::Call& call);
js::Result<js::Value> set_text_content(js::Vm& vm, const js::Call& call);

/// The names that a handler's code does not see as variables, though its element has them.
template <js::Literal Names>
js::Value unscopables(js::Vm& vm) {
  js::Object* hidden = vm.object(nullptr);
  for (std::string_view name : words_of(Names.text)) hidden->put(vm, js::Key::named(name), js::Value::boolean(true));
  return hidden;
}

/// The members that several interfaces have. Each tells by its name what to do.
namespace mixins {

/// `firstChild`, `nextElementSibling` and their kin.
js::Result<js::Value> get_relative(js::Vm& vm, const js::Call& call);
/// `append`, `before`, `replaceWith` and their kin.
js::Result<js::Value> place(js::Vm& vm, const js::Call& call);
js::Result<js::Value> remove(js::Vm& vm, const js::Call& call);
js::Result<js::Value> get_children(js::Vm& vm, const js::Call& call);
js::Result<js::Value> count_children(js::Vm& vm, const js::Call& call);
js::Result<js::Value> query(js::Vm& vm, const js::Call& call);
js::Result<js::Value> get_element_by_id(js::Vm& vm, const js::Call& call);
js::Result<js::Value> get_elements(js::Vm& vm, const js::Call& call);

inline constexpr std::array kParentNode{
    attribute("children", get_children),
    attribute("childElementCount", count_children),
    attribute("firstElementChild", get_relative),
    attribute("lastElementChild", get_relative),
    exported("append", 0, place),
    exported("prepend", 0, place),
    exported("replaceChildren", 0, place),
    exported("querySelector", 1, query, js::kNoTraits),
    exported("querySelectorAll", 1, query, js::kNoTraits),
};
inline constexpr std::array kChildNode{
    attribute("previousElementSibling", get_relative),
    attribute("nextElementSibling", get_relative),
    exported("before", 0, place),
    exported("after", 0, place),
    exported("replaceWith", 0, place),
    exported("remove", 0, remove),
};
inline constexpr std::array kSearches{
    exported("getElementsByTagName", 1, get_elements, js::kNoTraits),
    exported("getElementsByClassName", 1, get_elements, js::kNoTraits),
};

}  // namespace mixins
}  // namespace tickorder::browser
