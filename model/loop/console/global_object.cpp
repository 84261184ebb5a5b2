#include "model/js/builtin_table.h"
#include "model/loop/console/inspector.h"
#include "model/runtimes/differences.h"

/// `console.log(this)` in a sloppy function prints it.
namespace tickorder::loop {
namespace {

using js::Key;
using js::Object;
using js::Result;
using js::Value;
using js::Vm;
using js::operator""_key;

/// Node's enumerable globals that are plain properties, in its order. Its accessors follow.
constexpr std::string_view kPlainGlobals[] = {"global",          "clearImmediate", "setImmediate", "clearInterval",
                                              "clearTimeout",    "setInterval",    "setTimeout",   "queueMicrotask",
                                              "structuredClone", "atob",           "btoa"};

Result<> copy_global(Vm& vm, Key key, Object* stand_in) {
  TRY(stand_in->define_own_property(vm, key, TRY(vm.global()->get_own_property(vm, key)).value()));
  return {};
}

Result<> copy_unless_deleted(Vm& vm, Key key, Object* stand_in) {
  return vm.global()->table()->has_real_name(vm, key) ? copy_global(vm, key, stand_in) : Result<>();
}

/// The model keeps these as plain properties, if at all.
void add_accessor(Vm& vm, Key key, bool has_setter, Object* stand_in) {
  Object* global = vm.global();
  if (!global->table()->has_real_name(vm, key)) return;
  if (global->has_stored(key)) {
    Value value = global->get(vm, key).value();
    if (!value.is_object() || !value.as_object()->table())
      vm.refuse("printing the global object after " + key.utf8() + " was set");
  }
  Value never_called = vm.function("", 0, [](Vm&, const js::Call&) -> Result<Value> { return Value(); });
  stand_in->put_accessor(vm, key, never_called, has_setter ? never_called : Value(), js::kEnumerable);
}

}  // namespace

Result<Object*> stand_in_for_global(Vm& vm) {
  if (!vm.has(differences::kGlobalsPrintAlike)) vm.refuse("printing the global object on this runtime");
  Object* stand_in = vm.object();
  stand_in->put(vm, "@@toStringTag"_key, vm.string("global"), js::kConfigurable);
  for (std::string_view name : kPlainGlobals) TRY(copy_unless_deleted(vm, Key::named(name), stand_in));
  add_accessor(vm, "performance"_key, true, stand_in);
  TRY(copy_unless_deleted(vm, "fetch"_key, stand_in));
  bool navigator_is_first = vm.has(differences::kNavigatorPrecedesCrypto);
  add_accessor(vm, navigator_is_first ? "navigator"_key : "crypto"_key, false, stand_in);
  add_accessor(vm, navigator_is_first ? "crypto"_key : "navigator"_key, false, stand_in);
  add_accessor(vm, "sessionStorage"_key, true, stand_in);
  for (Key key : vm.global()->keys_stored_so_far()) {
    if (!vm.global()->table()->has_real_name(vm, key)) TRY(copy_global(vm, key, stand_in));
  }
  return stand_in;
}

}  // namespace tickorder::loop
