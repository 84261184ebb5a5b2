#include "model/browser/dom/views.h"

#include "model/browser/dom/interfaces.h"
#include "model/browser/dom/lists.h"
#include "model/browser/dom/mutations.h"
#include "model/runtimes/names.h"

namespace tickorder::browser {

using namespace js;

namespace {

template <class Base>
class ElementView : public Base {
 public:
  ElementView(Object* prototype, Node& element) : Base(prototype), element(element) {}
  void trace(Tracer& tracer) const override {
    Base::trace(tracer);
    tracer.visit(static_cast<const Cell*>(&element));
  }

  Node& element;
};

/// "fooBar" as "foo-bar".
std::string with_dashes(std::string_view name) {
  std::string dashed;
  for (char letter : name)
    dashed += letter >= 'A' && letter <= 'Z' ? "-" + in_lower_case({letter}) : std::string{letter};
  return dashed;
}

// classList

class ClassList final : public ElementView<IndexedObject> {
 public:
  using ElementView::ElementView;
  using Tokens = std::vector<std::string>;

  Tokens tokens(Vm& vm) const {
    Tokens tokens;
    for (std::string_view word : words_of(known_attribute(vm, element, "class"))) {
      vm.spend(1 + tokens.size());
      if (std::ranges::count(tokens, word) == 0) tokens.emplace_back(word);
    }
    return tokens;
  }
  Values items(Vm& vm) const override {
    Values items;
    for (const std::string& token : tokens(vm)) items.emplace_back(vm.string(token));
    return items;
  }

  /// https://dom.spec.whatwg.org/#concept-dtl-update
  void update(Vm& vm, const Tokens& given, bool adds) {
    Tokens all = tokens(vm);
    for (const std::string& token : given) {
      if (!adds) std::erase(all, token);
      if (adds && std::ranges::count(all, token) == 0) all.push_back(token);
    }
    if (all.empty() && !element.attribute("class")) return;
    std::string text;
    for (const std::string& token : all) text += (text.empty() ? "" : " ") + token;
    set_attribute(vm, element, "class", text);
  }
};

Result<ClassList::Tokens> token_arguments(Vm& vm, Arguments arguments) {
  ClassList::Tokens tokens;
  for (Value argument : arguments) {
    const std::string& token = tokens.emplace_back(TRY(to_utf8(vm, argument)));
    if (token.empty() || token.find_first_of(kHtmlSpaces) != std::string::npos) {
      vm.refuse("a class name that is empty or holds a space");
    }
  }
  return tokens;
}

template <bool kAdds>
Result<Value> change_classes(Vm& vm, const Call& call) {
  TRY(receiver<ClassList>(vm, call))->update(vm, TRY(token_arguments(vm, call.arguments)), kAdds);
  return Value();
}

Result<Value> has_class(Vm& vm, const Call& call) {
  ClassList* list = TRY(receiver<ClassList>(vm, call));
  TRY(require_arguments(vm, call, 1));
  std::string token = TRY(to_utf8(vm, call[0]));
  return Value::boolean(std::ranges::count(list->tokens(vm), token) > 0);
}

Result<Value> toggle_class(Vm& vm, const Call& call) {
  bool has_it = TRY(has_class(vm, call)).as_boolean();
  ClassList::Tokens token = TRY(token_arguments(vm, call.arguments.first(1)));
  bool wants_it = call[1].is_undefined() ? !has_it : to_boolean(vm, call[1]);
  if (wants_it != has_it) as<ClassList>(call.self)->update(vm, token, wants_it);
  return Value::boolean(wants_it);
}

Result<Value> get_classes(Vm& vm, const Call& call) {
  return vm.string(known_attribute(vm, TRY(receiver<ClassList>(vm, call))->element, "class"));
}

constexpr auto kClassListMembers = joined(
    std::array{
        exported("add", 0, change_classes<true>, kNoTraits),
        exported("remove", 0, change_classes<false>, kNoTraits),
        exported("contains", 1, has_class, kNoTraits),
        exported("toggle", 1, toggle_class, kNoTraits),
        exported("toString", 0, get_classes),
        attribute("value", get_classes),
    },
    kListMembers, kIterableMembers);
constinit const Interface kTokenList = interface<kTokenList>("DOMTokenList.prototype", {}, kClassListMembers);

// dataset

class Dataset final : public ElementView<LiveObject> {
 public:
  using ElementView::ElementView;

  Result<bool> delete_property(Vm& vm, Key key) override {
    if (!key.is_symbol()) set_attribute(vm, element, attribute_for(key), std::nullopt);
    return true;
  }

 private:
  static constexpr std::string_view kPrefix = "data-";
  static std::string attribute_for(Key key) { return std::string(kPrefix) + with_dashes(key.utf8()); }
  static bool can_name(Key key) {
    auto is_plain = [](unsigned char letter) { return std::isalnum(letter) || letter == '_'; };
    return !key.is_symbol() && std::ranges::all_of(key.utf8(), is_plain);
  }

  std::optional<PropertyDescriptor> live_property(Vm& vm, Key key) override {
    const std::string* value = can_name(key) ? element.attribute(attribute_for(key)) : nullptr;
    return value ? std::optional(PropertyDescriptor::data(from_symbolic_text(vm, *value))) : std::nullopt;
  }
  std::vector<Key> live_keys(Vm&) override {
    std::vector<Key> keys;
    for (const Attribute& attribute : element.attributes) {
      if (!attribute.name.starts_with(kPrefix)) continue;
      std::string name = attribute.name.substr(kPrefix.size());
      for (size_t at = 0; (at = name.find('-', at)) != std::string::npos; ++at) {
        if (name[at + 1] >= 'a' && name[at + 1] <= 'z') name.replace(at, 2, in_upper_case({name[at + 1]}));
      }
      keys.push_back(Key::from(to_utf16(name)));
    }
    return keys;
  }
  Result<bool> assign(Vm& vm, Key key, Value value) override {
    if (!can_name(key)) vm.refuse(fmt::format("the dataset key '{}'", key.utf8()));
    set_attribute(vm, element, attribute_for(key), TRY(loop::text_with_holes(vm, value)));
    return true;
  }
};
constinit const Interface kStringMap = interface<kStringMap>("DOMStringMap.prototype");

// style

/// Whether CSS is sure to accept `value` for `property`, and to spell it the same way.
bool is_plain_declaration(std::string_view property, std::string_view value) {
  if (is_among(property, "color background-color")) {
    return is_among(value, "black white gray grey red green blue yellow orange purple pink brown cyan transparent");
  }
  if (property == "display") return is_among(value, "none block inline inline-block flex grid");
  constexpr size_t kMostDigits = 6;
  std::string_view digits = value.substr(0, value.find_first_not_of("0123456789"));
  return is_among(property, "width height left top right bottom font-size") && !digits.empty() &&
         digits.size() <= kMostDigits && (digits == "0" || !digits.starts_with('0')) &&
         is_among(value.substr(digits.size()), "px %");
}

/// Writing a style matters only to what reads it back or observes it, which is exact for a few plain declarations.
class Style final : public ElementView<LiveObject> {
 public:
  using ElementView::ElementView;

  void set(Vm& vm, const std::string& property, const std::string& value) {
    std::optional<std::vector<Attribute>> all = declarations();
    bool is_plain =
        is_plain_declaration(property, value) || (value.empty() && !is_among(property, "background font inset all"));
    if (!all || !is_plain) return blur(vm);
    auto found = std::ranges::find(*all, property, &Attribute::name);
    if (found == all->end() ? value.empty() : found->value == value) return;
    (found == all->end() ? all->emplace_back(Attribute{property}) : *found).value = value;
    std::string text;
    for (const auto& [name, kept] : *all) {
      if (!kept.empty()) text += fmt::format("{}{}: {};", text.empty() ? "" : " ", name, kept);
    }
    set_attribute(vm, element, "style", text);
  }

  /// The style has changed in a way that only a CSS parser could tell.
  void blur(Vm& vm) {
    if (is_observed(vm, {Mutation::Kind::Attributes, &element, "style"})) {
      vm.refuse("observing a style that is more than a colour's name, a display or a length in px");
    }
    set_attribute(vm, element, "style", loop::line_hole("style"));
  }

 private:
  /// Nothing unless all are plain.
  std::optional<std::vector<Attribute>> declarations() const {
    std::vector<Attribute> all;
    std::vector<std::string_view> words;
    if (const std::string* text = element.attribute("style")) words = words_of(*text);
    for (size_t at = 0; at < words.size(); at += 2) {
      if (at + 1 == words.size() || !words[at].ends_with(':') || !words[at + 1].ends_with(';')) return std::nullopt;
      words[at].remove_suffix(1);
      words[at + 1].remove_suffix(1);
      if (!is_plain_declaration(words[at], words[at + 1])) return std::nullopt;
      all.push_back({std::string(words[at]), std::string(words[at + 1])});
    }
    return all;
  }

  static bool is_property(Key key) {
    return key.is_string() && runtimes_with("CSSStyleDeclaration.prototype", key.utf8()) == RuntimeSet() &&
           !is_among(key.utf8(), "then toString valueOf hasOwnProperty toJSON");
  }

  std::optional<PropertyDescriptor> live_property(Vm& vm, Key key) override {
    if (key.is_index()) live_keys(vm);
    if (!is_property(key)) return std::nullopt;
    auto read = [this, key](Vm& vm, const Call&) -> Result<Value> {
      std::string property = with_dashes(key.utf8());
      std::optional<std::vector<Attribute>> all = declarations();
      bool is_known =
          is_plain_declaration(property, "red") || is_plain_declaration(property, "0px") || property == "display";
      if (!all || !is_known) vm.refuse(fmt::format("reading style.{}", key.utf8()));
      auto found = std::ranges::find(*all, property, &Attribute::name);
      return vm.string(found == all->end() ? "" : found->value);
    };
    auto write = [this, key](Vm& vm, const Call& call) -> Result<Value> {
      set(vm, with_dashes(key.utf8()), TRY(text_argument(vm, call[0])));
      return Value();
    };
    return PropertyDescriptor{.getter = vm.function("", 0, read),
                              .setter = vm.function("", 1, write),
                              .enumerable = true,
                              .configurable = true};
  }
  std::vector<Key> live_keys(Vm& vm) override { vm.refuse("listing the properties of a style"); }
};

Result<Value> set_property(Vm& vm, const Call& call) {
  Style* style = TRY(receiver<Style>(vm, call));
  TRY(require_arguments(vm, call, 2));
  std::string property = TRY(to_utf8(vm, call[0]));
  call[2].is_undefined() ? style->set(vm, property, TRY(text_argument(vm, call[1]))) : style->blur(vm);
  return Value();
}

Result<Value> get_css_text(Vm& vm, const Call&) { vm.refuse("reading style.cssText"); }

Result<Value> set_css_text(Vm& vm, const Call& call) {
  TRY(receiver<Style>(vm, call))->blur(vm);
  return Value();
}

constexpr Member kStyleMembers[] = {exported("setProperty", 2, set_property),
                                    attribute("cssText", get_css_text, set_css_text)};
constinit const Interface kStyle = interface<kStyle>("CSSStyleDeclaration.prototype", {}, kStyleMembers);

template <class View>
Object* make_view(Vm& vm, Node& element, Node::View view, const Interface& interface) {
  return view_of(element, view, [&] { return vm.make<View>(vm.builtin(interface.prototype), element); });
}

}  // namespace

Object* class_list_of(Vm& vm, Node& element) {
  return make_view<ClassList>(vm, element, Node::View::ClassList, kTokenList);
}
Object* dataset_of(Vm& vm, Node& element) { return make_view<Dataset>(vm, element, Node::View::Dataset, kStringMap); }
Object* style_of(Vm& vm, Node& element) { return make_view<Style>(vm, element, Node::View::Style, kStyle); }

}  // namespace tickorder::browser
