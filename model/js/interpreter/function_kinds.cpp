// The prototypes and constructors of async functions, generator functions and async generator functions.

#include "model/js/builtins/dynamic_function.h"
#include "model/js/intrinsics.h"
#include "model/js/vm.h"

namespace tickorder::js {
namespace {

/// The jobs of an async function made from text would have no line in the snippet.
Result<Value> refuse_text(Vm& vm, const Call& call) { vm.refuse("the " + facts_of(call.callee).name + " constructor"); }

Result<Value> compile_generator(Vm& vm, const Call& call) {
  return create_dynamic_function(vm, call, "function*", kGeneratorFunctionPrototype);
}

constexpr Builtin constructor_of(std::string_view name, const Builtin& prototype, NativeCode code = refuse_text) {
  return {.path = name, .inherits = &kFunction, .code = code, .length = 1, .prototype = &prototype};
}

constinit const Builtin kAsyncFunction = constructor_of("AsyncFunction", kAsyncFunctionPrototype);
constinit const Builtin kGeneratorFunction =
    constructor_of("GeneratorFunction", kGeneratorFunctionPrototype, compile_generator);
constinit const Builtin kAsyncGeneratorFunction =
    constructor_of("AsyncGeneratorFunction", kAsyncGeneratorFunctionPrototype);

constexpr Member kAsyncMembers[] = {
    object("constructor", kAsyncFunction, kConfigurable),
    to_string_tag("AsyncFunction"),
};
constexpr Member kGeneratorMembers[] = {
    object("prototype", kGeneratorPrototype, kConfigurable),
    object("constructor", kGeneratorFunction, kConfigurable),
    to_string_tag("GeneratorFunction"),
};
constexpr Member kAsyncGeneratorMembers[] = {
    object("prototype", kAsyncGeneratorPrototype, kConfigurable),
    object("constructor", kAsyncGeneratorFunction, kConfigurable),
    to_string_tag("AsyncGeneratorFunction"),
};

}  // namespace

constinit const Builtin kAsyncFunctionPrototype{
    .path = "AsyncFunction.prototype", .inherits = &kFunctionPrototype, .members = kAsyncMembers};
constinit const Builtin kGeneratorFunctionPrototype{
    .path = "GeneratorFunction.prototype", .inherits = &kFunctionPrototype, .members = kGeneratorMembers};
constinit const Builtin kAsyncGeneratorFunctionPrototype{
    .path = "AsyncGeneratorFunction.prototype", .inherits = &kFunctionPrototype, .members = kAsyncGeneratorMembers};

}  // namespace tickorder::js
