#include <algorithm>
#include <cmath>

#include "model/js/unknown.h"
#include "model/loop/console/inspector.h"

/// util.inspect's options as a snippet sees them.
namespace tickorder::loop {
namespace {

using js::Result;
using js::Value;
using js::Vm;

struct Switch {
  std::string_view name;
  bool InspectOptions::*field;
};
struct Limit {
  std::string_view name;
  double InspectOptions::*field;
};

constexpr Switch kSwitches[] = {{"showHidden", &InspectOptions::show_hidden},
                                {"colors", &InspectOptions::colors},
                                {"customInspect", &InspectOptions::custom_inspect},
                                {"showProxy", &InspectOptions::show_proxy},
                                {"sorted", &InspectOptions::sorted}};
constexpr Limit kLimits[] = {{"depth", &InspectOptions::depth},
                             {"maxArrayLength", &InspectOptions::max_array_length},
                             {"maxStringLength", &InspectOptions::max_string_length}};
constexpr std::pair<std::string_view, Style> kStyles[] = {
    {"special", Style::Special}, {"number", Style::Number}, {"bigint", Style::Number},
    {"boolean", Style::Number},  {"null", Style::Null},     {"undefined", Style::Absent},
    {"string", Style::Text},     {"symbol", Style::Text},   {"date", Style::Date}};

[[noreturn]] void refuse_option(Vm& vm, std::string_view name) {
  vm.refuse("this value of util.inspect's option " + std::string(name));
}

/// Null means no limit.
double read_limit(Vm& vm, std::string_view name, Value value) {
  if (value.is_null()) return InspectOptions::kUnlimited;
  if (!value.is_number() || value.as_number() != std::floor(value.as_number())) refuse_option(vm, name);
  if (value.as_number() < 0 && name != "depth") refuse_option(vm, name);
  return value.as_number();
}

void read_option(Vm& vm, std::string_view name, Value value, InspectOptions& options) {
  for (const Switch& option : kSwitches) {
    if (option.name != name) continue;
    if (js::is_callable(value)) refuse_option(vm, name);
    options.*option.field = js::to_boolean(vm, value);
  }
  for (const Limit& option : kLimits) {
    if (option.name == name) options.*option.field = read_limit(vm, name, value);
  }
  if (name == "breakLength") options.break_length = value.is_null() ? 0 : read_limit(vm, name, value);
  if (name == "compact" && value.is_boolean()) options.compact = value.as_boolean() ? -1 : 0;
  if (name == "compact" && !value.is_boolean())
    options.compact = static_cast<int>(std::min(read_limit(vm, name, value), 1e6));
  bool is_unmodelled =
      name == "getters" || name == "numericSeparator" || (name == "stylize" && !js::as<js::NativeFunction>(value));
  if (is_unmodelled && js::to_boolean(vm, value)) refuse_option(vm, name);
}

Result<Value> stylize(Vm& vm, const js::Call& call, bool has_colors) {
  if (!has_colors) return call[0];
  std::string name = TRY(js::to_utf8(vm, call[1]));
  for (const auto& [style_name, style] : kStyles) {
    if (style_name != name) continue;
    return js::from_symbolic_text(vm, in_colour(js::symbolic_text(vm, TRY(js::to_text(vm, call[0]))), style));
  }
  return call[0];
}

}  // namespace

js::Object* options_object(Vm& vm, const InspectOptions& options) {
  js::Object* object = vm.object();
  auto put = [&](std::string_view name, Value value) { object->put(vm, js::Key::named(name), value); };
  put("stylize", vm.function("stylize", 2, [has_colors = options.colors](Vm& vm, const js::Call& call) {
    return stylize(vm, call, has_colors);
  }));
  for (const Switch& option : kSwitches) put(option.name, Value::boolean(options.*option.field));
  for (const Limit& option : kLimits) put(option.name, Value::number(options.*option.field));
  if (options.break_length) put("breakLength", Value::number(*options.break_length));
  put("compact", options.compact > 0 ? Value::integer(options.compact) : Value::boolean(options.compact < 0));
  return object;
}

Result<InspectOptions> read_inspect_options(Vm& vm, Value object, InspectOptions options) {
  if (!object.is_object()) return options;
  for (js::Key key : TRY(js::enumerable_keys(vm, object.as_object()))) {
    read_option(vm, key.utf8(), TRY(object.as_object()->get(vm, key)), options);
  }
  return options;
}

Result<Value> inspect_function(Vm& vm, const js::Call& call) {
  // The older form is inspect(value, showHidden, depth, colors).
  InspectOptions options;
  if (call[1].is_boolean()) options.show_hidden = call[1].as_boolean();
  if (!call[2].is_undefined()) read_option(vm, "depth", call[2], options);
  if (!call[3].is_undefined()) read_option(vm, "colors", call[3], options);
  return js::from_symbolic_text(vm, TRY(inspect(vm, call[0], TRY(read_inspect_options(vm, call[1], options)))));
}

}  // namespace tickorder::loop
