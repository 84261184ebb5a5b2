#pragma once

#include "model/browser/dom/selectors.h"
#include "model/browser/interface.h"
#include "model/js/intrinsics.h"

/// NodeList and HTMLCollection.
namespace tickorder::browser {

js::Object* fixed_list(js::Vm& vm, std::span<Node* const> nodes);
/// `childNodes`, or `children`.
js::Object* child_list(js::Vm& vm, Node& parent, bool only_elements);
js::Object* live_search(js::Vm& vm, Node& root, Selector selector);

/// An object whose indices are a list that is worked out anew for each question.
class IndexedObject : public LiveObject {
 public:
  using LiveObject::LiveObject;
  virtual js::Values items(js::Vm& vm) const = 0;

  static js::Result<js::Value> length(js::Vm& vm, const js::Call& call);
  static js::Result<js::Value> item(js::Vm& vm, const js::Call& call);

 protected:
  /// Overridden where one item can be had for less than all.
  virtual std::optional<js::Value> item_at(js::Vm& vm, uint32_t index) const;
  virtual size_t size(js::Vm& vm) const { return items(vm).size(); }
  std::optional<js::PropertyDescriptor> live_property(js::Vm& vm, js::Key key) override;
  std::vector<js::Key> live_keys(js::Vm& vm) override;
};

/// Web IDL's lists use the very functions that arrays do.
template <js::Literal Name>
js::Value array_method(js::Vm& vm) {
  return js::peek(vm, vm.builtin(js::kArrayPrototype), js::Key::named(Name.text));
}

inline constexpr std::array kListMembers{
    attribute("length", IndexedObject::length),
    exported("item", 1, IndexedObject::item, js::kNoTraits),
    js::computed("@@iterator", array_method<"values">),
};
inline constexpr std::array kIterableMembers{
    js::computed("forEach", array_method<"forEach">),
    js::computed("entries", array_method<"entries">),
    js::computed("keys", array_method<"keys">),
    js::computed("values", array_method<"values">),
};

/// `node.views[view]`, made by `make()` on first use.
template <class Make>
js::Object* view_of(Node& node, Node::View view, const Make& make) {
  js::Object*& made = node.views[static_cast<size_t>(view)];
  if (!made) made = make();
  return made;
}

}  // namespace tickorder::browser
