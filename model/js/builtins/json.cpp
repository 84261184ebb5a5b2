#include "model/js/builtins/json.h"

#include "model/js/builtins/natives.h"
#include "model/js/unknown/cells.h"

namespace tickorder::js {
namespace {

Result<Value> parse(Vm& vm, const Call& call) {
  Value text = TRY(to_text(vm, call[0]));
  if (std::optional<Value> parsed = is_callable(call[1]) ? std::nullopt : parse_unknown_json(vm, text)) return *parsed;
  return json_parse(vm, concretize(vm, text, "JSON.parse of").as_string()->view(), call[1]);
}

Result<Value> stringify(Vm& vm, const Call& call) { return json_stringify(vm, call[0], call[1], call[2]); }

Result<Value> raw_json(Vm& vm, const Call& call) {
  String* source = TRY(to_string(vm, call[0]));
  std::u16string_view text = source->view();
  if (text.empty() || is_whitespace(text.front()) || is_whitespace(text.back()) ||
      TRY(json_parse(vm, text)).is_object()) {
    return vm.raise(kSyntaxError, "Invalid value for JSON.rawJSON");
  }
  auto* raw = vm.make<RawJson>();
  raw->put(vm, "rawJSON"_key, source, kEnumerable);
  TRY(raw->prevent_extensions(vm));
  return raw;
}

Result<Value> is_raw_json(Vm&, const Call& call) { return Value::boolean(as<RawJson>(call[0]) != nullptr); }

constexpr Member kMembers[] = {
    method("parse", 2, parse, kReads),
    method("stringify", 3, stringify, kReads),
    method("rawJSON", 1, raw_json, kPure),
    method("isRawJSON", 1, is_raw_json, kReads),
    to_string_tag("JSON"),
};

}  // namespace

constinit const Builtin kJson{.path = "JSON", .members = kMembers};

}  // namespace tickorder::js
