// https://dom.spec.whatwg.org/#mutation-algorithms
#include "model/browser/dom/node.h"

#include "model/browser/browser_run.h"
#include "model/browser/dom/html.h"
#include "model/browser/dom/interfaces.h"
#include "model/browser/dom/mutations.h"
#include "model/browser/handlers.h"

namespace tickorder::browser {

using namespace js;

namespace {

void unlink_child(Vm& vm, Node& node) {
  keep_watching_removed(vm, node);
  Node& parent = *node.parent;
  (node.previous ? node.previous->next : parent.first) = node.next;
  (node.next ? node.next->previous : parent.last) = node.previous;
  node.parent = node.previous = node.next = nullptr;
}

void link_child(Node& parent, Node& node, Node* before) {
  node.parent = &parent;
  node.next = before;
  node.previous = before ? before->previous : parent.last;
  (node.previous ? node.previous->next : parent.first) = &node;
  (before ? before->previous : parent.last) = &node;
}

void count_text(Vm& vm, std::string_view text) {
  vm.spend(1 + text.size() / 16);
  vm.account(text.size());
}

}  // namespace

Node* Node::create(Vm& vm, NodeData data) {
  Object* prototype = prototype_for_node(vm, data);
  auto* node = vm.make<Node>(prototype, std::move(data));
  vm.account(node->owned_bytes());
  vm.spend(1 + node->text.size() / 16);
  if (node->type == NodeType::Document) node->m_window = &BrowserRun::of(vm).window();
  return node;
}

bool Node::is_connected() const {
  const Node* root = this;
  while (root->parent) root = root->parent;
  return root->type == NodeType::Document;
}

bool Node::contains(const Node* other) const {
  while (other && other != this) other = other->parent;
  return other != nullptr;
}

Node* Node::next_in(const Node& root) const {
  if (first) return first;
  const Node* node = this;
  while (node != &root && !node->next) node = node->parent;
  return node == &root ? nullptr : node->next;
}

std::vector<Node*> Node::children() const {
  std::vector<Node*> all;
  for (Node* child = first; child; child = child->next) all.push_back(child);
  return all;
}

loop::EventTarget* Node::parent_for(const loop::WebEvent& event) {
  if (parent) return parent;
  return event.type == "load"_key ? nullptr : m_window;
}

void Node::listening_changed(Vm& vm, Key type, bool is_listening) {
  if (is_listening) note_listening(vm, type, is_element());
}

Result<Value> Node::printed_form(Vm& vm) {
  // DevTools shows a node as its markup or as a selector, by what else is printed with it.
  std::string label = is_element() ? tag + " element" : type == NodeType::Document ? "document" : "node";
  return from_symbolic_text(vm, encode({Hole::Kind::Text, label}));
}

void Node::trace(Tracer& tracer) const {
  EventTarget::trace(tracer);
  for (const Node* relative : {parent, first, next}) tracer.visit(static_cast<const Cell*>(relative));
  for (const Cell* view : views) tracer.visit(view);
  tracer.visit(typed_value);
  for (const Registration& registration : registrations) trace_registration(registration, tracer);
  if (!tracer.wants_scalars()) return;
  tracer.scalar((has_started ? 2 : 0) + (has_unsure_order ? 1 : 0));
  std::hash<std::string> hash;
  for (uint64_t field : {static_cast<size_t>(type), hash(tag), hash(text), attributes.size()}) tracer.scalar(field);
  for (const Attribute& attribute : attributes) {
    tracer.scalar(hash(attribute.name));
    tracer.scalar(hash(attribute.value));
  }
}

size_t Node::owned_bytes() const {
  size_t bytes = EventTarget::owned_bytes() + text.size();
  for (const Attribute& attribute : attributes) bytes += sizeof attribute + attribute.value.size();
  return bytes;
}

void remove_node(Vm& vm, Node& node) {
  if (node.parent) splice(vm, *node.parent, node.next, {}, std::array{&node});
}

void splice(Vm& vm, Node& parent, Node* before, std::span<Node* const> added, std::span<Node* const> removed) {
  if (added.empty() && removed.empty()) return;
  for (Node* node : removed) unlink_child(vm, *node);
  Node* previous = before ? before->previous : parent.last;
  for (Node* node : added) link_child(parent, *node, before);
  vm.spend(added.size() + removed.size());
  tell_observers(vm, {.kind = Mutation::Kind::ChildList,
                      .target = &parent,
                      .added = added,
                      .removed = removed,
                      .previous = previous,
                      .next = before});
}

std::vector<Node*> take_for_insertion(Vm& vm, Node& node) {
  if (node.type != NodeType::Fragment) {
    remove_node(vm, node);
    return {&node};
  }
  std::vector<Node*> children = node.children();
  splice(vm, node, nullptr, {}, children);
  return children;
}

void set_attribute(Vm& vm, Node& element, const std::string& name, std::optional<std::string> value) {
  vm.spend(element.attributes.size());
  auto found = std::ranges::find(element.attributes, name, &Attribute::name);
  bool exists = found != element.attributes.end();
  if (!exists && !value) return;
  tell_observers(vm, {Mutation::Kind::Attributes, &element, name, exists ? &found->value : nullptr});
  if (!value) {
    element.attributes.erase(found);
  } else {
    count_text(vm, *value);
    element.has_unsure_order |=
        !exists && element.attribute("style") && element.views[static_cast<size_t>(Node::View::Style)];
    (exists ? *found : element.attributes.emplace_back(Attribute{name})).value = std::move(*value);
  }
  if (name.starts_with("on")) set_inline_handler(vm, element, name, vm.current_site().position());
}

void set_data(Vm& vm, Node& node, std::string text) {
  tell_observers(vm, {Mutation::Kind::CharacterData, &node, {}, &node.text});
  count_text(vm, text);
  node.text = std::move(text);
}

std::string text_content(Vm& vm, const Node& node) {
  std::string text;
  find_descendant(vm, node, [&](const Node& below) {
    if (below.type == NodeType::Text) text += below.text;
    return false;
  });
  count_text(vm, text);
  return text;
}

std::string_view known_attribute(Vm& vm, const Node& element, std::string_view name) {
  const std::string* value = element.attribute(name);
  if (value && has_holes(*value)) vm.refuse(fmt::format("a test of an unknown {} attribute", name));
  return value ? *value : std::string_view();
}

Node* element_named(Vm& vm, const Node& document, std::string_view name) {
  Node* found = nullptr;
  find_descendant(vm, document, [&](Node& node) {
    bool goes_by_name = (node.is("form") || node.is("img")) && known_attribute(vm, node, "name") == name;
    if (name.empty() || (!goes_by_name && known_attribute(vm, node, "id") != name)) return false;
    if (std::exchange(found, &node)) vm.refuse(fmt::format("the global {}, which several elements share", name));
    return false;
  });
  return found;
}

}  // namespace tickorder::browser
