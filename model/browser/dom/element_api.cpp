// Element, HTMLElement, and the interface of each tag.

#include "model/browser/dom/html.h"
#include "model/browser/dom/interfaces.h"
#include "model/browser/dom/selectors.h"
#include "model/browser/dom/views.h"
#include "model/browser/handlers.h"
#include "model/browser/input.h"

namespace tickorder::browser {

using namespace js;

namespace {

Result<Node*> self(Vm& vm, const Call& call) {
  Node* node = as<Node>(call.self);
  if (!node || !node->is_element()) return vm.type_error("Illegal invocation");
  return node;
}

// Attributes

Result<std::string> name_argument(Vm& vm, const Call& call, size_t argument_count) {
  TRY(require_arguments(vm, call, argument_count));
  std::string name = in_lower_case(TRY(to_utf8(vm, call[0])));
  if (name.empty() || name.find_first_of(" \t\n\f\r/>=") != std::string::npos) {
    vm.refuse(fmt::format("the attribute name '{}'", name));
  }
  return name;
}

Result<Value> get_attribute(Vm& vm, const Call& call) {
  const Node* element = TRY(self(vm, call));
  const std::string* value = element->attribute(TRY(name_argument(vm, call, 1)));
  if (member_name(call) == "hasAttribute") return Value::boolean(value != nullptr);
  return value ? from_symbolic_text(vm, *value) : Value::null();
}

Result<Value> assign_attribute(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  std::string name = TRY(name_argument(vm, call, 2));
  set_attribute(vm, *element, name, TRY(loop::text_with_holes(vm, call[1])));
  return Value();
}

Result<Value> remove_attribute(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  set_attribute(vm, *element, TRY(name_argument(vm, call, 1)), std::nullopt);
  return Value();
}

std::optional<std::string> as_flag(bool is_set) { return is_set ? std::optional<std::string>("") : std::nullopt; }

Result<Value> toggle_attribute(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  std::string name = TRY(name_argument(vm, call, 1));
  bool has_it = element->attribute(name) != nullptr;
  bool wants_it = call[1].is_undefined() ? !has_it : to_boolean(vm, call[1]);
  if (wants_it != has_it) set_attribute(vm, *element, name, as_flag(wants_it));
  return Value::boolean(wants_it);
}

/// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect
std::string reflected_name(const Call& call) {
  return member_name(call) == "className" ? "class" : std::string(member_name(call));
}

Result<Value> get_reflected(Vm& vm, const Call& call) {
  const std::string* value = TRY(self(vm, call))->attribute(reflected_name(call));
  return from_symbolic_text(vm, value ? *value : "");
}

Result<Value> set_reflected(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  set_attribute(vm, *element, reflected_name(call), TRY(loop::text_with_holes(vm, call[0])));
  return Value();
}

Result<Value> get_reflected_flag(Vm& vm, const Call& call) {
  return Value::boolean(TRY(self(vm, call))->attribute(reflected_name(call)) != nullptr);
}

Result<Value> set_reflected_flag(Vm& vm, const Call& call) {
  set_attribute(vm, *TRY(self(vm, call)), reflected_name(call), as_flag(to_boolean(vm, call[0])));
  return Value();
}

constexpr Member reflected(std::string_view name) { return attribute(name, get_reflected, set_reflected); }
constexpr Member reflected_flag(std::string_view name) {
  return attribute(name, get_reflected_flag, set_reflected_flag);
}

template <Object* (*kView)(Vm&, Node&)>
Result<Value> get_view(Vm& vm, const Call& call) {
  return kView(vm, *TRY(self(vm, call)));
}

Result<Value> set_style(Vm& vm, const Call& call) {
  TRY(style_of(vm, *TRY(self(vm, call)))->set(vm, "cssText"_key, call[0]));
  return Value();
}

Result<Value> set_class_list(Vm& vm, const Call&) { vm.refuse("assigning to classList"); }

// Contents

Result<Value> get_tag_name(Vm& vm, const Call& call) {
  const std::string& tag = TRY(self(vm, call))->tag;
  return vm.string(member_name(call) == "tagName" ? in_upper_case(tag) : tag);
}

Result<Value> get_markup(Vm& vm, const Call& call) {
  return from_symbolic_text(vm, TRY(serialize(vm, *TRY(self(vm, call)), member_name(call) == "outerHTML")));
}

Result<Value> set_markup(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  if (member_name(call) == "outerHTML") vm.refuse("assigning to outerHTML");
  std::vector<Node*> added = parse_fragment(vm, *element, TRY(text_argument(vm, call[0])));
  splice(vm, *element, nullptr, added, element->children());
  return Value();
}

Result<Value> insert_adjacent_markup(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  TRY(require_arguments(vm, call, 2));
  std::string where = in_lower_case(TRY(to_utf8(vm, call[0])));
  std::string markup = TRY(loop::text_with_holes(vm, call[1]));
  Node* parent = is_among(where, "afterbegin beforeend")   ? element
                 : is_among(where, "beforebegin afterend") ? element->parent
                                                           : nullptr;
  if (!parent || !parent->is_element() || parent->is("html"))
    vm.refuse(fmt::format("inserting markup '{}' here", where));
  Node* before = where == "afterbegin" ? element->first : where == "beforebegin" ? element : nullptr;
  splice(vm, *parent, where == "afterend" ? element->next : before, parse_fragment(vm, *parent, markup));
  return Value();
}

/// Exact only where laying the text out changes nothing.
Result<Value> get_inner_text(Vm& vm, const Call& call) {
  const Node* element = TRY(self(vm, call));
  std::string text = text_content(vm, *element);
  bool is_collapsed = text.find_first_of("\t\n\f\r") == std::string::npos && text.find("  ") == std::string::npos &&
                      !text.starts_with(' ') && !text.ends_with(' ');
  if (!is_collapsed || std::ranges::any_of(element->children(), &Node::is_element)) {
    vm.refuse("an innerText that depends on layout", "Use textContent.");
  }
  return from_symbolic_text(vm, text);
}

Result<Value> set_inner_text(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  std::string text = TRY(text_argument(vm, call[0]));
  if (text.find_first_of("\n\r") != std::string::npos) vm.refuse("an innerText of several lines", "Use textContent.");
  replace_with_text(vm, *element, std::move(text));
  return Value();
}

Result<Value> match_selector(Vm& vm, const Call& call) {
  Node* element = TRY(self(vm, call));
  Selector selector = TRY(Selector::argument(vm, call));
  if (member_name(call) == "matches") return Value::boolean(selector.matches(vm, *element));
  while (element && !selector.matches(vm, *element)) element = element->parent;
  return or_null(element);
}

Result<Value> click(Vm& vm, const Call& call) {
  click_from_script(vm, *TRY(self(vm, call)));
  return Value();
}

Result<Node*> text_input(Vm& vm, const Call& call) {
  Node* input = TRY(self(vm, call));
  std::string_view type = known_attribute(vm, *input, "type");
  if (!type.empty() && type != "text") vm.refuse(fmt::format("the value of a {} input", type));
  return input;
}

Result<Value> get_value(Vm& vm, const Call& call) {
  Value typed = TRY(text_input(vm, call))->typed_value;
  return typed.is_undefined() ? get_reflected(vm, call) : typed;
}

Result<Value> set_value(Vm& vm, const Call& call) {
  Node* input = TRY(text_input(vm, call));
  std::string text = TRY(text_argument(vm, call[0]));
  std::erase_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
  input->typed_value = from_symbolic_text(vm, text);
  return Value();
}

constexpr auto kElementMembers = joined(
    std::array{
        reflected("id"),
        reflected("className"),
        attribute("tagName", get_tag_name),
        attribute("localName", get_tag_name),
        attribute("classList", get_view<class_list_of>, set_class_list),
        attribute("innerHTML", get_markup, set_markup),
        attribute("outerHTML", get_markup, set_markup),
        exported("getAttribute", 1, get_attribute),
        exported("hasAttribute", 1, get_attribute),
        exported("setAttribute", 2, assign_attribute),
        exported("removeAttribute", 1, remove_attribute),
        exported("toggleAttribute", 1, toggle_attribute),
        exported("insertAdjacentHTML", 2, insert_adjacent_markup),
        exported("matches", 1, match_selector),
        exported("closest", 1, match_selector),
        computed("@@unscopables", unscopables<"after append before prepend remove replaceChildren replaceWith slot">),
    },
    mixins::kParentNode, mixins::kChildNode, mixins::kSearches);

constexpr auto kHtmlElementMembers = joined(
    std::array{
        exported("click", 0, click),
        reflected("title"),
        reflected("lang"),
        reflected_flag("hidden"),
        attribute("innerText", get_inner_text, set_inner_text),
        attribute("dataset", get_view<dataset_of>),
        attribute("style", get_view<style_of>, set_style),
    },
    kGlobalEventHandlers);

Result<Value> get_address(Vm& vm, const Call&) { vm.refuse("a link's full address", "Use getAttribute('href')."); }

constexpr Member kAnchorMembers[] = {attribute("href", get_address, set_reflected)};
constexpr Member kButtonMembers[] = {reflected_flag("disabled"), reflected("name"), reflected("value")};
constexpr Member kScriptMembers[] = {attribute("textContent", get_text_content, set_text_content),
                                     attribute("text", get_text_content, set_text_content),
                                     attribute("innerText", get_inner_text, set_inner_text)};
constexpr Member kInputMembers[] = {reflected_flag("disabled"), reflected("name"), reflected("placeholder"),
                                    attribute("value", get_value, set_value)};

// The interface of each tag

constexpr Inherited kFromHtml = extends(kHtmlElement);
constinit const Interface kAnchor = interface<kAnchor>("HTMLAnchorElement.prototype", kFromHtml, kAnchorMembers);
constinit const Interface kBody = interface<kBody>("HTMLBodyElement.prototype", kFromHtml);
constinit const Interface kButton = interface<kButton>("HTMLButtonElement.prototype", kFromHtml, kButtonMembers);
constinit const Interface kDiv = interface<kDiv>("HTMLDivElement.prototype", kFromHtml);
constinit const Interface kHead = interface<kHead>("HTMLHeadElement.prototype", kFromHtml);
constinit const Interface kHeading = interface<kHeading>("HTMLHeadingElement.prototype", kFromHtml);
constinit const Interface kHtml = interface<kHtml>("HTMLHtmlElement.prototype", kFromHtml);
constinit const Interface kImage = interface<kImage>("HTMLImageElement.prototype", kFromHtml);
constinit const Interface kInput = interface<kInput>("HTMLInputElement.prototype", kFromHtml, kInputMembers);
constinit const Interface kItem = interface<kItem>("HTMLLIElement.prototype", kFromHtml);
constinit const Interface kLabel = interface<kLabel>("HTMLLabelElement.prototype", kFromHtml);
constinit const Interface kParagraph = interface<kParagraph>("HTMLParagraphElement.prototype", kFromHtml);
constinit const Interface kScript = interface<kScript>("HTMLScriptElement.prototype", kFromHtml, kScriptMembers);
constinit const Interface kSpan = interface<kSpan>("HTMLSpanElement.prototype", kFromHtml);
constinit const Interface kList = interface<kList>("HTMLUListElement.prototype", kFromHtml);

constexpr std::pair<std::string_view, const Interface*> kTags[] = {
    {"div", &kDiv},
    {"html", &kHtml},
    {"head", &kHead},
    {"body", &kBody},
    {"script", &kScript},
    {"button", &kButton},
    {"span", &kSpan},
    {"p", &kParagraph},
    {"ul", &kList},
    {"li", &kItem},
    {"a", &kAnchor},
    {"img", &kImage},
    {"input", &kInput},
    {"label", &kLabel},
    {"h1 h2 h3 h4 h5 h6", &kHeading},
    {"section article nav aside header footer main b i u s em strong small code kbd mark sub sup figure dt dd",
     &kHtmlElement},
};

/// The prototype of any other node. What it adds to its parent is not known, so only the parent's names can be used.
class UnmodelledInterface final : public LiveObject {
 public:
  using LiveObject::LiveObject;

 private:
  std::optional<PropertyDescriptor> live_property(Vm& vm, Key key) override {
    bool names_interface = key == "constructor"_key || key == "@@toStringTag"_key;
    bool is_known = key.is_symbol() || key == "then"_key || prototype()->has_property(vm, key).value();
    if (names_interface || !is_known) vm.refuse(fmt::format("{} of this kind of node", key.utf8()));
    return std::nullopt;
  }
};

Object* make_unmodelled(Vm& vm, Object* inherits) { return vm.make<UnmodelledInterface>(inherits); }
constinit const Builtin kOtherElement{.path = "element", .inherits = &kHtmlElement.prototype, .make = make_unmodelled};
constinit const Builtin kOtherNode{.path = "node", .inherits = &kNode.prototype, .make = make_unmodelled};

constexpr Member global(const Interface& interface, std::string_view name) {
  return object(name, interface.constructor);
}

constexpr Member kGlobals[] = {
    global(kMutationObserver, "MutationObserver"),
    global(kMutationObserver, "WebKitMutationObserver"),
    global(kMutationRecord, "MutationRecord"),
    global(kNode, "Node"),
    global(kNodeList, "NodeList"),
    global(kCharacterData, "CharacterData"),
    global(kText, "Text"),
    global(kComment, "Comment"),
    global(kDocument, "Document"),
    global(kDocumentFragment, "DocumentFragment"),
    global(kElement, "Element"),
    global(kHtmlCollection, "HTMLCollection"),
    global(kHtmlDocument, "HTMLDocument"),
    global(kHtmlElement, "HTMLElement"),
    global(kButton, "HTMLButtonElement"),
    global(kDiv, "HTMLDivElement"),
    global(kInput, "HTMLInputElement"),
};

}  // namespace

constinit const Interface kElement = interface<kElement>("Element.prototype", extends(kNode), kElementMembers);
constinit const Interface kHtmlElement =
    interface<kHtmlElement>("HTMLElement.prototype", extends(kElement), kHtmlElementMembers);

std::span<const Member> dom_globals() { return kGlobals; }

Object* prototype_for_node(Vm& vm, const NodeData& data) {
  switch (data.type) {
    case NodeType::Text: return vm.builtin(kText.prototype);
    case NodeType::Comment: return vm.builtin(kComment.prototype);
    case NodeType::Document: return vm.builtin(kHtmlDocument.prototype);
    case NodeType::Doctype: return vm.builtin(kOtherNode);
    case NodeType::Fragment: return vm.builtin(kDocumentFragment.prototype);
    case NodeType::Element: break;
  }
  for (const auto& [tags, interface] : kTags) {
    if (is_among(data.tag, tags)) return vm.builtin(interface->prototype);
  }
  return vm.builtin(kOtherElement);
}

}  // namespace tickorder::browser
