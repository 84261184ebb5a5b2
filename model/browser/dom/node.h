#pragma once

#include <span>

#include "model/browser/markup.h"
#include "model/loop/web/event_target.h"

namespace tickorder::browser {

class Observer;

/// What `observe` was asked to watch. https://dom.spec.whatwg.org/#registered-observer
struct Registration {
  Observer* observer = nullptr;
  bool child_list = false;
  bool attributes = false;
  bool character_data = false;
  bool subtree = false;
  bool attribute_old_value = false;
  bool character_data_old_value = false;
  std::optional<std::vector<std::string>> attribute_filter;
  /// It follows a node out of a watched subtree, until the observer is next called.
  bool is_transient = false;
};

/// Any node. Change a tree only through the functions below, which tell the observers.
class Node final : public loop::EventTarget, public NodeData {
 public:
  /// The objects that show a part of a node, each made once.
  enum class View : uint8_t { ChildNodes, Children, ClassList, Dataset, Style, Count };

  Node(js::Object* prototype, NodeData data) : EventTarget(prototype), NodeData(std::move(data)) {}
  static Node* create(js::Vm& vm, NodeData data);

  bool is_element() const { return type == NodeType::Element; }
  bool has_data() const { return type == NodeType::Text || type == NodeType::Comment; }
  bool is_connected() const;
  /// It counts as containing itself.
  bool contains(const Node* other) const;
  /// The node after this one in document order, among the descendants of `root`.
  Node* next_in(const Node& root) const;
  std::vector<Node*> children() const;

  js::Result<js::Value> printed_form(js::Vm& vm) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }
  size_t owned_bytes() const override;

  Node* parent = nullptr;
  Node* first = nullptr;
  Node* last = nullptr;
  Node* previous = nullptr;
  Node* next = nullptr;
  std::vector<Registration> registrations;
  std::array<js::Object*, static_cast<size_t>(View::Count)> views{};
  /// What an input's `value` was set to, if it was.
  js::Value typed_value;
  bool is_being_clicked = false;
  /// Of a script: it has run, or came from markup and never will.
  bool has_started = false;
  /// Chromium writes the style attribute only when something needs it, so its place among later ones is not known.
  bool has_unsure_order = false;

 private:
  EventTarget* parent_for(const loop::WebEvent& event) override;
  void listening_changed(js::Vm& vm, js::Key type, bool is_listening) override;

  /// Of the document.
  EventTarget* m_window = nullptr;
};

/// Calls `visit(Node&)` for each descendant in document order, until it gives true. Gives that one.
template <class Visit>
Node* find_descendant(js::Vm& vm, const Node& root, const Visit& visit) {
  for (Node* node = root.first; node; node = node->next_in(root)) {
    vm.spend(1);
    if (visit(*node)) return node;
  }
  return nullptr;
}

/// Takes it from its parent, if it has one.
void remove_node(js::Vm& vm, Node& node);
/// Puts `added`, which have no parent, in the place of `removed`, which stand just before `before`. One mutation.
void splice(js::Vm& vm, Node& parent, Node* before, std::span<Node* const> added, std::span<Node* const> removed = {});
/// Takes a node from its parent, or a fragment's children from it, for splice.
std::vector<Node*> take_for_insertion(js::Vm& vm, Node& node);
/// With no value, removes it.
void set_attribute(js::Vm& vm, Node& element, const std::string& name, std::optional<std::string> value);
void set_data(js::Vm& vm, Node& node, std::string text);
/// The text of all the Text nodes below it.
std::string text_content(js::Vm& vm, const Node& node);
/// An attribute's value, for a test that unknown text cannot answer. Empty if it has none.
std::string_view known_attribute(js::Vm& vm, const Node& element, std::string_view name);
/// The element that `window[name]` gives, if any.
Node* element_named(js::Vm& vm, const Node& document, std::string_view name);

}  // namespace tickorder::browser
