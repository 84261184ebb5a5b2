#include <algorithm>

#include "model/js/intrinsics.h"
#include "model/js/unknown/cells.h"
#include "model/loop/console/inspector.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Key;
using js::Object;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

/// Its `stack`, or failing that its name and message.
Result<std::string> stack_of(Vm& vm, Object* error) {
  Value stack = TRY(error->get(vm, "stack"_key));
  if (!js::to_boolean(vm, stack))
    stack = TRY(vm.call(TRY(vm.builtin(js::kErrorPrototype)->get(vm, "toString"_key)), error));
  if (!js::is_any_string(stack)) vm.refuse("printing an error whose stack is not a string");
  return js::symbolic_text(vm, stack);
}

/// A line of the message that looks like a frame is none.
bool goes_on_with_frames(const std::string& stack, std::string_view message) {
  size_t start = message.empty() ? std::string::npos : stack.find(message);
  size_t after_message = start == std::string::npos || start == 0 ? 0 : start + message.size();
  return stack.find("\n    at", after_message) != std::string::npos;
}

/// The stack of `class Oops extends Error {}` begins with "Error". Node puts the class's name there.
std::string with_class_name(const std::string& stack, const std::string& name, const std::string& title) {
  if (title == name || !name.ends_with("Error") || !stack.starts_with(name)) return stack;
  std::string rest = stack.substr(name.size());
  if (!rest.empty() && rest[0] != ':' && rest[0] != '\n') return stack;
  return (title.find(name) != std::string::npos ? title : title + " [" + name + "]") + rest;
}

}  // namespace

/// Drops the keys that only repeat the stack, and adds the hidden ones that tell what led to the error.
Result<> Inspector::choose_error_keys(Object* error, const std::string& stack, std::vector<Key>& keys) {
  auto is_listed = [&](Key key) { return std::find(keys.begin(), keys.end(), key) != keys.end(); };
  for (Key key : {"name"_key, "message"_key, "stack"_key}) {
    if (!is_listed(key) || m_vm.has(differences::kOldestPrinting)) continue;
    Value value = TRY(error->get(m_vm, key));
    if (!js::is_any_string(value) && m_vm.has(differences::kPrintsInheritedCause))
      value = TRY(js::to_text(m_vm, value));
    if (!js::is_any_string(value) || stack.find(js::symbolic_text(m_vm, value)) != std::string::npos)
      std::erase(keys, key);
  }
  for (Key key : {"cause"_key, "errors"_key, "error"_key, "suppressed"_key}) {
    if (is_listed(key) || !TRY(error->has_property(m_vm, key))) continue;
    bool is_shown = TRY(js::has_own_property(m_vm, error, key));
    if (key == "error"_key || key == "suppressed"_key) {
      is_shown = is_shown && m_vm.has(differences::kPrintsSuppressed);
    } else {
      is_shown = (is_shown || m_vm.has(differences::kPrintsInheritedCause)) && !m_vm.has(differences::kHidesCauses);
    }
    if (is_shown && (key != "errors"_key || TRY(js::is_array(m_vm, TRY(error->get(m_vm, key)))))) keys.push_back(key);
  }
  return {};
}

Result<> Inspector::outline_error(Object* error, const ClassName& name, Outline& outline) {
  if (!name.constructor) m_vm.refuse("printing an error that has no prototype");
  if (m_options.colors) m_vm.refuse("printing an error in colour");
  std::string stack = TRY(stack_of(m_vm, error));
  Value message = TRY(error->get(m_vm, "message"_key));
  Value own_name = TRY(error->get(m_vm, "name"_key));
  if (!own_name.is_string() && !own_name.is_nullish()) m_vm.refuse("printing an error whose name is not a string");
  TRY(choose_error_keys(error, stack, outline.keys));

  std::string named =
      with_class_name(stack, own_name.is_string() ? own_name.as_string()->utf8() : "Error", name.title(m_vm, "Error"));
  if (named != stack && !m_vm.has(differences::kOldestPrinting)) stack = named;
  if (!goes_on_with_frames(stack, js::is_any_string(message) ? js::symbolic_text(m_vm, message) : "")) {
    // Node 10 loses the brackets again when it indents.
    if (m_level == 0 || !m_vm.has(differences::kOldestPrinting)) stack = "[" + stack + "]";
  }
  outline.block.base = m_layout.indented(stack);
  return {};
}

}  // namespace tickorder::loop
