#include "model/browser/dom/interfaces.h"
#include "model/browser/handlers.h"
#include "model/browser/loading.h"
#include "model/browser/window.h"

namespace tickorder::browser {

using namespace js;

namespace {

Result<Value> create_element(Vm& vm, const Call& call) {
  TRY(require_arguments(vm, call, 1));
  std::string tag = in_lower_case(TRY(to_utf8(vm, call[0])));
  auto is_plain = [](unsigned char letter) { return std::isalnum(letter) || letter == '-'; };
  if (tag.empty() || tag.front() < 'a' || !std::ranges::all_of(tag, is_plain) || tag == "template") {
    vm.refuse(fmt::format("the element name '{}'", tag));
  }
  return Node::create(vm, {.tag = std::move(tag)});
}

template <NodeType kType>
Result<Value> create_with_text(Vm& vm, const Call& call) {
  TRY(require_arguments(vm, call, 1));
  return Node::create(vm, {.type = kType, .text = TRY(loop::text_with_holes(vm, call[0]))});
}

Result<Value> create_fragment(Vm& vm, const Call&) { return Node::create(vm, {.type = NodeType::Fragment}); }

Node* child_named(const Node* parent, std::string_view tag) {
  Node* child = parent ? parent->first : nullptr;
  while (child && !child->is(tag)) child = child->next;
  return child;
}

Result<Value> get_part(Vm& vm, const Call& call) {
  Node* root = child_named(TRY(receiver<Node>(vm, call)), "html");
  return or_null(member_name(call) == "documentElement" ? root : child_named(root, member_name(call)));
}

Result<Value> set_body(Vm& vm, const Call&) { vm.refuse("assigning to document.body"); }

Result<Value> get_ready_state(Vm& vm, const Call&) {
  constexpr std::array<std::string_view, 3> kNames{"loading", "interactive", "complete"};
  return vm.string(kNames[static_cast<size_t>(BrowserRun::of(vm).state<Loading>().watched_stage())]);
}

Result<Value> get_window(Vm& vm, const Call&) { return vm.global(); }
Result<Value> get_hidden(Vm&, const Call&) { return Value::boolean(false); }
Result<Value> get_visibility(Vm& vm, const Call&) { return vm.string("visible"); }

constexpr auto kMembers = joined(
    std::array{
        exported("getElementById", 1, mixins::get_element_by_id, kNoTraits),
        exported("createElement", 1, create_element, kNoTraits),
        exported("createTextNode", 1, create_with_text<NodeType::Text>),
        exported("createComment", 1, create_with_text<NodeType::Comment>),
        exported("createDocumentFragment", 0, create_fragment),
        attribute("documentElement", get_part),
        attribute("head", get_part),
        attribute("body", get_part, set_body),
        attribute("readyState", get_ready_state),
        attribute("defaultView", get_window),
        attribute("hidden", get_hidden),
        attribute("visibilityState", get_visibility),
        handler("onreadystatechange"),
        computed("@@unscopables", unscopables<"append fullscreen prepend replaceChildren">),
    },
    mixins::kParentNode, mixins::kSearches, kGlobalEventHandlers);

/// The real document has this one as a property of its own.
constexpr Member kHtmlMembers[] = {attribute("location", get_location, set_location)};

}  // namespace

constinit const Interface kDocument = interface<kDocument>("Document.prototype", extends(kNode), kMembers);
constinit const Interface kHtmlDocument =
    interface<kHtmlDocument>("HTMLDocument.prototype", extends(kDocument), kHtmlMembers);

}  // namespace tickorder::browser
