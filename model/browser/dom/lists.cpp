#include "model/browser/dom/lists.h"

#include "model/browser/dom/interfaces.h"

namespace tickorder::browser {

using namespace js;

namespace {

class FixedList final : public IndexedObject {
 public:
  FixedList(Object* prototype, std::span<Node* const> nodes)
      : IndexedObject(prototype), m_nodes(nodes.begin(), nodes.end()) {}

  Values items(Vm&) const override { return m_nodes; }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit_all(m_nodes);
  }
  size_t owned_bytes() const override { return Object::owned_bytes() + m_nodes.size() * sizeof(Value); }

 private:
  std::optional<Value> item_at(Vm&, uint32_t index) const override {
    return index < m_nodes.size() ? std::optional(m_nodes[index]) : std::nullopt;
  }
  size_t size(Vm&) const override { return m_nodes.size(); }

  Values m_nodes;
};

/// The children of a node, or with a selector, its descendants.
class LiveList final : public IndexedObject {
 public:
  LiveList(Vm& vm, Node& root, bool only_elements, std::optional<Selector> selector = {})
      : IndexedObject(vm.builtin((only_elements ? kHtmlCollection : kNodeList).prototype)),
        m_root(&root),
        m_only_elements(only_elements),
        m_selector(std::move(selector)) {}

  Values items(Vm& vm) const override {
    std::vector<Node*> nodes = m_selector ? m_selector->all_in(vm, *m_root) : m_root->children();
    vm.spend(nodes.size());
    if (m_only_elements) std::erase_if(nodes, [](const Node* node) { return !node->is_element(); });
    return {nodes.begin(), nodes.end()};
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(static_cast<const Cell*>(m_root));
    tracer.scalar(m_selector ? m_selector->hash() : 0);
  }

 private:
  /// A collection also has its elements by id and by name.
  std::optional<PropertyDescriptor> live_property(Vm& vm, Key key) override {
    if (!m_only_elements || !key.is_string() || prototype()->find_own(vm, key)) {
      return IndexedObject::live_property(vm, key);
    }
    std::string name = key.utf8();
    for (Value item : name.empty() ? Values() : items(vm)) {
      const Node& element = *as<Node>(item);
      if (known_attribute(vm, element, "id") == name || known_attribute(vm, element, "name") == name) {
        return PropertyDescriptor::data(item, kConfigurable);
      }
    }
    return std::nullopt;
  }

  Node* m_root;
  bool m_only_elements;
  std::optional<Selector> m_selector;
};

constexpr auto kNodeListMembers = joined(kListMembers, kIterableMembers);

}  // namespace

constinit const Interface kNodeList = interface<kNodeList>("NodeList.prototype", {}, kNodeListMembers);
constinit const Interface kHtmlCollection = interface<kHtmlCollection>("HTMLCollection.prototype", {}, kListMembers);

Result<Value> IndexedObject::length(Vm& vm, const Call& call) {
  return Value::number(static_cast<double>(TRY(receiver<IndexedObject>(vm, call))->size(vm)));
}

Result<Value> IndexedObject::item(Vm& vm, const Call& call) {
  IndexedObject* list = TRY(receiver<IndexedObject>(vm, call));
  TRY(require_arguments(vm, call, 1));
  return list->item_at(vm, static_cast<uint32_t>(TRY(to_int32(vm, call[0])))).value_or(Value::null());
}

std::optional<Value> IndexedObject::item_at(Vm& vm, uint32_t index) const {
  Values all = items(vm);
  return index < all.size() ? std::optional(all[index]) : std::nullopt;
}

std::optional<PropertyDescriptor> IndexedObject::live_property(Vm& vm, Key key) {
  std::optional<Value> found = key.is_index() ? item_at(vm, key.as_index()) : std::nullopt;
  return found ? std::optional(PropertyDescriptor::data(*found, kEnumerable | kConfigurable)) : std::nullopt;
}

std::vector<Key> IndexedObject::live_keys(Vm& vm) {
  std::vector<Key> keys(size(vm));
  for (size_t index = 0; index < keys.size(); ++index) keys[index] = Key::index(index);
  return keys;
}

Object* fixed_list(Vm& vm, std::span<Node* const> nodes) {
  vm.account(nodes.size() * sizeof(Value));
  return vm.make<FixedList>(vm.builtin(kNodeList.prototype), nodes);
}

Object* child_list(Vm& vm, Node& parent, bool only_elements) {
  return view_of(parent, only_elements ? Node::View::Children : Node::View::ChildNodes,
                 [&] { return vm.make<LiveList>(vm, parent, only_elements); });
}

Object* live_search(Vm& vm, Node& root, Selector selector) {
  return vm.make<LiveList>(vm, root, true, std::move(selector));
}

}  // namespace tickorder::browser
