#include "model/browser/dom/html.h"

#include "model/browser/interface.h"
#include "model/browser/loading.h"
#include "model/runtimes/names.h"

namespace tickorder::browser {

using namespace js;

namespace {

constexpr std::string_view kVoidElements = "area base br col embed hr img input link meta source track wbr";
constexpr uint64_t kStepsPerMarkupByte = 8;

bool has_only_unknown_numbers(std::string_view text) {
  return std::ranges::all_of(split_holes(text), [](const TextPiece& piece) {
    return !piece.hole || piece.hole->kind == Hole::Kind::Integer || piece.hole->kind == Hole::Kind::Number;
  });
}

/// Gumbo cannot carry a hole, so each goes through it as a character of the private use area.
class Placeholders {
 public:
  std::string hide(Vm& vm, std::string_view markup) {
    if (!has_holes(markup)) return std::string(markup);
    if (!has_only_unknown_numbers(markup) || markup.find(kMark) != std::string_view::npos) {
      vm.refuse("markup that holds unknown text");
    }
    std::string hidden;
    for (const TextPiece& piece : split_holes(markup)) {
      hidden += piece.known;
      if (!piece.hole) continue;
      hidden += fmt::format("{0}{1}{0}", kMark, m_holes.size());
      m_holes.push_back(encode(*piece.hole));
    }
    return hidden;
  }

  void restore(std::string& text) const {
    for (size_t at = 0; !m_holes.empty() && (at = text.find(kMark, at)) != std::string::npos;) {
      size_t digits = at + kMark.size();
      size_t end = text.find(kMark, digits);
      const std::string& hole = m_holes.at(std::stoul(text.substr(digits, end - digits)));
      text.replace(at, end + kMark.size() - at, hole);
      at += hole.size();
    }
  }

 private:
  static constexpr std::string_view kMark = "\U000F8FF0";
  std::vector<std::string> m_holes;
};

void append_escaped(Vm& vm, std::string& out, std::string_view text, bool is_attribute) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  if (!has_only_unknown_numbers(text)) vm.refuse("the markup of unknown text");
  vm.spend(text.size() / 4);
  while (!text.empty()) {
    size_t size = std::max<size_t>(leading_hole_size(text), text.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 1);
    std::string_view unit = text.substr(0, size);
    out += unit == "&"                    ? "&amp;"
           : unit == "<"                  ? "&lt;"
           : unit == ">"                  ? "&gt;"
           : unit == kNoBreakSpace        ? "&nbsp;"
           : unit == "\"" && is_attribute ? "&quot;"
                                          : unit;
    text.remove_prefix(size);
  }
}

/// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
Result<> append_markup(Vm& vm, std::string& out, const Node& node, bool with_self) {
  TRY(vm.check_stack());
  vm.spend(1);
  if (node.type == NodeType::Comment) out += "<!--" + node.text + "-->";
  if (node.type == NodeType::Text && (node.parent->is("script") || node.parent->is("style"))) {
    out += node.text;
  } else if (node.type == NodeType::Text) {
    append_escaped(vm, out, node.text, false);
  }
  if (!node.is_element()) return {};
  if (with_self) {
    if (node.has_unsure_order) vm.refuse("the markup of an element that gained attributes after its style was set");
    out += "<" + node.tag;
    for (const Attribute& attribute : node.attributes) {
      out += " " + attribute.name + "=\"";
      append_escaped(vm, out, attribute.value, true);
      out += '"';
    }
    out += '>';
  }
  if (is_among(node.tag, kVoidElements)) return {};
  for (const Node* child = node.first; child; child = child->next) TRY(append_markup(vm, out, *child, true));
  if (with_self) out += "</" + node.tag + ">";
  return {};
}

}  // namespace

void add_parsed(Vm& vm, std::span<const ParsedNode> nodes, std::vector<Node*>& open, const Source* source) {
  for (const ParsedNode& parsed : nodes) {
    Node* node = Node::create(vm, parsed.data);
    node->has_started = true;
    for (size_t index = 0; index < node->attributes.size(); ++index) {
      const std::string& name = node->attributes[index].name;
      if (!name.starts_with("on")) continue;
      set_inline_handler(vm, *node, name,
                         source ? source->position(parsed.attribute_offsets[index]) : vm.current_site().position());
    }
    open.resize(parsed.depth + 1);
    splice(vm, *open.back(), nullptr, std::array{node});
    open.push_back(node);
  }
}

std::vector<Node*> parse_fragment(Vm& vm, const Node& context, const std::string& markup) {
  vm.spend(markup.size() * kStepsPerMarkupByte);
  Placeholders placeholders;
  std::vector<ParsedNode> parsed = parse_markup(placeholders.hide(vm, markup), vm.current_site(), context.tag);
  for (ParsedNode& node : parsed) {
    placeholders.restore(node.data.text);
    for (Attribute& attribute : node.data.attributes) placeholders.restore(attribute.value);
  }
  Node* fragment = Node::create(vm, {.type = NodeType::Fragment});
  std::vector<Node*> open{fragment};
  add_parsed(vm, parsed, open, nullptr);
  return take_for_insertion(vm, *fragment);
}

Result<std::string> serialize(Vm& vm, const Node& node, bool with_self) {
  std::string markup;
  TRY(append_markup(vm, markup, node, with_self));
  return markup;
}

/// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
void set_inline_handler(Vm& vm, Node& element, const std::string& name, Position where) {
  BrowserRun& run = BrowserRun::of(vm);
  std::optional<RealObject> body = RealObject::at("HTMLBodyElement.prototype");
  bool is_windows = element.is("body") && body && body->own(name).runtimes.contains(Runtime::Browser);
  if (!is_windows && !runtimes_with("HTMLElement.prototype", name).contains(Runtime::Browser)) return;
  loop::EventTarget& target = is_windows ? run.window() : element;
  Key type = Key::named(name.substr(2));
  if (!element.attribute(name)) return target.set_handler(vm, type, Value::null());

  // The code sees the properties of its element and of the document as variables.
  std::string_view parameters = is_windows && name == "onerror" ? "event, source, lineno, colno, error" : "event";
  std::string head = fmt::format("{}this.{} = function ({}) {{",
                                 is_windows ? "" : "with (this.page) with (this.element) ", name, parameters);
  std::string code = head + std::string(known_attribute(vm, element, name)) + "\n}";
  Object* holder = vm.object(nullptr);
  holder->put(vm, "page"_key, &run.state<Loading>().document());
  holder->put(vm, "element"_key, &element);
  if (vm.evaluate(page_of(run.snippet()).compile_text(vm, code, {where.line, 1}), holder).threw()) {
    vm.refuse(fmt::format("an {} attribute that is not a function's body", name));
  }
  Value function = peek(vm, holder, Key::named(name));
  target.set_handler(vm, type, function);
}

}  // namespace tickorder::browser
