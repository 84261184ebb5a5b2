#include "model/loop/console/format.h"

#include <cmath>

#include "model/js/builtin_table.h"
#include "model/js/builtins/json.h"
#include "model/js/intrinsics.h"
#include "model/js/proxy.h"
#include "model/js/unknown/cells.h"
#include "model/loop/console/inspector.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Object;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

Result<std::string> to_plain_text(Vm& vm, Value value) {
  if (value.is_symbol()) return js::Key(value.as_symbol()).utf8();
  return js::symbolic_text(vm, TRY(js::to_text(vm, value)));
}

/// Whether `%s` calls the object's own way of making a string, which it does unless that is a language built-in.
Result<bool> converts_itself(Vm& vm, Object* object) {
  if (auto* proxy = js::as<js::Proxy>(object)) return proxy->target() && TRY(converts_itself(vm, proxy->target()));
  for (Object* holder = object; holder; holder = holder->prototype()) {
    bool has_to_string = TRY(js::has_own_property(vm, holder, "toString"_key));
    if (!has_to_string && !TRY(js::has_own_property(vm, holder, "@@toPrimitive"_key))) continue;
    if (!has_to_string && !holder->table() && vm.has(differences::kFormatIgnoresToPrimitive)) continue;
    if (!js::is_callable(TRY(object->get(vm, has_to_string ? "toString"_key : "@@toPrimitive"_key)))) continue;
    return holder == object || !holder->table() || !is_under_language_global(holder->table()->path());
  }
  return false;
}

Result<std::string> format_as_string(Vm& vm, Value value, InspectOptions options) {
  bool is_inspected = value.is_bigint() || (value.is_real() && value.as_real() == 0) ||
                      js::as_unknown<js::UnknownNumber>(value) || js::is_unknown_json(value) ||
                      (value.is_object() && !js::is_callable(value) && !TRY(converts_itself(vm, value.as_object())));
  if (!is_inspected || vm.has(differences::kOldestPrinting) || vm.has(differences::kDevToolsConsole))
    return to_plain_text(vm, value);
  options.depth = 0;
  options.compact = InspectOptions().compact;
  options.colors = false;
  return inspect(vm, value, options);
}

Result<std::string> format_as_json(Vm& vm, Value value) {
  Result<Value> json = js::json_stringify(vm, value);
  if (!json.threw()) return to_plain_text(vm, json.value());
  Value error = vm.take_exception();
  Value message = error.is_object() ? TRY(error.as_object()->get(vm, "message"_key)) : Value();
  bool is_cycle = message.is_string() && message.as_string()->view().starts_with(u"Converting circular structure");
  if (!is_cycle) return vm.raise(error);
  return "[Circular]";
}

Result<std::string> format_as_number(Vm& vm, Value value, char specifier) {
  if (value.is_symbol()) {
    if (vm.has(differences::kOldestPrinting)) vm.refuse("formatting a symbol as a number on this runtime");
    return "NaN";
  }
  auto* unknown = js::as_unknown<js::UnknownNumber>(value);
  if ((value.is_bigint() || (unknown && unknown->is_bigint)) && specifier != 'f') return inspect(vm, value);
  if (specifier == 'd' && !value.is_int() && vm.has(differences::kDevToolsConsole)) specifier = 'i';
  Value convert = vm.builtin(js::kNumber);
  if (specifier != 'd') convert = TRY(js::get(vm, convert, specifier == 'i' ? "parseInt"_key : "parseFloat"_key));
  Value number = TRY(vm.call(convert, {}, {value}));
  return number == Value::real(-0.0) && vm.has(differences::kOldestPrinting) ? "0" : TRY(inspect(vm, number));
}

/// Empty if `specifier` takes no argument.
Result<std::optional<std::string>> format_argument(Vm& vm, char specifier, Value value, InspectOptions options) {
  switch (specifier) {
    case 's': return TRY(format_as_string(vm, value, options));
    case 'j':
      return vm.has(differences::kDevToolsConsole) ? std::nullopt : std::optional(TRY(format_as_json(vm, value)));
    case 'd':
    case 'i':
    case 'f': return TRY(format_as_number(vm, value, specifier));
    case 'o':
      options.show_hidden = options.show_proxy = true;
      options.depth = 4;
      [[fallthrough]];
    case 'O': return TRY(inspect(vm, value, options));
    case 'c': return vm.has(differences::kOldestPrinting) ? std::nullopt : std::optional<std::string>("");
    default: return std::nullopt;
  }
}

/// Fills the specifiers of `pattern` from the front of `arguments`, and removes those that it used.
Result<std::string> fill_pattern(Vm& vm, std::string_view pattern, js::Arguments& arguments,
                                 const InspectOptions& options) {
  std::string text;
  for (size_t at = 0; at < pattern.size();) {
    size_t hole = js::leading_hole_size(pattern.substr(at));
    if (hole > 0 || pattern[at] != '%' || at + 1 == pattern.size()) {
      text += pattern.substr(at, std::max<size_t>(hole, 1));
      at += std::max<size_t>(hole, 1);
      continue;
    }
    char specifier = pattern[at + 1];
    std::optional<std::string> filling;
    if (!arguments.empty()) filling = TRY(format_argument(vm, specifier, arguments.front(), options));
    if (filling) arguments = arguments.subspan(1);
    text += filling.value_or("%");
    at += filling || specifier == '%' ? 2 : 1;
  }
  return text;
}

/// Node 10 converts what follows a first string to text unless it is an object, and otherwise inspects everything.
Result<std::string> format_leftover(Vm& vm, Value value, bool follows_text, const InspectOptions& options) {
  if (js::is_any_string(value) && (follows_text || !vm.has(differences::kOldestPrinting)))
    return js::symbolic_text(vm, value);
  bool prints_unlike_text = js::is_callable(value) || value.is_bigint() || value == Value::real(-0.0);
  if (follows_text && prints_unlike_text && vm.has(differences::kOldestPrinting)) return to_plain_text(vm, value);
  return inspect(vm, value, options);
}

}  // namespace

Result<std::string> format(Vm& vm, js::Arguments arguments, const InspectOptions& options) {
  if (arguments.empty()) return "";
  bool starts_with_text = js::is_any_string(arguments.front());
  std::string text =
      starts_with_text ? js::symbolic_text(vm, arguments.front()) : TRY(inspect(vm, arguments.front(), options));
  arguments = arguments.subspan(1);
  if (starts_with_text && !arguments.empty() && text.find('%') != std::string::npos) {
    text = TRY(fill_pattern(vm, text, arguments, options));
  }
  for (Value value : arguments) {
    text += ' ';
    text += TRY(format_leftover(vm, value, starts_with_text, options));
  }
  return text;
}

Result<Value> format_function(Vm& vm, const js::Call& call) {
  return js::from_symbolic_text(vm, TRY(format(vm, call.arguments)));
}

}  // namespace tickorder::loop
