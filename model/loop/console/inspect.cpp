#include "model/loop/console/inspect.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/js/error.h"
#include "model/js/proxy.h"
#include "model/js/unknown.h"
#include "model/loop/console/inspector.h"
#include "model/loop/console/text.h"
#include "model/loop/costs.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Key;
using js::Object;
using js::Result;
using js::Value;
using js::operator""_key;

/// Node gives up near a thousand levels, at a point that depends on its stack.
constexpr size_t kDeepestNesting = 500;

bool is_plain_name(std::u16string_view name) {
  auto is_digit = [](char16_t c) { return c >= '0' && c <= '9'; };
  auto is_word = [&](char16_t c) {
    return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  return !name.empty() && !is_digit(name[0]) && std::all_of(name.begin(), name.end(), is_word);
}

/// A prototype has its class's inspect function, which is meant for the instances.
Result<bool> is_class_prototype(js::Vm& vm, Object* object) {
  std::optional<js::PropertyDescriptor> constructor = TRY(object->get_own_property(vm, "constructor"_key));
  if (!constructor || !constructor->value.is_object()) return false;
  return TRY(constructor->value.as_object()->get(vm, "prototype"_key)) == Value(object);
}

void sort_entries(std::vector<std::string>& entries, size_t first) {
  std::sort(entries.begin() + static_cast<ptrdiff_t>(first), entries.end(),
            [](const std::string& a, const std::string& b) { return js::to_utf16(a) < js::to_utf16(b); });
}

}  // namespace

Result<std::string> Inspector::print(Value value) {
  if (!value.is_object()) return print_primitive(value);
  TRY(m_vm.check_stack());
  if (value.as_object() == m_vm.global() && !m_vm.has(differences::kDevToolsConsole)) {
    if (m_options.show_hidden) m_vm.refuse("printing the hidden properties of the global object");
    if (!m_global) m_global = TRY(stand_in_for_global(m_vm));
    value = m_global;
  }
  if (js::as<js::Proxy>(value)) return print_proxy(value.as_object());
  return print_object(value.as_object(), value.as_object());
}

Result<std::string> Inspector::print_inner(Value value, bool is_property) {
  Layout::Indent indent(m_layout, is_property);
  return print(value);
}

/// Node looks at the target directly, so no trap runs.
Result<std::string> Inspector::print_proxy(Object* proxy) {
  if (m_options.show_proxy) m_vm.refuse("printing a proxy with its handler");
  if (m_vm.has(differences::kOldestPrinting)) m_vm.refuse("printing a proxy on this runtime");
  Object* target = proxy;
  size_t layers = 0;
  for (; target && js::as<js::Proxy>(target); ++layers) target = js::as<js::Proxy>(target)->target();
  bool is_marked = m_vm.has(differences::kMarksProxies);
  if (!is_marked && layers > 1) m_vm.refuse("printing a proxy of a proxy on this runtime");
  if (!target && m_vm.has(differences::kPlainLabels)) m_vm.refuse("printing a revoked proxy on this runtime");

  bool is_cycle = std::find(m_open.begin(), m_open.end(), target) != m_open.end();
  bool is_custom = target && js::is_callable(TRY(target->get(m_vm, "@@for:nodejs.util.inspect.custom"_key)));
  std::string text = target ? TRY(print_object(target, proxy)) : styled("<Revoked Proxy>", Style::Special);
  if (!is_marked || is_cycle || (is_custom && m_options.custom_inspect)) return text;
  for (layers -= target ? 0 : 1; layers > 0; --layers) {
    text = fmt::format("{}{}{}", styled("Proxy(", Style::Special), text, styled(")", Style::Special));
  }
  return text;
}

Result<std::string> Inspector::print_object(Object* object, Object* receiver) {
  Value form = TRY(custom_form(object, receiver));
  if (form.is_string() || (form.is_unknown() && !js::is_unknown_number(form))) {
    std::string text = js::symbolic_text(m_vm, form);
    return is_multiline(text) && m_vm.has(differences::kOldestPrinting) ? text : m_layout.indented(text);
  }
  bool is_stand_in = form.is_object() && dynamic_cast<Printable*>(object);
  if (!is_stand_in && form != Value(receiver)) return print(form);
  if (std::find(m_open.begin(), m_open.end(), object) != m_open.end()) return print_cycle(object);
  if (is_stand_in) m_stand_in = form.as_object();
  return print_structure(is_stand_in ? form.as_object() : object);
}

/// What the object asks to be printed as, or else `receiver`.
Result<Value> Inspector::custom_form(Object* object, Object* receiver) {
  auto* printable = dynamic_cast<Printable*>(object);
  if (printable && !m_options.custom_inspect)
    m_vm.refuse("printing one of the runtime's own objects without its inspect function, as console.dir does");
  if (printable) return printable->printed_form(m_vm);
  bool is_widget = is_hosts(object) && !object->is_callable() && !js::as<js::Error>(object);
  if (is_widget && m_vm.has(differences::kDevToolsConsole)) return devtools_widget(m_vm, object);
  if (!m_options.custom_inspect) return receiver;
  Value function = TRY(object->get(m_vm, "@@for:nodejs.util.inspect.custom"_key));
  if (!js::is_callable(function)) {
    if (TRY(object->has_property(m_vm, "inspect"_key)) && m_vm.has(differences::kOldestPrinting)) {
      m_vm.refuse("printing an object with an inspect method on this runtime");
    }
    return receiver;
  }
  if (TRY(is_class_prototype(m_vm, object))) return receiver;
  double levels_left = m_options.depth - m_level;
  Value depth = levels_left == InspectOptions::kUnlimited ? Value::null() : Value::number(levels_left);
  Value inspect = m_vm.function("inspect", 2, &inspect_function);
  return m_vm.call(function, receiver, {depth, options_object(m_vm, m_options), inspect});
}

std::string Inspector::print_cycle(Object* object) {
  if (m_vm.has(differences::kPlainLabels)) return styled("[Circular]", Style::Special);
  auto known = std::find(m_cyclic.begin(), m_cyclic.end(), object);
  if (known == m_cyclic.end()) known = m_cyclic.insert(known, object);
  return styled(fmt::format("[Circular *{}]", known - m_cyclic.begin() + 1), Style::Special);
}

Result<std::string> Inspector::print_structure(Object* object) {
  ClassName name = TRY(class_name_of(object));
  Outline outline = TRY(outline_of(object, name));
  Block& block = outline.block;
  if (outline.keys.empty() && !outline.add_contents) {
    if (block.base.empty()) return block.open + block.close;
    return outline.style ? styled(block.base, *outline.style) : block.base;
  }
  if (is_too_deep()) {
    std::string title = name.title(m_vm, js::as<js::Array>(object) ? "Array" : "Object");
    std::string text = name.constructor ? "[" + title + "]" : title;
    std::string oldest = "[" + name.constructor.value_or(name.tag.empty() ? "Object" : name.tag) + "]";
    return styled(text != oldest && m_vm.has(differences::kOldestPrinting) ? oldest : text, Style::Special);
  }
  if (m_open.size() >= kDeepestNesting) m_vm.refuse(fmt::format("printing more than {} levels", kDeepestNesting));
  m_open.push_back(object);
  m_last_opened_level = ++m_level;
  std::string text = TRY(print_parts(object, outline));
  --m_level;
  m_open.pop_back();
  return text;
}

Result<std::string> Inspector::print_parts(Object* object, Outline& outline) {
  Block& block = outline.block;
  if (outline.add_contents) TRY(outline.add_contents(block));
  size_t items = block.entries.size();
  for (Key key : outline.keys) block.entries.push_back(TRY(print_property(object, key, block.is_list)));
  if (m_options.sorted) sort_entries(block.entries, block.is_list ? items : 0);

  if (auto mark = std::find(m_cyclic.begin(), m_cyclic.end(), object); mark != m_cyclic.end()) {
    std::string reference = styled(fmt::format("<ref *{}>", mark - m_cyclic.begin() + 1), Style::Special);
    std::string& marked = m_options.compact < 0 ? block.open : block.base;
    marked = marked.empty() ? reference : reference + " " + marked;
  }
  if (block.is_list) {
    // Node looks at as many elements as there are entries, whatever the entries show.
    block.is_numeric = true;
    for (size_t index = 0; index < block.entries.size() && block.is_numeric; ++index) {
      std::optional<js::PropertyDescriptor> slot = TRY(object->get_own_property(m_vm, Key::index(index)));
      Value item = slot ? slot->value : Value();
      block.is_numeric = item.is_number() || item.is_bigint() ||
                         (item.is_unknown() && !js::is_unknown_json(item) && js::is_unknown_number(item));
    }
  }
  block.levels_below = m_last_opened_level - m_level;
  std::string text = m_layout.arrange(std::move(block));
  m_vm.spend(16 + text.size() / 4);
  return text;
}

Result<std::string> Inspector::print_slot(const js::PropertyDescriptor& slot, bool is_property) {
  if (!slot.is_accessor()) return print_inner(slot.value, is_property);
  bool gets = js::is_callable(slot.getter);
  bool sets = js::is_callable(slot.setter);
  if (!gets && !sets) return print_primitive(Value());
  return styled(gets && sets ? "[Getter/Setter]" : gets ? "[Getter]" : "[Setter]", Style::Special);
}

Result<std::string> Inspector::print_property(Object* object, Key key, bool is_of_list) {
  std::optional<js::PropertyDescriptor> own = TRY(object->get_own_property(m_vm, key));
  js::PropertyDescriptor slot = own ? *own : js::PropertyDescriptor::data(TRY(object->get(m_vm, key)));
  std::string value = TRY(print_slot(slot, !is_of_list));
  return m_layout.property(print_key(key, slot.enumerable == true), value, is_of_list);
}

std::string Inspector::print_key(Key key, bool is_enumerable) {
  if (key.is_symbol()) {
    std::string name = styled(escape(m_vm, js::to_utf16(key.utf8())), Style::Text);
    return !is_enumerable || m_vm.has(differences::kBracketsSymbolKeys) ? "[" + name + "]" : name;
  }
  std::u16string name = key.is_string() ? std::u16string(key.as_string()->view()) : js::to_utf16(key.utf8());
  if (key == "__proto__"_key && !m_vm.has(differences::kPlainLabels)) return "['__proto__']";
  if (is_plain_name(name)) return is_enumerable ? key.utf8() : "[" + key.utf8() + "]";
  if (is_enumerable) return styled(quote(m_vm, name), Style::Text);
  return "[" +
         (m_vm.has(differences::kBracketsSymbolKeys) ? escape(m_vm, name) : styled(quote(m_vm, name), Style::Text)) +
         "]";
}

Result<Value> devtools_widget(js::Vm& vm, Object* object) {
  Value name = TRY(js::get(vm, TRY(object->get(vm, "constructor"_key)), "name"_key));
  return js::from_symbolic_text(vm, TRY(text_with_holes(vm, name)) + line_hole("properties"));
}

Result<std::string> inspect(js::Vm& vm, Value value, const InspectOptions& options) {
  if (value.is_object()) {
    Run& run = Run::of(vm);
    if (run.pay_once(costs::kFirstInspect) && vm.has(differences::kDevToolsConsole)) {
      run.add_assumption("objects are shown as Node prints them, where DevTools would show a preview");
    }
  }
  return Inspector(vm, options).print(value);
}

}  // namespace tickorder::loop
