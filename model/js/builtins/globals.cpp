// The language's share of the global object. What is left out, such as Intl and WebAssembly, is refused by name.
#include <limits>

#include "model/js/builtins/global_functions.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/typed_array.h"
#include "model/runtimes/names.h"

namespace tickorder::js {
namespace {

Result<Value> eval(Vm& vm, const Call&) { vm.refuse("eval", "write the code in place"); }

constexpr Member kGlobals[] = {
    computed(
        "undefined", [](Vm&) { return Value(); }, kFrozen),
    constant("NaN", std::numeric_limits<double>::quiet_NaN()),
    constant("Infinity", std::numeric_limits<double>::infinity()),
    computed("globalThis", [](Vm& vm) -> Value { return vm.global(); }),
    object("Promise", kPromise),
    object("Object", kObject),
    object("Function", kFunction),
    object("Array", kArray),
    object("String", kString),
    object("Number", kNumber),
    object("Boolean", kBoolean),
    object("Symbol", kSymbol),
    object("BigInt", kBigInt),
    object("Math", kMath),
    object("JSON", kJson),
    object("Date", kDate),
    object("RegExp", kRegExp),
    object("Map", kMap),
    object("Set", kSet),
    object("WeakMap", kWeakMap),
    object("WeakSet", kWeakSet),
    object("WeakRef", kWeakRef),
    object("Iterator", kIterator),
    object("Proxy", kProxy),
    object("Reflect", kReflect),
    object("Error", kError),
    object("AggregateError", kAggregateError),
    object("SuppressedError", kSuppressedError),
    object("EvalError", kEvalError),
    object("RangeError", kRangeError),
    object("ReferenceError", kReferenceError),
    object("SyntaxError", kSyntaxError),
    object("TypeError", kTypeError),
    object("URIError", kUriError),
    object("ArrayBuffer", kArrayBuffer),
    object("Int8Array", kInt8Array),
    object("Uint8Array", kUint8Array),
    object("Uint8ClampedArray", kUint8ClampedArray),
    object("Int16Array", kInt16Array),
    object("Uint16Array", kUint16Array),
    object("Int32Array", kInt32Array),
    object("Uint32Array", kUint32Array),
    object("Float16Array", kFloat16Array),
    object("Float32Array", kFloat32Array),
    object("Float64Array", kFloat64Array),
    object("BigInt64Array", kBigInt64Array),
    object("BigUint64Array", kBigUint64Array),
    object("parseInt", kParseInt),
    object("parseFloat", kParseFloat),
    method("isNaN", 1, global_is_nan, kReads),
    method("isFinite", 1, global_is_finite, kReads),
    method("encodeURI", 1, encode_uri, kPure),
    method("encodeURIComponent", 1, encode_uri_component, kPure),
    method("decodeURI", 1, decode_uri, kPure),
    method("decodeURIComponent", 1, decode_uri_component, kPure),
    method("escape", 1, global_escape, kPure),
    method("unescape", 1, global_unescape, kPure),
    method("eval", 1, eval),
};

}  // namespace

constinit const Builtin kGlobal{.path = kGlobalPath, .members = kGlobals};

}  // namespace tickorder::js
