// Node, CharacterData and DocumentFragment, and the members that they share with elements and the document.

#include "model/browser/dom/html.h"
#include "model/browser/dom/interfaces.h"
#include "model/browser/dom/lists.h"
#include "model/browser/dom/selectors.h"
#include "model/browser/loading.h"

namespace tickorder::browser {

using namespace js;

namespace {

Result<Node*> self(Vm& vm, const Call& call) { return receiver<Node>(vm, call); }

/// https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
Result<> check_insertion(Vm& vm, const Call& call, const Node& parent, const Node& node) {
  if (node.contains(&parent)) {
    return throw_dom_exception(vm, call, "HierarchyRequestError", "The new child element contains the parent.");
  }
  bool is_plain = (parent.is_element() || parent.type == NodeType::Fragment) && node.type != NodeType::Document &&
                  node.type != NodeType::Doctype;
  if (!is_plain) vm.refuse("inserting a node where only some kinds may go");
  return {};
}

Result<Value> insert_before(Vm& vm, const Call& call) {
  bool appends = member_name(call) == "appendChild";
  Node* parent = TRY(self(vm, call));
  TRY(require_arguments(vm, call, appends ? 1 : 2));
  Node* node = TRY(node_argument(vm, call, 0));
  Node* before = appends || call[1].is_nullish() ? nullptr : TRY(node_argument(vm, call, 1));
  TRY(check_insertion(vm, call, *parent, *node));
  if (before && before->parent != parent) {
    return throw_dom_exception(vm, call, "NotFoundError",
                               "The node before which the new node is to be inserted is not a child of this node.");
  }
  if (before == node) before = node->next;
  insert_nodes(vm, *parent, before, take_for_insertion(vm, *node));
  return node;
}

Result<Value> remove_child(Vm& vm, const Call& call) {
  Node* parent = TRY(self(vm, call));
  Node* child = TRY(node_argument(vm, call, 0));
  if (child->parent != parent) {
    return throw_dom_exception(vm, call, "NotFoundError", "The node to be removed is not a child of this node.");
  }
  remove_node(vm, *child);
  return child;
}

Result<Value> replace_child(Vm& vm, const Call& call) {
  Node* parent = TRY(self(vm, call));
  TRY(require_arguments(vm, call, 2));
  Node* node = TRY(node_argument(vm, call, 0));
  Node* child = TRY(node_argument(vm, call, 1));
  TRY(check_insertion(vm, call, *parent, *node));
  if (child->parent != parent) {
    return throw_dom_exception(vm, call, "NotFoundError", "The node to be replaced is not a child of this node.");
  }
  if (child == node) vm.refuse("replacing a node with itself");
  std::vector<Node*> added = take_for_insertion(vm, *node);
  insert_nodes(vm, *parent, child->next, added, std::array{child});
  return child;
}

Result<Value> contains(Vm& vm, const Call& call) {
  Node* node = TRY(self(vm, call));
  TRY(require_arguments(vm, call, 1));
  return Value::boolean(!call[0].is_nullish() && node->contains(TRY(node_argument(vm, call, 0))));
}

Result<Node*> clone(Vm& vm, const Node& node, bool is_deep) {
  TRY(vm.check_stack());
  if (node.type == NodeType::Document) vm.refuse("cloning the document");
  Node* copy = Node::create(vm, node);
  copy->typed_value = node.typed_value;
  copy->has_started = node.has_started;
  for (const Attribute& attribute : node.attributes) {
    if (attribute.name.starts_with("on")) set_inline_handler(vm, *copy, attribute.name, vm.current_site().position());
  }
  for (const Node* child = is_deep ? node.first : nullptr; child; child = child->next) {
    splice(vm, *copy, nullptr, std::array{TRY(clone(vm, *child, true))});
  }
  return copy;
}

Result<Value> clone_node(Vm& vm, const Call& call) {
  return TRY(clone(vm, *TRY(self(vm, call)), to_boolean(vm, call[0])));
}

Result<Value> get_type(Vm& vm, const Call& call) { return Value::integer(static_cast<int>(TRY(self(vm, call))->type)); }

Result<Value> get_name(Vm& vm, const Call& call) {
  const Node* node = TRY(self(vm, call));
  switch (node->type) {
    case NodeType::Text: return vm.string("#text");
    case NodeType::Comment: return vm.string("#comment");
    case NodeType::Document: return vm.string("#document");
    case NodeType::Doctype: return vm.string("html");
    case NodeType::Fragment: return vm.string("#document-fragment");
    case NodeType::Element: break;
  }
  return vm.string(in_upper_case(node->tag));
}

Result<Value> get_data(Vm& vm, const Call& call) {
  const Node* node = TRY(self(vm, call));
  return node->has_data() ? from_symbolic_text(vm, node->text) : Value::null();
}

Result<Value> assign_data(Vm& vm, const Call& call) {
  Node* node = TRY(self(vm, call));
  bool is_cleared = call[0].is_undefined() && member_name(call) != "data";
  std::string text = is_cleared ? "" : TRY(text_argument(vm, call[0]));
  if (node->has_data()) set_data(vm, *node, std::move(text));
  return Value();
}

Result<Value> append_data(Vm& vm, const Call& call) {
  Node* node = TRY(self(vm, call));
  TRY(require_arguments(vm, call, 1));
  std::string more = TRY(loop::text_with_holes(vm, call[0]));
  set_data(vm, *node, node->text + more);
  return Value();
}

Result<Value> get_length(Vm& vm, const Call& call) { return get(vm, TRY(get_data(vm, call)), "length"_key); }

Result<Value> get_connected(Vm& vm, const Call& call) { return Value::boolean(TRY(self(vm, call))->is_connected()); }
Result<Value> has_children(Vm& vm, const Call& call) { return Value::boolean(TRY(self(vm, call))->first != nullptr); }
Result<Value> get_child_nodes(Vm& vm, const Call& call) { return child_list(vm, *TRY(self(vm, call)), false); }

Result<Value> get_owner(Vm& vm, const Call& call) {
  Node& document = BrowserRun::of(vm).state<Loading>().document();
  return or_null(TRY(self(vm, call)) == &document ? nullptr : &document);
}

constexpr std::array kNodeTypes{
    constant("ELEMENT_NODE", 1),  constant("TEXT_NODE", 3),           constant("COMMENT_NODE", 8),
    constant("DOCUMENT_NODE", 9), constant("DOCUMENT_TYPE_NODE", 10), constant("DOCUMENT_FRAGMENT_NODE", 11),
};

constexpr auto kNodeMembers = joined(
    std::array{
        attribute("nodeType", get_type),
        attribute("nodeName", get_name),
        attribute("nodeValue", get_data, assign_data),
        attribute("textContent", get_text_content, set_text_content),
        attribute("isConnected", get_connected),
        attribute("ownerDocument", get_owner),
        attribute("childNodes", get_child_nodes),
        attribute("parentNode", mixins::get_relative),
        attribute("parentElement", mixins::get_relative),
        attribute("firstChild", mixins::get_relative),
        attribute("lastChild", mixins::get_relative),
        attribute("previousSibling", mixins::get_relative),
        attribute("nextSibling", mixins::get_relative),
        exported("appendChild", 1, insert_before),
        exported("insertBefore", 2, insert_before),
        exported("removeChild", 1, remove_child),
        exported("replaceChild", 2, replace_child),
        exported("cloneNode", 0, clone_node),
        exported("contains", 1, contains),
        exported("hasChildNodes", 0, has_children),
    },
    kNodeTypes);

constexpr auto kDataMembers =
    joined(std::array{attribute("data", get_data, assign_data), attribute("length", get_length),
                      exported("appendData", 1, append_data)},
           mixins::kChildNode);
constexpr auto kFragmentMembers =
    joined(std::array{exported("getElementById", 1, mixins::get_element_by_id, kNoTraits)}, mixins::kParentNode);

template <const Interface& Self, NodeType kType>
Result<Value> construct_node(Vm& vm, const Call& call) {
  if (call.new_target != vm.builtin(Self.constructor)) return illegal_constructor(vm, call);
  bool has_text = kType != NodeType::Fragment && !call[0].is_undefined();
  return Node::create(vm, {.type = kType, .text = has_text ? TRY(loop::text_with_holes(vm, call[0])) : ""});
}

/// It runs at once, inside the call that added it.
void run_added_script(Vm& vm, const Node& script) {
  std::string code = text_content(vm, script);
  if (script.attribute("src") || script.attribute("type") || code.empty() || has_holes(code) ||
      !script.is_connected()) {
    vm.refuse("adding a script that has a src, a type or no known text");
  }
  BrowserRun& run = BrowserRun::of(vm);
  if (run.run_text(code, vm.current_site()).threw()) run.report_error(vm.take_exception(), vm.throw_site());
}

/// The arguments of `append` and its kin, each string as a Text.
Result<std::vector<Node*>> nodes_from(Vm& vm, const Call& call) {
  std::vector<Node*> nodes;
  for (Value argument : call.arguments) {
    Node* node = as<Node>(argument);
    if (!node) node = Node::create(vm, {.type = NodeType::Text, .text = TRY(loop::text_with_holes(vm, argument))});
    nodes.push_back(node);
  }
  return nodes;
}

}  // namespace

constinit const Interface kNode =
    interface<kNode>("Node.prototype", kFromEventTarget, kNodeMembers, illegal_constructor, kNodeTypes);
constinit const Interface kCharacterData =
    interface<kCharacterData>("CharacterData.prototype", extends(kNode), kDataMembers);
constinit const Interface kText =
    interface<kText>("Text.prototype", extends(kCharacterData), {}, construct_node<kText, NodeType::Text>);
constinit const Interface kComment =
    interface<kComment>("Comment.prototype", extends(kCharacterData), {}, construct_node<kComment, NodeType::Comment>);
constinit const Interface kDocumentFragment =
    interface<kDocumentFragment>("DocumentFragment.prototype", extends(kNode), kFragmentMembers,
                                 construct_node<kDocumentFragment, NodeType::Fragment>);

Result<Node*> node_argument(Vm& vm, const Call& call, size_t index) {
  TRY(require_arguments(vm, call, index + 1));
  if (Node* node = as<Node>(call[index])) return node;
  return wrong_type(vm, call, index, "Node");
}

Result<std::string> text_argument(Vm& vm, Value value) {
  if (value.is_null()) return "";
  return loop::text_with_holes(vm, value);
}

void replace_with_text(Vm& vm, Node& parent, std::string text) {
  std::vector<Node*> added;
  if (!text.empty()) added.push_back(Node::create(vm, {.type = NodeType::Text, .text = std::move(text)}));
  insert_nodes(vm, parent, nullptr, added, parent.children());
}

void insert_nodes(Vm& vm, Node& parent, Node* before, std::span<Node* const> added, std::span<Node* const> removed) {
  std::vector<Node*> scripts;
  auto note = [&](Node& node) {
    if (node.is("iframe")) vm.refuse("the <iframe> element");
    if (node.is("script") && !std::exchange(node.has_started, true)) scripts.push_back(&node);
    return false;
  };
  for (Node* node : parent.is_connected() ? added : std::span<Node* const>()) {
    note(*node);
    find_descendant(vm, *node, note);
  }
  splice(vm, parent, before, added, removed);
  for (const Node* script : scripts) run_added_script(vm, *script);
}

Result<Value> get_text_content(Vm& vm, const Call& call) {
  const Node* node = TRY(self(vm, call));
  if (!node->is_element() && node->type != NodeType::Fragment) return get_data(vm, call);
  return from_symbolic_text(vm, text_content(vm, *node));
}

Result<Value> set_text_content(Vm& vm, const Call& call) {
  Node* node = TRY(self(vm, call));
  if (!node->is_element() && node->type != NodeType::Fragment) return assign_data(vm, call);
  replace_with_text(vm, *node, call[0].is_undefined() ? "" : TRY(text_argument(vm, call[0])));
  return Value();
}

Result<Value> mixins::get_relative(Vm& vm, const Call& call) {
  const Node* node = TRY(self(vm, call));
  std::string_view name = member_name(call);
  bool only_elements = name.find("Element") != std::string_view::npos;
  if (name.starts_with("parent"))
    return or_null(only_elements && node->parent && !node->parent->is_element() ? nullptr : node->parent);
  bool goes_forward = name.starts_with("first") || name.starts_with("next");
  Node* Node::*step = goes_forward ? &Node::next : &Node::previous;
  Node* found = name.ends_with("Sibling") ? node->*step : goes_forward ? node->first : node->last;
  for (; only_elements && found && !found->is_element(); found = found->*step) vm.spend(1);
  return or_null(found);
}

Result<Value> mixins::place(Vm& vm, const Call& call) {
  Node* node = TRY(self(vm, call));
  std::string_view name = member_name(call);
  std::vector<Node*> given = TRY(nodes_from(vm, call));
  bool is_beside = is_among(name, "before after replaceWith");
  Node* parent = is_beside ? node->parent : node;
  if (!parent) return Value();
  for (const Node* item : given) {
    if (is_beside && item == node) vm.refuse(fmt::format("{} with the node itself", name));
    TRY(check_insertion(vm, call, *parent, *item));
  }
  std::vector<Node*> added;
  for (Node* item : given) {
    vm.spend(added.size());
    std::erase(added, item);
    for (Node* taken : take_for_insertion(vm, *item)) added.push_back(taken);
  }
  std::vector<Node*> removed;
  if (name == "replaceChildren") removed = parent->children();
  if (name == "replaceWith") removed = {node};
  Node* before = name == "prepend" ? node->first : name == "before" ? node : is_beside ? node->next : nullptr;
  insert_nodes(vm, *parent, before, added, removed);
  return Value();
}

Result<Value> mixins::remove(Vm& vm, const Call& call) {
  remove_node(vm, *TRY(self(vm, call)));
  return Value();
}

Result<Value> mixins::get_children(Vm& vm, const Call& call) { return child_list(vm, *TRY(self(vm, call)), true); }

Result<Value> mixins::count_children(Vm& vm, const Call& call) {
  std::vector<Node*> children = TRY(self(vm, call))->children();
  vm.spend(children.size());
  return Value::number(static_cast<double>(std::ranges::count_if(children, &Node::is_element)));
}

Result<Value> mixins::query(Vm& vm, const Call& call) {
  const Node* root = TRY(self(vm, call));
  Selector selector = TRY(Selector::argument(vm, call));
  if (member_name(call) == "querySelector") return or_null(selector.first_in(vm, *root));
  return fixed_list(vm, selector.all_in(vm, *root));
}

Result<Value> mixins::get_element_by_id(Vm& vm, const Call& call) {
  const Node* root = TRY(self(vm, call));
  TRY(require_arguments(vm, call, 1));
  std::string id = TRY(to_utf8(vm, call[0]));
  auto has_id = [&](const Node& node) { return !id.empty() && known_attribute(vm, node, "id") == id; };
  return or_null(find_descendant(vm, *root, has_id));
}

Result<Value> mixins::get_elements(Vm& vm, const Call& call) {
  Node* root = TRY(self(vm, call));
  TRY(require_arguments(vm, call, 1));
  std::string names = TRY(to_utf8(vm, call[0]));
  return live_search(
      vm, *root, member_name(call) == "getElementsByTagName" ? Selector::of_tag(names) : Selector::of_classes(names));
}

}  // namespace tickorder::browser
