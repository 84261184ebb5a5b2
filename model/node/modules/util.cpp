#include <fmt/core.h>

#include "model/js/builtins/collections.h"
#include "model/js/builtins/date.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/regexp.h"
#include "model/js/builtins/typed_array.h"
#include "model/loop/console/format.h"
#include "model/loop/host_support.h"
#include "model/loop/web/text_codecs.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/deep_equal.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/promisify.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using loop::exported;
using loop::kHarmless;

namespace {

Result<Value> inherits(Vm& vm, const Call& call) {
  Value parent = TRY(loop::option(vm, call[1], "prototype"_key));
  Value child = TRY(loop::option(vm, call[0], "prototype"_key));
  if (!parent.is_object() || !child.is_object()) vm.refuse("util.inherits without two constructors");
  int attributes = vm.has(differences::kInheritsHidesSuper) ? kHidden : kPlain;
  TRY(define_or_throw(vm, call[0].as_object(), "super_"_key, PropertyDescriptor::data(call[1], attributes)));
  if (!TRY(child.as_object()->set_prototype_of(vm, parent.as_object()))) vm.refuse("util.inherits that fails");
  return Value();
}

/// A deprecation is reported once for each code, or for each function that has none.
struct Deprecations final : Cell {
  explicit Deprecations(Vm&) {}
  void trace(Tracer& tracer) const override { reported.trace(tracer); }
  bool traces_all_state() const override { return true; }

  OrderedTable reported;
};

Result<Value> deprecate(Vm& vm, const Call& call) {
  if (!is_callable(call[0]) || !call[1].is_string() || !(call[2].is_string() || call[2].is_undefined())) {
    vm.refuse("util.deprecate without a function and a message");
  }
  auto body = [original = call[0], message = call[1], code = call[2]](Vm& vm, const Call& call) -> Result<Value> {
    NodeRun& run = NodeRun::of(vm);
    OrderedTable& reported = run.state<Deprecations>().reported;
    if (Value key = code.is_string() ? code : call.callee; !reported.has(vm, key)) {
      reported.add(vm, key);
      run.warn("DeprecationWarning", symbolic_text(vm, message), code.is_string() ? symbolic_text(vm, code) : "");
    }
    return vm.call(original, call.self, call.arguments);
  };
  return vm.function("deprecated", 0, body);
}

Result<Value> debuglog(Vm& vm, const Call& call) {
  if (call.size() > 1) vm.refuse("util.debuglog with a callback");
  NodeRun::of(vm).add_assumption("The environment variable NODE_DEBUG is not set");
  Object* logger = vm.function(
      "logger", 0, [](Vm&, const Call&) -> Result<Value> { return Value(); }, kHarmless);
  logger->put(vm, "enabled"_key, Value::boolean(false));
  return logger;
}

Result<Value> is_deep_strict_equal(Vm& vm, const Call& call) {
  return Value::boolean(TRY(deep_equal(vm, call[0], call[1], Strictness::Strict)));
}

template <class T>
Result<Value> is_a(Vm&, const Call& call) {
  return Value::boolean(as<T>(call[0]) != nullptr);
}

template <ObjectKind Kind>
Result<Value> is_of_kind(Vm&, const Call& call) {
  return Value::boolean(call[0].is_object() && call[0].as_object()->kind() == Kind);
}

template <CollectionKind Kind>
Result<Value> is_collection(Vm&, const Call& call) {
  auto* collection = as<Collection>(call[0]);
  return Value::boolean(collection && collection->collection_kind() == Kind);
}

template <bool FunctionFacts::*Fact>
Result<Value> is_function(Vm&, const Call& call) {
  bool is_own = call[0].is_object() && call[0].as_object()->kind() == ObjectKind::Closure;
  return Value::boolean(is_own && facts_of(call[0].as_object()).*Fact);
}

Result<Value> is_typed_array(Vm&, const Call& call) {
  return Value::boolean(is_buffer(call[0]) || as<TypedArray>(call[0]));
}

constexpr Member kTypes[] = {
    exported("isArgumentsObject", 0, is_of_kind<ObjectKind::Arguments>, kHarmless),
    exported("isArrayBuffer", 0, is_a<ArrayBuffer>, kHarmless),
    exported("isAsyncFunction", 0, is_function<&FunctionFacts::is_async>, kHarmless),
    exported("isBoxedPrimitive", 0, is_a<PrimitiveObject>, kHarmless),
    exported("isDate", 0, is_a<Date>, kHarmless),
    exported("isGeneratorFunction", 0, is_function<&FunctionFacts::is_generator>, kHarmless),
    exported("isMap", 0, is_collection<CollectionKind::Map>, kHarmless),
    exported("isNativeError", 0, is_of_kind<ObjectKind::Error>, kHarmless),
    exported("isPromise", 0, is_a<Promise>, kHarmless),
    exported("isProxy", 0, is_of_kind<ObjectKind::Proxy>, kHarmless),
    exported("isRegExp", 0, is_a<RegExpObject>, kHarmless),
    exported("isSet", 0, is_collection<CollectionKind::Set>, kHarmless),
    exported("isTypedArray", 1, is_typed_array, kHarmless),
    exported("isWeakMap", 0, is_collection<CollectionKind::WeakMap>, kHarmless),
    exported("isWeakSet", 0, is_collection<CollectionKind::WeakSet>, kHarmless),
};

Value inspect_symbol(Vm& vm) { return to_value(vm, "@@for:nodejs.util.inspect.custom"_key); }

constexpr Member kInspectMembers[] = {computed("custom", inspect_symbol, kPlain)};
constinit const Builtin kInspect{.path = "util:inspect",
                                 .members = kInspectMembers,
                                 .code = loop::inspect_function,
                                 .length = 2,
                                 .traits = kTakesUnknowns};

constexpr Member kExports[] = {
    exported("callbackify", 1, callbackify),
    exported("debuglog", 2, debuglog),
    exported("deprecate", 3, deprecate),
    exported("format", 0, loop::format_function),
    exported("inherits", 2, inherits),
    object("inspect", kInspect, kPlain),
    exported("isDeepStrictEqual", 2, is_deep_strict_equal),
    object("promisify", kPromisify, kPlain),
    object("TextDecoder", loop::kTextDecoder, kPlain),
    object("TextEncoder", loop::kTextEncoder, kPlain),
    object("types", kUtilTypes, kPlain),
};

}  // namespace

constinit const Builtin kUtilModule{.path = "util:", .members = kExports};
constinit const Builtin kUtilTypes{.path = "util:types", .members = kTypes};

}  // namespace tickorder::node
