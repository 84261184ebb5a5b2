#pragma once

#include "model/js/builtin.h"

/// The tables of the language's built-in objects. Each is defined in builtins/, in the file of its name.
namespace tickorder::js {

extern const Builtin kObject, kObjectPrototype, kFunction, kFunctionPrototype;
extern const Builtin kSymbol, kSymbolPrototype, kBoolean, kBooleanPrototype, kReflect, kProxy;
extern const Builtin kError, kErrorPrototype, kTypeError, kRangeError, kReferenceError, kSyntaxError, kEvalError,
    kUriError, kAggregateError, kSuppressedError;
extern const Builtin kPromise, kPromisePrototype;
extern const Builtin kGeneratorFunctionPrototype, kGeneratorPrototype, kAsyncFunctionPrototype,
    kAsyncGeneratorFunctionPrototype, kAsyncGeneratorPrototype, kAsyncIteratorPrototype;
extern const Builtin kArray, kArrayPrototype, kArrayIteratorPrototype, kIterator, kIteratorPrototype;
extern const Builtin kMap, kSet, kWeakMap, kWeakSet, kWeakRef, kJson, kMath;
extern const Builtin kString, kStringPrototype, kNumber, kNumberPrototype, kBigInt, kBigIntPrototype, kRegExp, kDate;

/// The language's share of the global object. The host adds its own: see Host::globals.
extern const Builtin kGlobal;

}  // namespace tickorder::js
