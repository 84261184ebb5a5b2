#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtin_table.h"
#include "model/js/builtins/date.h"
#include "model/js/builtins/regexp.h"
#include "model/js/error.h"
#include "model/js/intrinsics.h"
#include "model/js/promise.h"
#include "model/js/unknown.h"
#include "model/loop/console/inspector.h"
#include "model/loop/console/text.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Key;
using js::Object;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

bool inherits_from(const Object* object, const Object* prototype) {
  for (const Object* above = object->prototype(); above; above = above->prototype()) {
    if (above == prototype) return true;
  }
  return false;
}

/// The host's classes whose instances have the same properties in the model as in the runtime.
constexpr std::string_view kPlainPrototypes[] = {"events:EventEmitter.prototype", "fs:Dirent.prototype",
                                                 "fs:Stats.prototype"};

/// The path of the nearest table of a host, among the object and its prototypes. Its real counterpart has properties
/// that the model keeps elsewhere, or not at all.
std::optional<std::string_view> host_path_of(const Object* printed) {
  for (const Object* object = printed; object; object = object->prototype()) {
    if (!object->table()) continue;
    std::string_view path = object->table()->path();
    if (object != printed && std::ranges::count(kPlainPrototypes, path) > 0) return std::nullopt;
    if (!is_language_path(path)) return path.substr(0, path.rfind(".prototype"));
  }
  return std::nullopt;
}

Result<std::string> name_of_function(Vm& vm, Object* function) {
  Value name = TRY(function->get(vm, "name"_key));
  if (!name.is_string()) vm.refuse("printing a function whose name is not a string");
  return name.as_string()->utf8();
}

/// The name of the nearest constructor of which it is an instance.
Result<std::optional<std::string>> constructor_of(Vm& vm, Object* object) {
  if (object->prototype() == vm.builtin(js::kObjectPrototype) && !object->find_own(vm, "constructor"_key))
    return "Object";
  for (Object* holder = object; holder; holder = TRY(holder->get_prototype_of(vm))) {
    std::optional<js::PropertyDescriptor> slot = TRY(holder->get_own_property(vm, "constructor"_key));
    if (!slot || !js::is_callable(slot->value)) continue;
    std::string name = TRY(name_of_function(vm, slot->value.as_object()));
    if (name.empty()) continue;
    Result<bool> is_instance = js::instance_of(vm, object, slot->value);
    if (is_instance.threw()) vm.take_exception();
    if ((!is_instance.threw() && is_instance.value()) || vm.has(differences::kPlainLabels)) return name;
  }
  return std::nullopt;
}

/// Whether the tag is a word of the constructor's name, as Map is of OrderedMap.
bool is_word_of(const std::string& tag, const std::string& name) {
  size_t start = name.find(tag);
  if (start == std::string::npos) return false;
  size_t end = start + tag.size();
  return end == name.size() || (name[end] >= 'A' && name[end] <= 'Z');
}

std::string tag_suffix(const ClassName& name) {
  return name.tag.empty() || name.tag == name.constructor ? "" : " [" + name.tag + "]";
}

Result<std::string> class_base(Vm& vm, Object* function, const ClassName& name, const std::string& own_name) {
  bool is_named = !own_name.empty() && TRY(js::has_own_property(vm, function, "name"_key));
  std::string base = "[class " + (is_named ? own_name : "(anonymous)");
  if (name.constructor != "Function") base += " [" + *name.constructor + "]";
  Value parent = TRY(function->prototype()->get(vm, "name"_key));
  base += tag_suffix(name);
  if (js::to_boolean(vm, parent)) base += " extends " + TRY(js::to_utf8(vm, parent));
  return base + "]";
}

/// Beside hidden own properties, `showHidden` lists internal slots, what prototypes hold, and a sloppy function's
/// `caller`.
bool hides_only_what_is_modelled(Vm& vm, Object* object, const ClassName& name) {
  if (!name.tag.empty() || object->table()) return false;
  if (object->is_callable()) return !object->is_constructor();
  return object->prototype() == vm.builtin(js::as<js::Array>(object) ? js::kArrayPrototype : js::kObjectPrototype);
}

std::string_view type_of_wrapped(Value primitive) {
  if (primitive.is_string()) return "String";
  if (primitive.is_boolean()) return "Boolean";
  if (primitive.is_symbol()) return "Symbol";
  return primitive.is_bigint() ? "BigInt" : "Number";
}

}  // namespace

bool is_under_language_global(std::string_view path) {
  std::string_view root = path.substr(0, path.find('.'));
  return root != kGlobalPath && std::ranges::count(js::kGlobal.members, root, &js::Member::name) > 0;
}

bool is_hosts(const Object* object) { return host_path_of(object).has_value(); }

bool is_language_path(std::string_view path) {
  if (is_under_language_global(path)) return true;
  std::string_view root = path.substr(0, path.find('.'));
  // The prototypes that no global leads to.
  auto mentions = [&](std::string_view word) { return root.find(word) != std::string_view::npos; };
  return !mentions(":") && (mentions("Iterator") || mentions("Generator") || mentions("Function") || mentions("Array"));
}

std::string ClassName::title(Vm& vm, std::string_view kind, std::string_view size) const {
  if (!constructor) {
    bool shows_tag = !tag.empty() && (tag != kind || vm.has(differences::kPlainLabels));
    return fmt::format("[{}{}: null prototype]{}", kind, size, shows_tag ? " [" + tag + "]" : "");
  }
  std::string plain = *constructor + std::string(size);
  if (tag.empty() || tag == *constructor) return plain;
  if (is_word_of(tag, *constructor) && vm.has(differences::kHidesTagInName)) return plain;
  if (tag.ends_with("." + *constructor)) vm.refuse("printing an object whose tag has a dot in it");
  return plain + " [" + tag + "]";
}

Result<ClassName> Inspector::class_name_of(Object* object) {
  ClassName name{TRY(constructor_of(m_vm, object))};
  if (!name.constructor && object->prototype()) {
    if (m_vm.has(differences::kOldestPrinting) || object->prototype()->prototype()) {
      m_vm.refuse("printing an object that has prototypes and no constructor");
    }
    InspectOptions brief = m_options;
    brief.depth = -1;
    brief.custom_inspect = false;
    name.constructor = "Object <" +
                       (is_too_deep() ? "Complex prototype" : TRY(Inspector(m_vm, brief).print(object->prototype()))) +
                       ">";
  }
  Value tag = TRY(object->get(m_vm, "@@toStringTag"_key));
  if (!tag.is_string()) return name;
  std::optional<js::PropertyDescriptor> own = TRY(object->get_own_property(m_vm, "@@toStringTag"_key));
  bool is_listed = own && (m_options.show_hidden || own->enumerable == true);
  if (!is_listed || m_vm.has(differences::kOldestPrinting)) name.tag = tag.as_string()->utf8();
  return name;
}

Result<std::vector<Key>> Inspector::keys_of(Object* object, bool with_indices) {
  std::vector<Key> keys;
  for (Key key : TRY(m_options.show_hidden ? object->own_keys(m_vm) : object->own_keys_to_enumerate(m_vm))) {
    if (key.is_index() && !with_indices) continue;
    std::optional<js::PropertyDescriptor> slot = TRY(object->get_own_property(m_vm, key));
    if (slot && (m_options.show_hidden || slot->enumerable == true)) keys.push_back(key);
  }
  return keys;
}

Result<Outline> Inspector::outline_of(Object* object, const ClassName& name) {
  bool is_error = js::as<js::Error>(object) || inherits_from(object, m_vm.builtin(js::kErrorPrototype));
  std::optional<std::string_view> host = m_stand_in == object ? std::nullopt : host_path_of(object);
  if (host && !is_error && (!object->is_callable() || object->is_constructor())) {
    m_vm.refuse(fmt::format("printing {}", object->table() ? std::string(*host) : "a " + name.title(m_vm, "Object")));
  }
  if (m_options.show_hidden && !hides_only_what_is_modelled(m_vm, object, name)) {
    m_vm.refuse("printing the hidden properties of a " + name.title(m_vm, "Object"));
  }

  Outline outline;
  if (TRY(outline_container(object, name, outline))) return outline;
  outline.keys = TRY(keys_of(object, true));
  bool looks_plain =
      object->is_callable() && name.constructor == "Object" && m_vm.has(differences::kPrintsPlainBeforeCallable);
  if (object->is_callable() && !looks_plain) {
    TRY(outline_function(object, name, outline));
  } else if (name.constructor == "Object") {
    if (!name.tag.empty()) outline.block.open = name.title(m_vm, "Object") + " {";
    if (object->kind() == js::ObjectKind::Arguments) outline.block.open = "[Arguments] {";
  } else if (is_error) {
    TRY(outline_error(object, name, outline));
  } else if (js::as<js::RegExpObject>(object) || js::as<js::Date>(object) || js::as<js::PrimitiveObject>(object)) {
    TRY(outline_wrapper(object, name, outline));
  } else {
    if (!name.constructor && name.tag == "Module") m_vm.refuse("printing a module's namespace");
    outline.block.open = name.title(m_vm, "Object") + " {";
    outline_internals(object, outline);
  }
  return outline;
}

Result<> Inspector::outline_function(Object* function, const ClassName& name, Outline& outline) {
  if (!name.constructor) m_vm.refuse("printing a function that has no prototype");
  js::FunctionFacts facts = js::as<js::BoundFunction>(function) ? js::FunctionFacts() : js::facts_of(function);
  std::string own_name = TRY(name_of_function(m_vm, function));
  std::string suffix = own_name.empty() ? "" : ": " + own_name;
  std::string type = fmt::format("{}{}Function", facts.is_async ? "Async" : "", facts.is_generator ? "Generator" : "");
  outline.style = Style::Special;
  std::string& base = outline.block.base;
  if (facts.is_class) {
    base = TRY(class_base(m_vm, function, name, own_name));
  } else {
    base = fmt::format("[{}{}]{}{}", type,
                       own_name.empty() && !m_vm.has(differences::kPlainLabels) ? " (anonymous)" : suffix,
                       *name.constructor == type ? "" : " " + *name.constructor, tag_suffix(name));
  }
  std::string oldest = "[" + *name.constructor + suffix + "]";
  if (base != oldest && m_vm.has(differences::kOldestPrinting)) base = oldest;
  return {};
}

/// A regular expression, a date or a boxed primitive.
Result<> Inspector::outline_wrapper(Object* object, const ClassName& name, Outline& outline) {
  if (!name.constructor) m_vm.refuse("printing a built-in kind of object that has no prototype");
  auto prefix = [&](std::string_view kind) {
    std::string title = name.title(m_vm, kind);
    return title == kind || m_vm.has(differences::kOldestPrinting) ? "" : title + " ";
  };
  std::string& base = outline.block.base;
  if (auto* regexp = js::as<js::RegExpObject>(object)) {
    if (m_options.colors) m_vm.refuse("printing a regular expression in colour");
    base = prefix("RegExp") + js::to_utf8(regexp->literal());
    if (is_too_deep()) outline.keys.clear();
  } else if (auto* date = js::as<js::Date>(object)) {
    base = prefix("Date") + date->iso_text().value_or("Invalid Date");
    outline.style = Style::Date;
  } else {
    Value primitive = js::as<js::PrimitiveObject>(object)->primitive();
    std::string_view type = type_of_wrapped(primitive);
    bool is_subclass = *name.constructor != type && !m_vm.has(differences::kOldestPrinting);
    bool has_colors = std::exchange(m_options.colors, false);
    base = fmt::format("[{}{}: {}]{}", type, is_subclass ? " (" + *name.constructor + ")" : "",
                       print_primitive(primitive), tag_suffix(name));
    m_options.colors = has_colors;
    outline.style = primitive.is_string() || primitive.is_symbol() ? Style::Text : Style::Number;
    uint32_t length = primitive.is_string() ? primitive.as_string()->length() : 0;
    std::erase_if(outline.keys, [&](Key key) { return key.is_index() && key.as_index() < length; });
  }
  return {};
}

}  // namespace tickorder::loop
