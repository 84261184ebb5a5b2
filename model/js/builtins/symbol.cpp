// https://tc39.es/ecma262/#sec-symbol-objects
#include "model/js/builtins/natives.h"

namespace tickorder::js {
namespace {

Result<Value> construct(Vm& vm, const Call& call) {
  if (call.new_target) return vm.type_error("Symbol is not a constructor");
  return vm.symbol(call[0].is_undefined() ? nullptr : TRY(to_string(vm, call[0])));
}

Result<Value> registered(Vm& vm, const Call& call) {
  return Symbol::intern(Symbol::Kind::Registered, TRY(to_string(vm, call[0])));
}

Result<Value> key_for(Vm& vm, const Call& call) {
  if (!call[0].is_symbol()) return vm.type_error(describe(vm, call[0]) + " is not a symbol");
  Symbol* symbol = call[0].as_symbol();
  return symbol->kind() == Symbol::Kind::Registered ? symbol->description() : Value();
}

Result<Value> value_of(Vm& vm, const Call& call) { return self_primitive(vm, call, "symbol", "Symbol"); }

Result<Value> symbol_to_string(Vm& vm, const Call& call) {
  String* description = TRY(value_of(vm, call)).as_symbol()->description();
  return vm.string(u"Symbol(" + std::u16string(description ? description->view() : u"") + u")");
}

Result<Value> description(Vm& vm, const Call& call) {
  String* text = TRY(value_of(vm, call)).as_symbol()->description();
  return text ? text : Value();
}

template <Literal Name>
constexpr Member well_known() {
  auto symbol = [](Vm&) -> Value { return Key::named(Name.text).as_symbol(); };
  return computed(std::string_view(Name.text).substr(Key::kWellKnownPrefix.size()), symbol, kFrozen);
}

constexpr Member kStatics[] = {
    method("for", 1, registered, kPure),
    method("keyFor", 1, key_for, kPure),
    well_known<"@@asyncIterator">(),
    well_known<"@@hasInstance">(),
    well_known<"@@isConcatSpreadable">(),
    well_known<"@@iterator">(),
    well_known<"@@match">(),
    well_known<"@@matchAll">(),
    well_known<"@@replace">(),
    well_known<"@@search">(),
    well_known<"@@species">(),
    well_known<"@@split">(),
    well_known<"@@toPrimitive">(),
    well_known<"@@toStringTag">(),
    well_known<"@@unscopables">(),
    well_known<"@@dispose">(),
    well_known<"@@asyncDispose">(),
};

constexpr Member kMethods[] = {
    object("constructor", kSymbol),
    method("toString", 0, symbol_to_string, kPure),
    method("valueOf", 0, value_of, kPure),
    accessor("description", description, nullptr, kConfigurable, kPure),
    method("@@toPrimitive", 1, value_of, kPure, kConfigurable),
    to_string_tag("Symbol"),
};

}  // namespace

constinit const Builtin kSymbol{
    .path = "Symbol", .members = kStatics, .code = construct, .traits = kPure, .prototype = &kSymbolPrototype};
constinit const Builtin kSymbolPrototype{.path = "Symbol.prototype", .members = kMethods};

}  // namespace tickorder::js
