// The prototypes and constructors of async functions, generator functions and async generator functions.

#include "model/js/intrinsics.h"
#include "model/js/vm.h"

namespace tickorder::js {
namespace {

Result<Value> compile_text(Vm& vm, const Call& call) {
  vm.refuse("the " + facts_of(call.callee).name + " constructor");
}

constexpr Builtin constructor_of(std::string_view name, const Builtin& prototype) {
  return {.path = name, .inherits = &kFunction, .code = compile_text, .length = 1, .prototype = &prototype};
}

constinit const Builtin kAsyncFunction = constructor_of("AsyncFunction", kAsyncFunctionPrototype);
constinit const Builtin kGeneratorFunction = constructor_of("GeneratorFunction", kGeneratorFunctionPrototype);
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
